"""The library works in a script that has enums which pass for ints and strings."""

import csv
import itertools
import json
import statistics
from decimal import Decimal
from enum import IntEnum, IntFlag, StrEnum
from fractions import Fraction


class Level(IntEnum):
    LOW = 1


class Mode(IntFlag):
    READ = 1


class Tone(StrEnum):
    SOFT = "soft"


class Terse(json.JSONEncoder):
    item_separator = ";"


print(Decimal("1.5") + 1, Decimal(2) == 2, Fraction(1, 2) < 1, statistics.mean([1, 2]))
print(list(csv.reader(["a,b"])))
print(json.dumps([Level.LOW, Tone.SOFT], cls=Terse), json.dumps({"a": [1, 2]}, indent=1))
first, second = itertools.tee([1, 2, 3])
[ahead] = itertools.tee(first, 1)
print(next(ahead), next(first), list(second))
