"""The clocks that the host gives."""

import math
from typing import NamedTuple

import _calendar
import _wick


class struct_time(NamedTuple):
    tm_year: int
    tm_mon: int
    tm_mday: int
    tm_hour: int
    tm_min: int
    tm_sec: int
    tm_wday: int
    tm_yday: int
    tm_isdst: int

    def __repr__(self) -> str:
        return (
            f"time.struct_time(tm_year={self.tm_year}, tm_mon={self.tm_mon}, "
            f"tm_mday={self.tm_mday}, tm_hour={self.tm_hour}, tm_min={self.tm_min}, "
            f"tm_sec={self.tm_sec}, tm_wday={self.tm_wday}, tm_yday={self.tm_yday}, "
            f"tm_isdst={self.tm_isdst})"
        )


def time_ns() -> int:
    return _wick.wall_clock()


def time() -> float:
    return time_ns() / 1e9


def monotonic_ns() -> int:
    return _wick.steady_clock()


def monotonic() -> float:
    return monotonic_ns() / 1e9


perf_counter = monotonic
perf_counter_ns = monotonic_ns


def sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _wick.sleep(math.ceil(seconds * 1e9))


def _broken_down(seconds: int, is_dst: int) -> struct_time:
    days, second = divmod(seconds, 86400)
    ordinal = _calendar.EPOCH_ORDINAL + days
    year, month, day = _calendar.from_ordinal(ordinal)
    day_of_year = ordinal - _calendar.to_ordinal(year, 1, 0)
    weekday = _calendar.weekday_of(ordinal)
    hour, minute = divmod(second // 60, 60)
    return struct_time(year, month, day, hour, minute, second % 60, weekday, day_of_year, is_dst)


def gmtime(seconds: float | None = None, /) -> struct_time:
    return _broken_down(math.floor(time() if seconds is None else seconds), 0)


def localtime(seconds: float | None = None, /) -> struct_time:
    whole = math.floor(time() if seconds is None else seconds)
    offset, _, is_dst = _wick.local_zone(whole)
    return _broken_down(whole + offset, int(is_dst))


def strftime(format: str, t: struct_time | None = None, /) -> str:
    if t is None:
        t = localtime()
    ordinal = _calendar.to_ordinal(t.tm_year, t.tm_mon, t.tm_mday)
    return _calendar.format_time(format, ordinal, (t.tm_hour * 60 + t.tm_min) * 60 + t.tm_sec, {})


def asctime(t: struct_time | None = None, /) -> str:
    return strftime("%c", t)


def ctime(seconds: float | None = None, /) -> str:
    return asctime(localtime(seconds))
