#include "wick/frontend/check/class/container_class.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/frontend/check/decl/annotation.h"
#include "wick/semantics/access.h"
#include "wick/semantics/derived_container.h"
#include "wick/semantics/general.h"
#include "wick/semantics/members/builtin_members.h"

namespace wick::check {
namespace {

// What the class doesn't define, its objects have from the builtin class.
class InheritingMembers final : public InstanceMembers {
 public:
  explicit InheritingMembers(ScriptClass& owner) : InstanceMembers(owner), owner_(owner) {}

  bool hasMethod(const TypePtr& self, std::string_view name) override {
    return InstanceMembers::hasMethod(self, name) || inherits(name);
  }

  Operand callMethod(Emitter& emitter, Value* self, std::string_view name,
                     const Call& call) override {
    if (!inherits(name)) return InstanceMembers::callMethod(emitter, self, name, call);
    if (emitter.subclassMayDefine(self->type(), name) &&
        !isOfExactClass(Context::of(emitter), self))
      return callGenerally(emitter, self, name, call);
    return callInherited(emitter, self, name, call);
  }

  TypePtr parameterType(const TypePtr& self, std::string_view name, size_t position,
                        std::string_view keyword) override {
    if (!inherits(name)) return InstanceMembers::parameterType(self, name, position, keyword);
    const TypePtr container = containerBaseOf(*self);
    if (name == "__setitem__" && position == 1) return container->containedTypes().back();
    return name.starts_with("__")
               ? nullptr
               : builtinOf(container).parameterType(container, name, position, keyword);
  }

  TypePtr boundMethodType(const TypePtr& self, std::string_view name) override {
    if (!inherits(name)) return InstanceMembers::boundMethodType(self, name);
    const TypePtr container = containerBaseOf(*self);
    return builtinOf(container).boundMethodType(container, name);
  }

  std::vector<std::string> names(const TypePtr& self) override {
    const TypePtr container = owner_.type().containerBase();
    std::vector<std::string> all = builtinOf(container).names(container);
    std::ranges::move(InstanceMembers::names(self), std::back_inserter(all));
    return all;
  }

 private:
  static Members& builtinOf(const TypePtr& container) { return *builtinMembers(container); }

  bool inherits(std::string_view name) const {
    return !owner_.hasMember(name) && inheritsMethod(owner_.type().containerBase(), name);
  }

  ScriptClass& owner_;
};

// Typed code and the builtins do these without asking for a container's class.
bool isFixedForContainer(const Type& container, std::string_view method) {
  return method == "__iter__" || method == "__reversed__" || method == "__len__" ||
         method == "__bool__" ||
         (!container.is<DictType>() && (method == "__contains__" || method.ends_with("item__")));
}

}  // namespace

ContainerClass::ContainerClass(Module& module, const ClassHeader& header)
    : ObjectClass(module, header),
      is_ordered_dict_(header.is_ordered_dict),
      inheriting_members_(std::make_unique<InheritingMembers>(*this)) {}

void ContainerClass::finishBody(const ast::ClassDef& def) {
  ObjectClass::finishBody(def);
  const TypePtr container = type().containerBase();
  for (const ScriptFunction* method : methods()) {
    // An OrderedDict's own methods call those for its items, and Wick's do not.
    if (isFixedForContainer(*container, method->name()) ||
        (is_ordered_dict_ && method->name().ends_with("item__"))) {
      error(Code::Unsupported, method->function.range(),
            absl::StrCat("Wick doesn't support `", method->name(), "` in a class with this base"))
          .help("derive from `UserDict` or `UserList`, or keep the container in an attribute");
    }
  }
  for (const ClassAttribute& attribute : attributes()) {
    if (!inheritsMethod(container, attribute.name)) continue;
    error(Code::InvalidOverride, attribute.range,
          absl::StrCat("`", attribute.name, "` is a method of a base of this class"));
  }
}

void ContainerClass::complete() {
  const std::vector<TypePtr> parameters = typeParameters().types();
  TypePtr base = evaluateAnnotation(module(), *writtenBases()[0], instanceType(parameters));
  if (base->is<ClassType>()) base = containerBaseOf(*base);
  if (base && !base->hasError()) type().setContainerBase(base, parameters);
  ObjectClass::complete();
}

Value* ContainerClass::allocate(Context& context, const TypePtr& instance) {
  const TypePtr base = containerBaseOf(*instance);
  if (!base || base->hasError()) {
    if (base && !instance->hasError())
      context.error(Code::InvalidKeyType, absl::StrCat(quoted(instance), " has keys with no hash"));
    return context.poison();
  }
  const Op make = base->is<ListType>()   ? Op::ListConstruct
                  : base->is<DictType>() ? Op::DictConstruct
                                         : Op::SetConstruct;
  Value* container = context.emit(make, {}, base);
  if (is_ordered_dict_) context.perform(Op::DictMarkOrdered, {container});
  context.perform(Op::Derive, {container, context.emit(Op::CreateObject, {}, &type())});
  return context.refine(container, instance);
}

void ContainerClass::initializeByDefault(Context& context, Value* object, const Call& call) {
  callInherited(context, object, "__init__", call);
}

}  // namespace wick::check
