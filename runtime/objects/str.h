#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "wick/runtime/objects/vm.h"
#include "wick/source/arena.h"

namespace wick::runtime {

// An immutable sequence of code points, which follow it in memory as UTF-8 (see utf8_text.h). So
// searching, comparing and joining work on bytes. A long string that is not ASCII also has room for
// an index, filled in on demand, that finds any code point in constant time.
struct Str : HeapObject {
  static constexpr Kind kKind = Kind::Str;

  // Takes any bytes: one that is not UTF-8 becomes U+FFFD.
  static Owned<Str> make(Vm& vm, std::string_view utf8);
  // A Program's constant. Its hash is already computed.
  static const Str& makeImmortal(Arena& arena, std::string_view utf8);
  // `text` is well-formed, and has `length` code points.
  static Owned<Str> copy(Vm& vm, std::string_view text, size_t length);
  static Owned<Str> copyAscii(Vm& vm, std::string_view text) { return copy(vm, text, text.size()); }
  // The caller fills in data(). It charges for that.
  static Owned<Str> allocate(Vm& vm, size_t size, size_t length);
  // Immortal. `c` is ASCII.
  static const Str& ofAscii(char c);

  // Each of `parts` is a Str.
  static Owned<Str> concat(Vm& vm, std::span<const Boxed> parts);
  // Adds `parts` to the string that `place` owns, which is as it was if that fails. An unshared
  // string grows in amortised O(size of the parts), and must not be one of them.
  static Result<> append(Vm& vm, Boxed& place, std::span<const Boxed> parts);

  char* data() { return reinterpret_cast<char*>(this + 1); }
  std::string_view view() const { return {reinterpret_cast<const char*>(this + 1), size}; }
  // Gives the end of what it wrote.
  char* copyTo(char* out) const {
    if (size != 1) return out + view().copy(out, size);
    *out = view().front();
    return out + 1;
  }
  bool isAscii() const { return size == length; }

  // Where the code point `index` starts in view(). `index` is at most `length`.
  size_t offsetOf(size_t index) const { return isAscii() ? index : findOffset(index); }
  // The code points from `start` up to `stop`, which are in range and in order.
  std::string_view view(size_t start, size_t stop) const {
    const size_t offset = offsetOf(start);
    return view().substr(offset, offsetOf(stop) - offset);
  }
  // The string of one code point; `index` is in range.
  Owned<Str> item(Vm& vm, size_t index) const {
    if (!isAscii()) return nonAsciiItem(vm, index);
    return {vm.heap(), ofAscii(view()[index])};
  }
  // The string of `text`, which is whole code points within view().
  Owned<Str> part(Vm& vm, std::string_view text) const;

  bool equals(const Str& other) const {
    if (this == &other) return true;
    // Most strings that differ do so at once.
    return size == other.size &&
           (size == 0 || (view()[0] == other.view()[0] && view() == other.view()));
  }
  // As in CPython, it differs from one process to the next.
  int64_t hash() const { return cached_hash != 0 ? cached_hash : computeHash(); }

  size_t length;                // in code points
  size_t size;                  // in bytes
  mutable int64_t cached_hash;  // zero until it is known

 private:
  size_t findOffset(size_t index) const;
  Owned<Str> nonAsciiItem(Vm& vm, size_t index) const;
  int64_t computeHash() const;
};

namespace internal {

struct OneByteStr {
  Str header;
  char byte;
};
extern const std::array<OneByteStr, 128> kAsciiStrs;

}  // namespace internal

inline const Str& Str::ofAscii(char c) {
  return internal::kAsciiStrs[static_cast<unsigned char>(c)].header;
}

}  // namespace wick::runtime
