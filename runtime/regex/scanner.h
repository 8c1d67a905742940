#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "wick/runtime/regex/pattern.h"

namespace wick::runtime::regex {

// Reads the small parts of a pattern: characters, escapes and `[...]`. After a refusal it is at the
// end of the text, so whatever is reading stops.
class Scanner {
 public:
  explicit Scanner(std::string_view text);

  size_t position() const { return at_; }
  void moveTo(size_t position) { at_ = refusal_ ? text_.size() : position; }
  bool atEnd() const { return at_ >= text_.size(); }
  // At the end, these give a value that is no code point.
  char32_t peek(size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : kEnd;
  }
  char32_t next() { return atEnd() ? kEnd : text_[at_++]; }
  bool take(char32_t c);
  // In UTF-8: what has been read from `start` on.
  std::string since(size_t start) const;

  // A run of decimal digits, if there is one. A huge one is given as less than it is.
  std::optional<size_t> readCount();
  // These start after the backslash or the bracket.
  void readEscape(CharSet& set, bool is_in_brackets);
  void readBrackets(CharSet& set);

  // Only the first refusal counts.
  void refuse(std::string message, size_t position);
  void refuseUnsupported(std::string_view what, size_t position);
  const std::optional<Refusal>& refusal() const { return refusal_; }

 private:
  static constexpr char32_t kEnd = ~char32_t{0};

  char32_t readHexEscape(size_t digits, size_t start);
  char32_t readOctalEscape(size_t start);
  CharSet readMember();

  std::u32string text_;
  size_t at_ = 0;
  std::optional<Refusal> refusal_;
};

inline bool isOneOf(char32_t c, std::u32string_view choices) {
  return choices.find(c) != std::u32string_view::npos;
}

}  // namespace wick::runtime::regex
