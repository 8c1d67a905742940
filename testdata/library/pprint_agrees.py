import pprint
import random
from collections import Counter, OrderedDict, defaultdict, deque
from typing import Any, NamedTuple

ROUNDS = 40
rng = random.Random(5)


class Pair(NamedTuple):
    first: Any
    second: Any


def leaf() -> Any:
    choices: list[Any] = [None, 1.5, rng.randrange(10**6), "".join(rng.choices(["ab", "word ", " ", "\n", "'"], k=rng.randint(0, 7)))]
    return rng.choice(choices)


def value(depth: int) -> Any:
    if depth == 0:
        return leaf()
    items = [value(rng.randrange(depth)) for _ in range(rng.randint(0, 5))]
    pairs = {leaf(): item for item in items}
    numbers = list(range(len(items) + 2))
    choices: list[Any] = [items, items, tuple(items), pairs, pairs, set(numbers), Pair(1, items)]
    choices += [deque(items), OrderedDict(pairs), Counter(str(numbers)), defaultdict(None, pairs)]
    return rng.choice(choices)


def digest(lines: list[str]) -> int:
    total = 0
    for c in "\n".join(lines):
        total = (total * 131 + ord(c)) % 1000000007
    return total


lines: list[str] = []
for _ in range(ROUNDS):
    flags = {name: rng.random() < 0.5 for name in ("compact", "sort_dicts", "underscore_numbers")}
    lines.append(repr(pprint.pformat(value(rng.randint(0, 3)), rng.choice([1, 1, 4]), rng.randint(5, 60), rng.choice([None, None, 1, 2]), **flags)))
print("layouts", digest(lines))

config = {"name": "wick", "authors": ["a" * 30, "b" * 30, "c" * 30], "limits": {"steps": 10**6, "memory": None}}
pprint.pprint(config)
pprint.pp(config, width=40)
loop: list[Any] = []
loop.append(loop)
print(pprint.isrecursive(loop), pprint.isrecursive(config), pprint.saferepr({2: 1, 1: ()}))
