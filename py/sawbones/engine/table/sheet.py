"""A game's character sheet: its stats, and all that the engine can do by knowing them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from sawbones.engine.forms import AnyField, Number, Values
from sawbones.engine.table.characters import Character, P, Scar
from sawbones.engine.table.stats import Kind, Stat
from sawbones.engine.table.table import H, Table

Standing = Literal["up", "out", "dead"]


class Change(NamedTuple):
    stat: Stat[Any, Any]
    was: object
    now: object

    @property
    def words(self) -> str:
        return f"{self.stat.title} {self.stat.show(self.was)} → {self.stat.show(self.now)}"


@dataclass(frozen=True, eq=False)
class Sheet(Generic[P, H]):
    patient: type[P]  # a dataclass whose defaults are a new character
    stats: Sequence[Stat[P, H]]
    standing: Callable[[Character[P], H], Standing]
    # Says what is impossible about a character that was loaded, if anything.
    fault: Callable[[Character[P], H], str] = lambda _character, _house_rules: ""
    # The input of the stat that each kind of scar has lowered. Any other scar is only a record.
    scars: Mapping[str, str] = field(default_factory=dict)

    @property
    def reported(self) -> list[Stat[P, H]]:
        return [stat for stat in self.stats if stat.is_reported]

    @property
    def watched(self) -> list[Stat[P, H]]:
        return [stat for stat in self.stats if stat.sayings]

    def of_kind(self, *kinds: Kind) -> list[Stat[P, H]]:
        return [stat for stat in self.stats if stat.kind in kinds]

    def state(self, character: Character[P], house_rules: H) -> Values:
        values = {
            stat.key: stat.read(character, house_rules)
            for stat in self.stats
            if stat.kind != "mark"
        }
        conditions = [condition.name for condition in character.conditions]
        return values | {"on_stage": character.on_stage, "conditions": conditions}

    def reported_values(self, character: Character[P], house_rules: H) -> Values:
        return {stat.key: stat.read(character, house_rules) for stat in self.reported}

    def changes(self, was: Mapping[str, object], now: Mapping[str, object]) -> list[Change]:
        """Compare two sets of `reported_values`."""
        both = (stat for stat in self.reported if stat.key in was and stat.key in now)
        return [
            Change(stat, was[stat.key], now[stat.key])
            for stat in both
            if was[stat.key] != now[stat.key]
        ]

    def fields(
        self, character: Character[P], table: Table[P, H, Any], *kinds: Kind
    ) -> Iterator[AnyField]:
        """Yield the fields for changing these kinds of stat, each at its present value."""
        for stat in self.of_kind(*kinds):
            if stat.field:
                value = stat.read(character, table.house_rules)
                entry = stat.field.but(name=stat.input_name).starting_at(value)
                yield stat.fit(entry, character, table) if stat.fit else entry

    def write(self, character: Character[P], house_rules: H, values: Values, *kinds: Kind) -> None:
        """Write these inputs, leaving alone any stat that has its value already."""
        for stat in self.of_kind(*kinds):
            name = stat.input_name
            if stat.write and name in values and stat.read(character, house_rules) != values[name]:
                stat.write(character, house_rules, values[name])

    def new_character(self, house_rules: H, numbers: Values) -> Character[P]:
        """Return someone unhurt and nameless, with these numbers on their sheet."""
        character = Character("", "", self.patient())
        self.write(character, house_rules, numbers, "sheet")
        return character

    def numbers_of(self, character: Character[P], house_rules: H) -> Values:
        return {
            stat.input_name: stat.read(character, house_rules) for stat in self.of_kind("sheet")
        }

    def give_back(self, character: Character[P], house_rules: H, scar: Scar) -> None:
        """Return what a scar took off the sheet, as far as there is room for it."""
        for stat in self.of_kind("sheet"):
            if stat.input_name == self.scars.get(scar.what) and isinstance(stat.field, Number):
                raised = stat.field.nudge(stat.read(character, house_rules), scar.loss)
                self.write(character, house_rules, {stat.input_name: raised}, "sheet")
