# The bench command. A scenario is one file in load/bench/scenarios, written with load/bench/harness.sh.

command_bench() {
  local scenarios scenario
  select_scenarios "$@"
  need java curl jq wrk nginx
  choose_bench_program
  start_throwaway_services
  export_places
  source "$root/load/bench/harness.sh"
  start_harness
  for scenario in "${scenarios[@]}"; do
    say "== $(basename "$scenario" .sh): $(sed -n '1s/^# //p' "$scenario")"
    # shellcheck source=/dev/null
    (source "$scenario")
  done
  print_results
  [[ -z ${SHORTLINE_BENCH_KEEP:-} ]] || keep_running
}

# Sets scenarios to the files whose names start with one of the arguments; with none, to all.
select_scenarios() {
  local directory=$root/load/bench/scenarios name file
  scenarios=()
  for name in "${@:-}"; do
    for file in "$directory/$name"*.sh; do
      [[ -f $file ]] || die "No scenario starts with '$name'. There are: $(basename -s .sh "$directory"/*.sh | xargs)"
      scenarios+=("$file")
    done
  done
}

choose_bench_program() {
  local skip_console=true
  if [[ -n ${SHORTLINE_BENCH_PROGRAM:-} ]]; then
    [[ -f $SHORTLINE_BENCH_PROGRAM ]] || die "SHORTLINE_BENCH_PROGRAM names no file: $SHORTLINE_BENCH_PROGRAM"
    bench_program=$(realpath "$SHORTLINE_BENCH_PROGRAM")
  elif is_checkout; then
    [[ ${scenarios[*]} != *screens.sh* ]] || { need node && skip_console=false; }
    build_app "-DskipConsole=$skip_console"
    bench_program=$root/target/quarkus-app/quarkus-run.jar
  else
    bench_program=$root/app/quarkus-run.jar
  fi
}

keep_running() {
  trap - EXIT
  say "Shortline (pid $(pid_of app)) is still on port $port. The last load was:"
  say "  $(<"$home/run/last-load")"
  say "Stop everything with: SHORTLINE_HOME=$(printf %q "$home") ./shortline down"
}
