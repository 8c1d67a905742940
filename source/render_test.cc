#include "wick/source/render.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "wick/source/diagnostic.h"
#include "wick/source/diagnostic_code.h"
#include "wick/source/source.h"
#include "wick/source/source_range.h"

namespace wick {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct Compilation {
  explicit Compilation(std::string text, std::string name = "a.py") {
    EXPECT_TRUE(sources.add(std::move(name), std::move(text)).ok());
  }

  // The first place where `text` occurs, in any source.
  SourceRange find(std::string_view text) const {
    for (size_t i = 0; i < sources.size(); ++i) {
      if (const size_t at = sources[i].text().find(text); at != std::string_view::npos) {
        const uint32_t begin = sources[i].base() + static_cast<uint32_t>(at);
        return {begin, begin + static_cast<uint32_t>(text.size())};
      }
    }
    return {};
  }

  Diagnostic& error(std::string_view text, std::string message = "wrong") {
    return diagnostics.error(Code::TypeMismatch, find(text), std::move(message));
  }

  std::string render(const RenderOptions& options = {}) const {
    return renderDiagnostics(sources, diagnostics.all(), options);
  }

  SourceMap sources;
  Diagnostics diagnostics;
};

TEST(RenderText, LabelsNotesAndOtherFiles) {
  Compilation c("def f(p: int):\n\n\tw = '世界' + p\n");
  ASSERT_TRUE(c.sources.add("b.py", "limit = 3").ok());
  c.error("'世界'")
      .label(c.find("'世界'"), "a string")
      .label(c.find("+ p"), "added")
      .label(c.find("int"), "declared here")
      .label(c.find("limit"), "elsewhere")
      .note("one\ntwo")
      .fix(c.find("+"), "*", "multiply");
  EXPECT_EQ(c.render(), R"(error[type-mismatch]: wrong
 --> a.py:3:6
  |
1 | def f(p: int):
  |          --- declared here
2 |
3 |     w = '世界' + p
  |         ^^^^^^ a string
  |                --- added
  |
 ::: b.py:1:1
  |
1 | limit = 3
  | ----- elsewhere
  |
  = note: one
          two
  = help: multiply
)");
}

TEST(RenderText, ARangeOfManyLinesShowsItsEnds) {
  Compilation c("x = [\n  1,\n  2,\n  3,\n  4] + y");
  c.error("[\n  1,\n  2,\n  3,\n  4]");
  EXPECT_THAT(c.render(), HasSubstr(R"(
1 | x = [
  |     ^
2 |   1,
  |   ^^
...
5 |   4] + y
  |   ^^
)"));
}

TEST(RenderText, ALongLineIsCutRoundTheFault) {
  Compilation c(std::string(5000, 'a') + "FAULT" + std::string(5000, 'b'));
  c.error("FAULT");
  EXPECT_THAT(c.render(),
              HasSubstr("1 | ..." + std::string(60, 'a') + "FAULT" + std::string(95, 'b') +
                        "...\n  | " + std::string(63, ' ') + "^^^^^\n"));
}

TEST(RenderText, ExcerptsForTracebacks) {
  const Compilation c("if a:\n    return f(b)\n");
  EXPECT_EQ(renderExcerpt(c.sources, c.find("f(b)"), "  "), "  return f(b)\n         ^^^^\n");
  EXPECT_EQ(renderExcerpt(c.sources, {}), "");
}

TEST(Render, NoFormatPassesOnControlCharacters) {
  const std::string hostile = "\x1b[2J\xE2\x80\xAE\xC2\x9B\xFF";  // NOLINT: on purpose.
  Compilation c(hostile + " x", hostile);
  c.error("x", hostile).label(c.find("x"), hostile).note(hostile);
  for (const DiagnosticFormat format : {DiagnosticFormat::Text, DiagnosticFormat::Concise,
                                        DiagnosticFormat::Json, DiagnosticFormat::Sarif}) {
    const std::string out = c.render({.format = format});
    EXPECT_EQ(out.find_first_of("\x1b\xAE\x9B\xFF"), std::string::npos) << out;
    EXPECT_THAT(out, HasSubstr("\\u202e"));
  }
  EXPECT_THAT(c.render({.color = true}), HasSubstr("\x1b[1;31merror"));
}

TEST(Render, TheCapCountsErrorsApartFromWarnings) {
  Compilation c("x");
  c.diagnostics.warning(Code::RevealedType, {}, "first");
  for (int i = 0; i < 3; ++i) c.error("x");
  EXPECT_EQ(c.render({.format = DiagnosticFormat::Concise, .max_diagnostics = 1}),
            "warning[revealed-type]: first\na.py:1:1: error[type-mismatch]: wrong\n"
            "... and 2 more errors\n");
  EXPECT_THAT(c.render({.max_diagnostics = 0}), Not(HasSubstr("more")));
}

TEST(RenderJson, MergesCompilations) {
  DiagnosticReport report({.format = DiagnosticFormat::Json});
  EXPECT_EQ(report.str(), "[]\n");
  for (const char* name : {"é.py", "b.py"}) {
    Compilation c("é = xs\n", name);
    c.error("xs").label(c.find("é"), "label").help("help").fix(c.find("xs"), "x", "help");
    report.add(c.sources, c.diagnostics.all());
  }
  EXPECT_THAT(report.str(),
              HasSubstr(R"({"file":"é.py","line":1,"column":5,"end_line":1,"end_column":7,)"
                        R"("severity":"error","code":"type-mismatch","message":"wrong",)"
                        R"("notes":["label","help"]})"));
  EXPECT_EQ(nlohmann::json::parse(report.str()).at(1).at("file"), "b.py");
}

TEST(RenderSarif, HoldsRulesLocationsAndFixes) {
  Compilation c("a = xs\n", "my file.py");
  c.error("xs").label(c.find("a"), "label").fix(c.find("xs"), "x", "rename");
  const auto run = nlohmann::json::parse(c.render({.format = DiagnosticFormat::Sarif}))["runs"][0];
  EXPECT_EQ(run["tool"]["driver"]["rules"].size(), allCodes().size());
  const auto result = run["results"][0].flatten();
  EXPECT_EQ(result["/ruleId"], "type-mismatch");
  EXPECT_EQ(result["/locations/0/physicalLocation/artifactLocation/uri"], "my%20file.py");
  EXPECT_EQ(result["/locations/0/physicalLocation/region/startColumn"], 5);
  EXPECT_EQ(result["/relatedLocations/0/message/text"], "label");
  EXPECT_EQ(result["/fixes/0/artifactChanges/0/replacements/0/insertedContent/text"], "x");
}

}  // namespace
}  // namespace wick
