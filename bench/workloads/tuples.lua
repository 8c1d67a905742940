local function neighbours(x, y, size)
  local inside = {}
  local around = { { x - 1, y }, { x + 1, y }, { x, y - 1 }, { x, y + 1 } }
  for i = 1, #around do
    local nx, ny = around[i][1], around[i][2]
    if nx >= 0 and nx < size and ny >= 0 and ny < size then inside[#inside + 1] = { nx, ny } end
  end
  return inside
end

return function(n)
  local checksum = 0
  for x = 0, n - 1 do
    for y = 0, n - 1 do
      local cells = neighbours(x, y, n)
      for i = 1, #cells do checksum = checksum + cells[i][1] * cells[i][2] % 7 end
    end
  end
  return checksum
end
