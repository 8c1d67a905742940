// sum, min, max, any, all and sorted, and their kin in heapq.

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/comparable.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/stdlib/fold.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Python compensates a sum of floats, so whatever may be one is done by a native, on a list. This
// says whether adding one item after another is right instead.
bool isPlainSum(const TypePtr& item, const Operand& start) {
  if (item->is<AnyType>() || isAny(start)) return false;
  return !isReal(start) || !holdsOnlyNumbers(item) || !FloatType::get()->isSubtypeOf(item);
}

Value* sumList(Emitter& emitter, const Operand& list, const Operand& start) {
  const TypePtr& item = list.value->type()->containedType(0);
  if (isPlainSum(item, start)) return emitTotal(emitter, BinaryOperator::Add, list, start);
  if (item->is<AnyType>() || isAny(start)) {
    for (const Special method : {Special::Add, Special::ReflectedAdd})
      emitter.dispatchOn(selectorOf(method));
    emitter.noteDynamic("this sum");
    return emitter.emit(Op::AnySum, {list.value, start.value}, AnyType::get());
  }
  Value* first = start.value;
  const bool is_float = item->is<FloatType>() ||
                        (first->type()->is<FloatType>() && !ComplexType::get()->isSubtypeOf(item));
  return emitter.emit(Op::NumberSum, {list.value, emitter.promote(first, NumberType::get())},
                      is_float ? FloatType::get()
                               : subtractTypes(unionOf({item, first->type()}), {BoolType::get()}));
}

// What a generator expression gives is known only inside its loop, so the way to add is chosen
// there. If the type of the items is known beforehand, they and `start` are ints.
Value* sumInLoop(Emitter& emitter, const Operand& items, const Operand& start) {
  enum class Way : uint8_t { Unchosen, Ints, Unrolled, Plain, Collected };
  const bool starts_with_int = isIntegral(start);
  const uint32_t outer_loops = emitter.loopDepth();
  // The total of the ways Ints and Unrolled. No loop carries the latter, so its type may change.
  const Variable total =
      emitter.declare(starts_with_int ? emitter.promote(start.value, IntType::get()) : start.value);
  Total plain(emitter, BinaryOperator::Add, start);
  std::optional<Collector> collected;
  if (!itemTypeOf(items)) collected.emplace(emitter, TypeKind::ListType, nullptr);
  Way way = collected ? Way::Unchosen : Way::Ints;

  const FlowBuilder::Carried carried[] = {{total}, plain.state()};
  forEach(emitter, items, {.carried = carried}, [&](const Operand& given) {
    const Operand item = materialize(emitter, given);
    // An unrolled loop may give items of several types, so a float may follow any number.
    if (way == Way::Unchosen) {
      const TypePtr& type = item.value->type();
      if (starts_with_int && isIntegral(item)) {
        way = Way::Ints;
      } else if (!isPlainSum(type, start) || (isReal(start) && holdsOnlyNumbers(type))) {
        way = Way::Collected;
      } else {
        way = emitter.loopDepth() == outer_loops ? Way::Unrolled : Way::Plain;
      }
    }
    if (way == Way::Ints && collected && !isIntegral(item)) way = Way::Collected;
    if (way == Way::Plain) return plain.add(item);
    if (way == Way::Collected) return collected->add(item);
    emitter.assign(total, emitBinary(emitter, BinaryOperator::Add, emitter.read(total), item));
  });
  Value* plain_total = plain.finish();
  Value* so_far = emitter.take(total);
  if (way != Way::Collected) {
    if (collected) collected->abandon();
    return way == Way::Plain ? plain_total : so_far;
  }
  Value* list = collected->finish();
  return isPoison(list) ? list : sumList(emitter, {list, items.range}, so_far);
}

Operand sum(Emitter& emitter, const Arguments& arguments) {
  const Operand& items = arguments[0];
  const Operand start = arguments.find(1) != nullptr ? materialize(emitter, arguments[1])
                                                     : Operand(emitter.integer(0));
  const TypePtr known = itemTypeOf(items);
  if (hasKind(start, TypeKind::StringType) || known == StringType::get()) {
    emitter.error(Code::InvalidArgument, "`sum` can't add up strs")
        .help("join them instead: `\"\".join(parts)`");
    return emitter.poison();
  }
  const bool adds_ints = isIntegral(start) && (known == IntType::get() || known == BoolType::get());
  if (!known || adds_ints) return sumInLoop(emitter, items, start);
  if (hasKind(items, TypeKind::ListType)) return sumList(emitter, items, start);
  if (isPlainSum(known, start) && !isTuple(items))
    return emitTotal(emitter, BinaryOperator::Add, items, start);
  Value* list = collectList(emitter, items);
  return isPoison(list) ? list : sumList(emitter, {list, items.range}, start);
}

// What tells `min` from `max`.
struct Extreme {
  std::string_view name;
  Comparison is_better;
  Op on_ints;
  Op on_floats;
};

constexpr Extreme kMin = {"min", Comparison::Lt, Op::IntMin, Op::FloatMin};
constexpr Extreme kMax = {"max", Comparison::Gt, Op::IntMax, Op::FloatMax};

Value* isBetter(Emitter& emitter, const Extreme& extreme, const Operand& candidate,
                const Operand& best) {
  return emitTruth(emitter, emitComparison(emitter, extreme.is_better, candidate, best));
}

Value* betterOf(Emitter& emitter, const Extreme& extreme, const Operand& best,
                const Operand& candidate) {
  if (hasKind(best, TypeKind::IntType) && hasKind(candidate, TypeKind::IntType)) {
    return emitter.emit(extreme.on_ints, {best.value, candidate.value}, IntType::get());
  }
  if (hasKind(best, TypeKind::FloatType) && hasKind(candidate, TypeKind::FloatType)) {
    return emitter.emit(extreme.on_floats, {best.value, candidate.value}, FloatType::get());
  }
  Value* is_better = isBetter(emitter, extreme, candidate, best);
  if (isPoison(is_better)) return is_better;
  return emitter.select(is_better, [&] { return candidate.value; }, [&] { return best.value; });
}

// As in TorchScript, a mixture of ints and floats gives a `float`, and a Tensor among numbers is
// one.
void unifyNumbers(Emitter& emitter, absl::Span<Operand> operands) {
  TypePtr widest;
  bool has_tensor = false;
  for (const Operand& operand : operands) {
    has_tensor |= hasKind(operand, TypeKind::TensorType);
    if (hasKind(operand, TypeKind::TensorType)) continue;
    if (!isReal(operand) && !hasKind(operand, TypeKind::NumberType)) return;
    if (!widest || operand.value->type()->numberRank() > widest->numberRank())
      widest = operand.value->type();
  }
  if (!widest) return;
  if (has_tensor && widest->is<BoolType>()) widest = IntType::get();
  for (Operand& operand : operands) {
    if (Value* converted = tryConvert(emitter, operand, widest, Leniency::Argument)) {
      operand.value = converted;
    }
  }
}

Value* bestOfSeveral(Emitter& emitter, const Extreme& extreme, absl::Span<const Operand> given,
                     const Operand* key) {
  absl::InlinedVector<Operand, 4> operands;
  for (const Operand& operand : given) operands.push_back(materialize(emitter, operand));
  if (key == nullptr) {
    unifyNumbers(emitter, absl::MakeSpan(operands));
    Operand best = operands[0];
    for (size_t i = 1; i < operands.size(); ++i)
      best = betterOf(emitter, extreme, best, operands[i]);
    return best.value;
  }
  const Variable best = emitter.declare(operands[0].value);
  const Variable best_key = emitter.declare(emitSortKey(emitter, *key, operands[0]));
  for (size_t i = 1; i < operands.size(); ++i) {
    Value* candidate = emitSortKey(emitter, *key, operands[i]);
    emitter.ifThen(isBetter(emitter, extreme, {candidate, key->range}, emitter.read(best_key)),
                   [&] {
                     emitter.assign(best, operands[i].value);
                     emitter.assign(best_key, candidate);
                   });
  }
  emitter.take(best_key);
  return emitter.take(best);
}

Value* bestOfItems(Emitter& emitter, const Extreme& extreme, const Operand& iterable,
                   const Operand* key, const Operand* fallback) {
  RunningValue best;
  RunningValue best_key;
  const FlowBuilder::Carried started{emitter.declare(emitter.boolean(false))};
  bool is_ordered = true;
  forEach(emitter, iterable, {.carried = {&started, 1}}, [&](const Operand& operand) {
    Value* item = best.admit(emitter, operand);
    Value* score =
        key != nullptr ? best_key.admit(emitter, emitSortKey(emitter, *key, item)) : item;
    is_ordered = is_ordered &&
                 requireOrder(emitter, score->type(), (key != nullptr ? *key : iterable).range);
    if (!is_ordered) return;
    const auto keep = [&] {
      best.store(emitter, item);
      if (key != nullptr) best_key.store(emitter, score);
    };
    emitter.ifElse(
        emitter.read(started.variable),
        [&] {
          Value* best_score = (key != nullptr ? best_key : best).load(emitter);
          emitter.ifThen(isBetter(emitter, extreme, score, best_score), keep);
        },
        [&] {
          keep();
          emitter.assign(started.variable, emitter.boolean(true));
        });
  });
  Value* has_items = emitter.take(started.variable);
  if (!is_ordered) return emitter.poison();
  const auto without_items = [&] {
    if (fallback != nullptr) return emitFallback(emitter, *fallback, best.type());
    return raiseInstead(emitter, "ValueError",
                        absl::StrCat(extreme.name, "() iterable argument is empty"));
  };
  if (!best.type()) return without_items();
  const bool widens =
      fallback != nullptr && hasKind(*fallback, TypeKind::FloatType) && best.type()->is<IntType>();
  return emitter.select(
      has_items, [&] { return widens ? asFloat(emitter, best.load(emitter)) : best.load(emitter); },
      without_items);
}

template <const Extreme& kExtreme>
Operand best(Emitter& emitter, const Arguments& arguments) {
  const Operand* key = arguments.find(0);
  const Operand* fallback = arguments.find(1);
  if (key != nullptr && isNone(*key)) key = nullptr;
  const absl::Span<const Operand> given = arguments.gathered;
  Value* rest = arguments.call.rest;
  if (rest == nullptr && given.size() == 1 && !isNumber(given[0])) {
    const auto elements = unrolledElements(emitter, given[0]);
    return elements && !elements->empty() ? bestOfSeveral(emitter, kExtreme, *elements, key)
                                          : bestOfItems(emitter, kExtreme, given[0], key, fallback);
  }
  if (fallback != nullptr || (rest == nullptr && given.size() < 2)) {
    emitter.error(Code::ArgumentMismatch,
                  absl::StrCat("`", kExtreme.name,
                               "` takes several values, or one iterable and perhaps a `default`"));
    return emitter.poison();
  }
  if (rest == nullptr) return bestOfSeveral(emitter, kExtreme, given, key);
  return bestOfItems(emitter, kExtreme, emitArgumentTuple(emitter, given, rest), key, nullptr);
}

Operand any(Emitter& emitter, const Arguments& arguments) {
  return emitAny(emitter, arguments[0],
                 [&](const Operand& item) { return emitTruth(emitter, item); });
}

Operand all(Emitter& emitter, const Arguments& arguments) {
  const auto negate = [&](Value* test) { return emitter.emit(Op::Not, {test}, BoolType::get()); };
  return negate(emitAny(emitter, arguments[0],
                        [&](const Operand& item) { return negate(emitTruth(emitter, item)); }));
}

Operand sorted(Emitter& emitter, const Arguments& arguments) {
  Value* list = collectList(emitter, arguments[0]);
  if (isPoison(list)) return list;
  sortList(emitter, {list, arguments[0].range}, arguments.find(1), arguments.find(2));
  return freshOperand(list);
}

// `heapq.nsmallest` and `heapq.nlargest`.
template <bool kLargest>
Operand firstInOrder(Emitter& emitter, const Arguments& arguments) {
  Value* count = emitIndex(emitter, arguments[0], "a number of items");
  Value* list = collectList(emitter, arguments[1]);
  if (isPoison(list)) return list;
  if (arguments.find(2) == nullptr) {
    requireOrder(emitter, list->type()->containedType(0), arguments[1].range);
    return freshOperand(
        emitter.emit(kLargest ? Op::HeapLargest : Op::HeapSmallest, {count, list}, list->type()));
  }
  const Operand reverse = emitter.boolean(kLargest);
  sortList(emitter, list, arguments.find(2), &reverse);
  Value* stop = emitter.emit(Op::IntMax, {count, emitter.integer(0)}, IntType::get());
  Value* none = emitter.none();
  return freshOperand(emitter.emit(Op::ListSlice, {list, none, stop, none}, list->type()));
}

constexpr Builtin kReductions[] = {
    {"sum(iterable, /, start=0)", sum},
    {"min(*values, key=None, default=...)", best<kMin>, /*accepts_rest=*/true},
    {"max(*values, key=None, default=...)", best<kMax>, /*accepts_rest=*/true},
    {"any(iterable, /)", any},
    {"all(iterable, /)", all},
    {"sorted(iterable, /, *, key=None, reverse=False)", sorted},
};

constexpr Builtin kHeapBuiltins[] = {
    {"nsmallest(n, iterable, key=None)", firstInOrder<false>},
    {"nlargest(n, iterable, key=None)", firstInOrder<true>},
};

}  // namespace

absl::Span<const Builtin> heapBuiltins() { return kHeapBuiltins; }

absl::Span<const Builtin> reductionBuiltins() { return kReductions; }

}  // namespace wick
