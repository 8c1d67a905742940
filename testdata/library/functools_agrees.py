import functools
import operator
import random
from collections.abc import Callable
from functools import cache, cmp_to_key, lru_cache, partial, reduce, singledispatch, wraps
from typing import Any

rng = random.Random(11)


def folding() -> None:
    xs = [rng.randrange(1, 9) for _ in range(rng.randrange(1, 6))]
    print(reduce(operator.mul, xs), reduce(max, xs), reduce(lambda a, b: a / b, xs), end=" ")
    print(reduce(lambda a, x: a + x / 2, xs, 0), reduce(lambda a, x: a + str(x), xs, ""))
    print(reduce(lambda a, x: [x] + a, xs, []), reduce(lambda a, x: (a, x), xs, None), end=" ")
    print(reduce(lambda a, x: a + (x,), xs, ()), reduce(lambda a, x: a | {x: 1}, xs, {}))
    print(sorted(xs, key=cmp_to_key(lambda a, b: b % 3 - a % 3)), max(xs, key=cmp_to_key(operator.sub)))


@cache
def fibonacci(n: int) -> int:
    """The nth."""
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


@lru_cache(maxsize=None)
def paths(rows, columns):
    return 1 if rows == 0 or columns == 0 else paths(rows - 1, columns) + paths(rows, columns - 1)


@functools.lru_cache(3)
def scaled(x: float, by: int = 2) -> float:
    return x * by


@lru_cache(typed=True)
def shown(x: object) -> str:
    return repr(x)


@lru_cache
def constant() -> list[int]:
    return [1]


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size

    @lru_cache(maxsize=8)
    def cells(self, depth: int) -> int:
        return 1 if depth == 0 else self.size * self.cells(depth - 1)

    @staticmethod
    @cache
    def double(n: int) -> int:
        return 2 * n

    @classmethod
    @cache
    def unit(cls) -> "Grid":
        return cls(1)

    @property
    @cache
    def area(self) -> int:
        print("computing")
        return self.size**2


class Board(Grid):
    pass


def longest(a: str, b: str) -> int:
    @cache
    def go(i: int, j: int) -> int:
        if i == len(a) or j == len(b):
            return 0
        return 1 + go(i + 1, j + 1) if a[i] == b[j] else max(go(i + 1, j), go(i, j + 1))

    return go(0, 0)


def caching() -> None:
    print(fibonacci(90).bit_length(), fibonacci.cache_info(), fibonacci.__name__, fibonacci.__doc__)
    fibonacci.cache_clear()
    print(fibonacci.__wrapped__(3), fibonacci.cache_info(), list(map(fibonacci, [5])), paths(9, 9))
    for _ in range(40):
        x = rng.choice([1, 1.0, True, 2, 3])
        print(rng.choice([lambda: scaled(x), lambda: scaled(x, 2), lambda: scaled(x, by=2)])(), end=" ")
    print(scaled.cache_info(), scaled.cache_parameters())
    print(shown((1,)), shown(1.0), shown(True), constant() is constant(), longest("abcde", "ace"))
    grid = Grid(3)
    print(grid.cells(4), grid.cells(2), grid.cells.cache_info(), Grid.cells.cache_info().hits)
    print(Grid.double(2), grid.double(2), grid.area, grid.area, Grid.unit() is grid.unit())
    print(type(Board.unit()).__name__)
    try:
        shown([])
    except TypeError as error:
        print(error)


def volume(width: int, height: int, depth: int = 1) -> int:
    return width * height * depth


def apply(f: Callable[[int], int]) -> int:
    return f(5)


from_binary = partial(int, base=2)


def partials() -> None:
    slab = partial(volume, 2, depth=10)
    print(slab(3), slab(3, depth=1), slab.args, slab.keywords, slab.func is volume, apply(slab))
    print(partial(slab, 4).args, list(map(partial(operator.add, 1), [1, 2])), apply(fibonacci))
    say = partial(print, "note", sep=": ")
    say(from_binary("101"), partial(max, 0)(-4), partial(round, ndigits=1)(2.26))
    print(partial(sorted, key=len)(["bb", "a"]), partial(Grid, 4)().size, partial(pow, 2)(5))


def counted(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        wrapper.calls += 1
        return function(*args, **kwargs)

    wrapper.calls = 0
    wrapper.reset = lambda: setattr(wrapper, "calls", 0)
    return wrapper


def tagged[F](function: F) -> F:
    setattr(function, "tag", "t")
    return function


def loud[**P](function: Callable[P, str]) -> Callable[P, str]:
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> str:
        return function(*args, **kwargs).upper()

    functools.update_wrapper(wrapper, function)
    return wrapper


@counted
@loud
@tagged
def greet(name: str, mark: str = "!") -> str:
    """Says hello."""
    return f"hello {name}{mark}"


class Logged:
    def __init__(self, function: Callable[[int], int]) -> None:
        functools.update_wrapper(self, function)
        self.function = function

    def __call__(self, n: int) -> int:
        print("calling", self.__name__)
        return self.function(n)


@Logged
def square(n: int) -> int:
    return n * n


def ticket() -> int:
    ticket.last += 1
    return ticket.last


ticket.last = 0


def wrapping() -> None:
    def inner() -> None:
        pass

    print(greet("a"), greet("b", mark="?"), greet.calls, greet.tag, greet.__wrapped__.__wrapped__("c"))
    greet.reset()
    print(greet.__name__, greet.__qualname__, greet.__doc__, greet.calls, hasattr(greet, "other"))
    print(inner.__qualname__, inner.__doc__, Grid.__init__.__qualname__, counted(len)("ab"))
    print(square(3), square.__doc__, ticket(), ticket(), [f.__name__ for f in (volume, apply)])


@functools.total_ordering
class Low:
    def __init__(self, n: int) -> None:
        self.n = n

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Low) and self.n == other.n

    def __lt__(self, other: "Low") -> bool:
        return self.n < other.n


@functools.total_ordering
class High:
    def __init__(self, n: int) -> None:
        self.n = n

    def __eq__(self, other: Any) -> bool:
        return self.n == other.n

    def __ge__(self, other: object) -> bool:
        return self.n >= other.n if isinstance(other, High) else NotImplemented


def ordering() -> None:
    for n in range(3):
        print(Low(n) < Low(1), Low(n) <= Low(1), Low(n) > Low(1), Low(n) >= Low(1), end=" ")
        print(High(n) < High(1), High(n) <= High(1), High(n) > High(1), High(n) >= High(1))
    print([high.n for high in sorted([High(2), High(1)])])
    other: Any = 1
    try:
        print(High(1) < other)
    except TypeError as error:
        print(error)


@singledispatch
def describe(value: object, prefix: str = "") -> str:
    return prefix + "thing"


@describe.register
def _(value: int, prefix: str = "") -> str:
    return f"{prefix}int {value}"


@describe.register
def _(value: list | None) -> str:
    return "list or None"


@describe.register(float)
@describe.register(Grid)
def _(value):
    return type(value).__name__


def dispatching() -> None:
    print([describe(x) for x in (1, True, "a", [1], None, 2.5, Board(1))], describe(1, prefix=">"))


for _turn in range(5):
    folding()
caching()
partials()
wrapping()
ordering()
dispatching()
