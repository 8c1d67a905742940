#include "wick/runtime/handles.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>

#include "absl/container/inlined_vector.h"
#include "absl/status/statusor.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/program.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/runtime/vm/host_call.h"
#include "wick/runtime/vm/instructions.h"
#include "wick/runtime/vm/machine.h"
#include "wick/runtime/vm/migration.h"
#include "wick/runtime/vm/roots.h"
#include "wick/runtime/vm/typed_export.h"
#include "wick/types/promotion.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

// A function with a value for each of its parameters.
class BoundCall {
 public:
  explicit BoundCall(Machine& machine) : machine_(machine) {}

  const Function& function() const { return *function_; }
  std::span<const Boxed> values() const { return values_; }

  Result<> bind(const Handles::Callee& callee, std::span<const IValue> arguments) {
    if (const auto* handle = std::get_if<IValue>(&callee)) {
      WICK_TRY(open(*handle));
    } else {
      function_ = std::get<const Function*>(callee);
    }
    const GraphFunction& source = *function_->source;
    const absl::Span<Value> parameters = source.graph()->inputs().subspan(values_.size());
    Importer importer(machine_, {.function = source.name()});
    for (size_t i = 0; i < std::max(parameters.size(), arguments.size()); ++i) {
      const IValue* value = i < arguments.size() ? &arguments[i] : defaultOf(parameters.size() - i);
      if (value == nullptr || i >= parameters.size())
        return importer.refuseArgumentCount(parameters.size(), arguments.size());
      importer.setArgument(i);
      WICK_TRY(owners_.emplace_back(importer.convert(*value, *parameters[i].type())));
      values_.push_back(owners_.back().get());
    }
    return {};
  }

 private:
  Result<> open(const IValue& handle) {
    WICK_ASSIGN(const Root* const root, machine_.rootOf(handle));
    const auto* closure = root->value.cast<Closure>();
    if (closure == nullptr || !closure->layout->type->is<FunctionType>()) {
      return machine_.raiseJoined(
          ExceptionKind::TypeError,
          {"the host can call only a function whose parameters are known, and not this '",
           typeName(root->value), "'"});
    }
    // The call may drop the handle.
    owners_.emplace_back(machine_.own(*closure));
    function_ = &functionFor(*closure->layout);
    values_.assign(closure->items().begin(), closure->items().end());
    return {};
  }

  // Of the parameter that is so many from the end; null if it has none.
  const IValue* defaultOf(size_t from_end) const {
    const FunctionSchema* schema = function_->source->schema();
    if (schema == nullptr || from_end > schema->arguments().size()) return nullptr;
    const auto& value = schema->arguments()[schema->arguments().size() - from_end].default_value();
    return value ? &*value : nullptr;
  }

  Machine& machine_;
  const Function* function_ = nullptr;
  absl::InlinedVector<Owned<>, 6> owners_;
  absl::InlinedVector<Boxed, 8> values_;
};

Result<> giveAs(Machine& machine, Boxed value, const TypePtr& type, IValue& out) {
  WICK_TRY(exportAs(machine, value, type, out));
  if (convertNumbers(out, type)) return {};
  return machine.raise(ExceptionKind::OverflowError, "an int is too large for the host");
}

Storage storageNamed(char kind) {
  return kind == 'i' ? Storage::Int : kind == 'f' ? Storage::Float : Storage::Bool;
}

bool hasKinds(const Convention& convention, std::string_view kinds) {
  return convention.key != Convention::kUnmatched &&
         std::ranges::equal(convention.parameters, kinds.substr(0, kinds.size() - 1), {}, {},
                            storageNamed) &&
         (kinds.back() == '-' || convention.result == storageNamed(kinds.back()));
}

Owned<> takeIn(Machine& machine, const IValue& value) {
  return Importer(machine, {.argument = 0}).convert(value, *AnyType::get());
}

}  // namespace

template <typename Body>
std::optional<IValue> Handles::produce(Body body) {
  std::optional<IValue> result(std::in_place);
  if (!enter(machine_, instance_, [&] { return body(*result); })) result.reset();
  return result;
}

bool Handles::isHandle(const IValue& value) { return RootTable::isHandle(value); }

bool Handles::areSame(const IValue& a, const IValue& b) { return RootTable::areSame(a, b); }

bool Handles::canUse(const IValue& value) const {
  return !isHandle(value) || (machine_ != nullptr && machine_->roots().find(value) != nullptr);
}

std::optional<IValue> Handles::call(const Callee& callee, std::span<const IValue> arguments,
                                    const TypePtr& result) {
  return produce([&](IValue& out) -> Result<> {
    BoundCall bound(*machine_);
    WICK_TRY(bound.bind(callee, arguments));
    WICK_ASSIGN(const Owned<> value, machine_->call(bound.function(), bound.values()));
    return result ? giveAs(*machine_, value.get(), result, out) : Result<>();
  });
}

Handles::RawOutcome Handles::callScalar(const IValue& closure, std::string_view kinds,
                                        const RawScalar* arguments, RawScalar& result) {
  const Root* root = machine_ != nullptr ? machine_->roots().find(closure) : nullptr;
  const auto* callee = root != nullptr ? root->value.cast<Closure>() : nullptr;
  if (callee == nullptr) return RawOutcome::Unsuited;
  const auto& layout = static_cast<const ClosureLayout&>(*callee->layout);
  if (!hasKinds(layout.convention, kinds)) return RawOutcome::Unsuited;

  const auto body = [&]() -> Result<> {
    // The call may drop the handle.
    const Owned<Closure> owner = machine_->own(*callee);
    WICK_ASSIGN(Word* const registers, machine_->prepare(*layout.function));
    for (size_t i = 0; i < callee->size; ++i) registers[i].boxed = (*callee)[i];
    for (size_t i = 0; i < layout.convention.parameters.size(); ++i) {
      WICK_ASSIGN(registers[callee->size + i],
                  wordOf(*machine_, arguments[i], layout.convention.parameters[i]));
    }
    WICK_ASSIGN(Word word, machine_->execute(*layout.function, registers));
    if (layout.convention.result == Storage::Boxed) machine_->heap().release(word.boxed);
    if (kinds.back() == '-') return {};
    WICK_ASSIGN(word, machine_->plainWord(word, storageNamed(kinds.back())));
    result = std::bit_cast<RawScalar>(word);
    return {};
  };
  return enter(machine_, instance_, body) ? RawOutcome::Returned : RawOutcome::Failed;
}

std::optional<IValue> Handles::bind(const Function& function, const IValue* self,
                                    uint32_t closure_id) {
  return produce([&](IValue& out) -> Result<> {
    WICK_ASSIGN(const Owned<> receiver, takeIn(*machine_, self != nullptr ? *self : IValue()));
    const Boxed bound = receiver.get();
    WICK_ASSIGN(const Owned<Closure> closure,
                machine_->bind(function, {&bound, self != nullptr ? 1U : 0U}, closure_id));
    out = machine_->hold(closure.get());
    return {};
  });
}

std::optional<IValue> Handles::read(const IValue& value, const TypePtr& type) {
  return produce([&](IValue& out) -> Result<> {
    WICK_ASSIGN(const Owned<> held, takeIn(*machine_, value));
    return giveAs(*machine_, held.get(), type, out);
  });
}

std::optional<IValue> Handles::readAttribute(const IValue& object, size_t slot,
                                             const TypePtr& type) {
  return produce([&](IValue& out) -> Result<> {
    WICK_ASSIGN(const Owned<> held, takeIn(*machine_, object));
    const auto* tuple = held.get().cast<Tuple>();
    const Boxed owner = isDerivable(held.get().kind())
                            ? static_cast<const Derivable*>(held.get().pointer())->instance
                            : held.get();
    WICK_ASSIGN(const Owned<> value, tuple != nullptr
                                         ? machine_->own((*tuple)[slot])
                                         : readField(*machine_, owner.as<Object>(), slot));
    return giveAs(*machine_, value.get(), type, out);
  });
}

std::optional<IValue> Handles::readGlobal(uint32_t id, const TypePtr& type) {
  return produce([&](IValue& out) -> Result<> {
    const Owned<> value = machine_->own(machine_->global(id));
    if (value.ok()) return giveAs(*machine_, value.get(), type, out);
    return raiseUndefined(*machine_, instance_.program().unit().globals()[id].name);
  });
}

std::optional<IValue> Handles::start(const Callee& callee, std::span<const IValue> arguments) {
  return produce([&](IValue& out) -> Result<> {
    BoundCall bound(*machine_);
    WICK_TRY(bound.bind(callee, arguments));
    return machine_->startTask(bound.function(), bound.values(), out);
  });
}

std::optional<TaskState> Handles::resume(const IValue& task, uint64_t steps) {
  TaskState state = TaskState::Failed;
  // It has a copy of the handle, since the task's own code may make the host drop that.
  const auto body = [this, task, steps, &state]() -> Result<> {
    WICK_ASSIGN(state, machine_->resumeTask(task, steps));
    return {};
  };
  if (!enter(machine_, instance_, body)) return std::nullopt;
  return state;
}

bool Handles::answer(const IValue& task, const absl::StatusOr<IValue>& answer) {
  return enter(machine_, instance_,
               [this, task, &answer] { return machine_->answerTask(task, answer); });
}

std::optional<IValue> Handles::readTask(const IValue& task, const TypePtr& type) {
  return produce([&](IValue& out) -> Result<> {
    WICK_ASSIGN(const PausedCall* const call, machine_->callOf(task));
    if (call->state != TaskState::Finished && call->state != TaskState::Yielded)
      return machine_->raise(ExceptionKind::RuntimeError, "the task has not returned or yielded");
    return giveAs(*machine_, machine_->own(call->value).get(), type, out);
  });
}

IValue Handles::runningTask() const {
  const IValue* task = machine_ != nullptr ? machine_->runningTask() : nullptr;
  return task != nullptr ? *task : IValue();
}

bool Handles::isRunning() const { return machine_ != nullptr && machine_->isRunning(); }

bool Handles::charge(uint64_t steps) {
  if (machine_->charge(steps).ok()) return true;
  machine_->recordError();
  return false;
}

void Handles::abort(std::string reason) {
  std::ignore = machine_->abort(std::move(reason));
  machine_->recordError();
}

std::optional<IValue> Handles::chargeMemory(size_t bytes) {
  return produce([&](IValue& out) { return machine_->holdMemory(bytes, out); });
}

bool Handles::isSet(uint32_t id) const {
  return machine_ != nullptr && !machine_->global(id).isUnset();
}

bool Handles::migrateFrom(Instance& source, std::span<VariablePair> variables) {
  return enter(machine_, instance_, [&]() -> Result<> {
    if (source.machine_ == nullptr) return {};
    return migrate(*source.machine_, source.program().unit(), *machine_, instance_.program().unit(),
                   variables);
  });
}

}  // namespace wick::runtime
