"""Setting up a game of one's own on the phone, and passing its rules to another."""

from playwright.sync_api import expect

from browser.game_master import GameMaster


def test_a_two_track_game_is_set_up_played_and_shared(new_page, site_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    gm = GameMaster(page, site_url).visit()
    gm.tap("Your own rules")
    gm.tap_card("Hit points")
    gm.tap("Change the rules to match your game", "Add a track")
    gm.type("Name", "Guard")
    gm.tick("Hit points", "After a fight")
    gm.tap("all", "Save")
    expect(gm.pane).to_contain_text("further damage spills into Hit points.")
    assert gm.taps <= 8

    gm.tap("Share these rules", "Copy link")
    expect(gm.notices).to_contain_text("Copied.")
    link = gm.clipboard()
    gm.tap("Back", "Back", "New character")
    gm.type("Name", "Ash")
    gm.tap("Add")
    gm.tap_row("Ash")
    gm.tick("Guard")
    expect(gm.sheet.locator('button[value="13"]')).to_contain_text("Hit points 9")
    gm.tap_value(13)
    expect(gm.result).to_contain_text("Guard 10 → 0, Hit points 12 → 9")
    rules = gm.saved().rules_text

    gm.command("sample", "custom")
    page.goto(link)
    gm.touch(gm.pane.get_by_role("button", name="Use them in"))
    expect(gm.odds()).to_contain_text("Everyone gets Guard (size 10).")
    gm.tap("Use these rules")
    assert gm.saved().names[:2] == ["Ash", "Brann"]
    assert gm.saved().rules_text == rules
