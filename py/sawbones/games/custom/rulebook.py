"""The Rules page, written from a table's rules, with the rulings that hold under all of them."""

from typing import cast

from sawbones.engine.table import Rule, Rulebook

from . import prose
from .model.rules import OwnRules
from .model.settings import Part
from .patient import OwnPosition

ARMOR = Rule("armor", "assumed", "Armor and spills").says(
    "Armor comes off a hit once, and only if the track that is hit allows it. It takes nothing "
    "off damage that spills from another track."
)
LEVELS = Rule("levels", "assumed", "Reaching a level").says(
    "A level holds from where it starts to the end of its track, and each track has the worst "
    "penalty and state of the levels reached. If a character's own size leaves a level outside "
    "the track, it starts at the nearer end. The dead stay dead until you correct them by hand."
)
CHECKS = Rule("checks", "assumed", "Passing and failing").says(
    "A check is rolled after the damage, and only if failing would make things worse. A roll "
    "that equals its target passes. A penalty always makes a roll harder, so it is added to one "
    "that must be low. Whoever fails stays out of action, or dying, until that track regains "
    "a point."
)
STABLE = Rule("stable", "assumed", "Dying and stabilizing").says(
    "The dying are out of action, and time heals nothing for them. The points that they lose "
    "bring no checks. Once stabilized, they stay out of action until healing removes the cause, "
    "and any new damage starts them dying afresh."
)
HEALING = Rule("healing", "assumed", "How healing is counted").says(
    "Each track heals by its own clock, which starts when it is hurt or treated. Short rests "
    "add up. New damage on a treated track means that it must be treated again."
)
CHANGES = Rule("changes", "assumed", "Changing the rules").says(
    "Characters keep their damage on every track that stays, and whoever had a track's usual "
    "size gets the new one. A changed rate of healing or dying starts its clock afresh. "
    "Nobody rolls a check for it."
)


class OwnRulebook(Rulebook):
    def __init__(self, rules: OwnRules) -> None:
        super().__init__()
        self.for_part: dict[str, Rule] = {}
        self.chapter("Tracks and their levels")
        for track in rules.tracks:
            self._write(track, track.name, rules)
            for level in rules.levels_on(track):
                self._write(level, f"{track.name}: {level.name}", rules)
        self.penalties = self.rule("penalties", "house", "Penalties")
        self.penalties.says(prose.describe_penalties(rules))
        self.chapter("Checks and dying" if rules.checks else "Dying")
        for check in rules.checks:
            self._write(check, check.name, rules)
        self._write(rules.dying, "Dying", rules)
        if rules.treatments:
            self.chapter("Treatments")
        for treatment in rules.treatments:
            self._write(treatment, treatment.name, rules)
        self.chapter("How Sawbones reads your rules")
        self._writing += [ARMOR, LEVELS, CHECKS, STABLE, HEALING, CHANGES]

    def _write(self, part: Part, title: str, rules: OwnRules) -> None:
        self.for_part[part.id] = self.rule(part.id, "house", title).says(
            prose.describe(part, rules)
        )


def book_of(position: OwnPosition) -> OwnRulebook:
    return cast(OwnRulebook, position.rules.book)


def rule_for(position: OwnPosition, part: Part) -> Rule:
    return book_of(position).for_part[part.id]
