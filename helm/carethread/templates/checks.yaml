{{- /* What the schema could not say in words. All faults are told at once. */}}
{{- $faults := list }}
{{- with .Values }}
{{- $rules := dict
  "image.repository is required: build deploy/Dockerfile, push it, and name it here" .image.repository
  "existingSecret is required: the name of a Secret with master-key, api-key, database-url and redis-url" .existingSecret
  "kafka.brokers is required: a list of host:port" .kafka.brokers
  "kafka.saslMechanism plain would send the password in clear: set kafka.tls or kafka.ca" (or (ne .kafka.saslMechanism "plain") (include "carethread.kafkaUsesTls" $))
  "model.existingClaim is required when model.source is volume" (or (ne .model.source "volume") .model.existingClaim)
  "ingress.host is required when the ingress is enabled" (or (not .ingress.enabled) .ingress.host)
  "mllp.from is required: MLLP has no authentication, so name the peers that may send" (or (not .mllp.enabled) (not .networkPolicy.enabled) .mllp.from)
  "mllp.port cannot be 8080, which the API has" (ne (int .mllp.port) 8080)
  "settings.CARETHREAD_HOST must be 0.0.0.0, or :: for IPv6: probes come to the pod's address" (has ((.settings).CARETHREAD_HOST | default "::") (list "0.0.0.0" "::"))
  "backup.existingClaim is required for backup.schedule and backup.restore" (or (not (or .backup.schedule .backup.restore)) .backup.existingClaim)
}}
{{- range $fault, $holds := $rules }}{{ if not $holds }}{{ $faults = append $faults $fault }}{{ end }}{{ end }}
{{- end }}

{{- range .Values.kafka.brokers }}
{{- if not (regexMatch "^[^/,\\s]+:[0-9]{1,5}$" .) }}{{ $faults = append $faults (printf "kafka.brokers: %q is not host:port" .) }}{{ end }}
{{- end }}

{{- $owners := dict
  "^CARETHREAD_(MASTER_KEY|OTHER_MASTER_KEYS|(LLM_)?API_KEY|(DATABASE|REDIS)_URL|KAFKA_(USERNAME|PASSWORD))$" "is a secret: put it in existingSecret"
  "^CARETHREAD_(KAFKA_(BROKERS|PARTITIONS|REPLICATION_FACTOR|TLS|SASL_MECHANISM)|(KAFKA|DATABASE|REDIS)_(CA|CERT|KEY)_FILE)$" "is set under kafka, database or redis"
  "^(CARETHREAD_((EMBEDDING|IMAGE|PROTEIN)_MODEL|MODEL_CACHE)|HF_ENDPOINT)$" "is set under model"
  "^CARETHREAD_MLLP_(HOST|PORT|TENANT)$" "is set under mllp"
  "^PORT$" "is fixed: change service.port"
}}
{{- range $name, $_ := .Values.settings }}
{{- range $pattern, $advice := $owners }}
{{- if regexMatch $pattern $name }}{{ $faults = append $faults (printf "settings.%s %s" $name $advice) }}{{ end }}
{{- end }}
{{- end }}

{{- range $name, $service := include "carethread.services" . | fromYaml }}
{{- $scaling := $service.autoscaling }}
{{- $scales := ne $scaling.mode "none" }}
{{- $most := int (ternary $scaling.maxReplicas $service.replicas $scales) }}
{{- if and $scales (gt (int $scaling.minReplicas) $most) }}
{{- $faults = append $faults (printf "%s: autoscaling.minReplicas is above maxReplicas" $name) }}
{{- end }}
{{- if and (ne $name "gateway") (gt $most (int $.Values.kafka.partitions)) }}
{{- $faults = append $faults (printf "%s: %d replicas cannot share %d partitions: raise kafka.partitions, which counts only for new topics" $name $most (int $.Values.kafka.partitions)) }}
{{- end }}
{{- end }}

{{- with $faults }}{{ fail (printf "\n\n- %s" (join "\n- " .)) }}{{ end }}
