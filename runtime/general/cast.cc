#include "wick/runtime/general/cast.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/runtime/general/delegate.h"
#include "wick/runtime/general/is_instance.h"
#include "wick/runtime/natives/sequence.h"
#include "wick/runtime/natives/support.h"
#include "wick/runtime/objects/buffer.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/set.h"
#include "wick/types/gradual.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

const TypePtr& ownTypeOf(Boxed container) {
  return static_cast<const Container*>(container.pointer())->layout->type;
}

bool isMutableContainer(Boxed value) {
  return value.is<List>() || value.is<Dict>() || value.is<Set>();
}

bool isOfOneClass(const Type& type) {
  return isAbstract(type, Abstract::Range) || isAbstract(type, Abstract::Slice) ||
         isAbstract(type, Abstract::Class) || isAbstract(type, Abstract::FrozenSet);
}

// One cast. A value that doesn't fit gives a Failure with nothing raised, and misfit() says why.
class Caster {
 public:
  explicit Caster(Vm& vm) : vm_(vm) {}

  bool hasMisfit() const { return has_misfit_; }
  // Empty if the whole value is simply of another class.
  const std::string& misfit() const { return misfit_; }

  Owned<> visit(Boxed value, const Type& type) {
    WICK_ASSIGN(const bool fits, isInstance(vm_, value, type));
    if (fits) return vm_.own(value);
    WICK_TRY(vm_.checkStack(" while checking the type of a value"));
    switch (type.kind()) {
      case TypeKind::ListType:
      case TypeKind::DictType:
      case TypeKind::SetType:
        if (isMutableContainer(value) && ownTypeOf(value)->kind() == type.kind())
          return narrow(value, type);
        break;
      case TypeKind::ClassType:
        if (isOfDerivedClass(value, type)) return narrow(value, *containerBaseOf(type));
        break;
      case TypeKind::TupleType:
      case TypeKind::VarTupleType:
        if (value.is<Tuple>()) return visitTuple(value.as<Tuple>(), type);
        break;
      case TypeKind::OptionalType:
      case TypeKind::UnionType:
        return visitUnion(value, *type.expect<UnionType>());
      case TypeKind::AbstractType:
        // An object is found wanting where it is used, unless the type is that of one class.
        if (classOf(vm_, value) != nullptr && !isOfOneClass(type)) return vm_.own(value);
        break;
      default:
        break;
    }
    return refuse("");
  }

 private:
  Failure refuse(std::string why) {
    has_misfit_ = true;
    misfit_ = std::move(why);
    return {};
  }

  // `label` is called only if the part doesn't fit.
  template <typename Label>
  Owned<> visitPart(Boxed part, const Type& type, Label label) {
    Owned<> result = visit(part, type);
    if (result.ok() || !has_misfit_) return result;
    return refuse(misfit_.empty() ? absl::StrCat(label(), " is a '", typeName(part), "'")
                                  : absl::StrCat("in ", label(), ", ", misfit_));
  }

  Owned<> visitUnion(Boxed value, const UnionType& type) {
    std::string best;

    for (const TypePtr& alternative : type.getTypes()) {
      Owned<> result = visit(value, *alternative);
      if (result.ok() || !std::exchange(has_misfit_, false)) return result;
      if (!misfit_.empty()) best = std::move(misfit_);
    }
    return refuse(std::move(best));
  }

  Owned<> visitTuple(const Tuple& tuple, const Type& type) {
    const bool is_fixed = type.is<TupleType>();
    if (is_fixed && tuple.size != type.containedTypeSize()) {
      return refuse(absl::StrCat("its length is ", tuple.size));
    }
    WICK_TRY(vm_.charge(tuple.size));
    std::vector<Owned<>> owners;
    std::vector<Boxed> items;
    for (size_t i = 0; i < tuple.size; ++i) {
      WICK_TRY(owners.emplace_back(visitPart(tuple[i], *type.containedType(is_fixed ? i : 0),
                                             [&] { return absl::StrCat("item ", i); })));
      items.push_back(owners.back().get());
    }
    if (std::ranges::equal(items, tuple.items())) return vm_.own(tuple);
    return Tuple::make(vm_, items);
  }

  Owned<> narrow(Boxed container, const Type& wanted) {
    const TypePtr own = ownTypeOf(container);
    const TypePtr type = meetTypes(own, &wanted);
    if (!type) return refuse(absl::StrCat("it is a `", own->annotation_str(), "`"));
    if (std::ranges::count(vm_.pinned(), container) != 0) {
      return refuse("it is being changed or searched under a looser type");
    }
    const Layout& layout = vm_.layoutOf(*type);
    // It may hold itself, and must not take two types at once.
    const Pin pin(vm_, container);
    WICK_TRY(container.is<List>()   ? narrowList(container.as<List>(), layout)
             : container.is<Dict>() ? checkDict(container.as<Dict>(), *type)
                                    : checkSet(container.as<Set>(), *type));
    static_cast<Container*>(container.pointer())->layout = &layout;
    return vm_.own(container);
  }

  // A list whose type can change is boxed.
  Result<> narrowList(List& list, const Layout& layout) {
    WICK_TRY(vm_.charge(list.size));
    for (size_t i = 0; i < list.size; ++i) {
      WICK_TRY(replacePart(list.items[i].boxed, *layout.type->containedType(0),
                           [&] { return absl::StrCat("item ", i); }));
    }
    if (layout.item_storage == Storage::Boxed) return {};
    // Unboxing can fail, and must leave the list whole if it does.
    Buffer<Word> raw(vm_);
    WICK_TRY(raw.resize(list.size));
    for (size_t i = 0; i < list.size; ++i) {
      WICK_ASSIGN(raw[i], vm_.unbox(list.items[i].boxed, layout.item_storage));
    }
    for (size_t i = 0; i < list.size; ++i)
      vm_.heap().release(std::exchange(list.items[i], raw[i]).boxed);
    list.variant = static_cast<uint8_t>(layout.item_storage);
    return {};
  }

  Result<> checkDict(Dict& dict, const Type& type) {
    WICK_TRY(vm_.charge(dict.used));
    for (int64_t at = dict.next(0); at >= 0; at = dict.next(at + 1)) {
      Dict::Entry& entry = dict.entries[at];
      WICK_TRY(replacePart(entry.key, *type.containedType(0), [] { return "a key"; }));
      WICK_TRY(replacePart(entry.value, *type.containedType(1), [&] {
        const auto* key = entry.key.cast<Str>();
        return key != nullptr ? absl::StrCat("the value for '", key->view().substr(0, 40), "'")
                              : "a value";
      }));
    }
    return {};
  }

  Result<> checkSet(Set& set, const Type& type) {
    WICK_TRY(vm_.charge(set.slot_count));
    for (int64_t at = set.next(0); at >= 0; at = set.next(at + 1)) {
      WICK_TRY(replacePart(set.slots[at].item, *type.containedType(0), [] { return "an item"; }));
    }
    return {};
  }

  template <typename Label>
  Result<> replacePart(Boxed& part, const Type& type, Label label) {
    WICK_ASSIGN(Owned<> checked, visitPart(part, type, label));
    vm_.heap().replace(part, checked.take());
    return {};
  }

  Vm& vm_;
  bool has_misfit_ = false;
  std::string misfit_;
};

template <typename Place>
Owned<> castOrRaise(Vm& vm, Boxed value, const Type& type, Place place) {
  Caster caster(vm);
  Owned<> result = caster.visit(value, type);
  if (result.ok() || !caster.hasMisfit()) return result;
  return raiseTypeError(vm, "expected `", type.annotation_str(), "` for ", place(), ", found ",
                        value.isNone() ? "None" : absl::StrCat("a '", typeName(value), "'"),
                        caster.misfit().empty() ? "" : ": ", caster.misfit());
}

}  // namespace

Owned<> cast(Vm& vm, Boxed value, const Type& type, std::string_view place) {
  return castOrRaise(vm, value, type, [&] { return place; });
}

Result<bool> tryCast(Vm& vm, Boxed value, const Type& type) {
  Caster caster(vm);
  const Owned<> result = caster.visit(value, type);
  if (!result.ok() && !caster.hasMisfit()) return Failure{};
  return result.ok() && result.get() == value;
}

Owned<> admit(Vm& vm, const Container& container, size_t part, Boxed value) {
  const Type& own = *container.layout->type;
  if (own.containedType(part)->is<AnyType>()) return vm.own(value);
  const Pin pin(vm, container);
  return castOrRaise(vm, value, *own.containedType(part), [&] {
    return absl::StrCat(!own.is<DictType>() ? "an item"
                        : part == 0         ? "a key"
                                            : "a value",
                        " of this `", own.annotation_str(), "`");
  });
}

Owned<> admitAll(Vm& vm, const Container& container, Boxed source) {
  const TypeArrayRef parts = container.layout->type->containedTypes();
  if (std::ranges::all_of(parts, [](const TypePtr& part) { return part->is<AnyType>(); }) ||
      ownTypeOf(source) == container.layout->type) {
    return vm.own(source);
  }
  const Native& copy = source.is<List>()   ? kNativeListCopy
                       : source.is<Dict>() ? kNativeDictCopy
                                           : kNativeSetCopy;
  const TypePtr loose = source.is<List>() ? anyList() : source.is<Dict>() ? anyDict() : anySet();
  WICK_ASSIGN(const Owned<> copied, callNative(vm, copy, loose, source));
  return cast(
      vm, copied.get(), *loose->createWithContained(parts),
      absl::StrCat("what is added to this `", container.layout->type->annotation_str(), "`"));
}

}  // namespace wick::runtime
