import copy
import json
import random
from dataclasses import KW_ONLY, MISSING, InitVar, asdict, astuple, dataclass, field, fields
from dataclasses import is_dataclass, replace
from types import MappingProxyType, SimpleNamespace
from typing import Any, ClassVar, NamedTuple, TypeGuard, assert_never

rng = random.Random(13)
REGISTRY: dict[str, type] = {}


def register(cls):
    REGISTRY[cls.__name__] = cls
    return cls


def named(name: str):
    print("naming", name)

    def decorate[C](cls: type[C]) -> type[C]:
        REGISTRY[name] = cls
        return cls

    return decorate


class Pair(NamedTuple):
    first: Any
    second: int


@register
@dataclass(frozen=True)
class Point:
    """A place."""

    x: int
    y: float = 0.5


@named("shape")
@dataclass
class Shape:
    sides: ClassVar[int] = 0
    name: str = field(metadata={"column": "Name"})
    points: list[Point] = field(default_factory=list)
    _: KW_ONLY
    labels: dict[str, Pair] = field(default_factory=dict, repr=False)


@dataclass
class Scaled(Shape):
    factor: InitVar[int] = 1
    total: float = field(init=False)

    def __post_init__(self, factor: int) -> None:
        self.total = factor * sum(point.x for point in self.points)


@dataclass(unsafe_hash=True)
class Box[T]:
    item: T


def seeded() -> None:
    points = [Point(rng.randrange(9), rng.randrange(4) / 2) for _ in range(rng.randrange(3))]
    shape = Scaled("s", points, rng.randrange(5), labels={"a": Pair(Point(1), 2)})
    print(shape, asdict(shape), astuple(shape), sep="\n")
    print(replace(shape, name="t", factor=2), [replace(point, y=1).y + 1 for point in points])


def is_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str)


def sign(n: int | str) -> str:
    if isinstance(n, int):
        return "int"
    if isinstance(n, str):
        return "str"
    assert_never(n)


for _ in range(4):
    seeded()
for one in fields(Scaled):
    print(one.name, one.init, one.repr, one.kw_only, one.default is MISSING, dict(one.metadata))
print([one.type.__name__ for one in fields(Point(1))], fields(Point)[1].default)
print(fields(Shape)[1].default_factory is list, json.dumps(asdict(Point(1))))
print([is_dataclass(x) for x in (Point, Point(1), Pair, 1, None)], asdict(Box(Box(1)), dict_factory=dict))
print(list(REGISTRY), REGISTRY["Point"](3), Point.__doc__, Point.__qualname__, len({Box(1), Box(1)}))
for attempt in [lambda: asdict(Point), lambda: replace(Scaled("s"), total=1), lambda: fields(1)]:
    try:
        attempt()
    except (TypeError, ValueError) as error:
        print(error)

options = SimpleNamespace(size=1, name="a")
options.size += 1
options.extra = [options.name]
setattr(options, "na" + "me", "b")
print(options, options == SimpleNamespace(**options.__dict__), hasattr(options, "other"))
print(getattr(options, "other", 0), [getattr(options, key) for key in ("size", "name")])
print(copy.deepcopy(options), copy.copy(options).extra is options.extra)
prices = {"tea": 2}
view = MappingProxyType(prices)
prices["jam"] = 3
print(repr(view), view, view["jam"] + 1, view.get("x"), view.get("x", 0), list(view.items()), len(view))
print("tea" in view, dict(view), view == prices, [key.upper() for key in view], is_text(1), sign(1))
