#include "wick/backends/aten/backend.h"

#include <dlfcn.h>

#include <algorithm>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/backends/aten/parts.h"
#include "wick/runtime/linker.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/schema/operator_registry.h"
#include "wick/types/types.h"

namespace wick::aten {
namespace {

bool namesAFile(const Argument& parameter) {
  const std::string& name = parameter.name();
  return StringType::get()->isSubtypeOf(parameter.type()) &&
         (name.ends_with("filename") || name.ends_with("path"));
}

// Null if the dispatcher is to run it.
ScriptOperator::Run findScriptOperator(const FunctionSchema& schema) {
  // These trust their signatures, so an overload that a host has added is none of them.
  if (!schema.name().starts_with("wick::") &&
      OperatorRegistry::builtin().find(schema.name(), schema.overload_name()) == nullptr) {
    return nullptr;
  }
  const std::string name = fullName(schema);
  const std::string family = absl::StrCat(schema.name(), ".*");
  for (const ScriptOperators table : {arithmeticOperators(), autogradOperators(), dataOperators(),
                                      fileOperators(), tensorOperators()}) {
    for (const ScriptOperator& entry : table) {
      if (entry.name == name || entry.name == family) return entry.run;
    }
  }
  return nullptr;
}

class Backend final : public runtime::Linker {
 public:
  explicit Backend(const BackendOptions& options) : options_(options) {}

  absl::StatusOr<runtime::Operator> link(const FunctionSchema& schema) const override {
    if (!options_.allow_files && std::ranges::any_of(schema.arguments(), namesAFile)) {
      return absl::PermissionDeniedError(
          "operators that touch files are off; `--allow-files` turns them on, as "
          "`BackendOptions::allow_files` does in a host");
    }
    if (const ScriptOperator::Run run = findScriptOperator(schema)) return linkScriptOperator(run);
    return linkToDispatcher(schema);
  }

  std::string describe(const IValue& opaque, bool as_repr) const override {
    return opaque.isTensor() ? describeTensor(opaque) : Linker::describe(opaque, as_repr);
  }

 private:
  BackendOptions options_;
};

}  // namespace

std::shared_ptr<const runtime::Linker> makeLinker(const BackendOptions& options) {
  return std::make_shared<Backend>(options);
}

std::string fullName(const FunctionSchema& schema) {
  if (schema.overload_name().empty()) return schema.name();
  return absl::StrCat(schema.name(), ".", schema.overload_name());
}

void install(EnvironmentBuilder& builder, const BackendOptions& options) {
  builder.setBackend(makeLinker(options));
  builder.setTensorLoader(makeTensorLoader());
  builder.declareOperators(customSignatures(), "libtorch's custom operators");
}

absl::Status loadOperatorLibrary(const std::string& path) {
  // Given a bare name, dlopen would search the system's folders.
  const std::string file = path.find('/') == std::string::npos ? "./" + path : path;
  if (dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL) != nullptr) return absl::OkStatus();
  return absl::NotFoundError(absl::StrCat("can't load the library `", path, "`: ", dlerror()));
}

}  // namespace wick::aten
