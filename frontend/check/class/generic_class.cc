// The type arguments of a class. There is one class as the script runs, whatever they are. Its
// methods are specialised for them, and an attribute whose type has one is checked as it is read.

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/types/gradual.h"

namespace wick::check {

TypePtr ScriptClass::instanceType(TypeArrayRef arguments) const {
  if (!isGeneric() || type_->isInterface()) return type_;
  return ClassType::apply(*type_, type_parameters_.with(arguments).types());
}

TypePtr ScriptClass::asInstance(const TypePtr& type) const {
  const ScriptClass* own = module_.session().classOf(type);
  if (own == nullptr || !own->type_->derivesFrom(*type_)) return nullptr;
  if (own == this || !isGeneric()) return instanceType(type->containedTypes());
  while (own->base_patterns_.size() < own->written_bases_.size()) {
    const Session::Declaring declaring(module_.session());
    const size_t next = own->base_patterns_.size();
    own->base_patterns_.push_back(ErrorType::get());
    own->base_patterns_[next] = evaluateAnnotation(
        own->module_, *own->written_bases_[next], own->instanceType(own->type_parameters_.types()));
  }
  const TypeBindings bindings = own->type_parameters_.with(type->containedTypes());
  for (const TypePtr& base : own->base_patterns_) {
    if (TypePtr found = asInstance(bindings.apply(base))) return found;
  }
  return instanceType({});
}

TypePtr ScriptClass::inferInstanceType(Context& context, OwnedCall& call) {
  if (!isGeneric() || type_->isInterface()) return type_;
  const TypePtr pattern = instanceType(type_parameters_.types());
  if (const TypePtr& expected = call.call().expected) {
    for (const TypePtr& wanted : alternativesOf(expected)) {
      if (areBuiltAlike(*pattern, *wanted) && !wanted->hasFreeVariables()) return wanted;
    }
  }

  TypeArguments arguments(context, type_parameters_);
  if (const TypePtr container = containerBaseOf(*pattern))
    arguments.prefer(container, expectedOfKind(call.call().expected, container->kind()));
  ScriptFunction* initializer = findMethod("__init__");
  if (initializer != nullptr && initializer->takesSelf() && !call.call().isSpread()) {
    const Parameters written = initializer->parametersAfterSelf();
    std::vector<Parameter> parameters(written.begin(), written.end());
    const TypeBindings inherited = initializer->typeVariables().with(
        initializer->owner()->asInstance(pattern)->containedTypes());
    for (Parameter& parameter : parameters) {
      // One that the checker wrote has a parameter for each field.
      ClassAttribute* field =
          initializer->def() == nullptr ? findAttribute(parameter.name) : nullptr;
      parameter.pattern =
          field != nullptr ? field->genericTypeIn(pattern) : inherited.apply(parameter.pattern);
    }
    arguments.matchArguments(parameters, call);
  }
  std::vector<TypePtr> types = arguments.finish();
  for (size_t i = 0; i < types.size(); ++i) {
    if (!types[i]) types[i] = context.inferredType(AnyType::get(), static_cast<int>(i));
  }
  return instanceType(types);
}

}  // namespace wick::check
