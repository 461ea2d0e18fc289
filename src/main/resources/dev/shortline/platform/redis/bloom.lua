-- The start of every script that uses a Bloom filter: KEYS[1] is the filter and ARGV[1] its least size in bits.
-- The key holds a header and then the bits, so that nothing can evict or restore one without the other.
local filter, bits = KEYS[1], tonumber(ARGV[1])
local HEADER_BYTES, GENERATION_BYTES, HASHES = 64, 8, 5
local FILLING, COMPLETE = 'f', 'c'

-- The replication id changes with every restart and every promotion: whenever Redis may have lost writes.
local replication = redis.call('INFO', 'replication')
local id_at = string.find(replication, 'master_replid:', 1, true) + 14
local identity = string.sub(replication, id_at, id_at + 39)

-- A larger filter is kept, or replicas that differ in size during a rolling update would each keep ending the other's.
local header = redis.call('GETRANGE', filter, 0, HEADER_BYTES - 1)
local size_at = GENERATION_BYTES + 2 + #identity
local size = string.sub(header, GENERATION_BYTES + 2, size_at - 1) == identity
  and tonumber(string.match(header, '^%d+', size_at))
if size and size >= bits then
  bits = size
else
  local now = redis.call('TIME')
  header = FILLING .. string.sub(redis.sha1hex(identity .. now[1] .. now[2]), 1, GENERATION_BYTES) .. identity .. ARGV[1]
  redis.call('SET', filter, header)
end
local complete = string.sub(header, 1, 1) == COMPLETE
local generation = string.sub(header, 2, GENERATION_BYTES + 1)

-- Two hashes give all of a member's positions, with as few false positives as one hash for each.
local function hashes(member)
  local digest = redis.sha1hex(member)
  return tonumber(string.sub(digest, 1, 8), 16), tonumber(string.sub(digest, 9, 16), 16)
end

-- As text, since Redis 7.2.4 would pass on a large round number as 1e+8, and then refuse it.
local function position(hash)
  return string.format('%d', HEADER_BYTES * 8 + hash % bits)
end

-- Only a complete filter can say no.
local function may_hold(member)
  if not complete then return true end
  local first, step = hashes(member)
  for n = 1, HASHES do
    if redis.call('GETBIT', filter, position(first + n * step)) == 0 then return false end
  end
  return true
end

-- Tells whether the member is certainly new.
local function add(member)
  local known_bits, first, step = 0, hashes(member)
  for n = 1, HASHES do
    known_bits = known_bits + redis.call('SETBIT', filter, position(first + n * step), '1')
  end
  return complete and known_bits < HASHES
end
