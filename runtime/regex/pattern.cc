#include "wick/runtime/regex/pattern.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/unicode.h"
#include "wick/runtime/regex/scanner.h"

namespace wick::runtime::regex {
namespace {

// RE2's limit, which is on the product of counts that are nested.
constexpr size_t kMaxRepeatCount = 1000;
constexpr size_t kMaxPatternSize = 50'000;
constexpr int kMaxGroupDepth = 100;

class Parser {
 public:
  Parser(std::string_view text, uint32_t flags) : in_(text), flags_(flags) {}

  std::variant<Pattern, Refusal> run() {
    pattern_.groups.emplace_back();
    pattern_.size = readAlternatives().size;
    pattern_.flags = flags_ | ((flags_ & kAscii) != 0 ? 0 : kUnicode);
    if (!in_.atEnd()) in_.refuse("unbalanced parenthesis", in_.position());
    if (pattern_.size > kMaxPatternSize) in_.refuseUnsupported("so many parts", 0);
    if (pattern_.has_end_mark && has_line_anchor_)
      in_.refuseUnsupported("anchors both for lines and not", 0);
    if (const std::optional<Refusal>& refusal = in_.refusal()) return *refusal;
    return std::move(pattern_);
  }

 private:
  // What is known of a part that has been read.
  struct Shape {
    bool may_be_empty = true;
    size_t size = 0;
    size_t repeat_count = 1;
  };
  struct Counts {
    size_t least = 0;
    std::optional<size_t> most;
  };

  bool has(Flag flag) const { return (flags_ & flag) != 0; }
  void write(std::string_view syntax) { pattern_.skeleton += syntax; }

  Shape readAlternatives() {
    Shape all = readSequence();
    while (in_.take('|')) {
      write("|");
      const Shape next = readSequence();
      all = {all.may_be_empty || next.may_be_empty, all.size + next.size + 1,
             std::max(all.repeat_count, next.repeat_count)};
    }
    return all;
  }

  Shape readSequence() {
    Shape all;
    for (skipComments(); !in_.atEnd() && !isOneOf(in_.peek(), U"|)"); skipComments()) {
      if (const size_t start = in_.position(); readCounts()) in_.refuse("nothing to repeat", start);
      if (in_.atEnd() || readAnchor()) {
        ++all.size;
      } else if (const std::optional<Shape> atom = readAtom()) {
        const Shape next = readRepeat(*atom);
        all = {all.may_be_empty && next.may_be_empty, all.size + next.size,
               std::max(all.repeat_count, next.repeat_count)};
      }
    }
    return all;
  }

  void skipComments() {
    for (size_t start = in_.position();; start = in_.position()) {
      if (has(kVerbose) && isOneOf(in_.peek(), U" \t\n\r\v\f")) {
        in_.next();
      } else if (has(kVerbose) && in_.take('#')) {
        skipPast('\n');
      } else if (in_.peek() == '(' && in_.peek(1) == '?' && in_.peek(2) == '#') {
        if (!skipPast(')')) in_.refuse("missing ), unterminated comment", start);
      } else {
        return;
      }
    }
  }

  bool skipPast(char32_t end) {
    while (!in_.atEnd()) {
      if (in_.take(end)) return true;
      if (in_.next() == '\\') in_.next();
    }
    return false;
  }

  bool readAnchor() {
    if (isOneOf(in_.peek(), U"^$")) {
      const bool is_start = in_.next() == '^';
      if (has(kMultiline)) {
        has_line_anchor_ = true;
        write(is_start ? std::string_view(&Pattern::kLineStartMark, 1) : "(?m:$)");
      } else if (is_start) {
        write("\\A");
      } else {
        pattern_.has_end_mark = true;
        pattern_.skeleton += Pattern::kEndMark;
      }
      return true;
    }
    if (in_.peek() != '\\' || !isOneOf(in_.peek(1), U"AZbB")) return false;
    in_.next();
    const char32_t letter = in_.next();
    if (letter == 'A' || letter == 'Z') {
      write(letter == 'A' ? "\\A" : "\\z");
      return true;
    }
    if (std::exchange(pattern_.has_ascii_boundaries, has(kAscii)) == !has(kAscii)) {
      in_.refuseUnsupported("word boundaries both for ASCII and not", in_.position());
    }
    pattern_.skeleton += letter == 'b' ? Pattern::kBoundaryMark : Pattern::kNotBoundaryMark;
    return true;
  }

  // Nothing if it only sets flags.
  std::optional<Shape> readAtom() {
    const char32_t c = in_.next();
    if (c == '(') return readGroup();
    CharSet set = {.is_ascii = has(kAscii), .ignores_case = has(kIgnoreCase)};
    if (c == '[') {
      in_.readBrackets(set);
    } else if (c == '\\') {
      in_.readEscape(set, /*is_in_brackets=*/false);
    } else if (c == '.') {
      set.is_negated = true;
      if (!has(kDotAll)) set.ranges.emplace_back('\n', '\n');
    } else {
      set.ranges.emplace_back(c, c);
    }
    const auto [known, is_new] = set_indices_.try_emplace(set, pattern_.sets.size());
    if (is_new) pattern_.sets.push_back(std::move(set));
    pattern_.set_uses.push_back(known->second);
    pattern_.skeleton += Pattern::kSetMark;
    return Shape{.may_be_empty = false, .size = 1};
  }

  // Nothing, with nothing read, if no repeat starts here.
  std::optional<Counts> readCounts() {
    if (in_.take('*')) return Counts{0, std::nullopt};
    if (in_.take('+')) return Counts{1, std::nullopt};
    if (in_.take('?')) return Counts{0, 1};
    const size_t start = in_.position();
    if (in_.peek(1) == '}' || !in_.take('{')) return std::nullopt;
    const std::optional<size_t> least = in_.readCount();
    const std::optional<size_t> most = in_.take(',') ? in_.readCount() : least;
    if (!in_.take('}')) {
      in_.moveTo(start);
      return std::nullopt;
    }
    if (most && least > most) in_.refuse("min repeat greater than max repeat", start + 1);
    return Counts{least.value_or(0), most};
  }

  Shape readRepeat(Shape atom) {
    skipComments();
    const size_t start = in_.position();
    const std::optional<Counts> counts = readCounts();
    if (!counts) return atom;
    const auto [least, most] = *counts;
    write(absl::StrCat("{", least, ",", most ? absl::StrCat(*most) : "", "}"));
    if (in_.take('?')) {
      write("?");
    } else if (in_.take('+')) {
      in_.refuseUnsupported("a possessive repeat", start);
    }
    skipComments();
    if (const size_t again = in_.position(); readCounts()) in_.refuse("multiple repeat", again);

    // After a turn that matches nothing, RE2 and Python go on differently.
    if (atom.may_be_empty && most != least && most != 1)
      in_.refuseUnsupported("a repeat of what may be empty", start);
    const size_t count = std::max<size_t>(most.value_or(least), 1);
    if (count * atom.repeat_count > kMaxRepeatCount) {
      in_.refuseUnsupported("more than 1000 repeats", start);
      return atom;
    }
    return {atom.may_be_empty || least == 0, (atom.size + 1) * count, atom.repeat_count * count};
  }

  // After the parenthesis.
  std::optional<Shape> readGroup() {
    const size_t start = in_.position() - 1;
    if (!in_.take('?')) return readCapture("", start);
    if (isOneOf(in_.peek(), U"aiLmsux-:")) return readFlagsAndGroup(start);
    const char32_t kind = in_.next();
    if (kind == 'P' && in_.take('<')) return readCapture(readGroupName(), start);
    if (kind == 'P' && in_.take('=')) {
      in_.refuseUnsupported("a back-reference", start);
    } else if (isOneOf(kind, U"=!")) {
      in_.refuseUnsupported("look-ahead", start);
    } else if (kind == '<' && isOneOf(in_.peek(), U"=!")) {
      in_.refuseUnsupported("look-behind", start);
    } else if (isOneOf(kind, U"(>")) {
      in_.refuseUnsupported(kind == '(' ? "a conditional" : "an atomic group", start);
    } else if ((isOneOf(kind, U"P<") ? in_.next() : kind) > unicode::kMaxCodePoint) {
      in_.refuse("unexpected end of pattern", in_.position());
    }
    in_.refuse(absl::StrCat("unknown extension ", in_.since(start + 1)), start + 1);
    return std::nullopt;
  }

  std::string readGroupName() {
    const size_t start = in_.position();
    bool is_identifier = unicode::isIdentifierStart(in_.peek()) || in_.peek() == '_';
    while (!in_.atEnd() && in_.peek() != '>')
      is_identifier &= unicode::isIdentifierPart(in_.next());
    std::string name = in_.since(start);
    if (name.empty()) in_.refuse("missing group name", start);
    if (!in_.take('>')) in_.refuse("missing >, unterminated name", start);
    if (!is_identifier) in_.refuse(absl::StrCat("bad character in group name '", name, "'"), start);
    if (const auto [known, is_new] = group_indices_.try_emplace(name, pattern_.groups.size());
        !is_new) {
      in_.refuse(absl::StrCat("redefinition of group name '", name, "' as group ",
                              pattern_.groups.size(), "; was group ", known->second),
                 start);
    }
    return name;
  }

  Shape readCapture(std::string name, size_t start) {
    const size_t index = pattern_.groups.size();
    pattern_.groups.push_back({std::move(name)});
    const Shape inside = readInside("(", start);
    pattern_.groups[index].last_inside = pattern_.groups.size() - 1;
    return inside;
  }

  Shape readInside(std::string_view opening, size_t start) {
    if (++depth_ > kMaxGroupDepth) in_.refuseUnsupported("such deep groups", start);
    write(opening);
    Shape inside = readAlternatives();
    write(")");
    if (!in_.take(')')) in_.refuse("missing ), unterminated subpattern", start);
    --depth_;
    inside.size += 2;
    return inside;
  }

  uint32_t readFlags() {
    constexpr std::u32string_view kLetters = U"aiLmsux";
    constexpr Flag kFlags[] = {kAscii,  kIgnoreCase, kLocale, kMultiline,
                               kDotAll, kUnicode,    kVerbose};
    uint32_t flags = 0;
    while (isOneOf(in_.peek(), kLetters)) flags |= kFlags[kLetters.find(in_.next())];
    return flags;
  }

  std::optional<Shape> readFlagsAndGroup(size_t start) {
    constexpr uint32_t kCharacterFlags = kAscii | kUnicode;
    const uint32_t added = readFlags();
    const bool removes = in_.take('-');
    const uint32_t removed = readFlags();
    if (((added | removed) & kLocale) != 0 || (added & kCharacterFlags) == kCharacterFlags ||
        (removed & (added | kCharacterFlags)) != 0 || (removes && removed == 0)) {
      in_.refuse("bad inline flags", in_.position());
    }
    if (!removes && in_.take(')')) {
      if (!pattern_.skeleton.empty())
        in_.refuse("global flags not at the start of the expression", start);
      flags_ |= added;
      return std::nullopt;
    }
    if (!in_.take(':')) in_.refuse(removes ? "missing :" : "missing -, : or )", in_.position());
    const uint32_t outer = flags_;
    if ((added & kCharacterFlags) != 0) flags_ &= ~kCharacterFlags;
    flags_ = (flags_ | added) & ~removed;
    const Shape inside = readInside("(?:", start);
    flags_ = outer;
    return inside;
  }

  Scanner in_;
  uint32_t flags_;
  Pattern pattern_;
  absl::flat_hash_map<CharSet, uint32_t> set_indices_;
  absl::flat_hash_map<std::string, size_t> group_indices_;
  int depth_ = 0;
  bool has_line_anchor_ = false;
};

}  // namespace

std::variant<Pattern, Refusal> parse(std::string_view text, uint32_t flags) {
  return Parser(text, flags).run();
}

}  // namespace wick::runtime::regex
