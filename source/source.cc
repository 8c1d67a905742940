#include "wick/source/source.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/base/call_once.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "wick/source/source_range.h"
#include "wick/source/utf8.h"

namespace wick {

Source::Source(std::string name, std::string text, uint32_t base)
    : name_(std::move(name)), text_(std::move(text)), base_(base) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text_.starts_with(kByteOrderMark)) text_.erase(0, kByteOrderMark.size());
  if (const size_t first = text_.find('\r'); first != std::string::npos) {
    if (first < text_.find('\n')) newline_ = text_[first + 1] == '\n' ? "\r\n" : "\r";
    absl::StrReplaceAll({{"\r\n", "\n"}}, &text_);
    std::ranges::replace(text_, '\r', '\n');
  }
}

std::string Source::withOwnNewlines(std::string_view text) const {
  return absl::StrReplaceAll(text, {{"\n", newline_}});
}

std::string_view Source::text(SourceRange range) const {
  const uint32_t limit = this->range().end;
  const uint32_t begin = std::clamp(range.begin, base_, limit);
  return text().substr(begin - base_, std::clamp(range.end, begin, limit) - begin);
}

const std::vector<uint32_t>& Source::lineStarts() const {
  absl::call_once(line_starts_built_, [this] {
    line_starts_.push_back(base_);
    for (size_t i = text_.find('\n'); i != std::string::npos; i = text_.find('\n', i + 1)) {
      line_starts_.push_back(base_ + static_cast<uint32_t>(i) + 1);
    }
  });
  return line_starts_;
}

uint32_t Source::line(uint32_t offset) const {
  const std::vector<uint32_t>& starts = lineStarts();
  return static_cast<uint32_t>(std::ranges::upper_bound(starts, std::max(offset, base_)) -
                               starts.begin());
}

LineColumn Source::lineColumn(uint32_t offset) const {
  LineColumn result{line(offset), 1};
  std::string_view before = text({lineRange(result.line).begin, offset});
  for (; !before.empty(); ++result.column) before.remove_prefix(decodeUtf8(before).size);
  return result;
}

SourceRange Source::lineRange(uint32_t line) const {
  const std::vector<uint32_t>& starts = lineStarts();
  return {starts[line - 1], line < starts.size() ? starts[line] - 1 : range().end};
}

uint32_t Source::lineCount() const { return static_cast<uint32_t>(lineStarts().size()); }

absl::StatusOr<const Source*> SourceMap::add(std::string name, std::string text,
                                             OriginLookup origins) {
  if (text.size() > kMaxSourceBytes) {
    return absl::ResourceExhaustedError(absl::StrCat(
        "`", name, "` is too large: the limit for one source is ", kMaxSourceBytes >> 20, " MiB"));
  }
  const uint32_t base = sources_.empty() ? 1 : sources_.back()->range().end + 1;
  if (base + text.size() > kMaxTotalBytes) {
    return absl::ResourceExhaustedError(absl::StrCat("there is no room for `", name,
                                                     "`: the limit for all sources together is ",
                                                     kMaxTotalBytes >> 20, " MiB"));
  }
  sources_.push_back(std::unique_ptr<Source>(new Source(std::move(name), std::move(text), base)));
  sources_.back()->origins_ = std::move(origins);
  return sources_.back().get();
}

const Source* SourceMap::find(SourceRange range) const {
  const auto after = std::ranges::upper_bound(sources_, range.begin, {}, &Source::base);
  if (after == sources_.begin()) return nullptr;
  const Source* source = std::prev(after)->get();
  return source->contains(range.begin) ? source : nullptr;
}

std::string_view SourceMap::text(SourceRange range) const {
  const Source* source = find(range);
  return source == nullptr ? std::string_view() : source->text(range);
}

}  // namespace wick
