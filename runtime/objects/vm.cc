#include "wick/runtime/objects/vm.h"

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "absl/strings/str_join.h"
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

Failure Vm::raiseJoined(ExceptionKind kind, std::initializer_list<std::string_view> pieces) {
  return guard([&] { return raise(kind, absl::StrJoin(pieces, "")); });
}

Failure Vm::raiseRecursionError(std::string_view where) {
  return raiseJoined(ExceptionKind::RecursionError, {"maximum recursion depth exceeded", where});
}

}  // namespace wick::runtime
