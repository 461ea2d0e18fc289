# A home holds one installation's state: data, secrets, logs and process ids.

# use_home DIRECTORY: makes it the current home, on SHORTLINE_PORT or else the port it last used.
use_home() {
  home=$1
  [[ $home == /* ]] || home=$PWD/$home
  port=${SHORTLINE_PORT:-$(last_port)}
  if ! [[ $port =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 65530)); then
    die "SHORTLINE_PORT must be a number from 1 to 65530, not '$port'."
  fi
  mysql_port=$((port + 2))
  redis_port=$((port + 3))
  kafka_port=$((port + 4))
  kafka_controller_port=$((port + 5))
}

last_port() { cat "$home/port" 2>/dev/null || echo 8080; }

create_home() {
  (umask 077 && mkdir -p "$home"/{data,logs,run}) || die "Cannot write to $home. Set SHORTLINE_HOME to another directory."
  if [[ $port != "$(last_port)" && -n $(running_parts) ]]; then
    die "$home is running on port $(last_port). Run './shortline down' before moving it to $port."
  fi
  echo "$port" >"$home/port"
  export SHORTLINE_HOME=$home SHORTLINE_PORT=$port
}

random_hex() { od -An -N"$1" -tx1 /dev/urandom | tr -d ' \n'; }

# write_private FILE: copies standard input to a file that only its owner can read.
write_private() { (umask 077 && cat >"$1"); }

# write_configuration NAME: run/NAME gets standard input, then the user's own lines from conf/NAME, which prevail.
write_configuration() {
  { cat && if [[ -f $home/conf/$1 ]]; then cat "$home/conf/$1"; fi; } | write_private "$home/run/$1"
}

# secret NAME [BYTES]: prints the home's secret of that name, generating it on first use.
secret() {
  [[ -s $home/$1 ]] || write_private "$home/$1" <<<"$(random_hex "${2:-16}")"
  cat "$home/$1"
}
