#include <cstddef>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/types/testing.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using test::parseType;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(TypeTest, HasThreeSpellings) {
  const std::pair<std::string_view, std::string_view> spellings[] = {
      {"None", "NoneType"},
      {"number", "Scalar"},
      {"Optional[Dict[str, List[int]]]", "Dict(str, int[])?"},
      {"List[Optional[Tensor]]", "Tensor?[]"},
      {"Union[int, str, None]", "Union(int, NoneType, str)"},
      {"Union[Tensor, Tuple[int], List[int], List[str], float, int, str, bool, Device]",
       "Union(Tensor, (int), int[], str[], float, int, str, bool, Device)"},
      {"Tuple[()]", "()"},
      {"Tuple[int, ...]", "Tuple(int, ...)"},
      {"Set[Tuple[int, str]]", "Set((int, str))"},
      {"Callable[[int, t], Never]", "Callable((int, t), Never)"},
      {"Future[Await[RRef[Generator]]]", "Future(Await(RRef(Generator)))"},
      {"List[<error>]", "<error>[]"},
  };
  for (const auto& [annotation, str] : spellings) {
    const TypePtr type = parseType(annotation);
    EXPECT_EQ(type->annotation_str(), annotation);
    EXPECT_EQ(type->repr_str(), annotation);
    EXPECT_EQ(type->str(), str);
    EXPECT_EQ((std::ostringstream() << *type).str(), str);
  }
}

TEST(TypeTest, APrinterRenamesAtAnyDepth) {
  const auto printer = [](const Type& type) -> std::optional<std::string> {
    if (type.is<IntType>()) return "i64";
    return std::nullopt;
  };
  EXPECT_EQ(parseType("Dict[str, List[int]]")->annotation_str(printer), "Dict[str, List[i64]]");
  EXPECT_EQ(IntType::get()->annotation_str(nullptr), "int");
}

TEST(TypeTest, EqualTypesAreOneObject) {
  const TypePtr type = parseType("Dict[str, Tuple[int, List[float]]]");
  EXPECT_EQ(type, parseType("Dict[str, Tuple[int, List[float]]]"));
  EXPECT_TRUE(type->equals(*parseType(type->annotation_str())));
  EXPECT_FALSE(type->equals(*parseType("Dict[str, Tuple[int, List[int]]]")));
  EXPECT_EQ((absl::flat_hash_set<TypePtr>{type, type.get(), IntType::get()}).size(), 2);
  EXPECT_NE(VarType::create("t"), VarType::create("u"));
  EXPECT_EQ(UnknownType::create(1), UnknownType::create(1));
  EXPECT_NE(UnknownType::create(1), UnknownType::create(2));
  EXPECT_NE(VarType::create("_"), WildcardType::get());
}

TEST(TypeTest, CastsByKind) {
  const TypePtr type = parseType("Optional[int]");
  EXPECT_EQ(type->kind(), OptionalType::Kind);
  EXPECT_TRUE(type->isUnionType());
  EXPECT_EQ(type->cast<UnionType>(), type.get());
  EXPECT_EQ(type->cast<ListType>(), nullptr);
  EXPECT_EQ(type->expect<OptionalType>()->getElementType(), IntType::get());
  EXPECT_EQ(parseType("Union[int, str]")->cast<OptionalType>(), nullptr);
  EXPECT_FALSE(IntType::get()->isUnionType());
}

TEST(TypeTest, IsRebuiltFromItsParts) {
  const TypePtr dict = parseType("Dict[str, t]");
  EXPECT_TRUE(dict->hasFreeVariables());
  EXPECT_EQ(dict->containedTypeSize(), 2);
  EXPECT_EQ(dict->containedType(0), StringType::get());
  EXPECT_EQ(dict->withContained(dict->containedTypes()), dict);

  const TypePtr closed = dict->withContained({IntType::get(), FloatType::get()});
  EXPECT_EQ(closed, parseType("Dict[int, float]"));
  EXPECT_FALSE(closed->hasFreeVariables());
  EXPECT_EQ(dict->createWithContained({IntType::get()}), ErrorType::get());
  EXPECT_EQ(dict->createWithContained({ListType::ofInts(), IntType::get()}), ErrorType::get());
  EXPECT_EQ(parseType("Optional[t]")->createWithContained({NoneType::get()}), NoneType::get());
  EXPECT_EQ(IntType::get()->createWithContained({}), IntType::get());
}

TEST(TypeTest, StopsGrowingAtTheLimits) {
  TypePtr deep = IntType::get();
  while (deep->depth() < kMaxTypeDepth) deep = ListType::create(deep);
  EXPECT_FALSE(deep->hasError());
  EXPECT_EQ(ListType::create(deep), ErrorType::tooLarge());
  EXPECT_EQ(OptionalType::create(deep), ErrorType::tooLarge());
  EXPECT_EQ(DictType::create(IntType::get(), deep).status().code(),
            absl::StatusCode::kResourceExhausted);

  TypePtr doubling = IntType::get();
  for (int i = 0; i < 100; ++i) doubling = TupleType::create({doubling, doubling});
  EXPECT_EQ(doubling, ErrorType::tooLarge());
  EXPECT_NE(ErrorType::tooLarge(), ErrorType::get());
  EXPECT_EQ(TupleType::create(std::vector(kMaxTypeSize - 1, IntType::get()))->size(), kMaxTypeSize);
}

TEST(TypeTest, ThreadsMakeAndDropTheSameTypes) {
  const auto churn = [] {
    for (int i = 0; i < 3000; ++i) {
      const TypePtr variable = VarType::create(i % 2 == 0 ? "even" : "odd");
      const TypePtr pair = TupleType::create({variable, ListType::create(variable)});
      ASSERT_EQ(pair, TupleType::create({variable, ListType::create(variable)}));
    }
  };
  const std::jthread threads[] = {std::jthread(churn), std::jthread(churn), std::jthread(churn)};
}

TEST(TensorTypeTest, KnowsMoreOrLess) {
  const TensorTypePtr weights = TensorType::create(ScalarType::Float, true);
  EXPECT_EQ(weights->annotation_str(), "Tensor");
  EXPECT_EQ(weights->repr_str(), "Tensor(dtype=float32, requires_grad=True)");
  EXPECT_EQ(weights->scalarType(), ScalarType::Float);
  EXPECT_EQ(weights->withScalarType(std::nullopt)->withRequiresGrad(std::nullopt),
            TensorType::get());
  EXPECT_TRUE(weights->isSubtypeOf(TensorType::get()));
  EXPECT_FALSE(TensorType::get()->isSubtypeOf(weights));
  EXPECT_EQ(unifyTypes(weights, TensorType::create(ScalarType::Float, false)),
            TensorType::create(ScalarType::Float));

  EXPECT_TRUE(ListType::create(weights)->requires_grad());
  EXPECT_TRUE(TensorType::get()->requires_grad());
  EXPECT_FALSE(weights->withRequiresGrad(false)->requires_grad());
  EXPECT_FALSE(ListType::ofInts()->requires_grad());
}

TEST(DictTypeTest, NeedsAHashableKey) {
  const DictTypePtr dict = *DictType::create(StringType::get(), IntType::get());
  EXPECT_EQ(dict->kind(), DictType::Kind);
  EXPECT_EQ(dict->getKeyType(), StringType::get());
  EXPECT_EQ(dict->getValueType(), IntType::get());
  EXPECT_EQ(*DictType::get("any", StringType::get(), IntType::get()), dict);
  EXPECT_TRUE(SetType::create(parseType("Optional[Tuple[int, Union[str, Tensor]]]")).ok());

  EXPECT_THAT(DictType::create(ListType::ofInts(), IntType::get()).status().message(),
              HasSubstr("`List[int]` can't be a dict's key"));
  EXPECT_FALSE(SetType::create(parseType("Tuple[int, Set[int]]")).ok());
}

TEST(TupleTypeTest, MayNameItsFields) {
  const TypePtr plain = parseType("Tuple[Tensor, int]");
  const TypePtr named = TupleType::createNamed("max", {"values", "at"}, plain->containedTypes());
  EXPECT_EQ(named, TupleType::createNamed("max", {"values", "at"}, plain->containedTypes()));
  EXPECT_EQ(named->expect<TupleType>()->name(), "max");
  EXPECT_EQ(named->expect<TupleType>()->findField("at"), 1);
  EXPECT_EQ(plain->expect<TupleType>()->findField("at"), std::nullopt);
  EXPECT_EQ(named->createWithContained(plain->containedTypes()), named);
  EXPECT_EQ(named->str(), "(Tensor, int)");
  EXPECT_TRUE(named->isSubtypeOf(plain));
  EXPECT_EQ(whyNotSubtype(plain, named)->rule, WhyNot::Rule::TupleNames);
  EXPECT_EQ(TupleType::createNamed("", {"one"}, plain->containedTypes()), ErrorType::get());
}

TEST(UnionTypeTest, IsCanonical) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"Union[str, int, Union[int, float]]", "Union[float, int, str]"},
      {"Union[None, int]", "Optional[int]"},
      {"Optional[Optional[int]]", "Optional[int]"},
      {"Optional[Union[str, int]]", "Union[int, str, None]"},
      {"Optional[None]", "None"},
      {"Union[int, int]", "int"},
      {"Union[int, Never]", "int"},
      {"Union[int, number, str]", "Union[number, str]"},
      {"Union[int, float, complex, None]", "Optional[number]"},
      {"Union[int, Any]", "Any"},
      {"Union[int, List[<error>]]", "<error>"},
      {"Union[Tuple[int, int], Tuple[int, ...], Tuple[str]]", "Union[Tuple[str], Tuple[int, ...]]"},
      {"Union[KeyError, ValueError, LookupError]", "Union[LookupError, ValueError]"},
  };
  for (const auto& [written, canonical] : cases) {
    EXPECT_EQ(parseType(written)->annotation_str(), canonical) << written;
  }
  EXPECT_EQ(unionOf({}), NeverType::get());
}

TEST(UnionTypeTest, OrdersClassesOfOneNameByAge) {
  const TypePtr older = ListType::create(ClassType::create("Node"));
  const TypePtr newer = ListType::create(ClassType::create("Node"));
  EXPECT_THAT(alternativesOf(unionOf({newer, older})), ElementsAre(older, newer));
  EXPECT_THAT(alternativesOf(older), ElementsAre(older));
}

TEST(UnionTypeTest, HasLibtorchsMembers) {
  const UnionTypePtr type = *UnionType::create({StringType::get(), parseType("Optional[int]")});
  EXPECT_THAT(type->getTypes(), ElementsAre(IntType::get(), NoneType::get(), StringType::get()));
  EXPECT_TRUE(type->canHoldType(*parseType("Optional[str]")));
  EXPECT_FALSE(type->canHoldType(*FloatType::get()));
  EXPECT_EQ(type->subtractTypeSet({StringType::get()}), parseType("Optional[int]"));
  EXPECT_EQ(type->subtractTypeSet({AnyType::get()}), std::nullopt);
  EXPECT_EQ(type->toOptional(), TypePtr(type));
  EXPECT_EQ(parseType("Union[int, str]")->expect<UnionType>()->toOptional(), std::nullopt);
  EXPECT_EQ(subtractTypes(NumberType::get(), {IntType::get()}), parseType("Union[float, complex]"));

  EXPECT_FALSE(UnionType::create({}).ok());
  EXPECT_THAT(UnionType::create({IntType::get(), NumberType::get()}).status().message(),
              HasSubstr("amount to `number`"));
  EXPECT_EQ(OptionalType::ofTensor(), OptionalType::get(TensorType::get()));
}

TEST(ClassTypeTest, IsNominalAndInheritsSlots) {
  const MutableClassTypePtr base = ClassType::create("shapes.Shape");
  EXPECT_EQ(base->addAttribute("name", StringType::get()), 0);
  const MutableClassTypePtr square = ClassType::create("shapes.Square");
  ASSERT_TRUE(square->setBase(base));
  EXPECT_EQ(square->addAttribute("side", IntType::get()), 1);
  EXPECT_EQ(square->addAttribute("side", FloatType::get()), 1);

  EXPECT_EQ(square->annotation_str(), "Square");
  EXPECT_EQ(square->str(), "shapes.Square");
  EXPECT_EQ(square->attributeTuple(), parseType("Tuple[str, float]"));
  EXPECT_TRUE(square->isSubtypeOf(base));
  EXPECT_FALSE(base->isSubtypeOf(ClassType::create("shapes.Shape")));
  EXPECT_FALSE(base->setBase(square));

  square->clearAttributes();
  EXPECT_EQ(square->findAttribute("name"), 0);
  EXPECT_EQ(square->findAttribute("side"), std::nullopt);
}

TEST(ClassTypeTest, HasFlavors) {
  EXPECT_TRUE(ClassType::create("Net", ClassFlavor::Module)->is_module());
  EXPECT_FALSE(IntType::get()->is_module());

  const MutableClassTypePtr color = ClassType::create("__torch__.Color", ClassFlavor::Enum);
  EXPECT_EQ(color->addEnumMember("RED", 7), 0);
  EXPECT_EQ(color->enumMembers()[color->findEnumMember("RED").value()].value, IValue(7));
  EXPECT_EQ(color->str(), "Enum<__torch__.Color>");
  EXPECT_TRUE(color->isSubtypeOf(AnyEnumType::get()));

  const MutableClassTypePtr point = ClassType::create("Point");
  EXPECT_FALSE(point->dataclassOptions().eq);
  point->setDataclass({.frozen = true});
  EXPECT_TRUE(point->isDataclass() && point->dataclassOptions().eq);
}

// Set in a class, this tells when the class is freed.
std::weak_ptr<int> watch(ClassType& type) {
  auto token = std::make_shared<int>();
  type.setMethodLookup([token](std::string_view, const TypePtr&) { return std::nullopt; });
  return token;
}

TEST(ClassTypeTest, DiesWithTheLastTypeThatMentionsIt) {
  MutableClassTypePtr base = ClassType::create("Base");
  const std::weak_ptr<int> base_is_alive = watch(*base);
  MutableClassTypePtr node = ClassType::create("Node");
  node->setBase(std::move(base));
  node->addAttribute("next", OptionalType::create(node));
  TypePtr index = dictOf(StringType::get(), ListType::create(node));

  node->dissolve();
  node = nullptr;
  EXPECT_EQ(index->annotation_str(), "Dict[str, List[Node]]");
  EXPECT_FALSE(base_is_alive.expired());
  index = nullptr;
  EXPECT_TRUE(base_is_alive.expired());
}

TEST(ClassTypeTest, ALongChainIsFreedWithoutRecursion) {
  MutableClassTypePtr head = ClassType::create("Link");
  const std::weak_ptr<int> tail_is_alive = watch(*head);
  for (int i = 0; i < 30'000; ++i) {
    MutableClassTypePtr link = ClassType::create("Link");
    link->addAttribute("next", ListType::create(head));
    head = std::move(link);
  }
  head = nullptr;
  EXPECT_TRUE(tail_is_alive.expired());
}

TEST(ExceptionClassTest, FollowsPythonsHierarchy) {
  for (size_t i = 0; i <= static_cast<size_t>(ExceptionKind::UserWarning); ++i) {
    const ClassType* type = exceptionClass(static_cast<ExceptionKind>(i));
    EXPECT_EQ(findExceptionClass(type->name()), type);
    EXPECT_TRUE(type->isSubtypeOf(exceptionClass(ExceptionKind::BaseException)));
    EXPECT_EQ(type->attributeTuple(), parseType("Tuple[Tuple[Any, ...]]"));
  }
  EXPECT_EQ(exceptionClass(ExceptionKind::KeyError)->base()->name(), "LookupError");
  EXPECT_FALSE(parseType("StepLimitError")->isSubtypeOf(parseType("Exception")));
  EXPECT_EQ(findExceptionClass("IOError"), exceptionClass(ExceptionKind::OSError));
  EXPECT_EQ(findExceptionClass("Error"), nullptr);
}

}  // namespace
}  // namespace wick
