local function insertion_sort(items)
  for i = 2, #items do
    local item, j = items[i], i - 1
    while j >= 1 and items[j] > item do
      items[j + 1] = items[j]
      j = j - 1
    end
    items[j + 1] = item
  end
end

return function(n)
  local state, checksum = 1, 0
  for _ = 1, n do
    local numbers, few = {}, {}
    for i = 1, 4000 do
      state = (state * 48271) % 2147483647
      numbers[i] = state % 100000
    end
    for i = 1, 150 do few[i] = numbers[i] end
    insertion_sort(few)
    table.sort(numbers)
    checksum = checksum + few[76] + numbers[2001]
  end
  return checksum
end
