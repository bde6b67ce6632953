"""Turning a scene's events into the finished words that the log keeps."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.actions.conditions import ConditionBegan
from sawbones.engine.actions.wounds import WoundNamed
from sawbones.engine.game import AnyGame
from sawbones.engine.play import About, AnyScene, Record, Weight
from sawbones.engine.play.events import ConditionEnded
from sawbones.engine.table import Entry, Inputs, Line, LoggedTerm, Term


def entry_for(
    game: AnyGame, scene: AnyScene, action: str, about: About, caption: str, inputs: Inputs
) -> Entry:
    before, after = scene.before.table, scene.table
    lines = [_line(scene, record) for record in scene.records]
    if not about.bookkeeping:
        lines += _for_the_players(game, scene)
    in_a_fight = bool(before.fights or after.fights)
    return Entry(
        before.clock,
        action,
        caption,
        inputs | scene.inputs_as_played,
        scene.answers,
        lines,
        until=after.clock,
        rules={
            rule.id: scene.origin(rule)
            for rule in sorted(scene.rules_used, key=lambda rule: rule.id)
        },
        fight=after.fights_begun if in_a_fight else 0,
        round=after.round or before.round,
        minor=about.minor,
        replayable=True,
    )


def _line(scene: AnyScene, record: Record) -> Line:
    at, character, event, rule, terms = record
    is_open = not event.is_private and (
        not character or (character.in_party and character.on_stage)
    )
    people = [person.id for person in event.people] if is_open else []
    return Line(
        at,
        character.id if character else "",
        record.words,
        rule.id if rule else "",
        list(map(_logged, terms)),
        scene.is_headline(record),
        event.weight == Weight.GRAVE and character is not None,
        "all" if is_open else "game_master",
        people,
        _unnamed(record) if people else "",
    )


def _unnamed(record: Record) -> str:
    return words.sentence(record._replace(event=record.event.naming_nobody()).words)


def _logged(term: Term) -> LoggedTerm:
    return LoggedTerm(term.label, term.value, term.rule.id if term.rule else "")


def _bears_on_looks(record: Record) -> bool:
    """A condition is only a reminder, and what is private must leave no trace."""
    return not (
        record.event.is_private
        or isinstance(record.event, ConditionBegan | ConditionEnded | WoundNamed)
    )


def _for_the_players(game: AnyGame, scene: AnyScene) -> Iterator[Line]:
    """Say how each enemy in the result now looks, with no number."""
    by_id = {
        record.about.id: record.about
        for record in scene.records
        if record.about
        and not record.about.in_party
        and scene.is_headline(record)
        and _bears_on_looks(record)
    }
    for who, character in by_id.items():
        if character.on_stage and who in scene.table.characters:
            text = f"{character.name} is {game.view.status(character, scene.house_rules).plain}."
            yield Line(scene.table.clock, who, text, "", [], True, False, "players", [], "")
