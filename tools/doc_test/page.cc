#include "wick/tools/doc_test/page.h"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "re2/re2.h"

namespace wick::doc_test {
namespace {

constexpr std::string_view kFence = "```";

bool matchFrom(std::span<const std::string> expected, std::span<const std::string> actual) {
  for (; !expected.empty(); expected = expected.subspan(1), actual = actual.subspan(1)) {
    if (expected.front() == "...") {
      for (size_t skipped = 0; skipped <= actual.size(); ++skipped) {
        if (matchFrom(expected.subspan(1), actual.subspan(skipped))) return true;
      }
      return false;
    }
    if (actual.empty() || absl::StripTrailingAsciiWhitespace(actual.front()) !=
                              absl::StripTrailingAsciiWhitespace(expected.front())) {
      return false;
    }
  }
  return actual.empty();
}

}  // namespace

Lines splitLines(std::string_view text) {
  Lines lines = absl::StrSplit(text, '\n');
  if (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::string joinLines(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) absl::StrAppend(&text, line, "\n");
  return text;
}

std::vector<Block> parsePage(std::string_view text) {
  std::vector<Block> blocks = {{.line = 1}};
  size_t number = 0;
  for (const std::string& line : splitLines(text)) {
    ++number;
    const bool is_prose = blocks.back().language.empty();
    if (!is_prose && line == kFence) blocks.push_back({.line = number});
    blocks.back().lines.push_back(line);
    if (is_prose && line.starts_with(kFence)) {
      blocks.push_back({line == kFence ? "text" : line.substr(kFence.size()), number + 1});
    }
  }
  return blocks;
}

std::vector<Command> parseTranscript(const Lines& lines) {
  std::vector<Command> commands;
  for (const std::string& line : lines) {
    if (!commands.empty() && commands.back().text.ends_with('\\')) {
      absl::StrAppend(&commands.back().text, "\n", line);
    } else if (line.starts_with("$ ")) {
      commands.push_back({line.substr(2)});
    } else if (commands.empty()) {
      return {};
    } else {
      commands.back().output.push_back(line);
    }
  }
  return commands;
}

std::string fileNameOf(const Block& block) {
  static const LazyRE2 kHeading = {R"(# ([\w/-]+\.\w+))"};
  std::string name;
  if (!block.language.empty() && !block.lines.empty()) {
    RE2::FullMatch(block.lines.front(), *kHeading, &name);
  }
  return name;
}

bool matches(const Lines& expected, const Lines& actual) { return matchFrom(expected, actual); }

bool isQuotedFrom(const Lines& excerpt, const Lines& source) {
  const auto stripped = [](const std::string& line) { return absl::StripAsciiWhitespace(line); };
  auto next = source.begin();
  for (const std::string& line : excerpt) {
    if (stripped(line).empty()) continue;
    next = std::ranges::find(next, source.end(), stripped(line), stripped);
    if (next == source.end()) return false;
    ++next;
  }
  return true;
}

}  // namespace wick::doc_test
