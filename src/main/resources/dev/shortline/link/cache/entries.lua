-- An entry is its generation, one letter for its kind, and a value. One of another generation counts as missing.
local FOUND, ABSENT, TOKEN = generation .. 'v', generation .. 'a', generation .. 't'
local TOKEN_MILLIS, ABSENT_SECONDS, FOUND_SECONDS = '3000', 30, 86400
local command, token = ARGV[2], TOKEN .. ARGV[3]

-- Answers, as AddressCache reads them.
local IS_ABSENT, MUST_LOAD, MUST_WAIT = 0, 1, 2

local function kind_of(entry)
  return entry and string.sub(entry, 1, #FOUND)
end

local function place_token(key)
  redis.call('SET', key, token, 'PX', TOKEN_MILLIS)
end

-- Lifetimes vary by a tenth, so that entries filled together do not all expire together.
local function store(key, value)
  local seconds = value == '' and ABSENT_SECONDS or FOUND_SECONDS
  local jittered = string.format('%d', seconds * (0.9 + math.random() / 5))
  redis.call('SET', key, (value == '' and ABSENT or FOUND) .. value, 'EX', jittered)
end

local function miss(key)
  if not may_hold(key) then return IS_ABSENT end
  -- Read again, since an earlier key of this same call may have been this one.
  if kind_of(redis.call('GET', key)) == TOKEN then return MUST_WAIT end
  place_token(key)
  return MUST_LOAD
end

local answers = {}
if command == 'look' then
  for i, entry in ipairs(redis.call('MGET', unpack(KEYS, 2))) do
    local kind = kind_of(entry)
    if kind == FOUND then
      answers[i] = entry
    elseif kind == ABSENT then
      answers[i] = IS_ABSENT
    else
      answers[i] = miss(KEYS[i + 1])
    end
  end
elseif command == 'fill' then
  -- ARGV holds each key's own token, then its value.
  for i = 2, #KEYS do
    if redis.call('GET', KEYS[i]) == TOKEN .. ARGV[2 * i] then store(KEYS[i], ARGV[2 * i + 1]) end
  end
elseif command == 'reserve' then
  for i = 2, #KEYS do
    answers[i - 1] = may_hold(KEYS[i]) and 1 or 0
    if answers[i - 1] == 0 then place_token(KEYS[i]) end
  end
elseif command == 'publish' then
  -- A full Redis lets a script finish once it has begun with a write that takes no memory.
  redis.call('PERSIST', filter)
  -- ARGV holds each key's new value, or nothing if it is to be loaded when next asked for.
  for i = 2, #KEYS do
    add(KEYS[i])
    local value = ARGV[i + 2]
    if value ~= '' and redis.call('GET', KEYS[i]) == token then store(KEYS[i], value) else redis.call('DEL', KEYS[i]) end
  end
end
return answers
