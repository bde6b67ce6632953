"""Playing the log's latest entries again, with one of them changed.

Each later entry is held to its precedent: the same people, round, turn, time and dice. Only what
came of it is worked out afresh.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from sawbones.engine.actions.arrivals import HAND_OFF
from sawbones.engine.actions.arrivals_again import arrive_again
from sawbones.engine.actions.catalogue import actions_of
from sawbones.engine.campaign import kept_answers, replayed_inputs
from sawbones.engine.campaign.account import entry_for
from sawbones.engine.campaign.history import Step
from sawbones.engine.campaign.moved_wounds import MovedWounds
from sawbones.engine.game import AnyGame
from sawbones.engine.library import LIBRARY_ACTIONS, TemplateLibrary
from sawbones.engine.limits import Count
from sawbones.engine.play import AnyScene, Position, Question, Scene
from sawbones.engine.play.precedent import Casting, Precedent
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, AnyCharacter, AnyTable, Entry, Inputs, joining_number

# Correcting one of these corrects the turns themselves, so later turns follow from it.
_SETS_TURNS = ("next_turn", "next_round", "turn_order", "wait", "end_fight", "edit_campaign")
_MAKES_A_FIGHT = ("hit", "next_turn", "next_round", "turn_order")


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
    in_part: bool = False  # it still reaches the others whom it was about


Ask = Callable[[Question, Sequence[str]], Answer]  # with any faces that are thrown already


class Replay:
    """`ask` answers whatever has no answer on record, or raises `Unanswered`."""

    def __init__(self, game: AnyGame, library: TemplateLibrary, plan: Plan, ask: Ask) -> None:
        self.steps: list[Step] = []
        self.left_out: list[LeftOut] = []
        self.new_answers: list[NewAnswer] = []
        self.new_rolls: list[tuple[Question, Answer]] = []
        # The step in hand, its entry, and its scene as far as it has got.
        self.step = 0
        self.entry: Entry | None = None
        self.scene: AnyScene | None = None
        self._game, self._library, self._plan, self._ask = game, library, plan, ask
        self._new_numbers: Iterator[int] = count()
        self._wounds = MovedWounds(game.rules)

    def run(self, start: AnyTable, story: list[Step]) -> None:
        self._new_numbers = count(story[-1].table.characters_added + 1)
        self.entry = story[0].entry
        if not self._plan.strike:
            self.steps.append(self._play(start, _joined(start, story[0].table), None))
            self._wounds.follow(start, story[0], start, self.steps[0])
        self._wounds.begin(start, story[0], self.steps[0] if self.steps else None)
        turns_are_corrected = story[0].entry.action in _SETS_TURNS
        for self.step in range(1, len(story)):
            was, (self.entry, became) = story[self.step - 1].table, story[self.step]
            table = self.steps[-1].table if self.steps else start
            renamed = replayed_inputs.renamed_groups(was, table)
            was, became = _with_slots_renamed(was, renamed), _with_slots_renamed(became, renamed)
            turns_are_corrected = turns_are_corrected and _turns_of(table) != _turns_of(was)
            if not turns_are_corrected:
                table = _at_the_turn_of(was, table, _fight_goes_on(story[self.step :]))
            try:
                precedent = Precedent(was, became, keeps_turns=not turns_are_corrected)
                self.steps.append(self._play_again(table, precedent, renamed))
                self._wounds.follow(was, story[self.step], table, self.steps[-1])
            except Refusal as refusal:
                self.left_out.append(LeftOut(self.entry, refusal.reason))

    def _play_again(
        self, table: AnyTable, precedent: Precedent, renamed: Mapping[str, str]
    ) -> Step:
        assert self.entry
        old, joined = self.entry, _joined(precedent.before, precedent.after)
        if old.action in LIBRARY_ACTIONS:  # Older releases kept the templates in the table.
            templates = precedent.after.templates
            is_same = templates == precedent.before.templates
            return Step(old, replace(table, templates=table.templates if is_same else templates))
        if old.replayable and old.action in actions_of(self._game):
            return self._play(table, joined, precedent, renamed)
        scene = self._scene(table, joined, precedent, lambda question: self._new(question, ()))
        arrive_again(scene, precedent)
        entry = entry_for(self._game, scene, old.action, HAND_OFF, old.caption, {})
        return _step(replace(entry, evening=old.evening, replayable=False), scene)

    def _play(
        self,
        table: AnyTable,
        joined: list[AnyCharacter],
        precedent: Precedent | None,
        renamed: Mapping[str, str] | None = None,
    ) -> Step:
        """With no precedent, this is the entry that is being corrected."""
        assert self.entry
        old, plan = self.entry, self._plan
        kind, changes = actions_of(self._game)[old.action], {} if precedent else plan.inputs
        kept = kept_answers.KeptAnswers(
            old.answers if precedent else _with_new_rolls(old.answers, plan.rolls),
            list(replayed_inputs.ids_dropped(old.inputs, changes)),
        )

        def answer(question: Question) -> Answer:
            if (was := kept.take(question, scene.part)) is None:
                return self._new(question, ())
            return kept_answers.read_again(was, question) or self._new(
                question, kept_answers.faces_that_count(was, question)
            )

        scene = self._scene(table, joined, precedent, answer)
        inputs = replayed_inputs.still_given(kind, scene.before, old.inputs, changes)
        inputs = replayed_inputs.regrouped(inputs, renamed or {})
        if precedent:
            inputs |= self._wounds.inputs_for(precedent.before, Step(old, precedent.after))
            inputs = self._without_the_newly_dead(scene, precedent, inputs)
        form = replayed_inputs.read_again(kind, scene.before, inputs, changes, answer)
        form.action.run(scene)
        entry = entry_for(self._game, scene, kind.id, kind.about, form.caption, form.chosen)
        entry.evening, entry.corrected = old.evening, old.corrected or not precedent
        return _step(entry, scene)

    def _new(self, question: Question, thrown: Sequence[str]) -> Answer:
        """Answer what was never asked before: as this plan has it already, or else afresh."""
        so_far = sum(answer.step == self.step for answer in self.new_answers)
        planned = [answer.answer for answer in self._plan.answers if answer.step == self.step][
            so_far:
        ]
        is_planned = planned and (planned[0].key, planned[0].who) == (question.key, question.who)
        answer = planned[0] if is_planned else self._ask(question, thrown)
        if is_planned:
            answer = answer._replace(value=question.field.parse(answer.value))
        self.new_answers.append(NewAnswer(self.step, answer))
        if question.dice:
            self.new_rolls.append((question, answer))
        return answer

    def _without_the_newly_dead(
        self, scene: AnyScene, precedent: Precedent, inputs: Inputs
    ) -> Inputs:
        """A blow to several still reaches the rest, when one of them no longer lives to take it."""
        assert self.entry
        victims, then = inputs.get("who"), Position(self._game.rules, precedent.before)
        if not isinstance(victims, list) or self.entry.action == "turn_order":
            return inputs
        dead = [
            character
            for character in scene.table.characters.values()
            if character.id in victims
            and character.id in then.table.characters
            and scene.standing(character) == "dead" != then.standing(then[character.id])
        ]
        rest = [str(who) for who in victims if all(who != character.id for character in dead)]
        if not (dead and rest):
            return inputs
        self.left_out += [
            LeftOut(
                self.entry,
                f"{character.name} is dead, so only their part is left out.",
                in_part=True,
            )
            for character in dead
        ]
        return inputs | {"who": rest}

    def _scene(
        self,
        table: AnyTable,
        joined: list[AnyCharacter],
        precedent: Precedent | None,
        answerer: Callable[[Question], Answer],
    ) -> AnyScene:
        self.scene = scene = Scene(Position(self._game.rules, table, self._library), answerer)
        scene.precedent = precedent
        scene.casting = Casting(joined, self._new_numbers, keeps_names=precedent is not None)
        return scene


def _step(entry: Entry, scene: AnyScene) -> Step:
    table = scene.table
    if table.characters.keys() - scene.before.table.characters.keys():
        in_order = sorted(table.characters, key=joining_number)
        table.characters = {who: table.characters[who] for who in in_order}
    return Step(entry, table)


def _joined(before: AnyTable, after: AnyTable) -> list[AnyCharacter]:
    return [
        character for who, character in after.characters.items() if who not in before.characters
    ]


def _with_new_rolls(answers: list[Answer], rolls: Inputs) -> list[Answer]:
    return [
        answer._replace(value=rolls[str(n)], by="table", faces=[]) if str(n) in rolls else answer
        for n, answer in enumerate(answers)
    ]


def _turns_of(table: AnyTable) -> tuple[bool, str, list[str]]:
    return bool(table.fights), table.turn, table.turn_order


def _with_slots_renamed(table: AnyTable, renamed: Mapping[str, str]) -> AnyTable:
    if not renamed:
        return table
    order = list(dict.fromkeys(renamed.get(slot, slot) for slot in table.turn_order))
    return replace(table, turn_order=order, turn=renamed.get(table.turn, table.turn))


def _fight_goes_on(rest: list[Step]) -> bool:
    """A fight that was only ever the corrected entry goes with it."""
    fight = rest[0].entry.fight
    return any(step.entry.fight == fight and step.entry.action in _MAKES_A_FIGHT for step in rest)


def _at_the_turn_of(was: AnyTable, table: AnyTable, fight_goes_on: bool) -> AnyTable:
    """Return the table in the fight and on the turn in which the next entry was played."""
    if was.fights and not table.fights and fight_goes_on:
        begun = table.fights_begun + 1
        table = replace(table, fights=was.fights, round=was.round, fights_begun=begun)
    order = list(dict.fromkeys([*was.turn_order, *table.turn_order]))
    turn = was.turn if table.fights else ""
    is_there = (table.turn_order, table.turn) == (order, turn)
    return table if is_there else replace(table, turn_order=order, turn=turn)
