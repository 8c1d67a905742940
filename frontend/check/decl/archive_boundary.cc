#include "wick/frontend/check/decl/archive_boundary.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

bool mayHoldPromoted(const TypePtr& type) {
  if (type->is<IntType>() || type->is<FloatType>() || type->is<ComplexType>()) return true;
  return (type->is<OptionalType>() || type->is<ListType>() || type->is<DictType>() ||
          type->is<TupleType>()) &&
         std::ranges::any_of(type->containedTypes(), mayHoldPromoted);
}

bool holdsContainer(const TypePtr& type) {
  return type->is<ListType>() || type->is<DictType>() ||
         ((type->is<OptionalType>() || type->is<TupleType>()) &&
          std::ranges::any_of(type->containedTypes(), holdsContainer));
}

// Visits what an Optional, a tuple, a list or a dict holds. A dict holds pairs.
void forEachPart(Context& context, Value* whole, absl::FunctionRef<void(Value*)> visit) {
  const TypePtr& type = whole->type();
  const auto each = [&](const Operand& part) { visit(valueOf(context, part)); };
  if (const auto* optional = type->cast<OptionalType>()) {
    context.ifElse(
        context.emit(Op::IsNone, {whole}, BoolType::get()), [] {},
        [&] { visit(context.refine(whole, optional->getElementType())); });
  } else if (const std::optional<std::vector<Operand>> parts = staticElements(context, whole)) {
    std::ranges::for_each(*parts, each);
  } else {
    forEach(context, type->is<DictType>() ? emitMethodCall(context, whole, "items", {}) : whole, {},
            each);
  }
}

// Whether some number in a value is of a narrower class than its type says.
Value* holdsPromoted(Context& context, Value* value) {
  const TypePtr& type = value->type();
  if (!mayHoldPromoted(type) || context.mustStop()) return context.boolean(false);
  if (type->containedTypes().empty()) {
    const TypePtr narrower = type->is<IntType>()     ? TypePtr(BoolType::get())
                             : type->is<FloatType>() ? TypePtr(IntType::get())
                                                     : unionOf({IntType::get(), FloatType::get()});
    return context.emit(Op::IsInstance, {context.refine(value, AnyType::get())}, BoolType::get(),
                        context.graph().keep(narrower));
  }
  const Variable found = context.declare(context.boolean(false));
  context.scope([&](Emitter::Label& done) {
    forEachPart(context, value, [&](Value* part) {
      context.ifThen(holdsPromoted(context, part), [&] {
        context.assign(found, context.boolean(true));
        context.exit(done);
      });
    });
  });
  return context.take(found);
}

// A copy in which each number has the very class that its type says.
Value* withDeclaredNumbers(Context& context, Value* value) {
  const TypePtr& type = value->type();
  if (!(mayHoldPromoted(type) || holdsContainer(type)) || context.mustStop()) return value;
  if (type->containedTypes().empty()) {
    const Operand convert = context.session.builtin(type->annotation_str());
    return context.select(
        holdsPromoted(context, value),
        [&] { return emitCall(context, convert, {.positional = {value}}).value; },
        [&] { return value; });
  }
  if (const auto* optional = type->cast<OptionalType>()) {
    return context.select(
        context.emit(Op::IsNone, {value}, BoolType::get()), [&] { return value; },
        [&] {
          return withDeclaredNumbers(context, context.refine(value, optional->getElementType()));
        });
  }
  if (type->is<TupleType>()) {
    std::vector<Value*> parts;
    forEachPart(context, value,
                [&](Value* part) { parts.push_back(withDeclaredNumbers(context, part)); });
    return context.emit(Op::TupleConstruct, parts, type);
  }
  Collector copy(context, type->kind(), type);
  forEachPart(context, value, [&](Value* part) {
    Value* item = withDeclaredNumbers(context, part);
    if (type->is<ListType>()) return copy.add(item);
    copy.add(emitGetItem(context, item, context.integer(0)),
             emitGetItem(context, item, context.integer(1)));
  });
  return copy.finish();
}

}  // namespace

Value* asSavedCodeTakes(Context& context, Value* parameter) {
  if (!mayHoldPromoted(parameter->type())) return parameter;
  // A container that needs no change keeps its identity.
  return context.select(
      holdsPromoted(context, parameter), [&] { return withDeclaredNumbers(context, parameter); },
      [&] { return parameter; });
}

Value* acrossArchiveBoundary(Context& context, Value* value) {
  const TypePtr& type = value->type();
  const bool is_known = !type->hasError() && !type->hasFreeVariables();
  return is_known && holdsContainer(type) ? withDeclaredNumbers(context, value) : value;
}

}  // namespace wick::check
