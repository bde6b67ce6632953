"""Who treats whom with what. Each line is picked when its turn comes, as things then stand.

So one method serves both the plan on screen, where each roll is taken to go well, and its playing,
where a roll may change what follows.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from math import inf
from typing import NamedTuple, NoReturn

from sawbones.engine.game import AnyGame
from sawbones.engine.game.aftercare import Way, companions, tries_to_save, with_only
from sawbones.engine.odds import danger
from sawbones.engine.odds.lookahead import likeness
from sawbones.engine.odds.walking import Branches
from sawbones.engine.play import (
    Action,
    AnyPosition,
    Position,
    Question,
    Scene,
    Unanswered,
    read_inputs,
)
from sawbones.engine.play.action import HEAL
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter, AnyTable, clone

_MOST_ENDINGS = 40  # of one line's rolls, that a forecast looks through


class Need(NamedTuple):
    who: str
    what: str


class Wish(NamedTuple):
    """How the game master has changed one line."""

    way: str = ""  # its name
    healer: str = ""
    unticked: bool = False


class Wishes(NamedTuple):
    lines: Mapping[Need, Wish]
    healer: str = ""  # for every line that names none
    left_out: Collection[str] = ()
    tops_up: bool = True  # False leaves out care that nobody is waiting for

    def of(self, need: Need) -> Wish:
        wish = self.lines.get(need, Wish())
        unticked = wish.unticked or need.who in self.left_out
        return Wish(wish.way, wish.healer or self.healer, unticked)


class Line(NamedTuple):
    need: Need
    way: Way  # its action is filled in, unless it is refused
    ticked: bool
    ways: Sequence[Way]  # all that could meet the need
    shortage: str = ""  # why better care than one that is held can't be given
    is_a_sequel: bool = False  # it can be given only if an earlier line works

    @property
    def healer(self) -> str:
        return str(self.way.action.inputs.get("healer", ""))


class _Look(NamedTuple):
    character: AnyCharacter
    is_up: bool
    severity: float
    time_left: float  # the less likely their death, the longer
    kind: Hashable  # the same for those who are alike


class Ward:
    """The party as they stand between two lines, and whatever has been worked out for them."""

    def __init__(self, game: AnyGame, position: AnyPosition, earlier: "Ward | None" = None) -> None:
        self.game, self.position = game, position
        # By each character's identity, since most are the same from one ward to the next.
        self._looks: dict[int, _Look] = earlier._looks if earlier else {}
        self._ways: dict[tuple[str, str], list[Way]] = {}
        self._lines: dict[tuple[Need, Wish], Line | None] = {}
        self._later: dict[str, Ward] = {}

    @cached_property
    def healers(self) -> list[AnyCharacter]:
        return [member for member in self.present if self._look(member).is_up]

    @property
    def patients(self) -> list[AnyCharacter]:
        """Whoever dies first comes first, and then the worst hurt."""
        hurt = [member for member in self.present if self.severity(member)]
        return sorted(hurt, key=lambda one: (self.time_left(one.id), -self.severity(one)))

    @property
    def present(self) -> list[AnyCharacter]:
        return [member for member in companions(self.position.table) if member.on_stage]

    @cached_property
    def _unlike_healers(self) -> list[AnyCharacter]:
        """Two of each kind are enough to choose from, even if one of them is the patient."""
        kinds: dict[Hashable, list[AnyCharacter]] = {}
        for healer in self.healers:
            kinds.setdefault(self._look(healer).kind, []).append(healer)
        return [healer for alike in kinds.values() for healer in alike[:2]]

    def severity(self, character: AnyCharacter) -> float:
        return self._look(character).severity

    def time_left(self, who: str) -> float:
        return self._look(self.position[who]).time_left

    def _look(self, character: AnyCharacter) -> _Look:
        if id(character) not in self._looks:
            position, outlook = self.position, danger(self.position, character)
            self._looks[id(character)] = _Look(
                character,
                position.standing(character) == "up",
                self.game.view.status(character, position.house_rules).severity,
                (outlook.likely_in or 0) / float(outlook.chance) if outlook else inf,
                likeness(character),
            )
        return self._looks[id(character)]

    def after(self, what_happened: str, outcome: Callable[[], AnyTable]) -> "Ward":
        """An action is run again from the top after each answer, so later wards are kept."""
        if what_happened not in self._later:
            known, table = self.position.table.characters, outcome()
            characters = dict(known)
            for who, character in table.characters.items():
                if character is not known[who] and character != known[who]:
                    characters[who] = clone(character)
            copy = replace(table, characters=characters, shared=clone(table.shared))
            self._later[what_happened] = Ward(self.game, Position(self.position.rules, copy), self)
        return self._later[what_happened]

    def needs(self, wishes: Wishes) -> list[Need]:
        """Return them in the order that they are met, which decides who gets what is scarce."""
        urgency: dict[Need, tuple[float, bool, bool, float]] = {}
        for patient in self.patients:
            time_left = self.time_left(patient.id)
            for way in self._ways_for(patient, wishes.healer):
                if way.tops_up and not wishes.tops_up:
                    continue
                need = Need(patient.id, way.need)
                rank = time_left, not wishes.of(need).way, way.held, -way.worth
                urgency[need] = min(rank, urgency.get(need, rank))
        return sorted(urgency, key=urgency.__getitem__)

    def line(self, need: Need, wish: Wish) -> Line | None:
        if (need, wish) not in self._lines:
            self._lines[need, wish] = self._pick(need, wish)
        return self._lines[need, wish]

    def _pick(self, need: Need, wish: Wish) -> Line | None:
        offered = self._ways_for(self.position[need.who], wish.healer)
        ways = [self._checked(way) for way in offered if way.need == need.what]
        allowed = [way for way in ways if not way.refusal]
        if not allowed:
            return Line(need, ways[0], False, ()) if ways else None
        best = max(allowed, key=lambda way: (way.name == wish.way, not way.held, way.worth))
        waits = best.held and best.name != wish.way
        shortage = next((way.refusal for way in ways if way.refusal), "") if waits else ""
        return Line(need, best, not (wish.unticked or waits), allowed, shortage)

    def _ways_for(self, patient: AnyCharacter, healer: str) -> list[Way]:
        if (patient.id, healer) not in self._ways:
            healers = [one for one in self.healers if one.id == healer] or self._unlike_healers
            find = self.game.aftercare.ways or self._among_the_treatments
            ways = list(find(self.position, patient, healers or [patient]))
            if not healers:
                ways = [way._replace(refusal="Nobody is up to give care.") for way in ways]
            self._ways[patient.id, healer] = ways
        return self._ways[patient.id, healer]

    def _among_the_treatments(
        self, position: AnyPosition, patient: AnyCharacter, healers: Sequence[AnyCharacter]
    ) -> Iterator[Way]:
        """Take any care of the patient's own. Points that the table gives back are not care."""
        position = with_only(position, [*healers, patient])
        remembered = {"healer": healers[0].id} if len(healers) == 1 else {}
        tries = tries_to_save(position, patient)
        for care in self.game.advisor.treatments(position, patient, remembered):
            action = care.offer.action
            is_theirs = action.inputs.get("who") == patient.id and action.id != HEAL
            if is_theirs and (care.needed or (care.worth > 0 and not care.refusal)):
                yield Way(
                    "dying" if tries else action.id,
                    care.offer.label,
                    action,
                    care.gain,
                    care.risk,
                    care.worth,
                    care.refusal,
                    tries=tries or 1,
                    rules_used=care.rules_used,
                )

    def _checked(self, way: Way) -> Way:
        """The action itself has the last word on what is refused."""
        if way.refusal:
            return way
        inputs = way.action.inputs
        involved = (one for one in self.present if one.id in inputs.values())
        try:
            action = allowed_now(with_only(self.position, involved), type(way.action), inputs)
        except Refusal as refusal:
            return way._replace(refusal=refusal.reason)
        if action.inputs.get("healer") not in (None, *(one.id for one in self.healers)):
            return way._replace(refusal="Nobody in the party can give this care.")
        return way._replace(action=action)


@lru_cache(maxsize=2)
def ward_at(game: AnyGame, position: AnyPosition) -> Ward:
    return Ward(game, position)


def allowed_now(position: AnyPosition, kind: type[Action], inputs: Mapping[str, object]) -> Action:
    """Fill an action in, and raise any refusal that comes before its first question."""

    def stop(question: Question) -> NoReturn:
        raise Unanswered(question)

    action = read_inputs(kind, position, inputs).action
    with suppress(Unanswered):
        action.play(Scene(position, stop, quiet=True))
    return action


def lines_to_play(now: Callable[[], Ward], wishes: Wishes, retries: bool) -> Iterator[Line]:
    """Yield each ticked line. It is to be played, and show in `now`, before the next is taken.

    Care that fails is tried again once everyone has had their turn, or at once for the dying.
    """
    tries: Counter[Need] = Counter()
    while True:
        so_far = tries.total()
        for need in now().needs(wishes):
            while (line := now().line(need, wishes.of(need))) and line.ticked:
                if tries[need] >= (line.way.tries if retries else 1):
                    break
                tries[need] += 1
                yield line
                if now().time_left(need.who) == inf:
                    break
        if tries.total() == so_far:
            return


class Plan(NamedTuple):
    lines: list[Line]  # the ticked, in the order of play, and then the rest
    after: AnyPosition  # if the rolls go well

    @property
    def ticked(self) -> list[Line]:
        return [line for line in self.lines if line.ticked]


def plan_care(game: AnyGame, position: AnyPosition, wishes: Wishes) -> Plan:
    ward, lines = ward_at(game, position), []
    at_first = set(ward.needs(wishes))
    for line in lines_to_play(lambda: ward, wishes, retries=False):  # noqa: B023 (the latest)
        lines.append(line._replace(is_a_sequel=line.need not in at_first))
        care = line.way.action
        ward = ward.after(repr((care.id, care.inputs)), partial(_as_hoped, ward, line))
    met = {line.need for line in lines}
    unmet = (ward.line(need, wishes.of(need)) for need in ward.needs(wishes) if need not in met)
    return Plan([*lines, *filter(None, unmet)], ward.position)


def _as_hoped(ward: Ward, line: Line) -> AnyTable:
    """Return the table after the likeliest ending that helps."""
    who, position = line.need.who, ward.position
    was, branches = ward.severity(position[who]), Branches(position, line.way.assumes or {}, ())
    endings = [((False, 0.0), position.table)]
    with suppress(Refusal):  # it asks something that only the table can answer
        for scene in islice(branches, _MOST_ENDINGS):
            after = line.way.action.run(scene)[who]
            is_saved = ward.time_left(who) < inf and not danger(scene, after)
            weight, out_of = branches.chance()
            endings.append(((is_saved or ward.severity(after) < was, weight / out_of), scene.table))
    return max(endings, key=lambda ending: ending[0])[1]
