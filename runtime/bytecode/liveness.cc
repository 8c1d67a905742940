#include "wick/runtime/bytecode/liveness.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace wick::runtime {
namespace {

constexpr size_t kMaxBlocksSearched = 128;

}  // namespace

Liveness::Liveness(const LinearCode& code)
    : code_(code), label_positions_(code.labelPositions()), intervals_(code.temps.size()) {
  findIntervals();
}

template <typename Visit>
void Liveness::forEachUse(const Step& step, Visit visit) const {
  code_.forEachInput(step, [&](Temp temp) {
    visit(temp);
    if (code_.temps[temp].owner != kAbsent) visit(code_.temps[temp].owner);
  });
}

void Liveness::findIntervals() {
  std::vector<Interval> open_loops;
  auto next_loop = code_.loops.begin();
  for (uint32_t at = 0; at < code_.steps.size(); ++at) {
    if (!open_loops.empty() && open_loops.back().end == at) open_loops.pop_back();
    if (next_loop != code_.loops.end() && positionOf(next_loop->start) == at) {
      open_loops.push_back({at, positionOf((next_loop++)->end)});
    }
    forEachUse(code_.steps[at], [&](Temp temp) {
      Interval& interval = intervals_[temp];
      const auto outlasted =
          std::ranges::upper_bound(open_loops, interval.start, {}, &Interval::start);
      interval.end = std::max(interval.end, outlasted != open_loops.end() ? outlasted->end : at);
    });
    for (const Temp temp : code_.outputsOf(code_.steps[at])) {
      intervals_[temp] = {at, at};
    }
  }
  for (Temp slot = 0; slot < code_.slot_count; ++slot) intervals_[slot] = {0, kAbsent};
}

void Liveness::listUses() {
  first_use_.assign(code_.temps.size() + 2, 0);
  for (const Step& step : code_.steps) forEachUse(step, [&](Temp temp) { ++first_use_[temp + 2]; });
  std::partial_sum(first_use_.begin(), first_use_.end(), first_use_.begin());
  uses_.resize(first_use_.back());
  for (uint32_t at = 0; at < code_.steps.size(); ++at) {
    forEachUse(code_.steps[at], [&](Temp temp) { uses_[first_use_[temp + 1]++] = at; });
  }
}

void Liveness::findBlocks() {
  const std::vector<Step>& steps = code_.steps;
  block_at_.reserve(steps.size());
  for (uint32_t at = 0; at < steps.size(); ++at) {
    if (steps[at].opcode == Opcode::Label || infoOf(steps[at - 1].opcode).jumps()) {
      blocks_.push_back({.start = at});
    }
    blocks_.back().end = at + 1;
    block_at_.push_back(blocks_.size() - 1);
  }
  for (Block& block : blocks_) {
    const Step& last = steps[block.end - 1];
    if (fallsThrough(last.opcode) && block.end < steps.size()) {
      block.successors[0] = block_at_[block.end];
    }
    if (infoOf(last.opcode).jumps()) block.successors[1] = block_at_[positionOf(last.label)];
    if (last.origin.handler != Origin::kNoHandler) {
      block.successors[2] = block_at_[positionOf(last.origin.handler)];
    }
  }
}

bool Liveness::isUsedIn(Temp temp, uint32_t start, uint32_t end) const {
  const auto last = uses_.begin() + first_use_[temp + 1];
  const auto use = std::lower_bound(uses_.begin() + first_use_[temp], last, start);
  return use != last && *use < end;
}

bool Liveness::isLiveAfter(Temp temp, uint32_t position) {
  if (temp < code_.slot_count) return true;
  const Interval interval = intervals_[temp];
  if (position < interval.start || position >= interval.end) return false;
  if (blocks_.empty()) {
    listUses();
    findBlocks();
  }
  if (isUsedIn(temp, position + 1, blocks_[block_at_[position]].end)) return true;

  ++search_count_;
  std::array<uint32_t, kMaxBlocksSearched> queue;
  queue[0] = block_at_[position];
  for (size_t next = 0, size = 1; next < size; ++next) {
    for (const uint32_t successor : blocks_[queue[next]].successors) {
      if (successor == kAbsent) continue;
      Block& block = blocks_[successor];
      // From the definition or before it, a use sees a new value.
      if (block.start <= interval.start || block.start > interval.end) continue;
      if (block.visited_by == search_count_) continue;
      if (size == queue.size() || isUsedIn(temp, block.start, block.end)) return true;
      block.visited_by = search_count_;
      queue[size++] = successor;
    }
  }
  return false;
}

}  // namespace wick::runtime
