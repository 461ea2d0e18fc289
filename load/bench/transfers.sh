# What the scenarios of import and export share.
# shellcheck disable=SC2034 # The scenarios read what is set here.

rows=${SHORTLINE_BENCH_ROWS:-100000}

# links_file PREFIX COUNT: as another product would export them. One link in three has earlier clicks.
links_file() {
  awk -v prefix="$1" -v count="$2" 'BEGIN {
    print "createdAt,shortCode,longUrl,title,tags,visits"
    for (i = 0; i < count; i++)
      printf "%d,%s%x,https://example.com/articles/%d?utm_source=list&page=%d,Article %d,tag%d,%d\n",
        1600000000 + i * 60, prefix, i * 7919 % 16777213, i, i % 97, i, i % 20, i % 3 ? 0 : i % 1000
  }' >"$work/links.csv"
}

# clicks_file COUNT: a month of them, on the first thousand links of the last links_file.
clicks_file() {
  head -n 1001 "$work/links.csv" | awk -F , -v count="$1" -v now="$(date +%s)" 'NR > 1 { code[links++] = $2 } END {
    print "code,time,ip,userAgent,referrer"
    for (i = 0; i < count; i++)
      printf "%s,%d,%d.%d.%d.7,Mozilla/5.0 (X11; Linux x86_64; rv:%d.0) Gecko/20100101 Firefox/%d.0,https://site%d.example/\n",
        code[int(links * rand() ^ 4)], now - 2592000 * (1 - i / count), 11 + 80 * rand(), 256 * rand(), 4 * rand(),
        100 + i % 40, 100 + i % 40, 200 * rand() ^ 3
  }' >"$work/clicks.csv"
}

# timed COMMAND...: sets rate to $rows a second.
timed() {
  local start
  start=$(now_ms)
  "$@"
  rate=$((rows * 1000 / ($(now_ms) - start)))
}

# import_file PATH FILE COUNT [FIELD]: fails unless the result counts so many rows as created, or under FIELD.
import_file() {
  local result
  result=$(content_type=application/octet-stream api POST "/imports/$1" --upload-file "$2")
  [[ $(jq ".${4:-created}" <<<"$result") == "$3" ]] || die "Not $3 rows ${4:-created}: ${result:0:500}"
}

# export_file KIND FORMAT [QUERY]: into $work/export.FORMAT
export_file() { api GET "/exports/$1?format=$2&${3:-}" --output "$work/export.$2"; }

# expect_lines FORMAT COUNT
expect_lines() { (($(wc -l <"$work/export.$1") == $2)) || die "The export does not have $2 lines."; }
