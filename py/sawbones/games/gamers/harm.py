"""A hit: the attacker's roll, first blood, and then the victim's choice."""

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick, choices_of
from sawbones.engine.play import About, Action, Event, OneOf, choices_among, entered, victims
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import Term, acting_now

from . import rulebook as rules
from .numbers import ATTACKS, HIGHEST, LETTERS, WEAPONS, bonus
from .patient import GamersPosition, GamersScene, Person
from .points import injure, injury_outcome, place_injury

UNNAMED, ENTERED = "none", "entered"
LARGEST_MODIFIER = 30


class Struck(Event):
    points: int
    kind: str
    attacker: str

    def words(self, name: str) -> str:
        injury = "injury" if self.kind == "physical" else "mental injury"
        source = f" from {self.attacker}" if self.attacker else ""
        return f"{name} takes {self.points or 'no'} {injury}{source}."


def _attacker(position: GamersPosition, so_far: "Hit") -> Pick:
    def whose_turn_it_is(nobody: str) -> str:
        acting = acting_now(position.table, position.rules.sheet)
        return next((it.id for it in acting if it.id not in so_far.who), nobody)

    others = [Choice(UNNAMED, "Anyone, with no bonus"), Choice(ENTERED, "Someone not listed")]
    choices = [*others, *choices_among(position.table.characters.values())]
    return Pick("Attacker", choices, default=UNNAMED, menu=True, opens_at=whose_turn_it_is)


def _attack(position: GamersPosition, so_far: "Hit") -> Pick:
    def fitting(last: str) -> str:
        """A mental attack is offered only while a mental conflict is on."""
        if position.table.fights == ["mental"]:
            return "mental"
        return "muscle" if last == "mental" and "mental" not in position.table.fights else last

    choices = [Choice(it, words.label(it), words.label(ATTACKS[it].attribute)) for it in ATTACKS]
    remember = f"attack_of_{so_far.attacker}"
    return Pick("Attack", choices, default="muscle", remember=remember, opens_at=fitting)


def _level(_position: GamersPosition, so_far: "Hit") -> Number | None:
    if so_far.attacker != ENTERED:
        return None
    label = f"Attacker's {words.label(ATTACKS[so_far.attack].attribute)}"
    return Number(label, 0, HIGHEST, default=LETTERS["A"], letters=LETTERS)


def _kept_for_attacker(so_far: "Hit", what: str) -> str:
    is_named = so_far.attacker not in (UNNAMED, ENTERED)
    return f"{so_far.attack}_{what}_of_{so_far.attacker}" if is_named else ""


def _modifier(_position: GamersPosition, so_far: "Hit") -> Number:
    most, remember = LARGEST_MODIFIER, _kept_for_attacker(so_far, "modifier")
    return Number("Damage modifier", -most, most, default=0, place="folded", remember=remember)


def _weapon(position: GamersPosition, so_far: "Hit") -> Pick:
    added = sum(term.value for term in so_far.additions(position))
    plus = words.signed(added) if added else ""
    choices = [Choice(it, words.label(it), dice.name + plus) for it, dice in WEAPONS.items()]
    return Pick("Weapon", choices, place="buttons", remember=_kept_for_attacker(so_far, "weapon"))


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
        return ATTACKS[self.attack].kind

    def additions(self, position: GamersPosition) -> list[Term]:
        """All that is added to the weapon's dice."""
        attribute = ATTACKS[self.attack].attribute
        attacker = position.table.characters.get(self.attacker)
        level = attacker.patient.track(self.kind).now[attribute] if attacker else self.level or 0
        by = rules.BONUS if level <= LETTERS["C"] else rules.HIGH_BONUS
        terms = [
            Term(f"attacker's {words.label(attribute)} {level}", bonus(level), by),
            Term("damage modifier", self.modifier, rules.MODIFIER),
        ]
        return [term for term in terms if term.value]

    def play(self, scene: GamersScene) -> None:
        victims = [scene.character(who) for who in self.who]
        for victim in victims:
            if refusal := hit_refusal(victim, self.kind):
                raise Refusal(refusal)
        scene.start_fight(self.kind, rules.CONFLICT)

        attacker, additions = scene.table.characters.get(self.attacker), self.additions(scene)
        dice, added = WEAPONS[self.weapon], sum(term.value for term in additions)
        rolled = scene.roll(
            "damage",
            f"{attacker.name}'s damage" if attacker else "Damage",
            dice,
            rules.WEAPONS,
            about=attacker,
            own=True,
            hint=lambda total: f"does {max(0, total + added)}" if added else "",
        )
        points = max(0, rolled + added)
        terms = [Term(f"{self.weapon} weapon, {dice.name}", rolled, rules.WEAPONS), *additions]
        if rolled + added < 0:
            terms.append(Term("no less than 0", -(rolled + added), rules.MODIFIER))
        struck = Struck(points, self.kind, attacker.name if attacker else "")
        for victim in victims:
            scene.record(victim, struck, rules.WEAPONS, terms)
            if points:
                _take_hit(scene, victim, self.kind, points)


def hit_refusal(victim: Person, kind: str) -> str:
    if victim.patient.track(kind).is_dead_or_crippled:
        return f"All three of {victim.name}'s {kind} attributes are at 0: nothing is left to hit."
    return ""


def _take_hit(scene: GamersScene, victim: Person, kind: str, points: int) -> None:
    track = victim.patient.track(kind)
    track.first_aid_tried = track.trauma_care_tried = False
    if track.first_blood:
        place_injury(scene, victim, kind, points, rules.VICTIMS_CHOICE)
        return
    track.first_blood = True
    targets, prompt = list(track.above_zero), f"First blood on {victim.name}"
    if len(targets) == 1:
        struck = scene.ask(
            "first_blood", Pick(prompt, choices_of(*targets)), rules.CONFLICT, victim
        )
    else:
        struck = scene.roll(
            "first_blood",
            prompt,
            OneOf(targets),
            rules.FIRST_BLOOD,
            about=victim,
            hint=lambda attribute: injury_outcome(track, kind, {attribute: points}),
        )
    injure(scene, victim, kind, points, {struck: points}, rules.FIRST_BLOOD, "First blood: ")
