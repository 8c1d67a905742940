return function(n)
  local longest = 0
  for start = 1, n - 1 do
    local value, length = start + 0.0, 1
    while value ~= 1 do
      if value % 2 == 0 then value = value / 2 else value = 3 * value + 1 end
      length = length + 1
    end
    if length > longest then longest = length end
  end
  return longest
end
