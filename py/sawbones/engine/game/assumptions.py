"""What "How deadly is it?" takes for granted, where a game leaves something to the table."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sawbones.engine.odds.lookahead import Test, is_dead
from sawbones.engine.play import Action


class Cure(NamedTuple):
    """One way to get well. Time passes whenever it has no `routine`, or all of that is refused."""

    words: str = ""  # they follow "to heal"
    routine: Sequence[Action] = ()  # played in order, again and again
    begins: Callable[[Any, Any], None] | None = None  # takes the scene and the patient
    is_counted: bool = False  # its routine takes no time, so the answer is how often it is needed
    is_last_resort: bool = False  # it is tried only if no earlier cure works


@dataclass(frozen=True, eq=False, kw_only=True)
class Assumptions:
    said: str = ""  # how the victim and the game master choose, for a victim called {name}
    given: Mapping[str, object] = field(default_factory=dict)  # answers that the app won't propose
    ignore: Collection[str] = ()  # rolls that say only how long something brief lasts
    lost: Test = is_dead
    lost_words: str = "to die"
    # Takes the position and some care that names no healer. Can any friend be counted on for it?
    anyone_gives: Callable[[Any, Action], bool] = lambda _position, _care: False
    # Takes the position and a typical patient. The quickest is shown.
    cures: Callable[[Any, Any], Iterable[Cure]] = lambda _position, _patient: [Cure()]
    whole: Test | None = None  # if it is not that the advisor finds nothing left unhealed
