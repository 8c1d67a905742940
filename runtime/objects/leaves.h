#pragma once

#include <complex>
#include <cstdint>

#include "wick/runtime/objects/vm.h"
#include "wick/types/ivalue.h"

// The small objects that refer to nothing that could be freed.
namespace wick::runtime {

struct Str;

struct Complex : HeapObject {
  static constexpr Kind kKind = Kind::Complex;

  static Owned<Complex> make(Vm& vm, std::complex<double> value);

  std::complex<double> value;
};

// Always immortal, as are its name and its value.
struct EnumMember : HeapObject {
  static constexpr Kind kKind = Kind::EnumMember;

  const Layout* layout;
  uint32_t index;
  const Str* name;
  Boxed value;
};

// A value that only the host understands: a tensor, a device, a generator or a bound C++ object.
// Two Opaques are the same object if their values are aliases.
struct Opaque : HeapObject {
  static constexpr Kind kKind = Kind::Opaque;

  static Owned<Opaque> make(Vm& vm, IValue value);

  IValue value;
};

}  // namespace wick::runtime
