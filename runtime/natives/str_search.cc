// The methods of str that look for a part.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "wick/runtime/algorithms/search.h"
#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/natives/text_search.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"

namespace wick::runtime {
namespace {

// The stretch of a string that `start` and `end` select.
struct Window {
  size_t start;  // in code points
  size_t stop;
  std::string_view text;
};

[[gnu::always_inline]] inline std::optional<Window> windowOf(const Str& self, OptionalInt start,
                                                             OptionalInt end) {
  if (!start && !end) return Window{0, self.length, self.view()};
  const auto range = searchedRange(start, end, self.length);
  if (!range) return std::nullopt;
  const auto [first, stop] = *range;
  return Window{first, stop, self.view(first, stop)};
}

size_t lengthOfPart(const Str& self, std::string_view part) {
  return self.isAscii() ? part.size() : utf8::length(part);
}

Result<int64_t> findFromLeft(Vm& vm, const Str& self, const Str& sub, OptionalInt start,
                             OptionalInt end) {
  const std::optional<Window> window = windowOf(self, start, end);
  if (!window) return -1;
  const size_t at = findFirst(window->text, sub.view());
  const std::string_view passed = window->text.substr(0, at);
  WICK_TRY(vm.chargeBytes(passed.size() + sub.size));
  return at == kNotFound ? -1 : static_cast<int64_t>(window->start + lengthOfPart(self, passed));
}

Result<int64_t> findFromRight(Vm& vm, const Str& self, const Str& sub, OptionalInt start,
                              OptionalInt end) {
  const std::optional<Window> window = windowOf(self, start, end);
  if (!window) return -1;
  const size_t at = findLast(window->text, sub.view());
  const std::string_view passed = window->text.substr(at == kNotFound ? 0 : at);
  WICK_TRY(vm.chargeBytes(passed.size()));
  return at == kNotFound ? -1 : static_cast<int64_t>(window->stop - lengthOfPart(self, passed));
}

template <auto kFind>
Result<int64_t> findOrRaise(Vm& vm, const Str& self, const Str& sub, OptionalInt start,
                            OptionalInt end) {
  WICK_ASSIGN(const int64_t index, kFind(vm, self, sub, start, end));
  if (index < 0) return raiseValueError(vm, "substring not found");
  return index;
}

Result<bool> strContains(Vm& vm, const Str& self, const Str& part) {
  const size_t at = findFirst(self.view(), part.view());
  WICK_TRY(vm.chargeBytes(std::min(at, self.size) + part.size));
  return at != kNotFound;
}

Result<int64_t> countParts(Vm& vm, const Str& self, const Str& sub, OptionalInt start,
                           OptionalInt end) {
  const std::optional<Window> window = windowOf(self, start, end);
  if (!window) return 0;
  if (sub.size == 0) return static_cast<int64_t>(window->stop - window->start + 1);
  WICK_TRY(vm.chargeBytes(window->text.size()));
  return countOccurrences(window->text, sub.view());
}

template <Edge kEdge>
Result<bool> hasAffix(Vm& vm, const Str& self, const Str& affix, OptionalInt start,
                      OptionalInt end) {
  WICK_TRY(vm.chargeBytes(affix.size));
  const std::optional<Window> window = windowOf(self, start, end);
  if (!window || window->text.size() < affix.size) return false;
  const char* const place =
      window->text.data() + (kEdge == Edge::Front ? 0 : window->text.size() - affix.size);
  // Most that differ do so at once.
  return affix.size == 0 ||
         (*place == affix.view()[0] && std::string_view(place, affix.size) == affix.view());
}

template <Edge kEdge>
Result<bool> hasAnyAffix(Vm& vm, const Str& self, const Tuple& affixes, OptionalInt start,
                         OptionalInt end) {
  WICK_TRY(vm.charge(affixes.size));
  for (const Boxed affix : affixes.items()) {
    WICK_ASSIGN(const bool found, hasAffix<kEdge>(vm, self, affix.as<Str>(), start, end));
    if (found) return true;
  }
  return false;
}

template <Edge kEdge>
Owned<Str> removeAffix(Vm& vm, const Str& self, const Str& affix) {
  WICK_ASSIGN(const bool found, hasAffix<kEdge>(vm, self, affix, {}, {}));
  if (!found) return vm.own(self);
  return self.part(
      vm, self.view().substr(kEdge == Edge::Front ? affix.size : 0, self.size - affix.size));
}

Owned<Str> replace(Vm& vm, const Str& self, const Str& old, const Str& replacement, int64_t count) {
  WICK_TRY(vm.chargeBytes(self.size));
  const size_t at = findFirst(self.view(), old.view());
  if (at == kNotFound) return vm.own(self);
  TextBuilder out(vm);
  WICK_TRY(appendReplaced(out, self.view(), at, old.view(), replacement.view(), count,
                          [](char first) { return utf8::widthOf(first); }));
  return out.finish();
}

Result<int64_t> order(Vm& vm, const Str& a, const Str& b) {
  WICK_TRY(vm.chargeBytes(std::min(a.size, b.size)));
  return a.size < Vm::kBytesPerStep ? a.compareShort(b)
                                    : std::clamp(a.view().compare(b.view()), -1, 1);
}

}  // namespace

WICK_NATIVE(StrCompare, order);
WICK_NATIVE(StrContains, strContains);
WICK_NATIVE(StrFind, findFromLeft);
WICK_NATIVE(StrRFind, findFromRight);
WICK_NATIVE(StrIndex, findOrRaise<findFromLeft>);
WICK_NATIVE(StrRIndex, findOrRaise<findFromRight>);
WICK_NATIVE(StrCount, countParts);
WICK_NATIVE(StrStartsWith, hasAffix<Edge::Front>);
WICK_NATIVE(StrStartsWithAny, hasAnyAffix<Edge::Front>);
WICK_NATIVE(StrEndsWith, hasAffix<Edge::Back>);
WICK_NATIVE(StrEndsWithAny, hasAnyAffix<Edge::Back>);
WICK_NATIVE(StrRemovePrefix, removeAffix<Edge::Front>);
WICK_NATIVE(StrRemoveSuffix, removeAffix<Edge::Back>);
WICK_NATIVE(StrReplace, replace);

}  // namespace wick::runtime
