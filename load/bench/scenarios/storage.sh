# Bytes a click in MySQL, after redirects over 10,000 links, a few of them popular
source "$root/load/bench/reports.sh"

fresh_app
create_links 10000
visit "$seconds" zipf
await_counted "$answered"
settle
await_summaries
report_storage "Storage: $settled_clicks Zipf redirects"
