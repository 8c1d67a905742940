// The members that the checker writes where a class asks for more than a plain method.

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/general.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {

void ScriptClass::addCachedProperty(ScriptFunction& compute) {
  if (type_->isEnum() || type_->isNamedTuple()) {
    error(Code::Unsupported, compute.function.range(),
          "Wick doesn't support `cached_property` in this kind of class");
    return;
  }
  // As in Python, a subclass's version keeps its value in the same place.
  const std::string_view name = compute.name();
  ClassAttribute& kept = declareAttribute(hidden_names_.emplace_back(absl::StrCat("<", name, ">")),
                                          compute.function.range());
  kept.holds_anything = true;
  const auto get = [&compute, &kept](Context& context) {
    Value* self = context.graph().inputs().data();
    context.ifThen(kept.testIsSet(context, self), [&] {
      context.emitReturn(castResult(context, kept.load(context, self), compute.result(context),
                                    absl::StrCat("`", compute.name(), "`")));
    });
    Value* value = compute.invoke(context, self, {}).value;
    kept.store(context, self, value);
    context.emitReturn(value);
  };
  synthesize(name, {}, nullptr, get, ScriptFunction::Flavor::Getter);
  if (type_->dataclassOptions().frozen) return;
  const auto set = [&kept](Context& context) {
    Value* self = context.graph().inputs().data();
    kept.store(context, self, self + 1);
  };
  synthesize(name, {parameter("value", AnyType::get())}, NoneType::get(), set,
             ScriptFunction::Flavor::Setter);
}

// What `functools.total_ordering` does.
void ScriptClass::completeOrdering() {
  // In the order in which Python prefers them.
  constexpr std::string_view kOrders[] = {"__lt__", "__le__", "__gt__", "__ge__"};
  if (type_->isNamedTuple() || type_->builtinBase() || type_->dataclassOptions().order) return;
  const auto* root = std::ranges::find_if(
      kOrders, [&](std::string_view name) { return findMethod(name) != nullptr; });
  if (root == std::end(kOrders)) {
    error(Code::InvalidClass, range_, "`total_ordering` needs one of `<`, `<=`, `>` and `>=`");
    return;
  }
  for (const std::string_view name : kOrders) {
    if (findMethod(name) != nullptr) continue;
    const auto compare = [known = *root, name](Context& context) {
      Value* self = context.graph().inputs().data();
      const Operand other = self + 1;
      Value* answer = emitGeneralCall(context, self, known, {{&other, 1}});
      Value* declined = context.emit(Op::Constant, {}, NotImplementedType::get());
      context.ifThen(context.emit(Op::Is, {answer, declined}, BoolType::get()),
                     [&] { context.emitReturn(declined); });
      const bool is_reversed = name[2] != known[2];
      const bool is_strict = name[3] == 't';
      Value* holds = emitTruth(context, answer);
      if (is_reversed) holds = context.emit(Op::Not, {holds}, BoolType::get());
      // `not a < b` is `a >= b`. Equality turns that into `a > b`, and `a < b` into `a <= b`.
      if (is_reversed && name[3] != known[3]) return context.emitReturn(holds);
      const auto by_equality = [&] {
        return emitTruth(
            context,
            emitComparison(context, is_strict ? Comparison::Ne : Comparison::Eq, self, other));
      };
      const auto as_it_is = [&] { return holds; };
      context.emitReturn(is_strict ? context.select(holds, by_equality, as_it_is)
                                   : context.select(holds, as_it_is, by_equality));
    };
    synthesize(name, {parameter("other", AnyType::get())}, BoolType::get(), compare);
  }
}

// The method is for the calls that are made through a base which has one.
void ScriptClass::disableHash() {
  type_->disableHash();
  synthesize("__hash__", {}, IntType::get(), [](Context& context) {
    context.emitReturn(context.emit(Op::Hash, {context.graph().inputs().data()}, IntType::get()));
  });
}

}  // namespace wick::check
