#include "wick/frontend/check/stmt/literal_values.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/scope.h"
#include "wick/frontend/check/session.h"

namespace wick::check {
namespace {

class LiteralReader {
 public:
  explicit LiteralReader(Module& module) : module_(module) {}

  std::vector<IValue> read(const ast::Expr* annotation) && {
    return annotation != nullptr && add(*annotation) ? std::move(values_) : std::vector<IValue>();
  }

 private:
  // Aliases may name one another in a circle.
  static constexpr int kMaxAliases = 16;

  // False if the annotation allows other values too.
  bool add(const ast::Expr& annotation) {
    if (annotation.is<ast::NoneLiteral>()) return addConstant(annotation);
    if (const auto* either = annotation.dynCast<ast::BinOp>())
      return add(*either->left) && add(*either->right);
    if (const auto* name = annotation.dynCast<ast::Name>()) return addAlias(name->symbol);
    const auto* subscript = annotation.dynCast<ast::Subscript>();
    if (subscript == nullptr) return false;
    const Intrinsic form = intrinsicOf(module_, *subscript->value);
    if (form != Intrinsic::Literal && form != Intrinsic::Union && form != Intrinsic::Optional)
      return false;
    if (form == Intrinsic::Optional) values_.emplace_back();
    const auto add_one = [&](const ast::Expr* one) {
      return form == Intrinsic::Literal ? addConstant(*one) : add(*one);
    };
    const auto* several = subscript->index->dynCast<ast::Tuple>();
    return several != nullptr ? std::ranges::all_of(several->elements, add_one)
                              : add_one(subscript->index);
  }

  bool addConstant(const ast::Expr& expr) {
    std::optional<IValue> value = evaluateConstant(module_, expr);
    if (!value) return false;
    values_.push_back(*std::move(value));
    return true;
  }

  bool addAlias(ast::Symbol name) {
    const Definition* definition = module_.definition(name);
    if (definition == nullptr || definition->binders.size() != 1 || ++aliases_ > kMaxAliases)
      return false;
    const ast::Stmt& statement = *definition->binders[0].statement;
    if (const auto* alias = statement.dynCast<ast::TypeAlias>()) return add(*alias->value);
    if (const auto* plain = statement.dynCast<ast::Assign>()) return add(*plain->value);
    const auto* annotated = statement.dynCast<ast::AnnAssign>();
    return annotated != nullptr && annotated->value != nullptr && add(*annotated->value);
  }

  Module& module_;
  std::vector<IValue> values_;
  int aliases_ = 0;
};

const Local* ownLocalNamed(Context& context, const ast::Expr& expr) {
  const auto* name = expr.dynCast<ast::Name>();
  const Local* local =
      name != nullptr ? findLocal(context.module, context.current_scope, name->symbol) : nullptr;
  return local != nullptr && local->scope->context == &context && !local->is_global ? local
                                                                                    : nullptr;
}

}  // namespace

std::vector<IValue> literalValuesOf(Context& context, const ast::Expr& expr) {
  if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
    const Local* local = ownLocalNamed(context, *attribute->value);
    const TypePtr type = local != nullptr ? context.binding(local->variable).type : nullptr;
    const ScriptClass* owner = type ? context.session.classOf(type) : nullptr;
    const ClassAttribute* field =
        owner != nullptr ? owner->findAttribute(context.name(attribute->attr)) : nullptr;
    return field != nullptr ? LiteralReader(field->owner.module()).read(field->annotation)
                            : std::vector<IValue>();
  }
  const Local* local = ownLocalNamed(context, expr);
  if (local == nullptr || !local->is_parameter || local->binding_count != 1 ||
      context.script_function == nullptr)
    return {};
  for (const ast::Parameter& parameter : context.script_function->def()->params) {
    if (parameter.name.symbol == local->symbol)
      return LiteralReader(context.module).read(parameter.annotation);
  }
  return {};
}

}  // namespace wick::check
