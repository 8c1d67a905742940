#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "wick/types/ivalue.h"

namespace wick {
namespace {

// Compares two values of any depth, which may share parts or hold themselves.
class DeepEquality {
 public:
  bool areEqual(const IValue& a, const IValue& b) {
    if (!compareOneLevel(a, b)) return false;
    while (!waiting_.empty()) {
      const auto [left, right] = waiting_.back();
      waiting_.pop_back();
      if (!compareOneLevel(*left, *right)) return false;
    }
    return true;
  }

 private:
  // A dict's or a set's items, in an order that doesn't depend on how it was filled.
  template <typename Item, typename Projection>
  static std::vector<std::pair<std::string, const Item*>> sorted(ArrayRef<Item> items,
                                                                 Projection key_of) {
    std::vector<std::pair<std::string, const Item*>> keyed;
    for (const Item& item : items) keyed.emplace_back(std::invoke(key_of, item).repr(), &item);
    std::ranges::sort(keyed);
    return keyed;
  }

  bool compareOneLevel(const IValue& a, const IValue& b) {
    if (a.tag() != b.tag()) return false;
    switch (a.tag()) {
      case IValue::Tag::None:
        return true;
      case IValue::Tag::Bool:
        return a.toBool() == b.toBool();
      case IValue::Tag::Int:
        return a.toInt() == b.toInt();
      case IValue::Tag::BigInt:
        return a.toBigIntText() == b.toBigIntText();
      case IValue::Tag::Double:
        return a.toDouble() == b.toDouble();
      case IValue::Tag::ComplexDouble:
        return a.toComplexDouble() == b.toComplexDouble();
      case IValue::Tag::String:
        return a.toStringRef() == b.toStringRef();
      case IValue::Tag::Bytes:
        return a.toBytesRef() == b.toBytesRef();
      case IValue::Tag::Device:
        return a.toDeviceName() == b.toDeviceName();
      case IValue::Tag::Enum:
        return a.classType() == b.classType() && a.enumIndex() == b.enumIndex();
      case IValue::Tag::Opaque:
        return a.isAliasOf(b);
      default:
        if (a.isAliasOf(b) || !seen_.emplace(a.identity(), b.identity()).second) return true;
        return a.isDict() ? queueEntries(a.toDictRef(), b.toDictRef()) : queueElements(a, b);
    }
  }

  bool queueEntries(ArrayRef<IValue::DictEntry> a, ArrayRef<IValue::DictEntry> b) {
    if (a.size() != b.size()) return false;
    const auto left = sorted(a, &IValue::DictEntry::first);
    const auto right = sorted(b, &IValue::DictEntry::first);
    for (size_t i = 0; i < left.size(); ++i) {
      waiting_.emplace_back(&left[i].second->first, &right[i].second->first);
      waiting_.emplace_back(&left[i].second->second, &right[i].second->second);
    }
    return true;
  }

  bool queueElements(const IValue& a, const IValue& b) {
    const size_t size = a.elements().size();
    if (size != b.elements().size()) return false;
    if (a.isObject() && a.classType() != b.classType()) return false;
    if (a.isSet()) {
      const auto left = sorted(a.elements(), std::identity());
      const auto right = sorted(b.elements(), std::identity());
      for (size_t i = 0; i < size; ++i) waiting_.emplace_back(left[i].second, right[i].second);
    } else {
      for (size_t i = 0; i < size; ++i) waiting_.emplace_back(&a.elements()[i], &b.elements()[i]);
    }
    return true;
  }

  std::vector<std::pair<const IValue*, const IValue*>> waiting_;
  absl::flat_hash_set<std::pair<const void*, const void*>> seen_;
};

}  // namespace

bool operator==(const IValue& a, const IValue& b) { return DeepEquality().areEqual(a, b); }

}  // namespace wick
