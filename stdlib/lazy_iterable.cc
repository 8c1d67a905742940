#include "wick/stdlib/lazy_iterable.h"

#include "absl/strings/str_cat.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/iterators.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/operations/special_methods.h"
#include "wick/stdlib/builtin_function.h"

namespace wick {

std::string LazyIterable::kind() const { return absl::StrCat("the result of `", function_, "`"); }

Value* LazyIterable::asValue(Emitter& emitter, const TypePtr& expected) {
  for (Operand& source : sources_) source = {emitIteratorValue(emitter, source), source.range};
  std::vector<Value**> places;
  for (std::vector<Operand>* operands : {&sources_, &arguments_}) {
    for (Operand& operand : *operands) {
      if (!hasRole(operand, Role::Function)) operand = materialize(emitter, operand);
      if (isPoison(operand)) return emitter.poison();
      const std::vector<Value**> held =
          operand.value != nullptr ? std::vector{&operand.value} : operand.sugar->heldValues();
      places.insert(places.end(), held.begin(), held.end());
    }
  }
  std::vector<Value*> captures;
  captures.reserve(places.size());
  for (Value** place : places) captures.push_back(*place);
  const auto move_to = [&](Emitter::Inputs values) {
    for (size_t i = 0; i < places.size(); ++i) *places[i] = values[i];
  };
  return emitter.generator(function_, Emitter::Generates::BuiltinIterator, captures,
                           [&](Emitter& inner, Emitter::Inputs moved) {
                             move_to(moved);
                             wick::forEach(inner, unowned(*this), {},
                                           [&](const Operand& item) { inner.yield(item); });
                             move_to(captures);
                           });
}

Value* callForItem(Emitter& emitter, const Operand& function, absl::Span<const Operand> arguments,
                   FlowBuilder::Label& exhausted) {
  const auto call = [&] { return callWith(emitter, function, arguments); };
  return sugarAs<BuiltinClass>(function) != nullptr
             ? call()
             : fetchUntil(emitter, ExceptionKind::StopIteration, exhausted, call);
}

}  // namespace wick
