"""Attackers, their weapons, and who takes part in a conflict."""

import json
from dataclasses import replace

import pytest

from sawbones.engine.play import read_form
from sawbones.games.gamers.harm import Hit
from tables import hints, play, state, table_of, treatments
from ui.fake_phone import FakePhone


def brawl():
    table = table_of("gamers", Mara={}, Osei={"strength": "B"})
    play(table, "add_mooks", template="Thug", count=2)
    return table


def on_screen(table, victim, **given):
    """Return the hit as its sheet opens."""
    given["who"] = [table[victim].id]
    return read_form(Hit, table.position, given, table.habits.remembered).action


def test_a_player_rolls_their_own_damage_and_the_app_rolls_a_mooks():
    table = brawl()
    table.habits.dice = "players"
    table.play("hit", "Thug 1", attacker="Osei", weapon="small")
    assert (table.question.key, table.question.prompt) == ("damage", "Osei's damage")
    table.answer(1)
    assert table.last_entry.summary.startswith("Thug 1 takes 3 injury from Osei.")
    play(table, "hit", "Mara", attacker="Thug 2", weapon="small")
    assert table.last_entry.answers[0].by == "app"


@pytest.mark.parametrize(("modifier", "left"), [(2, 1), (-3, 6)])
def test_a_damage_modifier_is_added_with_the_bonus(modifier, left):
    table, blow = brawl(), {"attacker": "Osei", "modifier": modifier}
    play(table, "hit", "Mara", **blow, weapon="small", answers=[2, "strength"])
    assert state(table, "Mara", "strength") == left


def test_the_odds_follow_the_modifier():
    assert hints(brawl(), "hit", "weapon", who="Mara")["small"] == ["0% knockout"]
    assert hints(brawl(), "hit", "weapon", who="Mara", modifier=3)["small"] == ["50% knockout"]


def test_a_hit_that_comes_to_nothing_is_not_first_blood():
    table = brawl()
    play(table, "hit", "Mara", modifier=-5, weapon="small", answers=[2])
    assert table.last_entry.summary == "Mara takes no injury."
    assert not table["Mara"].patient.physical.first_blood


def test_each_attackers_weapon_is_remembered_on_screen_only():
    table = brawl()
    rifle = {"attack": "ranged", "weapon": "large", "modifier": 1}
    play(table, "hit", "Thug 1", attacker="Osei", **rifle, answers=[3, "strength"])
    play(table, "hit", "Thug 1", attacker="Mara", weapon="small", answers=[1])
    assert on_screen(table, "Thug 2", attacker="Osei").inputs.items() >= rifle.items()
    maras = on_screen(table, "Thug 2", attacker="Mara")
    assert (maras.attack, maras.weapon, maras.modifier) == ("muscle", "small", 0)
    play(table, "hit", "Thug 2", attacker="Osei", weapon="small", answers=[1, "strength"])
    assert state(table, "Thug 2", "strength") == 7 - 1 - 2


def test_mental_stays_selected_only_while_a_mental_conflict_is_on():
    table = brawl()
    play(table, "hit", "Mara", attack="mental", weapon="small", answers=[1, "mind"])
    assert on_screen(table, "Mara").attack == "mental"
    assert on_screen(table, "Mara", attacker="Osei").attack == "mental"
    play(table, "end_fight")
    assert on_screen(table, "Mara").attack == "muscle"


def test_whoever_has_the_turn_is_the_attacker_on_screen_but_never_of_themselves():
    table = brawl()
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    osei = table["Osei"].id
    table.table = replace(table.table, turn_order=[osei], turn=osei)
    assert on_screen(table, "Thug 1").attacker == osei
    assert on_screen(table, "Osei").attacker == "none"
    play(table, "hit", "Thug 1", weapon="small", answers=[1, "strength"])
    assert state(table, "Thug 1", "strength") == 6


def test_those_off_stage_take_no_fatigue():
    table = brawl()
    play(table, "send_off", group="Thugs")
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    play(table, "end_fight")
    assert [table.status(it) == "Unhurt" for it in table.names] == [False, False, True, True]


def test_a_remembered_modifier_is_shown_and_stepped_from():
    phone = FakePhone(sample="gamers")
    phone.campaign.habits.remembered["muscle_modifier_of_c3"] = "2"
    phone.send("open", json.dumps(["hit", {"who": ["c1"], "attacker": "c3"}]), {})

    def shown():
        (box,) = [it for it in phone.reachable() if it.attributes.get("name") == "modifier"]
        return box.attributes["value"]

    assert shown() == "2"
    phone.tap("Raise Damage modifier")
    assert shown() == "3"


def test_a_hit_that_is_moved_to_its_attacker_is_by_their_own_hand():
    table = brawl()
    play(table, "hit", "Mara", attacker="Osei", weapon="small", answers=[1, "strength"])
    table.amend(1, who="Osei")
    assert table.last_entry.summary.startswith("Osei takes 3 injury by their own hand.")


def test_with_the_whole_party_out_no_enemy_is_proposed_as_their_healer():
    table = brawl()
    for name in ("Mara", "Osei"):
        play(table, "correct", name, strength=0)
    care = treatments(table, "Mara")["First aid"]
    assert care.gain.startswith("An outsider")
    assert care.offer.action.healer == "other"
    opened = read_form(table.actions["first_aid"], table.position, {"who": table["Mara"].id}, {})
    assert opened.action.healer == "other"
