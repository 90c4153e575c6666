# Every role in a container of its own, for trying the site layout on one machine. Nothing here has a login or TLS,
# so ports are published on loopback only. After "mvn package":
#   docker compose up -d
#   docker compose exec serve jobsift token issue "$USER" --operator
#   jobsift ship --kafka 127.0.0.1:9094 --once job.log
name: jobsift

x-role: &role
  image: jobsift
  build:
    context: ../../cli/target/release
    dockerfile: ../../../deploy/container/Containerfile
  environment:
    JOBSIFT_KAFKA_BOOTSTRAP: kafka:9092
    JOBSIFT_OPENSEARCH_URL: http://opensearch:9200
    JOBSIFT_TOPICS_PARTITIONS: "4"
    JOBSIFT_SERVER_BIND: 0.0.0.0
    JOBSIFT_SERVER_PUBLIC_URL: http://localhost:8470
    JOBSIFT_METRICS_BIND: 0.0.0.0
    JOBSIFT_METRICS_PORT: "8471"
  read_only: true
  # Kafka's compression libraries unpack native code there.
  tmpfs: ["/tmp:exec"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 1m
  restart: unless-stopped
  depends_on:
    init: {condition: service_completed_successfully}

services:
  kafka:
    image: apache/kafka:4.1.0
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INSIDE://:9092,CONTROLLER://:9093,OUTSIDE://:9094
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:9092,OUTSIDE://127.0.0.1:9094
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,CONTROLLER:PLAINTEXT,OUTSIDE:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
    ports: ["127.0.0.1:9094:9094"]
    volumes: ["kafka:/var/lib/kafka/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:9092", --list]
      interval: 15s
      retries: 20

  opensearch:
    image: opensearchproject/opensearch:3.5.0
    environment:
      discovery.type: single-node
      cluster.default_number_of_replicas: "0"
      DISABLE_SECURITY_PLUGIN: "true"
      DISABLE_INSTALL_DEMO_CONFIG: "true"
    volumes: ["opensearch:/usr/share/opensearch/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, curl, -fs, "http://localhost:9200/_cluster/health?wait_for_status=yellow"]
      interval: 15s
      retries: 20

  init:
    <<: *role
    command: [init]
    restart: "no"
    depends_on:
      kafka: {condition: service_healthy}
      opensearch: {condition: service_healthy}

  process:
    <<: *role
    command: [process]

  index:
    <<: *role
    command: [index]

  serve:
    <<: *role
    command: [serve]
    ports: ["127.0.0.1:8470:8470"]
    volumes: ["tokens:/var/lib/jobsift"]

  # WEBHOOK=URL docker compose --profile alerts up -d
  notify:
    <<: *role
    command: [notify, --webhook, "${WEBHOOK:-}"]
    profiles: [alerts]

volumes:
  kafka:
  opensearch:
  tokens:
