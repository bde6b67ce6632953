"""Faster than paper: the most taps that each common step may take, from the table screen."""

import pytest

from browser.positions import BLOWS, GAMES, HEALER, MOOK, VICTIM, aftermath, fight, party, play
from sawbones.engine.limits import WEEK
from ui.fake_game_master import FakeGameMaster, name_of

each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def gm():
    return FakeGameMaster()


def as_usual(campaign):
    """Players roll their own dice and the app rolls the rest, as in a new campaign."""
    campaign.habits.dice = "players"
    return campaign


@each_game
def test_opening_returns_to_the_fight_with_no_tap(gm, game):
    campaign = fight(game)
    gm.sit_down(campaign)
    assert not gm.phone.app.screen.pages
    gm.expect_row(VICTIM[game], campaign.status(VICTIM[game]))
    gm.expect_in("dock", "End fight")


@each_game
def test_six_numbered_mooks_take_three(gm, game):
    gm.sit_down(party(game))
    template = gm.arrived_at.templates[1].name
    gm.tap("Add")
    gm.tick(template)
    gm.tap_value(6)
    gm.expect_no_sheet()
    assert gm.names()[4:] == [f"{template} {n}" for n in range(1, 7)]
    assert gm.taps <= 3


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
        gm.touch(gm.find_all(f"*[@data-question='{key}']//button[@value]")[0])
    gm.expect_no_sheet()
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
    (chosen,) = [
        it for it in gm.find_all("select[@name='healer']/option") if "selected" in it.attrib
    ]
    assert chosen.get("value") == campaign["Wren"].id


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
    gm.expect_in("head", "Day 15")

    gm.open_result()
    assert sum("Day" in heading for heading in gm.texts("*[@data-sheet]//h3")) >= 3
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
    gm.expect_in("sheet", "You rolled")
    gm.expect_not_in("sheet", "The app rolled")


def with_an_ambush(game):
    campaign = party(game)
    play(campaign, "add_mooks", template=MOOK[game], count=3, group="Ambush", off_stage=True)
    return campaign


@each_game
def test_a_prepared_group_comes_on_or_is_dismissed_in_three(gm, game):
    gm.sit_down(with_an_ambush(game))
    assert len(gm.names()) == 4
    gm.tap("Bring on Ambush")
    assert gm.names()[-1] == f"{MOOK[game]} 3"
    assert gm.taps <= 3

    gm.sit_down(with_an_ambush(game))
    (group,) = [it for it in gm.find_all("button") if name_of(it).startswith("Ambush")]
    gm.touch(group)
    gm.tap_card("Dismiss")
    gm.expect_in("result", "dismissed")
    assert len(gm.saved().names) == 4
    assert gm.taps <= 3


@each_game
def test_a_condition_used_before_takes_four_for_three_rounds(gm, game):
    campaign = fight(game, mooks=1)
    play(campaign, "condition", f"{MOOK[game]} 1", name="Hexed", amount=1)
    gm.sit_down(campaign).tap_row(VICTIM[game])
    gm.tap("Condition", "Hexed", "3")
    gm.expect_row(VICTIM[game], "Hexed · 3 rounds")
    assert gm.taps <= 4


def test_two_of_five_rest_a_week_in_a_clinic_in_eight(gm):
    campaign = party("gamers")
    play(campaign, "add", name="Ines")
    for name in campaign.names:
        play(campaign, "correct", name, strength=1, reflexes=2)
    gm.sit_down(campaign)

    gm.tap("Time", "Rest", "None")
    gm.tick("Mara", "Ines", "Clinic")
    assert sorted(gm.texts("*[@id='advice']//figure/ul/li//b/bdi")) == ["Ines", "Mara"]
    gm.tap("7")
    gm.tap_value("days")
    gm.expect_in("result", "7 days of rest")
    assert gm.taps <= 8

    after, resting = gm.saved(), {campaign["Mara"].id, campaign["Ines"].id}
    assert after.table.clock == campaign.table.clock + WEEK
    assert after.last_entry.inputs["surroundings"] == 2
    assert set(after.last_entry.inputs["resting"]) == resting
    assert {answer.who for answer in after.last_entry.answers} == resting
    for name in ("Doc Ellery", "Osei", "Wren"):
        assert after.state(name) == campaign.state(name)
