"""Playing a rule: what it is handed, how it asks, what it records, and how time passes."""

from sawbones.engine.play.action import About, Action, entered, entered_each
from sawbones.engine.play.clock import pass_time
from sawbones.engine.play.dice import AnyDice, Dice, Luck, OneOf, Total, faces
from sawbones.engine.play.events import Changed, Event, Happened, Named, Record, Weight
from sawbones.engine.play.form import Form, filled_in, read_form, read_inputs
from sawbones.engine.play.people import (
    OUTSIDER,
    Skill,
    attacker_field,
    choices_among,
    healer_field,
    name_choices,
    one_patient,
    usual_healer,
    victims,
)
from sawbones.engine.play.questions import Asking, DiceMode, Question, Unanswered, propose
from sawbones.engine.play.scene import (
    AnyPosition,
    AnyRules,
    AnyScene,
    Position,
    Rules,
    Scene,
    Timer,
)
from sawbones.engine.play.wounds import Harm, Harms

__all__ = [
    "OUTSIDER",
    "About",
    "Action",
    "AnyDice",
    "AnyPosition",
    "AnyRules",
    "AnyScene",
    "Asking",
    "Changed",
    "Dice",
    "DiceMode",
    "Event",
    "Form",
    "Happened",
    "Harm",
    "Harms",
    "Luck",
    "Named",
    "OneOf",
    "Position",
    "Question",
    "Record",
    "Rules",
    "Scene",
    "Skill",
    "Timer",
    "Total",
    "Unanswered",
    "Weight",
    "attacker_field",
    "choices_among",
    "entered",
    "entered_each",
    "faces",
    "filled_in",
    "healer_field",
    "name_choices",
    "one_patient",
    "pass_time",
    "propose",
    "read_form",
    "read_inputs",
    "usual_healer",
    "victims",
]
