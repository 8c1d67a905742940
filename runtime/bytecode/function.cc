#include "wick/runtime/bytecode/function.h"

#include <optional>
#include <span>

namespace wick::runtime {

// Subtyping never relates two different raw types, so one bit for each value is enough.
Convention::Convention(std::span<const Storage> parameters, std::optional<Storage> result)
    : parameters(parameters), result(result) {
  if (parameters.size() > 60) return;
  key = 0b100 | (result.has_value() ? 0b10 : 0) | (result == Storage::Boxed ? 1 : 0);
  for (const Storage storage : parameters) key = key << 1 | (storage == Storage::Boxed ? 1 : 0);
}

}  // namespace wick::runtime
