"""The odds beside a hit or a treatment, and each avatar's options after a fight."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from sawbones.engine import words
from sawbones.engine.actions.waiting_advice import waiting_as_care, who_dies_first
from sawbones.engine.odds import Advice, Chances, Hint, Note, Odds, Offer, Treatment, action_odds
from sawbones.engine.play import OUTSIDER, filled_in, usual_healer

from .harm import POINTS, Hit
from .house_rules import SiriusRules
from .knock_out import KnockOut
from .numbers import LEVELS
from .patient import BLEEDING, DAZED, Avatar, SiriusPosition, SiriusScene, is_conscious
from .recovery import OUTSIDERS_DICE, Heal, Stabilize, healers

_ONLY_HOW_LONG = ("daze_roll", "out_roll", "minutes")


class Fate(NamedTuple):
    """Whether a hit has newly brought each of these about, the worst first."""

    dies: bool
    out: bool
    dazed: bool


def hit_odds(position: SiriusPosition, hit: Hit) -> Odds[Fate]:
    """Return what a hit on one avatar could do, if the game master spares nobody."""
    was = position[hit.who[0]]

    def fate(scene: SiriusScene) -> Fate:
        now = scene[was.id]
        falls = is_conscious(was) and scene.standing(now) == "out"
        return Fate(now.patient.dead, falls, DAZED in now.timers.keys() - was.timers)

    return action_odds(position, hit, fate, {"verdict": "death"}, _ONLY_HOW_LONG)


def before_hit(position: SiriusPosition, hit: Hit) -> Iterator[Advice]:
    avatars = [position[who] for who in hit.who]
    if dead := [avatar.name for avatar in avatars if avatar.patient.dead]:
        yield Note(f"The dead can't be hit: {words.listed(dead)}.", "bad")
    if dead or not avatars:
        return
    for track in LEVELS if len(avatars) == 1 else ():
        yield Hint(
            "damage", track, [f"{avatars[0].patient.left(track, position.house_rules)} left"]
        )
    # Mooks are often alike, and one of each kind is enough.
    victims = {repr((it.patient, list(it.timers))): it.id for it in avatars}.values()
    every: list[Odds[Fate]] = []
    for points in dict.fromkeys([*POINTS.grid, hit.points or 1]):
        each = [hit_odds(position, replace(hit, who=[who], points=points)) for who in victims]
        every += each
        hint = _worst(points, each)
        if points in POINTS.grid:
            yield hint
        else:  # it was typed, so it has no button to carry its odds
            yield Note(f"{points} points: {''.join(hint.lines) or 'nobody falls'}.", hint.tone)
    whom = "whoever is most at risk" if len(victims) > 1 else "them"
    text = f"Each key shows the worst that it may do to {whom}, if you spare nobody."
    yield Note(text, rules_used=frozenset().union(*(odds.rules_used for odds in every)))


def _worst(points: int, each: list[Odds[Fate]]) -> Hint:
    for n, word in enumerate(Fate._fields):
        if chance := max(odds.of(itemgetter(n)) for odds in each):
            text = word if chance == 1 else f"{words.percent(chance)} {word}"
            return Hint("points", str(points), [text], "warn" if n else "bad")
    return Hint("points", str(points), [])


def before_knock_out(position: SiriusPosition, blow: KnockOut) -> Iterator[Advice]:
    def is_out(scene: SiriusScene) -> bool:
        return not is_conscious(scene[blow.who])

    blow = replace(blow, approach="front_relaxed")
    each = {
        n: action_odds(position, blow, is_out, {"attacker_successes": n}, _ONLY_HOW_LONG)
        for n in range(1, 5)
    }
    rows = [
        (f"The attacker has {words.plural(n, 'success', 'successes')}", it.of(bool))
        for n, it in each.items()
    ]
    yield Chances("Chance of a knock-out from the front", rows, each[1].rules_used)


def _stabilizing_odds(position: SiriusPosition, care: Stabilize) -> Odds[bool]:
    return action_odds(position, care, lambda scene: BLEEDING not in scene[care.who].timers)


def before_stabilizing(position: SiriusPosition, care: Stabilize) -> Iterator[Advice]:
    odds = _stabilizing_odds(position, care)
    rows = [
        ("The bleeding stops", odds.of(bool)),
        ("It goes on, and they can try again", 1 - odds.of(bool)),
    ]
    yield Chances("Stabilizing", rows, odds.rules_used)


def before_ending(position: SiriusPosition, _ending: object) -> Iterator[Advice]:
    yield from who_dies_first(position)
    yield Note("Ending the fight heals nobody. Bleeding and dazes go on as time passes.")


def treatments(
    position: SiriusPosition, avatar: Avatar, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    patient, who = avatar.patient, avatar.id
    if patient.dead:
        return
    if BLEEDING in avatar.timers:
        healer = usual_healer(healers(position, who), remembered)
        first_aid = Stabilize(who=who, by="first_aid", healer=healer.value)
        odds = _stabilizing_odds(position, filled_in(position, first_aid))
        name = (
            f"An outsider with {OUTSIDERS_DICE} dice" if healer.value == OUTSIDER else healer.label
        )
        gain = f"{name} has a {words.percent(odds.of(bool))} chance to stop the bleeding"
        yield Treatment(Offer("First Aid", first_aid), gain, worth=3, rules_used=odds.rules_used)
        regen = Offer("Regen", Stabilize(who=who, by="regen"))
        yield Treatment(regen, "Stops the bleeding for certain", "Uses a shot of regen", worth=2)
    if patient.bashing_lost or patient.fatal_lost:
        gain = "Give back points, as the table rules"
        yield Treatment(Offer("Heal by hand", Heal(who=who)), gain, worth=1)
    yield from waiting_as_care(position, avatar, worth=1.5)


def left_unhealed(avatar: Avatar, _rules: SiriusRules) -> Iterator[str]:
    if lost := [words.label(track) for track in LEVELS if avatar.patient.lost(track)]:
        yield f"{words.listed(lost)} damage that has no healing rate"
