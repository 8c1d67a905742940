#include "wick/runtime/objects/str.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <string>
#include <string_view>

#include "absl/hash/hash.h"
#include "wick/runtime/algorithms/byte_words.h"
#include "wick/runtime/algorithms/hashing.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/objects/vm.h"
#include "wick/source/arena.h"
#include "wick/source/utf8.h"

namespace wick::runtime {
namespace {

// The index holds the offset of every `kStride`th code point. It grows down from the end of the
// block, so appending in place keeps it. Its first word counts the rest, once `variant` is set.
constexpr size_t kStride = 16;

constexpr size_t blockSize(size_t size, size_t length) {
  if (size == length || length < kStride) return sizeof(Str) + size;
  const size_t words = (size + sizeof(size_t) - 1) / sizeof(size_t) + 1 + length / kStride;
  return sizeof(Str) + words * sizeof(size_t);
}

size_t* endOfIndex(Str& text) {
  const size_t capacity =
      text.isImmortal() ? blockSize(text.size, text.length) : Heap::capacityOf(text);
  return reinterpret_cast<size_t*>(&text) + capacity / sizeof(size_t);
}

size_t skipCodePoints(const Str& text, size_t offset, size_t count) {
  return offset + utf8::prefix(text.view().substr(offset), count).size();
}

constexpr int64_t hashOfByte(char byte) { return (byte + int64_t{1}) * 0x1E3779B97F4A7D; }

constexpr std::array<internal::OneByteStr, 128> makeAsciiStrs() {
  std::array<internal::OneByteStr, 128> strs = {};
  for (size_t i = 0; i < strs.size(); ++i) {
    const auto byte = static_cast<char>(i);
    strs[i] = {{{.kind = Kind::Str}, 1, 1, hashOfByte(byte)}, byte};
  }
  return strs;
}

bool startsWithSurrogate(std::string_view text) {
  return text.size() >= 3 && text[0] == '\xED' && utf8::isContinuation(text[1]) &&
         utf8::isContinuation(text[2]);
}

// `text` itself, or else a repaired copy in `storage`.
std::string_view wellFormed(std::string_view text, std::string& storage) {
  size_t bad = findInvalidUtf8(text);
  if (bad == std::string_view::npos) return text;
  for (; bad != std::string_view::npos; bad = findInvalidUtf8(text)) {
    const bool is_surrogate = startsWithSurrogate(text.substr(bad));
    storage += text.substr(0, bad);
    storage += is_surrogate ? text.substr(bad, 3) : "\uFFFD";
    text.remove_prefix(bad + (is_surrogate ? 3 : 1));
  }
  storage += text;
  return storage;
}

// An empty string in a block of `capacity` bytes.
[[gnu::always_inline]] inline Owned<Str> reserve(Vm& vm, size_t capacity) {
  WICK_ASSIGN(Owned<Str> text, vm.allocate<Str>(capacity - sizeof(Str)));
  text->length = 0;
  text->size = 0;
  text->cached_hash = 0;
  return text;
}

[[gnu::always_inline]] inline Owned<Str> allocateText(Vm& vm, size_t size, size_t length) {
  WICK_ASSIGN(Owned<Str> text, reserve(vm, blockSize(size, length)));
  WICK_TRY(vm.chargeBytes(size));
  text->length = length;
  text->size = size;
  return text;
}

// There is room.
void extend(Str& text, const Str& more) {
  more.copyTo(text.data() + text.size);
  text.size += more.size;
  text.length += more.length;
}

struct Extent {
  size_t size = 0;
  size_t length = 0;
};

Extent extentOf(std::span<const Boxed> parts) {
  Extent extent;
  for (const Boxed part : parts) {
    extent.size += part.as<Str>().size;
    extent.length += part.as<Str>().length;
  }
  return extent;
}

}  // namespace

constinit const std::array<internal::OneByteStr, 128> internal::kAsciiStrs = makeAsciiStrs();

Owned<Str> Str::make(Vm& vm, std::string_view utf8) {
  if (isAllAscii(utf8)) return copyAscii(vm, utf8);
  std::string storage;
  const std::string_view text = wellFormed(utf8, storage);
  return copy(vm, text, utf8::length(text));
}

const Str& Str::makeImmortal(Arena& arena, std::string_view utf8) {
  std::string storage;
  const std::string_view text = wellFormed(utf8, storage);
  if (text.size() == 1) return ofAscii(text.front());
  const size_t length = utf8::length(text);
  auto* result = new (arena.allocate(blockSize(text.size(), length), alignof(Str)))
      Str{{.kind = Kind::Str}, length, text.size(), 0};
  text.copy(result->data(), text.size());
  // Threads will share it, so nothing may be left to fill in on demand.
  result->computeHash();
  result->offsetOf(length - std::min<size_t>(length, 1));
  return *result;
}

Owned<Str> Str::copy(Vm& vm, std::string_view text, size_t length) {
  if (text.size() == 1) return {vm.heap(), ofAscii(text.front())};
  WICK_ASSIGN(Owned<Str> result, allocateText(vm, text.size(), length));
  copyBytes(text, result->data());
  return result;
}

Owned<Str> Str::allocate(Vm& vm, size_t size, size_t length) {
  return size <= Heap::kNoLimit ? allocateText(vm, size, length) : vm.outOfMemory();
}

Owned<Str> Str::concat(Vm& vm, std::span<const Boxed> parts) {
  const Extent total = extentOf(parts);
  WICK_ASSIGN(Owned<Str> result, allocateText(vm, total.size, total.length));
  char* end = result->data();
  for (const Boxed part : parts) end = part.as<Str>().copyTo(end);
  return result;
}

Result<> Str::append(Vm& vm, Boxed& place, std::span<const Boxed> parts) {
  Str* self = &place.as<Str>();
  const Extent more = extentOf(parts);
  const size_t needed = blockSize(self->size + more.size, self->length + more.length);
  if (!self->isUnshared() || needed > Heap::capacityOf(*self)) {
    // A string that has been appended to once is likely to be again.
    const size_t spare = self->isUnshared() ? self->size / 2 : 0;
    WICK_ASSIGN(Owned<Str> grown, reserve(vm, needed + spare));
    WICK_TRY(vm.chargeBytes(self->size));
    extend(*grown, *self);
    self = &*grown;
    vm.heap().replace(place, grown.take());
  }
  WICK_TRY(vm.chargeBytes(more.size));
  for (const Boxed part : parts) extend(*self, part.as<Str>());
  self->cached_hash = 0;
  return {};
}

size_t Str::findOffset(size_t index) const {
  if (index == length) return size;
  if (index < kStride) return skipCodePoints(*this, 0, index);
  auto& self = const_cast<Str&>(*this);
  size_t* const count = endOfIndex(self) - 1;
  if (variant == 0) {
    self.variant = 1;
    *count = 0;
  }
  const size_t wanted = index / kStride;
  for (; *count < wanted; ++*count) {
    *(count - *count - 1) = skipCodePoints(*this, *count == 0 ? 0 : *(count - *count), kStride);
  }
  return skipCodePoints(*this, *(count - wanted), index % kStride);
}

Owned<Str> Str::nonAsciiItem(Vm& vm, size_t index) const {
  return copy(vm, utf8::prefix(view().substr(findOffset(index)), 1), 1);
}

int64_t Str::computeHash() const {
  cached_hash = size == 1 ? hashOfByte(view().front())
                          : finishHash(std::max<size_t>(absl::HashOf(view()), 1));
  return cached_hash;
}

}  // namespace wick::runtime
