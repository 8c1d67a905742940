#include "wick/source/arena.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <string_view>
#include <utility>

#include "wick/source/platform.h"

namespace wick {
namespace {

constexpr size_t kFirstBlockSize = 1024;
constexpr size_t kMaxBlockSize = size_t{64} << 10;
// Faulting pages in one at a time would take a tenth of the time to check a long file. An arena
// that has filled this many blocks goes on in huge pages.
constexpr size_t kBlocksBeforeHugePages = 24;
constexpr size_t kHugePageSize = size_t{2} << 20;
// A little less, so that malloc's header for the next block fits, and that one starts the next
// page.
constexpr size_t kHugeBlockSize = kHugePageSize - 16;

}  // namespace

// The header of a block, followed by `capacity` bytes.
struct Arena::Block {
  Block* previous;
  size_t capacity;
  size_t ordinal;

  char* data() { return reinterpret_cast<char*>(this + 1); }
  bool isHugePage() const { return sizeof(Block) + capacity == kHugeBlockSize; }

  static Block* create(Block* previous, size_t capacity) {
    const Block header{previous, capacity, previous != nullptr ? previous->ordinal + 1 : 0};
    if (!header.isHugePage()) return new (operator new(sizeof(Block) + capacity)) Block(header);
    void* page = operator new(kHugeBlockSize, std::align_val_t{kHugePageSize});
    platform::adviseHugePages(page, kHugePageSize);
    return new (page) Block(header);
  }

  static void destroyChain(Block* block) {
    while (block != nullptr) {
      Block* doomed = std::exchange(block, block->previous);
      if (doomed->isHugePage()) {
        operator delete(doomed, std::align_val_t{kHugePageSize});
      } else {
        operator delete(doomed);
      }
    }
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
  size_t usual = kFirstBlockSize;
  if (current_ != nullptr) {
    usual = current_->ordinal < kBlocksBeforeHugePages
                ? std::min(2 * current_->capacity, kMaxBlockSize)
                : kHugeBlockSize - sizeof(Block);
  }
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
