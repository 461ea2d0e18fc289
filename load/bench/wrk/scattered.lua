-- Visits to the live links of sql/links.sql, which are too many to prepare a request for each. Arguments: the number of
-- links; then GET and a seed, to draw them evenly, or HEAD and a link's number, to take them in turn from there.
local audience = require "audience"
local prepared = require "prepared"

local links, method, number

function init(arguments)
  links, method, number = tonumber(arguments[1]), arguments[2], tonumber(arguments[3])
  prepared.build(50000, function()
    return wrk.format("GET", "/", audience.headers()):sub(#"GET /" + 1)
  end)
  math.randomseed(number)
end

local after_the_code = request

function request()
  repeat
    number = method == "GET" and math.random(links) or number % links + 1
  until number % 50 ~= 2 and number % 50 ~= 3
  return string.format("%s /%07x", method, number * 165902235 % 268435456) .. after_the_code()
end
