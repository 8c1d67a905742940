// Refuses each allocation of a call in turn. The file tests try only a call's first hundred, which
// an import of the library can use up.

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "api/test_support.h"
#include "gtest/gtest.h"
#include "wick/runtime/test_peer.h"
#include "wick/wick.h"

namespace wick {
namespace {

struct AllocatingScript {
  const char* name;
  const char* text;
};

constexpr AllocatingScript kAllocatingScripts[] = {
    {"Generators", R"(
def inner(n: int) -> Generator[str, int, str]:
    try:
        sent = yield str(n) * 2
        yield f"{sent} sent"
    finally:
        [n].copy()
    return str(n) + "!"
def outer() -> Generator[str, int, None]:
    yield (yield from inner(10))
def main():
    started, dropped = outer(), outer()
    next(dropped)
    lazy = map(len, (s * 2 for s in [next(started), started.send(2 ** 70), *started]))
    return list(zip(lazy, reversed(range(9))))
)"},
    {"BigInts", R"(
def main():
    big = 7 ** 90
    raw = [big + i for i in range(3)]
    return (str(sum(raw) * -big // (big >> 99)), pow(3, big, big + 2), divmod(big, 10 ** 30),
            int("9" * 40) & big, {big: 1.5}, math.isqrt(big), big.to_bytes(40), hex(big))
)"},
    {"ValuesOfAnyClass", R"(
class Stack[T](list[T]):
    def top(self) -> T: return self[-1]
def gather(*args: Any, **named: Any) -> Any: return args, named
def main():
    stack: Any = Stack([b"ab", bytearray(3)])
    call: Any = gather
    return repr(call(stack.top(), *stack[:1], **{"k": frozenset([1]) | {2}}, v={1: 2}.items(), s=slice(2)))
)"},
    {"Json", R"(
import json
def main():
    value = json.loads('{"a": [1.5e300, 123456789012345678901234, "\\u00e9", {"b": null}], "c": []}')
    return json.dumps(value, indent=1, sort_keys=True)
)"},
    {"RegularExpressions", R"(
import re
def main():
    re.purge()
    return re.sub(r"(?P<word>\w+)\b", r"<\g<word>>", "ab é"), re.findall("(a)|b", "ab")
)"},
    {"LongSearches", R"(
import re
def main():
    return re.findall(r"(a+)b", ("a" * 100 + "b é") * 4)
)"},
    {"Deques", R"(
from collections import deque
def main():
    queue = deque(str(i) * 2 for i in range(70))
    queue.rotate(-3)
    queue.extendleft([queue.pop(), queue.popleft()])
    queue.insert(2, "in" * 2)
    return repr(deque(reversed(queue + queue), 3) * 2)
)"},
    {"Bytes", R"(
def main():
    data = bytearray("é a,b".encode("utf-16") * 3)
    data[1:2] = data
    data.extend(range(40))
    parts = bytes(data).replace(b"a", b"xy").split(b",")
    return (b"-".join(parts).hex(" "), data.partition(b"b"), b"%5s" % parts[0], data[::2].upper(),
            bytes.fromhex("c3 a9 ff").decode(errors="replace"), int.from_bytes(data[:20]))
)"},
    {"Sets", R"(
def main():
    evens = {str(i) * 2 for i in range(0, 24, 2)}
    thirds = frozenset(str(i) * 2 for i in range(0, 24, 3))
    mixed = (evens | thirds) - (evens & thirds) ^ {"x" * 2}
    mixed.intersection_update(list(evens))
    return sorted(mixed), len({thirds, frozenset(evens)}), thirds.issubset(list(evens))
)"},
    {"ComplexNumbers", R"(
import cmath
def main():
    zs = [complex(i, 1) * complex("2-1e300j") for i in range(3)]
    return sum(zs) / zs[0], cmath.polar(cmath.sqrt(-zs[1].conjugate())), f"{complex(zs[2]):.2e}"
)"},
    {"Sorts", R"(
import heapq
def main():
    rows = sorted(((i * 7 % 5, str(i % 9)) for i in range(70)), reverse=True)
    return rows[:2], sorted([2 ** 70, 1, -2 ** 62], key=float), heapq.nsmallest(2, rows)
)"},
    {"Library", R"(
import base64, copy, hashlib, struct, unicodedata
from collections import Counter, deque
def main():
    nested: list[Any] = [deque("ab", 3), Counter("aab"), ({1}, [2])]
    packed = struct.pack("<dq", 0.5, 2 ** 62)
    return (repr(copy.deepcopy(nested)), base64.b64decode(base64.b64encode(packed)),
            hashlib.sha256(packed).hexdigest(), unicodedata.normalize("NFD", "é"))
)"},
};

class FailedAllocationTest : public testing::TestWithParam<AllocatingScript> {};

TEST_P(FailedAllocationTest, IsAMemoryErrorAndTheInstanceLivesOn) {
  // The heap itself asserts that nothing has leaked when the instance ends.
  Instance instance = instanceOf({}, GetParam().text);
  const std::string expected = instance.call("main").value().repr();
  uint64_t refused = 0;
  while (true) {
    runtime::TestPeer::failAllocation(instance, ++refused);
    const absl::StatusOr<IValue> result = instance.call("main");
    if (result.ok()) break;
    ASSERT_EQ(instance.error().class_name, "MemoryError") << "allocation " << refused;
    ASSERT_EQ(instance.call("main").value().repr(), expected) << "allocation " << refused;
  }
  EXPECT_GT(refused, 10U);
}

INSTANTIATE_TEST_SUITE_P(Each, FailedAllocationTest, testing::ValuesIn(kAllocatingScripts),
                         [](const auto& test) { return std::string(test.param.name); });

}  // namespace
}  // namespace wick
