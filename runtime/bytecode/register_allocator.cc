#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"
#include "wick/runtime/bytecode/liveness.h"
#include "wick/runtime/bytecode/parallel_moves.h"
#include "wick/runtime/bytecode/prompt_release.h"

namespace wick::runtime {
namespace {

// Takes the temporaries in the order of their definitions. Each tries for the register of a value
// that a Jump connects it with, so that the Jump needs no move, and otherwise takes a free one.
//
// Because the code is in SSA form, of all the temporaries in one register only the latest whose
// interval is still open can be live. So one question to Liveness says whether it may be shared.
class RegisterAllocator {
 public:
  explicit RegisterAllocator(LinearCode& code)
      : code_(code), liveness_(code), temps_(code.temps.size()) {}

  bool run(Function& function) {
    connectEdges();
    for (const Temp parameter : code_.argumentsOf(code_.steps[0])) assign(parameter, 0);
    for (Temp slot = 0; slot < code_.slot_count; ++slot) assign(slot, 0);
    for (uint32_t at = 1; at < code_.steps.size(); ++at) {
      for (const Temp temp : code_.outputsOf(code_.steps[at])) assign(temp, at);
    }
    // One more register serves to break cycles of moves, and a generator has another.
    if (registers_.size() + 2 > Function::kMaxRegisters) return false;
    numberRegisters(function);
    rewrite(function);
    return true;
  }

 private:
  static constexpr int kMaxHintDistance = 16;

  struct TempState {
    uint32_t home = kAbsent;  // an index into `registers_`
    Temp receiver = kAbsent;  // the first that a Jump passes it to
    Temp earliest_source = kAbsent;
    Temp previous_tenant = kAbsent;
  };
  struct Register {
    bool is_owning;
    uint32_t reserved_until = 0;
    Temp tenant = kAbsent;
    uint32_t number = 0;
    uint32_t held_until = 0;  // the end of what it has been given so far; 0 once that is released
  };
  // Registers by the position from which they are free. An entry is stale if that has changed.
  using Vacancy = std::pair<uint32_t, uint32_t>;
  using Vacancies = std::priority_queue<Vacancy, std::vector<Vacancy>, std::greater<>>;

  std::span<const Temp> receiversOf(const Step& jump) const {
    return code_.argumentsOf(code_.steps[liveness_.positionOf(jump.label)]);
  }

  void connectEdges() {
    for (const Step& step : code_.steps) {
      if (step.opcode != Opcode::Jump) continue;
      for (uint32_t i = 0; i < step.argument_count; ++i) {
        const Temp source = code_.argumentsOf(step)[i];
        const Temp receiver = receiversOf(step)[i];
        if (code_.temps[source].is_constant || source == receiver ||
            code_.temps[source].is_owned != code_.temps[receiver].is_owned) {
          continue;
        }
        if (temps_[source].receiver == kAbsent) temps_[source].receiver = receiver;
        Temp& earliest = temps_[receiver].earliest_source;
        if (earliest == kAbsent || liveness_.start(source) < liveness_.start(earliest)) {
          earliest = source;
        }
      }
    }
  }

  void assign(Temp temp, uint32_t at) {
    if (temps_[temp].home != kAbsent) return;  // a slot
    const TempInfo& info = code_.temps[temp];
    // A raise ends loops from the inside out, so what they hold needs registers in that order.
    const uint32_t end = liveness_.end(temp);
    const bool stands_alone = code_.releases_promptly && info.is_owned &&
                              temp >= code_.slot_count && end > at &&
                              code_.steps[end].opcode == Opcode::Label;
    uint32_t home = preferredRegister(temp, at);
    if (home == kAbsent && !stands_alone) home = vacantRegister(info.is_owned, at);
    if (home == kAbsent) {
      home = registers_.size();
      registers_.push_back({.is_owning = info.is_owned});
    }

    Register& reg = registers_[home];
    temps_[temp].home = home;
    temps_[temp].previous_tenant = std::exchange(reg.tenant, temp);
    reg.reserved_until = std::max(reg.reserved_until, reservationOf(temp, at));
    if (!stands_alone) vacancies_[info.is_owned].emplace(reg.reserved_until, home);
  }

  // A register is kept for the temporaries that may come to want it.
  uint32_t reservationOf(Temp temp, uint32_t at) {
    uint32_t until = std::max(liveness_.end(temp), at + 1);
    if (const Temp receiver = temps_[temp].receiver; receiver != kAbsent) {
      until = std::max(until, liveness_.start(receiver) + 1);
    }
    while (next_loop_ < code_.loops.size() &&
           liveness_.positionOf(code_.loops[next_loop_].start) < at) {
      ++next_loop_;
    }
    if (next_loop_ < code_.loops.size() &&
        liveness_.positionOf(code_.loops[next_loop_].start) == at) {
      until = std::max(until, liveness_.positionOf(code_.loops[next_loop_].end));
    }
    return until;
  }

  // A free register that would spare a Jump a move, or kAbsent. It tries that of a loop's parameter
  // which the temporary will become; then, if it receives values, that of the first of those; and
  // then that of another value which is passed to the same receiver.
  uint32_t preferredRegister(Temp temp, uint32_t at) {
    Temp next = temps_[temp].receiver;
    for (int distance = 0; next != kAbsent && distance < kMaxHintDistance; ++distance) {
      if (temps_[next].home != kAbsent) break;
      next = temps_[next].receiver;
    }
    const Temp receiver = temps_[temp].receiver;
    const Temp sibling = receiver != kAbsent ? temps_[receiver].earliest_source : kAbsent;
    for (const Temp relative : {next, temps_[temp].earliest_source, sibling}) {
      if (relative == kAbsent || temps_[relative].home == kAbsent) continue;
      if (isFree(registers_[temps_[relative].home], at)) return temps_[relative].home;
    }
    return kAbsent;
  }

  bool isFree(Register& reg, uint32_t at) {
    while (reg.tenant != kAbsent && liveness_.end(reg.tenant) < at) {
      reg.tenant = temps_[reg.tenant].previous_tenant;
    }
    return reg.tenant == kAbsent ||
           (liveness_.start(reg.tenant) != at && !liveness_.isLiveAfter(reg.tenant, at));
  }

  uint32_t vacantRegister(bool is_owning, uint32_t at) {
    Vacancies& vacancies = vacancies_[is_owning];
    while (!vacancies.empty() && vacancies.top().first <= at) {
      const auto [from, home] = vacancies.top();
      vacancies.pop();
      if (registers_[home].reserved_until == from) return home;
    }
    return kAbsent;
  }

  void numberRegisters(Function& function) {
    const size_t parameter_count =
        function.source->hasFrameOfItsOwn() ? 0 : code_.steps[0].argument_count;
    const size_t owned_count = std::ranges::count_if(registers_, &Register::is_owning);
    uint32_t next_owning = parameter_count;
    uint32_t next_plain = 0;
    for (Register& reg : registers_) {
      if (next_plain == parameter_count) next_plain += owned_count;
      reg.number = reg.is_owning ? next_owning++ : next_plain++;
    }
    function.first_owned = parameter_count;
    function.owned_count = owned_count;
    for (Temp slot = 0; slot < code_.slot_count && code_.releases_promptly; ++slot) {
      if (code_.temps[slot].is_owned && function.local_count++ == 0)
        function.first_local = registerOf(slot);
    }
    for (size_t i = 0; i < function.parameter_registers.size(); ++i)
      function.parameter_registers[i] = registerOf(code_.argumentsOf(code_.steps[0])[i]);
  }

  uint32_t registerOf(Temp temp) const { return registers_[temps_[temp].home].number; }

  // By temporary; kAbsent for one that doesn't own.
  std::vector<uint32_t> owningRegisters() const {
    std::vector<uint32_t> numbers(temps_.size(), kAbsent);
    for (Temp temp = 0; temp < temps_.size(); ++temp) {
      if (code_.temps[temp].is_owned && temps_[temp].home != kAbsent)
        numbers[temp] = registerOf(temp);
    }
    return numbers;
  }

  bool canTake(Temp temp, uint32_t at) {
    return code_.temps[temp].is_owned && !liveness_.isLiveAfter(temp, at);
  }

  bool canAdopt(Temp temp, uint32_t at) const {
    const bool is_parameter = temp >= code_.slot_count && liveness_.start(temp) == 0;
    return code_.releases_promptly && is_parameter && liveness_.end(temp) == at;
  }

  void rewrite(Function& function) {
    ParallelMoves moves(registers_.size());
    std::vector<Step> steps;
    steps.reserve(code_.steps.size());
    std::optional<PromptRelease> prompt;
    if (code_.releases_promptly)
      prompt.emplace(code_, liveness_, owningRegisters(), registers_.size(), steps);
    next_loop_ = 0;
    uint32_t loop_end = 0;
    for (uint32_t at = 0; at < code_.steps.size(); ++at) {
      Step step = code_.steps[at];
      if (prompt) {
        prompt->before(at);
      } else if (at >= loop_end && (step.opcode == Opcode::CallNativeOwned || entersLoop(at))) {
        releaseDead(at, moves);
        moves.flush(steps, step.origin);
      }
      if (next_loop_ < code_.loops.size() &&
          liveness_.positionOf(code_.loops[next_loop_].start) == at) {
        loop_end = std::max(loop_end, liveness_.positionOf(code_.loops[next_loop_++].end));
      }
      for (const Temp temp : code_.outputsOf(step)) noteHeld(temp);
      if (step.opcode == Opcode::Jump) {
        addMoves(step, moves);
        moves.flush(steps, step.origin);
      }
      preferTaking(step, at);
      placeOperands(step);
      steps.push_back(step);
      if (prompt) prompt->after(at);
    }
    code_.steps = std::move(steps);
    function.frame_size = registers_.size() + (moves.usedScratch() ? 1 : 0) +
                          (function.source->hasFrameOfItsOwn() ? 1 : 0) + kHeaderWords;
  }

  // Whether the step is the Jump that comes before a loop's first label.
  bool entersLoop(uint32_t at) const {
    return code_.steps[at].opcode == Opcode::Jump && next_loop_ < code_.loops.size() &&
           liveness_.positionOf(code_.loops[next_loop_].start) == at + 1;
  }

  void noteHeld(Temp temp) {
    if (!code_.temps[temp].is_owned || temp < code_.slot_count) return;
    const uint32_t home = temps_[temp].home;
    registers_[home].held_until = std::max(registers_[home].held_until, liveness_.end(temp));
    held_.emplace(liveness_.end(temp), home);
  }

  // A register keeps a dead value until it is overwritten. That memory must be free before work
  // that can need any amount: a builtin's or a loop's. Within a loop, the next turn frees it.
  void releaseDead(uint32_t at, ParallelMoves& moves) {
    for (; !held_.empty() && held_.top().first < at; held_.pop()) {
      Register& reg = registers_[held_.top().second];
      if (reg.held_until == 0 || reg.held_until >= at) continue;
      reg.held_until = 0;
      moves.load(reg.number, {.constant = {.boxed = Boxed::none()}}, /*is_owned=*/true);
    }
  }

  void addMoves(const Step& jump, ParallelMoves& moves) {
    const uint32_t target = liveness_.positionOf(jump.label);
    for (uint32_t i = 0; i < jump.argument_count; ++i) {
      const Temp source = code_.argumentsOf(jump)[i];
      const Temp receiver = receiversOf(jump)[i];
      const bool is_owned = code_.temps[receiver].is_owned;
      if (code_.temps[source].is_constant) {
        moves.load(registerOf(receiver), code_.temps[source], is_owned);
        continue;
      }
      const bool is_replaced = liveness_.start(source) == target && code_.temps[source].is_owned;
      moves.move({.to = registerOf(receiver),
                  .from = registerOf(source),
                  .is_owned = is_owned,
                  .may_take = is_owned && (is_replaced || canTake(source, target))});
    }
  }

  // The last use of an owning register can have its reference.
  void preferTaking(Step& step, uint32_t at) {
    if (step.opcode == Opcode::ReturnBorrowed && code_.temps[step.operands[0]].is_owned) {
      step.opcode = Opcode::ReturnOwned;
    } else if (step.opcode == Opcode::Copy && canAdopt(step.operands[1], at)) {
      step.opcode = Opcode::Adopt;
    } else if (step.opcode == Opcode::Yield && canTake(step.operands[2], at)) {
      step.opcode = Opcode::YieldOwned;
    } else if (step.opcode == Opcode::Copy && canTake(step.operands[1], at)) {
      step.opcode = Opcode::Take;
    } else if (step.opcode == Opcode::Concat || step.opcode == Opcode::AppendAndStore) {
      step.opcode = bestConcat(step, at);
    }
  }

  Opcode bestConcat(const Step& step, uint32_t at) {
    const std::span<const Temp> parts = code_.argumentsOf(step);
    if (parts.size() < 2 || std::ranges::count(parts, parts[0]) != 1 || !canTake(parts[0], at)) {
      return Opcode::Concat;
    }
    const bool is_only_stored =
        step.opcode == Opcode::AppendAndStore && canTake(step.operands[0], at + 1);
    return is_only_stored ? Opcode::AppendAndStore : Opcode::Append;
  }

  void placeOperands(Step& step) const {
    const OpcodeInfo& info = infoOf(step.opcode);
    assert(info.operands[0] != OpcodeInfo::Operand::Own || code_.temps[step.operands[0]].is_owned);
    for (uint32_t& operand : step.operands) {
      if (operand != kAbsent) operand = registerOf(operand);
    }
    if (info.payload != OpcodeInfo::Payload::Site) return;
    std::ranges::transform(code_.argumentsOf(step), step.immediate.site->arguments(),
                           [&](Temp temp) { return registerOf(temp); });
  }

  LinearCode& code_;
  Liveness liveness_;
  std::vector<TempState> temps_;
  std::vector<Register> registers_;     // the parameters' come first
  std::array<Vacancies, 2> vacancies_;  // plain, then owning
  Vacancies held_;  // owning registers, by the end of a value that each was given
  size_t next_loop_ = 0;
};

}  // namespace

bool allocateRegisters(LinearCode& code, Function& function) {
  return RegisterAllocator(code).run(function);
}

}  // namespace wick::runtime
