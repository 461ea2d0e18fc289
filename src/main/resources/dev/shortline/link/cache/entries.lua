-- KEYS[2] is the stamp, and the other keys are entries.
-- An entry is its generation, one letter for its kind, and a value. One of another generation counts as missing.
local FOUND, ABSENT, TOKEN = generation .. 'v', generation .. 'a', generation .. 't'
local TOKEN_MILLIS, ABSENT_SECONDS, FOUND_SECONDS, STAMP_SECONDS = '3000', 30, 86400, '60'
local stamp_key, command, token = KEYS[2], ARGV[2], TOKEN .. ARGV[3]

-- Answers, as AddressCache reads them.
local IS_ABSENT, MUST_LOAD, MUST_WAIT = 0, 1, 2

local function kind_of(entry)
  return entry and string.sub(entry, 1, #FOUND)
end

-- Lifetimes vary by a tenth, so that entries filled together do not all expire together.
local function store(key, value)
  local seconds = value == '' and ABSENT_SECONDS or FOUND_SECONDS
  local jittered = math.floor(seconds * (0.9 + math.random() / 5))
  redis.call('SET', key, (value == '' and ABSENT or FOUND) .. value, 'EX', jittered)
end

local function miss(key)
  if not may_hold(key) then return IS_ABSENT end
  -- Read again, since an earlier key of this same call may have been this one.
  if kind_of(redis.call('GET', key)) == TOKEN then return MUST_WAIT end
  redis.call('SET', key, token, 'PX', TOKEN_MILLIS)
  return MUST_LOAD
end

-- A full Redis may refuse the new stamp. The next look then makes another, so this one is believed only for a moment.
local function stamp(stored)
  if kind_of(stored) == TOKEN then return stored end
  redis.pcall('SET', stamp_key, token, 'EX', STAMP_SECONDS)
  return token
end

local function glance(key, entry)
  local kind = kind_of(entry)
  if kind == FOUND then return entry end
  if kind == ABSENT then return IS_ABSENT end
  return miss(key)
end

local answers = {}
if command == 'look' then
  local stored = redis.call('MGET', unpack(KEYS, 2))
  answers[1] = stamp(stored[1])
  for i = 2, #stored do
    answers[i] = glance(KEYS[i + 1], stored[i])
  end
elseif command == 'fill' then
  -- ARGV holds each key's own token, then its value.
  for i = 3, #KEYS do
    if redis.call('GET', KEYS[i]) == TOKEN .. ARGV[2 * i - 2] then store(KEYS[i], ARGV[2 * i - 1]) end
  end
elseif command == 'doubt' then
  for i = 3, #KEYS do
    answers[i - 2] = may_hold(KEYS[i]) and 1 or 0
  end
elseif command == 'publish' then
  -- A full Redis lets a script finish once it has begun with a write that takes no memory.
  redis.call('PERSIST', filter)
  local dropped = 0
  -- ARGV holds each key's new value, or nothing if it is to be loaded when next asked for.
  for i = 3, #KEYS do
    local key, value = KEYS[i], ARGV[i + 1]
    if add(key) and value ~= '' then
      store(key, value)
    else
      redis.call('DEL', key, stamp_key)
      dropped = 1
    end
  end
  return dropped
end
return answers
