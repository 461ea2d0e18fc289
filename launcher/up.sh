# The commands that work on the lasting home: up, dev, down, status, logs and token.

command_up() {
  local given from_environment
  recall_settings
  from_environment=$(list_settings)
  prepare_home
  given=$(list_settings)
  install_app
  start_private_services
  apply_settings "$given"
  is_running app || say "Starting Shortline"
  start_app app "$port" "$app_jar"
  trap - EXIT
  remember_settings "$from_environment"
  warn_of_unreachable_services
  welcome
}

command_dev() {
  is_stopped app || die "Shortline is running from $home. Run './shortline down' first."
  prepare_home
  need java mvn node
  start_private_services
  welcome
  # The plugin asks about usage statistics before it has read the application's settings.
  maven exec:exec@console quarkus:dev -Dquarkus.analytics.disabled=true "$@"
}

command_down() {
  local part pid pids
  pids=$(for part in $(running_parts); do pid_of "$part"; done)
  stop_everything
  forget_settings
  for pid in $pids; do within 2 is_reaped "$pid" || break; done
  say "Stopped. The data is kept in $home"
}

# Fails unless the application and every service that this home has started are running.
command_status() {
  local part failed=0
  for part in app mysql redis kafka; do
    if is_running "$part"; then
      printf '%-6s running  pid %-8s port %s\n' "$part" "$(pid_of "$part")" "$(first_port "$part")"
    elif [[ -f $home/run/$part.pid ]]; then
      printf '%-6s died     see %s\n' "$part" "$home/logs/$part.log"
      failed=1
    else
      printf '%-6s not started\n' "$part"
      [[ $part != app ]] || failed=1
    fi
  done
  return $failed
}

first_port() { if [[ $1 == app ]]; then echo "$port"; else "$1_ports" | cut -d ' ' -f 1; fi; }

command_logs() {
  local log=$home/logs/${1:-app}.log
  [[ -f $log ]] || die "There is no $log."
  exec tail -n 100 -F "$log"
}

command_token() {
  read_settings
  local password=${SHORTLINE_ADMIN_PASSWORD:-}
  need curl
  app_is_ready "$port" &>/dev/null || die "Shortline is not running. Start it with './shortline up'."
  [[ -n $password || ! -f $home/admin-password ]] || password=$(<"$home/admin-password")
  password=${password//\\/\\\\}
  printf '{"username": "admin", "password": "%s"}' "${password//\"/\\\"}" |
    local_curl --header 'Content-Type: application/json' --data-binary @- "http://$(app_host):$port/api/v1/sessions" |
    sed -n 's/.*"token" *: *"\([^"]*\)".*/\1/p' ||
    die "Could not sign in as admin. If the password has changed, give it in SHORTLINE_ADMIN_PASSWORD."
}

# Checks the ports before anything slow. A first start that fails or is interrupted leaves nothing running.
prepare_home() {
  read_settings
  create_home
  take_turn
  read -ra services <<<"$(private_services | xargs)"
  require_free_ports app "$port" $((port + 1))
  require_service_ports ${services[@]+"${services[@]}"}
  [[ -n $(running_parts) ]] || trap stop_everything EXIT
}

# Two launchers at once, such as cron's and the user's, would each start the same parts.
take_turn() {
  local pid started
  if { read -r pid started <"$home/run/launcher"; } 2>/dev/null && [[ $(start_time "$pid") == "$started" ]]; then
    die "Another launcher (pid $pid) is at work in $home."
  fi
  echo "$$ $(start_time $$)" >"$home/run/launcher"
}

start_private_services() {
  export_places
  start_services ${services[@]+"${services[@]}"}
  password_source="in $home/admin-password"
  [[ -z ${SHORTLINE_ADMIN_PASSWORD:-} ]] || password_source='that SHORTLINE_ADMIN_PASSWORD gave at the first start'
  export_settings
}

# Sets app_jar. A checkout's build is copied to the home, so that later builds do not change a running program.
install_app() {
  app_jar=$root/app/quarkus-run.jar
  is_checkout || return 0
  app_jar=$home/app/quarkus-run.jar
  [[ -f $app_jar && -z $(sources_newer_than "$app_jar") ]] && return
  need node
  build_app
  stop app
  rm -rf "$home/app" "$home/app.new"
  cp -R "$root/target/quarkus-app" "$home/app.new"
  mv "$home/app.new" "$home/app"
}

sources_newer_than() {
  find "$root/pom.xml" "$root/src/main" "$root/db" -name node_modules -prune -o -newer "$1" -print -quit
}

# Shortline starts without them, so a wrong address would otherwise show only in its log.
warn_of_unreachable_services() {
  local service
  for service in $(app_metrics | sed -n 's/^shortline_service_up{service="\([A-Za-z]*\)".* 0.0$/\1/p'); do
    grep -qiw "$service" <<<"${services[*]:-}" || say "Shortline cannot reach $service. See './shortline logs'."
  done
}

welcome() {
  echo
  echo "Shortline is at ${SHORTLINE_BASE_URL:-http://localhost:$port}"
  echo "Sign in as admin, with the password $password_source"
}
