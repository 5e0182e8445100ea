{{- /* A hook runs before the release's own account and policies exist or change, so it brings its own. */}}
{{- $own := list . "migrate" }}
{{- $restore := .Values.backup.restore }}
{{- $before := dict "helm.sh/hook" "pre-install,pre-upgrade" "helm.sh/hook-weight" "-1" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "carethread.metadata" $own | nindent 2 }}
  annotations: {{- toYaml $before | nindent 4 }}
automountServiceAccountToken: false
{{- if .Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "carethread.metadata" $own | nindent 2 }}
  annotations: {{- toYaml $before | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "carethread.componentSelector" $own | nindent 6 }}
  policyTypes: [Ingress, Egress]
  egress: {{- include "carethread.serverEgress" . | nindent 4 }}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "carethread.metadata" $own | nindent 2 }}
  annotations: {{- toYaml (omit $before "helm.sh/hook-weight") | nindent 4 }}
spec:
  {{- /* A second restore would only be refused, and hide why the first failed. */}}
  backoffLimit: {{ if $restore }}0{{ else }}2{{ end }}
  activeDeadlineSeconds: {{ int .Values.migration.deadlineSeconds }}
  template:
    {{- $arguments := ternary (list "restore" (print "/backups/" $restore)) (list "migrate") (not (empty $restore)) }}
    {{- $command := concat (list "node" "dist/standalone/main.js") $arguments }}
    {{- include "carethread.pod" (dict "root" . "component" "migrate" "workload" .Values.defaults "command" $command "job" true "backups" $restore) | nindent 4 }}
