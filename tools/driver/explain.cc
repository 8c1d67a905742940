#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/suggest.h"
#include "wick/source/terminal_text.h"
#include "wick/tools/driver/commands.h"
#include "wick/tools/driver/explanations.h"

namespace wick::driver {
namespace {

std::string listOfCodes() {
  size_t width = 0;
  for (const Code code : allCodes()) width = std::max(width, codeName(code).size());
  std::string text;
  for (const Code code : allCodes()) {
    const std::string padding(width + 2 - codeName(code).size(), ' ');
    absl::StrAppend(&text, codeName(code), padding, codeSummary(code), "\n");
  }
  return text;
}

std::string indented(std::string_view example) {
  std::string text;
  for (const std::string_view line : absl::StrSplit(absl::StripSuffix(example, "\n"), '\n')) {
    absl::StrAppend(&text, line.empty() ? "" : "    ", escapeForTerminal(line), "\n");
  }
  return text;
}

std::string pageOf(Code code) {
  const Explanation explanation = explanationOf(code);
  return absl::StrCat(codeName(code), ": ", codeSummary(code), "\n\n", explanation.meaning,
                      "\nWrong:\n\n", indented(explanation.wrong), "\nRepaired:\n\n",
                      indented(explanation.repaired));
}

// A misspelling of a code, or else a part of one, such as `none`.
std::optional<std::string_view> closestCode(std::string_view word) {
  std::vector<std::string_view> names;
  for (const Code code : allCodes()) names.push_back(codeName(code));
  if (const std::optional<std::string_view> closest = closestName(word, names)) return closest;
  for (const std::string_view name : names) {
    if (name.find(word) != std::string_view::npos || word.find(name) != std::string_view::npos) {
      return name;
    }
  }
  return std::nullopt;
}

}  // namespace

Exit explainCommand(const Invocation& invocation) {
  const std::string& name = invocation.options.code;
  Console& console = invocation.console;
  const std::optional<Code> code = codeFromName(name);
  if (code || name.empty()) {
    console.write(code ? pageOf(*code) : listOfCodes());
    return Exit::Fine;
  }
  console.error(absl::StrCat("there is no code `", name, "`"));
  if (const std::optional<std::string_view> closest = closestCode(name)) {
    console.hint(absl::StrCat("did you mean `", *closest, "`?"));
  }
  console.hint("`explain` with no code lists them all");
  return Exit::Trouble;
}

}  // namespace wick::driver
