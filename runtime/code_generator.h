#pragma once

#include <memory>

namespace wick::runtime {

struct Function;

// The machine code of one Program, which grows as the program's functions turn out to be hot. The
// threads that share the program share this too.
class MachineCode {
 public:
  virtual ~MachineCode() = default;

  // Counts a step that the interpreter takes in `function`, and once there have been enough, fills
  // in the function's NativeForm. False if it never will.
  virtual bool warm(const Function& function) noexcept = 0;
};

// Lets programs run as machine code. runtime/native has the one implementation, which is apart so
// that a host that doesn't ask for it links none of it.
class CodeGenerator {
 public:
  virtual ~CodeGenerator() = default;

  virtual std::unique_ptr<MachineCode> startProgram() const = 0;
};

}  // namespace wick::runtime
