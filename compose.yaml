# Two processes that share the shards over one PostgreSQL.
# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d --build
name: gridjudge

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
  # The password stays out of the URL, where some characters would need escaping.
  DATABASE_URL: postgres://gridjudge@postgres/gridjudge
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password of your choice in .env}
  LOG_LEVEL: ${LOG_LEVEL:-info}
  METRICS_ADDR: ":9090"
  SHARD_COUNT: "2"

x-bot: &bot
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: "0"
    ports: ["127.0.0.1:9090:9090"]

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: "1"
    ports: ["127.0.0.1:9091:9090"]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gridjudge
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, as the server that sets up a new database listens only on its socket.
      test: ["CMD", "pg_isready", "--host=localhost", "--username=gridjudge"]
      interval: 2s
      retries: 30

volumes:
  postgres:
