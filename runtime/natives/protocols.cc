// Operations on values of any type, and on enums.

#include "wick/runtime/objects/protocols.h"

#include <cstddef>
#include <cstdint>
#include <optional>

#include "absl/strings/str_cat.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/class_type.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

template <Special kRelation>
Result<bool> holds(Vm& vm, Boxed a, Boxed b) {
  return compare(vm, a, kRelation, b);
}

int64_t identityOf(Boxed value) {
  value = withoutAdapter(value);
  if (value.is<Closure>()) return static_cast<int64_t>(value.as<Closure>().address());
  if (!value.is<Opaque>()) return value.bits();
  return reinterpret_cast<intptr_t>(value.as<Opaque>().value.identity());
}

Result<> checkUnpack(Vm& vm, int64_t size, int64_t targets, bool starred) {
  if (size < targets) {
    return raiseValueError(vm, "not enough values to unpack (expected ", starred ? "at least " : "",
                           targets, ", got ", size, ")");
  }
  if (size == targets || starred) return {};
  return raiseValueError(vm, "too many values to unpack (expected ", targets, ")");
}

Result<Boxed> enumFromValue(Vm& vm, const Layout& result, Boxed value) {
  WICK_TRY(vm.charge(result.members.size()));
  if (classOf(value) == &result) return value;
  for (const EnumMember* member : result.members) {
    WICK_ASSIGN(const bool same, isSameOrEqual(vm, member->value, value));
    if (same) return Boxed(member);
  }
  return raiseBadValue(vm, "", value,
                       absl::StrCat(" is not a valid ", result.type->expect<ClassType>()->name()));
}

Result<Boxed> enumFromName(Vm& vm, const Layout& result, const Str& name) {
  WICK_TRY(vm.charge(result.members.size()));
  const std::optional<size_t> index = result.type->expect<ClassType>()->findEnumMember(name.view());
  if (!index) return vm.raise(ExceptionKind::KeyError, Boxed(name));
  return Boxed(result.members[*index]);
}

}  // namespace

WICK_NATIVE(Equal, holds<Special::Eq>);
WICK_NATIVE(Less, holds<Special::Lt>);
WICK_NATIVE(LessEqual, holds<Special::Le>);
WICK_NATIVE(Greater, holds<Special::Gt>);
WICK_NATIVE(GreaterEqual, holds<Special::Ge>);
WICK_NATIVE(Truth, isTrue);
WICK_NATIVE(Str, toStr);
WICK_NATIVE(Repr, toRepr);
WICK_NATIVE(Ascii, toAscii);
WICK_NATIVE(Hash, hashOf);
WICK_NATIVE(Id, identityOf);
WICK_NATIVE(WithoutAdapter, [](Boxed value) { return withoutAdapter(value); });
WICK_NATIVE(TypeOf, [](Vm& vm, Boxed value) { return Boxed(typeOf(vm, value)); });
WICK_NATIVE(ClassName, nameOf);
WICK_NATIVE(IsSubclass, isSubclass);
WICK_NATIVE(Print, [](Vm& vm, const Str& text) { return vm.print(text.view()); });
WICK_NATIVE(CheckUnpack, checkUnpack);

WICK_NATIVE(EnumName, [](const EnumMember& member) { return Boxed(member.name); });
WICK_NATIVE(EnumValue, [](const EnumMember& member) { return member.value; });
WICK_NATIVE(EnumFromValue, enumFromValue);
WICK_NATIVE(EnumFromName, enumFromName);

}  // namespace wick::runtime
