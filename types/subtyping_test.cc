#include <cstddef>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/types/testing.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using test::parseType;
using ::testing::HasSubstr;

// Empty if `sub` is a subtype of `super`.
std::string reason(const TypePtr& sub, const TypePtr& super) {
  std::ostringstream why_not;
  const bool holds = sub->isSubtypeOfExt(super, &why_not);
  EXPECT_EQ(holds, sub->isSubtypeOf(super));
  EXPECT_EQ(holds, sub->isSubtypeOfExt(super, nullptr));
  EXPECT_EQ(holds, why_not.str().empty());
  return why_not.str();
}

// The table has an annotation on each row, then PyTorch's answer against each row's type.
TEST(SubtypingTest, AgreesWithPyTorch) {
  std::vector<std::pair<TypePtr, std::string>> rows;
  for (const std::string& line : test::readLines("types/testdata/subtypes.tsv")) {
    const std::pair<std::string, std::string> cells = absl::StrSplit(line, '\t');
    rows.emplace_back(parseType(cells.first), cells.second);
  }
  ASSERT_GT(rows.size(), 50);
  for (const auto& [sub, answers] : rows) {
    for (size_t i = 0; i < rows.size(); ++i) {
      EXPECT_EQ(reason(sub, rows[i].first).empty(), answers.at(i) == '1')
          << *sub << " against " << *rows[i].first;
    }
  }
}

TEST(SubtypingTest, CoversWicksOwnKinds) {
  const std::pair<std::string_view, std::string_view> subtypes[] = {
      {"Never", "List[int]"},
      {"Tuple[int, None]", "Tuple[Optional[int], ...]"},
      {"Tuple[()]", "Tuple[str, ...]"},
      {"Tuple[int, ...]", "Tuple[number, ...]"},
      {"Callable[[number], int]", "Callable[[int], Optional[int]]"},
      {"Await[int]", "Await[Any]"},
      {"List[int]", "list"},
      {"Tuple[int, ...]", "tuple"},
      {"KeyError", "Optional[Exception]"},
  };
  for (const auto& [sub, super] : subtypes) {
    EXPECT_EQ(reason(parseType(sub), parseType(super)), "");
    EXPECT_NE(reason(parseType(super), parseType(sub)), "") << super << " against " << sub;
  }
  EXPECT_NE(reason(parseType("RRef[int]"), parseType("RRef[Any]")), "");
}

TEST(SubtypingTest, AnErrorFitsAnywhere) {
  for (const auto& [a, b] : {std::pair("<error>", "int"),
                             {"Dict[str, List[<error>]]", "Dict[str, List[int]]"},
                             {"List[Tuple[<error>, int]]", "List[Tuple[str, <error>]]"}}) {
    EXPECT_EQ(reason(parseType(a), parseType(b)) + reason(parseType(b), parseType(a)), "");
  }
  EXPECT_NE(reason(parseType("Dict[int, <error>]"), parseType("Dict[str, int]")), "");
}

TEST(WhyNotTest, IsData) {
  const WhyNot why = whyNotSubtype(parseType("Dict[str, Tuple[int, int]]"),
                                   parseType("Dict[str, Tuple[int, Optional[int]]]"))
                         .value();
  ASSERT_EQ(why.path.size(), 2);
  EXPECT_EQ(why.path[0].kind, WhyNot::Step::Kind::Value);
  EXPECT_EQ(why.path[1].index, 1);
  EXPECT_EQ(why.sub, IntType::get());
  EXPECT_EQ(why.super, parseType("Optional[int]"));
  EXPECT_EQ(why.rule, WhyNot::Rule::Invariant);
  EXPECT_THAT(why.describe()[0], HasSubstr("in the value type, then element 1: "));
}

TEST(WhyNotTest, TheCureNamesTheVariableOnlyIfItIsWhatFails) {
  const auto cure = [](std::string_view sub, std::string_view super) {
    return whyNotSubtype(parseType(sub), parseType(super)).value().explain("size").cure;
  };
  EXPECT_EQ(cure("Optional[int]", "int"), "test it first: `if size is not None:`");
  EXPECT_THAT(cure("List[int]", "List[float]"), HasSubstr("`[x for x in size]`"));
  EXPECT_THAT(cure("Tuple[List[int]]", "Tuple[List[float]]"), HasSubstr("`[x for x in xs]`"));
  EXPECT_THAT(cure("Tuple[int, int]", "Tuple[int]"), HasSubstr("`Tuple[int, ...]`"));
  EXPECT_EQ(cure("Callable[[], Optional[int]]", "Callable[[], int]"), "");
}

TEST(WhyNotTest, NamesTheRuleAndTheCure) {
  const std::tuple<std::string_view, std::string_view, std::string_view> cases[] = {
      {"List[int]", "List[Optional[int]]", "could store None where other code expects only `int`"},
      {"List[int]", "List[float]", "or pass a copy such as `[x for x in xs]`"},
      {"Set[int]", "Set[Any]", "could store anything"},
      {"Dict[int, int]", "Dict[str, int]", "in the key type: `int` is not the same as `str`"},
      {"List[int]", "Optional[List[Any]]", "`List` is invariant"},
      {"Optional[List[int]]", "Optional[List[str]]", "in the element type: "},
      {"Optional[int]", "int", "may be None, and `int` can't hold None\nput it in a variable"},
      {"Optional[int]", "str", "may hold `int`, which is not a subtype of `str`"},
      {"Union[int, str]", "int", "test it first: `if isinstance(x, int):`"},
      {"float", "Union[int, str]", "any member of `Union[int, str]`"},
      {"None", "int", "write `Optional[int]`"},
      {"bool", "int", "`int(x)`"},
      {"Any", "int", "`Any` could hold anything"},
      {"number", "float", "convert it with `float(x)`"},
      {"Tuple[int]", "Tuple[int, int]", "has 1 element, but `Tuple[int, int]` has 2 elements"},
      {"Tuple[int, ...]", "Tuple[int]", "has any number of elements"},
      {"Tuple[int]", "List[int]", "`list(x)`"},
      {"Callable[[], int]", "Callable[[int], int]", "takes 0 arguments"},
      {"Callable[[int], int]", "Callable[[Optional[int]], int]",
       "in parameter 0: `Optional[int]` may be None"},
      {"Callable[[], str]", "Callable[[], int]", "in the result: "},
      {"Exception", "KeyError", "`Exception` does not derive from `KeyError`"},
  };
  for (const auto& [sub, super, words] : cases) {
    EXPECT_THAT(reason(parseType(sub), parseType(super)), HasSubstr(words));
  }
  EXPECT_THAT(reason(TensorType::get(), TensorType::create(ScalarType::Long)),
              HasSubstr("not known to be a `Tensor(dtype=int64)`"));
  EXPECT_THAT(reason(ClassType::create("a.Node"), ClassType::create("b.Node")),
              HasSubstr("`a.Node` and `b.Node` are different classes"));
}

// Makes classes, and breaks their cycles at the end of the test.
class ClassSubtypingTest : public ::testing::Test {
 protected:
  ~ClassSubtypingTest() override {
    for (const MutableClassTypePtr& type : classes_) type->dissolve();
  }

  MutableClassTypePtr make(std::string_view name, ClassFlavor flavor = ClassFlavor::Object) {
    return classes_.emplace_back(ClassType::create(name, flavor));
  }

  static ClassType::Method getter(std::string name, const TypePtr& result) {
    return {std::move(name), {}, FunctionType::create({}, result)};
  }

 private:
  std::vector<MutableClassTypePtr> classes_;
};

TEST_F(ClassSubtypingTest, ANamedTupleIsATuple) {
  const MutableClassTypePtr point = make("Point", ClassFlavor::NamedTuple);
  point->addAttribute("x", IntType::get());
  point->addAttribute("y", FloatType::get());
  EXPECT_EQ(reason(point, parseType("Tuple[int, float]")), "");
  EXPECT_EQ(reason(point, parseType("Tuple[number, ...]")), "");
  EXPECT_THAT(reason(point, parseType("Tuple[int, int]")), HasSubstr("in element 1"));
  EXPECT_NE(reason(point->attributeTuple(), point), "");
  EXPECT_EQ(unifyTypes(point, parseType("Tuple[None, float]")),
            parseType("Tuple[Optional[int], float]"));

  TypeEnv env;
  ASSERT_TRUE(matchTypeVariables(parseType("Tuple[t, u]"), point, env));
  EXPECT_EQ(substitute(parseType("u"), env), FloatType::get());
}

TEST_F(ClassSubtypingTest, AnInterfaceAsksForMethods) {
  const MutableClassTypePtr shape = make("Shape", ClassFlavor::Interface);
  shape->addMethod({"scale", {"by"}, parseType("Callable[[int], number]")});
  const MutableClassTypePtr base = make("Base");
  const MutableClassTypePtr square = make("Square");
  square->setBase(base);
  EXPECT_THAT(reason(square, shape), HasSubstr("`Square` has no method `scale`"));

  ClassType::Method inferred = {"scale", {"by"}, parseType("Callable[[int], str]")};
  base->setMethodLookup([&](std::string_view, const TypePtr&) { return inferred; });
  EXPECT_THAT(reason(square, shape), HasSubstr("in method `scale`, then the result: "));
  inferred = {"scale", {"factor"}, parseType("Callable[[number], float]")};
  EXPECT_THAT(reason(square, shape), HasSubstr("`Shape` calls a parameter `by`"));
  inferred.parameter_names = {"by"};
  EXPECT_EQ(reason(square, shape), "");
  // A union must not change when a class gains a method.
  EXPECT_EQ(alternativesOf(unionOf({square, shape})).size(), 2);
}

TEST_F(ClassSubtypingTest, AnInterfaceAsksForAttributes) {
  const MutableClassTypePtr named = make("Named", ClassFlavor::Interface);
  named->addMethod({"name", {}, parseType("Callable[[], Optional[str]]"), true});
  const MutableClassTypePtr user = make("User");
  EXPECT_THAT(reason(user, named), HasSubstr("`User` has no attribute `name`"));
  user->addAttribute("name", IntType::get());
  EXPECT_THAT(reason(user, named), HasSubstr("in attribute `name`: "));
  user->addAttribute("name", StringType::get());
  EXPECT_EQ(reason(user, named), "");

  named->addMethod({"name=", {}, parseType("Callable[[Optional[str]], None]"), true});
  EXPECT_THAT(reason(user, named), HasSubstr("is invariant"));
  user->addAttribute("name", parseType("Optional[str]"));
  EXPECT_EQ(reason(user, named), "");
  user->setDataclass({.frozen = true});
  EXPECT_THAT(reason(user, named), HasSubstr("is read-only"));
}

TEST_F(ClassSubtypingTest, AnInterfaceMayMentionItself) {
  const MutableClassTypePtr chain = make("Chain", ClassFlavor::Interface);
  const MutableClassTypePtr link = make("Link");
  chain->addMethod(getter("next", OptionalType::create(chain)));
  link->addMethod(getter("next", link));
  EXPECT_EQ(reason(link, chain), "");
  chain->addMethod(getter("size", IntType::get()));
  EXPECT_THAT(reason(link, chain), HasSubstr("no method `size`"));
}

// Each level mentions the next twice, so checking every path would never end.
TEST_F(ClassSubtypingTest, ALadderOfInterfacesIsFollowedOnceAndNotForEver) {
  TypePtr interface = IntType::get();
  TypePtr object = IntType::get();
  for (int level = 1; level <= 2000; ++level) {
    for (const auto& [below, flavor] :
         {std::pair(&interface, ClassFlavor::Interface), {&object, ClassFlavor::Object}}) {
      const MutableClassTypePtr type = make("Level", flavor);
      type->addMethod(getter("left", *below));
      type->addMethod(getter("right", *below));
      *below = type;
    }
    if (level == 45) {
      EXPECT_EQ(reason(object, interface), "");
    }
  }
  EXPECT_THAT(reason(object, interface), HasSubstr("too many other interfaces"));
}

TEST(UnifyTest, FindsTheNaturalSupertype) {
  const std::tuple<std::string_view, std::string_view, std::string_view> cases[] = {
      {"int", "number", "number"},
      {"None", "List[int]", "Optional[List[int]]"},
      {"None", "Union[int, str]", "Union[int, str, None]"},
      {"Tuple[int, None]", "Tuple[None, str]", "Tuple[Optional[int], Optional[str]]"},
      {"Optional[Tuple[int]]", "Tuple[None]", "Optional[Tuple[Optional[int]]]"},
      {"Tuple[None]", "Tuple[int, ...]", "Tuple[Optional[int], ...]"},
      {"Future[int]", "Future[None]", "Future[Optional[int]]"},
      {"KeyError", "IndexError", "LookupError"},
      {"<error>", "Any", "<error>"},
      {"int", "float", ""},
      {"Optional[int]", "str", ""},
      {"List[int]", "List[Optional[int]]", ""},
      {"Tuple[int]", "Tuple[int, int]", ""},
  };
  for (const auto& [left, right, expected] : cases) {
    const TypePtr a = parseType(left);
    const TypePtr b = parseType(right);
    for (const TypePtr& unified : {unifyTypes(a, b), unifyTypeList({b, a})}) {
      EXPECT_EQ(unified ? unified->annotation_str() : "", expected) << left << " with " << right;
    }
    EXPECT_EQ(joinTypes(a, b), expected.empty() ? unionOf({a, b}) : parseType(expected));
  }
}

TEST(TypeVariableTest, MatchesAndSubstitutes) {
  // A formal type, an actual one, and the formal once matched; or nothing.
  const std::tuple<std::string_view, std::string_view, std::string_view> cases[] = {
      {"Dict[t, List[u]]", "Dict[str, List[int]]", "Dict[str, List[int]]"},
      {"Optional[t]", "int", "Optional[int]"},
      {"Optional[t]", "Union[int, str, None]", "Union[int, str, None]"},
      {"Optional[t]", "None", "Optional[t]"},
      {"Union[List[t], str]", "List[int]", "Union[List[int], str]"},
      {"List[t]", "Tuple[int, None]", "List[Optional[int]]"},
      {"Tuple[t, ...]", "Tuple[int, str]", "Tuple[Union[int, str], ...]"},
      {"Callable[[t], u]", "Callable[[int], str]", "Callable[[int], str]"},
      {"Tuple[t, t]", "Tuple[Optional[int], int]", "Tuple[Optional[int], Optional[int]]"},
      {"List[t]", "<error>", "List[<error>]"},
      {"Tuple[t, t]", "Tuple[int, str]", ""},
      {"Tuple[t, u]", "Tuple[int]", ""},
      {"List[t]", "Tuple[int, str]", ""},
      {"List[t]", "Optional[List[int]]", ""},
  };
  for (const auto& [formal, actual, expected] : cases) {
    TypeEnv env;
    const bool matches = matchTypeVariables(parseType(formal), parseType(actual), env);
    EXPECT_EQ(matches ? substitute(parseType(formal), env)->annotation_str() : "", expected)
        << formal << " against " << actual;
  }
}

class PropertyTest : public ClassSubtypingTest {
 protected:
  PropertyTest() {
    const MutableClassTypePtr pair = make("Pair", ClassFlavor::NamedTuple);
    pair->addAttribute("first", IntType::get());
    pair->addAttribute("second", StringType::get());
    classes_ = {pair, parseType("KeyError"), parseType("IndexError"), parseType("Exception")};
    std::mt19937 random(1);
    for (int i = 0; i < 160; ++i) types_.push_back(test::randomType(random, 2 + i % 3, classes_));
  }

  std::vector<TypePtr> classes_;
  std::vector<TypePtr> types_;
};

TEST_F(PropertyTest, SubtypingIsReflexiveAndTransitive) {
  int chains = 0;
  for (const TypePtr& middle : types_) {
    EXPECT_EQ(whyNotSubtype(middle, middle).has_value(), false);
    std::vector<TypePtr> supertypes;
    for (const TypePtr& type : types_) {
      if (middle->isSubtypeOf(type)) supertypes.push_back(type);
    }
    for (const TypePtr& sub : types_) {
      if (!reason(sub, middle).empty()) continue;
      for (const TypePtr& super : supertypes) {
        ASSERT_TRUE(sub->isSubtypeOf(super)) << *sub << ", " << *middle << ", " << *super;
        ++chains;
      }
    }
  }
  EXPECT_GT(chains, 5000);
}

TEST_F(PropertyTest, UnifyingAndUnitingHoldBothSides) {
  for (const TypePtr& a : types_) {
    for (const TypePtr& b : ArrayRef<TypePtr>(types_).slice(0, 60)) {
      ASSERT_EQ(unionOf({a, b}), unionOf({b, a, b})) << *a << ", " << *b;
      for (const TypePtr& both : {joinTypes(a, b), unionOf({a, b})}) {
        ASSERT_FALSE(both->hasError());
        ASSERT_TRUE(a->isSubtypeOf(both) && b->isSubtypeOf(both)) << *a << ", " << *b;
      }
    }
  }
}

TEST_F(PropertyTest, AnAnnotationReadsBackAsItsType) {
  for (const TypePtr& type : types_) {
    EXPECT_EQ(parseType(type->annotation_str(), classes_), type) << *type;
  }
}

}  // namespace
}  // namespace wick
