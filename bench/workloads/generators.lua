local function randoms(count)
  return coroutine.wrap(function()
    local state = 7
    for _ = 1, count do
      state = (state * 48271) % 2147483647
      coroutine.yield(state)
    end
  end)
end

local function odd(numbers)
  return coroutine.wrap(function()
    for number in numbers do
      if number % 2 == 1 then coroutine.yield(number) end
    end
  end)
end

local function pairs_of(numbers)
  return coroutine.wrap(function()
    local previous = 0
    for number in numbers do
      coroutine.yield(previous, number)
      previous = number
    end
  end)
end

return function(n)
  local rises = 0
  for previous, number in pairs_of(odd(randoms(n))) do
    if number > previous then rises = rises + 1 end
  end
  return rises
end
