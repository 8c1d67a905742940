from enum import Enum, Flag, IntEnum, IntFlag, unique
from functools import cached_property


@unique
class Fine(IntEnum):
    ONE = 1
    TWO = 2


@unique
class Access(Flag):
    READ = 1
    WRITE = 2
    RUN = 4

    def __init__(self, value: int) -> None:
        self.label = f"bit {value}"

    @cached_property
    def double(self) -> int:
        return 2 * self.value


class Mode(IntFlag):
    FAST = 1


class Shelf(Enum):
    TOP = [1]


print(Fine(2).name, Access, Mode, Shelf, Flag, type(Access.READ))
print(Access.READ.label, Access.READ.double, (Access.READ | Access.RUN).double)
try:
    print((Access.READ | Access.WRITE).label)
except AttributeError as error:
    print(error)
try:
    Access(17)
except ValueError as error:
    print(error)


def constants() -> None:
    @unique
    class Twice(Enum):
        A = 1
        B = 1
        C = 2
        D = 2


def objects() -> None:
    @unique
    class Again(Flag):
        A = 1
        B = 1


for define in [constants, objects]:
    try:
        define()
    except ValueError as error:
        print(error)
