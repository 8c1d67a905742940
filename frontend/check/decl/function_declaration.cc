#include "wick/frontend/check/decl/function_declaration.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/ir/selector.h"

namespace wick::check {

FunctionDeclaration::FunctionDeclaration(Module& module, const ast::FunctionDef* def,
                                         ScriptClass* owner, std::string_view name,
                                         SourceRange range)
    : module(module),
      def(def),
      owner(owner),
      name(name),
      range(range),
      flavor(owner != nullptr ? Flavor::Method : Flavor::Function) {
  if (def != nullptr) readDecorators();
}

ScriptFunction& FunctionDeclaration::specialize(const Variant& variant) {
  ScriptFunction*& made =
      first_ == nullptr || first_->variant() == variant ? first_ : others_[variant];
  if (made != nullptr) return *made;
  std::string shown(def != nullptr ? module.name(def->name) : name);
  if (variant.owner != nullptr) shown = absl::StrCat(variant.owner->name(), ".", shown);

  if (enclosing == nullptr) {
    Session& session = module.session();
    session.budget().hold(sizeof(ScriptFunction) + sizeof(GraphFunction));
    GraphFunction& function = session.unit().addFunction(std::move(shown), range);
    made = &session.addTask<ScriptFunction>(shared_from_this(), variant, function);
  } else {
    Context& outer = *enclosing->context;
    GraphFunction& function = outer.function().addNested(std::move(shown), range);
    made =
        &outer.pass.adopt(std::make_unique<ScriptFunction>(shared_from_this(), variant, function));
    outer.nested_functions.push_back(made);
  }
  made->specialization = count_++;
  return *made;
}

void FunctionDeclaration::readDecorators() {
  for (const ast::Expr* decorator : def->decorators) {
    const auto* attribute = decorator->dynCast<ast::Attribute>();
    if (owner != nullptr && attribute != nullptr && module.name(attribute->attr) == "setter") {
      flavor = Flavor::Setter;
      continue;
    }
    switch (intrinsicOf(module, calleeOf(*decorator))) {
      case Intrinsic::StaticMethod:
        if (owner != nullptr) flavor = Flavor::StaticMethod;
        break;
      case Intrinsic::ClassMethod:
        if (owner != nullptr) flavor = Flavor::ClassMethod;
        break;
      case Intrinsic::CachedProperty:
        is_cached = true;
        [[fallthrough]];
      case Intrinsic::Property:
        if (owner != nullptr) flavor = Flavor::Getter;
        break;
      case Intrinsic::AbstractMethod:
        is_abstract = true;
        break;

      case Intrinsic::Unused:
        is_unused = true;
        break;
      case Intrinsic::Script:
      case Intrinsic::ScriptMethod:
        is_scripted = true;
        break;
      case Intrinsic::Manager:
        context_decorators.push_back(decorator);
        break;
      default:
        break;
    }
  }
}

void FunctionDeclaration::addOverload(const ast::FunctionDef& stub) {
  const auto is_overload = [&](const ast::Expr* decorator) {
    return intrinsicOf(module, *decorator) == Intrinsic::Overload;
  };
  if (module.options().is_library && std::ranges::any_of(stub.decorators, is_overload) &&
      !doesNothing(*stub.body.back())) {
    return alternative_defs_.push_back(&stub);
  }
  // An implementation that has types of its own serves all the overloads.
  const bool is_generic = std::ranges::any_of(
      def->params.subspan(takesSelf() && !def->params.empty() ? 1 : 0),
      [](const ast::Parameter& parameter) { return parameter.annotation == nullptr; });
  if (std::ranges::none_of(stub.decorators, is_overload)) return;
  if (!is_generic) {
    stubs.push_back(&stub);
  } else if (stub.params.size() == def->params.size()) {
    overloads.push_back(&stub);
  }
}

const std::vector<ScriptFunction*>& FunctionDeclaration::alternatives() {
  const Session::Declaring declaring(module.session());
  while (alternatives_.size() < alternative_defs_.size()) {
    alternatives_.push_back(&ScriptFunction::declare(
        module, *alternative_defs_[alternatives_.size()], owner, index, name));
  }
  return alternatives_;
}

std::string FunctionDeclaration::qualifiedName() const {
  const std::string_view own = def != nullptr ? module.name(def->name) : name;
  if (owner != nullptr) return absl::StrCat(owner->path(), owner->name(), ".", own);
  if (enclosing == nullptr || enclosing->function == nullptr) return std::string(own);
  return absl::StrCat(enclosing->function->declaration().qualifiedName(), ".<locals>.", own);
}

FunctionDeclaration::Standing FunctionDeclaration::standing() {
  if (!standing_) standing_ = checkForm();
  return *standing_;
}

FunctionDeclaration::Standing FunctionDeclaration::checkForm() {
  Diagnostics& diagnostics = module.session().diagnostics();
  bool is_refused = false;
  const auto refuse = [&](SourceRange where, std::string_view what) -> Diagnostic& {
    is_refused = true;
    return diagnostics.error(Code::Unsupported, where, absl::StrCat("Wick doesn't support ", what));
  };
  if (def->is_async)
    refuse(def->name.range, "`async` functions").help("leave out `async` and `await`");

  if (is_refused || (owner != nullptr && owner->hasUnknownBase())) return Standing::Unsupported;

  if ((takesSelf() || flavor == Flavor::ClassMethod) && !hasReceiver()) {
    diagnostics
        .error(Code::InvalidClass, range,
               absl::StrCat("the method `", name, "` has no parameter for its object"))
        .help("add `self` as its first parameter, or put `@staticmethod` above it");
    is_refused = true;
    flavor = Flavor::StaticMethod;
  }

  return is_refused ? Standing::HasBadParameters : Standing::Fine;
}

bool FunctionDeclaration::hasReceiver() const {
  if (def->params.empty() || !def->params[0].isPositional()) return false;
  const ast::Parameter& first = def->params[0];
  if (first.annotation == nullptr || !takesSelf() || module.name(first.name) == "self") return true;
  TypeBindings variables;
  variables.addWritten(module, def->type_params);
  variables = variables.with({});
  return owner->type().isSubtypeOf(
      evaluateAnnotation(module, *first.annotation, &owner->type(), nullptr, &variables));
}

bool FunctionDeclaration::hasOpenParameters() const {
  const ModuleOptions& options = module.options();
  if (def == nullptr || is_scripted || is_unused || !overloads.empty() || options.is_library ||
      options.is_archive_code || (owner != nullptr && owner->type().isInterface()))
    return false;
  const bool has_receiver = (takesSelf() || flavor == Flavor::ClassMethod) && !def->params.empty();
  return std::ranges::any_of(
      def->params.subspan(has_receiver ? 1 : 0), [](const ast::Parameter& parameter) {
        return parameter.annotation == nullptr && parameter.kind != ast::ParameterKind::VarArgs &&
               parameter.kind != ast::ParameterKind::KwArgs;
      });
}

bool FunctionDeclaration::isUnannotated() const {
  return def != nullptr && def->returns == nullptr && !is_scripted &&
         !module.options().is_archive_code &&
         std::ranges::all_of(def->params,
                             [](const ast::Parameter& one) { return one.annotation == nullptr; });
}

bool FunctionDeclaration::isOperator() const {
  return def != nullptr && flavor == Flavor::Method && isOperatorMethod(name) &&
         !module.options().is_archive_code;
}

bool FunctionDeclaration::isStub() const {
  if (def == nullptr || def->returns != nullptr || !takesSelf() || is_unused ||
      owner->type().isInterface())
    return false;
  const auto* first =
      std::ranges::find_if(def->body, [](const ast::Stmt* s) { return !doesNothing(*s); });
  return first == def->body.end() ? is_abstract : (*first)->is<ast::Raise>();
}

SugaredValuePtr FunctionDeclaration::computedDefault(std::string_view parameter,
                                                     const ast::Expr& value, const TypePtr& type) {
  SugaredValuePtr& variable = defaults_[{&value, type}];
  if (!variable) {
    variable = unowned(module.topLevel().addHiddenVariable(
        absl::StrCat("the default of `", parameter, "`"), value, type, index, owner));
  }
  return variable;
}

}  // namespace wick::check
