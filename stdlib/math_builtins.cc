// The functions of `math` that also take objects, such as a Fraction. The rest of each is a native.

#include <algorithm>
#include <string_view>
#include <vector>

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/native_function.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/stdlib/fold.h"
#include "wick/types/types.h"

namespace wick {
namespace {

struct WholePart {
  std::string_view function;
  std::string_view method;
};

constexpr WholePart kFloor = {"floor", "__floor__"};
constexpr WholePart kCeil = {"ceil", "__ceil__"};
constexpr WholePart kTrunc = {"trunc", "__trunc__"};

Value* emitWholePart(Emitter& emitter, const WholePart& part, const Operand& x) {
  const auto of_number = [&](const Operand& number) {
    return NativeFunction("math", part.function)
        .call(emitter, nullptr, {.positional = {number}})
        .value;
  };
  if (isAny(x)) {
    const auto of_object = [&] {
      return castResult(emitter, emitGeneralCall(emitter, x.value, part.method, {}), IntType::get(),
                        "a rounded number");
    };
    return splitAny(emitter, x, {IntType::get(), FloatType::get()}, of_number, [&] {
      return emitter.select(emitHasMember(emitter, x.value, part.method), of_object,
                            [&] { return of_number(x); });
    });
  }
  if (isOfScriptClass(x)) {
    if (const auto method = SpecialMethod::find(emitter, x, part.method)) return method->call();
  }
  if (!isUnion(x) || !mayHaveMethod(emitter, x, part.method)) return of_number(x);
  return splitUnion(emitter, x, "rounded",
                    [&](const Operand& member) { return emitWholePart(emitter, part, member); });
}

template <const WholePart& kPart>
Operand wholePart(Emitter& emitter, const Arguments& arguments) {
  return emitWholePart(emitter, kPart, settle(emitter, arguments[0]));
}

bool mayBeScriptsObject(const TypePtr& type) {
  return std::ranges::any_of(alternativesOf(type), [](const TypePtr& one) {
    return one->is<AnyType>() || one->is<ClassType>();
  });
}

Value* listOfItems(Emitter& emitter, const Operand& items) {
  return hasKind(items, TypeKind::ListType) ? items.value : collectList(emitter, items);
}

Operand floatSum(Emitter& emitter, const Arguments& arguments) {
  Value* list = listOfItems(emitter, arguments[0]);
  if (isPoison(list)) return list;
  if (mayBeScriptsObject(list->type()->containedType(0))) {
    Collector numbers(emitter, TypeKind::ListType, nullptr);
    forEach(emitter, list, {}, [&](const Operand& item) {
      Value* number = numberByMethod(emitter, item, "__float__", FloatType::get());
      numbers.add(number != nullptr ? number : item);
    });
    list = numbers.finish();
  }
  return NativeFunction("math", "fsum")
      .call(emitter, nullptr, {.positional = {Operand(list, arguments[0].range)}});
}

Operand productOfItems(Emitter& emitter, const Arguments& arguments) {
  const Operand start = arguments.find(1) != nullptr ? materialize(emitter, arguments[1])
                                                     : Operand(emitter.integer(1));
  // An iterator could tell if its items were all fetched before the first was multiplied.
  if (!hasKind(arguments[0], TypeKind::ListType) && !isTuple(arguments[0]))
    return emitTotal(emitter, BinaryOperator::Mul, arguments[0], start);
  const Operand list(listOfItems(emitter, arguments[0]), arguments[0].range);
  if (isPoison(list)) return emitter.poison();
  const TypePtr& item = list.value->type()->containedType(0);
  if (!item->isUnionType() && !mayBeScriptsObject(item) &&
      !mayBeScriptsObject(start.value->type())) {
    Call call = arguments.call;
    call.positional = {&list, 1};
    return NativeFunction("math", "prod").call(emitter, nullptr, call);
  }
  return emitTotal(emitter, BinaryOperator::Mul, list, start);
}

constexpr Builtin kMathBuiltins[] = {
    {"floor(x, /)", wholePart<kFloor>},
    {"ceil(x, /)", wholePart<kCeil>},
    {"trunc(x, /)", wholePart<kTrunc>},
    {"fsum(seq, /)", floatSum},
    {"prod(iterable, /, *, start=1)", productOfItems},
};

}  // namespace

absl::Span<const Builtin> mathBuiltins() { return kMathBuiltins; }

}  // namespace wick
