#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/functional/function_ref.h"
#include "wick/frontend/check/scan.h"
#include "wick/frontend/syntax/ast.h"
#include "wick/ir/flow_builder.h"
#include "wick/resolver/operand.h"
#include "wick/types/class_type.h"

// Local names. A local is a variable of the FlowBuilder's. If a nested function can see it, each
// value is also written to an object, the scope's environment, which that function is handed.
namespace wick::check {

class Context;
class Module;
class ScriptFunction;
struct Definition;
struct Scope;

// Something that is not in a register, but of which a test can prove a narrower type: `self.limit`,
// `row[0]`, a global, a captured variable. Reads rely on that through a cast that is checked as it
// runs.
struct Place {
  Variable fact;
  ast::Symbol symbol;
  std::vector<Place*> attributes;
  std::vector<Place*> items;
  std::string_view key;      // of an item: the literal between its brackets
  bool is_in_tuple = false;  // likewise, so nothing but assigning the tuple changes it
};

struct Local {
  ast::Symbol symbol;
  Scope* scope = nullptr;
  Local* older = nullptr;  // of the same name, in any scope
  Variable variable{};
  SourceRange range;  // where it is first bound
  uint32_t binding_count = 0;

  bool is_global = false;
  bool is_parameter = false;
  bool is_captured = false;
  bool is_nonlocal = false;  // a nested function assigns it, so only the environment has its value
  bool was_deleted = false;
  bool may_be_unset = false;  // see expr/unset.h
  bool held_sugar = false;    // a function or a view, of which a value could have been made

  // From an annotation. Assignments nested deeper than it must fit.
  TypePtr declared_type;
  SourceRange declared_at;
  uint32_t declared_depth = 0;
  TypePtr first_type;
  // The last assignment that made it an Optional again after a test had shown that it was not None.
  SourceRange unproved_at;

  // A function, a class or a module that is its only meaning.
  SugaredValuePtr static_value;
  SourceRange surely_bound;  // where that needs no test: see markAsBound()

  // Once captured: its slot in the environment, the join of all its values, and whether a read
  // relies on that.
  uint32_t slot = 0;
  TypePtr captured_type;
  bool is_observed = false;

  // For the handlers of the open `try` statements.
  absl::InlinedVector<Slot*, 1> handler_slots;
  // See expr/lifetime.h.
  Slot* keeper = nullptr;
};

struct Scope {
  Scope* parent = nullptr;
  Context* context = nullptr;
  // Those of `context`, which the scope may outlive.
  ScriptFunction* function = nullptr;
  uint32_t version = 0;
  absl::InlinedVector<Local*, 8> locals;
  bool is_top_level = false;
  bool is_expression = false;
  // What it adds to the `__qualname__` of a lambda in it, if it `is_expression`.
  std::string_view qualifier;

  // Null unless it has an environment of its own, whose slot 0 holds the next one out, if any.
  MutableClassTypePtr environment_type;
  Value* environment = nullptr;
};

// The nearest local of this name, as seen from `scope`; null if there is none.
Local* findLocal(Module& module, const Scope* scope, ast::Symbol symbol);

// Each of these makes a new scope the context's current one.
void openFunctionScope(Context& context, Scope* parent, ast::Span<ast::Parameter> parameters,
                       ast::Block body, ast::StmtFlags flags);
// The module's variables for which `is_local` holds become locals.
void openTopLevelScope(Context& context, std::span<const ast::Stmt* const> statements,
                       absl::FunctionRef<bool(const Definition&)> is_local);
// Of a comprehension or a lambda, which is `whole`.
void openExpressionScope(Context& context, Scope* parent, const Scan& bound,
                         const ast::Expr& whole);

// What a function that is defined in `scope` is handed.
TypePtr environmentTypeOf(const Scope& scope);
Value* environmentOf(Context& context, const Scope& scope);

Value* loadCaptured(Context& context, Local& local);
void storeCaptured(Context& context, Local& local, Value* value);

// A slot of `scope`'s environment that no name refers to.
SugaredValuePtr declareHiddenCapture(Scope& scope, const TypePtr& type);
void storeHiddenCapture(Context& context, SugaredValue& capture, Value* value);

}  // namespace wick::check
