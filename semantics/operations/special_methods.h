#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/members.h"
#include "wick/resolver/operand.h"

namespace wick {

// Whether the emitter, not the language, says what values of this type can do: a class, a Tensor,
// a Device and the like.
bool isObjectType(const TypePtr& type);

// A method such as `__add__`, of one object.
class SpecialMethod {
 public:
  // Nothing unless `object` is a value of an object type that has the method.
  static std::optional<SpecialMethod> find(Emitter& emitter, const Operand& object,
                                           std::string_view name);

  // Whether `argument` is worth passing. A method with overloads is tried on all but a union.
  bool accepts(const Operand& argument) const;

  Value* call(absl::Span<const Operand> arguments = {}, const TypePtr& expected = nullptr) const;
  // Calls it with no arguments, and insists on a result of this type.
  Value* callFor(const TypePtr& result) const;
  // What a call gives, NotImplemented aside; `Any` if that takes a call to tell.
  TypePtr resultType() const;

 private:
  SpecialMethod(Emitter& emitter, Members& members, Value* self, std::string_view name)
      : emitter_(&emitter), members_(&members), self_(self), name_(name) {}

  Emitter* emitter_;
  Members* members_;
  Value* self_;
  std::string_view name_;
};

bool hasSpecialMethod(Emitter& emitter, const TypePtr& type, std::string_view name);
// Whether the operand's type lacks the method, but its real class may have it.
bool subclassMayAdd(Emitter& emitter, const Operand& operand, std::string_view name);
// Whether the operand may be an object that has the method, whatever its type says.
bool mayHaveMethod(Emitter& emitter, const Operand& operand, std::string_view name);
// Whether the class of one operand may be that of the other, or derive from it.
bool mayBeRelated(const Operand& a, const Operand& b);
// Whether it is an object of a script's class, as opposed to a host's or a builtin one.
bool isOfScriptClass(const Operand& operand);

// Takes what an operator's method gave. Gives `declined()` if that is NotImplemented, and otherwise
// `accepted(answer)`.
Value* unlessDeclined(Emitter& emitter, Value* answer, absl::FunctionRef<Value*()> declined,
                      absl::FunctionRef<Value*(Value*)> accepted = std::identity());

// The operand, with any object that has `method`, such as `__float__`, replaced by the `type` that
// this gives. Null if it can't be such an object.
Value* numberByMethod(Emitter& emitter, const Operand& operand, std::string_view method,
                      const TypePtr& type);

// "define `__sub__` in class `Money`"; empty unless the operand is an object of a script's class.
std::string defineMethodHelp(const Operand& object, std::string_view name);

// `function(arguments...)`, as a value.
Value* callWith(Emitter& emitter, const Operand& function, absl::Span<const Operand> arguments);

}  // namespace wick
