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

# What needs no service comes first, so that a slip in it fails early.
test_everything() {
  need node shellcheck
  "$root/src/main/webui/install.sh"
  side_by_side check_and_package check_the_rest "$@"
  start_throwaway_services
  side_by_side test_processes test_the_rest "$@"
}

# side_by_side FIRST SECOND [ARGUMENT...]: runs two functions at once. The output of the second follows that of the first.
# A pipeline, unlike a background job, is interrupted as a whole. It fails if either side does.
side_by_side() (
  log=$(mktemp)
  trap 'cat "$log"; rm "$log"' EXIT
  "$2" "${@:3}" >"$log" 2>&1 | "$1" "${@:3}"
)

check_and_package() { maven -Pchecks spotless:check package -DskipTests "$@"; }

check_the_rest() {
  say "Checking the scripts"
  check_scripts
  check_alerts
  check_console
}

test_processes() {
  archive_classes
  maven failsafe:integration-test failsafe:verify '-Dit.test=*IT,!PackageIT,!SecuredServicesIT' \
    '-Dstack.options=-XX:SharedArchiveFile=classes.jsa -Xlog:cds=off,aot=off' "$@"
}

# On services of its own, since the process-level tests kill theirs. It takes two of those, so that both sides end together.
test_the_rest() {
  unset SHORTLINE_TEST_HOME SHORTLINE_PORT
  kept_logs=$root/target/other-service-logs
  start_throwaway_services
  maven surefire:test failsafe:integration-test failsafe:verify -Dit.test=PackageIT,SecuredServicesIT -DtempDir=other-tests "$@"
  test_console "$root/target/quarkus-app/quarkus-run.jar"
}

# The tests start dozens of replicas, and each starts a third sooner from an archive of its classes.
archive_classes() {
  SHORTLINE_JAVA_OPTIONS='-XX:TieredStopAtLevel=1 -XX:ArchiveClassesAtExit=classes.jsa' \
    start_app app "$port" "$root/target/quarkus-app/quarkus-run.jar"
  stop app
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
