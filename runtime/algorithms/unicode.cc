#include "wick/runtime/algorithms/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "wick/source/unicode_version.h"

namespace wick::runtime::unicode {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

// Where a property of the Unicode Character Database 15.0 departs from the general category, which
// is all that utf8proc records.
constexpr Range kOtherLowercase[] = {
    {0xAA, 0xAA},       {0xBA, 0xBA},       {0x2B0, 0x2B8},     {0x2C0, 0x2C1},
    {0x2E0, 0x2E4},     {0x345, 0x345},     {0x37A, 0x37A},     {0x10FC, 0x10FC},
    {0x1D2C, 0x1D6A},   {0x1D78, 0x1D78},   {0x1D9B, 0x1DBF},   {0x2071, 0x2071},
    {0x207F, 0x207F},   {0x2090, 0x209C},   {0x2170, 0x217F},   {0x24D0, 0x24E9},
    {0x2C7C, 0x2C7D},   {0xA69C, 0xA69D},   {0xA770, 0xA770},   {0xA7F2, 0xA7F4},
    {0xA7F8, 0xA7F9},   {0xAB5C, 0xAB5F},   {0xAB69, 0xAB69},   {0x10780, 0x10780},
    {0x10783, 0x10785}, {0x10787, 0x107B0}, {0x107B2, 0x107BA}, {0x1E030, 0x1E06D}};
constexpr Range kOtherUppercase[] = {
    {0x2160, 0x216F}, {0x24B6, 0x24CF}, {0x1F130, 0x1F149}, {0x1F150, 0x1F169}, {0x1F170, 0x1F189}};
constexpr Range kOtherDigits[] = {
    {0xB2, 0xB3},       {0xB9, 0xB9},       {0x1369, 0x1371},   {0x19DA, 0x19DA},
    {0x2070, 0x2070},   {0x2074, 0x2079},   {0x2080, 0x2089},   {0x2460, 0x2468},
    {0x2474, 0x247C},   {0x2488, 0x2490},   {0x24EA, 0x24EA},   {0x24F5, 0x24FD},
    {0x24FF, 0x24FF},   {0x2776, 0x277E},   {0x2780, 0x2788},   {0x278A, 0x2792},
    {0x10A40, 0x10A43}, {0x10E60, 0x10E68}, {0x11052, 0x1105A}, {0x1F100, 0x1F10A}};
constexpr Range kNumericIdeographs[] = {
    {0x3405, 0x3405},   {0x3483, 0x3483},   {0x382A, 0x382A},   {0x3B4D, 0x3B4D},
    {0x4E00, 0x4E00},   {0x4E03, 0x4E03},   {0x4E07, 0x4E07},   {0x4E09, 0x4E09},
    {0x4E5D, 0x4E5D},   {0x4E8C, 0x4E8C},   {0x4E94, 0x4E94},   {0x4E96, 0x4E96},
    {0x4EBF, 0x4EC0},   {0x4EDF, 0x4EDF},   {0x4EE8, 0x4EE8},   {0x4F0D, 0x4F0D},
    {0x4F70, 0x4F70},   {0x5104, 0x5104},   {0x5146, 0x5146},   {0x5169, 0x5169},
    {0x516B, 0x516B},   {0x516D, 0x516D},   {0x5341, 0x5341},   {0x5343, 0x5345},
    {0x534C, 0x534C},   {0x53C1, 0x53C4},   {0x56DB, 0x56DB},   {0x58F1, 0x58F1},
    {0x58F9, 0x58F9},   {0x5E7A, 0x5E7A},   {0x5EFE, 0x5EFF},   {0x5F0C, 0x5F0E},
    {0x5F10, 0x5F10},   {0x62FE, 0x62FE},   {0x634C, 0x634C},   {0x67D2, 0x67D2},
    {0x6F06, 0x6F06},   {0x7396, 0x7396},   {0x767E, 0x767E},   {0x8086, 0x8086},
    {0x842C, 0x842C},   {0x8CAE, 0x8CAE},   {0x8CB3, 0x8CB3},   {0x8D30, 0x8D30},
    {0x9621, 0x9621},   {0x9646, 0x9646},   {0x964C, 0x964C},   {0x9678, 0x9678},
    {0x96F6, 0x96F6},   {0xF96B, 0xF96B},   {0xF973, 0xF973},   {0xF978, 0xF978},
    {0xF9B2, 0xF9B2},   {0xF9D1, 0xF9D1},   {0xF9D3, 0xF9D3},   {0xF9FD, 0xF9FD},
    {0x20001, 0x20001}, {0x20064, 0x20064}, {0x200E2, 0x200E2}, {0x20121, 0x20121},
    {0x2092A, 0x2092A}, {0x20983, 0x20983}, {0x2098C, 0x2098C}, {0x2099C, 0x2099C},
    {0x20AEA, 0x20AEA}, {0x20AFD, 0x20AFD}, {0x20B19, 0x20B19}, {0x22390, 0x22390},
    {0x22998, 0x22998}, {0x23B1B, 0x23B1B}, {0x2626D, 0x2626D}, {0x2F890, 0x2F890}};
constexpr Range kOtherIdentifierStarts[] = {
    {0x5F, 0x5F}, {0x1885, 0x1886}, {0x2118, 0x2118}, {0x212E, 0x212E}};
constexpr Range kOtherIdentifierParts[] = {{0xB7, 0xB7},     {0x387, 0x387},   {0x1369, 0x1371},
                                           {0x19DA, 0x19DA}, {0x2118, 0x2118}, {0x212E, 0x212E}};
constexpr Range kLettersThatStartNoIdentifier[] = {
    {0xE33, 0xE33}, {0xEB3, 0xEB3}, {0xFF9E, 0xFF9F}};
constexpr Range kLettersInNoIdentifier[] = {{0x37A, 0x37A},   {0x2E2F, 0x2E2F}, {0xFC5E, 0xFC63},
                                            {0xFDFA, 0xFDFB}, {0xFE70, 0xFE70}, {0xFE72, 0xFE72},
                                            {0xFE74, 0xFE74}, {0xFE76, 0xFE76}, {0xFE78, 0xFE78},
                                            {0xFE7A, 0xFE7A}, {0xFE7C, 0xFE7C}, {0xFE7E, 0xFE7E}};
constexpr Range kWordInternalPunctuation[] = {
    {0x27, 0x27},     {0x2E, 0x2E},     {0x3A, 0x3A},     {0xB7, 0xB7},
    {0x387, 0x387},   {0x55F, 0x55F},   {0x5F4, 0x5F4},   {0x2018, 0x2019},
    {0x2024, 0x2024}, {0x2027, 0x2027}, {0xFE13, 0xFE13}, {0xFE52, 0xFE52},
    {0xFE55, 0xFE55}, {0xFF07, 0xFF07}, {0xFF0E, 0xFF0E}, {0xFF1A, 0xFF1A}};

constexpr char32_t kCapitalDottedI = 0x130;
constexpr char32_t kCapitalSharpS = 0x1E9E;
constexpr char32_t kCombiningDotAbove = 0x307;
constexpr char32_t kCombiningIotaBelow = 0x345;
constexpr char32_t kSmallIota = 0x3B9;

bool contains(std::span<const Range> ranges, char32_t c) {
  const auto range = std::ranges::lower_bound(ranges, c, {}, &Range::last);
  return range != ranges.end() && range->first <= c;
}

utf8proc_category_t categoryOf(char32_t c) {
  return static_cast<utf8proc_category_t>(pythonCategoryOf(c));
}

char32_t mapWith(utf8proc_int32_t (*mapping)(utf8proc_int32_t), char32_t c) {
  const auto mapped = static_cast<char32_t>(mapping(static_cast<utf8proc_int32_t>(c)));
  return isNewerThanPython(c) || isNewerThanPython(mapped) ? c : mapped;
}

}  // namespace

bool isAlpha(char32_t c) {
  const utf8proc_category_t category = categoryOf(c);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool isDecimal(char32_t c) { return categoryOf(c) == UTF8PROC_CATEGORY_ND; }

bool isDigit(char32_t c) { return isDecimal(c) || (c >= 0x80 && contains(kOtherDigits, c)); }

bool isNumeric(char32_t c) {
  const utf8proc_category_t category = categoryOf(c);
  if (category == UTF8PROC_CATEGORY_LO) return contains(kNumericIdeographs, c);
  return category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO;
}

bool isLower(char32_t c) {
  if (c < 0x80) return c >= 'a' && c <= 'z';
  return categoryOf(c) == UTF8PROC_CATEGORY_LL || contains(kOtherLowercase, c);
}

bool isUpper(char32_t c) {
  if (c < 0x80) return c >= 'A' && c <= 'Z';
  return categoryOf(c) == UTF8PROC_CATEGORY_LU || contains(kOtherUppercase, c);
}

bool isTitle(char32_t c) { return c >= 0x80 && categoryOf(c) == UTF8PROC_CATEGORY_LT; }

bool isCased(char32_t c) { return isLower(c) || isUpper(c) || isTitle(c); }

bool isCaseIgnorable(char32_t c) {
  switch (categoryOf(c)) {
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_SK:
      return true;
    default:
      return contains(kWordInternalPunctuation, c);
  }
}

bool isIdentifierStart(char32_t c) {
  if (!isAlpha(c) && categoryOf(c) != UTF8PROC_CATEGORY_NL) {
    return contains(kOtherIdentifierStarts, c);
  }
  return !contains(kLettersInNoIdentifier, c) && !contains(kLettersThatStartNoIdentifier, c);
}

bool isIdentifierPart(char32_t c) {
  switch (categoryOf(c)) {
    case UTF8PROC_CATEGORY_NL:
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_PC:
      return true;
    default:
      return isAlpha(c) ? !contains(kLettersInNoIdentifier, c) : contains(kOtherIdentifierParts, c);
  }
}

bool isLineBreak(char32_t c) {
  return (c >= '\n' && c <= '\r') || (c >= 0x1C && c <= 0x1E) || c == 0x85 || c == 0x2028 ||
         c == 0x2029;
}

bool isNonAsciiSpace(char32_t c) {
  const utf8proc_category_t category = categoryOf(c);
  return c == 0x85 || (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

std::optional<int> decimalValue(char32_t c) {
  if (!isDecimal(c)) return std::nullopt;
  // Unicode promises that decimal digits come in runs from 0 to 9, though two runs may touch.
  char32_t first = c;
  while (isDecimal(first - 1)) --first;
  return static_cast<int>((c - first) % 10);
}

CaseMapping foldCase(char32_t c) {
  if (isNewerThanPython(c)) return {{c}};
  std::array<utf8proc_int32_t, 3> folded = {};
  const utf8proc_ssize_t size = utf8proc_decompose_char(
      static_cast<utf8proc_int32_t>(c), folded.data(), folded.size(), UTF8PROC_CASEFOLD, nullptr);
  CaseMapping result = {{}, static_cast<size_t>(size)};
  std::ranges::copy(folded, result.code_points.begin());
  return result;
}

CaseMapping toLower(char32_t c) {
  if (c == kCapitalDottedI) return {{'i', kCombiningDotAbove}, 2};
  return {{mapWith(utf8proc_tolower, c)}};
}

// utf8proc has only the one-to-one case mappings, but a letter that expands in upper or title case
// expands in the same way when it is folded.
CaseMapping toUpper(char32_t c) {
  if (c == kCapitalDottedI || c == kCapitalSharpS) return {{c}};
  CaseMapping result = foldCase(c);
  if (result.size == 1) result.code_points[0] = c;
  for (char32_t& part : result.code_points) part = mapWith(utf8proc_toupper, part);
  return result;
}

CaseMapping toTitle(char32_t c) {
  CaseMapping result = foldCase(c);
  const char32_t simple = mapWith(utf8proc_totitle, c);
  if (result.size == 1 || isTitle(simple) || isUpper(c)) return {{simple}};
  char32_t& letter = result.code_points[isCaseIgnorable(result.code_points[0]) ? 1 : 0];
  letter = mapWith(utf8proc_totitle, letter);
  char32_t& last = result.code_points[result.size - 1];
  if (last == kSmallIota) last = kCombiningIotaBelow;
  return result;
}

}  // namespace wick::runtime::unicode
