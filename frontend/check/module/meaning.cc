// What a name that a module binds stands for: a function, a class, an import, a constant, a type,
// or else a variable.

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/class/typed_dict.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/frontend/check/decl/decorators.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/module/scripted.h"
#include "wick/frontend/check/module/star_imports.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/session.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// Whether the file mentions the name only to assign it once, as the classes of an `except` or of
// `isinstance`, and to make another such name.
bool isOnlyTestedFor(Module& module, ast::Symbol symbol) {
  int other_mentions = 0;
  const auto count = [&](const auto& part, int step) {
    forEachName(part, [&](const ast::Name& name) {
      module.session().budget().spend(1);
      if (name.symbol == symbol) other_mentions += step;
    });
  };
  for (const ast::Stmt* statement : module.ast().body()) {
    count(*statement, 1);
    if (const auto* plain = statement->dynCast<ast::Assign>();
        plain != nullptr && plain->targets[0]->is<ast::Name>()) {
      const auto* tuple = plain->value->dynCast<ast::Tuple>();
      if (plain->value->is<ast::Name>() ||
          (tuple != nullptr && std::ranges::all_of(tuple->elements, &ast::Expr::is<ast::Name>)))
        count(*plain->value, -1);
    }
    forEachExpr(*statement, [&](const ast::Expr& expr) {
      const auto* call = expr.dynCast<ast::Call>();
      if (call != nullptr && call->args.size() == 2 &&
          module.ast().source().text(call->func->range).ends_with("isinstance"))
        count(*call->args[1].value, -1);
    });
    forEachStmt(*statement, [&](const ast::Stmt& inner) {
      if (!inner.is<ast::Try>()) return;
      for (const ast::ExceptHandler& handler : inner.as<ast::Try>().handlers) {
        if (handler.type != nullptr) count(*handler.type, -1);
      }
    });
  }
  return other_mentions <= 1;
}

// `name = (A, B)` as a union, which lets a test narrow in both its outcomes. Null for any other
// expression, and if the tuple is needed as a value.
TypePtr tupleOfClasses(Module& module, ast::Symbol name, const ast::Expr& expr) {
  const auto* tuple = expr.dynCast<ast::Tuple>();
  if (tuple == nullptr) return nullptr;
  std::vector<TypePtr> types;
  for (const ast::Expr* element : tuple->elements) {
    const SugaredValuePtr named = evaluateStatic(module, *element);
    if (!named || !types.emplace_back(named->asType()) || types.back()->hasError()) return nullptr;
  }
  if (!isOnlyTestedFor(module, name)) return nullptr;
  requireDefinedEarlier(module, expr);
  return unionOf(types);
}

// Whether each statement that binds the name imports the same thing under it.
bool isOneImport(Module& module, const Definition& definition) {
  const auto imported = [&](const Definition::Binder& binder) {
    return importedPath(module, *binder.statement, definition.name.symbol);
  };
  return std::ranges::all_of(definition.binders, [&](const Definition::Binder& binder) {
    return isImport(*binder.statement) && imported(binder) == imported(definition.binders[0]);
  });
}

// Whether `expr`, in the top-level `try` at `index`, can't raise. The names that this `try` binds
// may be under way to their meanings, so they are only peeked at.
bool isInertInTry(Module& module, const ast::Expr& expr, uint32_t index) {
  bool is_bound_here = false;
  bool is_imported_earlier = true;
  forEachName(expr, [&](const ast::Name& name) {
    const Definition* named = module.definition(name.symbol);
    if (named == nullptr || named->binders.empty() || named->binders[0].index != index) return;
    const ast::Stmt& binder = *named->binders[0].statement;
    is_bound_here = true;
    is_imported_earlier =
        is_imported_earlier && isImport(binder) && binder.range.end <= name.range.begin;
  });
  if (!is_bound_here) return isInert(module, expr);
  return is_imported_earlier && peekStatic(module, expr) != nullptr;
}

// Whether the statement only prints such values. No script can replace the stream.
bool printsInertValues(Module& module, const ast::Stmt& statement, uint32_t index) {
  const auto* expression = statement.dynCast<ast::ExprStmt>();
  const auto* call = expression != nullptr ? expression->value->dynCast<ast::Call>() : nullptr;
  const auto* callee = call != nullptr ? call->func->dynCast<ast::Name>() : nullptr;
  if (callee == nullptr || module.definition(callee->symbol) != nullptr) return false;
  const SugaredValuePtr named = evaluateStatic(module, *callee);
  return named && named == module.session().builtin("print") &&
         std::ranges::all_of(call->args, [&](const ast::Argument& argument) {
           return argument.kind == ast::ArgumentKind::Positional &&
                  isInertInTry(module, *argument.value, index);
         });
}

// Whether the name is imported in a `try`, and is otherwise bound only where that import fails.
bool isImportWithFallback(Module& module, const Definition& definition) {
  const Definition::Binder& first = definition.binders[0];
  const auto* attempt = module.ast().body()[first.index]->dynCast<ast::Try>();
  if (!isImport(*first.statement) || attempt == nullptr) return false;
  if (module.session().only_checks_scripted) return true;
  const auto may_raise = [&](const ast::Stmt* statement) {
    const ast::Expr* flag = statement->is<ast::AugAssign>() ? nullptr : assignedValue(*statement);
    if (flag != nullptr) return !isInertInTry(module, *flag, first.index);
    return !isImport(*statement) && !doesNothing(*statement) &&
           !printsInertValues(module, *statement, first.index);
  };
  const auto is_in_handler = [&](const Definition::Binder& binder) {
    return std::ranges::any_of(attempt->handlers, [&](const ast::ExceptHandler& handler) {
      return std::ranges::count(handler.body, binder.statement) != 0;
    });
  };
  return definition.binders.size() > 1 &&
         std::all_of(definition.binders.begin() + 1, definition.binders.end(), is_in_handler) &&
         std::ranges::none_of(attempt->body, may_raise);
}

// Whether the name's last binding is a declaration, and no code can have seen an earlier one.
bool isReplacedUnseen(Module& module, const Definition& definition) {
  const ast::Block body = module.ast().body();
  const Definition::Binder& last = definition.binders.back();
  if (body[last.index] != last.statement || !isDeclaration(*last.statement)) return false;
  const auto is_stub = [&](const Definition::Binder& binder) {
    return std::ranges::any_of(decoratorsOf(*binder.statement), [&](const ast::Expr* decorator) {
      const SugaredValuePtr known = peekStatic(module, *decorator);
      return known && known->intrinsic() == Intrinsic::Overload;
    });
  };
  if (definition.is_used_before_last_binding &&
      !std::all_of(definition.binders.begin(), definition.binders.end() - 1, is_stub))
    return false;
  const auto may_see_it = [&](const ast::Stmt* statement) {
    const auto* def = statement->dynCast<ast::ClassDef>();
    if (def == nullptr) return !isDeclaration(*statement) && !doesNothing(*statement);
    bool is_base = false;
    for (const ast::Argument& base : def->bases) {
      forEachName(*base.value, [&](const ast::Name& name) {
        is_base = is_base || name.symbol == definition.name.symbol;
      });
    }
    return is_base;
  };
  return std::none_of(body.begin() + definition.binders[0].index, body.begin() + last.index,
                      may_see_it);
}

}  // namespace

const SugaredValuePtr& Module::resolve(Definition& definition) {
  if (!definition.value && star_imports_) {
    SugaredValuePtr imported =
        star_imports_->find(name(definition.name), [&] { return resolveOwn(definition); });
    if (imported) definition.value = std::move(imported);
  }
  return resolveOwn(definition);
}

const SugaredValuePtr& Module::resolveOwn(Definition& definition) {
  if (definition.value) return definition.value;
  // Types are finite, so inside its own definition an alias stands for `Any`.
  static const absl::NoDestructor<SugaredValuePtr> kAny(typeAsValue(AnyType::get()));
  if (definition.is_alias) return *kAny;
  const Session::Declaring declaring(session_);
  if (definition.is_being_resolved) {
    const bool is_import = isImport(*definition.binders.back().statement);
    session_.diagnostics().error(
        is_import ? Code::ImportCycle : Code::CannotInfer, definition.name.range,
        absl::StrCat("`", name(definition.name), "` is ",
                     is_import ? "imported in a circle of modules, and none defines it"
                               : "defined in terms of itself"));
    definition.value = poisonValue();
  } else if (declaring.isTooDeep(definition.name.range)) {
    definition.value = poisonValue();
  } else {
    definition.is_being_resolved = true;
    definition.value = meaningOf(definition);
  }
  return definition.value;
}

SugaredValuePtr Module::meaningOf(Definition& definition) {
  const auto& binders = definition.binders;
  const ast::Block body = ast_->body();
  const auto any = [&](auto holds) {
    return std::ranges::any_of(binders, [&](const auto& b) { return holds(*b.statement); });
  };
  if (any([](const ast::Stmt& s) { return s.is<ast::ErrorStmt>(); })) return poisonValue();
  if (!any(isDeclaration)) return meaningOfAssigned(definition);

  const bool has_fallback = isImportWithFallback(*this, definition);
  const Definition::Binder& binder = has_fallback ? binders.front() : binders.back();
  const ast::Stmt& statement = *binder.statement;
  const bool is_rebound = binders.size() > 1 && !has_fallback && !isOneImport(*this, definition) &&
                          !isReplacedUnseen(*this, definition);

  if (session_.only_checks_scripted && !options_.is_library &&
      !definition.is_assigned_by_function &&
      !any([](const ast::Stmt& s) { return !s.is<ast::FunctionDef>(); }) &&
      (is_rebound || isDecorated(*this, statement.as<ast::FunctionDef>()))) {
    definition.function = &functionOf(statement.as<ast::FunctionDef>(), definition);
    definition.function->declaration().decorated = nullptr;
    return unowned(*definition.function);
  }
  if (definition.is_assigned_by_function || is_rebound) {
    if (!any([](const ast::Stmt& s) { return isDeclaration(s) && !s.is<ast::FunctionDef>(); })) {
      return unowned(*(definition.variable = &top_level_->addVariable(definition)));
    }
    session_.diagnostics()
        .error(Code::DuplicateDefinition, binders.back().statement->range,
               absl::StrCat("`", name(definition.name), "` is given more than one meaning"))
        .label(definition.name.range, "first bound here")
        .note("the name of a class or an import can't change as the script runs");
    return poisonValue();
  }

  if (isImport(statement)) return resolveImport(*this, statement, definition.name.symbol);
  if (const auto* alias = statement.dynCast<ast::TypeAlias>()) {
    SugaredValuePtr meant = meaningOfAlias(definition, *alias->value, alias->type_params);
    // The library tests for its aliases, which it can write above the classes that they name.
    if (options_.is_library || dynamic_cast<const GenericAlias*>(meant.get()) != nullptr)
      return meant;
    return std::make_shared<TypeName>(meant->asType());
  }
  if (const auto* class_def = statement.dynCast<ast::ClassDef>()) {
    if (SugaredValuePtr typed_dict = declareTypedDict(*this, *class_def)) return typed_dict;
    definition.script_class = &ScriptClass::declare(*this, *class_def, binder.index);
    if (!options_.is_library && isReplaced(*this, *class_def))
      return unowned(*(definition.variable = &top_level_->addVariable(definition)));
    return unowned(*definition.script_class);
  }
  const auto& def = statement.as<ast::FunctionDef>();
  if (isDecorated(*this, def)) return unowned(*functionOf(def, definition).declaration().decorated);
  if (isGivenAttributes(def) || standsInLoop(body.subspan(0), def))
    return unowned(*(definition.variable = &top_level_->addVariable(definition)));
  definition.function = &ScriptFunction::declare(*this, def, nullptr, binder.index, name(def.name));
  for (const Definition::Binder& earlier : binders) {
    const auto* stub = earlier.statement->dynCast<ast::FunctionDef>();
    if (stub != nullptr && stub != &def) definition.function->declaration().addOverload(*stub);
  }
  return unowned(*definition.function);
}

SugaredValuePtr Module::meaningOfAlias(Definition& definition, const ast::Expr& type,
                                       ast::Span<ast::TypeParam> parameters) {
  definition.is_alias = true;
  return declareAlias(*this, type, parameters);
}

ScriptFunction& Module::functionOf(const ast::FunctionDef& def, const Definition& definition) {
  if (const auto known = rebound_functions_.find(&def); known != rebound_functions_.end())
    return *known->second;
  const Session::Declaring declaring(session_);
  const uint32_t index =
      std::ranges::find(definition.binders, &def, &Definition::Binder::statement)->index;
  ScriptFunction& function = ScriptFunction::declare(*this, def, nullptr, index, name(def.name));
  function.declaration().is_made_in_place = true;
  return *(rebound_functions_[&def] = &function);
}

// A name that is assigned once may be a constant, a type or another name. Any other is a variable.
SugaredValuePtr Module::meaningOfAssigned(Definition& definition) {
  const ast::Expr* value = nullptr;
  const ast::Expr* annotation = nullptr;
  if (!isReassigned(definition) && definition.binders.size() == 1) {
    const ast::Stmt& statement = *ast_->body()[definition.binders[0].index];
    const auto* plain = statement.dynCast<ast::Assign>();
    const auto* annotated = statement.dynCast<ast::AnnAssign>();
    if (plain != nullptr && plain->targets.size() == 1 &&
        plain->targets[0]->range == definition.name.range) {
      value = plain->value;
    } else if (annotated != nullptr && annotated->target->range == definition.name.range) {
      value = annotated->value;
      annotation = annotated->annotation;
    }
  }
  if (value != nullptr) {
    if (annotation != nullptr && intrinsicOf(*this, *annotation) == Intrinsic::TypeAlias) {
      return meaningOfAlias(definition, *value);
    }
    if (std::optional<IValue> constant = evaluateConstant(*this, *value)) {
      const TypePtr declared = annotation ? evaluateDeclaredType(*this, *annotation) : nullptr;
      if (!declared || constant->type() == declared) {
        requireDefinedEarlier(*this, *value);
        return std::make_shared<ConstantValue>(*std::move(constant));
      }
    } else if (annotation == nullptr) {
      const ast::Expr* scripted = scriptedOperand(*this, *value);
      SugaredValuePtr same = evaluateStatic(*this, scripted != nullptr ? *scripted : *value);
      const auto* function = dynamic_cast<const ScriptFunction*>(same.get());
      // Each mention of a class method binds it anew, so a variable has to keep this one.
      if (function != nullptr && function->flavor() == ScriptFunction::Flavor::ClassMethod)
        same = nullptr;
      if (same && (same->role() != Role::Value || same == poisonValue())) {
        if (!same->asType()) requireDefinedEarlier(*this, *value);
        return same;
      }
      if (const auto* lambda = value->dynCast<ast::Lambda>();
          lambda != nullptr && hasNoDefaults(*lambda)) {
        return moduleLevelLambda(*this, *lambda);
      }
      if (looksLikeType(*this, *value)) {
        return meaningOfAlias(definition, *value);
      }
      if (SugaredValuePtr type = declareTypeByCall(*this, definition.name, *value)) return type;
      if (TypePtr classes = tupleOfClasses(*this, definition.name.symbol, *value))
        return typeAsValue(std::move(classes));
      if (SugaredValuePtr typed_dict = declareTypedDict(*this, *value)) return typed_dict;
      definition.script_class =
          ScriptClass::declareByCall(*this, *value, definition.binders[0].index);
      if (definition.script_class != nullptr) return unowned(*definition.script_class);
    }
  }
  definition.variable = &top_level_->addVariable(definition);
  return unowned(*definition.variable);
}

}  // namespace wick::check
