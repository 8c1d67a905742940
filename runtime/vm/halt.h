#pragma once

#include <cstdint>

namespace wick::runtime {

// Why the interpreter or machine code has handed control back. It also leaves the instruction and
// the frame at which it did so. Everything that is still needed is then in the frames.
enum class Halt : uint32_t {
  // It has come to a Leave.
  Left,
  // It has counted a step, for which there may have been no fuel. The instruction is yet to run.
  Stepped,
  // The instruction has raised, or passed a limit.
  Failed,
  // Machine code leaves the instruction, none of which it has done, to the interpreter.
  Declined,
  // Machine code has ended a frame that it didn't call. The caller is yet to be given the result.
  Returned,
};

}  // namespace wick::runtime
