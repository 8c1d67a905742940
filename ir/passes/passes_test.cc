#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/ir/flow_builder.h"
#include "wick/ir/passes/class_hierarchy.h"
#include "wick/ir/passes/dead_code.h"
#include "wick/ir/passes/inline_calls.h"
#include "wick/ir/passes/simplify.h"
#include "wick/ir/verifier.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using ::testing::ElementsAre;

Value* intOp(Builder& b, Op op, Value* left, Value* right) {
  return b.emit(op, {left, right}, IntType::get());
}

Value* less(Builder& b, Value* left, Value* right) {
  return b.emit(Op::IntLt, {left, right}, BoolType::get());
}

Value* call(Builder& b, const GraphFunction& callee, Value* argument) {
  return b.emit(Op::CallFunction, {argument}, IntType::get(), {.function = &callee});
}

void listLive(const Block& block, const DeadCode& dead_code, std::vector<Op>& ops) {
  for (const Node& node : block) {
    if (dead_code.isDead(node) || node.op() == Op::Constant) continue;
    ops.push_back(node.op());
    if (!isRegion(node.op())) continue;
    for (const Block& inner : node.blocks()) listLive(inner, dead_code, ops);
  }
}

// The operations that are left, but for constants.
std::vector<Op> liveOps(const Body& body) {
  EXPECT_EQ(verify(body.graph(), IntType::get()).message(), "");
  std::vector<Op> ops;
  listLive(body.graph().body(), body.deadCode(), ops);
  return ops;
}

const Value* returned(const Body& body) { return body.graph().body().last()->input(0); }

class PassTest : public testing::Test {
 protected:
  using Write = absl::FunctionRef<Value*(FlowBuilder&, Value*)>;

  // A function from an int to an int.
  GraphFunction& define(GraphFunction& function, Write write) {
    function.setGraph(std::make_unique<Graph>());
    function.setResultType(IntType::get());
    Graph& graph = *function.graph();
    graph.setParameters(graph.body(), {IntType::get()});
    FlowBuilder builder(graph);
    builder.terminate(Op::Return, {write(builder, graph.inputs().data())});
    return function;
  }
  GraphFunction& define(Write write) { return define(unit_.addFunction("f", {}), write); }

  Body simplified(Write write) {
    Body body(*define(write).graph());
    simplify(body);
    return body;
  }

  Body inlined(const GraphFunction& function) {
    ClassHierarchy hierarchy(unit_);
    Body body(*function.graph());
    Inliner(hierarchy).run(body);
    return body;
  }

  CompilationUnit unit_;
};

TEST_F(PassTest, DeadCodeIncludesValuesThatOnlyFeedEachOther) {
  const GraphFunction& function = define([](FlowBuilder& b, Value* n) {
    const Variable idle = b.declare(n);
    b.loop({{idle}}, [&](FlowBuilder::Label& loop) {
      b.exitIf(less(b, n, n), loop);
      b.assign(idle, intOp(b, Op::IntStep, b.read(idle), n));
    });
    return n;
  });
  EXPECT_THAT(liveOps(Body(*function.graph())), ElementsAre(Op::Loop, Op::IntLt, Op::If, Op::Exit,
                                                            Op::Exit, Op::Continue, Op::Return));
}

TEST_F(PassTest, WhatMayRaiseIsNeverDead) {
  const GraphFunction& function = define([](FlowBuilder& b, Value* n) {
    b.tuple({intOp(b, Op::IntFloorDiv, n, n)});
    return n;
  });
  EXPECT_THAT(liveOps(Body(*function.graph())), ElementsAre(Op::IntFloorDiv, Op::Return));
}

TEST_F(PassTest, FoldsConstantsThroughABranch) {
  const Body body = simplified([](FlowBuilder& b, Value* n) {
    return b.select(
        less(b, b.integer(1), b.integer(2)),
        [&] { return intOp(b, Op::IntMul, b.integer(6), b.integer(7)); }, [&] { return n; });
  });
  EXPECT_THAT(liveOps(body), ElementsAre(Op::Return));
  EXPECT_EQ(constantInt(returned(body)), 42);
}

TEST_F(PassTest, DoesNotFoldWhatWouldRaise) {
  const Body body = simplified([](FlowBuilder& b, Value*) {
    intOp(b, Op::IntMod, b.integer(1), b.integer(0));
    return intOp(b, Op::IntAdd, b.integer(std::numeric_limits<int64_t>::max()), b.integer(1));
  });
  EXPECT_THAT(liveOps(body), ElementsAre(Op::IntMod, Op::IntAdd, Op::Return));
}

TEST_F(PassTest, ForwardsATuplesElement) {
  const Body body = simplified([](FlowBuilder& b, Value* n) {
    return b.emit(Op::TupleIndex, {b.tuple({b.string("a"), n})}, IntType::get(), {.integer = 1});
  });
  EXPECT_THAT(liveOps(body), ElementsAre(Op::Return));
  EXPECT_EQ(returned(body), body.graph().inputs().data());
}

TEST_F(PassTest, RemovesAParameterThatNestedLoopsNeverChange) {
  const Body body = simplified([](FlowBuilder& b, Value* n) {
    const Variable same = b.declare(n);
    b.loop({{same}}, [&](FlowBuilder::Label& outer) {
      b.exitIf(less(b, n, b.read(same)), outer);
      b.loop({{same}}, [&](FlowBuilder::Label& inner) { b.exitIf(less(b, n, n), inner); });
    });
    return b.read(same);
  });
  EXPECT_EQ(returned(body), body.graph().inputs().data());
}

TEST_F(PassTest, InlinesNestedCallsAndRemembersThem) {
  const GraphFunction& square =
      define([](FlowBuilder& b, Value* n) { return intOp(b, Op::IntMul, n, n); });
  const GraphFunction& middle =
      define([&](FlowBuilder& b, Value* n) { return call(b, square, n); });
  const Body body = inlined(define([&](FlowBuilder& b, Value* n) { return call(b, middle, n); }));

  EXPECT_THAT(liveOps(body), ElementsAre(Op::IntMul, Op::Return));
  const InlinedCall& inner = body.inlinedCalls().at(body.inlinedCallOf(*returned(body)->node()));
  EXPECT_EQ(inner.callee, &square);
  EXPECT_EQ(body.inlinedCalls().at(inner.parent).callee, &middle);
}

TEST_F(PassTest, AnInlinedEarlyReturnLeavesABlock) {
  const GraphFunction& callee = define([](FlowBuilder& b, Value* n) {
    b.ifThen(less(b, n, b.integer(0)), [&] { b.terminate(Op::Return, {b.integer(0)}); });
    return n;
  });
  EXPECT_THAT(
      liveOps(inlined(define([&](FlowBuilder& b, Value* n) { return call(b, callee, n); }))),
      ElementsAre(Op::Block, Op::IntLt, Op::If, Op::Exit, Op::Exit, Op::Exit, Op::Return));
}

TEST_F(PassTest, LeavesRecursiveAndLargeCallees) {
  GraphFunction& recursive = unit_.addFunction("recursive", {});
  define(recursive, [&](FlowBuilder& b, Value* n) { return call(b, recursive, n); });
  const GraphFunction& large = define([](FlowBuilder& b, Value* n) {
    for (uint32_t i = 0; i < Inliner::kMaxCalleeSize; ++i) n = intOp(b, Op::IntAdd, n, n);
    return n;
  });
  const Body body = inlined(
      define([&](FlowBuilder& b, Value* n) { return call(b, large, call(b, recursive, n)); }));
  EXPECT_THAT(liveOps(body), ElementsAre(Op::CallFunction, Op::CallFunction, Op::Return));
}

TEST_F(PassTest, AMethodIsKnownUnlessASubclassOverridesIt) {
  const GraphFunction& inherited = unit_.addFunction("Base.m", {});
  const GraphFunction& overriding = unit_.addFunction("Other.m", {});
  const MutableClassTypePtr base = ClassType::create("Base");
  const MutableClassTypePtr heir = ClassType::create("Heir");
  const MutableClassTypePtr other = ClassType::create("Other");
  heir->setBase(base);
  other->setBase(base);
  unit_.addClass(heir);
  unit_.addClass(base).methods = {{"m", &inherited}};
  unit_.addClass(other).methods = {{"m", &overriding}};

  ClassHierarchy hierarchy(unit_);
  EXPECT_EQ(hierarchy.onlyMethod(*base, "m"), nullptr);
  EXPECT_EQ(hierarchy.onlyMethod(*heir, "m"), &inherited);
  EXPECT_EQ(hierarchy.onlyMethod(*other, "m"), &overriding);
}

}  // namespace
}  // namespace wick
