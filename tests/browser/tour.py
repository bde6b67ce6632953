"""A whole evening by tapping, which stops on each screen for a test or a camera to look at it.

Every generator here yields the name of the screen that is showing.
"""

from browser.positions import BLOWS, HEALER, MOOK, VICTIM, aftermath, party

HEAVY_BLOWS = {"gamers": "large", "foregone": "maximum", "sirius": 9}


def evening(gm, game):
    """Four characters, six mooks, a grenade, a mistake, the aftermath and two weeks' rest."""
    gm.sit_down(party(game))
    yield "fresh-table"
    gm.tap("Add")
    yield "add-mooks"
    gm.tick(MOOK[game])
    gm.tap_value(6)

    yield from _grenade(gm, game)
    yield from FIGHTS[game](gm)
    yield "fight"
    gm.touch(gm.result.get_by_role("button"))
    yield "working"
    gm.tap("Close")

    gm.hit(HEALER[game])
    gm.tap("Undo")
    yield "mistake-undone"

    gm.tap("End fight")
    yield "end-fight"
    gm.touch(gm.sheet.get_by_role("button", name="End the"))
    gm.answer_everything()
    gm.tap("Aftermath")
    yield "aftermath"
    yield from CARE[game](gm)
    yield from _rest(gm, game)


def _grenade(gm, game):
    gm.tap("Several")
    gm.tick(*(f"{MOOK[game]} {n}" for n in (1, 3, 4)))
    yield "grenade"
    gm.tap_value(HEAVY_BLOWS[game] if game != "gamers" else BLOWS[game])
    gm.answer_everything()


def _gamers_fight(gm):
    gm.tap_row("Osei")
    gm.tap_value("small", 4, "strength")
    gm.tap_row("Wren")
    gm.tap_value("medium", 5, "reflexes")
    gm.tap_row("Wren")
    gm.tap_value("medium", 6)
    yield "victims-choice"
    gm.answer_everything()
    gm.tap_row("Mara")
    yield "hit"
    gm.tap_value("medium")
    yield "real-dice"
    gm.tap_value(9)
    yield "first-blood"
    gm.tap_value("endurance")


def _foregone_fight(gm):
    gm.tap_row("Little Sal")
    gm.tap("Peril")
    yield "peril"
    gm.tap_value(3)
    gm.tap_row("Boone")
    gm.tap_value("enhanced")
    gm.tap_row("Boone")
    yield "hit"
    gm.tap_value("maximum")


def _sirius_fight(gm):
    gm.tap_row("Tarn")
    gm.tap("Knock out")
    yield "knock-out"
    gm.tap("Close")
    gm.tap_row("Juno")
    gm.tap_value(5)
    gm.tap_row("Kit")
    gm.tap_value(8)
    gm.tap_row("Kit")
    yield "hit"
    gm.tap_value(7)
    yield "brawn-roll"
    gm.tap_value("fail")


def _gamers_care(gm):
    gm.touch(gm.treatment("Mara", "First aid"))
    yield "care"
    gm.tap("Give first aid")
    yield "care-roll"
    gm.tap_value(9)
    gm.answer_everything()


def _foregone_care(gm):
    gm.touch(gm.treatment("Boone", "Cauterize"))
    yield "cauterize"
    gm.tap("Close")
    gm.touch(gm.treatment("Boone", "First aid on the wound"))
    yield "care"
    gm.tap_value(2)
    gm.answer_everything()


def _sirius_care(gm):
    gm.touch(gm.treatment("Kit", "First Aid"))
    yield "care"
    gm.tap("Stabilize")
    gm.tap_value("pass")


def _rest(gm, game):
    gm.tap("Back", "Time")
    yield "time"
    if game == "gamers":
        gm.tap("Rest", "14")
        yield "rest"
        gm.tap_value("days")
    else:
        gm.tick("Days")
        gm.tap("14")
        yield "rest"
        gm.tap_value("time")
    gm.answer_everything()
    gm.touch(gm.result.get_by_role("button"))
    yield "day-by-day"
    gm.tap("Close")


FIGHTS = {"gamers": _gamers_fight, "foregone": _foregone_fight, "sirius": _sirius_fight}
CARE = {"gamers": _gamers_care, "foregone": _foregone_care, "sirius": _sirius_care}


def paperwork(gm, game):
    """The screens around the table, starting from a campaign that has seen some play."""
    gm.details(VICTIM[game])
    yield "character"
    for form in ("Edit", "Correct by hand"):
        gm.tap(form)
        yield form.lower().replace(" ", "-")
        gm.tap("Close")
    gm.tap("Back", "Log")
    yield "log"
    gm.tap("Back", "Add", "New character")
    yield "new-character"
    gm.tap("Close", "Menu")
    yield "menu"
    gm.tap_card("House rules")
    yield "house-rules"
    gm.tap("Close")
    for title in ("Rules", "Print the party"):
        gm.touch(gm.pane.get_by_role("button", name=title).last)
        yield title.lower().replace(" ", "-")
        gm.tap("Back")
    gm.tap("Back")


def housekeeping(gm):
    """The screens about campaigns as a whole: starting, backing up, handing off and erasing."""
    gm.sit_down()
    yield "first-screen"
    gm.tap("New campaign: GAMERS")
    yield "new-campaign"
    gm.tap("Start")
    yield "empty-table"

    gm.sit_down(aftermath("sirius"))
    gm.details("Kit")
    gm.tap("Hand off")
    yield "hand-off"
    gm.tap("Copy code")
    code = gm.clipboard()
    gm.tap("Menu")
    yield "menu"
    gm.tap("Keyboard")
    yield "keys"
    gm.tap("Back")
    gm.tap_card("Backup and storage")
    yield "backup"
    backup = gm.download("Download this campaign")

    gm.tap("Restore or import")
    yield "import"
    gm.paste("A shopping list")
    yield "import-refused"
    gm.pick_file(backup)
    gm.button("Cancel").wait_for()
    yield "import-preview"
    gm.command("go", "import")
    gm.paste(code)
    yield "patient-card"

    gm.sit_down(aftermath("sirius"), party("gamers"))
    gm.menu("Delete campaign")
    yield "campaigns-and-bin"
    gm.tap("Erase")
    yield "erase"
