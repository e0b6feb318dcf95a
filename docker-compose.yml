# There is no default password. Make one, then start:
#   echo "NBAUDIT_PASSWORD=$(openssl rand -hex 24)" > .env
#   docker compose up --detach --build
name: nbaudit

x-unprivileged: &unprivileged
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-nbaudit: &nbaudit
  <<: *unprivileged
  build: .
  init: true
  stop_grace_period: 45s
  environment:
    NBAUDIT_DATABASE_URL: postgresql://nbaudit:${NBAUDIT_PASSWORD:?see the top of docker-compose.yml}@postgres/nbaudit
    NBAUDIT_BROKER_URL: redis://:${NBAUDIT_PASSWORD}@redis/0
    NBAUDIT_PUBLIC_URL: ${NBAUDIT_PUBLIC_URL:-http://127.0.0.1:8000}
  # Any other NBAUDIT_ setting can go in the same file.
  env_file: [{path: .env, required: false}]
  volumes: ["home:/var/lib/nbaudit"]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  api:
    <<: *nbaudit
    command: [nbaudit, serve, --host, 0.0.0.0, --no-workers]
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      start_period: 30s

  worker:
    <<: *nbaudit
    command: [nbaudit, worker]
    healthcheck:
      test: [CMD, nbaudit, worker, --check]
      interval: 60s
      start_period: 30s

  postgres:
    <<: *unprivileged
    image: postgres:17
    user: postgres
    environment:
      POSTGRES_USER: nbaudit
      POSTGRES_PASSWORD: ${NBAUDIT_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, nbaudit]
      interval: 5s
      start_period: 30s

  redis:
    <<: *unprivileged
    image: redis:7
    user: redis
    command: [redis-server, --appendonly, "yes", --requirepass, "${NBAUDIT_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${NBAUDIT_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

volumes:
  home:
  postgres:
  redis:
