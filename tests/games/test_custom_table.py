"""Where a game of the table's own meets the screens that every game shares."""

import pytest

from sawbones.engine.play import read_form
from sawbones.engine.table import ORIGINS
from tables import play, table_of, treatments
from ui.fake_phone import FakePhone


def hurt_on_both_sides():
    table = table_of("custom", Cleo={}, Foe={"role": "game_master"})
    play(table, "use_rules", starter="health_levels")
    play(table, "hit", ["Cleo", "Foe"], points=1, track="grave")
    return table


def ticked(table, given):
    form = read_form(table.actions["rest"], table.position, given, {})
    return [table.position[who].name for who in form.action.resters]


def test_rest_opens_with_only_the_party_ticked():
    assert ticked(hurt_on_both_sides(), {}) == ["Cleo"]


def test_the_rest_that_is_offered_for_an_enemy_has_them_ticked():
    table = hurt_on_both_sides()
    offered = (it.offer.action for it in treatments(table, "Foe").values())
    (rest,) = [it for it in offered if it.id == "rest"]
    assert ticked(table, rest.inputs) == ["Foe"]


@pytest.mark.parametrize(("ends", "left"), [(True, 0), (False, 2)])
def test_ending_the_fight_from_name_and_clock_heals_what_its_end_heals(ends, left):
    table = table_of("custom", Cleo={})
    play(table, "use_rules", starter="stress")
    play(table, "hit", "Cleo", points=2, track="stress")
    (fight,) = table.table.fights
    play(table, "edit_campaign", name="Later", **{fight: not ends})
    assert table["Cleo"].patient.damage.get("stress", 0) == left


@pytest.mark.parametrize(("game", "has_a_book"), [("custom", False), ("gamers", True)])
def test_the_legend_of_the_rules_has_only_the_origins_in_use(game, has_a_book):
    phone = FakePhone(sample=game)
    phone.send("go", f"rules:{game}")
    assert ORIGINS["assumed"][1] in phone.text
    assert (ORIGINS["printed"][1] in phone.text) == has_a_book
