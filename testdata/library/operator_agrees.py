import bisect
import heapq
import operator as op
import random
from dataclasses import dataclass
from typing import Any

rng = random.Random(3)


@dataclass
class Point:
    x: int
    y: float

    def moved(self, by: int, twice: bool = False) -> int:
        return self.x + by * (2 if twice else 1)


@dataclass
class Line:
    start: Point
    name: str


def arithmetic(a: int, b: int) -> None:
    table = [op.add, op.sub, op.mul, op.truediv, op.floordiv, op.mod, op.pow, op.lshift, op.rshift]
    table += [op.and_, op.or_, op.xor, op.lt, op.le, op.eq, op.ne, op.ge, op.gt, op.iadd, op.isub]
    table += [op.imul, op.itruediv, op.ifloordiv, op.imod, op.ipow, op.ilshift, op.irshift]
    table += [op.iand, op.ior, op.ixor]
    print([f(a, b) for f in table], op.add(a, 0.5), op.mul("ab", b))
    print(op.neg(a), op.pos(a), op.abs(a), op.inv(a), op.invert(a), op.not_(a), op.truth(a))


def containers() -> None:
    xs = [1, 2, 2]
    print(op.iadd(xs, [3]) is xs, op.concat("a", "b"), op.iconcat(xs, [4]), op.contains(xs, 2))
    op.setitem(xs, 0, 7)
    op.delitem(xs, -1)
    print(op.getitem(xs, slice(1, 3)), op.countOf(xs, 2), op.indexOf(xs, 3), op.length_hint(xs))
    print(op.is_(xs, None), op.is_not(xs, None), op.index(5), op.call(lambda a, b: a - b, 1, b=3))


def getters() -> None:
    rows = [("b", 1, 2.5), ("a", 2, 0.5)]
    print(sorted(rows, key=op.itemgetter(0)), max(rows, key=op.itemgetter(2, 1))[0].upper())
    kept = {"one": op.itemgetter(1), "two": op.itemgetter(-1, 0)}
    print([get(rows[0]) for get in kept.values()], repr(kept["two"]))
    lines = [Line(Point(2, 1.0), "p"), Line(Point(1, 3.0), "q")]
    print([line.name for line in sorted(lines, key=op.attrgetter("start.x"))])
    for path in ["name", "start.y"]:
        print(list(map(op.attrgetter(path, "start.x"), lines)))
    move = op.methodcaller("moved", 2, twice=True)
    print(move(Point(1, 0)), move, list(map(op.methodcaller("upper"), ["a"])))


def searching() -> None:
    xs = sorted(rng.randrange(6) for _ in range(rng.randrange(8)))
    x, lo = rng.randrange(6), rng.randrange(3)
    rows = [(n, str(i)) for i, n in enumerate(xs)]
    untyped: Any = xs
    print(bisect.bisect_left(xs, x, lo), bisect.bisect(tuple(xs), x), bisect.bisect(untyped, x), end=" ")
    print(bisect.bisect_right(rows, x, key=lambda row: row[0]), bisect.bisect_left(range(9), x, key=abs))
    bisect.insort(rows, (x, "right"), key=op.itemgetter(0))
    bisect.insort_left(rows, (x, "left"), key=lambda row: row[0])
    bisect.insort_left(xs, x)
    print(rows, list(heapq.merge(xs, range(3), [0.5, 2.0])))
    backwards = rows[::-1]
    print(list(heapq.merge(backwards, [(3, "z")], key=op.itemgetter(0), reverse=True)))


for _ in range(6):
    arithmetic(rng.randrange(-9, 9), rng.randrange(1, 5))
    searching()
containers()
getters()
