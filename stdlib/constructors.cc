// Calls of the builtin classes.

#include <algorithm>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/operations/containers.h"
#include "wick/semantics/operations/numbers.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operations/type_of.h"
#include "wick/semantics/operators.h"
#include "wick/semantics/text.h"
#include "wick/stdlib/builtin_function.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Conversion = Value* (*)(Emitter&, const Operand&);

// For an operand that is neither a number nor a str.
Value* convertObject(Emitter& emitter, const Operand& operand, const TypePtr& to,
                     std::string_view method_name, Conversion convert_member) {
  if (isAny(operand)) {
    return splitAny(
        emitter, operand,
        {IntType::get(), FloatType::get(), StringType::get(), BoolType::get(), BytesType::get()},
        [&](const Operand& known) { return convert_member(emitter, known); },
        [&] {
          return castResult(emitter, emitGeneralCall(emitter, operand.value, method_name, {}), to,
                            "a converted number");
        });
  }
  if (const auto method = SpecialMethod::find(emitter, operand, method_name)) {
    return method->callFor(to);
  }
  if (SpecialMethod::find(emitter, operand, "__index__")) {
    return convert_member(emitter, emitIndex(emitter, operand, "a number"));
  }
  if (isUnion(operand) || isNone(operand)) {
    return splitUnion(emitter, operand, "converted to a number",
                      [&](const Operand& member) { return convert_member(emitter, member); });
  }
  if (hasRole(operand, SugaredValue::Role::Value)) {
    return convert_member(emitter, settle(emitter, operand));
  }
  const auto* type = operand.value != nullptr ? operand.value->type()->cast<ClassType>() : nullptr;
  return refuseOperand(emitter, Code::InvalidArgument, operand,
                       absl::StrCat("can't be converted to ", quoted(to)),
                       type != nullptr && type->isEnum() ? "for a member's value, write `.value`"
                                                         : defineMethodHelp(operand, method_name));
}

bool holdsBytes(const Operand& operand) {
  return operand.value != nullptr && isBytesLike(*operand.value->type());
}

Value* toInt(Emitter& emitter, const Operand& operand) {
  const TypePtr& type = IntType::get();
  if (holdsBytes(operand))
    return emitter.emit(Op::BytesToInt, {operand.value, emitter.integer(10)}, type);
  if (isIntegral(operand)) {
    Value* certain = withoutAssumption(operand.value);
    return certain->type()->is<FloatType>() ? toInt(emitter, certain)
                                            : withoutBool(emitter, operand.value);
  }
  if (hasKind(operand, TypeKind::FloatType))
    return emitter.emit(Op::FloatToInt, {operand.value}, type);
  if (hasKind(operand, TypeKind::NumberType))
    return emitter.emit(Op::NumberToInt, {operand.value}, type);
  if (hasKind(operand, TypeKind::StringType)) {
    return emitter.emit(Op::StrToInt, {operand.value, emitter.integer(10)}, type);
  }
  return convertObject(emitter, operand, type, "__int__", toInt);
}

Value* toFloat(Emitter& emitter, const Operand& operand) {
  if (isReal(operand) || hasKind(operand, TypeKind::NumberType)) {
    return numberToFloat(emitter, operand.value);
  }
  if (holdsBytes(operand)) return emitter.emit(Op::BytesToFloat, {operand.value}, FloatType::get());
  if (!hasKind(operand, TypeKind::StringType)) {
    return convertObject(emitter, operand, FloatType::get(), "__float__", toFloat);
  }
  // Python has no literals for these, so this is how they are written.
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const std::optional<std::string_view> text = constantString(operand.value);
  if (text == "inf") return emitter.real(kInfinity);
  if (text == "-inf") return emitter.real(-kInfinity);
  return emitter.emit(Op::StrToFloat, {operand.value}, FloatType::get());
}

// A number that can be a part of a complex one.
Value* toScalar(Emitter& emitter, const Operand& operand) {
  if (isNumber(operand)) return widenBool(emitter, operand.value);
  if (isAny(operand)) {
    Value* number = numberByMethod(emitter, operand, "__complex__", ComplexType::get());
    return emitCast(emitter, numberByMethod(emitter, number, "__float__", FloatType::get()),
                    NumberType::get(), [] { return "a part of a complex number"; });
  }
  const bool is_only_real = !SpecialMethod::find(emitter, operand, "__complex__") &&
                            SpecialMethod::find(emitter, operand, "__float__");
  if (is_only_real) return toFloat(emitter, operand);
  return convertObject(emitter, operand, ComplexType::get(), "__complex__", toScalar);
}

Operand makeInt(Emitter& emitter, const Arguments& arguments) {
  const Operand* x = arguments.find(0);
  const Operand* base = arguments.find(1);
  if (x == nullptr) return emitter.integer(0);
  if (base == nullptr) return toInt(emitter, *x);
  if (holdsBytes(*x))
    return emitter.emit(Op::BytesToInt, {x->value, emitIndex(emitter, *base, "the base")},
                        IntType::get());
  Value* text = convert(emitter, *x, StringType::get(), [] { return "`int` with a base"; });
  return emitter.emit(Op::StrToInt, {text, emitIndex(emitter, *base, "the base")}, IntType::get());
}

Operand makeFloat(Emitter& emitter, const Arguments& arguments) {
  if (arguments.find(0) == nullptr) return emitter.real(0);
  if (!hasKind(arguments[0], TypeKind::FloatType)) return toFloat(emitter, arguments[0]);
  // What is only assumed to be a float may be an object that converts to one.
  const Operand certain(withoutAssumption(arguments[0].value), arguments[0].range);
  const auto converts = [&](const TypePtr& type) {
    return type->isSubtypeOf(FloatType::get()) || hasSpecialMethod(emitter, type, "__float__");
  };
  const bool is_convertible = std::ranges::all_of(alternativesOf(certain.value->type()), converts);
  return toFloat(emitter, is_convertible ? certain : arguments[0]);
}

Operand makeComplex(Emitter& emitter, const Arguments& arguments) {
  const Operand* real = arguments.find(0);
  const Operand* imaginary = arguments.find(1);
  if (real != nullptr && imaginary == nullptr) {
    if (hasKind(*real, TypeKind::StringType))
      return emitter.emit(Op::StrToComplex, {real->value}, ComplexType::get());
    // The number is rebuilt from its parts, since adding `0j` would lose the sign of a zero.
    Value* number = emitter.promote(toScalar(emitter, *real), ComplexType::get());
    number = emitter.refine(number, ComplexType::get());  // A Scalar has no promotion.
    Value* real_part = emitter.emit(Op::ComplexReal, {number}, FloatType::get());
    Value* imaginary_part = emitter.emit(Op::ComplexImag, {number}, FloatType::get());
    return emitter.emit(Op::NumberToComplex, {real_part, imaginary_part}, ComplexType::get());
  }
  const auto part = [&](const Operand* operand) {
    return operand != nullptr ? toScalar(emitter, *operand) : emitter.integer(0);
  };
  return emitter.emit(Op::NumberToComplex, {part(real), part(imaginary)}, ComplexType::get());
}

Operand makeBool(Emitter& emitter, const Arguments& arguments) {
  return arguments.find(0) != nullptr ? emitTruth(emitter, arguments[0]) : emitter.boolean(false);
}

bool namesCodec(const Arguments& arguments) {
  return arguments.find(0) != nullptr &&
         (arguments.find(1) != nullptr || arguments.find(2) != nullptr);
}

// Calls `encode` or `decode` of the first argument, which must be a `type`, with the other two.
Value* applyCodec(Emitter& emitter, const Arguments& arguments, const TypePtr& type,
                  std::string_view method) {
  Value* self = convert(emitter, arguments[0], type,
                        [&] { return absl::StrCat("what there is to ", method); });
  const auto given_or = [&](size_t at, std::string_view otherwise) {
    return arguments.find(at) != nullptr ? arguments[at] : Operand(emitter.string(otherwise));
  };
  const Operand options[] = {given_or(1, "utf-8"), given_or(2, "strict")};
  return valueOf(emitter, emitMethodCall(emitter, self, method, {options}));
}

template <typename Made>
Operand makeBytes(Emitter& emitter, const Arguments& arguments) {
  constexpr bool kIsArray = std::is_same_v<Made, ByteArrayType>;
  const Operand* given = arguments.find(0);
  Value* source = nullptr;
  if (given == nullptr) {
    source = emitter.integer(0);
  } else if (arguments.find(1) != nullptr) {
    source = applyCodec(emitter, arguments, StringType::get(), "encode");
  } else if (hasKind(*given, TypeKind::StringType) || namesCodec(arguments)) {
    return refuseOperand(emitter, Code::InvalidArgument, *given,
                         "becomes bytes only by an encoding", "call `.encode()` on a str");
  } else if (isIntegral(*given)) {
    source = given->value;
  } else {
    static constexpr std::string_view kMethods[] = {"__bytes__", "__buffer__"};
    source =
        emitByteSource(emitter, *given, absl::MakeConstSpan(kMethods).subspan(kIsArray ? 1 : 0));
  }
  return isPoison(source) ? source : emitter.emit(Op::BytesFrom, {source}, Made::get());
}

Operand makeFrozenSet(Emitter& emitter, const Arguments& arguments) {
  const TypePtr& expected = arguments.call.expected;
  if (arguments.find(0) != nullptr) return emitFrozenSet(emitter, arguments[0], expected);
  const bool has_hint =
      expected && isAbstract(*expected, Abstract::FrozenSet) && !expected->hasFreeVariables();
  return emitter.emit(Op::SetFreeze, {emitter.emit(Op::SetConstruct, {}, setOf(AnyType::get()))},
                      has_hint ? expected : AbstractType::create(Abstract::FrozenSet));
}

Operand makeStr(Emitter& emitter, const Arguments& arguments) {
  if (namesCodec(arguments)) return applyCodec(emitter, arguments, BytesType::get(), "decode");
  return arguments.find(0) != nullptr ? emitStr(emitter, arguments[0]) : emitter.string("");
}

template <TypeKind kKind>
Operand makeCollection(Emitter& emitter, const Arguments& arguments) {
  const TypePtr& expected = arguments.call.expected;
  return freshOperand(arguments.find(0) != nullptr
                          ? collect(emitter, kKind, arguments[0], expected)
                          : Collector(emitter, kKind, expected).finishEmpty());
}

Operand makeTuple(Emitter& emitter, const Arguments& arguments) {
  if (arguments.find(0) == nullptr) return emitter.tuple({});
  const Operand& iterable = arguments[0];
  if (const auto elements = staticElements(emitter, iterable)) return emitTuple(emitter, *elements);
  if (hasKind(iterable, TypeKind::VarTupleType)) return iterable.value;
  Value* list =
      hasKind(iterable, TypeKind::ListType) ? iterable.value : collectList(emitter, iterable);
  return emitArgumentTuple(emitter, {}, list);
}

Operand makeDict(Emitter& emitter, const Arguments& arguments) {
  const Call& call = arguments.call;
  const Operand* source = arguments.find(0);
  if (source != nullptr && hasKind(*source, TypeKind::DictType) && call.keywords.empty() &&
      call.keyword_rest == nullptr) {
    // A copy of an OrderedDict would be one too.
    Value* copy = emitter.emit(Op::DictConstruct, {}, source->value->type());
    emitter.perform(Op::DictUpdate, {copy, source->value});
    return freshOperand(copy);
  }
  Collector dict(emitter, TypeKind::DictType, call.expected);
  if (source == nullptr && call.keywords.empty() && call.keyword_rest == nullptr)
    return freshOperand(dict.finishEmpty());
  if (source != nullptr) {
    forEachEntry(emitter, *source,
                 [&](const Operand& key, const Operand& value) { dict.add(key, value); });
  }
  for (const Keyword& keyword : call.keywords)
    dict.add(emitter.string(keyword.name), keyword.operand);
  if (call.keyword_rest != nullptr)
    forEachEntry(emitter, call.keyword_rest,
                 [&](const Operand& key, const Operand& value) { dict.add(key, value); });
  return freshOperand(dict.finish());
}

Operand makeSlice(Emitter& emitter, const Arguments& arguments) {
  auto result = std::make_shared<SliceValue>();
  const bool has_start = arguments.find(1) != nullptr;
  if (has_start) result->start = arguments[0];
  result->stop = arguments[has_start ? 1 : 0];
  if (arguments.find(2) != nullptr) result->step = arguments[2];
  return result;
}

Operand makeType(Emitter& emitter, const Arguments& arguments) {
  return std::make_shared<TypeOfValue>(withoutAssumption(valueOf(emitter, arguments[0])));
}

constexpr Builtin kConstructors[] = {
    {"type(object, /)", makeType},
    {"slice(start_or_stop, stop=..., step=None, /)", makeSlice},
    {"bool(x=False, /)", makeBool},
    {"int(x=0, /, base=10)", makeInt},
    {"float(x=0.0, /)", makeFloat},
    {"complex(real=0, imag=0)", makeComplex},
    {"str(object='', encoding=..., errors=...)", makeStr},
    {"bytes(source=b'', encoding=..., errors=...)", makeBytes<BytesType>},
    {"bytearray(source=b'', encoding=..., errors=...)", makeBytes<ByteArrayType>},
    {"frozenset(iterable=(), /)", makeFrozenSet},
    {"list(iterable=(), /)", makeCollection<TypeKind::ListType>},
    {"set(iterable=(), /)", makeCollection<TypeKind::SetType>},
    {"tuple(iterable=(), /)", makeTuple},
    {"dict(source=(), /, **entries)", makeDict, /*accepts_rest=*/true},
};

}  // namespace

absl::Span<const Builtin> constructorBuiltins() { return kConstructors; }

}  // namespace wick
