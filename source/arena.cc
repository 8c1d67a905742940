#include "wick/source/arena.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <string_view>
#include <utility>

namespace wick {
namespace {

constexpr size_t kFirstBlockSize = 1024;
constexpr size_t kMaxBlockSize = size_t{64} << 10;

}  // namespace

// The header of a block, followed by `capacity` bytes.
struct Arena::Block {
  Block* previous;
  size_t capacity;

  char* data() { return reinterpret_cast<char*>(this + 1); }

  static Block* create(Block* previous, size_t capacity) {
    return new (operator new(sizeof(Block) + capacity)) Block{previous, capacity};
  }

  static void destroyChain(Block* block) {
    while (block != nullptr) operator delete(std::exchange(block, block->previous));
  }
};

Arena::~Arena() { Block::destroyChain(current_); }

void* Arena::allocateInNewBlock(size_t size, size_t alignment) {
  size_t needed = size + alignment;
  if (current_ != nullptr && needed > kMaxBlockSize / 4) {
    // A large request gets a block of its own, so that the rest of the current one isn't wasted.
    current_->previous = Block::create(current_->previous, needed);
    void* data = current_->previous->data();
    return std::align(alignment, size, data, needed);
  }
  const size_t usual =
      current_ == nullptr ? kFirstBlockSize : std::min(2 * current_->capacity, kMaxBlockSize);
  current_ = Block::create(current_, std::max(usual, needed));
  next_ = current_->data();
  end_ = next_ + current_->capacity;
  return allocate(size, alignment);
}

std::string_view Arena::copy(std::string_view text) {
  char* data = allocateArray<char>(text.size());
  std::ranges::copy(text, data);
  return {data, text.size()};
}

void Arena::reset() {
  if (current_ == nullptr) return;
  Block::destroyChain(std::exchange(current_->previous, nullptr));
  next_ = current_->data();
}

size_t Arena::bytesReserved() const {
  size_t total = 0;
  for (const Block* block = current_; block != nullptr; block = block->previous) {
    total += block->capacity;
  }
  return total;
}

}  // namespace wick
