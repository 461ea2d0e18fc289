-- KEYS are the queues of one ticket. ARGV: what to do, the ticket's id, its mode, and its lease in milliseconds.
-- A queue is a hash from ticket id to "place mode expiry". Places only order the tickets of that one queue.
local action, id, mode, lease = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

-- Drops the expired tickets. Gives this ticket's place, if it has one, the last place taken, and the first place of
-- a ticket that conflicts with this one.
local function survey(queue)
  local own, last, first_conflict = nil, 0, math.huge
  local fields = redis.call('HGETALL', queue)
  for i = 1, #fields, 2 do
    local place, their_mode, expiry = string.match(fields[i + 1], '(%d+) (%a+) (%d+)')
    place = tonumber(place)
    if tonumber(expiry) <= now then
      redis.call('HDEL', queue, fields[i])
    elseif fields[i] == id then
      own = place
    else
      last = math.max(last, place)
      if mode == 'WRITE' or their_mode == 'WRITE' then first_conflict = math.min(first_conflict, place) end
    end
  end
  return own, last, first_conflict
end

local places, standing = {}, 'HOLDING'
for i, queue in ipairs(KEYS) do
  local own, last, first_conflict = survey(queue)
  places[i] = (action == 'join' or action == 'try') and last + 1 or own
  if not places[i] then
    standing = 'GONE'
  elseif first_conflict < places[i] and standing == 'HOLDING' then
    standing = 'WAITING'
  end
end

if action == 'leave' or standing == 'GONE' or (action == 'try' and standing == 'WAITING') then
  for _, queue in ipairs(KEYS) do redis.call('HDEL', queue, id) end
  return standing
end

for i, queue in ipairs(KEYS) do
  redis.call('HSET', queue, id, string.format('%d %s %d', places[i], mode, now + lease))
  -- A queue outlives its longest lease, and no more, so a key that nobody asks for again leaves nothing behind.
  if redis.call('PTTL', queue) < lease then redis.call('PEXPIRE', queue, lease) end
end
return standing
