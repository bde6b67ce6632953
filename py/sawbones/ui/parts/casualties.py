"""What a fight or a camp has done to each character, a line for each."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from htpy import Element, Node, b, div, span

from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Tag
from sawbones.engine.limits import DAY
from sawbones.engine.play import AnyPosition
from sawbones.engine.table import AnyCharacter, Entry
from sawbones.ui.parts.changes import changes, status_tags
from sawbones.ui.parts.controls import name_of, small_lines
from sawbones.ui.parts.marks import face, tags

_MOST_NAMED = 3


def last_fight(campaign: Campaign) -> tuple[AnyPosition, int] | None:
    """Return the position before the last fight and its rounds, while it is fresh in mind."""
    table, back, rounds = campaign.table, 0, 0
    for n, entry in enumerate(islice(campaign.log.newest_first(), len(campaign.earlier)), 1):
        if entry.fight and entry.fight == table.fights_begun:
            back, rounds = n, max(rounds, entry.round)
        elif back or table.clock - entry.at >= DAY:
            break
    return (campaign.position_before(back), rounds) if back else None


def just_played(campaign: Campaign, action: str) -> Entry | None:
    """Return the last entry, if it is of this action and is what Undo would take back."""
    entry = campaign.last_entry
    is_undoable = campaign.earlier and not campaign.undo_is_a_correction
    return entry if entry and entry.action == action and is_undoable else None


def toll(campaign: Campaign, before: AnyPosition | None, character: AnyCharacter) -> list[Tag]:
    """How they are, and then how that differs from before."""
    view = campaign.game.view
    status = view.status(character, campaign.table.house_rules)
    found = [Tag(status.dying, "bad")] if status.dying else []
    found += status_tags(status)
    if before and character.id in before.table.characters:
        found += changes(before, campaign.position, view, character.id)
    if status.severity and not found:
        found.append(Tag(status.words, status.tone))
    return list(dict.fromkeys(found))


def casualty(
    character: AnyCharacter, shown: Iterable[Tag], *said: str, row: Element = div, end: Node = None
) -> Node:
    name = span(".name-and-tags")[b[name_of(character.name)], " ", tags(shown)]
    return row[face(character), span(".grow")[name, small_lines(said)], end]


def who_are(
    characters: Sequence[AnyCharacter], state: str, others: str = "others"
) -> Iterator[str]:
    """Such as "Doc is unhurt.", or nothing if there is nobody."""
    if characters:
        is_many = len(characters) > _MOST_NAMED
        who = f"{len(characters)} {others}" if is_many else names_in_brief(characters)
        yield f"{who} {'is' if len(characters) == 1 else 'are'} {state}."
