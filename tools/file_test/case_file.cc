#include "wick/tools/file_test/case_file.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "re2/re2.h"

namespace wick::file_test {
namespace {

constexpr std::string_view kErrorMark = "# <- error";

bool applyDirective(std::string_view directive, Case& to) {
  const std::pair<std::string_view, std::string> split =
      absl::StrSplit(absl::StripAsciiWhitespace(directive), absl::MaxSplits(' ', 1));
  const auto& [word, rest] = split;
  ExpectedCall* call = to.calls.empty() ? nullptr : &to.calls.back();
  if (word == "schema") {
    to.schemas.push_back(rest);
  } else if (word == "mentions") {
    to.mentions.push_back(rest);
  } else if (word == "tag") {
    to.needs_tensors = to.needs_tensors || rest == "tensors";
  } else if (word == "typed") {
    to.needs_types = true;
  } else if (word == "call") {
    to.calls.push_back({.expression = rest});
  } else if (word == "gives" && call != nullptr) {
    call->gives = rest;
  } else if (word == "raises" && call != nullptr) {
    call->raises = rest;
  } else if (word == "prints" && call != nullptr) {
    call->prints = rest;
  } else {
    return word == "torchscript";
  }
  return true;
}

void addSourceLine(std::string_view line, Case& to) {
  if (to.source.empty() && line.empty()) return;
  absl::StrAppend(&to.source, line, "\n");
  if (line.ends_with(kErrorMark)) {
    to.error_lines.push_back(static_cast<uint32_t>(std::ranges::count(to.source, '\n')));
  }
}

}  // namespace

absl::StatusOr<std::vector<Case>> parseCases(std::string_view text) {
  std::vector<Case> cases;
  int number = 0;
  for (std::string_view line : absl::StrSplit(text, '\n')) {
    ++number;
    if (absl::ConsumePrefix(&line, "### ")) {
      cases.push_back({.name = std::string(absl::StripAsciiWhitespace(line)), .line = number});
    } else if (cases.empty()) {
      continue;
    } else if (!absl::ConsumePrefix(&line, "#: ")) {
      addSourceLine(line, cases.back());
    } else if (!applyDirective(line, cases.back())) {
      return absl::InvalidArgumentError(
          absl::StrCat("line ", number, ": unknown or misplaced directive `", line, "`"));
    }
  }
  if (cases.empty()) return absl::InvalidArgumentError("no line starts a case with `### name`");
  for (Case& each : cases) {
    while (each.source.ends_with("\n\n")) each.source.pop_back();
    for (const ExpectedCall& call : each.calls) {
      if (call.gives.has_value() != call.raises.has_value()) continue;
      return absl::InvalidArgumentError(absl::StrCat(each.name, ": `call ", call.expression,
                                                     "` needs either `gives` or `raises`"));
    }
  }
  return cases;
}

bool sameRepr(std::string_view left_text, std::string_view right_text, double tolerance) {
  re2::StringPiece left = left_text;
  re2::StringPiece right = right_text;
  // A float; or else a string, a word or any one character, which must match exactly.
  static const LazyRE2 kToken = {
      R"re((?s)(-?\d+(?:\.\d+(?:e[-+]\d+)?|e[-+]\d+))|('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\w+|.))re"};
  while (left != right) {
    std::string left_float;
    std::string left_other;
    std::string right_float;
    std::string right_other;
    if (!RE2::Consume(&left, *kToken, &left_float, &left_other) ||
        !RE2::Consume(&right, *kToken, &right_float, &right_other) || left_other != right_other) {
      return false;
    }
    double a = 0;
    double b = 0;
    if (absl::SimpleAtod(left_float, &a) && absl::SimpleAtod(right_float, &b) &&
        std::abs(a - b) > tolerance * std::max({std::abs(a), std::abs(b), 0.1})) {
      return false;
    }
  }
  return true;
}

}  // namespace wick::file_test
