// The cycle collector on heaps that are too large to be collected at once.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "gtest/gtest.h"
#include "wick/wick.h"

namespace wick {
namespace {

// Each group is a ring of nodes, all of which refer to one hub. A token tells when it is freed.
constexpr const char* kRingsScript = R"(
class Node:
    def __init__(self, value: int, hub: Any) -> None:
        self.value = value
        self.hub = hub
        self.next: Optional[Node] = None
        self.token: Optional[Token] = None

hub: Dict[int, Any] = {}
rings: List[Node] = []
seed = 1

def draw(limit: int) -> int:
    global seed
    seed = (seed * 1103515245 + 12345) % 2147483648
    return (seed >> 8) % limit

def ring(size: int) -> Node:
    first = last = Node(0, hub)
    first.token = make_token()
    for i in range(1, size):
        last.next = Node(i, hub)
        last = last.next
    last.next = first
    return first

def fill(count: int, size: int) -> None:
    for _ in range(count):
        rings.append(ring(size))

def frame(size: int) -> None:
    for _ in range(20):
        rings[draw(len(rings))] = ring(size)
        # References move while the survey is under way.
        a, b = draw(len(rings)), draw(len(rings))
        following = rings[b].next
        assert following is not None
        rings[a], rings[b] = following, rings[a]

def total() -> int:
    sum = 0
    for first in rings:
        node = first.next
        sum += first.value
        while node is not first:
            assert node is not None and node.hub is hub
            sum += node.value
            node = node.next
    return sum
)";

struct Token {
  std::shared_ptr<int> share;
};

class RingsTest : public testing::Test {
 protected:
  Program compileRings() {
    EnvironmentBuilder builder;
    builder.bindClass<Token>("Token");
    builder.def("make_token", [this] { return Token{tokens_}; });
    return builder.build()->compile(kRingsScript).program().value();
  }
  int64_t ringsLeft() const { return tokens_.use_count() - 1; }

 private:
  std::shared_ptr<int> tokens_ = std::make_shared<int>();
};

TEST_F(RingsTest, OldCyclesAreFreedAFewAtATimeAndLiveOnesAreKept) {
  constexpr int64_t kRings = 4000;
  constexpr int64_t kSize = 5;
  Instance instance(compileRings());
  ASSERT_TRUE(instance.call("fill", {kRings, kSize}).ok());
  const size_t live_bytes = instance.bytesInUse();
  ASSERT_GT(live_bytes, 1 << 20);
  int64_t most_freed = 0;
  size_t peak_bytes = 0;
  for (int frame = 0; frame < 1000; ++frame) {
    const int64_t before = ringsLeft();
    ASSERT_TRUE(instance.call("frame", {kSize}).ok());
    most_freed = std::max(most_freed, before + 20 - ringsLeft());
    peak_bytes = std::max(peak_bytes, instance.bytesInUse());
  }
  EXPECT_LT(most_freed, kRings / 4);
  EXPECT_LT(peak_bytes, 4 * live_bytes);
  EXPECT_EQ(instance.call("total").value(), kRings * 10);
  instance.collectGarbage();
  EXPECT_EQ(ringsLeft(), kRings);
}

TEST_F(RingsTest, CyclesLargerThanAStepAreFreed) {
  Instance instance(compileRings());
  ASSERT_TRUE(instance.call("fill", {4, 5000}).ok());
  for (int frame = 0; frame < 3; ++frame) ASSERT_TRUE(instance.call("frame", {5000}).ok());
  EXPECT_LT(ringsLeft(), 20);
  EXPECT_EQ(instance.call("total").value(), 4 * (5000 * 4999 / 2));
}

}  // namespace
}  // namespace wick
