#include "types/type_table.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <new>
#include <type_traits>

#include "absl/base/no_destructor.h"
#include "absl/container/flat_hash_set.h"
#include "absl/hash/hash.h"
#include "absl/types/span.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using Key = TypeTable::Key;

// Lists and Optionals of immortal types are immortal down to this depth, which bounds their number.
constexpr size_t kMaxImmortalDepth = 4;

uint32_t hashOf(const Key& key) {
  return static_cast<uint32_t>(absl::HashOf(key.kind, absl::MakeConstSpan(key.parts),
                                            absl::MakeConstSpan(key.labels), key.name, key.number,
                                            key.origin));
}

bool isWithinLimits(TypeArrayRef parts) {
  size_t size = 1;
  for (const TypePtr& part : parts) {
    if (part == ErrorType::tooLarge() || part->depth() >= kMaxTypeDepth) return false;
    size += part->size();
  }
  return size <= kMaxTypeSize;
}

// Calls `action` with a null pointer to the class of a composite `kind`.
template <typename Action>
auto withClassOf(TypeKind kind, Action action) {
  switch (kind) {
    case TypeKind::ListType:
      return action(static_cast<ListType*>(nullptr));
    case TypeKind::DictType:
      return action(static_cast<DictType*>(nullptr));
    case TypeKind::SetType:
      return action(static_cast<SetType*>(nullptr));
    case TypeKind::TupleType:
      return action(static_cast<TupleType*>(nullptr));
    case TypeKind::VarTupleType:
      return action(static_cast<VarTupleType*>(nullptr));
    case TypeKind::OptionalType:
      return action(static_cast<OptionalType*>(nullptr));
    case TypeKind::UnionType:
      return action(static_cast<UnionType*>(nullptr));
    case TypeKind::FutureType:
      return action(static_cast<FutureType*>(nullptr));
    case TypeKind::AwaitType:
      return action(static_cast<AwaitType*>(nullptr));
    case TypeKind::RRefType:
      return action(static_cast<RRefType*>(nullptr));
    case TypeKind::FunctionType:
      return action(static_cast<FunctionType*>(nullptr));
    case TypeKind::AbstractType:
      return action(static_cast<AbstractType*>(nullptr));
    case TypeKind::UnknownType:
      return action(static_cast<UnknownType*>(nullptr));
    case TypeKind::WildcardType:
      return action(static_cast<WildcardType*>(nullptr));
    default:
      assert(kind == TypeKind::VarType);
      return action(static_cast<VarType*>(nullptr));
  }
}

}  // namespace

// A share of the table, with its own lock so that threads seldom meet.
class TypeTable::Shard {
 public:
  static Shard& of(uint32_t hash) {
    static absl::NoDestructor<std::array<Shard, 32>> shards;
    return (*shards)[hash % shards->size()];
  }

  TypePtr findOrAdd(const Key& key, uint32_t hash) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = types_.find(Probe{key, hash}); found != types_.end()) {
      if (retainIfAlive(**found)) return TypePtr::adopt(*found);
      // Another thread has dropped the last reference, and is waiting to remove it.
      types_.erase(found);
    }
    Type* type = allocate(key);
    type->hash_ = hash;
    if (isOneOfFew(key)) makeImmortal(*type);
    types_.insert(type);
    return TypePtr::adopt(type);
  }

  void remove(const Type* type) {
    const std::scoped_lock lock(mutex_);
    types_.erase(type);
  }

 private:
  struct Probe {
    const Key& key;
    uint32_t hash;
  };

  struct Hash {
    using is_transparent = void;
    size_t operator()(const Type* type) const { return absl::HashOf(type->hash_); }
    size_t operator()(const Probe& probe) const { return absl::HashOf(probe.hash); }
  };

  struct Equal {
    using is_transparent = void;
    bool operator()(const Type* a, const Type* b) const { return a == b; }
    bool operator()(const Type* type, const Probe& probe) const {
      const Key& key = probe.key;
      if (type->kind() != key.kind || type->parts() != key.parts) return false;
      if (const auto* tuple = type->cast<TupleType>()) return key.labels.equals(tuple->labels_);
      if (const auto* named = type->cast<ClassType>()) {
        return key.origin != nullptr ? &named->origin() == key.origin
                                     : named->qualifiedName() == key.name;
      }
      if (const auto* unknown = type->cast<UnknownType>()) return unknown->number() == key.number;
      if (const auto* abstract = type->cast<AbstractType>())
        return abstract->abstract() == static_cast<Abstract>(key.number);
      const auto* variable = type->cast<VarType>();
      return variable == nullptr || variable->name() == key.name;
    }
  };

  // The `t` of so many signatures, and the likes of `Dict[str, int]` and `Tuple[int, int]`. Keeping
  // them all takes a bounded amount of memory, and saves making each again and again.
  static bool isOneOfFew(const Key& key) {
    if (key.kind == TypeKind::VarType) return key.name.size() == 1;
    if (key.kind == TypeKind::WildcardType) return true;
    const auto is_leaf = [](const TypePtr& part) {
      return isSmallImmortal(*part) && part->containedTypeSize() == 0 && !part->hasFreeVariables();
    };
    if (key.kind == TypeKind::AbstractType || key.kind == TypeKind::SetType ||
        key.kind == TypeKind::VarTupleType)
      return std::ranges::all_of(key.parts, is_leaf);
    return (key.kind == TypeKind::DictType || key.kind == TypeKind::TupleType) &&
           key.labels.empty() && key.parts.size() == 2 && std::ranges::all_of(key.parts, is_leaf);
  }

  static bool retainIfAlive(const Type& type) {
    if (type.isImmortal()) return true;
    uint32_t count = type.references_.load(std::memory_order_relaxed);
    while (count != 0) {
      if (type.references_.compare_exchange_weak(count, count + 1, std::memory_order_relaxed)) {
        return true;
      }
    }
    return false;
  }

  std::mutex mutex_;
  absl::flat_hash_set<const Type*, Hash, Equal> types_;
};

TypePtr TypeTable::intern(const Key& key) {
  if (!isWithinLimits(key.parts)) return ErrorType::tooLarge();
  const uint32_t hash = hashOf(key);
  return Shard::of(hash).findOrAdd(key, hash);
}

TypePtr TypeTable::listOf(const TypePtr& element) {
  const Key key = {TypeKind::ListType, {&element, 1}};
  return isSmallImmortal(*element) ? cached(element->list_, key) : intern(key);
}

TypePtr TypeTable::optionalOf(const TypePtr& element) {
  const TypePtr members[] = {element, NoneType::get()};
  const Key key = {TypeKind::OptionalType, members};
  return isSmallImmortal(*element) ? cached(element->optional_, key) : intern(key);
}

bool TypeTable::isSmallImmortal(const Type& type) {
  return type.isImmortal() && type.depth() < kMaxImmortalDepth && !type.hasError();
}

TypePtr TypeTable::cached(std::atomic<const Type*>& slot, const Key& key) {
  const Type* known = slot.load(std::memory_order_acquire);
  if (known != nullptr) return TypePtr::adopt(known);
  Type* made = allocate(key);
  makeImmortal(*made);
  if (slot.compare_exchange_strong(known, made, std::memory_order_acq_rel)) return made;
  deallocate(made);
  return known;
}

// A type and its parts are one allocation.
Type* TypeTable::allocate(const Key& key) {
  const auto set_parts = [&](Type& type, TypePtr* parts) {
    type.parts_ = parts;
    type.part_count_ = static_cast<uint16_t>(key.parts.size());
    for (const TypePtr& part : key.parts) {
      type.flags_ |= part->flags_ & ~Type::kImmortal;
      type.size_ += part->size_;
      type.depth_ = std::max<uint16_t>(type.depth_, part->depth_ + 1);
    }
  };
  if (key.origin != nullptr) {
    auto* type = new ClassType(key.origin->qualifiedName(), key.origin->flavor());
    type->base_ = key.origin;
    type->arguments_ = key.parts.vec();
    set_parts(*type, type->arguments_.data());
    return type;
  }
  if (key.kind == TypeKind::ClassType) return new ClassType(key.name, ClassFlavor::Opaque);
  return withClassOf(key.kind, [&]<typename T>(T*) -> Type* {
    void* memory = ::operator new(sizeof(T) + key.parts.size() * sizeof(TypePtr));
    T* type = new (memory) T;
    auto* parts = reinterpret_cast<TypePtr*>(type + 1);
    std::uninitialized_copy(key.parts.begin(), key.parts.end(), parts);
    set_parts(*type, parts);
    if constexpr (std::is_same_v<T, TupleType>) type->labels_ = key.labels.vec();
    if constexpr (std::is_same_v<T, AbstractType>)
      type->abstract_ = static_cast<Abstract>(key.number);
    if constexpr (std::is_same_v<T, VarType>) type->name_ = key.name;
    if constexpr (std::is_same_v<T, UnknownType>) type->number_ = key.number;
    return type;
  });
}

void TypeTable::deallocate(const Type* type) {
  std::destroy_n(type->parts_, type->part_count_);
  withClassOf(type->kind(), [type]<typename T>(T*) { static_cast<const T*>(type)->~T(); });
  ::operator delete(const_cast<Type*>(type));
}

void TypeTable::destroy(const Type* type) {
  // The dead wait on a stack, linked through `list_`, which only immortal types use.
  thread_local const Type* waiting = nullptr;
  thread_local bool is_freeing = false;

  type->list_.store(waiting, std::memory_order_relaxed);
  waiting = type;
  if (is_freeing) return;

  is_freeing = true;
  while (waiting != nullptr) {
    const Type* dead = waiting;
    waiting = dead->list_.load(std::memory_order_relaxed);
    if (const auto* dead_class = dead->cast<ClassType>()) {
      // An opaque one may be foreign.
      if (dead_class->isOpaque() || dead_class->isApplication())
        Shard::of(dead->hash_).remove(dead);
      delete dead_class;
    } else {
      Shard::of(dead->hash_).remove(dead);
      deallocate(dead);
    }
  }
  is_freeing = false;
}

}  // namespace wick
