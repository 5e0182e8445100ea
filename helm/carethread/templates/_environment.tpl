{{- define "carethread.kafkaUsesTls" -}}
{{- with .Values.kafka }}{{ if or .tls .ca.secret .clientCertificate.secret }}true{{ end }}{{ end -}}
{{- end }}

{{/* Takes (list $ ENTRY), an entry of `secrets`. */}}
{{- define "carethread.secretKey" -}}
{{- $values := (first .).Values }}
{{- $entry := get $values.secrets (last .) -}}
name: {{ $entry.secret | default $values.existingSecret | quote }}
key: {{ $entry.key | quote }}
{{- end }}

{{/*
Takes (list $ COMPONENT). A gateway outwaits its callers, who may wait 120 s, and handles events meanwhile. Any other
service starts nothing while it drains, so it had better give its partitions up soon.
*/}}
{{- define "carethread.drainSeconds" -}}
{{- ((first .).Values.settings).CARETHREAD_DRAIN_SECONDS | default (ternary 130 12 (eq (last .) "gateway")) | int -}}
{{- end }}

{{/* The certificates to mount, by the variable that names each file. */}}
{{- define "carethread.certificates" -}}
{{- range $server := list "kafka" "database" "redis" }}
{{- $values := get $.Values $server }}
{{- with $values.ca }}{{ if .secret }}
CARETHREAD_{{ upper $server }}_CA_FILE: {{ dict "secret" .secret "key" .key "path" (print $server "-ca.pem") | toJson }}
{{- end }}{{ end }}
{{- with $values.clientCertificate }}{{ if .secret }}
CARETHREAD_{{ upper $server }}_CERT_FILE: {{ dict "secret" .secret "key" .certificateKey "path" (print $server "-cert.pem") | toJson }}
CARETHREAD_{{ upper $server }}_KEY_FILE: {{ dict "secret" .secret "key" .privateKey "path" (print $server "-key.pem") | toJson }}
{{- end }}{{ end }}
{{- end }}
{{- end }}

{{/* Takes (list $ COMPONENT). It is in the pod, not a ConfigMap, so that a change rolls out and the hook has it too. */}}
{{- define "carethread.environment" -}}
{{- $root := first . }}
{{- $values := $root.Values }}
{{- $plain := dict "CARETHREAD_KAFKA_BROKERS" (join "," $values.kafka.brokers) "CARETHREAD_KAFKA_PARTITIONS" $values.kafka.partitions }}
{{- $secret := dict "CARETHREAD_MASTER_KEY" "masterKey" "CARETHREAD_OTHER_MASTER_KEYS" "otherMasterKeys" "CARETHREAD_DATABASE_URL" "databaseUrl" "CARETHREAD_REDIS_URL" "redisUrl" }}

{{- with $values.kafka.replicationFactor }}{{ $_ := set $plain "CARETHREAD_KAFKA_REPLICATION_FACTOR" . }}{{ end }}
{{- if include "carethread.kafkaUsesTls" $root }}{{ $_ := set $plain "CARETHREAD_KAFKA_TLS" true }}{{ end }}
{{- with $values.kafka.saslMechanism }}
{{- $_ := set $plain "CARETHREAD_KAFKA_SASL_MECHANISM" . }}
{{- $_ := merge $secret (dict "CARETHREAD_KAFKA_USERNAME" "kafkaUsername" "CARETHREAD_KAFKA_PASSWORD" "kafkaPassword") }}
{{- end }}
{{- range $name, $file := include "carethread.certificates" $root | fromYaml }}
{{- $_ := set $plain $name (print "/etc/carethread/tls/" $file.path) }}
{{- end }}

{{- with $values.model }}
{{- range $kind, $name := dict "EMBEDDING" .name "IMAGE" .imageEncoder "PROTEIN" .proteinEncoder }}
{{- with ternary "none" $name (eq $values.model.source "none") }}{{ $_ := set $plain (printf "CARETHREAD_%s_MODEL" $kind) . }}{{ end }}
{{- end }}
{{- if has .source (list "volume" "download") }}{{ $_ := set $plain "CARETHREAD_MODEL_CACHE" "/models" }}{{ end }}
{{- if eq .source "download" }}{{ $_ := set $plain "HF_ENDPOINT" .mirror }}{{ end }}
{{- end }}
{{- if ($values.settings).CARETHREAD_LLM_BASE_URL }}{{ $_ := set $secret "CARETHREAD_LLM_API_KEY" "llmApiKey" }}{{ end }}

{{- if eq (last .) "gateway" }}
{{- $_ := set $secret "CARETHREAD_API_KEY" "apiKey" }}
{{- $_ := set $plain "CARETHREAD_DRAIN_SECONDS" (include "carethread.drainSeconds" .) }}
{{- if $values.mllp.enabled }}
{{- $_ := merge $plain (dict "CARETHREAD_MLLP_HOST" (($values.settings).CARETHREAD_HOST | default "0.0.0.0") "CARETHREAD_MLLP_PORT" $values.mllp.port) }}
{{- with $values.mllp.tenant }}{{ $_ := set $plain "CARETHREAD_MLLP_TENANT" . }}{{ end }}
{{- end }}
{{- end }}

{{- /* A number goes through JSON, since Helm would print a large one with an exponent. */}}
{{- range $name, $value := mergeOverwrite $plain ($values.settings | default dict) }}
- name: {{ $name | quote }}
  value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
{{- end }}
{{- range $name, $entry := $secret }}
- name: {{ $name }}
  valueFrom:
    secretKeyRef:
      {{- include "carethread.secretKey" (list $root $entry) | nindent 6 }}
      optional: {{ has $entry (list "otherMasterKeys" "llmApiKey") }}
{{- end }}
{{- with $values.pods.extraEnv }}
{{ toYaml . }}
{{- end }}
{{- end }}
