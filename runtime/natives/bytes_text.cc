// The methods of bytes that treat them as ASCII text: case, padding, joining and translating.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/text_builder.h"

namespace wick::runtime {
namespace {

// `kChange` is given each byte and the one before it, which is -1 at the start.
template <auto kChange>
Owned<Bytes> mapBytes(Vm& vm, const Bytes& self) {
  WICK_ASSIGN(Owned<Bytes> mapped, Bytes::allocate(vm, self.size, self.form()));
  for (size_t i = 0; i < self.size; ++i)
    mapped->data[i] = kChange(static_cast<unsigned char>(self.data[i]), i == 0 ? -1 : self[i - 1]);
  return mapped;
}

char lowerByte(unsigned char c, int64_t /*previous*/) { return absl::ascii_tolower(c); }
char upperByte(unsigned char c, int64_t /*previous*/) { return absl::ascii_toupper(c); }
char withCase(unsigned char c, bool upper) {
  return upper ? absl::ascii_toupper(c) : absl::ascii_tolower(c);
}
char swapByte(unsigned char c, int64_t /*previous*/) { return withCase(c, absl::ascii_islower(c)); }
char capitalByte(unsigned char c, int64_t previous) { return withCase(c, previous < 0); }
char titleByte(unsigned char c, int64_t previous) {
  return withCase(c, !absl::ascii_isalpha(static_cast<unsigned char>(previous)));
}

template <auto kTest, bool kIfEmpty = false>
Result<bool> allBytesAre(Vm& vm, const Bytes& self) {
  WICK_TRY(vm.chargeBytes(self.size));
  return self.size == 0 ? kIfEmpty : std::ranges::all_of(self.view(), kTest);
}

// Whether there is a letter, and `kChange` would leave all as it is.
template <auto kChange>
Result<bool> hasCaseOf(Vm& vm, const Bytes& self) {
  WICK_TRY(vm.chargeBytes(self.size));
  for (size_t i = 0; i < self.size; ++i) {
    if (kChange(static_cast<unsigned char>(self.data[i]), i == 0 ? -1 : self[i - 1]) !=
        self.data[i])
      return false;
  }
  return std::ranges::any_of(self.view(), absl::ascii_isalpha);
}

size_t marginOf(const Bytes& self, int64_t width) {
  return width > static_cast<int64_t>(self.size) ? static_cast<size_t>(width) - self.size : 0;
}

Owned<Bytes> surround(Vm& vm, const Bytes& self, size_t left, size_t margin, char fill) {
  WICK_ASSIGN(Owned<Bytes> padded, Bytes::allocate(vm, self.size + margin, self.form()));
  std::fill_n(padded->data, padded->size, fill);
  self.view().copy(padded->data + left, self.size);
  return padded;
}

template <char kAlign>
Owned<Bytes> justifyBytes(Vm& vm, const Bytes& self, int64_t width, const Bytes* fill) {
  if (fill != nullptr && fill->size != 1)
    return raiseTypeError(vm, "the fill must be a byte string of length 1");
  const size_t margin = marginOf(self, width);
  size_t left = kAlign == '>' ? margin : 0;
  if (kAlign == '^') left = margin / 2 + (margin & static_cast<size_t>(width) & 1U);
  return surround(vm, self, left, margin, fill != nullptr ? fill->data[0] : ' ');
}

Owned<Bytes> zeroFillBytes(Vm& vm, const Bytes& self, int64_t width) {
  const size_t margin = marginOf(self, width);
  WICK_ASSIGN(Owned<Bytes> padded, surround(vm, self, margin, margin, '0'));
  if (self.view().starts_with('+') || self.view().starts_with('-'))
    std::swap(padded->data[0], padded->data[margin]);
  return padded;
}

Owned<Bytes> expandByteTabs(Vm& vm, const Bytes& self, int64_t tab_size) {
  if (tab_size != static_cast<int32_t>(tab_size)) return vm.raise(kTooLargeForCInt);
  WICK_TRY(vm.chargeBytes(self.size));
  TextBuilder out(vm);
  size_t line_start = 0;
  for (const char c : self.view()) {
    if (c != '\t') {
      WICK_TRY(out.append({&c, 1}));
    } else if (const auto stop = static_cast<size_t>(tab_size); tab_size > 0) {
      WICK_TRY(out.appendRepeated(' ', stop - (out.view().size() - line_start) % stop));
    }
    if (c == '\n' || c == '\r') line_start = out.view().size();
  }
  return self.like(vm, out.view());
}

Owned<Bytes> joinBytes(Vm& vm, const Bytes& self, const List& parts) {
  WICK_TRY(vm.charge(parts.size));
  TextBuilder out(vm);
  for (size_t i = 0; i < parts.size; ++i)
    WICK_TRY(out.append(i == 0 ? "" : self.view(), parts.items[i].boxed.as<Bytes>().view()));
  return self.like(vm, out.view());
}

Owned<Bytes> translateBytes(Vm& vm, const Bytes& self, const Bytes* table, const Bytes* dropped) {
  if (table != nullptr && table->size != 256)
    return raiseValueError(vm, "translation table must be 256 characters long");
  WICK_TRY(vm.chargeBytes(self.size + (dropped != nullptr ? dropped->size : 0)));
  std::array<bool, 256> is_dropped = {};
  for (size_t i = 0; dropped != nullptr && i < dropped->size; ++i) is_dropped[(*dropped)[i]] = true;
  TextBuilder out(vm);
  for (size_t i = 0; i < self.size; ++i) {
    if (!is_dropped[self[i]])
      WICK_TRY(out.append({table != nullptr ? table->data + self[i] : self.data + i, 1}));
  }
  return self.like(vm, out.view());
}

Owned<Bytes> makeByteTable(Vm& vm, const Bytes& from, const Bytes& to) {
  if (from.size != to.size) return raiseValueError(vm, "maketrans arguments must have same length");
  WICK_TRY(vm.chargeBytes(from.size));
  std::array<char, 256> table = {};
  for (size_t i = 0; i < table.size(); ++i) table[i] = static_cast<char>(i);
  for (size_t i = 0; i < from.size; ++i) table[from[i]] = to.data[i];
  return Bytes::make(vm, {table.data(), table.size()});
}

}  // namespace

WICK_NATIVE(BytesLower, mapBytes<lowerByte>);
WICK_NATIVE(BytesUpper, mapBytes<upperByte>);
WICK_NATIVE(BytesSwapCase, mapBytes<swapByte>);
WICK_NATIVE(BytesCapitalize, mapBytes<capitalByte>);
WICK_NATIVE(BytesTitle, mapBytes<titleByte>);
WICK_NATIVE(BytesIsAlnum, allBytesAre<absl::ascii_isalnum>);
WICK_NATIVE(BytesIsAlpha, allBytesAre<absl::ascii_isalpha>);
WICK_NATIVE(BytesIsAscii, allBytesAre<absl::ascii_isascii, /*kIfEmpty=*/true>);
WICK_NATIVE(BytesIsDigit, allBytesAre<absl::ascii_isdigit>);
WICK_NATIVE(BytesIsSpace, allBytesAre<absl::ascii_isspace>);
WICK_NATIVE(BytesIsLower, hasCaseOf<lowerByte>);
WICK_NATIVE(BytesIsUpper, hasCaseOf<upperByte>);
WICK_NATIVE(BytesIsTitle, hasCaseOf<titleByte>);
WICK_NATIVE(BytesCenter, justifyBytes<'^'>);
WICK_NATIVE(BytesLJust, justifyBytes<'<'>);
WICK_NATIVE(BytesRJust, justifyBytes<'>'>);
WICK_NATIVE(BytesZFill, zeroFillBytes);
WICK_NATIVE(BytesExpandTabs, expandByteTabs);
WICK_NATIVE(BytesJoin, joinBytes);
WICK_NATIVE(BytesTranslate, translateBytes);
WICK_NATIVE(BytesMakeTrans, makeByteTable);
WICK_NATIVE(ByteArrayMakeTrans, makeByteTable);

}  // namespace wick::runtime
