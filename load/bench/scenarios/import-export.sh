# Import and export of $SHORTLINE_BENCH_ROWS links and clicks, against single creates in the same run
# shellcheck source=/dev/null
source "$root/load/bench/transfers.sh"
fresh_app
connections=40
load "$url" "$warm_up_seconds" creates "$token"
links_file warm- 20000
import_file links "$work/links.csv" 20000
clicks_file 20000
import_file clicks "$work/clicks.csv" 20000
for format in csv json xlsx; do export_file links $format && export_file clicks $format; done
measure_nginx

load "$url" "$nginx_seconds" creates "$token"
expect_no_failures
creates=$rate
group=$(new_group)
links_file in- "$rows"
timed import_file "links?groupId=$group" "$work/links.csv" "$rows"
report 'Link import' "$rate" "$(calculate "$rate / $creates" %.2f) of single creates ($creates)"
timed import_file "links?groupId=$group" "$work/links.csv" "$rows" skipped
report 'Link import, second run' "$rate"
clicks_file "$rows"
timed import_file clicks "$work/clicks.csv" "$rows"
report 'Click import' "$rate"

for kind in links clicks; do
  for format in csv json xlsx; do
    timed export_file $kind $format "groupId=$group"
    report "Export of $kind, $format" "$rate"
  done
  expect_lines csv $((rows + 1))
  expect_lines json $((rows + 2))
done
