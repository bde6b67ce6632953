"""The list of keys. They are handled in page/keys.js."""

from htpy import dd, div, dl, dt, kbd

from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.lists import titled
from sawbones.ui.state import Screen

_KEYS = {
    "Recording a hit": {
        "↑ ↓": "Move among characters or answers",
        "Enter": "Open the character, or confirm",
        "0–9": "Type the damage or the roll. Among words, 1 picks the first.",
        "Esc": "Close whatever is open",
    },
    "At the table": {
        "N": "Next turn or round",
        "S": "Hit several",
        "T": "Time",
        "E": "End fight, or Aftermath",
        "A": "Add characters",
        "U Ctrl-Z": "Undo",
        "R Ctrl-Shift-Z": "Redo",
        "L": "Log",
        "M": "Menu",
        "?": "This list",
    },
}


@draws("keys", apart=True)
def keys(_screen: Screen, _page: Page) -> View:
    lists = {
        title: [
            div[dt[[[kbd[key], " "] for key in either.split()]], dd[effect]]
            for either, effect in group.items()
        ]
        for title, group in _KEYS.items()
    }
    body = [titled(title, dl(".card.list.keys")[rows]) for title, rows in lists.items()]
    return View("Keyboard", body)
