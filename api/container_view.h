#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "wick/api/convert.h"
#include "wick/api/held_object.h"
#include "wick/api/host_values.h"
#include "wick/runtime/host_container.h"

// Live views of C++ containers: of a field, of a container in one, and of a span that is lent.
// Throughout, `C` is const if a script can't change the container.
namespace wick {
namespace internal {

template <typename T>
inline constexpr bool kIsSpan = false;
template <typename T, size_t kExtent>
inline constexpr bool kIsSpan<std::span<T, kExtent>> =
    !std::is_same_v<std::remove_cv_t<T>, std::byte>;

// A container that a host has not given a Convert of its own.
template <typename C>
concept Viewable = requires { Convert<std::remove_cv_t<C>>::kIsContainer; };

template <typename C>
class ContainerView;

// The type under which a script sees a `T` that lies in a bound object or a viewed container.
template <typename T>
TypePtr typeOfPart(const HostTypes& types) {
  if constexpr (Viewable<T>) {
    return ContainerView<T>::viewType(types);
  } else {
    return Convert<std::remove_cv_t<T>>::type(types);
  }
}

// The script's reference to such a `T`, which is a container or of a bound class.
template <typename T>
IValue referToPart(HeldObject::Part part, const TypePtr& type, Conversion& conversion) {
  if constexpr (Viewable<T>) {
    if (!conversion.admitPart(part)) return {};
    return wrapView(std::make_shared<ContainerView<T>>(std::move(part), type, conversion.types()));
  } else {
    return conversion.wrapPart(kTypeKey<std::remove_cv_t<T>>, std::move(part));
  }
}

// What doesn't depend on the container's type.
class AnyView : public HeldObject, public runtime::HostContainer {
 public:
  template <typename Origin>
  AnyView(Origin origin, const TypePtr& type, const HostTypes& types)
      : HeldObject(std::move(origin), nullptr), view_type_(type), types_(types) {}

  friend IValue wrapView(std::shared_ptr<AnyView> view) {
    const AnyView& self = *view;
    return IValue::opaque(self.view_type_, std::shared_ptr<HostContainer>(std::move(view)),
                          self.identity());
  }

 protected:
  // Why the container can't be used, or can't be changed.
  absl::Status refusal() const;
  static absl::Status refuseResizing();

  const HostTypes& types() const { return types_; }
  const TypePtr& itemType() const { return view_type_->containedTypes().back(); }
  const std::shared_ptr<PartTable>& itemTable();

 private:
  TypePtr view_type_;
  const HostTypes& types_;
  std::shared_ptr<PartTable> own_table_;  // of a span's items
};

template <typename C>
struct ItemOf {
  using Type = typename C::value_type;
};
template <Map C>
struct ItemOf<C> {
  using Type = typename C::mapped_type;
};

template <typename C>
class ContainerView : public AnyView {
  using Plain = std::remove_const_t<C>;
  using Item = typename ItemOf<Plain>::Type;
  using Seen = std::conditional_t<std::is_const_v<C>, const Item, Item>;

  static constexpr bool kIsKeyed = Map<Plain> || Set<Plain>;
  static constexpr bool hasPartKeys() {
    if constexpr (Map<Plain>) {
      using Key = typename Plain::key_type;
      return std::is_integral_v<Key> || std::is_enum_v<Key> || std::is_same_v<Key, std::string>;
    }
    return !kIsKeyed;
  }
  // Whether a script gets references to the items, and not copies.
  static constexpr bool kHasParts = hasPartKeys() && (Viewable<Item> || BoundClass<Item>);

 public:
  using AnyView::AnyView;

  static TypePtr typeOfItem(const HostTypes& types) {
    return kHasParts ? typeOfPart<Item>(types) : Convert<Item>::type(types);
  }

  static TypePtr viewType(const HostTypes& types) {
    TypePtr copied =
        Convert<std::conditional_t<kIsSpan<Plain>, std::vector<Item>, Plain>>::type(types);
    if (copied->hasError()) return copied;
    if (Map<Plain>)
      return AbstractType::create(Abstract::HostDict,
                                  {copied->containedType(0), typeOfItem(types)});
    return AbstractType::create(kIsKeyed ? Abstract::HostSet : Abstract::HostList,
                                {typeOfItem(types)});
  }

  Answer size() override {
    const auto* container = static_cast<const Plain*>(address());
    return container != nullptr ? Answer(container->size()) : Answer(refusal());
  }

  Answer contains(const IValue& key) override {
    return read([&](Plain& container, Conversion&) -> IValue {
      if constexpr (kIsKeyed) {
        // A key that doesn't fit the C++ type is simply not there, so its failure is dropped.
        Conversion lookup(types());
        const auto own = Convert<typename Plain::key_type>::fromScript(key, lookup);
        return own && container.count(*own) != 0;
      }
      return {};
    });
  }

  Answer get(const IValue& key) override {
    return read([&](Plain& container, Conversion& conversion) -> IValue {
      if constexpr (Map<Plain>) {
        const auto own = Convert<typename Plain::key_type>::fromScript(key, conversion);
        return own ? give(*own, container.find(*own)->second, conversion) : IValue();
      } else if constexpr (!kIsKeyed) {
        return give(key.toInt(), *at(container, key.toInt()), conversion);
      }
      return {};
    });
  }

  Answer set(const IValue& key, const IValue& item) override {
    return write([&](auto& container, Conversion& conversion) {
      std::optional<Item> own = Convert<Item>::fromScript(item, conversion);
      if (!own) return;
      if constexpr (Map<Plain>) {
        auto own_key = Convert<typename Plain::key_type>::fromScript(key, conversion);
        if (!own_key) return;
        const auto found = container.find(*own_key);
        if (found == container.end()) {
          container.emplace(*std::move(own_key), *std::move(own));
        } else {
          detach(container, *own_key);
          found->second = *std::move(own);
        }
      } else if constexpr (!kIsKeyed) {
        detach(container, key.toInt());
        *at(container, key.toInt()) = *std::move(own);
      }
    });
  }

  Answer insert(int64_t index, const IValue& item) override {
    return write([&](auto& container, Conversion& conversion) {
      if constexpr (kIsSpan<Plain>) {
        conversion.fail(refuseResizing());
      } else if constexpr (!Map<Plain>) {
        std::optional<Item> own = Convert<Item>::fromScript(item, conversion);
        if (!own) return;
        if constexpr (kIsKeyed) {
          container.insert(*std::move(own));
        } else {
          shift(container, index, 1);
          container.insert(at(container, index), *std::move(own));
        }
      }
    });
  }

  Answer remove(const IValue& key) override {
    return write([&](auto& container, Conversion& conversion) {
      if constexpr (kIsSpan<Plain>) {
        conversion.fail(refuseResizing());
      } else if constexpr (kIsKeyed) {
        const auto own = Convert<typename Plain::key_type>::fromScript(key, conversion);
        if (!own) return;
        detach(container, *own);
        container.erase(*own);
      } else {
        detach(container, key.toInt());
        shift(container, key.toInt() + 1, -1);
        container.erase(at(container, key.toInt()));
      }
    });
  }

  Answer copy(bool is_deep) override {
    return read([&](Plain& container, Conversion& conversion) -> IValue {
      const bool gives_parts = !is_deep || !Viewable<Item>;
      const TypePtr type = gives_parts ? itemType() : Convert<Item>::type(types());
      const auto item_at = [&](const auto& key, const Item& item) {
        return gives_parts ? give(key, item, conversion)
                           : Convert<Item>::toScript(item, conversion);
      };
      if constexpr (Map<Plain>) {
        using Key = Convert<typename Plain::key_type>;
        std::vector<IValue::DictEntry> entries;
        entries.reserve(container.size());
        for (const auto& [key, item] : container)
          entries.emplace_back(Key::toScript(key, conversion), item_at(key, item));
        return IValue::dict(std::move(entries), Key::type(types()), type);
      } else {
        std::vector<IValue> items;
        items.reserve(container.size());
        for (const auto& item : std::as_const(container))
          items.push_back(item_at(static_cast<int64_t>(items.size()), item));
        return kIsKeyed ? IValue::set(std::move(items), type)
                        : IValue::list(std::move(items), type);
      }
    });
  }

  Answer assign(const IValue& contents) override {
    return write([&](auto& container, Conversion& conversion) {
      using Copy = std::conditional_t<kIsSpan<Plain>, std::vector<Item>, Plain>;
      std::optional<Copy> own = Convert<Copy>::fromScript(contents, conversion);
      if (!own) return;
      if constexpr (kIsSpan<Plain>) {
        if (own->size() != container.size()) return conversion.fail(refuseResizing());
        keepPartsAmong(container, contents, conversion);
        std::move(own->begin(), own->end(), container.begin());
      } else {
        keepPartsAmong(container, contents, conversion);
        container = *std::move(own);
      }
    });
  }

 private:
  template <typename Use>
  Answer read(Use use) {
    auto* container = static_cast<Plain*>(address());
    if (container == nullptr) return refusal();
    Conversion conversion(types());
    IValue answer = use(*container, conversion);
    if (!conversion.status().ok()) return conversion.status();
    return answer;
  }

  // `change` is generic, so that it isn't compiled for a const container.
  template <typename Change>
  Answer write(Change change) {
    if constexpr (std::is_const_v<C>) {
      return refusal();
    } else {
      if (isConst()) return refusal();
      return read([&](Plain& container, Conversion& conversion) {
        change(container, conversion);
        return IValue();
      });
    }
  }

  auto at(Plain& container, int64_t index) {
    if constexpr (std::random_access_iterator<typename Plain::iterator>) {
      return container.begin() + index;
    } else {
      const int64_t from_end = std::ssize(container) - index;
      addSteps(static_cast<size_t>(std::min(index, from_end)));
      return index < from_end ? std::next(container.begin(), index)
                              : std::prev(container.end(), from_end);
    }
  }

  template <typename Key>
  static PartKey partKeyOf(const Key& key) {
    if constexpr (std::is_same_v<Key, std::string>) {
      return key;
    } else {
      return static_cast<int64_t>(key);
    }
  }

  static void* locate(void* whole, const PartKey& key) {
    Plain& container = *static_cast<Plain*>(whole);
    if constexpr (Map<Plain>) {
      using Key = typename Plain::key_type;
      using Stored = std::conditional_t<std::is_same_v<Key, std::string>, Key, int64_t>;
      const auto found = container.find(static_cast<Key>(std::get<Stored>(key)));
      return found != container.end() ? std::addressof(found->second) : nullptr;
    } else {
      const int64_t index = std::get<int64_t>(key);
      if (index >= std::ssize(container)) return nullptr;
      return erased(std::addressof(*std::next(container.begin(), index)));
    }
  }

  static const PartKind& itemKind() {
    static constexpr PartKind kKind = {locate, kFieldKind<Seen>.copy};
    return kKind;
  }

  template <typename Key>
  IValue give(const Key& key, const Item& item, Conversion& conversion) {
    if constexpr (kHasParts) {
      return referToPart<Seen>({.whole = shared_from_this(),
                                .kind = itemKind(),
                                .key = partKeyOf(key),
                                .table = itemTable()},
                               itemType(), conversion);
    } else {
      return Convert<Item>::toScript(item, conversion);
    }
  }

  PartTable::Place placeOf(const Plain& container) const { return {*this, itemKind(), &container}; }

  template <typename Key>
  void detach(Plain& container, const Key& key) {
    if constexpr (kHasParts) itemTable()->detach(placeOf(container), partKeyOf(key));
  }

  void shift(Plain& container, int64_t first, int64_t by) {
    addSteps(static_cast<size_t>(std::ssize(container) - first) * sizeof(Item) / kBytesPerStep);
    if constexpr (kHasParts) addSteps(itemTable()->shift(placeOf(container), first, by));
  }

  void keepPartsAmong(Plain& container, const IValue& contents, Conversion& conversion) {
    if constexpr (kHasParts) {
      std::vector<PartTable::Move> kept;
      if constexpr (Map<Plain>) {
        for (const auto& [key, item] : contents.toDictRef()) {
          if (const auto own = Convert<typename Plain::key_type>::fromScript(key, conversion))
            kept.emplace_back(item.identity(), partKeyOf(*own));
        }
      } else {
        for (const IValue& item : contents.elements())
          kept.emplace_back(item.identity(), std::ssize(kept));
      }
      addSteps(itemTable()->replaceAll(placeOf(container), kept));
    }
  }

  static constexpr size_t kBytesPerStep = 64;
};

// A view of a lent span. No host object holds the span itself, so the view does.
template <typename T>
class SpanView final
    : public ContainerView<
          std::conditional_t<std::is_const_v<T>, const std::span<T>, std::span<T>>> {
 public:
  SpanView(std::span<T> items, const HostTypes& types)
      : SpanView::ContainerView(HostObject{.address = &items_, .is_const = std::is_const_v<T>},
                                SpanView::viewType(types), types),
        items_(items) {}

 private:
  std::span<T> items_;
};

}  // namespace internal

// As an argument of a script's function, a span lends its items for the call.
template <typename T, size_t kExtent>
  requires internal::kIsSpan<std::span<T, kExtent>>
struct Convert<std::span<T, kExtent>> {
  static_assert(
      std::is_const_v<T> || !internal::kIsView<T>,
      "an item that a script stores would point into a value that is gone: lend a span of "
      "const items");

  static TypePtr type(const HostTypes& types) {
    return AbstractType::create(std::is_const_v<T> ? Abstract::Sequence : Abstract::MutableSequence,
                                {internal::SpanView<T>::typeOfItem(types)});
  }
  static IValue toScript(std::span<T> items, Conversion& conversion) {
    auto view = std::make_shared<internal::SpanView<T>>(items, conversion.types());
    return conversion.addLoan(view) ? wrapView(std::move(view)) : IValue();
  }
};

}  // namespace wick
