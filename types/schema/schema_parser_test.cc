#include "wick/types/schema/schema_parser.h"

#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/types/foreign_class.h"
#include "wick/types/testing.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using test::parseType;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

// The signature as it prints, or the error.
std::string reprinted(std::string_view text) {
  const absl::StatusOr<FunctionSchema> schema = parseSchema(text);
  return schema.ok() ? schema->str() : std::string(schema.status().message());
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(SchemaParserTest, PrintsWhatItReads) {
  for (const std::string_view text : {
           "f() -> ()",
           "a::f.g(*, int a, ...) -> ...",
           "f(int a) -> (int b, ...)",
           "f(Tensor(a|b! -> *) x, Tensor($0! -> ) y, Tensor(a)[](b) z) -> Tensor(a)[] x",
           "f(Tensor(a!)? t, Tensor(b!)[]? u, Tensor?(c)[] v, int[2]? w=None) -> t(*)?",
           "f((int, int) size=(2, 3), (int) one=(1,)) -> ((int, int)?)",
           "f(float x=1.0000000000000001e-05, float y=-inf, complex z=1.5-2.j) -> NoneType",
           R"(f(str s="a\n\"\'\303\251", Device d=cuda:1) -> Union(int, NoneType, str))",
           "f(Set(t) s, Tuple(t, ...) v, Callable((t), bool) key) -> some.library.Class",
       }) {
    EXPECT_EQ(reprinted(text), text);
  }
}

TEST(SchemaParserTest, ReadsWhatOperatorAuthorsWrite) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {" f ( Tensor! a,Tensor !b )->(Tensor) ",
       "f(Tensor($0! -> ) a, Tensor($1! -> ) b) -> Tensor"},
      {"f(int r=Mean, ScalarType s=long, MemoryFormat m=contiguous_format) -> None",
       "f(int r=1, ScalarType s=4, MemoryFormat m=0) -> NoneType"},
      {"f(SymInt[2] a=1, int[2] b=[3,3], str c='x') -> (int, str)[]",
       R"(f(SymInt[2] a=[1, 1], int[2] b=3, str c="x") -> ((int, str)[]))"},
      {R"(f(Device d="cpu", float e=1e-8, complex c=2j) -> ())",
       "f(Device d=cpu, float e=1e-08, complex c=0.+2.j) -> ()"},
  };
  for (const auto& [written, printed] : cases) EXPECT_EQ(reprinted(written), printed);
}

TEST(SchemaParserTest, ExposesEachPart) {
  const FunctionSchema schema =
      parseSchema(
          "aten::pool.out(SymInt[2] size=3, *, Tensor(a! -> *) out) -> (Tensor v, Layout i)")
          .value();
  EXPECT_EQ(schema.name(), "aten::pool");
  EXPECT_EQ(schema.overload_name(), "out");
  EXPECT_TRUE(schema.is_mutable());
  EXPECT_EQ(schema.argumentIndexWithName("out"), 1);
  EXPECT_EQ(schema.argumentIndexWithName("v"), std::nullopt);
  EXPECT_EQ(schema, parseSchema(schema.str()).value());

  const Argument& size = schema.arguments()[0];
  EXPECT_EQ(size.type(), ListType::ofInts());
  EXPECT_EQ(size.real_type(), ListType::create(SymIntType::get()));
  EXPECT_EQ(size.N(), 2);
  EXPECT_EQ(size.default_value(), IValue::list({3, 3}));
  EXPECT_EQ(size.alias_info(), nullptr);

  const Argument& out = schema.arguments()[1];
  EXPECT_TRUE(out.kwarg_only() && out.is_out() && out.alias_info()->isWildcardAfter());
  EXPECT_FALSE(out.alias_info()->isWildcardBefore());

  const TypePtr result = schema.resultType();
  EXPECT_EQ(result->annotation_str(), "Tuple[Tensor, int]");
  EXPECT_THAT(result->expect<TupleType>()->fieldNames(), ElementsAre("v", "i"));
  EXPECT_EQ(parseSchema("f() -> ()")->resultType(), NoneType::get());
}

TEST(SchemaParserTest, SaysWhereAndWhatIsWrong) {
  const std::pair<std::string, std::string_view> cases[] = {
      {"", "column 1: expected an operator's name, but found the end"},
      {"f(int a", "column 8: expected `,` or `)`, but found the end"},
      {"f(int a)", "column 9: expected `->`"},
      {"f(int) -> ()", "column 6: expected an argument's name, but found `)`"},
      {"f() -> int a b", "column 14: expected nothing more, but found `b`"},
      {"f(Tensr a) -> ()", "column 3: unknown type `Tensr`; did you mean `Tensor`?"},
      {"f(List[int] a) -> ()", "writes a list as `int[]`"},
      {"f(..., int a) -> ()", "expected `)` after `...`"},
      {"f(Tensor() a) -> ()", "column 10: expected an alias set"},
      {"f(Dict(int[], int) a) -> ()", "`int[]` has no hash"},
      {"f(Dict(int) a) -> ()", "expected two types"},
      {"f((int[2], int) a) -> ()", "only an argument's own list"},
      {"f(int a=\"x\") -> ()", "column 9: the default of `a` is not of type `int`"},
      {"f(bool a=true) -> ()", "write `True` or `False`"},
      {"f(str a=\"x\\", "no closing quote"},
      {R"(f(str a="\377") -> ())", "not UTF-8"},
      {"f(int a=9223372036854775808) -> ()", "doesn't fit in 64 bits"},
      {"f(int[99999999999] a=1) -> ()", "size may be at most 1024"},
      {"f(\x1b) -> ()", "found `\\x1b`"},
      {"f(" + repeated("(", 100'000), "nested too deeply"},
      {"f(" + repeated("Future(", 100'000), "nested too deeply"},
      {"f(int" + repeated("[]", 100'000) + " a) -> ()", "nested too deeply"},
      {"f(Any a=" + repeated("[", 100'000), "nested too deeply"},
      {"f() -> (" + repeated("int, ", 100'000), "at most 256"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(reprinted(text), HasSubstr(message));
}

TEST(SchemaParserTest, ADamagedSignatureIsReadOrRefused) {
  const std::string whole =
      R"(a::f.g(Dict(str, t)(a!) d, Tensor(b -> *)[]? x=None, *, int[2] n=[1, 2], str s="x") -> (Tuple(t, ...), Enum<a.B> e))";
  ASSERT_TRUE(parseSchema(whole).ok());
  constexpr std::string_view kNoise = "()[]?!*,.=\"|->$ a1";
  std::mt19937 random(1);
  for (int i = 0; i < 2000; ++i) {
    std::string text = whole;
    text.replace(random() % text.size(), random() % 4, 1, kNoise[random() % kNoise.size()]);
    const absl::StatusOr<FunctionSchema> schema = parseSchema(text);
    EXPECT_TRUE(schema.ok() || schema.status().message().starts_with("column ")) << text;
  }
}

TEST(SchemaParserTest, APrintedTypeReadsBack) {
  const TypePtr classes[] = {foreignClass("demo.Counter"), VarType::create("t")};
  std::mt19937 random(2);
  for (int i = 0; i < 500; ++i) {
    const TypePtr type = test::randomType(random, 4, classes);
    EXPECT_EQ(parseSchemaType(type->str()).value_or(nullptr), type) << *type;
  }
}

TEST(SchemaParserTest, AsksTheHostAboutNames) {
  const TypePtr counter = ClassType::create("Counter", ClassFlavor::Opaque);
  const auto lookup = [&](std::string_view name) { return name == "Counter" ? counter : nullptr; };
  EXPECT_EQ(parseSchemaType("Counter[]", lookup).value(), ListType::create(counter));
  EXPECT_FALSE(parseSchemaType("Counter[]").ok());
  EXPECT_EQ(parseSchemaLiteral("[-1, 'a', None]").value(), IValue::list({-1, "a", IValue()}));
}

TEST(FunctionSchemaTest, PrintsAScriptsFunctionAsTorchScriptDoes) {
  const std::tuple<std::string_view, IValue, std::string_view> cases[] = {
      {"float", 0.1, "float x=0.10000000000000001) -> float"},
      {"float", 1e15, "float x=1000000000000000.) -> float"},
      {"float", 1e22, "float x=1e+22) -> float"},
      {"Optional[str]", "a", "str? x=\"a\") -> str?"},
      {"Tuple[str, int]", IValue::tuple({"a", 1}), "(str, int) x=(a, 1)) -> ((str, int))"},
      {"Dict[str, int]", IValue::dict({{"a", 1}}), "Dict(str, int) x={a: 1}) -> Dict(str, int)"},
      {"Optional[List[int]]", IValue::list({2, 2}), "int[]? x=[2, 2]) -> int[]?"},
  };
  for (const auto& [annotation, value, printed] : cases) {
    const TypePtr type = parseType(annotation);
    const FunctionSchema schema("f", "", {Argument("x", type, std::nullopt, value)},
                                {Argument("", type)});
    EXPECT_EQ(toString(schema), absl::StrCat("f(", printed));
  }
}

}  // namespace
}  // namespace wick
