#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/functional/function_ref.h"
#include "wick/frontend/check/infer/inference.h"
#include "wick/frontend/check/module/module.h"
#include "wick/frontend/check/observer.h"
#include "wick/frontend/check/scope.h"
#include "wick/frontend/check/session.h"
#include "wick/frontend/check/stack_guard.h"
#include "wick/resolver/emitter.h"
#include "wick/semantics/operators.h"
#include "wick/types/leaf_types.h"

// The state of the walk over one function, and the entry points of the files that make it up. Each
// construct is a free function over a Context, which checks it and emits its IR in one go.
namespace wick::check {

class ScriptFunction;

// One walk over a task. The functions nested in it share this.
class Pass {
 public:
  // Of a SugaredValue and those that it holds, written out as a tree.
  struct Nesting {
    uint32_t depth = 1;
    uint64_t parts = 1;
  };

  Pass(Session& session, Task& task, Hints& hints);
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;
  ~Pass();

  // These live until the pass ends.
  Scope& newScope();
  Local& newLocal(ast::Symbol symbol);
  ScriptFunction& adopt(std::unique_ptr<ScriptFunction> function);

  // Charges the budget for memory that is given back if the pass is thrown away.
  void hold(size_t bytes);

  Session& session;
  Task& task;
  Hints& hints;
  // The top level is being checked as if it were run.
  bool assumes_main = false;
  // A recursive call's result is not known, so an error type may stand for no mistake.
  bool is_guessing = false;
  // The class whose body the current expression stands in.
  ScriptClass* class_scope = nullptr;
  // The levels of syntax added by lambdas and nested functions that are checked where they are
  // used.
  int extra_depth = 0;
  StackGuard stack;
  // See limitNesting().
  absl::flat_hash_map<SugaredValuePtr, Nesting> lazy_nesting;

 private:
  Arena arena_;
  absl::InlinedVector<Scope*, 4> scopes_;
  absl::InlinedVector<Local*, 16> locals_;
  std::vector<std::unique_ptr<ScriptFunction>> functions_;
};

class Context final : public Emitter {
 public:
  // Where `break`, `continue` and `return` go. A `return` with no label leaves the function.
  struct Jumps {
    Label* on_break = nullptr;
    Label* on_continue = nullptr;
    Label* on_return = nullptr;
    Variable returned{};
  };
  // Of the body of a generator.
  struct Yields {
    const Scope* scope = nullptr;  // the only one in which a `yield` may stand
    TypePtr declared;
    TypePtr found = NeverType::get();
    TypePtr sent = AnyType::get();
  };

  Context(Pass& pass, GraphFunction& function, Graph& graph);
  ~Context() override;

  // The checker hands SugaredValues no other kind of emitter.
  static Context& of(Emitter& emitter) { return static_cast<Context&>(emitter); }

  std::string_view name(const ast::Identifier& identifier) const { return module.name(identifier); }
  std::string_view text(const ast::Expr& expr) const {
    return module.ast().source().text(expr.range);
  }
  // "Wick doesn't support WHAT". Gives poison.
  Value* unsupported(SourceRange range, std::string_view what, std::string_view help = "");

  // Tells the session's Observer, if it has one.
  void observe(SourceRange range, const Operand& operand) {
    if (session.observer != nullptr) [[unlikely]]
      session.observer->note(pass.task, range, operand);
  }

  // What an earlier pass learned, or null.
  TypePtr hint(const Hints::Key& key) const;
  // Asks for another pass, unless the hint already covers `type`.
  void widenHint(const Hints::Key& key, const TypePtr& type, SourceRange where);
  // The type for an attribute or a global whose first value has this type.
  TypePtr typeToKeep(const TypePtr& first, SourceRange where);

  // `value` fits the declared result, if there is one.
  void emitReturn(Value* value);
  TypePtr result() const;

  // Runs `check` on a context for `nested`, whose syntax is `height` deep, and keeps its graph.
  void checkInner(GraphFunction& nested, size_t height, absl::FunctionRef<void(Context&)> check);
  // Makes a generator of `inputs`, whose body `check` walks on a context that has them as
  // parameters.
  Value* startGenerator(std::string_view name, Generates what, Inputs inputs,
                        absl::FunctionRef<void(Context&)> check);
  // Those that have not been checked where they were called.
  void checkNestedFunctions();
  // False, with a report, if checking syntax this deep here would nest too far or cost too much.
  bool hasRoomFor(size_t height);
  bool mustStop() override {
    const bool is_due =
        ++unbilled_steps_ >= kStepsPerBill || graph().bytes() >= billed_bytes_ + kBytesPerBill;
    return (is_due && !payBill()) || (pass.stack.isNearlyFull() && reportOutOfStack());
  }
  // For a walk over the syntax in `range` that may emit nothing.
  void spendOnScanning(SourceRange range) { unbilled_steps_ += range.size() / kScannedPerStep; }

  GraphFunction& function() override { return function_; }
  void explainType(Diagnostic& diagnostic, const Operand& operand) override;
  Members* membersOf(const TypePtr& type) override { return session.membersOf(type); }
  bool subclassMayDefine(const TypePtr& type, std::string_view member) override;
  TypePtr inferredType(const TypePtr& fallback, int ordinal) override;
  void learn(const TypePtr& from, const TypePtr& to) override {
    session.inference().learn(from, to);
  }
  TypePtr join(const TypePtr& a, const TypePtr& b) override;
  Value* closure(const TypePtr& type, std::string_view identity, Inputs captures,
                 ClosureBody emit_body) override;
  Operand callByCount(const Call& call, absl::FunctionRef<Operand(const Call&)> emit) override;
  Value* generator(std::string_view name, Generates what, Inputs captures,
                   GeneratorBody emit_body) override;
  Value* yield(const Operand& item) override;
  void dispatchOn(const Selector& selector) override {
    session.dispatch().addSelector(selector, range().valid() ? range() : function_.range());
  }
  void noteClassValue(const TypePtr& instances, bool is_exact) override;
  void noteBoundMethod(std::string_view name) override { session.bound_methods.emplace(name); }
  void noteDynamic(std::string_view what) override;
  void widenDisplaysOf(const TypePtr& container) override { session.widenDisplaysOf(container); }
  TypePtr typeOfDisplay(const TypePtr& natural) override;
  bool isLoose() const override {
    return script_function != nullptr && session.inference().is_loose && !session.isStrict();
  }

  Pass& pass;
  Session& session;
  Module& module;
  ScriptFunction* script_function = nullptr;  // null outside a `def`
  TypePtr declared_result;
  // Tells apart the versions of a nested function, which share a pass and its hints.
  uint32_t version = 0;
  std::optional<Yields> yields;

  Scope* current_scope = nullptr;
  // Where a nested function is defined. Its first parameter is that scope's environment.
  Scope* outer_scope = nullptr;
  bool function_has_environment = false;
  std::vector<ScriptFunction*> nested_functions;
  std::vector<SugaredValuePtr> tokens;  // what each Binding's token stands for
  std::vector<std::unique_ptr<Place>> places;
  std::vector<Place*> item_places;
  absl::flat_hash_map<const void*, Place*> root_places;  // by Local or Definition

  Jumps jumps;
  Value* handled_exception = nullptr;
  uint32_t block_depth = 0;
  uint32_t block_end = UINT32_MAX;  // where the innermost block ends in the source
  uint32_t guard_depth = 0;         // of `try` and `with`
  // Something that has been reported may be why an assignment or a `return` is missing.
  bool tolerates_gaps = false;
  std::vector<Diagnostic::Label> incomplete_matches;

 private:
  // The budget is charged in batches, to keep mustStop() cheap.
  static constexpr size_t kStepsPerBill = 256;
  static constexpr size_t kBytesPerBill = size_t{16} << 10;
  static constexpr size_t kScannedPerStep = 32;  // bytes of source

  // False if the budget is exhausted.
  bool payBill();
  bool affords(size_t bytes) override;
  [[gnu::cold]] bool reportOutOfStack();
  TypePtr carriedType(LoopVariable variable, TypePtr on_entry) override;
  void carriedTypeWasWrong(LoopVariable variable, const TypePtr& on_entry,
                           const TypePtr& on_repeat) override;

  GraphFunction& function_;
  TypePtr returned_;
  size_t unbilled_steps_ = 0;
  size_t billed_bytes_ = 0;

  size_t billed_diagnostics_;
};

// Gives a variable another value until the end of the scope.
template <typename T>
class Override {
 public:
  Override(T& variable, std::type_identity_t<T> value)
      : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;
  ~Override() { variable_ = std::move(saved_); }

 private:
  T& variable_;
  T saved_;
};

// What the context wants of an expression. It steers displays, lambdas and `**`.
struct Expected {
  TypePtr type;
  // Nothing else will do, so a part that doesn't fit is reported where it stands.
  bool is_firm = false;
};

using PlaceName = absl::FunctionRef<std::string()>;

// expression.cc
Operand checkExpr(Context& context, const ast::Expr& expr, const Expected& expected = {});
Value* checkValue(Context& context, const ast::Expr& expr, const Expected& expected = {});
// Converted to `type`.
Operand checkAgainst(Context& context, const ast::Expr& expr, const TypePtr& type, PlaceName place);
// Walks what the parser kept of a broken line, if an Observer is there to see it.
void observeUnfinished(Context& context, const ast::Expr& expr);
// The index of a subscript of `container`.
Operand checkIndex(Context& context, const ast::Expr& index, const Operand& container);
// The value of `subscript`, whose two parts have been evaluated.
Operand readItem(Context& context, const ast::Subscript& subscript, const Operand& container,
                 const Operand& index);
BinaryOperator binaryOperatorOf(ast::BinaryOperator op);
// What the left operand suggests for the right, as in `xs + []`.
Expected expectedBeside(const Operand& left);
Operand checkAttribute(Context& context, const ast::Attribute& attribute, const Operand& object);
// Makes what was just emitted fit to be used: a value if its role says so, and of a known type.
Operand finishOperand(Context& context, Operand operand, SourceRange range);

// variable.cc
Operand checkName(Context& context, const ast::Name& name);
// For a module's function, class or constant, which has been looked up: its definition must have
// run.
void checkIsDefined(Context& context, const ast::Name& name);

void bindParameter(Context& context, const ast::Identifier& name, Value* value, bool is_annotated);
void assignName(Context& context, const ast::Identifier& name, const Operand& value);
// For what holds no IR value, and so means the same in every block and nested function.
void bindStatic(Context& context, const ast::Identifier& name, const SugaredValuePtr& value);
// A local that has a `static_value` needs no IR value, so its variable holds a mark instead, whose
// presence shows that the binding has run. This stores the mark. If it `is_new` it is a new object,
// which gives this evaluation's closures their identity. Reads of the name between the offset
// `from` and the end of the block need not look for it.
void markAsBound(Context& context, Local& local, uint32_t from, bool is_new);
TypePtr typeOfMark(bool is_new);
// A SugaredValue that reads the local's mark, wherever it is made a value.
SugaredValuePtr markOf(Local& local);
void declareName(Context& context, const ast::Identifier& name, const TypePtr& type);
// Leaves a variable with no value, for all the code that can see it.
void deleteName(Context& context, const ast::Identifier& name);
// Whether `expr` is a name or a dotted name that means what it would in the module's scope.
bool isFreeOfLocals(Context& context, const ast::Expr& expr);
// Whether `expr` is a name for this member of `builtins`, however it is spelled here.
bool namesBuiltin(Context& context, const ast::Expr& expr, std::string_view builtin);
Expected expectedOfName(Context& context, ast::Symbol symbol);
// The variables of the builder's that hold the scanned names.
absl::InlinedVector<Emitter::Carried, 8> variablesOf(Context& context, const Scan& scan);

// narrowing.cc
// What a test of an expression tells about: a local's variable, or a place's fact.
struct Subject {
  std::optional<Variable> variable;
  TypePtr known_type;  // narrower than the tested value's, if an earlier test proved it
};
// A variable's value, or a `copy` of it from elsewhere, under the type that tests have given it.
Value* readNarrowed(Context& context, Variable variable, Value* copy = nullptr);
// The variable of a local that is in a register, and has a value; nothing for any other expression.
std::optional<Variable> registerOf(Context& context, const ast::Expr& expr);
// Evaluates `expr` for a test, which must not rely on what earlier ones proved of a place.
Operand checkSubject(Context& context, const ast::Expr& expr, Subject& subject,
                     const Expected& expected = {});
// The same for an `operand` that `expr` has just given.
void makeSubject(Context& context, const ast::Expr& expr, Operand& operand, Subject& subject);
// Whether `==` on a value of this type is the language's own, so that it says what the other side
// is.
bool hasPlainEquality(Context& context, const TypePtr& type);
// Whether a value of this type may be None, or claim to equal it.
bool mayEqualNone(Context& context, const TypePtr& type);
// `value` was read from `expr`; gives it under the type that has been proved of it.
Value* applyFacts(Context& context, const ast::Expr& expr, Value* value);
// `target` has been given a value of this type; null if nothing is known of it.
void noteAssignment(Context& context, const ast::Expr& target, const TypePtr& type);
void noteAssignment(Context& context, ast::Symbol symbol, const TypePtr& type);
// Before a loop or a handler: drops the facts that the scanned code may make untrue.
void forgetFacts(Context& context, const Scan& scan);
// Drops those about any variable or attribute of this name.
void forgetFacts(Context& context, ast::Symbol name);
// Drops those about the items of lists and dicts: all, or the ones that `call` can reach through
// its receiver and its arguments.
void forgetItems(Context& context);
void forgetItems(Context& context, const ast::Call& call);
// A `value` has been stored in the `container` of `target`.
void noteItemStore(Context& context, const ast::Subscript& target, const Operand& container,
                   const Operand& value);
// Starts a nested function off with what is known of the variables round it.
void inheritFacts(Context& inner, Context& outer, const ast::Expr& body);

// condition.cc
struct Test {
  Value* condition = nullptr;  // a bool
  Value* value = nullptr;      // of the expression
  Subject subject;
  TypePtr if_true;  // the subject's type in each case, or null
  TypePtr if_false;
  // For false and for true: whether that type is only likely, and so is checked where it is relied
  // on. For example, what fails `isinstance(x, float)` may be an int that stands for a float.
  std::array<bool, 2> is_assumed = {};

  void assume(Context& context, bool outcome) const;
};
Test checkTest(Context& context, const ast::Expr& expr, const Expected& expected = {});
// Exits `label` if the condition comes out as `outcome`.
void exitWhen(Context& context, const ast::Expr& condition, bool outcome, Emitter::Label& label);
void branch(Context& context, const ast::Expr& condition, Emitter::Body then,
            Emitter::Body otherwise);
Value* checkBoolOp(Context& context, const ast::BoolOp& expr, const Expected& expected);
Value* checkCompare(Context& context, const ast::Compare& expr);
Value* checkConditional(Context& context, const ast::IfExp& expr, const Expected& expected);

// discriminator.cc
// Fills in what `expr` shows of a local by a test of its length, its tag or the like, if it does.
void narrowByDiscriminator(Context& context, const ast::Expr& expr, Test& test);

// is_instance.cc
Test testIsInstance(Context& context, Value* value, const Subject& subject, TypeArrayRef types);
// Fills in what `type(subject) is named` proves, if `named` is a class.
void narrowByExactType(Test& test, SugaredValue& named);

// class_info.cc
// The type of any list for `list`, and so on for `dict`, `set` and `tuple`; null for other names.
TypePtr bareContainer(Intrinsic name);
// `isinstance(value, classes)`, whether those are named or computed.
Test checkIsInstance(Context& context, Value* value, const Subject& subject,
                     const ast::Expr& classes);
// Whether which classes `expr` stands for is known only as the script runs.
bool computesClasses(Context& context, const ast::Expr& expr);
// The types that `isinstance` is asked about. A bare `list` has a wildcard in it.
std::vector<TypePtr> checkClassInfo(Context& context, const ast::Expr& expr);

// display.cc
Value* checkSequenceDisplay(Context& context, ast::Exprs elements, TypeKind kind,
                            const Expected& expected);
Value* checkTupleDisplay(Context& context, const ast::Tuple& tuple, const Expected& expected);
Value* checkDictDisplay(Context& context, const ast::Dict& dict, const Expected& expected);
Value* checkFString(Context& context, const ast::FString& text);
// Null, with nothing emitted, unless it is `%` on a literal and a tuple of what it shows as text.
Value* checkPercentOfDisplay(Context& context, const ast::BinOp& binary);

// comprehension.cc
Operand checkComprehension(Context& context, const ast::Comprehension& expr,
                           const Expected& expected);

// lambda.cc
Operand checkLambda(Context& context, const ast::Lambda& lambda);
// One that has none holds no IR value.
bool hasNoDefaults(const ast::Lambda& lambda);
SugaredValuePtr moduleLevelLambda(Module& module, const ast::Lambda& lambda);

// generator.cc
Value* checkYield(Context& context, const ast::Yield& expr);
Value* checkYieldFrom(Context& context, const ast::YieldFrom& expr);
// The whole of a `def` that has a `yield`: it returns a generator, whose body `check_body` walks.
void checkGeneratorFunction(Context& context, absl::FunctionRef<void(Context&)> check_body);

// call.cc
Operand checkCall(Context& context, const ast::Call& call, const Expected& expected);

// lazy_nesting.cc
// `made` is a SugaredValue that may hold these operands. Gives it, or poison if they nest too
// deeply.
Operand limitNesting(Context& context, Operand made, absl::Span<const Operand> operands,
                     absl::Span<const Keyword> keywords);

// intrinsic_call.cc
Operand checkIntrinsicCall(Context& context, const ast::Call& call, const Operand& callee);

// statement.cc
void checkBlock(Context& context, ast::Block block);
void checkStatement(Context& context, const ast::Stmt& statement);

// assignment.cc
// The type of a name, an attribute or an item, if that can be found with nothing emitted; else
// null.
TypePtr peekType(Context& context, const ast::Expr& expr);
void assignTo(Context& context, const ast::Expr& target, const Operand& value);
void checkAssign(Context& context, const ast::Assign& statement);
void checkAnnAssign(Context& context, const ast::AnnAssign& statement);
void checkAugAssign(Context& context, const ast::AugAssign& statement);
void checkDelete(Context& context, const ast::Expr& target);

// unpacking.cc
// `targets` are the parts of `pattern`, which is a tuple or a list.
void unpack(Context& context, const ast::Expr& pattern, ast::Exprs targets, const Operand& whole);

// loop.cc
void checkWhile(Context& context, const ast::While& loop);
void checkFor(Context& context, const ast::For& loop);

// exception.cc
void checkRaise(Context& context, const ast::Raise& statement);
void checkAssert(Context& context, const ast::Assert& statement);
void checkTry(Context& context, const ast::Try& statement);
void checkWith(Context& context, const ast::With& statement);
// `with manager as target:` round `run`, whose statements have been scanned. `target` may be null.
void checkManaged(Context& context, Operand manager, const ast::Expr* target, const Scan& scan,
                  Emitter::Body run);

// match.cc
void checkMatch(Context& context, const ast::Match& statement);

}  // namespace wick::check
