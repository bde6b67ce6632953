"""A field that shares points out among several places."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass

from sawbones.engine import words
from sawbones.engine.forms.fields import Field
from sawbones.engine.forms.numbers import Number
from sawbones.engine.refusal import Refusal

Shares = dict[str, int]


@dataclass(eq=False, repr=False)
class Split(Field[Shares]):
    points: int
    room: Shares  # how much each place can take
    outcome: Callable[[Shares], str]  # what a split would do, in words
    _: KW_ONLY
    wasteful: bool = False  # points may be lost on a full place while others have room

    def parse(self, raw: object) -> Shares:
        if not isinstance(raw, Mapping):
            raise self._refuse(f"Share the points among {self._places()}.")
        shares: Shares = {}
        for place, given in raw.items():
            share = Number(words.label(str(place)), 0, 999, name=self.name).parse(given)
            if share and place not in self.room:
                raise self._refuse(f"The points can go only on {self._places()}.")
            if share:
                shares[place] = share
        placed = sum(shares.values())
        if placed > self.points:
            raise self._refuse(
                f"That makes {placed} points, but there are only {self.points} to place."
            )
        if self.wasteful:
            # What is left unplaced may be lost on any place that the split has filled.
            fills_one = any(share >= self.room[place] for place, share in shares.items())
            missing = 0 if fills_one else self.points - placed
        else:
            taken = sum(min(share, self.room[place]) for place, share in shares.items())
            missing = min(self.points, sum(self.room.values())) - taken
        if missing:
            raise self._refuse(f"{missing} more must go where there is room.")
        return shares

    def show(self, value: Shares) -> str:
        return ", ".join(f"{share} on {words.label(place)}" for place, share in value.items())

    def only_answer(self) -> Shares | None:
        if len(self.room) == 1:
            return dict.fromkeys(self.room, self.points)
        if not self.wasteful and self.points >= sum(self.room.values()):
            return dict(self.room)
        return None

    def quick_answers(self) -> list[Shares]:
        """The proposal, then as much as possible on each place in turn."""
        answers = [self.default] if self.default else []
        for first in self.room:
            shares = {first: self.points} if self.wasteful else self._filling(first)
            if shares not in answers:
                answers.append(shares)
        return answers

    def _filling(self, first: str) -> Shares:
        shares, left = {}, self.points
        for place in sorted(self.room, key=lambda place: (place != first, -self.room[place])):
            if share := min(left, self.room[place]):
                shares[place] = share
                left -= share
        return shares

    def _places(self) -> str:
        return words.listed(map(words.label, self.room))

    def _refuse(self, reason: str) -> Refusal:
        """Its label is a question, which would read badly before the reason."""
        return Refusal(reason, self.name)


def levelling(points: int, room: Shares, levels: Mapping[str, int]) -> Shares:
    """Give out points one at a time, each to the place with the lowest level that has room."""
    shares: Shares = {}
    reached = {place: levels[place] for place in room if room[place]}
    for _ in range(min(points, sum(room.values()))):
        lowest = min(reached, key=reached.__getitem__)
        reached[lowest] += 1
        shares[lowest] = shares.get(lowest, 0) + 1
        if shares[lowest] == room[lowest]:
            del reached[lowest]
    return shares
