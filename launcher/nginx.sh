# nginx, as the benchmark's yardstick and the tests' load balancer.

# start_nginx NAME PORT DIRECTIVES: one process that logs no requests. The directives go in its http block.
start_nginx() {
  local name=$1 listen=$2 directives=$3 kind
  need nginx
  require_free_ports "$name" "$listen"
  {
    echo "daemon off; master_process off; pid $name.nginx-pid; error_log stderr;"
    ((EUID != 0)) || echo "user root $(id -gn);"
    echo 'events { worker_connections 1024; }'
    echo 'http { access_log off; keepalive_requests 1000000000;'
    for kind in client_body proxy fastcgi uwsgi scgi; do echo "${kind}_temp_path $name.$kind;"; done
    echo "$directives }"
  } >"$home/run/$name.conf"
  spawn "$name" nginx -e stderr -p "$home/run" -c "$name.conf"
  await_ready "$name" is_listening "$listen"
}
