# Authenticated creation of links, one to a request, on 40 connections
fresh_app
connections=40
load "$url" "$warm_up_seconds" creates "$token"
measure_nginx

before=$(number 'SELECT COUNT(*) FROM links')
load "$url" "$seconds" creates "$token"
expect_no_failures
expect_counted 'new links' $(($(number 'SELECT COUNT(*) FROM links') - before))
report 'Creates, 40 connections' "$rate" "p99 $p99_ms ms"
