"""Numbers, times and chances as the table says them."""

import re
from collections.abc import Iterable
from fractions import Fraction

from sawbones.engine.limits import DAY, HOUR, MINUTE

# Control letters, Unicode's default-ignorable ones, and the blank Braille cell.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    r"\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0"
    r"\U000e0000-\U000e0fff]"
)


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def listed(words: Iterable[str], last: str = "and") -> str:
    *first, final = list(words) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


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


def day(clock: int) -> str:
    return f"Day {clock // DAY + 1}"


def moment(clock: int) -> str:
    hours, left = divmod(clock % DAY, HOUR)
    minutes, seconds = divmod(left, MINUTE)
    return f"{day(clock)}, {hours:02}:{minutes:02}" + (f":{seconds:02}" if seconds else "")


def percent(chance: Fraction) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "<1%"
    if whole == 100 and chance < 1:
        return ">99%"
    return f"{whole}%"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text).strip()


def folded(name: str) -> str:
    """Names that look the same at the table come out equal."""
    return visible(name).casefold()
