{{- with .Values.networkPolicy }}{{ if .enabled }}
{{- /* Services meet only through Kafka, so none may call another. */}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "carethread.metadata" (list $ "pods") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "carethread.selector" $ | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- with .metricsFrom }}
  ingress:
    - ports: [{ protocol: TCP, port: 8080 }]
      from: {{ toJson . }}
  {{- end }}
  egress:
    {{- include "carethread.serverEgress" $ | nindent 4 }}
    {{- include "carethread.urlEgress" $ | nindent 4 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {{- include "carethread.metadata" (list $ "gateway") | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{- include "carethread.componentSelector" (list $ "gateway") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ protocol: TCP, port: 8080 }]
      {{- with .apiFrom }}
      from: {{ toJson . }}
      {{- end }}
    {{- if $.Values.mllp.enabled }}
    - ports: [{ protocol: TCP, port: {{ $.Values.mllp.port }} }]
      from: {{ toJson $.Values.mllp.from }}
    {{- end }}
{{- end }}{{ end }}
