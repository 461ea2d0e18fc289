# The private MySQL, or MariaDB where that is what there is.

# Sets mysql_server, mysql_flavour, and the names of its client programs.
has_mysql() {
  local version
  mysql_server=$(command -v mysqld || command -v mariadbd) || return
  version=$("$mysql_server" --version) || return
  if [[ $version == *MariaDB* ]]; then
    mysql_flavour=MariaDB mysql_client=mariadb mysql_dump=mariadb-dump
    at_least 10 11 "${version##* Ver }" || return
  else
    mysql_flavour=MySQL mysql_client=mysql mysql_dump=mysqldump
    at_least 8 4 "${version##* Ver }" || return
  fi
  command -v "$mysql_client" >/dev/null
}

mysql_ports() { echo "$mysql_port"; }

# mysql_url DATABASE
mysql_url() { echo "mysql://shortline:$(secret mysql-password)@127.0.0.1:$mysql_port/$1"; }

# sql ARGUMENT...: the command-line client, signed in to the private server.
sql() {
  need mysql
  "$mysql_client" --defaults-file="$home/run/mysql-client.cnf" "$@"
}

# query STATEMENT [DATABASE]: prints the rows, with tabs between columns.
query() { sql --batch --skip-column-names --execute "$@"; }

mysql_is_ready() { query 'SELECT 1'; }

spawn_mysql() {
  need mysql
  configure_mysql
  [[ -f $home/data/mysql.flavour ]] || initialise_mysql
  if [[ $(<"$home/data/mysql.flavour") != "$mysql_flavour" ]]; then
    die "The data in $home was written by $(<"$home/data/mysql.flavour"), but $mysql_server is $mysql_flavour. Put the former first on PATH."
  fi
  # A killed server that nobody has reaped yet would seem to hold it still. InnoDB has locks of its own.
  rm -f "$home/data/mysql/mysql.sock.lock"
  spawn mysql "$mysql_server" --defaults-file="$home/run/mysql.cnf" --datadir="$home/data/mysql" --init-file="$home/run/mysql-init.sql"
}

initialise_mysql() {
  local data=$home/data/mysql
  [[ ! -e $data ]] || die "$data exists, but $data.flavour does not. Write MySQL or MariaDB into that file."
  say "Preparing $mysql_flavour's data directory"
  rm -rf "$data.new"
  quietly "initialise_$mysql_flavour" || die "$mysql_flavour could not prepare $data."
  mv "$data.new" "$data"
  echo "$mysql_flavour" >"$data.flavour"
}

initialise_MySQL() {
  "$mysql_server" --defaults-file="$home/run/mysql.cnf" --datadir="$home/data/mysql.new" --initialize-insecure
}

# The installer splits paths at spaces, so it gets relative ones. Unpacked packages must also say where they are.
initialise_MariaDB() (
  local arguments=(--no-defaults --datadir=./mysql.new --skip-test-db --skip-name-resolve)
  cd "$home/data" || exit
  if [[ $mysql_server == "$cache/debian-mysql/"* ]]; then
    ln -sfn "$cache/debian-mysql/root/usr" ../run/mariadb
    arguments+=(--basedir=../run/mariadb)
  fi
  mariadb-install-db "${arguments[@]}"
)

configure_mysql() {
  local password
  password=$(secret mysql-password)
  cat "$root/launcher/mysql.cnf" - <<TEXT | write_configuration mysql.cnf
port = $mysql_port
$( ((EUID != 0)) || echo 'user = root')
TEXT
  write_private "$home/run/mysql-client.cnf" <<TEXT
[client]
host = 127.0.0.1
port = $mysql_port
user = shortline
password = $password
default-character-set = utf8mb4
TEXT
  write_private "$home/run/mysql-init.sql" <<TEXT
ALTER USER 'root'@'localhost' ACCOUNT LOCK;
CREATE USER IF NOT EXISTS 'shortline'@'127.0.0.1' IDENTIFIED BY '$password';
ALTER USER 'shortline'@'127.0.0.1' IDENTIFIED BY '$password';
GRANT ALL ON *.* TO 'shortline'@'127.0.0.1' WITH GRANT OPTION;
CREATE DATABASE IF NOT EXISTS shortline;
TEXT
}
