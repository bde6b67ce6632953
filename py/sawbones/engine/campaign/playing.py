"""Playing actions and answering their questions."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from sawbones.engine.actions.catalogue import actions_of
from sawbones.engine.actions.conditions import PutCondition
from sawbones.engine.campaign.account import entry_for
from sawbones.engine.campaign.dating import date_changes, new_id
from sawbones.engine.campaign.habits import Habits
from sawbones.engine.campaign.history import History, Rewrite, Step
from sawbones.engine.campaign.kept_answers import read_again
from sawbones.engine.forms import AnyField
from sawbones.engine.game import AnyGame
from sawbones.engine.library import TemplateLibrary
from sawbones.engine.play import (
    Action,
    AnyPosition,
    AnyScene,
    Form,
    Luck,
    Position,
    Question,
    Scene,
    Unanswered,
    read_form,
    read_inputs,
)
from sawbones.engine.play.scene import Bookmark
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Answer, AnyTable, Entry, Inputs


class Unfinished(NamedTuple):
    """An action that waits on a question. Its dice so far are kept, so a reload never rerolls."""

    action: str
    inputs: Inputs
    answers: list[Answer]
    app_does_the_rest: bool = False


class Playing(History):
    def __init__(self, game: AnyGame, table: AnyTable, luck: Luck | None = None) -> None:
        super().__init__(table)
        self.id = new_id()
        self.game = game
        self.habits = Habits()
        self.library = TemplateLibrary()
        self.unfinished: Unfinished | None = None
        self.question: Question | None = None
        self.so_far: AnyScene | None = None  # the unfinished action, as far as it has got
        self._open_form: Form[Action] | None = None
        self._position: AnyPosition | None = None
        self.thrown: list[Answer] = []  # the app's dice and cards in actions that were cancelled
        self.luck: Luck = luck or random.Random()

    @property
    def identity(self) -> str:
        return self.habits.identity or self.id

    @property
    def position(self) -> AnyPosition:
        """The same one until the table changes, so that what is worked out for it can be kept."""
        known = self._position
        if not (known and known.table is self.table and known.library is self.library):
            self._position = known = Position(self.game.rules, self.table, self.library)
        return known

    @property
    def actions(self) -> Mapping[str, type[Action]]:
        return actions_of(self.game)

    def action(self, action_id: str) -> type[Action]:
        if action_id not in self.actions:
            raise Refusal(f"{self.game.title.name} has no action called “{action_id}”.")
        return self.actions[action_id]

    def play(self, action: str, who: str | list[str] | None = None, /, **inputs: Any) -> None:
        """Play an action. It is either logged, refused, or left waiting on `question`."""
        self.check_nothing_is_open()
        given = inputs if who is None else {"who": who, **inputs}
        form = self._form(action, given, by_name=True)
        self._run(form, Unfinished(action, form.values, []))

    def fields(self, action: str, /, **inputs: Any) -> list[AnyField]:
        """Return the fields that an action's form would have, given these inputs."""
        return read_form(self.action(action), self.position, inputs, by_name=inputs).fields

    def begin(self, action: str, inputs: Inputs) -> None:
        """Play an action whose inputs know characters by their ids."""
        self.check_nothing_is_open()
        form = self._form(action, inputs)
        self._run(form, Unfinished(action, form.values, []))

    def play_form(self, form: Form[Action], early: Mapping[str, object]) -> None:
        """`early` has the answer to the action's first question, if its form has asked that."""
        self.check_nothing_is_open()
        answers = []
        if early and (question := self.first_question(form.action)) and question.key in early:
            answers.append(_entered(question, early[question.key]))
        self._run(form, Unfinished(form.action.id, form.values, answers))

    def first_question(self, action: Action) -> Question | None:
        """Return what an action would ask first, or raise its refusal, changing nothing."""
        return self._try(action, [], by_app=lambda _: False)[1]

    def answer(self, value: object) -> None:
        """Answer the open question from the table."""
        self._go_on(_entered(self._open_question(), value))

    def let_app_answer(self, all_the_rest: bool = False) -> None:
        """Have the app roll the open question, or take its proposal."""
        self._go_on(self._app_answer(self._open_question()), all_the_rest)

    def cancel(self) -> None:
        """Drop the unfinished action, if there is one. Nothing of it has happened."""
        if self.unfinished:
            latest = [one for one in self.unfinished.answers if one.dice and one.by == "app"]
            again = set(map(_roll_of, latest))
            self.thrown = latest + [one for one in self.thrown if _roll_of(one) not in again]
        self.unfinished = self.question = self.so_far = self._open_form = None

    def resume(self, unfinished: Unfinished) -> None:
        """Bring back a saved question, rolling nothing."""
        form = self._form(unfinished.action, unfinished.inputs)
        scene, question = self._try(form.action, unfinished.answers, lambda _: False)
        if question is None:
            raise Refusal("The open question has no place in its action.")
        self._pause(unfinished._replace(inputs=form.values), scene, question)

    def undo(self) -> None:
        """Take back the last action or, if a question is open, the unfinished one."""
        if self.is_busy:
            self.cancel()
            return
        if self.can_undo and not self.undo_is_a_correction:
            self.library.undo(self.last_entry)
        self.step_back()

    def redo(self) -> None:
        self.check_nothing_is_open()
        if self.undone and not self.undone[-1].is_correction:
            self.library.redo(self.undone[-1].steps[0].entry)
        self.step_forward()

    def commit(self, rewrite: Rewrite) -> None:
        self.library.discard(
            rewrite.steps[0].entry for rewrite in self.undone if not rewrite.is_correction
        )
        super().commit(rewrite)

    @property
    def is_busy(self) -> bool:
        return self.question is not None

    def check_nothing_is_open(self) -> None:
        if self.question:
            raise Refusal(f"Answer or cancel the open question first: {self.question.prompt}")
        if self.is_busy:
            raise Refusal("Make or cancel the open correction first.")

    def _form(self, action: str, inputs: Inputs, by_name: bool = False) -> Form[Action]:
        return read_inputs(self.action(action), self.position, inputs, by_name)

    def _go_on(self, answer: Answer, app_does_the_rest: bool = False) -> None:
        assert self.unfinished
        action, inputs, answers, _ = self.unfinished
        unfinished = Unfinished(action, inputs, [*answers, answer], app_does_the_rest)
        self._run(self._open_form or self._form(action, inputs), unfinished)

    def _run(self, form: Form[Action], unfinished: Unfinished) -> None:
        action = form.action
        by_app = partial(self._is_for_the_app, does_the_rest=unfinished.app_does_the_rest)
        bookmark = self.so_far.bookmark if self.so_far else None
        scene, question = self._try(action, unfinished.answers, by_app, bookmark)
        if question:
            self._pause(unfinished, scene, question)
            self._open_form = form
            return
        entry = entry_for(self.game, scene, action.id, action.about, form.caption, form.chosen)
        if scene.library_change:
            entry.inputs, entry.replayable = self.library.make(scene.library_change), False
        date_changes(self.table, scene.table, self.habits)
        self._log(entry, scene.table)
        for field in form.fields:
            if field.forgets_default and form.values[field.name] == field.default:
                self.habits.remembered.pop(field.remember, None)
            elif field.remember:
                self.habits.remember(field.remember, str(form.values[field.name]))
        if isinstance(action, PutCondition):
            self.habits.use_condition(action.name)

    def _try(
        self,
        action: Action,
        answers: list[Answer],
        by_app: Callable[[Question], bool],
        bookmark: Bookmark | None = None,
    ) -> tuple[AnyScene, Question | None]:
        """Run a rule from the top, on a copy, until it ends or needs the table."""
        on_record = list(answers)

        def answerer(question: Question) -> Answer:
            if scene.asked < len(on_record) and on_record[scene.asked].key == question.key:
                answer = on_record[scene.asked]
                return question.answer(question.field.parse(answer.value), answer.by, answer.faces)
            on_record.clear()  # a newer release may ask differently: ask again from here
            if by_app(question):
                return self._thrown_already(question, scene) or self._app_answer(question)
            raise Unanswered(question)

        scene: AnyScene = Scene(self.position, answerer)
        scene.bookmark = bookmark
        try:
            action.run(scene)
        except Unanswered as stop:
            return scene, stop.question
        return scene, None

    def _thrown_already(self, question: Question, scene: AnyScene) -> Answer | None:
        """To cancel and begin again is no way to get other cards or dice from the app."""
        if not (self.thrown and question.dice):
            return None
        asked = question.key, question.who, question.dice.kind
        thrown = [answer for answer in self.thrown if _roll_of(answer) == asked]
        used = sum(_roll_of(answer) == asked for answer in scene.answers)
        return read_again(thrown[used], question) if used < len(thrown) else None

    def _pause(self, unfinished: Unfinished, scene: AnyScene, question: Question) -> None:
        asked = [answer for answer in scene.answers if answer.by != "rule"]
        self.unfinished = unfinished._replace(answers=asked)
        self.question, self.so_far = question, scene

    def _log(self, entry: Entry, table: AnyTable) -> None:
        entry.evening = self.habits.evening_began_at
        self.cancel()
        self.thrown = []
        self.commit(Rewrite(0, [Step(entry, table)]))
        self.habits.actions_since_backup += not entry.minor

    def _is_for_the_app(self, question: Question, does_the_rest: bool) -> bool:
        return (
            question.asking != "always"
            if does_the_rest
            else not question.is_asked(self.habits.dice)
        )

    def _app_answer(self, question: Question, thrown: Sequence[str] = ()) -> Answer:
        if question.dice:
            value, faces = question.dice.throw_again(thrown, self.luck)
            return question.answer(value, "app", faces)
        if question.field.default is None:
            raise Refusal("Only the table can answer this.")
        return question.answer(question.field.default, "app")

    def _open_question(self) -> Question:
        if not self.question:
            raise Refusal("No question is open.")
        return self.question


def _entered(question: Question, value: object) -> Answer:
    return question.answer(question.field.parse(value), "table")


def _roll_of(answer: Answer) -> tuple[str, str, str]:
    return answer.key, answer.who, answer.dice
