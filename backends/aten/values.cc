#include "wick/backends/aten/values.h"

#include <complex>
#include <exception>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "wick/backends/aten/parts.h"
#include "wick/types/types.h"

namespace wick::aten {
namespace {

template <typename Enum>
Enum toEnum(const IValue& value, const char* what) {
  const int64_t number = toInt(value);
  TORCH_CHECK_TYPE(number >= 0 && number < static_cast<int64_t>(Enum::NumOptions), number,
                   " is not a ", what);
  return static_cast<Enum>(number);
}

// A host's own objects are opaque too, and their handles hold something else.
bool isForeign(const Type& type) {
  if (const auto* as_class = type.cast<ClassType>()) {
    return as_class->qualifiedName().starts_with("__torch__.torch.classes.");
  }
  return type.is<GeneratorType>() || type.is<StorageType>() || type.is<StreamObjType>() ||
         type.is<QSchemeType>() || type.is<QuantizerType>() || type.is<CapsuleType>();
}

ExceptionKind kindOf(const c10::Error& error) {
  if (dynamic_cast<const c10::IndexError*>(&error)) return ExceptionKind::IndexError;
  if (dynamic_cast<const c10::ValueError*>(&error)) return ExceptionKind::ValueError;
  if (dynamic_cast<const c10::TypeError*>(&error)) return ExceptionKind::TypeError;
  if (dynamic_cast<const c10::BufferError*>(&error)) return ExceptionKind::BufferError;
  if (dynamic_cast<const c10::NotImplementedError*>(&error)) {
    return ExceptionKind::NotImplementedError;
  }
  // PyTorch checks a subscript's step before ATen sees it.
  if (error.msg() == "slice step must be positive") return ExceptionKind::ValueError;
  return ExceptionKind::RuntimeError;
}

// A missing kernel's message goes on for pages, with the C++ source of each kernel that exists.
std::string_view messageOf(const c10::Error& error) {
  std::string_view message = error.what_without_backtrace();
  if (message.starts_with("Could not run '")) {
    message = message.substr(0, message.find(" This could be because"));
  }
  return absl::StripTrailingAsciiWhitespace(message);
}

}  // namespace

absl::Status currentException() {
  using runtime::scriptException;
  try {
    throw;
  } catch (const ScriptError& error) {
    return scriptException(error.kind, error.message);
  } catch (const c10::Error& error) {
    return scriptException(kindOf(error), messageOf(error));
  } catch (const std::bad_alloc&) {
    return scriptException(ExceptionKind::MemoryError, "a tensor operator ran out of memory");
  } catch (const std::out_of_range& error) {
    return scriptException(ExceptionKind::IndexError, error.what());
  } catch (const std::exception& error) {
    return scriptException(ExceptionKind::RuntimeError, error.what());
  } catch (...) {
    return scriptException(ExceptionKind::RuntimeError, "an operator threw an unknown exception");
  }
}

runtime::Operator linkScriptOperator(ScriptOperator::Run run) {
  return runtime::GeneralOperator([run](runtime::Instance& caller, std::span<IValue> values) {
    return guarded([&] { return run(OperatorInputs(caller, values)); });
  });
}

void throwExpected(const std::string& expected, const IValue& found) {
  if (found.isBigInt())
    throw ScriptError{ExceptionKind::OverflowError, "this int doesn't fit in 64 bits"};
  throw ScriptError{ExceptionKind::TypeError,
                    absl::StrCat("the operator takes `", expected, "` here, but was given `",
                                 found.type()->annotation_str(), "`")};
}

IValue fromTensor(at::Tensor tensor) {
  const void* identity = tensor.unsafeGetTensorImpl();
  const void* storage = tensor.has_storage()
                            ? tensor.unsafeGetTensorImpl()->unsafe_storage().unsafeGetStorageImpl()
                            : nullptr;
  return IValue::opaque(TensorType::get(), std::make_shared<at::Tensor>(std::move(tensor)),
                        identity, storage);
}

const at::Tensor* asTensor(const IValue& value) {
  return value.isTensor() ? static_cast<const at::Tensor*>(value.toOpaque().get()) : nullptr;
}

const at::Tensor& toTensor(const IValue& value) {
  if (const at::Tensor* tensor = asTensor(value)) return *tensor;
  TORCH_CHECK(!value.isTensor(), "this tensor's elements were never loaded");
  throwExpected("Tensor", value);
}

int64_t toInt(const IValue& value) {
  if (!value.isInt()) throwExpected("int", value);
  return value.toInt();
}

c10::Scalar toScalar(const IValue& value) {
  if (value.isInt()) return value.toInt();
  if (value.isDouble()) return value.toDouble();
  if (value.isBool()) return value.toBool();
  if (value.isComplexDouble()) return c10::complex<double>(value.toComplexDouble());
  throwExpected("number", value);
}

c10::Device toDevice(const IValue& value) {
  if (value.isDevice()) return {value.toDeviceName()};
  if (value.isString()) return {value.toStringRef()};
  throwExpected("Device", value);
}

c10::ScalarType toDtype(const IValue& value) {
  const auto dtype = toEnum<c10::ScalarType>(value, "dtype");
  TORCH_CHECK_TYPE(dtype != c10::ScalarType::Undefined, value.toInt(), " is not a dtype");
  return dtype;
}

c10::Layout toLayout(const IValue& value) { return toEnum<c10::Layout>(value, "layout"); }

c10::MemoryFormat toMemoryFormat(const IValue& value) {
  return toEnum<c10::MemoryFormat>(value, "memory format");
}

at::Generator toGenerator(const IValue& value) { return toForeign(value).toGenerator(); }

IValue fromScalar(const c10::Scalar& scalar) {
  if (scalar.isBoolean()) return scalar.toBool();
  if (scalar.isFloatingPoint()) return scalar.toDouble();
  if (scalar.isComplex()) return std::complex<double>(scalar.toComplexDouble());
  if (scalar.type() == at::kUInt64) return IValue::bigInt(absl::StrCat(scalar.toUInt64()));
  return scalar.toLong();
}

IValue fromInts(c10::IntArrayRef ints) { return IValue::list({ints.begin(), ints.end()}); }

IValue fromForeign(TypePtr type, c10::IValue value) {
  TORCH_CHECK_TYPE(isForeign(*type), "the operator gave a ", value.tagKind(), " for `",
                   type->annotation_str(), "`");
  // A quantisation scheme is a small int, so equal ones share an address that is no object's.
  const void* identity =
      value.isInt() ? reinterpret_cast<const void*>(value.toInt() + 1) : value.internalToPointer();
  return IValue::opaque(std::move(type), std::make_shared<c10::IValue>(std::move(value)), identity);
}

const c10::IValue& toForeign(const IValue& value) {
  TORCH_CHECK_TYPE(value.isOpaque() && isForeign(*value.type()), "`",
                   value.type()->annotation_str(), "` can't be passed to this operator");
  TORCH_CHECK(value.toOpaque() != nullptr, "this object was never loaded");
  return *static_cast<const c10::IValue*>(value.toOpaque().get());
}

}  // namespace wick::aten
