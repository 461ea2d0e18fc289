# Shortline with its three services. Write the secrets to .env once, then start it:
#
#   for name in SHORTLINE_SECRET SHORTLINE_ADMIN_PASSWORD MYSQL_PASSWORD REDIS_PASSWORD; do
#     echo "$name=$(openssl rand -hex 24)"
#   done >.env
#   docker compose up --detach
#
# Any other SHORTLINE_* setting can go in .env too.
name: shortline

services:
  shortline:
    build:
      context: .
      dockerfile: Dockerfile.native
    env_file: .env
    environment:
      SHORTLINE_SECRET: ${SHORTLINE_SECRET:?see the head of compose.yaml}
      SHORTLINE_MYSQL_URL: mysql://shortline:${MYSQL_PASSWORD}@mysql:3306/shortline
      SHORTLINE_REDIS_URL: redis://:${REDIS_PASSWORD}@redis:6379
      SHORTLINE_KAFKA_SERVERS: kafka:9092
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - journal:/var/lib/shortline/journal
    depends_on:
      mysql:
        condition: service_healthy
      redis:
        condition: service_started
      kafka:
        condition: service_started
    stop_grace_period: 90s
    restart: unless-stopped

  mysql:
    image: mysql:8.4
    command: --skip-log-bin --innodb-buffer-pool-size=1G --innodb-redo-log-capacity=512M
    environment:
      MYSQL_DATABASE: shortline
      MYSQL_USER: shortline
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?see the head of compose.yaml}
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    volumes:
      - mysql:/var/lib/mysql
    healthcheck:
      test: [CMD, mysqladmin, --host=127.0.0.1, ping]
      interval: 2s
      retries: 90
    restart: unless-stopped

  redis:
    image: redis:8
    command:
      - --requirepass
      - ${REDIS_PASSWORD:?see the head of compose.yaml}
      - --save
      - ""
      - --maxmemory
      - 512mb
      - --maxmemory-policy
      - allkeys-lru
    restart: unless-stopped

  kafka:
    image: apache/kafka:4.4.0
    environment:
      KAFKA_HEAP_OPTS: -Xmx384m
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
    volumes:
      - kafka:/var/lib/kafka/data
    restart: unless-stopped

volumes:
  journal:
  mysql:
  kafka:
