// `copy.copy` and `copy.deepcopy`. A copy has the layout of its original, so it can stand wherever
// that does.

#include <algorithm>
#include <array>
#include <vector>

#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/delegate.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"

namespace wick::runtime {
namespace {

const Layout* containerLayoutOf(Boxed value) {
  return static_cast<const Container*>(value.pointer())->layout;
}

bool isOwnCopy(Boxed value) {
  switch (value.kind()) {
    case Kind::None:
    case Kind::Bool:
    case Kind::Int:
    case Kind::BigInt:
    case Kind::Float:
    case Kind::Complex:
    case Kind::Str:
    case Kind::EnumMember:
    case Kind::Range:
    case Kind::Class:
    case Kind::NotImplemented:
      return true;
    case Kind::Bytes:
      return !value.as<Bytes>().isArray();
    case Kind::Closure:
      if (value != withoutAdapter(value)) return isOwnCopy(withoutAdapter(value));
      // A copy of a bound method would be bound to a copy of its object.
      return !value.as<Closure>().isMethod() || value.as<Closure>().captures()[0].is<Class>();
    default:
      return false;
  }
}

Owned<> copyWithoutClass(Vm& vm, Boxed value) {
  if (isOwnCopy(value) || value.is<Tuple>()) return vm.own(value);
  if (const auto* bytes = value.cast<Bytes>()) return bytes->like(vm, bytes->view());
  if (const auto* list = value.cast<List>()) {
    WICK_ASSIGN(Owned<List> copy, List::make(vm, *list->layout));
    WICK_TRY(copy->appendWords(vm, list->words()));
    return copy;
  }
  if (const auto* dict = value.cast<Dict>()) {
    WICK_ASSIGN(Owned<Dict> copy, Dict::make(vm, *dict->layout));
    copy->variant = dict->variant;
    WICK_TRY(copy->update(vm, *dict));
    return copy;
  }
  if (const auto* set = value.cast<Set>()) {
    WICK_ASSIGN(Owned<Set> copy, Set::make(vm, *set->layout));
    WICK_TRY(copy->update(vm, *set));
    return copy;
  }
  if (const auto* object = value.cast<Object>()) {
    WICK_TRY(vm.charge(object->size));
    WICK_ASSIGN(Owned<Object> copy, Object::make(vm, *object->layout));
    std::ranges::transform(object->items(), copy->data(), retain);
    return copy;
  }
  return raiseTypeError(vm, "cannot copy '", typeName(value), "' object");
}

Owned<> shallowCopy(Vm& vm, Boxed value) {
  WICK_ASSIGN(Owned<> copy, copyWithoutClass(vm, value));
  if (isDerivable(value.kind()) && copy.get() != value) {
    WICK_ASSIGN(Owned<> instance,
                copyWithoutClass(vm, static_cast<Derivable*>(value.pointer())->instance));
    static_cast<Derivable*>(copy.get().pointer())->instance = instance.take();
  }
  return copy;
}

// `memo` has the copies made so far, by the `id` of their originals. `hook` is given each object,
// and gives its copy, or None to have its attributes copied. Python fills the copy of a list or a
// dict through its class's own methods, so for a script's class `hook` is also given the plain
// tuple (container, key, item) for each item that it is to store. For a set, which Python gives to
// its class's constructor instead, it gets one such tuple, when the set has been filled.
class DeepCopier {
 public:
  DeepCopier(Vm& vm, Dict& memo, const Closure& hook) : vm_(vm), memo_(memo), hook_(hook) {}

  Owned<> copy(Boxed value) {
    if (isOwnCopy(value)) return vm_.own(value);
    WICK_TRY(vm_.checkStack(" while copying"));
    WICK_TRY(vm_.charge(1));
    const Owned<> held = vm_.own(value);
    WICK_ASSIGN(const Owned<> id, vm_.box(value.bits()));
    WICK_ASSIGN(const Dict::Entry* known, memo_.find(vm_, id.get()));
    if (known != nullptr) return checked(value, known->value);
    // It is kept alive, so that no other object comes to have its `id`.
    originals_.push_back(vm_.own(value));

    if (classOf(value) != nullptr) {
      WICK_ASSIGN(const Owned<> own, vm_.call(hook_, {&value, 1}));
      if (!own.get().isNone()) {
        WICK_TRY(remember(id.get(), own.get()));
        return checked(value, own.get());
      }
    }
    if (value.is<Tuple>()) return copyTuple(value.as<Tuple>(), id.get());
    const Pin original_pin(vm_, value);
    WICK_ASSIGN(Owned<> result, shallowCopy(vm_, value));
    const Pin result_pin(vm_, result.get());
    WICK_TRY(remember(id.get(), result.get()));
    WICK_TRY(deepen(result.get()));
    return result;
  }

 private:
  Result<> remember(Boxed id, Boxed result) {
    WICK_ASSIGN(const Owned<> admitted, admit(vm_, memo_, 1, result));
    return memo_.set(vm_, id, admitted.get());
  }

  // What a script gives as a copy must have the type of the original.
  Owned<> checked(Boxed original, Boxed result) {
    const Owned<> held = vm_.own(result);
    WICK_ASSIGN(const bool fits, canStandFor(original, result));
    if (fits) return vm_.own(result);
    return raiseTypeError(vm_, "the copy of a '", typeName(original),
                          "' object must have its type");
  }

  Result<bool> canStandFor(Boxed original, Boxed result) {
    if (original == result) return true;
    if (original.is<Bytes>()) return result.is<Bytes>() && result.as<Bytes>().isArray();
    if (original.kind() != result.kind() || !isContainer(original.kind())) return false;
    if (containerLayoutOf(original) != containerLayoutOf(result) ||
        classOf(original) != classOf(result))
      return false;
    if (!original.is<Tuple>())
      return original.is<Object>() || original.is<List>() || original.is<Dict>() ||
             original.is<Set>();
    const Tuple& before = original.as<Tuple>();
    const Tuple& after = result.as<Tuple>();
    if (before.size != after.size) return false;
    WICK_TRY(vm_.checkStack(" while copying"));
    WICK_TRY(vm_.charge(before.size));
    for (size_t i = 0; i < before.size; ++i) {
      WICK_ASSIGN(const bool fits, canStandFor(before[i], after[i]));
      if (!fits) return false;
    }
    return true;
  }

  Owned<> copyTuple(const Tuple& tuple, Boxed id) {
    WICK_ASSIGN(const Owned<List> items, List::make(vm_, vm_.layoutOf(*anyList())));
    bool is_same = true;
    for (const Boxed item : tuple.items()) {
      WICK_ASSIGN(const Owned<> result, copy(item));
      is_same = is_same && result.get() == item;
      WICK_TRY(items->append(vm_, result.get()));
    }
    // A cycle through one of its items may have copied it meanwhile.
    WICK_ASSIGN(const Dict::Entry* known, memo_.find(vm_, id));
    if (known != nullptr) return checked(tuple, known->value);
    Owned<> result =
        is_same && tuple.layout == nullptr
            ? vm_.own(Boxed(tuple))
            : Owned<>(Tuple::make(vm_, {reinterpret_cast<const Boxed*>(items->items), items->size},
                                  tuple.layout));
    WICK_TRY(result);
    WICK_TRY(remember(id, result.get()));
    return result;
  }

  // Replaces what a shallow copy holds with copies.
  Result<> deepen(Boxed container) {
    if (container.is<Bytes>()) return {};
    if (auto* object = container.cast<Object>()) {
      for (Boxed& slot : object->attributes()) {
        if (slot.isUnset()) continue;
        WICK_ASSIGN(Owned<> result, copy(slot));
        vm_.heap().replace(slot, result.take());
      }
      return {};
    }
    if (classOf(container) != nullptr)
      WICK_TRY(deepen(static_cast<Derivable*>(container.pointer())->instance));
    if (auto* list = container.cast<List>()) {
      if (classOf(container) != nullptr) return appendCopies(*list);
      for (size_t i = 0; list->isBoxed() && i < list->size; ++i) {
        WICK_ASSIGN(const Owned<> result, copy(list->items[i].boxed));
        if (i < list->size) WICK_TRY(list->set(vm_, i, result.get()));
      }
      return {};
    }
    // A copy of a key may have another hash, so these are filled anew.
    WICK_ASSIGN(const Owned<> source, shallowCopy(vm_, container));
    if (auto* set = container.cast<Set>()) {
      set->clear(vm_.heap());
      WICK_TRY(source.get().as<Set>().all(vm_, [&](Boxed item, int64_t) -> Result<bool> {
        WICK_ASSIGN(const Owned<> result, copy(item));
        WICK_TRY(set->add(vm_, result.get()));
        return true;
      }));
      if (classOf(container) == nullptr) return {};
      return storeByHook(container, Boxed::none(), Boxed::none());
    }
    const Dict& entries = source.get().as<Dict>();
    container.as<Dict>().clear(vm_.heap());
    for (int64_t at = entries.next(0); at >= 0; at = entries.next(at + 1)) {
      WICK_ASSIGN(const Owned<> value, copy(entries.valueAt(at)));
      WICK_ASSIGN(const Owned<> key, copy(entries.keyAt(at)));
      WICK_TRY(store(container.as<Dict>(), key.get(), value.get()));
    }
    return {};
  }

  // Refills a list of a script's class.
  Result<> appendCopies(List& list) {
    WICK_ASSIGN(const Owned<> source, copyWithoutClass(vm_, list));
    const List& items = source.get().as<List>();
    list.clear(vm_.heap());
    for (size_t i = 0; i < items.size; ++i) {
      WICK_ASSIGN(const Owned<> item, items.get(vm_, i));
      WICK_ASSIGN(const Owned<> result, copy(item.get()));
      WICK_TRY(storeByHook(list, Boxed::none(), result.get()));
    }
    return {};
  }

  Result<> store(Dict& dict, Boxed key, Boxed value) {
    return classOf(dict) != nullptr ? storeByHook(dict, key, value) : dict.set(vm_, key, value);
  }

  Result<> storeByHook(Boxed container, Boxed key, Boxed item) {
    WICK_ASSIGN(const Owned<Tuple> request, Tuple::make(vm_, std::array{container, key, item}));
    WICK_TRY(vm_.call(hook_, std::array{request.get()}));
    return {};
  }

  Vm& vm_;
  Dict& memo_;
  const Closure& hook_;
  std::vector<Owned<>> originals_;
};

}  // namespace

WICK_NATIVE(ShallowCopy, shallowCopy);
WICK_NATIVE(DeepCopy, [](Vm& vm, Boxed value, Dict& memo, const Closure& hook) {
  return DeepCopier(vm, memo, hook).copy(value);
});

}  // namespace wick::runtime
