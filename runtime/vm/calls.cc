#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "absl/strings/str_cat.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/machine.h"

namespace wick::runtime {
namespace {

// An adapter's frame stands between an indirect call and a callee with another convention. It owns
// the arguments, boxed, in register 0, and takes the result in register 1 if boxed, or else in 2.
constexpr uint16_t kAdapterFrameSize = 3 + kHeaderWords;
constexpr Function kAdapter = {.frame_size = kAdapterFrameSize, .owned_count = 2};

// The first instruction of each stands for the call, and the callee returns to the second.
constexpr Instruction kCallForBoxed = {Opcode::Leave, 1, kAdapterFrameSize};
constexpr Instruction kCallForRaw = {Opcode::Leave, 2, kAdapterFrameSize};
constexpr Instruction kReturnBoxed = {Opcode::ReturnOwned, 1, 0, 2};
constexpr Instruction kPassBoxed[] = {kCallForBoxed, kReturnBoxed};
constexpr Instruction kPassRaw[] = {kCallForRaw, {Opcode::ReturnRaw, 2, 0, 2}};
constexpr Instruction kDropBoxed[] = {kCallForBoxed, {Opcode::ReturnNothing, 0, 0, 2}};
constexpr Instruction kDropRaw[] = {kCallForRaw, {Opcode::ReturnNothing, 0, 0, 2}};
constexpr Instruction kBoxResult[][3] = {
    {kCallForRaw, {Opcode::BoxInt, 1, 2}, kReturnBoxed},
    {kCallForRaw, {Opcode::BoxFloat, 1, 2}, kReturnBoxed},
    {kCallForRaw, {Opcode::BoxBool, 1, 2}, kReturnBoxed},
};

Failure raiseNoEntry(Vm& vm, Boxed receiver, const Selector& selector) {
  const std::string type = typeName(receiver);
  if (const auto* named = receiver.cast<Class>()) {
    if (selector.name == "__call__")
      return vm.raiseJoined(ExceptionKind::TypeError,
                            {"cannot create '", named->name, "' instances"});
    return vm.raiseJoined(
        ExceptionKind::AttributeError,
        {"type object '", named->name, "' has no attribute '", selector.name, "'"});
  }
  if (selector.name == "__call__")
    return vm.raiseJoined(ExceptionKind::TypeError, {"'", type, "' object is not callable"});
  // The checker emits such calls for builtin functions and statements.
  if (selector.use == Selector::Use::Call && selector.name.ends_with("__")) {
    return vm.raiseJoined(ExceptionKind::TypeError,
                          {"'", type, "' object has no method ", selector.name});
  }
  return vm.raiseJoined(ExceptionKind::AttributeError,
                        {"'", type, "' object has no attribute '", selector.name, "'"});
}

const Instruction* adapterCode(std::optional<Storage> given, std::optional<Storage> wanted) {
  if (!wanted) return given == Storage::Boxed ? kDropBoxed : kDropRaw;
  if (wanted != Storage::Boxed) return kPassRaw;
  // A callee that gives nothing leaves None in the register.
  if (!given || given == Storage::Boxed) return kPassBoxed;
  return kBoxResult[static_cast<size_t>(*given)];
}

}  // namespace

Owned<> Machine::call(const Function& function, std::span<const Boxed> arguments) {
  const Convention& convention = function.convention;
  WICK_ASSIGN(Word* const registers, prepare(function));
  for (size_t i = 0; i < arguments.size(); ++i) {
    WICK_ASSIGN(registers[i], unbox(arguments[i], convention.parameters[i]));
  }
  WICK_ASSIGN(const Word result, execute(function, registers));
  const Storage storage = convention.result.value_or(Storage::Boxed);
  return storage == Storage::Boxed ? Owned<>(heap_, result.boxed) : box(result, storage);
}

Owned<> Machine::call(const Closure& closure, std::span<const Boxed> arguments) {
  absl::InlinedVector<Boxed, 8> all(closure.items().begin(), closure.items().end());
  all.insert(all.end(), arguments.begin(), arguments.end());
  return call(functionFor(*closure.layout), all);
}

Result<Machine::Position> Machine::enterAdapted(const Instruction* call, const Function* callee,
                                                std::span<const Boxed> bound,
                                                size_t first_argument) {
  const CallSite& site = *call->immediate.site;
  const size_t count = bound.size() + site.count - first_argument;
  if (callee == nullptr || callee->convention.parameters.size() != count) {
    return raise(ExceptionKind::TypeError, "the object has no method that fits this call");
  }
  if (depth_left_ < 2) return raiseRecursionError();
  WICK_TRY(reserveStack(frame_ - stack_ + call->b + kAdapterFrameSize + callee->frame_size));

  WICK_ASSIGN(Owned<Tuple> arguments, allocate<Tuple>(count * sizeof(Boxed)));
  arguments->layout = nullptr;
  arguments->size = 0;
  for (const Boxed value : bound) (*arguments)[arguments->size++] = retain(value);
  // A closure that is called as such is no part of its site's convention.
  const size_t uncounted = site.count - site.convention.parameters.size();
  for (size_t i = first_argument; i < site.count; ++i) {
    WICK_ASSIGN(Owned<> value,
                box(frame_[site.arguments()[i]], site.convention.parameters[i - uncounted]));

    (*arguments)[arguments->size++] = value.take();
  }

  Word* const adapter = frame_ + call->b;
  Word* const registers = adapter + kAdapterFrameSize;
  for (size_t i = 0; i < count; ++i) {
    WICK_ASSIGN(registers[i], unbox((*arguments)[i], callee->convention.parameters[i]));
  }
  openFrame(adapter, kAdapter, call);
  adapter[0].boxed = arguments.take();
  openFrame(registers, *callee, adapterCode(callee->convention.result, site.convention.result));
  depth_left_ -= 2;
  return Position{callee->code, registers};
}

Result<Machine::Position> Machine::enterOwning(const Function& callee, const Tuple& arguments) {
  WICK_ASSIGN(Word* const adapter, reserveChain(kAdapterFrameSize + callee.frame_size, 2));
  Word* const registers = adapter + kAdapterFrameSize;
  for (size_t i = 0; i < arguments.size; ++i) {
    WICK_ASSIGN(registers[i], unbox(arguments[i], callee.convention.parameters[i]));
  }
  WICK_TRY(enterFromNative(adapter));
  openFrame(adapter, kAdapter, kEntry);
  adapter[0].boxed = retain(arguments);
  openFrame(registers, callee, adapterCode(callee.convention.result, Storage::Boxed));
  --depth_left_;
  return Position{callee.code, registers};
}

Result<Machine::Position> Machine::enterInitializer(const Instruction* call,
                                                    const Function& initializer) {
  if (depth_left_ < 1) return raiseRecursionError();
  WICK_TRY(reserveStack(frame_ - stack_ + call->b + initializer.frame_size));
  openFrame(frame_ + call->b, initializer, call);
  --depth_left_;
  return Position{initializer.code, frame_ + call->b};
}

Result<Machine::Position> Machine::enterWithoutEntry(const Instruction* call) {
  const CallSite& site = *call->immediate.site;
  const Selector& selector = site.entries->selector;
  const Boxed receiver = frame_[site.arguments()[0]].boxed;
  if (const auto* closure = receiver.cast<Closure>())
    return guard([&] { return useClosure(call, *closure); });
  if (selector.use == Selector::Use::Has) {
    heap_.replace(frame_[call->a].boxed, Boxed::boolean(false));
    return Position{call + 1, frame_};
  }
  return guard([&] { return raiseNoEntry(*this, receiver, selector); });
}

}  // namespace wick::runtime
