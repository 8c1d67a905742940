#include "wick/torch/tensor_data.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/semantics/calls/call_matcher.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/torch/arrays.h"
#include "wick/torch/operators.h"
#include "wick/types/types.h"

namespace wick::torch {
namespace {

bool isTuple(const TypePtr& type) { return type->is<TupleType>() || type->is<VarTupleType>(); }

// The nested list that holds what `type` holds, in lists or tuples; null unless that is numbers.
TypePtr nestedListType(const TypePtr& type) {
  if (!type->is<ListType>() && !isTuple(type)) {
    const bool is_number = type->is<BoolType>() || type->isSubtypeOf(NumberType::get());
    return is_number || type->is<TensorType>() || isPoison(type) ? type : nullptr;
  }
  TypePtr element;
  for (const TypePtr& part : type->containedTypes()) {
    const TypePtr nested = nestedListType(part);
    if (nested == nullptr) return nullptr;
    if (element == nullptr || element == nested) {
      element = nested;
      continue;
    }
    // Ints and floats mix, at any depth.
    const Type* a = element.get();
    const Type* b = nested.get();
    while (a->is<ListType>() && b->is<ListType>()) {
      a = a->containedType(0).get();
      b = b->containedType(0).get();
    }
    if (a->is<IntType>() && b->is<FloatType>()) {
      element = nested;
    } else if (!a->is<FloatType>() || !b->is<IntType>()) {
      return nullptr;
    }
  }
  return ListType::create(element != nullptr ? element : FloatType::get());
}

Value* toNestedList(Emitter& emitter, const Operand& data, const TypePtr& type) {
  if (data.value->type() == type) return data.value;
  if (!type->is<ListType>()) return tryConvert(emitter, data, type, Leniency::Implicit);
  Collector list(emitter, TypeKind::ListType, type);
  forEach(emitter, data, {}, [&](const Operand& item) {
    list.add(toNestedList(emitter, valueOf(emitter, item), type->containedType(0)));
  });
  return list.finish();
}

// Calls `torch.NAME` with `data` in a form that the operator takes.
Value* callWithData(Emitter& emitter, std::string_view name, Call call) {
  std::vector<Operand> positional(call.positional.begin(), call.positional.end());
  if (!positional.empty()) {
    Operand& data = positional[0];
    data = Operand(valueOf(emitter, withoutArray(data)), data.range);
    const TypePtr type = nestedListType(data.value->type());
    if (type == nullptr) {
      emitter
          .error(Code::InvalidArgument, data.range,
                 absl::StrCat("a tensor can't be made from ", describe(data)))
          .note("the data must be a number, or lists of numbers that are all nested equally deep");
      return emitter.poison();
    }
    data.value = toNestedList(emitter, data, type);
    if (type->is<NumberType>()) {
      // Only a run can tell the dtype, and no overload takes a Scalar.
      Value* no_dimensions = emitter.emit(Op::ListConstruct, {}, ListType::ofInts());
      data.value = callOperator(emitter, "aten::full", {no_dimensions, data});
    }
  }
  call.positional = positional;

  const bool copies = name == "tensor" && !positional.empty() && isTensor(positional[0]);
  std::vector<Keyword> keywords(call.keywords.begin(), call.keywords.end());
  std::optional<Operand> requires_grad;
  if (const auto keyword = std::ranges::find(keywords, "requires_grad", &Keyword::name);
      copies && keyword != keywords.end()) {
    requires_grad = keyword->operand;
    keywords.erase(keyword);
  }
  call.keywords = keywords;

  const std::vector<const FunctionSchema*> overloads = callableOverloads(
      OperatorRegistry::builtin(), copies ? "aten::as_tensor" : absl::StrCat("aten::", name));
  Value* tensor = emitOperator(emitter, absl::StrCat("torch.", name), overloads, nullptr, call,
                               Conventions::Torch);
  if (!copies) return tensor;
  tensor = callOperator(emitter, "aten::clone", {callOperator(emitter, "aten::detach", {tensor})});
  return requires_grad ? callOperator(emitter, "aten::requires_grad_", {tensor, *requires_grad})
                       : tensor;
}

}  // namespace

Operand emitTensor(Emitter& emitter, const Call& call) {
  return callWithData(emitter, "tensor", call);
}

Operand emitAsTensor(Emitter& emitter, const Call& call) {
  return callWithData(emitter, "as_tensor", call);
}

Operand emitToList(Emitter& emitter, Value* self, const Call& call) {
  if (!call.positional.empty() || !call.keywords.empty()) {
    emitter.error(Code::ArgumentMismatch, "`tolist` takes no arguments");
    return emitter.poison();
  }
  if (call.expected != nullptr && call.expected->hasError()) return emitter.poison();

  const TypePtr result = call.expected != nullptr ? withoutOptional(call.expected) : nullptr;
  const Type* element = result.get();
  int64_t dimensions = 0;
  for (; element != nullptr && element->is<ListType>(); ++dimensions) {
    element = element->containedType(0).get();
  }
  if (element == nullptr || !(element->is<BoolType>() || element->is<IntType>() ||
                              element->is<FloatType>() || element->is<ComplexType>())) {
    emitter.error(Code::CannotInfer, "the type that `tolist` gives must be written out")
        .note("a tensor's type says neither how many dimensions it has nor what its elements are")
        .help(
            "assign it to an annotated variable, such as `values: List[float] = x.tolist()`; the "
            "elements can be `bool`, `int`, `float` or `complex`");
    return emitter.poison();
  }
  return emitter.emit(Op::Operator,
                      {self, emitter.integer(dimensions), emitter.string(element->str())}, result,
                      {.schema = ownOperators().find("wick::tolist", "")});
}

}  // namespace wick::torch
