#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "re2/re2.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/regex/pattern.h"

namespace wick::runtime {

// Runs one of Python's patterns on RE2.
//
// RE2 sees one byte for each code point, so its offsets are Python's. ASCII text stands for itself.
// In other text, the characters that the pattern can't tell apart share a byte, which is one of
// RE2's word characters if they are Python's. So Unicode's classes and cases cost RE2 nothing.
//
// RE2 doesn't say how far it has read, and it may read far beyond the match that it reports:
// `a.*b|a` looks through all of "aaa..." to match one letter. So that this work can be charged, a
// long subject is searched in windows of doubling size, with a *probe*. That is the pattern with
// each part also matching at the window's end, so any attempt that gets so far counts as a match.
// If the probe's match stops short of the end, then no attempt that Python would prefer needs more
// text, and it is the pattern's match in the whole subject.
class RegexMatcher {
 public:
  // library/re.py has the same numbers.
  enum class Mode : uint8_t {
    Search,
    Match,
    FullMatch,
    SearchAgain,  // an empty match at the start doesn't count
  };

  RegexMatcher(Vm& vm, regex::Pattern pattern)
      : vm_(vm),
        pattern_(std::move(pattern)),
        memory_(vm.heap()),
        bytes_(vm),
        groups_(pattern_.groups.size()) {}

  const regex::Pattern& pattern() const { return pattern_; }
  // Counts more memory against the instance's limit, for as long as this lives.
  Result<> reserve(size_t bytes) { return memory_.add(bytes); }
  // What it keeps alive.
  size_t bytesHeld() const;

  // `start <= stop <= text.length`. The text is taken to end at `stop`.
  Result<bool> match(const Str& text, size_t start, size_t stop, Mode mode);
  // Of the last match. They are -1 for a group that had no part in it.
  int64_t startOf(size_t group) const;
  int64_t endOf(size_t group) const { return startOf(group) + std::ssize(groups_[group]); }
  // The group that was closed last, or 0.
  size_t lastGroup() const;

 private:
  // How RE2 sees the subject: as no bytes, as itself, or with shared bytes for its characters.
  enum Spelling : uint8_t { kEmpty, kAscii, kShared, kSpellingCount };

  // Which of the matches at one place is wanted: the one that Python finds, or the longest.
  enum Choice : uint8_t { kPreferred, kLongest, kChoiceCount };
  enum Form : uint8_t { kExact, kProbe, kFormCount };

  struct Program {
    explicit Program(Heap& heap) : memory(heap) {}
    Reservation memory;
    std::optional<RE2> re2;
  };

  Result<> setSubject(const Str& text, size_t stop);
  Result<char> sharedByteFor(char32_t c);
  std::string spell(const regex::CharSet& set) const;
  std::string spellPattern(Form form) const;
  Result<const RE2*> program(Choice choice, Form form);
  // One call of RE2, which is charged for all the text from `start` up to `stop`.
  Result<bool> scan(size_t start, size_t stop, RE2::Anchor anchor, Choice choice, Form form);
  // Gives what scan() would with kExact, but reads and pays for little more than it must.
  Result<bool> run(size_t start, size_t stop, RE2::Anchor anchor, Choice choice = kPreferred);
  Result<bool> searchAgain(size_t start);

  Vm& vm_;
  regex::Pattern pattern_;
  Reservation memory_;
  // By spelling, and then by choice and form. Each is compiled when it is first needed.
  std::array<std::array<std::unique_ptr<Program>, size_t{kChoiceCount} * kFormCount>,
             kSpellingCount>
      programs_;

  // For kShared: a character that each byte stands for, and the bytes found so far.
  std::array<std::optional<char32_t>, 256> samples_;
  absl::flat_hash_map<char32_t, char> byte_by_character_;
  absl::flat_hash_map<std::vector<bool>, char> byte_by_sets_;
  // The last text that was spelled so, since a scan comes back to it for each match.
  Owned<> spelled_text_ = Failure{};
  Buffer<char> bytes_;

  Spelling spelling_ = kEmpty;
  std::string_view subject_;
  std::vector<re2::StringPiece> groups_;
};

}  // namespace wick::runtime
