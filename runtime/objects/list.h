#pragma once

#include <cstddef>
#include <span>

#include "wick/runtime/objects/vm.h"

namespace wick::runtime {

// Items are Words: raw in a list of int, float or bool, and otherwise boxed and owned.
struct List : Derivable {
  static constexpr Kind kKind = Kind::List;

  // An empty list. `layout` is the list's own.
  static Owned<List> make(Vm& vm, const Layout& layout, size_t capacity = 0);

  Storage storage() const { return static_cast<Storage>(variant); }
  bool isBoxed() const { return storage() == Storage::Boxed; }
  std::span<Word> words() const { return {items, size}; }

  // Indices are in range.
  Owned<> get(Vm& vm, size_t index) const { return vm.box(items[index], storage()); }
  Result<> set(Vm& vm, size_t index, Boxed value);

  // Makes room for `wanted` items in all. Growing again and again takes amortised linear time.
  Result<> reserve(Vm& vm, size_t wanted) {
    return wanted <= capacity ? Result<>() : grow(vm, wanted);
  }
  Result<> append(Vm& vm, Boxed value) {
    WICK_ASSIGN(const Word word, vm.unbox(value, storage()));
    return appendWord(vm, word);
  }
  // These take Words in the list's storage, and retain the boxed ones.
  Result<> appendWord(Vm& vm, Word word) {
    WICK_TRY(reserve(vm, size + 1));
    if (isBoxed()) retain(word.boxed);
    items[size++] = word;
    return {};
  }
  // Charges for the work. `more` lies in this list only if room has been reserved.
  Result<> appendWords(Vm& vm, std::span<const Word> more);

  // Releases the items and their memory.
  void clear(Heap& heap);

  size_t size;
  size_t capacity;
  Word* items;  // `capacity * sizeof(Word)` bytes of the heap's, or null

 private:
  Result<> grow(Vm& vm, size_t wanted);
};

}  // namespace wick::runtime
