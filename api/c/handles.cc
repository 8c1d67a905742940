// Handles, tasks, the host's objects, and what else a callback can do to its instance.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "api/c/calls.h"
#include "api/c/objects.h"
#include "api/c/support.h"
#include "wick/wick.h"
#include "wick/wick_c.h"

using wick::IValue;
using wick::c_api::succeeds;
using wick::c_api::unwrap;
using wick::c_api::unwrapAll;
using wick::c_api::valueOrError;
using wick::internal::HandleAccess;

namespace {

absl::StatusOr<wick::TypePtr> hostClassNamed(wick_instance& instance, const char* name) {
  if (const auto known = instance.classes.find(name); known != instance.classes.end())
    return known->second;
  const absl::StatusOr<wick::TypePtr> type = instance.environment.parseType(name);
  const auto* found = type.ok() ? (*type)->cast<wick::ClassType>() : nullptr;
  if (found == nullptr || !found->isOpaque())
    return absl::NotFoundError(absl::StrCat("the host's stub has no class `", name, "`"));
  return instance.classes[name] = *type;
}

}  // namespace

bool wick_value_same(const wick_value* a, const wick_value* b) {
  return HandleAccess::areSame(unwrap(a), unwrap(b));
}

bool wick_charge_steps(wick_instance* caller, uint64_t steps) {
  return succeeds(caller, nullptr, [&](wick::Instance& own) { return own.chargeSteps(steps); });
}

wick_value* wick_charge_memory(wick_instance* caller, size_t bytes) {
  return valueOrError(caller, nullptr, [&](wick::Instance& own) -> absl::StatusOr<IValue> {
    absl::StatusOr<std::shared_ptr<void>> charge = own.chargeMemory(bytes);
    if (!charge.ok()) return charge.status();
    return IValue::opaque(wick::ObjectType::get(), *std::move(charge));
  });
}

wick_value* wick_abort(wick_instance* caller, const char* message) {
  return valueOrError(caller, nullptr, [&](wick::Instance& own) { return own.abort(message); });
}

wick_value* wick_pointer(wick_instance* instance, const char* class_name, void* pointer,
                         void (*destroy)(void* pointer)) {
  return valueOrError(instance, nullptr, [&](wick::Instance&) -> absl::StatusOr<IValue> {
    std::shared_ptr<void> owner(pointer, [destroy](void* doomed) {
      if (destroy != nullptr) destroy(doomed);
    });
    const absl::StatusOr<wick::TypePtr> type = hostClassNamed(*instance, class_name);
    if (!type.ok()) return type.status();
    return IValue::opaque(*type, std::move(owner));
  });
}

wick_value* wick_instance_reload_from(wick_instance* instance, wick_instance* old,
                                      wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) -> absl::StatusOr<IValue> {
    const absl::StatusOr<wick::ReloadReport> report = own.reloadFrom(old->instance);
    if (!report.ok()) return report.status();
    std::vector<IValue::DictEntry> dropped;
    for (const auto& [name, reason] : report->dropped) dropped.emplace_back(name, reason);
    return IValue::dict(std::move(dropped));
  });
}

wick_value* wick_get(wick_instance* instance, const wick_value* object, const char* name,
                     wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) {
    return object != nullptr
               ? HandleAccess::attribute(own, unwrap(object), name, wick::ObjectType::get())
               : HandleAccess::variable(own, name, wick::ObjectType::get());
  });
}

wick_value* wick_construct(wick_instance* instance, const char* name,
                           const wick_value* const* arguments, size_t count, wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) {
    return HandleAccess::construct(own, name, unwrapAll(arguments, count));
  });
}

wick_value* wick_invoke(wick_instance* instance, const wick_value* function,
                        const wick_value* const* arguments, size_t count, wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) {
    return HandleAccess::call(own, unwrap(function), unwrapAll(arguments, count),
                              wick::ObjectType::get());
  });
}

wick_value* wick_read(wick_instance* instance, const wick_value* handle, wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) {
    return HandleAccess::read(own, unwrap(handle), wick::AnyType::get());
  });
}

wick_value* wick_task_start(wick_instance* instance, const wick_value* function,
                            const wick_value* const* arguments, size_t count, wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) {
    return HandleAccess::start(own, unwrap(function), unwrapAll(arguments, count));
  });
}

wick_task_state wick_task_resume(wick_instance* instance, const wick_value* task, uint64_t steps,
                                 wick_error** error) {
  using State = wick::Task::State;
  absl::StatusOr<State> state = State::Failed;
  const auto resume = [&](wick::Instance& own) {
    state = HandleAccess::resume(own, unwrap(task), steps != 0 ? steps : wick::Limits::kNone);
    return state.status();
  };
  if (!succeeds(instance, error, resume)) return WICK_TASK_ERROR;
  return *state == State::Paused    ? WICK_TASK_PAUSED
         : *state == State::Waiting ? WICK_TASK_WAITING
         : *state == State::Yielded ? WICK_TASK_YIELDED
                                    : WICK_TASK_FINISHED;
}

bool wick_task_answer(wick_instance* instance, const wick_value* task, const wick_value* result,
                      wick_error** error) {
  return succeeds(instance, error, [&](wick::Instance& own) {
    return HandleAccess::answer(own, unwrap(task), unwrap(result));
  });
}

bool wick_task_raise(wick_instance* instance, const wick_value* task, const char* exception_class,
                     const char* message, wick_error** error) {
  return succeeds(instance, error, [&](wick::Instance& own) {
    return HandleAccess::answer(
        own, unwrap(task),
        wick::scriptException(wick::c_api::exceptionNamed(exception_class), message));
  });
}

wick_value* wick_task_value(wick_instance* instance, const wick_value* task, wick_error** error) {
  return valueOrError(instance, error, [&](wick::Instance& own) {
    return HandleAccess::valueOfTask(own, unwrap(task), wick::ObjectType::get());
  });
}

wick_value* wick_task_current(wick_instance* caller) {
  return valueOrError(caller, nullptr, HandleAccess::runningTask);
}

wick_value* wick_not_yet(wick_instance* caller) {
  return valueOrError(caller, nullptr, [](wick::Instance&) { return wick::notYet(); });
}
