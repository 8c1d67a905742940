import heapq
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

state = 1


def below(limit: int) -> int:
    global state
    state = (state * 1103515245 + 12345) % 2147483648
    return (state >> 8) % limit


def digest(value: object) -> int:
    total = 0
    for c in repr(value):
        total = (total * 31 + ord(c)) % 1_000_003
    return total


class Pair(NamedTuple):
    a: int
    b: str


class Backward(NamedTuple):
    a: int

    def __lt__(self, other: Any) -> bool:
        return self.a > other.a


@dataclass(frozen=True, order=True)
class Event:
    time: float
    name: str


class Side(Enum):
    LEFT = 1
    RIGHT = 2


class Declines:
    def __init__(self, n: int) -> None:
        self.n = n

    def __lt__(self, other: Any) -> Any:
        return NotImplemented

    def __gt__(self, other: Any) -> bool:
        return self.n > other.n

    def __repr__(self) -> str:
        return f"Declines({self.n})"


NUMBERS: list[Any] = [0, 0.0, -0.0, True, 1, 1.0, -1, -2, 2.5, -2.5, 1e300, -1e-300, float("inf")]
WIDE: list[Any] = [2**53 + 1, 2.0**53, 2**53, 2**62, -(2**63), 2**70, 3]
STEMS = ["", "a", "a\0", "abcdef", "abcdefg", "abcdefgh", "é", "語", "x" * 62]


def text() -> str:
    return STEMS[below(len(STEMS))] + STEMS[below(len(STEMS))] + "z\0b"[: below(4)]


def make(kind: int) -> Any:
    if kind == 0:
        return below(2000) - 1000
    if kind == 1:
        return NUMBERS[below(len(NUMBERS))]
    if kind == 2:
        return WIDE[below(len(WIDE))]
    if kind == 3:
        return text()
    if kind == 4:
        return (below(2), make(1), text())
    if kind == 5:
        return (text(), (below(3), (below(2), (make(1),))))
    if kind == 6:
        return tuple([below(9) // 8 for _ in range(below(12))])
    if kind == 7:
        return Pair(below(2), text()) if below(2) else (below(2), text())
    if kind == 8:
        return Backward(below(50))
    if kind == 9:
        return (below(2), Backward(below(50)))
    return Event(make(1), text()) if kind == 10 else Declines(below(50))


def exercise(keys: list[Any]) -> int:
    positions = list(range(len(keys)))
    heap: list[Any] = []
    for key in keys:
        heapq.heappush(heap, key)
    counts: dict[Any, int] = {}
    for key in keys:
        counts[key] = counts.get(key, 0) + 1
    seen = set(keys[::2])
    return digest(
        [
            sorted(positions, key=lambda i: keys[i]),
            sorted(positions, key=lambda i: keys[i], reverse=True),
            sorted(keys[:20]),
            [heapq.heappop(heap) for _ in keys][::9],
            list(counts.values()),
            [(a < b, a == b, a in seen).count(True) for a, b in zip(keys, keys[1:])],
        ]
    )


for kind in range(12):
    print(kind, [exercise([make(kind) for _ in range(size)]) for size in (5, 70, 260)])

ints = [(below(2000) - 1000) << below(50) for _ in range(300)]
floats = [[0.0, -0.0, n / 7, -1e308][below(4)] for n in ints]
print(digest(sorted(ints)), digest(sorted(floats)), digest(sorted(floats, reverse=True)))
print(digest(sorted(ints, key=lambda n: n % 5 == 0)), digest(sorted(ints, key=lambda n: n % 7 / 2)))

nan = float("nan")
print(sorted([(1, 2.0), (0, nan), (1, nan), (0, 1.0), (1, 0.5), (0, -1.0)]))
print([hash(x) for x in (5e-324, -2.2e-308, 0.1, -1.0, 1e300)], hash((1, (2.5, -1))))

unordered: list[Any] = [(n % 2, Side.LEFT if n % 3 else Side.RIGHT) for n in range(200)]
print(len(set(unordered)), unordered.count((1, Side.RIGHT)))
try:
    unordered.sort()
except TypeError as error:
    print(error, len(unordered))
