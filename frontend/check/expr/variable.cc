// Reading and assigning names.

#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/object_enum_class.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/frontend/check/decl/static_value.h"
#include "wick/frontend/check/expr/lifetime.h"
#include "wick/frontend/check/expr/unknown_name.h"
#include "wick/frontend/check/expr/unset.h"
#include "wick/frontend/check/module/first_uses.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/operations/operands.h"
#include "wick/semantics/simple_value.h"
#include "wick/source/suggest.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

using Role = SugaredValue::Role;

// Null if the name is the module's.
Local* localNamed(Context& context, ast::Symbol symbol) {
  Local* local = findLocal(context.module, context.current_scope, symbol);
  return local != nullptr && !local->is_global ? local : nullptr;
}

bool isInRegister(const Context& context, const Local& local) {
  return local.scope->context == &context && !local.is_nonlocal;
}

Value* reportUndefined(Context& context, const ast::Name& name) {
  const std::string_view text = context.module.name(name.symbol);
  Diagnostic& error =
      context.error(Code::UndefinedName, name.range, absl::StrCat("`", text, "` is not defined"));
  ScriptClass* owner =
      context.script_function != nullptr ? context.script_function->owner() : nullptr;
  if (owner != nullptr && context.script_function->takesSelf() && owner->hasMember(text)) {
    const std::string cure = absl::StrCat(context.script_function->parameters()[0].name, ".", text);
    error.fix(name.range, cure, absl::StrCat("it belongs to the object, so write `", cure, "`"));
    return context.poison();
  }
  std::vector<std::string_view> candidates;
  for (const Scope* scope = context.current_scope; scope != nullptr; scope = scope->parent) {
    for (const Local* local : scope->locals)
      candidates.push_back(context.module.name(local->symbol));
  }
  if (const Local* hidden = context.module.newestLocal(name.symbol)) {
    error.label(hidden->range, "this one can't be seen outside its comprehension or function");
  } else if (!explainUnknownName(error, context.module.ast(), name.range, text) &&
             context.session.budget().allowsSuggestions()) {
    context.module.addVisibleNames(candidates);
    context.session.budget().spendOnSuggestion(candidates.size());
    suggestName(error, name.range, text, candidates);
  }
  return context.poison();
}

// In a class, Python would look for the module's `_Class__name`, which is never what was meant.
bool refusePrivateName(Context& context, const ast::Identifier& name) {
  const std::string_view mangled = context.module.mangled(name);
  if (mangled.size() == context.name(name).size()) return false;
  context
      .error(Code::UndefinedName, name.range,
             absl::StrCat("`", context.name(name), "` means `", mangled, "` inside this class"))
      .help("give a module-level name one leading underscore, not two");
  return true;
}

// Annotations may name a class that stands in a class, anywhere in that. Its own body and the
// methods round it may not.
bool isHiddenInnerClass(const Context& context, const ast::Name& name) {
  const ScriptClass* inner = context.module.innerClass(name.symbol, name.range);
  if (inner == nullptr || inner->path().ends_with("<locals>.")) return false;
  if (context.pass.class_scope != nullptr) return context.pass.class_scope == inner;
  return context.script_function != nullptr && context.script_function->def() != nullptr;
}

Operand checkModuleName(Context& context, const ast::Name& name) {
  SugaredValuePtr value;
  // A lambda or a comprehension in a class's body doesn't see the class's names.
  if (context.pass.class_scope != nullptr &&
      (context.current_scope == nullptr || context.current_scope->parent == nullptr)) {
    value = context.pass.class_scope->nameInBody(name);
  }
  if (!value && refusePrivateName(context, {name.symbol, name.range})) return context.poison();
  if (!value) {
    value = context.module.lookup(name.symbol, name.range, &context.function());
    if (!value || isHiddenInnerClass(context, name)) return reportUndefined(context, name);
    checkIsDefined(context, name);
  }
  if (value->role() != Role::Value) return value;
  return applyFacts(context, name, value->asValue(context, nullptr));
}

// No class derives from an enum, so a value of type `type[Color]` can do all that `Color` can.
Operand asEnumIfOne(Context& context, Value* value) {
  if (!isAbstract(*value->type(), Abstract::Class)) return value;
  ScriptClass* named = context.session.classOf(value->type()->containedType(0));
  if (named == nullptr) return value;
  const bool is_enum =
      named->type().isEnum() ||
      (dynamic_cast<ObjectEnumClass*>(named) != nullptr && named->subclasses().empty());
  return is_enum ? Operand(unowned(*named)) : value;
}

Hints::Key valueNeededKey(const Local& local) { return {local.range.begin, UINT32_MAX, 1}; }

// Asks for another pass, in which the local holds values and never stands for a SugaredValue.
void requireValue(Context& context, const Local& local, SourceRange range) {
  if (context.pass.hints.types.try_emplace(valueNeededKey(local)).second)
    context.pass.hints.changed_at = range;
}

// Whether code that was checked before the local was bound has already read it as an IR value.
bool isReadAsValue(const Context& context, const Local& local) {
  return (local.is_observed && !local.static_value) ||
         context.pass.hints.types.contains(valueNeededKey(local));
}

Value* reportUnbound(Context& context, Local& local, SourceRange range) {
  if (local.held_sugar) requireValue(context, local, range);
  // In a loop, this read may get what a later statement binds, which must then be more than a mark.
  if (!local.static_value) context.pass.hints.types.try_emplace(valueNeededKey(local));
  const std::string_view name = context.module.name(local.symbol);
  const bool sometimes = context.binding(local.variable).set_on_some_paths;
  if (sometimes && local.scope->is_top_level) {
    // It becomes a global, whose reads are checked as they run, and the top level is checked again.
    context.session.use(*context.module.definition(local.symbol)->variable);
  } else if (sometimes && !local.held_sugar) {
    requireCheckedRead(context, local, range);
  }
  // An earlier turn of a loop may yet prove to set it, so its type must not be spoilt.
  if (local.may_be_unset) raiseUnboundLocal(context, local);
  Value* poison = context.poison();
  if (!local.may_be_unset) context.assign(local.variable, poison);
  if (context.tolerates_gaps) return poison;
  Diagnostic& error =
      context.error(Code::UnboundVariable, range, absl::StrCat("`", name, "` has no value here"));
  const auto offer = [&](std::string_view keyword, std::string_view owner) {
    const ScriptFunction* function = local.scope->function;
    const std::string statement = absl::StrCat(keyword, " ", name);
    error.label(local.range, "assigning it here makes it a local of this function");
    offerFirstStatement(
        error, context.module.ast(),
        function != nullptr && !local.scope->is_expression ? function->def()->body : ast::Block(),
        statement, absl::StrCat("to use the ", owner, "'s, add `", statement, "`"));
  };
  if (local.was_deleted) {
    error.note("it has been deleted, by `del` or by the end of its `except` block");
  } else if (findLocal(context.module, local.scope->parent, local.symbol) != nullptr) {
    offer("nonlocal", "outer function");
  } else if (context.module.definition(local.symbol) != nullptr && !local.scope->is_top_level) {
    offer("global", "module");
  } else {
    error.label(local.range, local.range.begin > range.begin ? "it is not set until here"
                                                             : "this doesn't give it one");
  }
  return poison;
}

// The value as the local's annotation asks for it. As in TorchScript, an assignment that is not
// nested inside the declaration's block may give the name a new type.
Value* fitToDeclaration(Context& context, Local& local, const Operand& operand) {
  const TypePtr& declared = local.declared_type;
  if (declared->is<AnyType>()) return context.refine(valueOf(context, operand, declared), declared);
  // After `while node.next is not None: node = node.next`, it is known not to be None.
  if (operand.value != nullptr && declared->isUnionType() &&
      operand.value->type()->isSubtypeOf(declared))
    return operand.value;
  const bool has_value = isInRegister(context, local) &&
                         context.binding(local.variable).value != nullptr &&
                         !isPlaceholder(context.binding(local.variable).type);
  const bool may_rebind =
      isInRegister(context, local) &&
      (has_value ? context.block_depth <= local.declared_depth
                 : !fits(operand, declared, Leniency::Implicit) && local.first_type);
  if (Value* value = tryConvert(context, operand, declared,
                                may_rebind ? Leniency::Exact : Leniency::Implicit)) {
    return isPoison(value->type()) ? context.refine(value, declared) : value;
  }
  if (may_rebind) {
    if (!fits(operand, declared, Leniency::Implicit)) local.declared_type = nullptr;
    return valueOf(context, operand);
  }
  reportMismatch(context, operand, declared,
                 absl::StrCat("`", context.module.name(local.symbol), "`"))
      .label(local.declared_at, "declared here");
  return context.refine(context.poison(), declared);
}

void setRegister(Context& context, Local& local, Value* value) {
  context.assign(local.variable, value);
  keepValue(context, local, value);
  for (Slot* slot : local.handler_slots) {
    slot->type = context.join(slot->type, value->type());
    if (local.keeper == nullptr) context.perform(Op::StoreSlot, {value}, {.slot = slot});
  }
}

// The local's own function may go on with the value's type, but nested ones read the declared type.
Value* asCaptured(Context& context, const Local& local, Value* value) {
  if (!local.declared_type || value->type()->isSubtypeOf(local.declared_type)) return value;
  Value* converted =
      tryConvert(context, {value, context.range()}, local.declared_type, Leniency::Implicit);
  return converted != nullptr ? converted : value;
}

void store(Context& context, Local& local, Value* value) {
  if (!local.first_type) local.first_type = value->type();
  if (local.is_captured) storeCaptured(context, local, asCaptured(context, local, value));
  // A nested function may change it at any call, so only its not being None is worth assuming.
  const bool is_telling = !isInRegister(context, local) && local.captured_type &&
                          local.captured_type->isUnionType() &&
                          NoneType::get()->isSubtypeOf(local.captured_type);
  noteAssignment(context, local.symbol, is_telling ? value->type() : nullptr);
  if (!isInRegister(context, local)) return;
  const TypePtr& before = context.binding(local.variable).type;
  if (before && value->type()->isUnionType() && before != value->type())
    local.unproved_at = context.range();
  setRegister(context, local, value);
}

void deleteLocal(Context& context, Local& local) {
  local.was_deleted = true;
  deleteCaptured(context, local);
  if (!isInRegister(context, local)) return;
  if (local.may_be_unset) return setRegister(context, local, emitPlaceholder(context));
  letGo(context, local);
  context.bind(local.variable, {});
}

Value* emitMark(Context& context, bool is_new) {
  return is_new ? context.emit(Op::ListConstruct, {}, typeOfMark(true)) : context.boolean(true);
}

// What the local holds, whatever its `static_value`.
Operand readHeld(Context& context, Local& local, SourceRange use) {
  if (!isInRegister(context, local)) return readCaptured(context, local);
  const Binding& binding = context.binding(local.variable);
  if (binding.value != nullptr) [[likely]] {
    if (!local.may_be_unset) return asEnumIfOne(context, readLocal(context, local));
    if (!isPlaceholder(binding.type)) return readChecked(context, local, use);
  }
  if (binding.token != 0) return context.tokens[binding.token - 1];
  return context.reachable() ? reportUnbound(context, local, use) : context.poison();
}

class HeldMark final : public SugaredValue {
 public:
  explicit HeldMark(Local& local) : local_(local) {}

  std::string kind() const override { return "a mark"; }
  Value* asValue(Emitter& emitter, const TypePtr&) override {
    return readHeld(Context::of(emitter), local_, emitter.range()).value;
  }

 private:
  Local& local_;
};

// True if the local now stands for `sugar` itself, with no value made of it.
bool bindSugar(Context& context, Local& local, const SugaredValuePtr& sugar) {
  const Role role = sugar->role();
  if (role == Role::Iterator || local.declared_type || context.pass.task.isTrial()) return false;
  if (!isInRegister(context, local)) return false;
  // A handler or a nested function would go on seeing its last value.
  if (!local.handler_slots.empty() || local.captured_type) return false;
  if (role == Role::Function || standsForValue(sugar)) {
    // One that another function may use, or that depends on the path taken, must be a value.
    if (local.is_captured || context.pass.hints.types.contains(valueNeededKey(local))) return false;
    const auto mark = [&] { return std::make_shared<SimpleValue>(emitMark(context, true)); };
    if (!sugar->keepIdentity(mark)) return false;
    local.held_sugar = true;
  }
  letGo(context, local);
  context.tokens.push_back(sugar);
  context.bind(local.variable, {.token = static_cast<uint32_t>(context.tokens.size())});
  return true;
}

void assignModuleName(Context& context, const ast::Identifier& name, const Operand& value) {
  if (refusePrivateName(context, name)) return;
  Definition* definition = context.module.definition(name.symbol);
  if (definition == nullptr) {
    context.error(Code::UndefinedName, name.range,
                  absl::StrCat("`", context.name(name), "` can't be assigned here"));
    return;
  }
  context.module.resolve(*definition);
  if (definition->variable == nullptr) return;
  definition->variable->store(context, value);
  noteAssignment(context, name.symbol, value.value != nullptr ? value.value->type() : nullptr);
}

}  // namespace

void checkIsDefined(Context& context, const ast::Name& name) {
  const Definition* definition = context.module.definition(name.symbol);
  if (definition == nullptr || definition->variable != nullptr) return;
  if (context.current_scope != nullptr && context.current_scope->is_top_level) {
    requireDefinedEarlier(context.module, name);
    if (!isBoundInBlock(context.module, *definition)) return;
  }
  context.module.topLevel().emitDefinedCheck(context, *definition);
}

Operand checkName(Context& context, const ast::Name& name) {
  Local* local = localNamed(context, name.symbol);
  if (local == nullptr) return checkModuleName(context, name);
  if (!local->static_value) [[likely]] {
    if (isInRegister(context, *local)) return readHeld(context, *local, name.range);
    return applyFacts(context, name, readCaptured(context, *local));
  }
  const bool is_sure = local->surely_bound.valid() &&
                       local->surely_bound.begin <= name.range.begin &&
                       name.range.end <= local->surely_bound.end;
  if (!is_sure && isPoison(readHeld(context, *local, name.range))) return context.poison();
  return finishOperand(context, local->static_value, name.range);
}

TypePtr typeOfMark(bool is_new) {
  return is_new ? TypePtr(ListType::create(BoolType::get())) : BoolType::get();
}

SugaredValuePtr markOf(Local& local) { return std::make_shared<HeldMark>(local); }

void markAsBound(Context& context, Local& local, uint32_t from, bool is_new) {
  local.surely_bound = {from, context.block_end};
  if (!local.is_parameter) store(context, local, emitMark(context, is_new));
}

void bindParameter(Context& context, const ast::Identifier& name, Value* value, bool is_annotated) {
  Local& local = *findLocal(context.module, context.current_scope, name.symbol);
  context.observe(name.range, value);
  if (is_annotated) {
    local.declared_type = value->type();
    local.declared_at = name.range;
    local.declared_depth = context.block_depth + 1;
  }
  store(context, local, value);
}

void assignName(Context& context, const ast::Identifier& name, const Operand& value) {
  context.observe(name.range, value);
  Local* local = localNamed(context, name.symbol);
  if (local == nullptr) return assignModuleName(context, name, value);
  if (value.value == nullptr && bindSugar(context, *local, value.sugar)) return;
  // What has held a float can take the float that `int ** int` may turn out to be.
  if (!local->declared_type && local->first_type == FloatType::get() && value.value != nullptr &&
      withoutAssumption(value.value)->type()->is<FloatType>())
    return store(context, *local, withoutAssumption(value.value));
  store(context, *local,
        local->declared_type ? fitToDeclaration(context, *local, value) : valueOf(context, value));
}

void bindStatic(Context& context, const ast::Identifier& name, const SugaredValuePtr& value) {
  Local* local = localNamed(context, name.symbol);
  bool is_new = false;
  const auto mark = [&] {
    is_new = true;
    return markOf(*local);
  };
  if (local != nullptr && local->binding_count == 1 && !local->is_nonlocal &&
      !context.pass.task.isTrial() && !isReadAsValue(context, *local) &&
      value->keepIdentity(mark)) {
    context.observe(name.range, value);
    local->static_value = value;
    markAsBound(context, *local, name.range.begin, is_new);
  } else {
    assignName(context, name, finishOperand(context, value, name.range));
  }
}

void declareName(Context& context, const ast::Identifier& name, const TypePtr& type) {
  Local* local = localNamed(context, name.symbol);
  if (local == nullptr) return;
  local->declared_type = type;
  local->declared_at = name.range;
  local->declared_depth = context.block_depth;
}

void deleteName(Context& context, const ast::Identifier& name) {
  Local* local = localNamed(context, name.symbol);
  const Definition* definition =
      local == nullptr ? context.module.definition(name.symbol) : nullptr;
  if (local != nullptr && !local->static_value) {
    deleteLocal(context, *local);
  } else if (definition != nullptr && definition->variable != nullptr) {
    definition->variable->erase(context);
  } else {
    context.unsupported(name.range, "`del` of a name that is not a variable");
  }
  noteAssignment(context, name.symbol, nullptr);
}

bool isFreeOfLocals(Context& context, const ast::Expr& expr) {
  if (const auto* attribute = expr.dynCast<ast::Attribute>())
    return isFreeOfLocals(context, *attribute->value);
  return expr.is<ast::Name>() && localNamed(context, expr.as<ast::Name>().symbol) == nullptr;
}

bool namesBuiltin(Context& context, const ast::Expr& expr, std::string_view builtin) {
  if (!isFreeOfLocals(context, expr)) return false;
  const SugaredValuePtr value = evaluateStatic(context.module, expr);
  return value && value == context.session.builtin(builtin);
}

Expected expectedOfName(Context& context, ast::Symbol symbol) {
  if (const Local* local = localNamed(context, symbol)) {
    return {local->declared_type,
            local->declared_type && context.block_depth > local->declared_depth};
  }
  Definition* definition = context.module.definition(symbol);
  if (definition == nullptr) return {};
  context.module.resolve(*definition);
  return definition->variable != nullptr ? Expected{definition->variable->type(context), true}
                                         : Expected{};
}

absl::InlinedVector<Emitter::Carried, 8> variablesOf(Context& context, const Scan& scan) {
  absl::InlinedVector<Emitter::Carried, 8> variables;
  for (const Scan::Name& bound : scan.names) {
    const Local* local = localNamed(context, bound.identifier.symbol);
    if (local != nullptr && isInRegister(context, *local)) variables.push_back({local->variable});
  }
  return variables;
}

}  // namespace wick::check
