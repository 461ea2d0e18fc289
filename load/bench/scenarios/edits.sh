# Redirects with no consumer while one client edits a link as fast as it can, which keeps a replica's memory empty
fresh_app CONSUMERS=0
create_links 10000
edited=$(create /links '{"url": "https://example.com/"}')

# visit_under_edits SECONDS: also sets edit_rate.
visit_under_edits() {
  (
    connections=1 load "$url" "$1" edits "$token" "$edited"
    expect_no_failures
    echo "$rate" >"$work/edit-rate"
  ) &
  visit "$1" zipf
  wait $! || die "The edits failed."
  edit_rate=$(<"$work/edit-rate")
}

visit_under_edits "$warm_up_seconds"
measure_nginx visits zipf "$work/codes"
visit_under_edits "$seconds"
report 'Redirects under edits' "$rate" "p99 $p99_ms ms; $edit_rate edits a second"
