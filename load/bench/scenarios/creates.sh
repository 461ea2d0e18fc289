# Authenticated creation of links, one to a request, on 40 connections
source "$root/load/bench/creates.sh"

fresh_app
connections=40
create_for "$warm_up_seconds" "$url" links
measure_nginx
create_for "$seconds" "$url" links
measure_nginx_again
report 'Creates, 40 connections' "$rate" "p99 $p99_ms ms"
