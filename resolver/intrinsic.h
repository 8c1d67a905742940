#pragma once

#include <cstdint>

namespace wick {

// Names whose meaning depends on the syntax round them. A resolver says which name is which, and
// the checker does the rest.
enum class Intrinsic : uint8_t {
#define WICK_INTRINSIC(id, use, count) id,
#include "wick/resolver/intrinsic.def"
#undef WICK_INTRINSIC
};

// A row of intrinsic.def.
struct IntrinsicInfo {
  enum class Use : uint8_t {
    None,
    Generic,     // in an annotation, with type arguments
    Qualifier,   // the same, but it only says something about its first argument, the type
    Annotation,  // in an annotation, alone
    Base,
    Decorator,
    Field,  // called for the value of a field in a class body
    Call,   // called in an expression, with arguments that the checker reads itself
  };

  Use use;
  uint8_t count;  // of a call's positional arguments, or of a broadcasting list's items
};

inline constexpr IntrinsicInfo kIntrinsics[] = {
#define WICK_INTRINSIC(id, use, count) {IntrinsicInfo::Use::use, count},
#include "wick/resolver/intrinsic.def"
#undef WICK_INTRINSIC
};

constexpr IntrinsicInfo infoOf(Intrinsic intrinsic) {
  return kIntrinsics[static_cast<uint8_t>(intrinsic)];
}

}  // namespace wick
