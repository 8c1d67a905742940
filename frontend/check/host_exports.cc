#include "wick/frontend/check/host_exports.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/signature.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/check/task.h"
#include "wick/semantics/access.h"

namespace wick::check {
namespace {

Exports::Member exportOf(ScriptFunction& method) {
  const FunctionDeclaration& declaration = method.declaration();
  const ScriptFunction& version =
      method.dispatchedVersion().is_reached ? method.dispatchedVersion() : method.shownVersion();
  const bool is_plain =
      method.takesSelf() && declaration.decorated == nullptr && declaration.overloads.empty();
  const bool is_compiled = version.is_reached && version.function.graph() != nullptr;
  return {is_plain && is_compiled ? &version.function : nullptr,
          method.flavor() == ScriptFunction::Flavor::Getter,
          method.module.session().unit().closureId(boundMethodIdentity(method.lookupName()))};
}

void addValuesOf(Module& module, bool is_main, Exports& exports) {
  for (const Definition& definition : module.definitions()) {
    const std::string name(module.name(definition.name));
    if (definition.variable != nullptr) {
      std::optional<Exports::Variable> variable = definition.variable->exported();
      if (!variable) continue;
      variable->name = is_main ? name : absl::StrCat(module.options().name, ".", name);
      exports.variables.push_back(*std::move(variable));
    } else if (is_main && definition.value) {
      if (std::optional<IValue> constant = definition.value->constant())
        exports.constants.emplace(name, *std::move(constant));
      // A host may take it as a value even if the script never does.
      if (auto* function = dynamic_cast<ScriptFunction*>(definition.value.get())) {
        function->function.setClosureIdentity(
            {.id = module.session().unit().closureId(function->identity())});
      }
    }
  }
}

}  // namespace

// Calls a class with some of the parameters of its `__init__`. If that is a mistake, as it is for
// an abstract class, then it is only the mistake of a host that asks for it.
class HostExports::ConstructorTask final : public Task {
 public:
  ConstructorTask(GraphFunction& function, ScriptClass& owner, Parameters parameters)
      : Task(owner.module(), function), parameters_(parameters), owner_(owner) {
    function.setForm(GraphFunction::Form::Entry);
  }

  void check(Context& context) override {
    std::vector<TypePtr> types;
    for (const Parameter& parameter : parameters_) types.push_back(parameter.type);
    context.graph().setParameters(context.graph().body(), types);
    function.setResultType(context.declared_result = &owner_.type());
    function.setSchema(makeSchema(function.name(), parameters_, function.resultType()));
    const Hints::Key has_failed = Hints::keyOf(function.range());
    if (context.pass.hints.types.contains(has_failed))
      return context.raise("TypeError", context.string(problem));

    problem.clear();
    std::vector<Operand> positional;
    std::vector<Keyword> keywords;
    for (size_t i = 0; i < parameters_.size(); ++i) {
      const Operand value = &context.graph().inputs()[i];
      parameters_[i].isPositional()
          ? positional.push_back(value)
          : keywords.push_back({.name = parameters_[i].name, .operand = value});
    }
    context.emitReturn(owner_.call(context, {positional, keywords}).value);
    for (const Diagnostic& diagnostic : context.session.diagnostics().takeFrom(0)) {
      if (diagnostic.severity != Severity::Error || context.pass.hints.changed_at.valid()) continue;
      problem = diagnostic.message;
      context.pass.hints.types[has_failed] = nullptr;
      context.pass.hints.changed_at = function.range();
    }
  }

  std::string problem;

 private:
  Parameters parameters_;
  ScriptClass& owner_;
};

void HostExports::require(ScriptClass& script_class) {
  if (script_class.isBroken() || script_class.type().flavor() != ClassFlavor::Object) return;
  for (ScriptFunction* method : script_class.methods()) {
    if (method->def() == nullptr && script_class.findVariable(method->name()) != nullptr &&
        method->flavor() == ScriptFunction::Flavor::Getter)
      session_.require(*method);
  }

  ScriptFunction* initializer = script_class.findMethod("__init__");
  const bool has_initializer = initializer != nullptr && initializer->takesSelf();
  const Parameters all = has_initializer ? initializer->parametersAfterSelf() : Parameters();
  // A call with types of the host's choosing would change what is inferred of the class.
  if (script_class.isGeneric() || script_class.type().containerBase() ||
      (has_initializer && (initializer->declaration().hasOpenParameters() ||
                           !initializer->typeVariables().all.empty()))) {
    open_classes_.push_back(&script_class);
    return;
  }
  // A host can leave out a default that is a constant, but any other needs a call without it.
  const auto is_optional = [](const Parameter& one) { return one.hasDefault() || one.gathers(); };
  for (size_t count = 0; count <= all.size(); ++count) {
    const bool is_last = count == all.size() || all[count].gathers();
    if (!is_last &&
        !(all[count].computed_default && std::ranges::all_of(all.subspan(count), is_optional)))
      continue;
    GraphFunction& function =
        session_.unit().addFunction(std::string(script_class.name()), script_class.range());
    constructors_.push_back(
        &session_.addTask<ConstructorTask>(function, script_class, all.first(count)));
    session_.require(*constructors_.back());
    if (is_last) break;
  }
}

Exports HostExports::collect(Module& main) const {
  Exports exports;
  for (const auto& module : std::views::reverse(session_.modules())) {
    if (!module->options().is_library) addValuesOf(*module, module.get() == &main, exports);
  }
  for (const auto& script_class : session_.classes()) {
    Exports::Class& exported = exports.classes[&script_class->type()];
    for (const ScriptClass* owner : script_class->lineage())
      exported.lineage.push_back(&owner->type());
    for (ScriptFunction* method : script_class->methods())
      exported.members.emplace(method->lookupName(), exportOf(*method));
  }
  for (const ConstructorTask* task : constructors_) {
    Exports::Constructor& constructor = exports.constructors[task->function.name()];
    if (task->problem.empty()) constructor.versions.push_back(&task->function);
    constructor.problem = task->problem;
  }
  for (const ScriptClass* open : open_classes_) {
    exports.constructors[std::string(open->name())].problem =
        "it is generic or a container, or its `__init__` has a parameter with no annotation";
  }
  return exports;
}

}  // namespace wick::check
