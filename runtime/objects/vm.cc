#include "wick/runtime/objects/vm.h"

#include <cstdint>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "wick/runtime/objects/str.h"

namespace wick::runtime {

Owned<> Vm::boxBig(Kind kind, uint64_t bits) {
  HeapObject* object = heap_.allocateObject(kind, sizeof(BigScalar), /*tracked=*/false);
  if (object == nullptr) return outOfMemory();
  static_cast<BigScalar*>(object)->bits = bits;
  return {heap_, object};
}

Failure Vm::raise(ExceptionKind kind, std::string_view message) {
  WICK_ASSIGN(const Owned<Str> text, Str::make(*this, message));
  return raise(kind, text.get());
}

Failure Vm::raiseRecursionError(std::string_view where) {
  return raise(ExceptionKind::RecursionError,
               absl::StrCat("maximum recursion depth exceeded", where));
}

}  // namespace wick::runtime
