#pragma once

#include "wick/types/exception_classes.h"

namespace wick::runtime {

// An exception to raise, from code that knows no instance.
struct Fault {
  ExceptionKind kind;
  const char* message;
};

inline constexpr Fault kIntOverflow = {ExceptionKind::OverflowError,
                                       "the result does not fit in a 64-bit int"};
inline constexpr Fault kTooLargeFor64Bits = {ExceptionKind::OverflowError,
                                             "int too large to convert to 64 bits"};
inline constexpr Fault kTooLargeForFloat = {ExceptionKind::OverflowError,
                                            "int too large to convert to float"};
inline constexpr Fault kMathDomainError = {ExceptionKind::ValueError, "math domain error"};
inline constexpr Fault kMathRangeError = {ExceptionKind::OverflowError, "math range error"};
inline constexpr Fault kDivisionByZero = {ExceptionKind::ZeroDivisionError, "division by zero"};
inline constexpr Fault kFloorDivisionByZero = {ExceptionKind::ZeroDivisionError,
                                               "integer division or modulo by zero"};
inline constexpr Fault kModuloByZero = {ExceptionKind::ZeroDivisionError, "integer modulo by zero"};
inline constexpr Fault kFloatDivisionByZero = {ExceptionKind::ZeroDivisionError,
                                               "float division by zero"};
inline constexpr Fault kNegativeShift = {ExceptionKind::ValueError, "negative shift count"};
inline constexpr Fault kNotInvertible = {ExceptionKind::ValueError,
                                         "base is not invertible for the given modulus"};
inline constexpr Fault kTooLargeForCInt = {ExceptionKind::OverflowError,
                                           "Python int too large to convert to C int"};

// A value or a fault.
template <typename T>
class [[nodiscard]] Outcome {
 public:
  Outcome(T value) : value_(value) {}
  Outcome(Fault fault) : fault_(fault) {}

  bool ok() const { return fault_.message == nullptr; }
  const T& operator*() const { return value_; }
  const T* operator->() const { return &value_; }
  Fault fault() const { return fault_; }

 private:
  T value_ = {};
  Fault fault_ = {};
};

}  // namespace wick::runtime
