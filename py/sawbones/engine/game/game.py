"""A game is a few parts with one job each: its rules, actions, view, advisor and samples."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from sawbones.engine.forms import Values
from sawbones.engine.game.aftercare import Aftercare
from sawbones.engine.game.assumptions import Assumptions
from sawbones.engine.game.editor import Editor
from sawbones.engine.game.meters import Meter
from sawbones.engine.odds import Advice, Note, Offer, Tone, Treatment
from sawbones.engine.play import Action, Position, Rules
from sawbones.engine.table import Character, H, P, S, Table, Template

# Amber, saddle leather, cyan, green, violet and blue. static/css/theme.css has their colours.
Mood = Literal["lantern", "frontier", "starlight", "moss", "dusk", "ink"]


def _nothing(*_: object) -> tuple[()]:
    return ()


class Title(NamedTuple):
    """All that the first screen knows of a game, so that one which isn't played is never loaded."""

    id: str
    name: str
    tagline: str
    module: str  # which exports its `GAME`
    mood: Mood = "lantern"
    icon: str = "dices"  # its name in Lucide
    also_called: tuple[str, ...] = ()  # what else a game master may search for
    small_print: str = ""  # what its licence wants said wherever it is first named


class Tag(NamedTuple):
    """A word or two on a row, such as a penalty."""

    text: str
    tone: Tone = ""
    icon: str = ""
    is_stat: bool = False  # wanted in a fight, such as an armor class, but no news of their health


class Status(NamedTuple):
    words: str  # the state, any penalty and the next deadline
    plain: str  # what an onlooker sees, with no number in it: it follows "Kit is"
    tone: Tone = ""
    severity: float = 0  # 0 is whole; the Aftermath takes the highest first
    tags: tuple[Tag, ...] | None = None  # what of `words` a row needs in a fight; None for all
    dying: str = ""  # their deadline or chance, such as "Dies in 45 min", if they are dying


@dataclass(frozen=True, eq=False)
class View(Generic[P, H]):
    """How a character reads at the table."""

    status: Callable[[Character[P], H], Status]
    tracks: Callable[[Character[P], H, bool], Sequence[Meter]]  # True: in full, not for a row
    facts: Callable[[Character[P], H], Iterable[tuple[str, str]]] = _nothing
    row_offers: Callable[[Character[P], H], Iterable[Offer]] = _nothing
    costs: Callable[[Character[P], H], Iterable[str]] = _nothing  # of harm, said to the player
    mood: Callable[[H], Mood] | None = None  # where the rules pick it, and not the game's title


@dataclass(frozen=True, eq=False, kw_only=True)
class Advisor(Generic[P, H, S]):
    """What the game can tell the table. All of it is optional."""

    # For each action's form: takes the position, and the action as far as it is filled in.
    before: Mapping[type[Action], Callable[[Any, Any], Iterable[Advice]]] = field(
        default_factory=dict
    )
    # The last argument is what the table's forms remember, such as the healer.
    treatments: Callable[
        [Position[P, H, S], Character[P], Mapping[str, str]], Iterable[Treatment]
    ] = _nothing
    table_notes: Callable[[Position[P, H, S]], Iterable[Note]] = _nothing
    # Gets someone as they would be once time has done all it can, and names what is still wrong,
    # each as a phrase with its reason, to follow "Waiting won't heal".
    left_unhealed: Callable[[Character[P], H], Iterable[str]] = _nothing
    assumptions: Assumptions = field(default_factory=Assumptions)  # for "How deadly is it?"


class Samples(NamedTuple):
    templates: Mapping[str, Values]  # ready-made mooks, as the numbers on their sheets
    campaign: str  # the sample campaign's name
    party: Mapping[str, Values]
    then: Sequence[Action] = ()  # whatever else sets it up


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[P, H, S]):
    title: Title
    credit: str
    rules: Rules[P, H, S]
    actions: Sequence[type[Action]]  # must have `hit`; one with a shared action's id replaces it
    view: View[P, H]
    samples: Samples
    advisor: Advisor[P, H, S] = field(default_factory=Advisor)
    aftercare: Aftercare = field(default_factory=Aftercare)
    editor: Editor[H] | None = None  # for a game whose rules the table writes

    @property
    def id(self) -> str:
        return self.title.id

    def mood(self, house_rules: H) -> Mood:
        return self.view.mood(house_rules) if self.view.mood else self.title.mood

    def new_table(self, name: str, house_rules: H | None = None) -> Table[P, H, S]:
        house_rules = house_rules or self.rules.usual
        sheet = self.rules.under(house_rules).sheet
        mooks = self.editor.mooks(house_rules) if self.editor else self.samples.templates
        templates = [
            Template(mook_name, sheet.new_character(house_rules, numbers).patient)
            for mook_name, numbers in mooks.items()
        ]
        return Table(name, house_rules, self.rules.shared(), templates)


AnyGame = Game[Any, Any, Any]
