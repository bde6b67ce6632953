"""The options for each avatar after a fight, weighed against each other."""

from collections.abc import Iterator, Mapping

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.advice import Offer, Timeline, Treatment
from sawbones.engine.healers import usual_healer
from sawbones.engine.time_passing import timeline, wait_offer
from sawbones.games.sirius import recovery
from sawbones.games.sirius.advice import stabilizing_odds
from sawbones.games.sirius.options import LEVELS
from sawbones.games.sirius.patient import BLEEDING, Avatar, SiriusGame, SiriusTable


def treatments(
    game: SiriusGame, table: SiriusTable, avatar: Avatar, remembered: Mapping[str, str]
) -> Iterator[Treatment]:
    if avatar.patient.dead:
        return
    who: Values = {"who": avatar.id}
    if BLEEDING in avatar.timers:
        outsider = f"{recovery.OUTSIDERS_DICE} dice"
        healer, named = usual_healer(recovery.healers(table, avatar.id), remembered, outsider)
        values = who | {"by": "first_aid", "healer": healer}
        odds = stabilizing_odds(game, table, values)
        gain = f"{words.percent(odds.of(bool))} to stop the bleeding, by {named}"
        offer = Offer("First Aid", "stabilize", values, opens=True)
        yield Treatment(offer, gain, "If it fails, try again", "", 3, odds.rests_on)
        offer = Offer("Regen", "stabilize", who | {"by": "regen"}, opens=True)
        yield Treatment(offer, "Stops the bleeding for certain", "Uses a shot", worth=2)
    else:
        offer = Offer("Stabilize", "stabilize", who, opens=True)
        yield Treatment(offer, refusal=f"{avatar.name} isn't bleeding.")
    if any(avatar.patient.lost(track) for track in LEVELS):
        under = avatar.patient.knocked_out or avatar.patient.passed_out
        gain = "Points as the table rules" + ("; they need one to wake" if under else "")
        yield Treatment(Offer("Heal by hand", "heal", who, opens=True), gain, worth=1)
    if avatar.timers and (ahead := timeline(game, table, avatar)).steps:
        yield _waiting(table, ahead)


def _waiting(table: SiriusTable, ahead: Timeline) -> Treatment:
    seconds, last = ahead.steps[-1]
    if ahead.deadly:
        risk = f"Bleeds to death in {words.duration(seconds)}"
        return Treatment(Offer("Wait", "wait", opens=True), "", risk, "", -1, ahead.rests_on)
    offer = wait_offer(seconds)
    for left, name in recovery.deadlines(table):
        if left <= seconds:
            risk = f"{name} bleeds to death after {words.duration(left)}"
            return Treatment(offer, last.rstrip("."), risk, "", -1, ahead.rests_on)
    return Treatment(offer, last.rstrip("."), "", "", 1.5, ahead.rests_on)
