# Reports by day and the click log, of a link with a million clicks in a month
source "$root/load/bench/reports.sh"

load_history 1 "$million" 30
count_ms=$(time_distinct_count)
time_reports "$link"
echo "$report_ms" >"$work/first-report"
report_reports "Report: link, $million clicks" "$count_ms" "COUNT(DISTINCT) at $count_ms ms"
time_reports "$link" device=term-45
report_reports 'Report: the same, filtered to 58%' "$count_ms" 'that count'
report_log "Log: link, $million clicks" "$link" 25

browser='Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0'
settle
curl --silent --noproxy '*' --rate 1000/s --user-agent "$browser" "$url/$(<"$work/codes")?[1-20000]" >/dev/null &
visits=$!
await_counted $((settled_clicks + 12000))
timed_zones=("${other_zones[@]}")
time_reports "$link"
wait "$visits"
report_reports 'Report: the same, 1,000 clicks a second'
