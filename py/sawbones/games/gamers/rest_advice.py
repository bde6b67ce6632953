"""Beside a Rest form: each patient's forecast, and what other places and carers would give."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.actions.waiting_advice import fight_first
from sawbones.engine.odds import Advice, Forecast, Hint, Note

from .forecast import HORIZON, Healing, healing, likely_day
from .numbers import ATTRIBUTES, SEVERELY_WOUNDED, SURROUNDINGS, UNCONSCIOUS
from .patient import GamersPosition, Person, state_words
from .recuperation import Carer
from .rest import NOBODY, Rest, Stay, can_heal, input_name
from .zeros import loss_words

MOST_CARERS_COMPARED = 8


class _Case(NamedTuple):
    """All of a plan that bears on one patient."""

    who: str
    surroundings: int
    carers_skills: tuple[tuple[str, int | None], ...]  # for each hurt track


def before_resting(position: GamersPosition, rest: Rest) -> Iterator[Advice]:
    yield from fight_first(position)
    yield from _who_will_not_heal(position, rest)
    forecaster = _Forecaster(position, rest)
    for stay in forecaster.stays:
        for who in stay.patients:
            yield from forecaster.forecast(who, stay, max(HORIZON, rest.days))
    for place, stay in enumerate(forecaster.stays, 1):
        if stay.patients:
            yield from forecaster.comparisons(place, stay)


def _who_will_not_heal(position: GamersPosition, rest: Rest) -> Iterator[Note]:
    """Enemies who were left unticked go without saying."""
    everyone = position.table.characters.values()
    ours = [person for person in everyone if person.in_party or person.id in rest.resting]
    gone = {one.name: one.patient.out_as for one in ours if one.patient.is_dead_or_crippled}
    for state in dict.fromkeys(gone.values()):
        names = [name for name in gone if gone[name] == state]
        verb = "is" if len(names) == 1 else "are"
        yield Note(f"{words.listed(names)} {verb} {state}, which rest can't heal.", "bad")
    if losses := [loss for person in ours for loss in losses_on_waking(person)]:
        yield Note(f"On waking, {words.listed(losses)}.", "warn")
    if away := [one.name for one in ours if can_heal(one) and one.id not in rest.resting]:
        yield Note(f"Not resting, so no daily roll to heal: {words.listed(away)}.", "warn")
    elif not rest.resting:
        yield Note("Nobody is resting, so the days will only pass.", "warn")


def losses_on_waking(person: Person) -> list[str]:
    severe = (kind for kind in ATTRIBUTES if person.patient.track(kind).zeros == SEVERELY_WOUNDED)
    return [loss_words(person, kind) for kind in severe]


def _describe(person: Person) -> str:
    patient = person.patient
    worst = max(patient.physical.most_zeros, patient.mental.most_zeros)
    history = f", after being {state_words(worst)}" if worst > UNCONSCIOUS else ""
    return f"{words.plural(patient.points_to_heal, 'point')} to heal{history}"


class _Forecaster:
    def __init__(self, position: GamersPosition, rest: Rest) -> None:
        self.position = position
        self.stays = [
            stay._replace(patients=[who for who in stay.patients if can_heal(position[who])])
            for stay in rest.stays(position)
        ]
        self.likely_days: dict[_Case, int] = {}

    def forecast(self, who: str, stay: Stay, days: int) -> Iterator[Advice]:
        case, by_day = self._case(who, stay), []
        ahead = self._healing(case)
        for chance in islice(ahead.by_day, days + 1):
            by_day.append(chance)
            yield None
        self.likely_days[case] = likely_day(by_day)
        patient = self.position[who]
        yield Forecast(patient.name, _describe(patient), by_day, ahead.rules_used)

    def comparisons(self, place: int, stay: Stay) -> Iterator[Advice]:
        """Label each of the surroundings and carers with the slowest patient's likely day."""
        # Once one patient is past the horizon the rest don't matter, so the slowest go first.
        patients = sorted(stay.patients, key=lambda who: -self.likely_days[self._case(who, stay)])
        for name, value, instead in self._alternatives(stay):
            slowest = 0
            for who in patients:
                if (case := self._case(who, instead)) not in self.likely_days:
                    self.likely_days[case] = likely_day(self._healing(case).by_day)
                if (slowest := max(slowest, self.likely_days[case])) > HORIZON:
                    break
                yield None
            text = f"{HORIZON}+ days" if slowest > HORIZON else words.plural(slowest, "day")
            text += "" if name == "surroundings" else " to heal"  # which their label says
            yield Hint(input_name(name, place), value, [text])

    def _alternatives(self, stay: Stay) -> Iterator[tuple[str, str, Stay]]:
        """Yield an input, a value for it, and the stay that it would make."""
        position = self.position
        for dm in SURROUNDINGS:
            yield "surroundings", str(dm), stay._replace(surroundings=dm)
        for track in ATTRIBUTES:
            if any(track in position[who].patient.hurt_tracks for who in stay.patients):
                name = f"{track}_carer"
                others = {kind: carer for kind, carer in stay.carers.items() if kind != track}
                yield name, NOBODY, stay._replace(carers=others)
                carers = (
                    Carer(character.id, character.patient.skill(track))
                    for character in position.table.on_stage
                )
                for carer in islice(
                    (carer for carer in carers if carer.skill), MOST_CARERS_COMPARED
                ):
                    yield name, carer.who, stay._replace(carers=others | {track: carer})

    def _case(self, who: str, stay: Stay) -> _Case:
        tracks = self.position[who].patient.hurt_tracks
        carers = {track: stay.carer_of(who, track) for track in tracks}
        skills = tuple((track, carer.skill if carer else None) for track, carer in carers.items())
        return _Case(who, stay.surroundings, skills)

    def _healing(self, case: _Case) -> Healing:
        return healing(self.position, self.position[case.who], *case[1:])
