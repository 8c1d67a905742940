// Operators and methods of dict.

#include "wick/runtime/objects/dict.h"

#include <array>
#include <cstddef>
#include <cstdint>

#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"
#include "wick/types/exception_classes.h"

namespace wick::runtime {
namespace {

Result<Boxed> getOr(Vm& vm, const Dict& dict, Boxed key, Boxed otherwise) {
  WICK_ASSIGN(const Dict::Entry* const entry, dict.find(vm, key));
  return entry != nullptr ? entry->value : otherwise;
}

Result<bool> dictContains(Vm& vm, const Dict& dict, Boxed key) {
  WICK_ASSIGN(const Dict::Entry* const entry, dict.find(vm, key));
  return entry != nullptr;
}

// A missing key is an error if `otherwise` is unset.
Owned<> popOr(Vm& vm, Dict& dict, Boxed key, Boxed otherwise) {
  WICK_ASSIGN(Dict::Entry* const entry, dict.find(vm, key));
  if (entry == nullptr) {
    if (otherwise.isUnset()) return vm.raise(ExceptionKind::KeyError, key);
    return vm.own(otherwise);
  }
  Owned<> value = vm.own(entry->value);
  dict.remove(vm.heap(), *entry);
  return value;
}

Owned<> dictPop(Vm& vm, Dict& dict, Boxed key) { return popOr(vm, dict, key, Boxed::unset()); }

Result<> dictDelete(Vm& vm, Dict& dict, Boxed key) {
  WICK_TRY(dictPop(vm, dict, key));
  return {};
}

Owned<Tuple> popItem(Vm& vm, Dict& dict, bool last) {
  if (dict.size == 0) {
    return vm.raise(ExceptionKind::KeyError,
                    dict.isOrdered() ? "dictionary is empty" : "popitem(): dictionary is empty");
  }
  Dict::Entry& entry = last ? dict.last() : dict.first();
  WICK_ASSIGN(Owned<Tuple> pair, Tuple::make(vm, std::array{entry.key, entry.value}));
  dict.remove(vm.heap(), entry);
  return pair;
}

Owned<Tuple> popEnd(Vm& vm, Dict& dict, bool last) {
  if (dict.isOrdered()) return popItem(vm, dict, last);
  return vm.raise(ExceptionKind::TypeError, "dict.popitem() takes no arguments");
}

Result<> moveToEnd(Vm& vm, Dict& dict, Boxed key, bool last) {
  if (!dict.isOrdered()) {
    return vm.raiseJoined(ExceptionKind::AttributeError,
                          {"'", typeName(dict), "' object has no attribute 'move_to_end'"});
  }
  WICK_ASSIGN(Dict::Entry* const entry, dict.find(vm, key));
  if (entry == nullptr) return vm.raise(ExceptionKind::KeyError, key);
  return dict.move(vm, *entry, last);
}

Result<Boxed> setDefault(Vm& vm, Dict& dict, Boxed key, Boxed value) {
  WICK_ASSIGN(const int64_t hash, hashOf(vm, key));
  WICK_ASSIGN(const Dict::Entry* const entry, dict.find(vm, key, hash));
  if (entry != nullptr) return entry->value;
  WICK_TRY(dict.insert(vm, key, hash, value));
  return value;
}

Owned<Dict> copyDict(Vm& vm, const Layout& result, const Dict& dict) {
  WICK_ASSIGN(Owned<Dict> other, Dict::make(vm, result));
  other->variant = dict.variant;
  WICK_TRY(other->update(vm, dict));
  return other;
}

Owned<Dict> merge(Vm& vm, const Layout& result, const Dict& a, const Dict& b) {
  WICK_ASSIGN(Owned<Dict> merged, copyDict(vm, result, a));
  merged->variant |= b.variant;
  WICK_TRY(merged->update(vm, b));
  return merged;
}

Owned<Dict> fromKeys(Vm& vm, const Layout& result, const List& keys, Boxed value) {
  WICK_ASSIGN(Owned<Dict> dict, Dict::make(vm, result));
  for (size_t i = 0; i < keys.size; ++i) {
    WICK_TRY(vm.charge(1));
    WICK_ASSIGN(const Owned<> key, keys.get(vm, i));
    WICK_TRY(dict->set(vm, key.get(), value));
  }
  return dict;
}

Failure raiseDictChanged(Vm& vm) {
  return vm.raise(ExceptionKind::RuntimeError, "dictionary changed size during iteration");
}

Result<int64_t> dictNext(Vm& vm, const Dict& dict, int64_t cursor, int64_t size) {
  if (dict.size != static_cast<size_t>(size)) return raiseDictChanged(vm);
  const int64_t position = cursor % Dict::kOneVisit;
  const int64_t found = dict.next(position);
  if (found < 0) return found;
  if (cursor / Dict::kOneVisit == size) {
    return vm.raise(ExceptionKind::RuntimeError, "dictionary keys changed during iteration");
  }
  const int64_t skipped = found - position;
  WICK_TRY(vm.chargeBytes(static_cast<size_t>(skipped) * sizeof(Dict::Entry)));
  return cursor + skipped + Dict::kOneVisit;
}

// A script may have run since `next` found the position.
template <Boxed Dict::Entry::* kPart>
Result<Boxed> partAt(Vm& vm, const Dict& dict, int64_t cursor) {
  const int64_t position = cursor % Dict::kOneVisit;
  if (position >= dict.used || dict.keyAt(position).isUnset()) return raiseDictChanged(vm);
  return dict.entries[position].*kPart;
}

}  // namespace

WICK_NATIVE(DictLen, [](const Dict& dict) { return static_cast<int64_t>(dict.size); });
WICK_NATIVE(DictItem, [](Vm& vm, const Dict& dict, Boxed key) { return dict.valueFor(vm, key); });
WICK_NATIVE(DictSetItem,
            [](Vm& vm, Dict& dict, Boxed key, Boxed value) { return dict.set(vm, key, value); });
WICK_NATIVE(DictContains, dictContains);
WICK_NATIVE(DictDeleteItem, dictDelete);
WICK_NATIVE(DictMerge, merge);
WICK_NATIVE(IsOrderedDict,
            [](Boxed value) { return value.is<Dict>() && value.as<Dict>().isOrdered(); });
WICK_NATIVE(DictMarkOrdered, [](Dict& dict) { dict.variant = 1; });
WICK_NATIVE(DictNext, dictNext);
WICK_NATIVE(DictKeyAt, partAt<&Dict::Entry::key>);
WICK_NATIVE(DictValueAt, partAt<&Dict::Entry::value>);

WICK_NATIVE(DictGet, [](Vm& vm, const Dict& dict, Boxed key) {
  return getOr(vm, dict, key, Boxed::none());
});
WICK_NATIVE(DictGetOr, getOr);
WICK_NATIVE(DictGetOrOther, getOr);
WICK_NATIVE(DictPop, dictPop);
WICK_NATIVE(DictPopOr, popOr);
WICK_NATIVE(DictPopOrOther, popOr);
WICK_NATIVE(DictPopItem, [](Vm& vm, Dict& dict) { return popItem(vm, dict, true); });
WICK_NATIVE(DictPopEnd, popEnd);
WICK_NATIVE(DictMoveToEnd, moveToEnd);
WICK_NATIVE(DictItemOrMissing,
            [](Vm& vm, Boxed dict, Boxed key) { return dict.as<Dict>().valueOrMissing(vm, key); });
WICK_NATIVE(DictSetDefault, setDefault);
WICK_NATIVE(DictUpdate,
            [](Vm& vm, Dict& dict, const Dict& other) { return dict.update(vm, other); });

WICK_NATIVE(DictCopy, copyDict);
WICK_NATIVE(DictClear, [](Vm& vm, Dict& dict) { dict.clear(vm.heap()); });
WICK_NATIVE(DictFromKeys, fromKeys);
WICK_NATIVE(DictFromKeysOnly, [](Vm& vm, const Layout& result, const List& keys) {
  return fromKeys(vm, result, keys, Boxed::none());
});

}  // namespace wick::runtime
