"""The Rules page: the rules' own notes, and sentences made from any part that has none."""

from typing import cast

from sawbones.engine.table import HouseRules, Rule, Rulebook
from sawbones.engine.table.rulebook import Origin

from . import prose
from .interpreter.program import Program
from .model.nouns import ORIGINS, Creature, Explanation, Option, Whole
from .model.parts import Level
from .model.settings import Part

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
TYPES = Rule("damage_types", "assumed", "Types of damage").says(
    "After any armor, resistance halves a hit, rounding down, and then vulnerability doubles it. "
    "Immunity stops all of it."
)
CHANGES = Rule("changes", "assumed", "Changing the rules").says(
    "Characters keep their damage on every track that stays, and whoever was left at a usual "
    "size or number gets the new one. A changed rate of healing or dying starts its clock afresh. "
    "Nobody rolls for it, but whoever has failed a check is as it now says."
)


_CHAPTERS = {
    "Tracks and their levels": ("track", "level", "counter", "slot"),
    "The sheet": ("number", "list"),
    "Checks and dying": ("check", "dying"),
    "States": ("state",),
    "Triggers and tables": ("rule", "table", "choice", "input"),
    "Treatments and rest": ("treatment", "rest"),
    "Options": ("option",),
}
_CONDITIONS = (
    "A condition that the table names can deal damage or heal each round, at the start of the "
    "character's turn. One that has the name of a state in these rules brings that state with it. "
    "With a turn order, one that lasts some rounds ends when the turn on which it was given has "
    "come round that many times. With none, the round that is on is the first."
)


class OwnRulebook(Rulebook):
    def __init__(self, program: Program) -> None:
        is_explained = any(isinstance(part, Explanation) for part in program.written)
        super().__init__(
            "printed" if is_explained and not program.whole.round_is_ours else "assumed",
            HouseRules(round_length=program.whole.round_length),
        )
        self.conditions.says(_CONDITIONS)
        if program.whole.house_rule or not (
            is_explained or program.whole.round_length == Whole().round_length
        ):
            self.rounds.origin = "house"
        self.for_part: dict[str, Rule] = {"conditions": self.conditions}  # by a part's id
        self._program = program
        unexplained = self._explain()
        for title, kinds in _CHAPTERS.items():
            if parts := [part for part in unexplained if part.kind in kinds]:
                self.chapter(f"House rules: {title.lower()}" if is_explained else title)
            for part in parts:
                self._describe(part)
        self.chapter("How Sawbones reads your rules")
        if is_explained:
            self._stand_in_for_the_rulings()
        else:
            self._rule_where_they_are_silent()
        self._writing.append(CHANGES)

    def _explain(self) -> list[Part]:
        """Write the notes, and return the parts that none of them stands for."""
        note, unexplained = None, []
        for part in self._program.written:
            if isinstance(part, Explanation):
                if (part.chapter or not note) and (
                    part.chapter or "The rules"
                ) not in self._chapters:
                    self.chapter(part.chapter or "The rules")
                note = self.rule(part.id, cast(Origin, ORIGINS[part.origin]), part.name)
                self.for_part[part.id] = note.says(
                    part.text.replace("\n", " "), prose.rows_of(part)
                )
            elif note and isinstance(part, Option):
                self._describe(part).origin = note.origin
            elif note and not part.house_rule:
                self.for_part[part.id] = note
            elif not isinstance(part, Whole | Creature):
                unexplained.append(part)
        if note and not prose.allows_dying(self._program):
            unexplained = [part for part in unexplained if part.kind != "dying"]
        return unexplained

    def _describe(self, part: Part) -> Rule:
        title = part.name or "Dying"
        if isinstance(part, Level):
            title = f"{self._program.tracks[part.track].name}: {title}"
        rule = self.for_part[part.id] = self.rule(part.id, "house", title)
        rule.setting = part.key if isinstance(part, Option) else ""
        return rule.says(prose.describe(part, self._program), prose.rows_of(part))

    def _rule_where_they_are_silent(self) -> None:
        penalties = self.rule("penalties", "house", "Penalties")
        penalties.says(prose.describe_penalties(self._program))
        rulings = [ARMOR, LEVELS, CHECKS, STABLE, HEALING]
        rulings += [TYPES] if self._program.whole.damage_types else []
        self._writing += rulings
        self.for_part |= {rule.id: rule for rule in (penalties, *rulings)} | {"game": LEVELS}

    def _stand_in_for_the_rulings(self) -> None:
        """Rules with notes make their own rulings. A note can be named for the one it makes."""
        first = next(iter(self))
        dying = self.for_part.setdefault("dying", first)
        for name in ("game", "penalties", ARMOR.id, LEVELS.id, CHECKS.id, HEALING.id, TYPES.id):
            named = (self.for_part.get(f"note_{start}{name}") for start in ("", "my_"))
            self.for_part[name] = next(filter(None, named), first)
        self.for_part[STABLE.id] = dying
