"""A victim at a copy of the table, and the ways in which the copy can differ."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from sawbones.engine.actions.catalogue import actions_of
from sawbones.engine.actions.template_search import numbers_for
from sawbones.engine.deadliness.attacks import Attack, read_attack
from sawbones.engine.forms import AnyField, Values
from sawbones.engine.game import AnyGame
from sawbones.engine.library import Creature
from sawbones.engine.odds import try_out
from sawbones.engine.play import Action, AnyPosition, Position, Scene, filled_in, propose
from sawbones.engine.play.action import HIT
from sawbones.engine.table import AnyCharacter, AnyTable, clone

_VISITOR = "c0"  # no character has this id


class Trial(NamedTuple):
    game: AnyGame
    position: AnyPosition
    who: str

    @property
    def victim(self) -> AnyCharacter:
        return self.position[self.who]

    def attack(self, inputs: Mapping[str, object], by_name: bool = False) -> Attack:
        hit, given = actions_of(self.game)[HIT], {**inputs, "who": [self.who]}
        return read_attack(hit, self.position, given, inputs if by_name else ())

    def named_in(self, *actions: Action) -> list[AnyCharacter]:
        """Such as an attacker or a healer."""
        values = [value for action in actions for value in action.inputs.values()]
        return [other for other in self.position.table.on_stage if other.id in values]

    @property
    def is_house_ruled(self) -> bool:
        """A game that starts from a starter has no book."""
        editor = self.game.editor
        return (
            not (editor and editor.starters) and self.position.house_rules != self.game.rules.usual
        )

    def at(self, table: AnyTable) -> "Trial":
        return self._replace(position=Position(self.game.rules, table, self.position.library))

    def of(self, victim: AnyCharacter) -> "Trial":
        table = self.position.table
        characters = table.characters | {victim.id: replace(victim, on_stage=True)}
        return self._replace(who=victim.id).at(replace(table, characters=characters))

    @property
    def is_hurt(self) -> bool:
        """Whether they differ at all from how they would be unhurt."""

        def seen(victim: AnyCharacter) -> object:
            stats = self.position.rules.sheet.of_kind("in_play", "mark")
            values = [stat.read(victim, self.position.house_rules) for stat in stats]
            return values, victim.timers, victim.conditions, victim.open_wounds

        return seen(self.victim) != seen(self.unhurt().victim)

    def unhurt(self) -> "Trial":
        """They keep their sheet, and so whatever their scars have taken off it."""
        sheet, house_rules = self.position.rules.sheet, self.position.house_rules
        new = sheet.new_character(house_rules, sheet.numbers_of(self.victim, house_rules))
        return self.of(
            replace(self.victim, patient=new.patient, timers={}, conditions=[], wounds=[])
        )

    @property
    def armor(self) -> list[AnyField]:
        """Their sheet's fields for armor. An armor class is none, since every attack hits."""
        fields = self.position.rules.sheet.fields(self.victim, self.position.table, "sheet")
        return [field for field in fields if field.name.endswith("armor")]

    def wearing(self, armor: Values) -> "Trial":
        victim = clone(self.victim)
        worn = {
            each.name: each.parse(armor[each.name]) for each in self.armor if each.name in armor
        }
        self.position.rules.sheet.write(victim, self.position.house_rules, worn, "sheet")
        return self.of(victim)

    def trying(self, rule: Action) -> "Trial":
        """Under the rules that an action would set."""
        return self.at(try_out(self.position, filled_in(self.position, rule), quiet=True).table)

    def by_the_book(self) -> "Trial":
        book, editor = self.game.rules.usual, self.game.editor
        if editor:
            return self.trying(editor.use_text(editor.text(book)))
        scene = Scene(self.position, propose, quiet=True)
        scene.change_house_rules(book)
        return self.at(scene.finish())


def trial_of(game: AnyGame, position: AnyPosition, victim: AnyCharacter | Creature) -> Trial:
    """A template comes as the mook that it would be, with its average points."""
    if isinstance(victim, Creature):
        mook = position.rules.sheet.new_character(
            position.house_rules, numbers_for(position, victim)
        )
        victim = replace(mook, id=_VISITOR, name=victim.name, group=victim.name, role="mook")
    return Trial(game, position, victim.id).of(victim)
