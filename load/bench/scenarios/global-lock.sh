# Creation at 40 and 60 connections, against the textbook way: one global lock around look-up and insert
source "$root/load/bench/creates.sh"

fresh_app
textbook_port=$((port + 12))
textbook=http://127.0.0.1:$textbook_port
driver=$(find "$root/target/quarkus-app" "$root/app" -name '*mariadb-java-client*.jar' 2>/dev/null | head -n 1) || true
[[ -f $driver ]] || die "The baseline needs the JDBC driver of a JVM build. Run this once without SHORTLINE_BENCH_PROGRAM."
require_free_ports textbook "$textbook_port"
spawn textbook "$JAVA_HOME/bin/java" -Xmx256m -cp "$driver" "$root/load/bench/baseline/GlobalLock.java" "$textbook_port"
await_ready textbook is_listening "$textbook_port"

create_for "$warm_up_seconds" "$url" links
create_for $(((warm_up_seconds + 1) / 2)) "$textbook" textbook_links
measure_nginx

for connections in 40 60; do
  create_for "$seconds" "$textbook" textbook_links
  textbook_rate=$rate
  report "Global lock, $connections connections" "$rate" "p99 $p99_ms ms"
  create_for "$seconds" "$url" links
  report "Creates, $connections connections" "$rate" "p99 $p99_ms ms; $(calculate "$rate / $textbook_rate" %.1f) times the global lock"
done
stop textbook
