// Comprehensions and generator expressions. No generator exists as the script runs: its loops are
// emitted inside whatever consumes it.

#include <memory>
#include <utility>
#include <vector>

#include "wick/frontend/check/context.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Label = Emitter::Label;

// The loops of a comprehension, whose first iterable has been evaluated.
class Clauses {
 public:
  Clauses(Context& context, const ast::Comprehension& expr)
      : context_(context),
        expr_(expr),
        outer_(context.current_scope),
        first_(checkExpr(context, *expr.clauses[0].iter)) {}

  Context& context() const { return context_; }
  const ast::Comprehension& expr() const { return expr_; }
  const Operand& first() const { return first_; }
  Scope* scope() const { return scope_; }

  // Also gives the variables outside it that its walruses assign.
  absl::InlinedVector<Emitter::Carried, 8> openScope() {
    const Override restore(context_.current_scope, outer_);
    Scan walruses;
    if (context_.module.ast().flags().has_walrus) walruses.addWalruses(expr_);
    forgetFacts(context_, walruses);
    auto carried = variablesOf(context_, walruses);
    Scan targets;
    for (const ast::ComprehensionClause& clause : expr_.clauses) targets.addTarget(*clause.target);
    openExpressionScope(context_, outer_, targets, expr_);
    scope_ = context_.current_scope;
    return carried;
  }

  // Runs `emit` where all the targets are bound and all the conditions hold.
  void run(absl::Span<const Emitter::Carried> consumers, Emitter::Body emit) {
    carried_ = openScope();
    carried_.insert(carried_.end(), consumers.begin(), consumers.end());
    const Override inside(context_.current_scope, scope_);
    runFrom(0, emit);
  }

  void runBody(size_t index, const Operand& item, Emitter::Body emit) {
    const ast::ComprehensionClause& clause = expr_.clauses[index];
    assignTo(context_, *clause.target, finishOperand(context_, item, clause.iter->range));
    if (clause.conditions.empty()) return runFrom(index + 1, emit);
    context_.scope([&](Label& skip) {
      for (const ast::Expr* condition : clause.conditions)
        exitWhen(context_, *condition, false, skip);
      if (context_.reachable()) runFrom(index + 1, emit);
    });
  }

  // Unbinds the targets, so that the regions round the comprehension don't pass them on.
  void closeScope() {
    for (const Local* local : scope_->locals) context_.bind(local->variable, {});
  }

 private:
  void runFrom(size_t index, Emitter::Body emit) {
    if (index == expr_.clauses.size()) return emit();
    const ast::ComprehensionClause& clause = expr_.clauses[index];
    if (clause.is_async) context_.unsupported(clause.target->range, "`async for`");
    const Operand iterable = index == 0 ? first_ : checkExpr(context_, *clause.iter);
    context_.setRange(clause.iter->range);
    forEach(context_, iterable, {carried_}, [&](const Operand& item) {
      const Override inside(context_.current_scope, scope_);
      runBody(index, item, emit);
    });
    if (index == 0) closeScope();
  }

  Context& context_;
  const ast::Comprehension& expr_;
  Scope* outer_;
  Operand first_;
  Scope* scope_ = nullptr;
  absl::InlinedVector<Emitter::Carried, 8> carried_;
};

// Gives the items of a generator that has one `for`, one at a time, as `zip` needs them.
class GeneratorIterator final : public Iterator {
 public:
  explicit GeneratorIterator(Clauses clauses)
      : clauses_(std::move(clauses)),
        walruses_(clauses_.openScope()),
        source_(emitIter(clauses_.context(), clauses_.first())) {}

  void addState(std::vector<Emitter::Carried>& carried) const override {
    source_->addState(carried);
    carried.insert(carried.end(), walruses_.begin(), walruses_.end());
  }

  Value* next(Emitter& emitter, Label& exhausted) override {
    Context& context = clauses_.context();
    const RangeScope keep_range(context, context.range());
    const Variable result = context.declare();
    const auto attempt = [&](Label* found) {
      Value* item = source_->next(context, exhausted);
      const Override inside(context.current_scope, clauses_.scope());
      clauses_.runBody(0, item, [&] {
        context.assign(result, checkValue(context, *clauses_.expr().element));
        if (found != nullptr) context.exit(*found);
      });
    };
    if (clauses_.expr().clauses[0].conditions.empty()) {
      attempt(nullptr);
    } else {
      std::vector<Emitter::Carried> state;
      addState(state);
      context.loop(state, [&](Label& found) {
        attempt(&found);
        source_->advance(context);
      });
    }
    return context.take(result);
  }

  void advance(Emitter& emitter) override { source_->advance(emitter); }

 private:
  Clauses clauses_;
  absl::InlinedVector<Emitter::Carried, 8> walruses_;
  std::unique_ptr<Iterator> source_;
};

class GeneratorValue final : public SugaredValue {
 public:
  explicit GeneratorValue(Clauses clauses) : clauses_(std::move(clauses)) {}

  std::string kind() const override { return "a generator expression"; }
  Role role() const override { return Role::Iterator; }

  void forEach(Emitter& emitter, const LoopSpec& loop, LoopBody body) override {
    Context& context = clauses_.context();
    const SourceRange range = context.range();
    Scope* consumer = context.current_scope;
    clauses_.run(loop.carried, [&] {
      const Operand item = checkExpr(context, *clauses_.expr().element, {loop.expected});
      const Override outside(context.current_scope, consumer);
      context.setRange(range);
      body(item);
    });
    context.setRange(range);
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    if (clauses_.expr().clauses.size() == 1) return std::make_unique<GeneratorIterator>(clauses_);
    clauses_.context().unsupported(clauses_.expr().range,
                                   "stepping through a generator that has several `for`s",
                                   "make it a list comprehension, with `[...]`");
    return emitIter(emitter, emitter.poison());
  }

 private:
  Clauses clauses_;
};

}  // namespace

Operand checkComprehension(Context& context, const ast::Comprehension& expr,
                           const Expected& expected) {
  Clauses clauses(context, expr);
  TypeKind kind = TypeKind::ListType;
  switch (expr.comprehension_kind) {
    case ast::ComprehensionKind::Generator: {
      const Operand source = clauses.first();
      return limitNesting(context, std::make_shared<GeneratorValue>(std::move(clauses)), {source},
                          {});
    }
    case ast::ComprehensionKind::Set:
      kind = TypeKind::SetType;
      break;
    case ast::ComprehensionKind::Dict:
      kind = TypeKind::DictType;
      break;
    case ast::ComprehensionKind::List:
      break;
  }
  context.setRange(expr.range);
  Collector collector(context, kind, expectedOfKind(expected.type, kind));
  clauses.run({}, [&] {
    if (expr.value == nullptr) {
      return collector.add(checkExpr(context, *expr.element, {collector.expectedItem()}));
    }
    const Operand key = checkExpr(context, *expr.element, {collector.expectedKey()});
    collector.add(key, checkExpr(context, *expr.value, {collector.expectedItem()}));
  });
  context.setRange(expr.range);
  return collector.finish();
}

}  // namespace wick::check
