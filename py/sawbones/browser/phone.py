"""The phone's abilities, through the page's own JavaScript."""

import json
import time
from typing import Any

from sawbones.ui.device import Abilities


class Phone:
    def __init__(self, page: Any) -> None:
        self._page = page

    def abilities(self) -> Abilities:
        return Abilities(**json.loads(self._page.abilities()))

    def address(self) -> str:
        return str(self._page.address())

    def now(self) -> int:
        return int(time.time())

    def send(self, way: str, text: str, filename: str, receipt: str) -> None:
        self._page.send(way, text, filename, receipt)

    def set_theme(self, theme: str) -> None:
        self._page.setTheme(theme)

    def ask_to_persist(self) -> None:
        self._page.askToPersist()

    def print_page(self) -> None:
        self._page.print()

    def update(self) -> None:
        self._page.update()
