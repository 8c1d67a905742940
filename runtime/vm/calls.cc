#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "absl/strings/str_cat.h"
#include "wick/runtime/objects/protocols.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/is_instance.h"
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

const Instruction* adapterCode(std::optional<Storage> given, std::optional<Storage> wanted) {
  if (!wanted) return given == Storage::Boxed ? kDropBoxed : kDropRaw;
  if (wanted != Storage::Boxed) return kPassRaw;
  // A callee that gives nothing leaves None in the register.
  if (!given || given == Storage::Boxed) return kPassBoxed;
  return kBoxResult[static_cast<size_t>(*given)];
}

}  // namespace

bool Machine::accepts(const Function& function, std::span<const Boxed> arguments) {
  const absl::Span<Value> parameters = function.source->graph()->inputs();
  if (parameters.size() != arguments.size()) return false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Result<bool> fits = isInstance(*this, arguments[i], *parameters[i].type());
    // A limit that was passed here fails the next step too.
    if (!fits.ok() || !*fits) return false;
  }
  return true;
}

Owned<> Machine::call(const Function& function, std::span<const Boxed> arguments) {
  if (accepts(function, arguments)) return callUnchecked(function, arguments);
  return raise(ExceptionKind::TypeError,
               absl::StrCat(function.source->name(), "() does not accept ",
                            arguments.size() > 1 ? "'" + typeName(arguments.back()) + "'"
                                                 : "these arguments"));
}

Owned<> Machine::callUnchecked(const Function& function, std::span<const Boxed> arguments) {
  const Convention& convention = function.convention;
  WICK_ASSIGN(Word* const registers, prepare(function));
  for (size_t i = 0; i < arguments.size(); ++i) {
    registers[i] = unbox(arguments[i], convention.parameters[i]);
  }
  WICK_ASSIGN(const Word result, execute(function, registers));
  const Storage storage = convention.result.value_or(Storage::Boxed);
  return storage == Storage::Boxed ? Owned<>(heap_, result.boxed) : box(result, storage);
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
  for (size_t i = first_argument; i < site.count; ++i) {
    WICK_ASSIGN(Owned<> value,
                box(frame_[site.arguments()[i]], site.convention.parameters[i - first_argument]));
    (*arguments)[arguments->size++] = value.take();
  }

  Word* const adapter = frame_ + call->b;
  Word* const registers = adapter + kAdapterFrameSize;
  for (size_t i = 0; i < count; ++i) {
    registers[i] = unbox((*arguments)[i], callee->convention.parameters[i]);
  }
  openFrame(adapter, kAdapter, call);
  adapter[0].boxed = arguments.take();
  openFrame(registers, *callee, adapterCode(callee->convention.result, site.convention.result));
  depth_left_ -= 2;
  return Position{callee->code, registers};
}

Result<Machine::Position> Machine::enterInitializer(const Instruction* call,
                                                    const Function& initializer) {
  if (depth_left_ < 1) return raiseRecursionError();
  WICK_TRY(reserveStack(frame_ - stack_ + call->b + initializer.frame_size));
  openFrame(frame_ + call->b, initializer, call);
  --depth_left_;
  return Position{initializer.code, frame_ + call->b};
}

}  // namespace wick::runtime
