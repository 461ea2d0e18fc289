# Redirects spread evenly over 10,000 links, until the last click is in MySQL
fresh_app
create_links 10000
measure_redirects 'Redirects, stored: uniform' uniform
