#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "wick/api/convert.h"
#include "wick/api/function.h"
#include "wick/api/instance.h"
#include "wick/api/out_of_memory.h"
#include "wick/runtime/task_state.h"
#include "wick/types/ivalue.h"

// What Callback, Object and Task have in common.
namespace wick::internal {

// Keeps a value of one instance's alive. Copies share it. Any thread may copy or drop a handle,
// also after the instance is gone. To use it with another instance raises ReferenceError.
class Handle {
 public:
  // Whether the instance can use it.
  bool belongsTo(const Instance& instance) const;
  // Objects are equal as by a script's `is`, and functions as by its `==`.
  friend bool operator==(const Handle& a, const Handle& b);

 protected:
  Handle() = default;
  explicit Handle(IValue value) : value_(std::move(value)) {}

  IValue value_;
};

// The part of using handles that is no template. Where a `type` is given, the result has it.
class HandleAccess {
 public:
  using Values = std::span<const IValue>;

  static const HostTypes& typesOf(const Instance& instance) { return instance.program().types(); }
  static bool isHandle(const IValue& value);
  static bool areSame(const IValue& a, const IValue& b);

  // A null `type` drops the result.
  static absl::StatusOr<IValue> call(Instance& instance, const IValue& closure, Values arguments,
                                     const TypePtr& type);
  static absl::StatusOr<IValue> call(Instance& instance, const GraphFunction& function,
                                     Values arguments, const TypePtr& type);
  // As runtime::Handles::callScalar(). It gives nothing if the closure has other types.
  static std::optional<absl::Status> callScalar(Instance& instance, const IValue& closure,
                                                std::string_view kinds, const RawScalar* arguments,
                                                RawScalar& result);
  static absl::StatusOr<IValue> construct(Instance& instance, std::string_view name,
                                          Values arguments);

  static absl::StatusOr<IValue> read(Instance& instance, const IValue& value, const TypePtr& type);
  static absl::StatusOr<IValue> variable(Instance& instance, std::string_view name,
                                         const TypePtr& type);
  // A method is an attribute too, and comes bound to the object.
  static absl::StatusOr<IValue> attribute(Instance& instance, const IValue& object,
                                          std::string_view name, const TypePtr& type);
  // The same for a method alone, whose signature must fit. `result` may be null.
  static absl::StatusOr<IValue> method(Instance& instance, const IValue& object,
                                       std::string_view name, std::span<const TypePtr> arguments,
                                       const TypePtr& result);

  static absl::StatusOr<IValue> start(Instance& instance, const IValue& closure, Values arguments);
  static absl::StatusOr<IValue> start(Instance& instance, const GraphFunction& function,
                                      Values arguments);
  static absl::StatusOr<runtime::TaskState> resume(Instance& instance, const IValue& task,
                                                   uint64_t steps);
  static absl::Status answer(Instance& instance, const IValue& task,
                             const absl::StatusOr<IValue>& answer);
  static absl::StatusOr<IValue> valueOfTask(Instance& instance, const IValue& task,
                                            const TypePtr& type);
  // The innermost task that is running, or None.
  static IValue runningTask(Instance& instance);

 private:
  friend class Handle;
  class Use;
};

// Converts what `read` gives, when it is asked for the script's type of `T`.
template <typename T, typename Read>
absl::StatusOr<T> receive(const Instance& instance, Read read) {
  static_assert(!kIsView<T>, "the result would point into a value that is gone");
  return catchBadAlloc([&]() -> absl::StatusOr<T> {
    Conversion conversion(HandleAccess::typesOf(instance));
    return takeResult<T>(read(Convert<T>::type(conversion.types())), conversion);
  });
}

}  // namespace wick::internal

namespace wick {

template <typename T>
absl::StatusOr<T> Instance::variable(std::string_view name) {
  return internal::receive<T>(*this, [&](const TypePtr& type) {
    return internal::HandleAccess::variable(*this, name, type);
  });
}

}  // namespace wick
