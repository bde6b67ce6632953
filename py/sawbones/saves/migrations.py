"""The save format's version, and the steps that bring an older save up to it."""

from collections.abc import Callable
from typing import Any

from sawbones.engine.refusal import Refusal
from sawbones.saves import format_2, format_3
from sawbones.saves.codec import Damaged, at, expect

Bundle = dict[str, Any]  # {"save": a campaign's record, "pages": its packed log pages by name}

# Append only: entry 0 turns format 1 into format 2, and so on. Never edit a released one.
MIGRATIONS: list[Callable[[Bundle], Bundle]] = [format_2.from_format_1, format_3.from_format_2]


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(bundle: Bundle) -> Bundle:
    version = at("format", lambda raw: expect(int, raw), bundle["save"].get("format"))
    if version < 1:
        raise Damaged("there is no such format", "format")
    if version > current_format():
        raise Refusal("It was saved by a newer release of Sawbones. Update the app to open it.")
    for step in MIGRATIONS[version - 1 :]:
        try:
            bundle = step(bundle)
        except format_2.MISSHAPEN:
            raise Damaged(f"it doesn't have the shape of format {version}") from None
        bundle["save"]["format"] = version = version + 1
    return bundle
