#include "wick/runtime/objects/protocols.h"

#include <cstddef>
#include <cstdint>
#include <string>

#include "absl/hash/hash.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/special_method.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/views.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"

namespace wick::runtime {
namespace {

[[gnu::cold]] Failure raiseUnhashable(Vm& vm, Boxed value) {
  return vm.raise(ExceptionKind::TypeError,
                  absl::StrCat("unhashable type: '", typeName(value), "'"));
}

Result<int64_t> hashItems(Vm& vm, const Record& record) {
  WICK_TRY(vm.checkStack(" while hashing"));
  WICK_TRY(vm.charge(record.size));
  TupleHasher hasher;
  for (const Boxed item : record.items()) {
    WICK_ASSIGN(const int64_t hash, hashOf(vm, item));
    hasher.add(hash);
  }
  return hasher.finish();
}

// The hash of the tuple of the first `count` attributes.
Result<int64_t> hashFields(Vm& vm, const Object& object, size_t count) {
  WICK_TRY(vm.checkStack(" while hashing"));
  WICK_TRY(vm.charge(count));
  TupleHasher hasher;
  for (size_t slot = 0; slot < count; ++slot) {
    WICK_ASSIGN(const Owned<> field, readField(vm, object, slot));
    WICK_ASSIGN(const int64_t hash, hashOf(vm, field.get()));
    hasher.add(hash);
  }
  return hasher.finish();
}

// That of the tuple of its length, start and step, with None for what equal ranges needn't share.
int64_t hashRange(const Range& range) {
  TupleHasher hasher;
  hasher.add(static_cast<int64_t>(range.size() % kHashModulus));
  hasher.add(range.size() > 0 ? hashInt(range.start) : kHashOfNone);
  hasher.add(range.size() > 1 ? hashInt(range.step) : kHashOfNone);
  return hasher.finish();
}

Result<int64_t> hashByKind(Vm& vm, Boxed value) {
  switch (value.kind()) {
    case Kind::None:
      return kHashOfNone;
    case Kind::Bool:
    case Kind::Int:
      return hashInt(value.asInt());
    case Kind::BigInt:
      WICK_TRY(vm.charge(value.as<BigInt>().size));
      return value.as<BigInt>().hash();
    case Kind::Float:
      return hashFloat(value.asFloat());
    case Kind::Complex:
      return hashComplex(value.as<Complex>().value);
    case Kind::Str:
      return hashOf(vm, value);
    case Kind::Bytes:
      if (value.as<Bytes>().isArray()) return raiseUnhashable(vm, value);
      if (value.as<Bytes>().size == 0) return 0;
      WICK_TRY(vm.chargeBytes(value.as<Bytes>().size));
      return finishHash(absl::HashOf(value.as<Bytes>().view()));
    case Kind::Set:
      if (!value.as<Set>().isFrozen()) return raiseUnhashable(vm, value);
      return value.as<Set>().hashOfItems(vm);
    case Kind::EnumMember:
      return value.as<EnumMember>().name->hash();
    case Kind::Opaque: {
      if (isHostView(value)) return raiseUnhashable(vm, value);
      const IValue& opaque = value.as<Opaque>().value;
      if (opaque.isDevice()) return finishHash(absl::HashOf(opaque.toDeviceName()));
      return hashAddress(opaque.identity());
    }
    case Kind::Tuple:
      return hashItems(vm, value.as<Tuple>());
    case Kind::Slice:
      return hashItems(vm, value.as<SliceObject>());
    case Kind::Range:
      return hashRange(value.as<Range>());
    case Kind::Class:
    case Kind::NotImplemented:
    case Kind::Cursor:
    case Kind::Generator:
    case Kind::Object:
      return hashAddress(value.pointer());
    case Kind::Closure:
      if (value != withoutAdapter(value)) return hashOf(vm, withoutAdapter(value));
      return value.as<Closure>().hash();
    default:
      return raiseUnhashable(vm, value);
  }
}

Result<int64_t> callHash(Vm& vm, const Function& method, Boxed self) {
  WICK_ASSIGN(const Owned<> result, vm.call(method, {&self, 1}));
  if (!isIntegral(result.get()))
    return vm.raise(ExceptionKind::TypeError, "__hash__ method should return an integer");
  // Python reduces a hash that doesn't fit.
  const auto* big = result.get().cast<BigInt>();
  return big != nullptr ? big->hash() : result.get().asInt();
}

Result<bool> isTrueInstance(Vm& vm, Boxed value) {
  if (const Function* method = findMethod(vm, value, Special::Bool)) {
    WICK_ASSIGN(const Owned<> result, vm.call(*method, {&value, 1}));
    if (result.get().isBool()) return result.get().asBool();
    return vm.raise(ExceptionKind::TypeError,
                    absl::StrCat("__bool__ should return bool, returned ", typeName(result.get())));
  }
  if (const Function* method = findMethod(vm, value, Special::Len)) {
    WICK_ASSIGN(const Owned<> length, vm.call(*method, {&value, 1}));
    if (!isIntegral(length.get()))
      return vm.raise(ExceptionKind::TypeError, "__len__() should return an integer");
    const int64_t size = clampToInt(length.get());
    if (size < 0) return vm.raise(ExceptionKind::ValueError, "__len__() should return >= 0");
    if (length.get().is<BigInt>())
      return vm.raise(ExceptionKind::OverflowError, "cannot fit 'int' into an index-sized integer");
    return size != 0;
  }
  return !value.is<Tuple>() || value.as<Tuple>().size != 0;
}

[[gnu::noinline]] Result<int64_t> hashByClass(Vm& vm, Boxed value) {
  const SpecialMethod method = findSpecialMethod(vm, value, Special::Hash);
  if (method.is_disabled) return raiseUnhashable(vm, value);
  if (method.dataclass != nullptr) {
    return hashFields(vm, value.as<Object>(), method.dataclass->attributes().size());
  }
  if (method.function == nullptr) return hashByKind(vm, value);
  WICK_ASSIGN(const int64_t hash, callHash(vm, *method.function, value));
  return finishHash(static_cast<uint64_t>(hash));
}

}  // namespace

Result<int64_t> hashAnyValue(Vm& vm, Boxed value) {
  const auto* tuple = value.cast<Tuple>();
  return tuple != nullptr && tuple->layout == nullptr ? hashItems(vm, *tuple)
                                                      : hashByClass(vm, value);
}

Result<bool> isTrue(Vm& vm, Boxed value) {
  switch (value.kind()) {
    case Kind::None:
      return false;
    case Kind::Bool:
      return value.asBool();
    case Kind::Int:
      return value.asInt() != 0;
    case Kind::BigInt:
      return true;
    case Kind::Float:
      return value.asFloat() != 0;
    case Kind::Complex:
      return value.as<Complex>().value != 0.0;
    case Kind::Str:
      return value.as<Str>().size != 0;
    case Kind::Bytes:
      return value.as<Bytes>().size != 0;
    case Kind::List:
      return value.as<List>().size != 0;
    case Kind::Dict:
      return value.as<Dict>().size != 0;
    case Kind::Set:
      return value.as<Set>().size != 0;
    case Kind::Range:
      return value.as<Range>().size() != 0;
    case Kind::View:
      return value.as<View>().dict().size != 0;
    case Kind::Opaque:
      if (isHostView(value)) {
        WICK_ASSIGN(const int64_t size, lengthOfHostView(vm, value));
        return size != 0;
      }
      if (!value.as<Opaque>().value.isTensor() || findMethod(vm, value, Special::Bool) != nullptr)
        return isTrueInstance(vm, value);
      return vm.raise(ExceptionKind::TypeError,
                      "the truth of a tensor can be tested only where its type is `Tensor`");
    default:
      return isTrueInstance(vm, withoutAdapter(value));
  }
}

std::string typeName(Boxed value) {
  if (const Layout* layout = classOf(value)) {
    return std::string(layout->type->expect<ClassType>()->name());
  }
  if (value.is<Opaque>() && !isHostView(value))
    return value.as<Opaque>().value.type()->annotation_str();
  return std::string(builtinClassName(value));
}

}  // namespace wick::runtime
