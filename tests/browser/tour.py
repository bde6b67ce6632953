"""A whole evening by tapping, which stops on each screen for a test or a camera to look at it.

Every generator here yields the name of the screen that is showing.
"""

import random

from browser.how_deadly import how_deadly
from browser.pages import open_game, rewrite_the_rules, settings
from browser.positions import (
    BLOWS,
    GAMES,
    HEALER,
    MOOK,
    VICTIM,
    aftermath,
    fight,
    long_campaign,
    party,
)
from random_play import play_on
from sawbones.games.registry import REGISTRY

HEAVY_BLOWS = {"gamers": "large", "foregone": "maximum", "sirius": 9, "custom": 9}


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
    gm.open_result()
    yield "working"
    gm.tap("Close")

    gm.tap_row(HEALER[game])
    gm.tap_value(BLOWS[game])
    gm.answer_everything()
    gm.tap("Undo")
    yield "mistake-undone"

    gm.tap("End fight")
    yield "end-fight"
    gm.confirm_the_end()
    gm.answer_everything()
    gm.tap("Aftermath")
    yield "aftermath"
    yield from CARE[game](gm)
    yield from _rest(gm)


def _grenade(gm, game):
    gm.tap("Hit several")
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


def _custom_fight(gm):
    gm.tap_row("Dov")
    gm.tap_value(4)
    gm.tap_row("Brann")
    yield "hit"
    gm.tap_value(12)
    gm.answer_everything()


def _gamers_care(gm):
    gm.tap_treatment("Mara", "First aid")
    yield "care"
    gm.tap("Give first aid")
    yield "care-roll"
    gm.tap_value(9)
    gm.answer_everything()


def _foregone_care(gm):
    gm.tap_treatment("Boone", "Cauterize")
    yield "cauterize"
    gm.tap("Close")
    gm.tap_treatment("Boone", "First aid on the wound")
    yield "care"
    gm.tap_value(2)
    gm.answer_everything()


def _sirius_care(gm):
    gm.tap_treatment("Kit", "First Aid")
    yield "care"
    gm.tap("Stabilize")
    gm.tap_value("pass")


def _custom_care(gm):
    gm.tap_treatment("Brann", "Bandage")
    yield "care"
    gm.tap("Treat")
    gm.answer_everything()


def _rest(gm):
    gm.command("to_table")
    gm.tap("Make camp")
    yield "camp"
    gm.tap("Back", "Time")
    yield "time"
    gm.tap("Close")
    go = gm.choose_two_weeks_of_rest()
    yield "rest"
    gm.tap_value(go)
    gm.answer_everything()
    gm.open_result()
    yield "day-by-day"
    gm.tap("Close")


FIGHTS = {
    "gamers": _gamers_fight,
    "foregone": _foregone_fight,
    "sirius": _sirius_fight,
    "custom": _custom_fight,
}
CARE = {
    "gamers": _gamers_care,
    "foregone": _foregone_care,
    "sirius": _sirius_care,
    "custom": _custom_care,
}


def paperwork(gm, game):
    """The screens around the table, starting from a campaign that has seen some play."""
    gm.details(VICTIM[game])
    yield "character"
    for form in ("Edit sheet", "Correct by hand"):
        gm.tap(form)
        yield form.lower().replace(" ", "-")
        gm.tap("Close")
    gm.tap("Back", "Log")
    yield "log"
    gm.tap("Back", "Add", "New character")
    yield "new-character"
    gm.tap("Close", "Menu")
    yield "menu"
    gm.tap_card("Rules")
    yield "rules"
    gm.tap("House rules")
    yield "house-rules"
    gm.tap("Back")
    gm.tap_card("Print the party")
    yield "print-the-party"
    gm.tap("Back to the table")


def housekeeping(gm):
    """The screens about campaigns as a whole: starting, backing up, handing off and erasing."""
    gm.sit_down()
    yield "first-screen"
    gm.tap("Settings")
    yield "device-settings"
    gm.tap("Back")
    open_game(gm, "gamers")
    yield "new-campaign"
    gm.tap("Start")
    yield "empty-table"

    gm.sit_down(aftermath("sirius"))
    gm.details("Kit")
    gm.tap("Hand off")
    yield "hand-off"
    gm.tap("Copy code")
    code = gm.clipboard()
    gm.tap("Back to the table", "Menu")
    yield "menu"
    gm.tap_card("Settings")
    yield "settings"
    gm.tap_card("Keyboard")
    yield "keys"
    gm.tap("Back", "Back")
    gm.tap_card("Backup and storage")
    yield "backup"
    backup = gm.download("Download: this campaign")

    gm.tap_card("Restore or import")
    yield "import"
    gm.paste("A shopping list")
    yield "import-refused"
    gm.pick_file(backup)
    gm.button("Cancel").wait_for()
    yield "import-preview"
    gm.tap("Read its log without adding it")
    yield "log-from-a-backup"
    gm.tap("Recap")
    gm.button("Copy recap").wait_for()
    yield "recap-from-a-backup"
    gm.command("go", "import")
    gm.paste(code)
    yield "patient-card"
    gm.tap_card("Keep it as a player's card")
    yield "players-card"
    gm.tap("Send back")
    yield "send-back"
    gm.tap("Back", "Menu")
    yield "players-menu"
    gm.tap_card("Rules")
    yield "players-rules"

    gm.sit_down(aftermath("sirius"), party("gamers"))
    settings(gm, "Delete campaign")
    yield "campaigns-and-bin"
    gm.tap("Erase")
    yield "erase"


def encounter(gm):
    """A pasted party meets a group that waited off stage, and they fight in turns."""
    gm.sit_down(party("sirius"))
    gm.tap("Add", "Paste a party")
    gm.type("Paste characters", "Name, Brawn\nNell, 3\nOtto, 4")
    gm.expect_in("party-preview", "Otto")
    gm.stop_typing()
    yield "pasted-party"
    gm.tap("Add them", "Add")
    gm.tap_value(2)

    gm.menu("Encounters")
    gm.tap("Prepare a group")
    yield "prepare-a-group"
    gm.tap_value(3)
    yield "encounters"
    gm.tap("Templates")
    yield "templates"
    gm.command("to_table")
    yield "groups-on-and-off-stage"
    gm.tap("Options for Guards")
    yield "group"

    gm.tap("Back", "Set a turn order")
    for name in ("Kit", "Guards", "Juno"):
        gm.tap_card(name)
    yield "turn-order"
    gm.tap("Use this order")
    gm.tap_row("Juno")
    gm.tap("Condition", "Stunned")
    yield "condition"
    gm.tap_value(2)
    gm.next_turn()
    gm.expect_row("Juno", "Stunned")
    yield "turns-and-conditions"

    gm.menu("Show the table")
    yield "players-view"
    gm.tap("Game master: stop showing")
    yield "players-view-way-out"
    gm.tap("1", "2", "3")
    gm.menu("Second screen")
    yield "second-screen"
    gm.tap("Back")
    gm.tap_card("Hand off the party")
    yield "party-hand-off"


def record(gm):
    """A slip is found in the log and put right, and the evening is told and put away."""
    gm.sit_down(fight("sirius"))
    gm.tap("Log")
    gm.tap_card_about("Tarn takes 6")
    yield "log-entry"
    gm.tap_card("Change what was entered")
    yield "correction"
    gm.tap("Close")
    gm.tap_card("Move it to someone else")
    yield "correction-who"
    gm.tap("Juno")
    yield "correction-preview"
    gm.tap("Make the correction")
    gm.expect_in("page", "Juno takes 6")
    yield "log-corrected"
    gm.tap("Recap")
    gm.expect_in("page", "Copy recap")
    yield "recap"

    gm.sit_down(long_campaign())
    gm.menu("Backup and storage")
    gm.tap_card("Put old evenings away")
    yield "put-old-evenings-away"


def own_game(gm):
    """A table starts a game of its own, changes a rule and shares the rules."""
    gm.sit_down()
    open_game(gm, "custom")
    yield "starters"
    gm.tap_card("Hit points")
    gm.touch(gm.page.locator("#table [data-arg=own_rules]"))
    yield "rules-editor"

    gm.sit_down(aftermath("custom"))
    rewrite_the_rules(gm)
    gm.tap_card("Badly hurt")
    yield "editing-a-rule"
    gm.tap("Close", "Share these rules")
    yield "share-rules"
    gm.tap("Copy link")
    link = gm.clipboard()
    gm.command("go", "import")
    gm.paste(link)
    yield "rules-arriving"


def aftercare(gm):
    """A wound is named, the plan of care is changed and played, and the party makes camp."""
    gm.sit_down(aftermath("foregone"))
    gm.details("Boone")
    gm.tap("Name a wound")
    gm.tap("left shoulder")
    yield "name-a-wound"
    gm.tap("Name it")
    yield "wounds"
    gm.touch(gm.pane.locator("button.wound"))
    yield "change-a-wound"

    gm.tap("Close", "Back", "Aftermath")
    gm.touch(gm.pane.locator("[data-do=open_line]").first)
    yield "plan-line"
    gm.tap("All care")
    yield "care-of-one"
    gm.tap("Back")
    gm.touch(gm.pane.locator(".page-foot .primary"))
    yield "plan-question"
    gm.answer_everything()
    yield "plan-played"
    gm.tap("Make camp", "9 nights")
    gm.answer_everything()
    yield "camp-report"


def fifth_edition(gm):
    """Monsters are found in the bestiary, and a character makes death saves."""
    gm.sit_down(party("fifth_edition"))
    gm.tap("Add")
    gm.sheet.get_by_role("searchbox").fill("gob")
    gm.expect_in("field-template", "Goblin")
    gm.stop_typing()
    yield "bestiary-search"
    gm.tap_value(3)
    gm.tap("Add", "Templates")
    yield "bestiary"
    gm.command("to_table")

    gm.tap_row("Pip")
    gm.tap("Dice")
    yield "damage-dice"
    gm.tap("Close")
    gm.tap_row("Pip")
    gm.tap("More: Damage")
    yield "large-damage"
    gm.tap("20+", "21", "Next round")
    yield "death-save"
    gm.tap_value(12)
    yield "dying"
    gm.details("Pip")
    yield "death-saves-drawn"


def the_shelf(gm):
    """Each game has colours, meters and a hit pad of its own."""
    for game in REGISTRY:
        if game in GAMES:
            continue
        campaign = party(game)
        campaign.luck = random.Random(1)
        play_on(campaign, random.Random(1), 4, unless=campaign.actions.keys() - {"hit"})
        gm.sit_down(campaign)
        yield f"{game}-table"
        gm.tap_row(campaign.names[0])
        yield f"{game}-hit"


# These are much the same in every game, so each is toured in one.
ONCE = (
    encounter,
    aftercare,
    fifth_edition,
    the_shelf,
    record,
    own_game,
    housekeeping,
    how_deadly,
)
