import copy
import json
import random
from enum import Enum, Flag, IntEnum, IntFlag, StrEnum, auto
from typing import Any

rng = random.Random(2)


class Color(Flag):
    BLUE = 4
    RED = 1
    GREEN = auto()
    PURPLE = RED | BLUE

    def is_warm(self) -> bool:
        return Color.RED in self


class Mode(IntFlag):
    NONE = 0
    X = auto()
    W = auto()
    R = auto()
    RW = R | W


class Planet(Enum):
    EARTH = (5.97e24, 6.37e6)
    MARS = (6.42e23, 3.39e6)

    def __init__(self, mass: float, radius: float) -> None:
        self.mass = mass
        self.radius = radius

    @property
    def gravity(self) -> float:
        return 6.673e-11 * self.mass / self.radius**2


class Shape(Enum):
    CORNERS = [1, 2]
    SIZES = {"a": len("abc")}
    SAME = [1, 2]
    KIND = int

    @classmethod
    def _missing_(cls, value: object) -> Any:
        return cls.KIND if value == "?" else None


class Level(IntEnum):
    LOW = 1
    HIGH = LOW * 10


class Word(StrEnum):
    YES = auto()


def colors() -> None:
    a, b = Color(rng.choice([0, 1, 4, 5, 8, 9, 12, 13])), rng.choice(list(Color))
    print(repr(a), a, f"{b:>12}", a | b, a & b, a ^ b, ~a, b in a, list(a), len(a), bool(a), a.name)
    print((a | b).is_warm(), (a | b) is (b | a), a == b, a.value + 1)


def modes() -> None:
    a, b = Mode(rng.randrange(8)), Mode(rng.randrange(20))
    print(repr(a), repr(b), a, f"{a:03b}", repr(a | b), repr(a & 6), repr(1 ^ b), repr(~a), list(a))
    print(a == b.value, a < b, a + 1, int(b), "abcdefgh"[a], {a: 1}.get(a), b.name)


def classify(x: Any) -> None:
    print(isinstance(x, int), isinstance(x, str), isinstance(x, Enum), end="; ")


def name_of(member: Enum) -> str:
    return member.name


for _ in range(12):
    colors()
    modes()
print(list(Color), len(Mode), Color["PURPLE"], list(Mode.__members__), Level.__members__)
print([(p.name, round(p.gravity, 2)) for p in Planet], repr(Planet((6.42e23, 3.39e6))))
print(list(Shape), Shape.SAME, Shape([1, 2]), Shape("?"), Shape.SIZES.value["a"], [1, 2] in Shape)
print(copy.deepcopy([Planet.MARS])[0] is Planet.MARS, name_of(Level.HIGH), name_of(Shape.KIND))
for value in (Level.LOW, Word.YES, Mode.R, Color.RED, 1):
    classify(value)
print(json.dumps({Level.HIGH: [Word.YES, Level.LOW, Mode.RW], Word.YES: 0}))
match Color.RED | Color.BLUE:
    case Color.RED:
        print("red")
    case Color.PURPLE:
        print("purple")
for attempt in [lambda: Color(2), lambda: Shape(3), lambda: Planet["PLUTO"]]:
    try:
        attempt()
    except (ValueError, KeyError) as error:
        print(type(error).__name__)
