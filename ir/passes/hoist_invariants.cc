#include "wick/ir/passes/hoist_invariants.h"

#include <algorithm>
#include <cstddef>

#include "absl/container/flat_hash_set.h"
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
      hoistFrom(node.blocks()[0], /*is_conditional=*/false, room);
    }
    const bool is_hoisted =
        (canHoist(node.op()) || node.op() == Op::Constant) && copyOf(node.output()) != nullptr;
    if (!is_hoisted) copy(node);
  }

  void hoistFrom(const Block& block, bool is_conditional, size_t& room) {
    const auto is_invariant = [this](const Value* input) {
      return copyOf(input) != nullptr || definedBy(input, Op::Constant) != nullptr;
    };
    for (const Node& node : block) {
      if (room == 0) return;
      if (isRegion(node.op())) {
        for (const Block& inner : node.blocks()) hoistFrom(inner, /*is_conditional=*/true, room);
      } else if (canHoist(node.op()) && copyOf(node.output()) == nullptr &&
                 std::ranges::all_of(node.inputs(), is_invariant) &&
                 !mayBeCostly(node, is_conditional)) {
        for (const Value* input : node.inputs()) {
          if (copyOf(input) == nullptr) copy(*input->node());
        }
        copy(node);
        hoisted_.insert(node.output());
        --room;
      }
    }
  }

  // The product of two big ints takes long, and a hoisted one is computed even if the loop never
  // needs it. So it stays if it is under a condition, or if a factor has itself been hoisted.
  bool mayBeCostly(const Node& node, bool is_conditional) const {
    if (node.op() != Op::IntMul || constantInt(node.input(0)) || constantInt(node.input(1)))
      return false;
    return is_conditional || hoisted_.contains(node.input(0)) || hoisted_.contains(node.input(1));
  }

  absl::flat_hash_set<const Value*> hoisted_;
};

}  // namespace

void hoistInvariants(Body& body) {
  if (contains(body.graph().body(), {Op::Loop})) Hoister(body).run();
}

}  // namespace wick
