#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/resolver/operand.h"
#include "wick/semantics/calls/signature.h"
#include "wick/types/ivalue.h"
#include "wick/types/schema/function_schema.h"

namespace wick::check {

class Context;

struct Parameter {
  std::string_view name;
  SourceRange range;
  ast::ParameterKind kind = ast::ParameterKind::Normal;
  TypePtr type;  // of `*args`, the whole tuple
  bool is_annotated = true;
  int broadcast_length = 0;

  // A default is a constant, or else something that is read at each call. A list has both: the
  // constant is only for showing.
  std::optional<IValue> constant_default;
  SugaredValuePtr computed_default;

  bool hasDefault() const { return constant_default || computed_default; }
  bool isPositional() const {
    return kind == ast::ParameterKind::PositionalOnly || kind == ast::ParameterKind::Normal;
  }
};

using Parameters = absl::Span<const Parameter>;
using ValueList = absl::InlinedVector<Value*, 6>;

// What a call is of, for messages.
struct Callee {
  std::string_view name;
  SourceRange range;
};

// Binds `given` to the parameters, whatever their types. False if they don't fit, which is
// reported.
bool placeArguments(Context& context, const Callee& callee, Parameters parameters,
                    Arguments& given);
// Appends a value for each parameter to `arguments`: those placed so, converted, and the defaults.
bool bindArguments(Context& context, const Callee& callee, Parameters parameters, const Call& call,
                   ValueList& arguments);

Value* defaultOf(Context& context, const Parameter& parameter);

// See SugaredValue::parameterType().
TypePtr parameterTypeAt(Parameters parameters, size_t position, std::string_view keyword);

// As a Callable, which has positional parameters only.
TypePtr callableType(Parameters parameters, const TypePtr& result);
FunctionSchema makeSchema(std::string name, Parameters parameters, const TypePtr& result);

}  // namespace wick::check
