# Stored history, and timing what is asked about it.
# shellcheck disable=SC2034 # The scenarios read what is set here.

million=$(calculate "1000000 * ${SHORTLINE_BENCH_SCALE:-1}")

# Each has another offset, so that none finds its days already counted for another.
warm_up_zones=(-{01..10}:{15,45})
timed_zones=(UTC America/New_York Europe/Berlin Asia/Kolkata Asia/Kathmandu)
other_zones=(Asia/Tokyo America/Los_Angeles America/St_Johns Australia/Adelaide Pacific/Chatham)

# load_history LINKS CLICKS DAYS: on a fresh application. Sets link, the most clicked one, and group, which holds them all.
load_history() {
  local started loaded
  fresh_app
  create_links "$1"
  started=$(now_ms)
  write_history "$2" "$3"
  loaded=$(now_ms)
  await_summaries
  say "$2 clicks loaded in $(((loaded - started) / 1000)) s, summarised in $((($(now_ms) - loaded) / 1000)) s"
  link=/links/$(number 'SELECT MIN(id) FROM links')
  group=/groups/$(number 'SELECT MIN(group_id) FROM links')
  range=from=$(number "SELECT UTC_DATE() - INTERVAL $3 - 1 DAY")
}

# write_history CLICKS DAYS: up to an hour ago. At read committed, INSERT ... SELECT locks none of the rows that it reads.
write_history() {
  local session='SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED; SET autocommit = 0'
  local last_time=$(($(now_ms) - 3600000)) parts=4 part writer writers=()
  sql "$SHORTLINE_DEPLOYMENT" <"$root/load/bench/sql/history.sql"
  for ((part = 1; part <= parts; part++)); do
    query "$session; CALL bench_history($1, $2, $last_time, $part, $parts)" "$SHORTLINE_DEPLOYMENT" &
    writers+=($!)
  done
  for writer in "${writers[@]}"; do wait "$writer" || die "The history could not be written."; done
  query "$session; CALL bench_totals()" "$SHORTLINE_DEPLOYMENT"
}

nothing_is_due() {
  (($(number 'SELECT COUNT(*) FROM (SELECT due_at FROM link_totals UNION ALL SELECT due_at FROM group_totals) t
    WHERE due_at <= UNIX_TIMESTAMP() * 1000') == 0))
}

await_summaries() { within 1800 nothing_is_due || die "The summaries were not built."; }

median() { sort -n | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'; }

# time_request METHOD PATH [CURL_ARGUMENT...]: prints the milliseconds taken, and leaves the answer in $work/answer.
time_request() {
  local taken
  taken=$(api "$@" --output "$work/answer" --write-out '%{time_total}') || die "$1 $2 failed."
  calculate "$taken * 1000" '%.1f\n'
}

# time_reports SUBJECT [FILTER]: sets report_ms, the median over the zones, slowest_ms, and again_ms for asking twice.
time_reports() {
  local zone path="$1/stats?$range${2:+&$2}"
  for zone in "${warm_up_zones[@]}"; do time_request GET "$path&tz=$zone" >/dev/null; done
  for zone in "${timed_zones[@]}"; do
    time_request GET "$path&tz=$zone"
    jq -e '.totals.clicks as $all | $all > 0 and ([.series, .breakdowns[] | map(.clicks) | add] | all(. == $all))' \
      "$work/answer" >/dev/null || die "The report in $zone does not add up."
  done >"$work/times"
  report_ms=$(median <"$work/times")
  slowest_ms=$(sort -n "$work/times" | tail -n 1)
  again_ms=$(time_request GET "$path&tz=$zone")
}

# report_reports LABEL [MS NAME]: a row for the last time_reports, against a yardstick: by default the report of
# reports-link, if that has run.
report_reports() {
  local yardstick=${2:-$(cat "$work/first-report" 2>/dev/null || true)} ratio=''
  [[ -z $yardstick ]] || ratio=", $(calculate "$report_ms / $yardstick" %.2f) of ${3:-the first report}"
  report_figure "$1" "$report_ms ms$ratio; slowest zone $slowest_ms ms, asked again $again_ms ms"
}

# time_distinct_count: of the visitors in all clicks, by MySQL alone.
time_distinct_count() {
  local started
  for _ in 1 2 3; do
    started=$(now_ms)
    number 'SELECT COUNT(DISTINCT visitor) FROM clicks' >/dev/null
    echo $(($(now_ms) - started))
  done | median
}

# report_log LABEL SUBJECT DAYS_BACK: the median of 30 pages of 100 clicks, from the newest and from far back.
report_log() {
  local deep
  deep=$(number "SELECT UTC_DATE() - INTERVAL $3 DAY")
  report_figure "$1" "$(time_pages "$2/clicks?limit=100") ms at the top, $(time_pages "$2/clicks?to=$deep") ms $3 days back"
}

time_pages() {
  local cursor=''
  for _ in {1..30}; do
    time_request GET "$1${cursor:+&cursor=$cursor}"
    cursor=$(jq -r '.next // ""' "$work/answer")
  done | median
}

# report_storage LABEL: of every table of statistics, indexes included.
report_storage() {
  local tables=clicks,click_terms,link_counts,link_totals,link_figures,group_counts,group_totals,summaries
  number "ANALYZE TABLE $tables" >/dev/null
  report_figure "$1" "$(number "
    SELECT CONCAT(ROUND(SUM(bytes)), ' bytes a click: ',
      GROUP_CONCAT(IF(bytes >= 0.5, CONCAT(name, ' ', ROUND(bytes)), NULL) ORDER BY bytes DESC SEPARATOR ', '))
    FROM (SELECT table_name AS name, (data_length + index_length) / (SELECT COUNT(*) FROM clicks) AS bytes
      FROM information_schema.tables WHERE table_schema = DATABASE() AND FIND_IN_SET(table_name, '$tables')) sizes")"
}
