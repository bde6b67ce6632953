"""The Aftermath's plan on the trail, where supplies run out, and a night in camp."""

from collections.abc import Iterator, Sequence

from sawbones.engine import words
from sawbones.engine.game.aftercare import Aftercare, Night, Way, companions
from sawbones.engine.limits import DAY
from sawbones.engine.odds import Note, Offer
from sawbones.engine.play import pass_time
from sawbones.engine.table import Term

from . import cauterize, first_aid, life_force, supplies
from . import rulebook as rules
from .advice import CARE_RULES
from .cauterize import DEAL, Cauterize
from .first_aid import FirstAid, after_first_aid
from .healers import Care, Healer
from .patient import Trail, TrailScene, Traveller
from .tables import ITEMS, TREATABLE
from .triage import burden

_LEAST_CHECK = 1  # The Check has no odds, so the plan promises only what this one gives.
_TRIES = 3  # A Check of 0 may be tried again, but each try uses up an item.
_DRESSINGS = [name for name, item in ITEMS.items() if item.treats == TREATABLE]


def _ways(trail: Trail, traveller: Traveller, healers: Sequence[Traveller]) -> Iterator[Way]:
    patient = traveller.patient
    for track in () if patient.is_dead else TREATABLE:
        harm = patient.harm[track]
        if harm.pending:  # care now would be undone
            why = f"{traveller.name}'s new {track} can't be treated until the combat ends."
            yield Way(track, "First aid", FirstAid(who=traveller.id), refusal=why)
        elif harm.days and not (harm.had_first_aid or first_aid.cannot_help(traveller, track)):
            yield from _first_aids(trail, traveller, track, _best(trail, FirstAid, healers))
            if track == "wound" and not harm.treated:
                yield _cauterizing(trail, traveller, _best(trail, Cauterize, healers))


def _best(trail: Trail, care: type[Care], healers: Sequence[Traveller]) -> str:
    return max(healers, key=lambda healer: care.skill_of(trail, healer).rank).id


def _cost(healer: Healer) -> str:
    cost = life_force.cost_words(healer.costs)
    return f"{healer.name} pays {cost}{healer.fate}" if healer.costs else ""


def _first_aids(trail: Trail, traveller: Traveller, track: str, by: str) -> Iterator[Way]:
    care, harm = FirstAid(who=traveller.id, healer=by, track=track), traveller.patient.harm[track]
    healer = care.given_by(trail)
    usual = first_aid.usual_item(trail, track, healer.tier)
    if refusal := first_aid.item_refusal(trail, usual, track, healer):
        if not harm.treated:
            yield Way(track, "First aid", care, refusal=refusal)
        return
    has_both = all(traveller.patient.harm[each].days for each in TREATABLE)
    where = f" on the {track}" if has_both else ""
    # Among items that do as well, a dressing is used, unless others need all that there are.
    spares_dressings = _dressings_are_short(trail)
    for item in first_aid.in_stock(trail, track):
        if first_aid.can_use(healer.tier, item):
            after = after_first_aid(harm, _LEAST_CHECK, healer.tier, item)
            is_spare = (item in _DRESSINGS) != spares_dressings
            yield Way(
                track,
                words.label(item) + where,
                care.but(item=item),
                "Heals in a day" if after.days == 1 else f"Heals in {after.days} days or fewer",
                _cost(healer),
                burden(trail, harm) - burden(trail, after) + is_spare / 2,
                held=healer.left != "up" or (harm.treated and after.days == harm.days),
                tries=_TRIES,
                assumes={"check": _LEAST_CHECK},
                rules_used=CARE_RULES,
            )


def _dressings_are_short(trail: Trail) -> bool:
    counts = [supplies.left(trail, item) for item in _DRESSINGS]
    living = (member.patient for member in companions(trail.table) if not member.patient.is_dead)
    wanted = sum(len(patient.untreated) for patient in living)
    return None not in counts and sum(filter(None, counts)) < wanted


def _cauterizing(trail: Trail, traveller: Traveller, by: str) -> Way:
    """It is a bet, so the plan never makes it unasked."""
    care = Cauterize(who=traveller.id, healer=by, deal=str(DEAL.default))
    odds, healer = cauterize.burn_odds(*care.stakes(trail)), care.given_by(trail)
    gain = f"{words.percent(odds.of(lambda burn: burn.treated))} to treat it"
    risks = [f"{words.percent(odds.of(lambda burn: burn.injury))} to burn them", _cost(healer)]
    return Way(
        "wound",
        "Cauterize",
        care,
        gain,
        ". ".join(filter(None, risks)),
        held=True,
        assumes={"bet": "bet", "card": "8"},
        rules_used=odds.rules_used | CARE_RULES,
    )


def _supplies(before: Trail, after: Trail) -> Iterator[Note]:
    if before.table.shared == after.table.shared:
        yield from supplies.notes(before)
        return
    had, left = vars(before.table.shared), vars(after.table.shared)
    held = supplies.held(after)
    gone = [words.label(item).lower() for item in had if had[item] and not left[item]]
    text = f"That leaves {words.listed(held) or 'no supplies'}."
    last = f" It takes the last {words.listed(gone)}." if gone and held else ""
    yield Note(text + last, "", [Offer("Supplies", supplies.Restock())])


def _night(scene: TrailScene, night: Night) -> bool:
    pass_time(scene, DAY)
    house = scene.house_rules
    for who in night.campers:
        for pool, points in zip(scene[who].patient.pools, house.camp_recovery, strict=True):
            if points and pool in scene[who].patient.can_regain(house):
                rested = Term("a night in camp", points, rules.CAMP_RECOVERY)
                life_force.change_pool(scene, who, life_force.Regained, pool, rested)
    return True


AFTERCARE = Aftercare(
    ways=_ways, supplies=_supplies, recovery=["camp_recovery"], night=_night, rolls=False
)
