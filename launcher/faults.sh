# The long tests. Arguments go to Maven, and prevail over those here: see docs/guarantees.md.

test_faults() { test_long FaultsIT -Dfaults.count=200 "-Dfaults.seed=$RANDOM" "$@"; }

test_soak() { test_long Soak "$@"; }

# test_long CLASS [MAVEN_ARGUMENT...]
test_long() {
  start_throwaway_services
  maven verify -DskipConsole -DskipUnitTests -Dassembly.skipAssembly "-Dit.test=$1" "${@:2}"
}
