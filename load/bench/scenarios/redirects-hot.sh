# Redirects of one link, until the last click is in MySQL
fresh_app
create_links 1
measure_redirects 'Redirects, stored: one hot link' hot
