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
from sawbones.engine.limits import DAY, YEAR
from sawbones.engine.odds import LookAhead, TooLarge, Work, is_dead, is_healed, wait
from sawbones.engine.odds.lookahead import Advance, Cases, Test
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
    cure: Cure
    # By when half of those who live are whole, or None if not within a year. If the cure is
    # counted, each time that it is needed stands as a day.
    seconds: int | None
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
        for care in self._care_on_offer() if unaided.chance else ():
            risk = yield from self._risk((yield from self._first_aid(care)), care)
            if risk.chance < best[1].chance:
                best = care, risk
        return best

    def healing(self, care: Care | None, risk: Risk) -> Work[Healing | None]:
        """Return the quickest cure once the fight is over, or None if nobody lives to need it."""
        helped = (yield from self._first_aid(care)) if care else self._fallen
        ending = _ahead(self._trial, _never, _end_fight(self._trial), self._assumed.lost)
        patients = yield from ending.after_a_step(helped)
        living = [
            case for case in patients if not self._assumed.lost(self._trial.position, case[0])
        ]
        if risk.chance == 1 or not living:
            return None
        trial = self._trial.at(replace(self._trial.position.table, fights=[], round=0))
        trial, best = trial.of(_likeliest(living)), Healing(Cure(), None)
        for cure in self._assumed.cures(trial.position, trial.victim):
            if best.seconds is None or not cure.is_last_resort:
                found = yield from self._cured(trial, patients, care, cure, 1 - risk.chance)
                best = min(best, found, key=lambda each: (each.seconds is None, each.seconds or 0))
        return best

    def _risk(self, cases: Cases, care: Care | None) -> Work[Risk]:
        def step(scene: AnyScene, patient: AnyCharacter) -> int:
            return self._linger(scene, patient, care)

        ahead = _ahead(
            self._trial, self._assumed.lost, step, is_safe, *([care.action] if care else ())
        )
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
        game, position, who = self._trial.of(_likeliest(needy))
        party, found = {member.id: member for member in position.table.party}, []
        friend = next((each for each in party.values() if position.standing(each) == "up"), None)
        for option in game.advisor.treatments(position, position[who], {}):
            with suppress(Refusal):
                action = filled_in(position, option.offer.action)
                anyone = friend if self._assumed.anyone_gives(position, action) else None
                healer = party.get(action.inputs.get("healer", ""), anyone)
                if healer and not option.refusal:
                    found.append(Care(option.offer.label, action, healer))
        return found

    def _help(self, scene: AnyScene, patient: AnyCharacter, care: Care | None) -> int:
        if care and self._needs_help(scene, patient):
            _is_played(scene, care.action)
        return 0

    def _first_aid(self, care: Care) -> Work[Cases]:
        def step(scene: AnyScene, patient: AnyCharacter) -> int:
            return self._help(scene, patient, care)

        return _ahead(self._trial, _never, step, is_dead, care.action).after_a_step(self._fallen)

    def _linger(self, scene: AnyScene, patient: AnyCharacter, care: Care | None) -> int:
        """The healer tries again after each thing that happens on the patient's clock."""
        seconds = wait(scene, patient)
        self._help(scene, patient, care)
        return seconds

    # Getting well

    def _is_whole(self, position: AnyPosition, patient: AnyCharacter) -> bool:
        if not is_healed(position, patient):
            return False
        if self._assumed.whole:
            return self._assumed.whole(position, patient)
        return not any(self._trial.game.advisor.left_unhealed(patient, position.house_rules))

    def _cured(
        self, trial: Trial, patients: Cases, care: Care | None, cure: Cure, living: Fraction
    ) -> Work[Healing]:
        def begin(scene: AnyScene, patient: AnyCharacter) -> int:
            if cure.begins:
                cure.begins(scene, patient)
            return 0

        def step(scene: AnyScene, patient: AnyCharacter) -> int:
            if is_safe(scene, patient) and sum(_is_played(scene, action) for action in routine):
                return scene.table.clock or (DAY if cure.is_counted else wait(scene, patient))
            return self._linger(scene, patient, care)

        routine, lost = (
            [filled_in(trial.position, action) for action in cure.routine],
            self._assumed.lost,
        )
        if cure.begins:
            patients = yield from _ahead(trial, _never, begin, lost).after_a_step(patients)
        ahead = _ahead(
            trial, self._is_whole, step, lost, *routine, *([care.action] if care else ())
        )
        if not self._runs:
            with suppress(TooLarge):
                return Healing(cure, (yield from _time_for(ahead, patients, living / 2)))
        runs = yield from ahead.samples(patients, _PLAYS, YEAR)
        times = [time for patient, time in runs if not lost(trial.position, patient)]
        return _estimated(cure, times, self._as_good_as(len(times)))


def _ahead(trial: Trial, goal: Test, step: Advance, hopeless: Test, *played: Action) -> LookAhead:
    """Whoever is named in the actions that its step plays comes along."""
    given = trial.game.advisor.assumptions.given
    return LookAhead(trial.position, goal, step, hopeless, trial.named_in(*played), given)


def _likeliest(cases: Cases) -> AnyCharacter:
    return max(cases, key=lambda case: case[1])[0]


def _is_played(scene: AnyScene, action: Action) -> bool:
    """It may be refused, as a second try is where the rules allow only one."""
    try:
        action.play(scene)
    except Refusal:
        return False
    return True


def _end_fight(trial: Trial) -> Advance:
    def step(scene: AnyScene, _patient: AnyCharacter) -> int:
        if scene.table.fights:
            filled_in(scene, actions_of(trial.game)[EndFight.id]()).play(scene)
        return 0

    return step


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
    return Healing(cure, usual if usual <= YEAR else None, runs, max(usual - low, high - usual))
