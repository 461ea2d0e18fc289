# The console's checks and browser tests. Maven builds it; see docs/console.md.

console_npm() (cd "$root/src/main/webui" && npm run --silent "$@")

check_console() {
  say "Checking the console"
  "$root/src/main/webui/install.sh"
  console_npm check
}

# './shortline test console'. Arguments go to Playwright.
test_console_alone() {
  need node
  check_console
  build_app
  start_throwaway_services
  test_console "$root/target/quarkus-app/quarkus-run.jar" "$@"
}

# test_console PROGRAM [ARGUMENT...]: tests the console that the program serves, on services that are running.
test_console() {
  local chromium
  chromium=$(find_chromium) || die "Install Chromium (Debian: apt install chromium), and run this again."
  use_new_deployment
  # The server may contact the tests' own site, and no other.
  SHORTLINE_BASE_URL=http://127.0.0.1:$port SHORTLINE_REGISTRATION=open SHORTLINE_RATE_LIMIT=0 SHORTLINE_PASSWORD_COST=4 \
    SHORTLINE_OUTBOUND_NETWORKS=127.0.0.1 SHORTLINE_OUTBOUND_HOSTS=127.0.0.1 SHORTLINE_CHECK_INTERVAL=0 \
    SHORTLINE_JAVA_OPTIONS=-XX:TieredStopAtLevel=1 start_app app "$port" "$1"
  console_npm api -- --check || die "The console's API types are out of date. See 'API types' in docs/console.md."
  CHROMIUM=$chromium console_npm test -- "${@:2}"
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome || {
    [[ -d $cache/chromium ]] || say "Fetching Chromium (debian)"
    can_fetch_from_debian && cached chromium fetch_chromium && echo "$cache/chromium/chromium"
  }
}

# Debian's own script looks for the browser and its fonts in /usr, so the unpacked one gets another.
fetch_chromium() {
  from_debian "$1" chromium-headless-shell chromium-common fonts-dejavu-core || return
  echo '<fontconfig><dir prefix="relative">root/usr/share/fonts</dir><cachedir prefix="xdg">fontconfig</cachedir></fontconfig>' >"$1/fonts.conf"
  printf '#!/usr/bin/env bash\nFONTCONFIG_FILE=%q LD_LIBRARY_PATH=%q exec %q "$@"\n' "$1/fonts.conf" \
    "$(printf '%s:' "$1"/root/{usr/,}lib/*-linux-gnu*{,/pulseaudio})$1/root/usr/lib" \
    "$1/root/usr/lib/chromium/chromium-headless-shell" >"$1/chromium"
  chmod +x "$1/chromium"
}
