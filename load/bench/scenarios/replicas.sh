# Two replicas that share eight partitions, against one: how the work divides, and how long consumers wait for locks
second_port=$((port + 20))
trap 'stop second' EXIT

on_second() { port=$second_port url=http://127.0.0.1:$second_port "$@"; }

row_lock_ms() { number "SHOW GLOBAL STATUS LIKE 'Innodb_row_lock_time'" | cut -f 2; }

redis_lock_seconds() { echo $(($(metric shortline_lock_wait_seconds_sum) + $(on_second metric shortline_lock_wait_seconds_sum))); }

# visit_both SECONDS: half of the connections to each. Sets answered to the sum, and second_answered.
visit_both() {
  local connections=32 second
  (on_second visit "$1" zipf && echo "$answered" >"$work/second-answered") &
  second=$!
  visit "$1" zipf
  wait "$second" || die "The second replica could not be visited."
  second_answered=$(<"$work/second-answered")
  answered=$((answered + second_answered))
}

percent() { calculate "100 * $1 / $2" '%.0f%%'; }

fresh_app
create_links 10000
measure_redirects 'Redirects, stored: one replica' zipf

SHORTLINE_JOURNAL_DIRECTORY+=-second start_app second "$second_port" "$bench_program"
visit_both $((2 * warm_up_seconds))
on_second await_journal
settle
before=$settled_clicks
second_before=$(on_second metric shortline_ingest_clicks_total)
locked_before=$(row_lock_ms)
queued_before=$(redis_lock_seconds)

visit_both "$seconds"
ended=$(now_ms)
await_counted $((before + answered))
elapsed_ms=$((elapsed_ms + $(now_ms) - ended))
settle
expect_counted 'clicks counted' $((settled_clicks - before))
second_stored=$(($(on_second metric shortline_ingest_clicks_total) - second_before))

report 'Redirects, stored: two replicas' $((answered * 1000 / elapsed_ms)) \
  "$(calculate "$answered * 1000 / $elapsed_ms / $stored_rate" %.2f) of one, on the same cores"
report_figure "The second replica's share" \
  "$(percent "$second_answered" "$answered") of redirects, $(percent "$second_stored" "$answered") of clicks stored"
report_figure 'Waiting for row locks' "$(percent $(($(row_lock_ms) - locked_before)) $((2 * elapsed_ms))) of a consumer's time"
report_figure "Taking Redis's locks" "$(percent $((1000 * ($(redis_lock_seconds) - queued_before))) $((2 * elapsed_ms))) of a consumer's time"
