"""What every sheet has: the one dialog that holds it, a title, a way out and a scrolling body."""

from htpy import Node, dialog, div, h2, p
from markupsafe import Markup

from sawbones.engine.table import AnyCharacter
from sawbones.ui.commands import moving
from sawbones.ui.parts.controls import does, icon_button
from sawbones.ui.parts.marks import face, icon

_HEAD, _FOOT = div(".sheet-head"), div(".sheet-foot")
_TITLE = h2("#sheet-title", tabindex=-1, autofocus=True)
_BODY = div(".sheet-body", tabindex=0, role="group", aria_label="Details")
_CLOSE = Markup(icon_button(icon("x"), "Close", moving.back))
_CANCEL = Markup(does(moving.back, "", "plain")["Cancel"])


def sheet_dialog(sheet: Node) -> Node:
    """It stays in the page while sheets come and go, and page/dialog.js opens and closes it."""
    # A modal dialog silences the page's own live region.
    announcer = div("#dialog-announce.visually-hidden", aria_live="polite")
    return dialog("#dialog", aria_labelledby="sheet-title")[sheet, announcer]


def sheet_frame(
    title: Node,
    subtitle: Node,
    content: Node,
    kind: str,
    tools: Node = None,
    about: AnyCharacter | None = None,
) -> Node:
    # A cross would not say that a question's whole action goes with it.
    close = _CANCEL if kind == "question" else _CLOSE
    return div(".sheet", data_sheet=kind, data_who=about.id if about else None)[
        _HEAD[
            face(about) if about else None,
            div[sheet_title(title), p[subtitle] if subtitle else None],
            tools,
            close,
        ],
        content,
    ]


def sheet_title(title: Node) -> Node:
    return _TITLE[title]


def sheet_foot(*children: Node) -> Node:
    return _FOOT[children]


def sheet_body(*children: Node) -> Node:
    return _BODY[children]
