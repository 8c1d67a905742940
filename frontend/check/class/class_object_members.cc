#include "wick/frontend/check/class/class_object_members.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/class/object_enum_class.h"
#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/frontend/check/decl/script_function.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/has_attribute.h"
#include "wick/semantics/iteration.h"
#include "wick/semantics/operators.h"
#include "wick/types/types.h"

namespace wick::check {
namespace {

// An enum's class can be looped over, measured, indexed and searched. The runtime takes a special
// name for a method of the class's objects, so the entries for those have other names.
struct EnumOperation {
  std::string_view special;
  std::string_view entry;
};
constexpr EnumOperation kEnumOperations[] = {{"__iter__", "<iter>"},
                                             {"__len__", "<len>"},
                                             {"__getitem__", "<getitem>"},
                                             {"__contains__", "<contains>"}};

// By either of its names; null if there is none.
const EnumOperation* findEnumOperation(std::string_view name) {
  const auto* found = std::ranges::find_if(kEnumOperations, [&](const EnumOperation& one) {
    return one.special == name || one.entry == name;
  });
  return found != std::end(kEnumOperations) ? found : nullptr;
}

class ClassObjectMembers final : public Members {
 public:
  explicit ClassObjectMembers(Session& session) : session_(session) {}

  std::optional<Operand> get(Emitter& emitter, Value* self, std::string_view name) override {
    if (name == "__name__") return emitter.emit(Op::ClassName, {self}, StringType::get());
    if (const SugaredValuePtr only = onlyClass(self);
        only && (only->member(name) || hasAttribute(self->type(), name))) {
      return only->attr(emitter, name);
    }
    if (ScriptClass* seen = session_.classOf(self->type()->containedType(0));
        seen != nullptr && !seen->type().isInterface() &&
        hasMember(self->type(), name, /*is_variable=*/false))
      return memberOfOwnClass(*seen, *this, self, name);
    if (!hasAttribute(self->type(), name)) return std::nullopt;
    Value* value = emitSelector(emitter, {Selector::Use::Get, std::string(name)}, {self});
    const ScriptClass* bound = boundOf(emitter, self, name);
    const TypePtr type =
        bound != nullptr ? bound->typeOfVariable(Context::of(emitter), name) : nullptr;
    return type ? castResult(emitter, value, type, absl::StrCat("`", name, "`")) : value;
  }

  bool set(Emitter& emitter, Value* self, std::string_view name, const Operand& value) override {
    if (name == "__name__" || !hasAttribute(self->type(), name)) return false;
    if (const SugaredValuePtr only = onlyClass(self)) {
      only->setAttr(emitter, name, value);
    } else {
      boundOf(emitter, self, name);
      emitSelector(emitter, {Selector::Use::Set, std::string(name)}, {self, value});
    }
    return true;
  }

  bool hasAttribute(const TypePtr& self, std::string_view name) override {
    if (name == "__name__" || hasMember(self, name, /*is_variable=*/true)) return true;
    if (name == "__members__") return isOpen(self) || enumOf(self) != nullptr;
    // Its objects' properties and special methods are there to be found, though not to be called.
    const ScriptClass* bound = session_.classOf(self->containedType(0));
    return bound != nullptr && bound->writesMethod(name) && !hasMethod(self, name);
  }

  Value* testAttribute(Emitter& emitter, Value* self, std::string_view name) override {
    if (ScriptClass* bound = session_.classOf(self->type()->containedType(0));
        bound != nullptr && bound->findUnsetVariable(name) != nullptr)
      return canRead(emitter, [&] { valueOf(emitter, *get(emitter, self, name)); });
    if (!isOpen(self->type()) || name == "__name__" || name == "__call__") return nullptr;
    const EnumOperation* operation = findEnumOperation(name);
    return emitHasMember(emitter, self, operation != nullptr ? operation->entry : name);
  }

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    if (name == "__call__") return isOpen(self) || classOf(self);
    // Without `__bool__`, its truth would go by its length.
    if (findEnumOperation(name) != nullptr || name == "__bool__")
      return isOpen(self) || enumOf(self) != nullptr;

    return hasMember(self, name, /*is_variable=*/false);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (name == "__bool__") return emitter.boolean(true);
    if (const EnumOperation* operation = findEnumOperation(name))
      return operateOnEnum(emitter, self, *operation, call);

    const bool constructs = name == "__call__";
    // A generic body may make an object only for those of its classes whose constructors fit.
    const auto* caller = dynamic_cast<const ScriptFunction*>(&Context::of(emitter).pass.task);
    const bool may_misfit = constructs && caller != nullptr && caller->isLoose() &&
                            definedBy(self, Op::ClassObject) == nullptr;
    if (const SugaredValuePtr only = onlyClass(self); only && !may_misfit) {
      return constructs ? only->call(emitter, call)
                        : emitCall(emitter, only->attr(emitter, name), call);
    }
    ScriptClass* bound = boundOf(emitter, self, name);
    if (!constructs) {
      return callByEntry(Context::of(emitter), self, name, call,
                         bound != nullptr ? bound->methodOfClass(name) : nullptr);
    }
    return castResult(emitter, emitGeneralCall(emitter, self, name, call),
                      self->type()->containedType(0), "what this class makes");
  }

  // A subclass's constructor may take other arguments, so only methods give a hint.
  TypePtr parameterType(const TypePtr& self, std::string_view name, size_t position,
                        std::string_view keyword) override {
    const SugaredValuePtr named = classOf(self);
    const SugaredValuePtr method = named && name != "__call__" ? named->member(name) : nullptr;
    return method ? method->parameterType(position, keyword) : AnyType::get();
  }

  bool acceptsRest(const TypePtr& self, std::string_view name) override {
    SugaredValuePtr callee = classOf(self);
    if (callee && name != "__call__") callee = callee->member(name);
    return isOpen(self) || (callee && callee->acceptsRest());
  }

  std::vector<std::string> names(const TypePtr& self) override {
    const SugaredValuePtr named = classOf(self);
    return named ? named->memberNames() : std::vector<std::string>();
  }

 private:
  // Whether its type leaves open which members the class has.
  static bool isOpen(const TypePtr& self) {
    return self->containedType(0)->is<AnyType>() || self->containedType(0)->isUnionType();
  }

  SugaredValuePtr classOf(const TypePtr& self) const {
    return isOpen(self) ? nullptr : session_.classNamedBy(self->containedType(0));
  }

  Operand operateOnEnum(Emitter& emitter, Value* self, const EnumOperation& operation,
                        const Call& call) const {
    if (ScriptClass* named = enumOf(self->type())) {
      if (operation.special == "__len__") return named->len(emitter);
      if (operation.special == "__iter__")
        return emitIteratorValue(emitter, collectList(emitter, unowned(*named)));
      const Operand given = call.positional.empty() ? emitter.none() : call.positional[0];
      if (operation.special == "__contains__") return emitContains(emitter, given, unowned(*named));
      return named->getitem(emitter, given);
    }
    boundOf(emitter, self, operation.special);
    emitter.ifElse(
        emitHasMember(emitter, self, operation.entry), [] {},
        [&] {
          emitter.raise("TypeError", emitter.string(absl::StrCat("only the class of an enum has `",
                                                                 operation.special, "`")));
        });
    return emitGeneralCall(emitter, self, operation.entry, call);
  }

  // Null unless the class is sure to be one enum.
  ScriptClass* enumOf(const TypePtr& self) const {
    ScriptClass* bound = session_.classOf(self->containedType(0));
    return bound != nullptr && isEnumClass(*bound) && bound->subclasses().empty() ? bound : nullptr;
  }

  // The special methods in a class are its objects', and not its own.
  bool hasMember(const TypePtr& self, std::string_view name, bool is_variable) const {
    if (name.starts_with("__") && name != "__doc__" && name != "__qualname__") return false;
    if (isOpen(self)) return true;
    const SugaredValuePtr named = classOf(self);
    const SugaredValuePtr member = named ? named->member(name) : nullptr;
    return member && (member->role() == SugaredValue::Role::Value) == is_variable;
  }

  // Null if the value may be one of several.
  SugaredValuePtr onlyClass(Value* self) const {
    ScriptClass* bound = session_.classOf(self->type()->containedType(0));
    const bool is_only =
        definedBy(self, Op::ClassObject) != nullptr ||
        (bound != nullptr && !bound->type().isInterface() && bound->subclasses().empty());
    return is_only ? classOf(self->type()) : nullptr;
  }

  // The script's class that the value is or derives from. Without one, `name` is used unchecked.
  ScriptClass* boundOf(Emitter& emitter, Value* self, std::string_view name) const {
    if (self->type()->containedType(0)->is<AnyType>()) {
      emitter.noteDynamic(name == "__call__" ? "this call" : absl::StrCat("`.", name, "`"));
    }
    return session_.classOf(self->type()->containedType(0));
  }

  Session& session_;
};

}  // namespace

Value* emitIsEnumClass(Emitter& emitter, Value* value) {
  return emitter.select(
      emitIsInstance(emitter, value, AbstractType::create(Abstract::Class)),
      [&] { return emitHasMember(emitter, value, findEnumOperation("__iter__")->entry); },
      [&] { return emitter.boolean(false); });
}

std::unique_ptr<Members> makeClassObjectMembers(Session& session) {
  return std::make_unique<ClassObjectMembers>(session);
}

}  // namespace wick::check
