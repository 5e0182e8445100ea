# The least that installs.
image: { repository: registry.example.org/carethread }
existingSecret: carethread
kafka: { brokers: ['kafka.data.svc.cluster.local:9092'] }
