{{- /* files/ links to deploy/monitoring/, and `helm package` copies what the links name. */}}
{{- $metadata := include "carethread.metadata" (list . "monitoring") | fromYaml }}
{{- $_ := merge $metadata.labels (.Values.monitoring.labels | default dict) }}
{{- if .Values.monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{- toYaml $metadata | nindent 2 }}
spec:
  selector:
    matchLabels: {{- include "carethread.componentSelector" (list . "metrics") | nindent 6 }}
  endpoints:
    - port: http
      path: /metrics
      interval: {{ .Values.monitoring.interval }}
      {{- /* Some metrics name their service themselves. */}}
      honorLabels: true
      {{- /* The labels that the rules and the dashboard select by. */}}
      relabelings:
        - { action: replace, targetLabel: job, replacement: carethread }
        - { action: replace, targetLabel: service, sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_component] }
{{- end }}
{{- if .Values.monitoring.rules }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- toYaml $metadata | nindent 2 }}
{{- /* One Prometheus may watch several installations, and an AlertmanagerConfig routes only its namespace's alerts. */}}
{{- $rules := .Files.Get "files/alerts.yml" | fromYaml }}
{{- $here := printf "namespace=%q" .Release.Namespace }}
{{- range $rules.groups }}{{ range .rules }}
{{- $scoped := regexReplaceAll `\b(up|carethread_\w+|kube_\w+)\b(?:\{([^}]*)\})?` .expr (printf "${1}{%s,${2}}" $here) }}
{{- $_ := set . "expr" (replace ",}" "}" $scoped) }}
{{- $_ := set .labels "namespace" $.Release.Namespace }}
{{- end }}{{ end }}
spec: {{- toYaml $rules | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
{{- $_ := set $metadata.labels "grafana_dashboard" "1" }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- toYaml $metadata | nindent 2 }}
data:
  carethread.json: {{ .Files.Get "files/dashboard.json" | toJson }}
{{- end }}
