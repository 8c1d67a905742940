// The methods of bytes that look for a part, or take it apart.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "absl/strings/ascii.h"
#include "wick/runtime/algorithms/search.h"
#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/natives/bytes_support.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/natives/text_search.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/text_builder.h"

namespace wick::runtime {
namespace {

std::optional<std::string_view> stretchOf(const Bytes& self, OptionalInt start, OptionalInt end) {
  const auto range = searchedRange(start, end, self.size);
  if (!range) return std::nullopt;
  return self.view().substr(range->first, range->second - range->first);
}

// What is looked for: bytes, or one int, which is kept in `storage`.
Result<std::string_view> soughtBytes(Vm& vm, Boxed sub, char& storage) {
  if (sub.is<Bytes>()) return sub.as<Bytes>().view();
  if (!isIntegral(sub))
    return raiseTypeError(vm, "a bytes-like object is required, not '", typeName(sub), "'");
  WICK_ASSIGN(storage, toByte(vm, clampToInt(sub)));
  return std::string_view(&storage, 1);
}

template <Edge kFrom>
Result<size_t> searchFrom(Vm& vm, std::string_view text, std::string_view part) {
  const size_t at = findNearest<kFrom>(text, part);
  const size_t passed = at == kNotFound        ? text.size()
                        : kFrom == Edge::Front ? at
                                               : text.size() - at;
  WICK_TRY(vm.chargeBytes(passed + part.size()));
  return at;
}

template <Edge kFrom>
Result<int64_t> findBytes(Vm& vm, const Bytes& self, Boxed sub, OptionalInt start,
                          OptionalInt end) {
  char storage = 0;
  WICK_ASSIGN(const std::string_view part, soughtBytes(vm, sub, storage));
  const std::optional<std::string_view> text = stretchOf(self, start, end);
  if (!text) return -1;
  WICK_ASSIGN(const size_t at, searchFrom<kFrom>(vm, *text, part));
  return at == kNotFound ? -1 : text->data() + at - self.data;
}

template <Edge kFrom>
Result<int64_t> indexBytes(Vm& vm, const Bytes& self, Boxed sub, OptionalInt start,
                           OptionalInt end) {
  WICK_ASSIGN(const int64_t at, findBytes<kFrom>(vm, self, sub, start, end));
  if (at < 0) return raiseValueError(vm, "subsection not found");
  return at;
}

Result<int64_t> countBytes(Vm& vm, const Bytes& self, Boxed sub, OptionalInt start,
                           OptionalInt end) {
  char storage = 0;
  WICK_ASSIGN(const std::string_view part, soughtBytes(vm, sub, storage));
  const std::optional<std::string_view> text = stretchOf(self, start, end);
  if (!text) return 0;
  if (part.empty()) return static_cast<int64_t>(text->size() + 1);
  WICK_TRY(vm.chargeBytes(text->size()));
  return countOccurrences(*text, part);
}

// `affixes` is bytes, or a tuple of them.
template <Edge kEdge>
Result<bool> hasAtEdge(Vm& vm, const Bytes& self, Boxed affixes, OptionalInt start,
                       OptionalInt end) {
  const std::optional<std::string_view> text = stretchOf(self, start, end);
  if (!text) return false;
  for (const Boxed affix :
       affixes.is<Tuple>() ? affixes.as<Tuple>().items() : std::span(&affixes, 1)) {
    const std::string_view part = affix.as<Bytes>().view();
    WICK_TRY(vm.charge(1 + part.size() / Vm::kBytesPerStep));
    if (kEdge == Edge::Front ? text->starts_with(part) : text->ends_with(part)) return true;
  }
  return false;
}

template <Edge kEdge>
Owned<Bytes> removeAtEdge(Vm& vm, const Bytes& self, const Bytes& affix) {
  WICK_ASSIGN(const bool found, hasAtEdge<kEdge>(vm, self, affix, {}, {}));
  const size_t size = found ? affix.size : 0;
  return self.like(vm, self.view().substr(kEdge == Edge::Front ? size : 0, self.size - size));
}

Owned<Bytes> replaceBytes(Vm& vm, const Bytes& self, const Bytes& old, const Bytes& replacement,
                          int64_t count) {
  WICK_TRY(vm.chargeBytes(self.size));
  TextBuilder out(vm);
  WICK_TRY(appendReplaced(out, self.view(), findFirst(self.view(), old.view()), old.view(),
                          replacement.view(), count, [](char) { return size_t{1}; }));
  return self.like(vm, out.view());
}

// Removes the bytes that satisfy `matches` from one edge of `text`, and gives them.
template <Edge kEdge, typename Predicate>
std::string_view takeWhile(std::string_view& text, Predicate matches) {
  size_t count = 0;
  while (count < text.size() && matches(static_cast<unsigned char>(
                                    text[kEdge == Edge::Front ? count : text.size() - 1 - count])))
    ++count;
  const std::string_view taken = text.substr(kEdge == Edge::Front ? 0 : text.size() - count, count);
  text = text.substr(kEdge == Edge::Front ? count : 0, text.size() - count);
  return taken;
}

template <bool kFront, bool kBack>
Owned<Bytes> stripBytes(Vm& vm, const Bytes& self, const Bytes* chars) {
  const std::string_view listed = chars != nullptr ? chars->view() : " \t\n\r\v\f";
  std::array<bool, 256> is_listed = {};
  for (const char c : listed) is_listed[static_cast<unsigned char>(c)] = true;
  const auto matches = [&](unsigned char c) { return is_listed[c]; };
  std::string_view text = self.view();
  if (kFront) takeWhile<Edge::Front>(text, matches);
  if (kBack) takeWhile<Edge::Back>(text, matches);
  WICK_TRY(vm.chargeBytes(listed.size() + self.size - text.size()));
  return self.like(vm, text);
}

Result<> appendPiece(Vm& vm, List& pieces, const Bytes& self, std::string_view piece) {
  WICK_TRY(vm.charge(1));
  WICK_ASSIGN(const Owned<Bytes> made, self.like(vm, piece));
  return pieces.append(vm, made.get());
}

template <Edge kFrom>
Result<> cutAtBlanks(Vm& vm, List& pieces, const Bytes& self, uint64_t cuts) {
  std::string_view rest = self.view();
  const auto is_blank = [](unsigned char c) { return absl::ascii_isspace(c); };
  const auto is_solid = [](unsigned char c) { return !absl::ascii_isspace(c); };
  for (takeWhile<kFrom>(rest, is_blank); !rest.empty(); takeWhile<kFrom>(rest, is_blank)) {
    if (cuts-- == 0) return appendPiece(vm, pieces, self, rest);
    WICK_TRY(appendPiece(vm, pieces, self, takeWhile<kFrom>(rest, is_solid)));
  }
  return {};
}

template <Edge kFrom>
Owned<List> splitBytes(Vm& vm, const Layout& result, const Bytes& self, const Bytes* separator,
                       int64_t maxsplit) {
  WICK_TRY(vm.chargeBytes(self.size));
  WICK_ASSIGN(Owned<List> pieces, List::make(vm, result));
  const auto cuts = static_cast<uint64_t>(maxsplit);  // a negative number is no limit
  const auto add = [&](std::string_view piece) { return appendPiece(vm, *pieces, self, piece); };
  WICK_TRY(separator == nullptr
               ? cutAtBlanks<kFrom>(vm, *pieces, self, cuts)
               : splitAtSeparator<kFrom>(vm, self.view(), separator->view(), cuts, add));
  if (kFrom == Edge::Back) std::ranges::reverse(pieces->words());
  return pieces;
}

Owned<List> splitByteLines(Vm& vm, const Layout& result, const Bytes& self, bool keep_ends) {
  WICK_ASSIGN(Owned<List> lines, List::make(vm, result));
  for (std::string_view rest = self.view(); !rest.empty();) {
    const size_t size = std::min(rest.find_first_of("\r\n"), rest.size());
    const size_t end =
        std::min(size + (rest.substr(size).starts_with("\r\n") ? 2 : 1), rest.size());
    WICK_TRY(appendPiece(vm, *lines, self, rest.substr(0, keep_ends ? end : size)));
    rest.remove_prefix(end);
  }
  return lines;
}

template <Edge kFrom>
Owned<Tuple> partitionBytes(Vm& vm, const Bytes& self, const Bytes& separator) {
  if (separator.size == 0) return raiseValueError(vm, "empty separator");
  WICK_ASSIGN(size_t at, searchFrom<kFrom>(vm, self.view(), separator.view()));
  const size_t size = at == kNotFound ? 0 : separator.size;
  if (at == kNotFound) at = kFrom == Edge::Front ? self.size : 0;
  WICK_ASSIGN(const Owned<Bytes> before, self.like(vm, self.view().substr(0, at)));
  // A `bytes` gives the separator itself, whatever its class.
  WICK_ASSIGN(const Owned<Bytes> middle, size != 0 && !self.isArray()
                                             ? vm.own(separator)
                                             : self.like(vm, self.view().substr(at, size)));
  WICK_ASSIGN(const Owned<Bytes> after, self.like(vm, self.view().substr(at + size)));
  return Tuple::make(vm, std::array{before.get(), middle.get(), after.get()});
}

}  // namespace

WICK_NATIVE(BytesContains, [](Vm& vm, const Bytes& self, Boxed part) -> Result<bool> {
  WICK_ASSIGN(const int64_t at, findBytes<Edge::Front>(vm, self, part, {}, {}));
  return at >= 0;
});
WICK_NATIVE(BytesFind, findBytes<Edge::Front>);
WICK_NATIVE(BytesRFind, findBytes<Edge::Back>);
WICK_NATIVE(BytesIndex, indexBytes<Edge::Front>);
WICK_NATIVE(BytesRIndex, indexBytes<Edge::Back>);
WICK_NATIVE(BytesCount, countBytes);
WICK_NATIVE(BytesStartsWith, hasAtEdge<Edge::Front>);
WICK_NATIVE(BytesEndsWith, hasAtEdge<Edge::Back>);
WICK_NATIVE(BytesRemovePrefix, removeAtEdge<Edge::Front>);
WICK_NATIVE(BytesRemoveSuffix, removeAtEdge<Edge::Back>);
WICK_NATIVE(BytesReplace, replaceBytes);
WICK_NATIVE(BytesStrip, stripBytes</*kFront=*/true, /*kBack=*/true>);
WICK_NATIVE(BytesLStrip, stripBytes</*kFront=*/true, /*kBack=*/false>);
WICK_NATIVE(BytesRStrip, stripBytes</*kFront=*/false, /*kBack=*/true>);
WICK_NATIVE(BytesSplit, splitBytes<Edge::Front>);
WICK_NATIVE(BytesRSplit, splitBytes<Edge::Back>);
WICK_NATIVE(BytesSplitLines, splitByteLines);
WICK_NATIVE(BytesPartition, partitionBytes<Edge::Front>);
WICK_NATIVE(BytesRPartition, partitionBytes<Edge::Back>);

}  // namespace wick::runtime
