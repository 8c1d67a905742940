#pragma once

#include <vector>

#include "wick/frontend/check/decl/signature.h"
#include "wick/frontend/check/decl/type_variable.h"

namespace wick::check {

// A call whose operands can be replaced, as they are when a lambda or a `range` is made a value to
// find its type.
class OwnedCall {
 public:
  explicit OwnedCall(const Call& original);
  OwnedCall(const OwnedCall&) = delete;
  OwnedCall& operator=(const OwnedCall&) = delete;

  const Call& call() const { return call_; }
  // For each parameter, the operands that it is given. Mistakes are left for the call to report.
  std::vector<std::vector<Operand*>> sortBy(Parameters parameters);

 private:
  std::vector<Operand> positional_;
  std::vector<Keyword> keywords_;
  Call call_;
};

// Infers what type variables stand for, from the types that meet their patterns.
class TypeArguments {
 public:
  TypeArguments(Context& context, const TypeBindings& variables);

  void fix(size_t index, TypePtr type) { found_[index] = {std::move(type), true}; }
  // Those of `parameters` that have a pattern. Functions come last, as the others may give them the
  // types of their own parameters.
  void matchArguments(Parameters parameters, OwnedCall& call);
  // What is wanted of the result decides, where the arguments allow that.
  void prefer(const TypePtr& pattern, const TypePtr& expected);

  // Null where nothing has said. One that breaks its variable's bound is reported, and is an error.
  std::vector<TypePtr> finish();

 private:
  struct Found {
    TypePtr type;
    bool is_exact = false;  // it was met inside a mutable container
  };

  Value* makeFunction(const TypePtr& pattern, const Operand& function);
  void match(const TypePtr& pattern, const TypePtr& actual, bool is_exact);
  // False unless the operand is a class, and is given for a function.
  bool matchClass(const TypePtr& pattern, const Operand& operand);
  void matchUnion(const TypePtr& pattern, const TypePtr& actual, bool is_exact);
  void offer(Found& found, const TypePtr& type, bool is_exact);
  TypePtr expectedOf(const TypePtr& pattern) const;

  Context& context_;
  const TypeBindings& variables_;
  std::vector<Found> found_;
};

// Checks a type against a variable's bound or constraints, and widens it to the constraint that it
// fits. False if it doesn't fit, which is reported at `use`.
bool fitTypeArgument(const TypeVariable& variable, TypePtr& type, SourceRange use);

// Whether a value of one type can be passed for the other, with a check if need be.
bool mayStandFor(const TypePtr& given, const TypePtr& wanted);

}  // namespace wick::check
