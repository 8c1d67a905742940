#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/syntax/parser.h"
#include "wick/frontend/syntax/printer.h"
#include "wick/ir/printer.h"
#include "wick/source/render.h"
#include "wick/tools/driver/commands.h"
#include "wick/tools/driver/input.h"

namespace wick::driver {
namespace {

// These stages take any valid Python, since nothing is checked.
Exit emitSyntax(const Invocation& invocation) {
  Console& console = invocation.console;
  absl::StatusOr<Script> script = readScript(invocation.options.file);
  if (!script.ok()) {
    console.error(script.status().message());
    return Exit::Trouble;
  }
  if (Archive::hasMagic(script->text)) {
    console.error("an archive has no tokens or tree; use `--emit=schema` or `--emit=ir`");
    return Exit::Trouble;
  }
  SourceMap sources;
  const absl::StatusOr<const Source*> source = sources.add(script->name, std::move(script->text));
  if (!source.ok()) {
    console.error(source.status().message());
    return Exit::Failed;
  }

  Diagnostics diagnostics;
  const std::string text = invocation.options.emit == Emit::Tokens
                               ? printTokens(**source, diagnostics)
                               : printAst(*parseModule(**source, diagnostics));
  if (diagnostics.hasErrors()) {
    DiagnosticReport report(console.renderOptions());
    report.add(sources, diagnostics.sorted());
    console.writeReport(report);
    return Exit::Failed;
  }
  console.write(text);
  return Exit::Fine;
}

Exit emitBytecode(const Invocation& invocation, CheckResult checked) {
  const CompileResult result = invocation.environment.link(
      std::move(checked),
      {.optimize = !invocation.options.no_optimize, .allow_missing_operators = true});
  if (!reportDiagnostics(invocation.console, result)) return Exit::Failed;
  invocation.console.write(result.program()->disassemble());
  return Exit::Fine;
}

}  // namespace

Exit compileCommand(const Invocation& invocation) {
  Console& console = invocation.console;
  const Emit emit = invocation.options.emit;
  if (emit == Emit::Tokens || emit == Emit::Ast) return emitSyntax(invocation);

  absl::StatusOr<CheckResult> checked =
      checkFile(invocation, invocation.options.file,
                {.keep = emit == Emit::Schema ? Keep::Schemas : Keep::Graphs});
  if (!checked.ok()) {
    console.error(checked.status().message());
    return Exit::Trouble;
  }
  if (emit == Emit::Bytecode) return emitBytecode(invocation, *std::move(checked));
  if (!reportDiagnostics(console, *checked)) return Exit::Failed;

  if (emit == Emit::Ir) {
    console.write(printUnit(checked->unit()));
    return Exit::Fine;
  }
  for (const GraphFunction* function : checked->functions()) {
    console.write(absl::StrCat(escapeForTerminal(function->schema()->str()), "\n"));
  }
  return Exit::Fine;
}

}  // namespace wick::driver
