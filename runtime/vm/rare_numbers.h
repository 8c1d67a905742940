#pragma once

#include "wick/runtime/bytecode/instruction.h"
#include "wick/runtime/objects/dict.h"
#include "wick/runtime/objects/vm.h"

// What an instruction on numbers does when an operand or its result is not plain, or it is to
// raise: it boxes its operands, and leaves the work to the general operation. None of these runs a
// script.
namespace wick::runtime {

// Gives the value for register a.
Result<Word> computeGenerally(Vm& vm, const Instruction& instruction, const Word* registers);

// Gives whether to jump. The end of a counted loop first advances its counter.
Result<bool> branchGenerally(Vm& vm, const Instruction& instruction, Word* registers);

// As Dict::findInt().
Result<Boxed*> findRareKey(Vm& vm, const Dict& dict, Word key);

}  // namespace wick::runtime
