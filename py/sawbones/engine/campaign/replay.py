"""Playing the log's latest entries again, with one of them changed and the same dice."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple

from sawbones.engine.actions.catalogue import actions_of
from sawbones.engine.actions.names import check_name_is_free
from sawbones.engine.campaign.account import entry_for
from sawbones.engine.campaign.history import Step
from sawbones.engine.forms import AnyField, Pick
from sawbones.engine.game import AnyGame
from sawbones.engine.limits import Count
from sawbones.engine.play import (
    Action,
    AnyPosition,
    AnyScene,
    Form,
    Position,
    Question,
    Scene,
    read_form,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, AnyCharacter, AnyTable, Entry, Inputs


class NewAnswer(NamedTuple):
    step: Count  # 0 for the entry that is being corrected, 1 for the next, and so on
    answer: Answer


class Plan(NamedTuple):
    """What is to be corrected. It is saved, so a reload neither loses it nor rerolls."""

    back: Count  # 1 is the last entry
    inputs: Inputs  # those that change
    rolls: Inputs  # new values, by their place among the entry's answers
    strike: bool
    answers: list[NewAnswer]  # to what was never asked before
    previewed: bool  # it waits to be confirmed


class LeftOut(NamedTuple):
    entry: Entry
    reason: str


class Replay:
    """`ask` answers whatever has no answer on record, or raises `Unanswered`."""

    def __init__(self, game: AnyGame, plan: Plan, ask: Callable[[Question], Answer]) -> None:
        self.steps: list[Step] = []
        self.left_out: list[LeftOut] = []
        self.new_answers: list[NewAnswer] = []
        # The step in hand, its entry, and its scene as far as it has got.
        self.step = 0
        self.entry: Entry | None = None
        self.scene: AnyScene | None = None
        self._game, self._plan, self._ask = game, plan, ask

    def run(self, start: AnyTable, story: list[Step]) -> None:
        # Newcomers get the ids that they had, so what was done to them later stays with them.
        unused_ids = count(story[-1].table.characters_added + 1)
        table = was = start
        for n, step in enumerate(story):
            self.step, self.entry = n, step.entry
            ids = chain(_ids_added(was, step.table), unused_ids)
            try:
                if not step.entry.replayable:
                    self.steps.append(Step(step.entry, _carried_over(table, was, step.table)))
                elif n or not self._plan.strike:
                    self.steps.append(self._play(n, step.entry, table, ids))
            except Refusal as refusal:
                if n == 0:
                    raise
                self.left_out.append(LeftOut(step.entry, refusal.reason))
            table, was = self.steps[-1].table if self.steps else start, step.table

    def _play(self, n: int, old: Entry, table: AnyTable, ids: Iterator[int]) -> Step:
        plan, position = self._plan, Position(self._game.rules, table)
        changes = {} if n else plan.inputs
        recorded = _Recorded(old.answers if n else _with_new_rolls(old.answers, plan.rolls))
        recorded.give_away(_dropped_ids(old.inputs, changes))
        given_since = _Recorded([it.answer for it in plan.answers if it.step == n])

        def answer(question: Question) -> Answer:
            if kept := recorded.take(question):
                return kept
            new = given_since.take(question) or self._ask(question)
            self.new_answers.append(NewAnswer(n, new))
            return new

        self.scene = scene = Scene(position, answer)
        scene.spare_ids = ids
        form = _read(actions_of(self._game)[old.action], position, old.inputs, changes, answer)
        action = form.action
        action.run(scene)
        if scene.table.characters.keys() - table.characters.keys():
            scene.table.characters = _in_joining_order(scene.table.characters)
        entry = entry_for(self._game, scene, action.id, action.about, form.caption, form.chosen)
        entry.evening, entry.corrected = old.evening, old.corrected or n == 0
        return Step(entry, scene.table)


class _Recorded:
    """Answers, each waiting for the same question about the same character."""

    def __init__(self, answers: list[Answer]) -> None:
        self._waiting: dict[tuple[str, str], list[Answer]] = {}
        self._given_away: list[str] = []
        for answer in answers:
            if answer.by != "rule":
                self._waiting.setdefault((answer.key, answer.who), []).append(answer)

    def give_away(self, ids: list[str]) -> None:
        """These have been taken out of the entry, so their dice go to whoever took their place."""
        self._given_away = [*ids, ""] if ids else []

    def take(self, question: Question) -> Answer | None:
        for who in (question.who, *self._given_away):
            if waiting := self._waiting.get((question.key, who)):
                return _if_it_still_fits(waiting.pop(0), question)
        return None


def _if_it_still_fits(answer: Answer, question: Question) -> Answer | None:
    dice, field = question.dice, question.field
    if answer.dice != (dice.kind if dice else ""):
        return None
    if answer.by == "app" and not dice:  # it took the proposal, which may now be another
        still_the_apps = answer.who == question.who and field.default is not None
        return question.answer(field.default, "app") if still_the_apps else None
    try:
        value = field.parse(answer.value)
    except Refusal:
        return None
    return question.answer(
        value, answer.by, answer.faces if dice and dice.shows(answer.faces) else ()
    )


def _with_new_rolls(answers: list[Answer], rolls: Inputs) -> list[Answer]:
    return [
        answer._replace(value=rolls[str(n)], by="table", faces=[]) if str(n) in rolls else answer
        for n, answer in enumerate(answers)
    ]


def _dropped_ids(inputs: Inputs, changes: Inputs) -> list[str]:
    def listed(value: object) -> list[str]:
        return [str(it) for it in value] if isinstance(value, list) else [str(value)]

    return [
        it
        for name, now in changes.items()
        for it in listed(inputs.get(name, ""))
        if it not in listed(now)
    ]


def _read(
    kind: type[Action],
    position: AnyPosition,
    inputs: Inputs,
    changes: Inputs,
    answer: Callable[[Question], Answer],
) -> Form[Action]:
    """An input that the form no longer has is dropped, and a pick of the table's is asked again."""
    given = inputs | changes
    while (form := read_form(kind, position, given)).errors:
        name, reason = next(iter(form.errors.items()))
        field = next(it for it in form.fields if it.name == name)
        if name in changes or not (field.follows_table and isinstance(field, Pick)):
            raise Refusal(reason, name)
        given[name] = answer(_asking_again(field)).value
    return form


def _asking_again(field: AnyField) -> Question:
    prompt = f"{field.section}: {field.label}" if field.section else field.label
    return Question(field.name, prompt, "", "player", None, lambda: field)


def _ids_added(before: AnyTable, after: AnyTable) -> list[int]:
    return sorted(int(who[1:]) for who in after.characters.keys() - before.characters.keys())


def _carried_over(table: AnyTable, before: AnyTable, after: AnyTable) -> AnyTable:
    """A hand-off has no dice or inputs to play again, so its characters arrive as they did."""
    arrived = {who: it for who, it in after.characters.items() if it != before.characters.get(who)}
    if after.house_rules != table.house_rules:
        raise Refusal("It came under other house rules.")
    for who, character in arrived.items():
        check_name_is_free(table, character.name, besides=who)
    added = max(table.characters_added, after.characters_added)
    return replace(
        table, characters=_in_joining_order(table.characters | arrived), characters_added=added
    )


def _in_joining_order(characters: dict[str, AnyCharacter]) -> dict[str, AnyCharacter]:
    return {who: characters[who] for who in sorted(characters, key=lambda who: int(who[1:]))}
