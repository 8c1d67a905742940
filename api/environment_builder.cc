#include "wick/api/environment_builder.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "wick/api/bindings.h"
#include "wick/api/declarations.h"
#include "wick/api/host_linker.h"
#include "wick/api/out_of_memory.h"
#include "wick/api/stub.h"
#include "wick/source/source.h"
#include "wick/types/schema/operator_registry.h"

namespace wick {

namespace {

void addClasses(const Declaration& scope, std::vector<TypePtr>& classes) {
  if (scope.kind == Declaration::Kind::Class || scope.kind == Declaration::Kind::Enum)
    classes.push_back(scope.type);
  for (const Declaration* member : scope.members) addClasses(*member, classes);
}

}  // namespace

EnvironmentBuilder::EnvironmentBuilder() : Binder(std::make_shared<Bindings>(), "") {}

EnvironmentBuilder& EnvironmentBuilder::addResolver(ResolverPtr resolver) {
  if (resolver) options_.resolvers.push_back(std::move(resolver));
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::declareOperators(std::string signatures,
                                                         std::string origin) {
  signatures_.push_back({std::move(origin), std::move(signatures)});
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::declareStub(Script stub) {
  stubs_.push_back(std::move(stub));
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::setLoader(std::shared_ptr<const SourceLoader> loader) {
  options_.loader = std::move(loader);
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::setBackend(std::shared_ptr<const runtime::Linker> backend) {
  backend_ = std::move(backend);
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::setTensorLoader(
    std::shared_ptr<const TensorLoader> loader) {
  options_.tensor_loader = std::move(loader);
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::setCodeGenerator(
    std::shared_ptr<const runtime::CodeGenerator> generator) {
  code_generator_ = std::move(generator);
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::withoutTorch() {
  options_.torch = false;
  return *this;
}

EnvironmentBuilder& EnvironmentBuilder::withoutModule(std::string name) {
  options_.omitted_modules.push_back(std::move(name));
  return *this;
}

absl::StatusOr<Environment> EnvironmentBuilder::build() const {
  return internal::catchBadAlloc([&]() -> absl::StatusOr<Environment> {
    auto operators = std::make_shared<OperatorRegistry>();
    for (const auto& [origin, text] : signatures_) {
      // A Source has no byte order mark, and one kind of line ending.
      SourceMap sources;
      const absl::StatusOr<const Source*> source = sources.add(origin, text);
      if (!source.ok()) return source.status();
      if (const absl::Status status = operators->addAll((*source)->text()); !status.ok()) {
        return absl::InvalidArgumentError(absl::StrCat(origin, ": ", status.message()));
      }
    }
    auto linker = std::make_shared<HostLinker>();
    linker->setBackend(backend_);
    linker->setTensorLoader(options_.tensor_loader);
    auto declarations = std::make_shared<Declarations>();
    absl::Status status = bindings().apply({*declarations, *operators, *linker});
    for (const Script& stub : stubs_) status.Update(readStub(stub, *declarations, *operators));
    if (!status.ok()) return status;

    for (const FunctionSchema* sketch : declarations->sketches()) linker->withhold(*sketch);

    FrontendOptions options = options_;
    options.operators = std::move(operators);
    options.resolvers.push_back(makeDeclarationResolver(declarations));
    for (const Declaration* declaration : declarations->root().members) {
      options.known_names.push_back(declaration->qualified_name);
    }
    for (const auto& [name, declared] : declarations->operators())
      options.operator_remarks[name] = declared.remark;
    addClasses(declarations->root(), options.classes);
    Environment environment(std::move(options), std::move(declarations), std::move(linker));
    environment.code_generator_ = code_generator_;
    return environment;
  });
}

}  // namespace wick
