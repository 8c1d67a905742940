#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"

namespace wick::runtime {

// Where each temporary is still needed. A position is the index of a step. Using a borrowed
// temporary counts as using its owner. It keeps no set for each block, which would be quadratic,
// but an interval for each temporary, and refines that on demand by a bounded search.
class Liveness {
 public:
  explicit Liveness(const LinearCode& code);

  uint32_t positionOf(LabelId label) const { return label_positions_[label]; }
  uint32_t start(Temp temp) const { return intervals_[temp].start; }
  // Its last use, or the end of a loop that it must outlast.
  uint32_t end(Temp temp) const { return intervals_[temp].end; }

  // Whether some path from the end of this step leads to a use. If in doubt, true.
  bool isLiveAfter(Temp temp, uint32_t position);

 private:
  struct Interval {
    uint32_t start = 0;
    uint32_t end = 0;
  };
  struct Block {
    uint32_t start;
    uint32_t end;
    std::array<uint32_t, 3> successors = {kAbsent, kAbsent, kAbsent};
    uint32_t visited_by = 0;
  };

  template <typename Visit>
  void forEachUse(const Step& step, Visit visit) const;
  void findIntervals();
  void listUses();
  void findBlocks();
  bool isUsedIn(Temp temp, uint32_t start, uint32_t end) const;

  const LinearCode& code_;
  std::vector<uint32_t> label_positions_;
  std::vector<Interval> intervals_;

  // These are made for the first search.
  std::vector<uint32_t> first_use_;  // for each temporary, an index into `uses_`
  std::vector<uint32_t> uses_;
  std::vector<Block> blocks_;
  std::vector<uint32_t> block_at_;
  uint32_t search_count_ = 0;
};

}  // namespace wick::runtime
