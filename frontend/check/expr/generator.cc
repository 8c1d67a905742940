// Generators. The body of one is a function of its own, whose frame is kept between its `yield`s.

#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/signature.h"
#include "wick/frontend/check/expr/lifetime.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/semantics/operators.h"

namespace wick::check {
namespace {

bool mayYield(Context& context) {
  if (context.yields && context.yields->scope == context.current_scope) return true;
  context.error(Code::MisplacedStatement,
                "`yield` must stand in a `def`, outside any lambda or comprehension");
  return false;
}

// The alternative of a declared result that a generator can be, or null.
const AbstractType* generatorAmong(const TypePtr& declared) {
  for (const TypePtr& alternative : alternativesOf(declared)) {
    const auto* abstract = alternative->cast<AbstractType>();
    if (abstract != nullptr && abstract->containedTypeSize() != 0 &&
        derivesFrom(Abstract::Generator, abstract->abstract()))
      return abstract;
  }
  return nullptr;
}

using Label = Emitter::Label;

// One `yield from`. What is sent to the generator, or thrown into it, goes on to the iterator.
class Delegation {
 public:
  // `may_be_object` says that the iterator can be a script's object, which has its own methods.
  Delegation(Context& context, Value* iterator, bool may_be_object)
      : context_(context), iterator_(iterator), may_be_object_(may_be_object) {}

  // Gives what the iterator returns.
  Value* run(SourceRange source) {
    const TypePtr seen = seenAs(*iterator_->type(), Abstract::Iterator);
    const TypePtr item_type = seen ? seen->containedType(0) : AnyType::get();
    context_.dispatchOn(selectorOf(Special::Next));
    context_.scope([&](Label& finished) {
      finished_ = &finished;
      context_.assign(item_, ask(Op::Next, {iterator_}));
      context_.loop({{item_}}, [&](Label& exhausted) {
        Value* item = context_.read(item_);
        context_.exitIf(context_.emit(Op::IsExhausted, {item}, BoolType::get()), exhausted);
        yield({castResult(context_, item, item_type, "an item of this iterator"), source});
      });
      context_.assign(returned_, ask(Op::TakeReturned, {}));
    });
    context_.take(item_);
    return context_.take(returned_);
  }

 private:
  Value* ask(Op op, Emitter::Inputs inputs) { return context_.emit(op, inputs, AnyType::get()); }

  void yield(const Operand& item) {
    context_.scope([&](Label& resumed) {
      const Variable sent = context_.declare();
      context_.tryCatch([&] { context_.assign(sent, context_.yield(item)); },
                        [&](Value* thrown) { passOnException(thrown, resumed); });
      Value* value = context_.take(sent);
      context_.ifThen(emitIs(context_, value, context_.none()),
                      [&] { resume(ask(Op::Next, {iterator_}), resumed); });
      ifObjectHas("send", [&] { resumeByMethod("send", value, resumed); });
      resume(ask(Op::PassOnValue, {iterator_, value}), resumed);
    });
  }

  void passOnException(Value* thrown, Label& resumed) {
    context_.ifElse(
        emitIsInstance(context_, thrown, exceptionClass(ExceptionKind::GeneratorExit)),
        [&] { ifObjectHas("close", [&] { emitGeneralCall(context_, iterator_, "close", {}); }); },
        [&] { ifObjectHas("throw", [&] { resumeByMethod("throw", thrown, resumed); }); });
    resume(ask(Op::PassOnException, {iterator_, thrown}), resumed);
  }

  void resume(Value* item, Label& resumed) {
    context_.assign(item_, item);
    context_.exit(resumed);
  }

  void ifObjectHas(std::string_view method, Emitter::Body then) {
    if (!may_be_object_) return;
    context_.ifElse(
        emitIsInstance(context_, iterator_, AbstractType::create(Abstract::Generator)), [] {},
        [&] { context_.ifThen(emitHasMember(context_, iterator_, method), then); });
  }

  void resumeByMethod(std::string_view method, const Operand& argument, Label& resumed) {
    const TypePtr stop = exceptionClass(ExceptionKind::StopIteration);
    context_.tryCatch(
        [&] { resume(emitGeneralCall(context_, iterator_, method, {{&argument, 1}}), resumed); },
        [&](Value* exception) {
          context_.ifThen(emitIsInstance(context_, exception, stop), [&] {
            Value* arguments = valueOf(context_, emitGetAttr(context_, exception, "args", {}));
            context_.assign(
                returned_,
                context_.select(
                    emitTruth(context_, arguments),
                    [&] {
                      return asAny(context_, emitGetItem(context_, arguments, context_.integer(0)));
                    },
                    [&] { return context_.none(); }));
            context_.exit(*finished_);
          });
          context_.terminate(Op::Reraise, {exception});
        });
  }

  Context& context_;
  Value* iterator_;
  bool may_be_object_;
  Variable item_ = context_.declare();
  Variable returned_ = context_.declare();
  Label* finished_ = nullptr;
};

}  // namespace

Value* Context::startGenerator(std::string_view name, Generates what, Inputs inputs,
                               absl::FunctionRef<void(Context&)> check) {
  GraphFunction& body = function_.addNested(std::string(name), range());
  const bool is_builtin = what == Generates::BuiltinIterator;
  body.setForm(is_builtin ? GraphFunction::Form::BuiltinIterator : GraphFunction::Form::Generator);
  body.setResultType(ErrorType::get());
  TypePtr type = ErrorType::get();
  checkInner(body, 1, [&](Context& inner) {
    std::vector<TypePtr> types;
    for (const Value* input : inputs) types.push_back(input->type());
    inner.graph().setParameters(inner.graph().body(), types);
    const Yields& yields = inner.yields.emplace(Context::Yields());
    check(inner);
    body.setResultType(inner.result());
    const TypePtr& item = yields.declared ? yields.declared : yields.found;
    type = is_builtin
               ? AbstractType::create(Abstract::Iterator, {item})
               : AbstractType::create(Abstract::Generator, {item, yields.sent, inner.result()});
  });
  return emit(Op::Generator, inputs, withinLimits(*this, type), {.function = &body});
}

Value* Context::generator(std::string_view name, Generates what, Inputs captures,
                          GeneratorBody emit_body) {
  // As a closure is, it is handed the environment.
  ValueList inputs = {current_scope != nullptr ? environmentOf(*this, *current_scope) : none()};
  inputs.insert(inputs.end(), captures.begin(), captures.end());
  return startGenerator(name, what, inputs, [&](Context& inner) {
    inner.current_scope = inner.outer_scope = current_scope;
    ValueList moved;
    for (Value& input : inner.graph().inputs().subspan(1)) moved.push_back(&input);
    emit_body(inner, moved);
    inner.emitReturn(inner.none());
  });
}

Value* Context::yield(const Operand& item) {
  Value* value = yields->declared ? convert(*this, item, yields->declared,
                                            [] { return "an item of this generator"; })
                                  : valueOf(*this, item);
  if (reachable()) yields->found = join(yields->found, value->type());
  if (guard_depth > 0) noteCleanup(*this);
  return emit(Op::Yield, {value}, AnyType::get());
}

Value* checkYield(Context& context, const ast::Yield& expr) {
  if (!mayYield(context)) return context.poison();
  const TypePtr& declared = context.yields->declared;
  const Operand item = expr.value != nullptr ? checkExpr(context, *expr.value,
                                                         {declared, static_cast<bool>(declared)})
                                             : Operand(context.none(), expr.range);
  context.setRange(expr.range);
  Value* sent = context.yield(item);
  const TypePtr& type = context.yields->sent;
  // `next` sends None, whatever is declared.
  return type->is<AnyType>() ? sent
                             : context.emit(Op::CheckedCast, {sent}, type,
                                            context.graph().keep(std::string_view("what is sent")));
}

Value* checkYieldFrom(Context& context, const ast::YieldFrom& expr) {
  if (!mayYield(context)) return context.poison();
  const TypePtr& declared = context.yields->declared;
  const Operand source =
      checkExpr(context, *expr.value,
                {declared ? AbstractType::create(Abstract::Iterable, {declared}) : nullptr});
  context.setRange(expr.range);
  const Operand iterable = materialize(context, source);
  Value* iterator = emitIteratorValue(context, iterable);
  if (isPoison(iterator)) return iterator;

  const TypePtr& type = iterable.value->type();
  const bool may_be_object = isGeneral(iterable) || isUnion(iterable) || isObjectType(type);
  if (isObjectType(iterator->type()) && hasAttr(context, iterator, "close")) noteCleanup(context);
  Value* returned = Delegation(context, iterator, may_be_object).run(source.range);
  const TypePtr generator = seenAs(*type, Abstract::Generator);
  return castResult(context, returned, generator ? generator->containedType(2) : AnyType::get(),
                    "what this generator returns");
}

void checkGeneratorFunction(Context& context, absl::FunctionRef<void(Context&)> check_body) {
  const TypePtr& declared = context.declared_result;
  const AbstractType* shape = declared ? generatorAmong(declared) : nullptr;
  const bool fits = !declared || shape != nullptr || declared->isTop() || declared->hasError();
  if (!fits) {
    context
        .error(Code::TypeMismatch,
               absl::StrCat("a function that has `yield` gives a generator, which is no ",
                            quoted(declared)))
        .help(
            absl::StrCat("declare its result as ",
                         quoted(AbstractType::create(
                             Abstract::Iterator,
                             {declared->is<ListType>() ? declared->containedType(0) : declared}))));
  }
  ValueList inputs;
  for (Value& input : context.graph().inputs()) inputs.push_back(&input);
  // What the library declares as a mere iterator is no generator in Python.
  const bool is_builtin = context.module.options().is_library && shape != nullptr &&
                          shape->abstract() == Abstract::Iterator;
  Value* generator = context.startGenerator(
      context.function().name(),
      is_builtin ? Emitter::Generates::BuiltinIterator : Emitter::Generates::Generator, inputs,
      [&](Context& inner) {
        inner.script_function = context.script_function;
        inner.function().setClosureNames(context.script_function->closureNames());
        if (shape != nullptr) inner.yields->declared = shape->containedType(0);
        if (shape != nullptr && shape->abstract() == Abstract::Generator) {
          inner.yields->sent = shape->containedType(1);
          inner.declared_result = shape->containedType(2);
        }
        check_body(inner);
        inner.checkNestedFunctions();
      });
  context.emitReturn(fits ? generator : context.poison());
}

}  // namespace wick::check
