#include "wick/runtime/instance.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "wick/runtime/objects/leaves.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/str.h"
#include "wick/runtime/vm/conversion.h"
#include "wick/runtime/vm/machine.h"
#include "wick/source/wording.h"

namespace wick::runtime {
namespace {

Owned<> importAndCall(Machine& machine, const Function& function,
                      std::span<const IValue> arguments) {
  const std::string& name = function.source->name();
  const absl::Span<Value> parameters = function.source->graph()->inputs();
  if (arguments.size() != parameters.size()) {
    return machine.raise(ExceptionKind::TypeError,
                         absl::StrCat("`", name, "` takes ", counted(parameters.size(), "argument"),
                                      ", but was given ", arguments.size()));
  }
  Importer importer(machine, {.function = name});
  absl::InlinedVector<Owned<>, 8> owners;
  absl::InlinedVector<Boxed, 8> values;
  for (size_t i = 0; i < arguments.size(); ++i) {
    importer.setArgument(i);
    WICK_TRY(owners.emplace_back(importer.convert(arguments[i], *parameters[i].type())));
    values.push_back(owners.back().get());
  }
  return machine.callUnchecked(function, values);
}

Result<> callAndExport(Machine& machine, const Function& function,
                       std::span<const IValue> arguments, IValue& out) {
  WICK_ASSIGN(const Owned<> result, importAndCall(machine, function, arguments));
  return Exporter(machine).convert({.boxed = result.get()}, Storage::Boxed, out);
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

}  // namespace

Instance::Instance(std::shared_ptr<const Program> program, const Limits& limits, PrintSink sink)
    : program_(std::move(program)),
      machine_(std::make_unique<Machine>(*program_->image_, limits, std::move(sink))) {}

Instance::Instance(Instance&&) noexcept = default;

// The old machine needs its program until it is gone.
Instance& Instance::operator=(Instance&& other) noexcept {
  machine_ = std::move(other.machine_);
  program_ = std::move(other.program_);
  user_data_ = other.user_data_;
  return *this;
}

Instance::~Instance() = default;

std::optional<IValue> Instance::call(const Function& function, std::span<const IValue> arguments) {
  const Machine::HostCall scope(*machine_, *this);
  std::optional<IValue> result(std::in_place);
  if (!callAndExport(*machine_, function, arguments, *result).ok()) {
    machine_->recordError();
    result.reset();
  }
  return result;
}

std::optional<std::string> Instance::callForDisplay(const Function& function,
                                                    std::span<const IValue> arguments) {
  const Machine::HostCall scope(*machine_, *this);
  std::string text;
  if (callAndDisplay(*machine_, function, arguments, text).ok()) return text;
  machine_->recordError();
  return std::nullopt;
}

std::optional<RawScalar> Instance::callScalar(const Function& function,
                                              const RawScalar* arguments) {
  Machine& machine = *machine_;
  const Machine::HostCall scope(machine, *this);
  if (const Result<Word*> registers = machine.prepare(function); registers.ok()) {
    for (size_t i = 0; i < function.first_owned; ++i) {
      (*registers)[i] = std::bit_cast<Word>(arguments[i]);
    }
    const Result<Word> result = machine.execute(function, *registers);
    if (result.ok()) return std::bit_cast<RawScalar>(*result);
  }
  machine.recordError();
  return std::nullopt;
}

const RunError& Instance::error() const { return machine_->error(); }
absl::Status Instance::errorStatus() const { return machine_->errorStatus(); }

void Instance::atEndOfRun(const void* key, std::function<void()> undo) {
  machine_->atEndOfRun(key, std::move(undo));
}

void Instance::setLimits(const Limits& limits) { machine_->setLimits(limits); }
void Instance::setPrintSink(PrintSink sink) { machine_->setPrintSink(std::move(sink)); }
void Instance::cancel() { machine_->cancel(); }

size_t Instance::bytesInUse() const { return machine_->heap().bytesInUse(); }
uint64_t Instance::stepsTaken() const { return machine_->stepsTaken(); }
void Instance::collectGarbage() { machine_->heap().collectAll(); }
void Instance::failAllocation(uint64_t n) { machine_->heap().failAllocation(n); }

}  // namespace wick::runtime
