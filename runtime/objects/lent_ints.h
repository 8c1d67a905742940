#pragma once

#include <cstddef>
#include <span>

#include "wick/runtime/objects/value.h"

namespace wick::runtime {

class Heap;
struct BigInt;

// The BigInts that raw words may refer to. Counting such references would slow down every int, so
// this holds one for all of them, and from time to time looks for the words.
class LentInts {
 public:
  // Keeps all of them for as long as a native has taken raw words out of sight.
  class Hold {
   public:
    explicit Hold(LentInts& ints) : ints_(ints) { ++ints.holds_; }
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold() { --ints_.holds_; }

   private:
    LentInts& ints_;
  };

  void add(BigInt& big);

  // Lets go of those that no word refers to in `stack`, in a list or in a generator. The stack may
  // have words of any kind, and stale ones. Call it only where a script could run, since then no
  // other word is in use.
  void releaseUnused(Heap& heap, std::span<const Word> stack);
  // Whether they take enough of the heap to be worth a search through all of it.
  bool takeMuchOf(const Heap& heap) const;
  void releaseAll(Heap& heap);

 private:
  BigInt* first_ = nullptr;
  size_t bytes_ = 0;
  size_t holds_ = 0;
};

}  // namespace wick::runtime
