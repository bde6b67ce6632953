"""The surprise knock-out."""

from sawbones.engine.forms import Choice, Number, Pick
from sawbones.engine.limits import MINUTE
from sawbones.engine.play import About, Action, Total, entered, one_patient
from sawbones.engine.refusal import Refusal

from . import events, rulebook
from .harm import put_out
from .patient import Avatar, SiriusScene, brawn_dice, is_conscious, modifier_terms
from .pools import MOST_SUCCESSES, Pool

_APPROACHES = [
    Choice("behind", "From behind", "always works"),
    Choice("front_relaxed", "Front, relaxed", "they roll Brawn"),
    Choice("front_wary", "Front, wary", refusal="It can't work on someone on their guard."),
]
_HELP = "This is a blow to the head of someone unprepared. Record its damage separately, as a hit."
_ATTACK = Number("How many successes did the attacker roll?", 0, MOST_SUCCESSES, grid=range(11))
_QUESTIONS = ("attacker_successes", "victim_successes", "minutes")
_ABOUT = About("Knock out", offered="hit_sheet", may_ask=_QUESTIONS, rolls=True, icon="moon")


class KnockOut(Action, id="knock_out", about=_ABOUT):
    who: str = entered(one_patient)
    approach: str = entered(Pick("The blow comes", _APPROACHES, help=_HELP, place="buttons"))

    def play(self, scene: SiriusScene) -> None:
        avatar, dice = scene.living(self.who), Total(2, scene.house_rules.die)
        if not (is_conscious(avatar) and avatar.on_stage):
            raise Refusal(
                f"{avatar.name} is {'already unconscious' if avatar.on_stage else 'off stage'}."
            )
        if self.approach == "front_relaxed" and _stays_up(scene, avatar):
            scene.record(avatar, events.STAYS_UP, rulebook.KNOCK_OUT)
        else:
            put_out(scene, avatar, "minutes", dice, MINUTE, rulebook.KNOCK_OUT)


def _stays_up(scene: SiriusScene, avatar: Avatar) -> bool:
    def hint(successes: int) -> str:
        return "stays up" if successes >= against else "out"

    against = scene.ask("attacker_successes", _ATTACK, rulebook.SURPRISE_ROLL, avatar)
    pool = Pool(scene.house_rules, [brawn_dice(avatar), *modifier_terms(avatar, scene.house_rules)])
    prompt = f"{avatar.name}'s Brawn roll against the attacker's {against}"
    rolled = pool.roll(
        scene, "victim_successes", prompt, rulebook.KNOCK_OUT, about=avatar, hint=hint
    )
    return bool(rolled >= against)
