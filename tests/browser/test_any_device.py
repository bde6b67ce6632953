"""Screen readers, large text, themes, the wake lock, a laptop's keyboard, and paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from browser.inspection import sideways_scrollers
from browser.pages import settings
from browser.positions import GAMES, VICTIM, aftermath, fight, party, play

pytest_plugins = ["browser.phones"]
each_game = pytest.mark.parametrize("game", GAMES)
WIDE = {"width": 1280, "height": 800}

FAKE_WAKE_LOCK = """
window.locks = [];
window.refusesLocks = false;
navigator.wakeLock.request = async () => {
    if (refusesLocks) throw new DOMException("Low battery", "NotAllowedError");
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
};
window.switchApps = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) locks.forEach((lock) => lock.release());
    document.dispatchEvent(new Event("visibilitychange"));
};
"""
AS_IN_SAFARI = """
refusesLocks = true;
addEventListener("pointerup", () => (refusesLocks = false), { capture: true });
Object.defineProperty(navigator.userActivation, "hasBeenActive", { get: () => !refusesLocks });
"""
AS_IN_AN_OLD_PRIVATE_SAFARI = """
delete Navigator.prototype.clipboard;
navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "UnknownError"));
document.execCommand = () => {
    const { value = "", selectionStart, selectionEnd } = document.activeElement;
    window.copied = value.slice(selectionStart, selectionEnd);
    return copied !== "";
};
"""
LOCKS_HELD = "locks.filter((lock) => !lock.released).length"


@pytest.mark.parametrize("text_size", ["100%", "200%"])
@pytest.mark.parametrize(
    ("game", "blow"), [("gamers", "Small"), ("foregone", "Enhanced"), ("sirius", "3")]
)
def test_a_hit_by_accessible_names_is_announced(gm, game, blow, text_size):
    gm.sit_down(party(game, dice="app"))
    resize = "size => void (document.documentElement.style.fontSize = size)"
    gm.page.evaluate(resize, text_size)
    try:
        gm.touch(gm.page.get_by_role("button", name=VICTIM[game]))
        expect(gm.page.get_by_role("dialog", name=f"Hit {VICTIM[game]}")).to_be_visible()
        assert sideways_scrollers(gm.page) == []
        gm.touch(gm.sheet.get_by_role("button", name=blow).first)
        expect(gm.page.get_by_role("status")).to_have_text(gm.saved().last_entry.summary)
        assert gm.saved().last_entry.action == "hit"
        assert sideways_scrollers(gm.page) == []
        expect(gm.button("Undo")).to_be_in_viewport(ratio=1)
    finally:
        gm.page.evaluate(resize, "")


def test_the_screen_is_kept_awake_again_after_switching_apps(new_gm):
    gm = new_gm()
    gm.page.add_init_script(FAKE_WAKE_LOCK)
    gm.visit()
    assert gm.page.evaluate(LOCKS_HELD) == 0
    gm.sit_down(fight("sirius"))
    assert gm.page.evaluate(LOCKS_HELD) == 1
    gm.page.evaluate("switchApps(true)")
    assert gm.page.evaluate(LOCKS_HELD) == 0
    gm.page.evaluate("switchApps(false)")
    assert gm.page.evaluate(LOCKS_HELD) == 1

    gm.page.evaluate("refusesLocks = true; switchApps(true); switchApps(false)")
    gm.hit("Juno")
    expect(gm.result).to_contain_text("Juno takes 3")
    assert gm.page.evaluate(LOCKS_HELD) == 0


def test_a_tap_keeps_the_players_window_awake_where_the_first_lock_needs_one(new_gm):
    gm = new_gm()
    gm.page.add_init_script(FAKE_WAKE_LOCK + AS_IN_SAFARI)
    gm.visit("?view=players")
    expect(gm.page.locator("html[data-may-sleep]")).to_be_attached()
    assert gm.page.evaluate(LOCKS_HELD) == 0
    gm.page.touchscreen.tap(100, 300)
    expect(gm.page.locator("html[data-may-sleep]")).to_have_count(0)
    assert gm.page.evaluate(LOCKS_HELD) == 1


def test_copying_works_where_it_needs_a_selection_and_a_private_window_is_warned(new_gm):
    gm = new_gm()
    gm.page.add_init_script(AS_IN_AN_OLD_PRIVATE_SAFARI)
    gm.visit("?sample=sirius")
    expect(gm.notices).to_contain_text("private window")
    gm.command("send_text", "copy:Kit, 3")
    assert gm.page.evaluate("window.copied") == "Kit, 3"


def lightness(gm):
    colour = gm.page.evaluate("getComputedStyle(document.getElementById('shell')).backgroundColor")
    return sum(map(int, colour.removeprefix("rgb(").removesuffix(")").split(","))) / 3


def test_the_theme_follows_the_phone_until_one_is_chosen(new_gm):
    gm = new_gm(color_scheme="light").visit().sit_down(party("foregone"))
    assert lightness(gm) > 200
    settings(gm, "Dark")
    assert lightness(gm) < 50
    assert lightness(gm.reopen()) < 50


def test_nothing_moves_for_someone_who_asks_for_less_motion(gm):
    moving = """() => [...document.querySelectorAll("*")].filter((element) => {
        const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(element);
        return animationName !== "none" || transitionDuration !== "0s" || scrollBehavior !== "auto";
    }).length"""
    gm.sit_down(party("gamers"))
    gm.tap_row("Mara")
    assert gm.page.evaluate(moving) == 0


def test_buttons_keep_clear_of_the_notch_and_the_home_bar(new_gm):
    gm = new_gm().visit().sit_down(party("gamers"))
    session = gm.page.context.new_cdp_session(gm.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})

    def bottom_of(name):
        box = gm.button(name).bounding_box()
        return box["y"] + box["height"]

    assert gm.button("Menu").bounding_box()["y"] >= 47
    assert bottom_of("Undo") <= 700 - 34
    gm.tap_row("Mara")
    assert bottom_of("Details") <= 700 - 34


def test_a_wide_screen_shows_a_page_beside_the_table(gm):
    gm.page.set_viewport_size(WIDE)
    gm.sit_down(aftermath("sirius"))
    gm.tap("Aftermath")
    row, pane = gm.row("Juno").bounding_box(), gm.pane.bounding_box()
    assert row["x"] + row["width"] <= pane["x"]
    gm.hit("Juno")
    expect(gm.pane.locator('[data-casualty="Juno"]')).to_be_visible()


def test_a_fight_from_the_keyboard(gm):
    gm.page.set_viewport_size(WIDE)
    gm.sit_down(party("sirius"))
    keys = gm.page.keyboard
    gm.row("Kit").focus()
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(gm.sheet).to_contain_text("Hit Juno")
    for _ in range(20):
        keys.press("Tab")
        if gm.page.evaluate("document.activeElement.value") == "3":
            break
    keys.press("Enter")
    expect(gm.result).to_contain_text("Juno takes 3")
    expect(gm.row("Juno")).to_be_focused()

    keys.press("Control+z")
    expect(gm.row("Juno")).to_contain_text("Unhurt")
    keys.press("r")
    expect(gm.row("Juno")).not_to_contain_text("Unhurt")
    keys.press("t")
    gm.expect_form("wait")
    keys.press("u")
    keys.press("Escape")
    expect(gm.sheet).to_have_count(0)
    assert gm.saved().last_entry.action == "hit"


@each_game
def test_a_party_of_six_prints_on_one_page(gm, game):
    campaign = aftermath(game, mooks=6)
    for name in ("Nell", "Otto"):
        play(campaign, "add", name=name)
        play(campaign, "edit", name, notes="Owes the ferryman a favour. " * 60)
    gm.sit_down(campaign)
    gm.menu("Print the party")
    gm.page.emulate_media(media="print")
    (paper,) = PdfReader(io.BytesIO(gm.page.pdf(format="A4"))).pages
    text = paper.extract_text()
    assert [name for name in campaign.names if name in text] == [*party(game).names, "Nell", "Otto"]
    assert "Undo" not in text
