"""Reads dates and times, for `fromisoformat` and `strptime`."""

import re

from _calendar import DAY_NAMES, MONTH_NAMES, from_iso_week, from_ordinal, to_ordinal, weekday_of

type Day = tuple[int, int, int]
# The hour, minute, second and microsecond, and the microseconds ahead of UTC.
type Clock = tuple[int, int, int, int, int | None]

_ISO_DAY = r"\d{4}(?:-\d\d-\d\d|\d{4}|-W\d\d(?:-\d)?|W\d{2,3})"
_ISO_CLOCK = r"\d\d(?::\d\d(?::\d\d(?:[.,]\d+)?)?|\d\d(?:\d\d(?:[.,]\d+)?)?)?"
_ISO_ZONE = "Z|[+-]" + _ISO_CLOCK


def _match_iso(pattern: str, text: str) -> re.Match:
    found = re.fullmatch("(?as)" + pattern, text)
    if found is None:
        raise ValueError(f"Invalid isoformat string: {text!r}")
    return found


def _day_of(text: str) -> Day:
    digits = text.replace("-", "")
    if digits[4] == "W":
        return from_ordinal(
            from_iso_week(int(digits[:4]), int(digits[5:7]), int(digits[7:] or "1"))
        )
    return int(digits[:4]), int(digits[4:6]), int(digits[6:])


def _clock_of(text: str, zone: str | None) -> Clock:
    digits = text.replace(":", "").ljust(13, "0")
    return int(digits[:2]), int(digits[2:4]), int(digits[4:6]), int(digits[7:13]), _offset_of(zone)


def _offset_of(zone: str | None) -> int | None:
    if zone is None:
        return None
    hour, minute, second, microsecond, _ = _clock_of(zone[1:], None)
    size = ((hour * 60 + minute) * 60 + second) * 1_000_000 + microsecond
    return -size if zone.startswith("-") else size


def parse_iso_day(text: str) -> Day:
    return _day_of(_match_iso(_ISO_DAY, text)[0])


def parse_iso_clock(text: str) -> Clock:
    found = _match_iso(f"T?({_ISO_CLOCK})({_ISO_ZONE})?", text)
    return _clock_of(found[1], found[2])


def parse_iso(text: str) -> tuple[Day, Clock]:
    found = _match_iso(f"({_ISO_DAY})(?:\\D({_ISO_CLOCK})({_ISO_ZONE})?)?", text)
    return _day_of(found[1]), _clock_of(found[2] or "", found[3])


def _field_pattern(code: str) -> str:
    match code:
        case "Y" | "G":
            return r"\d{4}"
        case "y":
            return r"\d\d"
        case "m" | "I":
            return "1[0-2]|0?[1-9]"
        case "d":
            return r"3[01]|[12]\d|[0 ]?[1-9]"
        case "j":
            return r"36[0-6]|3[0-5]\d|[12]\d\d|0?[1-9]\d|0{0,2}[1-9]"
        case "U" | "W":
            return r"5[0-3]|[0-4]\d|\d"
        case "V":
            return r"5[0-3]|0[1-9]|[1-4]\d|\d"
        case "w":
            return "[0-6]"
        case "u":
            return "[1-7]"
        case "Z":
            return "utc|gmt"
        case "H":
            return r"2[0-3]|[01]?\d"
        case "M":
            return r"[0-5]?\d"
        case "S":
            return r"6[01]|[0-5]?\d"
        case "f":
            return "[0-9]{1,6}"
        case "p":
            return "am|pm"
        case "z":
            seconds = r"[0-5]\d(?:\.\d{1,6})?"
            return rf"(?-i:Z)|[+-]\d\d(?::[0-5]\d(?::{seconds})?|[0-5]\d(?:{seconds})?)"
        case "a" | "A" | "b" | "B":
            names = DAY_NAMES if code in "aA" else MONTH_NAMES
            return "|".join([name[:3] if code.islower() else name for name in names])
    raise NotImplementedError(f"`%{code}` in this format is not supported")


def _part_pattern(part: re.Match) -> str:
    text: str = part[0]
    if text.isspace():
        return r"\s+"
    if text == "%%":
        return "%"
    return f"(?P<{text[1:]}>{_field_pattern(text[1:])})" if text[0] == "%" else re.escape(text)


def _weekday_in(fields: dict[str, str]) -> int | None:
    for code in reversed(fields):
        if code in "aA":
            return [name[:3] for name in DAY_NAMES].index(fields[code][:3].title())
        if code in "uw":
            return (int(fields[code]) - 1) % 7
    return None


def _ordinal_in(fields: dict[str, str], year: int) -> int | None:
    """The day, if it is given by its number in the year or by its week."""
    weekday = _weekday_in(fields)
    if "G" in fields or "V" in fields:
        is_mixed = any(code in fields for code in "YyjUW")
        if "G" not in fields or "V" not in fields or weekday is None or is_mixed:
            raise ValueError("an ISO date takes '%G', '%V' and a weekday, and no other year or day")
        return from_iso_week(int(fields["G"]), int(fields["V"]), weekday + 1)
    if "j" in fields:
        return to_ordinal(year, 1, int(fields["j"]))
    codes = [code for code in fields if code in "UW"]
    if not codes or weekday is None:
        return None
    week, start = int(fields[codes[-1]]), 6 if codes[-1] == "U" else 0
    new_year = to_ordinal(year, 1, 1)
    days_into_week = (weekday_of(new_year) - start) % 7
    weeks = week - 1 if week and not days_into_week else week
    return new_year - days_into_week + 7 * weeks + (weekday - start) % 7


def parse_formatted(text: str, pattern: str) -> tuple[Day, Clock]:
    found = re.match("(?i)" + re.sub(r"%.?|\s+|[^%\s]+", _part_pattern, pattern), text)
    if found is None:
        raise ValueError(f"time data {text!r} does not match format {pattern!r}")
    if found.end() < len(text):
        raise ValueError(f"unconverted data remains: {text[found.end() :]}")

    fields: dict[str, str] = found.groupdict()
    numbers = {"Y": 1900, "m": 1, "d": 1, "H": 0, "M": 0, "S": 0}
    for code, field in fields.items():
        if code in numbers:
            numbers[code] = int(field)
        elif code == "y":
            numbers["Y"] = 1969 + (int(field) - 69) % 100
        elif code == "I":
            numbers["H"] = int(field) % 12 + (12 if fields.get("p", "").lower() == "pm" else 0)
        elif code in "bB":
            numbers["m"] = [name[:3] for name in MONTH_NAMES].index(field[:3].title()) + 1
    day = numbers["Y"], numbers["m"], numbers["d"]
    if (ordinal := _ordinal_in(fields, numbers["Y"])) is not None:
        day = from_ordinal(ordinal)
    if "Z" in fields and "z" in fields:
        raise NotImplementedError("`%Z` together with `%z` is not supported")
    microsecond = int(fields.get("f", "").ljust(6, "0"))
    return day, (numbers["H"], numbers["M"], numbers["S"], microsecond, _offset_of(fields.get("z")))
