-- Synthetic visitors: 50,000 addresses, 600 user agents, and a mix of languages and referrers.
local audience = {}

local BROWSERS = {
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%V.0.0.0 Safari/537.36",
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%V.0.0.0 Safari/537.36 Edg/%V.0.0.0",
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:%V.0) Gecko/20100101 Firefox/%V.0",
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%V.0.0.0 Safari/537.36",
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/%M.%N Safari/605.1.15",
  "Mozilla/5.0 (X11; Linux x86_64; rv:%V.0) Gecko/20100101 Firefox/%V.0",
  "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%V.0.0.0 Mobile Safari/537.36",
  "Mozilla/5.0 (Linux; Android 14; SM-S918B) AppleWebKit/537.36 (KHTML, like Gecko) SamsungBrowser/%M.0 Chrome/%V.0.0.0 Mobile Safari/537.36",
  "Mozilla/5.0 (iPhone; CPU iPhone OS %M_%N like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/%M.%N Mobile/15E148 Safari/604.1",
  "Mozilla/5.0 (iPad; CPU OS %M_%N like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/%M.%N Mobile/15E148 Safari/604.1",
}
local LANGUAGES = {
  "en-US,en;q=0.9", "en-US,en;q=0.9", "en-GB,en;q=0.8", "zh-CN,zh;q=0.9,en;q=0.8", "es-ES,es;q=0.9",
  "de-DE,de;q=0.9,en;q=0.7", "fr-FR,fr;q=0.9", "pt-BR,pt;q=0.9", "ja,en;q=0.6", "hi-IN,hi;q=0.9,en;q=0.8",
}

local function pick(list)
  return list[math.random(#list)]
end

local function user_agent()
  local age = math.random(0, 59)
  return (pick(BROWSERS):gsub("%%(%u)", { V = 140 - age, M = 18 - math.floor(age / 8), N = age % 8 }))
end

-- Drawn from allocated public ranges, so that looking up a place does its real work. They are only ever header text.
local function address()
  if math.random(5) == 1 then
    return string.format("2a02:%x:%x::%x", math.random(0x8000), math.random(0xffff), math.random(0xffff))
  end
  return string.format("%d.%d.%d.%d", math.random(58, 99), math.random(0, 255), math.random(0, 255), math.random(254))
end

local visitors = {}

-- The headers of one visit. A visitor always has the same address, browser and language.
function audience.headers()
  local who = math.random(50000)
  visitors[who] = visitors[who] or { address = address(), agent = user_agent(), language = pick(LANGUAGES) }
  return {
    ["X-Forwarded-For"] = visitors[who].address,
    ["User-Agent"] = visitors[who].agent,
    ["Accept-Language"] = visitors[who].language,
    ["Referer"] = math.random(5) > 2 and string.format("https://site%d.example.org/", math.ceil(200 * math.random() ^ 3)) or nil,
  }
end

return audience
