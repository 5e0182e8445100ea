{{/* The template of every pod. Takes (dict "root" "component" "workload" "command"), with "job" and "backups" as flags. */}}
{{- define "carethread.pod" -}}
{{- $values := .root.Values }}
{{- $own := list .root .component }}
{{- $certificates := include "carethread.certificates" .root | fromYaml }}
{{- $models := and (not .job) (has $values.model.source (list "volume" "download")) -}}
metadata:
  labels:
    {{- include "carethread.componentSelector" $own | nindent 4 }}
    carethread/kind: {{ if .job }}job{{ else }}service{{ end }}
    {{- with $values.pods.labels }}{{ toYaml . | nindent 4 }}{{ end }}
  {{- with $values.pods.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  serviceAccountName: {{ include "carethread.name" .root }}-{{ if eq .component "migrate" }}migrate{{ else }}pods{{ end }}
  automountServiceAccountToken: false
  {{- /* The Service carethread-mllp would otherwise set CARETHREAD_MLLP_PORT to a URL, in every pod. */}}
  enableServiceLinks: false
  {{- /* Time to drain, and to spare, however long that is set to take. */}}
  {{- $delay := ($values.settings).CARETHREAD_DRAIN_DELAY_SECONDS | default 0 }}
  terminationGracePeriodSeconds: {{ add 18 (int $delay) (include "carethread.drainSeconds" $own) }}
  securityContext:
    runAsNonRoot: true
    seccompProfile: { type: RuntimeDefault }
    {{- range $field, $id := $values.pods.securityContext }}{{ if $id }}
    {{ $field }}: {{ int64 $id }}
    {{- end }}{{ end }}
  {{- with $values.image.pullSecrets }}
  imagePullSecrets:
    {{- range . }}
    - name: {{ quote . }}
    {{- end }}
  {{- end }}
  {{- range $field, $value := pick .workload "nodeSelector" "tolerations" "affinity" "priorityClassName" }}{{ if $value }}
  {{ $field }}: {{ toJson $value }}
  {{- end }}{{ end }}
  {{- if .job }}
  restartPolicy: Never
  {{- else }}
  topologySpreadConstraints:
    {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
    - topologyKey: {{ . }}
      maxSkew: 1
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels: {{- include "carethread.componentSelector" $own | nindent 10 }}
    {{- end }}
  {{- end }}
  containers:
    - name: {{ .component }}
      {{- with $values.image }}
      image: "{{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.root.Chart.AppVersion }}{{ end }}"
      imagePullPolicy: {{ .pullPolicy }}
      {{- end }}
      command: {{ toJson .command }}
      env: {{- include "carethread.environment" $own | trim | nindent 8 }}
      resources: {{ toJson .workload.resources }}
      {{- /* A wrong setting is one line of output, which `kubectl describe` then shows. */}}
      terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: { drop: [ALL] }
      {{- if not .job }}{{ include "carethread.serving" . | nindent 6 }}{{ end }}
      volumeMounts:
        - { name: tmp, mountPath: /tmp }
        {{- if $certificates }}
        - { name: tls, mountPath: /etc/carethread/tls, readOnly: true }
        {{- end }}
        {{- if $models }}
        - { name: models, mountPath: /models, readOnly: {{ eq $values.model.source "volume" }} }
        {{- end }}
        {{- if .backups }}
        - { name: backups, mountPath: /backups }
        {{- end }}
        {{- with $values.pods.extraVolumeMounts }}{{ toYaml . | nindent 8 }}{{ end }}
  volumes:
    - { name: tmp, emptyDir: {} }
    {{- with $certificates }}
    - name: tls
      projected:
        defaultMode: 0440
        sources:
          {{- range . }}
          - secret: { name: {{ quote .secret }}, items: [{{ pick . "key" "path" | toJson }}] }
          {{- end }}
    {{- end }}
    {{- if $models }}
    - name: models
      {{- if eq $values.model.source "volume" }}
      persistentVolumeClaim: { claimName: {{ quote $values.model.existingClaim }}, readOnly: true }
      {{- else }}
      emptyDir: {}
      {{- end }}
    {{- end }}
    {{- if .backups }}
    - { name: backups, persistentVolumeClaim: { claimName: {{ quote $values.backup.existingClaim }} } }
    {{- end }}
    {{- with $values.pods.extraVolumes }}{{ toYaml . | nindent 4 }}{{ end }}
{{- end }}

{{- define "carethread.serving" -}}
ports:
  - { name: http, containerPort: 8080 }
  {{- if and (eq .component "gateway") .root.Values.mllp.enabled }}
  - { name: mllp, containerPort: {{ .root.Values.mllp.port }} }
  {{- end }}
{{- /* Ten minutes: a service listens only once it has its model, and the gateway once it has repeated erasures. */}}
startupProbe:
  httpGet: { path: /healthz, port: http }
  periodSeconds: 3
  timeoutSeconds: 3
  failureThreshold: 200
readinessProbe:
  httpGet: { path: /readyz, port: http }
  periodSeconds: 5
  timeoutSeconds: 5
{{- /* Not /readyz: a restart mends no outage of the database. */}}
livenessProbe:
  httpGet: { path: /healthz, port: http }
  periodSeconds: 15
  timeoutSeconds: 10
  failureThreshold: 6
{{- if eq .component "gateway" }}
{{- /* Proxies go on sending for a moment after a pod is told to stop. */}}
lifecycle:
  preStop: { exec: { command: [sleep, '5'] } }
{{- end }}
{{- end }}
