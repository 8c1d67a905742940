#include "wick/runtime/general/host_items.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/general/items.h"
#include "wick/runtime/objects/native.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/set.h"
#include "wick/types/host_type.h"

namespace wick::runtime {
namespace {

bool isHostSet(Boxed view) { return typeOfHostView(view).abstract() == Abstract::HostSet; }

Result<> copyItemForHost(Vm& vm, Boxed view, Boxed item, IValue& out) {
  const TypePtr& type = typeOfHostView(view).containedTypes().back();
  return vm.copyForHost(item, type->containedTypeSize() == 0 ? type : hostTypeOf(type), out);
}

template <typename Tell>
Result<> tellHostView(Vm& vm, Boxed view, Tell tell) {
  WICK_TRY(askHostView(vm, view, tell));
  return {};
}

// Any other index is left to a copy, which knows what to make of it.
bool isPlainHostIndex(Boxed view, Boxed index) { return isHostList(view) && index.isSmallInt(); }

Result<int64_t> positionInHostList(Vm& vm, Boxed view, int64_t index, std::string_view problem) {
  WICK_ASSIGN(const int64_t size, lengthOfHostView(vm, view));
  if (index < -size || index >= size) return vm.raise(ExceptionKind::IndexError, problem);
  return index < 0 ? index + size : index;
}

// Whether the host can look it up by itself. A key of another type may yet be equal to one.
Result<bool> isPlainHostKey(Vm& vm, Boxed view, Boxed key) {
  if (isHostList(view) || key.kind() == Kind::BigInt) return false;
  return isInstance(vm, key, *typeOfHostView(view).containedType(0));
}

// Also makes the host's copy of the key.
Result<bool> hasPlainHostKey(Vm& vm, Boxed view, Boxed key, IValue& own_key) {
  WICK_TRY(vm.copyForHost(key, typeOfHostView(view).containedType(0), own_key));
  WICK_ASSIGN(const Owned<> found,
              askHostView(vm, view, [&](HostContainer& host) { return host.contains(own_key); }));
  return found.get().asBool();
}

// The host's key for a place that is there, or else an IndexError or a KeyError. False if only a
// copy can tell.
Result<bool> findInHostView(Vm& vm, Boxed view, Boxed index, std::string_view problem,
                            IValue& key) {
  if (isPlainHostIndex(view, index)) {
    WICK_ASSIGN(key, positionInHostList(vm, view, index.asInt(), problem));
    return true;
  }
  WICK_ASSIGN(const bool is_plain, isPlainHostKey(vm, view, index));
  if (!is_plain) return false;
  WICK_ASSIGN(const bool found, hasPlainHostKey(vm, view, index, key));
  if (!found) return vm.raise(ExceptionKind::KeyError, index);
  return true;
}

Result<> assignHostView(Vm& vm, Boxed view, Boxed contents) {
  IValue copy;
  WICK_TRY(vm.copyForHost(contents, hostTypeOf(&typeOfHostView(view)), copy));
  return tellHostView(vm, view, [&](HostContainer& host) { return host.assign(copy); });
}

Result<> insertInHostView(Vm& vm, Boxed view, Boxed index, Boxed item) {
  WICK_ASSIGN(const int64_t wanted, toIndex(vm, index));
  IValue copy;
  WICK_TRY(copyItemForHost(vm, view, item, copy));
  WICK_ASSIGN(const int64_t size, lengthOfHostView(vm, view));
  const int64_t at = std::clamp<int64_t>(wanted < 0 ? wanted + size : wanted, 0, size);
  return tellHostView(vm, view, [&](HostContainer& host) { return host.insert(at, copy); });
}

Owned<> popFromHostView(Vm& vm, Boxed view, Boxed index) {
  if (isHostList(view)) {
    WICK_ASSIGN(const int64_t size, lengthOfHostView(vm, view));
    if (size == 0) return vm.raise(ExceptionKind::IndexError, "pop from empty list");
  }
  IValue key;
  WICK_ASSIGN(const bool is_plain, findInHostView(vm, view, index, "pop index out of range", key));
  if (!is_plain && isHostSet(view)) {
    WICK_TRY(changeHostView(vm, view, [&](Boxed copy) -> Result<> {
      WICK_ASSIGN(const int64_t hash, hashOf(vm, index));
      WICK_ASSIGN(const bool was_there, copy.as<Set>().discard(vm, index, hash));
      if (!was_there) return vm.raise(ExceptionKind::KeyError, index);
      return {};
    }));
    return vm.own(index);
  }
  WICK_ASSIGN(Owned<> item, isHostSet(view) ? vm.own(index) : getHostItem(vm, view, index));
  WICK_TRY(is_plain ? tellHostView(vm, view, [&](HostContainer& host) { return host.remove(key); })
                    : deleteHostItem(vm, view, index));
  return item;
}

}  // namespace

Owned<> hostItemAt(Vm& vm, Boxed view, int64_t index) {
  return askHostView(vm, view, [&](HostContainer& host) { return host.get(index); });
}

Result<bool> hostViewContains(Vm& vm, Boxed view, Boxed item) {
  WICK_ASSIGN(const bool is_plain, isPlainHostKey(vm, view, item));
  if (IValue key; is_plain) return hasPlainHostKey(vm, view, item, key);
  WICK_ASSIGN(const Owned<> copy, withoutHostView(vm, view));
  return containsItem(vm, copy.get(), item);
}

Owned<> getHostItem(Vm& vm, Boxed view, Boxed index) {
  IValue key;
  WICK_ASSIGN(const bool is_plain,
              isHostSet(view) ? Result<bool>(false)
                              : findInHostView(vm, view, index, "list index out of range", key));
  if (is_plain) return askHostView(vm, view, [&](HostContainer& host) { return host.get(key); });
  WICK_ASSIGN(const Owned<> copy, withoutHostView(vm, view));
  return getItem(vm, copy.get(), index);
}

Result<> setHostItem(Vm& vm, Boxed view, Boxed index, Boxed value) {
  const bool is_dict = typeOfHostView(view).abstract() == Abstract::HostDict;
  if (!is_dict && !isPlainHostIndex(view, index))
    return changeHostView(vm, view, [&](Boxed copy) { return setItem(vm, copy, index, value); });
  // `rows[0] += more` stores a view where it already is.
  if (isHostView(value)) {
    WICK_ASSIGN(const bool is_there,
                is_dict ? hostViewContains(vm, view, index) : Result<bool>(true));
    WICK_ASSIGN(const Owned<> old, is_there ? getHostItem(vm, view, index) : vm.own(Boxed::none()));
    if (isHostView(old.get()) && old.get().as<Opaque>().value.isAliasOf(value.as<Opaque>().value))
      return {};
  }
  IValue item;
  WICK_TRY(copyItemForHost(vm, view, value, item));
  IValue key;
  if (is_dict) {
    WICK_TRY(vm.copyForHost(index, typeOfHostView(view).containedType(0), key));
  } else {
    WICK_ASSIGN(key,
                positionInHostList(vm, view, index.asInt(), "list assignment index out of range"));
  }
  return tellHostView(vm, view, [&](HostContainer& host) { return host.set(key, item); });
}

Result<> deleteHostItem(Vm& vm, Boxed view, Boxed index) {
  IValue key;
  WICK_ASSIGN(const bool is_plain,
              isHostSet(view)
                  ? Result<bool>(false)
                  : findInHostView(vm, view, index, "list assignment index out of range", key));
  if (is_plain)
    return tellHostView(vm, view, [&](HostContainer& host) { return host.remove(key); });
  return changeHostView(vm, view, [&](Boxed copy) { return deleteItem(vm, copy, index); });
}

Result<> changeHostView(Vm& vm, Boxed view, absl::FunctionRef<Result<>(Boxed copy)> change) {
  WICK_ASSIGN(const Owned<> copy, withoutHostView(vm, view, /*is_deep=*/true));
  WICK_TRY(change(copy.get()));
  return assignHostView(vm, view, copy.get());
}

WICK_NATIVE(HostViewCopy,
            [](Vm& vm, Boxed view, bool is_deep) { return withoutHostView(vm, view, is_deep); });
WICK_NATIVE(HostViewAssign, assignHostView);
WICK_NATIVE(HostViewInsert, insertInHostView);
WICK_NATIVE(HostViewPop, popFromHostView);

}  // namespace wick::runtime
