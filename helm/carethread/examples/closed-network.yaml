# A hospital with no way out: the models on a volume, client certificates, an HL7 feed, and scaling on CPU.
image: { repository: registry.hospital.example/carethread, pullSecrets: [registry] }
existingSecret: carethread

kafka:
  brokers: ['kafka-1.hospital.example:9093', 'kafka-2.hospital.example:9093']
  ca: &ca { secret: data-ca }
  clientCertificate: &client { secret: carethread-client }
  peers: &servers
    - ipBlock: { cidr: 192.0.2.0/24 }
database: { ca: *ca, clientCertificate: *client, peers: *servers }
redis: { port: 6380, ca: *ca, clientCertificate: *client, peers: *servers }

model: { source: volume, existingClaim: carethread-models }

defaults:
  autoscaling: { mode: cpu }
services:
  consolidation: { replicas: 1, autoscaling: { mode: none } }

mllp:
  enabled: true
  from:
    - ipBlock: { cidr: 198.51.100.7/32 }
  service: { type: LoadBalancer }
