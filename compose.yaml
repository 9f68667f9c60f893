# Put SECRET_KEY and POSTGRES_PASSWORD (letters and digits) in a file named .env, then: docker compose up -d

x-site: &site
  build: .
  restart: unless-stopped
  environment:
    SECRET_KEY: ${SECRET_KEY:?set SECRET_KEY in .env}
    DATABASE_URL: postgresql://puzzlesite:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/puzzlesite
    REDIS_URL: redis://redis/0
    PUZZLESITE_DATA: /data
    XDG_CACHE_HOME: /data/cache
    # Any of these may go in .env too: see docs/operators.md. An empty one has its default.
    ALLOWED_HOSTS: ${ALLOWED_HOSTS:-}
    CSRF_TRUSTED_ORIGINS: ${CSRF_TRUSTED_ORIGINS:-}
    NUM_PROXIES: ${NUM_PROXIES:-}
    PUZZLESITE_HTTPS: ${PUZZLESITE_HTTPS:-}
    PUZZLESITE_NAME: ${PUZZLESITE_NAME:-}
    PUZZLESITE_SIGNUP: ${PUZZLESITE_SIGNUP:-}
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-}
    PUZZLESITE_REQUEST_RATE: ${PUZZLESITE_REQUEST_RATE:-}
    PUZZLESITE_CPU_SECONDS: ${PUZZLESITE_CPU_SECONDS:-}
    PUZZLESITE_RATE_LIMITS: ${PUZZLESITE_RATE_LIMITS:-}
    PUZZLESITE_JOB_LEASE: ${PUZZLESITE_JOB_LEASE:-}
    PUZZLESITE_DEBUG: ${PUZZLESITE_DEBUG:-}
  # Only caches live here. Sharing them means that the kernels are compiled once.
  volumes:
    - cache:/data
  depends_on:
    prepare:
      condition: service_completed_successfully
    redis:
      condition: service_started

services:
  prepare:
    <<: *site
    command: puzzlesite prepare
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *site
    command: gunicorn puzzlesite.wsgi --config python:puzzlesite.ops.gunicorn --bind 0.0.0.0:8000
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *site
    command: celery -A puzzlesite worker --concurrency 2

  sweeper:
    <<: *site
    command: puzzlesite sweep

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in Redis needs to survive it.
    command: redis-server --save ""

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: puzzlesite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username puzzlesite
      interval: 2s
      retries: 30

volumes:
  cache:
  database:
