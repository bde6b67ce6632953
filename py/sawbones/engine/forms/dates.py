"""A field for a day of the calendar, read as people really type one."""

import datetime
import re

from sawbones.engine import words
from sawbones.engine.forms.fields import Text
from sawbones.engine.refusal import Refusal

_PARTS = re.compile(r"(\d+)(?:st|nd|rd|th)?|([^\W\d_]+)")
_FILLERS = ("the", "of", "ad", "ce")
_EXAMPLE = "such as 17 May 1880"


class Date(Text):
    """Its value is the date in words, as the form shows it, or blank for none."""

    def parse(self, raw: object) -> str:
        typed = words.visible(raw.isoformat() if isinstance(raw, datetime.date) else str(raw))
        if not typed:
            return ""
        try:
            return words.date(_read(super().parse(typed)))
        except _Unclear as unclear:
            raise self.refuse(unclear.reason) from None


class _Unclear(Refusal):
    pass


def iso_date(value: str) -> str:
    """Return a `Date` field's value as it is saved."""
    return value and _read(value).isoformat()


def _read(typed: str) -> datetime.date:
    parts = _PARTS.findall(typed.casefold())
    numbers = [number for number, _ in parts if number]
    names = [name for _, name in parts if name and name not in _FILLERS]
    months = [_which(name, words.MONTHS) for name in names if not _which(name, words.WEEKDAYS)]
    if not all(months) or len(months) > 1 or len(numbers) + len(months) != 3:
        raise _Unclear(f"give a day, a month and a year, {_EXAMPLE}.")

    year_is_first = len(numbers[0]) > 2
    year = numbers.pop(0 if year_is_first else -1)
    if len(year) < 3:
        raise _Unclear(f"{year} could be a year of any century. Write it in full, {_EXAMPLE}.")
    if not datetime.MINYEAR <= int(year) <= datetime.MAXYEAR:
        raise _Unclear(f"the calendar runs from the year 1 to {datetime.MAXYEAR}.")

    first, second = *months, *map(int, numbers)
    orders = [(first, second)] if months or year_is_first else [(second, first), (first, second)]
    dates = list(dict.fromkeys(filter(None, (_date(int(year), *order) for order in orders))))
    if not dates:
        raise _Unclear(f"there is no such day as {typed}.")
    if len(dates) > 1:
        either = words.listed(map(words.date, dates), "or")
        raise _Unclear(f"{typed} could mean {either}. Write the month's name.")
    return dates[0]


def _which(start: str, names: tuple[str, ...]) -> int:
    """Count from 1 to the name that begins with these three or more letters, or return 0."""
    found = (n for n, name in enumerate(names, 1) if name.casefold().startswith(start))
    return next(found, 0) if len(start) >= 3 else 0


def _date(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except (ValueError, OverflowError):
        return None
