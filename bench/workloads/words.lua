local function make_text(length)
  local state, words = 7, {}
  for i = 1, length do
    state = (state * 48271) % 2147483647
    words[i] = "word" .. state % 2000
  end
  return words
end

return function(n)
  local text, checksum = make_text(20000), 0
  for _ = 1, n do
    local counts = {}
    for i = 1, #text do
      local word = text[i]
      counts[word] = (counts[word] or 0) + 1
    end
    for word, count in pairs(counts) do checksum = checksum + #word * count * count end
  end
  return checksum
end
