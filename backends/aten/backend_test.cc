#include "wick/backends/aten/backend.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "ATen/ops/arange.h"
#include "ATen/ops/ones.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "c10/core/GradMode.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/backends/aten/parts.h"
#include "wick/backends/aten/tensor.h"
#include "wick/types/schema/operator_registry.h"
#include "wick/types/schema/schema_info.h"
#include "wick/wick.h"

namespace wick::aten {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Environment environment(const BackendOptions& options = {}, const std::string& signatures = "") {
  EnvironmentBuilder builder;
  install(builder, options);
  return builder.declareOperators(signatures).build().value();
}

// What `wick run` would show, or else what went wrong.
template <typename Input = Script>
std::string evaluate(const Environment& environment, const std::string& expression,
                     const Input& input = "") {
  const auto program = environment.compile(input, {.expression = expression}).program();
  if (!program.ok()) return std::string(program.status().message());
  const absl::StatusOr<std::string> shown = Instance(*program).run();
  return shown.ok() ? *shown : std::string(shown.status().message());
}

TEST(Host, SharesTensorsWithTheScript) {
  const Program program = environment().compile("def f(x): return x.add_(1)").program().value();
  Instance instance(program);
  const at::Tensor x = at::arange(3);
  const at::Tensor result =
      program.function<at::Tensor(at::Tensor)>("f").value()(instance, x).value();
  EXPECT_TRUE(result.is_same(x));
  EXPECT_TRUE(x.equal(at::arange(1, 4)));
  EXPECT_EQ(x.use_count(), 2) << "the instance has kept the tensor";

  EXPECT_TRUE(asTensor(instance.call("f", {fromTensor(x)}).value())->is_same(x));
  EXPECT_EQ(asTensor(IValue(1)), nullptr);
}

TEST(Host, BindsFunctionsOverTensors) {
  EnvironmentBuilder builder;
  install(builder);
  builder.def("last", [](const std::vector<at::Tensor>& all) {
    return all.empty() ? std::nullopt : std::optional(all.back());
  });
  builder.def("row", [](const at::Tensor& x, int64_t i) {
    return guarded([&] { return x.select(0, i); });
  });
  const Environment bound = builder.build().value();
  EXPECT_EQ(evaluate(bound, "last([torch.ones(1), torch.arange(2)]), last([])"),
            "(tensor([0, 1]), None)");
  EXPECT_EQ(evaluate(bound, "row(torch.ones(1), 3)"),
            "IndexError: select(): index 3 out of range for tensor of size [1] at dimension 0");
}

TEST(Host, ATensorThatWasNeverLoadedIsRefused) {
  const Program program = environment().compile("def f(x): return x + 1").program().value();
  const IValue unloaded = IValue::opaque(TensorType::get(), nullptr);
  EXPECT_THAT(Instance(program).call("f", {unloaded}).status().message(),
              HasSubstr("never loaded"));
}

TEST(Errors, HaveNoCppInThem) {
  EXPECT_EQ(evaluate(environment(), "torch.ones(2).view(3)"),
            "RuntimeError: shape '[3]' is invalid for input of size 2");
  EXPECT_THAT(evaluate(environment(), "torch.eye(2).to_sparse().cumsum(0)"),
              AllOf(StartsWith("NotImplementedError"), Not(HasSubstr(".cpp"))));
}

TEST(GradMode, IsAsTheHostLeftItHoweverARunEnds) {
  const Program program = environment()
                              .compile(R"(
def spin():
    with torch.no_grad():
        while True:
            pass

def switch_on():
    torch.set_grad_enabled(True)
    return torch.is_grad_enabled()
)")
                              .program()
                              .value();
  Instance instance(program, {.limits = {.steps = 1000}});
  EXPECT_THAT(instance.call("spin").status().message(), HasSubstr("StepLimitError"));
  EXPECT_TRUE(c10::GradMode::is_enabled());

  const c10::NoGradGuard guard;
  EXPECT_EQ(instance.call("switch_on").value(), true);
  EXPECT_FALSE(c10::GradMode::is_enabled());
}

TEST(Files, AreOffUnlessTheHostAllowsThem) {
  const std::string path = testing::TempDir() + "bytes";
  std::ofstream(path) << "AB";
  const std::string call = absl::StrCat("torch.from_file('", path, "', size=2, dtype=torch.uint8)");
  EXPECT_THAT(evaluate(environment(), call), HasSubstr("`aten::from_file` can't run here"));
  EXPECT_EQ(evaluate(environment({.allow_files = true}), call),
            "tensor([65, 66], dtype=torch.uint8)");
}

TEST(CustomOperators, AreDeclaredOnceTheirLibraryIsLoaded) {
  EXPECT_THAT(loadOperatorLibrary("absent.so").message(), HasSubstr("`absent.so`"));
  ASSERT_EQ(loadOperatorLibrary("backends/aten/libtest_operators.so"), absl::OkStatus());
  const Environment loaded = environment();
  EXPECT_EQ(evaluate(loaded, "torch.ops.demo.twice(torch.arange(2))"), "tensor([0, 2])");
  EXPECT_EQ(evaluate(loaded, "torch.ops.demo.repeat('é')"), "(['é', 'é'], False)");
  EXPECT_EQ(evaluate(loaded, "torch.ops.demo.repeat('a', -1)"),
            "ValueError: the count is negative");
}

TEST(CustomOperators, OneThatIsOnlyDeclaredIsReportedBeforeTheRun) {
  const Environment declared = environment({}, "absent::f(Tensor x) -> Tensor");
  const CompileResult result = declared.compile("def f(x):\n    return torch.ops.absent.f(x)");
  EXPECT_THAT(result.status().message(), AllOf(HasSubstr(":2:12"), HasSubstr("`absent::f`")));
}

TEST(Archives, TensorsKeepTheirViewsAndKinds) {
  const Archive archive = Archive::open("backends/aten/testdata/model.pt").value();
  const Environment loader = environment();
  EXPECT_EQ(evaluate(loader, "forward(torch.ones(1, 2))", archive),
            "tensor([[1., 5., 0.]], grad_fn=<ReluBackward0>)");
  EXPECT_EQ(evaluate(loader, "change_through_view()", archive),
            "tensor([ 0, -1,  2, -1], dtype=torch.int16)");
  EXPECT_EQ(evaluate(loader, "dequantized()", archive),
            "(tensor([1.0000, 2.5000]), tensor([[2.],\n        [4.]]))");
}

TEST(Archives, QuantisedLayersArePackedAgain) {
  const Archive archive = Archive::open("backends/aten/testdata/model.pt").value();
  EXPECT_EQ(evaluate(environment(), "quantized_layers(torch.ones(1, 1, 1, 2) * 3)", archive),
            "tensor([[[[13.]]]])");
}

Archive savedModel(const std::string& name) {
  return Archive::open(absl::StrCat("backends/aten/testdata/lib/", name, ".pt")).value();
}

TEST(Archives, InstancesShareOnlyWhatTheyNeverWrite) {
  const Program program = environment().compile(savedModel("counter")).program().value();
  const auto count_to = [&](int last) {
    Instance instance(program);
    for (int i = 1; i <= last; ++i) {
      EXPECT_EQ((*asTensor(instance.call("forward").value()))[1].item<float>(), i);
    }
  };
  const std::jthread other(count_to, 200);
  count_to(200);

  const Program reader = environment()
                             .compile(savedModel("counter"), {.expression = "forward(), step"})
                             .program()
                             .value();
  const IValue first = Instance(reader).call(*reader.entry(), {}).value().elements()[1];
  const IValue second = Instance(reader).call(*reader.entry(), {}).value().elements()[1];
  EXPECT_EQ(asTensor(first)->const_data_ptr(), asTensor(second)->const_data_ptr());
}

TEST(Archives, ConstantsAreEachInstancesOwnToo) {
  const Program program =
      environment()
          .compile(savedModel("traced"), {.expression = "forward(torch.ones(1))"})
          .program()
          .value();
  EXPECT_EQ(Instance(program).run().value(), "tensor([1.])");
  EXPECT_EQ(Instance(program).run().value(), "tensor([1.])");
}

TEST(Archives, CallingTheModelRunsItsHooks) {
  const Program program = environment().compile(savedModel("hooked")).program().value();
  Instance instance(program);
  EXPECT_EQ(program.function<std::string(int64_t)>("__call__").value()(instance, 1).value(),
            "4:70");
  EXPECT_EQ(instance.call("forward", {1}).value(), 40);
}

TEST(Archives, AutocastIsNeverDropped) {
  EXPECT_EQ(evaluate(environment(), "cast(torch.eye(2))", savedModel("modes")),
            "NotImplementedError: Wick doesn't run `autocast` that is enabled for `cpu`");
}

TEST(Archives, ATracebackNamesTheOriginalLine) {
  Instance instance(environment().compile(savedModel("failing")).program().value());
  ASSERT_FALSE(instance.call("forward", {fromTensor(at::ones(2))}).ok());
  EXPECT_THAT(instance.traceback(),
              HasSubstr("originally \"net.py\", line 4: return flat.view(7)  # too few\n"));
}

TEST(Archives, TheSummaryHasTensorsHooksAndExtraFiles) {
  const ArchiveSummary counter =
      environment().inspect(savedModel("counter")).summary.value_or(ArchiveSummary());
  ASSERT_EQ(counter.parameters.size(), 1);
  ASSERT_EQ(counter.buffers.size(), 2);
  EXPECT_EQ(counter.buffers[0].name, "whole");
  EXPECT_THAT(counter.buffers[0].shape, testing::ElementsAre(2));
  ASSERT_EQ(counter.extra_files.size(), 1);
  EXPECT_EQ(counter.extra_files[0].contents, "counts");
  EXPECT_EQ(
      environment().inspect(savedModel("hooked")).summary.value_or(ArchiveSummary()).hooks.size(),
      4);
}

TEST(SchemaInfo, SeesThatAViewAliasesItsBase) {
  const auto may_alias = [](const at::Tensor& self, const at::Tensor& other) {
    SchemaInfo info =
        SchemaInfo::create("aten::add_(Tensor(a!) self, Tensor other) -> Tensor(a!)").value();
    EXPECT_TRUE(info.addArgumentValue("self", fromTensor(self)).ok());
    EXPECT_TRUE(info.addArgumentValue("other", fromTensor(other)).ok());
    return info.is_mutable("other");
  };
  const at::Tensor x = at::ones(2);
  EXPECT_TRUE(may_alias(x, x.view(2)));
  EXPECT_FALSE(may_alias(x, x.clone()));
}

TEST(Files, TensorsComeBackAsTheyWereWritten) {
  const at::Tensor x = at::arange(6).reshape({2, 3}).t();
  const std::string npy = testing::TempDir() + "x.npy";
  ASSERT_EQ(writeTensors(npy, fromTensor(x)), absl::OkStatus());
  EXPECT_TRUE(asTensor(readTensors(npy).value())->equal(x));

  const std::string named = testing::TempDir() + "x.safetensors";
  ASSERT_EQ(
      writeTensors(named, IValue::tuple({fromTensor(x.gt(2)), IValue::list({fromTensor(x)})})),
      absl::OkStatus());
  const IValue tensors = readTensors(named).value();
  ASSERT_EQ(tensors.toDictRef().size(), 2);
  EXPECT_TRUE(asTensor(tensors.toDictRef()[0].second)->equal(x.gt(2)));
  EXPECT_EQ(tensors.toDictRef()[1].first, "1.0");

  for (const std::string& path : {npy, named}) {
    std::filesystem::resize_file(path, std::filesystem::file_size(path) - 1);
    EXPECT_THAT(readTensors(path).status().message(), HasSubstr("too short"));
  }
  EXPECT_THAT(writeTensors(npy, 3).message(), HasSubstr("holds one tensor"));
  EXPECT_THAT(evaluate(environment(), "torch.from_numpy(numpy.load('x'))", Script("import numpy")),
              HasSubstr("`--allow-files`"));
}

TEST(Operators, EveryAtenSignatureOverTensorsLinks) {
  const auto backend = makeLinker({.allow_files = true});
  std::vector<std::string> missing;
  for (const std::string_view name : OperatorRegistry::builtin().names("aten::")) {
    for (const FunctionSchema* schema : OperatorRegistry::builtin().overloads(name)) {
      const std::string signature = schema->str();
      // The compiler turns operators on dicts, and those without tensors, into its own.
      if (signature.find("Tensor") == std::string::npos ||
          signature.find("Dict(") != std::string::npos) {
        continue;
      }
      if (!backend->link(*schema).ok()) missing.push_back(fullName(*schema));
    }
  }
  EXPECT_THAT(missing, testing::ElementsAre("aten::dist_backward"));
}

}  // namespace
}  // namespace wick::aten
