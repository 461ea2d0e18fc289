# The 99th percentile of redirects with each service killed or frozen, once that has been noticed
longest_p99_ms=50
too_slow=''

fresh_app
create_links 10000
visit "$warm_up_seconds" uniform
outage_seconds=$((seconds < 10 ? seconds : 10))
measure_nginx visits uniform "$work/codes"

# An idle replica would not find out, so it is kept busy until it has.
has_noticed() {
  load "$url" 1 visits hot "$work/codes"
  service_is "$1" 0
}

# measure_outage NAME SERVICE killed|frozen
measure_outage() {
  if [[ $3 == killed ]]; then stop "$2" KILL; else signal "$2" STOP; fi
  within 60 has_noticed "$1" || die "Shortline did not notice that $1 was $3."
  visit "$outage_seconds" uniform
  report "Redirects, $1 $3" "$rate" "p99 $p99_ms ms"
  ((${p99_ms%.*} < longest_p99_ms)) || too_slow+=" $1 $3."
  signal "$2" CONT
  start_services "$2"
  within 60 service_is "$1" 1 || die "Shortline did not find $1 again."
  settle
}

visit "$outage_seconds" uniform
report 'Redirects, nothing down' "$rate" "p99 $p99_ms ms"

# Redis is killed last, because it comes back empty.
for how in frozen killed; do
  measure_outage MySQL mysql "$how"
  measure_outage Kafka kafka "$how"
  measure_outage Redis redis "$how"
done
[[ -z $too_slow ]] || die "The p99 reached $longest_p99_ms ms with:$too_slow"
