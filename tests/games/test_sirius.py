"""Moments of The Sirius Galaxy that the worked examples leave out."""

import pytest

from sawbones.engine.campaign.handing_off import card_of, delivery_of
from sawbones.engine.limits import DAY, HOUR
from sawbones.engine.odds import Note
from tables import advice, notes, origin_of, play, refusal, state, table_of, wait

BLEEDING = {"fatal": 3, "bleeding": True, "passed_out": True}


def kit(rules=None, **now):
    table = table_of("sirius", rules, Kit={"brawn": 2}, Juno={"first_aid": 6})
    if now:
        play(table, "correct", "Kit", **now)
    return table


def hit(table, damage, points, *answers):
    play(table, "hit", "Kit", damage=damage, points=points, answers=answers)


def test_a_new_campaign_asks_the_table_to_check_the_sheets_numbers():
    table = kit()
    (note,) = table.game.advisor.table_notes(table.position)
    assert "4, 4, 4, 4" in note.text
    assert "0, −1, −2, −3" in note.text
    play(table, note.offers[0].action.id)
    assert not list(table.game.advisor.table_notes(table.position))


@pytest.mark.parametrize(
    ("lost", "words"),
    [
        (6, "Scratched"),
        (7, "Hurt · −1 to rolls"),
        (10, "Hurt · −1 to rolls"),
        (11, "Injured · −2 to rolls"),
        (14, "Injured · −2 to rolls"),
        (15, "Incapacitated · −3 to rolls · can't sprint"),
    ],
)
def test_a_level_begins_when_its_first_dot_is_lost(lost, words):
    assert kit(fatal=18 - lost).status("Kit") == words


def test_brawn_0_rolls_one_die_and_the_tables_own_die_is_used():
    table = table_of("sirius", {"die": 10, "target": 8}, Kit={"brawn": 0})
    table.play("hit", "Kit", points=10)
    assert table.question.dice.instruction == "Roll 1d10. It passes if any die shows 8 or more."
    table.answer("pass")
    table.answer(10)
    assert table.status("Kit") == "Dazed and limping for 1 min 40 s · Injured · −4 to rolls"


def test_a_target_that_the_die_cannot_roll_is_refused():
    assert refusal(kit(), "house_rules", die=4) == "No d4 can roll a target of 6."


def test_a_critical_goes_by_the_points_dealt_even_on_the_unconscious():
    table = kit(bashing=2, knocked_out=True)
    table.play("hit", "Kit", damage="bashing", points=12)
    assert (table.question.key, table.question.dice.name) == ("critical", "2d8")
    table.answer("pass")
    table.answer(1)
    assert state(table, "Kit", "bashing", "fatal", "conscious") == (0, 18, False)


def test_a_daze_hinders_the_critical_roll():
    table = kit(dazed="30 s")
    table.play("hit", "Kit", points=10)
    assert table.question.dice.name == "2d8"


def test_of_two_dazes_the_later_end_holds():
    table = kit(dazed="50 s")
    hit(table, "fatal", 10, "pass", 2)
    assert table["Kit"].timers == {"dazed": 50}
    hit(table, "bashing", 10, "pass", 8)
    assert table["Kit"].timers == {"dazed": 80}


def test_a_bashing_knock_out_leaves_a_daze_and_a_longer_knock_out_running():
    table = kit(dazed="50 s", out="30 min")
    hit(table, "bashing", 10, "fail", 1)
    assert table["Kit"].timers == {"dazed": 50, "out": 1800}


def test_the_spared_lose_a_dot_and_can_buy_it_back():
    table = kit()
    hit(table, "fatal", 10, "fail", "permanent_injury", "brawn", 3)
    assert state(table, "Kit", "brawn", "fatal", "bashing", "dazed") == (1, 7, 17, True)
    assert origin_of(table, "is dazed for") == "assumed"
    play(table, "buy_back", "Kit", aptitude="Brawn")
    assert state(table, "Kit", "brawn", "fatal", "bashing") == (2, 8, 18)
    assert "nothing to pick" in refusal(table, "buy_back", "Kit", aptitude="Brawn")


def test_a_lost_brawn_dot_never_kills():
    table = kit(fatal=11)
    hit(table, "fatal", 10, "fail", "permanent_injury", "Brawn", 3, "pass")
    assert state(table, "Kit", "brawn", "fatal", "dead") == (1, 1, False)


def test_the_app_never_decides_the_death_of_a_players_avatar():
    table = kit()
    table.play("hit", "Kit", points=10)
    table.answer("fail")
    assert (table.question.key, table.question.asking) == ("verdict", "always")


def test_passing_the_incapacitation_roll_wakes_nobody():
    table = kit(fatal=3, passed_out=True)
    hit(table, "fatal", 1, "pass")
    assert state(table, "Kit", "conscious", "bleeding") == (False, False)
    hit(table, "fatal", 1, "fail")
    assert state(table, "Kit", "bleeding")


def test_only_the_track_that_was_hit_calls_for_the_roll():
    table = kit(fatal=3)
    hit(table, "bashing", 9)
    assert state(table, "Kit", "conscious", "modifier") == (True, -3)


def test_the_dead_have_no_other_state_until_an_edit_brings_them_back():
    table = kit(**BLEEDING, dazed="1 min")
    hit(table, "fatal", 3)
    assert state(table, "Kit", "dead", "bleeding", "dazed") == (True, False, False)
    for action, inputs in [("hit", {"points": 1}), ("heal", {"points": 1}), ("stabilize", {})]:
        assert "Kit is dead" in refusal(table, action, "Kit", **inputs)
    play(table, "correct", "Kit", dead=False)
    assert "Kit wakes. Kit: Fatal points 0 → 1." in table.last_entry.summary
    table.undo()
    play(table, "correct", "Kit", fatal=5)
    assert table.status("Kit") == "Injured · −2 to rolls"


def test_correcting_fatal_to_0_is_logged_as_a_death():
    assert kit(fatal=0).last_entry.summary == "Kit, Fatal points: 18 → 0. Kit is dead."


def test_a_hurt_healer_rolls_fewer_dice_and_an_unconscious_one_none():
    table = kit(**BLEEDING)
    play(table, "correct", "Juno", bashing=5)
    table.play("stabilize", "Kit", healer="Juno")
    assert table.question.dice.name == "4d8"
    table.cancel()
    assert refusal(table, "stabilize", "Kit", healer="Kit") == "Kit is unconscious."


def test_time_heals_nothing_until_the_rates_are_set_in_one_tap():
    table = kit(bashing=10, fatal=10)
    wait(table, 2, "weeks")
    assert state(table, "Kit", "bashing", "fatal") == (10, 10)
    (offer,) = [offer for note in advice(table, "wait", Note) for offer in note.offers]
    assert (offer.label, offer.at_once) == (
        "Set the rates to 1 Bashing every hour and 1 Fatal every day",
        True,
    )
    play(table, offer.action.id, **offer.action.inputs)
    wait(table, 3, "hours")
    assert state(table, "Kit", "bashing", "fatal") == (13, 10)
    wait(table, 21, "hours")
    assert state(table, "Kit", "bashing", "fatal") == (18, 11)


def test_a_point_regained_with_time_wakes_the_knocked_out():
    table = kit({"bashing_rate": HOUR}, bashing=0, knocked_out=True)
    wait(table, 59, "minutes")
    assert not state(table, "Kit", "conscious")
    wait(table, 1, "minutes")
    assert state(table, "Kit", "bashing", "conscious") == (1, True)


def test_the_bleeding_regain_no_fatal_points_until_they_are_stable():
    table = kit({"fatal_rate": "5 min", "bashing_rate": "5 min"}, bashing=10, **BLEEDING)
    wait(table, 15, "minutes")
    assert state(table, "Kit", "fatal", "bashing") == (2, 13)
    play(table, "stabilize", "Kit", by="regen")
    wait(table, 5, "minutes")
    assert state(table, "Kit", "fatal", "conscious") == (3, True)


def test_the_unhurt_bank_no_healing():
    table = kit({"fatal_rate": DAY})
    wait(table, 23, "hours")
    hit(table, "fatal", 2)
    wait(table, 23, "hours")
    assert state(table, "Kit", "fatal") == 16


def test_a_victim_resists_a_knock_out_with_their_modifier():
    table = kit(fatal=11, dazed="1 min")
    table.play("knock_out", "Kit", approach="front_relaxed")
    table.answer(1)
    assert table.question.dice.name == "1d8"


def test_the_unconscious_cannot_be_surprised():
    table = kit(out="1 min")
    assert refusal(table, "knock_out", "Kit", approach="behind") == "Kit is already unconscious."


def test_smaller_tracks_by_house_rule_kill_nobody():
    table = kit(fatal=5)
    play(table, "house_rules", dots=[4, 1, 1, 1])
    assert state(table, "Kit", "fatal", "dead") == (1, False)
    assert "Kit: Bashing points 18 → 9, Fatal points 5 → 1." in table.last_entry.summary


@pytest.mark.parametrize(
    ("action", "inputs", "told"),
    [
        ("house_rules", {"dots": [1, 2, 4, 4]}, "2 → 1"),
        ("edit", {"who": "Kit", "brawn": 5}, "2 → 5"),
    ],
)
def test_points_that_an_edit_moves_are_shown_first_and_logged(action, inputs, told):
    table = kit(fatal=2)
    assert f"Fatal points {told}" in notes(table, action, **inputs)[0]
    play(table, action, **inputs)
    assert f"Fatal points {told}" in table.last_entry.summary


def test_a_hand_off_into_fewer_dots_says_what_it_did():
    home, table = kit(fatal=2), table_of("sirius", {"dots": [1, 2, 4, 4]})
    table.admit(delivery_of(card_of(home, home["Kit"].id), table))
    assert "Fatal points 2 → 1" in table.last_entry.summary


def test_only_a_mook_ever_dies_unasked():
    table = kit()
    play(table, "edit", "Kit", role="game_master")
    table.play("hit", "Kit", points=12)
    table.answer("fail")
    assert (table.question.key, table.question.asking) == ("verdict", "always")


@pytest.mark.parametrize(
    ("before", "correction", "after"),
    [
        ({"bashing": 2, "knocked_out": True}, {"bashing": 18}, (True, False)),
        ({"bashing": 2, "knocked_out": True}, {"bashing": 3}, (True, False)),
        (BLEEDING, {"fatal": 18}, (True, False)),
        (BLEEDING, {"fatal": 4}, (True, False)),
        (BLEEDING, {"fatal": 2}, (False, True)),
        ({"fatal": 9}, {"bashing": 0}, (False, False)),
        ({"bashing": 2}, {"bashing": 3, "knocked_out": True}, (False, False)),
    ],
)
def test_a_correction_brings_about_what_follows_unless_it_says_otherwise(before, correction, after):
    table = kit(**before)
    play(table, "correct", "Kit", **correction)
    assert state(table, "Kit", "conscious", "bleeding") == after


def test_nobody_can_be_made_whole_and_out_for_good():
    assert "the rules make this no" in refusal(kit(), "correct", "Kit", knocked_out=True)


def test_unticking_a_brawn_scar_returns_the_dot_and_none_is_bought_past_the_most():
    table = kit()
    hit(table, "fatal", 10, "fail", "permanent_injury", "Brawn", 3)
    assert "Fatal points 8 → 7, Brawn 2 → 1" in table.last_entry.summary
    play(table, "correct", "Kit", scars=[])
    assert state(table, "Kit", "brawn", "fatal") == (2, 8)
    table.undo()
    play(table, "edit", "Kit", brawn=5)
    assert "goes no higher" in refusal(table, "buy_back", "Kit", aptitude="Brawn")


def test_a_lost_brawn_dot_that_takes_the_last_bashing_point_knocks_out():
    table = kit(bashing=1)
    hit(table, "fatal", 10, "fail", "permanent_injury", "Brawn", 3)
    assert state(table, "Kit", "bashing", "conscious") == (0, False)
    assert "Kit is knocked out" in table.last_entry.summary


@pytest.mark.parametrize(
    ("served", "rate", "days"), [(0, "1 week", 21), (1, "1 week", 20), (1, "1 day", 2)]
)
def test_time_served_carries_over_to_a_changed_rate(served, rate, days):
    table = kit({"fatal_rate": "2 days"}, fatal=15)
    if served:
        wait(table, served, "days")
    play(table, "house_rules", fatal_rate=rate)
    play(table, "wait", until="healed")
    assert (table.last_entry.until - table.last_entry.at, state(table, "Kit", "fatal")) == (
        days * DAY,
        18,
    )


def test_the_bleeding_rule_reaches_those_already_incapacitated():
    table = kit(fatal=3)
    play(table, "house_rules", bleeding="always")
    assert "Kit is bleeding." in table.last_entry.summary
    play(table, "house_rules", bleeding="after_failed_roll")
    assert not state(table, "Kit", "bleeding")


def test_waking_in_a_long_wait_is_in_its_result():
    table = kit({"bashing_rate": HOUR}, bashing=0)
    wait(table, 2, "days")
    assert table.last_entry.summary == "2 days later. Kit wakes. Kit: Bashing points 0 → 18."


def test_a_head_shot_is_called_one():
    table = kit()
    hit(table, "head", 4)
    assert (
        table.last_entry.summary
        == "Kit takes 4 Fatal from a head shot, and has 14 left (Scratched)."
    )


def test_a_healers_history_has_the_outcome():
    table = kit(**BLEEDING)
    play(table, "stabilize", "Kit", healer="Juno", answers=["pass"])
    assert (
        table.last_entry.summary_for(table["Juno"].id) == "First Aid by Juno stops Kit's bleeding."
    )


def test_heal_opens_on_the_track_that_keeps_them_down_and_refuses_a_full_one():
    table = kit(fatal=3, bashing=1, passed_out=True)
    assert table.fields("heal", who="Kit")[1].default == "fatal"
    assert "has all their Bashing points" in refusal(
        table, "heal", "Juno", track="bashing", points=1
    )


def test_the_dice_that_brawn_is_said_to_roll_are_those_rolled():
    table = table_of("sirius", Kit={"brawn": 5})
    table.play("hit", "Kit", points=10)
    facts = dict(table.game.view.facts(table["Kit"], table.table.house_rules))
    assert (table.question.dice.name, facts["Brawn"]) == ("8d8", "5, which rolls 8d8")


@pytest.mark.parametrize(
    ("armor", "blow", "left"),
    [
        ({"armor": 3}, {"points": 12}, (18, 9)),
        ({"armor": 3}, {"points": 2}, (18, 18)),
        ({"armor": 3}, {"points": 5, "ignore_armor": True}, (18, 13)),
        ({"armor": 1, "shock_armor": True}, {"points": 5}, (14, 18)),
        ({"shock_armor": True}, {"points": 5, "ignore_armor": True}, (18, 13)),
    ],
)
def test_armor_comes_off_a_hit_before_anything_else(armor, blow, left):
    table = table_of("sirius", Kit=armor)
    play(table, "hit", "Kit", damage="fatal", **blow)
    assert state(table, "Kit", "bashing", "fatal") == left
