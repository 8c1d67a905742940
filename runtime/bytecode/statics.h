#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "wick/runtime/objects/class.h"
#include "wick/runtime/objects/layout.h"
#include "wick/runtime/objects/value.h"
#include "wick/source/arena.h"
#include "wick/types/class_type.h"
#include "wick/types/ivalue.h"

namespace wick::runtime {

// Layouts and immortal objects, made on demand, which live as long as this does. A program has one.
// So has an instance that meets a type that its program never mentions.
class Statics {
 public:
  // What `shared` has is not made again. It must outlive this, and not change.
  explicit Statics(const Statics* shared = nullptr) : shared_(shared) {}
  Statics(const Statics&) = delete;
  Statics& operator=(const Statics&) = delete;
  ~Statics();

  // Null if it hasn't been made.
  const Layout* find(const Type& type) const;
  const Layout& layoutOf(const Type& type);
  // The class whose instances have this type. There must be one.
  const Class& classOf(const Type& type);
  // For filling in. Requires that there is no shared table.
  Layout& mutableLayoutOf(const Type& type);

  // Nothing if the value is or holds a mutable container.
  std::optional<Boxed> constant(const IValue& value);
  Boxed constant(Word raw, Storage storage);
  // The way back, as Vm::unbox() and Vm::intWord().
  Word unbox(Boxed value, Storage storage);
  Word intWord(int64_t value, Storage storage);
  Boxed string(std::string_view text);
  // The int that a literal spells. Nothing if that fits in 64 bits, or if the literal is malformed
  // or has more digits than Python allows a decimal one.
  std::optional<Boxed> bigInt(std::string_view literal);
  // A closure that holds nothing.
  Boxed closure(const Layout& layout);

  // Clears `tracked` for each type whose values can reach no cycle, which takes knowing all
  // classes.
  void untrackAcyclicLayouts();

 private:
  template <typename T>
  T& makeImmortal(Kind kind, size_t extra = 0);
  Boxed makeBigInt(bool is_negative, std::span<const uint64_t> limbs);
  // `raw` is an int64_t or a double, whatever its bits.
  Boxed number(Word raw, Storage storage);
  Layout& add(const Type& type);
  const Layout& addClass(const ClassType& type);
  void addMembers(Layout& layout, const ClassType& type);
  std::optional<Boxed> tuple(const IValue& value, const Layout* names);

  const Statics* shared_;
  Arena arena_;
  std::deque<Layout> layouts_;
  // These also grow while a script runs, and unlike Abseil's they survive a failed allocation.
  std::unordered_map<const Type*, Layout*> by_type_;
  std::unordered_map<std::string_view, Boxed> strings_;
  std::unordered_map<std::string_view, Boxed> big_ints_;  // by their literals
  std::vector<IValue*> opaque_values_;                    // in the arena, which runs no destructors
};

// What a tuple of this static type has for a layout: its own if it has field names, or else null.
const Layout* namesOf(const Layout& tuple);

}  // namespace wick::runtime
