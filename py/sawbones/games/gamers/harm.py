"""A hit: the attacker's roll, first blood, and then the victim's choice."""

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, choices_of
from sawbones.engine.play import (
    About,
    Action,
    Event,
    Named,
    OneOf,
    attacker_field,
    entered,
    victims,
)
from sawbones.engine.play.people import named
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Term, counting, limited, total

from . import rulebook as rules
from .numbers import ATTACKS, HIGHEST, LETTERS, WEAPONS, bonus
from .patient import GamersPosition, GamersScene, Person, on_track
from .points import injure, injury_outcome, place_injury

UNNAMED, ENTERED = "none", "entered"
LARGEST_MODIFIER = 30


class Struck(Event):
    points: int
    kind: str
    attacker: Named | None

    def words(self, name: str) -> str:
        source = f" from {self.attacker}" if self.attacker else ""
        if self.attacker and self.attacker.name == name:
            source = " by their own hand"
        injury = on_track(f"{self.points or 'no'} injury", self.kind)
        return f"{name} takes {injury}{source}."


def _attacker(position: GamersPosition, hit: "Hit") -> Pick:
    others = [Choice(UNNAMED, "Anyone, with no bonus"), Choice(ENTERED, "Someone not listed")]
    return attacker_field(position, hit.who, others)


def _attack(position: GamersPosition, hit: "Hit") -> Pick:
    def fitting(last: str) -> str:
        """A mental attack is offered only while a mental conflict is on."""
        if position.table.fights == ["mental"]:
            return "mental"
        return "muscle" if last == "mental" and "mental" not in position.table.fights else last

    choices = [
        Choice(attack, words.label(attack), f"{words.label(adds)} bonus")
        for attack, (_, adds) in ATTACKS.items()
    ]
    remember = f"attack_of_{hit.attacker}"
    return Pick("Attack", choices, default="muscle", remember=remember, opens_at=fitting)


def _level(_position: GamersPosition, hit: "Hit") -> Number | None:
    if hit.attacker != ENTERED:
        return None
    _, attribute = ATTACKS[hit.attack]
    label = f"Attacker's {words.label(attribute)}"
    return Number(label, 0, HIGHEST, default=LETTERS["A"], letters=LETTERS)


def _kept_for_attacker(hit: "Hit", what: str) -> str:
    is_named = hit.attacker not in (UNNAMED, ENTERED)
    return f"{hit.attack}_{what}_of_{hit.attacker}" if is_named else ""


def _modifier(_position: GamersPosition, hit: "Hit") -> Number:
    most, remember = LARGEST_MODIFIER, _kept_for_attacker(hit, "modifier")
    return Number("Damage modifier", -most, most, default=0, place="folded", remember=remember)


def _weapon(position: GamersPosition, hit: "Hit") -> Pick:
    added = total(hit.additions(position))
    plus = words.signed(added) if added else ""
    choices = [
        Choice(weapon, words.label(weapon), dice.name + plus) for weapon, dice in WEAPONS.items()
    ]
    return Pick("Weapon", choices, place="buttons", remember=_kept_for_attacker(hit, "weapon"))


_HIT = About("Hit", may_ask=("damage", "first_blood", "place"), rolls=True)


class Hit(Action, id="hit", about=_HIT):
    who: list[str] = entered(victims)
    attacker: str = entered(_attacker)
    attack: str = entered(_attack)
    level: int | None = entered(_level)
    modifier: int = entered(_modifier)
    weapon: str = entered(_weapon)

    @property
    def kind(self) -> str:
        return ATTACKS[self.attack][0]

    def additions(self, position: GamersPosition) -> list[Term]:
        """All that is added to the weapon's dice."""
        kind, attribute = ATTACKS[self.attack]
        attacker = position.table.characters.get(self.attacker)
        level = attacker.patient.track(kind).now[attribute] if attacker else self.level or 0
        by = rules.BONUS if level <= LETTERS["C"] else rules.HIGH_BONUS
        return counting(
            Term(f"attacker's {words.label(attribute)} {level}", bonus(level), by),
            Term("damage modifier", self.modifier, rules.MODIFIER),
        )

    def play(self, scene: GamersScene) -> None:
        for victim in map(scene.__getitem__, self.who):
            if not victim.patient.track(self.kind).above_zero:
                raise Refusal(f"{victim.name} has no {self.kind} attribute left to hit.")
        scene.start_fight(self.kind, rules.CONFLICT)
        scene.cause = self.attack

        attacker, additions = scene.table.characters.get(self.attacker), self.additions(scene)
        dice = WEAPONS[self.weapon]

        def working(rolled: int) -> list[Term]:
            weapon = Term(f"{self.weapon} weapon, {dice.name}", rolled, rules.WEAPONS)
            return limited([weapon, *additions], "no less than 0", rules.MODIFIER, low=0)

        def hint(rolled: int) -> str:
            return f"does {total(working(rolled))}" if total(additions) else ""

        prompt, by = f"{attacker.name}'s damage" if attacker else "Damage", rules.WEAPONS
        terms = working(scene.roll("damage", prompt, dice, by, about=attacker, own=True, hint=hint))
        struck = Struck(total(terms), self.kind, named(scene, self.attacker))
        for victim in map(scene.character, scene.one_by_one(self.who)):
            scene.record(victim, struck, by, terms)
            if struck.points:
                _take_hit(scene, victim, self.kind, struck.points)


def _take_hit(scene: GamersScene, victim: Person, kind: str, points: int) -> None:
    track = victim.patient.track(kind)
    victim.patient.rested_at = victim.patient.surroundings = 0
    track.first_aid_tried = track.trauma_care_tried = False
    if track.first_blood:
        place_injury(scene, victim, kind, points, rules.VICTIMS_CHOICE)
        return
    track.first_blood = True
    targets, prompt = list(track.above_zero), f"Where first blood lands on {victim.name}"
    key, by = "first_blood", rules.FIRST_BLOOD

    def hint(attribute: str) -> str:
        return injury_outcome(track, kind, {attribute: points})

    if len(targets) == 1:
        struck = scene.ask(key, Pick(prompt, choices_of(*targets)), rules.CONFLICT, victim)
    else:
        struck = scene.roll(key, prompt, OneOf(targets), by, about=victim, hint=hint)
    injure(scene, victim, kind, {struck: points}, by)
