"""Beside the Rest form: each patient's forecast, and what other places and carers would give."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from math import prod

from sawbones.engine import words
from sawbones.engine.actions.waiting_advice import fight_first
from sawbones.engine.limits import LONGEST_REST_DAYS
from sawbones.engine.odds import Advice, Forecast, Hint, Note

from . import rulebook as rules
from .care import skill_term
from .forecast import Injury, Setting, chance_healed, injury_of, roll_odds
from .numbers import ATTRIBUTES, SURROUNDINGS, UNCONSCIOUS
from .patient import GamersPosition, Person, state_words
from .recuperation import Carer, Stay, can_recuperate
from .rest import NOBODY, Rest, input_name

HORIZON = 60
MOST_CARERS_COMPARED = 8
_EVEN = Fraction(1, 2)

Case = tuple[tuple[Injury, Setting], ...]  # one for each of a patient's hurt tracks


def _case(position: GamersPosition, person: Person, stay: Stay) -> Case:
    def setting(kind: str) -> Setting:
        carer, skill = stay.carers.get(kind), None
        if carer and carer.who != person.id:
            attending = position.table.characters.get(carer.who)
            skill = skill_term(attending, kind, carer.outsiders_skill).value
        return Setting(position.house_rules, stay.surroundings, skill)

    return tuple((injury_of(person, kind), setting(kind)) for kind in person.patient.hurt_tracks)


def _chance_unhurt(case: Case) -> Iterator[Fraction]:
    """Yield the chance that both tracks are full, day by day. They heal independently."""
    tracks = (chance_healed(injury, setting) for injury, setting in case)
    return (prod(others, start=first) for first, *others in zip(*tracks, strict=True))


def before_resting(position: GamersPosition, rest: Rest) -> Iterator[Advice]:
    yield from fight_first(position)
    yield from _who_will_not_heal(position, rest)
    days = min(LONGEST_REST_DAYS, max(HORIZON, rest.days or 0))
    likely_days: dict[Case, int] = {}
    stays = [
        stay._replace(patients=[who for who in stay.patients if can_recuperate(position[who])])
        for stay in rest.stays
    ]
    for stay in stays:
        for person in map(position.__getitem__, stay.patients):
            case, by_day = _case(position, person, stay), []
            for chance in islice(_chance_unhurt(case), days + 1):
                by_day.append(chance)
                yield None
            likely_days[case] = _likely_day(by_day)
            yield _forecast(person, case, by_day)
    for place, stay in enumerate(stays, 1):
        if stay.patients:
            yield from _comparisons(position, place, stay, likely_days)


def _who_will_not_heal(position: GamersPosition, rest: Rest) -> Iterator[Note]:
    """Enemies who were left unticked go without saying."""
    everyone = position.table.characters.values()
    hurt = [
        it for it in everyone if it.patient.hurt_tracks and (it.in_party or it.id in rest.resting)
    ]
    beyond_rest = [it.name for it in hurt if not can_recuperate(it)]
    elsewhere = [it.name for it in hurt if can_recuperate(it) and it.id not in rest.resting]
    if beyond_rest:
        yield Note(f"Rest can't heal {words.listed(beyond_rest)}: dead or crippled.", "bad")
    if elsewhere:
        yield Note(f"Not resting, so no daily roll to heal: {words.listed(elsewhere)}.")
    elif not rest.resting:
        yield Note("Nobody is resting, so the days will only pass.")


def _forecast(person: Person, case: Case, by_day: Sequence[Fraction]) -> Forecast:
    detail = f"{words.plural(person.patient.points_to_heal, 'point')} to heal"
    # A run of balls-ups can zero anyone, so the rules of waking always play some part.
    used = {rules.PLACING, rules.TIMERS, rules.WAKING}
    if (worst := max(injury.most_zeros for injury, _ in case)) > UNCONSCIOUS:
        detail += f", after being {state_words(worst)}"
    if any(injury.now.count(0) > UNCONSCIOUS for injury, _ in case):
        used.add(rules.SCAR)
    for injury, setting in case:
        used |= roll_odds(injury, setting).rules_used
    return Forecast(person.name, detail, by_day, frozenset(used))


def _likely_day(by_day: Iterable[Fraction]) -> int:
    """Return the first day with an even chance, or the day after the horizon."""
    ahead = enumerate(islice(by_day, HORIZON + 1))
    return next((day for day, chance in ahead if chance >= _EVEN), HORIZON + 1)


def _alternatives(position: GamersPosition, stay: Stay) -> Iterator[tuple[str, str, Stay]]:
    """Yield an input, another value for it, and the stay that it would make."""
    for dm in SURROUNDINGS:
        yield "surroundings", str(dm), stay._replace(surroundings=dm)
    for kind in ATTRIBUTES:
        if any(position[who].patient.track(kind).is_hurt for who in stay.patients):
            others = {it: carer for it, carer in stay.carers.items() if it != kind}
            yield f"{kind}_carer", NOBODY, stay._replace(carers=others)
            skilled = (it.id for it in position.table.on_stage if it.patient.skill(kind))
            for who in islice(skilled, MOST_CARERS_COMPARED):
                yield f"{kind}_carer", who, stay._replace(carers=others | {kind: Carer(who)})


def _comparisons(
    position: GamersPosition, place: int, stay: Stay, likely_days: dict[Case, int]
) -> Iterator[Advice]:
    """Label each of the surroundings and carers with the slowest patient's likely day."""
    # Once one patient is past the horizon the rest don't matter, so the slowest go first.
    patients = [position[who] for who in stay.patients]
    patients.sort(key=lambda it: -likely_days[_case(position, it, stay)])
    for name, value, instead in _alternatives(position, stay):
        slowest = 0
        for person in patients:
            if (case := _case(position, person, instead)) not in likely_days:
                likely_days[case] = _likely_day(_chance_unhurt(case))
            if (slowest := max(slowest, likely_days[case])) > HORIZON:
                break
            yield None
        length = f"about {words.plural(slowest, 'day')}"
        text = f"over {HORIZON} days" if slowest > HORIZON else length
        yield Hint(input_name(name, place), value, [text])
