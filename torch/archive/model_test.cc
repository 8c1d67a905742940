// Archives that load: what their code does, and what a backend is handed.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/archive/tensor_loader.h"
#include "wick/ir/verifier.h"
#include "wick/torch/archive/test_support.h"
#include "wick/types/foreign_class.h"
#include "wick/wick.h"

namespace wick::archive::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// Its tensors are text: a saved one's layout, or the call that made it.
class TextBackend final : public runtime::Linker, public TensorLoader {
 public:
  absl::StatusOr<Storage> allocate(size_t size) const override {
    const auto bytes = std::make_shared<std::vector<std::byte>>(size);
    return storages.emplace_back(Storage{bytes, bytes->data(), size});
  }

  absl::StatusOr<IValue> makeTensor(const Storage&, const TensorDescriptor& tensor) const override {
    std::string shown = absl::StrCat(dtypeName(tensor.dtype), "[", absl::StrJoin(tensor.sizes, ","),
                                     "]/[", absl::StrJoin(tensor.strides, ","), "]+", tensor.offset,
                                     tensor.requires_grad ? " grad" : "");
    if (tensor.quantizer) {
      absl::StrAppend(&shown, " (", show(tensor.quantizer->scale), ", ",
                      show(tensor.quantizer->zero_point), ")");
    }
    return wrap(TensorType::get(), std::move(shown));
  }

  absl::StatusOr<IValue> restoreObject(const ClassTypePtr& type,
                                       const IValue& state) const override {
    return wrap(type, absl::StrCat(type->name(), show(state)));
  }

  absl::StatusOr<runtime::Operator> link(const FunctionSchema& schema) const override {
    return runtime::GeneralOperator([&schema](runtime::Instance&, std::span<IValue> arguments) {
      const std::string name = schema.name().substr(sizeof("aten:"));
      if (name == "is_floating_point") return IValue(show(arguments[0]).starts_with("float"));
      if (name == "is_complex") return IValue(false);
      while (arguments.back().isNone()) arguments = arguments.first(arguments.size() - 1);
      std::vector<std::string> shown;
      for (const IValue& argument : arguments) shown.push_back(show(argument));
      return wrap(TensorType::get(), absl::StrCat(name, "(", absl::StrJoin(shown, ", "), ")"));
    });
  }

  std::string describe(const IValue& opaque, bool) const override { return show(opaque); }

  mutable std::vector<Storage> storages;

 private:
  static IValue wrap(TypePtr type, std::string shown) {
    return IValue::opaque(std::move(type), std::make_shared<std::string>(std::move(shown)));
  }
  static std::string show(const IValue& value) {
    return value.isOpaque() ? *static_cast<std::string*>(value.toOpaque().get()) : value.repr();
  }
};

class ModelTest : public ::testing::Test {
 protected:
  static Archive saved(std::string_view name) {
    return *Archive::open(absl::StrCat("torch/archive/testdata/", name));
  }

  // The expression's repr, or what went wrong.
  std::string evaluate(const Archive& archive, std::string expression) const {
    const CompileResult result = environment_.compile(archive, {.expression = expression});
    if (!result.ok()) return result.report();
    if (const absl::Status status = verify(result.unit()); !status.ok()) return status.ToString();
    const absl::StatusOr<std::string> shown = Instance(*result.program()).run();
    return shown.ok() ? *shown : std::string(shown.status().message());
  }

  // In a method of an archive of this version, where `x` is a tensor of floats.
  std::string evaluateSaved(int version, std::string_view expression) const {
    const std::string body = absl::StrCat(
        "  x : Tensor\n  def f(self: __torch__.M, no: Optional[int]=None, yes: Optional[int]=4) -> "
        "Any:\n",
        "    x = self.x\n    return ", expression);
    return evaluate(archiveOf(body, text("x") + tensor(0, "", ""),
                              {{"version", absl::StrCat(version)}, {"data/0", "1234"}}),
                    "f()");
  }

  const std::shared_ptr<TextBackend> backend_ = std::make_shared<TextBackend>();
  const Environment environment_ =
      *EnvironmentBuilder().setBackend(backend_).setTensorLoader(backend_).build();
};

TEST_F(ModelTest, RunsTheDialect) {
  const Archive archive = saved("language.pt");
  for (const auto& [expression, expected] : std::vector<std::pair<std::string, std::string>>{
           {"forward(1)", "2238"},
           {"forward(1, scale=1), forward(0, 1), calls", "(1119, 1118, 2)"},
           {"loops([5, -1, 3, 8, 9])", "[3, 3, 12, 3, 0]"},
           {"refine(3)", "'éü1.5'"},
           {"refine()", "ValueError: no number"},
           {"green()", "(Point(x=3, y=2.5), 'GREEN', 1, False)"},
           {"managed()", "(2, 40)"},
           {"forked(3)", "22"},
           {"chosen('a b', 1), chosen('last', 1)", "(101, 1001)"},
           {"chosen('other', 1)", "KeyError: 'other'"},
           {"extremes()", "(inf, -1e-320, -9223372036854775808, (-4+2j))"},
           {"restored.forward(), restored.training", "(105, True)"},
           {"table, empty, flags, missing", "({'a': [0.5, -1e+300]}, [], [True, False], None)"},
           {"numbers, tally.count, limit", "([1, -300, 70000, 1099511627776], 4, 3)"},
       }) {
    EXPECT_EQ(evaluate(archive, expression), expected) << expression;
  }
}

TEST_F(ModelTest, EachInstanceHasItsOwnModules) {
  const absl::StatusOr<Program> program = environment_.compile(saved("language.pt")).program();
  ASSERT_TRUE(program.ok()) << program.status();
  Instance first(*program);
  Instance second(*program);
  EXPECT_EQ(*first.call("forward", {1}), IValue(2238));
  EXPECT_EQ(*first.call("forward", {1}, {{"scale", 1}}), IValue(1119));
  EXPECT_EQ(*first.call("count"), IValue(2));
  EXPECT_EQ(*second.call("count"), IValue(0));
}

TEST_F(ModelTest, DescribesTensorsAndReadsEachStorageOnce) {
  const Archive archive = saved("weights.pt");
  EXPECT_EQ(evaluate(archive, "whole, view, nothing"),
            "(int16[3,4]/[4,1]+0, int16[3,2]/[1,8]+1, float32[0,3]/[3,1]+0)");
  ASSERT_EQ(backend_->storages.size(), 10);
  std::vector<int16_t> whole(backend_->storages[0].size / sizeof(int16_t));
  std::memcpy(whole.data(), backend_->storages[0].data, backend_->storages[0].size);
  EXPECT_THAT(whole, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11));

  EXPECT_EQ(evaluate(archive, "several, linear.bias"),
            "([bool[]/[]+0, float64[5]/[0]+0], float32[2]/[1]+0 grad)");
  EXPECT_EQ(evaluate(archive, "coarse"), "quint8[2]/[1]+0 (0.5, 3)");
  EXPECT_EQ(evaluate(archive, "channels"), "qint8[2,1]/[1,1]+0 (float64[2]/[1]+0, int64[2]/[1]+0)");
}

TEST_F(ModelTest, CheckingReadsNoWeights) {
  for (const char* name : {"weights.pt", "traced.pt"}) {
    const CheckResult result = environment_.check(saved(name));
    EXPECT_TRUE(result.ok()) << result.report();
    EXPECT_TRUE(verify(result.unit()).ok());
  }
  EXPECT_THAT(backend_->storages, ::testing::IsEmpty());
}

TEST_F(ModelTest, AClassMayHaveItsBasesName) {
  const CheckResult result =
      environment_.check(archiveOf("  def forward(self: __torch__.M) -> int:\n    return 1\n"
                                   "class Module(Module):\n  __parameters__ = []\n"));
  EXPECT_TRUE(result.ok()) << result.report();
}

TEST_F(ModelTest, SharedValuesStayShared) {
  const Archive archive = archiveOf("  a : List[int]\n  b : List[int]",
                                    text("a") + list("") + "q\x01" + text("b") + "h\x01");
  EXPECT_EQ(evaluate(archive, "a.append(1), b"), "(None, [1])");
}

TEST_F(ModelTest, ALongListLoads) {
  std::string items;
  for (int i = 0; i < 70'000; ++i) items += integer(i);
  EXPECT_EQ(evaluate(archiveOf("  a : List[int]", text("a") + list(items)), "len(a), a[-1]"),
            "(70000, 69999)");
}

TEST_F(ModelTest, ATagDecidesWhereTheDeclarationDoesNot) {
  const Archive archive = archiveOf("  a : Union[List[int], List[str]]",
                                    text("a") + global("torch.jit._pickle", "restore_type_tag") +
                                        tuple(list("") + text("List[str]")) + "R");
  EXPECT_EQ(evaluate(archive, "torch.jit.isinstance(a, List[str])"), "True");
}

TEST_F(ModelTest, ConstantsMayBeContainersOrObjectsOfTheBackend) {
  const std::string packed = global("__torch__.torch.classes.demo", "Packed") + ")\x81" +
                             tuple(integer(1) + integer(2)) + "b";
  const Archive archive =
      archiveOf("  def f(self: __torch__.M) -> Any:\n    return (CONSTANTS.c0, CONSTANTS.c1)", "",
                {{"constants.pkl", tuple(list(text("é")) + packed) + "."}});
  EXPECT_EQ(evaluate(archive, "f()"), "(['é'], Packed(1, 2))");
}

TEST_F(ModelTest, AForeignClassLivesOnlyAsLongAsItsPrograms) {
  const auto serial = [] {
    return foreignClass("__torch__.torch.classes.demo.Brief")->expect<ClassType>()->serial();
  };
  uint64_t while_loaded = 0;
  {
    const CompileResult result = environment_.compile(
        archiveOf("  p : __torch__.torch.classes.demo.Brief\n"
                  "  def f(self: __torch__.M) -> Any:\n    return [self.p]",
                  text("p") + global("__torch__.torch.classes.demo", "Brief") + ")\x81Nb"));
    ASSERT_TRUE(Instance(result.program().value()).call("f").ok());
    while_loaded = serial();
    EXPECT_EQ(serial(), while_loaded);
  }
  EXPECT_NE(serial(), while_loaded);
}

TEST_F(ModelTest, OneErrorListsTheUnknownOperators) {
  const CheckResult result = environment_.check(archiveOf(
      "def f() -> None:\n  ops.demo.a()\n  ops.demo.c()\n  ops.demo.b()\n  ops.demo.a()"));
  ASSERT_EQ(result.diagnostics().size(), 1) << result.report();
  EXPECT_EQ(result.diagnostics()[0].message, "the operator `demo::a` is unknown");
  EXPECT_EQ(result.diagnostics()[0].notes[0].text, "the same goes for `demo::b`, `demo::c`");
}

TEST_F(ModelTest, PackedWeightsHaveTheMethodsThatAreOperators) {
  const auto check = [&](std::string_view method) {
    return environment_.check(archiveOf(
        absl::StrCat("def f(p: __torch__.torch.classes.quantized.Conv2dPackedParamsBase) -> int:\n",
                     "  return (p).", method, "()")));
  };
  EXPECT_EQ(check("groups").report(), "");
  EXPECT_THAT(check("other").report(), HasSubstr("no attribute or method `other`"));
}

TEST_F(ModelTest, OperatorsMeanWhatTheyDidInTheArchivesVersion) {
  struct Case {
    int version;
    std::string_view expression;
    std::string_view expected;
  };
  for (const auto& [version, expression, expected] : std::vector<Case>{
           {3, "torch.div(torch.arange(4), 2)", "div(arange(4), 2, 'trunc')"},
           {3, "torch.div_(torch.arange(4), torch.arange(1))",
            "div_(arange(4), arange(1), 'trunc')"},
           {3, "torch.div(torch.arange(4), 2.)", "div(arange(4), 2.0)"},
           {3, "torch.div(torch.arange(4), torch.arange(1), out=x)",
            "div(arange(4), arange(1), None, float32[]/[]+0)"},
           {3, "torch.div(x, 2)", "div(float32[]/[]+0, 2)"},
           {3, "torch.div(1, 2)", "0.5"},
           {4, "torch.div(torch.arange(4), 2)", "div(arange(4), 2)"},
           {4, "torch.full([2], 7)", "full([2], 7.0)"},
           {4, "torch.full([2], 7, dtype=no)", "full([2], 7.0)"},
           {4, "torch.full([2], 7, dtype=yes)", "full([2], 7, 4)"},
           {5, "torch.full([2], 7)", "full([2], 7)"},
           {7, "torch.linspace(0, 1)", "linspace(0, 1, 100)"},
           {7, "torch.linspace(0, 1, no)", "linspace(0, 1, 100)"},
           {7, "torch.linspace(0, 1, yes)", "linspace(0, 1, 4)"},
           {8, "torch.logspace(0, 1, None, 2.)", "logspace(0, 1, 100, 2.0)"},
           {9, "torch.gelu(x)", "gelu(float32[]/[]+0, 'none')"},
       }) {
    EXPECT_EQ(evaluateSaved(version, expression), expected) << version << ": " << expression;
  }
  EXPECT_THAT(evaluateSaved(8, "torch.linspace(0, 1)"), HasSubstr("error"));
}

TEST_F(ModelTest, ReadsTheCodeOfEarlyVersions) {
  const Archive archive = archiveOf("", text("0") + integer(5),
                                    {{"version", "1"},
                                     {"code/__torch__.py", R"(op_version_set = 1
import __torch__.helpers
class M(Module):
  __parameters__ = []
  __annotations__ = []
  __annotations__["0"] = int
  def forward(self: __torch__.M) -> int:
    return __torch__.helpers.twice(getattr(self, "0"), )
)"},
                                     {"code/__torch__/helpers.py", R"(op_version_set = 1
def twice(n: int) -> int:
  return torch.mul(n, 2)
)"}});
  EXPECT_EQ(environment_.check(archive).report(), "");
  EXPECT_EQ(evaluate(archive, "forward()"), "10");
}

TEST_F(ModelTest, KnowsTheFunctionsThatTorchScriptHasBuiltIn) {
  EXPECT_EQ(evaluateSaved(3, "torch.list_with_default([1, 2], [3, 4, 5])"), "[1, 2]");
  EXPECT_EQ(evaluateSaved(3, "torch._assert_int_or_pair([1], 'a', 'b')"), "");
  EXPECT_EQ(evaluateSaved(3, "torch.__contains__('abc', 'bc')"), "True");
  EXPECT_TRUE(
      environment_.check(archiveOf("def f(x: Tensor) -> List[int]:\n  return ops.prim.shape(x)"))
          .ok());
}

TEST_F(ModelTest, PopitemTakesTheFirstItem) {
  EXPECT_EQ(evaluateSaved(10, "torch.popitem({'a': 1, 'b': 2})"), "('a', 1)");
}

TEST_F(ModelTest, ACharacterCannotBeCutInTwo) {
  EXPECT_EQ(evaluateSaved(10, "torch.slice('aéb', 1, 3)"), "'é'");
  EXPECT_THAT(evaluateSaved(10, "('é')[0]"), HasSubstr("cut a character in two"));
}

TEST_F(ModelTest, AScriptLoadsModelsThroughItsHostsLoader) {
  const auto loader = std::make_shared<MemorySourceLoader>(MemorySourceLoader::Files{
      {"a.pt", fileBytes("language.pt")}, {"b.pt", fileBytes("weights.pt")}, {"c.pt", "PK"}});
  const auto run = [&](const std::string& expression) {
    const CompileResult result = environment_.compile(
        "a = torch.jit.load('a.pt')\nb = torch.jit.load('b.pt', map_location='cpu')",
        {.expression = expression, .loader = loader});
    return result.ok() ? Instance(*result.program()).run().value_or("raised") : result.report();
  };
  EXPECT_EQ(run("a(1), a.calls, torch.jit.load('a.pt').calls, b.whole"),
            "(2238, 1, 0, int16[3,4]/[4,1]+0)");
  EXPECT_EQ(run("a.eval().restored.training, a.named['last'].training, a.train().training"),
            "(False, False, True)");
  EXPECT_EQ(run("setattr(a, 'calls', True), a.calls"), "(None, 1)");
  EXPECT_THAT(run("a('one')"), HasSubstr("expected `int`"));
  EXPECT_THAT(run("torch.jit.load('c.pt')"),
              HasSubstr("can't load `c.pt`: the archive is truncated"));
  EXPECT_THAT(run("torch.jit.load('d.pt')"), HasSubstr("no such file"));
  EXPECT_THAT(run("torch.jit.load(str(a.calls))"), HasSubstr("constant path"));
  EXPECT_THAT(environment_.check("torch.jit.load('a.pt')").report(), HasSubstr("has no loader"));
}

// Honest code never looks at one.
TEST_F(ModelTest, AnUninitializedValueIsHarmless) {
  EXPECT_THAT(evaluateSaved(10, "(uninitialized(__torch__.M)).x"), HasSubstr("AttributeError"));
  EXPECT_EQ(evaluateSaved(10, "(uninitialized(Tuple[number, List[str]]))"), "(0, [])");
  EXPECT_THAT(evaluateSaved(10, "unchecked_cast(int, no)"), HasSubstr("TypeError"));
}

TEST_F(ModelTest, InspectsModulesMethodsAndOperators) {
  const Inspection weights = environment_.inspect(saved("weights.pt"));
  ASSERT_TRUE(weights.summary);
  ASSERT_EQ(weights.summary->root.children.size(), 1);
  EXPECT_EQ(weights.summary->root.children[0].name, "linear");
  EXPECT_THAT(weights.summary->methods,
              ElementsAre("forward(__torch__.Weights self, Tensor x) -> Tensor"));

  const Inspection custom = environment_.inspect(saved("custom.pt"));
  EXPECT_THAT(custom.summary->operators, ElementsAre("aten::relu", "demo::twice"));
  EXPECT_THAT(custom.summary->unknown_operators, ElementsAre("demo::twice"));
  EXPECT_THAT(custom.checked.report(), HasSubstr("the operator `demo::twice` is unknown"));

  const Environment declared =
      *EnvironmentBuilder().declareOperators("demo::twice(Tensor x) -> Tensor").build();
  EXPECT_TRUE(declared.check(saved("custom.pt")).ok());
}

}  // namespace
}  // namespace wick::archive::testing
