#include "wick/torch/lowering.h"

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/container/flat_hash_map.h"
#include "absl/container/inlined_vector.h"
#include "wick/resolver/sugared_value.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_resolver.h"
#include "wick/torch/futures.h"
#include "wick/types/exception_classes.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

// One matched call.
struct Site {
  Value* operator[](size_t index) const { return inputs[index]; }

  Emitter& emitter;
  std::string_view name;  // without its namespace
  const FunctionSchema& schema;
  Builder::Inputs inputs;
  const TypePtr& result;
};

// It gives an empty operand, and emits nothing, if Python has no such operation.
using Lowering = Operand (*)(const Site& site);

Operand callWith(const Site& site, const SugaredValuePtr& function, Builder::Inputs inputs) {
  const absl::InlinedVector<Operand, 4> operands(inputs.begin(), inputs.end());
  return function->call(site.emitter, {.positional = operands});
}

Operand callBuiltin(const Site& site, std::string_view name) {
  return callWith(site, builtinResolver()->resolveValue(name, site.emitter.function(), {}),
                  site.inputs);
}

Operand callLibrary(const Site& site, std::string_view module, std::string_view name) {
  const SugaredValuePtr function = nativeModule(module)->member(name);
  return function != nullptr ? callWith(site, function, site.inputs) : Operand();
}

Operand builtin(const Site& site) { return callBuiltin(site, site.name); }

bool takesComplex(const Site& site) {
  return std::ranges::any_of(site.inputs,
                             [](const Value* input) { return input->type()->is<ComplexType>(); });
}

Operand math(const Site& site) {
  if (!takesComplex(site)) return callLibrary(site, "math", site.name);
  return site.result->is<FloatType>() ? Operand() : callLibrary(site, "cmath", site.name);
}

Operand method(const Site& site) {
  absl::InlinedVector<Operand, 4> operands(site.inputs.begin() + 1, site.inputs.end());
  // In TorchScript's str methods an `end` of -1 is the default, and means the whole string.
  if (const std::optional<size_t> end = site.schema.argumentIndexWithName("end");
      end && constantInt(site[*end]) == -1) {
    operands.pop_back();
  }
  return emitMethodCall(site.emitter, site[0], site.name, {.positional = operands});
}

template <BinaryOperator kOperator>
Operand binary(const Site& site) {
  return emitBinary(site.emitter, kOperator, site[0], site[1], site.result);
}

template <BinaryOperator kOperator>
Operand inPlace(const Site& site) {
  return emitInPlace(site.emitter, kOperator, site[0], site[1]);
}

template <Comparison kComparison>
Operand comparison(const Site& site) {
  return emitComparison(site.emitter, kComparison, site[0], site[1]);
}

Value* negate(Emitter& emitter, Value* condition) {
  if (const std::optional<bool> known = constantBool(condition)) return emitter.boolean(!*known);
  return emitter.emit(Op::Not, {condition}, BoolType::get());
}

Operand getItem(const Site& site) { return emitGetItem(site.emitter, site[0], site[1]); }

Operand slice(const Site& site) {
  const auto bounds = std::make_shared<SliceValue>();
  bounds->start = site[1];
  bounds->stop = site[2];
  bounds->step = site[3];
  return emitGetItem(site.emitter, site[0], bounds);
}

Operand copyList(const Site& site) {
  return collectList(site.emitter, site[0], site.result->containedType(0));
}

Operand dictView(const Site& site) {
  return collectList(site.emitter, method(site), site.result->containedType(0));
}

Operand makeDict(const Site& site) {
  if (site.inputs.empty()) return site.emitter.emit(Op::DictConstruct, {}, site.result);
  return builtin(site);
}

// `prim::min(int[], int[])` aside, these are Python's.
Operand extreme(const Site& site) {
  if (takesComplex(site)) return {};
  if (site.inputs.size() == 1 || !site[0]->type()->is<ListType>()) return builtin(site);
  Value* second_wins = emitComparison(
      site.emitter, site.name == "min" ? Comparison::Lt : Comparison::Gt, site[1], site[0]);
  return site.emitter.select(second_wins, [&] { return site[1]; }, [&] { return site[0]; });
}

Operand round(const Site& site) {
  if (!site[0]->type()->is<FloatType>()) return builtin(site);
  return site.emitter.emit(Op::FloatRoundDigits, {site[0], site.emitter.integer(0)},
                           FloatType::get());
}

Operand sort(const Site& site) {
  site.emitter.perform(Op::ListSort, site.inputs);
  return site.emitter.none();
}

Operand raise(const Site& site) {
  // The class is qualified, as in `builtins.ValueError`.
  std::string_view name = constantString(site[1]).value_or("");
  name.remove_prefix(name.rfind('.') + 1);
  site.emitter.raise(findExceptionClass(name) != nullptr ? name : "Exception", site[0]);
  return site.emitter.none();
}

Operand unwrapOptional(const Site& site) {
  Emitter& emitter = site.emitter;
  emitter.ifThen(emitIs(emitter, site[0], emitter.none()), [&] {
    emitter.raise("RuntimeError", emitter.string("expected a value, but found None"));
  });
  return emitter.refine(site[0], site.result);
}

Operand deriveIndex(const Site& site) {
  Value* offset = site.emitter.emit(Op::IntMul, {site[0], site[2]}, IntType::get());
  return site.emitter.emit(Op::IntAdd, {site[1], offset}, IntType::get());
}

Operand percentFormat(const Site& site) {
  return emitBinary(site.emitter, BinaryOperator::Mod, site[0],
                    site.emitter.tuple(site.inputs.subspan(1)));
}

template <bool kValue>
Operand constant(const Site& site) {
  return site.emitter.boolean(kValue);
}

absl::flat_hash_map<std::string_view, Lowering> makeLowerings() {
  absl::flat_hash_map<std::string_view, Lowering> lowerings = {
      {"add", binary<BinaryOperator::Add>},
      {"sub", binary<BinaryOperator::Sub>},
      {"mul", binary<BinaryOperator::Mul>},
      {"div", binary<BinaryOperator::Div>},
      {"floordiv", binary<BinaryOperator::FloorDiv>},
      {"remainder", binary<BinaryOperator::Mod>},
      {"pow", binary<BinaryOperator::Pow>},
      {"__lshift__", binary<BinaryOperator::ShiftLeft>},
      {"__rshift__", binary<BinaryOperator::ShiftRight>},
      {"__and__", binary<BinaryOperator::And>},
      {"__or__", binary<BinaryOperator::Or>},
      {"__xor__", binary<BinaryOperator::Xor>},
      {"add_", inPlace<BinaryOperator::Add>},
      {"mul_", inPlace<BinaryOperator::Mul>},
      {"eq", comparison<Comparison::Eq>},
      {"ne", comparison<Comparison::Ne>},
      {"lt", comparison<Comparison::Lt>},
      {"le", comparison<Comparison::Le>},
      {"gt", comparison<Comparison::Gt>},
      {"ge", comparison<Comparison::Ge>},
      {"neg",
       [](const Site& site) -> Operand {
         return emitUnary(site.emitter, UnaryOperator::Minus, site[0]);
       }},
      {"__not__", [](const Site& site) -> Operand { return negate(site.emitter, site[0]); }},
      {"__is__",
       [](const Site& site) -> Operand { return emitIs(site.emitter, site[0], site[1]); }},
      {"__isnot__",
       [](const Site& site) -> Operand {
         return negate(site.emitter, emitIs(site.emitter, site[0], site[1]));
       }},
      {"__contains__",
       [](const Site& site) -> Operand { return emitContains(site.emitter, site[1], site[0]); }},
      {"__getitem__", getItem},
      {"select", getItem},
      {"StringIndex", getItem},
      {"slice", slice},
      {"_set_item",
       [](const Site& site) -> Operand {
         emitSetItem(site.emitter, site[0], site[1], site[2]);
         return site.emitter.none();
       }},
      {"Delete",
       [](const Site& site) -> Operand {
         emitDelItem(site.emitter, site[0], site[1]);
         return site.emitter.none();
       }},
      {"Bool", [](const Site& site) { return callBuiltin(site, "bool"); }},
      {"Int", [](const Site& site) { return callBuiltin(site, "int"); }},
      {"Float", [](const Site& site) { return callBuiltin(site, "float"); }},
      {"Complex", [](const Site& site) { return callBuiltin(site, "complex"); }},
      {"Print", [](const Site& site) { return callBuiltin(site, "print"); }},
      {"mathremainder", [](const Site& site) { return callLibrary(site, "math", "remainder"); }},
      {"angle", [](const Site& site) { return callLibrary(site, "cmath", "phase"); }},
      {"polar", [](const Site& site) { return callLibrary(site, "cmath", "rect"); }},
      {"Size", copyList},
      {"list", copyList},
      {"dict", makeDict},
      {"keys", dictView},
      {"values", dictView},
      {"items", dictView},
      {"min", extreme},
      {"max", extreme},
      {"round", round},
      {"sort", sort},
      {"percentFormat", percentFormat},
      {"RaiseException", raise},
      {"_unwrap_optional", unwrapOptional},
      {"unchecked_unwrap_optional", unwrapOptional},
      {"__derive_index", deriveIndex},
      {"__range_length",
       [](const Site& site) -> Operand {
         return site.emitter.emit(Op::RangeLength, site.inputs, IntType::get());
       }},
      {"rangelist",
       [](const Site& site) -> Operand {
         return collectList(site.emitter, callBuiltin(site, "range"), IntType::get());
       }},
      {"wait", [](const Site& site) -> Operand { return emitWait(site.emitter, site[0]); }},
      {"warn", [](const Site& site) -> Operand { return site.emitter.none(); }},
      {"is_scripting", constant<true>},
      {"_get_tracing_state", constant<false>},
      {"has_torch_function", constant<false>},
  };
  for (const std::string_view name : {"abs", "all", "any", "bin", "chr", "divmod", "hash", "hex",
                                      "id", "len", "oct", "ord", "sorted", "str", "sum"}) {
    lowerings.emplace(name, builtin);
  }
  for (const std::string_view name :
       {"acos",     "acosh",     "asin",  "asinh",   "atan",  "atan2", "atanh", "ceil",
        "copysign", "cos",       "cosh",  "degrees", "erf",   "erfc",  "exp",   "expm1",
        "fabs",     "factorial", "floor", "fmod",    "frexp", "gamma", "gcd",   "isfinite",
        "isinf",    "isnan",     "ldexp", "lgamma",  "log",   "log10", "log1p", "modf",
        "radians",  "sin",       "sinh",  "sqrt",    "tan",   "tanh"}) {
    lowerings.emplace(name, math);
  }
  for (const std::string_view name :
       {"append",       "capitalize", "center",     "clear",       "copy",      "count",
        "endswith",     "expandtabs", "extend",     "find",        "format",    "get",
        "index",        "insert",     "isalnum",    "isalpha",     "isdecimal", "isdigit",
        "isidentifier", "islower",    "isnumeric",  "isprintable", "isspace",   "istitle",
        "isupper",      "join",       "ljust",      "lower",       "lstrip",    "partition",
        "pop",          "popitem",    "remove",     "replace",     "reverse",   "rfind",
        "rindex",       "rjust",      "rpartition", "rsplit",      "rstrip",    "setdefault",
        "split",        "splitlines", "startswith", "strip",       "swapcase",  "title",
        "update",       "upper",      "zfill"}) {
    lowerings.emplace(name, method);
  }
  return lowerings;
}

bool isBackendType(const TypePtr& type) {
  return type->is<TensorType>() || type->is<DeviceObjType>() ||
         std::ranges::any_of(type->containedTypes(), isBackendType);
}

// A dict that holds tensors is Wick's own all the same.
bool needsBackend(const FunctionSchema& schema) {
  const auto mentions = [](const Argument& argument) { return isBackendType(argument.type()); };
  const std::vector<Argument>& parameters = schema.arguments();
  if (!parameters.empty() && parameters[0].type()->is<DictType>()) return false;
  if (schema.returns().size() == 1 && schema.returns()[0].type()->is<DictType>()) return false;
  return std::ranges::any_of(parameters, mentions) ||
         std::ranges::any_of(schema.returns(), mentions);
}

Value* withResultType(const Site& site, const Operand& lowered) {
  Emitter& emitter = site.emitter;
  if (site.result->is<NoneType>()) return emitter.none();
  Value* value = valueOf(emitter, lowered, site.result);
  // An operator that changes a container gives it back, where Python gives None.
  if (value->type()->is<NoneType>() && site[0]->type() == site.result) return site[0];
  value = convert(
      emitter, value, site.result, [] { return std::string("the result of this operator"); },
      Leniency::Argument);
  return value->type() == site.result || isPoison(value->type())
             ? value
             : emitter.refine(value, site.result);
}

Lowering findLowering(const Match& match) {
  const FunctionSchema& schema = *match.schema;
  if (match.result == TensorType::get() && !schema.returns()[0].type()->hasFreeVariables()) {
    return nullptr;
  }
  const std::string_view name = schema.name();
  if ((!name.starts_with("aten::") && !name.starts_with("prim::")) || needsBackend(schema)) {
    return nullptr;
  }

  static const absl::NoDestructor<absl::flat_hash_map<std::string_view, Lowering>> lowerings(
      makeLowerings());
  const auto lowering = lowerings->find(name.substr(name.rfind(':') + 1));
  return lowering != lowerings->end() ? lowering->second : nullptr;
}

}  // namespace

bool hasLowering(const Match& match) { return findLowering(match) != nullptr; }

Value* lowerWithoutTensors(Emitter& emitter, const Match& match) {
  const Lowering lowering = findLowering(match);
  if (lowering == nullptr) return nullptr;
  const std::string_view name = match.schema->name();
  const Site site = {emitter, name.substr(name.rfind(':') + 1), *match.schema, match.inputs,
                     match.result};
  const Operand lowered = lowering(site);
  if (lowered.value == nullptr && lowered.sugar == nullptr) return nullptr;
  return withResultType(site, lowered);
}

}  // namespace wick::torch
