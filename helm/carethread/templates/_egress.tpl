{{/* Takes (list PORTS PEERS). */}}
{{- define "carethread.egressRule" -}}
- ports:
    {{- range first . | uniq }}
    - { protocol: TCP, port: {{ . }} }
    {{- end }}
  {{- with last . }}
  to: {{ toJson . }}
  {{- end }}
{{- end }}

{{/* What every pod needs: names, and the three servers. */}}
{{- define "carethread.serverEgress" -}}
{{- $brokerPorts := list }}
{{- range .Values.kafka.brokers }}{{ $brokerPorts = append $brokerPorts (splitList ":" . | last) }}{{ end -}}
{{- /* To any address, since a node's DNS cache is no pod. OpenShift's DNS pods listen on 5353. */ -}}
- ports:
    - { protocol: UDP, port: 53 }
    - { protocol: TCP, port: 53 }
    - { protocol: UDP, port: 5353 }
    - { protocol: TCP, port: 5353 }
{{ include "carethread.egressRule" (list $brokerPorts .Values.kafka.peers) }}
{{ include "carethread.egressRule" (list (list .Values.database.port) .Values.database.peers) }}
{{ include "carethread.egressRule" (list (list .Values.redis.port) .Values.redis.peers) }}
{{- with .Values.networkPolicy.extraEgress }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{/* The ports of the URLs that services call. Nothing, if there are none. */}}
{{- define "carethread.urlEgress" -}}
{{- $text := omit (.Values.settings | default dict) "CARETHREAD_CORS_ORIGINS" | values | join " " }}
{{- if eq .Values.model.source "download" }}{{ $text = cat $text .Values.model.mirror }}{{ end }}
{{- $ports := list }}
{{- range regexFindAll "https?://[^/,\\s]+" $text -1 }}
{{- $ports = append $ports (regexFind ":[0-9]+$" . | trimPrefix ":" | default (ternary "443" "80" (hasPrefix "https" .))) }}
{{- end }}
{{- with $ports }}{{ include "carethread.egressRule" (list (sortAlpha .) $.Values.networkPolicy.urlPeers) }}{{ end }}
{{- end }}
