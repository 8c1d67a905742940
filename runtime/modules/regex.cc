// The natives of `re`. They name a pattern by its text and flags, so its object is plain data.

#include <algorithm>
#include <array>
#include <memory>
#include <variant>
#include <vector>

#include "wick/runtime/modules/regex_matcher.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

// An instance's most recent patterns.
class RegexCache final : public NativeCache {
 public:
  static RegexCache& of(Vm& vm) {
    if (!vm.regexCache()) vm.regexCache() = std::make_unique<RegexCache>();
    return static_cast<RegexCache&>(*vm.regexCache());
  }

  // It lasts until the next call. Null, with `mistake` set, if Python would raise `re.error`.
  Result<RegexMatcher*> find(Vm& vm, const Str& text, int64_t flags, regex::Refusal& mistake) {
    WICK_TRY(vm.chargeBytes(text.size));
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
      return entry.flags == flags && entry.text->hash() == text.hash() && entry.text->equals(text);
    });
    if (known != entries_.end()) {
      known->last_use = ++uses_;
      return known->matcher.get();
    }

    makeRoom(vm.heap());
    constexpr size_t kBytesPerPatternByte = 64;
    const size_t bytes = sizeof(RegexMatcher) + (text.size * kBytesPerPatternByte);
    WICK_TRY(Reservation(vm.heap()).add(bytes));
    std::variant<regex::Pattern, regex::Refusal> parsed =
        regex::parse(text.view(), static_cast<uint32_t>(flags));
    if (const auto* refusal = std::get_if<regex::Refusal>(&parsed)) {
      if (refusal->is_unsupported)
        return vm.raise(ExceptionKind::NotImplementedError, refusal->message);
      mistake = *refusal;
      return nullptr;
    }
    auto matcher = std::make_unique<RegexMatcher>(vm, std::get<regex::Pattern>(std::move(parsed)));
    WICK_TRY(matcher->reserve(bytes));
    entries_.push_back({vm.own(text), flags, ++uses_, std::move(matcher)});
    return entries_.back().matcher.get();
  }

 private:
  static constexpr size_t kMaxEntries = 128;

  struct Entry {
    Owned<Str> text;
    int64_t flags;
    uint64_t last_use;
    std::unique_ptr<RegexMatcher> matcher;
  };

  // Drops the least recently used, until the rest take at most a quarter of the free memory.
  void makeRoom(const Heap& heap) {
    size_t held = 0;
    for (const Entry& entry : entries_) held += entry.matcher->bytesHeld();
    while (!entries_.empty() && (entries_.size() >= kMaxEntries || held > heap.room() / 4)) {
      const auto oldest = std::ranges::min_element(entries_, {}, &Entry::last_use);
      held -= oldest->matcher->bytesHeld();
      entries_.erase(oldest);
    }
  }

  std::vector<Entry> entries_;
  uint64_t uses_ = 0;
};

// Gives a mistake or "", its position, all the pattern's flags, and the name or "" of each group.
Owned<Tuple> compileRegex(Vm& vm, const Str& text, int64_t flags) {
  regex::Refusal mistake;
  WICK_ASSIGN(const RegexMatcher* matcher, RegexCache::of(vm).find(vm, text, flags, mistake));
  WICK_ASSIGN(const Owned<List> names, List::make(vm, vm.layoutOf(*ListType::ofStrings())));
  if (matcher != nullptr) {
    for (const regex::Pattern::Group& group : matcher->pattern().groups) {
      WICK_ASSIGN(const Owned<Str> name, Str::make(vm, group.name));
      WICK_TRY(names->append(vm, name.get()));
    }
  }
  WICK_ASSIGN(const Owned<Str> message, Str::make(vm, mistake.message));
  return Tuple::make(
      vm,
      std::array{message.get(), Boxed::smallInt(static_cast<int64_t>(mistake.position)),
                 Boxed::smallInt(matcher != nullptr ? matcher->pattern().flags : 0), names.get()});
}

// Gives the start and the end of each group, and then the last group; or nothing.
Owned<List> matchRegex(Vm& vm, const Layout& result, const Str& pattern, int64_t flags,
                       const Str& text, int64_t start, int64_t stop, int64_t mode) {
  regex::Refusal mistake;
  WICK_ASSIGN(RegexMatcher * matcher, RegexCache::of(vm).find(vm, pattern, flags, mistake));
  if (matcher == nullptr) return raiseValueError(vm, mistake.message);
  if (start < 0 || start > stop || std::cmp_greater(stop, text.length))
    return List::make(vm, result);
  WICK_ASSIGN(const bool is_found,
              matcher->match(text, static_cast<size_t>(start), static_cast<size_t>(stop),
                             static_cast<RegexMatcher::Mode>(mode)));
  if (!is_found) return List::make(vm, result);

  const size_t groups = matcher->pattern().groups.size();
  WICK_ASSIGN(Owned<List> spans, List::make(vm, result, (2 * groups) + 1));
  for (size_t group = 0; group < groups; ++group) {
    WICK_TRY(spans->appendWord(vm, {.integer = matcher->startOf(group)}));
    WICK_TRY(spans->appendWord(vm, {.integer = matcher->endOf(group)}));
  }
  WICK_TRY(spans->appendWord(vm, {.integer = static_cast<int64_t>(matcher->lastGroup())}));
  return spans;
}

}  // namespace

WICK_NATIVE(RegexCompile, compileRegex);
WICK_NATIVE(RegexMatch, matchRegex);

}  // namespace wick::runtime
