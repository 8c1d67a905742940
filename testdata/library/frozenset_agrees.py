import copy
import random
from collections.abc import Hashable, MutableSet
from typing import AbstractSet, Any, FrozenSet

random.seed(2)


def some() -> list[int]:
    return [random.randrange(40) for _ in range(random.randrange(5))]


for _ in range(8):
    a = frozenset(some())
    b = frozenset(x for x in some())
    s = set(some())
    print(a, hash(a), a | b, a & s, s - a, s ^ b, a <= b, a < a | s, s >= a, a == set(a), len(a), bool(b), 3 in a)
    print(sorted(a.union(some(), s)), a.intersection(a, b), a.difference(), sorted(a.symmetric_difference(some())), a.issubset(range(30)), a.issuperset(s), a.isdisjoint(b))

groups: dict[frozenset[str], int] = {frozenset("ab"): 1, frozenset(): 0}
print(groups[frozenset(["b", "a"])], groups[frozenset()], frozenset("c") in groups)
nested: set[FrozenSet[int]] = {frozenset({1, 2}), frozenset([2, 1]), frozenset()}
print(nested, {1, 2} in nested, frozenset(nested), hash(frozenset(nested)), sorted(nested), copy.deepcopy(nested) == nested)

original = frozenset([1])
grown = original
grown |= {2}
mutable = {1, 5}
mutable |= grown
mutable -= original
mutable.update(frozenset([7]))
print(original, grown, mutable, mutable.union(grown), {1: 2}.keys() & grown)


def size(items: AbstractSet[int]) -> int:
    return len(items & {1, 2})


def dynamic(value: Any) -> object:
    alias = value
    value |= {9}
    return alias, value, value.union([4]), {3} | value, type(value).__name__, hasattr(value, "add")


def classes(value: object) -> list[bool]:
    return [isinstance(value, frozenset), isinstance(value, set), isinstance(value, AbstractSet), isinstance(value, MutableSet), isinstance(value, Hashable)]


print(size(grown), dynamic(frozenset([1])), dynamic({1}), classes(grown), classes(mutable))
