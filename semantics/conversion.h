#pragma once

#include <string>

#include "absl/functional/function_ref.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"

namespace wick {

// How far a value may be from a type and still fit it. No number changes: see types/promotion.h.
// Each level includes those before it.
enum class Leniency : uint8_t {
  Exact,     // subtyping; a function for a Callable
  Implicit,  // an int for a float, a bool for either, also inside a tuple or a fresh container; an
             // `Any` for anything
  Argument,  // a tuple for a list; a Tensor for a number; a str for a Device
};

// Emits nothing, reports nothing and formats nothing. Poison fits everywhere.
bool fits(const Operand& operand, const TypePtr& to, Leniency leniency);
// The same for any value of the type `from`.
bool typeFits(const TypePtr& from, const TypePtr& to, Leniency leniency);

// Whether `from` could be made a subtype of `to` by choosing the unknown parts of both.
bool mayFit(const TypePtr& from, const TypePtr& to);

// A value whose type is a subtype of `to`; null, with nothing emitted, unless the operand fits.
Value* tryConvert(Emitter& emitter, const Operand& operand, const TypePtr& to, Leniency leniency);
// The same, with a name for what wants the type, in case that is checked as the script runs.
Value* tryConvert(Emitter& emitter, const Operand& operand, const TypePtr& to, Leniency leniency,
                  absl::FunctionRef<std::string()> place);

// The same, but a misfit is reported, and gives poison. `place` names what wants the type, such as
// "an element of this list"; it is called only for a report.
Value* convert(Emitter& emitter, const Operand& operand, const TypePtr& to,
               absl::FunctionRef<std::string()> place, Leniency leniency = Leniency::Implicit);

// "expected `to` for PLACE, found ...", with the why-not path and the cure.
Diagnostic& reportMismatch(Emitter& emitter, const Operand& operand, const TypePtr& to,
                           std::string_view place, Code code = Code::TypeMismatch);

// The operand as an IR value. `expected` is a hint, or null.
Value* valueOf(Emitter& emitter, const Operand& operand, const TypePtr& expected = nullptr);

// An attribute is read under the type that a test proved, through a cast that is checked as it
// runs, since a call may have changed it. A use that can take the declared type should take this
// instead, which can't fail. convert() does.
Value* withoutAssumption(Value* value);

}  // namespace wick
