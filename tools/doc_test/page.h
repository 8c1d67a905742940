#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wick::doc_test {

using Lines = std::vector<std::string>;

// A fenced block of a Markdown page, or the prose between two. A fence counts as prose.
struct Block {
  std::string language;  // empty for prose
  size_t line = 0;       // of the first of its lines, from 1
  Lines lines;
};

// `$ text`, and what it should print.
struct Command {
  std::string text;
  Lines output;
};

Lines splitLines(std::string_view text);
std::string joinLines(const Lines& lines);

// Joining the lines of all the blocks gives the page again.
std::vector<Block> parsePage(std::string_view text);
// A command goes on after a line that ends in a backslash.
std::vector<Command> parseTranscript(const Lines& lines);

// The name in a first line such as `# shapes.py`; otherwise empty.
std::string fileNameOf(const Block& block);

// Whether `actual` is `expected`, where a line `...` stands for any lines.
bool matches(const Lines& expected, const Lines& actual);
// Whether each line of `excerpt` is in `source`, in order, whatever the indentation.
bool isQuotedFrom(const Lines& excerpt, const Lines& source);

}  // namespace wick::doc_test
