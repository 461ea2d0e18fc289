# Stored redirects over 10,000 links, before and after they have 50,000,000 clicks
source "$root/load/bench/reports.sh"

fresh_app
create_links 10000
measure_redirects 'Redirects, stored: only the warm-up' zipf
empty_ratio=$(calculate "$stored_rate / $nginx_rate" %.4f)

# A single day's, so that the history is in the partition that takes the new clicks.
load_history 10000 $((50 * million)) 1
measure_redirects "Redirects, stored: on $((50 * million)) clicks" zipf
# Loading takes minutes, in which the machine's speed can change: so each rate is taken against its own nginx.
report_figure 'With history' "$(calculate "$stored_rate / $nginx_rate / $empty_ratio" %.2f) of the figure without"
