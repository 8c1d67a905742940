"""The Gregorian calendar and its text in the C locale, for `calendar`, `datetime` and `time`."""

DAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTH_NAMES = (
    "January February March April May June July August September October November December".split()
)

# Day 1 is 1 January of the year 1.
EPOCH_ORDINAL = 719163
MAX_ORDINAL = 3652059


def is_leap(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def days_in_month(year: int, month: int) -> int:
    if month == 2:
        return 29 if is_leap(year) else 28
    return 30 if month in (4, 6, 9, 11) else 31


def check_day(year: int, month: int, day: int) -> None:
    if not 1 <= month <= 12:
        raise ValueError("month must be in 1..12")
    if not 1 <= day <= days_in_month(year, month):
        raise ValueError("day is out of range for month")


# These two count years from March, so that a leap day comes last.
def to_ordinal(year: int, month: int, day: int) -> int:
    year, month = divmod(year * 12 + month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 306


def from_ordinal(ordinal: int) -> tuple[int, int, int]:
    century, quarter_days = divmod(4 * (ordinal + 305) + 3, 146097)
    year, quarter_days = divmod(quarter_days | 3, 1461)
    month, fifths = divmod(5 * (quarter_days // 4) + 2, 153)
    year, month = divmod((century * 100 + year) * 12 + month + 2, 12)
    return year, month + 1, fifths // 5 + 1


def weekday_of(ordinal: int) -> int:
    return (ordinal - 1) % 7


def to_iso_week(ordinal: int) -> tuple[int, int, int]:
    thursday = ordinal - weekday_of(ordinal) + 3
    year = from_ordinal(thursday)[0]
    return year, (thursday - to_ordinal(year, 1, 1)) // 7 + 1, weekday_of(ordinal) + 1


def from_iso_week(year: int, week: int, weekday: int) -> int:
    fourth = to_ordinal(year, 1, 4)
    monday = fourth - weekday_of(fourth) + 7 * (week - 1)
    if to_iso_week(monday)[0] != year:
        raise ValueError(f"Invalid week: {week}")
    if not 1 <= weekday <= 7:
        raise ValueError(f"Invalid day: {weekday} (range is [1, 7])")
    return monday + weekday - 1


def _number_for(code: str, ordinal: int, second: int) -> tuple[int, str] | None:
    """What a directive of `strftime` shows, with its format."""
    year, month, day = from_ordinal(ordinal)
    day_of_year = ordinal - to_ordinal(year, 1, 1)
    weekday = weekday_of(ordinal)
    hour = second // 3600
    match code:
        case "Y":
            return year, "d"
        case "y":
            return year % 100, "02"
        case "m":
            return month, "02"
        case "d" | "e":
            return day, "02" if code == "d" else "2"
        case "j":
            return day_of_year + 1, "03"
        case "H" | "k":
            return hour, "02" if code == "H" else "2"
        case "I" | "l":
            return hour % 12 or 12, "02" if code == "I" else "2"
        case "M":
            return second // 60 % 60, "02"
        case "S":
            return second % 60, "02"
        case "u":
            return weekday + 1, "d"
        case "w":
            return (weekday + 1) % 7, "d"
        case "U":
            return (day_of_year + 7 - (weekday + 1) % 7) // 7, "02"
        case "W":
            return (day_of_year + 7 - weekday) // 7, "02"
        case "G":
            return to_iso_week(ordinal)[0], "d"
        case "V":
            return to_iso_week(ordinal)[1], "02"
    return None


ABBREVIATIONS = {
    "c": "%a %b %e %H:%M:%S %Y",
    "D": "%m/%d/%y",
    "F": "%Y-%m-%d",
    "h": "%b",
    "n": "\n",
    "r": "%I:%M:%S %p",
    "R": "%H:%M",
    "t": "\t",
    "T": "%H:%M:%S",
    "x": "%m/%d/%y",
    "X": "%H:%M:%S",
}


def _text_for(code: str, ordinal: int, second: int) -> str:
    if number := _number_for(code.removeprefix("-"), ordinal, second):
        return format(number[0], "d" if code.startswith("-") else number[1])
    if code in ("a", "A"):
        return DAY_NAMES[weekday_of(ordinal)][: 3 if code == "a" else None]
    if code in ("b", "B"):
        return MONTH_NAMES[from_ordinal(ordinal)[1] - 1][: 3 if code == "b" else None]
    if code == "p":
        return "AM" if second < 12 * 3600 else "PM"
    if code == "%":
        return code
    if code in ABBREVIATIONS:
        return format_time(ABBREVIATIONS[code], ordinal, second, {})
    raise NotImplementedError(f"`%{code}` in this format is not supported")


def format_time(pattern: str, ordinal: int, second: int, given: dict[str, str]) -> str:
    """`strftime`, for a day and a second of it. `given` has the texts of more directives."""
    text = ""
    start = 0
    while (percent := pattern.find("%", start)) >= 0:
        text += pattern[start:percent]
        start = percent + (3 if pattern.startswith(("-", ":"), percent + 1) else 2)
        code = pattern[percent + 1 : start]
        text += given[code] if code in given else _text_for(code, ordinal, second)
    return text + pattern[start:]
