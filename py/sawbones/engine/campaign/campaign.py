"""What the public API hands out: a history to play on, to correct, and to ask questions of."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from sawbones.engine import words
from sawbones.engine.actions.arrivals import ADMIT, HAND_OFF, Delivery, arrive
from sawbones.engine.campaign.account import entry_for
from sawbones.engine.campaign.correcting import Correcting
from sawbones.engine.campaign.dating import new_identity
from sawbones.engine.deadliness.hits import hits_to_drop
from sawbones.engine.deadliness.trials import trial_of
from sawbones.engine.forms import Values
from sawbones.engine.odds import action_odds, chance_of_death
from sawbones.engine.play import Action, AnyScene, Scene
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Inputs, whose_turn

K = TypeVar("K", bound=Hashable)


class Ending(NamedTuple):
    """One way that an action could end."""

    states: dict[str, Values]  # by name
    outcomes: dict[str, Any]  # how each check came out, by its question's key


class Campaign(Correcting):
    def __getitem__(self, name: str) -> AnyCharacter:
        return {character.name: character for character in self.table.characters.values()}[name]

    @property
    def names(self) -> list[str]:
        return [character.name for character in self.table.characters.values()]

    @property
    def round(self) -> int:
        return self.table.round

    @property
    def turn(self) -> str | None:
        return whose_turn(self.table)

    @property
    def rules_text(self) -> str:
        if not self.game.editor:
            raise Refusal(f"The rules of {self.game.title.name} are fixed, so they have no text.")
        return self.game.editor.text(self.table.house_rules)

    def state(self, name: str) -> Values:
        return self.position.state(self[name])

    def status(self, name: str) -> str:
        return self.game.view.status(self[name], self.table.house_rules).words

    def chance_of_death(self, name: str) -> Fraction:
        """Return the exact chance that they die if time passes and nobody helps."""
        return chance_of_death(self.position, self[name])

    def hits_to_drop(self, name: str, /, **inputs: Any) -> dict[int | None, Fraction]:
        """Return the exact chance that each number of such hits is the one to put them out."""
        return hits_to_drop(trial_of(self.game, self.position, self[name]), inputs)

    def odds(
        self,
        action: str,
        inputs: Inputs,
        measure: Callable[[Ending], K],
        given: Mapping[str, object] | None = None,
    ) -> dict[K, Fraction]:
        """Return the exact chance of each thing that `measure` could see after an action."""
        asked: set[str] = set()

        def seen(scene: AnyScene) -> K:
            asked.update(answer.key for answer in scene.answers)
            states = {
                character.name: scene.state(character)
                for character in scene.table.characters.values()
            }
            return measure(Ending(states, scene.outcomes))

        form = self._form(action, inputs, by_name=True)
        odds = action_odds(self.position, form.action, seen, given)
        for key in sorted((given or {}).keys() - asked - self._may_ask(form.action)):
            raise Refusal(f"{form.action.about.title} never asks “{key}”.", key)
        return odds.chances

    def admit(self, delivery: Delivery) -> None:
        """Take in a hand-off. Those who arrive keep the date of their last change."""
        self.check_nothing_is_open()
        scene = Scene(self.position, self._app_answer)
        table = arrive(scene, delivery)
        for who, character in table.characters.items():
            if who not in self.table.characters:
                character.identity = character.identity or new_identity(character, self.habits)
                self.habits.forget(who)
            elif character is not self.table.characters[who]:
                self.habits.handed_off.pop(who, None)
        caption = (
            f"Hand-off · Who: {words.listed(arrival.guest.name for arrival in delivery.arrivals)}"
        )
        entry = entry_for(self.game, scene, ADMIT, HAND_OFF, caption, {})
        entry.replayable = False
        self._log(entry, table)

    def _may_ask(self, action: Action) -> set[str]:
        by_timers = (key for timer in self.position.rules.timers.values() for key in timer.may_ask)
        return {*action.about.may_ask, *by_timers}
