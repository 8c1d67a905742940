#include "wick/types/schema/operator_registry.h"

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "nlohmann/json.hpp"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/schema/schema_report.h"
#include "wick/types/testing.h"

namespace wick {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// The report, or the error.
std::string report(std::string_view query, const std::vector<std::string>& bindings = {},
                   SchemaReportFormat format = SchemaReportFormat::Text) {
  const auto text = schemaReport(OperatorRegistry::builtin(), query, bindings, format);
  return text.ok() ? *text : std::string(text.status().message());
}

// Two threads race to parse each name.
TEST(OperatorRegistryTest, ParsesEverySignatureOnce) {
  std::vector<std::string> lines = test::readLines("types/schema/operators.inc");
  std::erase_if(lines,
                [](const std::string& line) { return line.find("::") == std::string::npos; });
  for (const std::string& line : lines) EXPECT_EQ(parseSchema(line).status().message(), "") << line;
  ASSERT_FALSE(HasFailure());

  const OperatorRegistry& registry = OperatorRegistry::builtin();
  const auto collect = [&](std::vector<const FunctionSchema*>& all) {
    for (const std::string_view name : registry.names()) {
      for (const FunctionSchema* schema : registry.overloads(name)) all.push_back(schema);
    }
  };
  std::vector<const FunctionSchema*> mine;
  std::vector<const FunctionSchema*> theirs;
  std::thread other([&] { collect(theirs); });
  collect(mine);
  other.join();
  EXPECT_TRUE(mine == theirs);

  ASSERT_EQ(mine.size(), lines.size());
  for (size_t i = 0; i < lines.size(); ++i) EXPECT_EQ(mine[i]->str(), lines[i]);
}

// Each row has a signature, perhaps a binding, and libtorch's answers, in PyTorch's order.
TEST(OperatorRegistryTest, AgreesWithLibtorch) {
  std::map<std::string, size_t> overloads_seen;
  for (const std::string& line : test::readLines("types/schema/testdata/schemas.jsonl")) {
    const auto row = nlohmann::json::parse(line);
    const std::string signature = row["schema"];
    std::vector<std::string> bindings;
    if (const std::string binding = row["arg"]; !binding.empty()) bindings.push_back(binding);
    EXPECT_EQ(report(signature, bindings, SchemaReportFormat::Json), line + "\n");
    if (!bindings.empty()) continue;

    const std::string name = signature.substr(0, signature.find_first_of(".("));
    const ArrayRef<const FunctionSchema*> overloads = OperatorRegistry::builtin().overloads(name);
    const size_t position = overloads_seen[name]++;
    ASSERT_LT(position, overloads.size()) << signature;
    EXPECT_EQ(overloads[position]->str(), signature);
  }
  EXPECT_GT(overloads_seen.size(), 1000);
}

TEST(OperatorRegistryTest, FindsNames) {
  const OperatorRegistry& registry = OperatorRegistry::builtin();
  EXPECT_THAT(registry.names("aten::relu"),
              ElementsAre("aten::relu", "aten::relu6", "aten::relu6_", "aten::relu_"));
  EXPECT_EQ(registry.find("aten::add", "Tensor"), registry.overloads("aten::add").front());
  EXPECT_EQ(registry.find("aten::add", "nothing"), nullptr);
  for (const std::string_view name : {"", "aten::", "aten::add.Tensor", "aten::ad", "\n", "zzz"}) {
    EXPECT_TRUE(registry.overloads(name).empty()) << name;
  }
  EXPECT_TRUE(registry.hasNamespace("quantized"));
  EXPECT_FALSE(registry.hasNamespace("ate") || registry.hasNamespace("zzz"));
}

TEST(OperatorRegistryTest, AHostAddsItsOwn) {
  OperatorRegistry registry;
  ASSERT_TRUE(
      registry.addAll("# mine\n\ndemo::twice(int x) -> int\r\naten::relu.str(str s) -> str").ok());
  EXPECT_TRUE(registry.hasNamespace("demo"));
  EXPECT_THAT(registry.names("demo"), ElementsAre("demo::twice"));
  EXPECT_EQ(registry.names("aten::relu").size(), 4);
  EXPECT_EQ(registry.overloads("aten::relu").back()->overload_name(), "str");
  EXPECT_EQ(registry.overloads("aten::relu").slice(0, 2),
            OperatorRegistry::builtin().overloads("aten::relu"));

  EXPECT_EQ(registry.add("demo::twice(int x) -> int").value(), registry.find("demo::twice", ""));
  EXPECT_THAT(registry.add("demo::twice(str x) -> str").status().message(),
              HasSubstr("another overload name"));
  EXPECT_THAT(registry.add("twice(int x) -> int").status().message(), HasSubstr("namespace"));
  EXPECT_THAT(registry.addAll("\ndemo::f(Tensr x) -> ()").message(),
              StartsWith("line 2: column 9: unknown type"));
}

TEST(SchemaReportTest, CoversEachOverloadOfAName) {
  EXPECT_THAT(report("relu"), HasSubstr("yes\n\naten::relu.out("));
  EXPECT_THAT(report("aten::relu", {}, SchemaReportFormat::Json), StartsWith("[{"));
  EXPECT_THAT(report("aten::relu.default", {}, SchemaReportFormat::Json), StartsWith("{"));
  EXPECT_THAT(report("aten::chunk"), HasSubstr("may share contents: self and the result\n"));
  EXPECT_THAT(report("dropout", {"train=False"}), HasSubstr("deterministic:      yes"));
}

TEST(SchemaReportTest, SaysWhatIsWrong) {
  EXPECT_EQ(report("aten::dropuot"),
            "unknown operator `aten::dropuot`; did you mean `aten::dropout`?");
  EXPECT_THAT(report("relu.in"), HasSubstr("it has `default`, `out`"));
  EXPECT_THAT(report("f(int"), StartsWith("column 6"));
  EXPECT_THAT(report("dropout", {"train"}), HasSubstr("`NAME=LITERAL`"));
  EXPECT_THAT(report("dropout", {"train=no"}), HasSubstr("`no` is not a value"));
  EXPECT_THAT(report("dropout", {"train=1"}), HasSubstr("has type `bool`"));
  EXPECT_THAT(report("dropout", {"training=True"}), HasSubstr("no argument of that name"));
}

}  // namespace
}  // namespace wick
