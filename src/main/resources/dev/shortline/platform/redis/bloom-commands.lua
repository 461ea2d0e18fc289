-- ARGV[2] names what to do, and the rest are its arguments.
local command = ARGV[2]

if command == 'may-hold' then
  return may_hold(ARGV[3]) and 1 or 0
elseif command == 'add' then
  for i = 3, #ARGV do add(ARGV[i]) end
  return 0
elseif command == 'follow' then
  -- ARGV[3] is the identity that the caller saw last, if any.
  if ARGV[3] ~= '' and ARGV[3] ~= identity then redis.call('DEL', filter) end
  return identity
elseif command == 'complete' then
  -- A fill that began in another generation has missed some of this one's members.
  if generation == ARGV[3] then redis.call('SETRANGE', filter, 0, COMPLETE) end
  return 0
end

-- 'state': bits are spread evenly, so a sample tells how full the filter is.
local sample = math.min(8192, math.floor(bits / 8))
local set = redis.call('BITCOUNT', filter, HEADER_BYTES, HEADER_BYTES + sample - 1)
return { generation, complete and 1 or 0, tostring(set / (sample * 8)) }
