# Stored redirects over 10,000 links, with 50,000,000 earlier clicks and with none
source "$root/load/bench/reports.sh"

# A single day's, so that the history is in the partition that takes the new clicks.
load_history 10000 $((50 * million)) 1
measure_redirects "Redirects, stored: on $((50 * million)) clicks" zipf
full_rate=$stored_rate full_nginx_rate=$nginx_rate

# This comes second, since loading takes many minutes, in which the machine's speed can change.
fresh_app
create_links 10000
measure_redirects 'Redirects, stored: only the warm-up' zipf
report_figure 'With history' "$(calculate "$full_rate / $stored_rate" %.2f) of the rate without, and $(
  calculate "$full_rate / $full_nginx_rate / ($stored_rate / $nginx_rate)" %.2f) of its ratio to nginx"
