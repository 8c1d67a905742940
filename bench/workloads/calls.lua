local function clamp(x, low, high)
  if x < low then return low end
  if x > high then return high end
  return x
end

local function lerp(a, b, t) return a + (b - a) * t end

local function next_random(state) return (state * 48271) % 2147483647 end

return function(n)
  local state, position, total = 1, 0.0, 0.0
  for _ = 1, n do
    state = next_random(state)
    local target = state % 200 - 50.0
    position = clamp(lerp(position, target, 0.5), 0.0, 100.0)
    total = total + position
  end
  return math.floor(total)
end
