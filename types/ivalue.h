#pragma once

#include <cassert>
#include <complex>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wick/types/array_ref.h"
#include "wick/types/type.h"

namespace wick {

class ClassType;

// A value on the host's side: a default, a constant, or an argument or result of a dynamic call. It
// is two words, and independent of any VM. As in Python, copies of a container share its contents.
// Any thread may read and copy a value that none is changing. A value that is made to contain
// itself is never freed. `toX()` requires `isX()`.
class IValue {
 public:
  enum class Tag : uint8_t {
    None,
    Bool,
    Int,
    Double,
    // The rest are on the heap.
    BigInt,
    ComplexDouble,
    String,
    Bytes,
    Device,
    List,
    Tuple,
    Set,
    Dict,
    Enum,
    Object,
    Opaque,
  };
  using DictEntry = std::pair<IValue, IValue>;

  IValue() = default;
  IValue(std::nullopt_t) {}
  template <std::integral T>
  IValue(T value)
      : tag_(std::same_as<T, bool> ? Tag::Bool : Tag::Int),
        payload_{.integer = static_cast<int64_t>(value)} {
    if constexpr (std::unsigned_integral<T> && sizeof(T) == sizeof(int64_t)) {
      if (payload_.integer < 0) *this = bigInt(std::to_string(value));
    }
  }
  IValue(double value) : tag_(Tag::Double), payload_{.real = value} {}
  IValue(std::complex<double> value);
  // Text is UTF-8.
  IValue(std::string value);
  IValue(std::string_view value) : IValue(std::string(value)) {}
  IValue(const char* value) : IValue(std::string(value)) {}
  IValue(std::nullptr_t) = delete;
  template <std::convertible_to<IValue> T>
  IValue(std::optional<T> value) : IValue(value ? IValue(*std::move(value)) : IValue()) {}
  // A list.
  template <std::convertible_to<IValue> T>
  IValue(const std::vector<T>& elements)
      : IValue(list(std::vector<IValue>(elements.begin(), elements.end()))) {}

  // Where a container's types are left null, `type()` works them out from the contents.
  static IValue list(std::vector<IValue> elements, const TypePtr& element_type = nullptr);
  static IValue tuple(std::vector<IValue> elements, const TypePtr& type = nullptr);
  // The order is kept. The caller sees to it that elements and keys are distinct.
  static IValue set(std::vector<IValue> elements, const TypePtr& element_type = nullptr);
  static IValue frozenSet(std::vector<IValue> elements, const TypePtr& element_type = nullptr);
  static IValue dict(std::vector<DictEntry> entries, const TypePtr& key_type = nullptr,
                     const TypePtr& value_type = nullptr);
  // The int that decimal digits spell, perhaps after a `-`. It isInt() if it fits in 64 bits, and
  // otherwise isBigInt(). Any other text gives None.
  static IValue bigInt(std::string_view text);
  static IValue bytes(std::string contents);
  static IValue byteArray(std::string contents);
  // Such as "cpu" or "cuda:0".
  static IValue device(std::string name);
  static IValue enumMember(TypeRef<const ClassType> type, size_t index);
  // An instance, a NamedTuple or a module, with its fields in slot order.
  static IValue object(TypeRef<const ClassType> type, std::vector<IValue> fields);
  // A tensor, a generator or a host's object. Two are aliases if they have one `identity`, which
  // is `handle.get()` unless given.
  // `storage` stands for memory that it may share with others, as a tensor does with its views.
  static IValue opaque(TypePtr type, std::shared_ptr<void> handle, const void* identity = nullptr,
                       const void* storage = nullptr);

  IValue(const IValue& other) : tag_(other.tag_), payload_(other.payload_) {
    if (isOnHeap()) retain();
  }
  IValue(IValue&& other) noexcept
      : tag_(std::exchange(other.tag_, Tag::None)), payload_(other.payload_) {}
  IValue& operator=(IValue other) noexcept {
    std::swap(tag_, other.tag_);
    std::swap(payload_, other.payload_);
    return *this;
  }
  ~IValue() {
    if (isOnHeap()) release();
  }

  Tag tag() const { return tag_; }
  bool isNone() const { return tag_ == Tag::None; }
  bool isBool() const { return tag_ == Tag::Bool; }
  bool isInt() const { return tag_ == Tag::Int; }
  bool isBigInt() const { return tag_ == Tag::BigInt; }
  bool isDouble() const { return tag_ == Tag::Double; }
  bool isComplexDouble() const { return tag_ == Tag::ComplexDouble; }
  bool isString() const { return tag_ == Tag::String; }
  // `bytes` or a `bytearray`, as type() tells.
  bool isBytes() const { return tag_ == Tag::Bytes; }
  bool isDevice() const { return tag_ == Tag::Device; }
  bool isList() const { return tag_ == Tag::List; }
  bool isTuple() const { return tag_ == Tag::Tuple; }
  bool isSet() const { return tag_ == Tag::Set; }
  // It also isSet().
  bool isFrozenSet() const;
  bool isGenericDict() const { return tag_ == Tag::Dict; }
  bool isDict() const { return tag_ == Tag::Dict; }
  bool isEnum() const { return tag_ == Tag::Enum; }
  bool isObject() const { return tag_ == Tag::Object; }
  bool isOpaque() const { return tag_ == Tag::Opaque; }
  // An opaque value whose type is a Tensor.
  bool isTensor() const;

  bool toBool() const { return payloadOf(Tag::Bool).integer != 0; }
  // A script's `int` may be a bool, and its `float` an int, so these three take any narrower
  // number. A big int gives the nearest double, or an infinity.
  int64_t toInt() const { return payloadOf(isBool() ? Tag::Bool : Tag::Int).integer; }
  double toDouble() const { return isDouble() ? payload_.real : integralToDouble(); }
  std::complex<double> toComplexDouble() const;
  const std::string& toBigIntText() const;
  const std::string& toStringRef() const;
  std::string_view toStringView() const { return toStringRef(); }
  const std::string& toBytesRef() const;
  const std::string& toDeviceName() const;
  // The contents of a list, a tuple or a set, or the fields of an object.
  ArrayRef<IValue> elements() const;
  ArrayRef<IValue> toListRef() const { return elements(); }
  ArrayRef<IValue> toTupleRef() const { return elements(); }
  ArrayRef<DictEntry> toDictRef() const;
  // The class of an enum member or an object.
  const ClassType* classType() const;
  size_t enumIndex() const;
  const std::shared_ptr<void>& toOpaque() const;

  // For filling in a container or an object. Every copy sees the change.
  std::vector<IValue>& mutableElements();
  std::vector<DictEntry>& mutableEntries();

  // The value's type. Mixed contents give a union, and an empty container of no stated type holds
  // `Any`.
  TypePtr type() const;
  // Of a value on the heap: the type that it was made with, or null.
  const TypePtr& statedType() const;

  // What tells one heap value from another, like Python's `id`; null for None, bool, int and float.
  const void* identity() const;
  // The `storage` that an opaque value was given; otherwise the identity.
  const void* storage() const;
  // Whether the two are one heap value, so that changing one would change the other.
  bool isAliasOf(const IValue& other) const { return isOnHeap() && identity() == other.identity(); }

  // Whether the two have the same tags and contents throughout, so `1` is not `1.0`. Dicts and sets
  // are equal in any order. Opaque values are equal if they are aliases.
  friend bool operator==(const IValue& a, const IValue& b);
  // A script's `float` may be an int, so this one compares by value: `IValue(7) == 7.0`.
  template <std::floating_point T>
  friend bool operator==(const IValue& a, T b) {
    return a.isInt() ? static_cast<long double>(a.toInt()) == b : a.isDouble() && a.toDouble() == b;
  }

  // As Python's `repr` shows it, but an enum member is `Color.RED`.
  std::string repr() const;

 private:
  struct Cell;
  template <typename T>
  struct CellOf;
  union Payload {
    int64_t integer;
    double real;
    Cell* cell;
  };

  template <typename T>
  static IValue make(Tag tag, TypePtr type, T contents);
  template <typename T>
  T& contents() const;
  double integralToDouble() const;
  friend class TypeInference;

  bool isOnHeap() const {
    return tag_ != Tag::None && tag_ != Tag::Bool && tag_ != Tag::Int && tag_ != Tag::Double;
  }
  const Payload& payloadOf([[maybe_unused]] Tag tag) const {
    assert(tag_ == tag);
    return payload_;
  }
  void retain() const;
  void release() const;

  Tag tag_ = Tag::None;
  Payload payload_ = {.integer = 0};
};

// Writes `repr()`.
std::ostream& operator<<(std::ostream& out, const IValue& value);

}  // namespace wick
