# The test command. Arguments after the first go to Maven.

command_test() {
  is_checkout || die "The tests need a checkout of the source."
  need java mvn
  case ${1:-all} in
    all) test_everything "${@:2}" ;;
    console) test_console_alone "${@:2}" ;;
    native) test_native "${@:2}" ;;
    faults) test_faults "${@:2}" ;;
    soak) test_soak "${@:2}" ;;
    *) test_named "$@" ;;
  esac
}

# What needs no service comes first, so that a slip in it fails within seconds.
test_everything() {
  need node shellcheck
  say "Checking the format and the scripts"
  maven --quiet spotless:check
  check_scripts
  check_alerts
  check_console
  maven -Pchecks package -DskipTests "$@"
  start_throwaway_services
  test_side_by_side "$@"
}

# The process-level tests mostly wait, so the others run meanwhile, and their output follows.
# A pipeline, unlike a background job, is interrupted as a whole. It fails if either side does.
test_side_by_side() (
  log=$root/target/other-tests.log
  trap 'cat "$log"' EXIT
  test_units_and_console "$@" >"$log" 2>&1 | maven failsafe:integration-test failsafe:verify "$@"
)

# On services of their own, since the process-level tests kill theirs.
test_units_and_console() {
  unset SHORTLINE_TEST_HOME SHORTLINE_PORT
  kept_logs=$root/target/other-service-logs
  start_throwaway_services
  maven surefire:test "$@"
  test_console "$root/target/quarkus-app/quarkus-run.jar"
}

# The scenarios share their variables with the harness, which ShellCheck cannot see from there.
check_scripts() (
  cd "$root" && shellcheck --external-sources --check-sourced shortline launcher/call .ci/run src/main/webui/*.sh &&
    shellcheck --external-sources --shell=bash --exclude=SC2034,SC2154 load/bench/scenarios/*.sh
)

# Only Debian packages promtool, and its lack should not keep anybody from the other tests.
check_alerts() {
  if provide promtool; then
    promtool test rules "$root/deploy/monitoring/alerts-test.yaml"
  else
    say "Not testing the alert rules: install Prometheus's promtool for that."
  fi
}

# Needs GraalVM or Mandrel 25 in GRAALVM_HOME.
test_native() {
  need node
  start_throwaway_services
  maven verify -Dnative -DskipUnitTests "$@"
  test_console "$root"/target/shortline-*-runner
}

# test_named 'ATest,BIT#method': no linters, no console, and no packaging unless an *IT is named.
test_named() {
  local names name units='' processes=''
  IFS=', ' read -ra names <<<"$1"
  shift
  for name in "${names[@]}"; do
    if [[ ${name%%#*} == *IT ]]; then processes+=,$name; else units+=,$name; fi
  done
  local selection=("-Dtest=${units#,}")
  [[ -n $units ]] || selection=(-DskipUnitTests)
  [[ $processes == *PackageIT* ]] || selection+=(-Dassembly.skipAssembly)
  start_throwaway_services
  if [[ -n $processes ]]; then
    maven verify -DskipConsole "${selection[@]}" "-Dit.test=${processes#,}" "$@"
  else
    maven test -DskipConsole "${selection[@]}" "$@"
  fi
}
