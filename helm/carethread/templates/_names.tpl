{{/* Short enough for a CronJob's name, which has 52 characters. */}}
{{- define "carethread.name" -}}
{{- ternary .Release.Name (printf "%s-carethread" .Release.Name) (contains "carethread" .Release.Name) | trunc 44 | trimSuffix "-" -}}
{{- end }}

{{- define "carethread.selector" -}}
app.kubernetes.io/name: carethread
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "carethread.labels" -}}
{{ include "carethread.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
{{- end }}

{{/* The next two take (list $ COMPONENT). */}}
{{- define "carethread.componentSelector" -}}
{{ include "carethread.selector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "carethread.metadata" -}}
name: {{ include "carethread.name" (first .) }}-{{ last . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "carethread.labels" (first .) | nindent 2 }}
  app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Each service's values over the defaults, as YAML. */}}
{{- define "carethread.services" -}}
{{- range $name := list "gateway" "perception" "reasoning" "action" "induction" "consolidation" "trigger" }}
{{ $name }}: {{ mergeOverwrite (deepCopy $.Values.defaults) (get ($.Values.services | default dict) $name | default dict) | toJson }}
{{- end }}
{{- end }}
