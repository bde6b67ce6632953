"""A saved table and its undo steps, checked: types, ranges, references and timers."""

import re
from dataclasses import is_dataclass, replace
from typing import Any

from sawbones.engine import limits
from sawbones.engine.game import AnyGame
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable, Character, Table
from sawbones.saves.codec import Damaged, at, check_keys, expect, part_readers, reader

_ID = re.compile(r"c([1-9][0-9]{0,12})")
_MOST_COUNTED = 10**9
_LATEST_TIME = 10**11


class TableReader:
    def __init__(self, game: AnyGame, from_outside: bool = False) -> None:
        self.game, rules, self._from_outside = game, game.rules, from_outside
        table: Any = Table
        character: Any = Character
        self._parts = part_readers(table[rules.sheet.patient, rules.house_rules, rules.shared])
        self.read_character = reader(character[rules.sheet.patient])
        self._new_patient = rules.sheet.patient()

    def read(self, raw: Any) -> AnyTable:
        check_keys(raw, self._parts)
        _check_headcount(at("characters", lambda raw: expect(dict, raw), raw["characters"]))
        table = Table(**{name: at(name, read, raw[name]) for name, read in self._parts.items()})
        table.characters = _in_joining_order(table.characters)
        self._check(table, None)
        return table

    def changed(self, start: AnyTable, change: Any) -> AnyTable:
        """Return the table that a saved difference leads to."""
        check_keys(change, self._parts, optional=True)
        characters = dict(start.characters)
        changed = at("characters", lambda raw: expect(dict, raw), change.get("characters"))
        for who, raw in changed.items():
            if raw is None:
                characters.pop(who, None)
            else:
                characters[who] = at(who, self.read_character, raw)
        _check_headcount(characters)
        if characters.keys() - start.characters.keys():
            characters = _in_joining_order(characters)
        parts = {
            part: at(part, self._parts[part], change[part])
            for part in change
            if part != "characters"
        }
        table = replace(start, characters=characters, **parts)
        self._check(table, start)
        return table

    def _check(self, table: AnyTable, checked: AnyTable | None) -> None:
        """Check what the annotations can't say, skipping whatever `checked` shares."""
        if len(set(table.fights) & self.game.rules.under(table.house_rules).fights.keys()) != len(
            table.fights
        ):
            raise Damaged("this game has no such fight", "fights")
        if not checked or table.templates is not checked.templates:
            _check_unique([template.name for template in table.templates], "templates")
            for template in table.templates:
                _order_keys_like(self._new_patient, template.patient)
                self.check_character(Character("", template.name, template.patient), table)
        same_rules = (
            checked.characters if checked and checked.house_rules is table.house_rules else {}
        )
        changed = [
            who
            for who, character in table.characters.items()
            if character is not same_rules.get(who)
        ]
        for who in changed:
            if table.characters[who].id != who:
                raise Damaged("the id doesn't match", "characters", who)
            _order_keys_like(self._new_patient, table.characters[who].patient)
            self.check_character(table.characters[who], table)
        _check_unique([character.name for character in table.characters.values()], "characters")
        if self._from_outside:
            _check_counts(table, changed)
        # They are in joining order, so the last has the highest id.
        if table.characters and _number(next(reversed(table.characters))) > table.characters_added:
            raise Damaged("an id is above the number ever added", "characters")

    def check_character(self, character: AnyCharacter, table: AnyTable) -> None:
        rules = self.game.rules.under(table.house_rules)
        if not character.timers.keys() <= rules.timers.keys():
            raise Damaged("this game has no such timer", character.name)
        timed = [
            (condition.lasts in ("rounds", "time"), condition) for condition in character.conditions
        ]
        if any(
            is_timed != bool(condition.left or condition.ends_on) for is_timed, condition in timed
        ):
            raise Damaged("a condition's time left doesn't match how long it lasts", character.name)
        if fault := rules.sheet.fault(character, table.house_rules):
            raise Damaged(fault, character.name)


def _in_joining_order(characters: dict[str, AnyCharacter]) -> dict[str, AnyCharacter]:
    return {who: characters[who] for who in sorted(characters, key=_number)}


def _order_keys_like(model: object, record: object) -> None:
    """JSON promises no order of keys, but a game may list a patient's attributes in theirs."""
    for name, part in vars(model).items():
        found = getattr(record, name)
        if is_dataclass(part):
            _order_keys_like(part, found)
        elif isinstance(part, dict) and list(part) != list(found) and part.keys() == found.keys():
            setattr(record, name, {key: found[key] for key in part})


def _number(who: str) -> int:
    found = _ID.fullmatch(who)
    if not found:
        raise Damaged("this is not a character's id", "characters", who)
    return int(found[1])


def _check_headcount(characters: dict[str, Any]) -> None:
    if len(characters) > limits.MOST_CHARACTERS:
        raise Refusal(f"A campaign holds at most {limits.MOST_CHARACTERS} characters.")


def _check_counts(table: AnyTable, changed: list[str]) -> None:
    """Play adds to these, so they must arrive so far below their limit that it can't reach it."""
    for name in ("characters_added", "fights_begun", "round"):
        if getattr(table, name) > _MOST_COUNTED:
            raise Damaged(f"it should be at most {_MOST_COUNTED:,}", name)
    for who in changed:
        if table.characters[who].changed_at > _LATEST_TIME:
            raise Damaged(f"it should be at most {_LATEST_TIME:,}", who, "changed_at")


def _check_unique(names: list[str], where: str) -> None:
    if len(set(map(str.casefold, names))) != len(names):
        raise Damaged("two have the same name", where)
