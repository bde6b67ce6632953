"""The list of keys. They are handled in page/keys.js."""

from htpy import Node, dd, div, dl, dt, kbd

from sawbones.ui.page import Page, draws
from sawbones.ui.state import Screen

_KEYS = {
    "Arrows": "Move from one character to the next, or among the answers to a question",
    "Enter": "Record a hit on the current character, or confirm what you chose",
    "0 to 9": "Type the damage or the roll. Where the answers are words, 1 picks the first.",
    "Esc": "Close whatever is open",
    "U or Ctrl-Z": "Undo",
    "R or Ctrl-Shift-Z": "Redo",
    "S": "Hit several characters at once",
    "N": "Go to the next turn, or the next round",
    "T": "Let time pass",
    "E": "End the fight, or see who needs care after it",
    "A": "Add characters",
    "L": "Open the log",
    "M": "Open the menu",
    "?": "Show this list",
}


@draws("keys")
def keys(_screen: Screen, _page: Page) -> tuple[Node, Node]:
    return "Keyboard", dl(".keys")[[div[dt[kbd[key]], dd[does]] for key, does in _KEYS.items()]]
