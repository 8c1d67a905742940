#include "wick/frontend/check/context.h"

#include <algorithm>
#include <new>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/semantics/conversion.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// What the budget is charged for one, with its text.
constexpr size_t kBytesPerDiagnostic = 512;
// Even the smallest graph has a block of memory, and a function to belong to.
constexpr size_t kBytesPerSmallGraph = 1200;
constexpr int kMaxExtraDepth = 160;
constexpr size_t kLengthsOfOneTuple = 4;

// The frames that a call from one function's check to another's takes, in levels of syntax.
constexpr size_t kCostOfNesting = 6;

// Whether the walk never came to the `def` of a nested function that was declared ahead of it.
bool standsInDeadCode(ScriptFunction& nested) {
  const Local* local =
      findLocal(nested.module, nested.declaration().enclosing, nested.def()->name.symbol);
  return local != nullptr && local->static_value.get() == &nested && !local->surely_bound.valid();
}

}  // namespace

Pass::Pass(Session& session, Task& task, Hints& hints)
    : session(session), task(task), hints(hints), arena_(std::move(session.spare_arena)) {}

Pass::~Pass() {
  for (Local* local : locals_) {
    task.module.newestLocal(local->symbol) = nullptr;
    local->~Local();
  }
  for (Scope* scope : scopes_) scope->~Scope();
  arena_.reset();
  session.spare_arena = std::move(arena_);
}

void Pass::hold(size_t bytes) {
  task.bytes_held += bytes;
  session.budget().hold(bytes);
}

Scope& Pass::newScope() {
  hold(sizeof(Scope));
  return *scopes_.emplace_back(new (arena_.allocate(sizeof(Scope), alignof(Scope))) Scope);
}

Local& Pass::newLocal(ast::Symbol symbol) {
  hold(sizeof(Local));
  auto* local = new (arena_.allocate(sizeof(Local), alignof(Local))) Local;
  local->symbol = symbol;
  local->older = std::exchange(task.module.newestLocal(symbol), local);
  return *locals_.emplace_back(local);
}

ScriptFunction& Pass::adopt(std::unique_ptr<ScriptFunction> function) {
  hold(sizeof(FunctionDeclaration) + sizeof(ScriptFunction) + sizeof(GraphFunction));
  return *functions_.emplace_back(std::move(function));
}

Context::Context(Pass& pass, GraphFunction& function, Graph& graph)
    : Emitter(graph),
      pass(pass),
      session(pass.session),
      module(pass.task.module),
      function_(function),
      billed_diagnostics_(session.diagnostics().size()) {
  function.setBuilder(this);
  setRange(function.range());
}

Context::~Context() {
  payBill();
  function_.setBuilder(nullptr);
}

Value* Context::unsupported(SourceRange range, std::string_view what, std::string_view help) {
  Diagnostic& report = error(Code::Unsupported, range, absl::StrCat("Wick doesn't support ", what));
  if (!help.empty()) report.help(std::string(help));
  return poison();
}

TypePtr Context::hint(const Hints::Key& key) const {
  const auto found = pass.hints.types.find(key);
  if (found == pass.hints.types.end() || !found->second) return nullptr;
  return session.inference().withSettled(found->second);
}

void Context::widenHint(const Hints::Key& key, const TypePtr& type, SourceRange where) {
  const TypePtr known = hint(key);
  if (type->hasError() || type->is<UnknownType>() || (known && type->isSubtypeOf(known))) return;
  TypePtr widened = known ? join(known, type) : type;
  if (widened == known) return;
  // A tuple that gets longer each time round a loop is one of any length.
  if (const TypeArrayRef members = wick::alternativesOf(widened);
      members.size() >= kLengthsOfOneTuple &&
      std::ranges::all_of(members, [](const TypePtr& m) { return m->is<TupleType>(); })) {
    std::vector<TypePtr> elements;
    for (const TypePtr& member : members)
      elements.insert(elements.end(), member->containedTypes().begin(),
                      member->containedTypes().end());
    widened = VarTupleType::create(unionOf(elements));
  }
  // One that has outgrown the limit is not kept, so that the passes run out and say so.
  if (!widened->hasError()) pass.hints.types[key] = std::move(widened);
  pass.hints.changed_at = where;
}

TypePtr Context::typeToKeep(const TypePtr& first, SourceRange where) {
  const TypePtr type = first->is<NoneType>() ? OptionalType::create(session.inference().unknownAt(
                                                   pass.task, where, 0, NeverType::get()))
                                             : first;
  session.inference().share(type);
  return type;
}

TypePtr Context::carriedType(LoopVariable variable, TypePtr on_entry) {
  if (pass.hints.types.empty()) return on_entry;
  const Hints::Key key{variable.loop.begin, variable.loop_depth, variable.index, version};
  if (!pass.hints.types.contains(key)) return on_entry;
  const TypePtr learned = hint(key);
  return learned ? join(on_entry, learned) : nullptr;
}

void Context::carriedTypeWasWrong(LoopVariable variable, const TypePtr& on_entry,
                                  const TypePtr& on_repeat) {
  const Hints::Key key{variable.loop.begin, variable.loop_depth, variable.index, version};
  if (!on_repeat) {
    pass.hints.types[key] = nullptr;
    pass.hints.changed_at = variable.loop;
  } else if (join(on_entry, on_repeat) != on_entry) {
    widenHint(key, on_repeat, variable.loop);
  }
}

TypePtr Context::join(const TypePtr& a, const TypePtr& b) {
  if (a == b) return a;
  if (pass.is_guessing && (a->hasError() || b->hasError())) return a->hasError() ? b : a;
  if (!a->hasFreeVariables() && !b->hasFreeVariables()) return joinTypes(a, b);
  // `[]` on one path and `[1]` on the other are the same type.
  if (mayFit(a, b)) {
    learn(a, b);
    return b->is<UnknownType>() ? a : b;
  }
  if (mayFit(b, a)) {
    learn(b, a);
    return a;
  }
  return joinTypes(a, b);
}

TypePtr Context::inferredType(const TypePtr& fallback, int ordinal) {
  return session.inference().unknownAt(pass.task, range(), static_cast<int>(version) ^ ordinal,
                                       fallback);
}

void Context::emitReturn(Value* value) {
  if (!reachable()) return;
  if (jumps.on_return != nullptr) {
    assign(jumps.returned, value);
    return exit(*jumps.on_return);
  }
  // A host that is given it copies its items.
  if (declared_result && declared_result->is<AbstractType>() && value->type()->is<ClassType>()) {
    for (const Special method : {Special::Iter, Special::Next, Special::GetItem})
      dispatchOn(selectorOf(method));
  }
  if (!declared_result) returned_ = returned_ ? join(returned_, value->type()) : value->type();
  terminate(Op::Return, {value});
}

TypePtr Context::result() const {
  if (declared_result) return declared_result;
  return returned_ ? returned_ : NoneType::get();
}

bool Context::payBill() {
  const size_t diagnostics = std::max(billed_diagnostics_, session.diagnostics().size());
  pass.hold(graph().bytes() - billed_bytes_ +
            ((diagnostics - billed_diagnostics_) * kBytesPerDiagnostic));
  billed_bytes_ = graph().bytes();
  billed_diagnostics_ = diagnostics;
  session.budget().spend(std::exchange(unbilled_steps_, 0));
  if (!session.budget().isExhausted()) return true;
  unbilled_steps_ = kStepsPerBill;  // so that mustStop() keeps coming here
  return false;
}

bool Context::affords(size_t bytes) {
  pass.hold(bytes);
  return payBill();
}

bool Context::hasRoomFor(size_t height) {
  if (!payBill()) return false;
  if (pass.extra_depth == 0 || pass.extra_depth + height <= kMaxExtraDepth) return true;
  error(Code::TooComplex, pass.task.function.range(),
        "the functions defined in here use one another too deeply");
  return false;
}

bool Context::reportOutOfStack() {
  error(Code::TooComplex, pass.task.function.range(),
        "this function is nested too deeply for the stack of the thread that compiles it");
  tolerates_gaps = true;
  return true;
}

void Context::checkInner(GraphFunction& nested, size_t height,
                         absl::FunctionRef<void(Context&)> check) {
  if (!hasRoomFor(height + kCostOfNesting)) return;
  const Override depth(pass.extra_depth,
                       pass.extra_depth + static_cast<int>(height + kCostOfNesting));
  pass.hold(sizeof(Graph) + kBytesPerSmallGraph);
  auto graph = std::make_unique<Graph>();
  // On the heap, as these nest.
  const auto inner = std::make_unique<Context>(pass, nested, *graph);
  inner->version = version;
  check(*inner);
  nested.setGraph(std::move(graph));
}

void Context::checkNestedFunctions() {
  // Checking one can add versions of others.
  for (size_t i = 0; i < nested_functions.size(); ++i) {
    ScriptFunction& nested = *nested_functions[i];
    if (nested.isWorthChecking() && (nested.is_reached || !standsInDeadCode(nested)))
      nested.checkNested();
  }
}

TypePtr Context::typeOfDisplay(const TypePtr& natural) {
  if (!session.widensDisplaysOf(natural)) return natural;
  // mypy checks a function that has annotations, so its containers keep their types.
  const bool is_typed =
      script_function != nullptr && !script_function->declaration().isUnannotated() && !isLoose();
  return is_typed
             ? natural
             : natural->withContained(std::vector(natural->containedTypeSize(), AnyType::get()));
}

Value* Context::closure(const TypePtr& type, std::string_view identity, Inputs captures,
                        ClosureBody emit_body) {
  const bool is_general = isAbstract(*type, Abstract::Callable);
  if (!is_general && !type->is<FunctionType>()) return poison();
  const TypePtr spelled = !is_general
                              ? type
                              : FunctionType::create({ListType::create(AnyType::get()),
                                                      dictOf(StringType::get(), AnyType::get())},
                                                     type->containedType(0));
  const auto* signature = spelled->expect<FunctionType>();
  GraphFunction& nested = function_.addNested("<lambda>", range());
  // It is handed the environment, as what it calls may be a nested function.
  ValueList bound = {current_scope != nullptr ? environmentOf(*this, *current_scope) : none()};
  bound.insert(bound.end(), captures.begin(), captures.end());
  const bool is_adapter = identity == kAdapterIdentity;
  if (is_adapter) nested.setForm(GraphFunction::Form::Adapter);
  nested.setClosureIdentity(
      {session.unit().closureId(identity), 1,
       is_adapter ? ClosureIdentity::Kind::Adapter : ClosureIdentity::Kind::Function});
  nested.setResultType(ErrorType::get());
  checkInner(nested, 1, [&](Context& inner) {
    std::vector<TypePtr> types;
    for (const Value* value : bound) types.push_back(value->type());
    types.insert(types.end(), signature->parameters().begin(), signature->parameters().end());
    inner.graph().setParameters(inner.graph().body(), types);
    inner.current_scope = inner.outer_scope = current_scope;

    ValueList inner_captures;
    std::vector<Operand> arguments;
    for (Value& input : inner.graph().inputs().subspan(1)) {
      inner_captures.size() < captures.size() ? inner_captures.push_back(&input)
                                              : arguments.push_back({&input, range()});
    }
    const TypePtr& wanted = signature->result();
    const bool is_open = wanted->hasFreeVariables();
    Call call = is_general ? Call{.rest = arguments[0].value, .keyword_rest = arguments[1].value}
                           : Call{arguments};
    if (!is_open) call.expected = wanted;
    const Operand result = emit_body(inner, inner_captures, call);
    if (!is_open) inner.declared_result = wanted;
    inner.emitReturn(is_open ? valueOf(inner, result) : convert(inner, result, wanted, [] {
      return "the function's result";
    }));
    nested.setResultType(inner.result());
  });
  return emit(Op::Closure, bound,
              is_general ? type->withContained({nested.resultType()})
                         : FunctionType::create(signature->parameters(), nested.resultType()),
              {.function = &nested});
}

void Context::explainType(Diagnostic& diagnostic, const Operand& operand) {
  if (operand.value == nullptr) return;
  const TypePtr& type = operand.value->type();
  const bool may_be_none = type->isUnionType() && NoneType::get()->isSubtypeOf(type);
  const ast::Symbol symbol = module.ast().find(module.ast().source().text(operand.range));
  const Local* local = symbol ? findLocal(module, current_scope, symbol) : nullptr;
  if (local == nullptr) return;
  const std::string_view shown = module.name(symbol);
  const Node* origin = operand.value->node();
  if (local->is_parameter && !local->declared_type && origin == nullptr && type->is<TensorType>()) {
    diagnostic
        .label(local->range, absl::StrCat("`", shown, "` has no annotation, so it is a `Tensor`"))
        .help(absl::StrCat("if it is something else, say so, as in `", shown, ": int`"));
  } else if (origin != nullptr && !isRegion(origin->op()) && origin->op() != Op::Refine &&
             origin->range().end <= operand.range.begin) {
    diagnostic.label(origin->range(),
                     may_be_none ? absl::StrCat("`", shown, "` may be `None` because of this")
                                 : absl::StrCat("`", shown, "` gets its type from this"));
  } else if (may_be_none && local->unproved_at.valid()) {
    diagnostic.label(local->unproved_at,
                     absl::StrCat("`", shown, "` may be `None` again because of this"));
  } else if (local->declared_type && !type->is<ClassType>()) {
    diagnostic.label(local->declared_at, absl::StrCat("`", shown, "` is declared ",
                                                      quoted(local->declared_type), " here"));
  } else if (type->isUnionType()) {
    diagnostic.label(local->range, absl::StrCat("`", shown, "` is first set here, and has other ",
                                                "types on other paths"));
  }
}

void Context::noteClassValue(const TypePtr& instances, bool is_exact) {
  ScriptClass* named = is_exact ? session.classOf(instances) : nullptr;
  if (named != nullptr) named->noteTest(range());
  session.dispatch().addClassValue(instances, is_exact);
}

void Context::noteDynamic(std::string_view what) {
  if (!session.isStrict() || module.options().is_library || pass.task.is_fallback ||
      pass.task.function.form() == GraphFunction::Form::Entry) {
    return;
  }
  error(Code::DynamicOperation, absl::StrCat(what, " is known only as the script runs"))
      .help("a strict check needs a type in place of `Any`, or a test with `isinstance`");
}

}  // namespace wick::check
