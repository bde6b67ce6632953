"""The page on which a table reads its rules, and picks one to change."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.game import Item, Section
from sawbones.engine.odds import Offer

from .adapting import rules_under
from .editing import (
    NEW,
    OWN_FORMS,
    ChangeHouseRules,
    EditAnyPart,
    EditPart,
    RemoveRule,
    UseRules,
    idle_settings,
    parts_of,
)
from .injuries import PasteInjuries
from .interpreter.program import Program
from .model.amounts import NOTHING
from .model.nouns import KINDS
from .model.parts import Dying, Track, Treatment
from .model.settings import Part
from .model.starters import STARTERS
from .prose import ABOUT, allows_dying, describe
from .rulebook import OwnRulebook
from .rules import OwnRules

# These always have a heading. The other kinds get one once the rules have any.
_USUAL = ("track", "level", "check", "dying", "treatment", "rule")
_CALLED = {"rule": "trigger", "number": "sheet number"}


def outline(book: OwnRules | None, rules: OwnRules) -> Iterator[Section]:
    """`book` has the rules that the game came with, if it is not the table's own."""
    pasting = Offer("Paste a table of injuries", PasteInjuries())
    unused = [Item(pasting, "Each can have its own penalty, treatment and time to heal.")]
    for word, about in ABOUT.items():
        kind, called = KINDS[word], _CALLED.get(word, word)
        parts, article = parts_of(rules, kind), "an" if called[0] in "aeiou" else "a"
        add = Offer(f"Add {article} {called}", _edit(word, NEW))
        if parts or word in _USUAL:
            title = words.label(called) + ("s" if kind.most > 1 else "")
            items = [_item(part, rules) for part in parts]
            yield Section(title, about, items, [add] if len(parts) < kind.most else [])
        else:
            unused.append(Item(add, about))
    whole = Item(
        Offer("Name, penalties and rounds", ChangeHouseRules()),
        describe(rules.program.whole, rules.program),
    )
    others = [Offer("Damage types and more", _edit("game", "")), Offer("Edit as text", UseRules())]
    if not book:
        others.append(Offer("Switch to a starter", UseRules(starter=next(iter(STARTERS)))))
    elif book != rules:
        others.append(Offer("Go back to the book", UseRules(text=book.text)))
    yield Section("The whole game", "", [whole], others, unused)


def _edit(word: str, key: str) -> EditPart:
    own = next((form for form in OWN_FORMS if form.only_kind.kind == word), None)
    return own(part=key) if own else EditAnyPart(kind=word, part=key)


def _item(part: Part, rules: OwnRules) -> Item:
    program, book = rules.program, rules_under(rules).book
    assert isinstance(book, OwnRulebook)
    must_stay = part.most == 1 or [*program.tracks.values(), *program.slots.values()] == [part]
    idle, rule = rules.reading.idle.get(part.id), book.for_part.get(part.id)
    return Item(
        Offer(part.name or "How the dying die", _edit(part.kind, part.key)),
        describe(part, program),
        None if must_stay else Offer("Remove", RemoveRule(part=part.id)),
        f"In the text, {idle_settings(idle)}" if idle else _loose_end(part, program),
        rule.id if rule else "",
    )


def _loose_end(part: Part, program: Program) -> str:
    """Say what is possible but probably unfinished, since rules are built one part at a time."""
    treatments = program.treatments.values()
    if program.own_states or any(not trigger.made_for for trigger in program.triggers.values()):
        return ""  # those may well see to it
    if isinstance(part, Track):
        if part.heals_when == "once_treated" and not any(each.treats(part) for each in treatments):
            return "No treatment treats it yet, so it will not heal by itself."
        is_checked = any(trigger.track == part.key for trigger in program.on.get("damage", ()))
        if not (part.spills or is_checked or part.key in program.levels):
            return "Nothing happens yet when it runs out. Add a level to say what does."
    if (
        isinstance(part, Treatment)
        and part.heals == NOTHING
        and not (part.stabilizes or part.do or part.for_wounds)
    ):
        treated = (track for track in program.tracks.values() if part.treats(track))
        if not any(track.heals_when == "once_treated" for track in treated):
            return "It does nothing yet: it heals no points, and no track waits for it."
    can_stabilize = any(treatment.stabilizes for treatment in treatments)
    if isinstance(part, Dying) and allows_dying(program) and not can_stabilize:
        return "No treatment stabilizes them yet, so only healing can save the dying."
    return ""
