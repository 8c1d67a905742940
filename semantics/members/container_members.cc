// The methods of list, dict and set.

#include <memory>
#include <string_view>

#include "absl/base/no_destructor.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/members/native_function.h"
#include "wick/semantics/members/native_members.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/dict_view.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick {
namespace {

TypePtr sameType(const TypePtr& self) { return self; }
TypePtr elementType(const TypePtr& self) { return self->containedType(0); }

template <Op kAdd>
Operand add(Emitter& emitter, Value* self, const Arguments& arguments) {
  emitter.perform(kAdd, {self, asElementOf(emitter, self, arguments[0])});
  return emitter.none();
}

Operand extend(Emitter& emitter, Value* self, const Arguments& arguments) {
  if (isNumber(arguments[0])) {
    return refuseOperand(emitter, Code::NotIterable, arguments[0], "has no items to add",
                         "to add one item, call `append`");
  }
  extendList(emitter, self, arguments[0]);
  return emitter.none();
}

Operand sort(Emitter& emitter, Value* self, const Arguments& arguments) {
  sortList(emitter, self, arguments.find(0), arguments.find(1));
  return emitter.none();
}

constexpr Method kListMethods[] = {
    {"append(item, /)", add<Op::ListAppend>, elementType},
    {"extend(iterable, /)", extend, sameType},
    {"sort(*, key=None, reverse=False)", sort},
};

template <DictPart kPart>
Operand view(Emitter& emitter, Value* self, const Arguments& arguments) {
  return std::make_shared<DictView>(self, kPart);
}

Operand updateFromEntries(Emitter& emitter, Value* self, const Arguments& arguments) {
  if (const Operand* source = arguments.find(0)) updateDict(emitter, self, *source);
  for (const Keyword& keyword : arguments.call.keywords) {
    emitDictStore(emitter, self, {emitter.string(keyword.name), keyword.name_range},
                  keyword.operand);
  }
  return emitter.none();
}

constexpr Method kDictMethods[] = {
    {"keys()", view<DictPart::Keys>},
    {"values()", view<DictPart::Values>},
    {"items()", view<DictPart::Items>},
    {"update(other=(), /, **entries)", updateFromEntries, sameType},
};

class DictMembers final : public NativeMembers {
 public:
  DictMembers() : NativeMembers("dict", kDictMethods) {}

  // A default may have any type, but that of the values is the one to try first.
  TypePtr parameterType(const TypePtr& self, std::string_view method, size_t position,
                        std::string_view keyword) override {
    if ((method == "get" || method == "pop") && position < 2 && keyword.empty()) {
      return self->containedType(position);
    }
    return NativeMembers::parameterType(self, method, position, keyword);
  }
};

Operand updateFromItems(Emitter& emitter, Value* self, const Arguments& arguments) {
  for (const Operand& items : arguments.gathered) updateSet(emitter, self, items);
  return emitter.none();
}

// The argument for a method of `self` that looks only at the items that the two have in common.
Operand commonPart(Emitter& emitter, Value* self, const Operand& items) {
  if (hasKind(items, TypeKind::SetType) || hasKind(items, TypeKind::ListType)) return items;
  return {emitCommonItems(emitter, self, items), items.range};
}

Operand withCommonPart(Emitter& emitter, std::string_view name, Value* self, const Operand& items) {
  Operand common = commonPart(emitter, self, items);
  if (isPoison(common)) return common;
  return NativeFunction("set", name).call(emitter, self, {.positional = {&common, 1}});
}

// `self.name(a).name(b)...`, for a method that takes any number of iterables.
Operand combineEach(Emitter& emitter, std::string_view name, Value* self,
                    absl::Span<const Operand> others) {
  if (others.empty()) return freshOperand(emitter.emit(Op::SetCopy, {self}, self->type()));
  const NativeFunction method("set", name);
  for (const Operand& other : others) {
    self = name == "intersection" ? withCommonPart(emitter, name, self, other).value
                                  : method.call(emitter, self, {.positional = {&other, 1}}).value;
    if (isPoison(self)) return self;
  }
  return freshOperand(self);
}

// Whether each item's being in the set is `wanted`. An iterator is left at the first that settles
// it.
Operand testEachItem(Emitter& emitter, std::string_view name, Value* self, const Operand& items,
                     bool wanted) {
  if (hasKind(items, TypeKind::SetType) && fits(items, self->type(), Leniency::Exact))
    return NativeFunction("set", name).call(emitter, self, {.positional = {&items, 1}});
  const auto negate = [&](Value* test) { return emitter.emit(Op::Not, {test}, BoolType::get()); };
  return negate(emitAny(emitter, items, [&](const Operand& item) {
    Value* found = emitter.emit(Op::SetContains, {self, asAny(emitter, item)}, BoolType::get());
    return wanted ? negate(found) : found;
  }));
}

constexpr Method kSetMethods[] = {
    {"isdisjoint(other, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return testEachItem(emitter, "isdisjoint", self, arguments[0], false);
     }},
    {"issuperset(other, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return testEachItem(emitter, "issuperset", self, arguments[0], true);
     }},
    {"issubset(other, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return withCommonPart(emitter, "issubset", self, arguments[0]);
     }},
    {"intersection_update(other, /)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return withCommonPart(emitter, "intersection_update", self, arguments[0]);
     }},
    {"add(item, /)", add<Op::SetAdd>, elementType},
    {"update(*others)", updateFromItems, sameType},
    {"union(*others)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return combineEach(emitter, "union", self, arguments.gathered);
     }},
    {"intersection(*others)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return combineEach(emitter, "intersection", self, arguments.gathered);
     }},
    {"difference(*others)",
     [](Emitter& emitter, Value* self, const Arguments& arguments) {
       return combineEach(emitter, "difference", self, arguments.gathered);
     }},
};

}  // namespace

Value* emitCommonItems(Emitter& emitter, Value* self, const Operand& items) {
  TypePtr held = self->type()->containedType(0);
  Value* common = emitter.emit(Op::SetConstruct, {}, setOf(AnyType::get()));
  emitter.scope([&](FlowBuilder::Label& done) {
    forEach(emitter, items, {}, [&](const Operand& given) {
      Value* item = valueOf(emitter, given);
      if (isPoison(item)) return;
      if (!item->type()->isTop() && !held->hasFreeVariables() && !item->type()->isSubtypeOf(held))
        held = joinTypes(held, item->type());
      item = asAny(emitter, item);
      emitter.ifThen(emitContains(emitter, item, self), [&] {
        emitter.perform(Op::SetAdd, {common, item});
        emitter.ifThen(emitComparison(emitter, Comparison::Ge, emitLen(emitter, common),
                                      emitLen(emitter, self)),
                       [&] { emitter.exit(done); });
      });
    });
  });
  return castResult(emitter, common, withinLimits(emitter, setOf(held)), "the common items");
}

Members& listMembers() {
  static absl::NoDestructor<NativeMembers> members("list", kListMethods);
  return *members;
}

Members& dictMembers() {
  static absl::NoDestructor<DictMembers> members;
  return *members;
}

Members& setMembers() {
  static absl::NoDestructor<NativeMembers> members("set", kSetMethods);
  return *members;
}

}  // namespace wick
