// What the closed hierarchy of classes proves about the objects of a type.

#include <algorithm>
#include <memory>

#include "wick/frontend/check/class/script_class.h"
#include "wick/frontend/check/context.h"
#include "wick/types/exception_classes.h"
#include "wick/types/types.h"

namespace wick::check {

bool Context::subclassMayDefine(const TypePtr& type, std::string_view member) {
  ScriptClass* own = session.classOf(type);
  const auto defines = [&](const ScriptClass* other) {
    if (member.empty()) return true;
    if (own == nullptr) return other->hasMember(member);
    return other->findMethod(member) != own->findMethod(member) ||
           other->findAttribute(member) != own->findAttribute(member);
  };
  if (type->is<TupleType>() || type->is<VarTupleType>()) {
    return std::ranges::any_of(session.classes(), [&](const std::unique_ptr<ScriptClass>& other) {
      return other->type().isNamedTuple() && defines(other.get()) &&
             other->type().isSubtypeOf(type);
    });
  }
  if (type->is<ListType>() || type->is<DictType>() || type->is<SetType>()) {
    return std::ranges::any_of(session.classesWithSeveralBases(), [&](const ScriptClass* other) {
      const TypePtr container = other->type().containerBase();
      return container && container->kind() == type->kind() && defines(other);
    });
  }
  const auto* class_type = type->cast<ClassType>();
  if (class_type == nullptr) return false;

  if (class_type->isOpaque()) {
    // The host's classes see to it themselves that an override is called.
    session.budget().spend(session.hostClasses().size());
    return std::ranges::any_of(session.hostClasses(), [&](const TypePtr& other) {
      if (other == type || !other->isSubtypeOf(type)) return false;
      return member.empty() ||
             (other->expect<ClassType>()->findMethod(member) && !class_type->findMethod(member));
    });
  }
  // The classes that fit an interface, or derive from a builtin exception, are not kept track of.
  if (own == nullptr) return class_type->isException();
  return class_type->isInterface() || std::ranges::any_of(own->subclasses(), defines);
}

}  // namespace wick::check
