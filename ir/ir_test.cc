#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/ir/flow_builder.h"
#include "wick/ir/printer.h"
#include "wick/ir/verifier.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using ::testing::HasSubstr;

class IrTest : public testing::Test {
 protected:
  Value* parameter(const TypePtr& type) {
    graph.setParameters(graph.body(), {type});
    return graph.inputs().data();
  }
  std::string problem(const TypePtr& result) {
    return std::string(verify(graph, result).message());
  }

  Graph graph;
  FlowBuilder builder{graph};
};

TEST(OpTest, EverySignatureParsesAndBeginsWithItsName) {
  for (size_t id = 0; id < opCount(); ++id) {
    const auto op = static_cast<Op>(id);
    if (const FunctionSchema* schema = signatureOf(op)) {
      EXPECT_EQ(schema->name(), opName(op));
    }
  }
}

TEST_F(IrTest, AssignmentsInBranchesBecomeAnOutputOfTheJoinedType) {
  Value* flag = parameter(BoolType::get());
  const Variable x = builder.declare(builder.none());
  builder.ifThen(flag, [&] { builder.assign(x, builder.integer(1)); });
  builder.terminate(Op::Return, {builder.read(x)});

  const TypePtr result = OptionalType::create(IntType::get());
  EXPECT_EQ(problem(result), "");
  EXPECT_EQ(printGraph(graph, "f", result), R"(graph f(%0 : bool) -> int?:
  %1 : NoneType = prim::Constant()
  %2 : int? = prim::If[^0](%0)
    then:
      %3 : int = prim::Constant[1]()
      prim::Exit[^0](%3)
    else:
      prim::Exit[^0](%1)
  prim::Return(%2)
)");
}

TEST_F(IrTest, AVariableSetOnOnePathHasNoValue) {
  Value* flag = parameter(BoolType::get());
  const Variable x = builder.declare();
  builder.ifThen(flag, [&] { builder.assign(x, builder.integer(1)); });
  EXPECT_EQ(builder.binding(x).value, nullptr);
  EXPECT_TRUE(builder.binding(x).set_on_some_paths);
}

TEST_F(IrTest, NarrowingSurvivesWhenTheOtherPathLeaves) {
  Value* optional = parameter(OptionalType::create(IntType::get()));
  const Variable x = builder.declare(optional);
  builder.ifElse(
      builder.emit(Op::IsNone, {optional}, BoolType::get()),
      [&] { builder.terminate(Op::Return, {builder.integer(0)}); },
      [&] { builder.narrow(x, IntType::get()); });
  EXPECT_EQ(builder.binding(x).value, optional);
  builder.terminate(Op::Return, {builder.read(x)});
  EXPECT_EQ(problem(IntType::get()), "");
}

TEST_F(IrTest, ALoopCarriesItsVariables) {
  Value* stop = parameter(IntType::get());
  const Variable i = builder.declare(builder.integer(0));
  builder.loop({{i}}, [&](FlowBuilder::Label& loop) {
    builder.exitUnless(builder.emit(Op::IntLt, {builder.read(i), stop}, BoolType::get()), loop);
    builder.assign(i, builder.emit(Op::IntAdd, {builder.read(i), stop}, IntType::get()));
  });
  Value* last = builder.read(i);
  EXPECT_NE(definedBy(last, Op::Loop), nullptr);
  builder.terminate(Op::Return, {last});
  EXPECT_EQ(problem(IntType::get()), "");
}

TEST_F(IrTest, ABranchThatCannotRunIsNotBuilt) {
  bool built = false;
  builder.ifThen(builder.boolean(false), [&] { built = true; });
  EXPECT_FALSE(built);
}

TEST_F(IrTest, VerifierFindsAMissingTerminator) {
  builder.none();
  EXPECT_THAT(problem(NoneType::get()), HasSubstr("no terminator"));
}

TEST_F(IrTest, VerifierFindsAnInputOfTheWrongType) {
  Value* x = parameter(FloatType::get());
  builder.terminate(Op::Return, {builder.emit(Op::IntNeg, {x}, IntType::get())});
  EXPECT_THAT(problem(IntType::get()), HasSubstr("has float where int belongs"));
}

TEST_F(IrTest, VerifierFindsAValueUsedOutsideItsBlock) {
  Value* inner = nullptr;
  builder.scope([&](FlowBuilder::Label&) { inner = builder.integer(1); });
  builder.terminate(Op::Return, {inner});
  EXPECT_THAT(problem(IntType::get()), HasSubstr("not visible"));
}

}  // namespace
}  // namespace wick
