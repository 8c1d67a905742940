local Overdrawn = {}

local function withdraw(balance, amount)
  if amount > balance then
    error(setmetatable({ message = "not enough money", missing = amount - balance }, Overdrawn))
  end
  return balance - amount
end

local function pay(balance, price) return withdraw(balance, price + price % 3) end

return function(n)
  local checksum = 0
  for i = 0, n - 1 do
    local ok, result = pcall(pay, 100, i % 150)
    if ok then
      checksum = checksum + result
    elseif getmetatable(result) == Overdrawn then
      checksum = checksum + result.missing
    else
      error(result)
    end
  end
  return checksum
end
