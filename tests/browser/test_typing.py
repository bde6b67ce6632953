"""Numbers and names as people really type them."""

import pytest
from playwright.sync_api import expect

from browser.inspection import clipped_controls, sideways_scrollers
from browser.positions import GAMES, party

pytest_plugins = ["browser.phones"]

ODD_NAMES = [
    '<img src=x onerror="alert(1)"><b>Bo</b> &amp;',
    "Zoë 🐺👩‍⚕️",
    "ليلى بنت سعيد",
    "W" * 60,
]


def new_character(gm, strength):
    gm.sit_down(party("gamers"))
    gm.tap("Add", "New character")
    gm.type("Name", "Nell")
    gm.type("Reflexes", "11")
    gm.type("Strength", strength)
    gm.tap("Add")


@pytest.mark.parametrize(("typed", "meant"), [(" 7 ", 7), ("A", 10), ("b", 11)])
def test_a_clear_number_is_taken(gm, typed, meant):
    new_character(gm, typed)
    assert gm.saved().state("Nell")["strength"] == meant


@pytest.mark.parametrize("typed", ["", "2.5", "-1", "9999"])
def test_a_bad_number_is_explained_beside_its_field_and_the_rest_is_kept(gm, typed):
    new_character(gm, typed)
    expect(gm.box("Strength")).to_have_attribute("aria-invalid", "true")
    expect(gm.page.locator("#field-strength .error")).to_contain_text("from 1 to 15")
    expect(gm.page.locator("#field-strength .error")).to_be_in_viewport()
    expect(gm.box("Strength")).to_have_value(typed)
    assert gm.saved().table == gm.arrived_at

    gm.type("Strength", "9")
    gm.tap("Add")
    assert gm.saved().state("Nell")["reflexes"] == 11


@pytest.mark.parametrize("game", GAMES)
def test_odd_names_stay_text_and_fit(gm, game):
    campaign = party(game, dice="app")
    campaign.play("edit_campaign", name=ODD_NAMES[0])
    for name in ODD_NAMES:
        campaign.play("add", name=name, group=name, role="mook")
        campaign.play("save_template", name, name=name)
    gm.page.set_viewport_size({"width": 320, "height": 568})
    gm.sit_down(campaign)
    assert gm.names()[4:] == ODD_NAMES

    def check(pane, name):
        expect(pane).to_contain_text(name)
        assert gm.page.locator("#app [onerror]").count() == 0
        assert sideways_scrollers(gm.page) + clipped_controls(gm.page) == []

    for name in ODD_NAMES:
        who = campaign[name].id
        gm.command("hit", who)
        check(gm.sheet, name)
        gm.touch(gm.sheet.locator(".sheet-foot button[value]").nth(1))
        check(gm.result, name)
        for page in (f"character:{who}", f"aftermath:{who}", f"handoff:{who}", "log"):
            gm.command("go", page)
            check(gm.pane, name)
        for form in ("hit", "add_mooks", "add", "forget_template"):
            gm.command("open", [form, {}])
            check(gm.sheet, name)
        gm.command("to_table")
    gm.command("open", ["end_fight", {}])
    check(gm.page.get_by_role("banner"), ODD_NAMES[0])
