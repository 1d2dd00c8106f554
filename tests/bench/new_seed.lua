-- For wrk: a new seed in every request.
local seed = 0
request = function()
  seed = seed + 1
  return wrk.format(nil, "/maze?w=18&h=10&seed=" .. seed)
end
