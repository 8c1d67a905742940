// Subscripts, `len` and `in`.

#include "wick/runtime/general/items.h"

#include <array>
#include <limits>
#include <optional>
#include <utility>

#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/general/bytes.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/delegate.h"
#include "wick/runtime/general/host_items.h"
#include "wick/runtime/general/iteration.h"
#include "wick/runtime/general/range.h"
#include "wick/runtime/natives/numbers.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/views.h"

namespace wick::runtime {
namespace {

Result<size_t> positionIn(Vm& vm, Boxed sequence, Boxed index, std::string_view what) {
  if (!isIndex(vm, index)) {
    if (sequence.is<Str>())
      return raiseTypeError(vm, "string indices must be integers, not '", typeName(index), "'");
    return raiseTypeError(vm, typeName(sequence), " indices must be integers or slices, not ",
                          typeName(index));
  }
  WICK_ASSIGN(const int64_t wanted, toIndex(vm, index));
  const size_t size = sequence.is<List>()  ? sequence.as<List>().size
                      : sequence.is<Str>() ? sequence.as<Str>().length
                                           : sequence.as<Tuple>().size;
  if (const std::optional<size_t> position = resolveIndex(wanted, size)) return *position;
  return vm.raiseJoined(ExceptionKind::IndexError, {what, " index out of range"});
}

// Runs the native that takes a sequence, the three bounds of a slice, and then `more`.
template <typename... More>
Owned<> callWithSlice(Vm& vm, const Native& native, const TypePtr& result, Boxed sequence,
                      Boxed slice, More... more) {
  WICK_ASSIGN(const Owned<Tuple> bounds, boundsOf(vm, slice.as<SliceObject>()));
  return callNative(vm, native, result, sequence, (*bounds)[0], (*bounds)[1], (*bounds)[2],
                    more...);
}

Result<> setListItem(Vm& vm, List& list, Boxed index, Boxed value) {
  if (index.is<SliceObject>()) {
    WICK_ASSIGN(const Owned<List> items, listOfItems(vm, value));
    const Pin pin(vm, list);
    WICK_ASSIGN(const Owned<> admitted, admitAll(vm, list, items.get()));
    WICK_TRY(callWithSlice(vm, kNativeListSetSlice, NoneType::get(), list, index, admitted.get()));
    return {};
  }
  WICK_ASSIGN(const size_t at, positionIn(vm, list, index, "list assignment"));
  WICK_ASSIGN(const Owned<> admitted, admit(vm, list, 0, value));
  return list.set(vm, at, admitted.get());
}

Result<bool> searchWith(Vm& vm, const Native& native, Boxed container, Boxed item) {
  WICK_ASSIGN(const Owned<> found, callNative(vm, native, BoolType::get(), container, item));
  return found.get().asBool();
}

}  // namespace

bool isIndex(Vm& vm, Boxed value) {
  return isIntegral(value) || findMethod(vm, value, Special::Index) != nullptr;
}

Owned<> indexOf(Vm& vm, Boxed value) {
  if (isIntegral(value)) return truncate(vm, value);
  const std::optional<Owned<>> index = callSpecial(vm, Special::Index, value);
  if (!index)
    return raiseTypeError(vm, "'", typeName(value), "' object cannot be interpreted as an integer");
  WICK_TRY(*index);
  if (isIntegral(index->get())) return truncate(vm, index->get());
  return raiseTypeError(vm, "__index__ returned non-int (type ", typeName(index->get()), ")");
}

Result<int64_t> toIndex(Vm& vm, Boxed value) {
  if (isIntegral(value)) return clampToInt(value);
  WICK_ASSIGN(const Owned<> index, indexOf(vm, value));
  return clampToInt(index.get());
}

Result<int64_t> toCount(Vm& vm, Boxed value) {
  WICK_ASSIGN(const Owned<> count, indexOf(vm, value));
  if (count.get().isInt()) return count.get().asInt();
  return vm.raise(ExceptionKind::OverflowError, "cannot fit 'int' into an index-sized integer");
}

Result<int64_t> lengthOf(Vm& vm, Boxed value) {
  if (isHostView(value)) return lengthOfHostView(vm, value);
  if (const std::optional<Owned<>> length = callSpecial(vm, Special::Len, value)) {
    WICK_TRY(*length);
    WICK_ASSIGN(const int64_t size, toCount(vm, length->get()));
    if (size < 0) return raiseValueError(vm, "__len__() should return >= 0");
    return size;
  }
  const auto as_int = [](size_t size) { return static_cast<int64_t>(size); };
  switch (value.kind()) {
    case Kind::Str:
      return as_int(value.as<Str>().length);
    case Kind::Bytes:
      return as_int(value.as<Bytes>().size);
    case Kind::List:
      return as_int(value.as<List>().size);
    case Kind::Tuple:
      return as_int(value.as<Tuple>().size);
    case Kind::Dict:
      return as_int(value.as<Dict>().size);
    case Kind::Set:
      return as_int(value.as<Set>().size);
    case Kind::View:
      return as_int(value.as<View>().dict().size);
    case Kind::Range:
      if (as_int(value.as<Range>().size()) < 0) return vm.raise(kIntOverflow);
      return as_int(value.as<Range>().size());
    default:
      return raiseTypeError(vm, "object of type '", typeName(value), "' has no len()");
  }
}

Result<bool> containsItem(Vm& vm, Boxed container, Boxed item) {
  if (isHostView(container)) return hostViewContains(vm, container, item);
  if (const std::optional<Owned<>> found = callSpecial(vm, Special::Contains, container, item)) {
    WICK_TRY(*found);
    return isTrue(vm, found->get());
  }
  switch (container.kind()) {
    case Kind::Str:
      if (item.is<Str>()) return searchWith(vm, kNativeStrContains, container, item);
      return raiseTypeError(vm, "'in <string>' requires string as left operand, not ",
                            typeName(item));
    case Kind::Bytes:
      return searchWith(vm, kNativeBytesContains, container, item);
    case Kind::List:
      return searchWith(vm, kNativeListContains, container, item);
    case Kind::Dict:
      return searchWith(vm, kNativeDictContains, container, item);
    case Kind::Set:
      return container.as<Set>().contains(vm, item);
    case Kind::View:
      return container.as<View>().contains(vm, item);
    case Kind::Range:
      if (isIntegral(item))
        return isNarrowInt(item) && indexInRange(container.as<Range>(), item.asInt()).has_value();
      break;
    case Kind::None:
    case Kind::Bool:
    case Kind::Int:
    case Kind::BigInt:
    case Kind::Float:
    case Kind::Complex:
      return raiseTypeError(vm, "argument of type '", typeName(container), "' is not iterable");
    default:
      break;
  }
  WICK_ASSIGN(const bool is_missing,
              allItemsOf(vm, container, [&](Boxed candidate) -> Result<bool> {
                WICK_ASSIGN(const bool same, isSameOrEqual(vm, candidate, item));
                return !same;
              }));
  return !is_missing;
}

Owned<> getItem(Vm& vm, Boxed container, Boxed index) {
  if (isHostView(container)) return getHostItem(vm, container, index);
  if (std::optional<Owned<>> item = callSpecial(vm, Special::GetItem, container, index))
    return *std::move(item);
  const bool is_slice = index.is<SliceObject>();
  switch (container.kind()) {
    case Kind::List: {
      if (is_slice) return callWithSlice(vm, kNativeListSlice, anyList(), container, index);
      WICK_ASSIGN(const size_t at, positionIn(vm, container, index, "list"));
      return container.as<List>().get(vm, at);
    }
    case Kind::Tuple: {
      if (is_slice) return callWithSlice(vm, kNativeTupleSlice, anyTuple(), container, index);
      WICK_ASSIGN(const size_t at, positionIn(vm, container, index, "tuple"));
      return vm.own(container.as<Tuple>()[at]);
    }
    case Kind::Str: {
      if (is_slice) return callWithSlice(vm, kNativeStrSlice, StringType::get(), container, index);
      WICK_ASSIGN(const size_t at, positionIn(vm, container, index, "string"));
      return container.as<Str>().item(vm, at);
    }
    case Kind::Bytes:
      if (is_slice) return callWithSlice(vm, kNativeBytesSlice, BytesType::get(), container, index);
      return byteAtIndex(vm, container.as<Bytes>(), index);
    case Kind::Dict:
      return container.as<Dict>().valueOrMissing(vm, index);
    case Kind::Range:
      return subscriptRange(vm, container.as<Range>(), index);
    default:
      return raiseTypeError(vm, "'", typeName(container), "' object is not subscriptable");
  }
}

Result<> setItem(Vm& vm, Boxed container, Boxed index, Boxed value) {
  if (isHostView(container)) return setHostItem(vm, container, index, value);
  if (const std::optional<Owned<>> done =
          callSpecial(vm, Special::SetItem, container, index, value)) {
    WICK_TRY(*done);
    return {};
  }
  if (auto* list = container.cast<List>()) return setListItem(vm, *list, index, value);
  if (isByteArray(container)) return storeInBytes(vm, container.as<Bytes>(), index, value);
  if (auto* dict = container.cast<Dict>()) {
    const Pin pin(vm, container);
    WICK_ASSIGN(const Owned<> key, admit(vm, *dict, 0, index));
    WICK_ASSIGN(const Owned<> item, admit(vm, *dict, 1, value));
    return dict->set(vm, key.get(), item.get());
  }
  return raiseTypeError(vm, "'", typeName(container), "' object does not support item assignment");
}

Result<> deleteItem(Vm& vm, Boxed container, Boxed index) {
  if (isHostView(container)) return deleteHostItem(vm, container, index);
  if (isByteArray(container)) return deleteFromBytes(vm, container.as<Bytes>(), index);
  const TypePtr& none = NoneType::get();
  if (const std::optional<Owned<>> done = callSpecial(vm, Special::DelItem, container, index)) {
    WICK_TRY(*done);
  } else if (container.is<Dict>()) {
    WICK_TRY(callNative(vm, kNativeDictDeleteItem, none, container, index));
  } else if (container.is<List>() && index.is<SliceObject>()) {
    WICK_TRY(callWithSlice(vm, kNativeListDeleteSlice, none, container, index));
  } else if (container.is<List>()) {
    WICK_ASSIGN(const size_t at, positionIn(vm, container, index, "list assignment"));
    WICK_TRY(callNative(vm, kNativeListDeleteItem, none, container,
                        Boxed::smallInt(static_cast<int64_t>(at))));
  } else {
    return raiseTypeError(vm, "'", typeName(container), "' object doesn't support item deletion");
  }
  return {};
}

WICK_NATIVE(AnyGetItem, getItem);
WICK_NATIVE(AnySetItem, setItem);
WICK_NATIVE(AnyDeleteItem, deleteItem);
WICK_NATIVE(AnyLen, lengthOf);
WICK_NATIVE(AnyContains, containsItem);
WICK_NATIVE(AnyIndex, indexOf);
WICK_NATIVE(AnyAppend, [](Vm& vm, List& list, Boxed item) -> Result<> {
  WICK_ASSIGN(const Owned<> admitted, admit(vm, list, 0, item));
  return list.append(vm, admitted.get());
});
WICK_NATIVE(MakeView, [](Vm& vm, Boxed dict, int64_t part) -> Owned<View> {
  WICK_ASSIGN(Owned<View> view, makePlainRecord<View>(vm, {&dict, 1}));
  view->variant = static_cast<uint8_t>(part);
  return view;
});
WICK_NATIVE(ViewIsDisjoint, [](Vm& vm, Boxed view, Boxed other) {
  return allItemsOf(vm, other, [&](Boxed item) -> Result<bool> {
    WICK_ASSIGN(const bool found, containsItem(vm, view, item));
    return !found;
  });
});

}  // namespace wick::runtime
