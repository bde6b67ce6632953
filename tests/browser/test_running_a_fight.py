"""A whole fight with no paper: the most taps that each step may take, and what stays in view."""

import pytest
from playwright.sync_api import expect

from browser.positions import MOOK, VICTIM, aftermath, fight, party, play

pytest_plugins = ["browser.phones"]
GAMES = ["gamers", "foregone", "sirius"]
each_game = pytest.mark.parametrize("game", GAMES)
SMALL_PHONE = {"width": 360, "height": 560}
IS_CUT_OFF = "it => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1"


@pytest.mark.parametrize("game", [*GAMES, "custom"])
def test_a_hit_on_a_mook_takes_two_and_starts_the_fight(gm, game):
    gm.sit_down(party(game, dice="players", mooks=1))
    heaviest = {"gamers": "huge", "foregone": "maximum", "sirius": 15, "custom": 15}[game]
    gm.tap_row(f"{MOOK[game]} 1")
    gm.tap_value(heaviest)
    gm.answer_everything()
    expect(gm.button("End fight")).to_be_visible()
    assert gm.taps <= 2


@each_game
def test_the_next_round_takes_one_and_leaves_the_result_in_view(gm, game):
    campaign = fight(game)
    gm.sit_down(campaign).tap("Next round")
    expect(gm.page.locator("#head")).to_contain_text("Round 2")
    expect(gm.result).to_contain_text(campaign.last_entry.summary)
    assert gm.saved().table.clock == campaign.table.clock + campaign.table.house_rules.round_length
    assert gm.taps == 1


@each_game
def test_the_next_turn_takes_one_and_brings_its_row_into_view(gm, game):
    campaign = party(game, mooks=12)
    play(campaign, "turn_order", who=[VICTIM[game], f"{MOOK[game]} 12"])
    gm.sit_down(campaign).tap("Next turn")
    expect(gm.row(f"{MOOK[game]} 12")).to_contain_text("Their turn")
    expect(gm.row(f"{MOOK[game]} 12")).to_be_in_viewport(ratio=0.9)
    expect(gm.row(VICTIM[game])).not_to_contain_text("Their turn")
    assert gm.taps == 1


@each_game
def test_a_pasted_party_of_five_takes_four_and_the_paste(gm, game):
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    gm.sit_down(party(game)).tap("Add", "Paste a party")
    gm.touch(gm.sheet.get_by_role("textbox"))
    gm.page.keyboard.insert_text("\n".join(f"{name}\t4" for name in names))
    expect(gm.page.locator("#party-preview bdi")).to_have_text(names)
    gm.tap("Add them")
    assert gm.names()[4:] == names
    assert gm.taps <= 4


def test_an_order_is_tapped_and_a_group_folds(gm):
    gm.sit_down(party("sirius", mooks=2)).tap("Set a turn order", "Guards group of 2", "Kit")
    gm.tap("Use this order")
    expect(gm.row("Guard 2")).to_contain_text("Their turn")
    gm.tap("Guards · 2 of 2 standing")
    expect(gm.row("Guard 2")).to_have_count(0)
    gm.tap("Guards · 2 of 2 standing · Their turn", "Next turn")
    expect(gm.row("Kit")).to_contain_text("Their turn")
    expect(gm.row("Guard 2")).to_be_visible()


@each_game
def test_a_label_is_never_cut_off(gm, game):
    campaign = party(game)
    play(campaign, "add_mooks", name="Crossbowman " * 6, count=4, labels="colours")
    row = gm.sit_down(campaign).row(campaign.names[-1])
    row.scroll_into_view_if_needed()
    expect(row.get_by_text("Yellow")).to_be_in_viewport(ratio=0.99)


def test_the_result_never_hides_a_death(gm):
    campaign = party("sirius", dice="app", mooks=6)
    for points in (9, 9):
        campaign.play("hit", campaign.names[4:], points=points)
    deaths = gm.sit_down(campaign).result.locator("b")
    expect(deaths).to_have_text([f"{name} is dead." for name in campaign.names[4:]])
    expect(deaths.last).to_be_in_viewport(ratio=0.99)
    assert not gm.result.locator(".last").evaluate(IS_CUT_OFF)


@pytest.mark.parametrize(
    ("game", "action"),
    [
        *((game, "hit") for game in GAMES),
        ("gamers", "first_aid"),
        ("gamers", "rest"),
        ("foregone", "first_aid"),
        ("foregone", "cauterize"),
        ("sirius", "stabilize"),
    ],
)
def test_every_choice_is_in_view_with_its_button_on_a_small_phone(gm, game, action):
    campaign = aftermath(game)
    gm.page.set_viewport_size(SMALL_PHONE)
    who = {} if action == "rest" else {"who": campaign[VICTIM[game]].id}
    gm.sit_down(campaign).command("open", [action, who])
    gm.wait_for_odds()
    # A tool only leads to another form, and one that the table offers too may give up its room.
    choices = "form .chip, form select, .sheet-foot button:not(.tool), .tool:visible"
    for control in gm.sheet.locator(choices).all():
        expect(control).to_be_in_viewport(ratio=0.95)


def test_nothing_moves_when_an_error_clears(gm):
    campaign = party("sirius")
    gm.sit_down(campaign).command("open", ["add", {"name": "Zed"}])
    gm.type("Brawn", "9")
    gm.tap("Add")
    expect(gm.sheet.locator(".error")).to_be_visible()
    before = gm.button("Lower Brawn").bounding_box(), gm.button("Raise Armor").bounding_box()
    gm.tap("Lower Brawn")
    expect(gm.sheet.locator(".error")).to_have_count(0)
    assert before == (
        gm.button("Lower Brawn").bounding_box(),
        gm.button("Raise Armor").bounding_box(),
    )


@pytest.mark.parametrize("action", ["hit", "first_aid", "rest", "edit"])
def test_nothing_moves_when_advice_arrives(gm, action):
    campaign = aftermath("gamers")
    who = {} if action == "rest" else {"who": campaign["Mara"].id}
    gm.sit_down(campaign).command("open", [action, who])
    controls = gm.sheet.locator(".field :is(button, input, select)")
    places = "all => all.map((it) => Math.round(it.getBoundingClientRect().top))"
    gm.wait_for_odds()
    before = controls.evaluate_all(places)
    gm.odds().evaluate("it => it.insertAdjacentHTML('beforeend', '<p>Late advice.</p>'.repeat(20))")
    assert controls.evaluate_all(places) == before


def test_a_large_grid_leaves_room_for_what_its_question_is_about(gm):
    campaign = party("gamers")
    campaign.play("hit", "Mara", weapon="huge")
    gm.page.set_viewport_size({"width": 360, "height": 440})
    gm.sit_down(campaign)
    expect(gm.sheet.get_by_text("Roll 4d6")).to_be_in_viewport(ratio=0.99)
    expect(gm.button("Roll for me")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("weapon", ["small", "huge"])
def test_a_damage_roll_shows_all_its_buttons_and_none_covers_another(gm, weapon):
    campaign = fight("gamers")
    campaign.play("hit", "Mara", weapon=weapon)
    gm.sit_down(campaign)
    grid = gm.question.locator(".grid").bounding_box()
    assert grid["y"] + grid["height"] <= gm.button("Roll for me").bounding_box()["y"]
    for control in gm.question.get_by_role("button").all():
        expect(control).to_be_in_viewport(ratio=0.99)
