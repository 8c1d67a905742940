#include "wick/types/gradual.h"

#include <string_view>

#include "gtest/gtest.h"
#include "wick/types/host_type.h"
#include "wick/types/testing.h"
#include "wick/types/types.h"

namespace wick {
namespace {

using test::parseType;

TypePtr abstractOf(Abstract abstract, std::string_view item) {
  return AbstractType::create(abstract, {parseType(item)});
}

Passage passage(std::string_view from, std::string_view to) {
  return passageBetween(*parseType(from), *parseType(to));
}

TEST(GradualTest, TheMeetFillsInEachAny) {
  EXPECT_EQ(meetTypes(parseType("Dict[str, Any]"), parseType("Dict[Any, List[int]]")),
            parseType("Dict[str, List[int]]"));
  EXPECT_EQ(meetTypes(parseType("List[int]"), parseType("List[str]")), nullptr);
  EXPECT_TRUE(refines(*parseType("List[int]"), *parseType("List[Any]")));
  EXPECT_FALSE(refines(*parseType("List[Any]"), *parseType("List[int]")));
}

TEST(GradualTest, OnlyLosingAnyNeedsACheck) {
  EXPECT_EQ(passage("List[int]", "List[Any]"), Passage::Free);
  EXPECT_EQ(passage("List[Any]", "List[int]"), Passage::Checked);
  EXPECT_EQ(passage("Tuple[Any, str]", "Tuple[int, str]"), Passage::Checked);
  EXPECT_EQ(passage("Tuple[Any, str]", "Tuple[int, int]"), Passage::Refused);
  EXPECT_EQ(passageBetween(*ObjectType::get(), *IntType::get()), Passage::Refused);
}

TEST(AbstractTypeTest, BuiltinsFitByWhatTheyCanDo) {
  EXPECT_TRUE(parseType("List[int]")->isSubtypeOf(abstractOf(Abstract::Sequence, "Optional[int]")));
  EXPECT_FALSE(
      parseType("List[int]")->isSubtypeOf(abstractOf(Abstract::MutableSequence, "Optional[int]")));
  EXPECT_EQ(seenAs(*parseType("Dict[str, int]"), Abstract::Iterable),
            abstractOf(Abstract::Iterable, "str"));
  EXPECT_EQ(seenAs(*parseType("Set[int]"), Abstract::Sequence), nullptr);
}

TEST(AbstractTypeTest, HostsSeeContainers) {
  const TypePtr mapping = AbstractType::create(
      Abstract::Mapping, {StringType::get(), abstractOf(Abstract::Iterator, "int")});
  EXPECT_EQ(hostTypeOf(OptionalType::create(mapping)), parseType("Optional[Dict[str, List[int]]]"));
  EXPECT_EQ(hostTypeOf(ListType::create(ObjectType::get())), parseType("List[Any]"));
  EXPECT_EQ(hostTypeOf(AbstractType::create(Abstract::Sized)), AnyType::get());
}

}  // namespace
}  // namespace wick
