"""The Rest action: the engine's form and advice, around this game's day and its forecast."""

from sawbones.engine import words
from sawbones.engine.actions import resting
from sawbones.engine.forms import Choice
from sawbones.engine.play import About

from . import rulebook as rules
from .care import OUTSIDERS_SKILL
from .forecast import outlook
from .numbers import SURROUNDINGS, UNCONSCIOUS
from .patient import Person, state_words
from .recuperation import carers_check, recuperate

_PLACES = [Choice(str(dm), it, f"DM {words.signed(dm)}") for dm, it in SURROUNDINGS.items()]
_REST = About("Rest", "Rest", "time", may_ask=("carer_roll", "roll", "place"))


def _describe(person: Person) -> str:
    patient = person.patient
    worst = max(patient.physical.most_zeros, patient.mental.most_zeros)
    history = f", after being {state_words(worst)}" if worst > UNCONSCIOUS else ""
    return f"{words.plural(patient.points_to_heal, 'point')} to heal{history}"


class Rest(resting.Rest, id="rest", about=_REST):
    recovery = resting.Recovery(
        _PLACES,
        OUTSIDERS_SKILL,
        skill_of=lambda person, kind: person.patient.skill(kind),
        hurt_tracks=lambda person: person.patient.hurt_tracks,
        # Anyone else who is out wakes before the day's rolls.
        beyond_rest=lambda it: it.patient.out_as if it.patient.is_dead_or_crippled else "",
        rules=(rules.REST_DAY, rules.QUICKIE),
        attend=carers_check,
        recuperate=recuperate,
        outlook=outlook,
        describe=_describe,
    )
