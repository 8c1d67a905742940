#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "wick/resolver/emitter.h"
#include "wick/resolver/iterator.h"
#include "wick/resolver/operand.h"

namespace wick {

// Never null. What can't be iterated is reported, and gives poison items.
std::unique_ptr<Iterator> emitIter(Emitter& emitter, const Operand& iterable);

// `iter(iterable)`, as a value.
Value* emitIteratorValue(Emitter& emitter, const Operand& iterable);

// Emits `body` for each item: in a loop, in the nested loops of a generator expression, or unrolled
// for a tuple whose elements differ in type. To stop early, exit a scope round the whole.
void forEach(Emitter& emitter, const Operand& iterable, const LoopSpec& loop, LoopBody body);

// What iterating gives, if the number of items is known: the elements of a tuple of fixed length
// that can have no `__iter__` of its own, or a SugaredValue's asTuple().
std::optional<std::vector<Operand>> staticElements(Emitter& emitter, const Operand& operand);
// The types of the elements of a tuple of fixed length; nothing for any other type.
std::optional<std::vector<TypePtr>> staticElementTypes(const TypePtr& type);
// The elements, if a loop over them must be unrolled because their types differ.
std::optional<std::vector<Operand>> unrolledElements(Emitter& emitter, const Operand& iterable);

// A new list of the items. `element` is the type wanted of them, or null to join their own.
Value* collectList(Emitter& emitter, const Operand& iterable, const TypePtr& element = nullptr);

// Fills a new list, set or dict in loops that have not been emitted yet. Unless it is given, the
// type of its elements is the join of all that are added, and so is known only at the end.
class Collector {
 public:
  // `kind` is ListType, SetType or DictType. `expected` is a hint for the container, or null.
  Collector(Emitter& emitter, TypeKind kind, const TypePtr& expected);

  // The types that the hint asks for, or null.
  const TypePtr& expectedKey() const { return wanted_key_; }
  const TypePtr& expectedItem() const { return wanted_item_; }

  void add(const Operand& item);
  void add(const Operand& key, const Operand& item);
  // If no item can be added, later uses say what the container holds, or else it holds `Any`.
  Value* finish();
  // Instead of finish(), for `list()`, `set()` and `dict()`, which are typed as empty displays are.
  Value* finishEmpty();
  // Instead of finish(), for a list that turned out not to be needed, and was given nothing.
  void abandon();

 private:
  Value* accept(const Operand& operand, const TypePtr& wanted, TypePtr& joined);
  Value* finishWith(const TypePtr& key_fallback, const TypePtr& item_fallback);

  Emitter& emitter_;
  TypeKind kind_;
  SourceRange range_;
  Value* container_;
  TypePtr wanted_key_;
  TypePtr wanted_item_;
  TypePtr key_;
  TypePtr item_;
};

// A Dict or Set type. A key that can't be hashed is reported at `range`, and gives the error type.
TypePtr dictTypeOf(Emitter& emitter, const TypePtr& key, const TypePtr& value, SourceRange range);
TypePtr setTypeOf(Emitter& emitter, const TypePtr& element, SourceRange range);

}  // namespace wick
