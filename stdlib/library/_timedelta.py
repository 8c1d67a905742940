"""`datetime.timedelta`."""

import math
from typing import ClassVar, overload

from _digits import divide_to_nearest

SECOND = 1_000_000
DAY = 86400 * SECOND


def _add_part(total: tuple[int, float], count: int | float, unit: int) -> tuple[int, float]:
    """A total is whole microseconds, and the fractions of one that are left over."""
    if isinstance(count, int):
        return total[0] + count * unit, total[1]
    fraction, whole = math.modf(count)
    left_over, more = math.modf(fraction * unit)
    return total[0] + int(whole) * unit + int(more), total[1] + left_over


def _span(days: int, microseconds: int) -> "timedelta":
    """In the library, a class exists before its body has run."""
    return timedelta(days, 0, microseconds)


class timedelta:
    __module__ = "datetime"

    min: ClassVar["timedelta"] = _span(-999_999_999, 0)
    max: ClassVar["timedelta"] = _span(999_999_999, DAY - 1)
    resolution: ClassVar["timedelta"] = _span(0, 1)

    def __init__(
        self,
        days: int | float = 0,
        seconds: int | float = 0,
        microseconds: int | float = 0,
        milliseconds: int | float = 0,
        minutes: int | float = 0,
        hours: int | float = 0,
        weeks: int | float = 0,
    ) -> None:
        if type(self) is not timedelta:
            raise NotImplementedError("a subclass of `timedelta` is not supported")
        total = _add_part((0, 0.0), microseconds, 1)
        total = _add_part(total, milliseconds, 1000)
        total = _add_part(total, seconds, SECOND)
        total = _add_part(total, minutes, 60 * SECOND)
        total = _add_part(total, hours, 3600 * SECOND)
        total = _add_part(total, days, DAY)
        whole, left_over = _add_part(total, weeks, 7 * DAY)
        # A tie goes to an even total.
        self._total: int = whole - whole % 2 + round(left_over + whole % 2)
        if abs(self._total // DAY) > 999_999_999:
            raise OverflowError(f"days={self._total // DAY}; must have magnitude <= 999999999")

    @property
    def days(self) -> int:
        return self._total // DAY

    @property
    def seconds(self) -> int:
        return self._total % DAY // SECOND

    @property
    def microseconds(self) -> int:
        return self._total % SECOND

    def total_seconds(self) -> float:
        return self._total / SECOND

    def __add__(self, other: "timedelta") -> "timedelta":
        if not isinstance(other, timedelta):
            return NotImplemented
        return timedelta(0, 0, self._total + other._total)

    def __sub__(self, other: "timedelta") -> "timedelta":
        if not isinstance(other, timedelta):
            return NotImplemented
        return timedelta(0, 0, self._total - other._total)

    def __neg__(self) -> "timedelta":
        return timedelta(0, 0, -self._total)

    def __pos__(self) -> "timedelta":
        return timedelta(0, 0, self._total)

    def __abs__(self) -> "timedelta":
        return timedelta(0, 0, abs(self._total))

    def __mul__(self, other: int | float) -> "timedelta":
        if not isinstance(other, (int, float)):
            return NotImplemented
        top, bottom = (other, 1) if isinstance(other, int) else other.as_integer_ratio()
        return timedelta(0, 0, divide_to_nearest(self._total * top, bottom))

    def __rmul__(self, other: int | float) -> "timedelta":
        if not isinstance(other, (int, float)):
            return NotImplemented
        return self * other

    @overload
    def __truediv__(self, other: "timedelta") -> float: ...
    @overload
    def __truediv__(self, other: int | float) -> "timedelta": ...
    def __truediv__(self, other: "timedelta | int | float") -> "float | timedelta":
        if not isinstance(other, (timedelta, int, float)):
            return NotImplemented
        if isinstance(other, timedelta):
            return self._total / other._total
        top, bottom = (other, 1) if isinstance(other, int) else other.as_integer_ratio()
        return timedelta(0, 0, divide_to_nearest(self._total * bottom, top))

    @overload
    def __floordiv__(self, other: "timedelta") -> int: ...
    @overload
    def __floordiv__(self, other: int) -> "timedelta": ...
    def __floordiv__(self, other: "timedelta | int") -> "int | timedelta":
        if not isinstance(other, (timedelta, int)):
            return NotImplemented
        if isinstance(other, timedelta):
            return self._total // other._total
        return timedelta(0, 0, self._total // other)

    def __mod__(self, other: "timedelta") -> "timedelta":
        if not isinstance(other, timedelta):
            return NotImplemented
        return timedelta(0, 0, self._total % other._total)

    def __divmod__(self, other: "timedelta") -> tuple[int, "timedelta"]:
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._total // other._total, self % other

    def __bool__(self) -> bool:
        return self._total != 0

    def __eq__(self, other: object) -> bool:
        return self._total == other._total if isinstance(other, timedelta) else NotImplemented

    def __lt__(self, other: "timedelta") -> bool:
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._total < other._total

    def __le__(self, other: "timedelta") -> bool:
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._total <= other._total

    def __gt__(self, other: "timedelta") -> bool:
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._total > other._total

    def __ge__(self, other: "timedelta") -> bool:
        if not isinstance(other, timedelta):
            return NotImplemented
        return self._total >= other._total

    def __hash__(self) -> int:
        return hash((self.days, self.seconds, self.microseconds))

    def __str__(self) -> str:
        days = f"{self.days} day{'' if abs(self.days) == 1 else 's'}, " if self.days else ""
        fraction = f".{self.microseconds:06}" if self.microseconds else ""
        minutes, seconds = divmod(self.seconds, 60)
        return f"{days}{minutes // 60}:{minutes % 60:02}:{seconds:02}{fraction}"

    def __repr__(self) -> str:
        parts = {"days": self.days, "seconds": self.seconds, "microseconds": self.microseconds}
        shown = ", ".join([f"{name}={count}" for name, count in parts.items() if count])
        return f"datetime.timedelta({shown or 0})"
