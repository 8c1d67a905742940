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
#include "wick/types/types.h"

namespace wick::check {
namespace {

class LiteralReader {
 public:
  explicit LiteralReader(Module& module) : module_(module) {}

  std::vector<IValue> read(const ast::Expr* annotation) && {
    return annotation != nullptr && add(*annotation) ? std::move(values_) : std::vector<IValue>();
  }

  // Whether the annotation is a union that allows False by a `Literal`, and True by none.
  bool namesOnlyFalse(const ast::Expr* annotation) && {
    if (annotation != nullptr) add(*annotation);
    const auto names = [&](bool flag) {
      return std::ranges::any_of(
          values_, [&](const IValue& value) { return value.isBool() && value.toBool() == flag; });
    };
    return names(false) && !names(true);
  }

 private:
  // Aliases may name one another in a circle.
  static constexpr int kMaxAliases = 16;

  // False if the annotation allows other values too.
  bool add(const ast::Expr& annotation) {
    if (annotation.is<ast::NoneLiteral>()) return addConstant(annotation);
    if (const auto* either = annotation.dynCast<ast::BinOp>()) {
      const bool is_left_listed = add(*either->left);
      return add(*either->right) && is_left_listed;
    }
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
    if (several == nullptr) return add_one(subscript->index);
    bool is_listed = true;
    for (const ast::Expr* one : several->elements) is_listed = add_one(one) && is_listed;
    return is_listed;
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

// Null unless `callee` names a function of a module, or a method of an object whose class is known.
const ScriptFunction* functionNamedBy(Context& context, const ast::Expr& callee) {
  if (const auto* method = callee.dynCast<ast::Attribute>()) {
    const TypePtr receiver = peekType(context, *method->value);
    if (const ScriptClass* owner = receiver ? context.session.classOf(receiver) : nullptr)
      return owner->findMethod(context.name(method->attr));
  }
  if (!isFreeOfLocals(context, callee)) return nullptr;
  return dynamic_cast<ScriptFunction*>(evaluateStatic(context.module, callee).get());
}

bool givesOnlyFalse(Context& context, const ast::Expr& value) {
  const auto* call = value.dynCast<ast::Call>();
  const ScriptFunction* callee = call != nullptr ? functionNamedBy(context, *call->func) : nullptr;
  return callee != nullptr && callee->def() != nullptr &&
         LiteralReader(callee->module).namesOnlyFalse(callee->def()->returns);
}

// Whether `outer` holds the first binding of `local`, and that shows its only bool to be False.
bool bindsOnlyFalse(Context& context, const ast::Stmt& outer, const Local& local) {
  if (local.range.begin < outer.range.begin || outer.range.end < local.range.end) return false;
  context.spendOnScanning(outer.range);
  bool found = false;
  forEachStmt(outer, [&](const ast::Stmt& statement) {
    if (const auto* plain = statement.dynCast<ast::Assign>();
        plain != nullptr && plain->targets[0]->range == local.range)
      found = givesOnlyFalse(context, *plain->value);
    if (const auto* annotated = statement.dynCast<ast::AnnAssign>();
        annotated != nullptr && annotated->target->range == local.range)
      found = LiteralReader(context.module).namesOnlyFalse(annotated->annotation);
  });
  forEachExpr(outer, [&](const ast::Expr& expr) {
    if (const auto* walrus = expr.dynCast<ast::NamedExpr>();
        walrus != nullptr && walrus->target->range == local.range)
      found = givesOnlyFalse(context, *walrus->value);
  });
  return found;
}

// Null unless `local` is an annotated parameter of the function being checked.
const ast::Expr* annotationOfParameter(const Context& context, const Local& local) {
  if (!local.is_parameter || context.script_function == nullptr) return nullptr;
  for (const ast::Parameter& parameter : context.script_function->def()->params) {
    if (parameter.name.symbol == local.symbol) return parameter.annotation;
  }
  return nullptr;
}

// All the values that `subject` may have; empty unless it is declared as an enum or a `Literal`.
std::vector<IValue> possibleValuesOf(Context& context, const ast::Expr& subject) {
  const TypePtr type = peekType(context, subject);
  std::vector<IValue> values = literalValuesOf(context, subject);
  if (!type) return values;
  if (!NoneType::get()->isSubtypeOf(type))
    std::erase_if(values, [](const IValue& value) { return value.isNone(); });
  if (const auto* named = type->cast<ClassType>();
      values.empty() && named != nullptr && named->isEnum()) {
    for (size_t i = 0; i < named->enumMembers().size(); ++i)
      values.push_back(IValue::enumMember(named, i));
  }
  return values;
}

// Strikes the constants that tests compare a subject with off the values that it may have.
class TestedValues {
 public:
  explicit TestedValues(Context& context) : context_(context) {}

  void add(const ast::Expr& test) {
    if (const auto* chain = test.dynCast<ast::BoolOp>();
        chain != nullptr && chain->op == ast::BoolOperator::Or) {
      for (const ast::Expr* one : chain->values) add(*one);
    }
    const auto* compare = test.dynCast<ast::Compare>();
    if (compare == nullptr || compare->comparisons.size() != 1) return;
    const auto [op, right] = compare->comparisons[0];
    if (op == ast::CompareOperator::Eq || op == ast::CompareOperator::Is)
      take(*compare->left, *right);
    if (const auto* several = right->dynCast<ast::Tuple>();
        several != nullptr && op == ast::CompareOperator::In) {
      for (const ast::Expr* one : several->elements) take(*compare->left, *one);
    }
  }

  bool coversOneSubject() const { return covers_; }

 private:
  void take(const ast::Expr& subject, const ast::Expr& value) {
    const auto [entry, is_new] = left_.try_emplace(context_.text(subject));
    std::vector<IValue>& left = entry->second;
    if (is_new) left = possibleValuesOf(context_, subject);
    const std::optional<IValue> taken = constantHere(context_, value);
    if (!taken || left.empty()) return;
    std::erase_if(left, [&](const IValue& one) { return isSameLiteral(one, *taken); });
    covers_ = covers_ || left.empty();
  }

  Context& context_;
  absl::flat_hash_map<std::string_view, std::vector<IValue>> left_;  // by the text of the subject
  bool covers_ = false;
};

}  // namespace

std::optional<IValue> constantHere(Context& context, const ast::Expr& expr) {
  bool has_local = false;
  forEachName(expr, [&](const ast::Name& name) { has_local |= !isFreeOfLocals(context, name); });
  return has_local ? std::nullopt : evaluateConstant(context.module, expr);
}

bool endsByTestingEveryValue(Context& context, ast::Block body) {
  TestedValues tested(context);
  for (size_t i = body.size(); i > 0 && body[i - 1]->is<ast::If>(); --i) {
    for (const ast::IfArm& arm : body[i - 1]->as<ast::If>().arms) {
      const bool leaves = !arm.body.empty() &&
                          (arm.body.back()->is<ast::Return>() || arm.body.back()->is<ast::Raise>());
      if (leaves) tested.add(*arm.test);
    }
  }
  return tested.coversOneSubject();
}

std::vector<IValue> literalValuesOf(Context& context, const TypePtr& object,
                                    std::string_view name) {
  const ScriptClass* owner = context.session.classOf(object);
  const ClassAttribute* field = owner != nullptr ? owner->findAttribute(name) : nullptr;
  return field != nullptr ? LiteralReader(field->owner.module()).read(field->annotation)
                          : std::vector<IValue>();
}

std::vector<IValue> literalValuesOf(Context& context, const ast::Expr& expr) {
  if (const auto* attribute = expr.dynCast<ast::Attribute>()) {
    const Local* local = ownLocalNamed(context, *attribute->value);
    const TypePtr type = local != nullptr ? context.binding(local->variable).type : nullptr;
    return type ? literalValuesOf(context, type, context.name(attribute->attr))
                : std::vector<IValue>();
  }
  const Local* local = ownLocalNamed(context, expr);
  if (local == nullptr || local->binding_count != 1) return {};
  return LiteralReader(context.module).read(annotationOfParameter(context, *local));
}

TypePtr withoutLiteralFalse(Context& context, const ast::Expr& expr, const TypePtr& type) {
  if (!type->isUnionType() || !BoolType::get()->isSubtypeOf(type) || context.isLoose() ||
      type->isSubtypeOf(OptionalType::create(BoolType::get())))
    return nullptr;
  const auto* walrus = expr.dynCast<ast::NamedExpr>();
  const ast::Expr& source = walrus != nullptr ? *walrus->value : expr;
  const Local* local = ownLocalNamed(context, source);
  bool is_only_false = false;
  if (local == nullptr) {
    is_only_false = givesOnlyFalse(context, source);
  } else if (local->is_parameter) {
    is_only_false =
        LiteralReader(context.module).namesOnlyFalse(annotationOfParameter(context, *local));
  } else {
    const ast::Block body = context.script_function != nullptr
                                ? context.script_function->def()->body
                                : context.module.ast().body();
    is_only_false = std::ranges::any_of(
        body, [&](const ast::Stmt* one) { return bindsOnlyFalse(context, *one, *local); });
  }
  return is_only_false ? subtractTypes(type, {BoolType::get()}) : nullptr;
}

}  // namespace wick::check
