# Start-up time on an existing database, and resident memory when idle and under full load
resident_mb() { echo $(($(ps -o rss= -p "$(pid_of app)") / 1024)); }

fresh_app
create_links 10000
stop app
start_app app "$port" "$bench_program"
report_figure 'Start-up' "$(sed -n 's/.* started in \([0-9.]*\)s.*/\1/p' "$home/logs/app.log" | tail -n 1) s"
sleep 5
report_figure 'Resident, idle' "$(resident_mb) MB"
visit "$warm_up_seconds" zipf
report_figure 'Resident, under redirect load' "$(resident_mb) MB"
