#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "wick/api/held_object.h"
#include "wick/types/class_type.h"
#include "wick/types/exception_classes.h"
#include "wick/types/ivalue.h"

// The part of converting values that is no template. See convert.h.
namespace wick {

// Tells C++ types apart without RTTI.
using TypeKey = const void*;
template <typename T>
inline constexpr char kTypeTag = 0;
template <typename T>
inline constexpr TypeKey kTypeKey = &kTypeTag<T>;

namespace internal {

// How a bound class is related to its bound base, if it has one.
struct BaseLink {
  TypeKey base = nullptr;
  void* (*to_base)(void* derived) = nullptr;
  // These three are null unless an object of the base can tell its own class. The first gives null
  // for an object that is none of this class.
  void* (*from_base)(void* base) = nullptr;
  const void* (*dynamic_class_of)(void* base) = nullptr;
  const void* dynamic_class = nullptr;
};

template <typename Derived, typename Base>
BaseLink linkToBase() {
  static_assert(std::is_convertible_v<Derived*, Base*> && !std::is_same_v<Derived, Base>,
                "the second class must be a public and unambiguous base of the first");
  BaseLink link = {kTypeKey<Base>, [](void* derived) -> void* {
                     return static_cast<Base*>(static_cast<Derived*>(derived));
                   }};
#ifdef __cpp_rtti
  if constexpr (std::is_polymorphic_v<Base>) {
    link.from_base = [](void* base) -> void* {
      return dynamic_cast<Derived*>(static_cast<Base*>(base));
    };
    link.dynamic_class_of = [](void* base) -> const void* {
      return &typeid(*static_cast<Base*>(base));
    };
    link.dynamic_class = &typeid(Derived);
  }
#endif
  return link;
}

struct HostClass {
  TypeKey key;
  TypePtr type;
  size_t ordinal;
  BaseLink link;
  const HostClass* base = nullptr;
  // The bound subclasses that an object passed as this class may turn out to have.
  std::vector<const HostClass*> derived;
};

}  // namespace internal

// The script's type for each C++ class and enum that an environment binds.
class HostTypes {
 public:
  // False if the C++ type is already bound. A base must have been added before.
  bool add(TypeKey key, const ClassTypePtr& type, const internal::BaseLink& link = {});
  // ErrorType if it is not bound.
  TypePtr find(TypeKey key) const;
  // Null if it is not bound.
  const internal::HostClass* findClass(TypeKey key) const;

 private:
  std::unordered_map<TypeKey, internal::HostClass> types_;
};

// The state of one call's conversions. It remembers the first failure, and ends the call's loans
// when it is destroyed.
class Conversion {
 public:
  enum class Loans : uint8_t { Refused, Allowed };

  explicit Conversion(const HostTypes& types, Loans loans = Loans::Refused)
      : types_(types), loans_allowed_(loans == Loans::Allowed) {}
  Conversion(const Conversion&) = delete;
  Conversion& operator=(const Conversion&) = delete;
  ~Conversion() {
    for (const std::shared_ptr<internal::HeldObject>& loan : loans_) loan->endLoan();
  }

  const HostTypes& types() const { return types_; }
  const absl::Status& status() const { return status_; }
  void fail(ExceptionKind kind, std::string_view message);
  void fail(const absl::Status& status) { status_.Update(status); }

  // These make the script's value for an object that it may keep, one that is lent for this call, a
  // part of one, and a member of an enum. If they can't, they fail() and give None.
  IValue wrap(TypeKey key, HostObject object);
  IValue lend(TypeKey key, void* address, bool is_const);
  IValue wrapPart(TypeKey key, internal::HeldObject::Part part);
  IValue enumMember(TypeKey key, int64_t value);

  // Whether the part lies within HeldObject::kMaxDepth wholes. If not, this conversion fails.
  bool admitPart(const internal::HeldObject::Part& part);
  // Has the object's loan end with this conversion. Where loans are refused, it fails and gives
  // false.
  bool addLoan(std::shared_ptr<internal::HeldObject> object);

  // The C++ object behind a value of a bound class; null after a failure. `key` is that of its
  // class or of a base, and null stands for the first.
  void* address(const IValue& value, bool for_writing, TypeKey key = nullptr);
  // The same, with a share in owning it.
  std::shared_ptr<void> share(const IValue& value, bool for_writing, TypeKey key = nullptr);

 private:
  IValue wrap(std::shared_ptr<internal::HeldObject> object);
  // Null after a failure.
  std::shared_ptr<internal::HeldObject> hold(TypeKey key, HostObject object);

  const HostTypes& types_;
  bool loans_allowed_;
  absl::Status status_;
  absl::InlinedVector<std::shared_ptr<internal::HeldObject>, 2> loans_;
};

namespace internal {

// Whether the value, which has the type of a variant, is of this alternative.
bool isAlternative(const IValue& value, const TypePtr& alternative);
// An OverflowError, for an int that the other side's type can't hold.
absl::Status integerOverflow(int64_t value);
absl::Status integerOverflow(uint64_t value);

}  // namespace internal
}  // namespace wick
