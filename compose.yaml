# Set DISCORD_TOKEN in .env, then: docker compose up --detach --build
services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN in .env}
      DATABASE_URL: postgres://croupier@postgres/croupier
      # Apart from the URL, a password needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:-croupier}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      DRAND_URL: ${DRAND_URL:-}
      CROUPIER_SHARDS: ${CROUPIER_SHARDS:-}
      # Set it to 0.0.0.0:9100 for other containers to reach it, and add `ports` for the host to.
      CROUPIER_HTTP: ${CROUPIER_HTTP:-}
      CROUPIER_VERIFY_URL: ${CROUPIER_VERIFY_URL:-}
      CROUPIER_PRIVACY_URL: ${CROUPIER_PRIVACY_URL:-}
      CROUPIER_CONTACT: ${CROUPIER_CONTACT:-}
      CROUPIER_EMOJIS: ${CROUPIER_EMOJIS:-}
      CROUPIER_DB_CONNECTIONS: ${CROUPIER_DB_CONNECTIONS:-}
      CROUPIER_LOG: ${CROUPIER_LOG:-}
      RUST_LOG: ${RUST_LOG:-info}
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port, so other machines cannot reach it.
  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    # A terse log leaves out the values of refused rows.
    command: postgres -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: croupier
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-croupier}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=croupier]
      interval: 5s
      timeout: 3s
      retries: 24

volumes:
  postgres:
