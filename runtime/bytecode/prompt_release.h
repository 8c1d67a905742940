#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"
#include "wick/runtime/bytecode/liveness.h"

namespace wick::runtime {

// For a unit that closes generators: lets go of each temporary as soon as its interval ends, and
// follows whatever may have dropped a generator with a Finalize. The register allocator calls it
// round each step that it appends to `steps`.
class PromptRelease {
 public:
  // `registers` has the register of each temporary that owns.
  PromptRelease(const LinearCode& code, const Liveness& liveness, std::vector<uint32_t> registers,
                size_t register_count, std::vector<Step>& steps);

  void before(uint32_t at);
  void after(uint32_t at);

 private:
  void surrenderArguments(const Step& call, uint32_t at);
  void retire(uint32_t at);
  void release(Temp temp, const Origin& origin);

  const LinearCode& code_;
  const Liveness& liveness_;
  std::vector<uint32_t> registers_;
  std::vector<Step>& steps_;

  // For each label, the first position from which control can come to it.
  std::vector<uint32_t> first_sources_;
  std::vector<Temp> open_;     // in the order of their starts
  std::vector<Temp> retired_;  // in the order of their ends
  // For each register, how many of the open temporaries it has, and the last step to release it.
  std::vector<uint32_t> tenants_;
  std::vector<uint32_t> released_at_;
};

}  // namespace wick::runtime
