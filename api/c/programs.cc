#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/c/objects.h"
#include "api/c/support.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

using wick::IValue;
using wick::c_api::exceptionNamed;
using wick::c_api::orNull;
using wick::c_api::reportFailure;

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

wick::Limits limitsOf(const wick_instance_options& options) {
  wick::Limits limits;
  if (options.max_steps != 0) limits.steps = options.max_steps;
  if (options.max_memory_bytes != 0) limits.memory = options.max_memory_bytes;
  if (options.max_depth != 0) limits.depth = options.max_depth;
  // Half the clock's range is centuries, and leaves room to add the present time.
  constexpr uint64_t kLongest = std::numeric_limits<int64_t>::max() / 2;
  limits.time = std::chrono::nanoseconds(std::min(options.max_nanoseconds, kLongest));
  return limits;
}

}  // namespace

namespace wick::c_api {

wick::ExceptionKind exceptionNamed(const char* name) {
  using Kind = wick::ExceptionKind;
  const wick::ClassType* type = wick::findExceptionClass(name);
  for (auto kind = static_cast<int>(Kind::Exception);
       type != nullptr && kind <= static_cast<int>(Kind::UserWarning); ++kind) {
    if (wick::exceptionClass(static_cast<Kind>(kind)) == type) return static_cast<Kind>(kind);
  }
  return Kind::RuntimeError;
}

void reportFailure(wick_instance& instance, const absl::Status& status, wick_error** error) {
  instance.pending = status;
  if (error == nullptr) return;
  wick_error failure = {std::string(status.message())};
  if (wick::Instance::wasRaised(status)) {
    failure.class_name = instance.instance.error().class_name;
    failure.traceback = instance.instance.traceback();
  }
  *error = new wick_error(std::move(failure));
}

}  // namespace wick::c_api

const char* wick_version() { return wick::kVersion.data(); }

const char* wick_error_message(const wick_error* error) { return error->message.c_str(); }
const char* wick_error_class(const wick_error* error) { return error->class_name.c_str(); }
const char* wick_error_traceback(const wick_error* error) { return error->traceback.c_str(); }
void wick_error_free(wick_error* error) { delete error; }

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

wick_instance* wick_instance_new(const wick_program* program,
                                 const wick_instance_options* options) {
  if (!program->result.ok()) return nullptr;
  const wick_instance_options given = options != nullptr ? *options : wick_instance_options{};
  return orNull([&] {
    auto made = std::make_unique<wick_instance>(*program, limitsOf(given), given.data);
    if (given.print != nullptr) {
      made->instance.setPrintSink([print = given.print, data = given.data](std::string_view text) {
        print(data, text.data(), text.size());
        return absl::OkStatus();
      });
    }
    return made.release();
  });
}

void* wick_instance_data(const wick_instance* instance) { return instance->data; }
void wick_instance_cancel(wick_instance* instance) { instance->instance.cancel(); }
void wick_instance_free(wick_instance* instance) { delete instance; }

bool wick_instance_initialize(wick_instance* instance, wick_error** error) {
  return orNull([&]() -> wick_instance* {
           const absl::Status status = instance->instance.initialize();
           if (status.ok()) return instance;
           reportFailure(*instance, status, error);
           return nullptr;
         }) != nullptr;
}

wick_value* wick_call(wick_instance* instance, const char* function,
                      const wick_value* const* arguments, size_t count, wick_error** error) {
  return orNull(error, [&]() -> wick_value* {
    std::vector<IValue> values;
    values.reserve(count);
    for (size_t i = 0; i < count; ++i) values.push_back(wick::c_api::unwrap(arguments[i]));
    absl::StatusOr<IValue> result = instance->instance.call(function, values);
    if (result.ok()) return wick::c_api::newValue(*std::move(result));

    reportFailure(*instance, result.status(), error);
    return nullptr;
  });
}

wick_value* wick_raise(wick_instance* caller, const char* exception_class, const char* message) {
  return orNull([&]() -> wick_value* {
    caller->pending = wick::scriptException(exceptionNamed(exception_class), message);
    return nullptr;
  });
}
