#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "wick/resolver/emitter.h"
#include "wick/resolver/sugared_value.h"
#include "wick/types/schema/function_schema.h"

namespace wick {

using Overloads = absl::Span<const FunctionSchema* const>;

// A call that fits a signature, with its arguments converted and its defaults filled in.
struct Match {
  size_t index;                           // among the overloads
  absl::InlinedVector<Value*, 8> inputs;  // one for each parameter, then any varargs
  TypePtr result;                         // None for no results, and a tuple for several
  const FunctionSchema* schema;           // what an Op::Operator with these inputs should name
};

// Whose rules of conversion a call follows.
enum class Conventions : uint8_t {
  // Builtins and a host's functions: those of a script's own functions. The receiver is the first
  // parameter, and a last one, `Tuple(T, ...) args`, gathers the remaining positional arguments.
  Python,
  // Operators: also `view(2, 3)` for a list of ints, one int for `int[2]`, and `input=` for
  // `self=`.
  // The receiver is the parameter named `self`.
  Torch,
};

// Takes the first overload that fits exactly, or else the first that fits with conversions. `self`,
// unless null, is the receiver of a method. If none fits, the closest are reported as overloads of
// `name`, each with its reason, unless an argument is poison. Overloads that lose emit nothing.
std::optional<Match> matchOverloads(Emitter& emitter, std::string_view name, Overloads overloads,
                                    Value* self, const Call& call, Conventions conventions);

// If an argument is an `Any` on which the overloads differ, the choice is made as the script runs:
// `emit` is given the call once for each type that the argument may have. Otherwise null.
Value* splitByOverloads(Emitter& emitter, Overloads overloads, Value* self, const Call& call,
                        Conventions conventions, absl::FunctionRef<Value*(const Call&)> emit);

// Whether one of the overloads gathers positional arguments, and so can take a Call::rest.
bool anyOverloadGathers(Overloads overloads, Conventions conventions);

// The type that all the overloads agree on for one argument, with type variables bound by the type
// of `self`; null if there is none. See SugaredValue::parameterType().
TypePtr commonParameterType(Overloads overloads, const TypePtr& self, size_t position,
                            std::string_view keyword);

// Matches, and emits an Op::Operator. The schemas must outlive the program.
Value* emitOperator(Emitter& emitter, std::string_view name, Overloads overloads, Value* self,
                    const Call& call, Conventions conventions);

// A function that is implemented outside the script: a host's, or a tensor operator.
class OperatorValue : public SugaredValue {
 public:
  OperatorValue(std::string name, std::vector<const FunctionSchema*> overloads,
                Conventions conventions = Conventions::Python)
      : name_(std::move(name)), overloads_(std::move(overloads)), conventions_(conventions) {}

  std::string kind() const override;
  Role role() const override { return Role::Function; }
  std::string identity() const override;
  TypePtr valueType() const override;
  Operand call(Emitter& emitter, const Call& call) override;
  TypePtr parameterType(size_t position, std::string_view keyword) override;
  bool acceptsRest() const override { return anyOverloadGathers(overloads_, conventions_); }
  void document(Documentation& out) override;

 private:
  std::string name_;
  std::vector<const FunctionSchema*> overloads_;
  Conventions conventions_;
};

}  // namespace wick
