"""All else that rules can say: stats, states, triggers, tables, creatures, and the game itself."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, cast, get_args

from sawbones.engine import limits, words
from sawbones.engine.forms import (
    AnyField,
    Choice,
    Duration,
    Number,
    Pick,
    Several,
    Text,
    Toggle,
    Values,
    choices_of,
)
from sawbones.engine.game.game import Mood

from .amounts import MOST_POINTS, NOTHING, DiceField
from .parts import (
    ANY,
    STANDING_CHOICES,
    Check,
    Dying,
    Level,
    Track,
    Treatment,
    drawing,
    track_choices,
)
from .settings import (
    LONGEST_NAME,
    NAME,
    Formula,
    Known,
    Lines,
    Part,
    Passage,
    Phrase,
    Steps,
    as_word,
    items_in,
    setting,
)

_PENALTIES = (Choice("worst_counts", "The worst counts"), Choice("add_up", "They add up"))
_NAMING = "It is shown to anyone with whom you share them."
_ONE_EACH = "Each track brings one penalty: the worst of the levels reached on it."
_ROUNDS = "How far the clock moves when a round ends."


def _word(label: str, usual: str) -> str:
    return setting(Text(label, default=usual, longest=LONGEST_NAME), rare=True)


def _dice_or_none(label: str, **more: Any) -> DiceField:
    return DiceField(label, default="", optional=True, blank="", **more)


def _unseen(field: Text) -> str:
    """For what only the text sets."""
    return setting(field.but(place="hidden"), rare=True)


@dataclass(frozen=True, kw_only=True)
class Whole(Part):
    kind, most = "game", 1

    round_length: int = setting(
        Duration("Length of a round", 1, limits.LONGEST_ROUND, default=6, help=_ROUNDS)
    )
    name: str = setting(
        Text("Name of these rules", default="Our rules", longest=LONGEST_NAME, help=_NAMING)
    )
    penalties: str = setting(
        Pick("With penalties on several tracks", _PENALTIES, default="worst_counts", help=_ONE_EACH)
    )
    damage_types: str = setting(Phrase("Types of damage", help="Such as fire, cold."), rare=True)
    doubles_dice: str = setting(Formula("A hit's dice are doubled if"), rare=True)
    pierces: str = setting(Formula("A hit passes through this much armor"), rare=True)
    initiative: str = setting(_dice_or_none("Initiative dice"), rare=True)
    initiative_plus: str = setting(Formula("Added to initiative", lasting=True), rare=True)
    hits_start_a_fight: bool = setting(Toggle("A hit starts a fight", default=True), rare=True)
    highest_hit: int = setting(Number("Highest hit", 1, MOST_POINTS, default=999), rare=True)
    damage_is_called: str = _word("Damage is called", "Damage")
    healing_is_called: str = _word("Healing is called", "Points healed")
    out_is_called: str = _word("Being out is called", "Out of action")
    mood: str = setting(Pick("Colours", choices_of(*get_args(Mood)), default="dusk"), rare=True)
    round_is_ours: bool = setting(
        Toggle("The round's length is our ruling", default=False, place="hidden"), rare=True
    )
    tagline: str = _unseen(Phrase("Tagline"))
    also_called: str = _unseen(Phrase("Also called"))
    icon: str = _unseen(Phrase("Icon"))
    sample: str = _unseen(Phrase("The sample campaign", longest=LONGEST_NAME))
    small_print: str = _unseen(Phrase("Small print", longest=400))
    credit: str = _unseen(Passage("Credit"))


def _a_track_or(first: Choice) -> Any:
    return lambda known, so_far: [first, *track_choices(known, so_far)]


_NO_TRACK = _a_track_or(Choice(NOTHING, "No track"))


@dataclass(frozen=True, kw_only=True)
class Counter(Part):
    """A track that starts empty, and is not harm in itself."""

    kind, most = "counter", 16

    name: str = setting(NAME)
    size: str = setting(Formula("It goes up to", default="3", optional=False, lasting=True))
    drawn: str = setting(drawing("marks", "boxes", "bar", "clock", "hidden"))
    tone: str = setting(
        Pick("More of it is", choices_of("neither", "good", "bad"), default="neither")
    )
    shields: str = setting(
        Pick("Damage takes it first, in place of", (), default=NOTHING), choices=_NO_TRACK
    )
    while_: str = setting(Formula("It is kept only while", lasting=True), rare=True)


@dataclass(frozen=True, kw_only=True)
class Slot(Part):
    kind, most = "slot", 16

    name: str = setting(NAME)
    size: str = setting(Formula("How many there are", default="1", optional=False, lasting=True))
    prompt: str = setting(Phrase("The question that names one"), rare=True)


@dataclass(frozen=True, kw_only=True)
class Valued(Part):
    """A number, a yes or no, or a pick. A formula reads each as a whole number."""

    name: str = setting(NAME)
    usual: str = setting(Phrase("Usual value", help="A number, yes or no, or one of its choices."))
    lowest: int = setting(Number("Lowest", -MOST_POINTS, MOST_POINTS, default=0), rare=True)
    highest: int = setting(Number("Highest", -MOST_POINTS, MOST_POINTS, default=99), rare=True)
    choices: str = setting(Phrase("Choices", help="With commas between them."), rare=True)
    help: str = setting(Phrase("Help"), rare=True)
    folded: bool = setting(Toggle("Fold it away in forms", default=False), rare=True)

    @property
    def words(self) -> list[str]:
        return [choice.value for choice in choices_in(self.choices)]

    def field(self) -> AnyField:
        """Refuses a usual value that doesn't suit the rest."""
        field: AnyField
        if self.choices:
            field, usual = Pick(self.name, choices_in(self.choices)), self.words[:1]
        elif words.folded(self.usual) in ("yes", "no"):
            field, usual = Toggle(self.name), []
        else:
            field, usual = Number(self.name, self.lowest, self.highest), [str(max(0, self.lowest))]
        default = field.parse(self.usual or "".join(usual))
        place = "folded" if self.folded else "body"
        return field.but(name=self.key, default=default, help=self.help, place=place)

    def as_number(self, value: Any) -> int:
        return int(self.words.index(value) if self.choices else value)


@lru_cache(maxsize=64)
def choices_in(text: str) -> tuple[Choice, ...]:
    return tuple(Choice(as_word(item), words.sentence(item)) for item in items_in(text))


class SheetNumber(Valued):
    kind, most = "number", 24


@dataclass(frozen=True, kw_only=True)
class Option(Valued):
    kind, most = "option", 12

    chosen: str = _unseen(Phrase("This campaign's value"))

    def value(self) -> Any:
        field = self.field()
        return field.parse(self.chosen) if self.chosen else field.default


@dataclass(frozen=True, kw_only=True)
class Input(Valued):
    kind, most = "input", 24

    for_: str = setting(
        Phrase("Asked for in", default="hit", help="Hit, heal, or a treatment, button or rest.")
    )
    if_: str = setting(Formula("Only if", lasting=True), rare=True)


@dataclass(frozen=True, kw_only=True)
class TagList(Part):
    kind, most = "list", 8

    name: str = setting(NAME)
    choices: str = setting(Phrase("What it can hold", optional=False, longest=1500))

    def field(self) -> Several:
        return Several(self.name, choices_in(self.choices), least=0, place="folded")


_SHOWN = (
    Choice("harm", "Harm"),
    Choice("help", "Help"),
    Choice("plain", "Neither"),
    Choice("hidden", "Not shown"),
)
_PUT_ON = {"while_": [""]}


def _ending_tracks(known: Known, so_far: Values) -> list[Choice]:
    return [Choice(NOTHING, "No"), Choice(ANY, "Any track"), *track_choices(known, so_far)]


def _raisable(known: Known, so_far: Values) -> list[Choice]:
    numbers = [Choice(number.key, number.name) for number in known["number"]]
    return [Choice(NOTHING, "Nothing"), *track_choices(known, so_far), *numbers]


def _ends_on(what: str) -> str:
    field = Pick(f"It ends on {what}", (), default=NOTHING, menu=True)
    return cast(str, setting(field, only_if=_PUT_ON, choices=_ending_tracks, rare=True))


@dataclass(frozen=True, kw_only=True)
class State(Part):
    kind, most = "state", 48

    name: str = setting(NAME)
    while_: str = setting(
        Formula("It holds while", help="Leave it blank for one that is put on.", lasting=True)
    )
    standing: Literal["up", "out", "dying", "dead"] = setting(
        Pick("It leaves them", STANDING_CHOICES, default="up")
    )
    modifier: str = setting(Formula("Modifier to rolls", help="Such as −2.", lasting=True))
    lasts: str = setting(
        Formula("It lasts", help="Such as 1d4 days.", rolls=True, is_time=True), only_if=_PUT_ON
    )
    then: str = setting(Steps("When its time is up, do"), only_if=_PUT_ON, rare=True)
    until: str = setting(Formula("It ends once", lasting=True), only_if=_PUT_ON, rare=True)
    ends_on_healing: str = _ends_on("healing")
    ends_on_damage: str = _ends_on("damage")
    levels: int = setting(Number("Levels", 1, 99, default=1), only_if=_PUT_ON, rare=True)
    for_good: bool = setting(
        Toggle("A creature can have it for good", default=False), only_if=_PUT_ON, rare=True
    )
    raises: str = setting(
        Pick("It raises a maximum or a number", (), default=NOTHING, menu=True),
        choices=_raisable,
        rare=True,
    )
    by: str = setting(
        Formula("By", default="1", optional=False, lasting=True), unless={"raises": [NOTHING]}
    )
    shown: str = setting(Pick("On their row it is", _SHOWN, default="harm"), rare=True)
    # For a level: its track, and the damage at which it starts.
    level_on: str = ""
    starts_from: str = ""

    @property
    def timer(self) -> str:
        return f"state_{self.key}"


WHENS = {
    "hit": "After a hit",
    "big_hit": "After one hit of at least so much",
    "hit_while_down": "After a hit on someone who is down",
    "empty_tracks": "When so many tracks are empty",
    "damage": "After any damage",
    "healing": "After healing",
    "turn_starts": "At the start of their turn",
    "turn_ends": "At the end of their turn",
    "each_round": "Each round",
    "each_period": "Every so often",
    "each_period_of_rest": "Every so often at rest",
    "fight_ends": "When the fight ends",
    "button": "When its button is tapped",
    "before_armor": "In a hit, before armor",
    "after_armor": "In a hit, just before the damage",
    "before_healing": "In place of giving points back",
    "called": "When another rule calls for it",
}
ON_THE_CLOCK = ("turn_starts", "turn_ends", "each_round", "each_period", "each_period_of_rest")
_PLACES = (
    Choice("care", "With the treatments"),
    Choice("hit_sheet", "On the hit sheet"),
    Choice("row", "On their row"),
)
_BUTTON = {"when": ["button"]}


@dataclass(frozen=True, kw_only=True)
class Trigger(Part):
    kind, most = "rule", 48

    name: str = setting(NAME)
    when: str = setting(
        Pick("When", [Choice(*when) for when in WHENS.items()], default="hit", menu=True)
    )
    track: str = setting(
        Pick("On the track", (), default=ANY),
        only_if={"when": ["hit", "big_hit", "hit_while_down", "damage", "healing"]},
        choices=_a_track_or(Choice(ANY, "Any")),
    )
    at_least: str = setting(
        Formula("At least", default="2", optional=False, help="A number, or a formula."),
        only_if={"when": ["big_hit", "empty_tracks"]},
    )
    every: int = setting(
        Duration("Every", 1, limits.YEAR, default=limits.DAY),
        only_if={"when": ["each_period", "each_period_of_rest"]},
    )
    offered: str = setting(Pick("Its button is", _PLACES, default="care"), only_if=_BUTTON)
    if_: str = setting(Formula("If"))
    otherwise: str = setting(Phrase("If it can't be used, say"), only_if=_BUTTON, rare=True)
    do: str = setting(Steps("Do"))

    @property
    def timer(self) -> str:
        """Saves know the timers of dying and of a track's healing as `dying` and `heal_KEY`."""
        return self.key.replace(".", "_").removesuffix("_") if self.made_for else self.id


@dataclass(frozen=True, kw_only=True)
class Rest(Part):
    kind, most = "rest", 8

    name: str = setting(NAME)
    takes: int = setting(Duration("It takes", 0, limits.MONTH, default=8 * limits.HOUR))
    if_: str = setting(Formula("It helps only if", help="As they are when it begins."))
    otherwise: str = setting(Phrase("If it helps nobody, say"), rare=True)
    do: str = setting(Steps("At its end, do"))


_READINGS = choices_of("total", "highest", "lowest", "successes")
_ROLLERS = choices_of("patient", "healer", "game_master")
_WAYS = (Choice("at_least", "At least"), Choice("at_most", "At most"))
_ANY_DICE = "dice such as 1d20, 2d6+1, 4dF, d100, or 2d6! to explode"
_ROLLED = {"dice": [""]}
_RESULTS = "One on each line, such as: 2-9 = add 1 to failures"


@dataclass(frozen=True, kw_only=True)
class Table(Part):
    kind, most = "table", 24

    name: str = setting(NAME)
    dice: str = setting(
        _dice_or_none("Dice", is_plain=False, example=_ANY_DICE, help=f"Give {_ANY_DICE}.")
    )
    count: str = setting(Formula("How many dice, if it varies"), unless=_ROLLED, rare=True)
    read: str = setting(Pick("Read the", _READINGS, default="total"), unless=_ROLLED, rare=True)
    succeeds_on: str = setting(
        Formula("A die succeeds on", default="6", optional=False), only_if={"read": ["successes"]}
    )
    plus: str = setting(Formula("Added to the roll"))
    against: str = setting(Formula("Against", help="The results then go by the margin."))
    must_roll: str = setting(
        Pick("To pass, it must be", _WAYS, default="at_least"), unless={"against": [""]}
    )
    penalty_counts: bool = setting(
        Toggle("The roller's modifier counts", default=False), unless=_ROLLED, rare=True
    )
    rolled_by: str = setting(
        Pick("Rolled by the", _ROLLERS, default="patient"), unless=_ROLLED, rare=True
    )
    asked_as: str = _unseen(Phrase("Its question's key", longest=LONGEST_NAME))
    lines: str = setting(Lines("Results", help=_RESULTS))


_CHOOSERS = choices_of("player", "game_master")
_ANSWERS = "One on each line, such as: Mild = if mild left: fill mild"


@dataclass(frozen=True, kw_only=True)
class Decision(Part):
    kind, most = "choice", 16

    name: str = setting(NAME)
    prompt: str = setting(Phrase("The question"))
    made_by: str = setting(Pick("Made by the", _CHOOSERS, default="player"))
    while_: str = setting(Formula("Ask again while"), rare=True)
    told: bool = setting(Toggle("The result tells the answer", default=True), rare=True)
    asked_as: str = _unseen(Phrase("Its question's key", longest=LONGEST_NAME))
    lines: str = setting(Lines("Answers", help=_ANSWERS))


@dataclass(frozen=True, kw_only=True)
class Creature(Part):
    kind, most = "creature", 60

    name: str = setting(NAME)
    lines: str = setting(Lines("Its sheet", help="One on each line, such as: hit points = 7"))


class SampleCharacter(Creature):
    kind, most = "character", 8


ORIGINS = {"the_book": "printed", "elsewhere": "wider", "our_ruling": "assumed", "house": "house"}


@dataclass(frozen=True, kw_only=True)
class Explanation(Part):
    """Words for the Rules page. They stand for all the parts from here to the next."""

    kind, most = "note", 60

    name: str = setting(NAME)
    chapter: str = setting(Phrase("It begins the chapter", longest=LONGEST_NAME))
    origin: str = setting(Pick("It comes from", choices_of(*ORIGINS), default="the_book"))
    text: str = setting(Passage("Text"))
    row: str = setting(Passage("Rows of a table", help="With | between cells."), rare=True)


# A kind is read after those that its settings can pick from.
KINDS: dict[str, type[Part]] = {
    kind.kind: kind
    for kind in (
        *(Whole, Track, Level, Check, Dying, Treatment, SheetNumber, Counter, Slot, TagList),
        *(State, Trigger, Table, Decision, Rest, Input, Option, Creature, SampleCharacter),
        Explanation,
    )
}


def entries(lines: str) -> list[tuple[str, str]]:
    """Split each of a part's own lines at its first equals sign."""
    pairs = (line.partition("=") for line in lines.splitlines())
    return [(left.strip(), right.strip()) for left, _, right in pairs]
