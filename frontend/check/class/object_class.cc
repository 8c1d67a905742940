#include "wick/frontend/check/class/object_class.h"

#include <memory>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/saved_module.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/archive_code.h"
#include "wick/frontend/check/module/top_level.h"
#include "wick/frontend/check/scan.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/members/builtin_members.h"
#include "wick/semantics/operations/tuples.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// A script's exception has the attributes of the builtin ones too.
class ExceptionMembers final : public InstanceMembers {
 public:
  using InstanceMembers::InstanceMembers;

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    std::optional<Operand> own = InstanceMembers::get(emitter, self, name);
    return own ? own : exceptionMembers().get(emitter, self, name);
  }
  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    return exceptionMembers().set(emitter, self, name, value) ||
           (InstanceMembers::hasAttribute(self->type(), name) &&
            InstanceMembers::set(emitter, self, name, value));
  }
  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    return InstanceMembers::hasAttribute(self, name) ||
           (self && exceptionMembers().hasAttribute(self, name));
  }
};

// Those that `update_wrapper(self, function)` sets, if `member` is an `__init__` that calls it.
void declareWrapperAttributes(ScriptClass& owner, const ast::Stmt& member) {
  const auto* def = member.dynCast<ast::FunctionDef>();
  if (def == nullptr || def->params.empty() || owner.module().name(def->name) != "__init__") return;
  forEachExpr(member, [&](const ast::Expr& expr) {
    const ast::Name* wrapper = updatedWrapperIn(owner.module(), expr);
    if (wrapper == nullptr || wrapper->symbol != def->params[0].name.symbol) return;
    for (const std::string_view name : {"__name__", "__qualname__", "__doc__", "__wrapped__"}) {
      if (!owner.hasMember(name)) owner.declareAttribute(name, expr.range).holds_anything = true;
    }
  });
}

std::unique_ptr<InstanceMembers> makeMembers(ScriptClass& owner) {
  if (owner.type().isException()) return std::make_unique<ExceptionMembers>(owner);
  if (owner.type().is_module()) return makeModuleMembers(owner);
  return std::make_unique<InstanceMembers>(owner);
}

}  // namespace

void setExceptionArguments(Context& context, Value* exception, const Call& call) {
  context.perform(Op::SetAttr, {exception, emitArgumentTuple(context, call.positional, call.rest)});
}

ObjectClass::ObjectClass(Module& module, const ClassHeader& header)
    : ScriptClass(module, header), members_(makeMembers(*this)) {}

void ObjectClass::declareMember(const MemberDeclaration& member) {
  // An annotation changes no value, so `args` is still the tuple of what the exception was given.
  if (type().isException() && member.name == "args" && member.value == nullptr) return;
  ScriptClass::declareMember(member);
}

void ObjectClass::finishBody(const ast::ClassDef& def) {
  if (!module().options().is_archive_code) declareAssignedAttributes(*this, def);
  for (const ast::Stmt* member : def.body) declareWrapperAttributes(*this, *member);
  ScriptClass::finishBody(def);
  if (type().isException() &&
      (findAttribute("args") != nullptr ||
       (findMethod("args") != nullptr && findMethod("args")->owner() == this))) {
    error(Code::Unsupported, range(),
          "Wick doesn't support an exception that defines its own `args`")
        .help("give it another name");
  }
}

void ObjectClass::reportIfAbstract(Context& context) const {
  for (const ScriptClass* owner : lineage()) {
    for (const ScriptFunction* method : owner->methods()) {
      if (!method->isAbstract() || findMethod(method->lookupName()) != method) continue;
      context
          .error(Code::InvalidClass,
                 absl::StrCat("`", name(), "` is abstract, because it doesn't define `",
                              method->name(), "`"))
          .label(method->function.range(), "declared abstract here");
      return;
    }
    for (const std::string_view required : owner->requiredMethods()) {
      if (hasMember(required) || isBroken() || type().containerBase() ||
          (required == "__hash__" && type().isDataclass()))
        continue;
      context
          .error(Code::InvalidClass,
                 absl::StrCat("`", name(), "` is abstract, because it doesn't define `", required,
                              "`"))
          .label(owner->range(), "a base of this class requires it");
      return;
    }
  }
}

// Python reads an attribute that an object lacks from its class. Here the object starts with it.
void ObjectClass::storeDefaults(Context& context, Value* object) {
  ScriptFunction* initializer = findMethod("__init__");
  // The `__init__` that is written for a dataclass stores each of its parameters.
  absl::flat_hash_set<std::string_view> stored;
  if (initializer != nullptr && initializer->def() == nullptr) {
    for (const Parameter& field : initializer->parametersAfterSelf()) stored.insert(field.name);
  }
  for (ScriptClass* owner : lineage()) {
    for (ClassAttribute& attribute : owner->attributes()) {
      if (stored.contains(attribute.name) || findAttribute(attribute.name) != &attribute) continue;
      if (const SugaredValuePtr initial = findFieldDefault(attribute.name)) {
        attribute.store(context, object, initial->asValue(context, nullptr));
      } else if (const ClassVariable* variable = findVariable(attribute.name);
                 variable != nullptr && !attribute.reads_class_until_set) {
        Value* shared = variable->variable->asValue(context, nullptr);
        attribute.store(context, object, bindClassVariable(context, *variable, shared, object));
      }
    }
  }
}

Operand ObjectClass::call(Emitter& emitter, const Call& written) {
  Context& context = Context::of(emitter);
  OwnedCall owned(written);
  const Call& call = owned.call();
  if (enforcesAbstractMethods()) reportIfAbstract(context);
  Value* object = allocate(context, inferInstanceType(context, owned));
  if (isPoison(object)) return object;
  storeDefaults(context, object);
  if (type().isException()) setExceptionArguments(context, object, call);
  if (ScriptFunction* initializer = findMethod("__init__");
      initializer != nullptr && initializer->takesSelf()) {
    initializer->invoke(context, object, call);
  } else if (!isBroken()) {
    initializeByDefault(context, object, call);
  }
  return object;
}

Value* ObjectClass::allocate(Context& context, const TypePtr& instance) {
  return context.emit(Op::CreateObject, {}, instance);
}

void ObjectClass::initializeByDefault(Context& context, Value*, const Call& call) {
  const Call rest = type().isException()
                        ? Call{.keywords = call.keywords, .keyword_rest = call.keyword_rest}
                        : call;
  resolveSpread(context, {name(), range()}, {}, rest, [&](const Call& bound) {
    ValueList none;
    bindArguments(context, {name(), range()}, {}, bound, none);
    return Operand(context.none());
  });
}

TypePtr ObjectClass::parameterType(size_t position, std::string_view keyword) {
  ScriptFunction* initializer = findMethod("__init__");
  return initializer != nullptr
             ? parameterTypeAt(initializer->parametersAfterSelf(), position, keyword)
             : nullptr;
}

bool ObjectClass::acceptsRest() const {
  return findMethod("__init__") != nullptr || !type().containerBase();
}

SugaredValuePtr ObjectClass::member(std::string_view name) {
  const bool allocates = name == "__new__" && module().options().is_archive_code &&
                         type().flavor() == ClassFlavor::Object;
  return allocates ? allocatorOf(&type()) : ScriptClass::member(name);
}

}  // namespace wick::check
