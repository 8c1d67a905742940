#include "wick/frontend/check/decl/type_variable.h"

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/semantics/calls/signature.h"
#include "wick/semantics/conversion.h"

namespace wick::check {
namespace {

// It is another name for its base, and calling it changes nothing.
class NewTypeValue final : public TypeName {
 public:
  using TypeName::TypeName;

  std::string kind() const override { return absl::StrCat("a new type of ", quoted(type_)); }
  Role role() const override { return Role::Function; }
  TypePtr parameterType(size_t position, std::string_view keyword) override {
    return position == 0 ? type_ : nullptr;
  }
  Operand call(Emitter& emitter, const Call& call) override {
    const auto arguments = bindArguments(emitter, "NewType(value, /)", call);
    return arguments ? convert(emitter, (*arguments)[0], type_, [&] { return kind(); })
                     : emitter.poison();
  }
};

}  // namespace

std::string TypeName::kind() const { return absl::StrCat("an alias of ", quoted(type_)); }

std::string TypeVariable::kind() const {
  return absl::StrCat("the type variable `", module.name(name), "`");
}

TypePtr TypeVariable::placeholder() const { return VarType::create(module.name(name)); }

void TypeBindings::add(std::shared_ptr<const TypeVariable> variable) {
  TypePtr placeholder = variable->placeholder();
  all.push_back({std::move(variable), std::move(placeholder)});
}

void TypeBindings::addWritten(Module& module, ast::Span<ast::TypeParam> parameters) {
  for (const ast::TypeParam& written : parameters) {
    if (written.kind == ast::TypeParamKind::TypeVarTuple) {
      module.session().diagnostics().error(
          Code::Unsupported, written.name.range,
          "Wick doesn't support a variable number of type parameters");
    }
    const auto variable = std::make_shared<TypeVariable>(module, written.name);
    variable->is_local = true;
    variable->stands_for_parameters = written.kind == ast::TypeParamKind::ParamSpec;
    // Its variance is not inferred. What is read is checked, so the usual one can be allowed.
    variable->variance = Variance::Covariant;
    if (const auto* choices =
            written.bound != nullptr ? written.bound->dynCast<ast::Tuple>() : nullptr) {
      variable->constraints.assign(choices->elements.begin(), choices->elements.end());
    } else {
      variable->bound = written.bound;
    }
    add(variable);
  }
}

std::vector<TypePtr> TypeBindings::types() const {
  std::vector<TypePtr> types;
  types.reserve(all.size());
  for (const Binding& binding : all) types.push_back(binding.type);
  return types;
}

TypeBindings TypeBindings::with(TypeArrayRef types) const {
  TypeBindings other{all};
  for (size_t i = 0; i < all.size(); ++i)
    other.all[i].type = i < types.size() ? types[i] : AnyType::get();
  return other;
}

TypePtr TypeBindings::apply(const TypePtr& pattern) const {
  if (!pattern || !pattern->hasFreeVariables()) return pattern;
  TypeEnv env;
  for (const Binding& binding : all) env.bind(*binding.variable->placeholder(), binding.type);
  return substitute(pattern, env);
}

SugaredValuePtr declareTypeByCall(Module& module, const ast::Identifier& name,
                                  const ast::Expr& value) {
  const auto* call = value.dynCast<ast::Call>();
  if (call == nullptr || call->args.empty()) return nullptr;
  const Intrinsic maker = intrinsicOf(module, *call->func);
  if (maker == Intrinsic::NewType && call->args.size() == 2) {
    return std::make_shared<NewTypeValue>(evaluateAnnotation(module, *call->args[1].value));
  }
  if (maker != Intrinsic::TypeVar && maker != Intrinsic::ParamSpec) return nullptr;
  const auto variable = std::make_shared<TypeVariable>(module, name);
  variable->stands_for_parameters = maker == Intrinsic::ParamSpec;
  for (const ast::Argument& argument : call->args.subspan(1)) {
    const std::string_view keyword = argument.name ? module.name(argument.name) : "";
    const bool is_true = evaluateConstant(module, *argument.value) == IValue(true);
    if (keyword.empty()) variable->constraints.push_back(argument.value);
    if (keyword == "bound") variable->bound = argument.value;
    if (keyword == "covariant" && is_true) variable->variance = Variance::Covariant;
    if (keyword == "contravariant" && is_true) variable->variance = Variance::Contravariant;
  }
  return variable;
}

SugaredValuePtr declareAlias(Module& module, const ast::Expr& value,
                             ast::Span<ast::TypeParam> parameters) {
  TypeBindings variables{.is_open = true};
  variables.addWritten(module, parameters);
  TypePtr pattern = evaluateAnnotation(module, value, nullptr, nullptr, &variables);
  if (variables.all.empty()) {
    const auto* applied = value.dynCast<ast::Subscript>();
    return typeAsValue(std::move(pattern),
                       applied != nullptr ? evaluateStatic(module, *applied->value) : nullptr);
  }
  return std::make_shared<GenericAlias>(std::move(variables), std::move(pattern));
}

}  // namespace wick::check
