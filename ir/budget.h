#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace wick {

// A host's ceilings on one compilation. They only ever lower what its sources earn: see Budget.
struct CompileLimits {
  uint64_t max_steps = std::numeric_limits<uint64_t>::max();
  uint64_t max_memory = std::numeric_limits<uint64_t>::max();  // in bytes
};

// The work and the memory that one compilation may use, in proportion to its sources. Both are
// counted and not measured, so a script passes or fails alike on every run. A step is about the
// work of checking one expression, or of emitting one node.
class Budget {
 public:
  static constexpr uint64_t kBaseSteps = 4'000'000;
  static constexpr uint64_t kStepsPerSourceByte = 48;
  static constexpr uint64_t kBaseMemory = uint64_t{32} << 20;
  static constexpr uint64_t kMemoryPerSourceByte = 512;

  enum class Resource : uint8_t { None, Steps, Memory };

  void lowerTo(CompileLimits limits) { limits_ = limits; }
  void earn(uint64_t source_bytes) { source_bytes_ += source_bytes; }

  uint64_t maxSteps() const {
    return std::min(limits_.max_steps, kBaseSteps + (kStepsPerSourceByte * source_bytes_));
  }
  uint64_t maxMemory() const {
    return std::min(limits_.max_memory, kBaseMemory + (kMemoryPerSourceByte * source_bytes_));
  }

  void spend(uint64_t steps) {
    steps_ += steps;
    if (steps_ > maxSteps() && !isExhausted()) exhausted_ = Resource::Steps;
  }
  // Filling memory is work too, and release() doesn't give those steps back.
  void hold(uint64_t bytes) {
    memory_ += bytes;
    if (memory_ > maxMemory() && !isExhausted()) exhausted_ = Resource::Memory;
    spend(bytes / kBytesPerStep);
  }
  void release(uint64_t bytes) { memory_ -= bytes; }

  // Once it is, it stays so.
  bool isExhausted() const { return exhausted_ != Resource::None; }
  // What ran out first.
  Resource exhausted() const { return exhausted_; }

  // The search for what a misspelt name meant has an allowance of its own. Past that, mistakes are
  // still reported, but with no suggestion.
  bool allowsSuggestions() const { return names_compared_ < kMaxNamesCompared; }
  void spendOnSuggestion(uint64_t candidates) { names_compared_ += candidates; }

 private:
  static constexpr uint64_t kBytesPerStep = 64;
  static constexpr uint64_t kMaxNamesCompared = 200'000;

  CompileLimits limits_;
  uint64_t source_bytes_ = 0;
  uint64_t steps_ = 0;
  uint64_t memory_ = 0;
  uint64_t names_compared_ = 0;
  Resource exhausted_ = Resource::None;
};

}  // namespace wick
