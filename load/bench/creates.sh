# Creation load, checked against what was stored.

# create_for SECONDS URL TABLE: single creates, on $connections connections.
create_for() {
  local before
  before=$(number "SELECT COUNT(*) FROM $3")
  load "$2" "$1" creates "$token"
  expect_no_failures
  sleep 1
  expect_counted 'new links' $(($(number "SELECT COUNT(*) FROM $3") - before))
}
