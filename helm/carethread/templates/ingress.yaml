{{- with .Values.ingress }}{{ if .enabled }}
{{- /* Named one by one, so that /metrics and the probes stay inside. Some controllers take a dot only in the last type. */}}
{{- $paths := dict
  "Exact" (list "/")
  "Prefix" (list "/v1" "/console" "/docs")
  "ImplementationSpecific" (list "/openapi.json" "/asyncapi.json")
}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "carethread.metadata" (list $ "gateway") | nindent 2 }}
  annotations: {{- toYaml .annotations | nindent 4 }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if .tlsSecret }}
  tls:
    - { hosts: [{{ quote .host }}], secretName: {{ quote .tlsSecret }} }
  {{- end }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          {{- range $type, $list := $paths }}{{ range $list }}
          - path: {{ . }}
            pathType: {{ $type }}
            backend:
              service: { name: {{ include "carethread.name" $ }}-gateway, port: { name: http } }
          {{- end }}{{ end }}
{{- end }}{{ end }}
