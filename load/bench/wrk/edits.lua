-- Gives one link another destination with every request. Arguments: a bearer token, and the link's id.
local prepared = require "prepared"

function init(arguments)
  prepared.build(2, function(i)
    local headers = { ["Authorization"] = "Bearer " .. arguments[1], ["Content-Type"] = "application/json" }
    return wrk.format("PATCH", "/api/v1/links/" .. arguments[2], headers, '{"url":"https://example.com/' .. i .. '"}')
  end)
end
