#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/semantics/calls/signature.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/var_type.h"

namespace wick {

// An argument that has a parameter, but not the type that it wants.
struct WrongType {
  const Argument* parameter;
  const Operand* operand;
  TypePtr wanted;
};

// Overloads are tried in rounds, each allowing more than the one before.
enum class MatchRound : uint8_t {
  Exact,
  // Those of TorchScript alone, so that a call that it accepts picks the overload that it picks.
  TorchConversions,
  AllConversions,
};

// Tries one call against signatures, one at a time. It emits, reports and allocates nothing.
class CallMatcher {
 public:
  using WrongTypes = absl::InlinedVector<WrongType, 2>;

  CallMatcher(Value* self, const Call& call, Conventions conventions)
      : self_(self), rest_(call.rest), call_(call), conventions_(conventions), arguments_{call} {}

  bool matches(const FunctionSchema& schema, MatchRound round);

  // The two halves of matches(). The first gives each parameter its arguments, whatever their
  // types.
  Misfit bind(const FunctionSchema& schema);
  // With `wrong`, it goes on after the first argument of a wrong type, and lists them all.
  bool checkTypes(MatchRound round, WrongTypes* wrong = nullptr);

  // Of the signature that was last bound.
  bool lacksReceiver() const { return self_.value != nullptr && receiver_ == kNowhere; }
  // What the call could write between its brackets, after bind(). `name` is for messages.
  Signature signature(std::string_view name = {}) const {
    const bool gathers = gatherer_ != kNowhere || (schema_->is_vararg() && call_.rest == nullptr);
    return {name, parameters_, gathers};
  }
  const Arguments& arguments() const { return arguments_; }
  bool gathers(size_t parameter) const { return parameter == gatherer_; }
  // None if the parameter has its default, and any number if it gathers them.
  absl::Span<const Operand> operandsOf(size_t parameter) const;
  absl::Span<const Operand> varargs() const {
    return gatherer_ == kNowhere ? arguments_.gathered : absl::Span<const Operand>();
  }

  // `type` with the variables that checkTypes() has bound replaced.
  TypePtr instantiate(const TypePtr& type) const {
    return type->hasFreeVariables() ? substitute(type, variables_) : type;
  }
  // Whether `operand` is one number that stands for all of a list such as `int[2]`.
  bool isBroadcast(const Operand& operand, const Argument& parameter) const;

  Value* self() const { return self_.value; }
  const Call& call() const { return call_; }
  Conventions conventions() const { return conventions_; }
  bool hasPoison() const;

 private:
  static constexpr size_t kNowhere = SIZE_MAX;

  // Does the work of bind() for the usual call, which fills the first parameters one by one and
  // leaves the others their defaults. It makes no Signature. False for any other call.
  bool bindInOrder(const FunctionSchema& schema);
  bool startsGathering(size_t parameter, size_t position) const;
  bool bindVariables(const TypePtr& formal, const Operand& operand);
  bool accepts(const Operand& operand, const TypePtr& wanted, MatchRound round) const;

  Operand self_;
  Operand rest_;
  const Call& call_;
  Conventions conventions_;
  const FunctionSchema* schema_ = nullptr;
  // The schema's parameters, but for the two at these indices.
  Signature::Parameters parameters_;
  size_t receiver_ = kNowhere;
  size_t gatherer_ = kNowhere;
  Arguments arguments_;
  TypeEnv variables_;
};

// Whether this parameter can take all the remaining positional arguments.
bool canGather(const FunctionSchema& schema, size_t parameter, Conventions conventions);

// The other keyword that Python code may write for an operator's parameter, as `input` for `self`.
// Empty if there is none.
std::string_view keywordAlias(std::string_view parameter);

// Whether a variable of `type` has no binding. One that is bound to an unknown type has one.
bool hasUnboundVariable(const TypePtr& type, const TypeEnv& variables);

// `T` for `Optional[T]`, and any other type as it is.
const TypePtr& withoutOptional(const TypePtr& type);

}  // namespace wick
