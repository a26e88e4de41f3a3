# Two nodes on one PostgreSQL, behind nginx. See docs/nodes.md.
# Not yet run: no container engine was to hand. The tests do run nginx.conf.
name: pentacade-nodes

x-node: &node
  build: ..
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  depends_on:
    postgres: { condition: service_healthy }
  environment:
    PENTACADE_DB: postgresql://pentacade@postgres/pentacade
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    PENTACADE_TRUSTED_PROXIES: 172.30.0.100
    PENTACADE_PUBLIC_URL: ${PENTACADE_PUBLIC_URL:-}
    PENTACADE_DISCORD_TOKEN: ${PENTACADE_DISCORD_TOKEN:-}
    PENTACADE_SIGNUP: ${PENTACADE_SIGNUP:-}
  volumes:
    # Shared, so that both have the same settings, SSH host key and invite code.
    - data:/data

# The ports are for this machine alone. Remove each "127.0.0.1:" to let friends in.
services:
  node1:
    <<: *node
    ports: ["127.0.0.1:2222:2222"]

  node2:
    <<: *node
    ports: ["127.0.0.1:2223:2222"]

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on:
      # It looks their addresses up only as it starts.
      node1: { condition: service_started, restart: true }
      node2: { condition: service_started, restart: true }
    ports: ["127.0.0.1:8000:8000"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    networks:
      default: { ipv4_address: 172.30.0.100 }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: pentacade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pentacade]
      interval: 2s
      retries: 30
    volumes:
      - store:/var/lib/postgresql/data

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.0.0/24 }]

volumes:
  data:
  store:
