# Live heap during imports and exports of $SHORTLINE_BENCH_ROWS links, and of ten times as many
# shellcheck source=/dev/null
source "$root/load/bench/transfers.sh"
if [[ $bench_program != *.jar ]]; then
  say "This one needs a JVM."
  exit
fi
SHORTLINE_JAVA_OPTIONS="-Xlog:gc:file=$work/gc.log ${SHORTLINE_JAVA_OPTIONS:-}" fresh_app

# weigh LABEL COMMAND...: forces collections while the command runs, and reports the most that one of them left.
weigh() {
  local logged job live
  logged=$(wc -l <"$work/gc.log")
  "${@:2}" &
  job=$!
  while "$JAVA_HOME/bin/jcmd" "$(pid_of app)" GC.run >/dev/null && kill -0 "$job" 2>/dev/null; do sleep $((1 + rows / 300000)); done
  wait "$job"
  live=$(tail -n "+$((logged + 1))" "$work/gc.log" | sed -n 's/.*Pause Full.*->\([0-9]*\)M.*/\1/p' | sort -n | tail -n 1)
  report_figure "$1, $rows rows" "$live MB live, $(($(ps -o rss= -p "$(pid_of app)") / 1024)) MB resident"
}

# The export is XLSX, whose writer alone holds rows back. Importing it again proves that it is whole.
for rows in "$rows" $((10 * rows)); do
  group=$(new_group)
  links_file "in$rows-" "$rows"
  weigh 'Link import, csv' import_file "links?groupId=$group" "$work/links.csv" "$rows"
  weigh 'Link export, xlsx' export_file links xlsx "groupId=$group"
  weigh 'Import of that xlsx' import_file links "$work/export.xlsx" "$rows" skipped
done
