"""Starting, opening, deleting and bringing back campaigns."""

from dataclasses import dataclass, field
from typing import Any

from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import Text
from sawbones.engine.game import AnyGame
from sawbones.engine.refusal import Refusal
from sawbones.games import find_game, sample_campaign
from sawbones.ui import unfinished_forms
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.naming import distinct_names, quoted
from sawbones.ui.page import Page
from sawbones.ui.state import Message, Screen

_NAME = Text("Campaign name")


@dataclass(eq=False)
class NamingPage(Page):
    """Where a campaign is given its name."""

    name_typed: str = ""
    problem: str = ""


@dataclass(eq=False)
class Arrived(NamingPage):
    """A hand-off or a table's rules, held in a campaign that is stored nowhere."""

    campaign: Campaign = field(kw_only=True)


@dataclass(eq=False)
class ErasePage(Page):
    reason: str = ""  # why it couldn't go to the bin instead


def keep_and_show(screen: Screen, campaign: Campaign) -> None:
    screen.show(campaign)
    screen.save()
    screen.announcement = f"{campaign.table.name} is open."


def _open(screen: Screen, campaign_id: str) -> None:
    screen.show(screen.library.load(campaign_id))
    if flaws := screen.library.flaws.get(campaign_id):
        screen.say(" ".join(flaws), "warn")


def reopen_last(screen: Screen, rather: str = "") -> None:
    library = screen.library
    screen.show(None)
    kept = [last for last in (rather, library.current) if last in library.ids()]
    if last := next((last for last in kept if not library.is_deleted(last)), None):
        try:
            _open(screen, last)
        except Refusal as refusal:
            screen.say(f"The last campaign can't be opened, and is untouched. {refusal}", "bad")


@command("sample")
def sample(screen: Screen, tap: Tap) -> None:
    """Open a game's sample as it was left, making it first if there is none."""
    for shelved in screen.library.shelf():
        found = shelved.campaign
        if found and found.game.id == tap.arg and not shelved.deleted and _is_a_sample(found):
            _open(screen, found.id)
            return
    keep_and_show(screen, sample_campaign(tap.arg))


def _is_a_sample(campaign: Campaign) -> bool:
    """One that has been renamed, or given a party of its own, has become a real campaign."""
    samples, table = campaign.game.samples, campaign.table
    party = {character.name for character in table.party}
    has_own_party = bool(party) and party.isdisjoint(samples.party)
    return campaign.habits.sample and table.name == samples.campaign and not has_own_party


@command("start")
def start(screen: Screen, tap: Tap) -> None:
    """Start a campaign by the book, or from the starter that was tapped."""
    game = find_game(screen.top(NamingPage).subject)
    start_named(
        screen, tap, game, game.editor.starter(tap.arg) if game.editor and tap.arg else None
    )


def start_named(screen: Screen, tap: Tap, game: AnyGame, house_rules: Any) -> None:
    page = screen.top(NamingPage)
    (page.name_typed,) = tap.data["name"]
    try:
        name = _NAME.parse(page.name_typed)
    except Refusal as refusal:
        screen.announcement = page.problem = refusal.reason
    else:
        keep_and_show(screen, Campaign(game, game.new_table(name, house_rules)))


@command("resume")
def resume(screen: Screen, tap: Tap) -> None:
    _open(screen, tap.arg)


@command("delete")
def delete(screen: Screen, tap: Tap) -> None:
    try:
        screen.library.delete(tap.arg)
    except Refusal as refusal:
        screen.open(ErasePage("erase", tap.arg, reason=refusal.reason))
        return
    screen.show(None)
    screen.announcement = f"{quoted([distinct_names(screen.library)[tap.arg]])} is in the bin."
    screen.message = Message(screen.announcement, bring_back=tap.arg)


@command("bring_back")
def bring_back(screen: Screen, tap: Tap) -> None:
    screen.library.bring_back(tap.arg)
    screen.say("The campaign is back.", "good")


@command("erase")
def erase(screen: Screen, tap: Tap) -> None:
    library = screen.library
    library.erase(tap.arg)
    if screen.campaign and screen.campaign.id == tap.arg:
        screen.show(None)
    screen.pages = [page for page in screen.pages if page.name != "erase"]
    library.save_waiting()
    screen.say("The campaign is erased.")


@command("dismiss_shedding")
def dismiss_shedding(screen: Screen, _tap: Tap) -> None:
    screen.library.undo_steps_shed.clear()


@command("take_over")
def take_over(screen: Screen, _tap: Tap) -> None:
    """Become the tab that writes. If another tab interrupted some typing, carry on with it."""
    if not screen.elsewhere:
        _become_writer(screen)
        return
    form = next((kept for kept in screen.unfinished_forms if kept is screen.sheet), None)
    question, answer = screen.question, screen.answer
    typed_in = screen.playing.id if form or answer.given else ""
    # These may have text in a box, and show nothing that the other tab can have changed.
    pages = [page for page in screen.pages if page.kind.arrival or isinstance(page, NamingPage)]
    _become_writer(screen, typed_in)
    screen.pages = pages
    if screen.campaign and screen.campaign.id == typed_in:
        screen.sheet = form
        unfinished_forms.follow_play(screen)
        if question and screen.question and screen.question.prompt == question.prompt:
            screen.answer = answer


def _become_writer(screen: Screen, rather: str = "") -> None:
    library = screen.library
    had_unsaved_play = bool(library.unsaved)
    screen.show(None)
    library.become_writer()
    library.fork_unsaved()
    screen.elsewhere = False
    reopen_last(screen, rather)
    if had_unsaved_play:
        screen.say(
            "The play that this tab couldn't save is now a second copy, under Campaigns.", "warn"
        )
