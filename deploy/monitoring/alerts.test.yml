# promtool test rules alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: CarethreadServiceDown fires
    interval: 1m
    input_series:
      - { series: 'up{job="carethread",service="action",instance="a"}', values: '0x30' }
      - { series: 'up{job="carethread",service="action",instance="b"}', values: '0x30' }
    alert_rule_test:
      - alertname: CarethreadServiceDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: action }
            exp_annotations:
              summary: "No replica of action answers."
              runbook: docs/runbook.md#carethreadservicedown
  - name: CarethreadServiceDown fires when the last replica is no longer a target
    interval: 1m
    input_series:
      - { series: 'up{job="carethread",service="action",instance="a"}', values: '1x5 stale' }
      - { series: 'up{job="carethread",service="trigger",instance="replaced"}', values: '1x5 stale' }
      - { series: 'up{job="carethread",service="trigger",instance="new"}', values: '_x5 1x25' }
    alert_rule_test:
      - alertname: CarethreadServiceDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, service: action }
            exp_annotations:
              summary: "No replica of action answers."
              runbook: docs/runbook.md#carethreadservicedown
  - name: CarethreadServiceDown stays quiet
    interval: 1m
    input_series:
      - { series: 'up{job="carethread",service="action",instance="a"}', values: '0x30' }
      - { series: 'up{job="carethread",service="action",instance="b"}', values: '1x30' }
    alert_rule_test:
      - alertname: CarethreadServiceDown
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadGatewayMissing fires
    interval: 1m
    input_series:
      - { series: 'carethread_inputs_waiting{precedence="live"}', values: '0 stale' }
    alert_rule_test:
      - alertname: CarethreadGatewayMissing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "No gateway reports the backlogs, so most other alerts are blind."
              runbook: docs/runbook.md#carethreadgatewaymissing
  - name: CarethreadGatewayMissing stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_inputs_waiting{precedence="live"}', values: '0x30' }
    alert_rule_test:
      - alertname: CarethreadGatewayMissing
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadDependencyDown fires
    interval: 1m
    input_series:
      - { series: 'carethread_dependency_up{dependency="broker"}', values: '0x30' }
    alert_rule_test:
      - alertname: CarethreadDependencyDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, dependency: broker }
            exp_annotations:
              summary: "A process has lost broker."
              runbook: docs/runbook.md#carethreaddependencydown
  - name: CarethreadDependencyDown stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_dependency_up{dependency="broker"}', values: '1x18 0 0 1x9' }
    alert_rule_test:
      - alertname: CarethreadDependencyDown
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadServerErrors fires
    interval: 1m
    input_series:
      - { series: 'carethread_http_request_seconds_count{status="200"}', values: '0+95x30' }
      - { series: 'carethread_http_request_seconds_count{status="503"}', values: '0+5x30' }
    alert_rule_test:
      - alertname: CarethreadServerErrors
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "Over 2% of requests fail."
              runbook: docs/runbook.md#carethreadservererrors
  - name: CarethreadServerErrors stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_http_request_seconds_count{status="429"}', values: '0+99x30' }
      - { series: 'carethread_http_request_seconds_count{status="503"}', values: '0+1x30' }
    alert_rule_test:
      - alertname: CarethreadServerErrors
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadInputsStuck fires
    interval: 1m
    input_series:
      - { series: 'carethread_input_age_seconds{precedence="live"}', values: '0+60x30' }
    alert_rule_test:
      - alertname: CarethreadInputsStuck
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "A live input has waited for over two minutes."
              runbook: docs/runbook.md#carethreadinputsstuck
  - name: CarethreadInputsStuck stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_input_age_seconds{precedence="live"}', values: '3x30' }
      - { series: 'carethread_input_age_seconds{precedence="backfill"}', values: '0+60x30' }
    alert_rule_test:
      - alertname: CarethreadInputsStuck
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadOutboxStuck fires
    interval: 1m
    input_series:
      - { series: 'carethread_outbox_age_seconds{producer="trigger"}', values: '0+60x30' }
    alert_rule_test:
      - alertname: CarethreadOutboxStuck
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, producer: trigger }
            exp_annotations:
              summary: "Events of trigger are not leaving the outbox."
              runbook: docs/runbook.md#carethreadoutboxstuck
  - name: CarethreadOutboxStuck stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_outbox_age_seconds{producer="trigger"}', values: '2x30' }
    alert_rule_test:
      - alertname: CarethreadOutboxStuck
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadTimedWorkOverdue fires
    interval: 1m
    input_series:
      - { series: 'carethread_overdue_seconds{work="triggers"}', values: '0+60x30' }
    alert_rule_test:
      - alertname: CarethreadTimedWorkOverdue
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page, work: triggers }
            exp_annotations:
              summary: "Due triggers are not being run."
              runbook: docs/runbook.md#carethreadtimedworkoverdue
  - name: CarethreadTimedWorkOverdue stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_overdue_seconds{work="triggers"}', values: '1x30' }
      - { series: 'carethread_overdue_seconds{work="windows"}', values: '0+60x30' }
    alert_rule_test:
      - alertname: CarethreadTimedWorkOverdue
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadDeadLetters fires
    interval: 1m
    input_series:
      - { series: 'carethread_dead_letters_waiting', values: '0x10 1x19' }
    alert_rule_test:
      - alertname: CarethreadDeadLetters
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: "An event was set aside, so someone's input may have gone unheard."
              runbook: docs/runbook.md#carethreaddeadletters
  - name: CarethreadDeadLetters stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_dead_letters_waiting', values: '1x10 0x19' }
    alert_rule_test:
      - alertname: CarethreadDeadLetters
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadConsumerLag fires
    interval: 1m
    input_series:
      - { series: 'carethread_consumer_lag_events{service="induction",topics="internal",instance="a"}', values: '600x30' }
      - { series: 'carethread_consumer_lag_events{service="induction",topics="internal",instance="b"}', values: '600x30' }
    alert_rule_test:
      - alertname: CarethreadConsumerLag
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket, service: induction, topics: internal }
            exp_annotations:
              summary: "induction is behind on its internal topics."
              runbook: docs/runbook.md#carethreadconsumerlag
  - name: CarethreadConsumerLag stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_consumer_lag_events{service="induction",topics="internal"}', values: '0x15 5000x14' }
    alert_rule_test:
      - alertname: CarethreadConsumerLag
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadWritesRefused fires
    interval: 1m
    input_series:
      - { series: 'carethread_inputs_refused_total{limit="tenant"}', values: '0+10x30' }
    alert_rule_test:
      - alertname: CarethreadWritesRefused
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket, limit: tenant }
            exp_annotations:
              summary: "Writes keep meeting a tenant's limit."
              runbook: docs/runbook.md#carethreadwritesrefused
  - name: CarethreadWritesRefused stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_inputs_refused_total{limit="tenant"}', values: '0x15 50x14' }
    alert_rule_test:
      - alertname: CarethreadWritesRefused
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadTriggersLate fires
    interval: 1m
    input_series:
      - { series: 'carethread_trigger_lateness_seconds_bucket{le="60"}', values: '0+5x30' }
      - { series: 'carethread_trigger_lateness_seconds_bucket{le="300"}', values: '0+10x30' }
      - { series: 'carethread_trigger_lateness_seconds_bucket{le="+Inf"}', values: '0+10x30' }
    alert_rule_test:
      - alertname: CarethreadTriggersLate
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "Timed triggers run over a minute late."
              runbook: docs/runbook.md#carethreadtriggerslate
  - name: CarethreadTriggersLate stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_trigger_lateness_seconds_bucket{le="60"}', values: '0+10x30' }
      - { series: 'carethread_trigger_lateness_seconds_bucket{le="300"}', values: '0+10x30' }
      - { series: 'carethread_trigger_lateness_seconds_bucket{le="+Inf"}', values: '0+10x30' }
    alert_rule_test:
      - alertname: CarethreadTriggersLate
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadWindowsLate fires
    interval: 1m
    input_series:
      - { series: 'carethread_window_delay_seconds_bucket{le="900"}', values: '0+5x30' }
      - { series: 'carethread_window_delay_seconds_bucket{le="3600"}', values: '0+10x30' }
      - { series: 'carethread_window_delay_seconds_bucket{le="+Inf"}', values: '0+10x30' }
    alert_rule_test:
      - alertname: CarethreadWindowsLate
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "Consolidation is over 15 minutes behind."
              runbook: docs/runbook.md#carethreadwindowslate
  - name: CarethreadWindowsLate stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_overdue_seconds{work="windows"}', values: '600x30' }
    alert_rule_test:
      - alertname: CarethreadWindowsLate
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadRecallSlow fires
    interval: 1m
    input_series:
      - { series: 'carethread_recall_seconds_bucket{le="1"}', values: '0+80x30' }
      - { series: 'carethread_recall_seconds_bucket{le="2.5"}', values: '0+100x30' }
      - { series: 'carethread_recall_seconds_bucket{le="+Inf"}', values: '0+100x30' }
    alert_rule_test:
      - alertname: CarethreadRecallSlow
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "One recall in twenty takes over a second."
              runbook: docs/runbook.md#carethreadrecallslow
  - name: CarethreadRecallSlow stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_recall_seconds_bucket{le="1"}', values: '0+99x30' }
      - { series: 'carethread_recall_seconds_bucket{le="2.5"}', values: '0+100x30' }
      - { series: 'carethread_recall_seconds_bucket{le="+Inf"}', values: '0+100x30' }
    alert_rule_test:
      - alertname: CarethreadRecallSlow
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadLanguageModelFailing fires
    interval: 1m
    input_series:
      - { series: 'carethread_llm_calls_total{result="ok"}', values: '0+6x30' }
      - { series: 'carethread_llm_calls_total{result="timeout"}', values: '0+4x30' }
    alert_rule_test:
      - alertname: CarethreadLanguageModelFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: ticket }
            exp_annotations:
              summary: "Over a fifth of the calls to the language model fail."
              runbook: docs/runbook.md#carethreadlanguagemodelfailing
  - name: CarethreadLanguageModelFailing stays quiet
    interval: 1m
    input_series:
      - { series: 'carethread_llm_calls_total{result="ok"}', values: '0+9x30' }
      - { series: 'carethread_llm_calls_total{result="timeout"}', values: '0+1x30' }
    alert_rule_test:
      - alertname: CarethreadLanguageModelFailing
        eval_time: 20m
        exp_alerts: []

  - name: CarethreadBackupFailing fires
    interval: 1m
    input_series:
      - { series: 'kube_cronjob_status_last_schedule_time{cronjob="carethread-backup"}', values: '900x400' }
      - { series: 'kube_cronjob_status_last_successful_time{cronjob="carethread-backup"}', values: '100x400' }
      - { series: 'kube_cronjob_status_last_schedule_time{cronjob="never-carethread-backup"}', values: '900x400' }
    alert_rule_test:
      - alertname: CarethreadBackupFailing
        eval_time: 6h10m
        exp_alerts:
          - exp_labels: { severity: ticket, cronjob: carethread-backup }
            exp_annotations: &backup
              summary: "The backup that was due six hours ago has not succeeded."
              runbook: docs/runbook.md#carethreadbackupfailing
          - exp_labels: { severity: ticket, cronjob: never-carethread-backup }
            exp_annotations: *backup
  - name: CarethreadBackupFailing stays quiet
    interval: 1m
    input_series:
      - { series: 'kube_cronjob_status_last_schedule_time{cronjob="carethread-backup"}', values: '900x400' }
      - { series: 'kube_cronjob_status_last_successful_time{cronjob="carethread-backup"}', values: '100x30 950x370' }
      - { series: 'kube_cronjob_status_last_schedule_time{cronjob="another-backup"}', values: '900x400' }
    alert_rule_test:
      - alertname: CarethreadBackupFailing
        eval_time: 6h10m
        exp_alerts: []
