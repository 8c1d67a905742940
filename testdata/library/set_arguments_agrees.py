from collections.abc import Iterator
from typing import Any


def items() -> Iterator[int]:
    return iter([1, 5, 1, 2, 7, 8])


for wanted in [{1, 2}, {1, 3}, {5}, {1} - {1}]:
    frozen = frozenset(wanted)
    untyped: Any = wanted
    a, b, c, d, e, f, g, h, i = [items() for _ in range(9)]
    print(sorted(wanted.intersection(a)), wanted.issubset(b), list(a), list(b))
    print(sorted(frozen.intersection(c)), frozen.issubset(d), frozen.issuperset(e), [*c], [*d], [*e])
    print(sorted(untyped.intersection(f)), untyped.issubset(g), list(f), list(g))
    print(sorted(wanted.intersection(n for n in h)), wanted.issubset(range(3)), list(h))
    wanted.intersection_update(i)
    print(sorted(wanted), list(i))
print(sorted(frozenset([1, 2]).intersection([1.0, 3.0, 4.0])), {"a", "b"}.intersection("cab", "b"))
print({1.0, 2.5}.intersection((1, 3)), {(1, 2)}.issubset(zip([1], [2])), {1}.intersection({1: "a"}))
