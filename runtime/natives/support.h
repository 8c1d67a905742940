#pragma once

#include <array>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/text_builder.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

// What natives of every family need.
namespace wick::runtime {

// The message is the `pieces`, joined.
template <typename... Pieces>
Failure raiseValueError(Vm& vm, const Pieces&... pieces) {
  return vm.raise(ExceptionKind::ValueError, absl::StrCat(pieces...));
}
template <typename... Pieces>
Failure raiseTypeError(Vm& vm, const Pieces&... pieces) {
  return vm.raise(ExceptionKind::TypeError, absl::StrCat(pieces...));
}

// A ValueError whose message shows the repr of `value`.
inline Failure raiseBadValue(Vm& vm, std::string_view before, Boxed value,
                             std::string_view after = "") {
  TextBuilder message(vm);
  WICK_TRY(message.append(before));
  WICK_TRY(appendRepr(message, value));
  WICK_TRY(message.append(after));
  return vm.raise(ExceptionKind::ValueError, message.view());
}

template <typename T>
Result<T> orRaise(Vm& vm, const Outcome<T>& outcome) {
  if (!outcome.ok()) return vm.raise(outcome.fault());
  return *outcome;
}

inline Owned<Complex> makeComplex(Vm& vm, const Outcome<ComplexNumber>& outcome) {
  if (!outcome.ok()) return vm.raise(outcome.fault());
  return Complex::make(vm, *outcome);
}

// A tuple of two ints or floats.
template <typename A, typename B>
Owned<Tuple> makePair(Vm& vm, A a, B b) {
  WICK_ASSIGN(const Owned<> first, vm.box(a));
  WICK_ASSIGN(const Owned<> second, vm.box(b));
  return Tuple::make(vm, std::array{first.get(), second.get()});
}

}  // namespace wick::runtime
