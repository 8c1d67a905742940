#include "wick/api/environment.h"

#include <filesystem>
#include <fstream>
#include <memory>
#include <new>
#include <string>
#include <system_error>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/declarations.h"
#include "wick/api/host_linker.h"
#include "wick/api/out_of_memory.h"
#include "wick/api/stub.h"
#include "wick/runtime/program.h"
#include "wick/source/diagnostic.h"

namespace wick {
namespace {

FrontendOptions withLinker(FrontendOptions options, std::shared_ptr<const HostLinker> linker) {
  options.can_link = [linker = std::move(linker)](const FunctionSchema& schema) {
    return linker->link(schema).ok();
  };
  return options;
}

}  // namespace

absl::StatusOr<Program> CompileResult::program() const {
  if (!program_) return status();
  return *program_;
}

Environment::Environment()
    : Environment({}, std::make_shared<const Declarations>(),
                  std::make_shared<const HostLinker>()) {}

Environment::Environment(FrontendOptions options, std::shared_ptr<const Declarations> declarations,
                         std::shared_ptr<const HostLinker> linker)
    : Frontend(withLinker(std::move(options), linker)),
      declarations_(std::move(declarations)),
      linker_(std::move(linker)) {}

std::string Environment::stub() const { return writeStub(*declarations_); }

absl::Status Environment::saveStubs(const std::string& folder) const {
  return internal::catchBadAlloc([&] {
    for (const auto& [name, text] : writeStubFiles(*declarations_)) {
      const std::filesystem::path path = std::filesystem::path(folder) / name;
      std::error_code ignored;
      std::filesystem::create_directories(path.parent_path(), ignored);
      if (!(std::ofstream(path, std::ios::binary) << text).flush())
        return absl::UnavailableError(absl::StrCat("can't write `", path.string(), "`"));
    }
    return absl::OkStatus();
  });
}

CompileResult Environment::compile(Script script, const CheckOptions& check_options,
                                   const LinkOptions& link_options) const {
  CheckResult checked = internal::catchBadAlloc(
      [&] {
        CheckOptions options = check_options;
        options.exports = options.exports || (!options.main && !options.expression);
        return check(std::move(script), options);
      },
      [] { return CheckResult::outOfMemory({}); });
  return link(std::move(checked), link_options);
}

CompileResult Environment::link(CheckResult checked, const LinkOptions& options) const {
  CompileResult result(std::move(checked));
  if (!result.ok()) return result;

  try {
    Diagnostics diagnostics;
    if (!result.has_graphs_) {
      diagnostics.error(Code::HostError, {},
                        "only a script checked with `Keep::Graphs` can be run");
    } else if (auto code = runtime::Program::create(
                   result.unit_,
                   {.optimize = options.optimize,
                    .linker = linker_,
                    .allow_missing_operators = options.allow_missing_operators,
                    .verify_types = options.verify_types,
                    .code_generator = options.native ? code_generator_.get() : nullptr},
                   diagnostics)) {
      result.program_ = Program(std::move(code), result, linker_);
    }
    result.addDiagnostics(diagnostics);
  } catch (const std::bad_alloc&) {
    return CompileResult(CheckResult::outOfMemory(std::move(result.name_)));
  }
  return result;
}

}  // namespace wick
