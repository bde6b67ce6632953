"""Tablets, laptops and phones on their side, and the keyboard."""

import pytest
from playwright.sync_api import expect

from browser.harness import PHONE
from browser.inspection import axe_findings, clipped_controls, sideways_scrollers, small_controls
from browser.positions import BLOWS, VICTIM, aftermath, fight, party, play
from saves.samples import GAMES

pytest_plugins = ["browser.phones"]
LANDSCAPE = {"width": 844, "height": 390}
TABLET = {"width": 1024, "height": 768}
LAPTOP = {"width": 1440, "height": 900}


def faults(gm):
    gm.wait_for_odds()
    checks = (axe_findings, clipped_controls, sideways_scrollers, small_controls)
    return [fault for check in checks for fault in check(gm.page)]


def press(gm, *keys):
    for key in keys:
        gm.page.keyboard.press(key)


@pytest.mark.parametrize(
    ("size", "game"), list(zip([LANDSCAPE, TABLET, LAPTOP], GAMES, strict=True))
)
def test_the_sheet_stands_beside_the_table_and_follows_the_rows(gm, axe_source, size, game):
    campaign = fight(game)
    gm.page.set_viewport_size(size)
    gm.sit_down(campaign).page.evaluate(axe_source)
    log = gm.page.locator("#recent")
    expect(log).to_contain_text(campaign.last_entry.summary)
    assert faults(gm) == []

    first, second = campaign.names[:2]
    before = gm.row(second).bounding_box()
    gm.tap_row(first)
    assert gm.row(second).bounding_box() == before
    gm.tap_row(second)
    expect(gm.page.get_by_role("dialog", name=f"Hit {second}")).to_be_visible()
    assert faults(gm) == []
    sheet = gm.sheet.bounding_box()
    assert before["x"] + before["width"] <= sheet["x"]
    if size is not LANDSCAPE:
        expect(log).to_be_visible()
        assert sheet["x"] + sheet["width"] <= log.bounding_box()["x"]

    press(gm, "Escape")
    expect(gm.row(second)).to_be_focused()
    press(gm, "?")
    expect(gm.pane).to_contain_text("Type the damage")
    assert faults(gm) == []


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_hit_needs_is_in_sight_on_a_phone_on_its_side(gm, game):
    gm.page.set_viewport_size(LANDSCAPE)
    gm.sit_down(fight(game))
    gm.tap_row(VICTIM[game])
    gm.wait_for_odds()
    for control in gm.sheet.locator("button, .chip, select, input").all():
        expect(control).to_be_in_viewport(ratio=0.99)


def test_another_row_waits_for_the_open_question(gm):
    gm.page.set_viewport_size(TABLET)
    gm.sit_down(party("gamers"))
    gm.tap_row("Mara")
    gm.tap_value(BLOWS["gamers"])
    gm.tap_row("Osei")
    expect(gm.notices).to_contain_text("Answer the open question")
    gm.answer_everything()
    expect(gm.sheet).to_have_count(0)


def test_turning_the_phone_keeps_the_form_and_its_focus(gm):
    gm.sit_down(party("gamers")).details("Mara")
    gm.tap("Edit sheet")
    gm.type("Private notes", "Owes gold")
    expect(gm.page.locator(":modal")).to_have_count(1)
    gm.page.set_viewport_size(LANDSCAPE)
    expect(gm.page.locator(":modal")).to_have_count(0)
    expect(gm.box("Private notes")).to_have_value("Owes gold")
    expect(gm.box("Private notes")).to_be_focused()


def test_hits_by_keyboard_from_the_first_moment(new_gm):
    gm = new_gm(viewport=LAPTOP, is_mobile=False).visit("?sample=sirius")
    press(gm, "ArrowDown")
    expect(gm.row("Kit")).to_be_focused()
    press(gm, "Enter", "7", "Enter")
    expect(gm.result).to_contain_text("Kit takes 7")
    press(gm, "ArrowRight", "Enter", "1", "2", "Backspace", "Backspace", "4", "Enter")
    expect(gm.result).to_contain_text("Juno takes 4")


def test_a_click_on_next_turn_leaves_enter_for_the_hit(gm):
    campaign = party("sirius")
    play(campaign, "turn_order", who=campaign.names)
    gm.page.set_viewport_size(LAPTOP)
    gm.sit_down(campaign).button("Next turn").click()
    press(gm, "Enter", "7", "Enter")
    expect(gm.result).to_contain_text("Kit takes 7")
    assert gm.saved().table.turn == campaign["Juno"].id


def test_the_victims_and_the_safest_answer_are_in_sight_on_a_phone_on_its_side(gm):
    gm.page.set_viewport_size(LANDSCAPE)
    gm.sit_down(fight("gamers", mooks=6)).tap("Hit several")
    gm.tick("Mara")
    for control in gm.sheet.locator(".chip, button[value]").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    gm.tap_value("small", 4)
    expect(gm.question.locator(".primary[value]")).to_be_in_viewport(ratio=0.99)


def test_arrows_follow_two_columns_of_rows(gm):
    gm.page.set_viewport_size(LAPTOP)
    names = gm.sit_down(party("sirius")).names()
    gm.row(names[0]).focus()
    for key, place in (("Down", 2), ("Right", 3), ("Right", 3), ("Up", 1), ("Left", 0)):
        press(gm, f"Arrow{key}")
        expect(gm.row(names[place])).to_be_focused()


@pytest.mark.parametrize(("size", "columns"), [(PHONE["viewport"], 1), (LAPTOP, 2)])
def test_arrows_go_through_a_crowd_in_order(gm, size, columns):
    crowd = party("sirius", mooks=12)
    for _ in range(3):
        crowd.play("add_mooks", template="Guard", count=9)
    gm.page.set_viewport_size(size)
    names = gm.sit_down(crowd).names()
    assert names == crowd.names
    gm.page.locator("[data-character]").first.focus()
    for name in names[columns::columns]:
        press(gm, "ArrowDown")
        expect(gm.page.locator("[data-character]:focus")).to_have_attribute("data-character", name)
    expect(gm.page.locator("[data-character]:focus")).to_be_in_viewport()


def test_digits_choose_a_weapon_and_enter_its_roll(gm):
    gm.page.set_viewport_size(TABLET)
    gm.sit_down(party("gamers")).row("Mara").focus()
    press(gm, "Enter", "2")
    weapon = gm.page.evaluate("document.activeElement.value")
    press(gm, "Enter", "4", "Enter")
    gm.answer_everything()
    entry = gm.saved().last_entry
    assert (entry.inputs["weapon"], entry.answers[0].value) == (weapon, 4)


@pytest.mark.parametrize("size", [LANDSCAPE, TABLET, LAPTOP])
def test_the_forecast_of_a_rest_is_in_sight_with_its_button(gm, axe_source, size):
    gm.page.set_viewport_size(size)
    gm.sit_down(aftermath("gamers")).page.evaluate(axe_source)
    gm.command("open", ["rest", {}])
    expect(gm.odds().locator("svg").first).to_be_in_viewport(ratio=0.99)
    expect(gm.button("Rest 1 day")).to_be_in_viewport(ratio=0.99)
    assert faults(gm) == []


def test_a_hits_buttons_follow_straight_on_from_its_choices_on_a_tall_screen(gm):
    gm.page.set_viewport_size(LAPTOP)
    gm.sit_down(party("sirius")).tap_row("Kit")
    gm.wait_for_odds()
    choices = gm.sheet.locator(".chips").last.bounding_box()
    buttons = gm.sheet.locator(".sheet-foot").bounding_box()
    assert 0 <= buttons["y"] - (choices["y"] + choices["height"]) < 80
