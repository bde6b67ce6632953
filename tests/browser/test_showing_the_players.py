"""Two real pages in one browser profile, and one phone that is turned round."""

import pytest
from playwright.sync_api import expect

from browser.harness import PHONE, wait_for
from browser.inspection import axe_findings
from browser.positions import VICTIM, party, play
from browser.test_wide_screens import LANDSCAPE, LAPTOP, TABLET
from saves.samples import GAMES
from ui.test_players_view import SECRETS, with_secrets

pytest_plugins = ["browser.phones"]

NOTE_WRITES = """window.writes = [];
    for (const method of ["setItem", "removeItem", "clear"]) {
        const real = Storage.prototype[method];
        Storage.prototype[method] = function (...args) {
            window.writes.push([method, args[0]]);
            return real.apply(this, args);
        };
    }"""
# It runs before the app does, so it sees even what is in the page for a moment.
NOTE_ALL_THAT_IS_SHOWN = """window.everShown = "";
    new MutationObserver(() => (window.everShown += document.getElementById("app")?.innerHTML))
        .observe(document, { childList: true, subtree: true });"""
FILL_STORAGE = """for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def secrets_in(html):
    return [it for it in SECRETS if it in html]


def players_window(context, url):
    window = context.new_page()
    window.add_init_script(NOTE_WRITES)
    window.goto(f"{url}?view=players")
    wait_for(window, python="ready")
    return window


def row(page, name):
    return page.locator(f'#players [data-character="{name}"]')


def overflow(page):
    return page.locator("#players").evaluate(
        "(it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
    )


def test_the_window_follows_play_at_every_size_and_only_reads(gm, axe_source):
    gm.sit_down()
    with players_window(gm.page.context, gm.url) as window:
        expect(window.locator("#players")).to_contain_text("The table will appear here")
        window.evaluate(axe_source)
        gm.page.bring_to_front()  # A tab behind another draws so seldom that a tap takes seconds.
        for game, size in zip(GAMES, (TABLET, LAPTOP, LANDSCAPE), strict=True):
            window.set_viewport_size(size)
            gm.sit_down(with_secrets(game)).hit("Ogre")
            expect(window.locator("#players-result")).to_contain_text("Ogre is")
            expect(row(window, VICTIM[game])).to_contain_text(gm.saved().status(VICTIM[game]))
            assert secrets_in(window.content()) == []
            assert axe_findings(window) == []
            assert overflow(window) == [0, 0]

        gm.tap("Undo")
        expect(row(window, "Ogre")).to_have_text("Ogre unhurt")
        window.bring_to_front()
        row(window, "Ogre").click()
        window.keyboard.press("Control+Z")
        assert window.evaluate("window.writes") == []
        expect(gm.sheet).to_have_count(0)


def test_the_window_needs_no_network_no_free_storage_and_no_other_tab(new_gm):
    gm = new_gm(service_workers="allow").visit().sit_down(party("sirius"))
    context = gm.page.context
    wait_for(gm.page, offline="ready")
    context.set_offline(True)
    gm.hit("Kit")
    gm.page.close()
    window = players_window(context, gm.url)
    expect(window.locator("#players-result")).to_contain_text("Kit takes 3")

    gm.__init__(context.new_page(), gm.url)
    gm.visit().page.evaluate(FILL_STORAGE)
    gm.command("play", ["note", {"text": "x" * 2000}])
    gm.command("play", ["add_mooks", {"count": 12}])
    gm.hit("Juno")
    expect(gm.notices).to_contain_text("Not saved")
    expect(window.locator("#players-result")).to_contain_text("Juno takes 3")
    window.reload()
    wait_for(window, python="ready")
    expect(window.locator("#players-result")).to_contain_text("Juno takes 3")
    assert window.evaluate("window.writes") == []


@pytest.mark.parametrize("storage_is_full", [False, True])
def test_a_phone_that_is_turned_round_gives_nothing_away(new_gm, axe_source, storage_is_full):
    campaign = with_secrets("sirius")
    play(campaign, "hit", "Ogre", damage="bashing", points=5)
    gm = new_gm().visit().sit_down(campaign)
    page = gm.page
    gm.hit("Ogre")
    page.wait_for_function("localStorage['sawbones:last-table']?.includes('Crypt')")
    if storage_is_full:
        page.evaluate(FILL_STORAGE)
    gm.taps, saves = 0, gm.saves()
    gm.menu("Show the table")
    expect(row(page, "Ogre")).to_be_visible()
    assert gm.taps == 2
    shown = page.locator("#players").inner_html()

    for y in range(20, PHONE["viewport"]["height"], 60):
        page.touchscreen.tap(180, y)
    for key in ("Escape", "Escape", "u", "Control+z", "l", "m", "?", "ArrowDown", "1", "2", "3"):
        page.keyboard.press(key)
    page.go_back()
    assert secrets_in(page.content()) == []
    assert "Ogre takes" not in page.content()

    page.add_init_script(NOTE_ALL_THAT_IS_SHOWN)
    page.reload()
    wait_for(page, python="ready")
    assert page.locator("#players").inner_html() == shown
    assert secrets_in(page.evaluate("window.everShown")) == []
    assert gm.saves() == saves

    page.evaluate(axe_source)
    assert axe_findings(page) == []
    gm.button("Game master: stop showing").press("Enter")
    expect(page.locator("#way-out-steps")).to_be_focused()
    assert axe_findings(page) == []
    gm.tap("1", "2", "3")
    expect(gm.result).to_contain_text("Ogre takes")
    page.reload()
    wait_for(page, python="ready")
    expect(gm.dock).to_be_visible()
