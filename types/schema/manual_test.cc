// Runs the examples of docs/types.md.

#include <sstream>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/types/schema/operator_registry.h"
#include "wick/types/schema/schema_info.h"
#include "wick/types/schema/schema_parser.h"
#include "wick/types/schema/schema_report.h"
#include "wick/types/testing.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using ::testing::HasSubstr;

std::string manual() { return absl::StrJoin(test::readLines("docs/types.md"), "\n"); }

TEST(ManualTest, EachCppExampleIsInThisFile) {
  std::string source;
  for (const std::string& line : test::readLines("types/schema/manual_test.cc")) {
    absl::StrAppend(&source, absl::StripAsciiWhitespace(line), "\n");
  }
  bool is_example = false;
  for (const std::string& line : test::readLines("docs/types.md")) {
    if (line.starts_with("```")) {
      is_example = line == "```cpp";
    } else if (is_example) {
      EXPECT_NE(source.find(absl::StrCat(absl::StripAsciiWhitespace(line), "\n")),
                std::string::npos)
          << line;
    }
  }
}

TEST(ManualTest, Types) {
  TypePtr maybe_int = OptionalType::create(IntType::get());
  DictTypePtr counts = DictType::create(StringType::get(), IntType::get()).value();
  TypePtr sparse = counts->withContained({StringType::get(), maybe_int});

  EXPECT_EQ(sparse->annotation_str(), "Dict[str, Optional[int]]");
  EXPECT_EQ(sparse->str(), "Dict(str, int?)");
  EXPECT_EQ(unionOf({NoneType::get(), IntType::get()}), maybe_int);

  std::ostringstream why_not;
  EXPECT_FALSE(counts->isSubtypeOfExt(sparse, &why_not));

  EXPECT_THAT(manual(), HasSubstr("```text\n" + why_not.str() + "```"));
}

TEST(ManualTest, Schemas) {
  FunctionSchema pad = parseSchema("demo::pad(Tensor x, SymInt[2] by=1) -> Tensor").value();
  EXPECT_EQ(pad.arguments()[1].type(), ListType::ofInts());
  EXPECT_EQ(pad.arguments()[1].default_value(), IValue::list({1, 1}));

  OperatorRegistry registry;
  EXPECT_TRUE(registry.add(pad).ok());
  EXPECT_EQ(registry.overloads("aten::add")[0]->overload_name(), "Tensor");

  SchemaInfo info(*registry.find("aten::batch_norm", ""));
  EXPECT_TRUE(info.is_mutable("running_mean"));
  EXPECT_TRUE(info.addArgumentValue("training", false).ok());
  EXPECT_FALSE(info.is_mutable());

  const std::string report = *schemaReport(registry, "aten::relu_", {}, SchemaReportFormat::Text);
  EXPECT_THAT(manual(), HasSubstr("$ wick schema aten::relu_\n" + report + "```"));
}

}  // namespace
}  // namespace wick
