#include "wick/semantics/has_attribute.h"

#include <algorithm>

#include "wick/resolver/members.h"
#include "wick/semantics/access.h"
#include "wick/semantics/conversion.h"
#include "wick/semantics/general.h"
#include "wick/semantics/members/python_names.h"
#include "wick/semantics/operations/operands.h"
#include "wick/types/exception_classes.h"
#include "wick/types/gradual.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Producer = absl::FunctionRef<Value*()>;

bool isBuiltinThatHas(const TypePtr& type, std::string_view name) {
  return std::ranges::any_of(builtinsThatHave(name), [&](const TypePtr& builtin) {
    return type->isSubtypeOf(builtin) ||
           (!type->isTop() && passageBetween(*type, *builtin) == Passage::Free);
  });
}

// Whether the class of these instances is, or derives from, a builtin one that has the member.
bool isInBuiltinClass(const TypePtr& instances, std::string_view name) {
  const TypePtr container = containerBaseOf(*instances);
  return isBuiltinThatHas(container ? container : instances, name);
}

bool isKnownToHave(Emitter& emitter, const TypePtr& type, std::string_view name) {
  return everyObjectHas(name) || offersMember(emitter, type, name) || isBuiltinThatHas(type, name);
}

// Whether the type has the member and what is promoted to it doesn't, or the other way round.
bool differsWhenPromoted(Emitter& emitter, const TypePtr& type, std::string_view name) {
  const auto differs = [&](const TypePtr& narrower) {
    return isKnownToHave(emitter, narrower, name) != isKnownToHave(emitter, type, name);
  };
  if (type->is<BytesType>()) return differs(ByteArrayType::get());
  if (type->is<ComplexType>() && differs(FloatType::get())) return true;
  return (type->is<FloatType>() || type->is<ComplexType>()) && differs(IntType::get());
}

// Whether the type leaves it open if the object has the member.
bool dependsOnClass(Emitter& emitter, const Operand& object, std::string_view name) {
  if (isGeneral(object) || hasKind(object, TypeKind::ObjectType) ||
      hasKind(object, TypeKind::FunctionType))
    return true;
  const TypePtr& type = object.value->type();
  if (differsWhenPromoted(emitter, type, name)) return true;
  if (hasMember(emitter, type, name)) return false;
  // Any NamedTuple may stand for a tuple.
  return type->is<TupleType>() || type->is<VarTupleType>() || emitter.subclassMayDefine(type, name);
}

// Whether it is a builtin that has the member in CPython.
Value* testBuiltins(Emitter& emitter, Value* value, std::string_view name) {
  const std::vector<TypePtr> types = builtinsThatHave(name);
  if (types.empty()) return emitter.boolean(false);
  const TypePtr owners = unionOf(types);
  Value* found = emitIsInstance(emitter, value, owners);
  // That test also passes a number that only stands for a wider one.
  for (const TypePtr& number : {IntType::get(), FloatType::get()}) {
    if (number->isSubtypeOf(owners) || !promotionIn(owners, *number)) continue;
    Value* is_other =
        emitter.emit(Op::Not, {emitIsInstance(emitter, value, number)}, BoolType::get());
    found = emitter.emit(Op::BoolAnd, {found, is_other}, BoolType::get());
  }
  return found;
}

// A function, a module or a class is asked as it is compiled.
Operand asObject(Emitter& emitter, const Operand& object) {
  if (object.value == nullptr && !standsForValue(object)) return object;
  return {withoutAssumption(valueOf(emitter, object)), object.range};
}

bool sugarHas(Emitter& emitter, const Operand& object, std::string_view name) {
  const TypePtr instances = object.sugar->asType();
  return hasAttr(emitter, object, name) || everyObjectHas(name) ||
         (instances && instances->is<ClassType>() && isInBuiltinClass(instances, name)) ||
         (hasRole(object, SugaredValue::Role::Function) &&
          (name == "__call__" || name == "__name__"));
}

}  // namespace

Value* unlessMissing(Emitter& emitter, Producer read, Producer missing) {
  const Variable result = emitter.declare();
  emitter.tryCatch(
      [&] { emitter.assign(result, read()); },
      [&](Value* exception) {
        emitter.ifElse(
            emitIsInstance(emitter, exception, exceptionClass(ExceptionKind::AttributeError)),
            [&] { emitter.assign(result, missing()); },
            [&] { emitter.terminate(Op::Reraise, {exception}); });
      });
  return emitter.take(result);
}

Value* canRead(Emitter& emitter, Emitter::Body read) {
  return unlessMissing(
      emitter,
      [&] {
        read();
        return emitter.boolean(true);
      },
      [&] { return emitter.boolean(false); });
}

bool offersMember(Emitter& emitter, const TypePtr& type, std::string_view name) {
  return hasMember(emitter, type, name) ||
         (isAbstract(*type, Abstract::Class) && isInBuiltinClass(type->containedType(0), name)) ||
         (type->is<ClassType>() && isImpliedMember(*type->expect<ClassType>(), name));
}

Value* testOfferedMember(Emitter& emitter, Value* self, std::string_view name) {
  Members* members = findMembers(emitter, self->type());
  if (members != nullptr && members->isProperty(name))
    return canRead(emitter, [&] { members->get(emitter, self, name); });
  Value* is_set = members != nullptr ? members->testAttribute(emitter, self, name) : nullptr;
  return is_set != nullptr ? is_set : emitter.boolean(true);
}

Value* emitHasAttr(Emitter& emitter, const Operand& given, std::string_view name) {
  const Operand object = asObject(emitter, given);
  if (object.value == nullptr) return emitter.boolean(sugarHas(emitter, object, name));
  if (isPoison(object)) return emitter.poison();
  if (everyObjectHas(name)) return emitter.boolean(true);
  if (isUnion(object))
    return forEachAlternative(emitter, object.value,
                              [&](Value* member) { return emitHasAttr(emitter, member, name); });
  if (hasKind(object, TypeKind::NumberType)) return testBuiltins(emitter, object.value, name);
  if (dependsOnClass(emitter, object, name)) {
    return emitter.select(
        testBuiltins(emitter, object.value, name), [&] { return emitter.boolean(true); },
        [&] { return emitHasMember(emitter, object.value, name); });
  }
  return isKnownToHave(emitter, object.value->type(), name)
             ? testOfferedMember(emitter, object.value, name)
             : emitter.boolean(false);
}

Operand emitGetAttrOr(Emitter& emitter, const Operand& given, std::string_view name,
                      SourceRange name_range, const Operand& fallback) {
  const Operand object = asObject(emitter, given);
  if (object.value == nullptr)
    return sugarHas(emitter, object, name) ? emitGetAttr(emitter, object, name, name_range)
                                           : fallback;
  if (isPoison(object)) return emitter.poison();
  if (isUnion(object)) {
    return forEachAlternative(emitter, object.value, [&](Value* member) {
      return valueOf(emitter,
                     emitGetAttrOr(emitter, {member, object.range}, name, name_range, fallback));
    });
  }
  const auto missing = [&] { return valueOf(emitter, fallback); };
  const auto read_from = [&](const Operand& owner) {
    return valueOf(emitter, emitGetAttr(emitter, owner, name, name_range));
  };
  if (dependsOnClass(emitter, object, name)) {
    const auto read = [&] { return read_from(emitter.refine(object.value, AnyType::get())); };
    // What CPython has and Wick lacks is an error, and not a reason for the default.
    if (everyObjectHas(name)) return read();
    return emitter.select(testBuiltins(emitter, object.value, name), read,
                          [&] { return unlessMissing(emitter, read, missing); });
  }
  if (!isKnownToHave(emitter, object.value->type(), name)) return fallback;
  Members* members = findMembers(emitter, object.value->type());
  const TypePtr& type = object.value->type();
  const TypePtr& instances = isAbstract(*type, Abstract::Class) ? type->containedType(0) : type;
  if (!instances->is<ClassType>() || members == nullptr || !members->hasAttribute(type, name))
    return emitGetAttr(emitter, object, name, name_range);
  const auto read = [&] { return read_from(object); };
  if (members->isProperty(name)) return unlessMissing(emitter, read, missing);
  Value* is_set = members->testAttribute(emitter, object.value, name);
  return is_set != nullptr ? emitter.select(is_set, read, missing) : read();
}

}  // namespace wick
