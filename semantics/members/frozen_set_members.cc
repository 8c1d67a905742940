// The methods of frozenset. Each is an operator, once its arguments are frozensets too.

#include <string_view>

#include "absl/base/no_destructor.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/native_members.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operators.h"
#include "wick/types/abstract_type.h"

namespace wick {
namespace {

template <BinaryOperator kOperator>
Operand foldOperator(Emitter& emitter, Value* self, const Arguments& arguments) {
  if (arguments.find(0) != nullptr)
    return emitBinary(emitter, kOperator, self, emitFrozenSet(emitter, arguments[0]));
  for (const Operand& other : arguments.gathered)
    self = emitBinary(emitter, kOperator, self, emitFrozenSet(emitter, other));
  return self;
}

// What matters of `items` to an intersection with `self`.
Value* frozenCommonPart(Emitter& emitter, Value* self, const Operand& items) {
  const bool is_set =
      hasKind(items, TypeKind::SetType) ||
      (items.value != nullptr && isAbstract(*items.value->type(), Abstract::FrozenSet));
  return emitFrozenSet(emitter, is_set ? items : Operand(emitCommonItems(emitter, self, items)));
}

Operand intersectEach(Emitter& emitter, Value* self, const Arguments& arguments) {
  for (const Operand& other : arguments.gathered) {
    self = emitBinary(emitter, BinaryOperator::And, self, frozenCommonPart(emitter, self, other));
    if (isPoison(self)) break;
  }
  return self;
}

// Whether each item's being in the set is `kWanted`.
template <bool kWanted>
Operand testAllItems(Emitter& emitter, Value* self, const Arguments& arguments) {
  const auto negate = [&](Value* test) { return emitter.emit(Op::Not, {test}, BoolType::get()); };
  return negate(emitAny(emitter, arguments[0], [&](const Operand& item) {
    Value* found = emitGeneral(emitter, Special::Contains, {self, item});
    return kWanted ? negate(found) : found;
  }));
}

constexpr Method kFrozenSetMethods[] = {
    {"union(*others)", foldOperator<BinaryOperator::Or>},
    {"intersection(*others)", intersectEach},
    {"difference(*others)", foldOperator<BinaryOperator::Sub>},
    {"symmetric_difference(other, /)", foldOperator<BinaryOperator::Xor>},
    {"issubset(other, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) -> Operand {
       return emitComparison(emitter, Comparison::Le, self,
                             frozenCommonPart(emitter, self, arguments[0]));
     }},
    {"issuperset(other, /)", testAllItems<true>},
    {"isdisjoint(other, /)", testAllItems<false>},
    {"copy()", [](Emitter&, Value* self, const Arguments&) -> Operand { return self; }},
};

// Its special methods are those of any abstract set.
class FrozenSetMembers final : public NativeMembers {
 public:
  FrozenSetMembers() : NativeMembers("frozenset", kFrozenSetMethods) {}

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return name.starts_with("__") ? abstractMembers().hasMethod(self, name)
                                  : NativeMembers::hasMethod(self, name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    return name.starts_with("__") ? abstractMembers().callMethod(emitter, self, name, call)
                                  : NativeMembers::callMethod(emitter, self, name, call);
  }
};

}  // namespace

Value* emitFrozenSet(Emitter& emitter, const Operand& iterable, const TypePtr& expected) {
  if (iterable.value != nullptr && isAbstract(*iterable.value->type(), Abstract::FrozenSet))
    return iterable.value;
  const bool has_hint = expected && isAbstract(*expected, Abstract::FrozenSet) &&
                        !expected->hasFreeVariables() && !expected->hasAny();
  Value* set = collect(emitter, TypeKind::SetType, iterable,
                       has_hint ? setOf(expected->containedType(0)) : nullptr);
  if (isPoison(set)) return set;
  return emitter.emit(Op::SetFreeze, {set},
                      withinLimits(emitter, AbstractType::create(Abstract::FrozenSet,
                                                                 set->type()->containedTypes())));
}

Members& frozenSetMembers() {
  static absl::NoDestructor<FrozenSetMembers> members;
  return *members;
}

}  // namespace wick
