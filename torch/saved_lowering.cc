#include "wick/torch/saved_lowering.h"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operators.h"
#include "wick/stdlib/builtin_resolver.h"
#include "wick/torch/lowering.h"
#include "wick/torch/operator_function.h"
#include "wick/torch/operators.h"
#include "wick/torch/saved_code.h"
#include "wick/torch/saved_text.h"
#include "wick/types/scalar_type.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

// The operators on text whose results don't depend on how it is cut into characters.
constexpr std::string_view kWholeTextOperators[] = {
    "Float", "Print", "RaiseException", "__is__", "__isnot__", "add", "device", "eq",
    "ge",    "gt",    "join",           "le",     "lt",        "ne",  "warn"};

// Those on complex numbers whose results don't depend on how a library rounds.
constexpr std::string_view kExactComplexOperators[] = {
    "abs", "add", "angle", "eq", "isfinite", "isinf", "isnan", "mul", "ne", "neg", "sub"};

std::string_view unqualified(const FunctionSchema& schema) {
  return std::string_view(schema.name()).substr(schema.name().rfind(':') + 1);
}

Value* toPlainFloat(Emitter& emitter, Value* number) {
  return builtinResolver()
      ->resolveValue("float", emitter.function(), {})
      ->call(emitter, {.positional = {number}})
      .value;
}

// Null unless the library has the operator for this family, with as many parameters.
Value* tryLibrary(Emitter& emitter, SugaredValue& library, std::string_view family,
                  const Match& match) {
  const std::string name = absl::StrCat(family, "_", unqualified(*match.schema));
  const SugaredValuePtr function = library.member(name);
  if (function == nullptr || match.inputs.empty() ||
      !function->parameterType(match.inputs.size() - 1, "") ||
      function->parameterType(match.inputs.size(), "")) {
    return nullptr;
  }
  return callSaved(emitter, library, name, match.inputs);
}

Value* lowerInFamily(Emitter& emitter, SugaredValue& library, std::string_view family,
                     const Match& match) {
  Value* value = tryLibrary(emitter, library, family, match);
  return value != nullptr ? value : lowerWithoutTensors(emitter, match);
}

Value* lowerOnFloats(Emitter& emitter, SugaredValue& library, Match match) {
  const std::vector<Argument>& parameters = match.schema->arguments();
  for (size_t i = 0; i < match.inputs.size(); ++i) {
    const bool is_exponent =
        match.schema->name() == "aten::ldexp" && parameters[i].type()->is<IntType>();
    if (!is_exponent) match.inputs[i] = toPlainFloat(emitter, match.inputs[i]);
  }
  return lowerInFamily(emitter, library, "float", match);
}

Value* lowerOnInts(Emitter& emitter, SugaredValue& library, const Match& match) {
  if (Value* value = tryLibrary(emitter, library, "int", match)) return value;
  return match.result->is<FloatType>() ? lowerOnFloats(emitter, library, match)
                                       : lowerWithoutTensors(emitter, match);
}

// An int or a float, in 32 bits.
Value* narrowed(Emitter& emitter, SugaredValue& library, Value* number) {
  return callSaved(emitter, library, number->type()->is<IntType>() ? "as_int32" : "as_float32",
                   {number});
}

// A Scalar is an int or a float, and which it is decides the operator. One that maps a single
// Scalar to another keeps only 32 bits.
Value* lowerOnScalars(Emitter& emitter, SugaredValue& library, Match match) {
  Value* are_ints = emitter.boolean(true);
  for (Value* input : match.inputs) {
    Value* is_int = emitter.emit(Op::IsInstance, {emitter.refine(input, NumberType::get())},
                                 BoolType::get(), emitter.graph().keep(IntType::get()));
    are_ints = emitter.emit(Op::BoolAnd, {are_ints, is_int}, BoolType::get());
  }
  const TypePtr result = match.result;
  const bool narrows = match.inputs.size() == 1 && result->is<NumberType>();
  if (narrows) match.result = FloatType::get();
  const auto as_result = [&](Value* value) {
    if (isPoison(value->type())) return value;
    return emitter.refine(narrows ? narrowed(emitter, library, value) : value, result);
  };
  return emitter.select(
      are_ints,
      [&] {
        Match on_ints = match;
        for (Value*& input : on_ints.inputs) {
          input = emitter.refine(emitter.refine(input, NumberType::get()), IntType::get());
        }
        return as_result(lowerOnInts(emitter, library, on_ints));
      },
      [&] { return as_result(lowerOnFloats(emitter, library, match)); });
}

// The family says which operands are real, as `real_complex` does.
Value* lowerOnComplex(Emitter& emitter, SugaredValue& library, Match match) {
  std::string family;
  for (size_t i = 0; i < match.inputs.size(); ++i) {
    const bool is_complex = match.schema->arguments()[i].type()->is<ComplexType>();
    if (!is_complex) match.inputs[i] = toPlainFloat(emitter, match.inputs[i]);
    absl::StrAppend(&family, i == 0 ? "" : "_", is_complex ? "complex" : "real");
  }
  if (Value* value = tryLibrary(emitter, library, family, match)) return value;
  const std::string_view name = unqualified(*match.schema);
  if (std::ranges::count(kExactComplexOperators, name) != 0)
    return lowerWithoutTensors(emitter, match);
  return callSaved(emitter, library, "refuse_on_complex", {emitter.string(name)});
}

// Calls the library's `function` on each str in a value.
Value* mapTexts(Emitter& emitter, SugaredValue& library, std::string_view function, Value* value) {
  const TypePtr& type = value->type();
  const auto map = [&](const Operand& part) {
    return mapTexts(emitter, library, function, valueOf(emitter, part));
  };
  if (type->is<StringType>()) return callSaved(emitter, library, function, {value});
  if (type == OptionalType::create(StringType::get())) {
    return forEachAlternative(emitter, value, [&](Value* member) { return map(member); });
  }
  if (type->is<ListType>()) {
    Collector list(emitter, TypeKind::ListType, type);
    forEach(emitter, value, {}, [&](const Operand& item) { list.add(map(item)); });
    return list.finish();
  }
  if (!type->is<TupleType>()) return value;
  std::vector<Value*> parts;
  for (const Operand& part : staticElements(emitter, value).value_or(std::vector<Operand>())) {
    parts.push_back(map(part));
  }
  return emitter.tuple(parts);
}

Value* lowerOnBytes(Emitter& emitter, SugaredValue& library, Match match) {
  for (Value*& input : match.inputs) input = mapTexts(emitter, library, "split_bytes", input);
  return mapTexts(emitter, library, "join_bytes", lowerInFamily(emitter, library, "str", match));
}

// The list's type decides the dtype, although the list may be empty.
void supplyDtype(Emitter& emitter, Match& match) {
  const Type* element = match.inputs[0]->type().get();
  if (!element->is<ListType>()) return;
  while (element->is<ListType>()) element = element->containedType(0).get();
  if (!element->is<IntType>() && !element->is<BoolType>()) return;
  const ScalarType dtype = element->is<IntType>() ? ScalarType::Long : ScalarType::Bool;
  Value* given = match.inputs[1];
  match.inputs[1] = emitter.select(
      emitIs(emitter, given, emitter.none()),
      [&] { return emitter.integer(static_cast<int64_t>(dtype)); },
      [&] { return emitter.refine(given, IntType::get()); });
}

class SavedBuiltin final : public SugaredValue {
 public:
  SavedBuiltin(std::string_view name, SugaredValuePtr builtin, SugaredValuePtr library)
      : name_(name), builtin_(std::move(builtin)), library_(std::move(library)) {}

  std::string kind() const override { return builtin_->kind(); }
  TypePtr asType() override { return builtin_->asType(); }

  Operand call(Emitter& emitter, const Call& written) override {
    std::vector<Operand> positional;
    for (const Operand& operand : written.positional) {
      Value* value = valueOf(emitter, operand);
      if (name_ != "int") {
        value = emitSavedText(emitter, *library_, value);
      } else if (value->type()->is<FloatType>()) {
        value = callSaved(emitter, *library_, "float_Int", {value});
      }
      positional.emplace_back(value, operand.range);
    }
    Call call = written;
    call.positional = positional;
    return builtin_->call(emitter, call);
  }

 private:
  std::string name_;
  SugaredValuePtr builtin_;
  SugaredValuePtr library_;
};

}  // namespace

Value* lowerAsSaved(Emitter& emitter, Match& match, SugaredValue& library) {
  const FunctionSchema& schema = *match.schema;
  const std::string_view name = unqualified(schema);
  const auto is_broken = [](const Value* input) { return isPoison(input->type()); };
  if (match.inputs.empty() || std::ranges::any_of(match.inputs, is_broken)) {
    return lowerWithoutTensors(emitter, match);
  }
  if (schema.name() == "aten::tensor" || schema.name() == "aten::as_tensor")
    supplyDtype(emitter, match);
  if (!hasLowering(match)) return nullptr;

  if (name == "format") return emitSavedFormat(emitter, library, match.inputs);
  if (name == "percentFormat") return emitSavedPercentFormat(emitter, library, match.inputs);
  if (name == "str") return emitSavedText(emitter, library, match.inputs[0]);
  if (name == "hash" && !match.inputs[0]->type()->is<IntType>()) {
    emitter.raise("NotImplementedError",
                  emitter.string("in saved code, only an int can be hashed"));
    return emitter.integer(0);
  }
  if (name == "hash") return match.inputs[0];
  if (schema.arguments().empty()) return lowerWithoutTensors(emitter, match);

  const TypePtr& first = schema.arguments()[0].type();
  if (first->is<StringType>() && std::ranges::count(kWholeTextOperators, name) == 0) {
    return lowerOnBytes(emitter, library, match);
  }
  if (first->is<ListType>() && first->containedType(0)->numberRank() > NumberRank::Bool) {
    return lowerInFamily(emitter, library,
                         absl::StrCat(first->containedType(0)->annotation_str(), "_list"), match);
  }
  if (name == "Complex") {
    for (size_t i = 0; i < match.inputs.size(); ++i) {
      if (schema.arguments()[i].type()->is<IntType>())
        match.inputs[i] = callSaved(emitter, library, "as_int32", {match.inputs[i]});
    }
    return lowerWithoutTensors(emitter, match);
  }

  if (name == "popitem") return callSaved(emitter, library, "dict_popitem", match.inputs);
  if (name == "divmod" && first != schema.arguments()[1].type()) {
    emitter.raise("NotImplementedError",
                  emitter.string("in saved code, `divmod` takes two ints or two floats"));
    return emitter.tuple({emitter.real(0), emitter.real(0)});
  }

  const auto takes_only = [&](std::initializer_list<TypeKind> kinds) {
    return std::ranges::all_of(schema.arguments(), [&](const Argument& parameter) {
      return std::ranges::count(kinds, parameter.type()->kind()) != 0;
    });
  };
  if (takes_only({TypeKind::IntType})) return lowerOnInts(emitter, library, match);
  if (takes_only({TypeKind::IntType, TypeKind::FloatType}))
    return lowerOnFloats(emitter, library, match);
  if (takes_only({TypeKind::IntType, TypeKind::FloatType, TypeKind::ComplexType}))
    return lowerOnComplex(emitter, library, match);
  const auto is_real = [](const Value* input) {
    return input->type()->isSubtypeOf(NumberType::get()) && !input->type()->is<ComplexType>();
  };
  if (takes_only({TypeKind::NumberType}) && std::ranges::all_of(match.inputs, is_real)) {
    return lowerOnScalars(emitter, library, match);
  }
  return lowerWithoutTensors(emitter, match);
}

SugaredValuePtr makeSavedOperator(const OperatorRegistry& registry, std::string_view name_space,
                                  std::string_view name, const SugaredValuePtr& library) {
  SugaredValuePtr function =
      makeOperatorFunction(registry, absl::StrCat("torch.ops.", name_space, ".", name),
                           absl::StrCat(name_space, "::", name), library);
  if (function != nullptr || (name_space != "aten" && name_space != "prim")) return function;
  return library->member(absl::StrCat(name_space, "_", name));
}

const FunctionSchema& copySavedSchema() { return *ownOperators().find("wick::copy_saved", ""); }

SugaredValuePtr makeSavedBuiltin(std::string_view name, SugaredValuePtr builtin,
                                 SugaredValuePtr library) {
  return std::make_shared<SavedBuiltin>(name, std::move(builtin), std::move(library));
}

}  // namespace wick::torch
