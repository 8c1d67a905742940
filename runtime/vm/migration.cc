#include "wick/runtime/vm/migration.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "wick/runtime/general/cast.h"
#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/bytes.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/set.h"
#include "wick/runtime/objects/str.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

const Layout* containerLayoutOf(Boxed value) {
  const bool has_one = value.isPointer() && isContainer(value.kind());
  return has_one ? static_cast<const Container*>(value.pointer())->layout : nullptr;
}

// Of a list, a dict or a set.
Boxed& derivedPartOf(Boxed container) {
  return static_cast<Derivable*>(container.pointer())->instance;
}

// What tells a function from the others of its program: its name, or else its text.
std::string_view labelOf(const Closure& closure) {
  const GraphFunction& source = *functionFor(*closure.layout).source;
  const GraphFunction::Names* names = source.closureNames();
  if (names == nullptr || names->own == "<lambda>")
    return source.unit().sources().text(source.range());
  return names->qualified.empty() ? names->own : names->qualified;
}

// The new program's type for each of the old one's.
class TypeMap {
 public:
  TypeMap(const CompilationUnit& old_unit, const CompilationUnit& new_unit) {
    std::unordered_map<std::string_view, const ClassType*> by_name;
    for (const ClassDefinition& definition : new_unit.classes()) {
      const ClassType& type = *definition.type;
      // A name that two classes have stands for neither.
      if (!by_name.emplace(type.qualifiedName(), &type).second) by_name[type.qualifiedName()] = {};
    }
    for (const ClassDefinition& definition : old_unit.classes()) {
      const ClassType* found = by_name[definition.type->qualifiedName()];
      const bool is_alike = found != nullptr && found->flavor() == definition.type->flavor();
      classes_[definition.type.get()] = is_alike ? found : nullptr;
    }
  }

  // Null if a class that it mentions is gone.
  TypePtr find(const TypePtr& type) const {
    std::vector<TypePtr> parts;
    for (const TypePtr& part : type->containedTypes()) {
      if (!parts.emplace_back(find(part))) return nullptr;
    }
    const auto* as_class = type->cast<ClassType>();
    if (as_class == nullptr) return parts.empty() ? type : type->withContained(parts);
    const auto found = classes_.find(&as_class->origin());
    if (found == classes_.end()) return type;
    if (found->second == nullptr || parts.empty()) return found->second;
    if (found->second->variances().size() != parts.size()) return nullptr;
    return ClassType::apply(*found->second, parts);
  }

 private:
  std::unordered_map<const ClassType*, const ClassType*> classes_;
};

// What the copies of all the variables share.
struct MigrationState {
  Machine& target;
  TypeMap types;
  // The new value for each old one that has been copied.
  std::unordered_map<const HeapObject*, Owned<>> copies;
  // For the old value of each variable, the new top level's.
  std::unordered_map<const HeapObject*, Owned<>> successors;
  // New values that have a meaning of their own, and so can't be filled in.
  std::unordered_set<const HeapObject*> taken;
};

// Copies one variable. A value that doesn't fit gives a Failure with nothing raised.
class Migrator {
 public:
  // A rehearsal changes nothing that the target has.
  Migrator(MigrationState& state, bool is_rehearsal)
      : state_(state), vm_(state.target), is_rehearsal_(is_rehearsal) {}

  const std::string& problem() const { return problem_; }
  const std::set<std::string>& resetAttributes() const { return reset_attributes_; }

  Owned<> copyWhole(Boxed old, Boxed current, const Type& type, std::string_view place) {
    WICK_ASSIGN(Owned<> value, copyAs(old, current, type, place));
    // Objects wait their turn, so that a long chain of them takes no stack.
    while (!unfilled_.empty()) {
      const Unfilled next = std::move(unfilled_.back());
      unfilled_.pop_back();
      WICK_TRY(fillObject(next));
    }
    return value;
  }

  void commit() {
    state_.copies.merge(copies_);
    state_.taken.merge(taken_);
  }

 private:
  struct Unfilled {
    const Object* old;
    Object* made;
    Owned<> current;  // what the new top level had in its place, or None
  };

  template <typename... Pieces>
  Failure refuse(const Pieces&... pieces) {
    problem_ = absl::StrCat(pieces...);
    return {};
  }

  Owned<> copyAs(Boxed old, Boxed current, const Type& type, std::string_view place) {
    WICK_ASSIGN(Owned<> value, copy(old, current));
    WICK_ASSIGN(const bool fits, tryCast(vm_, value.get(), type));
    if (fits) return value;
    const Layout* layout = classOf(old) != nullptr ? classOf(old) : containerLayoutOf(old);
    return refuse(place, " must now be `", type.annotation_str(), "`, and was `",
                  layout != nullptr ? layout->type->annotation_str() : typeName(old), "`");
  }

  Owned<> copy(Boxed old, Boxed current = Boxed::none()) {
    WICK_TRY(vm_.charge(1));
    if (!old.isPointer()) return vm_.own(old);
    for (const auto* known : {&state_.copies, &copies_}) {
      const auto found = known->find(old.pointer());
      if (found != known->end()) return vm_.own(found->second.get());
    }
    switch (old.kind()) {
      case Kind::Int:
        return vm_.box(old.asInt());
      case Kind::Float:
        return vm_.box(old.asFloat());
      case Kind::BigInt:
        return BigInt::make(vm_, old.as<BigInt>().is_negative, old.as<BigInt>().limbs());
      case Kind::Complex:
        return Complex::make(vm_, old.as<Complex>().value);
      case Kind::Str:
        return remember(old, Str::make(vm_, old.as<Str>().view()));
      case Kind::Bytes:
        return remember(old, old.as<Bytes>().like(vm_, old.as<Bytes>().view()));
      case Kind::Opaque:
        return Opaque::make(vm_, old.as<Opaque>().value);
      case Kind::EnumMember:
        return findMember(old.as<EnumMember>());
      case Kind::Tuple:
        return remember(old, copyTuple(old.as<Tuple>()));
      case Kind::List:
      case Kind::Dict:
      case Kind::Set:
      case Kind::Object:
        return copyContainer(old, current);
      default:
        return refuse("it holds a '", typeName(old), "', which belongs to the old code");
    }
  }

  Owned<> remember(Boxed old, Owned<> made) {
    if (made.ok()) copies_.try_emplace(old.pointer(), vm_.own(made.get()));
    return made;
  }

  Result<const Layout*> layoutFor(const Layout& old) {
    const TypePtr type = state_.types.find(old.type);
    if (!type) return refuse("there is no longer a `", old.type->annotation_str(), "`");
    const TypePtr old_base = containerBaseOf(*old.type);
    const TypePtr base = containerBaseOf(*type);
    if (old_base && base ? old_base->kind() != base->kind() : old_base != base)
      return refuse("the base of `", type->annotation_str(), "` has changed");
    return &vm_.layoutOf(*type);
  }

  Owned<> findMember(const EnumMember& old) {
    WICK_ASSIGN(const Layout* const layout, layoutFor(*old.layout));
    const ClassType& type = *layout->type->expect<ClassType>();
    const std::optional<size_t> index = type.findEnumMember(old.name->view());
    if (!index)
      return refuse("`", type.name(), "` no longer has a member `", old.name->view(), "`");
    return vm_.own(*layout->members[*index]);
  }

  Owned<> copyTuple(const Tuple& old) {
    WICK_TRY(vm_.checkStack(" in a value that is kept"));
    const Layout* layout = nullptr;
    if (old.layout != nullptr) {
      WICK_ASSIGN(layout, layoutFor(*old.layout));
    }
    const auto* named = layout != nullptr ? layout->type->cast<ClassType>() : nullptr;
    const auto name_of = &ClassType::Attribute::name;
    if (named != nullptr && !std::ranges::equal(named->attributes(),
                                                old.layout->type->expect<ClassType>()->attributes(),
                                                {}, name_of, name_of)) {
      return refuse("the fields of `", named->name(), "` have changed");
    }
    std::vector<Owned<>> owners;
    std::vector<Boxed> items;
    for (const Boxed item : old.items()) {
      WICK_TRY(owners.emplace_back(
          named != nullptr
              ? copyAs(item, Boxed::none(), *named->attributes()[items.size()].type, "a field")
              : copy(item)));
      items.push_back(owners.back().get());
    }
    return Tuple::make(vm_, items, layout);
  }

  // Whether `current` is free to take the old value's place. What is hashed by its contents may
  // already be a key.
  bool claim(Boxed current, const Layout& layout) {
    const Layout* own = containerLayoutOf(current);
    if (own == nullptr || own->type != layout.type || state_.taken.contains(current.pointer()))
      return false;
    if (current.is<Set>() && current.as<Set>().isFrozen()) return false;
    const auto* as_class = layout.type->cast<ClassType>();
    if (as_class != nullptr &&
        (as_class->dataclassOptions().frozen ||
         (layout.method(Special::Hash) != nullptr && !as_class->disablesHash())))
      return false;
    return taken_.insert(current.pointer()).second;
  }

  Owned<> copyContainer(Boxed old, Boxed current) {
    WICK_TRY(vm_.checkStack(" in a value that is kept"));
    WICK_ASSIGN(const Layout* const layout, layoutFor(*containerLayoutOf(old)));
    const auto successor = state_.successors.find(old.pointer());
    if (successor != state_.successors.end() && claim(successor->second.get(), *layout)) {
      current = successor->second.get();
    } else if (!claim(current, *layout)) {
      current = Boxed::none();
    }
    WICK_ASSIGN(Owned<> made, remember(old, !current.isNone() && !is_rehearsal_ ? vm_.own(current)
                                            : old.is<Object>() ? Owned<>(Object::make(vm_, *layout))
                                            : old.is<List>()   ? Owned<>(List::make(vm_, *layout))
                                            : old.is<Dict>()   ? Owned<>(Dict::make(vm_, *layout))
                                                               : Owned<>(Set::make(vm_, *layout))));
    if (old.is<Object>()) {
      unfilled_.push_back({&old.as<Object>(), &made.get().as<Object>(), vm_.own(current)});
    } else {
      WICK_ASSIGN(Owned<> derived,
                  copy(derivedPartOf(old), current.isNone() ? current : derivedPartOf(current)));
      vm_.heap().replace(derivedPartOf(made.get()), derived.take());
      const TypeArrayRef parts = layout->type->containedTypes();
      WICK_TRY(old.is<List>()   ? fillList(old.as<List>(), made.get().as<List>(), parts)
               : old.is<Dict>() ? fillDict(old.as<Dict>(), made.get().as<Dict>(), parts)
                                : fillSet(old.as<Set>(), made.get().as<Set>(), parts));
    }
    return made;
  }

  Result<> fillList(const List& old, List& made, TypeArrayRef parts) {
    made.clear(vm_.heap());
    for (size_t i = 0; i < old.size; ++i) {
      // A raw word is boxed by the target, so that nothing is allocated in the source.
      WICK_ASSIGN(const Owned<> original, old.get(vm_, i));
      WICK_ASSIGN(const Owned<> item, copyAs(original.get(), Boxed::none(), *parts[0], "an item"));
      WICK_TRY(made.append(vm_, item.get()));
    }
    return {};
  }

  // A key must be whole before it is hashed.
  Owned<> copyKey(Boxed old, const Type& type) {
    const bool has_parts = old.is<Object>() || old.is<Tuple>();
    return has_parts ? copyWhole(old, Boxed::none(), type, "a key")
                     : copyAs(old, Boxed::none(), type, "a key");
  }

  Result<> fillDict(const Dict& old, Dict& made, TypeArrayRef parts) {
    made.clear(vm_.heap());
    made.variant = old.variant;
    for (int64_t at = old.next(0); at >= 0; at = old.next(at + 1)) {
      WICK_ASSIGN(const Owned<> key, copyKey(old.keyAt(at), *parts[0]));
      WICK_ASSIGN(const Owned<> item, copyAs(old.valueAt(at), Boxed::none(), *parts[1], "an item"));
      WICK_TRY(made.set(vm_, key.get(), item.get()));
    }
    return {};
  }

  Result<> fillSet(const Set& old, Set& made, TypeArrayRef parts) {
    made.clear(vm_.heap());
    for (int64_t at = old.next(0); at >= 0; at = old.next(at + 1)) {
      WICK_ASSIGN(const Owned<> item, copyKey(old.itemAt(at), *parts[0]));
      WICK_TRY(made.add(vm_, item.get()));
    }
    return {};
  }

  bool hasBecome(Boxed old, Boxed fresh) const {
    if (!old.isPointer()) return old == fresh;
    if (old.is<Class>()) return fresh.is<Class>() && old.as<Class>().name == fresh.as<Class>().name;
    for (const auto* known :
         {&std::as_const(state_).copies, &copies_, &std::as_const(state_).successors}) {
      const auto found = known->find(old.pointer());
      if (found != known->end()) return found->second.get() == fresh;
    }
    return false;
  }

  // Whether `fresh` is the same function in the new code, and is bound to the same object.
  bool isNewVersionOf(Boxed old_value, Boxed fresh_value) const {
    if (!old_value.is<Closure>() || !fresh_value.is<Closure>())
      return hasBecome(old_value, fresh_value);
    const auto& old = old_value.as<Closure>();
    const auto& fresh = fresh_value.as<Closure>();
    return labelOf(old) == labelOf(fresh) &&
           std::ranges::equal(old.captures(), fresh.captures(),
                              [this](Boxed a, Boxed b) { return hasBecome(a, b); });
  }

  Result<> fillObject(const Unfilled& object) {
    const ClassType& old_type = *object.old->layout->type->expect<ClassType>();
    const ClassType& type = *object.made->layout->type->expect<ClassType>();
    const auto* current = object.current.get().cast<Object>();
    for (size_t slot = 0; slot < type.attributes().size(); ++slot) {
      const auto& [name, wanted] = type.attributes()[slot];
      const std::optional<size_t> old_slot = old_type.findAttribute(name);
      if (!old_slot && current == nullptr)
        return refuse("`", type.name(), "` has a new attribute `", name, "`");
      const Boxed old = old_slot ? (*object.old)[*old_slot] : Boxed::unset();
      const Boxed fresh = current != nullptr ? (*current)[slot] : Boxed::unset();
      // The new top level has the new code's function there.
      if (old.isUnset() || (old.is<Closure>() && fresh.is<Closure>())) {
        if (!old.isUnset() && !isNewVersionOf(withoutAdapter(old), withoutAdapter(fresh)))
          reset_attributes_.insert(absl::StrCat(type.name(), ".", name));
        vm_.heap().replace((*object.made)[slot], retain(fresh));
        continue;
      }
      WICK_ASSIGN(Owned<> value,
                  copyAs(old, fresh, *wanted, absl::StrCat("`", type.name(), ".", name, "`")));
      vm_.heap().replace((*object.made)[slot], value.take());
    }
    return {};
  }

  MigrationState& state_;
  Machine& vm_;
  bool is_rehearsal_;
  std::unordered_map<const HeapObject*, Owned<>> copies_;
  std::unordered_set<const HeapObject*> taken_;
  std::vector<Unfilled> unfilled_;
  std::string problem_;
  std::set<std::string> reset_attributes_;
};

// Nothing that `value` leads to is to be filled in.
Result<> protect(MigrationState& state, Boxed value) {
  std::vector<Boxed> pending = {value};
  while (!pending.empty()) {
    const Boxed next = pending.back();
    pending.pop_back();
    WICK_TRY(state.target.charge(1));
    if (!next.isPointer() || !state.taken.insert(next.pointer()).second) continue;
    if (isDerivable(next.kind())) pending.push_back(derivedPartOf(next));
    if (const auto* list = next.cast<List>(); list != nullptr && list->isBoxed()) {
      for (const Word item : list->words()) pending.push_back(item.boxed);
    } else if (const auto* dict = next.cast<Dict>()) {
      for (int64_t at = dict->next(0); at >= 0; at = dict->next(at + 1))
        pending.insert(pending.end(), {dict->keyAt(at), dict->valueAt(at)});
    } else if (next.is<Object>() || next.is<Tuple>()) {
      const std::span items = static_cast<const Record*>(next.pointer())->items();
      pending.insert(pending.end(), items.begin(), items.end());
    }
  }
  return {};
}

Result<> migrateOne(MigrationState& state, Boxed old, VariablePair& variable) {
  Machine& target = state.target;
  for (const bool is_rehearsal : {true, false}) {
    Migrator migrator(state, is_rehearsal);
    Owned<> value =
        migrator.copyWhole(old, target.global(variable.new_id), *variable.new_type, "it");
    if (value.ok() && !is_rehearsal) {
      target.heap().replace(target.global(variable.new_id), value.take());
      migrator.commit();
      variable.reset_attributes = migrator.resetAttributes();
    } else if (!value.ok()) {
      // By now the target has been changed, so it can't be left to go on.
      if (!is_rehearsal) {
        if (migrator.problem().empty()) return Failure{};
        return target.raise(ExceptionKind::RuntimeError, migrator.problem());
      }
      variable.problem = migrator.problem();
      if (!variable.problem.empty()) return {};
      WICK_ASSIGN(const Owned<Object> error, target.catchException(ExceptionKind::Exception));
      variable.problem = absl::StrCat("copying it raised ", typeName(error.get()));
      return {};
    }
  }
  return {};
}

}  // namespace

Result<> migrate(Machine& source, const CompilationUnit& source_unit, Machine& target,
                 const CompilationUnit& target_unit, std::span<VariablePair> variables) {
  MigrationState state = {target, {source_unit, target_unit}};
  const auto old_value = [&](const VariablePair& variable) {
    return variable.old_id ? source.global(*variable.old_id) : Boxed::unset();
  };
  for (const VariablePair& variable : variables) {
    const Boxed old = old_value(variable);
    const Boxed fresh = target.global(variable.new_id);
    if (variable.is_final) WICK_TRY(protect(state, fresh));
    const Layout* old_layout = containerLayoutOf(old);
    const Layout* layout = containerLayoutOf(fresh);
    if (old_layout == nullptr || layout == nullptr ||
        state.types.find(old_layout->type) != layout->type)
      continue;
    auto& counterparts = variable.is_final ? state.copies : state.successors;
    counterparts.try_emplace(old.pointer(), target.own(fresh));
  }
  for (VariablePair& variable : variables) {
    const Boxed old = old_value(variable);
    if (variable.is_final || old.isUnset()) continue;
    if (target.awaitsImport(variable.new_id)) {
      variable.problem = "the top level doesn't import its module";
    } else {
      WICK_TRY(migrateOne(state, old, variable));
    }
    // A later variable that starts with the same value may have gone its own way.
    if (!variable.problem.empty()) WICK_TRY(protect(state, target.global(variable.new_id)));
  }
  return {};
}

}  // namespace wick::runtime
