#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "api/c/objects.h"
#include "api/c/support.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

using wick::c_api::orNull;

namespace {

wick_diagnostic describe(const wick::CompileResult& result, const wick::Diagnostic& diagnostic) {
  wick_diagnostic described = {.is_error = diagnostic.severity == wick::Severity::Error,
                               .code = wick::codeName(diagnostic.code).data(),  // a literal
                               .message = diagnostic.message.c_str(),
                               .file = result.name().c_str()};
  if (const wick::Source* source = result.sources().find(diagnostic.range)) {
    const wick::LineColumn begin = source->lineColumn(diagnostic.range.begin);
    const wick::LineColumn end = source->lineColumn(diagnostic.range.end);
    described.file = source->name().c_str();
    described.line = begin.line;
    described.column = begin.column;
    described.end_line = end.line;
    described.end_column = end.column;
  }
  return described;
}

wick_program* compile(const wick_environment& environment, const char* name, std::string_view text,
                      bool is_strict) {
  return orNull([&]() -> wick_program* {
    auto program = std::make_unique<wick_program>(wick_program{
        environment.environment.compile({name, std::string(text)}, {.strict = is_strict}),
        environment.environment});
    if (program->result.isOutOfMemory()) return nullptr;
    program->report = program->result.report();
    for (const wick::Diagnostic& diagnostic : program->result.diagnostics()) {
      program->diagnostics.push_back(describe(program->result, diagnostic));
    }
    return program.release();
  });
}

}  // namespace

const char* wick_version() { return wick::kVersion.data(); }

wick_program* wick_compile(const wick_environment* environment, const char* name, const char* text,
                           size_t size) {
  return compile(*environment, name, {text, size}, /*is_strict=*/false);
}

wick_program* wick_compile_strict(const wick_environment* environment, const char* name,
                                  const char* text, size_t size) {
  return compile(*environment, name, {text, size}, /*is_strict=*/true);
}

bool wick_program_ok(const wick_program* program) { return program->result.ok(); }

const wick_diagnostic* wick_program_diagnostic(const wick_program* program, size_t index) {
  return index < program->diagnostics.size() ? &program->diagnostics[index] : nullptr;
}

const char* wick_program_report(const wick_program* program) { return program->report.c_str(); }
void wick_program_free(wick_program* program) { delete program; }
