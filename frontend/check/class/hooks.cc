// The members that the checker writes where a class asks for more than a plain method.

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/semantics/general.h"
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

// The method is for the calls that are made through a base which has one.
void ScriptClass::disableHash() {
  type_->disableHash();
  synthesize("__hash__", {}, IntType::get(), [](Context& context) {
    context.emitReturn(context.emit(Op::Hash, {context.graph().inputs().data()}, IntType::get()));
  });
}

}  // namespace wick::check
