#include "wick/frontend/check/context.h"
#include "wick/semantics/iteration.h"

namespace wick::check {
namespace {

using Label = Emitter::Label;

// `break` leaves a scope round the loop and its `else`; `continue` leaves one round the body.
class Loop {
 public:
  Loop(Context& context, const ast::Stmt& statement, ast::Block body)
      : context_(context), body_(body) {
    scan_.add(body);
    if (const auto* over_items = statement.dynCast<ast::For>()) {
      scan_.addTarget(*over_items->target);
    } else if (statement.flags.has_walrus) {
      scan_.addWalruses(*statement.as<ast::While>().test);
    }
  }

  void run(ast::Block orelse,
           absl::FunctionRef<void(absl::Span<const Emitter::Carried>)> emit_loop) {
    forgetFacts(context_, scan_);
    forgetItems(context_);
    const auto all = [&] {
      emit_loop(variablesOf(context_, scan_));
      checkBlock(context_, orelse);
    };
    if (!scan_.breaks) return all();
    context_.scope([&](Label& after) {
      on_break_ = &after;
      all();
    });
  }

  void checkBody() {
    const Override on_break(context_.jumps.on_break, on_break_);
    if (!scan_.continues) return checkBlock(context_, body_);
    context_.scope([&](Label& next) {
      const Override on_continue(context_.jumps.on_continue, &next);
      checkBlock(context_, body_);
    });
  }

 private:
  Context& context_;
  ast::Block body_;
  Scan scan_;
  Label* on_break_ = nullptr;
};

}  // namespace

void checkWhile(Context& context, const ast::While& loop) {
  Loop parts(context, loop, loop.body);
  parts.run(loop.orelse, [&](absl::Span<const Emitter::Carried> carried) {
    context.setRange(loop.test->range);
    context.loop(carried, [&](Label& finished) {
      const size_t errors = context.session.diagnostics().errorCount();
      exitWhen(context, *loop.test, false, finished);
      // It may have been meant as `True`, so that the loop ends only from inside.
      if (loop.test->is<ast::Name>() && context.session.diagnostics().errorCount() > errors)
        context.tolerates_gaps = true;
      parts.checkBody();
    });
  });
}

void checkFor(Context& context, const ast::For& loop) {
  if (loop.is_async) context.unsupported(loop.target->range, "`async for`");
  const Operand iterable = checkExpr(context, *loop.iter);
  Loop parts(context, loop, loop.body);
  parts.run(loop.orelse, [&](absl::Span<const Emitter::Carried> carried) {
    context.setRange(loop.iter->range);
    forEach(context, iterable, {carried}, [&](const Operand& item) {
      if (!context.reachable()) return;
      assignTo(context, *loop.target, finishOperand(context, item, loop.iter->range));
      parts.checkBody();
      context.setRange(loop.iter->range);
    });
  });
}

}  // namespace wick::check
