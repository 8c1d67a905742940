// Comprehensions and generator expressions. The loops of one that is consumed at once are emitted
// inside whatever consumes it.

#include <memory>
#include <utility>
#include <vector>

#include "wick/frontend/check/context.h"
#include "wick/frontend/check/expr/qualified_name.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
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
        first_(checkExpr(context, *expr.clauses[0].iter)) {
    // A generator expression calls `__iter__` where it stands, and not where it is consumed.
    is_started_ = expr.comprehension_kind == ast::ComprehensionKind::Generator &&
                  (isOfScriptClass(first_) || isGeneral(first_)) &&
                  SpecialMethod::find(context, first_, "__iter__");
    if (is_started_) first_.value = emitIteratorValue(context, first_);
  }

  // The same loops, in a generator's own frame.
  Clauses(Context& inner, const Clauses& original, Value* first)
      : context_(inner),
        expr_(original.expr_),
        outer_(original.outer_),
        first_(first, original.first_.range),
        is_started_(true),
        has_frame_(true) {}

  // As Python's generators do, a fused one turns a StopIteration into a RuntimeError.
  void guard(const ast::Expr& part, Emitter::Body check) const {
    bool has_call = false;
    if (expr_.comprehension_kind == ast::ComprehensionKind::Generator && !has_frame_) {
      forEachExpr(part, [&](const ast::Expr& inner) { has_call |= inner.is<ast::Call>(); });
    }
    if (!has_call) return check();
    context_.tryCatch(check, [&](Value* exception) {
      const TypePtr stop = exceptionClass(ExceptionKind::StopIteration);
      context_.ifThen(emitIsInstance(context_, exception, stop), [&] {
        context_.raise("RuntimeError", context_.string("generator raised StopIteration"));
      });
      context_.terminate(Op::Reraise, {exception});
    });
  }

  // A part of it, as a value if it had to be guarded.
  Operand check(const ast::Expr& part, const TypePtr& expected = nullptr) const {
    const uint32_t depth = context_.depth();
    const Variable value = context_.declare();
    Operand result;
    bool is_guarded = false;
    guard(part, [&] {
      result = checkExpr(context_, part, {expected});
      is_guarded = context_.depth() != depth;
      if (is_guarded) context_.assign(value, valueOf(context_, result, expected));
    });
    if (!is_guarded) return result;
    Operand made(context_.take(value), part.range);
    made.fresh = result.fresh;
    return made;
  }

  Context& context() const { return context_; }
  const ast::Comprehension& expr() const { return expr_; }
  const Operand& first() const { return first_; }
  Scope* outer() const { return outer_; }
  Scope* scope() const { return scope_; }

  // The iterator of the first `for`, as a value and for a loop.
  Value* firstIterator() const {
    return is_started_ ? first_.value : emitIteratorValue(context_, first_);
  }
  std::unique_ptr<Iterator> iterateFirst() const {
    return is_started_ ? iterateByNext(context_, first_.value) : emitIter(context_, first_);
  }

  // Also gives the variables outside it that its walruses assign.
  absl::InlinedVector<Emitter::Carried, 8> openScope() {
    const Override restore(context_.current_scope, outer_);
    Scan walruses;
    if (context_.module.ast().flags().has_walrus) walruses.addWalruses(expr_);
    forgetFacts(context_, walruses);
    forgetItemsThatCallsReach();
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
      for (const ast::Expr* condition : clause.conditions) {
        guard(*condition, [&] { exitWhen(context_, *condition, false, skip); });
      }
      if (context_.reachable()) runFrom(index + 1, emit);
    });
  }

  // Unbinds the targets, so that the regions round the comprehension don't pass them on.
  void closeScope() {
    for (const Local* local : scope_->locals) context_.bind(local->variable, {});
  }

 private:
  // A call in one turn of the loops comes before all that the next turn reads.
  void forgetItemsThatCallsReach() {
    if (context_.item_places.empty()) return;
    forEachExpr(expr_, [&](const ast::Expr& inner) {
      if (const auto* call = inner.dynCast<ast::Call>()) forgetItems(context_, *call);
    });
  }

  // Whether an iterable is a call, such as `range(len(xs))` or `d.items()`, that check() would have
  // to make an object of, and that calls nothing which may raise StopIteration.
  bool givesLazyValue(const ast::Expr& iterable) const {
    bool is_lazy = true;
    forEachExpr(iterable, [&](const ast::Expr& inner) {
      const auto* call = inner.dynCast<ast::Call>();
      if (call == nullptr) return;
      const auto* method = call->func->dynCast<ast::Attribute>();
      const std::string_view name =
          method != nullptr ? context_.name(method->attr) : context_.text(*call->func);
      is_lazy &= method != nullptr ? name == "keys" || name == "values" || name == "items"
                                   : name != "next" && namesBuiltin(context_, *call->func, name);
    });
    return is_lazy;
  }

  void runFrom(size_t index, Emitter::Body emit) {
    if (index == expr_.clauses.size()) return emit();
    const ast::ComprehensionClause& clause = expr_.clauses[index];
    if (clause.is_async) context_.unsupported(clause.target->range, "`async for`");
    const Operand iterable = index == 0                     ? first_
                             : givesLazyValue(*clause.iter) ? checkExpr(context_, *clause.iter)
                                                            : check(*clause.iter);
    context_.setRange(clause.iter->range);
    const auto body = [&](const Operand& item) {
      const Override inside(context_.current_scope, scope_);
      runBody(index, item, emit);
    };
    if (index == 0 && is_started_) {
      forEach(context_, *iterateFirst(), {carried_}, body);
    } else {
      forEach(context_, iterable, {carried_}, body);
    }
    if (index == 0) closeScope();
  }

  Context& context_;
  const ast::Comprehension& expr_;
  Scope* outer_;
  Operand first_;
  Scope* scope_ = nullptr;
  bool is_started_ = false;  // `first_` is the iterator, and not the iterable
  bool has_frame_ = false;
  absl::InlinedVector<Emitter::Carried, 8> carried_;
};

// Gives the items of a generator that has one `for`, one at a time, as `zip` needs them.
class GeneratorIterator final : public Iterator {
 public:
  explicit GeneratorIterator(Clauses clauses)
      : clauses_(std::move(clauses)),
        walruses_(clauses_.openScope()),
        source_(clauses_.iterateFirst()) {}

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
        context.assign(result, valueOf(context, clauses_.check(*clauses_.expr().element)));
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
      const Operand item = clauses_.check(*clauses_.expr().element, loop.expected);
      const Override outside(context.current_scope, consumer);
      context.setRange(range);
      body(item);
    });
    context.setRange(range);
  }

  std::unique_ptr<Iterator> iter(Emitter& emitter) override {
    if (clauses_.expr().clauses.size() == 1) return std::make_unique<GeneratorIterator>(clauses_);
    return emitIter(emitter, asValue(emitter, nullptr));
  }

  Value* asValue(Emitter& emitter, const TypePtr& expected) override {
    Context& context = clauses_.context();
    // The variables that it sees must be in an environment, which the next pass gives them.
    if (!std::exchange(context.pass.hints.lambdas_escape, true)) {
      context.pass.hints.changed_at = clauses_.expr().range;
      return context.poison();
    }
    Value* first = clauses_.firstIterator();
    if (isPoison(first)) return first;
    const TypePtr wanted =
        expected ? seenAs(*subtractTypes(expected, {NoneType::get()}), Abstract::Iterable)
                 : nullptr;
    return context.generator(
        "<genexpr>", Emitter::Generates::Generator, {first},
        [&](Emitter& frame, Emitter::Inputs held) {
          Context& inner = Context::of(frame);
          GraphFunction::Names names;
          names.own = "<genexpr>";
          names.qualified = qualifiedNameIn(clauses_.outer(), context.pass.class_scope, names.own);
          names.is_scripts = !context.module.options().is_library;
          inner.function().setClosureNames(std::move(names));
          inheritFacts(inner, context, clauses_.expr());
          Clauses clauses(inner, clauses_, held[0]);
          clauses.run({}, [&] {
            inner.yield(clauses.check(*clauses.expr().element,
                                      wanted ? wanted->containedType(0) : nullptr));
          });
        });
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
