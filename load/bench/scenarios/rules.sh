# Redirects of links with five rules, against plain links
fresh_app
create_links 10000
mv "$work/codes" "$work/plain"
# Few visitors match any rule but the last, so most visits are judged by all five.
create_links 10000 '{"rules": [
  {"query": {"from": "poster"}, "url": "https://example.com/poster"},
  {"device": ["tablet"], "os": ["iOS"], "url": "https://example.com/ipad"},
  {"country": ["DE", "AT", "CH"], "url": "https://example.com/dach"},
  {"language": ["ja"], "url": "https://example.com/ja"},
  {"from": "2020-01-01T00:00:00Z",
   "split": [{"url": "https://example.com/a", "weight": 1}, {"url": "https://example.com/b", "weight": 1}]}]}'
measure_redirects 'Redirects, stored: five rules' zipf
rules_rate=$stored_rate

mv "$work/plain" "$work/codes"
measure_redirects 'Redirects, stored: no rules' zipf
report_figure 'Five rules' "$(calculate "$rules_rate / $stored_rate" %.2f) of a plain link's rate"
