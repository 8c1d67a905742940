#include "wick/frontend/check/class/saved_module.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/archive_boundary.h"
#include "wick/frontend/check/decl/archive_code.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/iteration.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// `enclosing` holds the classes of the modules around this one.
void setTraining(Context& context, Value* module, Value* mode,
                 std::vector<const Type*>& enclosing) {
  const ClassType& type = *module->type()->expect<ClassType>();
  if (context.mustStop() || std::ranges::count(enclosing, &type) != 0) return;
  if (type.isInterface()) {
    for (size_t i = 0; i < context.session.classes().size(); ++i) {
      const ClassType& candidate = context.session.classes()[i]->type();
      if (!candidate.is_module() || candidate.isInterface() || !candidate.isSubtypeOf(&type))
        continue;
      context.ifThen(
          context.emit(Op::IsInstance, {module}, BoolType::get(),
                       context.graph().keep(TypePtr(&candidate))),
          [&] { setTraining(context, context.refine(module, &candidate), mode, enclosing); });
    }
    return;
  }

  enclosing.push_back(&type);
  for (const ClassType::Attribute& attribute : type.attributes().vec()) {
    const auto* held = attribute.type->cast<ClassType>();
    if (attribute.name == "training" && attribute.type->is<BoolType>()) {
      emitSetAttr(context, module, attribute.name, {}, mode);
    } else if (held != nullptr && (held->is_module() || held->isInterface())) {
      Value* inner = emitGetAttr(context, module, attribute.name, {}).value;
      if (!isPoison(inner)) setTraining(context, context.refine(inner, held), mode, enclosing);
    }
  }
  enclosing.pop_back();
}

class ModuleMembers final : public InstanceMembers {
 public:
  explicit ModuleMembers(ScriptClass& owner) : InstanceMembers(owner), owner_(owner) {}

  // As in PyTorch, what a script assigns is converted as an argument is.
  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    Context& context = Context::of(emitter);
    ClassAttribute* attribute = owner_.findAttribute(name);
    const bool is_saved_code = context.module.options().is_archive_code &&
                               context.function().form() != GraphFunction::Form::Entry;
    if (attribute == nullptr || is_saved_code)
      return InstanceMembers::set(emitter, self, name, value);
    const TypePtr type = attribute->resolveType(context);
    Value* given = tryConvert(context, value, type, Leniency::Implicit);
    if (given == nullptr) return InstanceMembers::set(emitter, self, name, value);
    given = acrossArchiveBoundary(context, asSavedCodeTakes(context, context.refine(given, type)));
    return InstanceMembers::set(emitter, self, name, {given, value.range});
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    if (name == "__call__") return InstanceMembers::hasMethod(self, "forward");
    if (InstanceMembers::hasMethod(self, name)) return true;
    return (name == "__getitem__" || name == "eval" || name == "train") &&
           !hasAttribute(self, name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (name == "__call__") return callWithHooks(emitter, self, call);
    if (InstanceMembers::hasMethod(self->type(), name))
      return InstanceMembers::callMethod(emitter, self, name, call);
    if (name != "__getitem__") return switchMode(Context::of(emitter), self, name, call);
    return emitSubmoduleLookup(emitter, self,
                               call.positional.empty() ? emitter.none() : call.positional[0]);
  }

  TypePtr parameterType(const TypePtr& self, std::string_view name, size_t position,
                        std::string_view keyword) override {
    return InstanceMembers::parameterType(self, name == "__call__" ? "forward" : name, position,
                                          keyword);
  }

 private:
  Operand callWithHooks(Emitter& emitter, Value* self, const Call& call) {
    const std::vector<std::string> before = namesListedIn(owner_, "__forward_pre_hooks__");
    const std::vector<std::string> after = namesListedIn(owner_, "__forward_hooks__");
    if (before.empty() && after.empty())
      return InstanceMembers::callMethod(emitter, self, "forward", call);

    ScriptFunction& forward = *owner_.findMethod("forward");
    ValueList bound;
    if (!bindArguments(Context::of(emitter), {"forward", forward.function.range()},
                       forward.parametersAfterSelf(), call, bound)) {
      return emitter.poison();
    }
    std::vector<Operand> arguments(bound.begin(), bound.end());
    const auto as_tuple = [&] {
      std::vector<Value*> values;
      values.reserve(arguments.size());
      for (const Operand& argument : arguments) values.push_back(argument.value);
      return emitter.tuple(values);
    };

    // A hook that gives None changes nothing.
    for (const std::string& hook : before) {
      Value* result =
          valueOf(emitter, emitMethodCall(emitter, self, hook, {.positional = {as_tuple()}}));
      if (isPoison(result)) return result;
      if (result->type()->is<NoneType>()) continue;
      arguments = staticElements(emitter, result).value_or(std::vector<Operand>{result});
    }
    Value* output = valueOf(
        emitter, InstanceMembers::callMethod(emitter, self, "forward", {.positional = arguments}));
    for (const std::string& hook : after) {
      Value* result = valueOf(
          emitter, emitMethodCall(emitter, self, hook, {.positional = {as_tuple(), output}}));
      if (!result->type()->is<NoneType>()) output = result;
    }
    return output;
  }

  static Operand switchMode(Context& context, Value* self, std::string_view name,
                            const Call& call) {
    const Parameter mode = {.name = "mode", .type = BoolType::get(), .constant_default = true};
    ValueList bound;
    if (!bindArguments(context, {name, {}}, {&mode, name == "train" ? size_t{1} : 0}, call, bound))
      return context.poison();
    std::vector<const Type*> enclosing;
    setTraining(context, self, bound.empty() ? context.boolean(false) : bound[0], enclosing);
    return self;
  }

  ScriptClass& owner_;
};

}  // namespace

std::unique_ptr<InstanceMembers> makeModuleMembers(ScriptClass& owner) {
  return std::make_unique<ModuleMembers>(owner);
}

std::vector<std::string> namesListedIn(const ScriptClass& owner, std::string_view variable) {
  Module& module = owner.module();
  const auto* def = module.ast().body()[owner.index()]->dynCast<ast::ClassDef>();
  std::vector<std::string> names;
  for (const ast::Stmt* statement : def != nullptr ? def->body : ast::Block()) {
    const auto* assignment = statement->dynCast<ast::Assign>();
    if (assignment == nullptr || !assignment->value->is<ast::List>() ||
        module.ast().source().text(assignment->targets[0]->range) != variable) {
      continue;
    }
    for (const ast::Expr* element : assignment->value->as<ast::List>().elements) {
      if (const auto* name = element->dynCast<ast::StringLiteral>())
        names.emplace_back(name->value);
    }
  }
  return names;
}

}  // namespace wick::check
