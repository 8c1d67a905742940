#include "wick/runtime/objects/bytes.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string_view>

#include "wick/runtime/objects/heap.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

Owned<Bytes> Bytes::allocate(Vm& vm, size_t size, Form form) {
  WICK_ASSIGN(Owned<Bytes> bytes, vm.allocate<Bytes>(form == Form::Fixed ? size : 0));
  bytes->variant = static_cast<uint8_t>(form);
  bytes->size = form == Form::Fixed ? size : 0;
  bytes->capacity = 0;
  bytes->data = reinterpret_cast<char*>(&*bytes + 1);
  WICK_TRY(form == Form::Fixed ? vm.chargeBytes(size) : bytes->resize(vm, size));
  return bytes;
}

Owned<Bytes> Bytes::make(Vm& vm, std::string_view contents, Form form) {
  WICK_ASSIGN(Owned<Bytes> bytes, allocate(vm, contents.size(), form));
  contents.copy(bytes->data, contents.size());
  return bytes;
}

Result<> Bytes::resize(Vm& vm, size_t wanted) {
  if (wanted > Heap::kNoLimit) return vm.outOfMemory();
  if (wanted > capacity) {
    const size_t room = std::max({wanted, capacity + capacity / 2, size_t{16}});
    void* block = vm.heap().reallocate(capacity != 0 ? data : nullptr, capacity, room);
    if (block == nullptr) return vm.outOfMemory();
    data = static_cast<char*>(block);
    capacity = room;
  }
  if (wanted > size) WICK_TRY(vm.chargeBytes(wanted - size));
  size = wanted;
  return {};
}

Result<> Bytes::splice(Vm& vm, size_t start, size_t stop, std::string_view contents) {
  const bool is_itself = contents.data() == data;
  const size_t tail = size - stop;
  const size_t end = start + contents.size();
  WICK_TRY(vm.chargeBytes(contents.size() + (end != stop ? tail : 0)));
  WICK_TRY(resize(vm, std::max(size, end + tail)));
  // The tail of a bytearray that takes in itself moves to beyond its old end.
  if (end != stop) std::memmove(data + end, data + stop, tail);
  if (!contents.empty())
    std::memmove(data + start, is_itself ? data : contents.data(), contents.size());
  size = end + tail;
  return {};
}

}  // namespace wick::runtime
