// `raise`, `assert`, `try` and `with`.

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/resolver/members.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Label = Emitter::Label;
using Handler = absl::FunctionRef<void(Value* exception)>;

// CPython allows 20 of these and loops together. Each takes much more stack than another block.
constexpr uint32_t kMaxGuardDepth = 24;

const ClassType* baseException() { return exceptionClass(ExceptionKind::BaseException); }

// A Try region. The handler may start at any point of the body, so each local that the body assigns
// is also written to a slot, from which the handler reads it.
void guard(Context& context, const Scan& scan, Emitter::Body body, Handler handler) {
  if (context.guard_depth == kMaxGuardDepth) {
    context.error(
        Code::TooComplex,
        absl::StrCat("`try`, `finally` and `with` are nested more than ", kMaxGuardDepth, " deep"));
    context.tolerates_gaps = true;
    return;
  }
  const Override depth(context.guard_depth, context.guard_depth + 1);
  struct Saved {
    Local* local;
    Slot* slot;  // null if it has no value yet
  };
  std::vector<Saved> saved;
  absl::flat_hash_set<const Local*> seen;
  for (const Scan::Name& name : scan.names) {
    Local* local = findLocal(context.module, context.current_scope, name.identifier.symbol);
    if (local == nullptr || local->scope->context != &context) continue;
    const bool has_value = context.binding(local->variable).value != nullptr;
    // `del`, and the end of an `except ... as`, may leave it with none.
    const bool may_unset = name.statement != nullptr &&
                           (name.statement->is<ast::Delete>() || name.statement->is<ast::Try>());
    if (may_unset && !local->may_be_unset) saved.push_back({local, nullptr});
    if (!seen.insert(local).second) continue;
    Slot* slot = nullptr;
    if (has_value) {
      Value* value = context.read(local->variable);
      slot = local->handler_slots.emplace_back(context.graph().addSlot(value->type()));
      if (local->keeper == nullptr) context.perform(Op::StoreSlot, {value}, {.slot = slot});
    }
    saved.push_back({local, slot});
  }
  std::ranges::stable_partition(saved, [](const Saved& one) { return one.slot != nullptr; });
  context.tryCatch(body, [&](Value* exception) {
    forgetFacts(context, scan);
    forgetItems(context);
    for (const auto& [local, slot] : saved) {
      if (slot == nullptr) {
        context.bind(local->variable, {.set_on_some_paths = true});
        continue;
      }
      local->handler_slots.pop_back();
      const Slot* source = local->keeper != nullptr ? local->keeper : slot;
      context.assign(local->variable,
                     context.refine(context.emit(Op::LoadSlot, {}, source->type, {.slot = source}),
                                    slot->type));
    }
    handler(exception);
  });
}

// Runs `cleanup` however `body` ends. Each kind of jump first leaves the Try, so that what the
// cleanup raises is not caught by it, and then gets a copy of the cleanup. `on_raise` stands for
// that copy when the body raises.
class Protected {
 public:
  Protected(Context& context, const Scan& scan, Emitter::Body body, Emitter::Body cleanup,
            Handler on_raise)
      : context_(context),
        scan_(scan),
        body_(body),
        cleanup_(cleanup),
        on_raise_(on_raise),
        outer_(context.jumps),
        inner_(context.jumps) {}

  void emit() {
    if (context_.mustStop()) return;
    if (!scan_.returns && !scan_.breaks && !scan_.continues) return emitBody(nullptr);
    inner_.returned = context_.declare();
    context_.scope([&](Label& done) { intercept(0, done); });
  }

 private:
  void intercept(int kind, Label& done) {
    if (kind == 3) return emitBody(&done);
    Label* Context::Jumps::* const targets[] = {
        &Context::Jumps::on_return, &Context::Jumps::on_break, &Context::Jumps::on_continue};
    const bool occurs[] = {scan_.returns, scan_.breaks && outer_.on_break != nullptr,
                           scan_.continues && outer_.on_continue != nullptr};
    if (!occurs[kind]) return intercept(kind + 1, done);
    context_.scope([&](Label& jumped) {
      inner_.*targets[kind] = &jumped;
      intercept(kind + 1, done);
    });
    if (!context_.reachable()) return;
    Value* returned = kind == 0 ? context_.take(inner_.returned) : nullptr;
    cleanup_();
    kind == 0 ? context_.emitReturn(returned) : context_.exit(*(outer_.*targets[kind]));
  }

  void emitBody(Label* done) {
    // A handler that doesn't raise again has done the cleanup, and must go past it.
    context_.scope([&](Label& handled) {
      guard(
          context_, scan_,
          [&] {
            const Override jumps(context_.jumps, inner_);
            body_();
          },
          [&](Value* exception) {
            on_raise_(exception);
            context_.exit(handled);
          });
      if (context_.reachable()) cleanup_();
    });
    if (done != nullptr) context_.exit(*done);
  }

  Context& context_;
  const Scan& scan_;
  Emitter::Body body_;
  Emitter::Body cleanup_;
  Handler on_raise_;
  Context::Jumps outer_;
  Context::Jumps inner_;
};

Value* checkException(Context& context, const ast::Expr& expr, const TypePtr& wanted) {
  Operand operand = checkExpr(context, expr);
  const TypePtr type = operand.sugar ? operand.sugar->valueType() : operand.value->type();
  if (type && isAbstract(*type, Abstract::Class))
    operand = {valueOf(context, emitCall(context, operand, {})), expr.range};
  if (isAny(operand)) {
    const TypePtr classes = AbstractType::create(Abstract::Class, {baseException()});
    const auto make = [&](const Operand& known) {
      return valueOf(context, emitCall(context, known, {}));
    };
    operand.value = splitAny(context, operand, {classes}, make, [&] { return operand.value; });
  }
  if (Value* value = tryConvert(context, operand, wanted, Leniency::Implicit)) return value;
  context.error(Code::TypeMismatch, expr.range, absl::StrCat("can't raise ", describe(operand)))
      .help("raise an exception, as in `raise ValueError(\"...\")`");
  return context.poison();
}

// Whether code may look for the variable after a `return` or a raise has ended its handler.
bool mayBeReadAfterLeaving(Context& context, const ast::Identifier& name) {
  const Local* local = findLocal(context.module, context.current_scope, name.symbol);
  return local == nullptr || local->is_global || local->may_be_unset ||
         (local->is_captured && local->scope->environment_type);
}

// Python deletes the handler's name on every way out of it.
void checkHandlerBody(Context& context, const ast::ExceptHandler& handler, Label& done) {
  const auto check_body = [&] { checkBlock(context, handler.body); };
  if (!handler.name) {
    check_body();
    return context.exit(done);
  }
  Scan scan;
  scan.add(handler.body);
  const auto delete_name = [&] { deleteName(context, handler.name); };
  if (mayBeReadAfterLeaving(context, handler.name)) {
    const auto on_raise = [&](Value* exception) {
      delete_name();
      context.terminate(Op::Reraise, {exception});
    };
    Protected(context, scan, check_body, delete_name, on_raise).emit();
    return context.exit(done);
  }
  const auto leave = [&](Label& target) {
    if (context.reachable()) delete_name();
    context.exit(target);
  };
  const auto intercept = [&](bool occurs, Label*& jump, Emitter::Body body) {
    if (!occurs || jump == nullptr) return body();
    context.scope([&](Label& jumped) {
      const Override redirect(jump, &jumped);
      body();
    });
    leave(*jump);
  };
  intercept(scan.breaks, context.jumps.on_break, [&] {
    intercept(scan.continues, context.jumps.on_continue, [&] {
      check_body();
      leave(done);
    });
  });
}

void checkHandler(Context& context, const ast::ExceptHandler& handler, Value* exception,
                  Label& done) {
  Test test;
  if (handler.type == nullptr) {
    test.condition = context.boolean(true);
  } else if (computesClasses(context, *handler.type)) {
    test = checkIsInstance(context, exception, {}, *handler.type);
  } else {
    std::vector<TypePtr> classes = checkClassInfo(context, *handler.type);
    for (TypePtr& type : classes) {
      if (type->isSubtypeOf(baseException())) continue;
      context.error(Code::TypeMismatch, handler.type->range,
                    absl::StrCat(quoted(type), " is not an exception class"));
      type = ErrorType::get();
    }
    context.setRange(handler.range);
    test = testIsInstance(context, exception, {}, classes);
  }
  context.ifThen(test.condition, [&] {
    if (handler.name) {
      assignName(context, handler.name,
                 test.if_true ? context.refine(exception, test.if_true) : exception);
    }
    checkHandlerBody(context, handler, done);
  });
}

void checkTryExcept(Context& context, const ast::Try& statement) {
  if (statement.handlers.empty()) return checkBlock(context, statement.body);
  Scan scan;
  scan.add(statement.body);
  context.scope([&](Label& done) {
    guard(
        context, scan, [&] { checkBlock(context, statement.body); },
        [&](Value* exception) {
          const Override handled(context.handled_exception, exception);
          for (const ast::ExceptHandler& handler : statement.handlers) {
            if (context.reachable()) checkHandler(context, handler, exception, done);
          }
          context.terminate(Op::Reraise, {exception});
        });
    checkBlock(context, statement.orelse);
  });
}

// Whether a true result from the manager's `__exit__` must be reckoned with.
bool maySuppress(Context& context, const Operand& manager) {
  ScriptClass* owner =
      manager.value != nullptr ? context.session.classOf(manager.value->type()) : nullptr;
  if (owner == nullptr || owner->type().isInterface()) return manager.value != nullptr;
  const auto suppresses = [](const ScriptClass* script_class) {
    const ScriptFunction* exit = script_class->findMethod("__exit__");
    Scan scan;
    if (exit != nullptr && exit->def() != nullptr) scan.add(exit->def()->body);
    return scan.may_return_truth;
  };
  return suppresses(owner) || std::ranges::any_of(owner->subclasses(), suppresses);
}

// What `__exit__` is told of a raise. A script can only tell the traceback from None.
std::vector<Operand> describeRaise(Context& context, const Operand& manager, Value* exception) {
  static const absl::NoDestructor<ClassTypePtr> traceback(
      ClassType::create("builtins.traceback", ClassFlavor::Object));
  if (isAny(manager) || isOfScriptClass(manager)) {
    return {emitTypeOf(context, exception), exception,
            context.emit(Op::CreateObject, {}, *traceback)};
  }
  // No class can be handed to a host, so the exception stands for its class too.
  Members* members =
      manager.value != nullptr ? findMembers(context, manager.value->type()) : nullptr;
  std::vector<Operand> arguments(3, context.none());
  for (size_t i = 0; members != nullptr && i < 2; ++i) {
    const TypePtr wanted = members->parameterType(manager.value->type(), "__exit__", i, "");
    if (wanted && exception->type()->isSubtypeOf(wanted)) arguments[i] = exception;
  }
  return arguments;
}

// Gives whether the exception, if there is one, is suppressed.
Value* callExit(Context& context, const Operand& manager, Value* exception) {
  if (isUnion(manager)) {
    return forEachAlternative(context, manager.value, [&](Value* member) {
      return callExit(context, {member, manager.range}, exception);
    });
  }
  context.setRange(manager.range);
  const std::vector<Operand> arguments = exception != nullptr
                                             ? describeRaise(context, manager, exception)
                                             : std::vector<Operand>(3, context.none());
  const Operand result = emitMethodCall(context, manager, "__exit__", {arguments});
  return exception != nullptr && maySuppress(context, manager) ? emitTruth(context, result)
                                                               : context.boolean(false);
}

void checkItems(Context& context, const ast::With& statement, size_t index) {
  if (index == statement.items.size()) return checkBlock(context, statement.body);
  const ast::WithItem& item = statement.items[index];
  Scan scan;
  scan.add(statement);
  checkManaged(context, checkExpr(context, *item.context), item.target, scan,
               [&] { checkItems(context, statement, index + 1); });
}

}  // namespace

void checkRaise(Context& context, const ast::Raise& statement) {
  if (statement.exception == nullptr) {
    if (context.handled_exception != nullptr)
      return context.terminate(Op::Reraise, {context.handled_exception});
    context.error(Code::MisplacedStatement, "a bare `raise` must stand in an `except` block")
        .help("say what to raise, as in `raise ValueError(\"...\")`");
    return context.terminate(Op::Unreachable);
  }
  Value* exception = checkException(context, *statement.exception, baseException());
  ValueList inputs = {exception};
  if (statement.cause != nullptr)
    inputs.push_back(
        checkException(context, *statement.cause, OptionalType::create(baseException())));
  context.setRange(statement.range);
  context.terminate(Op::Raise, inputs);
}

void checkAssert(Context& context, const ast::Assert& statement) {
  if (const auto* tuple = statement.test->dynCast<ast::Tuple>();
      tuple && !tuple->elements.empty()) {
    context.session.diagnostics()
        .warning(Code::TypeMismatch, tuple->range,
                 "this tuple is always true, so the assertion can't fail")
        .help("leave out the brackets: `assert condition, \"message\"`");
  }
  branch(
      context, *statement.test, [] {},
      [&] {
        Value* message =
            statement.message != nullptr ? checkValue(context, *statement.message) : nullptr;
        context.setRange(statement.range);
        context.raise("AssertionError", message);
      });
}

void checkTry(Context& context, const ast::Try& statement) {
  if (statement.is_star) context.unsupported(statement.handlers[0].range, "`except*`");
  const auto body = [&] { checkTryExcept(context, statement); };
  if (statement.finalbody.empty()) return body();
  Scan scan;
  scan.add(statement);
  const auto cleanup = [&] { checkBlock(context, statement.finalbody); };
  const auto on_raise = [&](Value* exception) {
    const Override handled(context.handled_exception, exception);
    cleanup();
    context.terminate(Op::Reraise, {exception});
  };
  Protected(context, scan, body, cleanup, on_raise).emit();
}

void checkWith(Context& context, const ast::With& statement) {
  if (statement.is_async) context.unsupported(statement.items[0].context->range, "`async with`");
  checkItems(context, statement, 0);
}

void checkManaged(Context& context, Operand manager, const ast::Expr* target, const Scan& scan,
                  Emitter::Body run) {
  if (manager.value != nullptr && !isPoison(manager) &&
      !(hasAttr(context, manager, "__enter__") && hasAttr(context, manager, "__exit__"))) {
    context
        .error(Code::TypeMismatch, manager.range,
               absl::StrCat(describe(manager), " can't be used in `with`"))
        .note("that needs the methods `__enter__` and `__exit__`");
    manager.value = context.poison();
  }
  context.setRange(manager.range);
  const Operand entered =
      finishOperand(context, emitMethodCall(context, manager, "__enter__", {}), manager.range);
  // `__exit__` sees a failure to assign the target. One that can't fail is assigned outside, so
  // that it is known to be set after an exception has been suppressed.
  const bool may_fail =
      target != nullptr && !target->is<ast::Name>() &&
      !(target->is<ast::Tuple>() && entered.value != nullptr && tupleLength(entered.value->type()));
  if (target != nullptr && !may_fail) assignTo(context, *target, entered);
  const auto body = [&] {
    if (may_fail) assignTo(context, *target, entered);
    run();
  };
  if (isPoison(manager)) return body();
  const auto cleanup = [&] { callExit(context, manager, nullptr); };
  const auto on_raise = [&](Value* exception) {
    context.ifElse(
        callExit(context, manager, exception), [] {},
        [&] { context.terminate(Op::Reraise, {exception}); });
  };
  Protected(context, scan, body, cleanup, on_raise).emit();
}

}  // namespace wick::check
