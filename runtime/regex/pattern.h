#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "wick/runtime/regex/char_set.h"

namespace wick::runtime::regex {

// As `re` numbers them.
enum Flag : uint16_t {
  kIgnoreCase = 2,
  kLocale = 4,
  kMultiline = 8,
  kDotAll = 16,
  kUnicode = 32,
  kVerbose = 64,
  kAscii = 256
};

// A regular expression of Python's, translated for RE2. `skeleton` is in RE2's syntax, except that
// one of these marks stands for each part that the matcher spells in more than one way.
struct Pattern {
  static constexpr char kSetMark = '@';          // the next of `set_uses`
  static constexpr char kEndMark = '#';          // a `$` that also matches before a last newline
  static constexpr char kLineStartMark = '^';    // a `^` that matches after any newline
  static constexpr char kBoundaryMark = '!';     // `\b`
  static constexpr char kNotBoundaryMark = '~';  // `\B`

  struct Group {
    std::string name;
    // It holds the groups after it, up to this one.
    size_t last_inside = 0;
  };

  std::string skeleton;
  std::vector<CharSet> sets;  // all different
  std::vector<uint32_t> set_uses;
  std::vector<Group> groups;  // the first is the whole match
  uint32_t flags = 0;         // with those that it sets itself
  // How many parts it has once its counted repeats are written out.
  size_t size = 0;
  bool has_end_mark = false;
  // If it has `\b` or `\B`: whether only ASCII characters make words.
  std::optional<bool> has_ascii_boundaries;
};

struct Refusal {
  std::string message;
  size_t position = 0;  // in code points
  // Whether Python takes it. If so, the message is a full sentence that names what Wick lacks.
  bool is_unsupported = false;
};

// `text` is that of a str.
std::variant<Pattern, Refusal> parse(std::string_view text, uint32_t flags);

}  // namespace wick::runtime::regex
