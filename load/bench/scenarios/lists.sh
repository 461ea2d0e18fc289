# Pages of 100 links, in every order and deep in the list, and searches, among 10,000 links and among a million
source "$root/load/bench/reports.sh"

# cursor KEY...: as the API writes it.
cursor() { number "SELECT TO_BASE64(x'$(printf %016x "$@")')" | tr '+/' '-_' | tr -d =; }

# time_list QUERY TIMES ITEMS: prints the median milliseconds, over one connection.
time_list() {
  api GET "/links?$1&n=[1-$2]" --output "$work/page" --write-out '%{time_total}\n' | median | awk '{ printf "%.1f", $1 * 1000 }'
  (($(jq '.items | length' "$work/page") == $3)) || die "GET /links?$1 did not give $3 links."
}

# time_lists LINKS: prints a line for each page, with its milliseconds and its name.
time_lists() {
  local middle=$(($1 / 2)) name page
  local time=$(((1735689600 + middle) * 1000))
  while IFS='|' read -r name page; do
    echo "$(time_list "$page" 31 100) $name"
  done <<PAGES
newest|sort=newest
newest, half-way|cursor=$(cursor "$time" "$middle")
oldest, half-way|sort=oldest&cursor=$(cursor "$time" "$middle")
total clicks|sort=total-clicks
total clicks, half-way|sort=total-clicks&cursor=$(cursor 500 "$time" "$middle")
total clicks, among the zeros|sort=total-clicks&cursor=$(cursor 0 "$time" "$middle")
today's visitors|sort=today-visitors
one tag|tag=spring
disabled|state=disabled
a common word|q=campaign
PAGES
}

fresh_app
add_links 1 10000
for _ in 1 2 3 4; do time_lists 10000 >"$work/few"; done
add_links 10001 1000000
time_lists 1000000 >"$work/many"

while read -r few_ms name <&3 && read -r many_ms _; do
  report_figure "List: $name" "$many_ms ms, $(calculate "$many_ms / $few_ms" %.2f) of $few_ms ms at 10,000"
done 3<"$work/few" <"$work/many"

report_figure 'Search: the oldest link' "$(time_list 'q=articles/1%3F' 3 1) ms"
report_figure 'Search: Chinese, no match' "$(time_list 'q=%E7%A7%8B%E5%AD%A3' 3 0) ms"
report_figure 'Search: no match, by clicks' "$(time_list 'q=nowhere&sort=total-clicks' 3 0) ms"
report_figure 'Search: no match, active' "$(time_list 'q=nowhere&state=active' 3 0) ms"
report_figure 'List: a rare tag, by clicks' "$(time_list 'tag=none&sort=total-clicks' 3 0) ms"
report_figure 'List: groups, counting their links' "$(time_request GET /groups) ms"
