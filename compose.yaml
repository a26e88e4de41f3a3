# Not yet run: no container engine was to hand. docs/hosting.md says what has been checked.
services:
  pentacade:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    ports:
      # This machine alone. Remove "127.0.0.1:" to let friends in.
      - 127.0.0.1:8000:8000
      - 127.0.0.1:2222:2222
    environment:
      PENTACADE_PUBLIC_URL: ${PENTACADE_PUBLIC_URL:-}
      PENTACADE_DISCORD_TOKEN: ${PENTACADE_DISCORD_TOKEN:-}
      PENTACADE_SIGNUP: ${PENTACADE_SIGNUP:-}
    volumes:
      - data:/data

volumes:
  data:
