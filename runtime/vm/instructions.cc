#include "wick/runtime/vm/instructions.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/algorithms/outcome.h"
#include "wick/runtime/algorithms/slice.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/machine.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

// The elements of a display whose arguments are boxed. They are borrowed.
class Elements {
 public:
  Elements(const CallSite& site, const Word* registers) {
    if (site.is_spread) {
      const auto& list = registers[site.arguments()[0]].boxed.as<List>();
      all_ = {&list.items->boxed, list.size};
      return;
    }
    for (size_t i = 0; i < site.count; ++i) few_[i] = registers[site.arguments()[i]].boxed;
    all_ = {few_.data(), site.count};
  }
  Elements(const Elements&) = delete;
  Elements& operator=(const Elements&) = delete;

  std::span<const Boxed> all() const { return all_; }

 private:
  std::array<Boxed, CallSite::kMaxDisplayElements> few_;
  std::span<const Boxed> all_;
};

}  // namespace

Boxed makeRecord(Vm& vm, Kind kind, const CallSite& site, const Word* registers) {
  if (site.is_spread) {
    return Tuple::make(vm, Elements(site, registers).all(), site.record_layout).take();
  }
  auto* record = static_cast<Record*>(vm.heap().allocateObject(
      kind, sizeof(Record) + site.count * sizeof(Boxed), site.layout->tracked));
  if (record == nullptr) [[unlikely]] {
    return Owned<>(vm.outOfMemory()).take();
  }
  record->layout = site.record_layout;
  for (size_t i = 0; i < site.count; ++i) {
    record->size = i;  // boxing may run the collector
    (*record)[i] = vm.box(registers[site.arguments()[i]], site.convention.parameters[i]).take();
    if ((*record)[i].isUnset()) [[unlikely]] {
      vm.heap().release(record);
      return Boxed::unset();
    }
  }
  record->size = site.count;
  return record;
}

Boxed makeList(Vm& vm, const CallSite& site, const Word* registers) {
  Owned<List> list = List::make(vm, *site.layout, site.count);
  if (!list.ok()) return Boxed::unset();
  for (size_t i = 0; i < site.count; ++i) {
    list->items[i] = registers[site.arguments()[i]];
    if (list->isBoxed()) retain(list->items[i].boxed);
  }
  list->size = site.count;
  return list.take();
}

Boxed makeDict(Vm& vm, const CallSite& site, const Word* registers) {
  const Elements elements(site, registers);
  const auto make = [&]() -> Owned<Dict> {
    WICK_ASSIGN(Owned<Dict> dict, Dict::make(vm, *site.layout));
    for (size_t i = 0; i < elements.all().size(); i += 2) {
      WICK_TRY(dict->set(vm, elements.all()[i], elements.all()[i + 1]));
    }
    return dict;
  };
  return vm.guard(make).take();
}

Boxed makeSet(Vm& vm, const CallSite& site, const Word* registers) {
  const Elements elements(site, registers);
  const auto make = [&]() -> Owned<Set> {
    WICK_ASSIGN(Owned<Set> set, Set::make(vm, *site.layout));
    for (const Boxed item : elements.all()) WICK_TRY(set->add(vm, item));
    return set;
  };
  return vm.guard(make).take();
}

Boxed concatenate(Vm& vm, const CallSite& site, const Word* registers) {
  return Str::concat(vm, Elements(site, registers).all()).take();
}

Boxed appendToString(Vm& vm, const CallSite& site, Word* registers) {
  Boxed& first = registers[site.arguments()[0]].boxed;
  if (!appendInPlace(vm, first, site, registers).ok()) return Boxed::unset();
  return std::exchange(first, Boxed::none());
}

Result<> appendInPlace(Vm& vm, Boxed& place, const CallSite& site, const Word* registers) {
  return Str::append(vm, place, Elements(site, registers).all().subspan(1));
}

Boxed* placeOf(const Instruction& store, const Word* registers, std::span<Boxed> globals) {
  if (store.opcode == Opcode::SetGlobal) return &globals[store.immediate.integer];
  const Boxed container = registers[store.a].boxed;
  if (store.opcode == Opcode::SetField) return &container.as<Object>()[store.immediate.integer];
  const Word key = registers[store.b];
  if (store.opcode == Opcode::SetStrDictItem)
    return container.as<Dict>().findStr(key.boxed.as<Str>());
  if (isRareInt(key.integer)) return nullptr;
  if (store.opcode == Opcode::SetIntDictItem) return container.as<Dict>().findInt(key.integer);
  const auto& list = container.as<List>();
  const std::optional<size_t> position = resolveIndex(key.integer, list.size);
  return position ? &list.items[*position].boxed : nullptr;
}

Result<> addIntKey(Vm& vm, Dict& dict, Word key, Boxed value) {
  WICK_ASSIGN(const Owned<> boxed, vm.box(key, Storage::Int));
  WICK_ASSIGN(const int64_t hash, hashOf(vm, boxed.get()));
  return dict.insert(vm, boxed.get(), hash, value);
}

// Where a number is kept is no concern of a script's.
bool isSameObject(Boxed a, Boxed b) {
  if (a == b) return true;
  if (!a.isPointer() || !b.isPointer()) return false;
  if (a.is<Closure>() || b.is<Closure>()) return isSameCallable(a, b);
  if (a.kind() != b.kind()) return false;
  if (a.is<Opaque>()) return a.as<Opaque>().value.isAliasOf(b.as<Opaque>().value);
  if (a.is<BigInt>()) return std::is_eq(a.as<BigInt>().compare(b.as<BigInt>()));
  return (a.isInt() || a.isFloat()) && static_cast<const BigScalar*>(a.pointer())->bits ==
                                           static_cast<const BigScalar*>(b.pointer())->bits;
}

Failure raiseUndefined(Vm& vm, std::string_view name) {
  return vm.raiseJoined(ExceptionKind::NameError, {"name '", name, "' is not defined"});
}

Failure raiseMissingKey(Vm& vm, Word key) {
  WICK_ASSIGN(const Owned<> boxed, vm.box(key, Storage::Int));
  return vm.raise(ExceptionKind::KeyError, boxed.get());
}

Failure raiseFailedCast(Vm& vm, Boxed value, const Cast& cast) {
  return vm.guard([&] {
    return vm.raise(
        ExceptionKind::TypeError,
        absl::StrCat("`", cast.subject, "` should be `", cast.type().annotation_str(),
                     "` here, but it is now `", value.isNone() ? "None" : typeName(value), "`"));
  });
}

Result<Word> callCheckedNative(Vm& vm, const CallSite& site, const Word* registers) {
  static constexpr uint16_t kInOrder[] = {0, 1, 2, 3, 4};
  std::array<Word, std::size(kInOrder)> words;
  for (size_t i = 0; i < site.count; ++i) words[i] = registers[site.arguments()[i]];
  return vm.guard([&]() -> Result<Word> {
    const auto& container = *static_cast<const Container*>(words[0].boxed.pointer());
    const Pin pin(vm, container);
    absl::InlinedVector<Owned<>, 2> admitted;
    for (const auto [argument, part] : site.checked->stores) {
      Boxed& value = words[argument].boxed;
      WICK_TRY(admitted.emplace_back(part == Store::kAllParts ? admitAll(vm, container, value)
                                                              : admit(vm, container, part, value)));
      value = admitted.back().get();
    }
    return site.checked->native->entry(vm, words.data(), kInOrder, *site.layout);
  });
}

Result<> verifyType(Machine& machine, Boxed value, const Cast& claim) {
  WICK_ASSIGN(const bool fits, isInstance(machine, value, claim.type()));
  // What holds the attributes of a derived container is given the container's type.
  if (fits || (value.is<Object>() && containerBaseOf(claim.type()))) return {};
  return machine.guard([&] {
    return machine.abort(absl::StrCat("a fault in Wick: ", claim.subject, " has the static type `",
                                      claim.type().annotation_str(), "`, but gave a `",
                                      typeName(value), "`"));
  });
}

Boxed castTo(Vm& vm, Boxed value, const Cast& to) {
  const Result<bool> fits = isInstance(vm, value, to.type());
  if (!fits.ok()) return Boxed::unset();
  if (*fits) return retain(value);
  return vm.guard([&] { return cast(vm, value, to.type(), to.subject); }).take();
}

}  // namespace wick::runtime
