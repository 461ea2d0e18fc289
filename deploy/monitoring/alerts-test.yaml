# promtool test rules deploy/monitoring/alerts-test.yaml
rule_files: [alerts.yaml]
tests:
  - name: a healthy installation raises nothing, busy or idle
    interval: 1m
    input_series:
      - { series: 'shortline_redirects_total{outcome="redirected"}', values: 0+100x30 3000x30 }
      - { series: 'shortline_redirects_total{outcome="unavailable"}', values: 0x60 }
      - { series: shortline_ingest_clicks_total, values: 0+100x30 3000x30 }
      - { series: shortline_journal_clicks, values: 0x60 }
      - { series: 'shortline_service_up{service="Kafka"}', values: 1x60 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[1h])', eval_time: 1h, exp_samples: [] }

  - name: a monitor that asks with HEAD, and is the only visitor, raises nothing
    interval: 1m
    input_series:
      - { series: 'shortline_redirects_total{outcome="redirected"}', values: 0+1x30 }
      - { series: shortline_ingest_clicks_total, values: 500x30 }
      - { series: shortline_ingest_lag_records, values: 0x30 }
      - { series: shortline_journal_clicks, values: 0x30 }
    alert_rule_test:
      - { alertname: ShortlineIngestionStalled, eval_time: 30m, exp_alerts: [] }

  - name: clicks that no consumer takes from Kafka are noticed
    interval: 1m
    input_series:
      - { series: shortline_ingest_clicks_total, values: 500x30 }
      - { series: shortline_ingest_lag_records, values: 0+1x30 }
      - { series: shortline_journal_clicks, values: 0x30 }
    alert_rule_test:
      - alertname: ShortlineIngestionStalled
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Clicks are waiting, but no consumer stores them." }

  - name: an outage of Kafka is named, and shows as stalled ingestion and a filling journal
    interval: 1m
    input_series:
      - { series: 'shortline_redirects_total{outcome="redirected"}', values: 0+100x30 }
      - { series: shortline_ingest_clicks_total, values: 500x30 }
      - { series: shortline_journal_clicks, values: 0+100x30 }
      - { series: 'shortline_journal_fill{instance="a"}', values: 0+0.02x30 }
      - { series: 'shortline_service_up{service="Kafka"}', values: 0x30 }
    promql_expr_test:
      - expr: count by (alertname, service) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="ShortlineServiceDown", service="Kafka"}', value: 1 }
          - { labels: '{alertname="ShortlineIngestionStalled"}', value: 1 }
          - { labels: '{alertname="ShortlineJournalFilling"}', value: 1 }

  - name: visitors who get a 503 are noticed
    interval: 1m
    input_series:
      - { series: 'shortline_redirects_total{outcome="redirected"}', values: 0+95x10 }
      - { series: 'shortline_redirects_total{outcome="unavailable"}', values: 0+5x10 }
    alert_rule_test:
      - alertname: ShortlineRedirectsUnavailable
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: 5% of visitors get a 503. }
