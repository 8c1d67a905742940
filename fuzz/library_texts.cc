// The targets whose input is a text that a script hands to the standard library. Each is a script
// whose `probe` gives the promise that was broken, or an empty string.

#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "nlohmann/json.hpp"
#include "wick/fuzz/promises.h"
#include "wick/fuzz/target.h"
#include "wick/wick.h"

namespace wick::fuzz {
namespace {

constexpr char kJsonProbe[] = R"(
import json

def probe(text: str, is_valid: bool) -> str:
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        if not 0 <= error.pos <= len(text):
            return "a fault lies within the text"
        return "valid JSON is read" if is_valid else ""
    except (ValueError, NotImplementedError):
        return ""  # An int has too many digits, or a string has half of a surrogate pair.
    written = json.dumps(value)
    for again in (written, json.dumps(value, indent=1, ensure_ascii=False)):
        if json.dumps(json.loads(again)) != written:
            return "a value reads back from how it is written"
    return ""
)";

constexpr char kRegexProbe[] = R"(
import re

def probe(given: str) -> str:
    source, _, text = given.partition("\n")
    try:
        pattern = re.compile(source)
        end = 0
        for match in pattern.finditer(text):
            if not end <= match.start() <= match.end() <= len(text):
                return "matches lie within the text, in order"
            end = match.end()
            for group in range(pattern.groups + 1):
                if (match[group] or "") != text[match.start(group) : match.end(group)]:
                    return "a group is the text of its span"
        if pattern.sub(r"\g<0>", text) != text:
            return "putting each match in its own place changes nothing"
        if pattern.fullmatch(text) and not pattern.match(text):
            return "what matches the whole matches the start"
    except (re.error, NotImplementedError, OverflowError, ValueError):
        pass
    return "" if re.fullmatch(re.escape(source[:100]), source[:100]) else "an escaped text matches itself"
)";

Program programOfProbe(const char* script) {
  const CompileResult compiled = Environment().compile(script);
  require(compiled.ok(), "the probe compiles", compiled.report());
  return *compiled.program();
}

void runProbe(const Program& program, const std::vector<IValue>& arguments) {
  Instance instance(program, {.limits = {.steps = 200'000, .memory = 16 << 20}});
  const absl::StatusOr<IValue> broken = instance.call("probe", arguments);
  if (broken.ok()) return require(broken->toStringRef().empty(), broken->toStringRef());
  const RunError& error = instance.error();
  require(Instance::wasRaised(broken.status()) &&
              (error.is_limit || error.kind == ExceptionKind::RecursionError),
          "only the module's own errors are raised", broken.status().message());
}

void readJson(std::string_view input) {
  static const absl::NoDestructor<Program> program(programOfProbe(kJsonProbe));
  // Unlike Python, the other parser passes over a byte order mark, and stops at a NUL.
  const bool is_valid = !input.starts_with("\xEF") && !absl::StrContains(input, '\0') &&
                        nlohmann::json::accept(input);
  runProbe(*program, {std::string(input), is_valid});
}

std::vector<std::string> jsonTexts() {
  return {
      R"({"name": "wick", "tags": ["a", "b"], "size": 12, "ratio": -0.5e-3, "next": null})",
      R"([true, false, null, NaN, Infinity, -Infinity, 0, -0, 1E+2, 123456789012345678901234567890])",
      R"("\"\\\/\b\f\n\r\t \u00e9 \ud83d\udd6f é")",
      "{\n  \"a\": {\n    \"b\": [[], {}, [1, [2.0, [\"3\"]]]]\n  },\n  \"a\": 1\n}\n",
  };
}

void matchRegex(std::string_view input) {
  static const absl::NoDestructor<Program> program(programOfProbe(kRegexProbe));
  runProbe(*program, {std::string(input)});
}

// A pattern, and on the lines after it a text.
std::vector<std::string> regexTexts() {
  return {
      "(\\w+)@(?P<host>[a-z.]+)\\b\nada@example.org, é@x",
      "(?i)stra(?:ss|ß)e|[^\\W\\d_]{2,4}?\nSTRASSE Straße ſ K",
      "(?m)^\\s*(#.*)?$\n# one\n\n  two\n",
      "(?x) (\\d{1,3}) (?: , (\\d\\d\\d) )*  # thousands\n1,234,567 and ٣",
      "(?as:.\\B\\S)[]\\-\\x41\\u00e9\\0-\\07]+\\Z\nab]-Aé",
      "(a|ab)(c|bcd)?(d*)|\\A|x+?\nabcd xx",
      "(?=a)(a)\\1(?<!b)(?(1)c|d)(?>e)f*+\\N{DASH}(?#note)\naacef",
  };
}

}  // namespace

const Target kJson = {"json", readJson, jsonTexts};
const Target kRegex = {"regex", matchRegex, regexTexts};

}  // namespace wick::fuzz
