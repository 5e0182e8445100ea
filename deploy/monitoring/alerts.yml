# Each alert has an entry in docs/runbook.md, and a case that fires and one that does not in alerts.test.yml.
groups:
  - name: carethread
    rules:
      - alert: CarethreadServiceDown
        # A replica that is gone is no target, and has no `up` to be 0.
        expr: |
          max by (service) (max_over_time(up{job="carethread"}[1d]))
            unless max by (service) (up{job="carethread"}) == 1
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "No replica of {{ $labels.service }} answers."
          runbook: docs/runbook.md#carethreadservicedown

      - alert: CarethreadGatewayMissing
        expr: absent(carethread_inputs_waiting)
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "No gateway reports the backlogs, so most other alerts are blind."
          runbook: docs/runbook.md#carethreadgatewaymissing

      - alert: CarethreadDependencyDown
        expr: min by (dependency) (carethread_dependency_up) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "A process has lost {{ $labels.dependency }}."
          runbook: docs/runbook.md#carethreaddependencydown

      - alert: CarethreadServerErrors
        expr: |
          sum(rate(carethread_http_request_seconds_count{status=~"5.."}[5m]))
            / sum(rate(carethread_http_request_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "Over 2% of requests fail."
          runbook: docs/runbook.md#carethreadservererrors

      - alert: CarethreadInputsStuck
        expr: max(carethread_input_age_seconds{precedence="live"}) > 120
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "A live input has waited for over two minutes."
          runbook: docs/runbook.md#carethreadinputsstuck

      - alert: CarethreadOutboxStuck
        expr: max by (producer) (carethread_outbox_age_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "Events of {{ $labels.producer }} are not leaving the outbox."
          runbook: docs/runbook.md#carethreadoutboxstuck

      - alert: CarethreadTimedWorkOverdue
        expr: max by (work) (carethread_overdue_seconds{work!="windows"}) > 120
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "Due {{ $labels.work }} are not being run."
          runbook: docs/runbook.md#carethreadtimedworkoverdue

      - alert: CarethreadDeadLetters
        expr: max(carethread_dead_letters_waiting) > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "An event was set aside, so someone's input may have gone unheard."
          runbook: docs/runbook.md#carethreaddeadletters

      - alert: CarethreadConsumerLag
        expr: sum by (service, topics) (carethread_consumer_lag_events) > 1000
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.service }} is behind on its {{ $labels.topics }} topics."
          runbook: docs/runbook.md#carethreadconsumerlag

      - alert: CarethreadWritesRefused
        expr: sum by (limit) (rate(carethread_inputs_refused_total[5m])) > 0
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "Writes keep meeting a {{ $labels.limit }}'s limit."
          runbook: docs/runbook.md#carethreadwritesrefused

      - alert: CarethreadTriggersLate
        expr: histogram_quantile(0.95, sum by (le) (rate(carethread_trigger_lateness_seconds_bucket[10m]))) > 60
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "Timed triggers run over a minute late."
          runbook: docs/runbook.md#carethreadtriggerslate

      - alert: CarethreadWindowsLate
        expr: |
          max(carethread_overdue_seconds{work="windows"}) > 900
            or histogram_quantile(0.95, sum by (le) (rate(carethread_window_delay_seconds_bucket[10m]))) > 900
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "Consolidation is over 15 minutes behind."
          runbook: docs/runbook.md#carethreadwindowslate

      - alert: CarethreadRecallSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(carethread_recall_seconds_bucket[5m]))) > 1
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "One recall in twenty takes over a second."
          runbook: docs/runbook.md#carethreadrecallslow

      - alert: CarethreadLanguageModelFailing
        expr: |
          sum(rate(carethread_llm_calls_total{result!="ok"}[5m]))
            / sum(rate(carethread_llm_calls_total[5m])) > 0.2
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "Over a fifth of the calls to the language model fail."
          runbook: docs/runbook.md#carethreadlanguagemodelfailing

      - alert: CarethreadBackupFailing
        # From kube-state-metrics, for the chart's CronJob.
        expr: |
          max by (cronjob) (kube_cronjob_status_last_schedule_time{cronjob=~".*carethread.*-backup"})
            unless max by (cronjob) (kube_cronjob_status_last_schedule_time)
              <= max by (cronjob) (kube_cronjob_status_last_successful_time)
        for: 6h
        labels: { severity: ticket }
        annotations:
          summary: "The backup that was due six hours ago has not succeeded."
          runbook: docs/runbook.md#carethreadbackupfailing
