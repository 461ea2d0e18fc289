# What the benchmark's scenarios are written with, beside the launcher's own functions (query, redis, say, die).
# shellcheck disable=SC2034 # The scenarios read what is set here.

seconds=${SHORTLINE_BENCH_SECONDS:-60}
# On two slow cores under load, the JVM compiles for about a minute.
warm_up_seconds=${SHORTLINE_BENCH_WARM_UP:-$seconds}
nginx_seconds=$((seconds < 12 ? (seconds + 1) / 2 : 6))
connections=64

source "$root/load/bench/app.sh"
source "$root/load/bench/redirects.sh"

start_harness() {
  url=http://127.0.0.1:$port
  nginx_port=$((port + 10))
  work=$home/data/bench
  rm -rf "$work"
  mkdir "$work"
  start_nginx nginx "$nginx_port" "server { listen 127.0.0.1:$nginx_port; return 302 https://example.com/articles/1; }"
}

now_ms() { date +%s%3N; }

# calculate EXPRESSION [FORMAT]
calculate() { LC_ALL=C awk "BEGIN { printf \"${2:-%.0f}\", ($1) }"; }

# load URL SECONDS SCRIPT [ARGUMENT...]: runs wrk with load/bench/wrk/SCRIPT.lua on $connections connections.
# Sets answered, failed (status 400 or above), elapsed_ms, rate and p99_ms. An unanswered request ends the run.
load() {
  local scripts=$root/load/bench/wrk broken
  local command=(env "LUA_PATH=$scripts/?.lua" wrk --threads 1 --connections "$connections" --duration "$2" --timeout 10
    --script "$scripts/$3.lua" "$1" -- "${@:4}")
  printf '%q ' "${command[@]}" | write_private "$home/run/last-load"
  read -r answered failed broken elapsed_ms p99_ms < <("${command[@]}" | sed -n 's/^summary //p') || die "wrk failed."
  ((broken == 0)) || die "$broken requests timed out or lost their connection."
  rate=$((answered * 1000 / elapsed_ms))
}

expect_no_failures() { ((failed == 0)) || die "$failed of $answered requests were answered with an error."; }

# expect_counted WHAT COUNT: each answered request counts once, and so may the few that wrk left in flight.
expect_counted() {
  ((answered <= $2 && $2 <= answered + connections)) || die "$answered requests were answered, but there are $2 $1."
}

# measure_nginx [SCRIPT ARGUMENT...]: sets nginx_rate, by default for visits to random codes, to the mean of three runs.
measure_nginx() {
  (($#)) || set -- visits unknown
  nginx_load=("$@") nginx_rates=()
  measure_nginx_again
}

# Adds three runs to that mean. A shared host changes its speed within a minute, so a long run has nginx on both sides.
measure_nginx_again() {
  local connections=64 answered failed elapsed_ms rate p99_ms
  for _ in 1 2 3; do
    load "http://127.0.0.1:$nginx_port" $(((nginx_seconds + 1) / 2)) "${nginx_load[@]}"
    nginx_rates+=("$rate")
  done
  nginx_rate=$(IFS=+ && calculate "(${nginx_rates[*]}) / ${#nginx_rates[@]}")
}

# report LABEL RATE [NOTE]: a row of the results, as a ratio to the last measure_nginx, and to the best of its runs.
report() {
  local best
  best=$(printf '%s\n' "${nginx_rates[@]}" | sort -n | tail -n 1)
  row "$1" "$2" "$nginx_rate" "$(calculate "$2 / $nginx_rate" %.3f)" "$(calculate "$2 / $best" %.3f)" "${3:-}"
}

# report_figure LABEL TEXT: a row for what is not a rate.
report_figure() { row "$1" '' '' '' '' "$2"; }

row() { format_row "$@" | tee -a "$work/results" >&2; }

format_row() { printf '%-38s %9s %9s %11s %11s  %s\n' "$@"; }

print_results() {
  echo
  echo "$(getconf _NPROCESSORS_ONLN) cores, $(basename "$bench_program"), JDK $(sed -n 's/^JAVA_VERSION="\(.*\)"/\1/p' "$JAVA_HOME/release"), $(query 'SELECT VERSION()')," \
    "runs of $seconds s after $warm_up_seconds s of warm-up"
  format_row '' 'a second' nginx 'of its mean' 'of its best' ''
  cat "$work/results"
}
