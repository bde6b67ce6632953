"""What each name in a formula stands for."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from sawbones.engine.refusal import Refusal

from ..model.nouns import Counter, Input, Option, SheetNumber, Slot, State, TagList, Valued
from ..model.parts import STANDINGS, Level, Track
from ..model.settings import Part, as_word, key_for, spaced
from .program import Body, Program

Read = Callable[[Any], Any]  # takes a body

# Nodes of the graph that stand for no one part, and marks that reaching one leaves.
STANDING, MODIFIER, ALL_TRACKS = "standing", "modifier", "all tracks"
ANY_DAMAGE, ANY_HEALING = "any damage", "any healing"
THE_ROLL, LOOKS_BACK, HELD, HEALER = "~roll", "~was", "~held", "~healer"


class Name(NamedTuple):
    read: Read
    uses: tuple[str, ...] = ()  # what reading it may read in turn
    is_passing: bool = False  # it has a value only during a hit, a roll or some care


def passing(name: str, usual: int = 0, uses: tuple[str, ...] = ()) -> Name:
    return Name(lambda body: body.values.get(name, usual), uses, is_passing=True)


def _is(standing: str) -> Name:
    return Name(lambda body: body.standing() == standing, (STANDING,))


_BUILT_IN: dict[str, Name] = {
    **{str(standing): _is(standing) for standing in STANDINGS},
    **{name: passing(name) for name in ("points", "damage", "healing", "lost", "left over")},
    **{name: passing(name, uses=(THE_ROLL,)) for name in ("roll", "total", "margin")},
    "down": Name(lambda body: body.standing() != "up", (STANDING,)),
    "stable": Name(lambda body: body.patient.stable),
    "resting": Name(lambda body: body.patient.resting),
    "modifier": Name(Body.modifier, (MODIFIER,)),
    "hurt": Name(Body.is_hurt),
    "all damage": Name(Body.all_damage, (ALL_TRACKS,)),
    "empty tracks": Name(Body.empty_tracks, (ALL_TRACKS,)),
    "mook": Name(lambda body: body.person.is_mook),
    "player": Name(lambda body: body.person.in_party),
    "on themselves": Name(lambda body: body.healer.person is body.person, (HEALER,), True),
    "round length": Name(lambda body: body.program.whole.round_length),
    "yes": Name(lambda _: 1),
    "no": Name(lambda _: 0),
}
NAMED_KINDS = (Track, Counter, Slot, SheetNumber, TagList, State, Input, Option)
KEYWORDS = frozenset({"and", "or", "not", "if", "else", "is", "min", "max", "abs", "dice"})


class Names:
    """A part is known by its key, or by its whole heading in brackets. It hides a built-in name."""

    def __init__(self, program: Program, given: set[str]) -> None:
        self.program = program
        self.given = given  # the names that steps give to values
        self.by_id = {part.id: part for part in (*program.written, *program.parts)}
        self.by_phrase: dict[str, Part] = {}
        for kinds in (NAMED_KINDS, Level):
            for part in self.by_id.values():
                phrase = spaced(part.key)
                if isinstance(part, kinds) and not phrase.isdecimal() and phrase not in KEYWORDS:
                    self.by_phrase.setdefault(phrase, part)

    def part(self, typed: str, *kinds: type[Part]) -> Any:
        """Return the part of one of these kinds that a step names, if there is one."""
        inside = typed.strip().strip("[]")
        keys = (as_word(inside), key_for(inside))
        ids = [inside, keys[0]] if "[" in typed else [f"{a.kind}_{b}" for b in keys for a in kinds]
        return next((self.by_id[id] for id in ids if isinstance(self.by_id.get(id), kinds)), None)

    def _part(self, phrase: str) -> Part | None:
        if phrase.startswith("[") and phrase.endswith("]") and phrase.count("[") == 1:
            return self.by_id.get(phrase[1:-1]) or self.by_id.get(as_word(phrase))
        return self.by_phrase.get(phrase)

    def find(self, phrase: str) -> Name | None:
        meanings = chain(self._meanings(phrase), self._of_others(phrase))
        return next(filter(None, meanings), None)

    def _of_others(self, phrase: str) -> Iterator[Name | None]:
        for start, end, whose in _OTHERS:
            if phrase.startswith(start) and phrase.endswith(end):
                for name in self._meanings(phrase.removeprefix(start).removesuffix(end)):
                    yield _of_another(name, whose) if name else None

    def _meanings(self, phrase: str) -> Iterator[Name | None]:
        if part := self._part(phrase):
            yield self._of_part(part)
        yield _BUILT_IN.get(phrase.removeprefix("~"))
        if phrase in self.given:
            yield passing(phrase)
        for start, end, reads in _ASPECTS:
            if phrase.startswith(start) and phrase.endswith(end):
                part = self._part(phrase.removeprefix(start).removesuffix(end))
                yield _aspect(part, reads) if part else None
        for verb in (" is not ", " is ", " has "):
            subject, _, word = phrase.partition(verb)
            if word and (part := self._part(subject)):
                yield self._comparison(part, verb, as_word(word))

    def _of_part(self, part: Part) -> Name | None:
        if isinstance(part, Track | Counter | Slot):
            # A counter or a slot is read with no need of its size.
            uses = part.id if isinstance(part, Track) else f"{HELD} {part.id}"
            return Name(lambda body: body.count(part), (uses,))
        if isinstance(part, State):
            return Name(lambda body: body.level(part), (part.id,))
        if isinstance(part, Level) and part.track in self.program.tracks:
            track = self.program.tracks[part.track]
            return Name(lambda body: _has_reached(body, part, track), (track.id,))
        if isinstance(part, Valued):
            return None if part.choices else self._value(part)
        return None

    def _value(self, part: Valued) -> Name:
        if isinstance(part, SheetNumber):
            return Name(lambda body: body.number(part.key), (part.id,))
        try:
            value = part.as_number(
                part.value() if isinstance(part, Option) else part.field().default
            )
        except Refusal:
            value = 0  # its own line has the mistake
        return (
            Name(lambda _: value) if isinstance(part, Option) else passing(spaced(part.key), value)
        )

    def _comparison(self, part: Part, verb: str, word: str) -> Name | None:
        if verb == " has ":
            if isinstance(part, TagList) and word in self.program.list_words(part.key):
                return Name(lambda body: word in body.patient.lists.get(part.key, ()))
        elif isinstance(part, Valued) and word in part.words:
            name, place, wanted = self._value(part), part.words.index(word), verb == " is "
            return name._replace(read=lambda body: (name.read(body) == place) == wanted)
        return None


def _has_reached(body: Body, level: Level, track: Track) -> bool:
    return track.key in body.patient.damage and body.taken(track) >= _start(body, level, track)


def _start(body: Body, level: Level, track: Track) -> int:
    return level.starts_from(body.size(track))


_ASPECTS = (
    ("max ", "", "size"),
    ("damage on ", "", "taken"),
    ("", " left", "left"),
    ("start of ", "", "start"),
)
_OTHERS = (("healer's ", "", "healer"), ("was ", "", "earlier"), ("", " before", "earlier"))


def _aspect(part: Part, aspect: str) -> Name | None:
    if isinstance(part, Level) and aspect == "start":
        uses = (f"track_{part.track}",)
        return Name(lambda body: _start(body, part, body.program.tracks[part.track]), uses)
    kinds = {"size": (Track, Counter, Slot), "left": (Track, Counter, Slot), "taken": (Track,)}
    if not isinstance(part, kinds.get(aspect, ())):
        return None
    read = getattr(Body, aspect)
    return Name(lambda body: read(body, part), (part.id,))


def _of_another(name: Name, whose: str) -> Name | None:
    if name.is_passing:
        return None
    uses = (*name.uses, LOOKS_BACK if whose == "earlier" else HEALER)
    return Name(lambda body: name.read(getattr(body, whose)), uses, is_passing=True)
