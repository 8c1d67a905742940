// Tests of what type a value has, and the types that each outcome leaves it.

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>
#include <vector>

#include "wick/frontend/check/class/class_object_members.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/adapter.h"
#include "wick/semantics/general.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Splits a type by a test for `tested`: what a value that passes may be, and one that fails.
void split(const TypePtr& type, const TypePtr& tested, std::vector<TypePtr>& passes,
           std::vector<TypePtr>& fails) {
  if (type->isUnionType()) {
    for (const TypePtr& member : alternativesOf(type)) split(member, tested, passes, fails);
    return;
  }
  if (type->is<NumberType>() && !type->isSubtypeOf(tested)) {
    for (const TypePtr& member : {IntType::get(), FloatType::get(), ComplexType::get()}) {
      split(member, tested, passes, fails);
    }
    return;
  }
  if (tested->is<IntType>() || tested->is<NumberType>()) {
    // In Python a bool is an int.
    if (type->is<BoolType>()) return passes.push_back(type);
  }
  if (!type->is<NumberType>() && promotionIn(type, *tested)) {
    passes.push_back(tested);
    return fails.push_back(type);
  }
  const bool is_open = type->isTop() || type->is<AbstractType>();
  if (const auto* abstract = tested->cast<AbstractType>()) {
    const bool is_one = seenAs(*type, abstract->abstract()) != nullptr;
    // No class of a script's can stand for one of these.
    for (const Abstract builtin : {Abstract::Range, Abstract::Slice, Abstract::FrozenSet}) {
      if (is_one && isAbstract(*type, builtin)) return passes.push_back(type);
    }
    // Whether an object is one depends on its own class.
    const bool depends =
        is_open || type->is<ClassType>() ||
        (type->is<BytesType>() &&
         is_one != (seenAs(*ByteArrayType::get(), abstract->abstract()) != nullptr));
    if (is_one || depends) passes.push_back(is_one ? type : tested);
    if (!is_one || depends) fails.push_back(type);
    return;
  }
  const bool is_bare = tested->hasFreeVariables();
  if (const TypePtr container = containerBaseOf(*type);
      container && container->kind() == tested->kind())
    return (is_bare || container == tested ? passes : fails).push_back(type);
  if (const TypePtr container = containerBaseOf(*tested);
      container && container->kind() == type->kind()) {
    passes.push_back(tested);
    return fails.push_back(type);
  }
  const bool is_tuple = type->isSubtypeOf(AnyTupleType::get());
  if (is_bare ? (tested->is<VarTupleType>() ? is_tuple : type->kind() == tested->kind())
              : type->isSubtypeOf(tested)) {
    return passes.push_back(type);
  }
  fails.push_back(type);
  const auto is_interface = [](const TypePtr& t) {
    return t->is<ClassType>() && t->expect<ClassType>()->isInterface();
  };
  if (is_open) {
    passes.push_back(
        is_bare ? tested->withContained(std::vector(tested->containedTypeSize(), AnyType::get()))
                : tested);
  } else if (!is_bare && (tested->isSubtypeOf(type) ||
                          ((is_interface(tested) || is_interface(type)) && type->is<ClassType>() &&
                           tested->is<ClassType>()) ||
                          (is_tuple && tested->is<TupleType>() && type->is<VarTupleType>()) ||
                          (is_tuple && !type->is<ClassType>() && tested->is<ClassType>() &&
                           tested->expect<ClassType>()->isNamedTuple()))) {
    passes.push_back(tested);
  }
}

// What may stand for a `float`, a `complex` or `bytes` without being an instance of it; otherwise
// null.
TypePtr widestPromotedTo(const Type& type) {
  if (type.is<FloatType>()) return IntType::get();
  if (type.is<BytesType>()) return ByteArrayType::get();
  return type.is<ComplexType>() ? FloatType::get() : nullptr;
}

// Whether a test has already ruled out that the value is a `number`.
bool cannotBe(const Value* value, const TypePtr& number) {
  const Node* narrowing = definedBy(value, Op::Refine);
  return definedBy(value, Op::Constant) != nullptr ||
         (narrowing != nullptr && number->isSubtypeOf(narrowing->input(0)->type()));
}

bool takesEnumClasses(const Type& tested) {
  using enum Abstract;
  return std::ranges::any_of(std::array{Iterable, Reversible, Sized, Container, Collection},
                             [&](Abstract one) { return isAbstract(tested, one); });
}

bool mayBeClass(const TypePtr& type) { return type->isTop() || isAbstract(*type, Abstract::Class); }

Value* emitTest(Context& context, Value* value, const TypePtr& type) {
  if (type->is<NoneType>()) return context.emit(Op::IsNone, {value}, BoolType::get());
  if (isAbstract(*type, Abstract::Callable)) return emitIsCallable(context, value);
  if (type->is<AbstractType>()) {
    // The runtime goes by which of these a class has.
    using enum Special;
    for (const Special method : {Iter, Next, Contains, Reversed})
      context.dispatchOn(selectorOf(method));
  }
  Value* fits = emitIsInstance(context, value, type);
  if (!context.module.options().is_library && takesEnumClasses(*type) &&
      std::ranges::any_of(alternativesOf(value->type()), mayBeClass)) {
    return context.select(
        fits, [&] { return fits; }, [&] { return emitIsEnumClass(context, value); });
  }
  const TypePtr promoted = widestPromotedTo(*type);
  if (!promoted) return fits;
  return context.emit(
      Op::BoolAnd,
      {fits, context.emit(Op::Not, {emitIsInstance(context, value, promoted)}, BoolType::get())},
      BoolType::get());
}

std::pair<TypePtr, TypePtr> splitByAll(const TypePtr& type, TypeArrayRef tested) {
  std::vector<TypePtr> passes;
  TypePtr rest = type;
  for (const TypePtr& one : tested) {
    std::vector<TypePtr> fails;
    if (!rest->is<NeverType>()) split(rest, one, passes, fails);
    rest = unionOf(fails);
  }
  return {unionOf(passes), rest};
}

// The classes whose objects pass a test for `types`, although subtyping between those and `type`
// doesn't show it: an IntEnum for `int`, and a class that derives from both.
void addHiddenMatches(Session& session, const TypePtr& type, TypeArrayRef types,
                      std::vector<TypePtr>& tested) {
  for (const ScriptClass* other : session.classesWithSeveralBases()) {
    session.budget().spend(types.size());
    const ClassType& own = other->type();
    const auto passes = [&](const TypePtr& one) {
      if (own.builtinBase() && own.builtinBase()->isSubtypeOf(one)) return true;
      const auto is_unrelated = [&](const TypePtr& held) {
        return own.isSubtypeOf(held) && !held->isSubtypeOf(one) && !one->isSubtypeOf(held);
      };
      return own.isSubtypeOf(one) && std::ranges::any_of(alternativesOf(type), is_unrelated);
    };
    if (own.isSubtypeOf(type) && std::ranges::any_of(types, passes)) tested.emplace_back(&own);
  }
}

}  // namespace

void narrowByExactType(Test& test, SugaredValue& named) {
  const TypePtr tested = named.asType() ? named.asType() : bareContainer(named.intrinsic());
  if (!tested || tested->isUnionType() || isPoison(test.subject.known_type)) return;
  const auto [passes, fails] = splitByAll(test.subject.known_type, {tested});
  if (!passes->is<NeverType>()) test.if_true = passes;
  test.is_assumed[1] = mayBeAdapter(test.subject.known_type) &&
                       (tested->is<ClassType>() || tested->is<AbstractType>());
  // What fails may yet be of a subclass, or a NamedTuple.
  const bool is_exact = tested->hasFreeVariables()
                            ? !tested->is<VarTupleType>()
                            : tested->is<BoolType>() || tested->is<IntType>() ||
                                  tested->is<FloatType>() || tested->is<StringType>();
  if (is_exact && !fails->is<NeverType>()) test.if_false = fails;
  test.is_assumed[0] =
      tested->is<IntType>() || tested->is<FloatType>() || tested->hasFreeVariables();
}

Test testIsInstance(Context& context, Value* value, const Subject& subject, TypeArrayRef types) {
  Test test{.subject = subject};
  const TypePtr& type = value->type();
  if (isPoison(type) ||
      std::ranges::any_of(types, [](const TypePtr& t) { return t->hasError(); })) {
    test.value = test.condition = context.poison();
    test.if_true = test.if_false = ErrorType::get();
    return test;
  }
  std::vector<TypePtr> tested = types.vec();
  // An object doesn't know its type arguments.
  for (TypePtr& one : tested) {
    if (const ScriptClass* named = context.session.classOf(one)) named->guardTest(context, value);
    if (one->is<ClassType>())
      one = one->withContained(std::vector(one->containedTypeSize(), AnyType::get()));
  }
  addHiddenMatches(context.session, type, types, tested);
  std::tie(test.if_true, test.if_false) = splitByAll(type, tested);
  // The library knows no script's classes, so what it does with one is checked as it runs.
  if (tested.size() > types.size() && type->isTop() && context.module.options().is_library)
    test.if_true = AnyType::get();
  if (Value* bare =
          test.if_false->is<NeverType>() ? value : unwrapFor(context, value, unionOf(tested));
      bare != value) {
    // What passes may be an adapter, which only a checked read can make into the object itself.
    test.value = test.condition = testIsInstance(context, bare, {}, types).condition;
    if (test.if_true->is<NeverType>()) test.if_true = nullptr;
    test.is_assumed = {true, true};
    return test;
  }
  for (const TypePtr& member : alternativesOf(type)) {
    const TypePtr promoted = widestPromotedTo(*member);
    if (!promoted || member->isSubtypeOf(test.if_false)) continue;
    // It is an instance of `member` that passes. What only stands for one may fail.
    const TypePtr missed =
        splitByAll(member->is<ComplexType>() ? unionOf({IntType::get(), promoted}) : promoted,
                   tested)
            .second;
    if (missed->isSubtypeOf(test.if_false)) continue;
    if (!test.if_false->is<NeverType>()) {
      test.is_assumed[0] = true;
    } else if (cannotBe(value, promoted)) {
      continue;
    } else if (context.pass.hints.omits_branch_for_int) {
      context.ifThen(emitIsInstance(context, value, missed), [&] {
        context.raise("TypeError", context.string(absl::StrCat(
                                       "this test has no branch for ",
                                       member->is<BytesType>() ? "a bytearray" : "an int",
                                       " that is passed as a `", member->annotation_str(), "`")));
      });
    } else {
      context.pass.hints.has_branch_for_int = true;
      test.if_false = missed;
    }
  }
  if (test.if_true->is<NeverType>() || test.if_false->is<NeverType>()) {
    test.value = test.condition = context.boolean(test.if_false->is<NeverType>());
    test.if_true = test.if_false = nullptr;
    return test;
  }
  if (subject.known_type && subject.known_type != type) {
    const auto [passes, fails] = splitByAll(subject.known_type, tested);
    if (!passes->is<NeverType>()) test.if_true = passes;
    if (!fails->is<NeverType>()) test.if_false = fails;
  }
  for (const TypePtr& one : tested) {
    if (splitByAll(type, {one}).first->is<NeverType>()) continue;
    Value* is = emitTest(context, value, one);
    test.condition = test.condition != nullptr
                         ? context.emit(Op::BoolOr, {test.condition, is}, BoolType::get())
                         : is;
  }
  test.value = test.condition;
  return test;
}

}  // namespace wick::check
