# Redirects over 10,000 links on a replica with no consumer, until the last click is in Kafka
fresh_app CONSUMERS=0
create_links 10000
visit "$warm_up_seconds" zipf
await_journal
measure_nginx visits zipf "$work/codes"

visit "$seconds" zipf
ended=$(now_ms)
await_journal
report 'Redirects, no consumer' $((answered * 1000 / (elapsed_ms + $(now_ms) - ended))) "p99 $p99_ms ms"
