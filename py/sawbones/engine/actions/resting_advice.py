"""Beside a Rest form: each patient's forecast, and what other places and carers would give."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from math import prod
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.actions.resting import NOBODY, Carer, Outlook, Rest, Stay, input_name
from sawbones.engine.actions.waiting_advice import fight_first
from sawbones.engine.odds import Advice, Forecast, Hint, Note
from sawbones.engine.play import AnyPosition

HORIZON = 60  # days
MOST_CARERS_COMPARED = 8
_EVEN = Fraction(1, 2)


class _Case(NamedTuple):
    """All of a plan that bears on one patient."""

    who: str
    surroundings: int
    carers_skills: tuple[tuple[str, int | None], ...]  # for each hurt track


def before_resting(position: AnyPosition, rest: Rest) -> Iterator[Advice]:
    yield from fight_first(position)
    yield from _who_will_not_heal(position, rest)
    forecaster = _Forecaster(position, rest)
    for stay in forecaster.stays:
        for who in stay.patients:
            yield from forecaster.forecast(who, stay, max(HORIZON, rest.days))
    for place, stay in enumerate(forecaster.stays, 1):
        if stay.patients:
            yield from forecaster.comparisons(place, stay)


def _who_will_not_heal(position: AnyPosition, rest: Rest) -> Iterator[Note]:
    """Enemies who were left unticked go without saying."""
    recovery, everyone = rest.recovery, position.table.characters.values()
    ours = [it for it in everyone if it.in_party or it.id in rest.resting]
    for why in dict.fromkeys(filter(None, map(recovery.beyond_rest, ours))):
        names = [it.name for it in ours if recovery.beyond_rest(it) == why]
        verb = "is" if len(names) == 1 else "are"
        yield Note(f"{words.listed(names)} {verb} {why}, which rest can't heal.", "bad")
    if away := [it.name for it in ours if recovery.can_heal(it) and it.id not in rest.resting]:
        yield Note(f"Not resting, so no daily roll to heal: {words.listed(away)}.")
    elif not rest.resting:
        yield Note("Nobody is resting, so the days will only pass.")


def _likely_day(by_day: Iterable[Fraction]) -> int:
    """Return the first day with an even chance, or the day after the horizon."""
    ahead = enumerate(islice(by_day, HORIZON + 1))
    return next((day for day, chance in ahead if chance >= _EVEN), HORIZON + 1)


class _Forecaster:
    def __init__(self, position: AnyPosition, rest: Rest) -> None:
        self.position, self.recovery = position, rest.recovery
        self.stays = [
            it._replace(patients=[w for w in it.patients if self.recovery.can_heal(position[w])])
            for it in rest.stays(position)
        ]
        self.likely_days: dict[_Case, int] = {}

    def forecast(self, who: str, stay: Stay, days: int) -> Iterator[Advice]:
        case, by_day = self._case(who, stay), []
        outlook = self._outlook(case)
        for chance in islice(outlook.by_day, days + 1):
            by_day.append(chance)
            yield None
        self.likely_days[case] = _likely_day(by_day)
        patient = self.position[who]
        yield Forecast(patient.name, self.recovery.describe(patient), by_day, outlook.rules_used)

    def comparisons(self, place: int, stay: Stay) -> Iterator[Advice]:
        """Label each of the surroundings and carers with the slowest patient's likely day."""
        # Once one patient is past the horizon the rest don't matter, so the slowest go first.
        patients = sorted(stay.patients, key=lambda it: -self.likely_days[self._case(it, stay)])
        for name, value, instead in self._alternatives(stay):
            slowest = 0
            for who in patients:
                if (case := self._case(who, instead)) not in self.likely_days:
                    self.likely_days[case] = _likely_day(self._outlook(case).by_day)
                if (slowest := max(slowest, self.likely_days[case])) > HORIZON:
                    break
                yield None
            text = f"{HORIZON}+ days" if slowest > HORIZON else words.plural(slowest, "day")
            text += "" if name == "surroundings" else " to heal"  # which their label says
            yield Hint(input_name(name, place), value, [text])

    def _alternatives(self, stay: Stay) -> Iterator[tuple[str, str, Stay]]:
        """Yield an input, a value for it, and the stay that it would make."""
        position, recovery = self.position, self.recovery
        for it in recovery.surroundings:
            yield "surroundings", it.value, stay._replace(surroundings=int(it.value))
        for track in recovery.skills:
            if any(track in recovery.hurt_tracks(position[who]) for who in stay.patients):
                name = f"{track}_carer"
                others = {it: carer for it, carer in stay.carers.items() if it != track}
                yield name, NOBODY, stay._replace(carers=others)
                carers = (
                    Carer(it.id, recovery.skill_of(it, track)) for it in position.table.on_stage
                )
                for carer in islice((it for it in carers if it.skill), MOST_CARERS_COMPARED):
                    yield name, carer.who, stay._replace(carers=others | {track: carer})

    def _case(self, who: str, stay: Stay) -> _Case:
        tracks = self.recovery.hurt_tracks(self.position[who])
        carers = {track: stay.carer_of(who, track) for track in tracks}
        skills = tuple((track, carer.skill if carer else None) for track, carer in carers.items())
        return _Case(who, stay.surroundings, skills)

    def _outlook(self, case: _Case) -> Outlook:
        patient = self.position[case.who]
        tracks = [
            self.recovery.outlook(self.position, patient, track, case.surroundings, skill)
            for track, skill in case.carers_skills
        ]
        days = zip(*(it.by_day for it in tracks), strict=True)
        all_healed = (prod(others, start=first) for first, *others in days)
        used = frozenset(self.recovery.rules).union(*(it.rules_used for it in tracks))
        return Outlook(all_healed, used)
