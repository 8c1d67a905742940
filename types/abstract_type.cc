#include "wick/types/abstract_type.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <iterator>
#include <optional>

#include "absl/container/inlined_vector.h"
#include "types/type_table.h"
#include "wick/types/types.h"

namespace wick {
namespace {

struct AbstractInfo {
  std::string_view name;
  std::string_view parameters;
  uint32_t ancestors;  // a bit for itself and for each
};

constexpr uint32_t bitOf(Abstract abstract) { return 1U << static_cast<uint32_t>(abstract); }

constexpr auto kAbstracts = [] {
  using enum Abstract;
  std::array rows = {
#define WICK_ABSTRACT(id, name, parameters, ...) AbstractInfo{name, parameters, bitOf(id)},
#include "wick/types/abstract_type.def"
#undef WICK_ABSTRACT
  };
  const auto inherit = [&](Abstract child, std::initializer_list<Abstract> parents) {
    for (const Abstract parent : parents) {
      rows[static_cast<size_t>(child)].ancestors |= rows[static_cast<size_t>(parent)].ancestors;
    }
  };
#define WICK_ABSTRACT(id, name, parameters, ...) inherit(id, {__VA_ARGS__});
#include "wick/types/abstract_type.def"
#undef WICK_ABSTRACT
  return rows;
}();

const AbstractInfo& infoOf(Abstract abstract) { return kAbstracts[static_cast<size_t>(abstract)]; }

// `own[arguments]` as its ancestor `wanted`, or null.
TypePtr asAncestor(Abstract own, TypeArrayRef arguments, Abstract wanted) {
  if (!derivesFrom(own, wanted)) return nullptr;
  const size_t count = infoOf(wanted).parameters.size();
  if (count == 1 && own == Abstract::Range) return AbstractType::create(wanted, {IntType::get()});
  if (count == 1 && own == Abstract::ItemsView) {
    return AbstractType::create(wanted, {TupleType::create(arguments)});
  }
  return AbstractType::create(wanted, arguments.slice(0, std::min(count, arguments.size())));
}

// Finds a class's type arguments in the results of its methods.
class StructuralView {
 public:
  explicit StructuralView(const ClassType& type) : type_(type) {}

  TypePtr as(Abstract wanted) const {
    using enum Abstract;
    switch (wanted) {
      case Sized:
        return has({"__len__"}) ? AbstractType::create(wanted) : nullptr;
      case Container:
        return has({"__contains__"}) ? of(wanted, NeverType::get()) : nullptr;
      case Iterable:
        return of(wanted, itemsFrom("__iter__"));
      case Reversible:
        return has({"__reversed__"}) ? of(wanted, itemsFrom("__reversed__"))
                                     : of(wanted, sequenceItem());
      case Iterator:
        return has({"__iter__"}) ? of(wanted, resultOf("__next__")) : nullptr;
      case Collection:
        return has({"__len__"}) ? of(wanted, itemsFrom("__iter__")) : nullptr;
      case Sequence:
        return of(wanted, sequenceItem());
      case MutableSequence:
        return has({"__setitem__", "insert"}) ? of(wanted, sequenceItem()) : nullptr;
      case Mapping:
        return mapping(wanted);
      case MutableMapping:
        return has({"__setitem__", "__delitem__"}) ? mapping(wanted) : nullptr;
      case Callable:
        return of(wanted, resultOf("__call__"));
      default:
        return nullptr;
    }
  }

 private:
  static TypePtr of(Abstract wanted, const TypePtr& argument) {
    return argument ? AbstractType::create(wanted, {argument}) : nullptr;
  }

  bool has(std::initializer_list<std::string_view> names) const {
    return std::ranges::all_of(names,
                               [&](auto name) { return type_.findMethod(name).has_value(); });
  }

  TypePtr resultOf(std::string_view name) const {
    const std::optional<ClassType::Method> method = type_.findMethod(name);
    if (!method) return nullptr;
    const auto* function = method->type->cast<FunctionType>();
    return function != nullptr ? function->result() : method->type;
  }

  TypePtr itemsFrom(std::string_view name) const {
    TypePtr result = resultOf(name);
    if (!result || result->is<ErrorType>() || result->is<AnyType>()) return result;
    if (const auto* iterator = result->cast<ClassType>()) {
      return StructuralView(*iterator).resultOf("__next__");
    }
    const TypePtr iterable = seenAs(*result, Abstract::Iterable);
    return iterable ? iterable->containedType(0) : nullptr;
  }

  TypePtr sequenceItem() const {
    return has({"__len__"}) && !has({"keys"}) ? resultOf("__getitem__") : nullptr;
  }

  TypePtr mapping(Abstract wanted) const {
    const TypePtr key = has({"__len__", "keys"}) ? itemsFrom("__iter__") : nullptr;
    const TypePtr value = resultOf("__getitem__");
    return key && value ? AbstractType::create(wanted, {key, value}) : nullptr;
  }

  const ClassType& type_;
};

}  // namespace

TypePtr AbstractType::create(Abstract abstract, TypeArrayRef arguments) {
  absl::InlinedVector<TypePtr, 3> all(arguments.begin(), arguments.end());
  all.resize(infoOf(abstract).parameters.size(), AnyType::get());
  return TypeTable::intern({.kind = Kind, .parts = all, .number = static_cast<uint32_t>(abstract)});
}

std::string_view AbstractType::name() const { return infoOf(abstract_).name; }

Variance AbstractType::varianceOf(size_t parameter) const {
  return static_cast<Variance>(infoOf(abstract_).parameters[parameter]);
}

bool derivesFrom(Abstract abstract, Abstract other) {
  return (infoOf(abstract).ancestors & bitOf(other)) != 0;
}

TypePtr seenAs(const Type& type, Abstract abstract) {
  if (abstract == Abstract::Hashable && !type.is<AbstractType>()) {
    return isHashable(&type) ? AbstractType::create(abstract) : nullptr;
  }
  const TypeArrayRef parts = type.containedTypes();
  switch (type.kind()) {
    case TypeKind::AbstractType:
      return asAncestor(type.expect<AbstractType>()->abstract(), parts, abstract);
    case TypeKind::ListType:
      return asAncestor(Abstract::MutableSequence, parts, abstract);
    case TypeKind::SetType:
      return asAncestor(Abstract::MutableSet, parts, abstract);
    case TypeKind::DictType:
      return asAncestor(abstract == Abstract::Reversible ? abstract : Abstract::MutableMapping,
                        parts, abstract);
    case TypeKind::StringType:
      return asAncestor(Abstract::Sequence, {StringType::get()}, abstract);
    case TypeKind::BytesType:
      return asAncestor(Abstract::Sequence, {IntType::get()}, abstract);
    case TypeKind::ByteArrayType:
      return asAncestor(Abstract::MutableSequence, {IntType::get()}, abstract);
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
      return asAncestor(Abstract::Sequence, {unionOf(parts)}, abstract);
    case TypeKind::TensorType:
      return asAncestor(Abstract::Collection, {TensorType::get()}, abstract);
    case TypeKind::FunctionType:
      return asAncestor(Abstract::Callable, {parts.back()}, abstract);
    case TypeKind::ClassType: {
      const ClassType& class_type = *type.expect<ClassType>();
      const TypePtr container = class_type.containerBase();
      if (TypePtr found = container ? seenAs(*container, abstract) : nullptr) return found;
      if (TypePtr found = StructuralView(class_type).as(abstract)) return found;
      if (class_type.declaresAbstract(abstract)) return AbstractType::create(abstract);
      return class_type.isNamedTuple() ? seenAs(*class_type.attributeTuple(), abstract) : nullptr;
    }
    default:
      return nullptr;
  }
}

TypePtr containerFor(const AbstractType& type) {
  if (type.derivesFrom(Abstract::Mapping))
    return dictOf(type.containedType(0), type.containedType(1));
  const TypePtr iterable = seenAs(type, Abstract::Iterable);
  if (!iterable) return nullptr;
  const bool is_set = type.abstract() == Abstract::Set || type.derivesFrom(Abstract::MutableSet) ||
                      type.abstract() == Abstract::FrozenSet;
  return is_set ? setOf(iterable->containedType(0)) : ListType::create(iterable->containedType(0));
}

}  // namespace wick
