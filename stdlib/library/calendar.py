"""Facts about months and years. Weeks start on Monday."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

import _calendar


class Day(IntEnum):
    MONDAY = 0
    TUESDAY = 1
    WEDNESDAY = 2
    THURSDAY = 3
    FRIDAY = 4
    SATURDAY = 5
    SUNDAY = 6

    def __repr__(self) -> str:
        return f"calendar.{self.name}"


MONDAY = Day.MONDAY
TUESDAY = Day.TUESDAY
WEDNESDAY = Day.WEDNESDAY
THURSDAY = Day.THURSDAY
FRIDAY = Day.FRIDAY
SATURDAY = Day.SATURDAY
SUNDAY = Day.SUNDAY


class IllegalMonthError(ValueError):
    pass


class _Names:
    def __init__(self, names: list[str], length: int | None) -> None:
        self._names = [name[:length] for name in names]

    def __getitem__(self, index: int) -> str:
        return self._names[index]

    def __len__(self) -> int:
        return len(self._names)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __repr__(self) -> str:
        raise NotImplementedError("showing a table of names is not supported")


day_name = _Names(_calendar.DAY_NAMES, None)
day_abbr = _Names(_calendar.DAY_NAMES, 3)
month_name = _Names(["", *_calendar.MONTH_NAMES], None)
month_abbr = _Names(["", *_calendar.MONTH_NAMES], 3)


def isleap(year: int) -> bool:
    return _calendar.is_leap(year)


def leapdays(y1: int, y2: int) -> int:
    return _calendar.to_ordinal(y2, 1, 1) - _calendar.to_ordinal(y1, 1, 1) - 365 * (y2 - y1)


def weekday(year: int, month: int, day: int) -> Day:
    _calendar.check_day(year, month, day)
    return Day(_calendar.weekday_of(_calendar.to_ordinal(year, month, day)))


def monthrange(year: int, month: int) -> tuple[Day, int]:
    if not 1 <= month <= 12:
        raise IllegalMonthError(f"bad month number {month}; must be 1-12")
    return weekday(year, month, 1), _calendar.days_in_month(year, month)


def monthcalendar(year: int, month: int) -> list[list[int]]:
    first, count = monthrange(year, month)
    days = [0] * first.value + list(range(1, count + 1))
    days += [0] * (-len(days) % 7)
    return [days[start : start + 7] for start in range(0, len(days), 7)]


def timegm(tuple: Sequence[int]) -> int:
    year, month, day, hour, minute, second = tuple[:6]
    if not 1 <= year <= 9999:
        raise ValueError(f"year {year} is out of range")
    _calendar.check_day(year, month, 1)
    days = _calendar.to_ordinal(year, month, day) - _calendar.EPOCH_ORDINAL
    return ((days * 24 + hour) * 60 + minute) * 60 + second
