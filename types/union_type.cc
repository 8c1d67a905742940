#include "wick/types/union_type.h"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "types/subtyping.h"
#include "types/type_table.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// Borrowed from the types that were passed in, or immortal.
using Members = absl::InlinedVector<const Type*, 8>;

// Where a member stands in a union, by kind, as TorchScript orders them.
size_t rank(const Type& type) {
  using enum TypeKind;
  static constexpr TypeKind kOrder[] = {
      AnyEnumType,   TensorType, StorageType,   TupleType, VarTupleType,  ListType,
      DictType,      SetType,    NumberType,    FloatType, ComplexType,   FutureType,
      AwaitType,     RRefType,   IntType,       NoneType,  StringType,    GeneratorType,
      QuantizerType, BoolType,   UnknownType,   VarType,   DeviceObjType, StreamObjType,
      FunctionType,  ClassType,  ByteArrayType, BytesType};
  TypeKind kind = type.kind();
  if (const auto* class_type = type.cast<wick::ClassType>()) {
    if (class_type->isEnum()) kind = AnyEnumType;
    if (class_type->isNamedTuple()) kind = TupleType;
  }
  return std::ranges::find(kOrder, kind) - std::begin(kOrder);
}

// Orders distinct types that print alike.
std::strong_ordering compareLookalikes(const Type& a, const Type& b) {
  if (&a == &b) return std::strong_ordering::equal;
  if (a.kind() != b.kind()) return a.kind() <=> b.kind();
  if (const auto* class_type = a.cast<ClassType>()) {
    return class_type->serial() <=> b.expect<ClassType>()->serial();
  }
  if (const auto* unknown = a.cast<UnknownType>()) {
    return unknown->number() <=> b.expect<UnknownType>()->number();
  }
  if (a.is<TensorType>()) return a.repr_str() <=> b.repr_str();
  if (const auto* tuple = a.cast<TupleType>()) {
    const auto labels = [](const TupleType* type) {
      return std::tuple(type->isNamed(), type->name(), type->fieldNames().vec());
    };
    if (const auto order = labels(tuple) <=> labels(b.expect<TupleType>()); order != 0) {
      return order;
    }
  }
  const TypeArrayRef left = a.containedTypes();
  const TypeArrayRef right = b.containedTypes();
  return std::lexicographical_compare_three_way(
      left.begin(), left.end(), right.begin(), right.end(),
      [](const TypePtr& x, const TypePtr& y) { return compareLookalikes(*x, *y); });
}

// Members of one rank go by their spelling, which is worked out only for them.
void sortBySpelling(const Type** first, const Type** last) {
  std::vector<std::pair<std::string, const Type*>> spelled;
  for (const Type** member = first; member != last; ++member) {
    spelled.emplace_back((*member)->str(), *member);
  }
  std::ranges::sort(spelled, [](const auto& a, const auto& b) {
    return a.first != b.first ? a.first < b.first : compareLookalikes(*a.second, *b.second) < 0;
  });
  for (const auto& [spelling, member] : spelled) *first++ = member;
}

void sortCanonically(Members& members) {
  std::ranges::sort(members, {}, [](const Type* member) { return rank(*member); });
  for (const Type** first = members.begin(); first != members.end();) {
    const size_t shared_rank = rank(**first);
    const Type** last = std::find_if(first + 1, members.end(),
                                     [&](const Type* next) { return rank(*next) != shared_rank; });
    if (last - first > 1) sortBySpelling(first, last);
    first = last;
  }
}

// False for the kinds that have no subtype but themselves and `Never`, and for classes.
bool mayCoverOthers(const Type* type) {
  switch (type->kind()) {
    case TypeKind::NumberType:
    case TypeKind::AnyListType:
    case TypeKind::AnyTupleType:
    case TypeKind::AnyClassType:
    case TypeKind::AnyEnumType:
    case TypeKind::TensorType:
    case TypeKind::TupleType:
    case TypeKind::VarTupleType:
    case TypeKind::FutureType:
    case TypeKind::AwaitType:
    case TypeKind::FunctionType:
      return true;
    default:
      return false;
  }
}

// Drops each member that is a subtype of another. `members` is sorted by address.
Members withoutCovered(const Members& members) {
  const auto has = [&](const Type* type) { return std::ranges::binary_search(members, type); };
  Members covers;
  std::ranges::copy_if(members, std::back_inserter(covers), mayCoverOthers);

  Members kept;
  if (has(IntType::get().get()) && has(FloatType::get().get()) && has(ComplexType::get().get()) &&
      !has(NumberType::get().get())) {
    covers.push_back(NumberType::get().get());
    kept.push_back(NumberType::get().get());
  }

  const auto is_covered = [&](const Type* member) {
    if (const auto* class_type = member->cast<ClassType>()) {
      for (const ClassType* base = class_type->base(); base != nullptr; base = base->base()) {
        if (has(base)) return true;
      }
    }
    return std::ranges::any_of(covers, [&](const Type* cover) {
      return cover != member && isNominalSubtype(*member, *cover);
    });
  };
  std::ranges::remove_copy_if(members, std::back_inserter(kept), is_covered);
  return kept;
}

}  // namespace

TypePtr unionOf(TypeArrayRef types) {
  Members members;
  bool has_error = false;
  const Type* top = nullptr;
  for (const TypePtr& type : types) {
    if (type == ErrorType::tooLarge()) return type;
    has_error |= type->hasError();
    if (type->is<AnyType>() || (top == nullptr && type->isTop())) top = type.get();
    for (const TypePtr& member : alternativesOf(type)) {
      if (!member->is<NeverType>()) members.push_back(member.get());
    }
  }
  if (has_error) return ErrorType::get();
  if (top != nullptr) return top;
  if (members.empty()) return NeverType::get();

  std::ranges::sort(members);
  members.erase(std::unique(members.begin(), members.end()), members.end());
  size_t size = 0;
  for (const Type* member : members) size += member->size();
  if (size > kMaxTypeSize) return ErrorType::tooLarge();

  members = withoutCovered(members);
  if (members.size() == 1) return members[0];
  if (members.size() == 2 && members[0]->is<NoneType>()) return TypeTable::optionalOf(members[1]);
  if (members.size() == 2 && members[1]->is<NoneType>()) return TypeTable::optionalOf(members[0]);
  sortCanonically(members);
  const absl::InlinedVector<TypePtr, 8> parts(members.begin(), members.end());
  return TypeTable::intern({TypeKind::UnionType, parts});
}

TypePtr subtractTypes(const TypePtr& type, TypeArrayRef removed) {
  absl::InlinedVector<TypePtr, 8> kept;
  const auto keep_unless_removed = [&](const TypePtr& member) {
    const auto covers = [&](const TypePtr& other) { return member->isSubtypeOf(other); };
    if (member->is<ErrorType>() || std::ranges::none_of(removed, covers)) kept.push_back(member);
  };
  for (const TypePtr& member : alternativesOf(type)) {
    if (member->is<NumberType>()) {
      keep_unless_removed(IntType::get());
      keep_unless_removed(FloatType::get());
      keep_unless_removed(ComplexType::get());
    } else {
      keep_unless_removed(member);
    }
  }
  return kept.size() == 1 ? kept[0] : unionOf(kept);
}

absl::StatusOr<UnionTypePtr> UnionType::create(TypeArrayRef types) {
  if (types.empty()) return absl::InvalidArgumentError("a union needs at least two members");
  const TypePtr type = unionOf(types);
  if (const auto* made = type->cast<UnionType>()) return UnionTypePtr(made);
  if (type == ErrorType::tooLarge()) {
    return absl::ResourceExhaustedError("the type is too large, or nested too deeply");
  }
  return absl::InvalidArgumentError(absl::StrCat("these types amount to `", type->annotation_str(),
                                                 "`, which is not a union; `unionOf` allows that"));
}

std::optional<TypePtr> UnionType::subtractTypeSet(TypeArrayRef types) const {
  TypePtr rest = subtractTypes(this, types);
  if (rest->is<NeverType>()) return std::nullopt;
  return rest;
}

std::optional<TypePtr> UnionType::toOptional() const {
  if (!canHoldType(*NoneType::get())) return std::nullopt;
  return TypePtr(this);
}

TypePtr OptionalType::create(const TypePtr& element) {
  if (element->is<NoneType>() || element->is<OptionalType>()) return element;
  const bool stays_a_member = !element->isUnionType() && !element->hasError() &&
                              !element->isTop() && !element->is<NeverType>();
  return stays_a_member ? TypeTable::optionalOf(element) : unionOf({element, NoneType::get()});
}

TypePtr OptionalType::ofTensor() { return create(TensorType::get()); }

}  // namespace wick
