#include <complex>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/types/array_ref.h"
#include "wick/types/ivalue.h"
#include "wick/types/scalar_type.h"
#include "wick/types/testing.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(ArrayRefTest, ViewsConsecutiveElements) {
  const std::vector<int> numbers = {1, 2, 3, 4};
  const ArrayRef<int> all = numbers;
  EXPECT_EQ(all.data(), numbers.data());
  EXPECT_EQ(all.size(), 4);
  EXPECT_EQ(all.cend() - all.cbegin(), all.end() - all.begin());
  EXPECT_THAT((std::vector{all.front(), all[1], all.at(2), all.back()}), ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(all.vec(), numbers);

  EXPECT_TRUE(all.slice(1).equals({2, 3, 4}));
  EXPECT_TRUE(all.slice(1, 2).equals(ArrayRef<int>(numbers.data() + 1, 2)));
  EXPECT_THROW(all.slice(3, 2), std::out_of_range);
  EXPECT_EQ(all.slice(3, 1), ArrayRef<int>(numbers.data() + 3, numbers.data() + 4));
  EXPECT_FALSE(all.equals(all.slice(0, 3)));
  EXPECT_TRUE(all.slice(4).empty());
  EXPECT_THROW(all.slice(5), std::out_of_range);
  EXPECT_TRUE(ArrayRef<int>().empty());
}

TEST(ScalarTypeTest, HasPyTorchsNumbersNamesAndSizes) {
  using enum ScalarType;
  const std::tuple<ScalarType, int, std::string_view, std::string_view, size_t> cases[] = {
      {Byte, 0, "Byte", "uint8", 1},
      {Long, 4, "Long", "int64", 8},
      {ComplexDouble, 10, "ComplexDouble", "complex128", 16},
      {Bool, 11, "Bool", "bool", 1},
      {BFloat16, 15, "BFloat16", "bfloat16", 2},
      {UInt64, 29, "UInt64", "uint64", 8},
      {Float4_e2m1fn_x2, 45, "Float4_e2m1fn_x2", "float4_e2m1fn_x2", 1},
  };
  for (const auto& [type, number, name, dtype, size] : cases) {
    EXPECT_EQ(allScalarTypes().at(number), type);
    EXPECT_EQ(toString(type), name);
    EXPECT_EQ(dtypeName(type), dtype);
    EXPECT_EQ(findScalarType(dtype), type);
    EXPECT_EQ(elementSize(type), size);
  }
  EXPECT_EQ(findScalarType("double"), Double);
  EXPECT_EQ(findScalarType("undefined"), std::nullopt);
  EXPECT_EQ(toString(static_cast<ScalarType>(-3)), "Undefined");
  EXPECT_TRUE(isIntegralType(Bool, true) && !isIntegralType(Bool, false));
  EXPECT_TRUE(isFloatingType(Float8_e5m2) && isComplexType(ComplexHalf) && isQIntType(QUInt8));
  EXPECT_EQ(promoteTypes({Byte, Char, Half}), Half);
  EXPECT_EQ(promoteTypes(ScalarTypeArrayRef()), Undefined);
}

// Each row is a dtype's number, then what `torch.promote_types` gives with each dtype; `.` refuses.
TEST(ScalarTypeTest, PromotesAsPyTorchDoes) {
  std::vector<std::string> rows;
  for (const ScalarType a : allScalarTypes()) {
    std::string& row = rows.emplace_back(std::to_string(static_cast<int>(a)));
    for (const ScalarType b : allScalarTypes()) {
      const ScalarType both = promoteTypes(a, b);
      row += both == ScalarType::Undefined ? " ." : " " + std::to_string(static_cast<int>(both));
    }
  }
  EXPECT_EQ(rows, test::readLines("types/testdata/promotions.txt"));
}

TEST(IValueTest, HoldsScalars) {
  EXPECT_TRUE(IValue().isNone());
  EXPECT_TRUE(IValue(std::optional<int>()).isNone());
  EXPECT_TRUE(IValue(true).isBool() && IValue(true).toBool());
  EXPECT_EQ(IValue(std::optional(-3)).toInt(), -3);
  EXPECT_EQ(IValue(uint64_t{1} << 63), IValue::bigInt("9223372036854775808"));
  EXPECT_EQ(IValue(0.5F).toDouble(), 0.5);
  EXPECT_EQ(IValue(std::complex(1.0, 2.0)).toComplexDouble(), std::complex(1.0, 2.0));
  EXPECT_EQ(IValue("text").toStringRef(), "text");
  EXPECT_NE(IValue(1), IValue(1.0));
  EXPECT_NE(IValue(1), IValue(true));
}

TEST(IValueTest, EqualsADoubleByValue) {
  EXPECT_EQ(IValue(7), 7.0);
  EXPECT_EQ(0.5F, IValue(0.5));
  EXPECT_NE(IValue((int64_t{1} << 53) + 1), 0x1p53);
  EXPECT_NE(IValue("7"), 7.0);
}

TEST(IValueTest, HasPythonsReprAndAType) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  using Complex = std::complex<double>;
  const std::tuple<IValue, std::string_view, std::string_view> cases[] = {
      {IValue::list({1.0, -0.0, 0.1, 1e-4, 1e-5, 1e15, 1e16, -kInfinity}),
       "[1.0, -0.0, 0.1, 0.0001, 1e-05, 1000000000000000.0, 1e+16, -inf]", "List[float]"},
      {-std::numeric_limits<double>::quiet_NaN(), "nan", "float"},
      {IValue::list({Complex(0, 2), Complex(1, -0.5), Complex(-0.0, 0), Complex(1e20, kInfinity)}),
       "[2j, (1-0.5j), (-0+0j), (1e+20+infj)]", "List[complex]"},
      {IValue::list({"it's", "'\"", "a\\\n\x1b\x7f", "é\u00a0\u200b😀\U000e0001", "\xff"}),
       R"(["it's", '\'"', 'a\\\n\x1b\x7f', 'é\xa0\u200b😀\U000e0001', '\xff'])", "List[str]"},
      {std::vector<int64_t>{1, 2}, "[1, 2]", "List[int]"},
      {IValue::list({}), "[]", "List[Any]"},
      {IValue::list({}, StringType::get()), "[]", "List[str]"},
      {IValue::tuple({false}), "(False,)", "Tuple[bool]"},
      {IValue::dict({{"b", 1}, {"a", IValue()}}), "{'b': 1, 'a': None}",
       "Dict[str, Optional[int]]"},
      {IValue::set({1, "x"}), "{1, 'x'}", "Set[Union[int, str]]"},
      {IValue::set({}, IntType::get()), "set()", "Set[int]"},
      {IValue::device("cuda:1"), "device(type='cuda', index=1)", "Device"},
      {IValue::opaque(TensorType::get(), nullptr), "<Tensor object>", "Tensor"},
      {IValue::object(exceptionClass(ExceptionKind::KeyError), {IValue::tuple({"k"})}),
       "KeyError('k')", "KeyError"},
  };
  for (const auto& [value, repr, type] : cases) {
    EXPECT_EQ(value.repr(), repr);
    EXPECT_EQ(value.type()->annotation_str(), type);
  }
}

TEST(IValueTest, HoldsInstancesOfClasses) {
  const MutableClassTypePtr color = ClassType::create("Color", ClassFlavor::Enum);
  color->addEnumMember("RED", 1);
  const MutableClassTypePtr pixel = ClassType::create("Pixel", ClassFlavor::NamedTuple);
  pixel->addAttribute("at", IntType::get());
  pixel->addAttribute("color", color);

  const IValue value = IValue::object(pixel, {3, IValue::enumMember(color, 0)});
  EXPECT_EQ(value.repr(), "Pixel(at=3, color=Color.RED)");
  EXPECT_EQ(value.elements()[1], IValue::enumMember(color, 0));
  EXPECT_NE(value, IValue::object(ClassType::create("Pixel"), value.elements().vec()));
  color->dissolve();
  pixel->dissolve();
  EXPECT_EQ(value.repr(), "Pixel(3, <Color member 0>)");
}

TEST(IValueTest, CopiesShareTheirContents) {
  IValue list = IValue::list({1});
  const IValue copy = list;
  list.mutableElements().emplace_back(2);
  EXPECT_THAT(copy.toListRef(), ElementsAre(1, 2));
  EXPECT_TRUE(copy.isAliasOf(list));
  EXPECT_FALSE(copy.isAliasOf(IValue::list({1, 2})));
  EXPECT_FALSE(IValue(1).isAliasOf(1));

  const int storage = 0;
  const auto view = [&] {
    return IValue::opaque(TensorType::get(), std::make_shared<int>(), &storage);
  };
  EXPECT_TRUE(view().isTensor() && view().isAliasOf(view()));
}

TEST(IValueTest, DictsAndSetsAreEqualInAnyOrder) {
  EXPECT_EQ(IValue::dict({{1, "a"}, {2, "b"}}), IValue::dict({{2, "b"}, {1, "a"}}));
  EXPECT_NE(IValue::dict({{1, "a"}, {2, "b"}}), IValue::dict({{2, "a"}, {1, "b"}}));
  EXPECT_EQ(IValue::set({1, 2}), IValue::set({2, 1}));
  EXPECT_NE(IValue::list({1, 2}), IValue::list({2, 1}));
}

TEST(IValueTest, SurvivesDepthSharingAndCycles) {
  const auto nest = [](int depth, size_t width) {
    IValue value = 1;
    for (int i = 0; i < depth; ++i) value = IValue::list(std::vector(width, value));
    return value;
  };
  const IValue deep = nest(50'000, 1);
  EXPECT_TRUE(deep == nest(50'000, 1));
  EXPECT_EQ(deep.type(), ErrorType::tooLarge());
  EXPECT_THAT(deep.repr(), HasSubstr("[[...]]"));

  const IValue shared = nest(60, 2);
  EXPECT_TRUE(shared == nest(60, 2));
  EXPECT_EQ(shared.type()->depth(), 61);

  IValue loop = IValue::list({1});
  loop.mutableElements().push_back(loop);
  EXPECT_EQ(loop.repr(), "[1, [...]]");
  EXPECT_EQ(loop.type(), ErrorType::tooLarge());
  loop.mutableElements().clear();
}

}  // namespace
}  // namespace wick
