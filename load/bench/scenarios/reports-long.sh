# Reports by day and the click log, of a link with ten million clicks in a year
source "$root/load/bench/reports.sh"

load_history 1 $((10 * million)) 365
time_reports "$link"
report_reports "Report: link, $((10 * million)) in a year"
report_log "Log: link, $((10 * million)) clicks" "$link" 300
