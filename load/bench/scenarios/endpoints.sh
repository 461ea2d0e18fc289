# Every operation of the API, on 5,000 links and on 5,000,000, and then with cold caches, slowest first
source "$root/load/bench/data-sets.sh"
source "$root/load/bench/transfers.sh"

site_port=$((port + 13))
start_nginx site "$site_port" "server { listen 127.0.0.1:$site_port; default_type text/html; return 200 '<title>A page</title>'; }"

requests() { grep -v '^#\|^$' "$root/load/bench/requests.txt"; }

# Leaves the method and the path of each line, without the names of parameters.
as_operations() { sed 's/?.*//; s/{[^}]*}/{}/g' | sort -u; }

expect_every_operation() {
  local missing
  api GET /openapi --header 'Accept: application/json' |
    jq -r '.paths | to_entries[] | "\(.value | keys[] | ascii_upcase) \(.key | ltrimstr("/api/v1"))"' >"$work/operations"
  missing=$(comm -23 <(as_operations <"$work/operations") <(requests | awk '{ print $2, $3 }' | as_operations))
  [[ -z $missing ]] || die "load/bench/requests.txt lacks: $missing"
}

fill_in() {
  local text=$1
  while [[ $text =~ \{([a-z_]+)\} ]]; do text=${text//"${BASH_REMATCH[0]}"/"${known[${BASH_REMATCH[1]}]}"}; done
  echo "$text"
}

# time_round ZONE: prints the name and the milliseconds of each request.
time_round() {
  local keep method path body data
  known[zone]=$1 known[fresh]=f$(random_hex 4) known[token]=$token
  links_file "${known[fresh]}-" 1000
  clicks_file 1000
  while read -r keep method path body; do
    data=$(fill_in "$body")
    printf '%s\t' "$method $path${body:+ ${body%%,*}}"
    token=${known[token]} time_request "$method" "$(fill_in "$path")" ${data:+--data-binary "$data"}
    [[ $keep == - ]] || known[${keep%%=*}]=$(jq -cer "${keep#*=}" "$work/answer")
  done < <(requests)
}

for size in small large; do
  use_data_set "$size" OUTBOUND_NETWORKS=127.0.0.1 OUTBOUND_HOSTS=127.0.0.1
  expect_every_operation
  declare -A known=(
    [password]=$SHORTLINE_ADMIN_PASSWORD [site]=http://127.0.0.1:$site_port/ [work]=$work
    [busy_link]=$busy_link [busy_group]=$busy_group [last_year]=$(number 'SELECT UTC_DATE() - INTERVAL 364 DAY')
    [oldest_short_url]=$(api GET /links/1 | jq -r .shortUrl)
    [thousand_links]=$(jq -cn '[range(1000) | {url: "https://example.com/\(.)"}]')
  )
  for zone in "${warm_up_zones[@]::2}"; do time_round "$zone"; done >/dev/null
  for zone in "${timed_zones[@]}"; do time_round "$zone"; done >"$work/$size"
done
empty_caches
time_round "${other_zones[0]}" >"$work/cold"
stop site
report_slowest_first small large
report_slowest_first large cold
