-- For each key, ARGV holds an amount and a window in milliseconds. Gives each key's count and the time it has left.
local reply = {}
for i, key in ipairs(KEYS) do
  local amount, window = ARGV[2 * i - 1], tonumber(ARGV[2 * i])
  local count = amount == '0' and tonumber(redis.call('GET', key) or 0) or redis.call('INCRBY', key, amount)
  local left = redis.call('PTTL', key)
  -- Only the count that opens a window sets its end.
  if left < 0 then
    redis.call('PEXPIRE', key, window)
    left = window
  end
  reply[2 * i - 1], reply[2 * i] = count, left
end
return reply
