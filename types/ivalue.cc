#include "wick/types/ivalue.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <complex>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "wick/types/abstract_type.h"
#include "wick/types/types.h"

namespace wick {

static_assert(sizeof(IValue) == 16);

struct IValue::Cell {
  virtual ~Cell() = default;

  std::atomic<size_t> references = 1;
  TypePtr type;  // Null where it follows from the tag or the contents.
  Cell* next_dead = nullptr;
};

template <typename T>
struct IValue::CellOf final : Cell {
  T contents;
};

namespace {

using Elements = std::vector<IValue>;
using Entries = std::vector<IValue::DictEntry>;

struct Handle {
  std::shared_ptr<void> owner;
  const void* identity;
  const void* storage;
};

}  // namespace

template <typename T>
IValue IValue::make(Tag tag, TypePtr type, T contents) {
  auto* cell = new CellOf<T>;
  cell->type = std::move(type);
  cell->contents = std::move(contents);
  IValue value;
  value.tag_ = tag;
  value.payload_.cell = cell;
  return value;
}

template <typename T>
T& IValue::contents() const {
  assert(isOnHeap() && dynamic_cast<CellOf<T>*>(payload_.cell) != nullptr);
  return static_cast<CellOf<T>*>(payload_.cell)->contents;
}

const TypePtr& IValue::statedType() const { return payload_.cell->type; }

void IValue::retain() const { payload_.cell->references.fetch_add(1, std::memory_order_relaxed); }

// Values can nest without limit, so the dead wait on a stack and are freed in a loop.
void IValue::release() const {
  // No other thread can reach a value that has one owner.
  std::atomic<size_t>& references = payload_.cell->references;
  if (references.load(std::memory_order_acquire) != 1 &&
      references.fetch_sub(1, std::memory_order_acq_rel) != 1) {
    return;
  }
  thread_local Cell* waiting = nullptr;
  thread_local bool is_freeing = false;

  payload_.cell->next_dead = std::exchange(waiting, payload_.cell);
  if (is_freeing) return;
  is_freeing = true;
  while (waiting != nullptr) delete std::exchange(waiting, waiting->next_dead);
  is_freeing = false;
}

IValue::IValue(std::complex<double> value)
    : IValue(make(Tag::ComplexDouble, ComplexType::get(), value)) {}

IValue::IValue(std::string value)
    : IValue(make(Tag::String, StringType::get(), std::move(value))) {}

IValue IValue::list(Elements elements, const TypePtr& element_type) {
  return make(Tag::List, element_type ? ListType::create(element_type) : nullptr,
              std::move(elements));
}

IValue IValue::tuple(Elements elements, const TypePtr& type) {
  return make(Tag::Tuple, type, std::move(elements));
}

IValue IValue::set(Elements elements, const TypePtr& element_type) {
  return make(Tag::Set, element_type ? setOf(element_type) : nullptr, std::move(elements));
}

IValue IValue::dict(Entries entries, const TypePtr& key_type, const TypePtr& value_type) {
  return make(Tag::Dict, key_type && value_type ? dictOf(key_type, value_type) : nullptr,
              std::move(entries));
}

IValue IValue::bigInt(std::string_view text) {
  std::string_view digits = text;
  const bool is_negative = absl::ConsumePrefix(&digits, "-");
  if (digits.empty() || !std::ranges::all_of(digits, absl::ascii_isdigit)) return {};
  if (int64_t narrow = 0; absl::SimpleAtoi(text, &narrow)) return narrow;
  digits.remove_prefix(digits.find_first_not_of('0'));
  return make(Tag::BigInt, IntType::get(), absl::StrCat(is_negative ? "-" : "", digits));
}

IValue IValue::frozenSet(Elements elements, const TypePtr& element_type) {
  return make(
      Tag::Set,
      AbstractType::create(Abstract::FrozenSet, {element_type ? element_type : AnyType::get()}),
      std::move(elements));
}

IValue IValue::bytes(std::string contents) {
  return make(Tag::Bytes, BytesType::get(), std::move(contents));
}

IValue IValue::byteArray(std::string contents) {
  return make(Tag::Bytes, ByteArrayType::get(), std::move(contents));
}

IValue IValue::device(std::string name) {
  return make(Tag::Device, DeviceObjType::get(), std::move(name));
}

IValue IValue::enumMember(ClassTypePtr type, size_t index) {
  return make(Tag::Enum, std::move(type), index);
}

IValue IValue::object(ClassTypePtr type, Elements fields) {
  return make(Tag::Object, std::move(type), std::move(fields));
}

IValue IValue::opaque(TypePtr type, std::shared_ptr<void> handle, const void* identity,
                      const void* storage) {
  if (identity == nullptr) identity = handle.get();
  return make(Tag::Opaque, std::move(type), Handle{std::move(handle), identity, storage});
}

const void* IValue::storage() const {
  const void* given = isOpaque() ? contents<Handle>().storage : nullptr;
  return given != nullptr ? given : identity();
}

bool IValue::isFrozenSet() const {
  return isSet() && statedType() && statedType()->is<AbstractType>();
}

bool IValue::isTensor() const { return isOpaque() && statedType()->is<TensorType>(); }

double IValue::integralToDouble() const {
  if (!isBigInt()) return static_cast<double>(toInt());
  double nearest = 0;
  return absl::SimpleAtod(toBigIntText(), &nearest) ? nearest : 0;
}

std::complex<double> IValue::toComplexDouble() const {
  return isComplexDouble() ? contents<std::complex<double>>() : toDouble();
}

const std::string& IValue::toBigIntText() const { return contents<std::string>(); }
const std::string& IValue::toStringRef() const { return contents<std::string>(); }
const std::string& IValue::toBytesRef() const { return contents<std::string>(); }
const std::string& IValue::toDeviceName() const { return contents<std::string>(); }
ArrayRef<IValue> IValue::elements() const { return contents<Elements>(); }
ArrayRef<IValue::DictEntry> IValue::toDictRef() const { return contents<Entries>(); }
const ClassType* IValue::classType() const { return statedType()->expect<ClassType>(); }
size_t IValue::enumIndex() const { return contents<size_t>(); }
const std::shared_ptr<void>& IValue::toOpaque() const { return contents<Handle>().owner; }
Elements& IValue::mutableElements() { return contents<Elements>(); }
Entries& IValue::mutableEntries() { return contents<Entries>(); }

const void* IValue::identity() const {
  if (!isOnHeap()) return nullptr;
  const void* given = isOpaque() ? contents<Handle>().identity : nullptr;
  return given != nullptr ? given : payload_.cell;
}

// Works out a value's type, looking at each container once however often it is shared.
class TypeInference {
 public:
  TypePtr typeOf(const IValue& value, size_t depth) {
    if (value.isNone()) return NoneType::get();
    if (value.isBool()) return BoolType::get();
    if (value.isInt()) return IntType::get();
    if (value.isDouble()) return FloatType::get();
    if (value.statedType()) return value.statedType();
    if (depth >= kMaxTypeDepth) return ErrorType::tooLarge();

    // A container that holds itself finds this first answer.
    const auto [known, is_new] = known_.try_emplace(value.identity(), ErrorType::tooLarge());
    if (!is_new) return known->second;
    TypePtr type = typeOfContainer(value, depth + 1);
    known_[value.identity()] = type;
    return type;
  }

 private:
  TypePtr typeOfContainer(const IValue& value, size_t depth) {
    if (value.isTuple()) {
      std::vector<TypePtr> types;
      for (const IValue& element : value.elements()) types.push_back(typeOf(element, depth));
      return TupleType::create(types);
    }
    if (value.isDict()) {
      return dictOf(commonType(value.toDictRef(), &IValue::DictEntry::first, depth),
                    commonType(value.toDictRef(), &IValue::DictEntry::second, depth));
    }
    const TypePtr element = commonType(value.elements(), std::identity(), depth);
    return value.isList() ? ListType::create(element) : setOf(element);
  }

  template <typename Item, typename Projection>
  TypePtr commonType(ArrayRef<Item> items, Projection value_of, size_t depth) {
    TypePtr common = items.empty() ? AnyType::get() : NeverType::get();
    for (const Item& item : items) {
      common = joinTypes(common, typeOf(std::invoke(value_of, item), depth));
    }
    return common;
  }

  absl::flat_hash_map<const void*, TypePtr> known_;
};

TypePtr IValue::type() const { return TypeInference().typeOf(*this, 0); }

}  // namespace wick
