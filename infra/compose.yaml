# Set FOLDFARM_TOKEN, QUEUE_PASSWORD and S3_SECRET, each to the output of "openssl rand -hex 24". Then:
#   docker compose --file infra/compose.yaml up --build --scale worker=4
name: foldfarm

x-s3-keys: &s3-keys
  AWS_ACCESS_KEY_ID: foldfarm
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?Set S3_SECRET}

x-farm: &farm
  <<: *s3-keys
  AWS_ENDPOINT_URL: http://s3:8333
  FOLDFARM_STORE: s3://foldfarm
  FOLDFARM_QUEUE: redis://:${QUEUE_PASSWORD:?Set QUEUE_PASSWORD}@valkey:6379

x-service: &service
  build: { context: .., dockerfile: infra/Dockerfile }
  restart: unless-stopped
  # Longer than the 25 s for which running cells may go on.
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    valkey: { condition: service_healthy }
    s3: { condition: service_healthy }

services:
  scheduler:
    <<: *service
    command: [serve, --host, 0.0.0.0]
    environment:
      <<: *farm
      FOLDFARM_TOKEN: ${FOLDFARM_TOKEN:?Set FOLDFARM_TOKEN}
    ports: ["127.0.0.1:7421:7421"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:7421/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]

  worker:
    <<: *service
    # One cell each, since the copies share this machine's cores.
    command: [worker, --workers, "1"]
    environment: *farm

  # It saves nothing: the queue is rebuilt from the store.
  valkey:
    image: valkey/valkey:9.1
    command: [valkey-server, --save, "", --requirepass, "${QUEUE_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${QUEUE_PASSWORD}
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 2s

  s3:
    image: chrislusf/seaweedfs:4.18
    # Its master, volume and filer ask for no credentials, so they stay on the container's loopback.
    command: >-
      server -dir=/data -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.peers=none -master.volumeSizeLimitMB=1024
      -volume.max=0 -s3 -s3.ip.bind=0.0.0.0 -s3.port.iceberg=0
    environment: *s3-keys
    volumes: ["store:/data"]
    restart: unless-stopped
    healthcheck:
      # It also makes the bucket.
      test:
        - CMD-SHELL
        - >-
          wget -q -O /dev/null http://127.0.0.1:8333/healthz &&
          { echo s3.bucket.list | weed shell -master=127.0.0.1:9333 | grep -q foldfarm ||
          echo s3.bucket.create -name foldfarm | weed shell -master=127.0.0.1:9333; }
      interval: 10s
      start_period: 60s

volumes:
  store:
