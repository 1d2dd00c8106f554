# nginx in front of two replicas: docker compose up, then open http://localhost:8080/api/
x-replica: &replica
  build: ../..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    MAZED_LOG: json
    MAZED_MAX_MEMORY: 512M
    MAZED_MAX_CONNECTIONS: "2048"
  mem_limit: 640m
  stop_grace_period: 35s

services:
  mazed-1: *replica
  mazed-2: *replica
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      mazed-1: {condition: service_healthy, restart: true}
      mazed-2: {condition: service_healthy, restart: true}
