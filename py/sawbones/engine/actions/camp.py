"""Passing nights by the table's routine."""

from sawbones.engine import words
from sawbones.engine.actions.camp_routine import routine_of
from sawbones.engine.actions.care_plan import Wishes
from sawbones.engine.actions.care_record import PLAYED
from sawbones.engine.actions.treating_everyone import CareInCamp, Nursing, PlaysOthers
from sawbones.engine.forms import Number, Values
from sawbones.engine.game.aftercare import Night, companions
from sawbones.engine.limits import DAY, LONGEST_REST_DAYS
from sawbones.engine.odds.prospects import is_safe
from sawbones.engine.play import About, AnyPosition, AnyScene, Event, Weight, entered, pass_time
from sawbones.engine.refusal import refuse_for
from sawbones.engine.table import AnyCharacter

NIGHTS = Number(
    "Nights", 1, LONGEST_REST_DAYS, default=1, grid=(*range(1, 11), 14, 30), place="buttons"
)
_WORSE_AND_WORSE = ("up", "out", "dying", "dead")
_TURNS = {"out": "has collapsed", "dying": "is dying", "dead": "has died"}


class CampBroke(Event, weight=Weight.GRAVE):
    state: str
    nights_left: int

    def words(self, name: str) -> str:
        early = words.plural(self.nights_left, "night")
        return f"Camp ends {early} early, because {name} {_TURNS[self.state]}."


def why_no_camp(position: AnyPosition) -> str:
    fights = words.listed(position.rules.fights[kind] for kind in position.table.fights)
    return f"End the {fights} before you make camp." if fights else ""


def _state(position: AnyPosition, camper: AnyCharacter) -> str:
    standing = position.standing(camper)
    return standing if standing == "dead" or is_safe(position, camper) else "dying"


def _states(position: AnyPosition) -> dict[str, str]:
    return {camper.id: _state(position, camper) for camper in companions(position.table)}


class MakeCamp(PlaysOthers, id="make_camp", about=About("Make camp", may_ask=("warning",))):
    played: str = entered(PLAYED)
    nights: int = entered(NIGHTS)

    def play(self, scene: AnyScene) -> None:
        refuse_for(why_no_camp(scene))
        routine = routine_of(self.game, scene.before)
        nursing = Nursing(self.game, scene, self.played, CareInCamp)
        wishes = Wishes({}, routine.get("healer", ""))
        nights = scene.precedent.seconds // DAY if scene.precedent else self.nights
        for number in range(nights):
            if routine["treats"]:
                with scene.app_decides(_app_rolls(scene, routine)):
                    nursing.treat(wishes, number)
            states = _states(scene)
            living = [who for who, state in states.items() if state != "dead"]
            goes_on = self._pass(scene, Night(routine, living, is_first=not number), number)
            if not goes_on or _breaks_up(scene, states, nights - number - 1):
                break
        else:
            if scene.precedent:  # The table may have stopped the clock on one night more.
                nursing.treat(wishes, nights)
                scene.begin_part(f"night {nights}")
                pass_time(scene, scene.precedent.seconds % DAY)
        nursing.put_on_record()
        scene.sum_up("camp")

    def _pass(self, scene: AnyScene, night: Night, number: int) -> bool:
        scene.begin_part(f"night {number}")
        with scene.app_decides(_app_rolls(scene, night.routine)):
            goes_on = self.game.aftercare.night(scene, night)
        for who in night.campers:
            if scene[who] is not scene.before[who]:
                scene.settle(scene.character(who))
        return goes_on


def _app_rolls(position: AnyPosition, routine: Values) -> bool:
    """A roll for someone's life is never taken out of the table's hands."""
    return routine.get("dice") == "app" and "dying" not in _states(position).values()


def _breaks_up(scene: AnyScene, were: dict[str, str], nights_left: int) -> bool:
    """Anyone's turn for the worse is for the table to deal with."""
    if not nights_left or scene.precedent:
        return False
    for who, state in _states(scene).items():
        if _WORSE_AND_WORSE.index(state) > _WORSE_AND_WORSE.index(were[who]):
            scene.record(scene[who], CampBroke(state, nights_left))
            return True
    return False
