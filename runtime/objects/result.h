#pragma once

#include <cassert>
#include <utility>

namespace wick::runtime {

// Says that the Vm holds a raised exception or a passed limit. Whoever gets one returns one.
struct [[nodiscard]] Failure {};

// A scalar or a pointer, or a Failure.
template <typename T = void>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(value), ok_(true) {}
  Result(Failure) : value_(), ok_(false) {}

  bool ok() const { return ok_; }
  T operator*() const {
    assert(ok_);
    return value_;
  }

 private:
  T value_;
  bool ok_;
};

// `return {};` is success.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Failure) : ok_(false) {}

  bool ok() const { return ok_; }

 private:
  bool ok_ = true;
};

template <typename T>
T unwrap(Result<T> result) {
  return *result;
}

}  // namespace wick::runtime

// Returns a Failure if `expression`, a Result or an Owned, is one.
#define WICK_TRY(expression)             \
  do {                                   \
    if (!(expression).ok()) [[unlikely]] \
      return ::wick::runtime::Failure{}; \
  } while (false)

// The same, but success goes to `target`: `WICK_ASSIGN(const bool same, equal(vm, a, b))`.
// An Owned stays an Owned.
#define WICK_ASSIGN(target, expression) \
  WICK_ASSIGN_VIA(WICK_JOIN(wick_result_, __COUNTER__), target, expression)
#define WICK_ASSIGN_VIA(result, target, expression) \
  auto result = (expression);                       \
  WICK_TRY(result);                                 \
  target = unwrap(std::move(result))
#define WICK_JOIN(a, b) WICK_JOIN_EXPANDED(a, b)
#define WICK_JOIN_EXPANDED(a, b) a##b
