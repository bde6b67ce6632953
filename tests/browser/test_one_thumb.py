"""A phone in one hand: slips of the thumb, no keyboard, and nothing moving by surprise."""

import pytest
from playwright.sync_api import expect

from browser.positions import BLOWS, GAMES, MOOK, VICTIM, aftermath, fight, party, play

pytest_plugins = ["browser.phones"]
each_game = pytest.mark.parametrize("game", GAMES)


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(gm, control, by):
    """Scroll with a finger that comes down on this control."""
    x, y = centre(control)
    session = gm.page.context.new_cdp_session(gm.page)
    for kind, share in [("touchStart", 0), *(("touchMove", n / 8) for n in range(1, 9))]:
        finger = {"x": x, "y": y + by * share}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    gm.page.wait_for_timeout(150)  # A finger that rests before it lifts starts no fling.
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def double_tap(gm, control):
    """Stamp the two taps 120 ms apart, however slowly a busy machine delivers them."""
    gm.wait_for_odds()
    gm.page.wait_for_timeout(400)
    x, y = centre(control)
    session = gm.page.context.new_cdp_session(gm.page)
    gm.page.evaluate("""() => {
        const clicks = (window.clicks = []);
        addEventListener("click", (click) => clicks.push(click), { capture: true });
    }""")
    start = gm.page.evaluate("Date.now() / 1000")
    for kind, after in (("Start", 0), ("End", 0.02), ("Start", 0.12), ("End", 0.14)):
        fingers = [{"x": x, "y": y}] if kind == "Start" else []
        touch = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": start + after}
        session.send("Input.dispatchTouchEvent", touch)
    session.detach()
    gm.page.wait_for_function("clicks.length === 2")


def scrolled(pane):
    return pane.evaluate("pane => pane.scrollTop")


@each_game
def test_four_characters_and_three_mooks_fit_under_the_turn_order(gm, game):
    campaign = party(game, mooks=3)
    play(campaign, "turn_order", who=campaign.names)
    gm.page.set_viewport_size({"width": 360, "height": 740})
    gm.sit_down(campaign).hit(VICTIM[game])
    rows = gm.page.locator("[data-character]").all()
    assert len(rows) == 7
    for row in rows:
        expect(row).to_be_in_viewport(ratio=0.99)


def test_a_drag_cannot_reload_the_page(gm):
    expect(gm.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_a_refusal_is_not_left_for_the_next_sheet_to_announce(gm):
    gm.sit_down(party("sirius")).tap("Time")
    gm.tap_value("next")
    expect(gm.page.locator("#dialog-announce")).not_to_be_empty()
    gm.tap("Close", "Add")
    expect(gm.page.locator("#dialog-announce")).to_be_empty()


def test_a_modifier_of_minus_three_is_tapped(gm):
    gm.sit_down(party("sirius"))
    gm.tap("Change them")
    lower = gm.sheet.get_by_role("group", name="odifier").get_by_role("button", name="Lower")
    gm.touch(lower.nth(2))
    gm.tap("Save")
    assert gm.saved().table.house_rules.modifiers[2] == -3


def test_scrolling_from_a_row_records_nothing(gm):
    gm.sit_down(party("sirius", mooks=12))
    before = gm.saves()
    drag(gm, gm.row("Guard 2"), -150)
    assert scrolled(gm.page.locator("#table")) > 50
    expect(gm.sheet).to_have_count(0)
    assert gm.saves() == before


def test_scrolling_from_any_control_in_a_form_changes_nothing(gm):
    gm.sit_down(party("foregone"))
    gm.command("open", ["house_rules", {}])
    filled_in = "form => [...new FormData(form)]"
    form, body = gm.sheet.locator("form"), gm.sheet.locator(".sheet-body")
    before = form.evaluate(filled_in), gm.saves()
    for kind in (".chip:not(:has(:checked))", ".stepper button", ".stepper input", ".toggle"):
        control = body.locator(kind).first
        control.evaluate("control => control.scrollIntoView({ block: 'center' })")
        start = scrolled(body)
        drag(gm, control, 80 if start else -80)
        assert scrolled(body) != start
    drag(gm, gm.button("Save"), -80)
    assert (form.evaluate(filled_in), gm.saves()) == before


def test_a_double_tap_records_one_hit(gm):
    gm.sit_down(party("sirius", mooks=6))
    gm.tap_row("Kit")
    double_tap(gm, gm.sheet.locator('button[value="3"]'))
    expect(gm.sheet).to_have_count(0)
    assert gm.saved().state("Kit")["fatal"] == 15
    assert gm.saved().earlier[-1].table == gm.arrived_at


def test_a_double_tap_does_not_answer_the_next_question(gm):
    gm.sit_down(party("gamers"))
    gm.tap_row("Mara")
    gm.tap_value("medium")
    nine = gm.sheet.locator('button[value="9"]')
    spot = centre(nine)
    double_tap(gm, nine)
    expect(gm.question).to_have_attribute("data-question", "first_blood")
    is_an_answer = "([x, y]) => document.elementFromPoint(x, y).closest('button[value]') !== null"
    assert gm.page.evaluate(is_an_answer, spot), "The second tap must have had something to hit."


def test_mooks_keep_their_numbers(gm):
    gm.sit_down(party("gamers"))
    gm.tap("Add")
    gm.tap_value(6)
    gm.details("Thug 2")
    gm.tap("Remove", "Add")
    gm.tap_value(2)
    assert gm.names()[4:] == [f"Thug {n}" for n in (1, 3, 4, 5, 6, 7, 8)]


def test_a_mook_can_be_asked_and_a_player_answered_for(gm):
    campaign = party("gamers", dice="players", mooks=1)
    for name in ("Thug 1", "Mara"):
        play(campaign, "hit", name, weapon="small")
    gm.sit_down(campaign)
    for name, role, questions in (("Thug 1", "The game master", 1), ("Mara", "A mook", 0)):
        gm.details(name)
        gm.tap("Edit sheet")
        gm.tick(role)
        gm.tap("Save", "Back")
        gm.answers = 0
        gm.hit(name)
        assert gm.answers == questions


@each_game
def test_a_hit_keeps_the_scroll_and_returns_the_focus(gm, game):
    gm.sit_down(party(game, dice="app", mooks=14))
    table, name = gm.page.locator("#table"), f"{MOOK[game]} 9"
    gm.row(name).evaluate("row => row.scrollIntoView({ block: 'center' })")
    gm.row(name).focus()
    gm.tap_row(name)
    before = scrolled(table)
    gm.tap_value(BLOWS[game])
    expect(gm.row(name)).not_to_contain_text("Unhurt")
    expect(gm.row(name)).to_be_focused()
    assert scrolled(table) == before > 100


def test_a_sheet_takes_the_focus_and_the_next_key_finds_the_table_live_again(gm):
    gm.sit_down(party("sirius"))
    gm.tap_row("Kit")
    expect(gm.sheet.get_by_role("heading")).to_be_focused()
    expect(gm.page.locator("dialog:modal")).to_be_visible()
    # The key comes straight after the tap beside the sheet, before any frame.
    gm.page.evaluate(
        """() => {
            const press = () => new KeyboardEvent("keydown", { key: "t", bubbles: true });
            addEventListener("click", () => document.body.dispatchEvent(press()), { once: true });
        }"""
    )
    gm.page.touchscreen.tap(20, 20)
    expect(gm.page.locator("[data-sheet=time]")).to_be_visible()


def test_leaving_a_characters_details_returns_the_focus_to_their_row(gm):
    gm.sit_down(party("gamers"))
    gm.details("Mara")
    gm.tap("Back")
    expect(gm.row("Mara")).to_be_focused()


def test_the_carer_is_in_view_with_the_forecast_that_they_change(gm):
    gm.sit_down(aftermath("gamers", mooks=6))
    gm.tap("Time", "Rest")
    chart = gm.odds().locator("svg").first
    chart.evaluate("chart => chart.scrollIntoView({block: 'end'})")
    expect(chart).to_be_in_viewport(ratio=0.99)
    expect(gm.sheet.get_by_role("combobox", name="Carer")).to_be_in_viewport(ratio=0.99)


def test_a_form_keeps_its_scroll_focus_and_caret(gm):
    gm.sit_down(party("gamers"))
    gm.details("Mara")
    gm.tap("Edit sheet")
    body = gm.sheet.locator(".sheet-body")
    gm.type("Private notes", "Owes gold")
    gm.page.keyboard.press("Home")
    before = scrolled(body)
    gm.page.keyboard.type("She ")
    expect(gm.box("Private notes")).to_have_value("She Owes gold")
    expect(gm.box("Private notes")).to_be_focused()
    assert scrolled(body) == before > 0


def wait_for_history(gm, layers):
    """A tap's entry is added once its result is on screen, which is sooner than any thumb."""
    gm.page.wait_for_function("(layers) => history.state?.depth === layers", arg=layers)


def test_back_closes_a_sheet_then_a_page_then_a_question(new_gm):
    gm = new_gm().visit().sit_down(fight("gamers"))
    gm.menu("Turn order")
    wait_for_history(gm, layers=2)
    gm.page.go_back()
    expect(gm.sheet).to_have_count(0)
    expect(gm.pane).to_contain_text("Menu")
    gm.page.go_back()
    expect(gm.pane).to_be_hidden()

    gm.tap_row(VICTIM["gamers"])
    gm.tap_value("small")
    gm.page.go_back()
    expect(gm.sheet).to_have_count(0)
    assert gm.saved().table == gm.arrived_at

    gm.page.evaluate("void setTimeout(() => history.back(), 50)")
    gm.page.wait_for_url("about:blank")


def press_chromes_own_back(gm):
    """A mouse's Back button skips the entries that Chrome distrusts, as `go_back` does not.

    Nothing may look at the page between presses, since Playwright's scripts count as taps.
    """
    session = gm.page.context.new_cdp_session(gm.page)
    with gm.page.expect_event("framenavigated"):
        release = {"type": "mouseReleased", "button": "back", "x": 5, "y": 5}
        session.send("Input.dispatchMouseEvent", release)
    gm.page.wait_for_timeout(300)


def test_chromes_own_back_closes_one_page_after_another(new_gm):
    gm = new_gm(is_mobile=False).visit().sit_down(party("gamers"))
    gm.menu("Rules")
    wait_for_history(gm, layers=2)
    press_chromes_own_back(gm)
    press_chromes_own_back(gm)
    assert gm.page.url == gm.url
    expect(gm.row("Mara")).to_be_visible()


def test_escape_closes_one_thing_at_a_time_and_keeps_what_was_typed(gm):
    gm.sit_down(party("gamers")).details("Mara")
    gm.tap("Edit sheet")
    gm.type("Private notes", "Owes gold")
    gm.page.keyboard.press("Escape")
    expect(gm.button("Edit sheet")).to_be_focused()
    gm.tap("Edit sheet")
    expect(gm.box("Private notes")).to_have_value("Owes gold")


def test_a_notice_can_be_used_while_a_sheet_is_up(new_gm):
    gm = new_gm(expect_errors=True).visit().sit_down(party("gamers"))
    gm.command("no such command")
    gm.tap_row("Mara")
    expect(gm.page.locator(":modal")).to_have_count(1)
    gm.touch(gm.notices.get_by_role("button", name="Dismiss"))
    expect(gm.notices).to_be_empty()
    gm.expect_form("hit")


@pytest.mark.parametrize(("name", "entries"), [("Pay", 1), ("Next round", 1), ("Undo", -2)])
def test_only_undo_counts_both_taps_of_a_double_tap(gm, name, entries):
    campaign = fight("foregone")
    gm.sit_down(campaign)
    double_tap(gm, gm.page.get_by_role("button", name=name).first)
    assert len(gm.saved().log) == len(campaign.log) + entries
