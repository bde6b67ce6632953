"""Stabilizing, healing, and buying a dot back."""

from typing import Literal

from sawbones.engine import words
from sawbones.engine.forms import Choice, Number, Pick
from sawbones.engine.play import OUTSIDER, About, Action, Skill, entered, healer_field, one_patient
from sawbones.engine.play.people import named
from sawbones.engine.refusal import NothingToChange, Refusal
from sawbones.engine.table import Term

from . import events, rulebook
from .harm import POINTS
from .numbers import BLEEDING, BRAWN, LEVELS, MOST_BRAWN, Track
from .patient import FIRST_AID_DICE, Avatar, SiriusPosition, SiriusScene, modifier_terms
from .pools import PassOrFail
from .upkeep import regain

OUTSIDERS_DICE = 4  # until the table enters theirs
_WAYS = [Choice("first_aid", "First Aid", "needs a roll"), Choice("regen", "Regen", "always works")]


def _first_aid_pool(position: SiriusPosition, healer: Avatar | None, dice: int = 0) -> PassOrFail:
    rules, dice = position.house_rules, healer.patient.first_aid if healer else dice
    modifiers = modifier_terms(healer, rules) if healer else []
    return PassOrFail(rules, [Term("First Aid dice", dice, rulebook.FIRST_AID_ROLL), *modifiers])


def healers(position: SiriusPosition, who: str) -> Pick:
    def skill_of(avatar: Avatar) -> Skill:
        dice = _first_aid_pool(position, avatar).dice
        return Skill(dice, words.plural(dice, "die", "dice"))

    return healer_field(position, who, skill_of, remember="healer")


def _healer(position: SiriusPosition, so_far: "Stabilize") -> Pick | None:
    return healers(position, so_far.who) if so_far.by == "first_aid" else None


def _outsiders_dice(_position: SiriusPosition, so_far: "Stabilize") -> Number | None:
    return FIRST_AID_DICE.but(default=OUTSIDERS_DICE) if so_far.healer == OUTSIDER else None


_STABILIZE = About("Stabilize", may_ask=("roll",), rolls=True, checked_early=True)


class Stabilize(Action, id="stabilize", about=_STABILIZE):
    who: str = entered(one_patient)
    by: Literal["first_aid", "regen"] = entered(Pick("With", _WAYS, default="first_aid"))
    healer: str | None = entered(_healer)
    dice: int | None = entered(_outsiders_dice)

    def play(self, scene: SiriusScene) -> None:
        avatar = scene.living(self.who)
        if BLEEDING not in avatar.timers:
            raise Refusal(f"{avatar.name} isn't bleeding.")
        healer = named(scene, self.healer)
        if self.healer and not self._first_aid_works(scene):
            scene.record(avatar, events.StillBleeds(healer), rulebook.STABILIZING)
            return
        del avatar.timers[BLEEDING]
        scene.treated(avatar, scene.table.characters.get(self.healer or ""), "fatal")
        stopped = events.Stabilized(healer) if self.healer else events.REGEN_GIVEN
        scene.record(avatar, stopped, rulebook.STABILIZING)

    def _first_aid_works(self, scene: SiriusScene) -> bool:
        healer = scene.table.characters.get(self.healer or "")
        prompt = f"{healer.name if healer else 'The healer'}'s First Aid roll"
        pool, stakes = _first_aid_pool(scene, healer, self.dice or 0), ("it stops", "try again")
        return pool.is_passed(scene, "roll", prompt, rulebook.STABILIZING, healer, *stakes)


def _track(position: SiriusPosition, so_far: "Heal") -> Pick:
    """The track that keeps them down comes first, and then the more hurt."""
    patient = position[so_far.who].patient
    missing = {track: patient.missing(track, position.house_rules) for track in LEVELS}
    tracks = [Choice(track, words.label(track), f"{missing[track]} lost") for track in LEVELS]
    worst = max(LEVELS, key=lambda track: (track in patient.keeps_down, missing[track]))
    return Pick("Heal", tracks, default=worst)


def _points(position: SiriusPosition, so_far: "Heal") -> Number:
    lost = position[so_far.who].patient.missing(so_far.track, position.house_rules)
    return POINTS.but(label="Points regained", grid=POINTS.grid[: max(1, lost)])


class Heal(Action, id="heal", about=About("Heal")):
    who: str = entered(one_patient)
    track: Track = entered(_track)
    points: int = entered(_points)

    def play(self, scene: SiriusScene) -> None:
        avatar = scene.living(self.who)
        if not avatar.patient.lost(self.track):
            raise NothingToChange(f"{avatar.name} has all their {words.label(self.track)} points.")
        regain(scene, avatar, self.track, self.points, rulebook.WAKING)


def _lost_aptitude(position: SiriusPosition, so_far: "BuyBack") -> Pick:
    lost = [
        Choice(what, what) for what in sorted({scar.what for scar in position[so_far.who].scars})
    ]
    cost = "It costs Upgrade Points, which the player takes off their sheet."
    return Pick("Aptitude", lost, help=cost if lost else "They have lost no dot.", place="buttons")


_BUY_BACK = About(
    "Buy a dot back", offered="character_page", offered_if=lambda character: character.scars
)


class BuyBack(Action, id="buy_back", about=_BUY_BACK):
    who: str = entered(one_patient)
    aptitude: str = entered(_lost_aptitude)

    def play(self, scene: SiriusScene) -> None:
        avatar = scene.living(self.who)
        if self.aptitude == BRAWN and avatar.patient.brawn == MOST_BRAWN:
            raise Refusal(f"{avatar.name} has Brawn {MOST_BRAWN} already, and it goes no higher.")
        scar = next(scar for scar in avatar.scars if scar.what == self.aptitude)
        avatar.scars.remove(scar)
        scene.rules.sheet.give_back(avatar, scene.house_rules, scar)
        scene.record(avatar, events.DotBoughtBack(self.aptitude), rulebook.CRITICAL)
        scene.reconcile(avatar)
