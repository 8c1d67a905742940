#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/types/span.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/calls/overloads.h"
#include "wick/types/schema/function_schema.h"
#include "wick/types/var_type.h"

namespace wick {

// Why a call doesn't fit a signature. It is worded only if the call fits no other either.
struct Misfit {
  enum class Kind : uint8_t {
    None,
    NoReceiver,      // a method call, and the signature has no place for the receiver
    TooMany,         // positional arguments
    UnknownKeyword,  // `keyword`
    Repeated,        // `keyword` names a parameter that has a positional argument
    Missing,         // `parameter`
    WrongType,       // `operand`, for `parameter`, is no `wanted`
  };

  explicit operator bool() const { return kind != Kind::None; }

  Kind kind = Kind::None;
  const Argument* parameter = nullptr;
  const Keyword* keyword = nullptr;
  const Operand* operand = nullptr;
  TypePtr wanted = nullptr;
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
  // The arguments for one parameter: none, if it has its default; several, if it gathers them.
  struct Arguments {
    absl::Span<const Operand> operands;
    bool gathered = false;
  };
  using Misfits = absl::InlinedVector<Misfit, 2>;

  CallMatcher(Value* self, const Call& call, Conventions conventions)
      : self_(self), call_(call), conventions_(conventions) {}

  bool matches(const FunctionSchema& schema, MatchRound round);

  // The two halves of matches(). The first gives each parameter its arguments, whatever their
  // types.
  Misfit bind(const FunctionSchema& schema);
  // With `misfits`, it goes on after the first argument of a wrong type, and lists them all.
  bool checkTypes(MatchRound round, Misfits* misfits = nullptr);

  // Of the signature that was last bound.
  const Arguments& argumentsOf(size_t parameter) const { return arguments_[parameter]; }
  absl::Span<const Operand> varargs() const { return varargs_; }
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
  const Keyword* findKeyword(const Argument& parameter) const;
  Misfit findStrayKeyword() const;
  bool startsGathering(size_t parameter, size_t position) const;
  bool bindVariables(const TypePtr& formal, const Operand& operand);
  bool accepts(const Operand& operand, const TypePtr& wanted, MatchRound round) const;

  Operand self_;
  const Call& call_;
  Conventions conventions_;
  const FunctionSchema* schema_ = nullptr;
  absl::InlinedVector<Arguments, 16> arguments_;
  absl::Span<const Operand> varargs_;
  TypeEnv variables_;
};

// Whether this parameter can take all the remaining positional arguments.
bool canGather(const FunctionSchema& schema, size_t parameter, Conventions conventions);

// Whether Python code may write `keyword` for an operator's `parameter`, as `input` for `self`.
bool isKeywordAlias(std::string_view keyword, std::string_view parameter);

// Whether a variable of `type` has no binding. One that is bound to an unknown type has one.
bool hasUnboundVariable(const TypePtr& type, const TypeEnv& variables);

// `T` for `Optional[T]`, and any other type as it is.
const TypePtr& withoutOptional(const TypePtr& type);

}  // namespace wick
