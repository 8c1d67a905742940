#include <algorithm>
#include <span>
#include <vector>

#include "wick/runtime/bytecode/linear_code.h"

namespace wick::runtime {
namespace {

bool mayNameAPlace(const Step& step) {
  return step.opcode == Opcode::Load || step.opcode == Opcode::FieldOwned;
}

// Whether the step is a store of `value`, into a place that `value` has no part in naming.
bool isStoreOf(const Step& step, Temp value) {
  if (std::ranges::count(step.operands, value) != 1) return false;
  switch (step.opcode) {
    case Opcode::SetGlobal:
      return true;
    case Opcode::SetField:
      return step.operands[1] == value;
    case Opcode::SetListItemBoxed:
    case Opcode::SetStrDictItem:
    case Opcode::SetIntDictItem:
      return step.operands[2] == value;
    default:
      return false;
  }
}

}  // namespace

// Finds what looks like `self.text += more`: a load, a Concat and a store. Whether the two places
// are one is left for the instruction to see.
void fuseAppends(LinearCode& code) {
  std::vector<bool> is_loaded(code.temps.size());
  for (auto step = code.steps.begin(); step != code.steps.end(); ++step) {
    if (isOwningLoad(step->opcode)) is_loaded[step->operands[0]] = true;
    if (step->opcode != Opcode::Concat) continue;
    const std::span<const Temp> parts = code.argumentsOf(*step);
    if (parts.empty() || !is_loaded[parts[0]]) continue;
    const auto store = std::find_if_not(step + 1, code.steps.end(), mayNameAPlace);
    if (!isStoreOf(*store, step->operands[0])) continue;
    // A Concat fails only by a limit, so what names the place can go before it.
    step = std::rotate(step, step + 1, store);
    step->opcode = Opcode::AppendAndStore;
  }
}

}  // namespace wick::runtime
