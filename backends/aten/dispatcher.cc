// Boxed calls through c10's dispatcher.

#include "ATen/core/dispatch/Dispatcher.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/values.h"
#include "wick/types/schema/operator_registry.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/types.h"

namespace wick::aten {
namespace {

// TorchScript's second names for operators of the dispatcher.
constexpr std::pair<std::string_view, std::string_view> kAliases[] = {
    {"aten::_index_put_impl_.hacked_twin", "aten::_index_put_impl_"},
    {"aten::_unsafe_index.Tensor_hacked_twin", "aten::_unsafe_index.Tensor"},
    {"aten::_unsafe_index_put.hacked_twin", "aten::_unsafe_index_put"},
    {"aten::dequantize.list", "aten::dequantize.tensors"},
    {"aten::dequantize.tensor", "aten::dequantize.self"},
    {"aten::index.Tensor_hacked_twin", "aten::index.Tensor"},
    {"aten::index_put.hacked_twin", "aten::index_put"},
    {"aten::index_put_.hacked_twin", "aten::index_put_"},
    {"aten::mH.a", "aten::mH"},
    {"aten::mT.a", "aten::mT"},
    {"aten::matrix_H.a", "aten::matrix_H"},
    {"aten::numpy_T.a", "aten::numpy_T"},
    {"aten::split", "aten::split.sizes"},
    {"prim::abs", "aten::abs"},
};

// Converts a script's value for one parameter. It is made from the dispatcher's own signature, so a
// kernel gets the types that it expects whatever a host or an archive has declared.
class Boxer {
 public:
  // The real type tells a dtype or a SymInt from the plain int that stands for it on the stack.
  Boxer(c10::TypePtr type, const c10::Type& real_type)
      : kind_(real_type.kind()), type_(std::move(type)) {
    const c10::ArrayRef<c10::TypePtr> parts = type_->containedTypes();
    if (kind_ == Kind::OptionalType) {
      parts_.emplace_back(type_->expectRef<c10::OptionalType>().getElementType(),
                          *real_type.expectRef<c10::OptionalType>().getElementType());
    } else if (kind_ == Kind::ListType || kind_ == Kind::TupleType || kind_ == Kind::DictType) {
      for (size_t i = 0; i < parts.size(); ++i) {
        parts_.emplace_back(parts[i], *real_type.containedType(i));
      }
    }
  }

  c10::IValue operator()(const IValue& value) const {
    switch (kind_) {
      case Kind::TensorType:
        return toTensor(value);
      case Kind::OptionalType:
        return value.isNone() ? c10::IValue() : parts_[0](value);
      case Kind::IntType:
      case Kind::SymIntType:
        return toInt(value);
      case Kind::FloatType:
      case Kind::SymFloatType:
        return toScalar(value).toDouble();
      case Kind::BoolType:
      case Kind::SymBoolType:
        if (!value.isBool()) break;
        return value.toBool();
      case Kind::ComplexType:
        return toScalar(value).toComplexDouble();
      case Kind::NumberType:
        return toScalar(value);
      case Kind::StringType:
        if (!value.isString()) break;
        return value.toStringRef();
      case Kind::ScalarTypeType:
        return toDtype(value);
      case Kind::LayoutType:
        return toLayout(value);
      case Kind::MemoryFormatType:
        return toMemoryFormat(value);
      case Kind::DeviceObjType:
        return toDevice(value);
      case Kind::ListType:
        if (!value.isList()) break;
        return boxList(value.elements());
      case Kind::TupleType:
        if (!value.isTuple() || value.elements().size() != parts_.size()) break;
        return boxTuple(value.elements());
      case Kind::DictType:
        if (!value.isDict()) break;
        return boxDict(value.toDictRef());
      case Kind::AnyType:
        return boxAny(value);
      default:
        return toForeign(value);
    }
    throwExpected(type_->annotation_str(), value);
  }

 private:
  using Kind = c10::TypeKind;

  c10::IValue boxList(ArrayRef<IValue> elements) const {
    c10::impl::GenericList list(parts_[0].type_);
    list.reserve(elements.size());
    for (const IValue& element : elements) list.push_back(parts_[0](element));
    return list;
  }

  c10::IValue boxTuple(ArrayRef<IValue> elements) const {
    std::vector<c10::IValue> boxed;
    boxed.reserve(elements.size());
    for (size_t i = 0; i < elements.size(); ++i) boxed.push_back(parts_[i](elements[i]));
    return c10::ivalue::Tuple::create(std::move(boxed));
  }

  c10::IValue boxDict(ArrayRef<IValue::DictEntry> entries) const {
    c10::impl::GenericDict dict(parts_[0].type_, parts_[1].type_);
    for (const auto& [key, value] : entries) dict.insert(parts_[0](key), parts_[1](value));
    return dict;
  }

  static c10::IValue boxAny(const IValue& value) {
    if (value.isNone()) return {};
    if (value.isString()) return value.toStringRef();
    if (value.isDevice()) return toDevice(value);
    if (value.isTensor()) return toTensor(value);
    if (value.isOpaque()) return toForeign(value);
    return toScalar(value);
  }

  Kind kind_;
  c10::TypePtr type_;
  std::vector<Boxer> parts_;
};

// The VM checks the result against `type`, which here settles only what the value leaves open.
IValue unbox(c10::IValue value, const TypePtr& declared) {
  if (value.isTensor()) {
    if (!value.toTensor().defined() && declared->is<OptionalType>()) return {};
    return fromTensor(std::move(value).toTensor());
  }
  if (value.isNone()) return {};
  const TypePtr& type = declared->is<OptionalType>() ? declared->containedType(0) : declared;
  const auto part = [&](size_t index) {
    return index < type->containedTypeSize() ? type->containedType(index) : AnyType::get();
  };
  if (value.isBool() && !type->is<NumberType>()) return value.toBool();
  if (value.isScalar() && !type->is<QSchemeType>()) return fromScalar(value.toScalar());
  if (value.isString()) return value.toStringRef();
  if (value.isDevice()) return IValue::device(value.toDevice().str());
  if (value.isList() || value.isTuple()) {
    const bool is_list = value.isList();
    std::vector<IValue> elements;
    for (const c10::IValue& each :
         is_list ? value.toListRef() : value.toTupleRef().elements().asArrayRef()) {
      elements.push_back(unbox(each, part(is_list ? 0 : elements.size())));
    }
    return is_list ? IValue::list(std::move(elements)) : IValue::tuple(std::move(elements));
  }
  if (value.isGenericDict()) {
    std::vector<IValue::DictEntry> entries;
    for (const auto& entry : value.toGenericDict()) {
      entries.emplace_back(unbox(entry.key(), part(0)), unbox(entry.value(), part(1)));
    }
    return IValue::dict(std::move(entries));
  }
  return fromForeign(type, std::move(value));
}

// One operator, with all that can be worked out before it is called.
class BoxedCall {
 public:
  BoxedCall(const c10::OperatorHandle& handle, const FunctionSchema& schema) : handle_(handle) {
    for (const c10::Argument& parameter : handle.schema().arguments()) {
      boxers_.emplace_back(parameter.type(), *parameter.real_type());
    }
    for (const Argument& result : schema.returns()) result_types_.push_back(result.type());
  }

  absl::StatusOr<IValue> operator()(runtime::Instance&, std::span<IValue> arguments) const {
    return guarded([&] { return call(arguments); });
  }

 private:
  IValue call(std::span<IValue> arguments) const {
    // Calls take turns with one stack's memory. A kernel that calls back finds it gone.
    thread_local c10::Stack spare;
    c10::Stack stack = std::exchange(spare, {});
    const absl::Cleanup give_back = [&] {
      stack.clear();
      spare = std::move(stack);
    };
    stack.reserve(std::max(boxers_.size(), result_types_.size()));
    for (size_t i = 0; i < boxers_.size(); ++i) stack.push_back(boxers_[i](arguments[i]));
    handle_.callBoxed(stack);
    TORCH_CHECK(stack.size() == result_types_.size(), "the operator gave ", stack.size(),
                " results, not ", result_types_.size());

    if (stack.empty()) return {};
    if (stack.size() == 1) {
      // An in-place operator gives its receiver, for which the script has a value already.
      if (stack[0].isTensor() && !arguments.empty() &&
          stack[0].unsafeToTensorImpl() == arguments[0].identity()) {
        return std::move(arguments[0]);
      }
      return unbox(std::move(stack[0]), result_types_[0]);
    }
    std::vector<IValue> results;
    results.reserve(stack.size());
    for (size_t i = 0; i < stack.size(); ++i) {
      results.push_back(unbox(std::move(stack[i]), result_types_[i]));
    }
    return IValue::tuple(std::move(results));
  }

  c10::OperatorHandle handle_;
  std::vector<Boxer> boxers_;
  std::vector<TypePtr> result_types_;
};

std::optional<c10::OperatorHandle> findHandle(const FunctionSchema& schema) {
  const auto* alias = std::ranges::find(kAliases, fullName(schema),
                                        &std::pair<std::string_view, std::string_view>::first);
  if (alias == std::end(kAliases)) {
    return c10::Dispatcher::singleton().findSchema({schema.name(), schema.overload_name()});
  }
  const std::string_view name = alias->second.substr(0, alias->second.find('.'));
  const std::string_view overload =
      alias->second.substr(std::min(name.size() + 1, alias->second.size()));
  return c10::Dispatcher::singleton().findSchema({std::string(name), std::string(overload)});
}

std::string_view namespaceOf(std::string_view name) { return name.substr(0, name.find("::")); }

}  // namespace

absl::StatusOr<runtime::Operator> linkToDispatcher(const FunctionSchema& schema) {
  const std::optional<c10::OperatorHandle> handle = findHandle(schema);
  if (!handle) {
    const bool is_custom = !OperatorRegistry::builtin().hasNamespace(namespaceOf(schema.name()));
    return absl::NotFoundError(
        absl::StrCat("libtorch's dispatcher has no `", fullName(schema), "`",
                     is_custom ? "; load the library that defines it, with `--library FILE` or "
                                 "`loadOperatorLibrary`"
                               : ""));
  }
  const c10::FunctionSchema& actual = handle->schema();
  if (actual.is_vararg() || actual.is_varret() || schema.is_vararg() ||
      actual.arguments().size() != schema.arguments().size() ||
      actual.returns().size() != schema.returns().size()) {
    return absl::InvalidArgumentError(absl::StrCat(
        "it is declared as `", schema.str(), "`, but libtorch has `", c10::toString(actual), "`"));
  }
  return guarded([&] { return runtime::Operator(BoxedCall(*handle, schema)); });
}

std::string customSignatures() {
  std::vector<c10::OperatorName> names = c10::Dispatcher::singleton().getAllOpNames();
  std::erase_if(names, [](const c10::OperatorName& name) {
    return name.name.starts_with("aten::") ||
           OperatorRegistry::builtin().hasNamespace(namespaceOf(name.name));
  });
  // The dispatcher keeps no order, but the order of overloads can decide a call.
  std::ranges::sort(names, {}, [](const c10::OperatorName& name) {
    return std::tie(name.name, name.overload_name);
  });
  std::string signatures;
  for (const c10::OperatorName& name : names) {
    const std::optional<c10::OperatorHandle> handle = c10::Dispatcher::singleton().findSchema(name);
    if (!handle) continue;
    const std::string signature = c10::toString(handle->schema());
    // One with a type that scripts lack must not take the rest with it.
    if (parseSchema(signature).ok()) absl::StrAppend(&signatures, signature, "\n");
  }
  return signatures;
}

}  // namespace wick::aten
