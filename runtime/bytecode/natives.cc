#include "wick/ir/op.h"
#include "wick/runtime/bytecode/compiler.h"
#include "wick/runtime/objects/native.h"

namespace wick::runtime {

const Native* nativeFor(Op op) {
  switch (op) {
#define WICK_NATIVE_OP(id, ...) \
  case Op::id:                  \
    return &kNative##id;
#include "wick/ir/natives.def"
#undef WICK_NATIVE_OP
    default:
      return nullptr;
  }
}

}  // namespace wick::runtime
