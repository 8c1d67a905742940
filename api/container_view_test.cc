// Containers that a script works on in place: fields, and spans that are lent.

#include <cstdint>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "api/test_support.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Cell {
  int n = 0;
};

struct Nest {
  Cell inner = {4};
};

struct Bag {
  std::vector<int> items = {3, 1, 2};
  std::list<std::string> tags = {"a", "b"};
  std::map<std::string, int> counts = {{"a", 1}, {"b", 2}};
  std::set<int> ids = {1, 2};
  std::deque<std::vector<int>> rows = {{1, 2}, {3}};
  std::map<std::string, std::vector<int>> groups = {{"a", {1}}};
  std::vector<Cell> cells = {{3}, {1}, {2}};
  std::vector<bool> flags = {true};
  std::vector<int8_t> small;
  std::vector<int> fixed = {7};
  Cell left = {1};
  Cell right = {2};
  Nest nest;
  std::vector<Nest> nests = {Nest()};
  std::vector<std::vector<Cell>> grid = {{{5}, {6}}};
};

const Environment& bagEnvironment() {
  static const Environment built = [] {
    EnvironmentBuilder builder;
    builder.bindClass<Cell>("Cell").constructor<int>().field("n", &Cell::n);
    builder.bindClass<Nest>("Nest").constructor().field("inner", &Nest::inner);
    builder.bindClass<Bag>("Bag")
        .constructor()
        .field("items", &Bag::items)
        .field("tags", &Bag::tags)
        .field("counts", &Bag::counts)
        .field("ids", &Bag::ids)
        .field("rows", &Bag::rows)
        .field("groups", &Bag::groups)
        .field("cells", &Bag::cells)
        .field("flags", &Bag::flags)
        .field("small", &Bag::small)
        .readOnlyField("fixed", &Bag::fixed)
        .field("left", &Bag::left)
        .field("right", &Bag::right)
        .field("nest", &Bag::nest)
        .field("nests", &Bag::nests)
        .field("grid", &Bag::grid)
        .method("drop_cells", [](Bag& self) { self.cells = std::vector<Cell>(); });
    builder.def("total",
                [](std::span<const int> all) { return std::reduce(all.begin(), all.end()); });
    builder.def("zero", [](std::span<int> all) { all.front() = 0; });
    builder.def("echo", [](IValue value) { return value; });
    return builder.build().value();
  }();
  return built;
}

// A script's own class with the same contents, as the model of what a view must do.
constexpr const char* kModelBag = R"(
class Cell:
    def __init__(self, n: int) -> None:
        self.n = n

class Nest:
    def __init__(self) -> None:
        self.inner = Cell(4)

class Bag:
    def __init__(self) -> None:
        self.items = [3, 1, 2]
        self.tags = ["a", "b"]
        self.counts = {"a": 1, "b": 2}
        self.ids = {1, 2}
        self.rows = [[1, 2], [3]]
        self.groups = {"a": [1]}
        self.cells = [Cell(3), Cell(1), Cell(2)]
        self.flags = [True]
        self.left = Cell(1)
        self.right = Cell(2)
        self.nest = Nest()
        self.nests = [Nest()]
        self.grid = [[Cell(5), Cell(6)]]
)";

// Runs lines, parted by `|>`, on a new bag `b`. It shows `r`, and then the whole bag.
std::string runOnBag(const std::string& lines, const char* prelude = "") {
  const std::string script = absl::StrCat(
      prelude,
      "\nfrom collections.abc import *\ndef main():\n    b = Bag()\n    r: object = None\n    ",
      absl::StrReplaceAll(lines, {{" |> ", "\n    "}}),
      "\n    return r, (b.items, b.tags, b.counts, b.ids, b.rows, b.groups, b.flags),"
      " [c.n for c in b.cells], b.left.n, b.right.n\n");
  return evaluate(bagEnvironment(), "main()", script.c_str());
}

void expectAsInPython(const std::vector<std::string>& cases) {
  for (const std::string& lines : cases) {
    const std::string expected = runOnBag(lines, kModelBag);
    EXPECT_THAT(expected, testing::Not(StartsWith("error: "))) << lines;
    EXPECT_EQ(runOnBag(lines), expected) << lines;
  }
}

TEST(ContainerView, ActsAsAList) {
  expectAsInPython({
      "b.tags.append('x') |> b.tags.insert(-2, 'y') |> b.items.insert(99, 4) |> b.flags[0] = False",
      "t = b.items |> t[-1] += 5 |> del t[0] |> r = len(b.items), t[0], bool(t), t is b.items",
      "r = b.items.pop(), b.items.pop(0), b.tags.pop(-2)",
      "b.items.sort(key=lambda n: -n) |> b.tags.reverse() |> b.items.remove(2)",
      "b.items.extend(range(2)) |> b.items.extend(b.items) |> t = b.tags |> b.tags += ['c'] |> t "
      "*= 2",
      "b.items[1:] = [7, 8, 9] |> del b.items[::2] |> r = b.items[::-1], b.tags.copy()",
      "r = b.items + [1], [0] + b.items, b.items * 2, b.items == [3, 1, 2], b.items < [4]",
      "r = sorted(b.items), max(b.items), sum(b.items), '-'.join(b.tags), [*reversed(b.tags)]",
      "r = 1 in b.items, 5 not in b.items, b.items.index(2), b.tags.count('a'), f'{b.tags}'",
      "x, *y = b.items |> r = x, y, list(zip(b.tags, b.items)), isinstance(b.tags, Sequence)",
      "for n in b.items: |>     if n < 3: b.items.append(n + 2)",
      "old = b.items |> b.items = [5] |> old.append(6) |> r = old",
      "c = Bag() |> c.items.clear() |> b.items, c.items = c.items, b.items |> r = c.items",
      "r = b.items[3]",
      "b.items[-4] = 0",
      "b.tags.clear() |> b.tags.pop()",
      "b.items.remove(9)",
  });
}

TEST(ContainerView, ActsAsADictAndASet) {
  expectAsInPython({
      "b.counts['c'] = 3 |> b.counts['a'] += 1 |> del b.counts['b'] |> r = 'b' in b.counts",
      "r = b.counts.get('a'), b.counts.get('z'), b.counts.get('z', 0), b.counts.pop('z', 'no')",
      "r = b.counts.pop('a'), b.counts.setdefault('b', 5), b.counts.setdefault('c', 6)",
      "b.counts.update({'c': 3}, d=4) |> b.counts |= {'e': 5} |> r = b.counts.popitem()",
      "r = list(b.counts), [*b.counts.items()], sum(b.counts.values()), dict(b.counts), "
      "{**b.counts}",
      "r = b.counts['z']",
      "b.ids.add(3) |> b.ids.discard(1) |> b.ids.discard(9) |> b.ids.remove(2) |> r = 3 in b.ids",
      "b.ids |= {4} |> b.ids -= {1} |> b.ids.update([5]) |> r = b.ids & {2}, b.ids > {2}",
      "one: Any = 1.0 |> r = one in b.ids, (1 << 40) in b.ids, one in b.counts |> "
      "b.ids.remove(one)",
      "b.ids.remove(9)",
  });
}

TEST(ContainerView, GivesItemsThatAreLiveToo) {
  expectAsInPython({
      "b.rows[0].append(9) |> b.rows[1][0] = 4 |> b.rows.append([]) |> b.rows[2] += [1]",
      "b.rows[0], b.rows[1] = b.rows[1], b.rows[0] |> r = b.rows == [[3], [1, 2]], [3] in b.rows",
      "for row in b.rows[1:]: row.append(0) |> row = b.rows.pop(0) |> row.append(5) |> r = row",
      "b.groups.setdefault('b', []).append(2) |> b.groups['a'].append(3) |> b.groups['c'] = []",
      "for group in b.groups.values(): group.clear()",
      "b.cells[0].n = 5 |> for cell in b.cells: cell.n += 1",
      "b.cells[0], b.cells[2] = b.cells[2], b.cells[0] |> b.left, b.right = b.right, b.left",
      "c = b.cells[1] |> for i in range(50): b.cells.insert(0, Cell(i)) |> c.n = -1",
      "c = b.cells[0] |> b.cells.sort(key=lambda c: c.n) |> c.n = 9 |> r = b.cells.index(c)",
      "c = b.cells[2] |> b.cells.pop(0) |> r = c is b.cells[1] |> b.cells.remove(c) |> c.n = 8",
      "old = b.left |> b.left = Cell(7) |> r = old.n, old is b.left, b.left is b.left",
  });
}

TEST(ContainerView, APartStaysWithItsHolderAfterItsWholeHasMoved) {
  expectAsInPython({
      "c = b.nests[0].inner |> for i in range(9): b.nests.append(Nest()) |> "
      "r0 = c is b.nests[0].inner |> b.nests[0].inner = Cell(7) |> r = r0, c.n, b.nests[0].inner.n",
      "c = b.nests[0].inner |> b.nests.insert(0, Nest()) |> b.nests[1].inner = Cell(7) |> r = c.n",
      "c = b.grid[0][1] |> for i in range(9): b.grid.append([]) |> b.grid[0].pop(0) |> "
      "r0 = c.n |> b.grid[0][0] = Cell(7) |> r = r0, c.n",
      "old = b.nest |> c = old.inner |> b.nest = Nest() |> old.inner = Cell(7) |> r = c.n",
      "old = b.nests[0] |> c = old.inner |> b.nests.clear() |> old.inner = Cell(7) |> r = c.n",
      "old = b.grid |> c = old[0][0] |> b.grid = [] |> old[0].reverse() |> old.clear() |> r = c.n",
  });
}

TEST(ContainerView, WorksThroughAnyAndTheAbstractTypes) {
  expectAsInPython({
      "a: Any = b.items |> a.append(4) |> a.sort() |> a += [0] |> a[0] = 7 |> r = a + [1], a[1:]",
      "a: Any = b |> a.counts['z'] = 1 |> a.ids.add(5) |> r = a.counts.get('z'), a.tags == ['a', "
      "'b']",
      "s: MutableSequence[int] = b.items |> s.append(4) |> s.reverse() |> r = s.pop(), len(s)",
      "m: Mapping[str, int] = b.counts |> b.counts['c'] = 3 |> r = list(m.items())",
  });
}

TEST(ContainerView, RefusesWhatTheHostCannotHold) {
  EXPECT_THAT(runOnBag("b.items.append('x')"), StartsWith("error: expected `int`"));
  EXPECT_THAT(runOnBag("a: Any = b.items |> a[0] = 'x'"), StartsWith("TypeError: expected `int`"));
  EXPECT_THAT(runOnBag("b.small.append(300)"), StartsWith("OverflowError"));
  EXPECT_THAT(runOnBag("b.items[0] = 1 << 70"), StartsWith("OverflowError"));
  EXPECT_EQ(runOnBag("b.fixed.append(1)"), "TypeError: this `HostList[int]` is read-only");
  EXPECT_EQ(runOnBag("c = b.cells[0] |> b.drop_cells() |> c.n = 1"),
            "ReferenceError: this `Cell` is no longer in the host's container");
}

TEST(ContainerView, IsCopiedForAListWithAWarningAndForTheHostWithNone) {
  EXPECT_THAT(runOnBag("xs = [1] |> zero(xs) |> r = total(b.items), echo(b.rows), xs"),
              StartsWith("((6, [[1, 2], [3]], [0]),"));
  const auto report = [](const std::string& line) {
    return bagEnvironment().check("def f(xs: List[int]): ...\nb = Bag()\n" + line).report();
  };
  EXPECT_THAT(report("f(b.items)"), HasSubstr("gets a copy of the host's container"));
  EXPECT_THAT(report("zero(b.items)"), HasSubstr("gets a copy of the host's container"));
  EXPECT_EQ(report("f(list(b.items))\ntotal(b.items)\nb.items = b.fixed\n[1].extend(b.items)\n"
                   "print(sorted(b.items), ' '.join(b.tags))"),
            "");
  EXPECT_THAT(bagEnvironment().stub(), HasSubstr("    rows: List[List[int]]\n"));
}

constexpr const char* kSpanScript = R"(
from typing import MutableSequence, Sequence

kept: Sequence[float] = []

def mean(values: Sequence[float]) -> float:
    global kept
    kept = values
    return sum(values) / len(values)

def first_kept() -> float:
    return kept[0]

def double(values: MutableSequence[int]) -> None:
    for i, value in enumerate(values):
        values[i] = 2 * value
    values.reverse()

def grow(values: MutableSequence[int]) -> None:
    values.append(1)

def bump(cells: Sequence[Cell]) -> None:
    for cell in cells:
        cell.n += 1

def tags_of(bag: Bag) -> Sequence[str]:
    bag.tags.append("c")
    return bag.tags
)";

TEST(ContainerView, ASpanIsLentForTheCall) {
  const Program program = bagEnvironment().compile(kSpanScript).program().value();
  Instance instance(program);
  std::vector<int> numbers = {1, 2, 3};
  EXPECT_TRUE(program.function<void(std::span<int>)>("double").value()(instance, numbers).ok());
  EXPECT_THAT(numbers, ElementsAre(6, 4, 2));
  EXPECT_EQ(program.function<void(std::span<int>)>("grow").value()(instance, numbers).message(),
            "TypeError: the length of a lent span can't change");
  EXPECT_EQ(
      program.function<double(std::span<const int>)>("mean").value()(instance, numbers).value(), 4);
  EXPECT_THAT(messageOf(instance.call("first_kept")), StartsWith("ReferenceError"));
  EXPECT_THAT(messageOf(program.function<void(std::span<const int>)>("double")),
              HasSubstr("the host passes `Sequence[int]`"));

  std::vector<Cell> cells = {{1}, {2}};
  EXPECT_TRUE(program.function<void(std::span<Cell>)>("bump").value()(instance, cells).ok());
  EXPECT_EQ(cells[1].n, 3);
  EXPECT_EQ(
      program.function<void(std::span<const Cell>)>("bump").value()(instance, cells).message(),
      "TypeError: this `Cell` is read-only");
}

TEST(ContainerView, TheHostSeesChangesAndGetsCopies) {
  const Program program = bagEnvironment().compile(kSpanScript).program().value();
  Instance instance(program);
  Bag bag;
  EXPECT_THAT(
      program.function<std::vector<std::string>(Bag&)>("tags_of").value()(instance, bag).value(),
      ElementsAre("a", "b", "c"));
  EXPECT_EQ(bag.tags.back(), "c");
}

// A script can't be allowed to store into these, so field() and a lent span refuse them.
static_assert(internal::kIsView<std::vector<std::string_view>>);
static_assert(internal::kIsView<std::map<std::string, std::vector<const char*>>>);
static_assert(!internal::kIsView<std::map<std::string, std::vector<std::string>>>);

}  // namespace
}  // namespace wick
