#include "wick/runtime/general/iteration.h"

#include <array>
#include <utility>

#include "wick/runtime/general/delegate.h"
#include "wick/runtime/general/host_items.h"
#include "wick/runtime/general/items.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/objects/views.h"

namespace wick::runtime {
namespace {

constexpr Word kExhausted = {.boxed = Boxed::unset()};

Result<Word> asItem(Owned<> item) {
  WICK_TRY(item);
  return Word{.boxed = item.take()};
}

Owned<> makeCursor(Vm& vm, Boxed source, size_t size = 0) {
  return makePlainRecord<Cursor>(
      vm, std::array{source, Boxed::smallInt(0), Boxed::smallInt(static_cast<int64_t>(size))});
}

bool isIterator(Vm& vm, Boxed value) {
  return value.is<Generator>() || value.is<Cursor>() ||
         findMethod(vm, value, Special::Next) != nullptr;
}

// What a call of `__next__` or the like has given. A StopIteration is the end.
Result<Word> itemOrEnd(Vm& vm, Owned<> outcome) {
  if (outcome.ok()) return asItem(std::move(outcome));
  WICK_ASSIGN(const Owned<Object> stop, vm.catchException(ExceptionKind::StopIteration));
  const auto* arguments = (*stop)[0].cast<Tuple>();
  vm.setReturned(arguments != nullptr && arguments->size != 0 ? (*arguments)[0] : Boxed::none());
  return kExhausted;
}

Result<Word> nextInTable(Vm& vm, Cursor& cursor, int64_t position) {
  const Boxed source = cursor.source();
  const Boxed table = source.is<View>() ? source.as<View>()[0] : source;
  const std::array words = {Word{.boxed = table}, Word{.integer = position},
                            Word{.integer = cursor.expectedSize().asInt()}};
  static constexpr uint16_t kInOrder[] = {0, 1, 2};
  const Native& next = table.is<Set>() ? kNativeSetNext : kNativeDictNext;
  WICK_ASSIGN(const Word found, next.entry(vm, words.data(), kInOrder, Layout()));
  if (found.integer < 0) return kExhausted;
  cursor.position() = Boxed::smallInt(found.integer + 1);
  if (const auto* set = table.cast<Set>()) return asItem(vm.own(set->itemAt(found.integer)));
  const int64_t at = found.integer % Dict::kOneVisit;
  return asItem(source.is<View>() ? source.as<View>().itemAt(vm, at)
                                  : vm.own(table.as<Dict>().keyAt(at)));
}

Result<Word> nextByIndex(Vm& vm, Boxed object, int64_t index) {
  const Owned<> held = vm.own(object);
  Owned<> item = *callSpecial(vm, Special::GetItem, object, Boxed::smallInt(index));
  if (!item.ok() && vm.catchException(ExceptionKind::IndexError).ok()) return kExhausted;
  return itemOrEnd(vm, std::move(item));
}

Result<Word> previousInDict(Vm& vm, Cursor& cursor, int64_t position) {
  const Boxed source = cursor.source();
  const Dict& dict = source.is<View>() ? source.as<View>().dict() : source.as<Dict>();
  if (std::cmp_not_equal(dict.size, cursor.expectedSize().asInt())) {
    return vm.raise(ExceptionKind::RuntimeError, "dictionary changed size during iteration");
  }
  const int64_t first = position = std::min<int64_t>(position, dict.used - int64_t{1});
  while (position >= 0 && dict.keyAt(position).isUnset()) --position;
  WICK_TRY(vm.chargeBytes((first - position) * sizeof(Dict::Entry)));
  if (position < 0) return kExhausted;
  cursor.position() = Boxed::smallInt(position - 1);
  return asItem(source.is<View>() ? source.as<View>().itemAt(vm, position)
                                  : vm.own(dict.keyAt(position)));
}

Result<Word> step(Vm& vm, Cursor& cursor) {
  const Boxed source = cursor.source();
  const int64_t position = cursor.position().asInt();
  const auto at = static_cast<size_t>(position);
  if (source.is<Dict>() || source.is<Set>() || source.is<View>()) {
    return cursor.isBackward() ? previousInDict(vm, cursor, position)
                               : nextInTable(vm, cursor, position);
  }
  if (position < 0) return kExhausted;
  cursor.position() = Boxed::smallInt(position + (cursor.isBackward() ? -1 : 1));
  switch (source.kind()) {
    case Kind::None:
      return kExhausted;
    case Kind::List:
      return at < source.as<List>().size ? asItem(source.as<List>().get(vm, at)) : kExhausted;
    case Kind::Tuple:
      return at < source.as<Tuple>().size ? asItem(vm.own(source.as<Tuple>()[at])) : kExhausted;
    case Kind::Str:
      return at < source.as<Str>().length ? asItem(source.as<Str>().item(vm, at)) : kExhausted;
    case Kind::Bytes:
      return at < source.as<Bytes>().size ? asItem(vm.box(source.as<Bytes>()[at])) : kExhausted;
    case Kind::Range:
      return at < source.as<Range>().size() ? asItem(vm.box(source.as<Range>()[at])) : kExhausted;

    default:
      if (!isHostView(source)) return nextByIndex(vm, source, position);
      WICK_ASSIGN(const int64_t size, lengthOfHostView(vm, source));
      return position < size ? asItem(hostItemAt(vm, source, position)) : kExhausted;
  }
}

Owned<> iterateBackwards(Vm& vm, Boxed value) {
  if (isHostView(value) && !isHostList(value)) {
    WICK_ASSIGN(const Owned<> copy, withoutHostView(vm, value));
    return iterateBackwards(vm, copy.get());
  }
  if (std::optional<Owned<>> iterator = callSpecial(vm, Special::Reversed, value))
    return *std::move(iterator);
  const Dict* dict = value.is<View>() ? &value.as<View>().dict() : value.cast<Dict>();
  const bool is_sequence = value.is<List>() || value.is<Tuple>() || value.is<Str>() ||
                           value.is<Bytes>() || value.is<Range>() || isHostList(value) ||
                           findMethod(vm, value, Special::GetItem) != nullptr;
  if (dict == nullptr && !is_sequence)
    return raiseTypeError(vm, "'", typeName(value), "' object is not reversible");
  WICK_ASSIGN(const int64_t size, lengthOf(vm, value));
  if (!Boxed::smallInt(size).isSmallInt()) return vm.raise(kIntOverflow);
  WICK_ASSIGN(Owned<> made, makeCursor(vm, value, size));
  auto& cursor = made.get().as<Cursor>();
  cursor.variant = 1;
  cursor.position() = Boxed::smallInt((dict != nullptr ? dict->used : size) - 1);
  return made;
}

Failure raiseStopIteration(Vm& vm) {
  const Owned<> value = vm.takeReturned();
  return vm.raise(ExceptionKind::StopIteration,
                  value.get().isNone() ? Boxed::unset() : value.get());
}

// What `send` and `throw` give.
Owned<> itemOrStop(Vm& vm, Result<Word> outcome) {
  WICK_TRY(outcome);
  if ((*outcome).boxed.isUnset()) return raiseStopIteration(vm);
  return {vm.heap(), (*outcome).boxed};
}

// Null if the value is none, or is one only inside.
Generator* asGenerator(Boxed value) {
  auto* generator = value.cast<Generator>();
  return generator != nullptr && !generator->isBuiltinIterator() ? generator : nullptr;
}

Failure raiseNoGenerator(Vm& vm, Boxed value, std::string_view method) {
  if (classOf(vm, value) != nullptr) {
    return raiseTypeError(vm, "Wick can't pass `", method, "` on to a '", typeName(value), "'");
  }
  return vm.raiseJoined(ExceptionKind::AttributeError,
                        {"'", typeName(value), "' object has no attribute '", method, "'"});
}

Result<Word> sendTo(Vm& vm, Boxed iterator, Boxed value) {
  Generator* generator = asGenerator(iterator);
  if (generator == nullptr) return raiseNoGenerator(vm, iterator, "send");
  return vm.resume(*generator, value, Boxed::none());
}

Result<Word> throwInto(Vm& vm, Boxed iterator, Boxed exception) {
  Generator* generator = asGenerator(iterator);
  if (generator == nullptr) return raiseNoGenerator(vm, iterator, "throw");
  return vm.resume(*generator, Boxed::none(), exception);
}

// An exception that is thrown into a `yield from` goes on to the generator that it waits for.
Result<Word> passOnException(Vm& vm, Boxed iterator, Boxed exception) {
  if (asGenerator(iterator) == nullptr) return itemOrEnd(vm, vm.raiseAgain(exception));
  if (!classOf(exception)->type->isSubtypeOf(exceptionClass(ExceptionKind::GeneratorExit))) {
    return throwInto(vm, iterator, exception);
  }
  WICK_TRY(closeGenerator(vm, iterator));
  return vm.raiseAgain(exception);
}

}  // namespace

Owned<> iterate(Vm& vm, Boxed value) {
  if (isHostList(value)) return makeCursor(vm, value);
  if (isHostView(value)) {
    WICK_ASSIGN(const Owned<> copy, withoutHostView(vm, value));
    return iterate(vm, copy.get());
  }
  if (std::optional<Owned<>> iterator = callSpecial(vm, Special::Iter, value)) {
    if (!iterator->ok() || isIterator(vm, iterator->get())) return *std::move(iterator);
    return raiseTypeError(vm, "iter() returned non-iterator of type '", typeName(iterator->get()),
                          "'");
  }
  switch (value.kind()) {
    case Kind::Generator:
    case Kind::Cursor:
      return vm.own(value);
    case Kind::List:
    case Kind::Tuple:
    case Kind::Str:
    case Kind::Bytes:
    case Kind::Range:
      return makeCursor(vm, value);
    case Kind::Dict:
      return makeCursor(vm, value, value.as<Dict>().size);
    case Kind::Set:
      return makeCursor(vm, value, value.as<Set>().size);
    case Kind::View:
      return makeCursor(vm, value, value.as<View>().dict().size);
    default:
      if (findMethod(vm, value, Special::GetItem) != nullptr) return makeCursor(vm, value);
      return raiseTypeError(vm, "'", typeName(value), "' object is not iterable");
  }
}

Result<> closeGenerator(Vm& vm, Boxed iterator) {
  std::ignore = vm.raise(ExceptionKind::GeneratorExit, Boxed::unset());
  WICK_ASSIGN(const Owned<Object> exit, vm.catchException(ExceptionKind::GeneratorExit));
  const Result<Word> outcome = throwInto(vm, iterator, exit.get());
  if (!outcome.ok()) {
    WICK_TRY(vm.catchException(ExceptionKind::GeneratorExit));
    return {};
  }
  vm.heap().release((*outcome).boxed);
  if ((*outcome).boxed.isUnset()) return {};
  return vm.raise(ExceptionKind::RuntimeError, "generator ignored GeneratorExit");
}

Result<Word> nextItem(Vm& vm, Boxed iterator) {
  if (auto* cursor = iterator.cast<Cursor>()) {
    WICK_ASSIGN(const Word item, step(vm, *cursor));
    if (!item.boxed.isUnset()) return item;
    // It stays exhausted, even if its list grows.
    vm.heap().replace(cursor->source(), Boxed::none());
    vm.setReturned(Boxed::none());
    return item;
  }
  if (auto* generator = iterator.cast<Generator>()) {
    return vm.resume(*generator, Boxed::none(), Boxed::none());
  }
  if (std::optional<Owned<>> item = callSpecial(vm, Special::Next, iterator)) {
    return itemOrEnd(vm, *std::move(item));
  }
  return raiseTypeError(vm, "'", typeName(iterator), "' object is not an iterator");
}

Owned<List> listOfItems(Vm& vm, Boxed iterable) {
  WICK_ASSIGN(Owned<List> list, List::make(vm, vm.layoutOf(*anyList())));
  WICK_TRY(allItemsOf(vm, iterable, [&](Boxed item) -> Result<bool> {
    WICK_TRY(list->append(vm, item));
    return true;
  }));
  return list;
}

Owned<> setOfItems(Vm& vm, Boxed iterable) {
  WICK_ASSIGN(Owned<Set> set, Set::make(vm, vm.layoutOf(*anySet())));
  WICK_TRY(allItemsOf(vm, iterable, [&](Boxed item) -> Result<bool> {
    WICK_TRY(set->add(vm, item));
    return true;
  }));
  return set;
}

WICK_NATIVE(Iterate, iterate);
WICK_NATIVE(IterateBackwards, iterateBackwards);
WICK_NATIVE(RaiseStopIteration, [](Vm& vm) -> Result<> { return raiseStopIteration(vm); });
WICK_NATIVE(TakeReturned, [](Vm& vm) { return vm.takeReturned(); });
WICK_NATIVE(PassOnValue, sendTo);
WICK_NATIVE(PassOnException, passOnException);
WICK_NATIVE(GeneratorSend, [](Vm& vm, Boxed self, Boxed value) {
  return itemOrStop(vm, sendTo(vm, self, value));
});
WICK_NATIVE(GeneratorThrow, [](Vm& vm, Boxed self, Boxed exception) {
  return itemOrStop(vm, throwInto(vm, self, exception));
});
WICK_NATIVE(GeneratorClose, closeGenerator);

}  // namespace wick::runtime
