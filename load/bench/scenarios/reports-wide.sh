# Reports by day and the click log, of a group of 10,000 links with ten million clicks in a month
source "$root/load/bench/reports.sh"

load_history 10000 $((10 * million)) 30
time_reports "$group"
report_reports "Report: 10,000 links, $((10 * million))"
report_log "Log: 10,000 links, $((10 * million))" "$group" 25
report_storage 'Storage: that month, loaded in bulk'
