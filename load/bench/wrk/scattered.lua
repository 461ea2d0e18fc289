-- Visits to the live links of sql/links.sql, which are too many to prepare a request for each. Arguments: the number of
-- links; then `evenly` and a seed to draw them by, or `in-turn` and the number of the link to start after. In turn, it
-- only asks where each link goes, which fills the cache and leaves no click to store.
local audience = require "audience"
local prepared = require "prepared"

local links, order, number

function init(arguments)
  links, order, number = tonumber(arguments[1]), arguments[2], tonumber(arguments[3])
  prepared.build(50000, function()
    return wrk.format("GET", "/", audience.headers()):sub(#"GET /" + 1)
  end)
  math.randomseed(number)
end

local after_the_code = request

function request()
  repeat
    number = order == "evenly" and math.random(links) or number % links + 1
  until number % 50 ~= 2 and number % 50 ~= 3
  return string.format("GET /%07x%s", number * 165902235 % 268435456, order == "evenly" and "" or "+") .. after_the_code()
end
