#include "wick/runtime/general/bytes.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/general/delegate.h"
#include "wick/runtime/general/items.h"
#include "wick/runtime/general/iteration.h"
#include "wick/runtime/general/range.h"
#include "wick/runtime/natives/bytes_support.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/layout.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/views.h"

namespace wick::runtime {
namespace {

Result<int64_t> indexForBytes(Vm& vm, const Bytes& bytes, Boxed index) {
  if (isIndex(vm, index)) return toIndex(vm, index);
  return raiseTypeError(vm, bytes.isArray() ? "bytearray" : "byte",
                        " indices must be integers or slices, not ", typeName(index));
}

// The bounds may run a script, so the size is read after them.
Result<Slice> sliceOfBytes(Vm& vm, const Bytes& bytes, const SliceObject& slice) {
  WICK_ASSIGN(const Owned<Tuple> bounds, boundsOf(vm, slice));
  const auto bound = [&](size_t i) {
    return (*bounds)[i].isNone() ? OptionalInt() : OptionalInt(clampToInt((*bounds)[i]));
  };
  return orRaise(vm, Slice::of(bound(0), bound(1), bound(2), bytes.size));
}

// `noun` names an item that is out of range.
Owned<Bytes> gatherBytes(Vm& vm, Boxed iterable, Bytes::Form form, std::string_view noun) {
  if (iterable.is<Bytes>()) return Bytes::make(vm, iterable.as<Bytes>().view(), form);
  TextBuilder out(vm);
  WICK_TRY(allItemsOf(vm, iterable, [&](Boxed item) -> Result<bool> {
    WICK_ASSIGN(const int64_t value, toIndex(vm, item));
    WICK_ASSIGN(const char byte, toByte(vm, value, noun));
    WICK_TRY(out.append({&byte, 1}));
    return true;
  }));
  return Bytes::make(vm, out.view(), form);
}

bool holdsNoItems(Boxed value) { return value.isNone() || isNumber(value); }

Owned<Bytes> constructBytes(Vm& vm, const Layout& result, Boxed source) {
  const Bytes::Form form = result.type->is<BytesType>() ? Bytes::Form::Fixed : Bytes::Form::Array;
  const std::string_view name = infoOf(result.type->kind()).name;
  if (source.is<Str>()) return raiseTypeError(vm, "string argument without an encoding");
  if (isIndex(vm, source)) {
    WICK_ASSIGN(const int64_t count, toCount(vm, source));
    if (count < 0) return raiseValueError(vm, "negative count");
    WICK_ASSIGN(Owned<Bytes> zeros, Bytes::allocate(vm, count, form));
    std::fill_n(zeros->data, zeros->size, '\0');
    return zeros;
  }
  if (holdsNoItems(source))
    return raiseTypeError(vm, "cannot convert '", typeName(source), "' object to ", name);
  return gatherBytes(vm, source, form, form == Bytes::Form::Fixed ? "bytes" : "byte");
}

Result<> extendBytes(Vm& vm, Bytes& array, Boxed iterable) {
  if (iterable.is<Bytes>())
    return array.splice(vm, array.size, array.size, iterable.as<Bytes>().view());
  if (holdsNoItems(iterable))
    return raiseTypeError(vm, "can't extend bytearray with ", typeName(iterable));
  WICK_ASSIGN(const Owned<Bytes> more, gatherBytes(vm, iterable, Bytes::Form::Fixed, "byte"));
  return extendBytes(vm, array, more.get());
}

Result<> removeSlice(Vm& vm, Bytes& array, const Slice& slice) {
  if (slice.size == 0) return {};
  if (slice.step == 1) return array.splice(vm, slice[0], slice[0] + slice.size, "");
  WICK_TRY(vm.charge(array.size / 8));
  const auto nth = [&](size_t i) { return slice[slice.step > 0 ? i : slice.size - 1 - i]; };
  size_t removed = 0;
  for (size_t at = nth(0); at < array.size; ++at) {
    if (removed < slice.size && at == nth(removed)) {
      ++removed;
    } else {
      array.data[at - removed] = array.data[at];
    }
  }
  array.size -= removed;
  return {};
}

Result<> storeSlice(Vm& vm, Bytes& array, const SliceObject& index, Boxed value) {
  if (holdsNoItems(value) || value.is<Str>())
    return raiseTypeError(vm,
                          "can assign only bytes, buffers, or iterables of ints in range(0, 256)");
  WICK_ASSIGN(const Owned<Bytes> items, gatherBytes(vm, value, Bytes::Form::Fixed, "byte"));
  WICK_ASSIGN(const Slice slice, sliceOfBytes(vm, array, index));
  if (slice.step == 1) return array.splice(vm, slice[0], slice[0] + slice.size, items->view());
  if (items->size == 0) return removeSlice(vm, array, slice);
  if (items->size != slice.size) {
    return raiseValueError(vm, "attempt to assign bytes of size ", items->size,
                           " to extended slice of size ", slice.size);
  }
  for (size_t i = 0; i < slice.size; ++i) array.data[slice[i]] = items->data[i];
  return {};
}

Owned<> intFromItems(Vm& vm, Boxed source, const Str& order, bool is_signed) {
  if (source.is<Bytes>()) return intFromBytes(vm, source.as<Bytes>().view(), order, is_signed);
  if (holdsNoItems(source) || source.is<Str>() || source.is<Object>())
    return raiseTypeError(vm, "cannot convert '", typeName(source), "' object to bytes");
  WICK_ASSIGN(const Owned<Bytes> bytes, gatherBytes(vm, source, Bytes::Form::Fixed, "bytes"));
  return intFromBytes(vm, bytes->view(), order, is_signed);
}

}  // namespace

Owned<> byteAtIndex(Vm& vm, const Bytes& bytes, Boxed index) {
  WICK_ASSIGN(const int64_t wanted, indexForBytes(vm, bytes, index));
  WICK_ASSIGN(const size_t at, positionInBytes(vm, bytes, wanted));
  return vm.box(bytes[at]);
}

Result<> storeInBytes(Vm& vm, Bytes& array, Boxed index, Boxed value) {
  if (index.is<SliceObject>()) return storeSlice(vm, array, index.as<SliceObject>(), value);
  WICK_ASSIGN(const int64_t wanted, indexForBytes(vm, array, index));
  WICK_ASSIGN(const int64_t number, toIndex(vm, value));
  return setByte(vm, array, wanted, number);
}

Result<> deleteFromBytes(Vm& vm, Bytes& array, Boxed index) {
  if (index.is<SliceObject>()) {
    WICK_ASSIGN(const Slice slice, sliceOfBytes(vm, array, index.as<SliceObject>()));
    return removeSlice(vm, array, slice);
  }
  WICK_ASSIGN(const int64_t wanted, indexForBytes(vm, array, index));
  WICK_ASSIGN(const size_t at, positionInBytes(vm, array, wanted));
  return array.splice(vm, at, at + 1, "");
}

WICK_NATIVE(BytesFrom, constructBytes);
WICK_NATIVE(ByteArrayExtend, extendBytes);
WICK_NATIVE(IntFromBytes, intFromItems);

}  // namespace wick::runtime
