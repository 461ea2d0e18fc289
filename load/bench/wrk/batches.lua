-- Creates links with generated codes, a thousand to a request. Argument: a bearer token.
local prepared = require "prepared"

function init(arguments)
  prepared.build(20, function(batch)
    local links = {}
    for i = 1, 1000 do
      links[i] = string.format('{"url":"https://example.com/articles/%d?utm_source=newsletter"}', batch * 1000 + i)
    end
    local headers = { ["Authorization"] = "Bearer " .. arguments[1], ["Content-Type"] = "application/json" }
    return wrk.format("POST", "/api/v1/links/batch", headers, '{"links":[' .. table.concat(links, ",") .. "]}")
  end)
end
