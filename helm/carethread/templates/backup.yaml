{{- define "carethread.backupScript" -}}
set -e
node dist/standalone/main.js backup "$1/carethread-$(date -u +%Y%m%dT%H%M%SZ).backup"
find "$1" -maxdepth 1 -name 'carethread-*.backup*' -mtime +{{ sub .Values.backup.keepDays 1 }} -print -delete
{{- end }}

{{- if .Values.backup.schedule }}
apiVersion: batch/v1
kind: CronJob
metadata: {{- include "carethread.metadata" (list . "backup") | nindent 2 }}
spec:
  schedule: {{ quote .Values.backup.schedule }}
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      {{- with .Values.backup.deadlineSeconds }}
      activeDeadlineSeconds: {{ int . }}
      {{- end }}
      template:
        {{- $command := list "sh" "-c" (include "carethread.backupScript" .) "backup" "/backups" }}
        {{- include "carethread.pod" (dict "root" . "component" "backup" "workload" .Values.defaults "command" $command "job" true "backups" true) | nindent 8 }}
{{- end }}
