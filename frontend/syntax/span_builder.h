#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <vector>

#include "wick/frontend/syntax/span.h"
#include "wick/source/arena.h"

namespace wick::ast {

// Room for the lists that are being parsed. They nest, so one stack serves them all.
class ScratchStack {
 public:
  explicit ScratchStack(Arena& arena) : arena_(arena) {}

 private:
  template <typename T>
  friend class SpanBuilder;

  Arena& arena_;
  std::vector<std::byte> bytes_;
  size_t top_ = 0;
};

// Collects a list of unknown length. Only the newest unfinished builder of a stack may be used.
template <typename T>
class SpanBuilder {
 public:
  explicit SpanBuilder(ScratchStack& stack) : stack_(stack), start_(stack.top_) {}

  void add(const T& item) {
    assert(stack_.top_ == start_ + size_ * sizeof(T));
    if (stack_.top_ + sizeof(T) > stack_.bytes_.size()) [[unlikely]] {
      stack_.bytes_.resize(std::max<size_t>(1024, 2 * stack_.bytes_.size()));
    }
    std::memcpy(stack_.bytes_.data() + stack_.top_, &item, sizeof(T));
    stack_.top_ += sizeof(T);
    ++size_;
  }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  // Moves the items to the arena. Must be called once.
  Span<T> finish() {
    stack_.top_ = start_;
    return Span<T>::copy(stack_.arena_, stack_.bytes_.data() + start_, size_);
  }

 private:
  ScratchStack& stack_;
  size_t start_;
  size_t size_ = 0;
};

}  // namespace wick::ast
