# Redirects over 10,000 links with no consumer, until the last click is in Kafka; and nginx serving them from a map
fresh_app CONSUMERS=0
create_links 10000
visit "$warm_up_seconds" zipf
await_journal
measure_nginx visits zipf "$work/codes"

visit "$seconds" zipf
ended=$(now_ms)
await_journal
handed_over_rate=$((answered * 1000 / (elapsed_ms + $(now_ms) - ended)))
measure_nginx_again
report 'Redirects, no consumer' "$handed_over_rate" "p99 $p99_ms ms"

# measure_map LABEL [LOG_OPTION]: nginx serves the same links from a map, and logs each visit with its headers.
measure_map() {
  local map_port=$((nginx_port + 1)) log=$work/access.log
  start_nginx nginx-map "$map_port" "
    map_hash_max_size 65536; map \$uri \$destination { include \"$work/map\"; }
    server {
      listen 127.0.0.1:$map_port; access_log \"$log\" combined ${2:-};
      if (\$destination = '') { return 404; }
      return 302 \$destination;
    }"
  load "http://127.0.0.1:$map_port" "$nginx_seconds" visits zipf "$work/codes"
  expect_no_failures
  stop nginx-map
  expect_counted 'lines in the log' "$(wc -l <"$log")"
  rm "$log"
  report "$1" "$rate" "p99 $p99_ms ms"
}

awk '{ printf "/%s https://example.com/articles/%d;\n", $1, NR - 1 }' "$work/codes" >"$work/map"
measure_map 'nginx, map and access log'
measure_map 'The same, with the log buffered' buffer=64k
