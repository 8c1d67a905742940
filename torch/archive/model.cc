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
#include "wick/types/types.h"

namespace wick::archive {
namespace {

// One of `CONSTANTS` that each instance has its own copy of. `all` holds the list of them, and
// `loads` is Model::loads_, which may be set later.
class OwnConstant final : public SugaredValue {
 public:
  OwnConstant(const Global& all, const Global* const& loads, size_t index, IValue saved)
      : all_(all), loads_(loads), index_(index), saved_(std::move(saved)) {}

  std::string kind() const override { return "a constant"; }
  Role role() const override { return Role::Value; }
  TypePtr valueType() const override { return saved_.type(); }
  // A parameter's default must be the same for all instances.
  std::optional<IValue> constant() const override {
    return saved_.isTensor() ? std::optional(saved_) : std::nullopt;
  }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    Value* list = emitter.emit(Op::LoadGlobal, {}, all_.type, {.global = &all_});
    Value* value = emitter.refine(
        emitter.emit(Op::ListItem, {list, emitter.integer(static_cast<int64_t>(index_))},
                     AnyType::get()),
        saved_.type());
    if (loads_ != nullptr && saved_.isTensor()) refuseSharedWrites(emitter, value);
    return value;
  }

 private:
  // The models that a script loads from one archive have one code, and so one set of constants. In
  // PyTorch each has its own. That shows only once a constant has been written to.
  void refuseSharedWrites(Emitter& emitter, Value* tensor) const {
    const auto exceeds = [&](Value* count, int most) {
      return emitter.emit(Op::IntGt, {count, emitter.integer(most)}, BoolType::get());
    };
    Value* loads = emitter.emit(Op::LoadGlobal, {}, loads_->type, {.global = loads_});
    emitter.ifThen(exceeds(loads, 1), [&] {
      const FunctionSchema* version = OperatorRegistry::builtin().find("aten::_version", "");
      Value* writes = emitter.emit(Op::Operator, {tensor}, IntType::get(), {.schema = version});
      emitter.ifThen(exceeds(writes, 0), [&] {
        emitter.raise(
            "NotImplementedError",
            emitter.string("this model changes one of its constants, so a script can load "
                           "it only once; make that tensor a buffer, and save it again"));
      });
    });
  }

  const Global& all_;
  const Global* const& loads_;
  size_t index_;
  IValue saved_;
};

std::string pathBelow(const std::string& path, std::string_view name) {
  return absl::StrCat(path, path.empty() ? "" : ".", name);
}

}  // namespace

void reportProblem(Diagnostics& diagnostics, const absl::Status& status, SourceRange range) {
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(status.message(), absl::MaxSplits('\n', 1));
  Diagnostic& error = diagnostics.error(Code::InvalidArchive, range, parts.first);
  if (!parts.second.empty()) error.help(parts.second);
}

absl::StatusOr<std::unique_ptr<Model>> Model::open(const Archive& archive, Checker& checker,
                                                   const OperatorRegistry& registry,
                                                   const TensorLoader* loader) {
  ABSL_ASSIGN_OR_RETURN(Container container, Container::open(archive));
  return std::unique_ptr<Model>(new Model(std::move(container), checker, registry, loader));
}

Model::Model(Container container, Checker& checker, const OperatorRegistry& registry,
             const TensorLoader* loader)
    : container_(std::move(container)),
      checker_(checker),
      loader_(loader),
      dialect_(std::make_shared<Dialect>(checker, registry, container_.version(),
                                         std::bind_front(&Model::findConstant, this))),
      code_loader_(container_, checker, dialect_),
      globals_(checker.unit(), loader != nullptr) {}

absl::Status Model::read() {
  ABSL_ASSIGN_OR_RETURN(constants_, readSavedValue(container_, "constants", code_loader_, loader_));
  if (!constants_.value.isTuple()) return problem("the archive's `constants.pkl` holds no tuple");
  ABSL_ASSIGN_OR_RETURN(data_, readSavedValue(container_, "data", code_loader_, loader_));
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
  if (!SavedGlobals::mustBeBuilt(value) && !value.isTensor())
    return std::make_shared<ConstantValue>(value);
  if (constants_global_ == nullptr) {
    constants_global_ = &globals_.add(
        "CONSTANTS", constants_, IValue::list(constants_.value.elements().vec(), AnyType::get()));
  }
  return std::make_shared<OwnConstant>(*constants_global_, loads_, index, value);
}

const GraphFunction& Model::rootBuilder() {
  if (root_builder_ == nullptr) {
    loads_ = &globals_.add("loads", data_, 0);
    root_builder_ = &globals_.addBuilder("torch.jit.load", data_, data_.value, *loads_);
  }
  return *root_builder_;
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

ArchiveSummary::Module Model::summarizeModule(const std::string& path, std::string name,
                                              const IValue& module, ArchiveSummary& summary) const {
  const ClassType& type = *module.classType();
  const ArrayRef<IValue> fields = module.elements();
  const auto add_tensors = [&](std::string_view list, std::vector<ArchiveSummary::Tensor>& out) {
    for (const std::string& attribute : checker_.namesListedIn(type, list)) {
      const std::optional<size_t> slot = type.findAttribute(attribute);
      if (!slot || *slot >= fields.size() || !fields[*slot].isTensor()) continue;
      const auto& tensor = *static_cast<const TensorDescriptor*>(fields[*slot].identity());
      out.push_back({pathBelow(path, attribute), tensor.dtype, tensor.sizes});
    }
  };
  add_tensors("__parameters__", summary.parameters);
  add_tensors("__buffers__", summary.buffers);
  for (const bool is_before : {true, false}) {
    for (std::string& hook :
         checker_.namesListedIn(type, is_before ? "__forward_pre_hooks__" : "__forward_hooks__")) {
      summary.hooks.push_back({path, std::move(hook), is_before});
    }
  }

  ArchiveSummary::Module tree = {std::move(name), type.qualifiedName()};
  for (size_t slot = 0; slot < fields.size(); ++slot) {
    if (!fields[slot].isObject() || !fields[slot].classType()->is_module()) continue;
    const std::string& attribute = type.attributes()[slot].name;
    tree.children.push_back(
        summarizeModule(pathBelow(path, attribute), attribute, fields[slot], summary));
  }
  return tree;
}

ArchiveSummary Model::summarize() {
  ArchiveSummary summary = {.version = container_.version()};
  summary.root = summarizeModule("", "", data_.value, summary);
  for (const std::string_view record : container_.namesIn("extra")) {
    absl::StatusOr<std::string> contents = container_.readText(record);
    if (!contents.ok()) {
      reportProblem(checker_.unit().diagnostics(), contents.status());
      continue;
    }
    summary.extra_files.push_back(
        {std::string(record.substr(record.find('/') + 1)), *std::move(contents)});
  }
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
        return reportProblem(
            checker_.unit().diagnostics(),
            problem("`__setstate__` is not a plain method of ", cited(type->name())));
      }
    }
  }
  globals_.emitInitializers(set_state);
}

}  // namespace wick::archive
