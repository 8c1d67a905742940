#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "absl/status/statusor.h"
#include "wick/runtime/instance.h"
#include "wick/runtime/task_state.h"
#include "wick/runtime/variable_pair.h"
#include "wick/types/ivalue.h"

namespace wick::runtime {

// What a host does with an instance through handles, which are opaque IValues. Each operation that
// can fail is a call from the host: it then gives nothing, and sets the instance's error(). One
// that takes a type gives a value of that type, with handles where it holdsHandles().
class Handles {
 public:
  // A function, or the handle of a closure.
  using Callee = std::variant<const Function*, IValue>;

  explicit Handles(Instance& instance) : instance_(instance), machine_(instance.machine_.get()) {}

  static bool isHandle(const IValue& value);
  static bool areSame(const IValue& a, const IValue& b);
  // False only for a handle that is not this instance's.
  bool canUse(const IValue& value) const;

  // Parameters that are left out take their defaults, if those are constants. A null `result` drops
  // the result.
  std::optional<IValue> call(const Callee& callee, std::span<const IValue> arguments,
                             const TypePtr& result);
  // The quickest call. `kinds` has `i`, `f` or `b` for each argument and then for the result, which
  // may also be `-` to be dropped. It does nothing unless the closure has just those types.
  enum class RawOutcome : uint8_t { Returned, Failed, Unsuited };
  RawOutcome callScalar(const IValue& closure, std::string_view kinds, const RawScalar* arguments,
                        RawScalar& result);
  // The handle of a closure, with `self` for the first argument unless that is null. For
  // `closure_id`, see the IR's ClosureIdentity.
  std::optional<IValue> bind(const Function& function, const IValue* self, uint32_t closure_id);

  std::optional<IValue> read(const IValue& value, const TypePtr& type);
  // The value is an object or a NamedTuple, whose class has this slot.
  std::optional<IValue> readAttribute(const IValue& object, size_t slot, const TypePtr& type);
  std::optional<IValue> readGlobal(uint32_t id, const TypePtr& type);

  // Gives a task, and runs none of it.
  std::optional<IValue> start(const Callee& callee, std::span<const IValue> arguments);
  std::optional<TaskState> resume(const IValue& task, uint64_t steps);
  // A status that is not OK is raised.
  bool answer(const IValue& task, const absl::StatusOr<IValue>& answer);
  // What it has returned, or last yielded.
  std::optional<IValue> readTask(const IValue& task, const TypePtr& type);
  // None if there is none.
  IValue runningTask() const;

  bool isRunning() const;
  // These two require that it is.
  bool charge(uint64_t steps);
  void abort(std::string reason);
  // The bytes count until the handle is dropped.
  std::optional<IValue> chargeMemory(size_t bytes);

  // Whether a module-level variable has a value.
  bool isSet(uint32_t id) const;
  // See vm/migration.h.
  bool migrateFrom(Instance& source, std::span<VariablePair> variables);

 private:
  template <typename Body>
  std::optional<IValue> produce(Body body);

  Instance& instance_;
  Machine* machine_;
};

}  // namespace wick::runtime
