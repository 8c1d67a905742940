#pragma once

#include <string_view>

#include "absl/functional/function_ref.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/operand.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/type.h"

// What every operation asks of its operands.
namespace wick {

inline bool hasKind(const Operand& operand, TypeKind kind) {
  return operand.value != nullptr && operand.value->type()->kind() == kind;
}
inline bool isNone(const Operand& operand) { return hasKind(operand, TypeKind::NoneType); }
inline bool isUnion(const Operand& operand) {
  return operand.value != nullptr && operand.value->type()->isUnionType();
}
inline bool hasRole(const Operand& operand, SugaredValue::Role role) {
  return operand.sugar != nullptr && operand.sugar->role() == role;
}
// Null unless the operand is a `T`.
template <typename T>
T* sugarAs(const Operand& operand) {
  return dynamic_cast<T*>(operand.sugar.get());
}

// Whether a complaint about the operand would only repeat an earlier one.
inline bool isReported(const Operand& operand) {
  return operand.value != nullptr && (isPoison(operand) || operand.value->type()->hasError());
}

// None, or a union that holds it. `Any` doesn't count.
bool mayBeNone(const Operand& operand);

// Whether it is a SugaredValue that only spares the making of a value, such as a `range`.
bool standsForValue(const Operand& operand);

// The operand as an IR value, with its range.
Operand materialize(Emitter& emitter, const Operand& operand);
// The same for a SugaredValue whose role is Value. Any other operand stays as it is.
Operand settle(Emitter& emitter, const Operand& operand);
// A container that has just been made.
Operand freshOperand(Value* container);

// forEachAlternative() of an operand that isUnion() or mayBeNone(), with None refused as `use`.
Value* splitUnion(Emitter& emitter, const Operand& operand, std::string_view use,
                  absl::FunctionRef<Value*(const Operand&)> emit);

// Labels an operand with its type, and says why it has that type.
void labelOperand(Emitter& emitter, Diagnostic& diagnostic, const Operand& operand);
// Reports "a `T` PROBLEM" at the operand, unless it isReported(), and gives poison.
Value* refuseOperand(Emitter& emitter, Code code, const Operand& operand, std::string_view problem,
                     std::string_view help = {});

// A type that has just been made, reported if it is too large.
TypePtr withinLimits(Emitter& emitter, TypePtr type);

// The operand's text if it is a variable or a path of attributes, which a test can narrow.
std::string_view testableName(Emitter& emitter, const Operand& operand);

}  // namespace wick
