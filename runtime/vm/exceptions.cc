// Raising an exception, and leaving frames until one catches it.

#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

#include "wick/runtime/objects/record.h"
#include "wick/runtime/vm/machine.h"
#include "wick/types/class_type.h"

namespace wick::runtime {
namespace {

// Values of an exception's `variant`. A context that it had before it was last raised stays only
// until it is given another.
constexpr uint8_t kAwaitsContext = 0;
constexpr uint8_t kHasContext = 1;

Boxed& contextOf(Boxed exception) { return hiddenSlot(exception, HiddenSlot::Context); }

// The last in the exception's chain of contexts; or `wanted`, if that is in the chain.
Result<Boxed> followContexts(Vm& vm, Boxed exception, Boxed wanted = Boxed::none()) {
  while (exception != wanted && exception.pointer()->variant == kHasContext) {
    WICK_TRY(vm.charge(1));
    exception = contextOf(exception);
  }
  return exception;
}

}  // namespace

Failure Machine::raise(ExceptionKind kind, Boxed argument) {
  if (stopped_by_) return {};
  WICK_ASSIGN(const Owned<Tuple> arguments,
              Tuple::make(*this, {&argument, argument.isUnset() ? 0U : 1U}));
  return raiseWithArguments(kind, *arguments);
}

Failure Machine::raiseWithArguments(ExceptionKind kind, const Tuple& arguments) {
  if (stopped_by_) return {};
  WICK_ASSIGN(const Owned<Object> exception,
              guard([&] { return Object::make(*this, layoutOf(*exceptionClass(kind))); }));
  (*exception)[0] = retain(arguments);
  startRaising(exception.get(), Boxed::unset());
  return {};
}

Failure Machine::raiseAgain(Boxed exception) {
  if (!stopped_by_) resumeRaising(exception);
  return {};
}

Owned<Object> Machine::catchException(ExceptionKind kind) {
  if (stopped_by_ || !classOf(exception_)->type->isSubtypeOf(exceptionClass(kind)))
    return Failure{};
  WICK_TRY(saveTrace());
  return {heap_, std::exchange(exception_, Boxed::none())};
}

void Machine::startRaising(Boxed exception, Boxed cause) {
  resumeRaising(exception);
  if (!cause.isUnset()) heap_.replace(hiddenSlot(exception, HiddenSlot::Cause), retain(cause));
  heap_.replace(hiddenSlot(exception, HiddenSlot::Trace), Boxed::none());
  exception.pointer()->variant = kAwaitsContext;
}

void Machine::resumeRaising(Boxed exception) {
  heap_.replace(exception_, retain(exception));
  trace_.clear();
}

// Python sets a context at the raise. Here that is done as the exception comes out of each handler,
// from the innermost on, so each is added to the end of the chain.
Result<> Machine::setContext(Boxed exception, Boxed handled) {
  WICK_ASSIGN(const Boxed last, followContexts(*this, exception, handled));
  if (last == handled) return {};
  const Owned<> keeps_last = own(last);
  // As in Python, a link that would close a cycle is cut.
  for (Boxed link = handled; link.is<Object>(); link = contextOf(link)) {
    WICK_TRY(charge(1));
    if (contextOf(link) != last) continue;
    link.pointer()->variant = kAwaitsContext;
    heap_.replace(contextOf(link), Boxed::none());
  }
  last.pointer()->variant = kHasContext;
  heap_.replace(contextOf(last), retain(handled));
  return {};
}

Machine::Position Machine::unwind(Position from, bool is_traced) {
  auto [pc, registers] = from;
  for (; pc != kEntry; is_traced = false) {
    const Function& function = functionOf(registers);
    if (function.source != nullptr) {
      const size_t index = pc - function.code;
      if (!is_traced) {
        std::ignore = guard([&]() -> Result<> {
          trace_.push_back({&function, index});
          return {};
        });
      }
      const uint32_t handler = function.origins[index].handler;
      if (handler != Origin::kNoHandler && !stopped_by_ && saveTrace().ok()) {
        return {function.code + handler, registers};
      }
      if (function.source->hasFrameOfItsOwn()) abandonGenerator(registers);
    }
    // As Python's traceback does, the exception holds the locals of the frames that it has left.
    // Those that its context has been in too last as long as that does.
    if (!stopped_by_ && function.local_count != 0) {
      if (const Result<Boxed> holder = followContexts(*this, exception_); holder.ok())
        std::ignore = keepLocals(registers, hiddenSlot(*holder, HiddenSlot::Locals));
    }
    for (size_t i = function.owned_count; i-- > 0;)
      heap_.release(registers[function.first_owned + i].boxed);
    if (function.started_flag) abandon(function);
    ++depth_left_;
    pc = headerOf(registers).call;
    registers -= pc->b;
  }
  return {nullptr, nullptr};
}

// A caught exception keeps its trace, in case it is raised further. That is a chain of tuples, each
// of which has the one before it, and then a function's address and an index for each frame.
Result<> Machine::saveTrace() {
  if (trace_.empty()) return {};
  const size_t size = 1 + 2 * trace_.size();
  WICK_ASSIGN(Owned<Tuple> part, allocate<Tuple>(size * sizeof(Boxed)));
  part->layout = nullptr;
  part->size = size;
  Boxed* item = part->data();
  *item++ = std::exchange(hiddenSlot(exception_, HiddenSlot::Trace), part.take());
  for (const TraceEntry& entry : trace_) {
    *item++ = Boxed::smallInt(reinterpret_cast<int64_t>(entry.function));
    *item++ = Boxed::smallInt(static_cast<int64_t>(entry.index));
  }
  trace_.clear();
  return {};
}

}  // namespace wick::runtime
