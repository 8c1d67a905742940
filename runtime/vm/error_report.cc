// Turns the failure that has ended a host's call into a RunError, which the host can keep.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "wick/ir/compilation_unit.h"
#include "wick/runtime/objects/number.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/machine.h"
#include "wick/source/library_source.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

constexpr size_t kMaxReportedCauses = 32;
// A traceback may take so much even if the heap is full.
constexpr size_t kLeastFrameBytes = 64 << 10;

ExceptionKind builtinKindOf(const Layout& layout) {
  for (const Layout* next = &layout; next != nullptr; next = next->base) {
    for (int index = 0; index <= static_cast<int>(ExceptionKind::UserWarning); ++index) {
      const auto kind = static_cast<ExceptionKind>(index);
      if (next->type == exceptionClass(kind)) return kind;
    }
  }
  return ExceptionKind::BaseException;
}

std::optional<int64_t> exitStatusOf(const Object& exception) {
  const auto* arguments = exception[0].cast<Tuple>();
  if (arguments == nullptr || arguments->size == 0) return 0;
  if (arguments->size > 1) return std::nullopt;
  const Boxed status = (*arguments)[0];
  if (status.isNone()) return 0;
  return isIntegral(status) ? std::optional(clampToInt(status)) : std::nullopt;
}

}  // namespace

void Machine::addFrames(std::span<const TraceEntry> trace, RunError& error, size_t& bytes_left) {
  const auto add = [&](const GraphFunction& function, SourceRange range) {
    if (isInLibrary(function.unit().sources(), range)) return;
    const std::string& name = function.name();
    const size_t bytes = sizeof(RunError::Frame) + name.size();
    if (error.omitted_frames != 0 || bytes > bytes_left) {
      ++error.omitted_frames;
      return;
    }
    bytes_left -= bytes;
    error.frames.push_back({name, range});
  };
  for (const auto& [function, index] : trace) {
    SourceRange range = function->origins[index].range;
    for (uint32_t at = function->origins[index].inlined_call; at != InlinedCall::kNone;) {
      const InlinedCall& call = function->inlined_calls[at];
      add(*call.callee, std::exchange(range, call.range));
      at = call.parent;
    }
    const GraphFunction::Form form = function->source->form();
    if (form == GraphFunction::Form::Plain || form == GraphFunction::Form::Generator)
      add(*function->source, range);
  }
}

RunError Machine::describeException(Boxed exception, std::span<const TraceEntry> unsaved,
                                    Reservation& messages, size_t& frame_bytes_left) {
  const Layout& layout = *exception.as<Object>().layout;
  RunError error;
  error.class_name = layout.type->expect<ClassType>()->name();
  error.kind = builtinKindOf(layout);
  if (error.kind == ExceptionKind::SystemExit) {
    error.exit_status = exitStatusOf(exception.as<Object>());
  }
  std::vector<const Tuple*> parts;
  for (const auto* part = hiddenSlot(exception, HiddenSlot::Trace).cast<Tuple>(); part != nullptr;
       part = (*part)[0].cast<Tuple>()) {
    parts.push_back(part);
  }
  for (; !parts.empty(); parts.pop_back()) {
    const Tuple& part = *parts.back();
    for (size_t i = 1; i < part.size; i += 2) {
      const TraceEntry saved = {reinterpret_cast<const Function*>(part[i].asInt()),
                                static_cast<size_t>(part[i + 1].asInt())};
      addFrames({&saved, 1}, error, frame_bytes_left);
    }
  }
  addFrames(unsaved, error, frame_bytes_left);
  std::ranges::reverse(error.frames);

  const Owned<Str> message = toStr(*this, exception);
  const bool has_message = message.ok() && messages.add(message->size).ok();
  error.message = has_message ? message->view() : "<exception str() failed>";
  heap_.replace(exception_, Boxed::none());
  trace_.clear();
  return error;
}

std::string Machine::describeLimit(ExceptionKind reason) const {
  switch (reason) {
    case ExceptionKind::StepLimitError:
      return absl::StrCat("the script took more than its limit of ", steps_allowed_, " steps");
    case ExceptionKind::TimeLimitError:
      return absl::StrCat("the script ran for longer than its limit of ",
                          absl::FormatDuration(absl::FromChrono(limits_.time)));
    case ExceptionKind::CancelledError:
      return abort_reason_.empty() ? "the run was cancelled" : abort_reason_;
    default:
      if (limits_.memory >= Heap::kNoLimit) return "the script ran out of memory";
      return absl::StrCat("the script needs more than its limit of ", limits_.memory, " bytes");
  }
}

bool Machine::admitsHostCall() {
  if (!heap_.isInHostDestructor()) [[likely]]
    return true;
  error_ = {.class_name = "RuntimeError",
            .kind = ExceptionKind::RuntimeError,
            .message = "a script can't be called by the destructor of an object that it let go of"};
  return false;
}

void Machine::recordError() {
  try {
    error_ = describeFailure();
  } catch (const std::bad_alloc&) {
    std::ignore = outOfMemory();
    error_ = RunError::outOfMemory();
  }
}

RunError Machine::describeFailure() {
  // An operator that the script called may pass the exception on, with its trace.
  const bool is_nested = host_calls_ > 1;
  if (is_nested && !stopped_by_) std::ignore = saveTrace();
  if (!is_nested) noteUnfinishedImport();
  const std::vector<TraceEntry> trace = std::exchange(trace_, {});
  const size_t frame_bytes = std::max(heap_.room(), kLeastFrameBytes);
  RunError error;
  if (!stopped_by_) {
    std::vector<Owned<>> chain;
    chain.push_back(own(exception_));
    heap_.replace(exception_, Boxed::none());
    while (chain.size() <= kMaxReportedCauses) {
      const Boxed cause = hiddenSlot(chain.back().get(), HiddenSlot::Cause);
      if (!cause.is<Object>() || std::ranges::count(chain, cause, &Owned<>::get) != 0) break;
      chain.push_back(own(cause));
    }
    Reservation messages(heap_);
    size_t frame_bytes_left = frame_bytes;
    error = describeException(chain[0].get(), trace, messages, frame_bytes_left);
    RunError* effect = &error;
    for (size_t i = 1; i < chain.size(); ++i) {
      const auto cause = std::make_shared<RunError>(
          describeException(chain[i].get(), {}, messages, frame_bytes_left));
      std::exchange(effect, cause.get())->cause = cause;
    }
    // The script goes on, and may fail like this again and again.
    if (is_nested) std::ignore = chargeBytes(frame_bytes - frame_bytes_left);
    if (is_nested) heap_.replace(reported_exception_, chain[0].take());
  }
  // Describing an exception runs its `__str__`, which can pass a limit too.
  if (stopped_by_) {
    error = {.class_name = std::string(exceptionClass(*stopped_by_)->name()),
             .kind = *stopped_by_,
             .message = describeLimit(*stopped_by_),
             .is_limit = true};
    size_t frame_bytes_left = frame_bytes;
    addFrames(trace, error, frame_bytes_left);
    std::ranges::reverse(error.frames);
  }
  return error;
}

}  // namespace wick::runtime
