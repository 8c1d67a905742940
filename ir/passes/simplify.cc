#include "wick/ir/passes/simplify.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/types/span.h"
#include "wick/ir/builder.h"
#include "wick/ir/fold.h"
#include "wick/ir/passes/edges.h"

namespace wick {
namespace {

// Looks at the edges into each region's outputs and each loop's parameters.
class EdgeAnalysis {
 public:
  explicit EdgeAnalysis(const Graph& graph) : values_(graph.valueCount()), sources_(graph) {
    visit(graph.body(), nullptr);
  }

  // The one value, from outside its region, that `receiver` can be; or null.
  const Value* onlySource(const Value& receiver) const { return values_[receiver.id()].same_as; }
  // Whether the region has an Exit that is not the terminator of one of its own blocks.
  bool hasEarlyExit(const Node& region) const { return early_exits_.contains(&region); }

 private:
  struct Facts {
    const Value* same_as = nullptr;
    uint32_t defined_at = 0;
  };

  void visit(const Block& block, const Node* region) {
    define(block.parameters());
    for (const Node& node : block) {
      const Op op = node.op();
      if (isEdge(op)) sources_.add(node);
      if (op == Op::Exit && node.target() != region) early_exits_.insert(node.target());
      if (isRegion(op)) {
        const uint32_t start = clock_;
        for (const Block& inner : node.blocks()) visit(inner, &node);
        if (op == Op::Loop) settle(node.blocks()[0].parameters(), start);
        settle(node.outputs(), start);
      }
      define(node.outputs());
    }
  }

  void define(absl::Span<Value> values) {
    for (const Value& value : values) values_[value.id()].defined_at = clock_++;
  }

  const Value* resolve(const Value* value) const {
    while (const Value* same = onlySource(*value)) value = same;
    return value;
  }

  // Inner regions are settled first, so a value that merely passes through them is seen through.
  void settle(absl::Span<Value> receivers, uint32_t region_start) {
    for (const Value& receiver : receivers) {
      const Value* only = nullptr;
      bool has_several = false;
      sources_.forEach(receiver, [&](const Value& passed) {
        const Value* source = resolve(&passed);
        if (source == &receiver) return;
        has_several |= only != nullptr && only != source;
        only = source;
      });
      if (!has_several && only != nullptr && values_[only->id()].defined_at < region_start) {
        values_[receiver.id()].same_as = only;
      }
    }
  }

  std::vector<Facts> values_;
  EdgeSources sources_;
  absl::flat_hash_set<const Node*> early_exits_;
  uint32_t clock_ = 0;
};

class Simplifier final : public Rewriter {
 public:
  explicit Simplifier(Body& body) : Rewriter(body), edges_(body.graph()) {}

 private:
  bool omits(const Value& receiver) const override {
    return edges_.onlySource(receiver) != nullptr;
  }

  void replaceOmitted(const Value& receiver) override {
    replace(receiver, copyOf(edges_.onlySource(receiver)));
  }

  void rewrite(const Node& node) override {
    if (node.op() == Op::If) {
      if (const std::optional<bool> taken = constantBool(unrefined(copyOf(node.input(0))))) {
        return splice(node, node.blocks()[*taken ? 0 : 1], edges_.hasEarlyExit(node));
      }
    } else if (node.op() == Op::Block && !edges_.hasEarlyExit(node)) {
      return splice(node, node.blocks()[0], /*needs_label=*/false);
    } else if (!isRegion(node.op()) && !node.outputs().empty()) {
      if (Value* simpler = simplerValue(node)) return replace(*node.output(), simpler);
    }
    copy(node);
  }

  // In each block of an If its condition is known, so an edge passes on a constant in its place.
  // The `a` of `a and b` then has just one use, and can become part of a jump.
  void enterBlock(const Node& region, const Block& block) override {
    if (region.op() == Op::If)
      conditions_.emplace_back(copyOf(region.input(0)), &block == region.blocks().data());
  }
  void leaveBlock(const Node& region, const Block&) override {
    if (region.op() == Op::If) conditions_.pop_back();
  }
  Value* passedFor(const Value& original) override {
    Value* value = copyOf(&original);
    if (conditions_.empty() || conditions_.back().first != value) return value;
    return emit(Op::Constant, {}, value->type(), {.integer = conditions_.back().second});
  }

  // The direct call that a call of a known closure is, if its arguments need no conversion.
  Value* callDirectly(const Node& call) {
    const Node* closure = definedBy(unrefined(copyOf(call.input(0))), Op::Closure);
    if (closure == nullptr) return nullptr;
    const GraphFunction& callee = closure->function();
    Values arguments(closure->inputs().begin(), closure->inputs().end());
    for (const Value* argument : call.inputs().subspan(1)) arguments.push_back(copyOf(argument));
    const auto fits = [](const Value* argument, const Value& parameter) {
      return argument->type()->isSubtypeOf(parameter.type());
    };
    if (callee.graph() == nullptr || !callee.resultType()->isSubtypeOf(call.output()->type()) ||
        !std::ranges::equal(arguments, callee.graph()->inputs(), fits)) {
      return nullptr;
    }
    return emit(Op::CallFunction, arguments, callee.resultType(), {.function = &callee});
  }

  Value* simplerValue(const Node& node) {
    if (node.op() == Op::CallValue) return callDirectly(node);
    if (node.inputs().empty() || node.inputs().size() > 2) return nullptr;
    Value* inputs[] = {unrefined(copyOf(node.inputs().front())),
                       unrefined(copyOf(node.inputs().back()))};
    const TypePtr& type = node.output()->type();
    if (node.op() == Op::TupleIndex) {
      const Node* tuple = definedBy(inputs[0], Op::TupleConstruct);
      const auto index = static_cast<size_t>(node.integer());
      return tuple != nullptr && index < tuple->inputs().size() ? tuple->input(index) : nullptr;
    }
    if (node.op() == Op::Iterate && definedBy(inputs[0], Op::Generator) != nullptr)
      return inputs[0];
    if (node.op() == Op::Refine || node.op() == Op::CheckedCast || node.op() == Op::Cast) {
      return inputs[0]->type()->isSubtypeOf(type) ? inputs[0] : nullptr;
    }
    const std::optional<Payload> result = fold(node, *inputs[0], *inputs[1]);
    return result ? emit(Op::Constant, {}, type, *result) : nullptr;
  }

  // The same value, from before it was given a wider type.
  static Value* unrefined(Value* value) {
    while (const Node* refine = definedBy(value, Op::Refine)) {
      if (!refine->input(0)->type()->isSubtypeOf(value->type())) break;
      value = refine->input(0);
    }
    return value;
  }

  EdgeAnalysis edges_;
  std::vector<std::pair<const Value*, bool>> conditions_;  // of the Ifs around the node
};

}  // namespace

void simplify(Body& body) { Simplifier(body).run(); }

}  // namespace wick
