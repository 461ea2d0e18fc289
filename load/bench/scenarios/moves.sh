# Moving a link with 10,000 and with a million clicks over the same 30 days, idle and under redirect load
source "$root/load/bench/reports.sh"

# time_moves SECONDS: prints the median milliseconds, of moves to the other group and back.
time_moves() {
  local end=$((SECONDS + $1)) target
  while ((SECONDS < end)); do
    for target in "$other" "${group#/groups/}"; do
      api PATCH "$link" --data "{\"groupId\": \"$target\"}" --output /dev/null --write-out '%{time_total}\n'
    done
  done | median | awk '{ printf "%.0f", $1 * 1000 }'
}

# measure_moves CLICKS: sets idle_ms and loaded_ms.
measure_moves() {
  local visits
  load_history 1 "$1" 30
  other=$(new_group)
  time_moves 3 >/dev/null
  idle_ms=$(time_moves 3)
  visit 9 hot &
  visits=$!
  sleep 4
  loaded_ms=$(time_moves 5)
  wait "$visits"
  settle
  (($(api GET "$group" | jq .clicks) == settled_clicks)) || die "Some clicks did not follow the link."
}

measure_moves 10000
few_idle_ms=$idle_ms few_loaded_ms=$loaded_ms
measure_moves "$million"
report_figure "Move, $million clicks" "$idle_ms ms, $(calculate "$idle_ms / $few_idle_ms" %.2f) of $few_idle_ms ms at 10,000"
report_figure 'Move, the same under redirect load' "$loaded_ms ms, $(calculate "$loaded_ms / $few_loaded_ms" %.2f) of $few_loaded_ms ms at 10,000"
