/* The mangled names that mention the namespace wick or wick_absl, and the C functions of that Abseil. */
{
  global: _Z*4wick*; _Z*9wick_absl*; AbslInternal*_bundled;
  local: *;
};
