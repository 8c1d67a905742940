#include "wick/runtime/modules/regex_matcher.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "wick/runtime/algorithms/utf8_text.h"

namespace wick::runtime {
namespace {

// What RE2 may use for a program and its automata. With less room it is slower, but still linear.
constexpr size_t kLeastProgramBytes = 64 << 10;
constexpr size_t kProgramBytesPerPart = 2 << 10;

// How many bytes a probe is given first, and how many are too few to be worth probing.
constexpr size_t kFirstWindow = 64;
constexpr size_t kLongestUnprobed = 256;

constexpr std::string_view kNothing = "[^\\x00-\\xff]";

}  // namespace

size_t RegexMatcher::bytesHeld() const {
  size_t bytes = memory_.size() + (2 * bytes_.size());
  for (const auto& programs : programs_) {
    for (const std::unique_ptr<Program>& program : programs)
      bytes += program ? program->memory.size() : 0;
  }
  return bytes;
}

Result<char> RegexMatcher::sharedByteFor(char32_t c) {
  if (const auto known = byte_by_character_.find(c); known != byte_by_character_.end())
    return known->second;
  constexpr size_t kBytesPerCharacter = 16;
  WICK_TRY(reserve(kBytesPerCharacter));
  const std::optional<bool> is_ascii = pattern_.has_ascii_boundaries;
  const bool is_word = is_ascii && regex::isWordCharacter(c, *is_ascii);
  std::vector<bool> sets = {is_word};
  for (const regex::CharSet& set : pattern_.sets) {
    WICK_TRY(vm_.charge(1 + (set.ranges.size() / 8)));
    sets.push_back(set.contains(c));
  }
  if (const auto known = byte_by_sets_.find(sets); known != byte_by_sets_.end())
    return byte_by_character_[c] = known->second;

  for (char32_t byte = 0; byte < samples_.size(); ++byte) {
    if (samples_[byte] || byte == '\n' ||
        (is_ascii && regex::isWordCharacter(byte, true) != is_word))
      continue;
    samples_[byte] = c;
    programs_[kShared] = {};
    return byte_by_character_[c] = byte_by_sets_[sets] = static_cast<char>(byte);
  }
  return vm_.raise(ExceptionKind::NotImplementedError,
                   "a regular expression that tells so many characters apart is not supported");
}

Result<> RegexMatcher::setSubject(const Str& text, size_t stop) {
  subject_ = text.view().substr(0, stop);
  spelling_ = stop == 0 ? kEmpty : kAscii;
  if (stop == 0 || (text.isAscii() && !(pattern_.has_end_mark && subject_.back() == '\n')))
    return {};

  spelling_ = kShared;
  if (spelled_text_.get() != text || bytes_.size() != stop) {
    spelled_text_ = Failure{};
    samples_['\n'] = '\n';
    WICK_TRY(vm_.charge(stop / 8));
    WICK_TRY(bytes_.resize(stop));
    for (size_t index = 0, offset = 0; index < stop; ++index) {
      const char32_t c = utf8::next(text.view(), offset);
      // With kEndMark, only a last newline is one to RE2.
      const bool ends_line = c == '\n' && (!pattern_.has_end_mark || index + 1 == stop);
      WICK_ASSIGN(bytes_[index], ends_line ? Result<char>('\n') : sharedByteFor(c));
    }
    spelled_text_ = vm_.own(text);
  }
  subject_ = {bytes_.data(), stop};
  return {};
}

std::string RegexMatcher::spell(const regex::CharSet& set) const {
  const auto has = [&](size_t byte) {
    if (spelling_ != kShared) return byte < 0x80 && set.contains(static_cast<char32_t>(byte));
    const std::optional<char32_t> sample = byte < samples_.size() ? samples_[byte] : std::nullopt;
    return sample && set.contains(*sample);
  };
  std::string ranges;
  for (size_t byte = 0; byte < samples_.size(); ++byte) {
    if (!has(byte)) continue;
    const size_t first = byte;
    while (has(byte + 1)) ++byte;
    absl::StrAppendFormat(&ranges, "\\x%02x-\\x%02x", first, byte);
  }
  return ranges.empty() ? std::string(kNothing) : "[" + ranges + "]";
}

std::string RegexMatcher::spellPattern(Form form) const {
  std::vector<std::string> sets;
  sets.reserve(pattern_.sets.size());
  for (const regex::CharSet& set : pattern_.sets) sets.push_back(spell(set));
  std::string text;
  // For a part that may fail at the end of a window, but match in the text beyond it. The `$` and
  // `\Z` of a probe match there anyway, and `\A` can match in neither place.
  const auto write_part = [&](std::string_view part) {
    text += form == kProbe ? absl::StrCat("(?:", part, "|\\z)") : std::string(part);
  };
  auto use = pattern_.set_uses.begin();
  // Only an attempt that starts at a window's end meets the first part there, unless that repeats.
  // The next window makes that attempt, and RE2 skips ahead far faster to a plain first letter.
  const bool is_first_repeated = pattern_.skeleton.size() > 1 && pattern_.skeleton[1] == '{';
  for (const char c : pattern_.skeleton) {
    if (c == regex::Pattern::kSetMark && text.empty() && !is_first_repeated) {
      text += sets[*use++];
    } else if (c == regex::Pattern::kSetMark) {
      write_part(sets[*use++]);
    } else if (c == regex::Pattern::kEndMark) {
      text += spelling_ == kShared ? "(?m:$)" : "\\z";
    } else if (c == regex::Pattern::kLineStartMark) {
      write_part("(?m:^)");
    } else if (c == regex::Pattern::kBoundaryMark) {
      write_part("\\b");
    } else if (c == regex::Pattern::kNotBoundaryMark) {
      // In Python it doesn't match in an empty text.
      write_part(spelling_ == kEmpty ? kNothing : "\\B");
    } else {
      text += c;
    }
  }
  return text;
}

Result<const RE2*> RegexMatcher::program(Choice choice, Form form) {
  std::unique_ptr<Program>& kept = programs_[spelling_][(size_t{choice} * kFormCount) + form];
  if (!kept) {
    auto program = std::make_unique<Program>(vm_.heap());
    const size_t bytes = kLeastProgramBytes + (kProgramBytesPerPart * pattern_.size);
    WICK_TRY(program->memory.add(bytes));
    for (const regex::CharSet& set : pattern_.sets) WICK_TRY(vm_.charge(16 * set.ranges.size()));
    RE2::Options options(RE2::Latin1);
    options.set_log_errors(false);
    options.set_longest_match(choice == kLongest);
    options.set_max_mem(static_cast<int64_t>(bytes));
    if (const RE2& re2 = program->re2.emplace(spellPattern(form), options); !re2.ok()) {
      return vm_.raise(ExceptionKind::NotImplementedError,
                       "so complex a regular expression is not supported");
    }
    kept = std::move(program);
  }
  return &*kept->re2;
}

Result<bool> RegexMatcher::scan(size_t start, size_t stop, RE2::Anchor anchor, Choice choice,
                                Form form) {
  WICK_ASSIGN(const RE2* re2, program(choice, form));
  WICK_TRY(vm_.chargeBytes((stop - start + Vm::kBytesPerStep) * (1 + (pattern_.size / 4))));
  const std::string_view text = form == kProbe ? subject_.substr(0, stop) : subject_;
  const size_t groups = choice == kPreferred && form == kExact ? groups_.size() : 1;
  return re2->Match(text, start, stop, anchor, groups_.data(), static_cast<int>(groups));
}

Result<bool> RegexMatcher::run(size_t start, size_t stop, RE2::Anchor anchor, Choice choice) {
  for (size_t window = kFirstWindow;
       anchor != RE2::ANCHOR_BOTH && stop - start > std::max(window, kLongestUnprobed);
       window *= 2) {
    const size_t edge = start + window;
    WICK_ASSIGN(const bool is_found, scan(start, edge, anchor, choice, kProbe));
    if (!is_found && anchor == RE2::ANCHOR_START) return false;
    // Every attempt that starts earlier has failed for good.
    start = is_found ? static_cast<size_t>(startOf(0)) : edge;
    if (!is_found || std::cmp_equal(endOf(0), edge)) continue;
    if (choice == kLongest || groups_.size() == 1) return true;
    return scan(start, static_cast<size_t>(endOf(0)), RE2::ANCHOR_BOTH, choice, kExact);
  }
  return scan(start, stop, anchor, choice, kExact);
}

// After an empty match, Python looks at the same place for the first match that is not empty. RE2
// can't be asked for that, but it can tell that there is none, or that all have one length.
Result<bool> RegexMatcher::searchAgain(size_t start) {
  WICK_ASSIGN(const bool is_found, run(start, subject_.size(), RE2::UNANCHORED));
  if (!is_found || std::cmp_greater(endOf(0), start)) return is_found;
  WICK_TRY(run(start, subject_.size(), RE2::ANCHOR_START, kLongest));
  const size_t longest = groups_[0].size();
  if (longest == 0)
    return start < subject_.size() ? run(start + 1, subject_.size(), RE2::UNANCHORED) : false;
  WICK_TRY(run(start, start + longest - 1, RE2::ANCHOR_START, kLongest));
  if (groups_[0].empty()) return run(start, start + longest, RE2::ANCHOR_BOTH);
  return vm_.raise(ExceptionKind::NotImplementedError,
                   "scanning with a regular expression that prefers an empty match to several "
                   "others is not supported");
}

Result<bool> RegexMatcher::match(const Str& text, size_t start, size_t stop, Mode mode) {
  WICK_TRY(setSubject(text, stop));
  if (mode == Mode::SearchAgain) return searchAgain(start);
  if (mode == Mode::Search) return run(start, stop, RE2::UNANCHORED);
  return run(start, stop, mode == Mode::Match ? RE2::ANCHOR_START : RE2::ANCHOR_BOTH);
}

int64_t RegexMatcher::startOf(size_t group) const {
  return groups_[group].data() != nullptr ? groups_[group].data() - subject_.data() : -1;
}

size_t RegexMatcher::lastGroup() const {
  size_t last = 0;
  for (size_t group = 1; group < groups_.size(); ++group) {
    if (startOf(group) < 0) continue;
    // Of two that end together, the outer one closes later, or else the one that is empty.
    const bool follows = group > pattern_.groups[last].last_inside && groups_[group].empty();
    if (last == 0 || endOf(group) > endOf(last) || (endOf(group) == endOf(last) && follows))
      last = group;
  }
  return last;
}

}  // namespace wick::runtime
