#pragma once

#include <cstdint>

#include "wick/runtime/objects/record.h"

namespace wick::runtime {

// A saved frame. Its registers follow it in memory, and the owning ones, which come first, are its
// items. While it runs they are on the stack, and it has no items. Its layout is a ClosureLayout.
struct Generator : Record {
  static constexpr Kind kKind = Kind::Generator;

  enum class State : uint8_t { Created, Suspended, Running, Finished, Failed };

  State state() const { return static_cast<State>(variant); }
  void setState(State state) { variant = static_cast<uint8_t>(state); }
  bool canResume() const { return state() == State::Created || state() == State::Suspended; }

  // It is what `map`, `zip` or the like gives, and to a script is no generator.
  bool isBuiltinIterator() const { return layout->is_builtin_iterator; }

  Word* registers() const { return reinterpret_cast<Word*>(data()); }
  // The registers, and perhaps a word of padding.
  std::span<const Word> savedWords() const {
    return {registers(), (Heap::capacityOf(*this) - sizeof(Generator)) / sizeof(Word)};
  }
};

// An iterator over a builtin container, or over an object that has only `__getitem__`.
struct Cursor : Record {
  static constexpr Kind kKind = Kind::Cursor;

  bool isBackward() const { return variant != 0; }
  // None once it is exhausted.
  Boxed& source() const { return (*this)[0]; }
  // These two are small ints. The size is that of a dict or a set when the iteration began.
  Boxed& position() const { return (*this)[1]; }
  Boxed& expectedSize() const { return (*this)[2]; }
};

}  // namespace wick::runtime
