#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "wick/runtime/algorithms/byte_words.h"
#include "wick/runtime/algorithms/utf8_text.h"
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
    if (size != 1) return copyBytes(view(), out);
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
  Owned<Str> part(Vm& vm, std::string_view text) const {
    if (text.size() == size) return vm.own(*this);
    return copy(vm, text, isAscii() ? text.size() : utf8::length(text));
  }

  // The `count` bytes from `offset` on, which are at most a word, from the top of the result down.
  // So such words are in the order of their text.
  uint64_t bytesAt(size_t offset, size_t count) const {
    // A word that ends within the text can be read, since it starts in the header at worst.
    const uint64_t word = __builtin_bswap64(loadWord(view().data() + offset + count - kWordBytes));
    const size_t half_shift = 4 * (kWordBytes - count);
    return word << half_shift << half_shift;
  }

  bool equals(const Str& other) const {
    if (this == &other) return true;
    if (size != other.size) return false;
    // Most strings that differ do so at once.
    if (size != 0 && view()[0] != other.view()[0]) return false;
    return size <= kWordBytes ? bytesAt(0, size) == other.bytesAt(0, size) : view() == other.view();
  }
  // As `view().compare(other.view())`, but quicker if either is short.
  int compareShort(const Str& other) const {
    const size_t common = std::min(size, other.size);
    for (size_t at = 0; at < common; at += kWordBytes) {
      const size_t count = std::min(common - at, kWordBytes);
      const uint64_t mine = bytesAt(at, count);
      const uint64_t theirs = other.bytesAt(at, count);
      if (mine != theirs) return int{mine > theirs} - int{mine < theirs};
    }
    return int{size > other.size} - int{size < other.size};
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
