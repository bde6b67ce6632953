"""The numbers of GAMERS. The rules play them, and the rulebook prints them."""

from typing import Literal

from sawbones.engine.limits import HOUR, MINUTE
from sawbones.engine.play import Total

ATTRIBUTES = {
    "physical": ("endurance", "strength", "reflexes"),
    "mental": ("awareness", "mind", "grit"),
}
LETTERS = {"A": 10, "B": 11, "C": 12}
HIGHEST = 15
AVERAGE = 7


def bonus(level: int) -> int:
    """What an attribute adds: A is +1, B +2, C +3, and so on up."""
    return max(0, level - LETTERS["A"] + 1)


Outcome = Literal["triumph", "success", "failure", "balls-up"]
CHECK_DICE = Total(2, 6)
TARGET = 8
NATURALS: dict[int, Outcome] = {12: "triumph", 2: "balls-up"}

# The track that each kind of attack hits, and the attacker's attribute that adds its bonus.
ATTACKS = {
    "muscle": ("physical", "strength"),
    "ranged": ("physical", "reflexes"),
    "mental": ("mental", "awareness"),
}
WEAPONS = {"small": Total(1, 6), "medium": Total(2, 6), "large": Total(3, 6), "huge": Total(4, 6)}
FATIGUE = 1

# A track's state is its number of zeros.
UP, UNCONSCIOUS, SEVERELY_WOUNDED, DEAD_OR_CRIPPLED = range(4)
STATES = ("up", "unconscious", "severely_wounded", "dead_or_crippled")
OUT_FOR = {UNCONSCIOUS: 10 * MINUTE, SEVERELY_WOUNDED: 3 * HOUR}
PERMANENT_LOSS = {SEVERELY_WOUNDED: 1, DEAD_OR_CRIPPLED: 3}

SKILLS = {"physical": "physician", "mental": "psychology"}
TRIUMPH_HEALING = 2
BALLS_UP_INJURY = 2
TRAUMA_DM = -3

SURROUNDINGS = {2: "Clinic", 0: "Home", -2: "Rough", -4: "Wilds"}  # by DM
QUICKIE = {"physical": "endurance", "mental": "grit"}
SEVERITY_DM = (0, 0, -1, -3)  # by the most zeros
CARER_DM: dict[Outcome, int] = {"triumph": 2, "success": 1, "failure": 0, "balls-up": -1}
RECOVERY: dict[Outcome, int] = {"triumph": 3, "success": 1, "failure": 0, "balls-up": -1}
