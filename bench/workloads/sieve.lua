local function count_primes(limit)
  local is_prime, count = {}, 0
  for i = 1, limit - 1 do is_prime[i] = true end
  for i = 2, limit - 1 do
    if is_prime[i] then
      count = count + 1
      for multiple = i * i, limit - 1, i do is_prime[multiple] = false end
    end
  end
  return count
end

return function(n)
  local total = 0
  for _ = 1, n do total = total + count_primes(100000) end
  return total
end
