// Making generators, and resuming them from C++. The interpreter resumes one by itself.

#include <algorithm>
#include <bit>
#include <utility>

#include "wick/runtime/general/iteration.h"
#include "wick/runtime/vm/instructions.h"
#include "wick/runtime/vm/machine.h"

namespace wick::runtime {

Boxed makeGenerator(Vm& vm, const CallSite& site, const Word* registers) {
  const Function& body = functionFor(*site.layout);
  const size_t words = body.frame_size - kHeaderWords;
  Owned<Generator> generator = vm.allocate<Generator>(words * sizeof(Word), /*tracked=*/true);
  if (!generator.ok()) return Boxed::unset();
  generator->layout = site.layout;
  generator->size = body.owned_count;
  Word* const saved = generator->registers();
  std::fill_n(saved, generator->savedWords().size(), Word{.boxed = Boxed::none()});
  saved[words - 1].integer = reinterpret_cast<intptr_t>(body.code);
  for (size_t i = 0; i < site.count; ++i) {
    const Word argument = registers[site.arguments()[i]];
    if (site.convention.parameters[i] == Storage::Boxed) retain(argument.boxed);
    saved[body.parameter_registers[i]] = argument;
  }
  return generator.take();
}

Result<Word> Machine::resume(Generator& generator, Boxed sent, Boxed thrown) {
  using State = Generator::State;
  const State state = generator.state();
  if (state == State::Running)
    return raise(ExceptionKind::ValueError, "generator already executing");
  if (state == State::Failed && generator.isBuiltinIterator()) {
    return raise(ExceptionKind::NotImplementedError,
                 "Wick can't go on with an iterator that has raised");
  }
  if (state == State::Created && !sent.isNone()) {
    return raise(ExceptionKind::TypeError, "can't send non-None value to a just-started generator");
  }
  if (state == State::Created && !thrown.isNone()) {
    generator.setState(State::Finished);
    for (Boxed& item : generator.items()) heap_.replace(item, Boxed::none());
  }
  if (!generator.canResume()) {
    if (!thrown.isNone()) return raiseAgain(thrown);
    setReturned(Boxed::none());
    return Word{.boxed = Boxed::unset()};
  }
  WICK_ASSIGN(Word* const registers, prepare(bodyOf(generator)));
  WICK_TRY(enterFromNative(registers));
  const Instruction* pc = restoreFrame(generator, registers, kEntry);
  if (!sent.isNone()) registers[pc[-1].a].boxed = retain(sent);
  if (thrown.isNone()) return run({pc, registers}, /*is_raising=*/false);
  resumeRaising(thrown);
  return run({pc - 1, registers}, /*is_raising=*/true);
}

void Machine::abandonGenerator(Word* registers) {
  Generator& generator = generatorOf(registers);
  generator.setState(Generator::State::Failed);
  // As in Python, a StopIteration becomes a RuntimeError, or it would be taken for the generator's
  // end.
  if (generator.isBuiltinIterator() || stopped_by_ || !saveTrace().ok()) return;
  const Owned<Object> stop = catchException(ExceptionKind::StopIteration);
  if (!stop.ok()) return;
  std::ignore = raise(ExceptionKind::RuntimeError, "generator raised StopIteration");
  if (!stopped_by_) startRaising(own(exception_).get(), stop.get());
}

Result<> Machine::closeDropped() {
  if (!heap_.hasDying()) return {};
  const Owned<> returned = takeReturned();
  // What a cleanup raises is ignored, but for a RecursionError: Python may have had the depth to
  // run that cleanup, so its failure must show.
  Owned<Object> too_deep = Failure{};
  // The objects that wait to be freed are in none of the heap's rings, so a search for the big ints
  // in use would miss theirs.
  const LentInts::Hold hold(lent_ints_);
  heap_.buryDying([&](Generator& generator) {
    if (!guard([&] { return closeGenerator(*this, generator); }).ok()) {
      Owned<Object> error = catchException(ExceptionKind::RecursionError);
      if (error.ok()) too_deep = std::move(error);
      heap_.replace(exception_, Boxed::none());
    }
    // It gets no second chance, even if it has yielded again.
    generator.setState(Generator::State::Finished);
  });
  setReturned(returned.get());
  if (too_deep.ok()) return raiseAgain(too_deep.get());
  return stopped_by_ ? Result<>(Failure{}) : Result<>();
}

Result<> Machine::closeAll() {
  if (heap_.defersDeaths()) heap_.condemnGenerators();
  return closeDropped();
}

void Machine::closeAfterFailure() {
  std::ignore = readiness_ == Readiness::Failed ? closeAll() : closeDropped();
  heap_.replace(exception_, Boxed::none());
}

void Machine::releaseArgument(Word* registers, Boxed argument) {
  const Instruction& call = *headerOf(registers).call;
  if (!isScriptCall(call.opcode)) return;
  const CallSite& site = *call.immediate.site;
  for (unsigned bits = site.surrendered; bits != 0; bits &= bits - 1) {
    Boxed& held = (registers - call.b)[site.arguments()[std::countr_zero(bits)]].boxed;
    if (held == argument) return heap_.replace(held, Boxed::none());
  }
}

// Each link is a tuple, which lets go of its last item first. So the chain so far goes last, and
// the locals go in reverse, to be freed in Python's order.
Result<> Machine::keepLocals(Word* registers, Boxed& chain) {
  const Function& function = functionOf(registers);
  const size_t count = function.local_count;
  if (count == 0) return {};
  WICK_ASSIGN(Owned<Tuple> link, allocate<Tuple>((count + 1) * sizeof(Boxed), /*tracked=*/true));
  link->layout = nullptr;
  link->size = count + 1;
  for (size_t i = 0; i < count; ++i) {
    (*link)[count - 1 - i] =
        std::exchange(registers[function.first_local + i].boxed, Boxed::none());
  }
  (*link)[count] = chain;
  chain = link.take();
  return {};
}

}  // namespace wick::runtime
