// The targets whose input is a script. A last line `#: call EXPRESSION` says what to run.

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/frontend/syntax/printer.h"
#include "wick/fuzz/promises.h"
#include "wick/fuzz/target.h"
#include "wick/tools/file_test/case_file.h"
#include "wick/tools/file_test/support.h"
#include "wick/wick.h"

namespace wick::fuzz {
namespace {

constexpr std::string_view kCall = "\n#: call ";

// Every script of the file tests, with its first call if it has one.
std::vector<std::string> scripts() {
  std::vector<std::string> seeds;
  for (const std::filesystem::path& file : file_test::filesIn("testdata")) {
    if (file.extension() == ".py") seeds.push_back(file_test::contentsOf(file));
    if (file.extension() != ".txt") continue;
    const auto cases = file_test::parseCases(file_test::contentsOf(file));
    for (const file_test::Case& each : cases.value()) {
      seeds.push_back(each.source);
      if (!each.calls.empty()) absl::StrAppend(&seeds.back(), kCall, each.calls[0].expression);
    }
  }
  return seeds;
}

void parse(std::string_view input) {
  SourceMap sources;
  Diagnostics diagnostics;
  const Source& source = *sources.add("script.py", std::string(input)).value();
  require(!printAst(*parseModule(source, diagnostics)).empty(), "there is always a tree");
  requireSoundDiagnostics(sources, diagnostics.all());
}

void checkAndRun(std::string_view input) {
  static const absl::NoDestructor<Environment> environment;
  const Script script{std::string(input)};
  const CheckResult whole = environment->check(script);
  requireSoundResult(whole);
  if (!whole.ok()) return;
  const CompileResult linked = environment->link(whole, {.allow_missing_operators = true});
  requireSoundDiagnostics(linked.sources(), linked.diagnostics());

  const size_t call = input.rfind(kCall);
  CheckOptions options = {.main = call == std::string_view::npos};
  if (!options.main) options.expression = input.substr(call + kCall.size());
  const CheckResult reached = environment->check(script, options);
  requireSoundResult(reached);
  if (!reached.ok() || reached.entry() == nullptr) return;
  requireSameRuns(*environment, reached, [](Instance& instance) { return instance.run(); });
}

}  // namespace

const Target kParser = {"parser", parse, scripts};
const Target kChecker = {"checker", checkAndRun, scripts};

}  // namespace wick::fuzz
