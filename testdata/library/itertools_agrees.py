import itertools as it
import operator
import random
from collections.abc import Iterator
from enum import Enum
from typing import Any

rng = random.Random(7)


class Suit(Enum):
    HEARTS = 1
    SPADES = 2


def numbers(most: int = 5) -> list[int]:
    return [rng.randrange(4) for _ in range(rng.randrange(most + 1))]


def noisy(n: int) -> Iterator[int]:
    for i in range(n):
        print("read", i, end="; ")
        yield i


def bound() -> int | None:
    return None if rng.random() < 0.2 else rng.randrange(7)


def digest(rows: list[Any]) -> str:
    return f"{len(rows)}:{sum((i + 1) * ord(c) for i, c in enumerate(repr(rows))) % 9973}"


def seeded() -> None:
    xs, ys, r = numbers(), numbers(3), rng.randrange(5)
    print(list(it.accumulate(xs)), list(it.accumulate(xs, max)), list(it.accumulate(xs, initial=9)))
    print(list(it.batched(xs, r + 1)), list(it.chain(xs, ys)), list(it.compress(xs, ys)))
    print(list(it.dropwhile(lambda x: x < 2, xs)), list(it.takewhile(bool, xs)), end=" ")
    print(list(it.filterfalse(None, xs)), list(it.filterfalse(lambda x: x % 2, xs)))
    print([(k, list(g)) for k, g in it.groupby(xs)], [k for k, _ in it.groupby(xs, lambda x: x > 1)])
    print(list(it.pairwise(xs)), list(it.zip_longest(xs, ys)), list(it.islice(it.cycle(ys), 5)))
    print(list(it.zip_longest(xs, ys, "ab", xs, fillvalue=0.5)), list(it.repeat("x", r - 1)))
    source = iter(range(9))
    print(list(it.islice(source, bound(), bound(), r + 1)), list(source))
    print(
        digest(list(it.product(xs, ys))),
        digest(list(it.product(xs, ys, "ab"))),
        digest(list(it.product(xs, ys, "ab", [None]))),
        digest(list(it.product(ys, repeat=r))),
        digest(list(it.product(*[xs, ys], repeat=2))),
        digest(list(it.permutations(xs))),
        digest(list(it.permutations(xs, r))),
        digest(list(it.permutations(xs, 2))),
        digest(list(it.permutations(xs, 3))),
        digest(list(it.combinations(xs, r))),
        digest(list(it.combinations(xs, 2))),
        digest(list(it.combinations(xs, 3))),
        digest(list(it.combinations_with_replacement(xs, r))),
        digest(list(it.combinations_with_replacement(xs, 2))),
        digest(list(it.combinations_with_replacement(xs, 3))),
    )


def kinds() -> None:
    pairs: list[tuple[int, int]] = list(it.combinations(range(3), 2))
    print(pairs, list(it.starmap(operator.mul, pairs)), list(it.starmap(pow, zip([2], [5]))))
    print(list(it.starmap(lambda *row: len(row), [[1], [2, 3]])))
    print(list(it.accumulate([True, True])), list(it.accumulate("abc")))
    print(list(it.accumulate([1, 2], lambda a, b: a / b)), list(it.accumulate([1], initial=None)))
    print(list(it.accumulate("ab", lambda n, c: n + ord(c), initial=0)))
    print(list(it.islice(it.count(), 2)), list(zip(it.count(1, 0.5), "abc")))
    print(list(it.chain([1], "a", (2.5,))), list(it.chain()), list(it.chain(*[[1], [2]])))
    print(list(it.chain.from_iterable(word.upper() for word in ["ab", "c"])))
    print(list(it.product(Suit, range(1))), list(it.product("ab", repeat=2)), list(it.product()))
    words = ["a", "bb", "cc", "d"]
    print({n: "".join(g) for n, g in it.groupby(words, key=len)})
    rows = [("x", 1), ("x", 2), ("y", 3)]
    print([(k.upper(), sum(n for _, n in g)) for k, g in it.groupby(rows, operator.itemgetter(0))])
    print([(k, list(g)) for k, g in list(it.groupby("aabc"))])
    a, b = it.tee(noisy(3))
    print(next(a), next(a), next(b), list(b), list(a), it.tee([], 0))


def laziness() -> None:
    items = it.islice(noisy(9), 1, 4, 2)
    print("made", list(items))
    print(next(it.pairwise(noisy(9))), next(it.batched(noisy(9), 2)))
    print(list(it.takewhile(lambda x: x < 1, noisy(9))), list(it.zip_longest(noisy(1), noisy(2))))
    for key, group in it.groupby(noisy(5), lambda x: x // 2):
        print(key, next(group))
    xs = [1, 2]
    later = it.product(xs, xs)
    xs.clear()
    print(list(later), hasattr(it.count(), "send"))


def mistakes() -> None:
    for attempt in [
        lambda: it.islice("a", -1),
        lambda: it.islice("a", -1, 2),
        lambda: it.islice("a", 0, 2, 0),
        lambda: it.batched("a", 0),
        lambda: it.combinations("a", -1),
        lambda: it.permutations("a", -1),
        lambda: it.product("a", repeat=-1),
        lambda: it.tee("a", -1),
    ]:
        try:
            attempt()
        except ValueError as error:
            print(error)


def untyped(xs: Any, key: Any, r: Any) -> None:
    print([(k, list(g)) for k, g in it.groupby(xs, key)], list(it.combinations(xs, r)))
    print(list(it.accumulate(xs, None)), list(it.islice(xs, r)), list(it.chain(xs, xs)))


for _ in range(12):
    seeded()
kinds()
laziness()
mistakes()
untyped([1, 1, 2], None, 2)
untyped("aAb", str.lower, 1)
print([list(it.islice(counter, 2)) for counter in [it.count(True), it.count(True, 2), it.count(0, True)]])
print(list(it.islice(it.count(True, 1.0), 2)), list(it.islice(it.count(1, 0.5), 2)))
try:
    it.repeat(1, 2**70)
except OverflowError as error:
    print(error)
