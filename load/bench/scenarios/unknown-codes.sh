# Visits to codes that do not exist, beside 10,000 that do
fresh_app
create_links 10000
load "$url" "$warm_up_seconds" visits unknown
measure_nginx

loads() { metric 'shortline_cache_lookups_total{result="loaded"'; }
not_found() { metric 'shortline_redirects_total{outcome="not-found"'; }

loads_before=$(loads)
not_found_before=$(not_found)
load "$url" "$seconds" visits unknown
expect_counted '404 pages' $(($(not_found) - not_found_before))
report 'Unknown codes' "$rate" "p99 $p99_ms ms; $(($(loads) - loads_before)) loads from MySQL in $answered requests"
