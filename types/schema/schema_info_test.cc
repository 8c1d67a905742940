#include "wick/types/schema/schema_info.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gtest/gtest.h"
#include "wick/types/schema/operator_registry.h"
#include "wick/types/tensor_type.h"

namespace wick {
namespace {

SchemaArgument in(size_t index) { return {SchemaArgType::input, index}; }
SchemaArgument out(size_t index) { return {SchemaArgType::output, index}; }

IValue newTensor() { return IValue::opaque(TensorType::get(), std::make_shared<int>()); }

SchemaInfo infoOf(std::string_view name, std::string_view overload_name = "") {
  return SchemaInfo(*OperatorRegistry::builtin().find(name, overload_name));
}

TEST(SchemaInfoTest, KnowsItsArguments) {
  SchemaInfo info = infoOf("aten::sub_", "Tensor");
  EXPECT_TRUE(info.has_argument("alpha") && info.hasInputArgumentNamed("self"));
  EXPECT_FALSE(info.has_argument("beta") || info.hasInputArgumentNamed("beta"));
  EXPECT_TRUE(info.is_mutable() && info.is_mutable("self") && info.is_mutable(out(0)));
  EXPECT_FALSE(info.is_mutable("beta") || info.is_mutable(in(9)) || info.may_alias(in(0), out(9)));

  EXPECT_FALSE(info.addArgumentValue("beta", 1).ok());
  EXPECT_FALSE(info.addArgumentValues(std::vector<std::optional<IValue>>(4)).ok());
  EXPECT_FALSE(SchemaInfo::create("aten::sub_").ok());
}

TEST(SchemaInfoTest, OneTensorBoundTwiceAliases) {
  SchemaInfo info = infoOf("aten::sub_", "Tensor");
  EXPECT_FALSE(info.may_alias(in(0), in(1)) || info.is_mutable("other"));

  const IValue tensor = newTensor();
  ASSERT_TRUE(info.addArgumentValues({tensor, tensor, std::nullopt}).ok());
  EXPECT_TRUE(info.may_alias(in(0), in(1)));
  EXPECT_TRUE(info.may_alias(in(1), out(0)));
  EXPECT_TRUE(info.is_mutable("other"));

  ASSERT_TRUE(info.addArgumentValue("other", newTensor()).ok());
  EXPECT_FALSE(info.may_alias(in(0), in(1)) || info.is_mutable("other"));
}

TEST(SchemaInfoTest, OneListBoundTwiceAliases) {
  SchemaInfo info = infoOf("aten::extend", "t");
  const IValue list = IValue::list({1, 2});
  const std::unordered_map<std::string, IValue> values = {{"self", list}, {"other", list}};
  ASSERT_TRUE(info.addArgumentValues(values).ok());
  EXPECT_TRUE(info.may_alias(in(0), in(1)));
  EXPECT_TRUE(info.is_mutable("other"));
}

TEST(SchemaInfoTest, ResultsAliasThroughTheirArguments) {
  SchemaInfo info = infoOf("aten::aminmax", "out");
  EXPECT_FALSE(info.may_alias(out(0), out(1)));
  const IValue tensor = newTensor();
  ASSERT_TRUE(info.addArgumentValue("min", tensor).ok());
  ASSERT_TRUE(info.addArgumentValue("max", tensor).ok());
  EXPECT_TRUE(info.may_alias(out(0), out(1)));
}

TEST(SchemaInfoTest, ATensorInsideAListHasEscaped) {
  SchemaInfo info = SchemaInfo::create("f(Tensor a, Tensor(*) b, Tensor[] c) -> ()").value();
  EXPECT_FALSE(info.may_alias(in(0), in(1)) || info.may_contain_alias(in(2), in(0)));

  const IValue tensor = newTensor();
  ASSERT_TRUE(info.addArgumentValues({tensor, std::nullopt, IValue::list({tensor})}).ok());
  EXPECT_TRUE(info.may_alias(in(0), in(1)));
  EXPECT_TRUE(info.may_contain_alias(in(0), in(2)));
  EXPECT_TRUE(info.may_contain_alias(in(2), in(0), /*bidirectional=*/false));
  EXPECT_FALSE(info.may_contain_alias(in(0), in(2), /*bidirectional=*/false));
}

TEST(SchemaInfoTest, TrainingDecidesForNormsAndDropout) {
  SchemaInfo norm = infoOf("aten::batch_norm");
  EXPECT_TRUE(norm.is_mutable("running_mean"));
  ASSERT_TRUE(norm.addArgumentValue("training", false).ok());
  EXPECT_FALSE(norm.is_mutable());

  SchemaInfo dropout = infoOf("aten::dropout");
  EXPECT_TRUE(dropout.is_nondeterministic());
  ASSERT_TRUE(dropout.addArgumentValue("train", false).ok());
  EXPECT_FALSE(dropout.is_nondeterministic());
}

}  // namespace
}  // namespace wick
