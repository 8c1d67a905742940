#include "wick/torch/archive/model.h"

#include <functional>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/status/status.h"
#include "absl/status/status_macros.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "wick/resolver/emitter.h"
#include "wick/torch/archive/problem.h"

namespace wick::archive {
namespace {

class GlobalValue final : public SugaredValue {
 public:
  explicit GlobalValue(const Global& global) : global_(global) {}

  std::string kind() const override { return "a constant"; }
  Role role() const override { return Role::Value; }
  TypePtr valueType() const override { return global_.type; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    return emitter.emit(Op::LoadGlobal, {}, global_.type, {.global = &global_});
  }

 private:
  const Global& global_;
};

void report(Diagnostics& diagnostics, const absl::Status& status) {
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(status.message(), absl::MaxSplits('\n', 1));
  Diagnostic& error = diagnostics.error(Code::InvalidArchive, {}, parts.first);
  if (!parts.second.empty()) error.help(parts.second);
}

ArchiveSummary::Module treeOf(std::string name, const IValue& module) {
  const ClassType& type = *module.classType();
  ArchiveSummary::Module tree = {std::move(name), type.qualifiedName()};
  for (size_t slot = 0; slot < module.elements().size(); ++slot) {
    const IValue& field = module.elements()[slot];
    if (field.isObject() && field.classType()->is_module()) {
      tree.children.push_back(treeOf(type.attributes()[slot].name, field));
    }
  }
  return tree;
}

}  // namespace

std::unique_ptr<Model> Model::load(const Archive& archive, Checker& checker,
                                   const OperatorRegistry& registry, const TensorLoader* loader) {
  absl::StatusOr<Container> container = Container::open(archive);
  if (!container.ok()) {
    report(checker.unit().diagnostics(), container.status());
    return nullptr;
  }
  std::unique_ptr<Model> model(new Model(*std::move(container), checker, registry));
  const absl::Status status = model->readPickles(loader);
  if (status.ok()) return model;
  // A mistake in the code may be the cause, and is held back until the checker has run.
  checker.run();
  if (!checker.unit().diagnostics().hasErrors()) report(checker.unit().diagnostics(), status);
  return nullptr;
}

Model::Model(Container container, Checker& checker, const OperatorRegistry& registry)
    : container_(std::move(container)),
      checker_(checker),
      dialect_(std::make_shared<Dialect>(registry, container_.version(),
                                         std::bind_front(&Model::findConstant, this))),
      code_loader_(container_, checker, dialect_),
      globals_(checker.unit()) {
  checker.setImportResolver(ResolverPtr(ResolverPtr(), &code_loader_));
}

absl::Status Model::readPickles(const TensorLoader* loader) {
  ABSL_ASSIGN_OR_RETURN(constants_, readSavedValue(container_, "constants", code_loader_, loader));
  if (!constants_.value.isTuple()) return problem("the archive's `constants.pkl` holds no tuple");
  ABSL_ASSIGN_OR_RETURN(data_, readSavedValue(container_, "data", code_loader_, loader));
  if (!data_.value.isObject() || !rootClass().is_module()) {
    return problem("the archive's `data.pkl` holds no module");
  }
  for (const SavedValue* saved : {&constants_, &data_}) {
    for (const ClassType* type : saved->restored_classes) {
      checker_.require(code_loader_.moduleOf(*type), absl::StrCat(type->name(), ".__setstate__"));
    }
  }
  return absl::OkStatus();
}

SugaredValuePtr Model::findConstant(std::string_view name) {
  size_t index = 0;
  if (!constants_.value.isTuple() || !absl::ConsumePrefix(&name, "c") ||
      !absl::SimpleAtoi(name, &index) || index >= constants_.value.elements().size() ||
      name != absl::StrCat(index)) {
    return nullptr;
  }
  const IValue& value = constants_.value.elements()[index];
  if (!SavedGlobals::mustBeBuilt(value)) return std::make_shared<ConstantValue>(value);
  return std::make_shared<GlobalValue>(
      globals_.add(absl::StrCat("CONSTANTS.c", index), constants_, value));
}

void Model::requireAll() {
  code_loader_.importAll();
  for (Checker::Module* module : code_loader_.modules()) checker_.requireAll(*module);
}

bool Model::requireMethod(std::string_view name) {
  return checker_.require(code_loader_.moduleOf(rootClass()),
                          absl::StrCat(rootClass().name(), ".", name));
}

void Model::requireMethods() {
  checker_.require(code_loader_.moduleOf(rootClass()), rootClass().name());
}

std::vector<const GraphFunction*> Model::functions() const {
  std::vector<const GraphFunction*> functions = methodsOf(rootClass());
  const absl::flat_hash_set<const GraphFunction*> listed(functions.begin(), functions.end());
  for (const Checker::Module* module : code_loader_.modules()) {
    for (const GraphFunction* function : checker_.functionsOf(*module)) {
      if (!listed.contains(function)) functions.push_back(function);
    }
  }
  return functions;
}

std::vector<const GraphFunction*> Model::methodsOf(const ClassType& type) const {
  std::vector<const GraphFunction*> methods = checker_.functionsOf(code_loader_.moduleOf(type));
  std::erase_if(methods, [&](const GraphFunction* function) {
    const FunctionSchema* schema = function->schema();
    return !function->name().starts_with(absl::StrCat(type.name(), ".")) || schema == nullptr ||
           schema->arguments().empty() || schema->arguments()[0].type().get() != &type;
  });
  return methods;
}

ArchiveSummary Model::summarize() const {
  ArchiveSummary summary = {.version = container_.version(), .root = treeOf("", data_.value)};
  for (const GraphFunction* method : methodsOf(rootClass())) {
    summary.methods.push_back(method->schema()->str());
  }
  for (const auto& [name, is_known] : dialect_->operators()) {
    summary.operators.push_back(name);
    if (!is_known) summary.unknown_operators.push_back(name);
  }
  return summary;
}

const GraphFunction& Model::bind(const GraphFunction& method, std::string name) {
  if (root_ == nullptr) root_ = &globals_.add("self", data_, data_.value);
  return globals_.bind(*root_, method, std::move(name));
}

void Model::emitRestoration() {
  absl::flat_hash_map<const ClassType*, const GraphFunction*> set_state;
  for (const SavedValue* saved : {&constants_, &data_}) {
    for (const ClassType* type : saved->restored_classes) {
      for (const GraphFunction* method : methodsOf(*type)) {
        if (method->schema()->name() == "__setstate__") set_state[type] = method;
      }
      if (!set_state.contains(type)) {
        return report(checker_.unit().diagnostics(),
                      problem("`__setstate__` is not a plain method of ", cited(type->name())));
      }
    }
  }
  globals_.emitInitializers(set_state);
}

}  // namespace wick::archive
