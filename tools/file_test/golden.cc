#include "wick/tools/file_test/golden.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/ir/printer.h"
#include "wick/ir/verifier.h"
#include "wick/tools/file_test/support.h"

namespace wick::file_test {
namespace {

using Rendering = absl::StatusOr<std::string>;

Rendering renderIr(const Environment& environment, const Script& script) {
  const CheckResult result = environment.check(script);
  if (!result.ok()) return result.status();
  if (absl::Status status = verify(result.unit()); !status.ok()) return status;
  return printUnit(result.unit());
}

Rendering renderBytecode(const Environment& environment, const Script& script) {
  const absl::StatusOr<Program> program =
      environment.link(environment.check(script), {.allow_missing_operators = true}).program();
  if (!program.ok()) return program.status();
  return program->disassemble();
}

Rendering renderReport(const Environment& environment, const Script& script) {
  return environment.check(script).report();
}

Rendering outputOf(const absl::StatusOr<Program>& program) {
  if (!program.ok()) return program.status();
  std::string output;
  const auto print = [&](std::string_view text) {
    output += text;
    return absl::OkStatus();
  };
  Instance instance(*program, {.print = print});
  absl::StatusOr<std::string> shown = instance.run();
  if (program->entry() == nullptr) return shown;
  if (shown.ok() && !shown->empty()) output += *shown + "\n";
  return instance.closeGenerators() && shown.ok() ? output : output + instance.traceback();
}

Rendering renderOutput(const Environment& environment, const Script& script) {
  const CheckResult checked = environment.check(script, {.main = true});
  Rendering usual = outputOf(environment.link(checked).program());
  for (const auto& [name, options] : std::span(kWaysToRun).first(std::size(kWaysToRun) - 1)) {
    const Rendering other = outputOf(environment.link(checked, options).program());
    if (other == usual) continue;
    return absl::InternalError(absl::StrCat(name, ", it gives something else:\n",
                                            other.value_or(other.status().ToString())));
  }
  return usual;
}

struct GoldenKind {
  std::string_view extension;
  Rendering (*render)(const Environment&, const Script&);
};

constexpr GoldenKind kKinds[] = {
    {".ir", renderIr},
    {".bytecode", renderBytecode},
    {".diagnostics", renderReport},
    {".output", renderOutput},
};

const GoldenKind* findKind(std::string_view extension) {
  return std::ranges::find(kKinds, extension, &GoldenKind::extension);
}

}  // namespace

bool isGoldenExtension(std::string_view extension) {
  return findKind(extension) != std::end(kKinds);
}

Rendering renderGolden(const Environment& environment, const Script& script,
                       std::string_view extension) {
  return findKind(extension)->render(environment, script);
}

}  // namespace wick::file_test
