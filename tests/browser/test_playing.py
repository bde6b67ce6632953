"""An evening in each game, by tapping, from the first screen and with no network."""

import re

import pytest
from playwright.sync_api import expect

from browser.harness import IPHONE_AGENT, wait_for
from browser.pages import open_game, settings
from browser.positions import GAMES, VICTIM, party
from sawbones.games import find_game

pytest_plugins = ["browser.phones"]


def start_a_campaign(gm, game):
    open_game(gm, game)
    gm.type("Campaign name", "Friday night")
    if game == "custom":
        gm.tap_card("Hit points")
    else:
        gm.tap("Start")
    settings(gm, "Real dice")
    gm.tap("Back to the table")


def gather_the_party(gm):
    for name in ("Ana", "Bo", "Extra"):
        gm.tap("Add", "New character")
        gm.type("Name", name)
        gm.tap("Add")
    gm.details("Bo")
    gm.tap("Edit sheet")
    gm.type("Name", "Doc")
    gm.tap("Save", "Back")
    gm.details("Extra")
    gm.tap("Remove")
    assert gm.names() == ["Ana", "Doc"]


def play_gamers(gm):
    gm.tap_row("Ana")
    gm.tap_value("medium", 9, "endurance")
    expect(gm.row("Ana")).to_contain_text("Unconscious · wakes in 10 min")
    gm.end_the_fight()
    gm.tap("Time")
    gm.tap_value("next")
    expect(gm.row("Ana")).to_contain_text("Endurance 3/")

    gm.treat("Ana")
    gm.tap("Give first aid")
    gm.tap_value(9)
    gm.answer_everything()
    expect(gm.row("Ana")).to_contain_text("Endurance 4/")


def play_foregone(gm):
    gm.tap("Supplies", "Raise Bandages", "Save")
    gm.tap_row("Ana")
    gm.tap_value("enhanced")
    expect(gm.row("Ana")).to_contain_text("1 wound level due")
    gm.end_the_fight()
    expect(gm.row("Ana")).to_contain_text("untreated")

    gm.tap("Aftermath")
    gm.tap_treatment("Ana", "First aid on the wound")
    gm.tap_value(2)
    gm.tap("Back to the table", "Time")
    gm.tap_value("healed")
    assert gm.saved().state("Ana")["wound"] == 0


def play_sirius(gm):
    gm.tap_row("Ana")
    gm.tap_value(8)
    expect(gm.row("Ana")).to_contain_text("Hurt · −1 to rolls")
    gm.tap_row("Ana")
    gm.tap_value(7, "fail")
    expect(gm.row("Ana")).to_contain_text("dies in 45 min")
    gm.end_the_fight()
    gm.tap("Time")
    gm.tap_value("next")
    expect(gm.row("Ana")).to_contain_text("dies in 30 min")

    gm.treat("Ana")
    gm.tap("Stabilize")
    gm.tap_value("pass")
    expect(gm.row("Ana")).not_to_contain_text("Bleeding")


def play_custom(gm):
    gm.tap_row("Ana")
    gm.tap_value(8)
    expect(gm.row("Ana")).to_contain_text("Badly hurt")
    gm.end_the_fight()

    gm.tap("Aftermath")
    gm.tap_treatment("Ana", "Bandage")
    gm.tap("Treat")
    gm.tap_value(3)
    gm.tap("Back to the table")
    expect(gm.row("Ana")).to_contain_text("7/12")


EVENINGS = {
    "gamers": play_gamers,
    "foregone": play_foregone,
    "sirius": play_sirius,
    "custom": play_custom,
}


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_offline_from_the_first_screen(new_gm, host, site, game):
    gm = new_gm(host.deploy(site), service_workers="allow", reduced_motion="no-preference").visit()
    expect(gm.pane).to_contain_text("Wounds and healing")
    wait_for(gm.page, offline="ready")
    host.go_down()
    gm.page.context.set_offline(True)

    start_a_campaign(gm, game)
    gather_the_party(gm)
    EVENINGS[game](gm)
    at_the_end = gm.row("Ana").text_content()
    gm.tap("Undo")
    a_step_back = gm.row("Ana").text_content()
    assert a_step_back != at_the_end

    gm.reopen()
    expect(gm.page.get_by_role("heading", name="Friday night")).to_be_visible()
    expect(gm.row("Ana")).to_have_text(a_step_back)
    gm.tap("Redo")
    expect(gm.row("Ana")).to_have_text(at_the_end)
    gm.tap("Undo", "Undo")
    assert len(gm.saved().undone) == 2

    gm.menu("Rules")
    expect(gm.pane).to_contain_text(find_game(game).credit)
    expect(gm.pane.get_by_role("article")).to_have_count(len(list(gm.saved().position.rules.book)))
    if game != "custom":  # It has no published book behind it.
        expect(gm.pane).to_contain_text("unofficial")
        expect(gm.pane.get_by_role("table").first).to_be_visible()


def test_each_game_plays_on_an_iphone(new_gm):
    # Pyodide takes another path for iOS, which it picks by the user agent.
    gm = new_gm(user_agent=IPHONE_AGENT).visit()
    for game in GAMES:
        open_game(gm, game)
        gm.tap_card("Sample party")
        gm.hit(VICTIM[game])
        expect(gm.row(VICTIM[game])).not_to_contain_text("Unhurt")
        assert gm.saved().last_entry.action == "hit"
        gm.menu("Campaigns")


def test_a_refused_action_says_why_and_changes_nothing(gm):
    gm.sit_down(party("sirius"))
    before = gm.saves()
    gm.tap("Time")
    gm.tap_value("next")
    expect(gm.sheet.locator(".error")).to_contain_text("Nothing is due to happen")
    gm.tap("Close", "Add", "New character")
    gm.type("Name", "kit")
    gm.tap("Add")
    expect(gm.box("Name")).to_have_accessible_description(re.compile("already.*Kit"))
    assert gm.saves() == before


def test_the_last_result_opens_its_working(gm):
    gm.sit_down(party("gamers"))
    gm.tap_row("Mara")
    gm.choose("Attacker", gm.saved()["Osei"].id)
    gm.tap_value("medium", 4, "endurance")
    expect(gm.result).to_contain_text("Mara takes 6 injury from Osei.")

    gm.open_result()
    for part in ("Medium weapon, 2d6 4", "Attacker's Strength 11 +2", "8 → 2"):
        expect(gm.sheet).to_contain_text(part)
    gm.tap("Help")
    expect(gm.sheet).to_contain_text("from the book")


def test_the_clock_stops_before_anyone_bleeds_to_death(gm):
    gm.sit_down(party("sirius"))
    gm.tap_row("Kit")
    gm.tap_value(8)
    gm.tap_row("Kit")
    gm.tap_value(7, "fail")
    gm.tap("Time")
    gm.tick("Days")
    expect(gm.odds()).to_contain_text("Kit dies in 45 min")
    gm.tap_value("time")
    expect(gm.sheet).to_contain_text(re.compile("Kit.*45 min"))
    gm.tap_value("stop")
    expect(gm.row("Kit")).to_contain_text("dies in 1 min")
