# The load command, which runs a k6 script from load/k6.

# Without BASE_URL, the script goes to this home's Shortline, as its administrator.
command_load() {
  local script=$root/load/k6/${1:-}.js
  [[ -f $script ]] || die "Name one of: $(basename -s .js "$root"/load/k6/*.js | xargs)"
  need k6
  if [[ -z ${BASE_URL:-} ]]; then
    read_settings
    TOKEN=${TOKEN:-$(command_token)}
    export BASE_URL TOKEN
    BASE_URL=http://$(app_host):$port
  fi
  k6 run --no-usage-report --address '' "${@:2}" "$script"
}
