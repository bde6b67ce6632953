"""What a page is: a function that draws it, and the little that it remembers while it is up."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

from htpy import Node

AT_A_TIME = 20  # rows of a long list


class View(NamedTuple):
    title: Node
    body: Node
    subtitle: Node = None
    foot: Node = None  # buttons that stay under the thumb
    tools: Node = None  # icons at the end of the heading
    picture: Node = None  # before the title, such as a face


@dataclass(eq=False)
class Page:
    """A page that remembers more than this has a subclass of its own."""

    name: str
    subject: str = ""  # the id of a character, a game or a campaign
    shown: int = AT_A_TIME
    work: Iterator[float] | None = None  # done between taps, and yields the share that is done
    done: float = 0

    @property
    def kind(self) -> "Kind":
        return KINDS[self.name]

    @property
    def is_apart(self) -> bool:
        return self.kind.apart

    def work_for(self, seconds: float) -> None:
        stop_at = time.monotonic() + seconds
        for share in self.work or ():
            self.done = share
            if time.monotonic() >= stop_at:
                return
        self.work = None


class Kind(NamedTuple):
    draw: Callable[[Any, Any], View]
    state: type[Page]
    alone: bool
    apart: bool
    arrival: bool
    about: str


KINDS: dict[str, Kind] = {}
Draw = TypeVar("Draw", bound=Callable[..., View])


def draws(
    name: str,
    state: type[Page] = Page,
    *,
    alone: bool = False,
    apart: bool = False,
    arrival: bool = False,
    about: Literal["", "one", "one or all"] = "",
) -> Callable[[Draw], Draw]:
    """Make a function of the screen and a `state` into the page that `go` opens by this name.

    A page that stands `alone` is about no open campaign, so it hides the table. One that is
    `apart` from play hides the last result and the dock on a phone. An `arrival` shows a link or a
    file, so it stands alone and no open question covers it. When the character whom a page is
    `about` is removed, it closes, or turns to all the others.
    """

    def register(draw: Draw) -> Draw:
        KINDS[name] = Kind(draw, state, alone or arrival, apart, arrival, about)
        return draw

    return register
