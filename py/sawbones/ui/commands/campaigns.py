"""Starting, opening, deleting and bringing back campaigns."""

from sawbones.engine.campaign import Campaign
from sawbones.engine.refusal import Refusal
from sawbones.games import new_campaign, sample_campaign
from sawbones.ui.commands.tap import Tap
from sawbones.ui.naming import quoted
from sawbones.ui.state import Message, Page, Screen


def keep_and_show(screen: Screen, campaign: Campaign) -> None:
    screen.show(campaign)
    screen.save()
    screen.announcement = f"{campaign.table.name} is open."


def _open(screen: Screen, campaign_id: str) -> None:
    screen.show(screen.library.load(campaign_id))
    if flaws := screen.library.flaws.get(campaign_id):
        screen.say(" ".join(flaws), "warn")


def reopen_last(screen: Screen) -> None:
    library = screen.library
    screen.show(None)
    if library.current in library.ids() and not library.is_deleted(library.current):
        try:
            _open(screen, library.current)
        except Refusal as refusal:
            screen.say(f"The last campaign can't be opened, and is untouched. {refusal}", "bad")


def sample(screen: Screen, tap: Tap) -> None:
    """Open a game's sample as it was left, making it first if there is none."""
    for shelved in screen.library.shelf():
        found = shelved.campaign
        if found and found.habits.sample and found.game.id == tap.arg and not shelved.deleted:
            _open(screen, found.id)
            return
    keep_and_show(screen, sample_campaign(tap.arg))


def start(screen: Screen, tap: Tap) -> None:
    page = screen.pages[-1]
    page.text = tap.data["name"][0]
    try:
        keep_and_show(screen, new_campaign(page.subject, page.text))
    except Refusal as refusal:
        page.problems, screen.announcement = [refusal.reason], refusal.reason


def resume(screen: Screen, tap: Tap) -> None:
    _open(screen, tap.arg)


def delete(screen: Screen, tap: Tap) -> None:
    try:
        screen.library.delete(tap.arg)
    except Refusal as refusal:
        screen.pages.append(Page("erase", tap.arg, problems=[refusal.reason]))
        return
    name = quoted([screen.campaign.table.name]) if screen.campaign else "The campaign"
    screen.show(None)
    screen.announcement = f"{name} is in the bin."
    screen.message = Message(screen.announcement, bring_back=tap.arg)


def bring_back(screen: Screen, tap: Tap) -> None:
    screen.library.bring_back(tap.arg)
    screen.say("The campaign is back.", "good")


def erase(screen: Screen, tap: Tap) -> None:
    library = screen.library
    library.erase(tap.arg)
    if screen.campaign and screen.campaign.id == tap.arg:
        screen.show(None)
    screen.pages = [page for page in screen.pages if page.name != "erase"]
    library.save_waiting()
    screen.say("The campaign is erased.")


def dismiss_shedding(screen: Screen, _tap: Tap) -> None:
    screen.library.undo_steps_shed.clear()


def take_over(screen: Screen, _tap: Tap) -> None:
    library = screen.library
    had_unsaved_play = bool(library.unsaved)
    library.become_writer()
    library.fork_unsaved()
    screen.elsewhere = False
    reopen_last(screen)
    if had_unsaved_play:
        screen.say(
            "The play that this tab couldn't save is now a second copy, under Campaigns.", "warn"
        )
