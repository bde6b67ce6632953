"""The bar above the dock: the last result and, in a fight, the button that moves it on."""

from htpy import Node, b, p, s, section, span, strong

from sawbones.engine.actions.care_plan import ward_at
from sawbones.engine.actions.names import names_in_brief
from sawbones.engine.campaign import Campaign
from sawbones.engine.table import AnyCharacter, Entry, Line, slot_name
from sawbones.ui.commands import moving, play
from sawbones.ui.parts.changes import moves, new_states
from sawbones.ui.parts.controls import does, name_of
from sawbones.ui.parts.marks import dice, hand, tags

_SHOWN_WHOLE = 160  # letters, which is about four lines on a phone
_SHOWN_WITH_CAUSES = 240
_MOST_DICE = 8
_MOST_PEOPLE, _MOST_LINES = 8, 2  # of a result that is drawn
_BAR = section("#result", aria_label="Last result")


def result(campaign: Campaign) -> str:
    return str(_BAR[_last(campaign), _next(campaign)])


def _last(campaign: Campaign) -> Node:
    if campaign.undone:
        undone = campaign.undone[-1]
        what = span[undone.summary] if undone.is_correction else _in_words(undone.steps[0].entry)
        return [p[b["Undone: "], what], does(play.redo, aria_keyshortcuts="R")["Redo"]]
    if campaign.undo_is_a_correction:  # The bar says what Undo would take back.
        was = campaign.corrections[-1].undoing.steps[0].entry
        return p[b["You corrected this: "], span(".brief")[s[was.summary]]]
    for back, entry in enumerate(campaign.log.newest_first()):
        if not entry.minor or any(line.headline for line in entry.working):
            shown = _at_a_glance(campaign, entry, back) or [_thrown(entry), span[_in_words(entry)]]
            return does(moving.working, f":{back}", "last")[shown]
    return p[span[_first_thing_to_try(campaign)]]


def _at_a_glance(campaign: Campaign, entry: Entry, back: int) -> Node:
    """Draw what an entry did to a few characters' tracks, if that is all that it was about."""
    lines = [line for line in entry.working if line.headline]
    people, view = list(dict.fromkeys(line.who for line in lines)), campaign.game.view
    if len(people) > _MOST_PEOPLE or entry.until > entry.at or back >= len(campaign.earlier):
        return None
    before = campaign.position_before(back + 1)
    after = campaign.position_before(back) if back else campaign.position
    alike: dict[str, list[AnyCharacter]] = {}
    for who in people:
        is_here = who in before.table.characters and who in after.table.characters
        if not (is_here and (moved := moves(before, after, view, who))):
            return None
        alike.setdefault(", ".join(moved), []).append(after[who])
    if not 0 < len(alike) <= _MOST_LINES:
        return None
    grave = [line for line in lines if line.grave]
    states = new_states(before, after, view, people[0]) if len(people) == 1 else []
    drawn = span(".glance", aria_hidden="true")[
        [
            span(".moved")[strong[name_of(names_in_brief(group))], " ", change, " "]
            for change, group in alike.items()
        ],
        _thrown(entry) if len(alike) == 1 else None,
        span(".grave")[_whole(grave)] if grave else tags(states[:1]),
    ]
    return [drawn, span(".visually-hidden")[entry.summary]]


def _thrown(entry: Entry) -> Node:
    """The dice or cards of the first throw, which is the one that decided the rest."""
    throws = [answer for answer in entry.answers if answer.faces]
    if not throws or entry.until > entry.at or len(throws[0].faces) > _MOST_DICE:
        return None
    draw = hand if "card" in throws[0].dice else dice
    return span(".thrown", aria_hidden="true")[draw(throws[0].faces)]


def _in_words(entry: Entry) -> Node:
    """Nothing grave is ever cut short, and each character's lines stay in their order."""
    lines = [line for line in entry.working if line.headline]
    if not any(line.grave for line in lines):
        if len(lines) > 1 and not lines[0].who:  # such as “The fight is over.”
            details = " ".join(line.text for line in lines[1:])
            return [strong[lines[0].text], " ", span(".brief")[details]]
        return span(".brief")[entry.summary]
    if len(entry.summary) <= _SHOWN_WHOLE:
        return _whole(lines)
    first, rest = _parted_after_the_grave(lines)
    brief = [line.text for line in rest]
    if sum(len(line.text) for line in first) > _SHOWN_WITH_CAUSES:
        first = [line for line in first if line.grave]
        brief.append("Tap to read it all.")
    return [_whole(first), " ", span(".brief")[" ".join(brief)]]


def _whole(lines: list[Line]) -> Node:
    return span[[[b[line.text] if line.grave else line.text, " "] for line in lines]]


def _parted_after_the_grave(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return each character's lines as far as their last grave one, and then all the others."""
    last_grave = {line.who: n for n, line in enumerate(lines) if line.grave}
    last_grave[""] = min(last_grave.values())  # so that "3 days later" still comes first
    first: list[Line] = []
    rest: list[Line] = []
    for n, line in enumerate(lines):
        (first if n <= last_grave.get(line.who, -1) else rest).append(line)
    return first, rest


def _first_thing_to_try(campaign: Campaign) -> str:
    if campaign.habits.sample and (party := campaign.table.party):
        return f"Try it: tap {party[0].name}, then tap how hard the hit is. Undo takes it back."
    return "Tap a character to record a hit." if campaign.table.characters else ""


def _next(campaign: Campaign) -> Node:
    table = campaign.table
    if not table.fights:
        return _to_the_aftermath(campaign)
    if not table.turn:
        return _next_button("next_round", "Next round")
    following = campaign.position.first_to_act(after=table.turn)
    whose = slot_name(table, following) if following else f"Round {table.round + 1}"
    return _next_button("next_turn", "Next turn", whose or "")


def _to_the_aftermath(campaign: Campaign) -> Node:
    """Just after a fight has ended, the way on is to those whom it hurt."""
    entry = campaign.last_entry
    if entry and entry.fight and not campaign.undone:
        hurt = ward_at(campaign.game, campaign.position).patients
        return does(moving.go, "aftermath", "button next")["Treat the hurt"] if hurt else None
    return None


def _next_button(action: str, title: str, then: str = "") -> Node:
    """Its name stays the same from turn to turn, and who is next is only its description."""
    described = {"aria-label": title, "aria-description": then} if then else {}
    return does(play.play, [action, {}], "button next", aria_keyshortcuts="N", **described)[title]
