"""What becomes of someone who has dropped: alone, with the party's best healer, and in the end."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from sawbones.engine.actions.catalogue import actions_of
from sawbones.engine.actions.waiting import EndFight
from sawbones.engine.deadliness.trials import Trial
from sawbones.engine.game.assumptions import Cure
from sawbones.engine.limits import YEAR
from sawbones.engine.odds import LookAhead, TooLarge, Work, is_dead, is_healed, stand_in, wait
from sawbones.engine.odds.lookahead import Cases, Step, Test
from sawbones.engine.odds.prospects import is_safe
from sawbones.engine.play import Action, AnyPosition, AnyScene, filled_in
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter

_PLAYS = 6_000  # for each figure, and as many again for its estimate


class Risk(NamedTuple):
    chance: Fraction
    runs: int = 0  # if it is an estimate


class Care(NamedTuple):
    label: str
    action: Action
    healer: AnyCharacter


class Healing(NamedTuple):
    words: str
    seconds: int | None  # by when half of those who live are whole; None if not within a year
    runs: int = 0
    error: int = 0  # in seconds, if it is an estimate


class Fate:
    """Follows the `fallen`, who came from so many seeded `runs` if they are not exact."""

    def __init__(self, trial: Trial, fights: list[str], fallen: Cases, runs: int) -> None:
        self._trial = trial.at(replace(trial.position.table, fights=fights))
        self._assumed, self._fallen, self._runs = trial.game.advisor.assumptions, fallen, runs

    def unaided(self) -> Work[Risk]:
        return self._risk(self._fallen, None)

    def best_help(self, unaided: Risk) -> Work[tuple[Care | None, Risk]]:
        best: tuple[Care | None, Risk] = None, unaided
        for care in self._care_on_offer():
            risk = yield from self._risk((yield from self._first_aid(care)), care)
            if risk.chance < best[1].chance:
                best = care, risk
        return best

    def healing(self, care: Care | None, risk: Risk) -> Work[Healing | None]:
        """Return the quickest cure once the fight is over, or None if nobody lives to need it."""
        if risk.chance == 1:
            return None
        helped = (yield from self._first_aid(care)) if care else self._fallen
        ending = self._ahead(_never, self._end_fight, self._assumed.lost)
        patients = yield from ending.after_a_step(helped)
        cures = []
        for cure in self._assumed.cures(self._trial.position):
            found = yield from self._cured(patients, care, cure, 1 - risk.chance)
            cures.append(found)
        return min(cures, key=lambda healing: (healing.seconds is None, healing.seconds or 0))

    def _ahead(
        self, goal: Test, step: Step, hopeless: Test, care: Care | None = None, fights: bool = True
    ) -> LookAhead:
        position = self._trial.position
        if not fights:
            position = self._trial.at(replace(position.table, fights=[], round=0)).position
        return LookAhead(
            position, goal, step, hopeless, [care.healer] if care else (), self._assumed.given
        )

    def _risk(self, cases: Cases, care: Care | None) -> Work[Risk]:
        def step(scene: AnyScene, patient: AnyCharacter) -> int:
            return self._linger(scene, patient, care)

        ahead = self._ahead(self._assumed.lost, step, is_safe, care)
        try:
            return Risk((yield from ahead.chance(cases, _PLAYS)), self._runs)
        except TooLarge:
            if not (outlook := (yield from ahead.estimate(cases, _PLAYS))):
                raise
            return Risk(outlook.chance, self._as_good_as(outlook.runs))

    def _as_good_as(self, runs: int) -> int:
        """An estimate that starts from an estimate has the errors of both."""
        return max(1, runs * self._runs // (runs + self._runs)) if self._runs else runs

    # Help

    def _needs_help(self, position: AnyPosition, patient: AnyCharacter) -> bool:
        in_danger = self._assumed.lost(position, patient) or not is_safe(position, patient)
        return in_danger and not is_dead(position, patient)

    def _care_on_offer(self) -> list[Care]:
        """What the game would offer the likeliest patient, if one of the party gives it."""
        needy = [case for case in self._fallen if self._needs_help(self._trial.position, case[0])]
        if not needy:
            return []
        game, position, who = self._trial.of(max(needy, key=lambda case: case[1])[0])
        party, found = {member.id: member for member in position.table.party}, []
        for option in game.advisor.treatments(position, position[who], {}):
            with suppress(Refusal):
                action = filled_in(position, option.offer.action)
                if not option.refusal and (healer := party.get(action.inputs.get("healer", ""))):
                    found.append(Care(option.offer.label, action, healer))
        return found

    def _help(self, scene: AnyScene, patient: AnyCharacter, care: Care | None) -> int:
        if care and self._needs_help(scene, patient):
            with suppress(Refusal):  # such as a second try, where there is only one
                care.action.play(scene)
        return 0

    def _first_aid(self, care: Care) -> Work[Cases]:
        def step(scene: AnyScene, patient: AnyCharacter) -> int:
            return self._help(scene, patient, care)

        return self._ahead(_never, step, is_dead, care).after_a_step(self._fallen)

    def _linger(self, scene: AnyScene, patient: AnyCharacter, care: Care | None) -> int:
        """The healer tries again after each thing that happens on the patient's clock."""
        seconds = wait(scene, patient)
        self._help(scene, patient, care)
        return seconds

    # Getting well

    def _end_fight(self, scene: AnyScene, _patient: AnyCharacter) -> int:
        if scene.table.fights:
            filled_in(scene, actions_of(self._trial.game)[EndFight.id]()).play(scene)
        return 0

    def _is_whole(self, position: AnyPosition, patient: AnyCharacter) -> bool:
        if not is_healed(position, patient):
            return False
        if self._assumed.whole:
            return self._assumed.whole(position, patient)
        return not any(self._trial.game.advisor.left_unhealed(patient, position.house_rules))

    def _cured(
        self, patients: Cases, care: Care | None, cure: Cure, living: Fraction
    ) -> Work[Healing]:
        def mark(scene: AnyScene, patient: AnyCharacter) -> int:
            scene.rules.sheet.write(patient, scene.house_rules, dict(cure.marks), "in_play")
            return 0

        def step(scene: AnyScene, patient: AnyCharacter) -> int:
            if rest and is_safe(scene, patient):
                with suppress(Refusal):
                    rest.play(scene)
                    return scene.table.clock
            return self._linger(scene, patient, care)

        rest, lost = self._rest_for(patients, cure), self._assumed.lost
        if cure.marks:
            patients = yield from self._ahead(_never, mark, lost, fights=False).after_a_step(
                patients
            )
        ahead = self._ahead(self._is_whole, step, lost, care, fights=False)
        if not self._runs:
            with suppress(TooLarge):
                return Healing(cure.words, (yield from _time_for(ahead, patients, living / 2)))
        runs = yield from ahead.samples(patients, _PLAYS, YEAR)
        times = [time for patient, time in runs if not lost(self._trial.position, patient)]
        return _estimated(cure, times, self._as_good_as(len(times)))

    def _rest_for(self, patients: Cases, cure: Cure) -> Action | None:
        position = self._trial.position
        living = [case for case in patients if not self._assumed.lost(position, case[0])]
        if not (cure.rest and living):
            return None
        patient = replace(max(living, key=lambda case: case[1])[0], role="player")
        return filled_in(stand_in(self._trial.game.rules, position.house_rules, patient), cure.rest)


def _never(_position: AnyPosition, _character: AnyCharacter) -> bool:
    return False


def _time_for(ahead: LookAhead, cases: Cases, chance: Fraction) -> Work[int | None]:
    for moment in ahead.by_time(cases, _PLAYS):
        if moment and (moment[0] > YEAR or moment[1] >= chance):
            return moment[0] if moment[0] <= YEAR else None
        yield None
    return None


def _estimated(cure: Cure, times: list[int | None], runs: int) -> Healing:
    """The true median lies within the runs' own error of their middle."""
    if not times:
        raise TooLarge
    in_order = sorted(YEAR + 1 if time is None else time for time in times)
    middle, reach = (len(times) - 1) // 2, ceil(len(times) * runs**-0.5)
    low, usual, high = (
        in_order[max(0, min(len(times) - 1, middle + step))] for step in (-reach, 0, reach)
    )
    return Healing(
        cure.words, usual if usual <= YEAR else None, runs, max(usual - low, high - usual)
    )
