{{- $gateway := list . "gateway" -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "carethread.metadata" $gateway | nindent 2 }}
  annotations: {{ toJson .Values.service.annotations }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "carethread.componentSelector" $gateway | nindent 4 }}
  ports:
    - { name: http, port: {{ .Values.service.port }}, targetPort: http }
---
apiVersion: v1
kind: Service
metadata: {{- include "carethread.metadata" (list . "metrics") | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector:
    {{- include "carethread.selector" . | nindent 4 }}
    carethread/kind: service
  ports:
    - { name: http, port: 8080, targetPort: http }
{{- with .Values.mllp }}{{ if .enabled }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "carethread.metadata" (list $ "mllp") | nindent 2 }}
  annotations: {{ toJson .service.annotations }}
spec:
  type: {{ .service.type }}
  {{- if ne .service.type "ClusterIP" }}
  {{- /* The network policy must see the sender's address, not a node's. */}}
  externalTrafficPolicy: Local
  {{- end }}
  selector: {{- include "carethread.componentSelector" $gateway | nindent 4 }}
  ports:
    - { name: mllp, port: {{ .port }}, targetPort: mllp }
{{- end }}{{ end }}
