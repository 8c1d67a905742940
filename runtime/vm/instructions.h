#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "wick/runtime/bytecode/function.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/record.h"
#include "wick/runtime/objects/vm.h"

// The work of the instructions that is too long or too rare for the interpreter's loop. A Boxed
// result is owned, or Unset after a failure, so that it travels in a register.
namespace wick::runtime {

class Machine;

// Comparing or looking up a shorter string is too little work for the limits to see.
inline constexpr size_t kLeastChargedStrBytes = 64 * Vm::kBytesPerStep;

Boxed makeRecord(Vm& vm, Kind kind, const CallSite& site, const Word* registers);
Boxed makeList(Vm& vm, const CallSite& site, const Word* registers);
Boxed makeGenerator(Vm& vm, const CallSite& site, const Word* registers);
// These two can run a script, after which they don't read `registers`.
Boxed makeDict(Vm& vm, const CallSite& site, const Word* registers);
Boxed makeSet(Vm& vm, const CallSite& site, const Word* registers);
Boxed concatenate(Vm& vm, const CallSite& site, const Word* registers);
Boxed appendToString(Vm& vm, const CallSite& site, Word* registers);
// Adds the site's parts, but for the first, to the string in `place`.
Result<> appendInPlace(Vm& vm, Boxed& place, const CallSite& site, const Word* registers);
// What a store of a boxed value would overwrite; null if it would add a key, or raise.
Boxed* placeOf(const Instruction& store, const Word* registers, std::span<Boxed> globals);

Result<> addIntKey(Vm& vm, Dict& dict, Word key, Boxed value);
// It can run a script, after which it doesn't read `registers`. A boxed result is owned.
Result<Word> callCheckedNative(Vm& vm, const CallSite& site, const Word* registers);
Boxed castTo(Vm& vm, Boxed value, const Cast& to);
Result<> verifyType(Machine& machine, Boxed value, const Cast& claim);

inline const Function* methodFor(Boxed receiver, const MethodTable& table) {
  const Layout* layout = receiver.is<Object>() ? receiver.as<Object>().layout : classOf(receiver);
  return layout != nullptr ? table.find(*layout) : nullptr;
}

bool isSameObject(Boxed a, Boxed b);

Failure raiseUndefined(Vm& vm, std::string_view name);
Failure raiseMissingKey(Vm& vm, Word key);
Failure raiseFailedCast(Vm& vm, Boxed value, const Cast& cast);

}  // namespace wick::runtime
