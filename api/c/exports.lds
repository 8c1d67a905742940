{
  global: wick_*;
  local: *;
};
