#include "wick/runtime/objects/lent_ints.h"

#include <algorithm>
#include <new>
#include <utility>
#include <vector>

#include "wick/runtime/objects/big_int.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/list.h"
#include "wick/runtime/objects/word.h"

namespace wick::runtime {
namespace {

// Values of a BigInt's `variant`.
constexpr uint8_t kNotLent = 0;
constexpr uint8_t kLent = 1;
constexpr uint8_t kSeenInList = 2;

// A list's words are all of one storage, and none is stale, so they can be followed.
void markIntsOf(const List& list) {
  if (list.isBoxed()) return;
  for (const Word word : list.words()) {
    if (!isRare(word, list.storage()) || holdsShortInt(word)) continue;
    auto* big = referentOf(word).cast<BigInt>();
    if (big != nullptr && !big->isImmortal()) big->variant = kSeenInList;
  }
}

}  // namespace

void LentInts::add(BigInt& big) {
  if (big.isImmortal() || big.variant != kNotLent) return;
  big.variant = kLent;
  big.next_lent = std::exchange(first_, &big);
  bytes_ += Heap::capacityOf(big);
  retain(big);
}

bool LentInts::takeMuchOf(const Heap& heap) const {
  return bytes_ > std::min(heap.bytesInUse(), heap.room()) / 16;
}

void LentInts::releaseUnused(Heap& heap, std::span<const Word> stack) {
  if (first_ == nullptr || holds_ != 0) return;
  // What only looks like a reference is never followed.
  std::vector<int64_t> suspected;
  const auto search = [&](std::span<const Word> registers) {
    for (const Word word : registers) {
      if (hasTag(word, kRareIntTag) || hasTag(word, kRareFloatTag))
        suspected.push_back(referentOf(word).bits());
    }
  };
  try {
    search(stack);
    heap.forEachTracked([&](const Container& object) {
      if (const auto* list = Boxed(object).cast<List>()) markIntsOf(*list);
      if (const auto* generator = Boxed(object).cast<Generator>()) search(generator->savedWords());
    });
  } catch (const std::bad_alloc&) {
    return;
  }
  std::ranges::sort(suspected);

  for (BigInt** link = &first_; *link != nullptr;) {
    BigInt& big = **link;
    if (big.variant == kSeenInList || std::ranges::binary_search(suspected, Boxed(big).bits())) {
      big.variant = kLent;
      link = &big.next_lent;
    } else {
      big.variant = kNotLent;
      *link = big.next_lent;
      bytes_ -= Heap::capacityOf(big);
      heap.release(big);
    }
  }
}

void LentInts::releaseAll(Heap& heap) {
  while (first_ != nullptr) heap.release(std::exchange(first_, first_->next_lent));
  bytes_ = 0;
}

}  // namespace wick::runtime
