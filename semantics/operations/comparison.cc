// `==`, `<` and their kin.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/ir/compilation_unit.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/host_view.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/comparable.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operations/type_of.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"
#include "wick/types/unify.h"

namespace wick {
namespace {

struct Spelling {
  std::string_view symbol;
  std::string_view method;
  std::string_view use;
  Op on_any;
};

constexpr Spelling kSpellings[] = {
    {"==", "__eq__", "compared with `==`", Op::Equal},
    {"!=", "__ne__", "compared with `!=`", Op::Equal},
    {"<", "__lt__", "compared with `<`", Op::Less},
    {"<=", "__le__", "compared with `<=`", Op::LessEqual},
    {">", "__gt__", "compared with `>`", Op::Greater},
    {">=", "__ge__", "compared with `>=`", Op::GreaterEqual},
};

const Spelling& spellingOf(Comparison op) { return kSpellings[static_cast<size_t>(op)]; }

// The answer to `==` or `!=`, given whether the operands are equal.
Value* answer(Emitter& emitter, Comparison op, Value* equal) {
  if (op == Comparison::Eq) return equal;
  if (const auto constant = constantBool(equal)) return emitter.boolean(!*constant);
  return emitter.emit(Op::Not, {equal}, BoolType::get());
}

Special methodOf(Comparison op) {
  using enum Special;
  constexpr Special kMethods[] = {Eq, Ne, Lt, Le, Gt, Ge};
  return kMethods[static_cast<size_t>(op)];
}

// What the runtime's comparison gave. That it is a bool is checked only if something relies on it.
Value* comparisonResult(Emitter& emitter, Value* result, const TypePtr& type) {
  constexpr std::string_view kWhat = "the result of this comparison";
  return type->is<BoolType>() && !isPoison(result)
             ? emitter.emit(Op::CheckedCast, {result}, type, emitter.graph().keep(kWhat))
             : castResult(emitter, result, type, kWhat);
}

// The method by which one side of a comparison answers it.
struct Side {
  SpecialMethod method;
  bool is_negated;  // it is `__eq__`, for want of `__ne__`

  TypePtr resultType() const { return is_negated ? BoolType::get() : method.resultType(); }
};

// Nothing if `self` has no method for this comparison that takes `other`.
std::optional<Side> findSide(Emitter& emitter, Comparison op, const Operand& self,
                             const Operand& other) {
  auto method = SpecialMethod::find(emitter, self, spellingOf(op).method);
  const bool is_negated = !method && op == Comparison::Ne;
  if (is_negated) method = SpecialMethod::find(emitter, self, "__eq__");
  if (!method || !method->accepts(other)) return std::nullopt;
  return Side{*method, is_negated};
}

bool mayAnswer(Emitter& emitter, Comparison op, const Operand& operand) {
  return mayHaveMethod(emitter, operand, spellingOf(op).method) ||
         (op == Comparison::Ne && mayHaveMethod(emitter, operand, "__eq__"));
}

// Whether the real classes may put another method before that of the left side, or of the right
// side if the left has none.
bool dependsOnClasses(Emitter& emitter, Comparison op, const Operand& left, const Operand& right,
                      bool left_answers) {
  if (op == Comparison::Ne && subclassMayAdd(emitter, left_answers ? left : right, "__ne__"))
    return true;
  if (left_answers) {
    // An object of a subclass is asked before one of its base.
    return mayBeRelated(left, right) && mayAnswer(emitter, mirrored(op), right) &&
           emitter.subclassMayDefine(left.value->type(), "");
  }
  return isOfScriptClass(right) &&
         (mayAnswer(emitter, op, left) || (isTuple(left) && isTuple(right)));
}

// Null if neither type has a method for this comparison that takes the other.
Value* compareByMethod(Emitter& emitter, Comparison op, const Operand& left, const Operand& right) {
  const std::optional<Side> own = findSide(emitter, op, left, right);
  const std::optional<Side> reflected = findSide(emitter, mirrored(op), right, left);
  if (!own && !reflected) return nullptr;
  const Side& first = own ? *own : *reflected;
  const auto typed = [&](Value* result) {
    const TypePtr type = first.resultType();
    return comparisonResult(emitter, result,
                            reflected ? joinTypes(type, reflected->resultType()) : type);
  };
  if (dependsOnClasses(emitter, op, left, right, own.has_value()))
    return typed(emitGeneral(emitter, methodOf(op), {left, right}));
  return unlessDeclined(
      emitter, first.method.call({own ? right : left}),
      [&] {
        Value* method = emitter.integer(static_cast<int64_t>(methodOf(op)));
        return typed(emitter.emit(Op::AnyCompareRest,
                                  {left.value, right.value, method, emitter.boolean(!own)},
                                  AnyType::get()));
      },
      [&](Value* result) {
        return first.is_negated ? answer(emitter, op, emitTruth(emitter, result)) : result;
      });
}

// Values that are never equal may still be compared, so that is only a warning.
void reportComparison(Emitter& emitter, Comparison op, const Operand& left, const Operand& right) {
  if (isReported(left) || isReported(right)) return;
  const bool is_equality = op == Comparison::Eq || op == Comparison::Ne;
  Diagnostic& diagnostic =
      is_equality ? emitter.function().unit().diagnostics().warning(
                        Code::UnsupportedOperator, emitter.range(),
                        absl::StrCat(describe(left), " and ", describe(right), " are never equal"))
                  : emitter.error(Code::UnsupportedOperator,
                                  absl::StrCat("`", spellingOf(op).symbol, "` can't compare ",
                                               describe(left), " with ", describe(right)));
  labelOperand(emitter, diagnostic, left);
  labelOperand(emitter, diagnostic, right);
  const auto either = [&](auto test) { return test(left) || test(right); };
  const auto is_enum = [](const Operand& operand) {
    const auto* type = operand.value->type()->cast<ClassType>();
    return type != nullptr && type->isEnum();
  };
  const std::string definition = defineMethodHelp(left, spellingOf(op).method);
  if (either(is_enum)) {
    diagnostic.help("an enum member is not its value: compare its `.value`");
  } else if (either([](const Operand& operand) { return isNumber(operand); }) &&
             either(
                 [](const Operand& operand) { return hasKind(operand, TypeKind::StringType); })) {
    diagnostic.help("convert one side first, with `int(text)`, `float(text)` or `str(number)`");
  } else if (!definition.empty()) {
    diagnostic.help(absl::StrCat(definition, " that takes ", describe(right)));
  }
}

Value* refuseOrdering(Emitter& emitter, Comparison op, const Operand& left, const Operand& right) {
  reportComparison(emitter, op, left, right);
  return emitter.poison();
}

// Whether a list is a tensor's shape, which is a tuple in Python, or is made from one.
bool isShape(const Value* list) {
  while (const Node* node = list->node()) {
    if (node->op() == Op::Operator)
      return node->schema().name() == "aten::size" || node->schema().name() == "prim::shape" ||
             node->schema().name() == "aten::stride";
    if (node->op() != Op::ListSlice && node->op() != Op::ListConcat) return false;
    list = node->input(0);
  }
  return false;
}

Value* listEqualsTuple(Emitter& emitter, const Operand& list, const Operand& tuple) {
  if (!isShape(list.value)) return emitter.boolean(false);
  return emitter.emit(Op::Equal, {list.value, collectList(emitter, tuple)}, BoolType::get());
}

Value* emitEquality(Emitter& emitter, Comparison op, const Operand& left, const Operand& right);

bool holdsTensor(const TypePtr& type) {
  return type->is<TensorType>() || std::ranges::any_of(type->containedTypes(), holdsTensor);
}

// The runtime compares tensors by identity, so these containers are compared by code emitted here.
bool areContainersOfTensors(const TypePtr& a, const TypePtr& b) {
  const bool are_alike = (isTuple(a) && isTuple(b)) ||
                         (a->kind() == b->kind() && (a->is<ListType>() || a->is<DictType>()));
  return are_alike && (holdsTensor(a) || holdsTensor(b));
}

void exitUnlessPartsEqual(Emitter& emitter, Value* left, Value* right, FlowBuilder::Label& differ) {
  const auto compare = [&](const Operand& mine, const Operand& theirs) {
    emitter.ifElse(
        emitIs(emitter, mine, theirs), [] {},
        [&] {
          emitter.exitUnless(
              emitTruth(emitter, emitEquality(emitter, Comparison::Eq, mine, theirs)), differ);
        });
  };
  Value* length = emitLen(emitter, left);
  emitter.exitUnless(compareNumbers(emitter, Comparison::Eq, length, emitLen(emitter, right)),
                     differ);
  if (left->type()->is<DictType>()) {
    return forEachEntry(emitter, left, [&](const Operand& key, const Operand& item) {
      emitter.exitUnless(emitContains(emitter, key, right), differ);
      compare(item, emitGetItem(emitter, right, key));
    });
  }
  const std::optional<size_t> fixed = tupleLength(left->type());
  if (const std::optional<size_t> other = tupleLength(right->type()); fixed && other) {
    for (size_t i = 0; i < std::min(*fixed, *other); ++i) {
      Value* mine = emitTupleElement(emitter, left, i);
      compare(mine, emitTupleElement(emitter, right, i));
    }
    return;
  }
  const Counter index(emitter, emitter.integer(0));
  std::vector<FlowBuilder::Carried> carried;
  index.addState(carried);
  forEach(emitter, left, {.carried = carried}, [&](const Operand& item) {
    compare(item, emitGetItem(emitter, right, index.read(emitter)));
    index.step(emitter, emitter.integer(1));
  });
}

Value* compareParts(Emitter& emitter, Value* left, Value* right) {
  const Variable equal = emitter.declare(emitter.boolean(false));
  emitter.scope([&](FlowBuilder::Label& done) {
    exitUnlessPartsEqual(emitter, left, right, done);
    emitter.assign(equal, emitter.boolean(true));
  });
  return emitter.take(equal);
}

bool hasObjectMember(const Operand& operand) {
  return std::ranges::any_of(alternativesOf(operand.value->type()), isObjectType);
}

bool mayHoldClass(const Operand& operand) {
  return std::ranges::any_of(alternativesOf(operand.value->type()), [](const TypePtr& member) {
    return member->is<ClassType>() || member->is<AbstractType>() || member->isTop();
  });
}

// Whether testing what a union holds beats the runtime's general comparison, or is needed to reach
// a method that the runtime doesn't know.
bool isWorthSplitting(const Operand& operand, const Operand& other) {
  if (!isUnion(operand)) return false;
  if (hasKind(operand, TypeKind::OptionalType)) return !isUnion(other) || hasObjectMember(operand);
  return !isUnion(other) && hasObjectMember(operand);
}

// One of a subclass may have an `__eq__` that its static type lacks.
Value* compareGenerally(Emitter& emitter, Comparison op, const Operand& left,
                        const Operand& right) {
  Value* result = emitGeneral(emitter, methodOf(op), {left, right});
  if (op == Comparison::Eq || op == Comparison::Ne || (!isAny(left) && !isAny(right)))
    return comparisonResult(emitter, result, BoolType::get());
  emitter.noteDynamic(absl::StrCat("`", spellingOf(op).symbol, "`"));
  return result;
}

// Whether the runtime may find a method of a script's for `==` or `!=`.
bool mayHaveOwnEquality(Emitter& emitter, Comparison op, const Operand& left,
                        const Operand& right) {
  return std::ranges::any_of(std::array{&left, &right}, [&](const Operand* side) {
    return (mayHoldClass(*side) || isTuple(*side)) && mayAnswer(emitter, op, *side);
  });
}

// Operands that can never be equal give a constant.
Value* emitEquality(Emitter& emitter, Comparison op, const Operand& left, const Operand& right) {
  const TypePtr& a = left.value->type();
  const TypePtr& b = right.value->type();
  const TypePtr& boolean = BoolType::get();
  if (isNumber(a) && isNumber(b)) return compareNumbers(emitter, op, left.value, right.value);
  if (a->is<StringType>() && b->is<StringType>()) {
    return answer(emitter, op, emitter.emit(Op::StrEq, {left.value, right.value}, boolean));
  }
  if ((isNone(right) && !mayHoldClass(left)) || (isNone(left) && !mayHoldClass(right))) {
    return answer(emitter, op, emitIs(emitter, left, right));
  }
  if (Value* result = compareByMethod(emitter, op, left, right)) return result;
  if (isWorthSplitting(left, right)) {
    return forEachAlternative(emitter, left.value, [&](Value* member) {
      return emitEquality(emitter, op, {member, left.range}, right);
    });
  }
  if (isWorthSplitting(right, left)) {
    return forEachAlternative(emitter, right.value, [&](Value* member) {
      return emitEquality(emitter, op, left, {member, right.range});
    });
  }
  if (mayHaveOwnEquality(emitter, op, left, right))
    return compareGenerally(emitter, op, left, right);
  if (a->is<ListType>() && isTuple(b))
    return answer(emitter, op, listEqualsTuple(emitter, left, right));
  if (b->is<ListType>() && isTuple(a))
    return answer(emitter, op, listEqualsTuple(emitter, right, left));
  if (areContainersOfTensors(a, b)) {
    return answer(emitter, op, compareParts(emitter, left.value, right.value));
  }
  if (!couldEqual(emitter, a, b)) return emitter.boolean(op == Comparison::Ne);
  const auto* class_type = a->cast<ClassType>();
  const Op test = class_type != nullptr && class_type->isEnum() && a == b ? Op::Is : Op::Equal;
  return answer(emitter, op, emitter.emit(test, {left.value, right.value}, boolean));
}

// Whether a test of equality is worth making, rather than a sure sign of a mistake.
bool isMeaningful(Emitter& emitter, const Operand& left, const Operand& right) {
  const auto is_shape_test = [](const Operand& list, const Operand& tuple) {
    return hasKind(list, TypeKind::ListType) && isTuple(tuple);
  };
  // TorchScript compiles `stride == 1` for a list or a tuple of ints. In Python it is false.
  if (hasKind(left, TypeKind::ListType) || isTuple(left)) {
    if (isNumber(right) && isNumber(itemTypeOf(left))) return true;
  }
  return isNone(left) || isNone(right) || is_shape_test(left, right) ||
         is_shape_test(right, left) || couldEqual(emitter, left.value->type(), right.value->type());
}

// In `xs == []`, the display has nothing else to take its type from.
void learnFromEachOther(Emitter& emitter, const TypePtr& a, const TypePtr& b) {
  if (a->kind() == b->kind() && a->hasFreeVariables() != b->hasFreeVariables()) emitter.learn(a, b);
}

Value* emitOrdering(Emitter& emitter, Comparison op, const Operand& left, const Operand& right) {
  const Spelling& spelling = spellingOf(op);
  const TypePtr& a = left.value->type();
  const TypePtr& b = right.value->type();
  if (isNumber(a) && isNumber(b)) {
    Value* result = compareNumbers(emitter, op, left.value, right.value);
    return result != nullptr ? result : refuseOrdering(emitter, op, left, right);
  }
  if (a->is<StringType>() && b->is<StringType>()) {
    Value* order = emitter.emit(Op::StrCompare, {left.value, right.value}, IntType::get());
    return compareNumbers(emitter, op, order, emitter.integer(0));
  }
  if (isAny(left) || isAny(right)) return compareGenerally(emitter, op, left, right);
  if (Value* result = compareByMethod(emitter, op, left, right)) return result;
  if (isUnion(left) || isNone(left)) {
    return splitUnion(emitter, left, spelling.use, [&](const Operand& member) {
      return emitOrdering(emitter, op, member, right);
    });
  }
  if (isUnion(right) || isNone(right)) {
    return splitUnion(emitter, right, spelling.use, [&](const Operand& member) {
      return emitOrdering(emitter, op, left, member);
    });
  }
  if (seenAs(*a, Abstract::Set) && seenAs(*b, Abstract::Set) &&
      (isGeneral(left) || isGeneral(right))) {
    return compareGenerally(emitter, op, left, right);
  }
  const auto lacks_method = [](const TypePtr& type) {
    bool is_ordered = isTuple(type);
    for (const auto* one = type->cast<ClassType>(); one != nullptr; one = one->base())
      is_ordered = is_ordered || one->dataclassOptions().order;
    return type->is<ObjectType>() || type->is<AbstractType>() ||
           (isObjectType(type) && !is_ordered && !containerBaseOf(*type));
  };
  if (lacks_method(a) || lacks_method(b) || !couldOrder(emitter, a, b)) {
    return refuseOrdering(emitter, op, left, right);
  }
  return emitter.emit(spelling.on_any, {left.value, right.value}, BoolType::get());
}

}  // namespace

Value* emitComparison(Emitter& emitter, Comparison op, const Operand& left, const Operand& right) {
  const bool is_equality = op == Comparison::Eq || op == Comparison::Ne;
  if (left.value == nullptr || right.value == nullptr) {
    if (Value* same = is_equality ? compareTypes(emitter, left, right) : nullptr) {
      return answer(emitter, op, same);
    }
    const Operand first = materialize(emitter, left);
    return emitComparison(emitter, op, first, materialize(emitter, right));
  }
  if (isPoison(left) || isPoison(right)) return emitter.poison();
  if (isHostView(left) || isHostView(right)) {
    const Operand first = withoutHostView(emitter, left, /*is_deep=*/true);
    return emitComparison(emitter, op, first, withoutHostView(emitter, right, /*is_deep=*/true));
  }
  learnFromEachOther(emitter, left.value->type(), right.value->type());
  if (!is_equality) return emitOrdering(emitter, op, left, right);
  if (isAny(left) || isAny(right)) return compareGenerally(emitter, op, left, right);

  const Operand a(withoutAssumption(left.value), left.range);
  const Operand b(withoutAssumption(right.value), right.range);
  if (!isMeaningful(emitter, a, b) && !findSide(emitter, op, a, b) &&
      !findSide(emitter, op, b, a) && !mayHaveOwnEquality(emitter, op, a, b))
    reportComparison(emitter, op, left, right);
  return emitEquality(emitter, op, a, b);
}

}  // namespace wick
