# The settings that a home runs with: those of the environment, then those that it gave `up` since the last `down`,
# then conf/settings.env, then the home's own.

read_settings() {
  recall_settings
  read_settings_file
}

read_settings_file() {
  local file=$home/conf/settings.env line name
  [[ -f $file ]] || return 0
  while read -r line || [[ -n $line ]]; do
    line=${line%$'\r'}
    [[ -n $line && $line != '#'* ]] || continue
    [[ $line =~ ^([A-Z][A-Z0-9_]*)= ]] || die "$file has a line that is not NAME=value: ${line%%=*}"
    name=${BASH_REMATCH[1]}
    [[ -n ${!name+set} ]] || export "$name=${line#*=}"
  done <"$file"
  use_home "$home"
}

# A bare `up`, meant to restart what died, must not undo anything.
recall_settings() {
  local file=$home/run/given.settings line name
  [[ -f $file ]] || return 0
  while IFS= read -r line; do
    name=${line%%=*}
    [[ -z $name || -n ${!name+set} ]] || eval "export $line"
  done <"$file"
}

# remember_settings GIVEN: lines of list_settings. The administrator's password is set or reset once, not at each start.
remember_settings() { sed -E '/^SHORTLINE_(RESET_)?ADMIN_PASSWORD=/d' <<<"$1" | write_private "$home/run/given.settings"; }

forget_settings() { rm -f "$home/run/given.settings"; }

# Fills in the settings that the user has left open.
export_settings() {
  export SHORTLINE_MYSQL_URL=${SHORTLINE_MYSQL_URL:-$(mysql_url shortline)}
  export SHORTLINE_REDIS_URL=${SHORTLINE_REDIS_URL:-$(redis_url)}
  export SHORTLINE_KAFKA_SERVERS=${SHORTLINE_KAFKA_SERVERS:-$(kafka_servers)}
  export SHORTLINE_SECRET=${SHORTLINE_SECRET:-$(secret secret 32)}
  export SHORTLINE_ADMIN_PASSWORD=${SHORTLINE_ADMIN_PASSWORD:-$(secret admin-password 12)}
  export SHORTLINE_JOURNAL_DIRECTORY=${SHORTLINE_JOURNAL_DIRECTORY:-$home/data/journal}
}

list_settings() {
  local name
  for name in "${!SHORTLINE_@}"; do printf '%s=%q\n' "$name" "${!name}"; done
}

# setting_in_use NAME: what the application was last started with.
setting_in_use() (
  # shellcheck source=/dev/null
  source "$home/run/app.settings" && printf '%s\n' "${!1}"
)

# apply_settings GIVEN: stops a running application unless it has all of these lines of list_settings.
apply_settings() {
  if is_running app && grep -qvxFf "$home/run/app.settings" <<<"$1"; then
    say "Stopping Shortline, since its settings have changed"
    stop app
  fi
  is_running app || list_settings | write_private "$home/run/app.settings"
}
