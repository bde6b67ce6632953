"""Games that are data: your own, which starts from a starter, and each game on the shelf."""

from collections.abc import Callable, Iterator
from functools import partial
from types import new_class
from typing import Any, cast

from sawbones.engine.actions.waiting import EndFight, Wait
from sawbones.engine.actions.waiting_advice import who_dies_first
from sawbones.engine.forms import Choice, Values
from sawbones.engine.game import Advisor, AnyGame, Editor, Game, Mood, Samples, Title, View
from sawbones.engine.play import Action
from sawbones.games.registry import OWN_GAME, REGISTRY

from . import advice, editing, injuries, triage, view
from .adapting import ready_made_mooks, rules_under, sheets_of
from .aftercare import AFTERCARE
from .assumptions import ASSUMPTIONS
from .care import Heal, Press, Treat
from .harm import Hit, PutCondition
from .injuries import NameWound, PasteInjuries
from .interpreter.program import Program
from .model.nouns import SampleCharacter
from .model.settings import Part
from .model.starters import STARTERS
from .model.text import is_rules_text
from .outline import outline
from .resting import Rest, TakeRest
from .rules import OwnRules, read_text, starter

_EDITS = (*editing.OWN_FORMS, editing.EditAnyPart, editing.RemoveRule, editing.UseRules)


def game_from(title: Title, text: str, bestiary: Callable[[], str] = str) -> AnyGame:
    """Make a game of a file on the shelf."""
    book = read_text(text)
    whole = book.program.whole
    samples = Samples({}, whole.sample or whole.name, sheets_of(book, SampleCharacter))
    credit = f"{whole.small_print}\n{whole.credit}".strip()
    return _game(title, book, credit, samples, bestiary, is_own=False)


def _game(
    title: Title,
    book: OwnRules,
    credit: str,
    samples: Samples,
    bestiary: Callable[[], str] = str,
    is_own: bool = True,
) -> AnyGame:
    named = [] if is_own else list(_named_actions(book.program))
    usual: list[type[Action]] = [Hit, Treat, Heal, Press, Rest, TakeRest, NameWound]
    actions = {each.id: each for each in (*usual, *named)}
    advice_on: dict[type[Action], Any] = {
        Hit: partial(advice.before_hit, actions),
        Treat: triage.before_care,
        Press: triage.before_care,
        Heal: advice.before_healing,
        Rest: advice.before_resting,
        TakeRest: advice.before_taking_a_rest,
        Wait: advice.before_waiting,
        NameWound: injuries.before_naming,
        PasteInjuries: injuries.before_pasting,
        EndFight: who_dies_first,
        **dict.fromkeys(_EDITS, advice.before_new_rules),
    }
    advice_on |= {each: advice_on[each.__bases__[0]] for each in named}
    return Game(
        title=title,
        credit=credit,
        rules=rules_under(book, bestiary),
        actions=(*actions.values(), PutCondition, editing.ChangeHouseRules, PasteInjuries, *_EDITS),
        view=View(view.status, view.meters, view.facts, view.row_offers, view.costs, _mood),
        advisor=Advisor(
            before=advice_on,
            treatments=triage.treatments,
            left_unhealed=advice.left_unhealed,
            assumptions=ASSUMPTIONS,
        ),
        aftercare=AFTERCARE,
        editor=Editor(
            outline=partial(outline, None if is_own else book),
            starters=[Choice(key, *each[:2]) for key, each in STARTERS.items() if is_own],
            starter=starter,
            mooks=ready_made_mooks,
            text=lambda rules: rules.text,
            is_text=is_rules_text,
            read=read_text,
            use_text=lambda text: editing.UseRules(text=text),
        ),
        samples=samples._replace(templates=ready_made_mooks(book)),
    )


def _mood(rules: OwnRules) -> Mood:
    return cast(Mood, rules.program.whole.mood)


def _named_actions(program: Program) -> Iterator[type[Action]]:
    """Each of a file's buttons and rests is an action under its own key, with a place on screen."""

    def subclass(base: type[Action], key: str, named: str = "", **about: Any) -> type[Action]:
        options = {"id": key, "about": base.about._replace(**about)}
        return new_class(base.__name__, (base,), options, lambda body: body.update(named=named))

    def action_for(base: type[Action], part: Part, **about: Any) -> type[Action]:
        def is_kept(rules: OwnRules) -> bool:
            return part.id in rules.reading.sections

        return subclass(base, part.key, part.key, title=part.name, offered_under=is_kept, **about)

    def has_other_rests(rules: OwnRules) -> bool:
        return not rules.program.rests.keys() <= program.rests.keys()

    yield subclass(
        Rest, Rest.id, offered_under=lambda rules: "each_period_of_rest" in rules.program.on
    )
    yield subclass(TakeRest, TakeRest.id, tab="Other", offered_under=has_other_rests)
    for rest in program.rests.values():
        yield action_for(TakeRest, rest)
    for button in program.on.get("button", ()):
        place = "hit_sheet" if button.offered == "hit_sheet" else ""
        yield action_for(Press, button, offered=place, icon="sparkles")


_PARTY: dict[str, Values] = {
    "Ash": {"hit_points": 14, "armor": 2},
    "Brann": {"hit_points": 18, "armor": 1},
    "Cleo": {"hit_points": 10},
    "Dov": {"hit_points": 8},
}
GAME = _game(
    REGISTRY[OWN_GAME],
    OwnRules(),
    "These are your table's own rules, and this page is written from them.",
    Samples({}, "The old mill", _PARTY),
)
