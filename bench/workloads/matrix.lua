local function make(n, seed)
  local rows = {}
  for i = 1, n do
    local row = {}
    for j = 1, n do row[j] = ((i - 1) * seed + j - 1) % 17 / 4.0 end
    rows[i] = row
  end
  return rows
end

local function multiply(a, b)
  local n, product = #a, {}
  for i = 1, n do
    local row = a[i]
    product[i] = {}
    for j = 1, n do
      local total = 0.0
      for k = 1, n do total = total + row[k] * b[k][j] end
      product[i][j] = total
    end
  end
  return product
end

return function(n)
  local product, trace = multiply(make(n, 3), make(n, 5)), 0.0
  for i = 1, n do trace = trace + product[i][i] end
  return math.floor(trace)
end
