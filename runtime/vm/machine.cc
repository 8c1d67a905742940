#include "wick/runtime/vm/machine.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"

namespace wick::runtime {
namespace {

constexpr size_t kFirstStackWords = 64;

}  // namespace

Machine::Machine(const Image& image, const Limits& limits, PrintSink sink)
    : Vm(limits.memory),
      image_(image),
      globals_(image.global_count, Boxed::unset()),
      limits_(limits),
      sink_(std::move(sink)) {
  heap_.deferDeaths(image.unit->closesGenerators());
}

Machine::~Machine() {
  // No script runs now.
  heap_.deferDeaths(false);
  heap_.buryDying([](Generator&) {});
  releaseAllRoots();
  heap_.release(top_level_locals_);
  for (const Boxed value : globals_) heap_.release(value);
  setReturned(Boxed::none());
  heap_.release(import_failure_);
  lent_ints_.releaseAll(heap_);
  freeStack();
  // The objects go before the layouts that they use.
  heap_.collectAll();
}

void Machine::setLimits(const Limits& limits) {
  limits_ = limits;
  heap_.setLimit(limits.memory);
}

void Machine::beginRun() {
  steps_allowed_ = limits_.steps;
  is_cancelled_.store(false, std::memory_order_relaxed);
  const uint64_t fuel = std::min(steps_allowed_, kStepsPerPoll);
  fuel_ = static_cast<int64_t>(fuel);
  steps_in_reserve_ = steps_allowed_ - fuel;
  depth_left_ = limits_.depth;
  const auto here = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  stack_floor_ = here - std::min<uintptr_t>(here, limits_.native_stack);
  deadline_.reset();
  releaseDropped();
  if (limits_.time.count() > 0) [[unlikely]] {
    const auto now = std::chrono::steady_clock::now();
    if (limits_.time < std::chrono::steady_clock::time_point::max() - now) {
      deadline_ = now + limits_.time;
    }
  }
}

void Machine::atEndOfRun(const void* key, std::function<void()> undo) {
  if (std::ranges::none_of(undo_, [&](const auto& entry) { return entry.first == key; })) {
    undo_.emplace_back(key, std::move(undo));
  }
}

void Machine::endRun() {
  for (; !undo_.empty(); undo_.pop_back()) undo_.back().second();
  heap_.replace(reported_exception_, Boxed::none());
  releaseDropped();
  if (stopped_by_) abort_reason_.clear();
  if (readiness_ == Readiness::Failed) [[unlikely]]
    startAfresh();
  if (static_cast<size_t>(stack_end_ - stack_) > kKeptStackWords) freeStack();
  // What the run left in cycles must not fail the next one too.
  if (stopped_by_ == ExceptionKind::MemoryError) collectGarbage();
  if (heap_.isCollectionDue()) collectSome();
  stopped_by_.reset();
}

Result<> Machine::chargeSlowly(uint64_t steps) {
  WICK_TRY(checkInterruption());
  steps_in_reserve_ += std::exchange(fuel_, 0);
  if (steps > steps_in_reserve_) {
    steps_in_reserve_ = 0;
    return stop(ExceptionKind::StepLimitError);
  }
  steps_in_reserve_ -= steps;
  // A collection that is due waits for the interpreter, which must be the next to run out.
  const uint64_t until_pause = pause_after_ - std::min(pause_after_, stepsTaken());
  const uint64_t fuel =
      heap_.isCollectionDue() ? 0 : std::min({steps_in_reserve_, kStepsPerPoll, until_pause});
  steps_in_reserve_ -= fuel;
  fuel_ = static_cast<int64_t>(fuel);
  return {};
}

void Machine::releaseUnusedInts() {
  lent_ints_.releaseUnused(heap_, {stack_, host_calls_ != 0 ? stack_end_ : stack_});
}

void Machine::collectGarbage() {
  releaseUnusedInts();
  heap_.collect();
}

void Machine::collectSome() {
  heap_.collectSome([this] {
    if (lent_ints_.takeMuchOf(heap_)) releaseUnusedInts();
  });
}

Result<> Machine::poll() {
  fuel_ = 0;
  releaseDropped();
  if (heap_.isCollectionDue()) collectSome();
  return chargeSlowly(1);
}

Failure Machine::stop(ExceptionKind reason) {
  if (!stopped_by_) stopped_by_ = reason;
  steps_in_reserve_ += std::exchange(fuel_, 0);
  heap_.replace(exception_, Boxed::none());
  return {};
}

Failure Machine::outOfMemory() { return stop(ExceptionKind::MemoryError); }

Result<> Machine::growStack(size_t words) {
  const size_t old_words = stack_end_ - stack_;
  words = std::max({words, old_words + old_words / 2, kFirstStackWords});
  const ptrdiff_t frame_offset = frame_ != nullptr ? frame_ - stack_ : 0;
  void* memory = heap_.reallocate(stack_, old_words * sizeof(Word), words * sizeof(Word));
  if (memory == nullptr) return outOfMemory();
  stack_ = static_cast<Word*>(memory);
  stack_end_ = stack_ + words;
  // LentInts reads all of it.
  std::fill(stack_ + old_words, stack_end_, Word{});
  if (frame_ != nullptr) frame_ = stack_ + frame_offset;
  return {};
}

void Machine::freeStack() {
  heap_.free(stack_, (stack_end_ - stack_) * sizeof(Word));
  stack_ = stack_end_ = nullptr;
}

const Layout& Machine::layoutOf(const Type& type) {
  if (const Layout* known = image_.statics.find(type)) return *known;
  if (own_statics_ == nullptr) own_statics_ = std::make_unique<Statics>(&image_.statics);
  return own_statics_->layoutOf(type);
}

Result<> Machine::print(std::string_view text) {
  WICK_TRY(chargeBytes(text.size()));
  return reachWorld([&](const World&) { return sink_ ? sink_(text) : absl::OkStatus(); });
}

Result<> Machine::reachWorld(absl::FunctionRef<absl::Status(const World&)> use) {
  absl::Status status;
  try {
    status = use(world_);
  } catch (...) {
    status = statusOfCurrentException();
  }
  WICK_TRY(checkInterruption());
  if (!status.ok()) return raise(ExceptionKind::OSError, status.message());
  return {};
}

std::string Machine::describe(const IValue& opaque, bool as_repr) {
  return image_.linker != nullptr ? image_.linker->describe(opaque, as_repr)
                                  : describeOpaque(opaque, as_repr);
}

}  // namespace wick::runtime
