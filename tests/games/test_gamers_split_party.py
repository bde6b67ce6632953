"""One stretch of rest, in several places."""

import pytest

from sawbones.engine.odds import Forecast
from sawbones.engine.play import read_form
from sawbones.games.gamers.rest import Rest
from tables import advice, hints, play, refusal, state, table_of
from worked_examples.gamers import recovery_odds

SPLIT = {
    "resting": ["Mara", "Osei"],
    "surroundings": 2,
    "physical_carer": "Doc",
    "split": True,
    "resting_2": ["Osei"],
    "surroundings_2": -2,
}


@pytest.fixture
def table():
    table = table_of("gamers", Mara={}, Osei={}, Wren={}, Doc={"physician": 2})
    for name in ("Mara", "Osei", "Wren"):
        play(table, "correct", name, strength=5)
    return table


def strengths(table):
    return [state(table, name, "strength") for name in ("Mara", "Osei", "Wren")]


def test_each_place_has_its_own_surroundings_and_carer_and_the_rest_travel(table):
    clock = table.table.clock
    # Doc succeeds. Mara's 5 is enough with +3, and Osei's 9 is not with −2.
    play(table, "rest", **SPLIT, daily="asked", answers=[6, 5, 9])
    assert strengths(table) == [6, 5, 5]
    assert table.table.clock - clock == 24 * 3600


def test_three_places_each_have_their_own(table):
    plan = {"resting_2": "Osei", "resting_3": "Wren", "surroundings_2": -4, "surroundings_3": 2}
    carer = {"physical_carer_2": "other", "physical_skill_2": 5}
    play(table, "rest", split=True, **plan, **carer, daily="asked", answers=[7, 3, 11, 6])
    assert strengths(table) == [5, 6, 6]


def test_a_carer_cannot_be_in_two_places(table):
    assert refusal(table, "rest", **SPLIT, physical_carer_2="Doc") == "Doc is in another place."
    elsewhere = SPLIT | {"physical_carer": "Osei"}
    assert refusal(table, "rest", **elsewhere) == "Osei is in another place."


def test_the_forecast_follows_the_split(table):
    shown = {it.name: it for it in advice(table, "rest", Forecast, **SPLIT)}
    assert {name: it.by_day for name, it in shown.items()} == {
        "Mara": recovery_odds(table, "Mara", "physical", 60, 2, carer_skill=2),
        "Osei": recovery_odds(table, "Osei", "physical", 60, -2),
    }
    likely = shown["Osei"].day_reaching(5)
    assert hints(table, "rest", "surroundings_2", **SPLIT)["-2"] == [f"{likely} days"]

    def both_healed(end):
        return end.states["Mara"]["strength"] == end.states["Osei"]["strength"] == 7

    odds = table.odds("rest", SPLIT, both_healed)
    assert odds[True] == shown["Mara"].by_day[1] * shown["Osei"].by_day[1]


def test_enemies_are_unticked_on_screen_but_a_program_that_names_nobody_rests_all(table):
    play(table, "add_mooks", template="Thug", count=1)
    play(table, "correct", "Thug 1", strength=6)
    assert read_form(Rest, table.position, {}, {}).action.resting == ["c1", "c2", "c3"]
    play(table, "rest", daily="asked", answers=[8, 8, 8, 8])
    assert table.status("Thug 1") == "Unhurt"
