// Checking the body of a function, and how its result is settled.

#include <algorithm>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/archive_boundary.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/check/stmt/literal_values.h"
#include "wick/semantics/access.h"
#include "wick/source/prefetch.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// For the likes of `@torch.no_grad()`, which run the body inside a `with`.
void checkUnderDecorators(Context& context, std::span<const ast::Expr* const> decorators,
                          ast::Block body) {
  if (decorators.empty()) return checkBlock(context, body);
  const ast::Expr& decorator = *decorators.front();
  Scan scan;
  scan.add(body);
  Operand manager = checkExpr(context, decorator);
  if (!decorator.is<ast::Call>())
    manager = finishOperand(context, emitCall(context, manager, {}), decorator.range);
  checkManaged(context, std::move(manager), nullptr, scan,
               [&] { checkUnderDecorators(context, decorators.subspan(1), body); });
}

// Whether its last statement is a `with` that ends in a `return` or a `raise`. Most managers that
// could suppress an exception never do.
bool endsByLeavingWith(ast::Block body) {
  const auto* with = body.empty() ? nullptr : body.back()->dynCast<ast::With>();
  if (with == nullptr || with->body.empty()) return false;
  return with->body.back()->is<ast::Return>() || with->body.back()->is<ast::Raise>() ||
         endsByLeavingWith(with->body);
}

}  // namespace

void ScriptFunction::prefetch() const {
  prefetchBytes(this, sizeof(*this));
  prefetchBytes(&function, sizeof(function));
  if (def() != nullptr) ast::prefetch(*def());
}

void ScriptFunction::check(Context& context) {
  was_called_early_ = false;
  context.script_function = this;
  context.version = hint_version_;
  Inference& inference = context.session.inference();
  const Override loose(inference.is_loose, inference.is_loose || is_loose_);
  context.declared_result = declaredResult();
  if (!declared_result_ && !overrides_of_stub_.empty())
    context.declared_result = resultOfOverrides(context);
  if (context.declared_result && mayDecline())
    context.declared_result = orNotImplemented(context.declared_result);
  context.setRange(function.range());
  if (owner() != nullptr) owner()->forgetTypesDeclaredBy(*this);

  absl::InlinedVector<TypePtr, 8> types;
  if (isNested()) types.push_back(environmentTypeOf(*declaration_->enclosing));
  for (const Parameter& parameter : parameters_) types.push_back(parameter.type);
  context.graph().setParameters(context.graph().body(), types);

  if (declaration_->synthesized_body) {
    declaration_->synthesized_body(context);
  } else if (declaration_->is_unused || is_refused_) {
    context.raise("RuntimeError", context.string(absl::StrCat(
                                      "`", name(), "` was left uncompiled, and can't be called")));
  } else if (def()->flags.has_yield) {
    checkGeneratorFunction(context, [&](Context& inner) {
      checkBody(inner);
      checkEnd(inner);
    });
  } else {
    checkBody(context);
  }
  checkEnd(context);
  context.checkNestedFunctions();

  TypePtr result = context.result();
  if (was_called_early_ && !result->hasError())
    context.widenHint(resultKey(), result, function.range());
  if (was_called_early_ && !context.hint(resultKey()) && context.isLoose())
    context.widenHint(resultKey(), AnyType::get(), function.range());
  if (was_called_early_ && !context.hint(resultKey()) &&
      !context.session.diagnostics().hasErrors()) {
    context
        .error(Code::CannotInfer, function.range(),
               absl::StrCat("can't infer what `", name(), "` returns, because it calls itself"))
        .help(absl::StrCat("declare its result, as in `def ", name(), "(...) -> int:`"));
  }
  if (TypePtr guess = was_called_early_ ? context.hint(resultKey()) : nullptr) result = guess;
  function.setResultType(result);
  if (isNested()) return;
  if (context.session.keeps(Keep::Schemas)) {
    function.setSchema(makeSchema(std::string(name()), parameters_, checkedResult()));
  }
  if (owner() != nullptr) checkOverride(context);
}

void ScriptFunction::checkBody(Context& context) {
  context.tolerates_gaps = def()->flags.has_error;
  openFunctionScope(context, declaration_->enclosing, def()->params, def()->body, def()->flags);
  if (context.yields) context.yields->scope = context.current_scope;
  const absl::Span<Value> inputs = context.graph().inputs().last(parameters_.size());
  const size_t skipped = flavor() == Flavor::ClassMethod ? 1 : 0;
  if (skipped != 0) bindStatic(context, def()->params[0].name, unowned(*owner()));
  // Only methods can be called from outside an archive, whose own code promotes no number.
  const bool converts = module.options().is_archive_code && takesSelf();
  for (size_t i = 0; i < parameters_.size(); ++i) {
    bindParameter(context, def()->params[i + skipped].name,
                  converts ? asSavedCodeTakes(context, &inputs[i]) : &inputs[i],
                  parameters_[i].is_annotated);
  }
  for (const auto& [symbol, type] : inherited_facts_) {
    const Local* local = findLocal(module, context.current_scope, symbol);
    if (local != nullptr && local->scope->context != &context)
      noteAssignment(context, symbol, type);
  }
  checkUnderDecorators(context, declaration_->context_decorators, def()->body);
}

void ScriptFunction::checkEnd(Context& context) {
  if (!context.reachable()) return;
  context.setRange(function.range());
  if (!context.declared_result || NoneType::get()->isSubtypeOf(context.declared_result)) {
    return context.emitReturn(context.none());
  }
  const bool is_placeholder =
      std::ranges::all_of(def()->body, [](const ast::Stmt* s) { return doesNothing(*s); });
  if (is_placeholder && owner() != nullptr && (isAbstract() || owner()->type().isInterface())) {
    return context.raise("NotImplementedError", nullptr);
  }
  if (endsByLeavingWith(def()->body)) {
    return context.raise(
        "TypeError",
        context.string(absl::StrCat(
            "`", name(), "` has no result, because its `with` suppressed an exception")));
  }
  if (endsByTestingEveryValue(context, def()->body)) {
    return context.raise("RuntimeError",
                         context.string("no test holds, although the types say that one must"));
  }
  if (!context.tolerates_gaps) {
    // This error says what the warning of an incomplete `match` does.
    Diagnostics& diagnostics = context.session.diagnostics();
    for (Diagnostic& earlier : diagnostics.takeFrom(0)) {
      if (earlier.code != Code::IncompleteMatch) diagnostics.add(std::move(earlier));
    }
    Diagnostic& error = context.error(
        Code::MissingReturn, absl::StrCat("`", name(), "` can reach its end without returning ",
                                          quoted(context.declared_result)));
    for (const Diagnostic::Label& gap : context.incomplete_matches)
      error.label(gap.range, gap.text);
    const ast::Stmt& last = *def()->body.back();
    if (const auto* branch = last.dynCast<ast::If>(); branch != nullptr && branch->orelse.empty()) {
      error.label(branch->arms.back().test->range, "nothing is returned if this is false");
    } else if (last.is<ast::For>() || last.is<ast::While>()) {
      error.label({last.range.begin, last.range.begin + (last.is<ast::For>() ? 3 : 5)},
                  "nothing is returned after this loop ends");
    }
    error.help(absl::StrCat("end it with a `return` or a `raise`, or declare its result as ",
                            quoted(OptionalType::create(context.declared_result))));
  }
  context.terminate(Op::Unreachable);
}

void ScriptFunction::inheritNarrowing(Context& context) {
  if (context.script_function == nullptr) return;
  // What holds throughout the function round it holds here too, unless that has its own such name.
  for (const auto& fact : context.script_function->inherited_facts_) {
    const Local* local = findLocal(module, context.current_scope, fact.first);
    if (local != nullptr && local->scope->context != &context && !local->is_nonlocal)
      inherited_facts_.push_back(fact);
  }
  Scan around;
  around.add(context.script_function->def()->body);
  context.spendOnScanning(context.script_function->def()->range);
  forEachName(*def(), [&](const ast::Name& name) {
    const Local* local = findLocal(module, context.current_scope, name.symbol);
    const auto is_later = [&](const Scan::Name& bound) {
      return bound.identifier.symbol == name.symbol &&
             bound.identifier.range.begin > def()->range.begin;
    };
    if (local == nullptr || local->scope->context != &context || local->may_be_unset ||
        std::ranges::any_of(around.names, is_later))
      return;
    if (const TypePtr& known = context.binding(local->variable).type)
      inherited_facts_.emplace_back(name.symbol, known);
  });
}

void ScriptFunction::checkNested() {
  if (state != State::Idle) return;
  state = State::Started;
  Context& outer = *declaration_->enclosing->context;
  function.setResultType(ErrorType::get());
  Diagnostics& diagnostics = module.session().diagnostics();
  const size_t earlier = diagnostics.size();
  outer.checkInner(function, def()->body.size(), [&](Context& inner) { check(inner); });
  if (!variant_.types.empty() && diagnostics.size() != earlier) {
    for (Diagnostic& diagnostic : diagnostics.takeFrom(earlier)) {
      diagnostic.label(reached_at, absl::StrCat("`", name(), "` is used here"));
      diagnostics.add(std::move(diagnostic));
    }
  }
  state = State::Done;
}

}  // namespace wick::check
