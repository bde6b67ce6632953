"""Starts the players' window, which only reads."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from sawbones.browser.storage import LocalStore
from sawbones.ui.players.view import players_view, view_of_the_save


class _ReadOnlyStore(LocalStore):
    def set(self, key: str, text: str) -> None:
        pass

    def remove(self, key: str) -> None:
        pass


def draw_from_the_save(page: Any) -> None:
    try:
        view = view_of_the_save(_ReadOnlyStore(window.localStorage))
    except JsException:
        view = players_view(None)  # Storage is blocked, but the game master's tab may yet answer.
    page.showSavedView(view)
