# Creation in batches of 1,000 on one connection, against single creates on 40
source "$root/load/bench/creates.sh"

fresh_app
connections=40 create_for "$warm_up_seconds" "$url" links
measure_nginx
connections=40 create_for "$seconds" "$url" links
single_rate=$rate

connections=1
load "$url" $(((warm_up_seconds + 1) / 2)) batches "$token"
sleep 1
before=$(number 'SELECT COUNT(*) FROM links')
load "$url" "$seconds" batches "$token"
expect_no_failures
sleep 1
# A batch answers 200 whatever became of its rows.
created=$(($(number 'SELECT COUNT(*) FROM links') - before))
((created % 1000 == 0)) || die "Some rows were refused: $created links were created."
expect_counted 'whole batches' $((created / 1000))
rate=$((answered * 1000 * 1000 / elapsed_ms))
report 'Creates, batches of 1,000' "$rate" "$(calculate "$rate / $single_rate" %.2f) times single creates at $single_rate/s"
