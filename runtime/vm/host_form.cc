#include "wick/runtime/vm/host_form.h"

#include <vector>

#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/general/items.h"
#include "wick/runtime/general/iteration.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/types/host_type.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

constexpr std::string_view kItemForHost = "an item that is passed to the host";

Owned<> itemForHost(Vm& vm, Boxed item, const TypePtr& type) {
  WICK_ASSIGN(const Owned<> checked, cast(vm, item, *type, kItemForHost));
  return toHostForm(vm, checked.get(), type);
}

Owned<> listForHost(Vm& vm, Boxed iterable, const TypePtr& element) {
  WICK_ASSIGN(Owned<List> list,
              List::make(vm, vm.layoutOf(*ListType::create(hostTypeOf(element)))));
  WICK_TRY(allItemsOf(vm, iterable, [&](Boxed item) -> Result<bool> {
    WICK_ASSIGN(const Owned<> copy, itemForHost(vm, item, element));
    WICK_TRY(list->append(vm, copy.get()));
    return true;
  }));
  return list;
}

Owned<> setForHost(Vm& vm, Boxed iterable, const TypePtr& type) {
  WICK_ASSIGN(const Owned<> set, setOfItems(vm, iterable));
  return cast(vm, set.get(), *type, kItemForHost);
}

Owned<> dictForHost(Vm& vm, Boxed mapping, const TypePtr& type) {
  WICK_ASSIGN(Owned<Dict> dict, Dict::make(vm, vm.layoutOf(*hostTypeOf(type))));
  WICK_TRY(allItemsOf(vm, mapping, [&](Boxed key) -> Result<bool> {
    WICK_ASSIGN(const Owned<> item, getItem(vm, mapping, key));
    WICK_ASSIGN(const Owned<> own_key, cast(vm, key, *type->containedType(0), kItemForHost));
    WICK_ASSIGN(const Owned<> own_item, itemForHost(vm, item.get(), type->containedType(1)));
    WICK_TRY(dict->set(vm, own_key.get(), own_item.get()));
    return true;
  }));
  return dict;
}

Owned<> tupleForHost(Vm& vm, const Tuple& tuple, const Type& type) {
  std::vector<Owned<>> owners;
  std::vector<Boxed> items;
  for (const Boxed item : tuple.items()) {
    const TypePtr& part = type.containedType(type.is<TupleType>() ? items.size() : 0);
    WICK_TRY(owners.emplace_back(toHostForm(vm, item, part)));
    items.push_back(owners.back().get());
  }
  return Tuple::make(vm, items);
}

Owned<> alternativeForHost(Vm& vm, Boxed value, const TypePtr& type) {
  // An object may have an abstract type although `isinstance` doesn't say so.
  TypePtr chosen;
  for (const TypePtr& member : alternativesOf(type)) {
    WICK_ASSIGN(const bool fits, isInstance(vm, value, *member));
    if (fits && !member->is<AbstractType>()) return toHostForm(vm, value, member);
    if (fits || (!chosen && member->is<AbstractType>())) chosen = member;
  }
  return chosen ? toHostForm(vm, value, chosen) : cast(vm, value, *hostTypeOf(type), kItemForHost);
}

}  // namespace

Owned<> toHostForm(Vm& vm, Boxed value, const TypePtr& type) {
  const TypePtr wanted = hostTypeOf(type);
  if (wanted == type || wanted->isTop()) return vm.own(value);
  if (const TypePtr container = containerBaseOf(*type)) return toHostForm(vm, value, container);
  if (type->isUnionType()) return alternativeForHost(vm, value, type);
  const TypePtr container =
      type->is<AbstractType>() ? containerFor(*type->expect<AbstractType>()) : type;
  switch (container->kind()) {
    case TypeKind::ListType:
      return listForHost(vm, value, container->containedType(0));
    case TypeKind::SetType:
      return setForHost(vm, value, container);
    case TypeKind::DictType:
      return dictForHost(vm, value, container);
    default:
      return tupleForHost(vm, value.as<Tuple>(), *container);
  }
}

}  // namespace wick::runtime
