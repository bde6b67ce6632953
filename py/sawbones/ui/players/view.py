"""The players' view. It is drawn from what they may know, so there is nothing in it to hide."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from htpy import Element, Node, div, h1, h2, h3, header, li, main, p, section, span, ul
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.audience import players_lines
from sawbones.engine.limits import MOST_CHARACTERS
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable, Entry, Standing, acting_now
from sawbones.engine.table.turns import slot_of
from sawbones.saves.library import Library
from sawbones.saves.store import Store
from sawbones.ui.parts.controls import name_of
from sawbones.ui.parts.patient import conditions_of

NO_CAMPAIGN = "The table will appear here when the game master opens a campaign in this browser."
CANT_BE_SHOWN = "The table can't be shown just now."
_ENTRIES_SEARCHED = 40  # for a result, past turns and whatever else is not for the players


def players_view(campaign: Campaign | None) -> str:
    if campaign is None:
        return empty_view(NO_CAMPAIGN)
    table = campaign.table
    acting = {it.id for it in acting_now(table, campaign.position.rules.sheet)}
    party = [_hero(campaign, it, it.id in acting) for it in table.on_stage if it.in_party]
    others = [_other(campaign, it, it.id in acting) for it in table.on_stage if not it.in_party]
    return str(
        _page(campaign.game.id)[
            header[
                _title(_round_and_turn(table) if table.fights else name_of(table.name)),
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


def _round_and_turn(table: AnyTable) -> Node:
    """A group goes by its members, since its name is the game master's own."""
    in_sight = [it for it in table.on_stage if slot_of(table, it) == table.turn]
    name = names_in_brief(in_sight) if in_sight else None
    turn = [" · ", span(".whose-turn")["Turn: ", name_of(name)]] if name else None
    return [f"Round {table.round}", turn]


def _row(name: str, standing: Standing, is_acting: bool) -> Element:
    return li(
        class_=None if standing == "up" else "down",
        data_character=name,
        aria_current="true" if is_acting else None,
    )


def _hero(campaign: Campaign, character: AnyCharacter, is_acting: bool) -> Node:
    view, house_rules = campaign.game.view, campaign.table.house_rules
    status = view.status(character, house_rules)
    conditions = conditions_of(campaign.table, character)
    return _row(character.name, campaign.position.standing(character), is_acting)[
        div(".who")[
            h3[name_of(character.name)], " ", p(class_=["status", status.tone])[status.words]
        ],
        div(".whole-tracks")[view.tracks(character, house_rules, False)],
        p(".warn")[conditions] if conditions else None,
        p(".notes", dir="auto")[character.shared_notes] if character.shared_notes else None,
    ]


def _other(campaign: Campaign, character: AnyCharacter, is_acting: bool) -> Node:
    looks = campaign.game.view.status(character, campaign.table.house_rules).plain
    return _row_in_words(character.name, looks, campaign.position.standing(character), is_acting)


@lru_cache(maxsize=MOST_CHARACTERS)
def _row_in_words(name: str, looks: str, standing: Standing, is_acting: bool) -> Markup:
    return Markup(_row(name, standing, is_acting)[h3[name_of(name)], " ", p[looks]])


def _last_result(campaign: Campaign) -> str:
    for entry in islice(_since_anyone_was_hidden(campaign), _ENTRIES_SEARCHED):
        if lines := players_lines(campaign.game, campaign.table, entry):
            return " ".join(line.text for line in lines)
    return ""


def _since_anyone_was_hidden(campaign: Campaign) -> Iterator[Entry]:
    """Newest first. An older entry might name someone, or give their numbers, as it then could."""
    earlier = reversed(campaign.earlier)
    for entry in campaign.log.newest_first():
        yield entry
        step = next(earlier, None)
        if step is None or _has_hidden_anyone(step.table, campaign.table):
            return


def _has_hidden_anyone(then: AnyTable, now: AnyTable) -> bool:
    pairs = ((it, now.characters[it.id]) for it in then.on_stage if it.id in now.characters)
    return any(not it.on_stage or (was.in_party and not it.in_party) for was, it in pairs)
