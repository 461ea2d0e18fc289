# Redirects over 10,000 links, a few of them popular, until the last click is in MySQL
fresh_app
create_links 10000
measure_redirects 'Redirects, stored: Zipf' zipf
