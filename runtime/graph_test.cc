#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "gtest/gtest.h"
#include "wick/ir/flow_builder.h"
#include "wick/ir/printer.h"
#include "wick/ir/verifier.h"
#include "wick/runtime/bytecode/compiler.h"
#include "wick/runtime/instance.h"
#include "wick/runtime/program.h"
#include "wick/types/types.h"

namespace wick::runtime {
namespace {

constexpr int64_t kMinInt = std::numeric_limits<int64_t>::min();
constexpr int64_t kMaxInt = std::numeric_limits<int64_t>::max();

TEST(BoxedTest, IntsOf62BitsAreSmall) {
  constexpr int64_t kBound = int64_t{1} << 61;
  for (const int64_t n : {int64_t{0}, int64_t{-1}, kBound - 1, -kBound}) {
    EXPECT_TRUE(Boxed::smallInt(n).isSmallInt());
    EXPECT_EQ(Boxed::smallInt(n).asInt(), n);
  }
  for (const int64_t n : {kBound, -kBound - 1, kMinInt, kMaxInt}) {
    EXPECT_FALSE(Boxed::smallInt(n).isSmallInt()) << n;
  }
}

TEST(BoxedTest, CommonFloatsAreSmall) {
  for (const double x :
       std::initializer_list<double>{0.0, -0.0, 1.5, -1e38, 1e-38, INFINITY, NAN}) {
    ASSERT_TRUE(Boxed::smallFloat(x).isSmallFloat()) << x;
    EXPECT_EQ(std::bit_cast<int64_t>(Boxed::smallFloat(x).asFloat()), std::bit_cast<int64_t>(x));
  }
  for (const double x : {1e40, -1e-40, 1e200}) EXPECT_FALSE(Boxed::smallFloat(x).isSmallFloat());
}

TEST(DivisorTest, RoundsDownLikePython) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 20'000; ++round) {
    const int64_t d = std::max<int64_t>(2, static_cast<int64_t>(random() >> (1 + round % 63)));
    const auto any = static_cast<int64_t>(random());
    for (const int64_t n : {any, any >> 40, d, -d, d - 1, kMinInt, kMaxInt}) {
      ASSERT_EQ(Divisor(d).quotient(n), n / d - (n % d < 0 ? 1 : 0)) << n << " // " << d;
      ASSERT_EQ(Divisor(d).remainder(n), n % d + (n % d < 0 ? d : 0)) << n << " % " << d;
    }
  }
}

TEST(NativeTest, EachTakesAndGivesWhatItsRowSays) {
  for (size_t id = 0; id < opCount(); ++id) {
    const Native* native = nativeFor(static_cast<Op>(id));
    if (native == nullptr) continue;
    const FunctionSchema& row = *signatureOf(static_cast<Op>(id));
    std::vector<Storage> parameters;
    for (const Argument& parameter : row.arguments()) {
      parameters.push_back(storageOf(*parameter.type()));
    }
    // A native may have any number boxed.
    const auto suits = [](std::optional<Storage> own, std::optional<Storage> declared) {
      return own == declared || (own == Storage::Boxed && declared);
    };
    EXPECT_TRUE(std::ranges::equal(native->parameters, parameters, suits)) << row;
    EXPECT_TRUE(suits(native->result, resultStorageOf(*row.resultType()))) << row;
  }
}

// Random control flow over a few variables, which is both interpreted here and compiled. It is for
// the register allocator, whose faults show only when many values cross many edges.
constexpr size_t kVariables = 4;

struct Statement {
  enum Kind { Add, Copy, Swap, Append, CopyText, Reload, Divide, Leave, Repeat, If, Loop, Try };

  Kind kind;
  size_t x, y, z;
  std::vector<Statement> first, second;
};

std::vector<Statement> randomBlock(std::mt19937& random, int depth) {
  std::vector<Statement> block(1 + random() % 4);
  for (Statement& statement : block) {
    const size_t kind = random() % (depth > 0 ? Statement::Try + 4 : Statement::If);
    statement.kind = kind > Statement::Try ? Statement::If : static_cast<Statement::Kind>(kind);
    for (size_t* index : {&statement.x, &statement.y, &statement.z}) *index = random() % kVariables;
    if (statement.kind < Statement::If) continue;
    statement.first = randomBlock(random, depth - 1);
    if (random() % 2 == 0) statement.second = randomBlock(random, depth - 1);
  }
  return block;
}

class Reference {
 public:
  std::string run(const std::vector<Statement>& block) {
    if (execute(block, 0).kind == Statement::Divide) return "ZeroDivisionError";
    std::vector<IValue> results(state_.ints.begin(), state_.ints.end());
    results.insert(results.end(), state_.texts.begin(), state_.texts.end());
    return IValue::tuple(results).repr();
  }

 private:
  struct State {
    std::array<int64_t, kVariables> ints = {1, 2, 3, 4};
    std::array<std::string, kVariables> texts = {"ab", "ab", "ab", "ab"};
  };
  // How a block ended: by Leave or Repeat of a loop, by a failed Divide, or else normally.
  struct Ending {
    Statement::Kind kind = Statement::Add;
    size_t loop = 0;
  };

  Ending execute(const std::vector<Statement>& block, size_t loops) {
    for (const Statement& statement : block) {
      if (const Ending end = execute(statement, loops); end.kind != Statement::Add) return end;
    }
    return {};
  }

  Ending execute(const Statement& s, size_t loops) {
    auto& [ints, texts] = state_;
    switch (s.kind) {
      case Statement::Add:
        ints[s.x] = (ints[s.y] + ints[s.z] + 1) % 7;
        return {};
      case Statement::Copy:
        ints[s.x] = ints[s.y];
        return {};
      case Statement::Swap:
        std::swap(ints[s.x], ints[s.y]);
        std::swap(texts[s.x], texts[s.z]);
        return {};
      case Statement::Append:
        texts[s.x] = texts[s.y] + std::to_string(ints[s.z]);
        return {};
      case Statement::CopyText:
        texts[s.x] = texts[s.y];
        return {};
      case Statement::Reload:
        texts[s.x] = ints[s.z] % 2 == 0 ? texts[s.y] + "!" : texts[s.z];
        return {};
      case Statement::Divide:
        if (ints[s.z] == 0) return {s.kind};
        ints[s.x] = ints[s.y] / ints[s.z];
        return {};
      case Statement::Leave:
      case Statement::Repeat:
        return loops != 0 && ints[s.x] < ints[s.y] ? Ending{s.kind, s.z % loops} : Ending{};
      case Statement::If:
        return execute(ints[s.x] < ints[s.y] ? s.first : s.second, loops);
      case Statement::Loop:
        for (size_t turn = 0; turn < s.x; ++turn) {
          const Ending end = execute(s.first, loops + 1);
          if (end.kind == Statement::Add) continue;
          if (end.kind == Statement::Divide || end.loop != loops) return end;
          if (end.kind == Statement::Leave) break;
        }
        return {};
      case Statement::Try: {
        const State before = state_;
        if (const Ending end = execute(s.first, loops); end.kind != Statement::Divide) return end;
        state_ = before;
        return execute(s.second, loops);
      }
    }
    return {};
  }

  State state_;
};

class Translator : public FlowBuilder {
 public:
  using FlowBuilder::FlowBuilder;

  TypePtr run(const std::vector<Statement>& block) {
    graph().setParameters(graph().body(), {IntType::get(), StringType::get()});
    for (size_t i = 0; i < kVariables; ++i) {
      ints_[i] = declare(intOp(Op::IntAdd, graph().inputs().data(), integer(int64_t(i))));
      texts_[i] = declare(&graph().inputs()[1]);
    }
    translate(block);
    std::vector<Value*> results;
    results.reserve(ints_.size() + texts_.size());
    for (const Variable variable : ints_) results.push_back(read(variable));
    for (const Variable variable : texts_) results.push_back(read(variable));
    Value* result = tuple(results);
    terminate(Op::Return, {result});
    return result->type();
  }

 private:
  Value* intOp(Op op, Value* a, Value* b) { return emit(op, {a, b}, IntType::get()); }
  Value* less(Value* a, Value* b) { return emit(Op::IntLt, {a, b}, BoolType::get()); }
  Value* concat(Value* a, Value* b) { return emit(Op::StrConcat, {a, b}, StringType::get()); }

  void translate(const std::vector<Statement>& block) {
    for (const Statement& statement : block) translate(statement);
  }

  void translate(const Statement& s) {
    Value* x = read(ints_[s.x]);
    Value* y = read(ints_[s.y]);
    Value* z = read(ints_[s.z]);
    switch (s.kind) {
      case Statement::Add:
        return assign(
            ints_[s.x],
            intOp(Op::IntMod, intOp(Op::IntAdd, intOp(Op::IntAdd, y, z), integer(1)), integer(7)));
      case Statement::Copy:
        return assign(ints_[s.x], y);
      case Statement::Swap: {
        assign(ints_[s.x], y);
        assign(ints_[s.y], x);
        Value* text = read(texts_[s.x]);
        assign(texts_[s.x], read(texts_[s.z]));
        return assign(texts_[s.z], text);
      }
      case Statement::Append:
        return assign(texts_[s.x],
                      concat(read(texts_[s.y]), emit(Op::Str, {z}, StringType::get())));
      case Statement::CopyText:
        return assign(texts_[s.x], read(texts_[s.y]));
      case Statement::Reload: {
        Value* list =
            emit(Op::ListConstruct, {concat(read(texts_[s.y]), string("!")), read(texts_[s.z])},
                 ListType::ofStrings());
        return assign(texts_[s.x], emit(Op::ListItem, {list, intOp(Op::IntMod, z, integer(2))},
                                        StringType::get()));
      }
      case Statement::Divide:
        return assign(ints_[s.x], intOp(Op::IntFloorDiv, y, z));
      case Statement::Leave:
        if (!loops_.empty()) exitIf(less(x, y), *loops_[s.z % loops_.size()].first);
        return;
      case Statement::Repeat:
        if (!loops_.empty()) exitIf(less(x, y), *loops_[s.z % loops_.size()].second);
        return;
      case Statement::If:
        return ifElse(less(x, y), [&] { translate(s.first); }, [&] { translate(s.second); });
      case Statement::Loop:
        return translateLoop(s);
      case Statement::Try:
        return tryCatch([&] { translate(s.first); }, [&](Value*) { translate(s.second); });
    }
  }

  void translateLoop(const Statement& s) {
    const Variable turn = declare(integer(0));
    std::vector<Carried> carried = {{turn}};
    for (size_t i = 0; i < kVariables; ++i) {
      carried.insert(carried.end(), {{ints_[i]}, {texts_[i]}});
    }
    loop(carried, [&](Label& whole) {
      exitUnless(less(read(turn), integer(int64_t(s.x))), whole);
      scope([&](Label& body) {
        loops_.emplace_back(&whole, &body);
        translate(s.first);
        loops_.pop_back();
      });
      assign(turn, intOp(Op::IntStep, read(turn), integer(1)));
    });
  }

  std::array<Variable, kVariables> ints_;
  std::array<Variable, kVariables> texts_;
  std::vector<std::pair<Label*, Label*>> loops_;
};

TEST(RandomFlowTest, GivesTheReferencesResultAndLeaksNothing) {
  for (uint32_t seed = 0; seed < 400; ++seed) {
    std::mt19937 random(seed);
    const std::vector<Statement> block = randomBlock(random, 4);
    auto unit = std::make_shared<CompilationUnit>();
    GraphFunction& function = unit->addFunction("f", {});
    function.setGraph(std::make_unique<Graph>());
    function.setResultType(Translator(*function.graph()).run(block));
    ASSERT_EQ(verify(*unit).message(), "") << printFunction(function);

    for (const bool optimize : {false, true}) {
      Diagnostics diagnostics;
      const auto program = Program::create(unit, {.optimize = optimize}, diagnostics);
      Instance instance(program);
      const auto run = [&] {
        const auto result = instance.call(*program->find(function), {{IValue(1), IValue("ab")}});
        return result ? result->repr() : instance.error().class_name;
      };
      ASSERT_EQ(run(), Reference().run(block)) << "seed " << seed << "\n"
                                               << printFunction(function) << program->disassemble();
      const size_t idle_bytes = instance.bytesInUse();
      run();
      ASSERT_EQ(instance.bytesInUse(), idle_bytes);
    }
  }
}

}  // namespace
}  // namespace wick::runtime
