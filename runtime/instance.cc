#include "wick/runtime/instance.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>

#include "absl/base/no_destructor.h"
#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/program.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/runtime/vm/host_call.h"
#include "wick/runtime/vm/host_form.h"
#include "wick/runtime/vm/machine.h"

namespace wick::runtime {
namespace {

Owned<> importAndCall(Machine& machine, const Function& function,
                      std::span<const IValue> arguments) {
  const absl::Span<Value> parameters = function.source->graph()->inputs();
  Importer importer(machine, {.function = function.source->name()});
  if (arguments.size() != parameters.size())
    return importer.refuseArgumentCount(parameters.size(), arguments.size());
  absl::InlinedVector<Owned<>, 8> owners;
  absl::InlinedVector<Boxed, 8> values;
  for (size_t i = 0; i < arguments.size(); ++i) {
    importer.setArgument(i);
    WICK_TRY(owners.emplace_back(importer.convert(arguments[i], *parameters[i].type())));
    values.push_back(owners.back().get());
  }
  return machine.call(function, values);
}

Result<> callAndExport(Machine& machine, const Function& function,
                       std::span<const IValue> arguments, Sharing sharing, IValue& out) {
  WICK_ASSIGN(const Owned<> result, importAndCall(machine, function, arguments));
  WICK_ASSIGN(const Owned<> plain,
              toHostForm(machine, result.get(), function.source->resultType()));
  return Exporter(machine, sharing).convert({.boxed = plain.get()}, Storage::Boxed, out);
}

Result<> callAndDisplay(Machine& machine, const Function& function,
                        std::span<const IValue> arguments, std::string& out) {
  WICK_ASSIGN(const Owned<> result, importAndCall(machine, function, arguments));
  if (const auto* member = result.get().cast<EnumMember>()) {
    out = absl::StrCat(typeName(member), ".", member->name->view());
  } else if (!result.get().isNone()) {
    WICK_ASSIGN(const Owned<Str> text, toRepr(machine, result.get()));
    out = text->view();
  }
  return {};
}

Owned<> boxOpaque(Vm& vm, IValue&& value) {
  return value.isNone() ? vm.own(Boxed::none()) : Owned<>(Opaque::make(vm, std::move(value)));
}

RawScalar asRawResult(Owned<> value) {
  return {.integer = (value.ok() ? value.take() : Boxed::none()).bits()};
}

Result<> passRawAndCall(Machine& machine, const Function& function,
                        std::span<RawArgument> arguments, absl::FunctionRef<void(RawScalar)> take) {
  absl::InlinedVector<Owned<>, ScalarOperator::kMaxParameters> owners;
  WICK_ASSIGN(Word* const registers, machine.prepare(function));
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (const auto* scalar = std::get_if<RawScalar>(&arguments[i])) {
      WICK_ASSIGN(registers[i], wordOf(machine, *scalar, function.convention.parameters[i]));
      continue;
    }
    const auto* text = std::get_if<std::string_view>(&arguments[i]);
    WICK_TRY(owners.emplace_back(
        text != nullptr ? Owned<>(Str::make(machine, *text))
                        : boxOpaque(machine, std::get<IValue>(std::move(arguments[i])))));
    registers[i].boxed = owners.back().get();
  }
  WICK_ASSIGN(Word result, machine.execute(function, registers));
  const Storage storage = function.convention.result.value_or(Storage::Bool);
  const Owned<> owner(machine.heap(), storage == Storage::Boxed ? result.boxed : Boxed::none());
  // The host copies it.
  if (const auto* text = owner.get().cast<Str>()) WICK_TRY(machine.chargeBytes(text->size));
  WICK_ASSIGN(result, machine.plainWord(result, storage));
  take(std::bit_cast<RawScalar>(result));
  return {};
}

}  // namespace

Instance::Instance(std::shared_ptr<const Program> program, const Limits& limits, PrintSink sink)
    : program_(std::move(program)) {
  try {
    machine_ = std::make_unique<Machine>(*program_->image_, limits, std::move(sink));
  } catch (const std::bad_alloc&) {
    machine_ = nullptr;
  }
}

Instance::Instance(Instance&&) noexcept = default;

// The old machine needs its program until it is gone.
Instance& Instance::operator=(Instance&& other) noexcept {
  machine_ = std::move(other.machine_);
  program_ = std::move(other.program_);
  user_data_ = other.user_data_;
  return *this;
}

Instance::~Instance() = default;

bool Instance::initialize() {
  return enter(machine_.get(), *this, [] { return Result<>(); });
}

std::optional<IValue> Instance::call(const Function& function, std::span<const IValue> arguments,
                                     Sharing sharing) {
  std::optional<IValue> result(std::in_place);
  const auto body = [&] { return callAndExport(*machine_, function, arguments, sharing, *result); };
  if (!enter(machine_.get(), *this, body)) result.reset();
  return result;
}

std::optional<std::string> Instance::callForDisplay(const Function& function,
                                                    std::span<const IValue> arguments) {
  std::optional<std::string> text(std::in_place);
  const auto body = [&] { return callAndDisplay(*machine_, function, arguments, *text); };
  if (!enter(machine_.get(), *this, body)) text.reset();
  return text;
}

std::optional<RawScalar> Instance::callScalar(const Function& function,
                                              const RawScalar* arguments) {
  Word result = {};
  const auto body = [&]() -> Result<> {
    WICK_ASSIGN(Word* const registers, machine_->prepare(function));
    for (size_t i = 0; i < function.first_owned; ++i) {
      WICK_ASSIGN(registers[i], wordOf(*machine_, arguments[i], function.convention.parameters[i]));
    }
    WICK_ASSIGN(result, machine_->execute(function, registers));
    WICK_ASSIGN(result,
                machine_->plainWord(result, function.convention.result.value_or(Storage::Bool)));
    return {};
  };
  if (!enter(machine_.get(), *this, body)) return std::nullopt;
  return std::bit_cast<RawScalar>(result);
}

bool Instance::callRaw(const Function& function, std::span<RawArgument> arguments,
                       absl::FunctionRef<void(RawScalar)> take) {
  return enter(machine_.get(), *this,
               [&] { return passRawAndCall(*machine_, function, arguments, take); });
}

std::string_view rawText(RawScalar text) { return std::bit_cast<Boxed>(text).as<Str>().view(); }

const IValue* rawOpaque(RawScalar object) {
  const auto* opaque = std::bit_cast<Boxed>(object).cast<Opaque>();
  return opaque != nullptr ? &opaque->value : nullptr;
}

RawScalar rawResult(Instance& caller, std::string_view text) {
  return asRawResult(Str::make(*caller.machine_, text));
}

RawScalar rawResult(Instance& caller, IValue object) {
  return asRawResult(boxOpaque(*caller.machine_, std::move(object)));
}

const RunError& Instance::error() const {
  static const absl::NoDestructor<RunError> kOutOfMemory(RunError::outOfMemory());
  return machine_ ? machine_->error() : *kOutOfMemory;
}

absl::Status Instance::errorStatus() const {
  return machine_ ? machine_->errorStatus() : scriptException(error().kind, error().message);
}

void Instance::atEndOfRun(const void* key, std::function<void()> undo) {
  machine_->atEndOfRun(key, std::move(undo));
}

void Instance::setLimits(const Limits& limits) {
  if (machine_) machine_->setLimits(limits);
}

void Instance::setPrintSink(PrintSink sink) {
  if (machine_) machine_->setPrintSink(std::move(sink));
}

void Instance::setWorld(World world) {
  if (machine_) machine_->setWorld(std::move(world));
}

void Instance::cancel() {
  if (machine_) machine_->cancel();
}

size_t Instance::bytesInUse() const { return machine_ ? machine_->heap().bytesInUse() : 0; }
uint64_t Instance::stepsTaken() const { return machine_ ? machine_->stepsTaken() : 0; }

bool Instance::closeGenerators() {
  if (machine_ == nullptr) return true;
  if (!machine_->admitsHostCall()) return false;
  const Machine::HostCall scope(*machine_, *this);
  if (machine_->closeAll().ok()) return true;
  machine_->recordError();
  return false;
}

void Instance::collectGarbage() {
  if (!machine_) return;
  machine_->releaseDropped();
  machine_->collectGarbage();
  machine_->heap().collectAll();
}

}  // namespace wick::runtime
