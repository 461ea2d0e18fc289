# A small and a large deployment of the same shape. Each is loaded when it is first asked for, and outlives its scenario.
# shellcheck disable=SC2034 # The scenarios read what is set here.
source "$root/load/bench/reports.sh"

small_links=5000
large_links=$((5 * million))

# use_data_set small|large [SETTING=VALUE...]: starts the application on it. Sets links, which is how many were added in
# bulk; busy_link, the most clicked; and busy_group, which has that link and most others.
use_data_set() {
  local size=$1_links is_loaded
  links=${!size}
  stop app
  is_loaded=$(query "SELECT COUNT(*) FROM information_schema.tables WHERE table_schema = 'bench_$links' AND table_name = 'bench_loaded'")
  ((is_loaded)) || query "DROP DATABASE IF EXISTS bench_$links; CREATE DATABASE bench_$links"
  use_deployment "bench_$links"
  launch_app "${@:2}"
  ((is_loaded)) || load_data_set
  await_summaries
  await_filter
  read -r busy_link busy_group < <(number 'SELECT link_id, group_id FROM link_totals ORDER BY clicks DESC LIMIT 1')
}

# A year of two clicks for each link, all on 2,000 links. Then ten groups, seven of them the administrator's.
load_data_set() {
  local number
  say "Loading $links links and $((2 * links)) clicks"
  create_links 2000
  write_history $((2 * links)) 365
  for number in {1..6}; do create /groups "{\"name\": \"Campaign $number\"}"; done >/dev/null
  for number in {1..3}; do create /accounts "{\"username\": \"user$number\", \"password\": \"$(random_hex 12)\"}"; done >/dev/null
  add_links 1 "$links"
  forget_cache
  number 'CREATE TABLE bench_loaded (n INT)'
}

filter_is() { (($(metric 'shortline_filter_complete{filter="addresses"') == $1)); }

await_filter() { within 900 filter_is 1 || die "The Bloom filter was not filled."; }

# Returns once the application has had time to notice.
forget_cache() {
  redis FLUSHALL >/dev/null
  within 2 filter_is 0 || true
}

# Empties Redis and MySQL's buffer pool. The application runs on, so that its JVM stays warm.
empty_caches() {
  stop mysql
  rm -f "$home/data/mysql/ib_buffer_pool"
  start_services mysql
  within 60 service_is MySQL 1 || die "Shortline did not find MySQL again."
  forget_cache
}

# report_slowest_first FIRST SECOND: compares the medians of two files in $work, whose lines are a name, a tab and milliseconds.
report_slowest_first() {
  local name first second format='%9s %9s %7s  %s\n'
  # shellcheck disable=SC2059 # The format is the one above.
  {
    printf "$format" "$1, ms" "$2, ms" ratio ''
    cut -f 1 "$work/$2" | sort -u | while read -r name; do
      first=$(median_of "$name" "$1") second=$(median_of "$name" "$2")
      printf "$format" "$first" "$second" "$(calculate "$second / $first" %.1f)" "$name"
    done | sort -k 2,2rn
  } | tee -a "$work/results" >&2
}

median_of() { awk -F '\t' -v name="$1" '$1 == name { print $2 }' "$work/$2" | median; }
