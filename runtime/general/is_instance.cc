#include "wick/runtime/general/is_instance.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/host_view.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/special_method.h"
#include "wick/runtime/objects/views.h"
#include "wick/types/gradual.h"
#include "wick/types/union_type.h"

namespace wick::runtime {
namespace {

bool matchesPattern(const TypePtr& type, const TypePtr& pattern) {
  if (type == pattern || pattern->kind() == TypeKind::WildcardType) return true;
  return pattern->hasFreeVariables() && type->kind() == pattern->kind() &&
         std::ranges::equal(type->containedTypes(), pattern->containedTypes(), matchesPattern);
}

bool isContainerOf(Boxed value, Kind kind, const Type& type) {
  if (value.kind() != kind) return false;
  const TypePtr& actual = static_cast<const Container*>(value.pointer())->layout->type;
  return actual == &type || refines(*actual, type) || matchesPattern(actual, &type);
}

// The abstract type that says most about a builtin value.
std::optional<Abstract> nearestAbstract(Boxed value) {
  using enum Abstract;
  if (isHostView(value)) return typeOfHostView(value).abstract();
  switch (value.kind()) {
    case Kind::Str:
    case Kind::Tuple:
      return Sequence;
    case Kind::Bytes:
      return value.as<Bytes>().isArray() ? MutableSequence : Sequence;
    case Kind::List:
      return MutableSequence;
    case Kind::Dict:
      return MutableMapping;
    case Kind::Set:
      return value.as<runtime::Set>().isFrozen() ? FrozenSet : MutableSet;
    case Kind::Closure:
      return Callable;
    case Kind::Range:
      return Range;
    case Kind::Slice:
      return Slice;
    case Kind::Class:
      return Class;
    case Kind::Cursor:
      return Iterator;
    case Kind::Generator:
      return value.as<runtime::Generator>().isBuiltinIterator() ? Iterator : Generator;
    case Kind::View:
      return std::array{KeysView, ValuesView, ItemsView}[value.pointer()->variant];
    default:
      return std::nullopt;
  }
}

// As `isinstance` has it: an object is one of the simplest abstract types if it has the methods.
bool isOfAbstract(Vm& vm, Boxed value, Abstract abstract) {
  const auto has = [&](Special method) { return findMethod(vm, value, method) != nullptr; };
  if (abstract == Abstract::Hashable) {
    if (value.is<Set>()) return value.as<Set>().isFrozen();
    if (value.is<Bytes>()) return !value.as<Bytes>().isArray();
    return !value.is<List>() && !value.is<Dict>() && !value.is<View>() && !isHostView(value) &&
           !findSpecialMethod(vm, value, Special::Hash).is_disabled;
  }
  if (const std::optional<Abstract> own = nearestAbstract(value)) {
    return derivesFrom(*own, abstract) || (abstract == Abstract::Reversible && value.is<Dict>());
  }
  const Layout* layout = classOf(value);
  if (layout != nullptr && layout->type->expect<ClassType>()->declaresAbstract(abstract))
    return true;
  switch (abstract) {
    case Abstract::Sized:
      return has(Special::Len);
    case Abstract::Container:
      return has(Special::Contains);
    case Abstract::Iterable:
      return has(Special::Iter);
    case Abstract::Reversible:
      return has(Special::Iter) && has(Special::Reversed);
    case Abstract::Iterator:
      return has(Special::Iter) && has(Special::Next);
    case Abstract::Collection:
      return has(Special::Iter) && has(Special::Len) && has(Special::Contains);
    default:
      return false;
  }
}

// Each contained type is that of one item, or else the only one is that of all.
Result<bool> isTupleOf(Vm& vm, Boxed value, const Type& type) {
  const auto* tuple = value.cast<Tuple>();
  const bool is_uniform = type.kind() == TypeKind::VarTupleType;
  if (tuple == nullptr || (!is_uniform && tuple->size != type.containedTypeSize())) return false;
  WICK_TRY(vm.charge(tuple->size));
  for (size_t i = 0; i < tuple->size; ++i) {
    WICK_ASSIGN(const bool fits,
                isInstance(vm, (*tuple)[i], *type.containedType(is_uniform ? 0 : i)));
    if (!fits) return false;
  }
  return true;
}

Result<bool> hasType(Vm& vm, Boxed value, const Type& type) {
  const Kind kind = value.kind();
  switch (type.kind()) {
    case TypeKind::AnyType:
    case TypeKind::ObjectType:
    case TypeKind::WildcardType:
      return true;
    case TypeKind::NoneType:
      return kind == Kind::None;
    case TypeKind::BoolType:
      return kind == Kind::Bool;
    // A number may stand where a wider one is declared.
    case TypeKind::IntType:
      return isIntegral(value);
    case TypeKind::FloatType:
      return isReal(value);
    case TypeKind::ComplexType:
    case TypeKind::NumberType:
      return isNumber(value);
    case TypeKind::StringType:
      return kind == Kind::Str;
    case TypeKind::BytesType:
      return kind == Kind::Bytes;
    case TypeKind::ByteArrayType:
      return kind == Kind::Bytes && value.as<Bytes>().isArray();
    case TypeKind::AnyListType:
      return kind == Kind::List;
    case TypeKind::AnyTupleType:
      return kind == Kind::Tuple;
    case TypeKind::AnyEnumType:
      return kind == Kind::EnumMember;
    case TypeKind::ListType:
      return isContainerOf(value, Kind::List, type);
    case TypeKind::DictType:
      return isContainerOf(value, Kind::Dict, type);
    case TypeKind::SetType:
      return isContainerOf(value, Kind::Set, type);
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
    case TypeKind::FutureType:
    case TypeKind::AwaitType:
      return isTupleOf(vm, value, type);
    case TypeKind::FunctionType:
      return kind == Kind::Closure &&
             (type.hasFreeVariables() || value.as<Closure>().layout->type->isSubtypeOf(type));
    case TypeKind::NotImplementedType:
      return kind == Kind::NotImplemented;
    case TypeKind::AbstractType:
      if (isAbstract(type, Abstract::Class)) {
        return value.is<Class>() && makesInstancesOf(value.as<Class>(), *type.containedType(0));
      }
      return isOfAbstract(vm, value, type.expect<AbstractType>()->abstract());
    case TypeKind::OptionalType:
    case TypeKind::UnionType:
      for (const TypePtr& member : type.expect<UnionType>()->getTypes()) {
        WICK_ASSIGN(const bool fits, isInstance(vm, value, *member));
        if (fits) return true;
      }
      return false;
    default:
      if (const TypePtr container = containerBaseOf(type)) {
        return isOfDerivedClass(value, type) && isContainerOf(value, kind, *container);
      }
      if (const Layout* layout = classOf(value)) return layout->type->isSubtypeOf(type);
      return kind == Kind::Opaque && value.as<Opaque>().value.statedType()->isSubtypeOf(type);
  }
}

}  // namespace

bool isOfDerivedClass(Boxed value, const Type& type) {
  const Layout* layout = isDerivable(value.kind()) ? classOf(value) : nullptr;
  return layout != nullptr &&
         layout->type->expect<ClassType>()->derivesFrom(*type.expect<ClassType>());
}

Result<bool> isInstance(Vm& vm, Boxed value, const Type& type) {
  return vm.guard([&] { return hasType(vm, value, type); });
}

}  // namespace wick::runtime
