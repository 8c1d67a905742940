#include "wick/runtime/bytecode/statics.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

#include "wick/runtime/algorithms/arithmetic.h"
#include "wick/runtime/algorithms/number_parsing.h"
#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/word.h"
#include "wick/types/list_type.h"
#include "wick/types/tuple_type.h"

namespace wick::runtime {
namespace {

// Reading a literal takes time that grows with the square of its length.
constexpr size_t kMaxLiteralLength = 4300;

// The magnitude, lowest limb first.
std::vector<uint64_t> limbsOf(const IntSpelling& spelling) {
  std::vector<uint64_t> limbs;
  for (const char digit : spelling.digits) {
    if (digit == '_') continue;
    unsigned __int128 carry = digitValue(digit);
    for (uint64_t& limb : limbs) {
      carry += static_cast<unsigned __int128>(limb) * spelling.base;
      limb = static_cast<uint64_t>(carry);
      carry >>= BigInt::kLimbBits;
    }
    if (carry != 0) limbs.push_back(static_cast<uint64_t>(carry));
  }
  return limbs;
}

}  // namespace

const Layout* namesOf(const Layout& tuple) {
  const auto* plain = tuple.type->cast<TupleType>();
  return tuple.type->is<ClassType>() || (plain != nullptr && plain->isNamed()) ? &tuple : nullptr;
}

Statics::~Statics() {
  for (IValue* value : opaque_values_) std::destroy_at(value);
}

const Layout* Statics::find(const Type& type) const {
  if (type.is<ClassType>() && type.expect<ClassType>()->isApplication() && !containerBaseOf(type))
    return find(type.expect<ClassType>()->origin());
  const auto found = by_type_.find(&type);
  if (found != by_type_.end()) return found->second;
  return shared_ != nullptr ? shared_->find(type) : nullptr;
}

const Layout& Statics::layoutOf(const Type& type) {
  if (const Layout* known = find(type)) return *known;
  const auto* as_class = type.cast<ClassType>();
  if (as_class != nullptr && as_class->isApplication() && as_class->containerBase()) {
    // No object has this layout. It keeps the type arguments for a cast to test.
    const Class* class_object = layoutOf(as_class->origin()).class_object;
    Layout& applied = add(type);
    applied.class_object = class_object;
    return applied;
  }
  if (as_class != nullptr) return addClass(as_class->origin());
  Layout& layout = add(type);
  if (type.is<ListType>()) {
    layout.item_storage = storageOf(*type.containedType(0));
    layout.holds_anything = type.containedType(0)->is<AnyType>();
  }
  return layout;
}

const Class& Statics::classOf(const Type& type) {
  const Class* builtin = builtinClassOf(type);
  return builtin != nullptr ? *builtin : *layoutOf(type).class_object;
}

Layout& Statics::mutableLayoutOf(const Type& type) {
  layoutOf(type);
  return *by_type_.at(&type);
}

Layout& Statics::add(const Type& type) {
  Layout& layout = layouts_.emplace_back();
  layout.type = &type;
  layout.storage = storageOf(type);
  by_type_[&type] = &layout;
  if (type.is<ClassType>() && type.expect<ClassType>()->qualifiedName() == "object") {
    layout.class_object = builtinClassOf(*ObjectType::get());
  } else if (type.is<ClassType>() ||
             (type.containedTypeSize() == 0 && builtinClassOf(type) == nullptr)) {
    auto& class_object = makeImmortal<Class>(Kind::Class);
    class_object.name = arena_.copy(std::string_view(type.annotation_str()));
    class_object.layout = &layout;
    layout.class_object = &class_object;
  }
  return layout;
}

const Layout& Statics::addClass(const ClassType& type) {
  std::vector<const ClassType*> missing;
  for (const ClassType* next = &type; next != nullptr && find(*next) == nullptr;
       next = next->base()) {
    missing.push_back(next);
  }
  for (const ClassType* next : std::views::reverse(missing)) {
    Layout& layout = add(*next);
    layout.class_index = std::numeric_limits<uint32_t>::max();
    layout.slot_count = next->attributes().size() + (next->isException() ? kHiddenSlotCount : 0);
    if (next->base() != nullptr) {
      layout.base = find(*next->base());
      layout.specials = layout.base->specials;
    }
    if (next->isEnum()) addMembers(layout, *next);
  }
  return *find(type);
}

void Statics::addMembers(Layout& layout, const ClassType& type) {
  const std::span members = arena_.makeArray<const EnumMember*>(type.enumMembers().size());
  layout.members = members;
  for (uint32_t index = 0; index < members.size(); ++index) {
    const ClassType::EnumMember& declared = type.enumMembers()[index];
    auto& member = makeImmortal<EnumMember>(Kind::EnumMember);
    members[index] = &member;
    member.layout = &layout;
    member.index = index;
    member.name = &string(declared.name).as<Str>();
    member.value = constant(declared.value).value_or(Boxed::none());
  }
}

template <typename T>
T& Statics::makeImmortal(Kind kind, size_t extra) {
  T& object = *new (arena_.allocate(sizeof(T) + extra, alignof(T))) T();
  object.kind = kind;
  return object;
}

Boxed Statics::string(std::string_view text) {
  if (const auto known = strings_.find(text); known != strings_.end()) return known->second;
  return strings_[arena_.copy(text)] = Str::makeImmortal(arena_, text);
}

Boxed Statics::closure(const Layout& layout) {
  auto& closure = makeImmortal<Closure>(Kind::Closure);
  closure.layout = &layout;
  return closure;
}

Boxed Statics::constant(Word raw, Storage storage) {
  if (storage == Storage::Boxed) return raw.boxed;
  if (storage == Storage::Bool) return Boxed::boolean(raw.integer != 0);
  if (!isRare(raw, storage)) return number(raw, storage);
  if (holdsShortInt(raw)) return number({.integer = shortIntOf(raw)}, Storage::Int);
  const auto* big = referentOf(raw).cast<BigInt>();
  const std::optional<int64_t> fitting = big != nullptr ? big->toInt() : std::nullopt;
  return fitting ? number({.integer = *fitting}, Storage::Int) : referentOf(raw);
}

std::optional<Boxed> Statics::bigInt(std::string_view literal) {
  if (literal.size() > kMaxLiteralLength) return std::nullopt;
  if (const auto known = big_ints_.find(literal); known != big_ints_.end()) return known->second;
  IntSpelling spelling;
  if (parseInt(literal, 0, &spelling).status != ParseStatus::TooLarge) return std::nullopt;
  return big_ints_[arena_.copy(literal)] = makeBigInt(spelling.is_negative, limbsOf(spelling));
}

Boxed Statics::makeBigInt(bool is_negative, std::span<const uint64_t> limbs) {
  auto& big = makeImmortal<BigInt>(Kind::BigInt, limbs.size_bytes());
  big.assign(is_negative, limbs);
  return big;
}

Word Statics::intWord(int64_t value, Storage storage) {
  if (storage == Storage::Int && !isRareInt(value)) return {.integer = value};
  if (storage == Storage::Float && isShortInt(value)) return shortIntWord(value);
  return wordReferringTo(makeBigInt(value < 0, std::array{magnitudeOf(value)}), storage);
}

Word Statics::unbox(Boxed value, Storage storage) {
  if (storage == Storage::Bool) return {.integer = value.asBool()};
  if (value.isBool() || value.is<BigInt>()) return wordReferringTo(value, storage);
  return value.isFloat() ? Word{.real = value.asFloat()} : intWord(value.asInt(), storage);
}

Boxed Statics::number(Word raw, Storage storage) {
  const bool is_int = storage == Storage::Int;
  const Boxed small = is_int ? Boxed::smallInt(raw.integer) : Boxed::smallFloat(raw.real);
  if (is_int ? small.isSmallInt() : small.isSmallFloat()) return small;
  auto& big = makeImmortal<BigScalar>(is_int ? Kind::Int : Kind::Float);
  big.bits = std::bit_cast<uint64_t>(raw);
  return big;
}

std::optional<Boxed> Statics::constant(const IValue& value) {
  switch (value.tag()) {
    case IValue::Tag::None:
      return Boxed::none();
    case IValue::Tag::Bool:
      return Boxed::boolean(value.toBool());
    case IValue::Tag::Int:
      return number({.integer = value.toInt()}, Storage::Int);
    case IValue::Tag::Double:
      return number({.real = withoutPayload(value.toDouble())}, Storage::Float);
    case IValue::Tag::String:
      return string(value.toStringView());
    case IValue::Tag::Bytes: {
      if (!value.type()->is<BytesType>()) return std::nullopt;
      const std::string& contents = value.toBytesRef();
      auto& bytes = makeImmortal<Bytes>(Kind::Bytes, contents.size());
      bytes.data = reinterpret_cast<char*>(&bytes + 1);
      bytes.size = contents.copy(bytes.data, contents.size());
      return bytes;
    }
    case IValue::Tag::ComplexDouble: {
      auto& complex = makeImmortal<Complex>(Kind::Complex);
      complex.value = value.toComplexDouble();
      return complex;
    }
    case IValue::Tag::Device:
    case IValue::Tag::Opaque: {
      auto& opaque = makeImmortal<Opaque>(Kind::Opaque);
      opaque.value = value;
      opaque_values_.push_back(&opaque.value);
      return opaque;
    }
    case IValue::Tag::Enum:
      return layoutOf(*value.classType()).members[value.enumIndex()];
    case IValue::Tag::Tuple:
      return tuple(value, nullptr);
    case IValue::Tag::Object:
      if (value.classType()->isNamedTuple()) return tuple(value, &layoutOf(*value.classType()));
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

std::optional<Boxed> Statics::tuple(const IValue& value, const Layout* names) {
  const size_t size = value.elements().size();
  auto& tuple = makeImmortal<Tuple>(Kind::Tuple, size * sizeof(Boxed));
  tuple.layout = names;
  tuple.size = size;
  for (size_t i = 0; i < size; ++i) {
    const std::optional<Boxed> item = constant(value.elements()[i]);
    if (!item) return std::nullopt;
    tuple[i] = *item;
  }
  return tuple;
}

}  // namespace wick::runtime
