"""Binds the page's forms and taps to the app."""

import json
from typing import Any

from pyscript import document, when, window

from sawbones.browser import players
from sawbones.browser.phone import Phone
from sawbones.browser.storage import open_local_store
from sawbones.saves.store import MemoryStore
from sawbones.ui.app import App
from sawbones.ui.frames import Frame

# Delegated from the one permanent element, since `when` binds only to what exists.
ROOT = "#app"
INPUT_EVENTS = ("click", "submit", "input", "sawbones:command")


def start() -> None:
    page = window.sawbonesPage
    if window.sawbonesBoot.isForPlayers:
        players.draw_from_the_save(page)
    else:
        _run_the_table(page)
    document.documentElement.dataset.python = "ready"


def _run_the_table(page: Any) -> None:
    store = open_local_store()
    app = App(store or MemoryStore(), Phone(page), in_memory=store is None)

    def paint(frame: Frame | None) -> None:
        if frame:
            page.paint(json.dumps(frame._asdict()))
        if app.has_idle_work:
            page.idleWorkSoon(frame is not None)

    def on_input(event: Any) -> None:
        if command := page.readCommand(event):
            paint(app.handle(*json.loads(command)))

    def on_file(event: Any) -> None:
        paint(app.open_file(event.detail.size, event.detail.bytes.to_bytes()))

    def on_idle(_event: Any) -> None:
        paint(app.do_idle_work())

    def on_players_asking(_event: Any) -> None:
        page.tellThePlayers(app.players_view())

    for name in INPUT_EVENTS:
        when(name, ROOT)(on_input)
    when("sawbones:file", ROOT)(on_file)
    when("sawbones:idle", ROOT)(on_idle)
    when("sawbones:players", ROOT)(on_players_asking)

    paint(app.start(*json.loads(page.takeLink())))
