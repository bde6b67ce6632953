"""Through a correction, a wound's name goes with its harm, and later changes go with the wound."""

from sawbones.engine.actions.wounds import ChangeWound, NameWound, wounds_by_key
from sawbones.engine.campaign.history import Step
from sawbones.engine.campaign.replayed_inputs import listed, moved
from sawbones.engine.play import AnyRules, Position
from sawbones.engine.play.wounds import worsened
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyTable, Inputs


class MovedWounds:
    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._victims: dict[str, str] = {}  # the corrected entry's old ones, and who has it now
        self._wounds: dict[tuple[str, str], Inputs] = {}  # by whose each was, and its old key

    def begin(self, before: AnyTable, was: Step, now: Step | None) -> None:
        """Note the corrected entry, as it was and as it now is, unless it is struck out."""
        if hurt := self._hurt_by(before, was):
            taken_from = moved(was.entry.inputs["who"], now.entry.inputs["who"] if now else [])
            self._victims = {who: taken_from[who] for who in hurt if who in taken_from}

    def inputs_for(self, before: AnyTable, was: Step) -> Inputs:
        """Return those of a later entry's inputs that must change."""
        action, inputs = was.entry.action, was.entry.inputs
        who = str(inputs.get("who"))
        for victim in self._hurt_by(before, was) if self._victims else ():
            self._victims.pop(victim, None)  # A name after this one describes this one.
        if action == ChangeWound.id:
            return self._wounds.get((who, _key_meant(before, was)), {})
        if action != NameWound.id or who not in self._victims:
            return {}
        if not self._victims[who]:
            raise Refusal("The harm that it describes is struck out.")
        return {"who": self._victims[who]}

    def follow(self, before: AnyTable, was: Step, now_before: AnyTable, now: Step) -> None:
        """Note what has become of any wound that an entry named or renamed."""
        if was.entry.action in (NameWound.id, ChangeWound.id):
            for old, new in zip(_named(before, was), _named(now_before, now), strict=False):
                self._wounds[old] = {"who": new[0], "wound": new[1]}

    def _hurt_by(self, before: AnyTable, step: Step) -> list[str]:
        then, after = Position(self._rules, before), Position(self._rules, step.table)
        there = before.characters.keys() & step.table.characters.keys()
        return [
            who
            for who in listed(step.entry.inputs.get("who"))
            if who in there and worsened(then.harms(then[who]), after.harms(after[who]))
        ]


def _key_meant(before: AnyTable, step: Step) -> str:
    first = next(iter(wounds_by_key(before.characters[str(step.entry.inputs["who"])])), "")
    return str(step.entry.inputs.get("wound", first))


def _named(before: AnyTable, step: Step) -> list[tuple[str, str]]:
    who = str(step.entry.inputs["who"])
    known = wounds_by_key(before.characters[who])
    return [(who, key) for key in wounds_by_key(step.table.characters[who]) if key not in known]
