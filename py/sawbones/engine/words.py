"""Numbers, times and chances as the table says them."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from sawbones.engine.limits import DAY, HOUR, MINUTE

# Control letters, Unicode's default-ignorable ones, and the blank Braille cell.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    r"\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0"
    r"\U000e0000-\U000e0fff]"
)

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def listed(things: Iterable[str | int], last: str = "and") -> str:
    *first, final = list(map(str, things)) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def span(numbers: Sequence[int]) -> str:
    """Such as "5 to 11", for numbers in a row."""
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


@lru_cache(maxsize=256)
def label(word: str) -> str:
    """Turn a saved id such as `improvised_splint` into words."""
    return word.replace("_", " ").capitalize()


def duration(seconds: int) -> str:
    days, left = divmod(seconds, DAY)
    hours, left = divmod(left, HOUR)
    minutes, left = divmod(left, MINUTE)
    parts = [plural(days, "day")] if days else []
    parts += [f"{n} {unit}" for n, unit in ((hours, "h"), (minutes, "min"), (left, "s")) if n]
    return " ".join(parts) or "0 s"


def every(seconds: int) -> str:
    """Such as "every hour", or "every 15 min"."""
    whole = {MINUTE: "minute", HOUR: "hour", DAY: "day"}
    return f"every {whole.get(seconds) or duration(seconds)}"


def date(when: datetime.date) -> str:
    # Written short, the year 80 would read as 1980.
    year = f"{when.year:04}" if when.year < 100 else when.year
    return f"{when.day} {MONTHS[when.month - 1]} {year}"


def date_at(clock: int, start_date: str) -> str:
    """Return the date on the game's calendar, or nothing if it has none or has passed 9999."""
    try:
        return date(datetime.date.fromisoformat(start_date) + datetime.timedelta(clock // DAY))
    except (ValueError, OverflowError):
        return ""


def evening(began_at: int) -> str:
    """Name a sitting by the real day on which it began, given in seconds since 1970."""
    try:
        when = datetime.date.fromtimestamp(began_at)
    except (ValueError, OverflowError, OSError):  # the phone's clock was far out
        return "An undated evening"
    return f"{WEEKDAYS[when.weekday()]} {date(when)}"


def day(clock: int, start_date: str = "") -> str:
    numbered = f"Day {clock // DAY + 1}"
    dated = start_date and date_at(clock, start_date)
    return f"{numbered} ({dated})" if dated else numbered


def time_of_day(clock: int) -> str:
    hours, left = divmod(clock % DAY, HOUR)
    minutes, seconds = divmod(left, MINUTE)
    return f"{hours:02}:{minutes:02}" + (f":{seconds:02}" if seconds else "")


def moment(clock: int, start_date: str = "") -> str:
    return f"{day(clock, start_date)}, {time_of_day(clock)}"


def percent(chance: Fraction) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    whole = round(chance * 100)
    if whole == 0 and chance:
        return "<1%"
    if whole == 100 and chance != 1:
        return ">99%"
    return f"{whole}%"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text).strip()


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return "".join(letter for letter in parts if not unicodedata.combining(letter))


def folded(name: str) -> str:
    """Names that look the same at the table come out equal."""
    return unicodedata.normalize("NFC", visible(name)).casefold()
