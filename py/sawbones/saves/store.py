"""The little that Sawbones needs from `localStorage`, and the keys that it uses there."""

from typing import Protocol

QUOTA = 5_242_880  # letters, for the whole origin

# Keys, or how they begin. static/js/rescue.js reads the first four too.
CAMPAIGN = "sawbones:campaign:"
PAGE = "sawbones:page:"
DELETED = "sawbones:deleted:"
TEMPLATES = "sawbones:templates:"
CURRENT = "sawbones:current"
WRITER = "sawbones:pen"  # names the one tab that may write
PROBE = "sawbones:probe"  # written and removed at once, to see whether there is room


class StorageFullError(Exception):
    """A write didn't fit, and the old value stands."""


class Store(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...

    def used(self) -> int: ...


class MemoryStore:
    """Stands in when the browser blocks storage."""

    def __init__(self, quota: int | None = None) -> None:
        self.texts: dict[str, str] = {}
        self.quota = quota

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        growth = len(text) - len(self.texts[key]) if key in self.texts else len(key) + len(text)
        if self.quota is not None and growth > 0 and self.used() + growth > self.quota:
            raise StorageFullError
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def names(self) -> list[str]:
        return list(self.texts)

    def used(self) -> int:
        return sum(len(key) + len(text) for key, text in self.texts.items())
