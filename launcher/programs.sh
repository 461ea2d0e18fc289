# Finds the programs that the launcher runs: on PATH, else from conda-forge, else from Debian's packages.

PATH=$PATH:/usr/sbin

# In the bare C locale, as under cron, Java cannot name a file outside ASCII.
[[ $(locale charmap 2>/dev/null) != ANSI* ]] || export LC_ALL=C.UTF-8

# packages SOURCE PROGRAM: prints the packages that provide it; nothing if the source has none that will do.
packages() {
  case $1:$2 in
    conda:java) echo openjdk=25 ;;
    conda:mvn | conda:newer_mvn) echo maven=3.9 ;;
    conda:mysql) echo mysql-server=8.4 mysql-client=8.4 ;;
    conda:node) echo nodejs=22 ;;
    debian:mysql) echo mariadb-server-core mariadb-client ;;
    debian:promtool) echo prometheus ;;
    conda:promtool | debian:java | debian:mvn | debian:newer_mvn | debian:node | debian:k6) ;;
    *) echo "$2" ;;
  esac
}

description() {
  case $1 in
    java) echo 'a JDK from 17 to 25 (Debian: apt install default-jdk-headless)' ;;
    mvn) echo 'Maven 3.8 or later (Debian: apt install maven)' ;;
    newer_mvn) echo 'Maven 3.9 or later' ;;
    mysql) echo 'MySQL 8.4 or MariaDB 10.11 or later, with its client (Debian: apt install mariadb-server)' ;;
    node) echo 'Node.js 20.19 or later, with npm' ;;
    *) echo "$1" ;;
  esac
}

has() {
  case $1 in
    java | mysql | newer_mvn | node) "has_$1" ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# need PROGRAM...: puts each on PATH, or stops and says what to install.
need() {
  local program
  for program; do
    provide "$program" || die "Install $(description "$program"), or micromamba so that it can be fetched, and run this again."
  done
}

provide() {
  local program=$1 source names
  has "$program" && return
  for source in ${SHORTLINE_PACKAGE_SOURCES:-conda debian}; do
    read -ra names <<<"$(packages "$source" "$program")"
    if [[ ! -d $cache/$source-$program && ${#names[@]} -gt 0 ]] && "can_fetch_from_$source"; then
      say "Fetching ${names[*]} ($source)"
      cached "$source-$program" "from_$source" "${names[@]}" || continue
    fi
    [[ -d $cache/$source-$program ]] && PATH=$cache/$source-$program/bin:$PATH && has "$program" && return
  done
  return 1
}

# at_least MAJOR MINOR TEXT: whether the first version number in the text is that one or later.
at_least() {
  [[ $3 =~ ([0-9]+)\.([0-9]+) ]] && ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= $1 * 1000 + $2))
}

# Quarkus builds with Maven 3.8, but reloads live only with 3.9.
has_newer_mvn() { at_least 3 9 "$(mvn --version 2>/dev/null)"; }

has_node() { command -v npm >/dev/null && at_least 20 19 "$(node --version 2>/dev/null)"; }

# Sets JAVA_HOME and java_version: to JAVA_HOME if that will do, else to the newest JDK that will.
has_java() {
  local candidate version newest=0
  java_version=$(supported_java_version "${JAVA_HOME:-}") && return
  for candidate in "$(java_home_on_path)" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if version=$(supported_java_version "$candidate") && ((version > newest)); then
      newest=$version
      export JAVA_HOME=$candidate
    fi
  done
  java_version=$newest
  ((newest > 0))
}

java_home_on_path() { java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p'; }

supported_java_version() {
  local version tool=java
  is_checkout && tool=javac
  [[ -x $1/bin/$tool ]] || return
  version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release" 2>/dev/null)
  ((version >= 17 && version <= 25)) && echo "$version"
}

# The other case is the unpacked release archive, which has nothing to build.
is_checkout() { [[ -f $root/pom.xml ]]; }

maven() {
  need java mvn
  (cd "$root" && mvn --batch-mode --no-transfer-progress "$@")
}
