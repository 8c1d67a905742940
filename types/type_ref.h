#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace wick {

// A counted pointer to a type, one word wide. The count is in the type, so a plain pointer or
// reference to a live type converts back. Copies may be made and dropped on any thread.
template <typename T>
class TypeRef {
 public:
  constexpr TypeRef() = default;
  constexpr TypeRef(std::nullptr_t) {}
  TypeRef(T* type) : type_(type) {
    if (type_ != nullptr) type_->retain();
  }
  TypeRef(const TypeRef& other) : TypeRef(other.type_) {}
  constexpr TypeRef(TypeRef&& other) noexcept : type_(std::exchange(other.type_, nullptr)) {}

  template <typename U>
    requires std::is_convertible_v<U*, T*>
  TypeRef(const TypeRef<U>& other) : TypeRef(other.get()) {}
  template <typename U>
    requires std::is_convertible_v<U*, T*>
  TypeRef(TypeRef<U>&& other) noexcept : type_(std::exchange(other.type_, nullptr)) {}

  TypeRef& operator=(TypeRef other) noexcept {
    std::swap(type_, other.type_);
    return *this;
  }

  constexpr ~TypeRef() {
    if (type_ != nullptr) type_->release();
  }

  // Takes over a reference that the caller has already counted.
  static constexpr TypeRef adopt(T* type) {
    TypeRef ref;
    ref.type_ = type;
    return ref;
  }

  T* get() const { return type_; }
  T* operator->() const { return type_; }
  T& operator*() const { return *type_; }
  explicit operator bool() const { return type_ != nullptr; }

  // Types are interned, so these compare the types themselves.
  template <typename U>
  bool operator==(const TypeRef<U>& other) const {
    return type_ == other.get();
  }
  template <typename U>
  bool operator==(const U* other) const {
    return type_ == other;
  }
  bool operator==(std::nullptr_t) const { return type_ == nullptr; }

  template <typename H>
  friend H AbslHashValue(H state, const TypeRef& ref) {
    return H::combine(std::move(state), static_cast<const void*>(ref.type_));
  }

 private:
  template <typename U>
  friend class TypeRef;

  T* type_ = nullptr;
};

}  // namespace wick
