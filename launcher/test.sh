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
  start_throwaway_services
  maven -Pchecks verify "$@"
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
