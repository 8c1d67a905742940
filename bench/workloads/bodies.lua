local sqrt = math.sqrt

local Body = {}
Body.__index = Body

function Body.new(x, y, mass)
  return setmetatable({ x = x, y = y, vx = -y / 8.0, vy = x / 8.0, mass = mass }, Body)
end

function Body:pull(x, y, mass, dt)
  local dx, dy = x - self.x, y - self.y
  local squared = dx * dx + dy * dy + 1.0
  local strength = mass * dt / (squared * sqrt(squared))
  self.vx = self.vx + dx * strength
  self.vy = self.vy + dy * strength
end

function Body:move(dt)
  self.x = self.x + self.vx * dt
  self.y = self.y + self.vy * dt
end

return function(n)
  local bodies = {}
  for i = 0, 5 do bodies[i + 1] = Body.new(i - 2.5, i * i % 5 - 2.0, 1.0 + i) end
  for _ = 1, n do
    for i = 1, #bodies do
      local body = bodies[i]
      for j = 1, #bodies do
        local other = bodies[j]
        body:pull(other.x, other.y, other.mass, 0.001)
      end
    end
    for i = 1, #bodies do bodies[i]:move(0.001) end
  end
  return math.floor(math.abs(bodies[1].x) * 1000000.0)
end
