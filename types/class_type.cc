#include "wick/types/class_type.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "types/type_table.h"
#include "wick/types/leaf_types.h"
#include "wick/types/tuple_type.h"

namespace wick {
namespace {

using Positions = absl::flat_hash_map<std::string, size_t>;

std::optional<size_t> findPosition(const Positions& positions, std::string_view name) {
  const auto found = positions.find(name);
  if (found == positions.end()) return std::nullopt;
  return found->second;
}

// Appends `entry`, or replaces the one of its name. Gives its position.
template <typename Entry>
size_t put(std::vector<Entry>& entries, Positions& positions, Entry entry) {
  const auto [place, is_new] = positions.try_emplace(entry.name, entries.size());
  if (is_new) {
    entries.push_back(std::move(entry));
  } else {
    entries[place->second] = std::move(entry);
  }
  return place->second;
}

// What `arguments` leaves out is `Any`.
TypePtr withArguments(const TypePtr& pattern, TypeArrayRef parameters, TypeArrayRef arguments) {
  if (!pattern->hasFreeVariables()) return pattern;
  const auto index =
      static_cast<size_t>(std::ranges::find(parameters, pattern) - parameters.begin());
  if (index < parameters.size())
    return index < arguments.size() ? arguments[index] : AnyType::get();
  std::vector<TypePtr> parts;
  for (const TypePtr& part : pattern->containedTypes())
    parts.push_back(withArguments(part, parameters, arguments));
  return pattern->withContained(parts);
}

constinit std::atomic<uint64_t> next_serial = 0;

}  // namespace

struct ClassType::NameIndex {
  Positions attributes;
  Positions enum_members;
  Positions methods;
};

ClassType::ClassType(std::string_view qualified_name, ClassFlavor flavor)
    : qualified_name_(qualified_name),
      flavor_(flavor),
      serial_(next_serial.fetch_add(1, std::memory_order_relaxed)),
      index_(std::make_unique<NameIndex>()) {}

ClassType::~ClassType() = default;

MutableClassTypePtr ClassType::create(std::string_view qualified_name, ClassFlavor flavor) {
  return MutableClassTypePtr::adopt(new ClassType(qualified_name, flavor));
}

TypePtr ClassType::apply(const ClassType& origin, TypeArrayRef arguments) {
  return arguments.empty()
             ? &origin
             : TypeTable::intern({.kind = Kind, .parts = arguments, .origin = &origin});
}

std::string_view ClassType::name() const {
  const size_t dot = qualified_name_.rfind('.');
  return std::string_view(qualified_name_).substr(dot == std::string::npos ? 0 : dot + 1);
}

bool ClassType::setBase(ClassTypePtr base) {
  if (base && base->derivesFrom(*this)) return false;
  base_ = std::move(base);
  clearAttributes();
  return true;
}

TypePtr ClassType::containerBase() const {
  const ClassType& generic = origin();
  return generic.container_base_
             ? withArguments(generic.container_base_, generic.type_parameters_, containedTypes())
             : nullptr;
}

void ClassType::setContainerBase(TypePtr pattern, std::vector<TypePtr> parameters) {
  container_base_ = std::move(pattern);
  type_parameters_ = std::move(parameters);
}

bool ClassType::declaresAbstract(Abstract abstract) const {
  const auto is_enough = [&](Abstract own) { return wick::derivesFrom(own, abstract); };
  const auto declares = [&](const ClassTypePtr& other) {
    return other->declaresAbstract(abstract);
  };
  return std::ranges::any_of(abstract_bases_, is_enough) || (base_ && declares(base_)) ||
         std::ranges::any_of(mixins_, [&](const ClassTypePtr& mixin) {
           return std::ranges::any_of(mixin->abstract_bases_, is_enough);
         });
}

bool ClassType::derivesFrom(const ClassType& other) const {
  if (other.isApplication()) return derivesFrom(other.origin());
  const ClassType* ancestor = this;
  while (ancestor != nullptr && ancestor != &other) ancestor = ancestor->base();
  return ancestor != nullptr ||
         std::ranges::count(origin().mixins_, &other, &ClassTypePtr::get) != 0;
}

std::optional<size_t> ClassType::findAttribute(std::string_view name) const {
  return findPosition(origin().index_->attributes, name);
}

size_t ClassType::addAttribute(std::string_view name, TypePtr type) {
  return put(attributes_, index_->attributes, {std::string(name), std::move(type)});
}

void ClassType::clearAttributes() {
  attributes_ = base_ ? base_->attributes_ : std::vector<Attribute>();
  index_->attributes = base_ ? base_->index_->attributes : Positions();
}

TypePtr ClassType::attributeTuple() const {
  std::vector<TypePtr> types;
  types.reserve(attributes().size());
  for (const Attribute& attribute : attributes()) types.push_back(attribute.type);
  return TupleType::create(types);
}

std::optional<size_t> ClassType::findEnumMember(std::string_view name) const {
  return findPosition(index_->enum_members, name);
}

size_t ClassType::addEnumMember(std::string_view name, IValue value) {
  return put(enum_members_, index_->enum_members, {std::string(name), std::move(value)});
}

void ClassType::setDataclass(DataclassOptions options) {
  is_dataclass_ = true;
  dataclass_ = options;
}

void ClassType::addMethod(Method method) { put(methods_, index_->methods, std::move(method)); }

void ClassType::setMethodLookup(MethodLookup lookup) { method_lookup_ = std::move(lookup); }

std::optional<ClassType::Method> ClassType::findMethod(std::string_view name,
                                                       const TypePtr& wanted) const {
  for (const ClassType* owner = this; owner != nullptr; owner = owner->base()) {
    if (const auto position = findPosition(owner->index_->methods, name)) {
      return owner->methods_[*position];
    }
    if (owner->method_lookup_) {
      if (std::optional<Method> method = owner->method_lookup_(name, wanted)) return method;
    }
  }
  return std::nullopt;
}

void ClassType::dissolve() {
  // What is dropped here may hold the last references to this class.
  const ClassTypePtr self = this;
  attributes_ = {};
  enum_members_ = {};
  methods_ = {};
  method_lookup_ = nullptr;
  container_base_ = nullptr;
  *index_ = {};
}

}  // namespace wick
