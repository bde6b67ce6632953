"""What is wrong with a traveller, for their named wounds to follow and their card to tell."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.play import Harm, Harms

from .house_rules import TrailRules
from .life_force import action_costs, cost_words
from .patient import Traveller


def harms(traveller: Traveller, house: TrailRules) -> Harms:
    patient, found = traveller.patient, {}
    for track in ("wound", "injury", "illness"):
        harm, label = patient.harm[track], words.label(track)
        if (due := harm.in_effect(house)).days:
            said = f"{label} {due.level(house)}"
            if harm.pending:
                said += ", after the combat"
            elif track in patient.untreated:
                said += ", untreated, so not healing"
            found[track] = Harm(label, due.days, said)
    if lost := patient.cap("blood", house) - patient.blood.now:
        found["blood"] = Harm("Lost Blood", lost, f"{lost} Blood lost")
    return found


def costs(traveller: Traveller, house: TrailRules) -> Iterator[str]:
    patient = traveller.patient
    if patient.is_out:
        yield "You have passed out, and can't act."
    elif each_action := action_costs(patient, house):
        yield f"Each action costs {cost_words(each_action)}."
    for name, pool in patient.pools.items():
        if (cap := patient.cap(name, house)) < pool.full:
            yield f"Your {words.label(name)} can't rise above {cap}."
