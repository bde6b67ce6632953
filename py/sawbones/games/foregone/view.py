"""How a traveller reads at the table."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.game import Bar, Colour, Status, Tag
from sawbones.engine.odds import Offer, Tone

from . import tables
from .harm import levels_of
from .house_rules import TrailRules
from .life_force import Pay, action_costs, amounts, cost_words
from .patient import Patient, Traveller

_BAD_LEVEL = 3  # from here, an onlooker sees that harm is bad
_COLOURS: dict[str, Colour] = {"blood": "red", "sweat": "amber", "tears": "blue"}


def _plain(patient: Patient, house: TrailRules) -> str:
    level = max(
        patient.harm[track].level(house) + patient.harm[track].pending for track in tables.TREATABLE
    )
    if patient.is_out:
        return "passed out"
    if level >= _BAD_LEVEL or 3 * patient.blood.now <= patient.blood.full:
        return "badly hurt"
    if level or patient.blood.now < patient.blood.full:
        return "hurt"
    if patient.illness.days or patient.illness.pending:
        return "ill"
    return "worn down" if patient.can_regain(house) else "unhurt"


def status(traveller: Traveller, house: TrailRules) -> Status:
    patient = traveller.patient
    if patient.is_dead:
        return Status("Dead", "dead", "bad", 0.001)
    parts, severity = (["Passed out"], 20) if patient.is_out else ([], 0)
    untreated, plain = patient.untreated, _plain(patient, house)
    for track, harm in patient.harm.items():
        outlook = "untreated" if track in untreated else f"{words.plural(harm.days, 'day')} to heal"
        if level := harm.level(house):
            parts.append(f"{words.label(track)} level {level} ({outlook})")
        if harm.pending:
            parts.append(f"{levels_of(harm.pending, track)} due after the combat")
        severity += level * (2 if track in untreated else 1) + harm.pending
    if patient.wound.days:
        parts.append("maximums lowered")
    if parts:
        is_pending = any(harm.pending for harm in patient.harm.values())
        tone: Tone = "bad" if patient.is_out or untreated else "warn" if is_pending else ""
        return Status(" · ".join(parts), plain, tone, severity, tuple(_tags(patient, house)))
    if spent := patient.can_regain(house):
        return Status(
            f"Has lost {words.listed(map(words.label, spent))}", plain, severity=0.1, tags=()
        )
    return Status("Unhurt", plain, tags=())


def _tags(patient: Patient, house: TrailRules) -> Iterator[Tag]:
    if patient.is_out:
        yield Tag("Passed out", "bad")
    for track, harm in patient.harm.items():
        name = words.label(track)
        if (level := harm.level(house)) and track in patient.untreated:
            yield Tag(f"{name} {level}, untreated", "bad")
        elif level:
            yield Tag(f"{name} {level}")
        if harm.pending:
            yield Tag(f"{name} +{harm.pending} after combat", "warn")


def tracks(traveller: Traveller, house: TrailRules, _in_full: bool) -> list[Bar]:
    patient = traveller.patient
    return [
        Bar(words.label(name), pool.now, pool.full, patient.cap(name, house), colour=_COLOURS[name])
        for name, pool in patient.pools.items()
    ]


def row_offers(traveller: Traveller, house: TrailRules) -> Iterator[Offer]:
    if not traveller.patient.is_out and (costs := action_costs(traveller.patient, house)):
        price = ", ".join(amount.replace(" ", "\u00a0") for amount in amounts(costs))
        yield Offer(f"Pay {price} to act", Pay(who=traveller.id), at_once=True)


def facts(traveller: Traveller, house: TrailRules) -> Iterator[tuple[str, str]]:
    patient = traveller.patient
    yield "First Aid tier", words.label(patient.tier)
    if patient.is_dead:
        return
    if costs := action_costs(patient, house):
        yield "Each action costs", cost_words(costs)
    for name, pool in patient.pools.items():
        if (cap := patient.cap(name, house)) < pool.full:
            yield f"The wound caps {words.label(name)} at", f"{cap}, down from {pool.full}"
    for track in patient.untreated:
        yield f"Once treated, the {track} heals in", words.plural(patient.harm[track].days, "day")


def left_unhealed(traveller: Traveller, house: TrailRules) -> Iterator[str]:
    patient = traveller.patient
    if patient.untreated or any(patient.harm[track].pending for track in tables.TREATABLE):
        yield "an injury or wound until it is treated"
    if patient.illness.pending:
        yield "a new illness until the combat ends"
    if patient.is_out or patient.can_regain(house):
        yield "lost Blood, Sweat or Tears, which you give back by hand"
