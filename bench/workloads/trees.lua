local Node, Sum, Product = {}, {}, {}
Node.__index, Sum.__index, Product.__index = Node, Sum, Product

function Node:value(x) return x end
function Sum:value(x) return self.left:value(x) + self.right:value(x + 1) end
function Product:value(x) return self.left:value(x) * self.right:value(x) % 1009 end

local function build(depth)
  if depth == 0 then return setmetatable({}, Node) end
  local class = depth % 2 == 0 and Sum or Product
  return setmetatable({ left = build(depth - 1), right = build(depth - 1) }, class)
end

return function(n)
  local checksum = 0
  for x = 0, n - 1 do checksum = checksum + build(12):value(x) end
  return checksum
end
