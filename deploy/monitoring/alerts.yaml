# Prometheus alert rules. docs/operations.md says what each outage looks like and what to do.
groups:
  - name: shortline
    rules:
      - alert: ShortlineAbsent
        expr: absent(shortline_journal_clicks)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No replica of Shortline reports metrics.

      - alert: ShortlineRedirectsUnavailable
        expr: sum(rate(shortline_redirects_total{outcome="unavailable"}[5m])) / sum(rate(shortline_redirects_total[5m])) > 0.01
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of visitors get a 503."

      - alert: ShortlineClicksDropped
        expr: increase(shortline_journal_dropped_total[10m]) > 0
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} is losing clicks: its journal or its disk is full."

      - alert: ShortlineJournalFilling
        expr: shortline_journal_fill > 0.5
        labels: { severity: critical }
        annotations:
          summary: "The journal of {{ $labels.instance }} is {{ $value | humanizePercentage }} full. Clicks are lost once it is full."

      - alert: ShortlineServiceDown
        expr: min by (service) (shortline_service_up) == 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "A replica cannot reach {{ $labels.service }}."

      # Judged by the clicks that wait, since a redirect of HEAD is no click.
      - alert: ShortlineIngestionStalled
        expr: (max(shortline_journal_clicks) > 0 or max(shortline_ingest_lag_records) > 0) unless sum(increase(shortline_ingest_clicks_total[15m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Clicks are waiting, but no consumer stores them.

      - alert: ShortlineIngestionBehind
        expr: max(shortline_ingest_lag_records) > 3000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The consumers are {{ $value }} records behind. Add consumers, or look at MySQL."

      - alert: ShortlineIngestionFailing
        expr: increase(shortline_ingest_failures_total[2m]) > 0 or shortline_ingest_awaiting_upgrade > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "A consumer on {{ $labels.instance }} cannot store its clicks. Its log says why."

      - alert: ShortlineDeadLetters
        expr: increase(shortline_ingest_dead_letters_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: Corrupt records went to the dead-letter topic.

      - alert: ShortlineFilterIneffective
        expr: max by (filter) (shortline_filter_fill) > 0.5 or max by (filter) (shortline_filter_complete) == 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "The Bloom filter of {{ $labels.filter }} is saturated or incomplete, so unknown names reach MySQL."

      - alert: ShortlineLocksTimingOut
        expr: sum(increase(shortline_lock_timeouts_total[10m])) > 5
        labels: { severity: warning }
        annotations:
          summary: Requests give up waiting for the lock of a group.

      - alert: ShortlineApiShedding
        expr: sum(rate(shortline_api_shed_total[5m])) > 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The API refuses requests because too many are in progress.

      - alert: ShortlineJobFailing
        expr: increase(shortline_job_failures_total[2h]) > 0
        for: 3h
        labels: { severity: warning }
        annotations:
          summary: "A background job keeps failing on {{ $labels.instance }}. Its log says which and why."

      - alert: ShortlineWebhooksFailing
        expr: sum(rate(shortline_webhook_attempts_total{outcome="failed"}[30m])) / sum(rate(shortline_webhook_attempts_total[30m])) > 0.9
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: Nearly every webhook delivery fails. Check that replicas can reach the receivers.

      - alert: ShortlineWebhookOverflow
        expr: increase(shortline_webhook_overflows_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: A webhook's receiver has fallen so far behind that events were dropped.
