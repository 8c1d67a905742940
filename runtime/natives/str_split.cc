// The operations of str that take it apart.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "wick/runtime/algorithms/byte_words.h"
#include "wick/runtime/algorithms/search.h"
#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/natives/text_search.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

// These remove the code points that satisfy `matches` from one end of `text`, and give them. If
// `kMatchesFrom` is given, every ASCII character from it upwards matches, and is skipped untested.
template <char kMatchesFrom = 0, typename Predicate>
std::string_view consumeFront(std::string_view& text, Predicate matches) {
  size_t size = 0;
  while (true) {
    if (kMatchesFrom != 0)
      size += countAsciiFrom(kMatchesFrom, {text.data() + size, text.size() - size});
    size_t next = size;
    if (size == text.size() || !matches(utf8::next(text, next))) break;
    size = next;
  }
  const std::string_view consumed(text.data(), size);
  text.remove_prefix(size);
  return consumed;
}
template <typename Predicate>
std::string_view consumeBack(std::string_view& text, Predicate matches) {
  size_t start = text.size();
  for (size_t next = start; start > 0 && matches(utf8::previous(text, next));) start = next;
  const std::string_view consumed = text.substr(start);
  text.remove_suffix(consumed.size());
  return consumed;
}

constexpr auto kIsSpace = [](char32_t c) { return unicode::isSpace(c); };
constexpr auto kIsNotSpace = [](char32_t c) { return !unicode::isSpace(c); };

template <bool kFront, bool kBack>
Owned<Str> strip(Vm& vm, const Str& self, const Str* chars) {
  bool failed = false;
  const auto is_stripped = [&](char32_t c) {
    if (chars == nullptr) return unicode::isSpace(c);
    failed = failed || !vm.chargeBytes(chars->size).ok();
    if (failed) return false;
    if (c < 0x80) return chars->view().find(static_cast<char>(c)) != kNotFound;
    return findFirst(chars->view(), utf8::Encoded(c).view()) != kNotFound;
  };
  std::string_view text = self.view();
  if (kFront) consumeFront(text, is_stripped);
  if (kBack) consumeBack(text, is_stripped);
  if (failed) return Failure{};
  WICK_TRY(vm.chargeBytes(self.size - text.size()));
  return self.part(vm, text);
}

inline Result<> appendPart(Vm& vm, List& parts, const Str& self, std::string_view part) {
  WICK_TRY(vm.charge(1));
  WICK_TRY(parts.reserve(vm, parts.size + 1));
  WICK_ASSIGN(Owned<Str> text, self.part(vm, part));
  parts.items[parts.size++].boxed = text.take();
  return {};
}

template <Edge kFrom>
Result<> splitAtSpaces(Vm& vm, List& parts, const Str& self, uint64_t splits) {
  std::string_view rest = self.view();
  while (true) {
    kFrom == Edge::Front ? consumeFront(rest, kIsSpace) : consumeBack(rest, kIsSpace);
    if (rest.empty()) break;
    if (splits-- == 0) return appendPart(vm, parts, self, rest);
    WICK_TRY(appendPart(vm, parts, self,
                        kFrom == Edge::Front ? consumeFront<'!'>(rest, kIsNotSpace)
                                             : consumeBack(rest, kIsNotSpace)));
  }
  return {};
}

template <Edge kFrom>
Owned<List> split(Vm& vm, const Layout& result, const Str& self, const Str* separator,
                  int64_t maxsplit) {
  WICK_TRY(vm.chargeBytes(self.size));
  // Room for the parts of a typical line saves growing the list twice.
  WICK_ASSIGN(Owned<List> parts, List::make(vm, result, std::min<size_t>(self.size / 4 + 2, 16)));
  const auto splits = static_cast<uint64_t>(maxsplit);  // a negative number is no limit
  const auto add = [&](std::string_view part) { return appendPart(vm, *parts, self, part); };
  WICK_TRY(separator == nullptr
               ? splitAtSpaces<kFrom>(vm, *parts, self, splits)
               : splitAtSeparator<kFrom>(vm, self.view(), separator->view(), splits, add));
  if (kFrom == Edge::Back) std::ranges::reverse(parts->words());
  return parts;
}

Owned<List> splitLines(Vm& vm, const Layout& result, const Str& self, bool keep_ends) {
  WICK_TRY(vm.chargeBytes(self.size));
  WICK_ASSIGN(Owned<List> lines, List::make(vm, result));
  for (std::string_view rest = self.view(); !rest.empty();) {
    const std::string_view line =
        consumeFront<' '>(rest, [](char32_t c) { return !unicode::isLineBreak(c); });
    const size_t ending = rest.starts_with("\r\n") ? 2 : utf8::prefix(rest, 1).size();
    rest.remove_prefix(ending);
    WICK_TRY(appendPart(vm, *lines, self, {line.data(), line.size() + (keep_ends ? ending : 0)}));
  }
  return lines;
}

template <Edge kFrom>
Owned<Tuple> partition(Vm& vm, const Str& self, const Str& separator) {
  if (separator.size == 0) return raiseValueError(vm, "empty separator");
  WICK_TRY(vm.chargeBytes(self.size));
  size_t at = findNearest<kFrom>(self.view(), separator.view());
  const size_t size = at == kNotFound ? 0 : separator.size;
  if (at == kNotFound) at = kFrom == Edge::Front ? self.size : 0;
  WICK_ASSIGN(const Owned<Str> before, self.part(vm, self.view().substr(0, at)));
  WICK_ASSIGN(const Owned<Str> middle, self.part(vm, self.view().substr(at, size)));
  WICK_ASSIGN(const Owned<Str> after, self.part(vm, self.view().substr(at + size)));
  return Tuple::make(vm, std::array{before.get(), middle.get(), after.get()});
}

Owned<List> characters(Vm& vm, const Layout& result, const Str& self) {
  WICK_ASSIGN(Owned<List> list, List::make(vm, result, self.length));
  if (self.isAscii()) {
    WICK_TRY(vm.charge(self.size));
    for (const char c : self.view()) list->items[list->size++].boxed = Str::ofAscii(c);
    return list;
  }
  for (std::string_view rest = self.view(); !rest.empty();
       rest.remove_prefix(utf8::widthOf(rest.front()))) {
    WICK_TRY(appendPart(vm, *list, self, utf8::prefix(rest, 1)));
  }
  return list;
}

Owned<Str> sliceOf(Vm& vm, const Str& self, OptionalInt start, OptionalInt stop, OptionalInt step) {
  WICK_ASSIGN(const Slice slice, orRaise(vm, Slice::of(start, stop, step, self.length)));
  if (slice.step == 1) {
    if (slice.size == self.length) return vm.own(self);
    return Str::copy(vm, self.view(slice[0], slice[0] + slice.size), slice.size);
  }
  if (self.isAscii()) {
    WICK_ASSIGN(Owned<Str> text, Str::allocate(vm, slice.size, slice.size));
    for (size_t i = 0; i < slice.size; ++i) text->data()[i] = self.view()[slice[i]];
    return text;
  }
  WICK_TRY(vm.charge(slice.size));
  TextBuilder out(vm);
  for (size_t i = 0; i < slice.size; ++i) {
    WICK_TRY(out.append(utf8::prefix(self.view().substr(self.offsetOf(slice[i])), 1)));
  }
  return out.finish();
}

}  // namespace

WICK_NATIVE(StrSlice, sliceOf);
WICK_NATIVE(StrToList, characters);
WICK_NATIVE(StrStrip, strip</*kFront=*/true, /*kBack=*/true>);
WICK_NATIVE(StrLStrip, strip</*kFront=*/true, /*kBack=*/false>);
WICK_NATIVE(StrRStrip, strip</*kFront=*/false, /*kBack=*/true>);
WICK_NATIVE(StrSplit, split<Edge::Front>);
WICK_NATIVE(StrRSplit, split<Edge::Back>);
WICK_NATIVE(StrSplitLines, splitLines);
WICK_NATIVE(StrPartition, partition<Edge::Front>);
WICK_NATIVE(StrRPartition, partition<Edge::Back>);

}  // namespace wick::runtime
