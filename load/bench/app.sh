# The application under measurement.

# fresh_app [SETTING=VALUE...]: replaces it with a new one on an empty deployment. Settings have no SHORTLINE_ prefix.
fresh_app() {
  stop app
  drop_deployments
  use_new_deployment
  launch_app "$@"
}

# launch_app [SETTING=VALUE...]: starts it on the current deployment, and signs in.
launch_app() {
  local setting overrides
  read -ra overrides <<<"${SHORTLINE_BENCH_SETTINGS:-}"
  for setting in RATE_LIMIT=0 TRUSTED_PROXIES=127.0.0.1/32 "$@" ${overrides[@]+"${overrides[@]}"}; do
    export "SHORTLINE_$setting"
  done
  start_app app "$port" "$bench_program"
  token=$(command_token)
}

# api METHOD PATH [CURL_ARGUMENT...]: as the administrator. Set content_type for a body that is not JSON.
api() {
  local_curl --request "$1" "$url/api/v1$2" --header "Authorization: Bearer $token" \
    --header "Content-Type: ${content_type:-application/json}" "${@:3}"
}

# create_links COUNT [JSON]: links with generated codes and any further fields. Their codes go to $work/codes.
create_links() {
  local count=$1 extra=${2:-'{}'} first
  for ((first = 0; first < count; first += 1000)); do
    jq -n "{links: [range($first; [$first + 1000, $count] | min) | {url: \"https://example.com/articles/\(.)\"} + $extra]}" |
      api POST /links/batch --data-binary @- | jq -r '.items[] | .link.code // error(.problem | tostring)'
  done >"$work/codes"
}

# add_links FIRST LAST: straight into MySQL, as sql/links.sql describes them.
add_links() {
  local first
  for ((first = $1; first <= $2; first += 1000000)); do
    echo "SET @first = $first, @last = LEAST($first + 999999, $2);"
    cat "$root/load/bench/sql/links.sql"
  done | sql "$SHORTLINE_DEPLOYMENT" >/dev/null
}

# create PATH JSON: prints the id of what was made.
create() { api POST "$1" --data "$2" | jq -er .id; }

new_group() { create /groups '{"name": "Measured"}'; }

# metric START: the sum of the series that start with the text, as a whole number.
metric() {
  app_metrics |
    awk -v start="$1" 'index($0, start) == 1 { sum += $NF; found = 1 } END { if (!found) exit 1; printf "%.0f", sum }' ||
    die "There is no metric $1."
}

# service_is NAME 0|1: down or up, as the application sees it.
service_is() { (($(metric "shortline_service_up{service=\"$1\"") == $2)); }

# number SQL: the one value that it selects from the deployment's database.
number() { query "$1" "$SHORTLINE_DEPLOYMENT"; }
