# Finds the programs that the launcher runs: on PATH, else from conda-forge, else from Debian's packages.

PATH=$PATH:/usr/sbin

# In the bare C locale, as under cron, Java cannot name a file outside ASCII.
[[ $(locale charmap 2>/dev/null) != ANSI* ]] || export LC_ALL=C.UTF-8

# packages SOURCE PROGRAM: prints the packages that provide it; nothing if the source has none that will do.
packages() {
  case $1:$2 in
    conda:java) echo openjdk=25 ;;
    conda:mysql) echo mysql-server=8.4 mysql-client=8.4 ;;
    conda:node) echo nodejs=26 ;;
    debian:mysql) echo mariadb-server-core mariadb-client ;;
    debian:promtool) echo prometheus ;;
    *:mvn | conda:promtool | debian:java | debian:node | debian:k6) ;;
    *) echo "$2" ;;
  esac
}

description() {
  case $1 in
    java) echo 'JDK 25' ;;
    mvn) echo 'Maven 3.10 or later' ;;
    mysql) echo 'MySQL 8.4 or MariaDB 10.11 or later, with its client (Debian: apt install mariadb-server)' ;;
    node) echo 'Node.js 26 or later, with npm' ;;
    *) echo "$1" ;;
  esac
}

has() {
  case $1 in
    java | mvn | mysql | node) "has_$1" ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# need PROGRAM...: puts each on PATH, or stops and says what to install.
need() {
  local program
  for program; do
    provide "$program" && continue
    [[ -n $(packages conda "$program") ]] || die "Install $(description "$program"), and run this again."
    die "Install $(description "$program"), or micromamba so that it can be fetched, and run this again."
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

has_mvn() { at_least 3 10 "$(mvn --version 2>/dev/null)"; }

has_node() { command -v npm >/dev/null && at_least 26 0 "$(node --version 2>/dev/null)"; }

# Unless JAVA_HOME will do, sets it to the first JDK that will.
has_java() {
  local candidate
  is_supported_java "${JAVA_HOME:-}" && return
  for candidate in "$(java_home_on_path)" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    is_supported_java "$candidate" && export JAVA_HOME=$candidate && return
  done
  return 1
}

java_home_on_path() { java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p'; }

is_supported_java() {
  local tool=java
  is_checkout && tool=javac
  [[ -x $1/bin/$tool ]] && grep -qs '^JAVA_VERSION="25[."]' "$1/release"
}

# The other case is the unpacked release archive, which has nothing to build.
is_checkout() { [[ -f $root/pom.xml ]]; }

maven() {
  need java mvn
  (cd "$root" && mvn --batch-mode --no-transfer-progress "$@")
}
