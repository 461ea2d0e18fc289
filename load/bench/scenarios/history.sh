# Stored redirects over 10,000 links, before and after they have 50,000,000 clicks
source "$root/load/bench/reports.sh"

fresh_app
create_links 10000
measure_redirects 'Redirects, stored: no history' zipf
empty_rate=$stored_rate

# A single day's, so that the history is in the partition that takes the new clicks.
load_history 10000 $((50 * million)) 1
measure_redirects "Redirects, stored: on $((50 * million)) clicks" zipf
report_figure 'With history' "$(calculate "$stored_rate / $empty_rate" %.2f) of the rate without"
