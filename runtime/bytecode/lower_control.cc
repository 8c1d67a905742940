#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include "wick/ir/passes/edges.h"
#include "wick/runtime/bytecode/lowering.h"

namespace wick::runtime {
namespace {

// So that one more fits too.
bool isSmall(const std::optional<Word>& constant) {
  return constant && constant->integer >= std::numeric_limits<int32_t>::min() &&
         constant->integer < std::numeric_limits<int32_t>::max();
}

Step& negated(Step& jump) {
  jump.opcode = oppositeOf(jump.opcode);
  return jump;
}

}  // namespace

void Lowering::place(Label label, absl::Span<Value> receivers) {
  Temps temps;
  for (const Value& receiver : receivers) {
    if (dead_code_.isDead(receiver)) continue;
    temps.push_back(temps_[receiver.id()] = newTemp(storageOf(*receiver.type())));
  }
  Step& step = emit(Opcode::Label);
  step.label = label.id;
  attach(step, temps);
  is_reachable_ = label.is_reached;
}

void Lowering::jump(Label& label, const Node& edge) {
  const absl::Span<Value> receivers = receiversOf(edge);
  Temps values;
  for (size_t i = 0; i < receivers.size(); ++i) {
    if (dead_code_.isDead(receivers[i])) continue;
    values.push_back(converted(edge.input(i), storageOf(*receivers[i].type())));
  }
  attach(jump(label), values);
}

Step& Lowering::jump(Label& label) {
  Step& step = emit(Opcode::Jump);
  step.label = label.id;
  label.is_reached = true;
  return step;
}

void Lowering::lowerRegion(const Node& node) {
  // Such as that of `a and b`, or the inlined body of a predicate.
  const bool is_condition = !code_.releases_promptly && node.outputs().size() == 1 &&
                            (node.op() == Op::If || node.op() == Op::Block) &&
                            node.output()->type()->is<BoolType>() &&
                            isOnlyTested(node, *node.output());
  regions_.push_back({.node = &node, .end = newLabel()});
  if (is_condition) regions_.back().if_false = newLabel();
  if (node.op() == Op::If) {
    Label otherwise = newLabel();
    jumpIf(node.input(0), false, otherwise);
    lowerBlock(node.blocks()[0]);
    place(otherwise);
    lowerBlock(node.blocks()[1]);
  } else if (node.op() == Op::Loop) {
    lowerLoop(node);
  } else if (node.op() == Op::Try) {
    lowerTry(node);
  } else {
    lowerBlock(node.blocks()[0]);
  }
  place(regions_.back().end, is_condition ? absl::Span<Value>() : node.outputs());
  if (is_condition) {
    if_false_ = regions_.back().if_false;
    is_reachable_ = true;  // so that the test, which places that label, is lowered
  }
  regions_.pop_back();
}

void Lowering::lowerLoop(const Node& node) {
  Label start = newLabel();
  jump(start, node);
  const size_t entry = code_.steps.size() - 1;
  regions_.back().start = start;
  code_.loops.push_back({start.id, regions_.back().end.id});
  place(start, node.blocks()[0].parameters());

  const bool was_in_loop = std::exchange(is_in_loop_, true);
  lowerBlock(node.blocks()[0]);
  is_in_loop_ = was_in_loop;
  if (was_in_loop) return;
  for (Step& step : hoisted_) step.origin = code_.steps[entry].origin;
  code_.steps.insert(code_.steps.begin() + static_cast<std::ptrdiff_t>(entry), hoisted_.begin(),
                     hoisted_.end());
  hoisted_.clear();
  hoisted_constants_.clear();
}

// An exception holds the locals of the frames that it has left, so a unit that closes generators
// can tell how long one lives. There the handler is guarded too. That keeps its exception until it
// ends, and makes that the context of whatever it raises.
void Lowering::lowerTry(const Node& node) {
  const Block& handler = node.blocks()[1];
  const Temp exception = lowerGuarded(node.blocks()[0], newLabel().id);
  temps_[handler.parameters()[0].id()] = exception;
  if (!code_.releases_promptly) return lowerBlock(handler);
  const Handling outer = std::exchange(handling_, {exception, newLabel().id, origin_.handler});
  emit(Opcode::Reraise, lowerGuarded(handler, handling_.guard));
  handling_ = outer;
}

Temp Lowering::lowerGuarded(const Block& block, LabelId guard) {
  const uint32_t outer_guard = std::exchange(origin_.handler, guard);
  place({newLabel().id, /*is_reached=*/true});
  lowerBlock(block);
  origin_.handler = outer_guard;
  place({guard, /*is_reached=*/true});
  const Temp exception = compute(Opcode::Catch, Storage::Boxed);
  if (handling_.exception != kAbsent) emit(Opcode::SetContext, exception, handling_.exception);
  return exception;
}

// A handler that passes its own exception on has no context to set, and so skips its guard.
void Lowering::lowerReraise(Temp exception) {
  const uint32_t guard = origin_.handler;
  if (exception == handling_.exception && guard == handling_.guard) {
    origin_.handler = handling_.outer_guard;
    place({newLabel().id, /*is_reached=*/true});
  }
  emit(Opcode::Reraise, exception);
  origin_.handler = guard;
}

void Lowering::lowerTerminator(const Node& node) {
  switch (node.op()) {
    case Op::Exit:
    case Op::Continue: {
      const auto target = std::find_if(regions_.rbegin(), regions_.rend(), [&](OpenRegion& open) {
        return open.node == node.target();
      });
      return node.op() == Op::Exit ? lowerExit(node, *target) : jump(target->start, node);
    }
    case Op::Return:
      return lowerReturn(node.input(0));
    case Op::Raise: {
      const Temp cause =
          node.inputs().size() > 1 ? boxed(node.input(1)) : inRegister(constant(Boxed::unset()));
      emit(Opcode::Raise, boxed(node.input(0)), cause);
      return;
    }
    case Op::Reraise:
      return lowerReraise(boxed(node.input(0)));
    default:
      emit(Opcode::Unreachable);
  }
}

void Lowering::lowerExit(const Node& exit, OpenRegion& target) {
  if (target.if_false.id == kAbsent) return jump(target.end, exit);
  const std::optional<Word> known = constantOf(exit.input(0));
  const bool is_bool = known && code_.temps[tempOf(exit.input(0))].storage == Storage::Bool;
  if (!is_bool) jumpIf(exit.input(0), false, target.if_false);
  jump(is_bool && known->integer == 0 ? target.if_false : target.end);
}

void Lowering::lowerReturn(const Value* result) {
  if (function_.source->hasFrameOfItsOwn()) {
    emit(Opcode::Finish, boxed(result));
    return;
  }
  if (const std::optional<Storage> storage = function_.convention.result) {
    emit(storage == Storage::Boxed ? Opcode::ReturnBorrowed : Opcode::ReturnRaw,
         use(result, *storage));
  } else {
    emit(function_.started_flag ? Opcode::ReturnAndRetry : Opcode::ReturnNothing);
  }
}

const Node* Lowering::nextToLower(const Node& node) const {
  const Node* next = node.next();
  while (next->op() == Op::Constant || dead_code_.isDead(*next)) next = next->next();
  return next;
}

// Whether the one use of the node's output is to choose a jump that comes next: that of an If, or
// of an Exit from a region that is lowered as jumps.
bool Lowering::isOnlyTested(const Node& node, const Value& condition) const {
  if (dead_code_.useCount(condition) != 1) return false;
  const Node& next = *nextToLower(node);
  if (next.inputs().size() != 1 || next.input(0) != &condition) return false;
  // Going by at most one Not keeps this from looking far ahead.
  if (next.op() == Op::Not) return node.op() != Op::Not && isOnlyTested(next, *next.output());
  if (next.op() != Op::Exit) return next.op() == Op::If;
  const auto target = std::find_if(regions_.rbegin(), regions_.rend(), [&](const OpenRegion& open) {
    return open.node == next.target();
  });
  return target->if_false.id != kAbsent;
}

// Whether the node is a test that is made by the jump that it chooses. It then has no temporary.
bool Lowering::isPartOfJump(const Node& node) const {
  const Op op = node.op();
  static constexpr Op kTests[] = {Op::IntEq,   Op::IntNe,   Op::IntLt,   Op::IntLe,
                                  Op::IntGt,   Op::IntGe,   Op::FloatEq, Op::FloatNe,
                                  Op::FloatLt, Op::FloatLe, Op::FloatGt, Op::FloatGe,
                                  Op::StrEq,   Op::IsNone,  Op::Not,     Op::IsExhausted};
  const bool is_test =
      std::ranges::count(kTests, op) != 0 || (op == Op::Is && canCompareBits(node));
  if (op != Op::ListLen) return is_test && isOnlyTested(node, *node.output());
  const Node& next = *nextToLower(node);
  return dead_code_.useCount(*node.output()) == 1 && next.op() == Op::IntLt &&
         next.input(1) == node.output() && isPartOfJump(next);
}

void Lowering::jumpIf(const Value* condition, bool expected, Label& label) {
  const bool is_computed = tempOf(condition) != kAbsent;
  if (!is_computed && condition->node()->op() == Op::Not) {
    return jumpIf(condition->node()->input(0), !expected, label);
  }
  if (!is_computed && isRegion(condition->node()->op())) {
    // Control falls through to here if it is true. tidyJumps() straightens this out.
    Label rest = newLabel();
    jump(expected ? label : rest);
    place(if_false_);
    jump(expected ? rest : label);
    return place(rest);
  }
  Step& step = is_computed
                   ? jumpWithSmall(Opcode::JumpUnlessSameImm, use(condition, Storage::Bool), 0)
                   : jumpIfTrue(*condition->node());
  if (!expected) negated(step);
  step.label = label.id;
  label.is_reached = true;
}

Step& Lowering::jumpIfTrue(const Node& test) {
  const Value* a = test.inputs().front();
  const Value* b = test.inputs().back();
  const auto compare = [&](Opcode opcode, const Value* left, const Value* right) -> Step& {
    const Temp first = use(left);
    return emit(opcode, first, use(right));
  };
  switch (test.op()) {
    case Op::IntEq:
      return jumpIfEqual(a, b);
    case Op::IntNe:
      return negated(jumpIfEqual(a, b));
    case Op::IntLt:
      return jumpIfLess(a, b);
    case Op::IntLe:
      return negated(jumpIfLess(b, a));
    case Op::IntGt:
      return jumpIfLess(b, a);
    case Op::IntGe:
      return negated(jumpIfLess(a, b));
    case Op::FloatEq:
      return compare(Opcode::JumpIfFloatEq, a, b);
    case Op::FloatNe:
      return compare(Opcode::JumpIfFloatNe, a, b);
    case Op::FloatLt:
      return compare(Opcode::JumpIfFloatLt, a, b);
    case Op::FloatLe:
      return compare(Opcode::JumpIfFloatLe, a, b);
    case Op::FloatGt:
      return compare(Opcode::JumpIfFloatLt, b, a);
    case Op::FloatGe:
      return compare(Opcode::JumpIfFloatLe, b, a);
    case Op::StrEq:
      return compare(Opcode::JumpIfStrEq, a, b);
    case Op::IsExhausted:
      return jumpWithSmall(Opcode::JumpIfSameImm, boxed(a), Boxed::unset().bits());
    case Op::IsNone:
      return jumpWithSmall(Opcode::JumpIfSameImm, boxed(a), Boxed::none().bits());
    default: {
      const Temp left = boxed(a);
      return emit(Opcode::JumpIfSame, left, boxed(b));
    }
  }
}

Step& Lowering::jumpIfEqual(const Value* a, const Value* b) {
  if (constantOf(a)) std::swap(a, b);
  const Temp left = use(a, Storage::Int);
  if (isSmall(constantOf(b))) {
    return jumpWithSmall(Opcode::JumpIfEqImm, left, constantOf(b)->integer);
  }
  return emit(Opcode::JumpIfEq, left, use(b, Storage::Int));
}

Step& Lowering::jumpIfLess(const Value* a, const Value* b) {
  if (tempOf(b) == kAbsent) {
    const Temp index = use(a, Storage::Int);
    return emit(Opcode::JumpIfInList, index, boxed(b->node()->input(0)));
  }
  if (isSmall(constantOf(b))) {
    return jumpWithSmall(Opcode::JumpIfLtImm, use(a, Storage::Int), constantOf(b)->integer);
  }
  if (isSmall(constantOf(a))) {
    return jumpWithSmall(Opcode::JumpIfGeImm, use(b, Storage::Int), constantOf(a)->integer + 1);
  }
  const Temp left = use(a, Storage::Int);
  return emit(Opcode::JumpIfLt, left, use(b, Storage::Int));
}

Step& Lowering::jumpWithSmall(Opcode opcode, Temp a, int64_t small) {
  return emit(opcode, a, kAbsent, kAbsent, {.jump = {.small = static_cast<int32_t>(small)}});
}

}  // namespace wick::runtime
