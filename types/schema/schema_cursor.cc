#include "types/schema/schema_cursor.h"

#include <algorithm>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/charconv.h"
#include "absl/strings/escaping.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "wick/source/utf8.h"
#include "wick/types/scalar_type.h"

namespace wick {
namespace {

// What an operator's source may write for an int: a reduction, a layout or a memory format.
constexpr std::pair<std::string_view, int64_t> kNamedInts[] = {{"Mean", 1},
                                                               {"Sum", 2},
                                                               {"strided", 0},
                                                               {"contiguous_format", 0},
                                                               {"preserve_format", 1},
                                                               {"channels_last", 2},
                                                               {"channels_last_3d", 3}};

bool isNameCharacter(char c) { return absl::ascii_isalnum(c) || c == '_'; }

template <typename Predicate>
size_t lengthWhile(std::string_view text, Predicate matches) {
  return std::ranges::find_if_not(text, matches) - text.begin();
}

}  // namespace

std::string_view SchemaCursor::skip(size_t length) {
  const std::string_view skipped = text_.substr(position_, length);
  position_ += skipped.size();
  position_ += lengthWhile(rest(), absl::ascii_isspace);
  return skipped;
}

void SchemaCursor::rewind(size_t position) {
  if (ok()) position_ = position;
}

bool SchemaCursor::seesName() const {
  return !rest().empty() && isNameCharacter(rest()[0]) && !absl::ascii_isdigit(rest()[0]);
}

bool SchemaCursor::accept(std::string_view token) {
  if (!sees(token)) return false;
  skip(token.size());
  return true;
}

void SchemaCursor::expect(std::string_view token) {
  if (!accept(token)) failExpecting(absl::StrCat("`", token, "`"));
}

std::string_view SchemaCursor::readName(std::string_view what) {
  if (!seesName()) failExpecting(what);
  return skip(lengthWhile(rest(), isNameCharacter));
}

std::string_view SchemaCursor::readDottedName(std::string_view what) {
  if (!seesName()) failExpecting(what);
  const std::string_view name =
      rest().substr(0, lengthWhile(rest(), [](char c) { return isNameCharacter(c) || c == '.'; }));
  return skip(name.find_last_not_of('.') + 1);
}

std::string_view SchemaCursor::readDigits() {
  return skip(lengthWhile(rest(), absl::ascii_isdigit));
}

IValue SchemaCursor::readLiteral(size_t depth) {
  if (depth >= kMaxTypeDepth) failAt(position_, "this value is nested too deeply");
  if (accept("[")) return readSequence("]", depth);
  if (accept("(")) return readSequence(")", depth);
  if (sees("\"") || sees("'")) return readString();
  return seesName() ? readNamedConstant() : readNumber();
}

IValue SchemaCursor::readSequence(std::string_view close, size_t depth) {
  std::vector<IValue> elements;
  while (ok() && !accept(close)) {
    elements.push_back(readLiteral(depth + 1));
    if (!sees(close) && !accept(",")) failExpecting(absl::StrCat("`,` or `", close, "`"));
  }
  return close == "]" ? IValue::list(std::move(elements)) : IValue::tuple(std::move(elements));
}

IValue SchemaCursor::readString() {
  const size_t start = position_;
  const std::string_view text = rest();
  size_t end = 1;
  while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
  std::string value;
  if (end >= text.size()) {
    failAt(start, "this string has no closing quote");
  } else if (!absl::CUnescape(skip(end + 1).substr(1, end - 1), &value)) {
    failAt(start, "this string has a bad escape");
  } else if (findInvalidUtf8(value) != std::string_view::npos) {
    failAt(start, "this string is not UTF-8");
  }
  return value;
}

// A real, an imaginary, or one after the other: `1.5-2.j`.
IValue SchemaCursor::readNumber() {
  IValue first = readReal();
  if (accept("j")) return std::complex<double>(0, first.toDouble());
  if (!sees("+") && !sees("-")) return first;
  const IValue second = readReal();
  expect("j");
  return std::complex<double>(first.toDouble(), second.toDouble());
}

IValue SchemaCursor::readReal() {
  const size_t start = position_;
  accept("+");
  double real = 0;
  const char* begin = rest().data();
  const size_t length = absl::from_chars(begin, begin + rest().size(), real).ptr - begin;
  if (length == 0) failExpecting("a value");
  const std::string_view digits = skip(length);
  if (digits.find_first_not_of("-0123456789") != std::string_view::npos) return real;
  int64_t integer = 0;
  if (!absl::SimpleAtoi(digits, &integer)) failAt(start, "this number doesn't fit in 64 bits");
  return integer;
}

IValue SchemaCursor::readNamedConstant() {
  const size_t start = position_;
  const std::string_view name = readName("a value");
  if (name == "None") return {};
  if (name == "True" || name == "False") return name == "True";
  if (name == "inf") return std::numeric_limits<double>::infinity();
  if (name == "nan") return std::numeric_limits<double>::quiet_NaN();
  if (const std::optional<ScalarType> dtype = findScalarType(name)) {
    return static_cast<int64_t>(*dtype);
  }
  for (const auto& [known, value] : kNamedInts) {
    if (name == known) return value;
  }
  // PyTorch prints a device without quotes.
  if (name == "cpu" || name == "cuda" || name == "meta" || name == "mps" || name == "xpu") {
    return IValue::device(accept(":") ? absl::StrCat(name, ":", readDigits()) : std::string(name));
  }
  const bool is_boolean = name == "true" || name == "false";
  failAt(start, absl::StrCat("`", name, "` is not a value; ",
                             is_boolean ? "write `True` or `False`" : "a string needs quotes"));
  return {};
}

void SchemaCursor::failAt(size_t position, std::string_view problem) {
  if (!ok()) return;
  status_ = absl::InvalidArgumentError(absl::StrCat("column ", position + 1, ": ", problem));
  position_ = text_.size();
}

void SchemaCursor::failExpecting(std::string_view what) {
  if (!ok()) return;
  std::string found = "the end";
  if (!rest().empty()) {
    const size_t length = std::max<size_t>(lengthWhile(rest(), isNameCharacter), 1);
    found = absl::StrCat("`", absl::CHexEscape(rest().substr(0, length)), "`");
  }
  failAt(position_, absl::StrCat("expected ", what, ", but found ", found));
}

}  // namespace wick
