#if defined(__x86_64__)

#include "runtime/native/slot_cache.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "wick/runtime/objects/word.h"

namespace wick::runtime::native {
namespace {

using namespace Xbyak::util;

// A loop leaves so many registers of each kind for the values that don't outlast a turn.
constexpr size_t kSpareRegisters = 3;

template <typename Vector, typename Predicate>
void eraseIf(Vector& vector, Predicate is_unwanted) {
  vector.erase(std::ranges::remove_if(vector, is_unwanted).begin(), vector.end());
}

}  // namespace

std::span<const SlotCache::Place> SlotCache::placesFor(bool is_real) {
  using Name = Xbyak::Operand;
  static constexpr Place kIntegers[] = {Name::R12, Name::R13, Name::R14, Name::R8, Name::R9,
                                        Name::R10, Name::R11, Name::RSI, Name::RDI};
  static constexpr Place kReals[] = {18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
  return is_real ? std::span<const Place>(kReals) : kIntegers;
}

bool SlotCache::isCalleeSaved(Place place) {
  return place >= Xbyak::Operand::R12 && place < kFirstReal;
}

bool SlotCache::isOwning(Slot slot) const {
  return slot >= function_->first_owned && slot - function_->first_owned < function_->owned_count;
}

SlotCache::Place SlotCache::placeOf(Slot slot) const {
  Place place = 0;
  while (place < kNowhere && !(contents_[place].is_used && contents_[place].slot == slot)) ++place;
  return place;
}

bool SlotCache::isInRealRegister(Slot slot) const {
  const Place place = placeOf(slot);
  return place >= kFirstReal && place != kNowhere;
}

std::optional<int64_t> SlotCache::constantIn(Slot slot) const {
  for (const auto& [holder, bits] : constants_) {
    if (holder == slot) return bits;
  }
  return std::nullopt;
}

void SlotCache::test(Fact fact, Slot slot, const Label& otherwise) const {
  const Place place = placeOf(slot);
  const Reg64 value = place < kFirstReal && fact != Fact::ShortInt ? Reg64(place) : rax;
  if (value == rax) copy(rax, slot);
  switch (fact) {
    case Fact::PlainInt:
      code_->cmp(value, code_->literal(kRareIntTag + kPayloadMask));
      return code_->jle(otherwise);
    case Fact::ShortInt:
      code_->shr(rax, kPayloadBits);
      code_->cmp(eax, kShortIntTag >> kPayloadBits);
      return code_->jne(otherwise);
    case Fact::NoPointer:
      code_->cmp(value, Boxed::unset().bits());
      return code_->jg(otherwise);
  }
}

void SlotCache::move(Place to, Place from) const {
  if (to < kFirstReal) {
    if (from < kFirstReal) return code_->mov(Reg64(to), Reg64(from));
    return code_->movq(Reg64(to), Xmm(from - kFirstReal));
  }
  if (from < kFirstReal) return code_->movq(Xmm(to - kFirstReal), Reg64(from));
  code_->movaps(Xmm(to - kFirstReal), Xmm(from - kFirstReal));
}

void SlotCache::load(Place to, Slot slot) const {
  if (const Place from = placeOf(slot); from != kNowhere) return move(to, from);
  if (to >= kFirstReal) return code_->movsd(Xmm(to - kFirstReal), memoryOf(slot));
  if (const std::optional<int64_t> bits = constantIn(slot)) return code_->mov(Reg64(to), *bits);
  code_->mov(Reg64(to), memoryOf(slot));
}

void SlotCache::store(const Address& to, Place from) const {
  if (from < kFirstReal) return code_->mov(to, Reg64(from));
  code_->movsd(to, Xmm(from - kFirstReal));
}

void SlotCache::clean(Place place) {
  Content& content = contents_[place];
  if (std::exchange(content.is_dirty, false)) store(memoryOf(content.slot), place);
}

void SlotCache::copy(const Reg64& to, Slot slot) const { load(to.getIdx(), slot); }

void SlotCache::copy(const Xmm& to, Slot slot) const { load(kFirstReal + to.getIdx(), slot); }

void SlotCache::copy(const Address& to, Slot slot, const Reg64& scratch) const {
  if (const Place place = placeOf(slot); place != kNowhere) return store(to, place);
  if (const std::optional<int64_t> bits = constantIn(slot)) return code_->store(to, *bits, scratch);
  copy(scratch, slot);
  code_->mov(to, scratch);
}

// Best is the register that the slot has when the loop starts, then a free one that no other slot
// has then, then any free one, and last the one that has gone unused for longest.
SlotCache::Place SlotCache::vacate(bool is_real, Slot for_slot) {
  const Place home = loop_start_ != nullptr ? loop_start_->placeOf(for_slot) : kNowhere;
  const Place best = std::ranges::min(placesFor(is_real), {}, [&](Place place) -> uint32_t {
    if (contents_[place].is_used) return 3 + contents_[place].last_use;
    if (place == home) return 0;
    return loop_start_ != nullptr && loop_start_->contents_[place].is_used ? 2 : 1;
  });
  clean(best);
  contents_[best] = {};
  return best;
}

SlotCache::Place SlotCache::bring(Slot slot, bool is_real) {
  Place place = placeOf(slot);
  if (place == kNowhere || (place >= kFirstReal) != is_real) {
    const Place to = vacate(is_real, slot);
    load(to, slot);
    contents_[to] = place != kNowhere ? std::exchange(contents_[place], {})
                                      : Content{.slot = slot, .is_used = true};
    place = to;
  }
  contents_[place].last_use = ++clock_;
  return place;
}

Reg64 SlotCache::integer(Slot slot) { return Reg64(bring(slot, /*is_real=*/false)); }

Xmm SlotCache::real(Slot slot) { return Xmm(bring(slot, /*is_real=*/true) - kFirstReal); }

void SlotCache::forgetFacts(Slot slot) {
  for (SlotSet& slots : facts_) slots.reset(slot);
  eraseIf(constants_, [slot](const auto& constant) { return constant.first == slot; });
}

void SlotCache::setElsewhere(Slot slot) {
  forgetFacts(slot);
  if (const Place place = placeOf(slot); place != kNowhere) contents_[place] = {};
}

SlotCache::Place SlotCache::redefine(Slot slot, bool is_real) {
  setElsewhere(slot);
  const Place place = vacate(is_real, slot);
  contents_[place] = {slot, /*is_used=*/true, /*is_dirty=*/!isOwning(slot), ++clock_};
  return place;
}

void SlotCache::set(Slot slot, const Reg64& value) {
  const Reg64 to(redefine(slot, /*is_real=*/false));
  if (to != value) code_->mov(to, value);
  if (isOwning(slot)) code_->mov(memoryOf(slot), value);
}

void SlotCache::set(Slot slot, const Xmm& value) {
  const Xmm to(redefine(slot, /*is_real=*/true) - kFirstReal);
  if (to != value) code_->movaps(to, value);
  if (isOwning(slot)) code_->movsd(memoryOf(slot), value);
}

void SlotCache::setConstant(Slot slot, int64_t bits, const Reg64& scratch) {
  setElsewhere(slot);
  code_->store(memoryOf(slot), bits, scratch);
  if (!Boxed::fromBits(bits).isPointer()) learn(Fact::NoPointer, slot);
  if (isOwning(slot)) return;
  constants_.emplace_back(slot, bits);
  if (!isRareInt(bits)) learn(Fact::PlainInt, slot);
}

void SlotCache::copyFacts(Slot to, const SlotCache& earlier, Slot from) {
  for (size_t fact = 0; fact < kFactCount; ++fact) facts_[fact][to] = earlier.facts_[fact][from];
}

void SlotCache::keepOnly(const SlotSet& needed) {
  for (Content& content : contents_) {
    if (content.is_used && !needed[content.slot]) content = {};
  }
  // What an owning slot holds matters until it has been released.
  const SlotSet owning = ~SlotSet() >> (needed.size() - function_->owned_count)
                                           << function_->first_owned;
  for (size_t fact = 0; fact < kFactCount; ++fact)
    facts_[fact] &= static_cast<Fact>(fact) == Fact::NoPointer ? needed | owning : needed;
  eraseIf(constants_, [&](const auto& constant) { return !needed[constant.first]; });
}

void SlotCache::flush(const SlotSet& needed) {
  for (Place place = 0; place < kNowhere; ++place) {
    if (needed[contents_[place].slot]) clean(place);
  }
}

void SlotCache::forgetCallerSaved() {
  for (Place place = 0; place < kNowhere; ++place) {
    if (!isCalleeSaved(place)) contents_[place] = {};
  }
}

void SlotCache::forgetRegisters() { contents_ = {}; }

void SlotCache::saveCallerSaved() const {
  for (Place place = 0; place < kNowhere; ++place) {
    if (contents_[place].is_dirty && !isCalleeSaved(place))
      store(memoryOf(contents_[place].slot), place);
  }
}

void SlotCache::restoreCallerSaved() const {
  const SlotCache in_memory(*code_, *function_);
  for (Place place = 0; place < kNowhere; ++place) {
    if (contents_[place].is_used && !isCalleeSaved(place))
      in_memory.load(place, contents_[place].slot);
  }
}

void SlotCache::meet(const SlotCache& other) {
  for (size_t fact = 0; fact < kFactCount; ++fact) facts_[fact] &= other.facts_[fact];
  eraseIf(constants_, [&](const auto& constant) {
    return other.constantIn(constant.first) != constant.second;
  });
  for (const Content& content : other.contents_) {
    const Place place = content.is_dirty ? placeOf(content.slot) : kNowhere;
    if (place != kNowhere) contents_[place].is_dirty = true;
  }
}

size_t SlotCache::registersInUse() const {
  return std::ranges::count(contents_, true, &Content::is_used);
}

SlotCache SlotCache::forLoop(const Flow::Loop& loop, const Flow::Needs& needs) const {
  SlotCache start = *this;
  start.forgetRegisters();
  for (Slot slot = 0; slot < function_->frame_size; ++slot) {
    if (loop.written[slot]) start.forgetFacts(slot);
  }
  // A number that the loop doesn't use must not keep the interpreter from entering it.
  for (const Fact fact : {Fact::PlainInt, Fact::ShortInt})
    start.facts_[static_cast<size_t>(fact)] &= loop.read;
  std::array<std::vector<Slot>, 2> chosen;  // for integer registers, and for real ones
  for (const Slot slot : loop.favourites) {
    if (start.constantIn(slot)) continue;
    // A guess, tested before the first turn, and after each that may have spoiled it.
    if (needs.ints[slot]) start.learn(Fact::PlainInt, slot);
    const bool is_real = needs.floats[slot] && !start.knows(Fact::ShortInt, slot);
    if (chosen[is_real].size() + kSpareRegisters < placesFor(is_real).size())
      chosen[is_real].push_back(slot);
  }

  // Those that are already in a register of the right kind stay there.
  const auto put = [&](Slot slot, Place place) {
    start.contents_[place] = {slot, /*is_used=*/true, loop.written[slot] && !isOwning(slot)};
  };
  start.loop_start_ = nullptr;
  for (const bool is_real : {false, true}) {
    for (const Slot slot : chosen[is_real]) {
      if (std::ranges::count(placesFor(is_real), placeOf(slot)) != 0) put(slot, placeOf(slot));
    }
    for (const Slot slot : chosen[is_real]) {
      if (start.placeOf(slot) == kNowhere) put(slot, start.vacate(is_real, slot));
    }
  }
  return start;
}

bool SlotCache::hasFactsOf(const SlotCache& target) const {
  for (size_t fact = 0; fact < kFactCount; ++fact) {
    if ((target.facts_[fact] & ~facts_[fact]).any()) return false;
  }
  return std::ranges::all_of(target.constants_, [&](const auto& constant) {
    return constantIn(constant.first) == constant.second;
  });
}

void SlotCache::testFactsOf(const SlotCache& target, const Label& otherwise) const {
  for (const auto& [slot, bits] : target.constants_) {
    if (constantIn(slot) == bits) continue;
    copy(rax, slot);
    code_->withConstant(bits, [&](const auto& wanted) { code_->cmp(rax, wanted); });
    code_->jne(otherwise);
  }
  for (size_t fact = 0; fact < kFactCount; ++fact) {
    const SlotSet unproved = target.facts_[fact] & ~facts_[fact];
    for (Slot slot = 0; unproved.any() && slot < function_->frame_size; ++slot) {
      if (unproved[slot]) test(static_cast<Fact>(fact), slot, otherwise);
    }
  }
}

bool SlotCache::hasRegistersOf(const SlotCache& target, const SlotSet& needed) const {
  for (Place place = 0; place < kNowhere; ++place) {
    const Content& here = contents_[place];
    const Content& there = target.contents_[place];
    if (there.is_used && !(here.is_used && here.slot == there.slot)) return false;
    if (here.is_dirty && needed[here.slot] && !there.is_dirty) return false;
  }
  return true;
}

void SlotCache::takeRegistersOf(const SlotCache& target, const SlotSet& needed) {
  for (Place place = 0; place < kNowhere; ++place) {
    if (!contents_[place].is_used) continue;
    const Slot slot = contents_[place].slot;
    const Place wanted = target.placeOf(slot);
    if (needed[slot] && (wanted == kNowhere || !target.contents_[wanted].is_dirty)) clean(place);
    if (wanted == kNowhere) contents_[place] = {};
  }
  // Each slot moves once its register is free. In a cycle none is, and one goes through memory.
  for (Place blocked = 0; blocked != kNowhere;) {
    blocked = kNowhere;
    bool has_moved = false;
    for (Place place = 0; place < kNowhere; ++place) {
      const Content& wanted = target.contents_[place];
      if (!wanted.is_used || placeOf(wanted.slot) == place) continue;
      if (contents_[place].is_used) {
        blocked = place;
        continue;
      }
      load(place, wanted.slot);
      if (const Place from = placeOf(wanted.slot); from != kNowhere) contents_[from] = {};
      contents_[place] = wanted;
      has_moved = true;
    }
    if (blocked == kNowhere || has_moved) continue;
    clean(blocked);
    contents_[blocked] = {};
  }
}

}  // namespace wick::runtime::native

#endif
