#include <filesystem>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/api/frontend.h"
#include "wick/ir/printer.h"
#include "wick/ir/verifier.h"

namespace wick {
namespace {

using ::testing::HasSubstr;

std::string readFile(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

void expectClean(const CheckResult& result) {
  ASSERT_TRUE(result.ok()) << result.report();
  EXPECT_EQ(verify(result.unit()), absl::OkStatus());
}

// The last operator that `call` emits, as `name.overload`, or else the report.
std::string operatorOf(const Frontend& frontend, std::string_view call) {
  const CheckResult result = frontend.check(absl::StrCat(
      "def f(t, i: int, x: float, b: bool, ns: List[int], oi: Optional[int]):\n    return ", call));
  if (!result.ok()) return result.report();
  expectClean(result);
  std::string last = "none";
  for (const Node& node : result.functions()[0]->graph()->body()) {
    if (node.op() == Op::Operator) {
      last = absl::StrCat(node.schema().name(), ".", node.schema().overload_name());
    }
  }
  return last;
}

struct Row {
  std::string_view call;
  std::string_view expected;
};

TEST(TorchResolverTest, ChoosesAmongAHostsOverloads) {
  auto registry = std::make_shared<OperatorRegistry>();
  ASSERT_EQ(registry->addAll(R"(
    demo::exact.float(float a) -> int
    demo::exact.int(int a) -> int
    demo::late.widened(Tensor a, float b) -> int
    demo::late.unwrapped(int a, int b) -> int
    demo::sizes(Tensor self, int[] size, *, bool flag=False) -> int
    demo::pair(int[2] size, int[2] stride=1) -> int
    demo::generic(t[] list, t item) -> t
    demo::any(str first, ...) -> ()
  )"),
            absl::OkStatus());
  const Frontend frontend({.operators = registry});
  for (const Row& row : std::vector<Row>{
           {"exact(i)", "demo::exact.int"},
           {"exact(t)", "demo::exact.float"},
           {"exact.float(i)", "demo::exact.float"},
           {"late(t, i)", "demo::late.unwrapped"},
           {"sizes(t, i, t, flag=b)", "demo::sizes."},
           {"sizes(t, i, *ns)", "demo::sizes."},
           {"sizes(size=(1, 2), input=t)", "demo::sizes."},
           {"pair(i)", "demo::pair."},
           {"generic([x], i)", "demo::generic."},
           {"any('a', i, t)", "demo::any."},
           {"sizes(t, ns, b)", "takes 2 positional arguments, but 3 were given"},
           {"sizes(t, ns, flg=b)", "did you mean `flag`"},
           {"sizes(t)", "is missing the argument `size`"},
           {"pair(i, size=i)", "is given `size` twice"},
           {"pair(oi)", "None"},
           {"generic(ns, x)", "expected `int` for argument `item`"},
           {"exact('a')", "wants `int` for `a`, not `str`"},
       }) {
    EXPECT_THAT(operatorOf(frontend, absl::StrCat("torch.ops.demo.", row.call)),
                HasSubstr(row.expected))
        << row.call;
  }
}

TEST(TorchResolverTest, EmitsTheOperatorThatIsMeant) {
  const Frontend frontend;
  for (const Row& row : std::vector<Row>{
           {"t + t", "aten::add.Tensor"},
           {"i - t", "aten::rsub.Scalar"},
           {"x ** t", "aten::pow.Scalar"},
           {"torch.lt(i, t)", "aten::gt.Scalar"},
           {"t.view(3)", "aten::view."},
           {"t.view(torch.int32)", "aten::view.dtype"},
           {"t.view(t.dtype)", "aten::view.dtype"},
           {"t.sum(axis=1, keepdims=b)", "aten::sum.dim_IntList"},
           {"t[range(3)]", "wick::getitem."},
           {"torch.floor(1j)", "aten::floor.Scalar"},
           {"torch.mul(b, x) < x", "none"},
           {"t.long()", "aten::to.dtype"},
           {"t[:, i]", "aten::select.int"},
           {"t[..., 1:]", "aten::slice.Tensor"},
           {"t[t, 0]", "wick::getitem."},
           {"torch.nn.functional.linear(t, t)", "aten::linear."},
           {"torch.einsum(t, [0, 1], t, [1, 2], [0, 2])", "aten::einsum.sublist"},
           {"torch.einsum('ij,jk', [t, t])", "aten::einsum."},
           {"torch.nn.functional.fractional_max_pool2d(t, 2, i, None, True)[1]", "none"},
           {"torch.add(i, x)", "none"},
       }) {
    EXPECT_EQ(operatorOf(frontend, row.call), row.expected) << row.call;
  }
}

TEST(TorchResolverTest, AutocastIsEnteredAndLeft) {
  for (const std::string_view manager :
       {"torch.autocast('cpu')", "torch.amp.autocast('cuda', torch.half, enabled=b)",
        "torch.cpu.amp.autocast(b, cache_enabled=False)", "torch.cuda.amp.autocast()"}) {
    const CheckResult result = Frontend().check(
        absl::StrCat("def f(t, b: bool):\n    with ", manager, ":\n        return t @ t\n"));
    expectClean(result);
    EXPECT_THAT(
        printUnit(result.unit()),
        ::testing::ContainsRegex("wick::enter_autocast.*aten::matmul.*wick::leave_autocast"));
  }
}

TEST(TorchResolverTest, CanBeLeftOut) {
  EXPECT_THAT(Frontend({.torch = false}).check("def f():\n    return torch.pi\n").report(),
              HasSubstr("`torch`"));
}

TEST(TorchResolverTest, ParsesALibraryOnlyWhenItIsNeeded) {
  const auto sourcesFor = [](std::string_view call) {
    return Frontend().check(absl::StrCat("def f(t):\n    return ", call)).sources().size();
  };
  EXPECT_EQ(sourcesFor("torch.nn.functional.gelu(t)"), sourcesFor("t"));
  EXPECT_GT(sourcesFor("torch.nn.functional.dropout(t)"), sourcesFor("t"));
}

TEST(TorchResolverTest, EveryLibraryFunctionChecks) {
  size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator("torch/library")) {
    expectClean(Frontend().check({file.path().string(), readFile(file.path())}));
    ++count;
  }
  EXPECT_GT(count, 0);
}

TEST(TorchResolverTest, TheManualsExamplesCheck) {
  const std::vector<std::string> parts = absl::StrSplit(readFile("docs/tensors.md"), "```python\n");
  ASSERT_GT(parts.size(), 1);
  for (size_t index = 1; index < parts.size(); ++index) {
    expectClean(Frontend().check(parts[index].substr(0, parts[index].find("```"))));
  }
}

}  // namespace
}  // namespace wick
