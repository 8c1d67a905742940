// Calls that pause. Frames refer to one another only by distance, so a chain of them can be copied
// off the stack, and later back to wherever its top then is.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>

#include "absl/status/statusor.h"
#include "wick/runtime/objects/generator.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/runtime/vm/machine.h"
#include "wick/runtime/vm/roots.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

// The first frame of a task that steps the iterator in its register 0.
constexpr Function kStepper = {.frame_size = 2 + kHeaderWords, .owned_count = 2};
constexpr Instruction kStepOnce[] = {{Opcode::Next, 1, kStepper.frame_size, 0},
                                     {Opcode::ReturnOwned, 1, 0, 2}};

std::string_view hostFunctionAt(const Instruction* call) {
  return call->immediate.site->host_operator->schema->name();
}

}  // namespace

Result<> Machine::startTask(const Function& function, std::span<const Boxed> arguments,
                            IValue& task) {
  releaseDropped();
  WICK_ASSIGN(Owned<Tuple> owner, Tuple::make(*this, arguments));
  auto call = std::make_unique<PausedCall>();
  task = roots_.add(ObjectType::get(), {});
  call->function = &function;
  call->value = owner.take();
  roots_.find(task)->call = std::move(call);
  return {};
}

Result<PausedCall*> Machine::callOf(const IValue& task) {
  WICK_ASSIGN(Root* const root, rootOf(task));
  if (root->call == nullptr) root->call = std::make_unique<PausedCall>();
  return root->call.get();
}

Result<> Machine::answerTask(const IValue& task, const absl::StatusOr<IValue>& answer) {
  WICK_ASSIGN(PausedCall* const call, callOf(task));
  const auto refuse = [&] {
    return raise(ExceptionKind::RuntimeError, "the task is not waiting for an answer");
  };
  if (call->state != TaskState::Waiting) return refuse();
  const Instruction* const asking = call->pc;
  Owned<> value = Failure{};
  if (answer.ok()) {
    value = Importer(*this, {.function = hostFunctionAt(asking)})
                .convert(*answer, *asking->immediate.site->layout->type);
  } else {
    std::ignore = raise(exceptionKindOf(answer.status()), answer.status().message());
    value = catchException(ExceptionKind::BaseException);
  }
  WICK_TRY(value);
  // Hashing a key may have run a script.
  if (call->state != TaskState::Waiting || call->pc != asking) return refuse();
  heap_.replace(call->value, value.take());
  call->is_thrown = !answer.ok();
  call->state = TaskState::Paused;
  return {};
}

Result<> Machine::checkCanResume(const PausedCall& call) {
  switch (call.state) {
    case TaskState::Running:
      return raise(ExceptionKind::RuntimeError, "the task is already running");
    case TaskState::Finished:
    case TaskState::Failed:
      return raise(ExceptionKind::RuntimeError, "the task has ended");
    case TaskState::Waiting:
      if (call.pc->immediate.site->layout->type->is<NoneType>()) return {};
      return raiseJoined(ExceptionKind::RuntimeError, {"the task needs an answer for its call of `",
                                                       hostFunctionAt(call.pc), "`"});
    default:
      return {};
  }
}

Result<Word*> Machine::reserveChain(size_t words, int64_t depth) {
  WICK_ASSIGN(const Word* const top, prepare(kStepper));
  const ptrdiff_t first = top - stack_;
  WICK_TRY(reserveStack(first + words));
  if (depth_left_ < depth) return raiseRecursionError();
  return stack_ + first;
}

Result<Machine::Position> Machine::enterStepper(Boxed iterator) {
  WICK_ASSIGN(Word* const registers, reserveChain(kStepper.frame_size, 1));
  WICK_TRY(enterFromNative(registers));
  openFrame(registers, kStepper, kEntry);
  registers[0].boxed = retain(iterator);
  setReturned(Boxed::none());
  return Position{kStepOnce, registers};
}

Result<Machine::Position> Machine::restoreChain(PausedCall& call) {
  Word* const saved = call.frames.as<Generator>().registers() + kHeaderWords;
  const size_t words = call.innermost + functionOf(saved + call.innermost).frame_size;
  WICK_ASSIGN(Word* const first, reserveChain(words, call.depth));
  WICK_TRY(enterFromNative(first));
  depth_left_ -= call.depth - 1;
  std::copy_n(saved - kHeaderWords, words, first - kHeaderWords);
  heap_.replace(call.frames, Boxed::none());
  heap_.replace(returned_, std::exchange(call.returned, Boxed::none()));
  return Position{call.pc, first + call.innermost};
}

Result<> Machine::deliverAnswer(PausedCall& call, Position& at) {
  const Boxed given = std::exchange(call.value, Boxed::unset());
  Owned<> answer(heap_, given.isUnset() ? Boxed::none() : given);
  if (std::exchange(call.is_thrown, false)) return raiseAgain(answer.get());
  const std::optional<Storage> storage = at.pc->immediate.site->convention.result;
  if (storage == Storage::Boxed) {
    heap_.replace(at.registers[at.pc->a].boxed, answer.take());
  } else if (storage) {
    WICK_ASSIGN(at.registers[at.pc->a], unbox(answer.get(), *storage));
  }
  ++at.pc;
  return {};
}

Result<TaskState> Machine::resumeTask(const IValue& task, uint64_t steps) {
  WICK_ASSIGN(PausedCall* const call, callOf(task));
  WICK_TRY(checkCanResume(*call));
  RunningTask running = {task, *call, frame_ != nullptr ? frame_ - stack_ : 0, depth_left_};
  const bool has_frames = !call->frames.isNone();
  WICK_ASSIGN(Position start, has_frames ? restoreChain(*call)
                              : call->function != nullptr
                                  ? enterOwning(*call->function, call->value.as<Tuple>())
                                  : enterStepper(roots_.find(task)->value));
  const bool is_raising = has_frames && call->is_at_host_call && !deliverAnswer(*call, start).ok();
  heap_.replace(call->value, Boxed::unset());
  call->state = TaskState::Running;

  RunningTask* const outer_task = std::exchange(running_task_, &running);
  const uint64_t outer_pause = pause_after_;
  setPause(stepsTaken() + std::min(steps, Limits::kNone - stepsTaken()));
  const Result<Word> result = run(start, is_raising);
  setPause(outer_pause);
  running_task_ = outer_task;

  if (call->state != TaskState::Running) return call->state;
  call->state = TaskState::Failed;
  WICK_TRY(result);
  const bool is_exhausted = (*result).boxed.isUnset();
  call->value = is_exhausted ? takeReturned().take() : (*result).boxed;
  return call->state =
             call->function != nullptr || is_exhausted ? TaskState::Finished : TaskState::Yielded;
}

void Machine::setPause(uint64_t steps) {
  pause_after_ = steps;
  // The next step then finds out how much fuel there may be.
  steps_in_reserve_ += std::exchange(fuel_, 0);
}

Machine::Obstacle Machine::obstacleToPause(Word* registers, ptrdiff_t outer_frame) const {
  if (running_task_ == nullptr) return Obstacle::NoTask;
  if (outer_frame != running_task_->outer_frame) return Obstacle::NativeFrame;
  for (;; registers -= headerOf(registers).call->b) {
    // Other calls would see half of the module's work.
    if (functionOf(registers).started_flag) return Obstacle::Import;
    if (headerOf(registers).call == kEntry) return Obstacle::None;
  }
}

Result<> Machine::saveChain(Position at, TaskState state) {
  Word* first = at.registers;
  while (headerOf(first).call != kEntry) first -= headerOf(first).call->b;
  const size_t innermost = at.registers - first;
  const size_t words = innermost + functionOf(at.registers).frame_size;

  // LentInts looks into generators, and the collector finds nothing in one that is running.
  WICK_ASSIGN(Owned<Generator> frames, allocate<Generator>(words * sizeof(Word), /*tracked=*/true));
  frames->layout = nullptr;
  frames->size = 0;
  frames->setState(Generator::State::Running);
  std::fill_n(frames->registers(), frames->savedWords().size(), Word{});
  std::copy_n(first - kHeaderWords, words, frames->registers());

  PausedCall& call = running_task_->call;
  call.state = state;
  call.frames = frames.take();
  call.innermost = innermost;
  call.depth = running_task_->depth_left - depth_left_;
  call.pc = at.pc;
  call.is_at_host_call = state == TaskState::Waiting;
  call.returned = takeReturned().take();
  depth_left_ = running_task_->depth_left;
  return {};
}

Result<bool> Machine::pauseForSteps(Position at, ptrdiff_t outer_frame) {
  const Obstacle obstacle = obstacleToPause(at.registers, outer_frame);
  // Finding an import takes a walk over the frames, which is too slow for every step.
  if (obstacle == Obstacle::Import) setPause(stepsTaken() + kStepsPerPoll);
  if (obstacle != Obstacle::None) return false;
  if (const Function& function = functionOf(at.registers); function.source != nullptr) {
    const uint32_t retest = function.origins[at.pc - function.code].retest;
    if (retest != Origin::kNoRetest) at.pc = function.code + retest;
  }
  WICK_TRY(saveChain(at, TaskState::Paused));
  return true;
}

Result<> Machine::pauseForAnswer(Position at, ptrdiff_t outer_frame) {
  is_told_to_wait_ = false;
  const Obstacle obstacle = obstacleToPause(at.registers, outer_frame);
  if (obstacle == Obstacle::None) return saveChain(at, TaskState::Waiting);
  return raiseJoined(
      ExceptionKind::RuntimeError,
      {"`", hostFunctionAt(at.pc), "` has to wait, but ",
       obstacle == Obstacle::NoTask   ? "this call is not a task"
       : obstacle == Obstacle::Import ? "a task can't pause in the middle of an import"
                                      : "a task can't pause while a builtin or a host function is "
                                        "calling the script"});
}

void Machine::discard(PausedCall& call) {
  if (const auto* frames = call.frames.cast<Generator>()) {
    Word* registers = frames->registers() + kHeaderWords + call.innermost;
    for (int64_t left = call.depth; left > 0; --left) {
      const Function& function = functionOf(registers);
      if (function.source != nullptr && function.source->hasFrameOfItsOwn())
        generatorOf(registers).setState(Generator::State::Failed);
      for (size_t i = function.owned_count; i-- > 0;)
        heap_.release(registers[function.first_owned + i].boxed);
      if (left > 1) registers -= headerOf(registers).call->b;
    }
  }
  for (const Boxed owned : {call.frames, call.value, call.returned}) heap_.release(owned);
}

}  // namespace wick::runtime
