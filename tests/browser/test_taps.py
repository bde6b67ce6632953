"""Faster than paper: the most taps that each common step may take, from the table screen."""

import pytest
from playwright.sync_api import expect

from browser.positions import BLOWS, GAMES, HEALER, MOOK, VICTIM, aftermath, fight, party, play

pytest_plugins = ["browser.phones"]
each_game = pytest.mark.parametrize("game", GAMES)


def as_usual(campaign):
    """Players roll their own dice and the app rolls the rest, as in a new campaign."""
    campaign.habits.dice = "players"
    return campaign


def test_opening_returns_to_the_fight_with_no_tap(new_gm):
    gm = new_gm().visit()
    for game in GAMES:
        campaign = fight(game)
        gm.sit_down(campaign).reopen()
        expect(gm.row(VICTIM[game])).to_be_visible()
        expect(gm.row(VICTIM[game])).to_contain_text(campaign.status(VICTIM[game]))
        expect(gm.button("End fight")).to_be_visible()


@each_game
def test_six_numbered_mooks_take_three(gm, game):
    gm.sit_down(party(game))
    template = gm.arrived_at.templates[1].name
    gm.tap("Add")
    gm.tick(template)
    gm.tap_value(6)
    expect(gm.row(f"{template} 6")).to_be_visible()
    assert gm.names()[4:] == [f"{template} {n}" for n in range(1, 7)]
    assert gm.taps <= 3


@each_game
def test_a_hit_on_a_mook_takes_two_and_starts_the_fight(gm, game):
    gm.sit_down(as_usual(party(game, mooks=1)))
    heaviest = {"gamers": "huge", "foregone": "maximum", "sirius": 15, "custom": 15}[game]
    gm.tap_row(f"{MOOK[game]} 1")
    gm.tap_value(heaviest)
    gm.answer_everything()
    expect(gm.button("End fight")).to_be_visible()
    assert gm.taps <= 2


@pytest.mark.parametrize(
    ("game", "blow", "questions"),
    [
        ("gamers", "small", ["place"]),
        ("foregone", "maximum", []),
        ("sirius", 10, ["critical"]),
        ("custom", 3, []),
    ],
)
def test_a_hit_on_a_player_takes_one_more_for_each_question_of_theirs(gm, game, blow, questions):
    gm.sit_down(as_usual(fight(game)))
    gm.tap_row({"gamers": "Osei", "foregone": "Boone", "sirius": "Juno", "custom": "Ash"}[game])
    gm.tap_value(blow)
    for key in questions:
        expect(gm.question).to_have_attribute("data-question", key)
        gm.touch(gm.question.locator("button[value]").first)
    expect(gm.sheet).to_have_count(0)
    assert gm.saved().earlier[-1].table == gm.arrived_at
    assert gm.taps <= 2 + len(questions)


@each_game
def test_a_grenade_takes_three_more_than_its_victims_and_one_to_undo(gm, game):
    gm.sit_down(as_usual(party(game, mooks=6)))
    victims = [f"{MOOK[game]} {n}" for n in (1, 3, 4, 6)]
    gm.tap("Hit several")
    gm.tick(*victims)
    gm.tap_value(BLOWS[game])
    saved = gm.saved()
    assert [name for name in saved.names if saved.status(name) != "Unhurt"] == victims
    assert gm.taps <= len(victims) + 3

    gm.tap("Undo")
    assert gm.saved().table == gm.arrived_at


@pytest.mark.parametrize("game", ["sirius", "foregone"])
def test_any_damage_to_99_takes_four_and_healing_three(gm, game):
    campaign = party(game, dice="app")
    victim, track = VICTIM[game], {"sirius": "fatal", "foregone": "blood"}[game]
    gm.sit_down(campaign).tap_row(victim)
    if game == "sirius":
        gm.tap("More: Points of damage", "90+", "97")
    else:
        gm.tap("90", "7")
        gm.tap_value("normal")
    assert 97 in gm.saved().last_entry.inputs.values()
    assert gm.taps == 4

    play(campaign, "correct", victim, **{track: 8})
    gm.sit_down(campaign).tap_row(victim)
    gm.tap("Heal", "5")
    assert gm.saved().state(victim)[track] == 13
    assert gm.taps == 3


@each_game
def test_ending_the_fight_takes_two(gm, game):
    gm.sit_down(as_usual(fight(game, mooks=6)))
    gm.end_the_fight()
    gm.answer_everything()
    assert gm.saved().table == aftermath(game, mooks=6).table
    assert gm.taps <= 2


@pytest.mark.parametrize(
    ("game", "patient", "go", "result"),
    [
        ("gamers", "Mara", "Give first aid", 9),
        ("foregone", "Little Sal", None, 3),
        ("sirius", "Kit", "Stabilize", "pass"),
    ],
)
def test_treating_someone_takes_five(gm, game, patient, go, result):
    campaign = as_usual(aftermath(game))
    gm.sit_down(campaign)
    gm.treat(patient)
    if go:
        gm.tap(go)
    gm.tap_value(result)
    gm.answer_everything()

    saved = gm.saved()
    assert saved.last_entry.inputs["healer"] == campaign[HEALER[game]].id
    assert saved.state(patient) != campaign.state(patient)
    assert gm.taps <= 5


def test_the_healer_is_remembered(gm):
    campaign = aftermath("gamers")
    gm.sit_down(campaign)
    gm.treat("Mara")
    gm.choose("Healer", campaign["Wren"].id)
    gm.tap("Give first aid")
    gm.tap_value(5)

    gm.treat("Osei")
    expect(gm.sheet.get_by_role("combobox", name="Healer")).to_have_value(campaign["Wren"].id)


def convalescents(game):
    campaign = as_usual(aftermath(game))
    if game == "foregone":
        play(campaign, "first_aid", "Little Sal", 1)
    elif game == "sirius":
        play(campaign, "stabilize", "Kit", by="regen")
        play(campaign, "house_rules", fatal_rate="1 day")
    return campaign


@each_game
def test_two_weeks_of_rest_take_five_with_their_account(gm, game):
    gm.sit_down(convalescents(game))
    gm.rest_two_weeks()
    expect(gm.page.get_by_role("banner")).to_contain_text("Day 15")

    gm.open_result()
    assert gm.sheet.get_by_role("heading", name="Day").count() >= 3
    assert gm.taps <= 5


@pytest.mark.parametrize(("game", "blow", "roll"), [("gamers", "small", 3), ("sirius", 11, "pass")])
def test_a_real_die_takes_one_tap_and_the_log_says_who_rolled(gm, game, blow, roll):
    gm.sit_down(party(game, dice="app", mooks=2))
    gm.tap_row(f"{MOOK[game]} 1")
    gm.tap_value(blow)
    by_the_app = gm.saved().last_entry.text
    assert "The app rolled" in by_the_app
    assert "You rolled" not in by_the_app

    gm.tap_row(f"{MOOK[game]} 2")
    gm.tap("Help")
    gm.choose("Dice", "table")
    gm.taps = 0
    gm.tap_value(blow, roll)
    gm.answer_everything()
    rolls = [answer for answer in gm.saved().last_entry.answers if answer.by == "table"]
    assert gm.taps == 1 + len(rolls) == 3

    gm.open_result()
    expect(gm.sheet).to_contain_text("You rolled")
    expect(gm.sheet).not_to_contain_text("The app rolled")
