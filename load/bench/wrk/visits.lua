-- Visits to short links. Arguments: zipf, uniform or hot, with a file of codes; or unknown.
local audience = require "audience"
local prepared = require "prepared"

local codes, running_weights = {}, {}
local draw = {}

function draw.hot()
  return codes[1]
end

function draw.uniform()
  return codes[math.random(#codes)]
end

-- The nth code is drawn in proportion to 1/n.
function draw.zipf()
  local target, low, high = math.random() * running_weights[#codes], 1, #codes
  while low < high do
    local middle = math.floor((low + high) / 2)
    if running_weights[middle] < target then low = middle + 1 else high = middle end
  end
  return codes[low]
end

-- One character longer than a generated code, so never a real one.
function draw.unknown()
  return string.format("%08x", math.random(0x7fffffff))
end

function init(arguments)
  if arguments[2] then
    for code in io.lines(arguments[2]) do
      codes[#codes + 1] = code
      running_weights[#codes] = (running_weights[#codes - 1] or 0) + 1 / #codes
    end
  end
  prepared.build(150000, function()
    return wrk.format("GET", "/" .. draw[arguments[1]](), audience.headers())
  end)
end
