#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/callback.h"
#include "wick/api/function.h"
#include "wick/api/handle.h"
#include "wick/runtime/linker.h"
#include "wick/runtime/task_state.h"
#include "wick/types/types.h"

namespace wick {

// `return notYet();` in a host function pauses the task that called it. The host later gives the
// function's result to Task::answer().
using runtime::notYet;

// A call that can pause. It has no thread and no native stack, and shares its instance's state with
// all other calls. To drop the last copy of a task that has not ended frees it, and runs no
// `finally`.
//
// Scripts see the type as `Iterator[object]`: a generator that reaches the host is a task too.
class Task : public internal::Handle {
 public:
  // resume() gives Paused, Waiting, Yielded or Finished.
  using State = runtime::TaskState;

  Task() = default;

  // These run none of the call. Nothing can be lent to it, since it outlasts the caller.
  template <typename R, typename... Parameters>
  static absl::StatusOr<Task> start(Instance& instance, const Function<R(Parameters...)>& function,
                                    std::type_identity_t<Parameters>... arguments) {
    return startWith<Parameters...>(instance, function.handle_.function(),
                                    std::forward<Parameters>(arguments)...);
  }
  template <typename R, typename... Parameters>
  static absl::StatusOr<Task> start(Instance& instance, const Callback<R(Parameters...)>& callback,
                                    std::type_identity_t<Parameters>... arguments) {
    return startWith<Parameters...>(instance, callback.value_,
                                    std::forward<Parameters>(arguments)...);
  }

  // For a host function: the innermost task that is running, if there is one.
  static std::optional<Task> current(Instance& caller) {
    IValue task = internal::HandleAccess::runningTask(caller);
    if (task.isNone()) return std::nullopt;
    return Task(std::move(task));
  }

  // Runs it until it ends, yields, waits, or has taken about so many steps. This is a call like any
  // other, under the instance's limits, and what it raises ends the task.
  absl::StatusOr<State> resume(Instance& instance, uint64_t steps = Limits::kNone) const {
    return internal::HandleAccess::resume(instance, value_, steps);
  }

  // The result of the host function that it is waiting for, which the next resume() goes on with. A
  // function that returns nothing needs none. A Status that is not OK is raised there instead.
  template <typename T>
  absl::Status answer(Instance& instance, T result) const {
    return internal::catchBadAlloc([&]() -> absl::Status {
      if constexpr (std::is_same_v<T, absl::Status>) {
        return internal::HandleAccess::answer(
            instance, value_, result.ok() ? absl::StatusOr<IValue>(IValue()) : result);
      } else {
        Conversion conversion(internal::HandleAccess::typesOf(instance));
        const IValue value = Convert<T>::toScript(std::move(result), conversion);
        if (!conversion.status().ok()) return conversion.status();
        return internal::HandleAccess::answer(instance, value_, value);
      }
    });
  }

  // What it has returned, or has just yielded.
  template <typename T>
  absl::StatusOr<T> value(Instance& instance) const {
    return internal::receive<T>(instance, [&](const TypePtr& type) {
      return internal::HandleAccess::valueOfTask(instance, value_, type);
    });
  }

 private:
  friend struct Convert<Task>;

  explicit Task(IValue task) : Handle(std::move(task)) {}

  template <typename... Parameters, typename Callee>
  static absl::StatusOr<Task> startWith(Instance& instance, const Callee& callee,
                                        std::type_identity_t<Parameters>&&... arguments) {
    return internal::catchBadAlloc([&]() -> absl::StatusOr<Task> {
      Conversion conversion(internal::HandleAccess::typesOf(instance));
      const auto values = internal::passArguments<Parameters...>(
          conversion, std::forward<Parameters>(arguments)...);
      if (!conversion.status().ok()) return conversion.status();
      absl::StatusOr<IValue> task = internal::HandleAccess::start(instance, callee, values);
      if (!task.ok()) return task.status();
      return Task(*std::move(task));
    });
  }
};

template <>
struct Convert<Task> {
  static TypePtr type(const HostTypes&) {
    return AbstractType::create(Abstract::Iterator, {ObjectType::get()});
  }
  static IValue toScript(const Task& task, Conversion&) { return task.value_; }
  static std::optional<Task> fromScript(const IValue& value, Conversion&) { return Task(value); }
};

}  // namespace wick
