#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "absl/status/status.h"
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

// The script's type for each C++ class and enum that an environment binds.
class HostTypes {
 public:
  // False if the C++ type is already bound.
  bool add(TypeKey key, ClassTypePtr type);
  // ErrorType if it is not bound.
  TypePtr find(TypeKey key) const;

 private:
  std::unordered_map<TypeKey, ClassTypePtr> types_;
};

// What a script holds of a C++ object.
struct HostObject {
  // Null once a loan has ended.
  void* address = nullptr;
  // Null if the host keeps the object alive.
  std::shared_ptr<void> owner;
  // The object of which this one is a field, if any.
  std::shared_ptr<const HostObject> whole;
  bool is_const = false;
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
  ~Conversion();

  const HostTypes& types() const { return types_; }
  const absl::Status& status() const { return status_; }
  void fail(ExceptionKind kind, std::string_view message);
  void fail(const absl::Status& status) { status_.Update(status); }

  // These give None after a failure.
  IValue wrap(TypeKey key, HostObject object);
  IValue lend(TypeKey key, void* address, bool is_const);
  // A field of `whole`, which it keeps alive, or ends with.
  IValue wrapField(TypeKey key, void* address, bool is_const, const IValue& whole);
  IValue enumMember(TypeKey key, int64_t value);

  // The C++ object behind a value of a bound class; null after a failure.
  void* address(const IValue& value, bool for_writing);
  // The same, with a share in owning it.
  std::shared_ptr<void> share(const IValue& value, bool for_writing);

 private:
  const HostTypes& types_;
  bool loans_allowed_;
  absl::Status status_;
  std::vector<std::shared_ptr<void>> loans_;
};

namespace internal {

// An OverflowError, for an int that the other side's type can't hold.
absl::Status integerOverflow(int64_t value);
absl::Status integerOverflow(uint64_t value);

}  // namespace internal
}  // namespace wick
