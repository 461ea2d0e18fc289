-- Creates links with generated codes. Argument: a bearer token.
local prepared = require "prepared"

function init(arguments)
  prepared.build(50000, function(i)
    local headers = { ["Authorization"] = "Bearer " .. arguments[1], ["Content-Type"] = "application/json" }
    local body = string.format('{"url":"https://example.com/articles/%d?utm_source=newsletter"}', i)
    return wrk.format("POST", "/api/v1/links", headers, body)
  end)
end
