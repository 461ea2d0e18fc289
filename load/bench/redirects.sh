# Redirect load, and following its clicks through to Kafka or MySQL.

# visit SECONDS DRAW: visits to the links of create_links, drawn as zipf, uniform or hot.
visit() {
  load "$url" "$1" visits "$2" "$work/codes"
  expect_no_failures
}

counted_clicks() { number 'SELECT COALESCE(SUM(clicks), 0) FROM group_totals'; }

log_matches_counts() {
  (($(number 'SELECT (SELECT COUNT(*) FROM clicks) = (SELECT SUM(clicks + bots) FROM group_counts)')))
}

has_counted() { (($(counted_clicks) >= $1)); }

await_counted() { within 900 has_counted "$1" || die "Only $(counted_clicks) of $1 clicks were counted."; }

journal_is_empty() { (($(metric shortline_journal_clicks) == 0)); }

await_journal() {
  within 300 journal_is_empty || die "Clicks are still waiting for Kafka."
  (($(metric shortline_journal_dropped_total) == 0)) || die "The journal dropped clicks."
}

# Sets settled_clicks, once even the requests that wrk left in flight have been counted.
settle() {
  local last=-1
  await_journal
  while settled_clicks=$(counted_clicks) && ((settled_clicks != last)); do
    last=$settled_clicks
    sleep 2
  done
}

# measure_redirects LABEL DRAW: sets and reports stored_rate, which is timed until the last click is in MySQL.
measure_redirects() {
  local before ended drain_ms
  settle
  visit "$warm_up_seconds" "$2"
  await_counted $((settled_clicks + answered))
  measure_nginx visits "$2" "$work/codes"
  settle
  before=$settled_clicks

  visit "$seconds" "$2"
  ended=$(now_ms)
  await_counted $((before + answered))
  drain_ms=$(($(now_ms) - ended))

  settle
  expect_counted 'clicks counted' $((settled_clicks - before))
  log_matches_counts || die "The click log and the counts differ."
  measure_nginx_again
  stored_rate=$((answered * 1000 / (elapsed_ms + drain_ms)))
  report "$1" "$stored_rate" "answered at $rate/s, p99 $p99_ms ms; all $answered stored $(calculate "$drain_ms / 1000" %.1f) s later"
}
