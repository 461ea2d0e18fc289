# Background processes, known by name. Each has run/NAME.pid and logs/NAME.log in the home.

# spawn NAME COMMAND...: starts it in the home, in a process group of its own that outlives the terminal.
spawn() {
  local name=$1 log=$home/logs/$1.log
  shift
  [[ ! -f $log ]] || mv "$log" "$log.previous"
  (
    cd "$home" || exit
    set -m
    nohup "$@" </dev/null >>"$log" 2>&1 &
    start_time $! >"run/$name.started" || true
    echo $! >"run/$name.pid"
  )
}

# start_time PID: prints when a live process began, which tells it from a later one with the same id.
start_time() {
  local stat fields
  if [[ -d /proc/self ]]; then
    { read -r stat <"/proc/$1/stat"; } 2>/dev/null || return
    read -ra fields <<<"${stat##*) }"
    # A zombie's other threads may still be closing its files and ports.
    [[ ${fields[0]} != Z || ${fields[17]} -gt 1 ]] && echo "${fields[19]}"
  else
    ps -o lstart= -p "$1"
  fi
}

pid_of() {
  local pid
  { read -r pid <"$home/run/$1.pid"; } 2>/dev/null && echo "$pid"
}

is_running() {
  local pid started
  pid=$(pid_of "$1") && { IFS= read -r started <"$home/run/$1.started"; } 2>/dev/null &&
    [[ $(start_time "$pid") == "$started" ]]
}

is_stopped() { ! is_running "$1"; }

# is_reaped PID: a process that has ended stays listed until init collects it, which in a container can take a while.
is_reaped() { ! kill -0 "$1" 2>/dev/null; }

running_parts() {
  local file name
  for file in "$home"/run/*.pid; do
    name=$(basename "$file" .pid)
    if is_running "$name"; then echo "$name"; fi
  done
}

# signal NAME SIGNAL: reaches its children too.
signal() { if is_running "$1"; then kill "-$2" -- "-$(pid_of "$1")" 2>/dev/null || true; fi; }

# stop NAME [SIGNAL]: returns once it is gone. One that takes more than a minute is killed.
stop() {
  signal "$1" "${2:-TERM}"
  signal "$1" CONT
  if ! within 60 is_stopped "$1"; then
    say "$1 did not stop within a minute; killing it"
    signal "$1" KILL
    within 10 is_stopped "$1"
  fi
  rm -f "$home/run/$1".{pid,started}
}

# within SECONDS COMMAND...: repeats the command until it succeeds or the time is up.
within() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}

# await_ready NAME COMMAND...: waits until the command succeeds; shows the log if the process dies or hangs first.
await_ready() {
  if ! within 180 is_ready_or_stopped "$@" || is_stopped "$1"; then
    tail -n 25 "$home/logs/$1.log" >&2
    die "$1 did not start. Its log is $home/logs/$1.log"
  fi
}

is_ready_or_stopped() { is_stopped "$1" || "${@:2}" >/dev/null 2>&1; }

# is_listening PORT [HOST]
is_listening() { (: <>"/dev/tcp/${2:-127.0.0.1}/$1") 2>/dev/null; }

# require_free_ports NAME PORT...: stops if another program has a port that NAME is about to need.
require_free_ports() {
  local name=$1 wanted
  shift
  is_running "$name" && return
  for wanted; do
    if is_listening "$wanted"; then
      die "Port $wanted, which $name needs, is taken. Free it, or set SHORTLINE_PORT to the first of six free ports."
    fi
  done
}
