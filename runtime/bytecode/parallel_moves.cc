#include "wick/runtime/bytecode/parallel_moves.h"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace wick::runtime {

void ParallelMoves::move(Move move) {
  // A value that stays where it is counts as a reader that never finishes.
  ++registers_[move.from].readers;
  if (move.to != move.from) registers_[move.to].writer = moves_.size();
  moves_.push_back(move);
}

void ParallelMoves::load(uint32_t to, const TempInfo& constant, bool is_owned) {
  loads_.push_back({.opcode = is_owned ? Opcode::LoadOwned : Opcode::Load,
                    .operands = {to, kAbsent, kAbsent},
                    .immediate = {.bits = constant.constant},
                    .storage = constant.storage});
}

void ParallelMoves::flush(std::vector<Step>& steps, const Origin& origin) {
  const size_t first = steps.size();
  for (const Move& move : moves_) emitChain(move.to, steps);
  for (const Move& move : moves_) {
    if (registers_[move.to].writer != kAbsent) emitCycle(move.to, steps);
  }
  steps.insert(steps.end(), loads_.begin(), loads_.end());
  for (size_t i = first; i < steps.size(); ++i) steps[i].origin = origin;

  for (const Move& move : moves_) registers_[move.from].readers = 0;
  moves_.clear();
  loads_.clear();
}

// Writes a register that no one waits to read, which may free its source in turn.
void ParallelMoves::emitChain(uint32_t to, std::vector<Step>& steps) {
  while (registers_[to].writer != kAbsent && registers_[to].readers == 0) {
    const Move& move = moves_[std::exchange(registers_[to].writer, kAbsent)];
    const bool is_last_reader = --registers_[move.from].readers == 0;
    const Opcode owning = move.may_take && is_last_reader ? Opcode::Take : Opcode::Copy;
    steps.push_back({move.is_owned ? owning : Opcode::Move, {move.to, move.from, kAbsent}});
    to = move.from;
  }
}

// A cycle only permutes references, so even owning registers need no counting.
void ParallelMoves::emitCycle(uint32_t first, std::vector<Step>& steps) {
  used_scratch_ = true;
  steps.push_back({Opcode::Move, {scratch_, first, kAbsent}});
  uint32_t to = first;
  do {
    const uint32_t from = moves_[std::exchange(registers_[to].writer, kAbsent)].from;
    steps.push_back({Opcode::Move, {to, from == first ? scratch_ : from, kAbsent}});
    to = from;
  } while (to != first);
}

}  // namespace wick::runtime
