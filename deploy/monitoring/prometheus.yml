# For docker-compose.yml. The chart's ServiceMonitor gives its targets the same `job` and `service`.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: carethread
    # Some metrics name their service themselves.
    honor_labels: true
    # By DNS, so that each replica of a scaled service is a target.
    dns_sd_configs:
      - type: A
        port: 8080
        names: [gateway, perception, reasoning, action, induction, consolidation, trigger]
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: service
