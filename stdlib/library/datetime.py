"""Dates and times. A clock reading is kept as the microseconds since midnight."""

import math
from time import _broken_down, struct_time
from typing import Any, ClassVar, NamedTuple, Self, overload

import _calendar
import _time_parsing
import _timedelta
import _wick
from _timedelta import DAY, SECOND

MINYEAR = 1
MAXYEAR = 9999

timedelta = _timedelta.timedelta

# As the microseconds since the start of day 0, which is how moments are counted here.
_EPOCH = _calendar.EPOCH_ORDINAL * DAY


class tzinfo:
    def utcoffset(self, dt: "datetime | None", /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement utcoffset()")

    def dst(self, dt: "datetime | None", /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement dst()")

    def tzname(self, dt: "datetime | None", /) -> str | None:
        raise NotImplementedError("a tzinfo subclass must implement tzname()")

    def fromutc(self, dt: "datetime", /) -> "datetime":
        if dt.tzinfo is not self:
            raise ValueError("fromutc: dt.tzinfo is not self")
        offset, saving = dt.utcoffset(), dt.dst()
        if offset is None or saving is None:
            missing = "utcoffset" if offset is None else "dst"
            raise ValueError(f"fromutc: non-None {missing}() result required")
        standard = dt + (offset - saving)
        saving = standard.dst()
        if saving is None:
            raise ValueError("fromutc: tz.dst() gave inconsistent results; cannot convert")
        return standard + saving


type _Zone = tzinfo | None


def _new_utc() -> "timezone":
    return timezone(timedelta())


class timezone(tzinfo):
    utc: ClassVar["timezone"] = _new_utc()

    def __init__(self, offset: timedelta, name: str | None = None) -> None:
        if abs(offset._total) >= DAY:
            raise ValueError(
                "offset must be a timedelta strictly between -timedelta(hours=24) and "
                f"timedelta(hours=24), not {offset!r}."
            )
        self._offset = offset
        self._name = name

    def utcoffset(self, dt: "datetime | None", /) -> timedelta:
        return self._offset

    def dst(self, dt: "datetime | None", /) -> None:
        return None

    def tzname(self, dt: "datetime | None", /) -> str:
        return str(self)

    def fromutc(self, dt: "datetime", /) -> "datetime":
        if dt.tzinfo is not self:
            raise ValueError("fromutc: dt.tzinfo is not self")
        return dt + self._offset

    def __eq__(self, other: object) -> bool:
        return self._offset == other._offset if isinstance(other, timezone) else NotImplemented

    def __copy__(self) -> "timezone":
        return timezone(self._offset, self._name) if self._offset or self._name is not None else UTC

    def __deepcopy__(self, memo: Any) -> "timezone":
        return self.__copy__()

    def __hash__(self) -> int:
        return hash(self._offset)

    def __str__(self) -> str:
        name = self._name
        return name if name is not None else "UTC" + _offset_text(self._offset or None, ":")

    def __repr__(self) -> str:
        if self._name is not None:
            return f"datetime.timezone({self._offset!r}, {self._name!r})"
        return f"datetime.timezone({self._offset!r})" if self._offset else "datetime.timezone.utc"


UTC = timezone.utc  # noqa: UP017


def _zone_at(offset: int | None) -> timezone | None:
    if offset is None:
        return None
    return timezone(timedelta(0, 0, offset)) if offset else UTC


def _clock_of(hour: int, minute: int, second: int, microsecond: int, fold: int) -> int:
    if not 0 <= hour < 24:
        raise ValueError("hour must be in 0..23")
    if not 0 <= minute < 60:
        raise ValueError("minute must be in 0..59")
    if not 0 <= second < 60:
        raise ValueError("second must be in 0..59")
    if not 0 <= microsecond < SECOND:
        raise ValueError("microsecond must be in 0..999999")
    if fold not in (0, 1):
        raise ValueError("fold must be either 0 or 1")
    return ((hour * 60 + minute) * 60 + second) * SECOND + microsecond


def _clock_parts(clock: int) -> tuple[int, int, int, int]:
    seconds = clock // SECOND
    return seconds // 3600, seconds // 60 % 60, seconds % 60, clock % SECOND


def _clock_text(clock: int, timespec: str) -> str:
    if timespec == "auto":
        timespec = "microseconds" if clock % SECOND else "seconds"
    lengths = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}
    if timespec not in lengths:
        raise ValueError("Unknown timespec value")
    hour, minute, second, microsecond = _clock_parts(clock)
    return f"{hour:02}:{minute:02}:{second:02}.{microsecond:06}"[: lengths[timespec]]


def _clock_repr(clock: int) -> str:
    count = 4 if clock % SECOND else 3 if clock % (60 * SECOND) else 2
    return ", ".join([str(part) for part in _clock_parts(clock)][:count])


def _offset_text(offset: timedelta | None, colon: str) -> str:
    if offset is None:
        return ""
    size = abs(offset._total)
    text = _clock_text(size, "auto" if size % (60 * SECOND) else "minutes")
    return ("-" if offset._total < 0 else "+") + text.replace(":", colon)


def _format(pattern: str, moment: int, offset: timedelta | None, zone_name: str | None) -> str:
    given = {
        "f": f"{moment % SECOND:06}",
        "z": _offset_text(offset, ""),
        ":z": _offset_text(offset, ":"),
        "Z": zone_name or "",
    }
    return _calendar.format_time(pattern, moment // DAY, moment % DAY // SECOND, given)


def _offset_between(a: timedelta | None, b: timedelta | None, mistake: str) -> int:
    if a is not None and b is not None:
        return a._total - b._total
    if a is not None or b is not None:
        raise TypeError(mistake)
    return 0


def _moment_of_timestamp(timestamp: int | float) -> int:
    if isinstance(timestamp, int):
        return _EPOCH + timestamp * SECOND
    fraction, whole = math.modf(timestamp)
    return _EPOCH + int(whole) * SECOND + round(fraction * 1e6)


def _local_offset(utc_moment: int) -> int:
    return _wick.local_zone((utc_moment - _EPOCH) // SECOND)[0] * SECOND


def _local_to_utc(moment: int, fold: int) -> int:
    """Where the clocks change, `fold` chooses between the offsets before and after."""
    preferred = _local_offset(moment + (DAY if fold else -DAY))
    other = _local_offset(moment - preferred)
    return moment - (other if _local_offset(moment - other) == other else preferred)


def _day_of(ordinal: int) -> tuple[int, int, int]:
    if not 1 <= ordinal <= _calendar.MAX_ORDINAL:
        raise OverflowError("date value out of range")
    return _calendar.from_ordinal(ordinal)


class IsoCalendarDate(NamedTuple):
    year: int
    week: int
    weekday: int

    def __repr__(self) -> str:
        fields = f"year={self.year}, week={self.week}, weekday={self.weekday}"
        return f"datetime.IsoCalendarDate({fields})"


def _date_at(ordinal: int) -> "date":
    return date(*_day_of(ordinal))


class date:
    min: ClassVar["date"] = _date_at(1)
    max: ClassVar["date"] = _date_at(_calendar.MAX_ORDINAL)
    resolution: ClassVar[timedelta] = timedelta(1)

    def __init__(self, year: int, month: int, day: int) -> None:
        if type(self) is not date and type(self) is not datetime:
            raise NotImplementedError("a subclass of `date` is not supported")
        if not MINYEAR <= year <= MAXYEAR:
            raise ValueError(f"year {year} is out of range")
        _calendar.check_day(year, month, day)
        self._year = int(year)
        self._month = int(month)
        self._day = int(day)
        self._ordinal = _calendar.to_ordinal(year, month, day)

    @classmethod
    def today(cls) -> Self:
        return cls.fromtimestamp(_wick.wall_clock() / 1e9)

    @classmethod
    def fromtimestamp(cls, timestamp: int | float, /) -> Self:
        moment = _moment_of_timestamp(math.floor(timestamp))
        return cls(*_calendar.from_ordinal((moment + _local_offset(moment)) // DAY))

    @classmethod
    def fromordinal(cls, ordinal: int, /) -> Self:
        if ordinal < 1:
            raise ValueError("ordinal must be >= 1")
        return cls(*_calendar.from_ordinal(ordinal))

    @classmethod
    def fromisocalendar(cls, year: int, week: int, day: int) -> Self:
        return cls.fromordinal(_calendar.from_iso_week(year, week, day))

    @classmethod
    def fromisoformat(cls, date_string: str, /) -> Self:
        return cls(*_time_parsing.parse_iso_day(date_string))

    @property
    def year(self) -> int:
        return self._year

    @property
    def month(self) -> int:
        return self._month

    @property
    def day(self) -> int:
        return self._day

    def replace(
        self, year: int | None = None, month: int | None = None, day: int | None = None
    ) -> "date":
        return date(
            self.year if year is None else year,
            self.month if month is None else month,
            self.day if day is None else day,
        )

    def toordinal(self) -> int:
        return self._ordinal

    def weekday(self) -> int:
        return _calendar.weekday_of(self._ordinal)

    def isoweekday(self) -> int:
        return self.weekday() + 1

    def isocalendar(self) -> IsoCalendarDate:
        return IsoCalendarDate(*_calendar.to_iso_week(self._ordinal))

    def _moment(self) -> int:
        return self._ordinal * DAY

    def timetuple(self) -> struct_time:
        return _broken_down((self._moment() - _EPOCH) // SECOND, -1)

    def _day_text(self) -> str:
        return f"{self._year:04}-{self._month:02}-{self._day:02}"

    def isoformat(self) -> str:
        return self._day_text()

    def strftime(self, format: str) -> str:
        return _format(format, self._moment(), None, None)

    def ctime(self) -> str:
        return self.strftime("%a %b %e %H:%M:%S ") + f"{self._year:04}"

    def __add__(self, other: timedelta) -> "date":
        if not isinstance(other, timedelta):
            return NotImplemented
        return _date_at(self._ordinal + other.days)

    def __radd__(self, other: timedelta) -> "date":
        if not isinstance(other, timedelta):
            return NotImplemented
        return self + other

    @overload
    def __sub__(self, other: "date") -> timedelta: ...
    @overload
    def __sub__(self, other: timedelta) -> "date": ...
    def __sub__(self, other: "date | timedelta") -> "timedelta | date":
        if not isinstance(other, (date, timedelta)):
            return NotImplemented
        if isinstance(other, timedelta):
            return _date_at(self._ordinal - other.days)
        return timedelta(0, 0, self._since(other, "subtract"))

    def _since(self, other: "date", verb: str) -> int:
        if isinstance(other, datetime):
            raise TypeError(f"can't {verb} datetime.datetime to datetime.date")
        return self._moment() - other._moment()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, date):
            return NotImplemented
        return not isinstance(other, datetime) and self._ordinal == other._ordinal

    def __lt__(self, other: "date") -> bool:
        if not isinstance(other, date):
            return NotImplemented
        return self._since(other, "compare") < 0

    def __le__(self, other: "date") -> bool:
        if not isinstance(other, date):
            return NotImplemented
        return self._since(other, "compare") <= 0

    def __gt__(self, other: "date") -> bool:
        if not isinstance(other, date):
            return NotImplemented
        return self._since(other, "compare") > 0

    def __ge__(self, other: "date") -> bool:
        if not isinstance(other, date):
            return NotImplemented
        return self._since(other, "compare") >= 0

    def __hash__(self) -> int:
        return self._ordinal

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        return f"datetime.date({self._year}, {self._month}, {self._day})"


class _ClockReading:
    """The attributes that `time` and `datetime` have in common."""

    _clock: int
    _tzinfo: _Zone
    _fold: int

    @property
    def hour(self) -> int:
        return self._clock // (3600 * SECOND)

    @property
    def minute(self) -> int:
        return self._clock // (60 * SECOND) % 60

    @property
    def second(self) -> int:
        return self._clock // SECOND % 60

    @property
    def microsecond(self) -> int:
        return self._clock % SECOND

    @property
    def tzinfo(self) -> _Zone:
        return self._tzinfo

    @property
    def fold(self) -> int:
        return self._fold


def _time_at(clock: int) -> "time":
    return time(*_clock_parts(clock))


class time(_ClockReading):
    min: ClassVar["time"] = _time_at(0)
    max: ClassVar["time"] = _time_at(DAY - 1)
    resolution: ClassVar[timedelta] = timedelta.resolution

    def __init__(
        self,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: _Zone = None,
        *,
        fold: int = 0,
    ) -> None:
        if type(self) is not time:
            raise NotImplementedError("a subclass of `time` is not supported")
        self._clock = _clock_of(hour, minute, second, microsecond, fold)
        self._tzinfo = tzinfo
        self._fold = int(fold)

    @classmethod
    def fromisoformat(cls, time_string: str, /) -> Self:
        hour, minute, second, microsecond, offset = _time_parsing.parse_iso_clock(time_string)
        return cls(hour, minute, second, microsecond, _zone_at(offset))

    def replace(
        self,
        hour: int | None = None,
        minute: int | None = None,
        second: int | None = None,
        microsecond: int | None = None,
        tzinfo: "_Zone | bool" = True,
        *,
        fold: int | None = None,
    ) -> "time":
        return time(
            self.hour if hour is None else hour,
            self.minute if minute is None else minute,
            self.second if second is None else second,
            self.microsecond if microsecond is None else microsecond,
            self.tzinfo if isinstance(tzinfo, bool) else tzinfo,
            fold=self.fold if fold is None else fold,
        )

    def utcoffset(self) -> timedelta | None:
        zone = self._tzinfo
        return None if zone is None else zone.utcoffset(None)

    def dst(self) -> timedelta | None:
        zone = self._tzinfo
        return None if zone is None else zone.dst(None)

    def tzname(self) -> str | None:
        zone = self._tzinfo
        return None if zone is None else zone.tzname(None)

    def isoformat(self, timespec: str = "auto") -> str:
        return _clock_text(self._clock, timespec) + _offset_text(self.utcoffset(), ":")

    def strftime(self, format: str) -> str:
        moment = _calendar.to_ordinal(1900, 1, 1) * DAY + self._clock
        return _format(format, moment, self.utcoffset(), self.tzname())

    def _since(self, other: "time") -> int:
        mistake = "can't compare offset-naive and offset-aware times"
        return (
            self._clock
            - other._clock
            - _offset_between(self.utcoffset(), other.utcoffset(), mistake)
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, time):
            return NotImplemented
        return (self.utcoffset() is None) == (other.utcoffset() is None) and self._since(other) == 0

    def __lt__(self, other: "time") -> bool:
        if not isinstance(other, time):
            return NotImplemented
        return self._since(other) < 0

    def __le__(self, other: "time") -> bool:
        if not isinstance(other, time):
            return NotImplemented
        return self._since(other) <= 0

    def __gt__(self, other: "time") -> bool:
        if not isinstance(other, time):
            return NotImplemented
        return self._since(other) > 0

    def __ge__(self, other: "time") -> bool:
        if not isinstance(other, time):
            return NotImplemented
        return self._since(other) >= 0

    def __hash__(self) -> int:
        offset = self.utcoffset()
        return self._clock - (0 if offset is None else offset._total)

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        zone = "" if self._tzinfo is None else f", tzinfo={self._tzinfo!r}"
        fold = ", fold=1" if self._fold else ""
        return f"datetime.time({_clock_repr(self._clock)}{zone}{fold})"


# In `datetime`, these names are methods.
type _Date = date
type _Time = time


def _datetime_at(moment: int, zone: _Zone, fold: int = 0) -> "datetime":
    year, month, day = _day_of(moment // DAY)
    hour, minute, second, microsecond = _clock_parts(moment % DAY)
    return datetime(year, month, day, hour, minute, second, microsecond, zone, fold=fold)


class datetime(date, _ClockReading):
    min: ClassVar["datetime"] = _datetime_at(DAY, None)
    max: ClassVar["datetime"] = _datetime_at((_calendar.MAX_ORDINAL + 1) * DAY - 1, None)
    resolution: ClassVar[timedelta] = timedelta.resolution

    def __init__(
        self,
        year: int,
        month: int,
        day: int,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: _Zone = None,
        *,
        fold: int = 0,
    ) -> None:
        super().__init__(year, month, day)
        self._clock = _clock_of(hour, minute, second, microsecond, fold)
        self._tzinfo = tzinfo
        self._fold = int(fold)

    @staticmethod
    def _from_utc(moment: int, zone: _Zone) -> "datetime":
        if zone is not None:
            return zone.fromutc(_datetime_at(moment, zone))
        local = moment + _local_offset(moment)
        return _datetime_at(local, None, int(_local_to_utc(local, 0) != moment))

    @staticmethod
    def _from_parsed(day: _time_parsing.Day, clock: _time_parsing.Clock) -> "datetime":
        return datetime(
            day[0], day[1], day[2], clock[0], clock[1], clock[2], clock[3], _zone_at(clock[4])
        )

    @classmethod
    def now(cls, tz: _Zone = None) -> Self:
        return cls._from_utc(_EPOCH + _wick.wall_clock() // 1000, tz)

    @classmethod
    def utcnow(cls) -> Self:
        return _datetime_at(_EPOCH + _wick.wall_clock() // 1000, None)

    @classmethod
    def fromtimestamp(cls, timestamp: int | float, tz: _Zone = None) -> Self:
        return cls._from_utc(_moment_of_timestamp(timestamp), tz)

    @classmethod
    def utcfromtimestamp(cls, timestamp: int | float, /) -> Self:
        return _datetime_at(_moment_of_timestamp(timestamp), None)

    @classmethod
    def combine(cls, date: _Date, time: _Time, tzinfo: "_Zone | bool" = True) -> Self:
        zone = time.tzinfo if isinstance(tzinfo, bool) else tzinfo
        return _datetime_at(date._ordinal * DAY + time._clock, zone, time.fold)

    @classmethod
    def fromisoformat(cls, date_string: str, /) -> Self:
        return cls._from_parsed(*_time_parsing.parse_iso(date_string))

    @classmethod
    def strptime(cls, date_string: str, format: str, /) -> Self:
        return cls._from_parsed(*_time_parsing.parse_formatted(date_string, format))

    def date(self) -> _Date:
        return date(self._year, self._month, self._day)

    def time(self) -> _Time:
        return self.timetz().replace(tzinfo=None)

    def timetz(self) -> _Time:
        return time(
            self.hour, self.minute, self.second, self.microsecond, self._tzinfo, fold=self._fold
        )

    def replace(
        self,
        year: int | None = None,
        month: int | None = None,
        day: int | None = None,
        hour: int | None = None,
        minute: int | None = None,
        second: int | None = None,
        microsecond: int | None = None,
        tzinfo: "_Zone | bool" = True,
        *,
        fold: int | None = None,
    ) -> "datetime":
        return datetime(
            self.year if year is None else year,
            self.month if month is None else month,
            self.day if day is None else day,
            self.hour if hour is None else hour,
            self.minute if minute is None else minute,
            self.second if second is None else second,
            self.microsecond if microsecond is None else microsecond,
            self.tzinfo if isinstance(tzinfo, bool) else tzinfo,
            fold=self.fold if fold is None else fold,
        )

    def utcoffset(self) -> timedelta | None:
        zone = self._tzinfo
        return None if zone is None else zone.utcoffset(self)

    def dst(self) -> timedelta | None:
        zone = self._tzinfo
        return None if zone is None else zone.dst(self)

    def tzname(self) -> str | None:
        zone = self._tzinfo
        return None if zone is None else zone.tzname(self)

    def _moment(self) -> int:
        return self._ordinal * DAY + self._clock

    def _utc_moment(self) -> int:
        offset = self.utcoffset()
        if offset is None:
            return _local_to_utc(self._moment(), self._fold)
        return self._moment() - offset._total

    def timestamp(self) -> float:
        since_epoch = self._utc_moment() - _EPOCH
        if self._tzinfo is None:
            return since_epoch // SECOND + self.microsecond / 1e6
        return since_epoch / SECOND

    def astimezone(self, tz: _Zone = None) -> "datetime":
        if tz is not None and tz is self._tzinfo:
            return self
        moment = self._utc_moment()
        if tz is None:
            offset, name, _ = _wick.local_zone((moment - _EPOCH) // SECOND)
            tz = timezone(timedelta(0, offset), name)
        return self._from_utc(moment, tz)

    def timetuple(self) -> struct_time:
        dst = self.dst()
        return _broken_down(
            (self._moment() - _EPOCH) // SECOND, -1 if dst is None else int(bool(dst))
        )

    def utctimetuple(self) -> struct_time:
        moment = self._moment() if self.utcoffset() is None else self._utc_moment()
        return _broken_down((moment - _EPOCH) // SECOND, 0)

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        if len(sep) != 1:
            raise TypeError("isoformat() argument 1 must be a unicode character, not str")
        clock = _clock_text(self._clock, timespec)
        return self._day_text() + sep + clock + _offset_text(self.utcoffset(), ":")

    def strftime(self, format: str) -> str:
        zone_name = self.tzname() if "%Z" in format else None
        return _format(format, self._moment(), self.utcoffset(), zone_name)

    def __add__(self, other: timedelta) -> "datetime":
        if not isinstance(other, timedelta):
            return NotImplemented
        return _datetime_at(self._moment() + other._total, self._tzinfo)

    def __radd__(self, other: timedelta) -> "datetime":
        if not isinstance(other, timedelta):
            return NotImplemented
        return self + other

    @overload
    def __sub__(self, other: _Date) -> timedelta: ...
    @overload
    def __sub__(self, other: timedelta) -> "datetime": ...
    def __sub__(self, other: _Date | timedelta) -> "timedelta | datetime":
        if not isinstance(other, (date, timedelta)):
            return NotImplemented
        if isinstance(other, timedelta):
            return _datetime_at(self._moment() - other._total, self._tzinfo)
        return timedelta(0, 0, self._since(other, "subtract"))

    def _since(self, other: _Date, verb: str) -> int:
        if not isinstance(other, datetime):
            raise TypeError(f"can't {verb} datetime.datetime to datetime.date")
        difference = self._moment() - other._moment()
        if self._tzinfo is other._tzinfo:
            return difference
        mistake = f"can't {verb} offset-naive and offset-aware datetimes"
        return difference - _offset_between(self.utcoffset(), other.utcoffset(), mistake)

    def _offset_at_fold(self, fold: int) -> timedelta | None:
        is_fixed = self._tzinfo is None or isinstance(self._tzinfo, timezone)
        return (self if is_fixed or fold == self._fold else self.replace(fold=fold)).utcoffset()

    def _depends_on_fold(self) -> bool:
        return self._offset_at_fold(0) != self._offset_at_fold(1)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, datetime):
            return False if isinstance(other, date) else NotImplemented
        if self._tzinfo is other._tzinfo:
            return self._moment() == other._moment()
        # The hash ignores `fold`, so a reading that depends on it equals none in another zone.
        return (
            (self.utcoffset() is None) == (other.utcoffset() is None)
            and self._since(other, "compare") == 0
            and not (self._depends_on_fold() or other._depends_on_fold())
        )

    def __hash__(self) -> int:
        offset = self._offset_at_fold(0)
        return self._moment() - (0 if offset is None else offset._total)

    def __str__(self) -> str:
        return self.isoformat(" ")

    def __repr__(self) -> str:
        fields = f"{self._year}, {self._month}, {self._day}, {_clock_repr(self._clock)}"
        fold = ", fold=1" if self._fold else ""
        zone = "" if self._tzinfo is None else f", tzinfo={self._tzinfo!r}"
        return f"datetime.datetime({fields}{fold}{zone})"
