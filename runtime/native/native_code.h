#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "wick/runtime/code_generator.h"

namespace wick {

struct NativeCodeOptions {
  // How many steps the interpreter takes in a function before that is compiled, if it has at most
  // 100 instructions. A longer one waits longer in proportion.
  uint64_t after_steps = 1000;
  // For the machine code of each Program. Functions that don't fit stay interpreted.
  size_t max_bytes = size_t{64} << 20;
};

// For EnvironmentBuilder::setCodeGenerator(). Null where Wick can't generate code, which is
// anywhere but on x86-64.
std::shared_ptr<const runtime::CodeGenerator> nativeCode(const NativeCodeOptions& options = {});

}  // namespace wick
