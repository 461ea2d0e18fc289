# Progress and errors go to standard error, which leaves standard output to results.

say() { printf '%s\n' "$*" >&2; }

die() {
  say "shortline: $*"
  exit 1
}

# quietly COMMAND...: shows the command's output only when it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  tail -n 40 <<<"$output" >&2
  return 1
}
