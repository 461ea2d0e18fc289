# The demo command. It fills an account of its own through the API, as any other client could.

command_demo() {
  local url token password
  need jq
  read_settings
  url=http://$(app_host):$port/api/v1
  token=$(command_token)
  password=$(secret demo-password 8)
  if [[ $(demo_api GET /usernames/demo | jq .available) == true ]]; then
    demo_api POST /accounts --data @- <<<"{\"username\": \"demo\", \"password\": \"$password\"}" >/dev/null
  fi
  token=$(demo_api POST /sessions --data @- <<<"{\"username\": \"demo\", \"password\": \"$password\"}" | jq -r .token) ||
    die "An account named demo exists, and its password is not the one in $home/demo-password."
  demo_links | demo_import links
  demo_clicks | demo_import clicks
  echo "Sign in at ${SHORTLINE_BASE_URL:-http://localhost:$port}/app/ as demo, with the password $password"
}

demo_api() {
  local_curl --request "$1" "$url$2" --header "Authorization: Bearer $token" --header 'Content-Type: application/json' "${@:3}"
}

demo_import() {
  demo_api POST "/imports/$1" --data-binary @- |
    jq -r --arg what "$1" '"\(.created) \($what) added, \(.skipped) there already", (.problems[:3][] | .detail)' >&2
}

# The most popular first. They are older than their clicks by a different number of days each.
demo_links() {
  echo group,code,url,title,tags,expiresAt,maxClicks,enabled,createdAt
  awk -v now="$(date +%s)" '{ printf "%s,%d\n", $0, now - 86400 * (31 + NR * 7 % 40) }' <<'ROWS'
Product launch,demo-launch,https://example.com/launch?utm_source=social,Launch announcement,launch|social,,,
Product launch,demo-pricing,https://example.com/pricing,Plans and pricing,launch,,,
Newsletter,demo-digest,https://news.example.org/digest/42,Monthly digest no. 42,email,,,
Default,demo-docs,https://docs.example.com/getting-started,Getting started guide,docs,,,
Events,demo-webinar,https://events.example.net/webinar,Webinar sign-up,events|email,,,
Product launch,demo-tour,https://video.example.com/watch/tour,Two-minute product tour,launch|video,,,
Default,demo-app,https://example.com/download,Get the mobile app,mobile,,,
Newsletter,demo-story,https://blog.example.org/stories/bakery,How a bakery doubled its orders,email|blog,,,
Default,demo-jobs,https://example.com/careers,Open positions,hiring,,,
Events,demo-slides,https://events.example.net/slides.pdf,Conference slides,events,,,
Product launch,demo-press,https://example.com/press-kit,Press kit,launch|press,,,
Newsletter,demo-survey,https://forms.example.org/reader-survey,Reader survey,email,,5000,
Default,demo-api,https://docs.example.com/api,API reference,docs,,,
Events,demo-meetup,https://events.example.net/meetups/shanghai,上海线下聚会,events,,,
Default,demo-status,https://status.example.com/,Service status,docs,,,
Events,demo-early-bird,https://events.example.net/tickets,Early-bird tickets,events,2026-01-01,,
Newsletter,demo-draft,https://news.example.org/digest/43,Monthly digest no. 43,email,,,false
ROWS
}

# Each day is seeded by its date, so a second run adds only what has happened since. The addresses are data for the
# place database: nothing contacts them.
demo_clicks() {
  awk -v now="$(date +%s)" -v codes="$(demo_links | cut -d , -f 2 | sed -n 2,16p | xargs)" '
    function skewed(count, power) { return 1 + int(count * rand() ^ power) }
    BEGIN {
      links = split(codes, code, " ")
      # The first two bytes of a network, and its offset from UTC
      places = split("73.15:-8 68.80:-5 91.10:1 86.140:0 49.36:5.5 90.50:1 126.30:9 98.200:-6 177.40:-3 99.230:-5 " \
        "114.90:8 1.130:10 83.40:1 79.20:1 84.105:1 121.130:9 187.150:-6 83.10:1 36.70:7 78.170:3 81.230:1 " \
        "105.112:1 41.13:2 181.20:-3 116.14:8 156.200:2 113.170:7 122.58:12", place, " ")
      web = " AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 "
      ios = " like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
      agents = split("(iPhone; CPU iPhone OS 18_5" ios "|(Windows NT 10.0; Win64; x64)" web "Safari/537.36|" \
        "(Linux; Android 10; K)" web "Mobile Safari/537.36|(Macintosh; Intel Mac OS X 10_15_7)" web "Safari/537.36|" \
        "(Windows NT 10.0; Win64; x64)" web "Safari/537.36 Edg/140.0.0.0|(iPad; CPU OS 18_5" ios "|" \
        "(X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0|(compatible; Googlebot/2.1)", agent, "|")
      referrers = split("direct google.com t.co linkedin.com news.example.org reddit.com github.com bing.com", referrer, " ")
      print "code,time,ip,userAgent,referrer"
      for (day = int(now / 86400) - 31; day <= now / 86400 + 1; day++) {
        srand(day)
        weekend = (day + 3) % 7 > 4
        for (count = (weekend ? 520 : 900) * (0.85 + 0.3 * rand() + 1.2 * 0.5 ^ (day % 17)); count > 0; count--) {
          split(place[skewed(places, 2.4)], at, ":")
          hour = (rand() < 0.65 ? 5 + 4 * (rand() + rand() + rand()) : 14 + 6 * (rand() + rand())) - at[2]
          visitor = skewed(1500, 1.6)
          row = sprintf("%s,%d,%s.%d.%d,\"Mozilla/5.0 %s\",%s", code[skewed(links, 2.6)], time = day * 86400 + hour * 3600,
            at[1], visitor % 60 * 4, 1 + visitor / 60, agent[1 + int(agents * (visitor * 0.618 % 1) ^ 1.9)],
            referrer[skewed(referrers, 2.2)])
          if (time < now) print row
        }
      }
    }'
}
