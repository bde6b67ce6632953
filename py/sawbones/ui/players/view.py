"""The players' view. It is drawn from what they may know, so there is nothing in it to hide."""

from functools import lru_cache
from itertools import islice

from htpy import Element, Node, div, h1, h2, h3, header, li, main, p, section, ul
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.audience import Sighting, players_lines, shown_to_players
from sawbones.engine.limits import MOST_CHARACTERS
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter
from sawbones.saves.library import Library
from sawbones.saves.store import Store
from sawbones.ui.direction import drawn_in_reading_order
from sawbones.ui.parts.controls import name_of
from sawbones.ui.parts.marks import face, logo
from sawbones.ui.parts.meters import meters_of
from sawbones.ui.parts.patient import conditions_of

NO_CAMPAIGN = "The table will appear here when the game master opens a campaign in this browser."
CANT_BE_SHOWN = "The table can't be shown just now."
_ENTRIES_SEARCHED = 40  # for a result, past turns and whatever else is not for the players


def players_view(campaign: Campaign | None) -> str:
    if campaign is None:
        return empty_view(NO_CAMPAIGN)
    game = campaign.game
    shown = shown_to_players(game, campaign.position)
    table, shared = shown.table, Campaign(game, shown.table)
    party = [_hero(shared, hero, hero.id in shown.acting) for hero in table.characters.values()]
    others: list[Node] = [_other(seen, seen.id in shown.acting) for seen in shown.others]
    when = words.moment(table.clock, table.start_date)
    page = str(
        _page(game.mood(table.house_rules))[
            header[
                div[
                    _title(f"Round {table.round}" if table.fights else name_of(table.name)), p[when]
                ],
                p(".whose-turn")["Turn: ", name_of(shown.turn)] if shown.turn else None,
            ],
            _list("The party", "heroes", party),
            _list("Others in the scene", "others", others),
            None if party or others else p["Nobody is in the scene yet."],
            p("#players-result", role="status")[_last_result(campaign)],
        ]
    )
    return drawn_in_reading_order(page)


def empty_view(why: str) -> str:
    return str(_page()[div(".waiting")[logo(), _title("Sawbones"), p(".faint")[why]]])


def view_of_the_save(store: Store) -> str:
    """For a second window that has yet to hear from the game master's tab."""
    library = Library(store)
    if library.current not in library.ids() or library.is_deleted(library.current):
        return players_view(None)
    try:
        return players_view(library.load(library.current))
    except Refusal:
        return empty_view(CANT_BE_SHOWN)  # The reason may quote any part of the save.


def _page(mood: str | None = None) -> Element:
    return main("#players", data_mood=mood, tabindex=0, aria_labelledby="players-title")


def _title(text: Node) -> Node:
    return h1("#players-title", tabindex=-1)[text]


def _list(title: str, class_: str, rows: list[Node]) -> Node:
    return section[h2(".visually-hidden")[title], ul(class_=class_)[rows]] if rows else None


def _row(name: str, look: str, is_acting: bool) -> Element:
    current = "true" if is_acting else None
    return li(class_=["card", look], data_character=name, aria_current=current)


def _hero(party: Campaign, character: AnyCharacter, is_acting: bool) -> Node:
    status = party.game.view.status(character, party.table.house_rules)
    conditions = conditions_of(party.table, character)
    wounds = Markup(" · ").join(Markup(name_of(wound.title)) for wound in character.open_wounds)
    look = "dying" if status.dying else party.position.standing(character)
    return _row(character.name, look, is_acting)[
        div(".who")[
            face(character),
            div[h3[name_of(character.name)], " ", p(class_=status.tone or "faint")[status.words]],
        ],
        meters_of(party, character),
        p[wounds] if wounds else None,
        p(".warn")[conditions] if conditions else None,
        p(".notes.faint", dir="auto")[character.shared_notes] if character.shared_notes else None,
    ]


@lru_cache(maxsize=MOST_CHARACTERS)
def _other(seen: Sighting, is_acting: bool) -> Markup:
    row = _row(seen.name, "up" if seen.standing == "up" else "down", is_acting)
    return Markup(row[face(seen), div[h3[name_of(seen.name)], " ", p(".faint")[seen.looks]]])


def _last_result(campaign: Campaign) -> str:
    for entry in islice(campaign.log.newest_first(), _ENTRIES_SEARCHED):
        if lines := players_lines(campaign.game, campaign.table, entry):
            return " ".join(line.text for line in lines)
    return ""
