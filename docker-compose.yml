# Carethread on one machine: `deploy/make-env && docker compose up --build --wait`. See docs/operations.md.
name: carethread

x-settings: &settings
  CARETHREAD_MASTER_KEY: ${CARETHREAD_MASTER_KEY:?run deploy/make-env}
  CARETHREAD_DATABASE_URL: postgres://carethread:${POSTGRES_PASSWORD:?run deploy/make-env}@postgres:5432/carethread
  CARETHREAD_REDIS_URL: redis://:${REDIS_PASSWORD:?run deploy/make-env}@redis:6379
  CARETHREAD_KAFKA_BROKERS: kafka:9092

x-daemon: &daemon
  restart: unless-stopped
  security_opt: ['no-new-privileges:true']
  logging: { driver: local }

x-carethread: &carethread
  <<: *daemon
  image: carethread:local
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  environment: *settings
  # Any other setting of docs/settings.md.
  env_file: [deploy/compose/passed.env, { path: settings.env, required: false }]

x-service: &service
  <<: *carethread
  depends_on:
    migrate: { condition: service_completed_successfully }
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:' + (process.env.PORT ?? 8080) + '/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 15s
    timeout: 10s
    start_period: 5m

x-observability: &observability
  <<: *daemon
  profiles: [observability]

services:
  migrate:
    <<: *carethread
    # The one service that builds the image, since several would race for its name.
    build:
      context: .
      dockerfile: deploy/Dockerfile
      args: [EMBEDDING_MODEL, IMAGE_MODEL, PROTEIN_MODEL, HF_ENDPOINT]
    command: [node, dist/standalone/main.js, migrate]
    restart: 'no'
    depends_on:
      postgres: { condition: service_healthy }
      kafka: { condition: service_healthy }
      redis: { condition: service_healthy }

  gateway:
    <<: *service
    command: [node, dist/gateway/main.js]
    environment:
      <<: *settings
      CARETHREAD_API_KEY: ${CARETHREAD_API_KEY:?run deploy/make-env}
    ports: ['127.0.0.1:${GATEWAY_PORT:-8080}:8080']

  perception: { <<: *service, command: [node, dist/perception/main.js] }
  reasoning: { <<: *service, command: [node, dist/reasoning/main.js] }
  action: { <<: *service, command: [node, dist/action/main.js] }
  induction: { <<: *service, command: [node, dist/induction/main.js] }
  consolidation: { <<: *service, command: [node, dist/consolidation/main.js] }
  trigger: { <<: *service, command: [node, dist/trigger/main.js] }

  postgres:
    <<: *daemon
    image: pgvector/pgvector:0.8.1-pg18
    command: [postgres, -c, max_connections=200]
    shm_size: 256m
    environment:
      POSTGRES_USER: carethread
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-env}
    volumes: ['postgres:/var/lib/postgresql']
    healthcheck:
      # Over TCP: while it makes the database, a temporary server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=carethread]
      interval: 5s
      start_period: 2m

  kafka:
    <<: *daemon
    image: apache/kafka:4.1.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INTERNAL://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      # Kafka's own tools would start a JVM each time. Carethread waits for a broker that is not yet serving.
      test: [CMD, bash, -c, '</dev/tcp/127.0.0.1/9092']
      interval: 5s
      start_period: 2m

  redis:
    <<: *daemon
    image: redis:8.2
    user: redis
    # The password is piped in, since any user of the host can read a command line. Timers are refilled from PostgreSQL.
    command:
      - sh
      - -c
      - |
        exec redis-server - <<CONF
        requirepass $$REDISCLI_AUTH
        maxmemory-policy noeviction
        save ""
        CONF
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/make-env}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  otel-collector:
    <<: *observability
    image: otel/opentelemetry-collector-contrib:0.135.0
    volumes: ['./deploy/monitoring/otel-collector.yaml:/etc/otelcol-contrib/config.yaml:ro']
    depends_on: [jaeger]

  jaeger:
    <<: *observability
    image: jaegertracing/jaeger:2.10.0
    ports: ['127.0.0.1:16686:16686']

  prometheus:
    <<: *observability
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/monitoring/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    ports: ['127.0.0.1:9090:9090']

  grafana:
    <<: *observability
    image: grafana/grafana:12.1.1
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/make-env}
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: 'false'
      GF_NEWS_NEWS_FEED_ENABLED: 'false'
      GF_PLUGINS_PREINSTALL_DISABLED: 'true'
    volumes:
      - ./deploy/compose/grafana-datasources.yaml:/etc/grafana/provisioning/datasources/carethread.yaml:ro
      - ./deploy/compose/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/carethread.yaml:ro
      - ./deploy/monitoring/grafana/dashboards:/etc/carethread/dashboards:ro
      - grafana:/var/lib/grafana
    ports: ['127.0.0.1:3000:3000']

volumes:
  postgres:
  kafka:
  prometheus:
  grafana:
