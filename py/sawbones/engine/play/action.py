"""An action: a frozen dataclass of its inputs, and the rule that plays them."""

import dataclasses
from collections.abc import Callable, Iterable
from typing import (
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    Self,
    TypeVar,
    cast,
    dataclass_transform,
    overload,
)

from sawbones.engine.forms import AnyField, Field, Values
from sawbones.engine.play.scene import AnyScene
from sawbones.engine.table import AnyCharacter

V = TypeVar("V")

# The ids of the actions on the two sides of the hit pad. Every game has the first.
HIT, HEAL = "hit", "heal"

#   pad              on the hit pad, which goes by the action's id
#   hit_sheet        under the hit pad
#   time, add        among the forms that Time or Add switches between
Offered = Literal["", "pad", "hit_sheet", "character_page", "time", "add"]
#   conditions       those that the character has, to remove, and those that the table has used
#   arrivals         whom it would add
#   changes          a line for each character whose meters or tags it would change
Shows = Literal["", "conditions", "arrivals", "changes"]


class About(NamedTuple):
    """How the screens and the log treat an action."""

    title: str
    button: str = ""  # if not the title
    # Where it is offered, besides wherever an `Offer` names it.
    offered: Offered = ""
    offered_if: Callable[[AnyCharacter], object] = lambda _: True  # on a character's page
    offered_under: Callable[[Any], object] = lambda _: True  # takes the house rules
    purpose: str = ""  # said at the top of its form, where the title is not enough
    may_ask: tuple[str, ...] = ()  # the keys of its questions, so that a misspelt one is noticed
    rolls: bool = False  # its form offers the choice of dice
    checked_early: bool = False  # its form runs it up to the first question, to refuse or ask early
    previewed: bool = False  # its form shows what else would follow from it
    bookkeeping: bool = False  # no part of the story, so a recap leaves it out
    minor: bool = False  # a turn or a round: it uses up none of Undo's reach
    icon: str = "ellipsis"  # its name in Lucide, where it is offered as an icon
    tab: str = ""  # its name on a switch between forms, if not the title
    comes_first: bool = False  # on that switch, since it is wanted most
    at_once: bool = False  # its button on a character's page plays it, with no form
    shows: Shows = ""  # what its form has besides its fields
    if_hurt: bool = False  # it is offered only for someone who has harm, and on a hit's result
    sets_rules: bool = False  # it changes the rules, so it can be tried without being played


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Action:
    """A subclass declares each input with `entered`, and its rule as `play`.

    Made by hand, as in `Heal(who=kit.id)`, it holds only some inputs. That will do for an `Offer`,
    and `filled_in` gives it the rest.
    """

    id: ClassVar[str]  # saved in logs and open questions, so it never changes
    about: ClassVar[About]

    def __init_subclass__(cls, id: str = "", about: About | None = None) -> None:
        if about:
            cls.id, cls.about = id, about._replace(offered="pad") if id in (HIT, HEAL) else about
        dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)(cls)

    def play(self, scene: Any) -> None:
        raise NotImplementedError

    def run(self, scene: AnyScene) -> AnyScene:
        self.play(scene)
        scene.finish()
        return scene

    def but(self, **inputs: object) -> Self:
        """Return a copy with these inputs. `dataclasses.replace` is too slow for odds."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **inputs)
        return copy

    @property
    def inputs(self) -> Values:
        """What it holds, by each field's name."""
        values: Values = {}
        for field in dataclasses.fields(cast(Any, self)):
            if (value := getattr(self, field.name)) is not None:
                values |= value if "each" in field.metadata else {field.name: value}
        return values


@overload
def entered(source: Field[V] | Callable[[Any, Any], Field[V]]) -> V: ...
@overload
def entered(source: Callable[[Any, Any], Field[V] | None]) -> V | None: ...
def entered(source: object) -> object:
    """Declare an input by its field, or by a function that makes one.

    The function gets the position, and the action with the inputs above this one. If it returns
    None, the form goes without the field, and the input is None.
    """
    return dataclasses.field(default=None, metadata={"source": source})


def entered_each(source: Callable[[Any, Any], Iterable[AnyField]]) -> Values:
    """Declare inputs that only the table can list, such as one for each character.

    Each field carries its own `name`, and the input is a dict of them all.
    """
    return cast(Values, dataclasses.field(default=None, metadata={"source": source, "each": True}))
