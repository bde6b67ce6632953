"""Correcting an earlier entry: planning it, previewing it, and making it one step."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from sawbones.engine import words
from sawbones.engine.campaign.dating import date_changes
from sawbones.engine.campaign.differences import Difference, differences
from sawbones.engine.campaign.history import Rewrite
from sawbones.engine.campaign.playing import Playing
from sawbones.engine.campaign.replay import LeftOut, NewAnswer, Plan, Replay
from sawbones.engine.campaign.replayed_inputs import still_given
from sawbones.engine.library import LIBRARY_ACTIONS
from sawbones.engine.play import (
    Action,
    AnyPosition,
    AnyScene,
    Form,
    Position,
    Question,
    Scene,
    Unanswered,
    read_form,
)
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, Entry, Inputs


class Correction(NamedTuple):
    """A correction that is under way. With no question open, it waits to be confirmed."""

    plan: Plan
    entry: Entry  # as it stands in the log
    replay: Replay  # its `entry` is the one that an open question is about
    differences: list[Difference]


class Correcting(Playing):
    correction: Correction | None = None
    left_out: tuple[LeftOut, ...] = ()  # by the last correction

    def amend(self, back: int, **inputs: Any) -> None:
        """Change an entry's inputs, or its answers by their keys. `back=1` is the last entry."""
        entry = self.entry_to_correct(back)
        keys = [answer.key if answer.by != "rule" else "" for answer in entry.answers]
        names = self.form_of_entry(back, inputs).values.keys() | entry.inputs.keys()
        rolls = {
            str(keys.index(key)): inputs.pop(key)
            for key in [*inputs]
            if key in keys and key not in names
        }
        self.start_correction(back, inputs, rolls, previewed=False)

    def strike(self, back: int) -> None:
        """Take an entry out, as if it had never been played."""
        self.start_correction(back, strike=True, previewed=False)

    def entry_to_correct(self, back: int) -> Entry:
        """Return an entry, or refuse with the reason why it can't be corrected."""
        if type(back) is not int or not 1 <= back <= len(self.log):
            raise Refusal(
                f"The log has {words.plural(len(self.log), 'entry', 'entries')}, and 1 is the last."
            )
        if back > len(self.earlier):
            raise Refusal("That is further back than Undo can reach, so it can't be corrected.")
        entry = self.latest_steps(back)[0].entry
        if entry.action in LIBRARY_ACTIONS:
            raise Refusal("A change to the templates can be undone, but not corrected.")
        if entry.replayable and entry.action in self.actions:
            return entry
        if entry.action not in self.actions:
            raise Refusal(
                "This entry has no dice or inputs to play again, so it can't be corrected."
            )
        raise Refusal("An older release of Sawbones saved this entry, so it can't be played again.")

    def position_before(self, back: int) -> AnyPosition:
        return Position(self.game.rules, self.earlier[-back].table, self.library)

    def form_of_entry(
        self, back: int, changes: Mapping[str, object], by_name: bool = True
    ) -> Form[Action]:
        """Return an entry's form as it was played, with these inputs changed."""
        entry = self.entry_to_correct(back)
        kind, position = self.action(entry.action), self.position_before(back)
        given = {**still_given(kind, position, entry.inputs, changes), **changes}
        return read_form(kind, position, given, by_name=changes if by_name else ())

    def questions_of_entry(self, back: int) -> dict[int, Question]:
        """Return the rolls and choices that an entry has, by their places among its answers."""
        answers = self.entry_to_correct(back).answers
        questions: dict[int, Question] = {}

        def as_it_was(question: Question) -> Answer:
            place = len(scene.answers)
            if place >= len(answers) or answers[place].key != question.key:
                raise Unanswered(question)
            questions[place] = question
            return answers[place]

        scene: AnyScene = Scene(self.position_before(back), as_it_was, quiet=True)
        with suppress(Unanswered, Refusal):
            self.form_of_entry(back, {}).action.run(scene)
        return questions

    def start_correction(
        self,
        back: int,
        inputs: Mapping[str, object] | None = None,
        rolls: Mapping[str, object] | None = None,
        strike: bool = False,
        previewed: bool = True,
    ) -> None:
        """Work a correction out. A `previewed` one changes nothing until it is confirmed.

        `rolls` has new values by their places among the entry's answers.
        """
        self.check_nothing_is_open()
        entry = self.entry_to_correct(back)
        changes = self._changed_inputs(back, inputs or {}, by_name=not previewed)
        new_rolls: Inputs = {}
        questions = self.questions_of_entry(back) if rolls else {}
        for place, raw in (rolls or {}).items():
            if (question := questions.get(int(place))) is None:
                raise Refusal("That entry has no such roll.")
            if (value := question.field.parse(raw)) != entry.answers[int(place)].value:
                new_rolls[str(place)] = value
        if not (changes or new_rolls or strike):
            raise Refusal("Nothing was changed.")
        self._work_out(Plan(back, changes, new_rolls, strike, [], previewed))

    def resume_correction(self, plan: Plan) -> None:
        """Bring back a saved correction, rolling nothing."""
        self.check_nothing_is_open()
        self.entry_to_correct(plan.back)
        self._work_out(plan, may_roll=False)

    def confirm_correction(self) -> None:
        if self.question or not self.correction:
            raise Refusal("No correction is ready to be made.")
        plan, _, replay, _ = self.correction
        self.cancel()
        steps = list(replay.steps)
        if steps:
            # A copy, since the replay may end on a table that is in the history already.
            last = replace(steps[-1].table, characters=dict(steps[-1].table.characters))
            date_changes(self.table, last, self.habits)
            steps[-1] = steps[-1]._replace(table=last)
        self.commit(Rewrite(plan.back, steps))
        self.left_out = tuple(replay.left_out)
        self.habits.actions_since_backup += 1

    def cancel(self) -> None:
        super().cancel()
        self.correction = None

    @property
    def is_busy(self) -> bool:
        return bool(self.question or self.correction)

    def _go_on(self, answer: Answer, app_does_the_rest: bool = False) -> None:
        if not self.correction:
            super()._go_on(answer, app_does_the_rest)
            return
        plan, step = self.correction.plan, self.correction.replay.step
        self._work_out(
            plan._replace(answers=[*plan.answers, NewAnswer(step, answer)]), app_does_the_rest
        )

    def _changed_inputs(self, back: int, inputs: Mapping[str, object], by_name: bool) -> Inputs:
        was, form = self.form_of_entry(back, {}).values, self.form_of_entry(back, inputs, by_name)
        for name in inputs:
            if name in form.errors:
                raise Refusal(form.errors[name], name)
            if name not in form.values and not form.errors:
                raise form.no_use_for(name)
        return {
            key: now for key, now in form.values.items() if key in inputs and now != was.get(key)
        }

    def _work_out(self, plan: Plan, app_does_the_rest: bool = False, may_roll: bool = True) -> None:
        def ask(question: Question, thrown: Sequence[str]) -> Answer:
            if may_roll and (thrown or self._is_for_the_app(question, app_does_the_rest)):
                return self._app_answer(question, thrown)
            raise Unanswered(question)

        story, replay, question = (
            self.latest_steps(plan.back),
            Replay(self.game, self.library, plan, ask),
            None,
        )
        start = self.earlier[-plan.back].table
        try:
            replay.run(start, story)
        except Unanswered as stop:
            question = stop.question
        end = replay.steps[-1].table if replay.steps else start
        preview = [] if question else list(differences(self.game, self.table, end))
        self.correction = Correction(
            plan._replace(answers=replay.new_answers), story[0].entry, replay, preview
        )
        self.question, self.so_far = question, replay.scene if question else None
        if not (question or plan.previewed):
            self.confirm_correction()
