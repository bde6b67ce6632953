"""The few lines that open a recap. They are for the group's chat, so they hold no secret."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.campaign.audience import shown_to_players
from sawbones.engine.game import AnyGame
from sawbones.engine.play import Position
from sawbones.engine.table import AnyCharacter, AnyTable

_MOST_HURT_LINES = 6


def casualty_report(game: AnyGame, table: AnyTable) -> Iterator[str]:
    shown = shown_to_players(game, Position(game.rules, table))
    position, party = Position(game.rules, shown.table), list(shown.table.characters.values())
    if not party:
        return
    status = {member.id: game.view.status(member, table.house_rules) for member in party}
    dead = [member for member in party if position.standing(member) == "dead"]
    hurt = [
        member
        for member in party
        if member not in dead and (status[member.id].severity or member.open_wounds)
    ]
    hurt.sort(key=lambda person: -status[person.id].severity)
    whole = [member for member in party if member not in (*dead, *hurt)]

    yield f"Casualty report, {words.day(table.clock, table.start_date)}"
    yield from _named("Dead", dead)
    for character in hurt[:_MOST_HURT_LINES]:
        said = [f"{character.name}: {status[character.id].words}"]
        said += [wound.title for wound in character.open_wounds]
        yield " ".join(f"{sentence}." for sentence in said)
    yield from _named("Hurt too", hurt[_MOST_HURT_LINES:])
    yield from _named("Unhurt", whole)
    if down := sum(other.standing != "up" for other in shown.others):
        yield f"Others down: {down} of {len(shown.others)}."


def _named(heading: str, characters: list[AnyCharacter]) -> Iterator[str]:
    if characters:
        yield f"{heading}: {words.listed(character.name for character in characters)}."
