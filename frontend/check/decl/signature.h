#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/ir/function.h"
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
  TypePtr type;  // of `*args` or `**kwargs`, the whole tuple or dict
  // Null unless its annotation has type variables, whose placeholders this keeps.
  TypePtr pattern;
  // It takes the type of its argument.
  bool is_open = false;
  bool is_annotated = true;
  int broadcast_length = 0;

  // A default is a constant, or else something that is read at each call. A list has both: the
  // constant is only for showing.
  std::optional<IValue> constant_default;
  SugaredValuePtr computed_default;

  bool gathers() const {
    return kind == ast::ParameterKind::VarArgs || kind == ast::ParameterKind::KwArgs;
  }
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

// Holds the Signature that some parameters make.
struct SignatureOf {
  explicit SignatureOf(Parameters parameters, std::string_view name = {});
  SignatureOf(const SignatureOf&) = delete;
  SignatureOf& operator=(const SignatureOf&) = delete;

  Signature::Parameters named;
  Signature signature;
};

// For a call with `*xs` or `**d`: finds each named parameter's argument as the script runs, and
// hands `emit` a call whose `rest` and `keyword_rest` hold only what `*args` and `**kwargs` gather.
Operand resolveSpread(Context& context, const Callee& callee, Parameters parameters,
                      const Call& call, absl::FunctionRef<Operand(const Call&)> emit);

// Binds `given` to the parameters, whatever their types. False if they don't fit, which is
// reported.
bool placeArguments(Context& context, const Callee& callee, Parameters parameters,
                    Arguments& given);
// The call must not be spread, unless resolveSpread() made it.
// Appends a value for each parameter to `arguments`: those placed so, converted, and the defaults.
bool bindArguments(Context& context, const Callee& callee, Parameters parameters, const Call& call,
                   ValueList& arguments);

Value* defaultOf(Context& context, const Parameter& parameter);
// With its own type, for a parameter whose type depends on the call.
Value* openDefaultOf(Context& context, const Parameter& parameter);

// What `*args` or `**kwargs` is given.
Value* gatherFor(Context& context, const Callee& callee, const Parameter& parameter,
                 const Arguments& given, Value* keyword_rest);
// The type of a parameter of this kind whose annotation says `written`.
TypePtr wholeTypeOf(ast::ParameterKind kind, const TypePtr& written);

GraphFunction::Names namesOf(std::string_view name, Parameters parameters);
// Of a closure that Context::closure() has just made, and so is still being written.
GraphFunction& functionOf(const Value& closure);

// See SugaredValue::parameterType().
TypePtr parameterTypeAt(Parameters parameters, size_t position, std::string_view keyword);

// As a Callable. That is `Callable[..., R]` unless all its parameters are positional and required.
TypePtr callableType(Parameters parameters, const TypePtr& result);
FunctionSchema makeSchema(std::string name, Parameters parameters, const TypePtr& result);

}  // namespace wick::check
