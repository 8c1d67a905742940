#include "wick/ir/passes/hoist_invariants.h"

#include <algorithm>
#include <cstddef>

#include "wick/ir/builder.h"

namespace wick {
namespace {

// Each takes a register for the whole of the loop.
constexpr size_t kMaxHoistedFromLoop = 16;

bool canHoist(Op op) {
  static constexpr Op kHarmless[] = {Op::IntAdd, Op::IntSub, Op::IntMul,     Op::IntNeg,
                                     Op::IntAnd, Op::IntOr,  Op::IntXor,     Op::IntMin,
                                     Op::IntMax, Op::StrLen, Op::TupleIndex, Op::TupleLen};
  return std::ranges::count(kHarmless, op) != 0;
}

// A value of the old graph has a copy once it has been computed, so those from outside a loop are
// the ones that have a copy when the loop is reached.
class Hoister final : public Rewriter {
 public:
  explicit Hoister(Body& body) : Rewriter(body) {}

 private:
  void rewrite(const Node& node) override {
    if (node.op() == Op::Loop) {
      size_t room = kMaxHoistedFromLoop;
      hoistFrom(node.blocks()[0], room);
    }
    const bool is_hoisted =
        (canHoist(node.op()) || node.op() == Op::Constant) && copyOf(node.output()) != nullptr;
    if (!is_hoisted) copy(node);
  }

  void hoistFrom(const Block& block, size_t& room) {
    const auto is_invariant = [this](const Value* input) {
      return copyOf(input) != nullptr || definedBy(input, Op::Constant) != nullptr;
    };
    for (const Node& node : block) {
      if (room == 0) return;
      if (isRegion(node.op())) {
        for (const Block& inner : node.blocks()) hoistFrom(inner, room);
      } else if (canHoist(node.op()) && copyOf(node.output()) == nullptr &&
                 std::ranges::all_of(node.inputs(), is_invariant)) {
        for (const Value* input : node.inputs()) {
          if (copyOf(input) == nullptr) copy(*input->node());
        }
        copy(node);
        --room;
      }
    }
  }
};

}  // namespace

void hoistInvariants(Body& body) {
  if (contains(body.graph().body(), Op::Loop)) Hoister(body).run();
}

}  // namespace wick
