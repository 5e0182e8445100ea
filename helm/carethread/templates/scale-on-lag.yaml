{{- $kafka := .Values.kafka }}
{{- $credentials := dict }}
{{- if $kafka.saslMechanism }}
{{- $_ := set $credentials "username" (include "carethread.secretKey" (list . "kafkaUsername") | fromYaml) }}
{{- $_ := set $credentials "password" (include "carethread.secretKey" (list . "kafkaPassword") | fromYaml) }}
{{- end }}
{{- with $kafka.ca }}{{ if .secret }}{{ $_ := set $credentials "ca" (dict "name" .secret "key" .key) }}{{ end }}{{ end }}
{{- with $kafka.clientCertificate }}{{ if .secret }}
{{- $_ := set $credentials "cert" (dict "name" .secret "key" .certificateKey) }}
{{- $_ := set $credentials "key" (dict "name" .secret "key" .privateKey) }}
{{- end }}{{ end }}
{{- $mechanisms := dict "" "none" "plain" "plaintext" "scram-sha-256" "scram_sha256" "scram-sha-512" "scram_sha512" }}

{{- $used := false }}
{{- range $name, $service := include "carethread.services" . | fromYaml }}
{{- with $service.autoscaling }}{{ if eq .mode "keda" }}
{{- $used = true }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {{- include "carethread.metadata" (list $ $name) | nindent 2 }}
spec:
  scaleTargetRef: { name: {{ include "carethread.name" $ }}-{{ $name }} }
  {{- /* Never to zero: timers and the outbox need a replica, and show as no lag. */}}
  minReplicaCount: {{ .minReplicas }}
  maxReplicaCount: {{ .maxReplicas }}
  triggers:
    - type: kafka
      metadata:
        bootstrapServers: {{ join "," $kafka.brokers | quote }}
        {{- /* Gateways share only the group of the tenants' in topics. With no topic named, KEDA sums all of a group's. */}}
        consumerGroup: carethread-{{ if eq $name "gateway" }}in{{ else }}{{ $name }}{{ end }}
        lagThreshold: {{ int .lag | quote }}
        {{- /* Or each partition that has had no event yet would count as lag. */}}
        scaleToZeroOnInvalidOffset: 'true'
        tls: {{ if include "carethread.kafkaUsesTls" $ }}enable{{ else }}disable{{ end }}
        sasl: {{ get $mechanisms $kafka.saslMechanism }}
      {{- if $credentials }}
      authenticationRef: { name: {{ include "carethread.name" $ }}-kafka }
      {{- end }}
    {{- if eq $name "gateway" }}
    - type: cpu
      metricType: Utilization
      metadata: { value: {{ quote .cpuPercent }} }
    {{- end }}
{{- end }}{{ end }}
{{- end }}

{{- if and $used $credentials }}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {{- include "carethread.metadata" (list . "kafka") | nindent 2 }}
spec:
  secretTargetRef:
    {{- range $parameter, $source := $credentials }}
    - {{ merge (dict "parameter" $parameter) $source | toJson }}
    {{- end }}
{{- end }}
