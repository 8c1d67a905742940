import calendar
import time as clock
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

day = date(2024, 2, 29)
print(day, repr(day + timedelta(days=366)), day - date(2023, 1, 1), day - timedelta(hours=1), day.weekday(), day.isocalendar())
print(date.fromordinal(1), date.fromisoformat("2020-W53-7"), date.fromisoformat("20240105"), day.replace(day=1) < day, f"{day:%A %-d %B}")
print(sum(date.fromordinal(n).isocalendar().week * date.fromordinal(n).day for n in range(1, 3652059, 9973)))
span = timedelta(days=-1.5, hours=1, microseconds=2.5)
print(span, repr(span), span * 2, 0.5 * span, span / 4, span / timedelta(hours=1), span // timedelta(minutes=7), abs(span), span.total_seconds())
india = timezone(timedelta(hours=5, minutes=30), "IST")
moment = datetime(2025, 1, 31, 21, 15, 0, 120000, tzinfo=timezone.utc)
print(moment, repr(moment.astimezone(india)), moment.timestamp(), moment.astimezone(india) == moment, moment.isoformat(timespec="milliseconds"))
print(moment.astimezone(india).strftime("%a %b %d %y %I:%M:%S.%f %p %z %Z %j %U %W %G-%V-%u %c %x %%"))
print(datetime.fromisoformat("2025-01-31T21:15:00Z") - moment, datetime.fromisoformat("2025-01-31 01:02-03:30"), datetime.fromtimestamp(1e9 + 0.5, UTC))
print(repr(datetime.strptime("3 mar 69  1:05pm +0100", "%d %b %y %I:%M%p %z")), repr(moment.date()), repr(moment.time()), moment - timedelta(weeks=1))
print(datetime.combine(day, time(8, 30)), moment.replace(hour=0, tzinfo=None), time.fromisoformat("04:05:06.5") > time(4), day == datetime(2024, 2, 29))
print(sorted({moment + timedelta(1), moment, moment.astimezone(india)})[1], moment.timetuple(), moment.ctime())
print(clock.strftime("%F %T", clock.gmtime(86399.9)), calendar.monthrange(2024, 2), calendar.monthcalendar(2021, 2)[0], calendar.month_abbr[3], calendar.leapdays(1900, 2001))
for text in ["2023-02-29", "2023-13-01", "tomorrow"]:
    try:
        date.fromisoformat(text)
    except ValueError as error:
        print(error)
try:
    print(moment < datetime(2025, 1, 1))
except TypeError as mistake:
    print(mistake)
print(date.max, time.max, divmod(span, timedelta(hours=5)))


class Summer(tzinfo):
    def utcoffset(self, dt: datetime | None) -> timedelta:
        return timedelta(hours=1) + self.dst(dt)

    def dst(self, dt: datetime | None) -> timedelta:
        return timedelta(hours=dt is not None and 4 <= dt.month <= 10)


summer = datetime(2024, 6, 1, 12, tzinfo=timezone.utc).astimezone(Summer())
print(summer.isoformat(), summer.utctimetuple(), date.resolution, datetime.resolution, type(date.resolution))
print((summer - datetime(2024, 1, 1, tzinfo=timezone.utc)).days, (summer - timedelta(1)).day, timedelta(3) / timedelta(2) + 1)
for year in range(2017, 2025):
    print([str(datetime.strptime(f"{year} {week} 1 UTC", form))[:10] for week in (0, 1, 52) for form in ("%Y %U %w %Z", "%Y %W %u %Z")], datetime.strptime(f"{year} 1 Sun", "%G %V %a"))
