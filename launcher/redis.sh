# The private Redis. It holds nothing that MySQL cannot give again, so it writes no snapshots.

redis_ports() { echo "$redis_port"; }

redis_url() { echo "redis://:$(secret redis-password)@127.0.0.1:$redis_port"; }

# redis ARGUMENT...: the command-line client, signed in to the private server.
redis() {
  need redis-server
  REDISCLI_AUTH=$(secret redis-password) redis-cli -p "$redis_port" "$@"
}

redis_is_ready() { [[ $(redis PING) == PONG ]]; }

spawn_redis() {
  need redis-server
  mkdir -p "$home/data/redis"
  write_configuration redis.conf <<TEXT
bind 127.0.0.1
port $redis_port
requirepass $(secret redis-password)
dir data/redis
save ""
maxmemory 512mb
maxmemory-policy allkeys-lru
TEXT
  spawn redis redis-server run/redis.conf
}
