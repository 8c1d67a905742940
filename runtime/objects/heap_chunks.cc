// Where small blocks come from when their free list is empty.

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <new>
#include <utility>
#include <vector>

#include "wick/runtime/objects/heap.h"

namespace wick::runtime {
namespace {

constexpr size_t kFirstChunkSize = 1024;
constexpr size_t kMaxChunkSize = 64 << 10;

}  // namespace

void* Heap::carve(size_t size) {
  if (FreeBlock*& head = free_lists_[size / kGranule]; head != nullptr) {
    return std::exchange(head, head->next);
  }
  if (size > static_cast<size_t>(unused_end_ - unused_) && !findUnused(size)) return nullptr;
  return std::exchange(unused_, unused_ + size);
}

// Points `unused_` at `size` bytes or more: a span, a larger block, or else a new chunk.
bool Heap::findUnused(size_t size) {
  addFreeMemory(unused_, unused_end_ - unused_);
  unused_ = unused_end_ = nullptr;
  const auto use = [&](void* start, size_t length) {
    unused_ = static_cast<char*>(start);
    unused_end_ = unused_ + length;
    return true;
  };
  const auto reuse = [&] {
    if (FreeSpan* span = spans_) {
      spans_ = span->next;
      return use(span, span->size);
    }
    for (size_t granules = free_lists_.size() - 1; granules * kGranule >= size; --granules) {
      FreeBlock*& head = free_lists_[granules];
      if (head != nullptr) return use(std::exchange(head, head->next), granules * kGranule);
    }
    return false;
  };
  if (reuse()) return true;
  prepareToGrow(std::clamp(chunk_bytes_, kFirstChunkSize, kMaxChunkSize));
  if (reuse()) return true;

  // Blocks never move, so a script that pins a few in each chunk could hold the limit many times.
  if (chunk_bytes_ > 3 * limit_) return false;
  const size_t chunk_size = std::clamp(chunk_bytes_, kFirstChunkSize, kMaxChunkSize);
  void* memory = std::malloc(sizeof(Chunk) + chunk_size);
  if (memory == nullptr) return false;
  chunks_ = new (memory) Chunk{chunks_, chunk_size};
  chunk_bytes_ += chunk_size;
  return use(chunks_->data(), chunk_size);
}

void Heap::addFreeMemory(char* start, size_t size) {
  if (size > kMaxSmallSize) {
    spans_ = new (start) FreeSpan{spans_, size};
  } else if (size != 0) {
    FreeBlock*& head = free_lists_[size / kGranule];
    head = new (start) FreeBlock{head};
  }
}

// Is called before `size` more bytes are asked of malloc. Merging waits for a new peak, so that a
// steady load never pays for it, and for enough frees to cover its cost.
void Heap::prepareToGrow(size_t size) {
  const auto idle_bytes = [&] { return chunk_bytes_ - (used_ - outside_bytes_); };
  const auto wanted_bytes = [&] { return chunk_bytes_ + outside_bytes_ + size; };
  settled_idle_bytes_ = std::min(settled_idle_bytes_, idle_bytes());
  if (wanted_bytes() <= std::min(peak_bytes_, limit_)) return;
  if (idle_bytes() - settled_idle_bytes_ > chunk_bytes_ / 4) {
    mergeFreeBlocks();
    settled_idle_bytes_ = idle_bytes();
  }
  peak_bytes_ = std::max(peak_bytes_, wanted_bytes());
}

// Joins free blocks that are neighbours, and gives empty chunks back to malloc.
void Heap::mergeFreeBlocks() {
  struct ChunkMap {
    Chunk* chunk;
    std::bitset<kMaxChunkSize / kGranule> is_free = {};
  };
  std::vector<ChunkMap> maps;
  try {
    for (Chunk* chunk = chunks_; chunk != nullptr; chunk = chunk->next) maps.push_back({chunk});
  } catch (const std::bad_alloc&) {
    return;
  }
  std::ranges::sort(maps, std::less<>(), &ChunkMap::chunk);

  const auto mark = [&](void* start, size_t size) {
    ChunkMap& map =
        *std::prev(std::ranges::upper_bound(maps, start, std::less<void*>(), &ChunkMap::chunk));
    const size_t first = (static_cast<char*>(start) - map.chunk->data()) / kGranule;
    for (size_t i = 0; i < size / kGranule; ++i) map.is_free[first + i] = true;
  };
  addFreeMemory(unused_, unused_end_ - unused_);
  unused_ = unused_end_ = nullptr;
  for (; spans_ != nullptr; spans_ = spans_->next) mark(spans_, spans_->size);
  for (size_t granules = 1; granules < free_lists_.size(); ++granules) {
    for (FreeBlock*& head = free_lists_[granules]; head != nullptr; head = head->next) {
      mark(head, granules * kGranule);
    }
  }

  chunks_ = nullptr;
  for (const auto& [chunk, is_free] : maps) {
    const size_t count = chunk->size / kGranule;
    if (is_free.count() == count) {
      chunk_bytes_ -= chunk->size;
      std::free(chunk);
      continue;
    }
    chunk->next = std::exchange(chunks_, chunk);
    for (size_t end = 0; end < count; ++end) {
      const size_t start = end;
      while (end < count && is_free[end]) ++end;
      addFreeMemory(chunk->data() + start * kGranule, (end - start) * kGranule);
    }
  }
}

}  // namespace wick::runtime
