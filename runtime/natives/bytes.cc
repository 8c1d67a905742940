// Bytes and bytearrays as sequences of ints.

#include "wick/runtime/objects/bytes.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/natives/bytes_support.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"

namespace wick::runtime {
namespace {

Owned<Bytes> sliceBytes(Vm& vm, const Bytes& self, OptionalInt start, OptionalInt stop,
                        OptionalInt step) {
  WICK_ASSIGN(const Slice slice, orRaise(vm, Slice::of(start, stop, step, self.size)));
  if (slice.step == 1) return self.like(vm, self.view().substr(slice[0], slice.size));
  WICK_ASSIGN(Owned<Bytes> part, Bytes::allocate(vm, slice.size, self.form()));
  for (size_t i = 0; i < slice.size; ++i) part->data[i] = self.data[slice[i]];
  return part;
}

Owned<Bytes> concatBytes(Vm& vm, const Bytes& a, const Bytes& b) {
  WICK_ASSIGN(Owned<Bytes> both, Bytes::allocate(vm, a.size + b.size, a.form()));
  std::ranges::copy(b.view(), std::ranges::copy(a.view(), both->data).out);
  return both;
}

Owned<Bytes> repeatBytes(Vm& vm, const Bytes& self, int64_t count) {
  WICK_ASSIGN(const size_t size, repeatedSize(vm, self.size, count));
  WICK_ASSIGN(Owned<Bytes> whole, Bytes::allocate(vm, size, self.form()));
  self.view().copy(whole->data, size);
  repeatInto(std::span(whole->data, size), self.size);
  return whole;
}

Owned<List> listOfBytes(Vm& vm, const Layout& result, const Bytes& self) {
  WICK_ASSIGN(Owned<List> list, List::make(vm, result, self.size));
  WICK_TRY(vm.chargeBytes(self.size * sizeof(Word)));
  for (size_t i = 0; i < self.size; ++i) list->items[i].integer = self[i];
  list->size = self.size;
  return list;
}

Result<> insertByte(Vm& vm, Bytes& self, int64_t index, Boxed item) {
  WICK_ASSIGN(const char byte, toByte(vm, clampToInt(item)));
  const size_t at = clampBound(index, self.size);
  return self.splice(vm, at, at, {&byte, 1});
}

Result<> appendByte(Vm& vm, Bytes& self, Boxed item) {
  WICK_ASSIGN(const char byte, toByte(vm, clampToInt(item)));
  WICK_TRY(self.resize(vm, self.size + 1));
  self.data[self.size - 1] = byte;
  return {};
}

Result<int64_t> popByte(Vm& vm, Bytes& self, int64_t index) {
  const std::optional<size_t> at = resolveIndex(index, self.size);
  if (!at) {
    return vm.raise(ExceptionKind::IndexError,
                    self.size == 0 ? "pop from empty bytearray" : "pop index out of range");
  }
  const int64_t byte = self[*at];
  WICK_TRY(self.splice(vm, *at, *at + 1, ""));
  return byte;
}

Result<> removeByte(Vm& vm, Bytes& self, Boxed value) {
  WICK_ASSIGN(const char byte, toByte(vm, clampToInt(value)));
  const size_t at = self.view().find(byte);
  WICK_TRY(vm.chargeBytes(std::min(at, self.size)));
  if (at == std::string_view::npos) return raiseValueError(vm, "value not found in bytearray");
  return self.splice(vm, at, at + 1, "");
}

}  // namespace

Result<> setByte(Vm& vm, Bytes& array, int64_t index, int64_t value) {
  WICK_ASSIGN(const char byte, toByte(vm, value));
  WICK_ASSIGN(const size_t at, positionInBytes(vm, array, index));
  array.data[at] = byte;
  return {};
}

WICK_NATIVE(BytesLen, [](const Bytes& self) { return static_cast<int64_t>(self.size); });
WICK_NATIVE(BytesItem, [](Vm& vm, const Bytes& self, Boxed index) -> Result<int64_t> {
  WICK_ASSIGN(const size_t at, positionInBytes(vm, self, clampToInt(index)));
  return self[at];
});
WICK_NATIVE(BytesSetItem, [](Vm& vm, Bytes& self, Boxed index, Boxed value) {
  return setByte(vm, self, clampToInt(index), clampToInt(value));
});
WICK_NATIVE(BytesSlice, sliceBytes);
WICK_NATIVE(BytesConcat, concatBytes);
WICK_NATIVE(BytesRepeat, repeatBytes);
WICK_NATIVE(BytesToList, listOfBytes);
WICK_NATIVE(BytesOrd, [](Vm& vm, const Bytes& self) -> Result<int64_t> {
  if (self.size == 1) return self[0];
  return raiseTypeError(vm, "ord() expected a character, but string of length ", self.size,
                        " found");
});
WICK_NATIVE(ByteArrayAppend, appendByte);
WICK_NATIVE(ByteArrayInsert, insertByte);
WICK_NATIVE(ByteArrayPop, popByte);
WICK_NATIVE(ByteArrayRemove, removeByte);
WICK_NATIVE(ByteArrayClear, [](Vm& vm, Bytes& self) {
  if (self.capacity != 0) vm.heap().free(self.data, self.capacity);
  self.size = self.capacity = 0;
  self.data = reinterpret_cast<char*>(&self + 1);
});
WICK_NATIVE(ByteArrayReverse, [](Vm& vm, Bytes& self) {
  std::reverse(self.data, self.data + self.size);
  return vm.chargeBytes(self.size);
});
WICK_NATIVE(ByteArrayCopy, [](Vm& vm, const Bytes& self) { return self.like(vm, self.view()); });

}  // namespace wick::runtime
