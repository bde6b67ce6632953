"""What "How deadly is it?" takes for granted, where a game leaves something to the table."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sawbones.engine.odds.lookahead import Test, is_dead
from sawbones.engine.play import Action


class Cure(NamedTuple):
    """One way to get well. Time passes whenever they have no `rest`, or it is refused."""

    words: str = ""  # they follow "to heal"
    rest: Action | None = None  # taken again and again, by a party of one
    marks: Mapping[str, object] = {}  # stats that are set first, as by hand


@dataclass(frozen=True, eq=False, kw_only=True)
class Assumptions:
    said: str = ""  # how the victim and the game master choose, for a victim called {name}
    given: Mapping[str, object] = field(default_factory=dict)  # answers that the app won't propose
    ignore: Collection[str] = ()  # rolls that say only how long something brief lasts
    lost: Test = is_dead
    lost_words: str = "to die"
    cures: Callable[[Any], Iterable[Cure]] = lambda _position: [Cure()]  # the quickest is shown
    whole: Test | None = None  # if it is not that the advisor finds nothing left unhealed
