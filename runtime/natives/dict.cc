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

Result<Boxed> getOr(Context& context, const Dict& dict, Boxed key, Boxed otherwise) {
  WICK_ASSIGN(const Dict::Entry* const entry, dict.find(context, key));
  return entry != nullptr ? entry->value : otherwise;
}

Result<bool> contains(Context& context, const Dict& dict, Boxed key) {
  WICK_ASSIGN(const Dict::Entry* const entry, dict.find(context, key));
  return entry != nullptr;
}

// A missing key is an error if `otherwise` is unset.
Owned<> popOr(Context& context, Dict& dict, Boxed key, Boxed otherwise) {
  WICK_ASSIGN(Dict::Entry* const entry, dict.find(context, key));
  if (entry == nullptr) {
    if (otherwise.isUnset()) return context.raise(ExceptionKind::KeyError, key);
    return context.own(otherwise);
  }
  Owned<> value = context.own(entry->value);
  dict.remove(context.heap(), *entry);
  return value;
}

Owned<> pop(Context& context, Dict& dict, Boxed key) {
  return popOr(context, dict, key, Boxed::unset());
}

Result<> deleteItem(Context& context, Dict& dict, Boxed key) {
  WICK_TRY(pop(context, dict, key));
  return {};
}

Owned<Tuple> popItem(Context& context, Dict& dict) {
  if (dict.size == 0) {
    return context.raise(ExceptionKind::KeyError, "popitem(): dictionary is empty");
  }
  WICK_ASSIGN(Owned<Tuple> pair,
              Tuple::make(context, std::array{dict.last().key, dict.last().value}));
  dict.remove(context.heap(), dict.last());
  return pair;
}

Result<Boxed> setDefault(Context& context, Dict& dict, Boxed key, Boxed value) {
  WICK_ASSIGN(const int64_t hash, hashOf(context, key));
  WICK_ASSIGN(const Dict::Entry* const entry, dict.find(context, key, hash));
  if (entry != nullptr) return entry->value;
  WICK_TRY(dict.insert(context, key, hash, value));
  return value;
}

Result<> updateFromPairs(Context& context, Dict& dict, const List& pairs) {
  for (size_t i = 0; i < pairs.size; ++i) {
    WICK_TRY(context.charge(1));
    const Owned<Tuple> pair = context.own(pairs.items[i].boxed.as<Tuple>());
    WICK_TRY(dict.set(context, (*pair)[0], (*pair)[1]));
  }
  return {};
}

Owned<Dict> copy(Context& context, const Layout& result, const Dict& dict) {
  WICK_ASSIGN(Owned<Dict> other, Dict::make(context, result));
  WICK_TRY(other->update(context, dict));
  return other;
}

Owned<Dict> merge(Context& context, const Layout& result, const Dict& a, const Dict& b) {
  WICK_ASSIGN(Owned<Dict> merged, copy(context, result, a));
  WICK_TRY(merged->update(context, b));
  return merged;
}

Owned<Dict> fromKeys(Context& context, const Layout& result, const List& keys, Boxed value) {
  WICK_ASSIGN(Owned<Dict> dict, Dict::make(context, result));
  for (size_t i = 0; i < keys.size; ++i) {
    WICK_TRY(context.charge(1));
    WICK_ASSIGN(const Owned<> key, keys.get(context, i));
    WICK_TRY(dict->set(context, key.get(), value));
  }
  return dict;
}

Failure raiseChanged(Context& context) {
  return context.raise(ExceptionKind::RuntimeError, "dictionary changed size during iteration");
}

// What a loop takes for a position also has, in its upper half, how many entries it has visited.
constexpr int64_t kOneVisit = int64_t{1} << 32;

Result<int64_t> next(Context& context, const Dict& dict, int64_t cursor, int64_t size) {
  if (dict.size != static_cast<size_t>(size)) return raiseChanged(context);
  const int64_t position = cursor % kOneVisit;
  const int64_t found = dict.next(position);
  if (found < 0) return found;
  if (cursor / kOneVisit == size) {
    return context.raise(ExceptionKind::RuntimeError, "dictionary keys changed during iteration");
  }
  const int64_t skipped = found - position;
  WICK_TRY(context.chargeBytes(static_cast<size_t>(skipped) * sizeof(Dict::Entry)));
  return cursor + skipped + kOneVisit;
}

// A script may have run since `next` found the position.
template <Boxed Dict::Entry::* kPart>
Result<Boxed> partAt(Context& context, const Dict& dict, int64_t cursor) {
  const int64_t position = cursor % kOneVisit;
  if (position >= dict.used || dict.keyAt(position).isUnset()) return raiseChanged(context);
  return dict.entries[position].*kPart;
}

}  // namespace

WICK_NATIVE(DictLen, [](const Dict& dict) { return static_cast<int64_t>(dict.size); });
WICK_NATIVE(DictItem, [](Context& context, const Dict& dict, Boxed key) {
  return dict.valueFor(context, key);
});
WICK_NATIVE(DictSetItem, [](Context& context, Dict& dict, Boxed key, Boxed value) {
  return dict.set(context, key, value);
});
WICK_NATIVE(DictContains, contains);
WICK_NATIVE(DictDeleteItem, deleteItem);
WICK_NATIVE(DictMerge, merge);
WICK_NATIVE(DictNext, next);
WICK_NATIVE(DictKeyAt, partAt<&Dict::Entry::key>);
WICK_NATIVE(DictValueAt, partAt<&Dict::Entry::value>);

WICK_NATIVE(DictGet, [](Context& context, const Dict& dict, Boxed key) {
  return getOr(context, dict, key, Boxed::none());
});
WICK_NATIVE(DictGetOr, getOr);
WICK_NATIVE(DictGetOrOther, getOr);
WICK_NATIVE(DictPop, pop);
WICK_NATIVE(DictPopOr, popOr);
WICK_NATIVE(DictPopOrOther, popOr);
WICK_NATIVE(DictPopItem, popItem);
WICK_NATIVE(DictSetDefault, setDefault);
WICK_NATIVE(DictUpdate, [](Context& context, Dict& dict, const Dict& other) {
  return dict.update(context, other);
});
WICK_NATIVE(DictUpdateFromPairs, updateFromPairs);
WICK_NATIVE(DictCopy, copy);
WICK_NATIVE(DictClear, [](Context& context, Dict& dict) { dict.clear(context.heap()); });
WICK_NATIVE(DictFromKeys, fromKeys);
WICK_NATIVE(DictFromKeysOnly, [](Context& context, const Layout& result, const List& keys) {
  return fromKeys(context, result, keys, Boxed::none());
});

}  // namespace wick::runtime
