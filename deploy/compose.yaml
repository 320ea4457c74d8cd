# Two replicas behind nginx, on port 8080: docker compose -f deploy/compose.yaml up --build
name: grundyd

x-replica: &replica
  build: ..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  cpus: 2
  mem_limit: 1g # holds the default --cache-mb and --memory-mb, and this many connections
  environment: { GRUNDYD_MAX_CONNECTIONS: "4000" }
  stop_grace_period: 40s

services:
  grundyd-1: *replica
  grundyd-2: *replica

  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      grundyd-1: { condition: service_healthy }
      grundyd-2: { condition: service_healthy }
