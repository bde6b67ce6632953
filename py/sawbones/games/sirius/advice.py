"""The odds beside a hit or a treatment, and each avatar's options after a fight."""

from collections.abc import Iterator, Mapping

from sawbones.engine import odds, words
from sawbones.engine.actions.waiting_advice import waiting_as_care
from sawbones.engine.odds import Advice, Chances, Hint, Odds, Offer, Treatment, action_odds
from sawbones.engine.play import OUTSIDER, filled_in, usual_healer

from . import rulebook
from .harm import POINTS, Hit
from .knock_out import KnockOut
from .numbers import BLEEDING, CRITICAL, DAZED, LEVELS
from .patient import Avatar, SiriusPosition, SiriusScene, is_conscious
from .recovery import OUTSIDERS_DICE, Heal, Stabilize, healers

_ONLY_HOW_LONG = ("daze_roll", "out_roll", "minutes")
_SPARING = (
    f"A hit of {CRITICAL} or more calls for a Brawn roll. "
    "If that fails, you choose between death and a lasting injury."
)
_FATES: odds.Fates = {
    "dies": odds.FALLS["dies"],
    "bleeds": lambda _, avatar: BLEEDING in avatar.timers,
    "KO": odds.FALLS["out"],
    "dazed": lambda _, avatar: DAZED in avatar.timers,
}


def before_hit(position: SiriusPosition, hit: Hit) -> Iterator[Advice]:
    for track in LEVELS if len(hit.who) == 1 else ():
        left = position[hit.who[0]].patient.left(track, position.house_rules)
        yield Hint("damage", track, [f"{left} left"])
    rules, victims = position.house_rules, [position[who] for who in hit.who]
    may_be_spared = any(
        hit.critical_on(victim) is not rulebook.BASHING_CRITICAL
        and (hit.track_on(victim) == "bashing" or victim.patient.left("fatal", rules) > CRITICAL)
        for victim in victims
    )
    caveat = _SPARING if may_be_spared else ""
    yield from odds.consequences(
        position, hit, "points", POINTS.grid, _FATES, {"verdict": "death"}, _ONLY_HOW_LONG, caveat
    )


def before_knock_out(position: SiriusPosition, blow: KnockOut) -> Iterator[Advice]:
    def is_out(scene: SiriusScene) -> bool:
        return not is_conscious(scene[blow.who])

    blow, rows = blow.but(approach="front_relaxed"), []
    for n in range(1, 5):
        out = action_odds(position, blow, is_out, {"attacker_successes": n}, _ONLY_HOW_LONG)
        rows.append((f"The attacker has {words.plural(n, 'success', 'successes')}", out.of(bool)))
    yield Chances("Chance of a knock-out from the front", rows, out.rules_used)


def _stops_bleeding(position: SiriusPosition, care: Stabilize) -> Odds[bool]:
    return action_odds(position, care, lambda scene: BLEEDING not in scene[care.who].timers)


def before_stabilizing(position: SiriusPosition, care: Stabilize) -> Iterator[Advice]:
    stops = _stops_bleeding(position, care)
    works = odds.Share("The bleeding stops", stops.of(bool), "good")
    fails = odds.Share("It goes on; try again", 1 - works.chance, "bad")
    yield Chances(
        "Stabilizing", [works[:2], fails[:2]], stops.rules_used, odds.shares([works, fails])
    )


def treatments(
    position: SiriusPosition, avatar: Avatar, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    if BLEEDING in avatar.timers:
        healer = usual_healer(healers(position, avatar.id), remembered)
        first_aid = Stabilize(who=avatar.id, by="first_aid", healer=healer.value)
        stops = _stops_bleeding(position, filled_in(position, first_aid))
        by = f"an outsider with {OUTSIDERS_DICE} dice" if healer.value == OUTSIDER else healer.label
        chance = words.percent(stops.of(bool))
        gain = f"{chance} to stop the bleeding, by {by}"
        brief = f"{chance} by {'an outsider' if healer.value == OUTSIDER else healer.label}"
        offer = Offer("First Aid", first_aid)
        yield Treatment(offer, gain, worth=3, rules_used=stops.rules_used, brief=brief)
        regen = Offer("Regen", Stabilize(who=avatar.id, by="regen"))
        yield Treatment(
            regen,
            "Stops the bleeding for certain",
            "Uses a shot of regen",
            worth=2,
            brief="certain",
        )
    if avatar.patient.hurt_tracks and not avatar.patient.dead:
        heal = Offer("Give points back", Heal(who=avatar.id))
        yield Treatment(heal, "You decide how many points come back", worth=1)
    yield from waiting_as_care(position, avatar, worth=1.5)


def left_unhealed(avatar: Avatar, _rules: object) -> Iterator[str]:
    if tracks := avatar.patient.hurt_tracks:
        yield f"{words.listed(map(words.label, tracks))} damage while it has no healing rate"
