#include "wick/frontend/check/expr/lifetime.h"

#include <algorithm>
#include <cstdint>

#include "wick/frontend/check/context.h"
#include "wick/frontend/check/scope.h"
#include "wick/types/abstract_type.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// An exception is left out, as the handler that names one keeps it, however that ends.
bool mayLeadToGenerator(const TypePtr& type) {
  if (const auto* as_class = type->cast<ClassType>())
    return !as_class->isEnum() && !as_class->isException();
  if (type->isTop() || type->is<AbstractType>() || type->is<FunctionType>()) return true;
  return std::ranges::any_of(type->containedTypes(), mayLeadToGenerator);
}

Hints::Key keptLocalKey(const Local& local) { return {local.range.begin, UINT32_MAX, 4}; }

}  // namespace

void noteCleanup(Context& context) {
  if (context.session.unit().closesGenerators()) return;
  context.session.unit().setClosesGenerators();
  context.session.checkEverythingAgain();
}

void keepValue(Context& context, Local& local, Value* value) {
  if (!context.session.unit().closesGenerators() || local.scope->is_expression) return;
  Hints& hints = context.pass.hints;
  if (!hints.types.contains(keptLocalKey(local))) {
    if (!mayLeadToGenerator(value->type())) return;
    // Its earlier values must go to the slot too.
    hints.types.try_emplace(keptLocalKey(local));
    if (local.first_type != value->type() || local.binding_count > 1 || local.may_be_unset)
      hints.changed_at = local.range;
  }
  if (local.keeper == nullptr) local.keeper = context.graph().addSlot(AnyType::get());
  context.perform(Op::StoreSlot, {value}, {.slot = local.keeper});
}

void letGo(Context& context, const Local& local) {
  if (local.keeper != nullptr)
    context.perform(Op::StoreSlot, {context.none()}, {.slot = local.keeper});
}

void keepToTheEnd(Context& context, Value* value) {
  if (!context.session.unit().closesGenerators()) return;
  context.perform(Op::StoreSlot, {value}, {.slot = context.graph().addSlot(value->type())});
}

Value* readLocal(Context& context, const Local& local) {
  const Binding& binding = context.binding(local.variable);
  if (local.keeper == nullptr || !mayLeadToGenerator(binding.value->type()))
    return readNarrowed(context, local.variable);
  return readNarrowed(context, local.variable,
                      context.emit(Op::LoadSlot, {}, AnyType::get(), {.slot = local.keeper}));
}

}  // namespace wick::check
