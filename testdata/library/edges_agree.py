# Corners of the builtins and the library where a plainer implementation gives another value.
import calendar
import copy
import math
import re
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from fractions import Fraction
from statistics import NormalDist
from typing import Any, NamedTuple


def attempt(action: Any) -> None:
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


def complex_keeps_its_zeros() -> None:
    values: list[Any] = [1, True, -0.0, 2**70, complex(-0.0, -0.0)]
    print(complex(complex(-2.0, -0.0)), complex(3), [complex(value) for value in values])


class Loud:
    def __init__(self, n: int) -> None:
        print("made", n)
        self.n = n

    def __add__(self, other: "Loud") -> "Loud":
        print("added", other.n)
        return self

    def __radd__(self, other: int) -> "Loud":
        print("started", self.n)
        return self

    def __mul__(self, other: "Loud") -> "Loud":
        print("multiplied", other.n)
        return self


def reused_rows() -> Iterator[list[int]]:
    row = [0]
    for i in range(3):
        row[0] = i
        yield row


def totals_take_each_item_as_it_comes() -> None:
    empty: list[int] = []
    print(sum(reused_rows(), empty), sum((row for row in reused_rows()), empty))
    sum(Loud(i) for i in range(3))
    math.prod(map(Loud, range(2)), start=Loud(9))
    print(sum(0.1 for _ in range(10)), sum((i for i in range(4)), 0.5), math.prod(range(1, 5)))
    print(sum(x for x in (1, 0.1, 0.2)), math.prod(i / 2 for i in range(0)))
    mixed: list[Any] = [0.1] * 10 + [Fraction(0)]
    print(sum(mixed))


class Vast:
    def __len__(self) -> int:
        return 2**70


def counts_must_fit() -> None:
    row: Any = [1]
    vast: Any = Vast()
    attempt(lambda: row * -(2**70))
    attempt(lambda: len(vast))


class Answering:
    def __radd__(self, other: Any) -> Any:
        return "answered" if other else NotImplemented

    def __iter__(self) -> Iterator[int]:
        yield 1


def extended(row: Any, more: Any) -> Any:
    row += more
    return row


def builtins_on_any() -> None:
    table: Any = {1: 2}
    print(dict.get(table, 1), hash(range(3)), hash(range(5, 6)), hash(range(0)))
    attempt(lambda: list(zip([1], [1, 2], strict=True)))
    attempt(lambda: list(zip([1, 2], [1, 2], [1], strict=True)))
    print([extended(row, Answering()) for row in ([0], [], Counted([0]))])
    moved = FileNotFoundError(2, "gone", "a", None, "b")
    print(moved, repr(moved))


class Doubling(dict[str, int]):
    def __setitem__(self, key: str, value: int) -> None:
        super().__setitem__(key, 2 * value)


class Counted(list[int]):
    appends = 0

    def append(self, item: int) -> None:
        self.appends += 1
        super().append(item + self.appends)


class Point(NamedTuple):
    xs: list[int]

    def __deepcopy__(self, memo: Any) -> "Point":
        return Point([9])


def copies_use_the_class() -> None:
    doubling = Doubling()
    doubling["a"] = 1
    print(copy.copy(doubling), copy.deepcopy(doubling), copy.deepcopy(Point([1])))
    print(copy.copy(Counted([100, 1])), copy.deepcopy(Counted([100, 1])))
    groups: defaultdict[int, list[int]] = defaultdict(list)
    groups[1].append(2)
    print(copy.copy(groups), copy.deepcopy(groups), copy.copy(Counter([1, 1])))
    frozen, zone = frozenset([1]), timezone(timedelta(hours=1))
    print(copy.copy(frozen) is frozen, copy.deepcopy(UTC) is UTC, copy.copy(zone) is zone)


class EqualToAll:
    def __eq__(self, other: object) -> bool:
        return True


class Folding(tzinfo):
    def utcoffset(self, dt: Any) -> timedelta:
        return timedelta(hours=1 if dt.fold else 2)


def dates_and_strangers() -> None:
    day = date(2000, True, True)
    values: list[Any] = [day, datetime(2000, 1, 1), time(), timedelta(1), UTC, re.compile("a")]
    print([value == EqualToAll() for value in [*values, NormalDist()]])
    print(repr(day), values[3] + values[0], NormalDist(-0.0) - 0)
    print(calendar.timegm(day.timetuple()), calendar.timegm((1969, 12, 32, 0, -1, 61)))
    early = datetime(2000, 1, 1, 2, tzinfo=Folding())
    print(len({early, early.replace(fold=1)}), early == datetime(2000, 1, 1, tzinfo=UTC))


@contextmanager
def opened() -> Iterator[int]:
    yield 1


def a_manager_is_entered_once() -> None:
    manager = opened()

    def enter() -> None:
        with manager:
            print("inside")

    attempt(enter)
    attempt(enter)


def a_deque_is_reversed_under_its_iterator() -> None:
    queue = deque([1, 2, 3])
    items = iter(queue)
    queue.reverse()
    print(list(items))


def long_texts_are_searched_in_windows() -> None:
    patterns = [r"a.*b|a", r"(a+)(b)?\b", r"a+?\B", r"(?m)^a*$", "a*", "b$", "b a", r"\Aa|( )\w{70}"]
    for length in (63, 64, 65, 191, 400):
        for letter in "aé":
            text = "a" * length + "b " + letter * 300 + "\n" + "a" * length + "\nb\n"
            for pattern in patterns:
                spans = [found.span(found.lastindex or 0) for found in re.finditer(pattern, text)]
                first = re.compile(pattern).match(text, 1)
                print(len(spans), sum(a * 3 + b for a, b in spans), first and first.end(), end=" ")
            print(length)


def a_line_may_start_beyond_a_window() -> None:
    for letter in "aé":
        text = "begin\n" + (letter * 50 + "\n") * 9 + "end\n" + letter * 300 + "\nend"
        for pattern in (r"(?ms)^begin.*?^end", r"(?m)\w+\n^end", r"(?m)(?:.{60,}\s)?^e"):
            print([found.span() for found in re.finditer(pattern, text)])


def a_sum_may_have_items_of_several_types(wanted: bool) -> None:
    half = Fraction(1, 2)
    print(sum((x for x in (1, 1e16, 1.0, 1.0, -1e16)), 0.0))
    print(sum((x for _ in range(2) for x in (1, 1e16, 1.0, -1e16)), 0.0))
    print(sum(x for x in (half, 1, 0.1)), sum((x for x in (1, half)), 0.5))
    print(sum(x for x in (half, 1, half) if wanted))


class Tags(set[str]):
    def __init__(self, words: list[str]) -> None:
        print("tagging", words)
        super().__init__(word + "!" for word in words)
        self.uses = [0]


def a_derived_set_has_its_name_and_constructor() -> None:
    tags = Tags(["a"])
    tags.uses.append(1)
    shallow, deep = copy.copy(tags), copy.deepcopy(tags)
    print(tags, shallow, [deep], Tags([]), shallow.uses is tags.uses, deep.uses is tags.uses)
    print(deep.uses)


def names_in_order() -> None:
    print(OrderedDict.fromkeys("abca"), OrderedDict.fromkeys([2, 1], 0))
    numbers = re.compile(r"(?P<key>\w+)(=)(?P<value>\d+)").groupindex
    print(repr(numbers), numbers["value"], repr(re.compile("(a)").groupindex))


class Workdays:
    days = 5

    def __radd__(self, other: object) -> str:
        return "its own sum"

    def __rsub__(self, other: object) -> str:
        return "its own difference"

    def __gt__(self, other: object) -> bool:
        return True


def dates_leave_other_operands_to_their_classes() -> None:
    stranger: Any = Workdays()
    values: list[Any] = [date(2024, 1, 1), datetime(2024, 1, 1), time(1), timedelta(1)]
    for value in values:
        print(value + stranger, value - stranger, value < stranger)


complex_keeps_its_zeros()
totals_take_each_item_as_it_comes()
counts_must_fit()
builtins_on_any()
copies_use_the_class()
dates_and_strangers()
a_manager_is_entered_once()
a_deque_is_reversed_under_its_iterator()
long_texts_are_searched_in_windows()
a_line_may_start_beyond_a_window()
a_sum_may_have_items_of_several_types(True)
a_sum_may_have_items_of_several_types(False)
a_derived_set_has_its_name_and_constructor()
names_in_order()
dates_leave_other_operands_to_their_classes()
