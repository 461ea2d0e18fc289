# The three services together. Each SERVICE supplies SERVICE_ports, spawn_SERVICE and SERVICE_is_ready.

# Prints the services for which the user has given no address.
private_services() {
  [[ -n ${SHORTLINE_KAFKA_SERVERS:-} ]] || echo kafka
  [[ -n ${SHORTLINE_MYSQL_URL:-} ]] || echo mysql
  [[ -n ${SHORTLINE_REDIS_URL:-} ]] || echo redis
}

require_service_ports() {
  local service ports
  for service; do
    read -ra ports <<<"$("${service}_ports")"
    require_free_ports "$service" "${ports[@]}"
  done
}

# start_services SERVICE...: starts those that are not running, side by side, and waits for all.
start_services() {
  local service
  require_service_ports "$@"
  for service; do
    if is_stopped "$service"; then
      say "Starting $service"
      "spawn_$service"
    fi
  done
  for service; do
    await_ready "$service" "${service}_is_ready"
  done
}

# stop_clients [SIGNAL]: stops all but the three services.
stop_clients() {
  local part
  for part in $(running_parts); do
    case $part in
      mysql | redis | kafka) ;;
      *) stop "$part" "${1:-TERM}" ;;
    esac
  done
}

# stop_everything [SIGNAL]: the application goes first, so that it can still hand over its clicks.
stop_everything() {
  local service
  stop_clients "${1:-TERM}"
  for service in kafka mysql redis; do signal "$service" "${1:-TERM}"; done
  for service in kafka mysql redis; do stop "$service" "${1:-TERM}"; done
}
