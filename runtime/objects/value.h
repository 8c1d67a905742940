#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace wick::runtime {

enum class Kind : uint8_t {
  None,
  Bool,
  Int,
  BigInt,
  Float,
  Complex,
  Str,
  Bytes,
  EnumMember,
  Opaque,
  Range,
  Class,
  NotImplemented,
  // The rest are Containers.
  List,
  Dict,
  Set,
  Tuple,
  Object,
  Closure,
  Slice,
  View,
  Cursor,
  Generator,
};

constexpr bool isContainer(Kind kind) { return kind >= Kind::List; }

// The first word of everything on the heap. Its constructor is the Heap.
struct HeapObject {
  // An immortal object belongs to a Program. Threads share it, so nothing in it may be written.
  bool isImmortal() const { return count == 0; }
  bool isUnshared() const { return count == 1; }

  uint32_t count;
  Kind kind;
  uint8_t variant;   // each kind's own to use
  uint8_t granules;  // the Heap's
  uint8_t tracking;  // the Heap's; zero for an object that can't be part of a cycle
};

// An int or a float that doesn't fit in a Boxed word.
struct BigScalar : HeapObject {
  uint64_t bits;
};

// A value of any type, in one word that owns nothing:
//
//   0, 1, 2, 3    None, False, True, and Unset, which no script can hold
//   4 and above   a pointer to a HeapObject
//   top bits 10   an int of 62 bits
//   top bits 11   a float that is zero, not finite, or between about 1e-38 and 1e38
//
// Other floats, and other ints of 64 bits, are BigScalars. Longer ints are BigInts, which are not
// isInt(). So each number has just one form.
class Boxed {
 public:
  Boxed() = default;
  Boxed(const HeapObject* object) : bits_(reinterpret_cast<int64_t>(object)) {}
  Boxed(const HeapObject& object) : Boxed(&object) {}

  static constexpr Boxed fromBits(uint64_t bits) { return Boxed(Bits{bits}); }
  static constexpr Boxed none() { return fromBits(0); }
  static constexpr Boxed boolean(bool value) { return fromBits(1 + value); }
  static constexpr Boxed unset() { return fromBits(3); }
  // These are garbage unless the result isSmallInt() or isSmallFloat(). Vm::box() always
  // works.
  static constexpr Boxed smallInt(int64_t value) { return fromBits(value + kIntBias); }
  static constexpr Boxed smallFloat(double value) {
    return fromBits(std::rotl(std::bit_cast<uint64_t>(value) + kFloatBias, 2));
  }

  constexpr int64_t bits() const { return bits_; }
  // Python's `is`, for all but numbers.
  friend constexpr bool operator==(Boxed, Boxed) = default;

  constexpr bool isNone() const { return bits_ == 0; }
  constexpr bool isBool() const { return bits_ == 1 || bits_ == 2; }
  constexpr bool isUnset() const { return bits_ == 3; }
  constexpr bool isPointer() const { return bits_ > 3; }
  constexpr bool isSmallInt() const { return bits_ < kFirstFloat; }
  constexpr bool isSmallFloat() const { return static_cast<uint64_t>(bits_) >> 62 == 3; }
  bool isInt() const { return isSmallInt() || pointsTo(Kind::Int); }
  bool isFloat() const { return isSmallFloat() || pointsTo(Kind::Float); }
  template <typename T>
  bool is() const {
    return pointsTo(T::kKind);
  }

  Kind kind() const {
    if (isPointer()) return pointer()->kind;
    if (bits_ < 0) return isSmallInt() ? Kind::Int : Kind::Float;
    return isNone() ? Kind::None : Kind::Bool;
  }

  // Each requires a value of that type.
  bool asBool() const { return bits_ == 2; }
  // A bool will do, since it passes `isinstance(x, int)`.
  int64_t asInt() const {
    assert(isInt() || isBool());
    if (bits_ < 0) [[likely]] {
      return static_cast<int64_t>(bits_ - kIntBias);
    }
    return isPointer() ? static_cast<int64_t>(bigScalarBits()) : asBool();
  }
  double asFloat() const {
    assert(isFloat());
    if (bits_ < 0) [[likely]] {
      return std::bit_cast<double>(std::rotr(static_cast<uint64_t>(bits_), 2) - kFloatBias);
    }
    return std::bit_cast<double>(bigScalarBits());
  }
  template <typename T>
  T& as() const {
    assert(is<T>());
    return *static_cast<T*>(pointer());
  }
  // Null if it is no `T`.
  template <typename T>
  T* cast() const {
    return is<T>() ? &as<T>() : nullptr;
  }
  HeapObject* pointer() const { return reinterpret_cast<HeapObject*>(bits_); }

 private:
  struct Bits {
    uint64_t value;
  };
  static constexpr uint64_t kIntBias = uint64_t{0b101} << 61;
  // Adding it sets the second and third bits of the exponents that are common, and of no others.
  // Rotating then makes those two bits the tag.
  static constexpr uint64_t kFloatBias = uint64_t{128 + 768} << 52;
  static constexpr int64_t kFirstFloat = static_cast<int64_t>(uint64_t{3} << 62);

  constexpr explicit Boxed(Bits bits) : bits_(static_cast<int64_t>(bits.value)) {}
  bool pointsTo(Kind kind) const { return isPointer() && pointer()->kind == kind; }
  uint64_t bigScalarBits() const { return static_cast<const BigScalar*>(pointer())->bits; }

  int64_t bits_;
};

// How a static type's values lie in a Word.
enum class Storage : uint8_t { Int, Float, Bool, Boxed };

// A register, or an item of a list. Its static type says which member is meant, and word.h says how
// an `int` or a `float` holds what is no plain int or float.
union Word {
  int64_t integer;  // also a bool, as 0 or 1
  double real;
  Boxed boxed;
};

static_assert(sizeof(HeapObject) == 8 && sizeof(Word) == 8);

// Adds a reference, which Heap::release() gives up. A count that overflows becomes immortal.
inline Boxed retain(Boxed value) {
  if (value.isPointer() && !value.pointer()->isImmortal()) ++value.pointer()->count;
  return value;
}

}  // namespace wick::runtime
