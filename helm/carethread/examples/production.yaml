# TLS to every server, single sign-on, an ingress, scaling on lag, monitoring and nightly backups.
image: { repository: registry.example.org/carethread }
existingSecret: carethread

kafka:
  brokers: ['kafka-bootstrap.data.svc.cluster.local:9093']
  partitions: 12
  replicationFactor: 3
  saslMechanism: scram-sha-512
  ca: { secret: data-ca }
  peers: &data
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: data } }
database: { ca: { secret: data-ca }, peers: *data }
redis: { ca: { secret: data-ca }, peers: *data }

settings:
  CARETHREAD_OIDC_ISSUER: https://login.example.org
  CARETHREAD_OIDC_AUDIENCE: carethread
  CARETHREAD_OIDC_JWKS_URL: https://login.example.org/keys
  CARETHREAD_FILE_BYTES: 2147483648
  OTEL_EXPORTER_OTLP_ENDPOINT: http://otel-collector.monitoring.svc.cluster.local:4318

defaults:
  autoscaling: { mode: keda, maxReplicas: 12 }

ingress: { enabled: true, className: nginx, host: memory.example.org, tlsSecret: memory-example-org }
networkPolicy:
  apiFrom:
    - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: ingress-nginx } }

monitoring: { serviceMonitor: true, rules: true, dashboard: true }
backup: { existingClaim: carethread-backups, schedule: '30 2 * * *' }
