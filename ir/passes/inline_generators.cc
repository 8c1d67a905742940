#include "wick/ir/passes/inline_generators.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "wick/ir/builder.h"
#include "wick/ir/passes/dead_code.h"
#include "wick/types/types.h"

namespace wick {
namespace {

// In nodes, with those of the functions that it calls.
constexpr int kMaxGeneratorSize = 250;
constexpr size_t kMaxInlinedGenerators = 16;

// A StopIteration that leaves a generator becomes a RuntimeError, so one that is inlined must be
// unable to raise it. Counts the yields on the way.
bool neverRaisesStop(const Block& block, int& nodes_left, int& yields) {
  for (const Node& node : block) {
    static constexpr Op kRunsNoScript[] = {
        Op::If,     Op::Block,   Op::Loop,        Op::Exit,       Op::Continue,
        Op::Return, Op::SetAttr, Op::ListSetItem, Op::ListAppend, Op::LoadGlobal,
        Op::Next,   Op::Cast,    Op::Unreachable};
    if (--nodes_left < 0) return false;
    const Op op = node.op();
    if (op == Op::Yield) {
      ++yields;
    } else if (op == Op::CallFunction) {
      const Graph* callee = node.function().graph();
      if (callee == nullptr || !neverRaisesStop(callee->body(), nodes_left, yields)) return false;
    } else if (effectsOf(op) == Effects::Anything && std::ranges::count(kRunsNoScript, op) == 0) {
      return false;
    } else if ((op == Op::ListItem || op == Op::ListSetItem) && node.input(0)->type()->hasAny()) {
      return false;
    }
    if (!isRegion(op)) continue;
    for (const Block& inner : node.blocks()) {
      if (!neverRaisesStop(inner, nodes_left, yields)) return false;
    }
  }
  return true;
}

// With one `yield`, the loop's body is written once.
bool canInline(const GraphFunction& generator) {
  const Graph* graph = generator.graph();
  int nodes_left = kMaxGeneratorSize;
  int yields = 0;
  return generator.form() == GraphFunction::Form::Generator && graph != nullptr &&
         graph->slotCount() == 0 && neverRaisesStop(graph->body(), nodes_left, yields) &&
         yields == 1;
}

// A loop that starts by taking an item, and ends if there is none.
struct GeneratorLoop {
  const Node* generator;
  const Node* next;
  const Node* test;  // an If, whose first block is for the end

  // In the new graph. The loop's parameters become slots, as the generator's loops carry its own.
  std::vector<const Slot*> slots = {};
  Node* whole = nullptr;
  Node* turn = nullptr;
};

class LoopFinder {
 public:
  explicit LoopFinder(const Body& body) : dead_code_(body.deadCode()) {
    visit(body.graph().body(), nullptr);
  }

  absl::flat_hash_map<const Node*, GeneratorLoop> found;

 private:
  void visit(const Block& block, const Node* enclosing_loop) {
    for (const Node& node : block) {
      if (node.op() == Op::Generator) enclosing_loops_[&node] = enclosing_loop;
      if (!isRegion(node.op())) continue;
      const bool is_loop = node.op() == Op::Loop;
      if (is_loop && found.size() < kMaxInlinedGenerators) {
        if (const std::optional<GeneratorLoop> loop = match(node, enclosing_loop))
          found.emplace(&node, *loop);
      }
      for (const Block& inner : node.blocks()) visit(inner, is_loop ? &node : enclosing_loop);
    }
  }

  std::optional<GeneratorLoop> match(const Node& loop, const Node* enclosing_loop) {
    const Node& next = *loop.blocks()[0].first();
    if (next.op() != Op::Next) return std::nullopt;
    const Node& is_exhausted = *next.next();
    if (is_exhausted.op() != Op::IsExhausted || is_exhausted.input(0) != next.output() ||
        dead_code_.useCount(*is_exhausted.output()) != 1) {
      return std::nullopt;
    }
    const Node& test = *is_exhausted.next();
    if (test.op() != Op::If || test.input(0) != is_exhausted.output() || !test.outputs().empty() ||
        !onlyExits(test.blocks()[0], nullptr) || test.blocks()[0].last()->target() == &test ||
        !onlyExits(test.blocks()[1], &test)) {
      return std::nullopt;
    }
    // A string that a slot still held would be copied each time that it grew.
    for (const Value& parameter : loop.blocks()[0].parameters()) {
      if (StringType::get()->isSubtypeOf(parameter.type())) return std::nullopt;
    }

    const Value* iterator = next.input(0);
    while (dead_code_.useCount(*iterator) == 1 && definedBy(iterator, Op::Refine) != nullptr)
      iterator = iterator->node()->input(0);
    const Node* generator = definedBy(iterator, Op::Generator);
    if (generator == nullptr || dead_code_.useCount(*iterator) != 1 ||
        enclosing_loops_[generator] != enclosing_loop || !canInline(generator->function())) {
      return std::nullopt;
    }
    return GeneratorLoop{generator, &next, &test};
  }

  // With a `region`, it must be that which the block leaves.
  static bool onlyExits(const Block& block, const Node* region) {
    const Node& exit = *block.first();
    return exit.op() == Op::Exit && (region == nullptr || exit.target() == region);
  }

  const DeadCode dead_code_;
  absl::flat_hash_map<const Node*, const Node*> enclosing_loops_;  // of each Generator
};

class GeneratorInliner final : public Rewriter {
 public:
  GeneratorInliner(Body& body, LoopFinder& loops) : Rewriter(body), loops_(loops.found) {}

 private:
  void rewrite(const Node& node) override {
    if (node.op() == Op::Yield && isInlining()) return writeTurn(node);
    const bool is_edge = node.op() == Op::Exit || node.op() == Op::Continue;
    const auto found = isInlining() ? loops_.end() : loops_.find(is_edge ? node.target() : &node);
    if (found == loops_.end()) return copy(node);
    GeneratorLoop& loop = found->second;
    if (node.op() == Op::Loop) return writeLoop(node, loop);
    if (node.op() == Op::Exit) {
      append(Op::Exit, copiesOf(node.inputs()), {.target = loop.whole});
      return;
    }
    storeParameters(node, loop);
    append(Op::Exit, {}, {.target = loop.turn});
  }

  void writeLoop(const Node& node, GeneratorLoop& loop) {
    for (const Value& parameter : node.blocks()[0].parameters())
      loop.slots.push_back(graph().addSlot(parameter.type()));
    storeParameters(node, loop);
    open_loops_.push_back(&node);
    writeBlockFor(node.outputs(), [&](Node& whole) {
      loop.whole = &whole;
      inlineBody(loop.generator->function(), copiesOf(loop.generator->inputs()), loop.next->range(),
                 /*needs_label=*/true);
      loadParameters(node, loop);
      rewriteFrom(loop.test->blocks()[0].first());
    });
    open_loops_.pop_back();
  }

  void writeTurn(const Node& yield) {
    const Node& node = *open_loops_.back();
    GeneratorLoop& loop = loops_.at(&node);
    Value* item = copyOf(yield.input(0));
    asCaller([&] {
      writeBlockFor({}, [&](Node& turn) {
        loop.turn = &turn;
        loadParameters(node, loop);
        replace(*loop.next->output(), item);
        rewriteFrom(loop.test->next());
      });
    });
    replace(*yield.output(), emit(Op::Constant, {}, NoneType::get()));
  }

  void storeParameters(const Node& edge, const GeneratorLoop& loop) {
    for (size_t i = 0; i < loop.slots.size(); ++i) store(*loop.slots[i], copyOf(edge.input(i)));
  }

  void loadParameters(const Node& node, const GeneratorLoop& loop) {
    for (size_t i = 0; i < loop.slots.size(); ++i)
      replace(node.blocks()[0].parameters()[i], load(*loop.slots[i]));
  }

  absl::flat_hash_map<const Node*, GeneratorLoop>& loops_;
  std::vector<const Node*> open_loops_;
};

}  // namespace

bool inlineGenerators(Body& body) {
  const Block& block = body.graph().body();
  if (!contains(block, {Op::Generator}) || !contains(block, {Op::Next})) return false;
  LoopFinder loops(body);
  if (loops.found.empty()) return false;
  GeneratorInliner(body, loops).run();
  return true;
}

}  // namespace wick
