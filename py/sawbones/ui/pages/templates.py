"""The templates that mooks are made from, searched as you type."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from htpy import Node, div, input, label, p, small, span

from sawbones.engine import words
from sawbones.engine.actions.template_search import (
    choice_of,
    deletable,
    every_template,
    matching,
    numbers_for,
    own_templates,
)
from sawbones.engine.forms import Values
from sawbones.engine.library import Creature, free_name
from sawbones.engine.play import AnyPosition
from sawbones.engine.refusal import Refusal
from sawbones.ui.commands import moving, play
from sawbones.ui.commands.tap import NAMES, Tap, command
from sawbones.ui.page import AT_A_TIME, Page, View, draws
from sawbones.ui.parts.controls import buttons, does, error, icon_button, name_of, opens
from sawbones.ui.parts.lists import LINE, card_of, line, show_more, titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen


@dataclass(eq=False)
class TemplatesPage(Page):
    sought: str = ""

    @property
    def whereabouts(self) -> Values:
        """Where the mooks are to go, if that was chosen on the way here."""
        return dict(json.loads(self.subject or "{}"))


@command("find_template")
def find(screen: Screen, tap: Tap) -> None:
    page = screen.top(TemplatesPage)
    page.sought, page.shown = tap.arg, AT_A_TIME


@command("copy_template")
def copy(screen: Screen, tap: Tap) -> None:
    screen.refuse_while_asking()
    whereabouts, inputs = screen.top(TemplatesPage).whereabouts, json.loads(tap.arg)
    play.commit(screen, lambda: screen.playing.begin("new_template", inputs))
    play.open_form(screen, "add_mooks", {"template": inputs["name"], **whereabouts})


@draws("templates", TemplatesPage)
def templates(screen: Screen, page: TemplatesPage) -> View:
    campaign, position = screen.playing, screen.playing.position
    everything = every_template(position)
    found = matching(everything, page.sought)
    box = input(
        type="search",
        placeholder=f"Search {words.plural(len(everything), 'template')}",
        aria_label="Search the templates",
        value=page.sought,
        autocomplete="off",
        data_change=NAMES[find],
        data_keep=True,
    )
    body = [
        error(screen.library.templates.problems.get(campaign.game.id, "")),
        label(".search")[icon("search"), box],
        card_of(*(_line(position, creature, page) for creature in found[: page.shown])),
        None if found else p(".help")["No template has that name. You can make or import one."],
        show_more(len(found), page, "button whole"),
        titled("From your other campaigns", card_of(*_from_other_campaigns(screen, page))),
    ]
    deletes = icon_button(icon("trash-2"), "Delete a template", play.open_, ["forget_template", {}])
    return View(
        "Templates",
        body,
        "Tap one to add mooks",
        foot=buttons(
            opens("new_template")[icon("plus"), "New template"],
            opens("add_templates")[icon("upload"), "Import"],
        ),
        tools=deletes if deletable(position) else None,
    )


def _line(position: AnyPosition, creature: Creature, page: TemplatesPage) -> Node:
    choice = choice_of(position, creature)
    if choice.refusal:
        return p(class_=[LINE, "help"])[choice.refusal]
    name = creature.name
    adds = opens("add_mooks", f"{LINE} grow", template=name, **page.whereabouts)
    inputs = {"name": name, **numbers_for(position, creature), "note": creature.note}
    return div(".inline")[
        adds[span(".grow")[span[name_of(name)], " ", small[choice.hint]]],
        icon_button(icon("skull"), f"How deadly is {name}?", moving.go, f"deadly:template:{name}"),
        icon_button(icon("pencil"), f"Edit {name}", play.open_, ["new_template", inputs]),
    ]


def _from_other_campaigns(screen: Screen, page: TemplatesPage) -> Iterator[Node]:
    """A campaign may hold templates of its own, which a tap copies into the library."""
    here = screen.playing.position
    seen = {name: creature._replace(note="") for name, creature in deletable(here).items()}
    for shelved in screen.library.shelf():
        other = shelved.campaign
        if not other or shelved.deleted or other.game is not screen.playing.game:
            continue
        for creature in matching(own_templates(other.position), page.sought):
            if words.folded(name := free_name(creature, seen)) in seen:
                continue
            seen[words.folded(name)] = creature
            with suppress(Refusal):
                copies = does(copy, {"name": name, **numbers_for(here, creature)}, LINE)
                about = choice_of(here, creature).hint
                yield line(copies, None, name_of(name), about, f"From {other.table.name}")
