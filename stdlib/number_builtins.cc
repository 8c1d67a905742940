// abs, divmod, pow and round.

#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Emits `on_number` for an `Any` that holds one, and else calls its `method`. It gives an `Any`.
Value* splitNumber(Emitter& emitter, const Operand& any, std::string_view method,
                   absl::Span<const Operand> arguments,
                   absl::FunctionRef<Value*(const Operand&)> on_number) {
  return splitAny(emitter, any, {IntType::get(), FloatType::get(), BoolType::get()}, on_number,
                  [&] { return emitGeneralCall(emitter, any.value, method, {arguments}); });
}

Value* emitAbs(Emitter& emitter, const Operand& operand) {
  if (isAny(operand)) {
    const auto on_number = [&](const Operand& known) { return emitAbs(emitter, known); };
    return splitAny(emitter, operand, {ComplexType::get()}, on_number,
                    [&] { return splitNumber(emitter, operand, "__abs__", {}, on_number); });
  }
  if (isIntegral(operand)) {
    return emitter.emit(Op::IntAbs, {widenBool(emitter, operand.value)}, IntType::get());
  }
  if (isNumber(operand)) {
    const TypePtr& type = operand.value->type();
    return emitter.emit(type->is<FloatType>() ? Op::FloatAbs : Op::NumberAbs, {operand.value},
                        type->is<ComplexType>() ? FloatType::get() : type);
  }
  if (const auto method = SpecialMethod::find(emitter, operand, "__abs__")) return method->call();
  if (isUnion(operand) || isNone(operand)) {
    return splitUnion(emitter, operand, "given to `abs`",
                      [&](const Operand& member) { return emitAbs(emitter, member); });
  }
  return refuseOperand(emitter, Code::InvalidArgument, operand, "has no absolute value",
                       defineMethodHelp(operand, "__abs__"));
}

Operand abs(Emitter& emitter, const Arguments& arguments) {
  return emitAbs(emitter, settle(emitter, arguments[0]));
}

Value* emitDivmod(Emitter& emitter, const Operand& x, const Operand& y) {
  const bool has_float = hasKind(x, TypeKind::FloatType) || hasKind(y, TypeKind::FloatType);
  if (has_float && (hasKind(x, TypeKind::NumberType) || hasKind(y, TypeKind::NumberType))) {
    return emitter.emit(Op::FloatDivmod, {asFloat(emitter, x.value), asFloat(emitter, y.value)},
                        TupleType::create({FloatType::get(), FloatType::get()}));
  }
  if (isReal(x) && isReal(y))
    return NativeFunction("", "divmod").call(emitter, nullptr, {.positional = {x, y}}).value;
  if (isAny(x)) {
    return splitNumber(emitter, x, "__divmod__", {y},
                       [&](const Operand& known) { return emitDivmod(emitter, known, y); });
  }
  const auto unsupported = [&] {
    emitter.raise("TypeError", emitter.string("unsupported operand type(s) for divmod()"));
    return emitter.none();
  };
  const auto from_the_right = [&] {
    const auto method = SpecialMethod::find(emitter, y, "__rdivmod__");
    return method && method->accepts(x) ? unlessDeclined(emitter, method->call({x}), unsupported)
                                        : unsupported();
  };
  if (const auto method = SpecialMethod::find(emitter, x, "__divmod__"))
    return unlessDeclined(emitter, method->call({y}), from_the_right);
  if (isOfScriptClass(x) || isOfScriptClass(y)) return from_the_right();
  Value* quotient = emitBinary(emitter, BinaryOperator::FloorDiv, x, y);
  if (isPoison(quotient)) return quotient;
  return emitTuple(emitter, {quotient, emitBinary(emitter, BinaryOperator::Mod, x, y)});
}

Operand divmod(Emitter& emitter, const Arguments& arguments) {
  return emitDivmod(emitter, arguments[0], arguments[1]);
}

Operand pow(Emitter& emitter, const Arguments& arguments) {
  const Operand* modulus = arguments.find(2);
  if (modulus != nullptr && !isNone(*modulus)) {
    return NativeFunction("", "pow").call(emitter, nullptr, arguments.call);
  }
  const bool is_negated =
      arguments[1].value != nullptr && definedBy(arguments[1].value, Op::IntNeg);
  return emitBinary(emitter, BinaryOperator::Pow, arguments[0], arguments[1],
                    is_negated ? FloatType::get() : arguments.call.expected);
}

Value* emitRound(Emitter& emitter, const Operand& number, const Operand* digits) {
  if (isAny(number)) {
    return splitNumber(emitter, number, "__round__", {digits, digits != nullptr ? 1U : 0U},
                       [&](const Operand& known) { return emitRound(emitter, known, digits); });
  }
  if (const auto method = SpecialMethod::find(emitter, number, "__round__")) {
    return digits != nullptr ? method->call({*digits}) : method->call();
  }
  if (isUnion(number) || isNone(number)) {
    return splitUnion(emitter, number, "rounded",
                      [&](const Operand& member) { return emitRound(emitter, member, digits); });
  }
  if (digits != nullptr && isUnion(*digits)) {
    return forEachAlternative(emitter, digits->value, [&](Value* member) {
      const Operand known(member, digits->range);
      return emitRound(emitter, number, &known);
    });
  }
  const NativeFunction function("", "round");
  if (digits == nullptr || isNone(*digits)) {
    return function.call(emitter, nullptr, {.positional = {number}}).value;
  }
  const Operand real = hasKind(number, TypeKind::NumberType)
                           ? Operand(asFloat(emitter, number.value), number.range)
                           : number;
  return function.call(emitter, nullptr, {.positional = {real, *digits}}).value;
}

Operand round(Emitter& emitter, const Arguments& arguments) {
  return emitRound(emitter, arguments[0], arguments.find(1));
}

constexpr Builtin kNumberBuiltins[] = {
    {"abs(x, /)", abs},
    {"divmod(x, y, /)", divmod},
    {"pow(base, exp, mod=None)", pow},
    {"round(number, ndigits=None)", round},
};

}  // namespace

absl::Span<const Builtin> numberBuiltins() { return kNumberBuiltins; }

}  // namespace wick
