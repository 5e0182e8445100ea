# An install needs image.repository, existingSecret and kafka.brokers. See docs/operations.md, and examples/.

image:
  # Where you pushed the image built from deploy/Dockerfile.
  repository: ''
  # By default, the chart's appVersion. A digest overrules it.
  tag: ''
  digest: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# The Secret with the keys below. The chart makes no Secret, so that none is in Helm's history.
existingSecret: ''
# Give an entry a `secret` to read it from another Secret, such as one that an operator made.
secrets:
  masterKey: { key: master-key }
  apiKey: { key: api-key }
  databaseUrl: { key: database-url }
  redisUrl: { key: redis-url }
  # Read only with kafka.saslMechanism.
  kafkaUsername: { key: kafka-username }
  kafkaPassword: { key: kafka-password }
  # These two may be absent.
  otherMasterKeys: { key: other-master-keys }
  llmApiKey: { key: llm-api-key }

# For each of the three servers:
#   ca                 the Secret with the authority to trust instead of the public ones
#   clientCertificate  the Secret with a certificate to present; either of the two turns TLS on
#   peers              where the network policy lets pods reach it; empty is any address
kafka:
  # host:port. For KEDA, use names that resolve from its namespace too.
  brokers: []
  # Of each new topic, and so the most replicas of a service that can share work.
  partitions: 6
  # Of each new topic. 0 is the broker's default.
  replicationFactor: 0
  # TLS under the public authorities.
  tls: false
  # plain, scram-sha-256 or scram-sha-512.
  saslMechanism: ''
  ca: { secret: '', key: ca.crt }
  clientCertificate: { secret: '', certificateKey: tls.crt, privateKey: tls.key }
  peers: []
database:
  # For the network policy, which cannot see the URL. For TLS under a public authority, end that with ?sslmode=verify-full.
  port: 5432
  ca: { secret: '', key: ca.crt }
  clientCertificate: { secret: '', certificateKey: tls.crt, privateKey: tls.key }
  peers: []
redis:
  # For the network policy. For TLS, begin the URL with rediss://.
  port: 6379
  ca: { secret: '', key: ca.crt }
  clientCertificate: { secret: '', certificateKey: tls.crt, privateKey: tls.key }
  peers: []

# The embedding model, and the two encoders that tasks use for images and proteins.
model:
  # image     as built in
  # volume    from existingClaim, filled by deploy/fetch-model.ts and mountable by every pod
  # download  from `mirror`: the embedding model at each pod's start, and an encoder when a case first needs it
  # none      no model: recall is lexical, and cases get classical descriptors
  source: image
  # Each is a name, or `none`. By default, the one that the image was built with.
  name: ''
  imageEncoder: ''
  proteinEncoder: ''
  existingClaim: ''
  mirror: https://huggingface.co

# Any other variable of docs/settings.md, such as CARETHREAD_LLM_BASE_URL or OTEL_EXPORTER_OTLP_ENDPOINT.
# Where pods have only IPv6 addresses, set CARETHREAD_HOST to '::'.
settings: {}

# For every pod, jobs included.
pods:
  labels: {}
  annotations: {}
  # Set the three to null where the platform assigns them, as OpenShift does.
  securityContext: { runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 }
  extraEnv: []
  extraVolumes: []
  extraVolumeMounts: []

# Each service and job takes these, less what its entry under `services` overrules.
defaults:
  replicas: 2
  resources:
    requests: { cpu: 250m, memory: 512Mi }
    limits: { memory: 1536Mi }
  # Of the disruption budget.
  maxUnavailable: 1
  autoscaling:
    # none, cpu, or keda: on the lag of the service's consumer group, and for the gateway on CPU too.
    mode: none
    minReplicas: 2
    maxReplicas: 6
    # Of the CPU request.
    cpuPercent: 80
    # Waiting events for each replica.
    lag: 50
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ''
services:
  gateway: {}
  perception: {}
  reasoning: {}
  action: {}
  induction: {}
  consolidation: {}
  trigger: {}

# A hook, which must succeed before any service is installed or changed. Give helm a --timeout as long.
migration:
  deadlineSeconds: 1800

backup:
  # The claim that backups are written to and restored from.
  existingClaim: ''
  # In UTC, such as '30 2 * * *'.
  schedule: ''
  # Older backups are deleted after a new one succeeds.
  keepDays: 14
  # One that takes longer is stopped, since no other starts meanwhile.
  deadlineSeconds: 21600
  # A file on that claim, to restore into a new database in place of the migration.
  restore: ''

# The gateway's.
service:
  type: ClusterIP
  port: 8080
  annotations: {}

ingress:
  enabled: false
  className: ''
  host: ''
  # Empty if TLS ends elsewhere, or the controller has a default certificate.
  tlsSecret: ''
  # Files of gigabytes stream in, exports stream out, and a write may wait two minutes. The gateway has its own limits.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: '0'
    nginx.ingress.kubernetes.io/proxy-request-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-buffering: 'off'
    nginx.ingress.kubernetes.io/proxy-read-timeout: '900'
    nginx.ingress.kubernetes.io/proxy-send-timeout: '900'

# HL7 v2 over MLLP, which has neither authentication nor encryption.
mllp:
  enabled: false
  port: 2575
  # A tenant's id. By default, the first tenant.
  tenant: ''
  # Network policy peers that may send. Required.
  from: []
  service:
    type: ClusterIP
    annotations: {}

networkPolicy:
  enabled: true
  # Peers that may call the gateway, such as the ingress controller. Empty is any address.
  apiFrom: []
  # Peers that may read /metrics.
  metricsFrom:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
  # The ports of the URLs in `settings`, and of the model's mirror, are open to these peers. Empty is any address.
  urlPeers: []
  # Further egress rules, as for a Service whose pods listen on another port than its own.
  extraEgress: []

monitoring:
  # These two need the Prometheus operator.
  serviceMonitor: false
  rules: false
  # A ConfigMap for Grafana's sidecar.
  dashboard: false
  interval: 30s
  # What your Prometheus selects by, such as `release: kube-prometheus-stack`.
  labels: {}
