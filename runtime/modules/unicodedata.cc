// What utf8proc knows of Unicode.

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "wick/runtime/algorithms/utf8_text.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/source/unicode_version.h"

namespace wick::runtime {
namespace {

int64_t combiningClassOf(int64_t c) {
  if (isNewerThanPython(static_cast<char32_t>(c))) return 0;
  return utf8proc_get_property(static_cast<utf8proc_int32_t>(c))->combining_class;
}

Owned<Str> categoryNameOf(Vm& vm, int64_t c) {
  // In the order of `utf8proc_category_t`.
  constexpr std::string_view kNames =
      "CnLuLlLtLmLoMnMcMeNdNlNoPcPdPsPePiPfPoSmScSkSoZsZlZpCcCfCsCo";
  return Str::copyAscii(
      vm, kNames.substr(2 * static_cast<size_t>(pythonCategoryOf(static_cast<char32_t>(c))), 2));
}

// It goes a code point at a time, since utf8proc takes no text with surrogates, and sorts marks in
// quadratic time.
Owned<Str> normalize(Vm& vm, const Str& text, bool compose, bool compatible) {
  if (text.isAscii()) return vm.own(text);
  constexpr size_t kLongestDecomposition = 18;
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_STABLE | (compose ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE) |
      (compatible ? UTF8PROC_COMPAT : 0));
  Buffer<utf8proc_int32_t> points(vm);
  for (size_t offset = 0; offset < text.size;) {
    WICK_TRY(vm.charge(1));
    std::array<utf8proc_int32_t, kLongestDecomposition> parts = {};
    const auto c = static_cast<utf8proc_int32_t>(utf8::next(text.view(), offset));
    parts[0] = c;
    const auto count = isNewerThanPython(static_cast<char32_t>(c))
                           ? 1
                           : static_cast<size_t>(utf8proc_decompose_char(
                                 c, parts.data(), parts.size(), options, nullptr));
    WICK_TRY(points.append({parts.data(), std::min(count, parts.size())}));
  }
  const std::span<utf8proc_int32_t> all = points.span();
  for (auto marks = all.begin(); marks != all.end();) {
    const auto end =
        std::find_if(marks, all.end(), [](int64_t c) { return combiningClassOf(c) == 0; });
    if (end - marks > 1) std::ranges::stable_sort(marks, end, {}, combiningClassOf);
    marks = std::find_if(end, all.end(), combiningClassOf);
  }
  TextBuilder out(vm);
  // A character that Python doesn't know combines with nothing.
  for (auto run = all.begin(); run != all.end();) {
    const auto end = std::find_if(run, all.end(), isNewerThanPython);
    const auto size = static_cast<size_t>(utf8proc_normalize_utf32(&*run, end - run, options));
    for (const utf8proc_int32_t c : std::span(run, size))
      WICK_TRY(out.appendCodePoint(static_cast<char32_t>(c)));
    if (end == all.end()) break;
    WICK_TRY(out.appendCodePoint(static_cast<char32_t>(*end)));
    run = end + 1;
  }
  return out.finish();
}

}  // namespace

WICK_NATIVE(UnicodeCategory, categoryNameOf);
WICK_NATIVE(UnicodeCombining, combiningClassOf);
WICK_NATIVE(UnicodeNormalize, normalize);

}  // namespace wick::runtime
