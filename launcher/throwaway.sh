# Services for the tests and the benchmark, which never touch the lasting home or the user's own servers.

kept_logs=$root/target/service-logs

# Starts the three services in a temporary home that is gone when the launcher exits.
# With SHORTLINE_TEST_HOME, that home is used instead, and its services stay up for the next run.
start_throwaway_services() {
  forget_user_settings
  if [[ -n ${SHORTLINE_TEST_HOME:-} ]]; then
    [[ -n ${SHORTLINE_PORT:-} || -f $SHORTLINE_TEST_HOME/port ]] || SHORTLINE_PORT=$(free_ports)
    use_home "$SHORTLINE_TEST_HOME"
    [[ ! -d $home/data/journal ]] || die "$home belongs to './shortline up'. Give the tests a home of their own."
    trap 'stop_clients KILL' EXIT
    reset_test_home
  else
    SHORTLINE_PORT=${SHORTLINE_PORT:-$(free_ports)}
    use_home "$(mktemp -d "${TMPDIR:-/tmp}/shortline.XXXXXX")"
    trap discard_home EXIT
  fi
  create_home
  start_services kafka mysql redis
  drop_deployments
  use_new_deployment
}

forget_user_settings() {
  local name
  for name in "${!SHORTLINE_@}"; do
    case $name in
      SHORTLINE_PORT | SHORTLINE_TEST_* | SHORTLINE_BENCH_* | SHORTLINE_JAVA_OPTIONS | SHORTLINE_PACKAGE_SOURCES) ;;
      *) unset "$name" ;;
    esac
  done
}

# Prints the first of a hundred free ports, below the range that the system hands out.
free_ports() {
  local first candidate
  for _ in {1..20}; do
    first=$((12000 + RANDOM % 80 * 100))
    for ((candidate = first; candidate < first + 100; candidate++)); do
      is_listening "$candidate" && continue 2
    done
    echo "$first"
    return
  done
  die "Found no hundred free ports. Set SHORTLINE_PORT to the first of them."
}

# Undoes what a process-level test may have done.
reset_test_home() {
  local service
  stop_clients KILL
  for service in kafka mysql redis; do signal "$service" CONT; done
  if [[ -d $home/conf ]]; then
    stop_everything KILL
    rm -r "$home/conf"
  fi
}

discard_home() {
  stop_everything KILL
  rm -rf "$kept_logs"
  mkdir -p "$root/target"
  cp -R "$home/logs" "$kept_logs" || true
  rm -rf "$home"
}

# Prints the name of a new deployment, whose database exists and is empty.
new_deployment() {
  local name
  name=test_$(random_hex 4)
  query "CREATE DATABASE $name" && echo "$name"
}

use_new_deployment() { use_deployment "$(new_deployment)"; }

use_deployment() {
  SHORTLINE_DEPLOYMENT=$1
  SHORTLINE_MYSQL_URL=$(mysql_url "$SHORTLINE_DEPLOYMENT")
  SHORTLINE_JOURNAL_DIRECTORY=$home/data/journals/$SHORTLINE_DEPLOYMENT
  export SHORTLINE_DEPLOYMENT
  export_settings
}

drop_deployments() {
  local name
  for name in $(query "SHOW DATABASES LIKE 'test\_%'"); do query "DROP DATABASE $name"; done
  redis FLUSHALL >/dev/null
  rm -rf "$home/data/journals"
}
