local byte, concat, sub = string.byte, table.concat, string.sub

local function make_text(seed)
  local pieces = {}
  for i = 0, 39 do
    local at = (seed + i * i) % 5 + 1
    local letter = sub("abcde", at, at)
    for _ = 1, 1 + (seed + i) % 4 do pieces[#pieces + 1] = letter end
  end
  return concat(pieces)
end

local function encode(text)
  local pieces, run = {}, 1
  for i = 1, #text do
    if i < #text and byte(text, i + 1) == byte(text, i) then
      run = run + 1
    else
      pieces[#pieces + 1] = run .. sub(text, i, i)
      run = 1
    end
  end
  return concat(pieces)
end

return function(n)
  local checksum = 0
  for seed = 0, n - 1 do
    local encoded = encode(make_text(seed))
    for i = 1, #encoded do checksum = checksum + byte(encoded, i) end
  end
  return checksum
end
