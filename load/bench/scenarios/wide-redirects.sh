# Redirects spread evenly over 5,000,000 links: after Redis is flushed, and with every link in it
source "$root/load/bench/data-sets.sh"

loads() { metric 'shortline_cache_lookups_total{result="loaded"'; }

# scatter LABEL SEED: timed until the last click is in MySQL.
scatter() {
  local loads_before
  settle
  loads_before=$(loads)
  load "$url" "$seconds" scattered "$links" evenly "$2"
  expect_no_failures
  local started_ms=$(($(now_ms) - elapsed_ms)) loaded=$(($(loads) - loads_before))
  await_counted $((settled_clicks + answered))
  report "$1" $((answered * 1000 / ($(now_ms) - started_ms))) \
    "answered at $rate/s, p99 $p99_ms ms; $((100 * loaded / answered))% loaded from MySQL"
}

# ask_for_unknown LABEL SECONDS
ask_for_unknown() {
  local loads_before
  loads_before=$(loads)
  load "$url" "$2" visits unknown
  report "$1" "$rate" "p99 $p99_ms ms; $(($(loads) - loads_before)) loads from MySQL in $answered requests"
}

fill_cache() {
  local first
  for ((first = 0; first < links; first += answered)); do load "$url" 10 scattered "$links" in-turn "$first"; done
}

use_data_set large
started=$(now_ms)
forget_cache
await_filter
report_figure 'Filter, filled again when idle' \
  "$((($(now_ms) - started) / 1000)) s; $(app_metrics | awk '/^shortline_filter_fill.*addresses/ { printf "%.0f", 100 * $NF }')% of its bits set"
load "$url" "$warm_up_seconds" visits unknown
measure_nginx
ask_for_unknown 'Unknown codes, filter complete' "$nginx_seconds"

# From here on, clicks change the data set.
number 'DROP TABLE bench_loaded'
load "$url" "$warm_up_seconds" scattered "$links" evenly 1
settle
measure_nginx scattered "$links" evenly 1
forget_cache
ask_for_unknown 'Unknown codes, Redis flushed' 2
scatter "Redirects, $links links, cold" 2

redis_memory=$(redis CONFIG GET maxmemory | tail -n 1)
redis CONFIG SET maxmemory 0 >/dev/null
await_filter
fill_cache
report_figure 'Redis, with every link' "$(redis INFO memory | sed -n 's/^used_memory_human:\(.*\)\r/\1/p')"
scatter "Redirects, $links links, warm" 3
redis CONFIG SET maxmemory "$redis_memory" >/dev/null
