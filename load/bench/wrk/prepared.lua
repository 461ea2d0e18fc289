-- Sends requests that were built beforehand, in a cycle, so that wrk spends no time on them during a run.
local prepared = {}

local requests, position = {}, 0

-- Builds the cycle from `count` calls of `build`, with the same random choices in every run.
function prepared.build(count, build)
  math.randomseed(1)
  for i = 1, count do
    requests[i] = build(i)
  end
end

function request()
  position = position % #requests + 1
  return requests[position]
end

-- The line that the harness reads.
function done(summary, latency)
  local errors = summary.errors
  local broken = errors.connect + errors.read + errors.write + errors.timeout
  print(string.format("summary %d %d %d %d %.1f",
    summary.requests, errors.status, broken, summary.duration / 1000, latency:percentile(99) / 1000))
end

return prepared
