"""The page on which a table reads its rules, and picks one to change."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.actions.house_rules import ChangeHouseRules
from sawbones.engine.game import Editor, Item, Section
from sawbones.engine.odds import Offer

from .editing import (
    EditCheck,
    EditDying,
    EditLevel,
    EditPart,
    EditTrack,
    EditTreatment,
    RemoveRule,
    UseRules,
)
from .model.amounts import NOTHING
from .model.parts import Dying, Track, Treatment
from .model.rules import OwnRules
from .model.settings import Part
from .model.starters import STARTERS, ready_made_mooks, starter
from .model.text import is_rules_text, read_text, write_text
from .prose import describe, describe_penalties

_SECTIONS: tuple[tuple[type[EditPart], str], ...] = (
    (EditTrack, "A track is what damage comes off, such as hit points or a row of boxes."),
    (EditLevel, "A level is a point on a track that brings a penalty, a fall or death."),
    (EditCheck, "A check is a roll that a hit forces, such as one to stay conscious."),
    (EditDying, ""),
    (EditTreatment, "A treatment is anything that heals or stabilizes, such as first aid."),
)


def _outline(rules: OwnRules) -> Iterator[Section]:
    for edit, about in _SECTIONS:
        kind, parts = edit.kind, rules.all_of(edit.kind)
        add = [Offer(f"Add a {kind.kind}", edit())] if len(parts) < kind.most else []
        yield Section(
            words.label(kind.holder), about, [_item(edit, it, rules) for it in parts], add
        )
    summary = (
        f"These rules are called “{rules.name}”. {describe_penalties(rules)} "
        f"A round lasts {words.duration(rules.round_length)}."
    )
    whole_game = Item(Offer("Name, penalties and rounds", ChangeHouseRules()), summary)
    others = [
        Offer("Switch to a starter", UseRules(starter=STARTERS[0].value)),
        Offer("Edit as text", UseRules()),
    ]
    yield Section("The whole game", "", [whole_game], others)


def _item(edit: type[EditPart], part: Part, rules: OwnRules) -> Item:
    must_stay = isinstance(part, Dying) or rules.tracks == (part,)
    return Item(
        Offer(part.name or "How the dying die", edit(part=part.key)),
        describe(part, rules),
        None if must_stay else Offer("Remove", RemoveRule(part=part.id)),
        _loose_end(part, rules),
    )


def _loose_end(part: Part, rules: OwnRules) -> str:
    """Say what is possible but probably unfinished, since rules are built one part at a time."""
    if isinstance(part, Track):
        needs_treating = part.heals_when == "once_treated"
        if needs_treating and not any(it.treats(part) for it in rules.treatments):
            return "No treatment treats it yet, so it will not heal by itself."
        if part.spills_into == NOTHING and not _has_an_effect(part, rules):
            return "Nothing happens yet when it runs out. Add a level to say what does."
    if isinstance(part, Treatment) and part.heals == NOTHING and not part.stabilizes:
        treated = (track for track in rules.tracks if part.treats(track))
        if not any(track.heals_when == "once_treated" for track in treated):
            return "It does nothing yet: it heals no points, and no track waits for it."
    can_stabilize = any(treatment.stabilizes for treatment in rules.treatments)
    if isinstance(part, Dying) and rules.allows_dying and not can_stabilize:
        return "No treatment stabilizes them yet, so only healing can save the dying."
    return ""


def _has_an_effect(track: Track, rules: OwnRules) -> bool:
    return bool(rules.levels_on(track)) or any(it.track == track.key for it in rules.checks)


EDITOR: Editor[OwnRules] = Editor(
    outline=_outline,
    starters=STARTERS,
    starter=starter,
    mooks=ready_made_mooks,
    text=write_text,
    is_text=is_rules_text,
    read=read_text,
    use_text=lambda text: UseRules(text=text),
)
