#pragma once

#include <atomic>
#include <string>
#include <string_view>

#include "wick/types/array_ref.h"
#include "wick/types/type.h"

namespace wick {

class ClassType;

// Makes, finds and frees composite types. Private to this package: the factories call it once they
// have put a type in canonical form.
//
// The table is weak: a type leaves it with its last reference. A few small types are immortal
// instead, so that the commonest ones cost neither a lock nor a shared count.
class TypeTable {
 public:
  // All that tells one composite type from another.
  struct Key {
    TypeKind kind;
    TypeArrayRef parts = {};
    ArrayRef<std::string> labels = {};  // Of a named tuple.
    std::string_view name = {};         // Of a type variable, or of a foreign class.
    uint32_t number = 0;                // Of an unknown, or of an `Abstract`.
    const ClassType* origin = nullptr;  // Of an application.
  };

  // The one type that `key` describes, or `ErrorType::tooLarge()`.
  static TypePtr intern(const Key& key);
  static TypePtr listOf(const TypePtr& element);
  // `element` must be a type that a union keeps as one member beside None.
  static TypePtr optionalOf(const TypePtr& element);

  // For a type that no other thread has seen yet.
  static void makeImmortal(Type& type) { type.flags_ |= Type::kImmortal; }

  // Frees `type`, whose count is zero, and whatever that releases, without recursion.
  static void destroy(const Type* type);

 private:
  class Shard;

  static bool isSmallImmortal(const Type& type);
  static TypePtr cached(std::atomic<const Type*>& slot, const Key& key);
  static Type* allocate(const Key& key);
  static void deallocate(const Type* type);
};

}  // namespace wick
