"""The screen that a first visit opens on, drawn by the app itself for a phone with no campaign."""

from collections.abc import Callable
from typing import Any

from sawbones.saves.store import MemoryStore
from sawbones.ui.app import App
from sawbones.ui.device import Abilities


class _NoDevice:
    """Has the usual abilities, and does nothing that it is asked to."""

    def abilities(self) -> Abilities:
        return Abilities()

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *arguments: None


def first_screen() -> dict[str, str]:
    device: Any = _NoDevice()
    frame = App(MemoryStore(), device).start()
    return {"html": frame.parts["shell"], "layout": frame.layout}
