// Python's arithmetic operators. Comparisons are in objects/, as containers need them.

#include <optional>
#include <utility>

#include "wick/runtime/general/bytes.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/delegate.h"
#include "wick/runtime/general/host_items.h"
#include "wick/runtime/general/items.h"
#include "wick/runtime/general/iteration.h"
#include "wick/runtime/natives/numbers.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/views.h"
#include "wick/types/abstract_type.h"

namespace wick::runtime {
namespace {

// Nothing stands for NotImplemented.
using Answer = std::optional<Owned<>>;

struct SetOperator {
  const Native& copying;
  const Native& in_place;
};

std::optional<SetOperator> setOperatorFor(Special op) {
  switch (op) {
    case Special::Or:
      return {{kNativeSetUnion, kNativeSetUpdate}};
    case Special::And:
      return {{kNativeSetIntersection, kNativeSetIntersectionUpdate}};
    case Special::Sub:
      return {{kNativeSetDifference, kNativeSetDifferenceUpdate}};
    case Special::Xor:
      return {{kNativeSetSymmetricDifference, kNativeSetSymmetricDifferenceUpdate}};
    default:
      return std::nullopt;
  }
}

bool isSetLikeView(Boxed value) {
  return value.is<View>() && value.as<View>().part() != View::Part::Values;
}

// What the builtin classes' own methods do. Joining and repeating sequences comes later.
Answer onBuiltins(Vm& vm, Special op, Boxed a, Boxed b) {
  if (isNumber(a) && isNumber(b) && op != Special::MatMul) return calculate(vm, op, a, b);
  if (op == Special::Mod && a.is<Str>())
    return callNative(vm, kNativeStrPercent, StringType::get(), a, b);
  if (op == Special::Mod && a.is<Bytes>())
    return callNative(vm, kNativeBytesPercent, BytesType::get(), a, b);
  if (op == Special::Or && a.is<Dict>() && b.is<Dict>())
    return callNative(vm, kNativeDictMerge, anyDict(), a, b);
  const std::optional<SetOperator> on_sets = setOperatorFor(op);
  if (!on_sets) return std::nullopt;
  if (a.is<Set>() && b.is<Set>()) {
    const TypePtr type =
        a.as<Set>().isFrozen() ? AbstractType::create(Abstract::FrozenSet) : anySet();
    return callNative(vm, on_sets->copying, type, a, b);
  }
  if (!isSetLikeView(a) && !isSetLikeView(b)) return std::nullopt;
  WICK_ASSIGN(const Owned<> left, setOfItems(vm, a));
  WICK_ASSIGN(const Owned<> right, setOfItems(vm, b));
  return callNative(vm, on_sets->copying, anySet(), left.get(), right.get());
}

Owned<> repeatCount(Vm& vm, Boxed times) {
  if (!isIndex(vm, times))
    return raiseTypeError(vm, "can't multiply sequence by non-int of type '", typeName(times), "'");
  WICK_ASSIGN(const int64_t count, toCount(vm, times));
  return vm.box(count);
}

Answer repeatSequence(Vm& vm, Boxed sequence, Boxed times) {
  if (!sequence.is<Str>() && !sequence.is<Bytes>() && !sequence.is<List>() && !sequence.is<Tuple>())
    return std::nullopt;
  WICK_ASSIGN(const Owned<> count, repeatCount(vm, times));
  if (sequence.is<Str>())
    return callNative(vm, kNativeStrRepeat, StringType::get(), sequence, count.get());
  if (sequence.is<Bytes>())
    return callNative(vm, kNativeBytesRepeat, BytesType::get(), sequence, count.get());
  if (sequence.is<List>())
    return callNative(vm, kNativeListRepeat, anyList(), sequence, count.get());
  return callNative(vm, kNativeTupleRepeat, anyTuple(), sequence, count.get());
}

Answer onSequences(Vm& vm, Special op, Boxed a, Boxed b) {
  if (op == Special::Mul) {
    Answer answer = repeatSequence(vm, a, b);
    return answer ? std::move(answer) : repeatSequence(vm, b, a);
  }
  if (op == Special::Add && a.is<Bytes>()) {
    if (b.is<Bytes>()) return callNative(vm, kNativeBytesConcat, BytesType::get(), a, b);
    return raiseTypeError(vm, "can't concat ", typeName(b), " to ", typeName(a));
  }
  if (op != Special::Add || (!a.is<Str>() && !a.is<List>() && !a.is<Tuple>())) return std::nullopt;
  if (a.kind() != b.kind()) {
    return raiseTypeError(vm, "can only concatenate ", builtinClassName(a), " (not \"", typeName(b),
                          "\") to ", builtinClassName(a));
  }
  if (a.is<Str>()) return Str::concat(vm, std::array{a, b});
  return a.is<List>() ? callNative(vm, kNativeListConcat, anyList(), a, b)
                      : callNative(vm, kNativeTupleConcat, anyTuple(), a, b);
}

Answer askMethod(Vm& vm, Special method, Boxed self, Boxed other) {
  Answer answer = callSpecial(vm, method, self, other);
  if (answer && answer->get() == notImplemented()) return std::nullopt;
  return answer;
}

// What is left to try when no method has an answer. `written` is the operator or its in-place form.
Owned<> withoutMethods(Vm& vm, Special written, Boxed a, Boxed b) {
  if (Answer answer = onSequences(vm, operatorOf(written), a, b)) return *std::move(answer);
  return raiseTypeError(vm, "unsupported operand type(s) for ",
                        written == Special::Pow ? "** or pow()" : infoOf(written).symbol, ": '",
                        typeName(a), "' and '", typeName(b), "'");
}

Owned<> fromTheRight(Vm& vm, Special written, Boxed a, Boxed b) {
  if (classOf(vm, a) != classOf(vm, b)) {
    if (Answer answer = askMethod(vm, reflectionOf(operatorOf(written)), b, a))
      return *std::move(answer);
  }
  return withoutMethods(vm, written, a, b);
}

Owned<> applyOperator(Vm& vm, Special written, Boxed a, Boxed b) {
  if (isHostView(a) || isHostView(b)) {
    WICK_ASSIGN(const Owned<> left, withoutHostView(vm, a));
    WICK_ASSIGN(const Owned<> right, withoutHostView(vm, b));
    return applyOperator(vm, written, left.get(), right.get());
  }
  const Special op = operatorOf(written);
  const Special reflected = reflectionOf(op);
  // A subclass that has a reflected method of its own is asked before its base.
  const bool right_first =
      isOfSubclass(vm, b, a) && findMethod(vm, b, reflected) != findMethod(vm, a, reflected);
  Answer answer = right_first ? askMethod(vm, reflected, b, a) : std::nullopt;
  if (!answer) answer = askMethod(vm, op, a, b);
  if (!answer) answer = onBuiltins(vm, op, a, b);
  if (answer) return *std::move(answer);
  return right_first ? withoutMethods(vm, written, a, b) : fromTheRight(vm, written, a, b);
}

Owned<> resumeOperator(Vm& vm, Boxed a, Boxed b, int64_t method, int64_t declined) {
  const auto written = static_cast<Special>(method);
  const Special op = operatorOf(written);
  if (static_cast<Special>(declined) == inPlaceFormOf(op)) return applyOperator(vm, written, a, b);
  return static_cast<Special>(declined) == op ? fromTheRight(vm, written, a, b)
                                              : withoutMethods(vm, written, a, b);
}

// Most operands are small numbers, whose sums and differences can't overflow.
inline Answer onSmallNumbers(Vm& vm, Special op, Boxed a, Boxed b) {
  if (a.isSmallInt() && b.isSmallInt()) {
    const int64_t x = a.asInt();
    const int64_t y = b.asInt();
    int64_t product = 0;
    if (op == Special::Add) return vm.box(x + y);
    if (op == Special::Sub) return vm.box(x - y);
    if (op == Special::Mul && !__builtin_mul_overflow(x, y, &product)) return vm.box(product);
    if (op == Special::Mod && x >= 0 && y > 0) return vm.box(x % y);
    if (op == Special::FloorDiv && x >= 0 && y > 0) return vm.box(x / y);
  } else if (a.isSmallFloat() && b.isSmallFloat()) {
    if (op == Special::Add) return vm.box(a.asFloat() + b.asFloat());
    if (op == Special::Sub) return vm.box(a.asFloat() - b.asFloat());
    if (op == Special::Mul) return vm.box(a.asFloat() * b.asFloat());
  }
  return std::nullopt;
}

Owned<> binary(Vm& vm, Boxed a, Boxed b, int64_t method) {
  const auto op = static_cast<Special>(method);
  if (Answer answer = onSmallNumbers(vm, op, a, b)) return *std::move(answer);
  return applyOperator(vm, op, a, b);
}

// `update(container, source)`, where `source` holds items to store. Gives the container.
Owned<> pourInto(Vm& vm, const Native& update, Boxed container, Boxed source) {
  const Pin pin(vm, container);
  WICK_ASSIGN(const Owned<> admitted,
              admitAll(vm, *static_cast<Container*>(container.pointer()), source));
  WICK_TRY(callNative(vm, update, NoneType::get(), container, admitted.get()));
  return vm.own(container);
}

// `dict |= pairs`. Gives the dict.
Owned<> storePairs(Vm& vm, Boxed dict, Boxed pairs) {
  WICK_TRY(allItemsOf(vm, pairs, [&](Boxed item) -> Result<bool> {
    WICK_ASSIGN(const Owned<List> pair, listOfItems(vm, item));
    if (pair->size != 2)
      return raiseValueError(vm, "a dict is updated from pairs of a key and a value");
    WICK_ASSIGN(const Owned<> key, pair->get(vm, 0));
    WICK_ASSIGN(const Owned<> value, pair->get(vm, 1));
    WICK_TRY(setItem(vm, dict, key.get(), value.get()));
    return true;
  }));
  return vm.own(dict);
}

Answer changeBuiltin(Vm& vm, Special op, Boxed a, Boxed b) {
  if (a.is<List>() && op == Special::Add) {
    WICK_ASSIGN(const Owned<> items, b.is<List>() ? vm.own(b) : Owned<>(listOfItems(vm, b)));
    return pourInto(vm, kNativeListExtend, a, items.get());
  }
  if (a.is<List>() && op == Special::Mul && isIndex(vm, b)) {
    WICK_ASSIGN(const Owned<> count, repeatCount(vm, b));
    WICK_TRY(callNative(vm, kNativeListRepeatInPlace, NoneType::get(), a, count.get()));
    return vm.own(a);
  }
  if (isByteArray(a) && op == Special::Add && b.is<Bytes>()) {
    WICK_TRY(callNative(vm, kNativeByteArrayExtend, NoneType::get(), a, b));
    return vm.own(a);
  }
  if (isByteArray(a) && op == Special::Mul && isIndex(vm, b)) {
    WICK_ASSIGN(const Owned<> repeated, *repeatSequence(vm, a, b));
    WICK_TRY(a.as<Bytes>().splice(vm, 0, a.as<Bytes>().size, repeated.get().as<Bytes>().view()));
    return vm.own(a);
  }
  if (a.is<Dict>() && op == Special::Or)
    return b.is<Dict>() ? pourInto(vm, kNativeDictUpdate, a, b) : storePairs(vm, a, b);
  const std::optional<SetOperator> on_sets = setOperatorFor(op);
  if (!on_sets || !a.is<Set>() || a.as<Set>().isFrozen() || !b.is<Set>()) return std::nullopt;
  if (op != Special::Sub) return pourInto(vm, on_sets->in_place, a, b);
  WICK_TRY(callNative(vm, on_sets->in_place, NoneType::get(), a, b));
  return vm.own(a);
}

Owned<> inPlace(Vm& vm, Boxed a, Boxed b, int64_t method) {
  const auto op = static_cast<Special>(method);
  if (Answer answer = onSmallNumbers(vm, op, a, b)) return *std::move(answer);
  if (isHostView(a)) {
    WICK_TRY(changeHostView(vm, a, [&](Boxed copy) -> Result<> {
      WICK_TRY(inPlace(vm, copy, b, method));
      return {};
    }));
    return vm.own(a);
  }
  if (isHostView(b) && isDerivable(a.kind())) {
    WICK_ASSIGN(const Owned<> copy, withoutHostView(vm, b));
    return inPlace(vm, a, copy.get(), method);
  }
  if (Answer answer = askMethod(vm, inPlaceFormOf(op), a, b)) return *std::move(answer);
  // A builtin sequence is extended or repeated only if the right operand has no answer of its own.
  const bool defers = (op == Special::Add || op == Special::Mul) &&
                      (a.is<List>() || isByteArray(a)) && classOf(a) == nullptr &&
                      findMethod(vm, b, reflectionOf(op)) != nullptr;
  if (defers) {
    if (Answer answer = askMethod(vm, reflectionOf(op), b, a)) return *std::move(answer);
  }
  if (Answer answer = changeBuiltin(vm, op, a, b)) return *std::move(answer);
  return defers ? withoutMethods(vm, inPlaceFormOf(op), a, b)
                : applyOperator(vm, inPlaceFormOf(op), a, b);
}

Owned<> unary(Vm& vm, Boxed operand, int64_t method) {
  const auto op = static_cast<Special>(method);
  if (isNumber(operand) && op == Special::Neg) return negate(vm, operand);
  if (isIntegral(operand))
    return op == Special::Pos ? truncate(vm, operand)
                              : calculate(vm, Special::Xor, operand, Boxed::smallInt(-1));
  if (isNumber(operand) && op == Special::Pos) return vm.own(operand);
  if (Answer answer = callSpecial(vm, op, operand)) return *std::move(answer);
  return raiseTypeError(vm, "bad operand type for unary ", infoOf(op).symbol, ": '",
                        typeName(operand), "'");
}

// The numbers at the front go to NumberSum, which compensates a sum of floats as Python does.
Owned<> sumOfAny(Vm& vm, const List& items, Boxed start) {
  if (start.is<Str>())
    return raiseTypeError(vm, "sum() can't sum strings [use ''.join(seq) instead]");
  if (start.is<Bytes>())
    return raiseTypeError(vm, "sum() can't sum ", typeName(start), " [use b''.join(seq) instead]");
  WICK_TRY(vm.charge(items.size));
  size_t numbers = 0;
  while (isNumber(start) && numbers < items.size &&
         (!items.isBoxed() || isNumber(items.items[numbers].boxed)))
    ++numbers;
  Owned<> total = vm.own(start);
  if (numbers != 0) {
    WICK_ASSIGN(const Owned<> front,
                numbers == items.size
                    ? vm.own(Boxed(items))
                    : callNative(vm, kNativeListSlice, anyList(), &items, Boxed::none(),
                                 Boxed::smallInt(static_cast<int64_t>(numbers)), Boxed::none()));
    WICK_ASSIGN(total, callNative(vm, kNativeNumberSum, AnyType::get(), front.get(), start));
  }
  for (size_t i = numbers; i < items.size; ++i) {
    WICK_ASSIGN(const Owned<> item, items.get(vm, i));
    WICK_ASSIGN(total, applyOperator(vm, Special::Add, total.get(), item.get()));
  }
  return total;
}

}  // namespace

WICK_NATIVE(AnyBinary, binary);
WICK_NATIVE(AnyBinaryRest, resumeOperator);
WICK_NATIVE(AnyCompareRest, [](Vm& vm, Boxed a, Boxed b, int64_t method, bool both_declined) {
  return resumeComparison(vm, a, static_cast<Special>(method), b, both_declined);
});
WICK_NATIVE(AnySum, sumOfAny);
WICK_NATIVE(AnyInPlace, inPlace);
WICK_NATIVE(AnyUnary, unary);
WICK_NATIVE(AnyCompare, [](Vm& vm, Boxed a, Boxed b, int64_t method) {
  return richCompare(vm, a, static_cast<Special>(method), b);
});

}  // namespace wick::runtime
