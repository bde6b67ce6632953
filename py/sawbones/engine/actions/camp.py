"""Passing nights by the table's routine."""

from sawbones.engine import words
from sawbones.engine.actions.camp_routine import routine_of, wishes_of
from sawbones.engine.actions.care_record import PLAYED
from sawbones.engine.actions.treating_everyone import Nursing, PlaysOthers
from sawbones.engine.forms import Number, Values
from sawbones.engine.game.aftercare import Night, companions
from sawbones.engine.limits import DAY, LONGEST_REST_DAYS
from sawbones.engine.odds.prospects import is_safe
from sawbones.engine.play import About, AnyPosition, AnyScene, Event, Weight, entered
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
    fights = words.listed(position.fight_names)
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
        nursing = Nursing(self.game, scene, self.played, in_camp=True)
        wishes = wishes_of(routine)
        nights = self.nights
        if scene.precedent:  # The table may have stopped the clock part of the way into a night.
            nights = -(-scene.precedent.seconds // DAY)
            scene.stops_at = scene.table.clock + scene.precedent.seconds
        for number in range(nights):
            with scene.app_decides(_app_rolls(scene, routine)):
                treated = nursing.treat(wishes, number) if routine["treats"] else []
            states = _states(scene)
            # Care has failed, but may yet work, so they aren't left to the night.
            if _breaks_up(
                scene, [who for who in treated if states.get(who) == "dying"], nights - number
            ):
                break
            living = [who for who, state in states.items() if state != "dead"]
            goes_on = self._pass(scene, Night(routine, living, number))
            if not goes_on or _breaks_up(scene, _worse_than(scene, states), nights - number - 1):
                break
        else:
            if scene.precedent:  # Camp may have broken up after one more morning's care.
                nursing.treat(wishes, nights)
        nursing.put_on_record()
        scene.sum_up("camp")

    def _pass(self, scene: AnyScene, night: Night) -> bool:
        scene.begin_part(f"night {night.number}")
        with scene.app_decides(_app_rolls(scene, night.routine)):
            goes_on = self.game.aftercare.night(scene, night)
        for who in night.campers:
            if scene[who] is not scene.before[who]:
                scene.settle(scene.character(who))
        return goes_on


def _app_rolls(position: AnyPosition, routine: Values) -> bool:
    """A roll for someone's life is never taken out of the table's hands."""
    return routine.get("dice") == "app" and "dying" not in _states(position).values()


def _worse_than(position: AnyPosition, were: dict[str, str]) -> list[str]:
    rank, now = _WORSE_AND_WORSE.index, _states(position)
    return [who for who, state in were.items() if rank(now[who]) > rank(state)]


def _breaks_up(scene: AnyScene, in_trouble: list[str], nights_left: int) -> bool:
    """Their trouble is for the table to deal with. An entry that is played again keeps its time."""
    if not (in_trouble and nights_left) or scene.precedent:
        return False
    camper = scene[in_trouble[0]]
    scene.record(camper, CampBroke(_state(scene, camper), nights_left))
    return True
