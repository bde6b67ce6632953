"""Moving between screens, and the switches that change no campaign."""

from itertools import islice

from sawbones.ui.commands import correcting, play
from sawbones.ui.commands.tap import Tap, command
from sawbones.ui.page import AT_A_TIME
from sawbones.ui.state import CorrectionSheet, EntrySheet, Screen


@command("go")
def go(screen: Screen, tap: Tap) -> None:
    name, _, subject = tap.arg.partition(":")
    screen.go(name, subject)


@command("back")
def back(screen: Screen, tap: Tap) -> None:
    """Close whatever is on top. A page's own button closes it even with a sheet beside it."""
    if tap.arg == "page":
        del screen.pages[-1:]
    elif screen.question:
        play.undo(screen, tap)
    elif screen.correction:
        correcting.cancel(screen, tap)
    elif isinstance(screen.sheet, CorrectionSheet):
        screen.sheet = screen.sheet.of
    elif screen.sheet:
        screen.sheet = None
    elif screen.pages:
        screen.pages.pop()


@command("to_table")
def to_table(screen: Screen, _tap: Tap) -> None:
    screen.pages, screen.sheet = [], None


@command("more")
def more(screen: Screen, _tap: Tap) -> None:
    screen.pages[-1].shown += 2 * AT_A_TIME


@command("filter_log")
def filter_log(screen: Screen, tap: Tap) -> None:
    screen.pages[-1].subject, screen.pages[-1].shown = tap.arg, AT_A_TIME


@command("working")
def working(screen: Screen, tap: Tap) -> None:
    """Show an entry in full. It is named by whose log it is in, and how far back."""
    screen.refuse_while_asking()
    about, _, back_by = tap.arg.partition(":")
    campaign = screen.in_view
    log, n = campaign.log, int(back_by)
    # Only a correction needs its exact place, which means unpacking everyone's entries.
    in_reach = enumerate(islice(log.newest_first(), len(campaign.earlier)), 1)
    placed = next(
        islice((numbered for numbered in in_reach if numbered[1].is_about(about)), n, None), None
    )
    back, entry = placed or (len(log), next(islice(log.newest_first(about), n, None)))
    screen.sheet = EntrySheet(campaign, entry, len(log) - back)


@command("theme")
def theme(screen: Screen, tap: Tap) -> None:
    screen.device.set_theme(tap.arg)


@command("print")
def print_(screen: Screen, _tap: Tap) -> None:
    screen.device.print_page()


@command("update")
def update(screen: Screen, _tap: Tap) -> None:
    screen.device.update()


@command("dismiss")
def dismiss(screen: Screen, _tap: Tap) -> None:
    screen.crash = ""


@command("say")
def say(screen: Screen, tap: Tap) -> None:
    """The page reports something that it couldn't do."""
    screen.say(tap.arg, "bad")


@command("refresh")
def refresh(screen: Screen, tap: Tap) -> None:
    """Something outside has changed, such as the window's width, and a repaint will show it."""
    if tap.arg:
        screen.has_room = tap.arg == "wide"
