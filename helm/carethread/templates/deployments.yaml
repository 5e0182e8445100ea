{{- range $name, $service := include "carethread.services" . | fromYaml }}
{{- $own := list $ $name }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "carethread.metadata" $own | nindent 2 }}
spec:
  {{- if eq $service.autoscaling.mode "none" }}
  replicas: {{ $service.replicas }}
  {{- end }}
  revisionHistoryLimit: 3
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: {{- include "carethread.componentSelector" $own | nindent 6 }}
  template:
    {{- $command := list "node" (printf "dist/%s/main.js" $name) }}
    {{- include "carethread.pod" (dict "root" $ "component" $name "workload" $service "command" $command) | nindent 4 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "carethread.metadata" $own | nindent 2 }}
spec:
  maxUnavailable: {{ $service.maxUnavailable }}
  {{- /* In an outage of the database no pod is ready, and that must not also bar draining a node. */}}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "carethread.componentSelector" $own | nindent 6 }}
{{- end }}
