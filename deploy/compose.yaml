# POSTGRES_PASSWORD=choose-one docker compose -f deploy/compose.yaml up --build
services:
  wordhall:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgres://wordhall:${POSTGRES_PASSWORD:?choose a password}@database/wordhall
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 35s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: wordhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "wordhall"]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  database:
