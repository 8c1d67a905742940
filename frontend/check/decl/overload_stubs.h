#pragma once

#include <vector>

#include "wick/frontend/check/decl/signature.h"
#include "wick/frontend/check/decl/type_variable.h"
#include "wick/resolver/operand.h"
#include "wick/types/type.h"

namespace wick::check {

class Context;
class FunctionDeclaration;

// The `@overload`s of a function whose implementation has types of its own. That one body serves
// every call, and these tell which of its results a call gets.
class OverloadStubs {
 public:
  explicit OverloadStubs(FunctionDeclaration& declaration);

  // `result` is what the implementation gave for this call. Nothing has proved what the stubs say
  // of it, so that is checked where it is relied on.
  Value* narrow(Context& context, const Value* self, const Call& call, Value* result) const;

 private:
  struct Stub {
    TypeBindings variables;
    std::vector<Parameter> parameters;
    TypePtr result;
  };

  FunctionDeclaration& declaration_;
  std::vector<Stub> stubs_;
};

}  // namespace wick::check
