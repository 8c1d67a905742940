#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "wick/runtime/objects/heap.h"
#include "wick/runtime/objects/result.h"
#include "wick/runtime/objects/value.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// A `bytes`, whose contents follow it in memory, or a `bytearray`, which has a block of its own.
struct Bytes : HeapObject {
  static constexpr Kind kKind = Kind::Bytes;
  enum class Form : uint8_t { Fixed, Array };

  // The caller fills in `data`. It charges for that.
  static Owned<Bytes> allocate(Vm& vm, size_t size, Form form);
  static Owned<Bytes> make(Vm& vm, std::string_view contents, Form form = Form::Fixed);
  // A new object of the same class.
  Owned<Bytes> like(Vm& vm, std::string_view contents) const { return make(vm, contents, form()); }

  Form form() const { return static_cast<Form>(variant); }
  bool isArray() const { return form() == Form::Array; }
  std::string_view view() const { return {data, size}; }
  int64_t operator[](size_t index) const { return static_cast<unsigned char>(data[index]); }

  // These two are for a bytearray. New bytes are not initialised.
  Result<> resize(Vm& vm, size_t wanted);
  // Replaces the bytes from `start` up to `stop`. `contents` may be the whole of view().
  Result<> splice(Vm& vm, size_t start, size_t stop, std::string_view contents);

  size_t size;
  size_t capacity;  // of the block that `data` owns, or 0 if it owns none
  char* data;
};

}  // namespace wick::runtime
