"""The players' view. It is drawn from what they may know, so there is nothing in it to hide."""

from functools import lru_cache
from itertools import islice

from htpy import Element, Node, div, h1, h2, h3, header, li, main, p, section, span, ul
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.audience import Shown, Sighting, players_lines, shown_to_players
from sawbones.engine.limits import MOST_CHARACTERS
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Standing
from sawbones.saves.library import Library
from sawbones.saves.store import Store
from sawbones.ui.parts.controls import name_of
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
    party = [_hero(shared, it, it.id in shown.acting) for it in table.characters.values()]
    others: list[Node] = [_other(it, it.id in shown.acting) for it in shown.others]
    return str(
        _page(game.id)[
            header[
                _title(_round_and_turn(shown) if table.fights else name_of(table.name)),
                p[words.moment(table.clock, table.start_date)],
            ],
            p("#players-result", role="status")[_last_result(campaign)],
            _list("The party", "heroes", party),
            _list("Others in the scene", "others", others),
            None if party or others else p["Nobody is in the scene yet."],
        ]
    )


def empty_view(why: str) -> str:
    return str(_page()[header[_title("Sawbones")], p[why]])


def view_of_the_save(store: Store) -> str:
    """For a second window that has yet to hear from the game master's tab."""
    library = Library(store)
    if library.current not in library.ids() or library.is_deleted(library.current):
        return players_view(None)
    try:
        return players_view(library.load(library.current))
    except Refusal:
        return empty_view(CANT_BE_SHOWN)  # The reason may quote any part of the save.


def _page(game: str | None = None) -> Element:
    return main("#players", data_game=game, tabindex=0, aria_labelledby="players-title")


def _title(text: Node) -> Node:
    return h1("#players-title", tabindex=-1)[text]


def _list(title: str, class_: str, rows: list[Node]) -> Node:
    return section[h2(".visually-hidden")[title], ul(class_=class_)[rows]] if rows else None


def _round_and_turn(shown: Shown) -> Node:
    turn = [" · ", span(".whose-turn")["Turn: ", name_of(shown.turn)]] if shown.turn else None
    return [f"Round {shown.table.round}", turn]


def _row(name: str, standing: Standing, is_acting: bool) -> Element:
    return li(
        class_=None if standing == "up" else "down",
        data_character=name,
        aria_current="true" if is_acting else None,
    )


def _hero(party: Campaign, character: AnyCharacter, is_acting: bool) -> Node:
    view, house_rules = party.game.view, party.table.house_rules
    status = view.status(character, house_rules)
    conditions = conditions_of(party.table, character)
    return _row(character.name, party.position.standing(character), is_acting)[
        div(".who")[
            h3[name_of(character.name)], " ", p(class_=["status", status.tone])[status.words]
        ],
        div(".whole-tracks")[meters_of(party, character)],
        p(".warn")[conditions] if conditions else None,
        p(".notes", dir="auto")[character.shared_notes] if character.shared_notes else None,
    ]


@lru_cache(maxsize=MOST_CHARACTERS)
def _other(seen: Sighting, is_acting: bool) -> Markup:
    row = _row(seen.name, seen.standing, is_acting)
    return Markup(row[h3[name_of(seen.name)], " ", p[seen.looks]])


def _last_result(campaign: Campaign) -> str:
    for entry in islice(campaign.log.newest_first(), _ENTRIES_SEARCHED):
        if lines := players_lines(campaign.game, campaign.table, entry):
            return " ".join(line.text for line in lines)
    return ""
