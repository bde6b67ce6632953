"""The log of the open campaign, or of one that is only being read from a backup."""

from htpy import Node, div

from sawbones.engine.actions.notes import WriteNote
from sawbones.ui.commands import moving, play, recapping
from sawbones.ui.page import View, draws
from sawbones.ui.parts.controls import does, icon_button, name_of, switch
from sawbones.ui.parts.entries import entry_list
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import LogPage, Screen


@draws("log", LogPage, about="one or all")
def log(screen: Screen, page: LogPage) -> View:
    note = icon_button(icon("notebook-pen"), "Write a note", play.open_, [WriteNote.id, {}])
    return View("Log", _entries(screen, page), "Tap an entry to correct it", tools=note)


@draws("reading", LogPage, arrival=True)
def reading(screen: Screen, page: LogPage) -> View:
    subtitle = [name_of(screen.in_view.table.name), " · not added to this device"]
    return View("Log from a backup", _entries(screen, page), subtitle)


def _entries(screen: Screen, page: LogPage) -> Node:
    campaign = screen.in_view
    people = [(who, character.name) for who, character in campaign.table.characters.items()]
    return [
        div(".inline.log-tools")[
            switch(moving.filter_log, "Show", [("", "Everyone"), *people], page.subject),
            does(recapping.open_)[icon("book-text"), "Recap"],
        ],
        entry_list(campaign, page.subject, page.shown, recaps=True),
    ]
