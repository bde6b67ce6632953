"""The surprise knock-out."""

from sawbones.engine.forms import Choice, Number, Pick
from sawbones.engine.limits import MINUTE
from sawbones.engine.play import About, Action, Total, entered, one_patient
from sawbones.engine.refusal import Refusal

from . import events, rulebook
from .harm import put_out, roll_time
from .patient import Avatar, SiriusScene, is_conscious, modifier_terms
from .pools import MOST_SUCCESSES, brawn_dice, pool_of

_APPROACH = Pick(
    "Where the blow comes from",
    [
        Choice("behind", "From behind", "they get no roll"),
        Choice("front_relaxed", "Front, relaxed", "they roll Brawn"),
        Choice("front_wary", "Front, wary", refusal="It can't work on someone on their guard."),
    ],
    help="It takes a hit to the head of someone totally unprepared. Enter its damage as a hit.",
    place="buttons",
)
_QUESTIONS = ("attacker_successes", "victim_successes", "minutes")


class KnockOut(
    Action,
    id="knock_out",
    about=About("Knock out", offered="hit_sheet", may_ask=_QUESTIONS, rolls=True),
):
    who: str = entered(one_patient)
    approach: str = entered(_APPROACH)

    def play(self, scene: SiriusScene) -> None:
        avatar = scene.living(self.who)
        if not is_conscious(avatar):
            raise Refusal(f"{avatar.name} is already unconscious.")
        if self.approach == "front_relaxed" and _stays_up(scene, avatar):
            scene.record(avatar, events.STAYS_UP, rulebook.KNOCK_OUT)
        else:
            dice = Total(2, scene.house_rules.die)
            seconds = roll_time(scene, avatar, "minutes", dice, MINUTE, rulebook.KNOCK_OUT)
            put_out(scene, avatar, seconds, rulebook.KNOCK_OUT)


def _stays_up(scene: SiriusScene, avatar: Avatar) -> bool:
    attack = Number("How many successes did the attacker roll?", 0, MOST_SUCCESSES, grid=range(11))
    against = scene.ask("attacker_successes", attack, rulebook.KNOCK_OUT, avatar)
    scene.record(avatar, events.AttackRolled(against), rulebook.KNOCK_OUT)
    pool = pool_of(
        scene.house_rules, brawn_dice(avatar), *modifier_terms(avatar, scene.house_rules)
    )
    scene.cite(rulebook.DIE, rulebook.TARGET, rulebook.SURPRISE_ROLL)
    successes = scene.roll(
        "victim_successes",
        f"{avatar.name}'s Brawn roll to stay up",
        pool,
        rulebook.KNOCK_OUT,
        about=avatar,
        own=True,
        hint=lambda rolled: "stays up" if rolled >= against else "out",
        terms=pool.working,
    )
    return successes >= against
