"""One clock for everyone: passing time runs out each character's timers and conditions in order."""

import heapq
from collections.abc import Callable, Container

from sawbones.engine import words
from sawbones.engine.forms import Choice, Pick
from sawbones.engine.limits import DAY, LAST_DAY, MINUTE
from sawbones.engine.play.events import StoppedInTime
from sawbones.engine.play.questions import CARRY_ON, WARNING
from sawbones.engine.play.scene import AnyScene
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, Condition

_WAYS_ON = (
    Choice("stop", "Stop the clock first", "up to a minute before, so that someone can help"),
    Choice(CARRY_ON, "Carry on", "let it happen"),
    Choice("carry_on_for_all", "Carry on for everyone", "no more warnings in this wait"),
)


def pass_time(
    scene: AnyScene,
    seconds: int,
    done: Callable[[], bool] | None = None,
    taking_turns: Container[str] | None = None,
) -> bool:
    """Let `seconds` pass, or fewer if `done` holds after a timer.

    If these are whole rounds of a turn order, `taking_turns` has the ids of those whose turns
    stand in for the clock. Return False if the table stopped the clock before a death.
    """
    if scene.table.clock + seconds >= LAST_DAY * DAY:
        raise Refusal(f"The calendar ends on day {LAST_DAY:,}. Set the clock back by hand first.")
    wanted = scene.table.clock + seconds
    end = wanted if scene.stops_at is None else min(wanted, scene.stops_at)
    return _Passage(scene, end, taking_turns).run(done) and end == wanted


class _Passage:
    def __init__(self, scene: AnyScene, end: int, taking_turns: Container[str] | None) -> None:
        self.scene = scene
        self.end = end
        self.taking_turns = taking_turns
        self.warns = any(timer.kills for timer in scene.rules.timers.values())
        waiting = [
            who
            for who, character in scene.table.characters.items()
            if character.countdowns or character.conditions
        ]
        self.characters = [scene.character(who) for who in waiting]
        # A character's timers are wound down only when one is due, so a long wait stays cheap.
        self.wound_to = [scene.table.clock] * len(waiting)
        self.queue: list[tuple[int, int]] = []
        for place in range(len(waiting)):
            self._enqueue(place)

    def run(self, done: Callable[[], bool] | None) -> bool:
        table, stopped = self.scene.table, False
        while self.queue and self.queue[0][0] <= self.end:
            due = self.queue[0][0]
            places = []
            while self.queue and self.queue[0][0] == due:
                places.append(heapq.heappop(self.queue)[1])
            if stopped := self.warns and any(self._stops_for(place, due) for place in places):
                self.end = max(table.clock, due - MINUTE)
                break
            table.clock = due
            for place in places:
                self._run_out(place)
            if done and done():
                self.end = due
                break
        table.clock = self.end
        for place, character in enumerate(self.characters):
            self._end(character, self._wind(place))
        return not stopped

    def _end(self, character: AnyCharacter, spent: list[Condition]) -> None:
        for condition in spent:
            if condition in character.conditions:
                self.scene.end_condition(character, condition)

    def _enqueue(self, place: int) -> None:
        character = self.characters[place]
        if countdowns := character.countdowns_with(self._running(character)):
            heapq.heappush(self.queue, (self.wound_to[place] + min(countdowns), place))

    def _running(self, character: AnyCharacter) -> list[str]:
        if self.taking_turns is None or character.id not in self.taking_turns:
            return list(character.timers)
        return [kind for kind in character.timers if not self.scene.rules.timers[kind].turn]

    def _wind(self, place: int) -> list[Condition]:
        """Return the conditions that have run out."""
        character, scene = self.characters[place], self.scene
        passed, self.wound_to[place] = scene.table.clock - self.wound_to[place], scene.table.clock
        if not passed:
            return []
        for kind in self._running(character):
            character.timers[kind] -= passed
        a_round_begins = self.taking_turns is not None and scene.table.clock == self.end
        for wound in [wound for wound in character.wounds if wound.is_on_the_clock]:
            wound.heals_in -= passed
            if not wound.heals_in:
                scene.heal_wound(character, wound)
        spent = []
        for condition in character.conditions:
            if not (condition.left or condition.ends_on):
                continue
            has_a_turn_to_go = condition.left == passed and condition.ends_on and a_round_begins
            condition.left = max(0, condition.left - passed)
            if not (condition.left or has_a_turn_to_go):
                spent.append(condition)
        return spent

    def _run_out(self, place: int) -> None:
        character, scene, spent = self.characters[place], self.scene, self._wind(place)
        for kind, timer in scene.rules.timers.items():
            if character.timers.get(kind) == 0:
                del character.timers[kind]
                if scene.standing(character) != "dead":
                    timer.due(scene, character)
        self._end(character, spent)  # only now, so that three rounds of burning are three burns
        scene.settle(character)
        self._enqueue(place)

    def _stops_for(self, place: int, due: int) -> bool:
        scene, character = self.scene, self.characters[place]
        for kind in self._running(character):
            timer = scene.rules.timers[kind]
            is_due = self.wound_to[place] + character.timers[kind] == due
            if is_due and self.warns and timer.kills and timer.kills(character, scene.house_rules):
                death = timer.death.replace("{name}", character.name)
                prompt = f"{death} in {words.duration(due - scene.before.table.clock)}"
                answer = scene.ask(WARNING, Pick(prompt, _WAYS_ON), None, character)
                self.warns = answer != "carry_on_for_all"
                if answer == "stop":
                    scene.record(character, StoppedInTime(timer.death))
                    return True
        return False
