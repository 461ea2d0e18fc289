# Every screen of the console in Chromium, on 5,000 links and on 5,000,000, and then with cold caches, slowest first
source "$root/load/bench/data-sets.sh"

if ! is_checkout; then
  say "This one needs a checkout of the source."
  exit
fi
need node
"$root/src/main/webui/install.sh"
chromium=$(find_chromium) || die "Install Chromium (Debian: apt install chromium), and run this again."

# time_screens small|large|cold
time_screens() {
  rm -f "$work/$1"
  CHROMIUM=$chromium TOKEN=$token LINK=$busy_link GROUP=$busy_group TIMES=$work/$1 SCROLLING=$work/scrolling \
    console_npm test -- --config bench/playwright.config.ts >&2
  report_figure "Scrolling the list, $1" "$(<"$work/scrolling")"
}

for size in small large; do
  use_data_set "$size"
  time_screens "$size"
done
empty_caches
COLD=true time_screens cold
report_slowest_first small large
report_slowest_first large cold
