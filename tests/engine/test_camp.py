"""Camp: its routine, its nights, and what stops it."""

import random

import pytest

import sawbones
from engine.test_care_plan import bleeding, trail
from random_play import play_on
from sawbones.engine.actions.camp_routine import routine_of
from sawbones.engine.limits import DAY, HOUR
from sawbones.games.registry import REGISTRY
from tables import play, refusal, state, table_of


def camp(table, nights, answers=()):
    """Return how long it lasted."""
    began = table.table.clock
    play(table, "make_camp", nights=nights, answers=answers)
    return table.table.clock - began


def routine(table):
    return routine_of(table.game, table.position)


def test_after_nine_days_a_one_day_wound_has_been_treated_and_has_healed():
    table = trail({"bandage": 1}, Ada=("wound", 1))
    before, entries = table.table, len(table.log)
    assert camp(table, 9, answers=[1]) == 9 * DAY
    assert state(table, "Ada", "wound_days") == 0
    assert len(table.log) == entries + 1
    table.undo()
    assert table.table == before


def test_the_routine_can_leave_the_untreated_alone():
    table = trail({"bandage": 1}, Ada=("wound", 1))
    play(table, "camp_routine", treats=False)
    camp(table, 9)
    assert state(table, "Ada", "wound_days", "wound_treated") == (1, False)


def test_nightly_recovery_is_off_until_it_is_set_and_is_then_logged_as_a_house_rule():
    table = trail({}, Ada=("illness", 1))
    play(table, "correct", "Ada", blood=20, sweat=34)
    camp(table, 3)
    assert state(table, "Ada", "blood", "sweat") == (20, 34)
    play(table, "camp_routine", camp_recovery=[5, 5, 0])
    camp(table, 3)
    assert state(table, "Ada", "blood", "sweat") == (35, 35)
    assert table.last_entry.rules["camp_recovery"] == "house"


def test_the_routine_sets_the_healing_rates_in_the_same_undo_step():
    table = table_of("sirius", Kit={})
    play(table, "correct", "Kit", fatal=10)
    before = table.table
    play(table, "camp_routine", fatal_rate=DAY, dice="asked")
    camp(table, 2)
    assert state(table, "Kit", "fatal") == 12
    table.undo()
    table.undo()
    assert table.table == before


def test_the_routine_is_saved_and_outlasts_those_whom_it_names():
    table = table_of("gamers", Mara={}, Osei={}, Doc={"physician": 2})
    osei = f"rest_{table['Osei'].id}"
    play(table, "camp_routine", rest="Rough", physical_carer="Doc", healer="Doc", **{osei: "2"})
    (table,) = sawbones.loads(sawbones.dumps(table))
    assert routine(table)["healer"] == table["Doc"].id
    play(table, "remove", "Doc")
    play(table, "remove", "Osei")
    play(table, "add", name="Wren")
    now = routine(table)
    assert (now["rest"], now["healer"], now["physical_carer"]) == ("-2", "best", "best")
    assert camp(table, 1) == DAY


def test_each_rests_where_the_routine_says_and_is_tended_only_by_those_who_are_there():
    table = table_of("gamers", Mara={}, Osei={}, Wren={}, Doc={"physician": 2})
    for name in ("Mara", "Osei", "Wren"):
        play(table, "correct", name, endurance=2)
    places = {f"rest_{table['Osei'].id}": "Clinic", f"rest_{table['Wren'].id}": "no_rest"}
    play(table, "camp_routine", rest="Wilds", treats=False, dice="asked", **places)
    camp(table, 1, answers=[8, 11, 6])  # Doc's check gives +1, and each just passes
    assert [state(table, name, "endurance") for name in ("Mara", "Osei", "Wren")] == [3, 3, 2]


def test_it_stops_when_someone_collapses():
    table = table_of("gamers", Mara={})
    play(table, "correct", "Mara", endurance=1, strength=1, reflexes=1)
    play(table, "camp_routine", treats=False, dice="asked")
    assert camp(table, 9, answers=[5, 2, {"endurance": 1}]) == 2 * DAY
    assert table.position.standing(table["Mara"]) == "out"


def test_the_dying_are_treated_first_with_the_tables_own_dice():
    table = bleeding()
    assert camp(table, 9, answers=["pass", "pass"]) == 9 * DAY
    assert not any(state(table, name, "dead") for name in ("Kit", "Tarn"))


def test_it_asks_before_a_death_and_ends_with_that_night():
    table = bleeding()
    play(table, "camp_routine", treats=False)
    assert camp(table, 9, answers=["stop"]) == 14 * 60
    assert camp(table, 9, answers=["carry_on_for_all"]) == DAY
    assert state(table, "Tarn", "dead")


def test_it_waits_for_the_fight_to_end():
    table = table_of("sirius", Kit={})
    play(table, "next_round")
    assert "End the fight" in refusal(table, "make_camp")


def test_a_correction_keeps_a_camps_length_and_its_care():
    table = bleeding()
    play(table, "camp_routine", treats=False)
    stopped_at = table.table.clock + camp(table, 9, answers=["stop"])
    table.strike(3)  # Tarn never bled
    assert (table.question, table.table.clock) == (None, stopped_at)

    table = trail({"bandage": 2}, Ada=("injury", 1), Boone=("injury", 4))
    camp(table, 2, answers=[1, 3])
    table.strike(2)  # Boone was never hurt, and Ada keeps her own Check
    checks = [answer.value for answer in table.last_entry.answers if answer.key == "check"]
    assert (checks, table.table.shared.bandage) == ([3], 1)


def keep():
    table = table_of("fifth_edition", Pip={"hit_points": 20}, Ilsa={"hit_points": 20})
    play(table, "hit", ["Pip", "Ilsa"], points=12)
    play(table, "end_fight")
    return table


def test_a_night_in_the_fifth_edition_is_a_long_rest_for_those_who_rest():
    table = keep()
    play(table, "camp_routine", **{f"rest_{table['Ilsa'].id}": "no_rest"})
    for _ in range(3):
        play(table, "condition", "Pip", name="Exhaustion", unit="removed")
    assert camp(table, 2) == 2 * DAY
    assert (state(table, "Pip", "hit_points"), state(table, "Ilsa", "hit_points")) == (20, 8)
    assert state(table, "Pip", "exhaustion") == 1


def test_camp_does_not_begin_while_care_for_the_dying_may_yet_work():
    table = keep()
    play(table, "hit", "Pip", points=8)
    play(table, "end_fight")
    assert camp(table, 3, answers=[1]) == 0
    assert camp(table, 3, answers=[15, 4]) == 3 * DAY
    assert state(table, "Pip", "hit_points") == 20


RESTS = """
[game]
name = Rests
[track body]
size = 40
heals when = never
[rest sleep]
takes = 8 h
do = heal 1 + comfort
[input comfort]
for = sleep
[rest bed]
takes = 24 h
do = heal 3
[rest week]
takes = 7 days
do = heal 10
[treatment salve]
heals = 1
"""


def test_a_tables_own_rests_are_what_camp_uses():
    table = table_of("custom")
    play(table, "use_rules", text=RESTS)
    for name in ("Ash", "Dov"):
        play(table, "add", name=name)
        play(table, "correct", name, body=1)
    assert camp(table, 7) == 7 * DAY
    assert state(table, "Ash", "body") == 8  # and the salve, which never runs out, is left alone
    own = {f"rest_{table['Dov'].id}": "bed", "sleep.comfort": 1}
    play(table, "camp_routine", takes_week=True, **own)
    camp(table, 7)
    assert (state(table, "Ash", "body"), state(table, "Dov", "body")) == (32, 39)


@pytest.mark.parametrize("game", REGISTRY)
def test_an_unhurt_party_camps_with_no_question_in_every_game(game):
    table = sawbones.sample_campaign(game, luck=random.Random(1))
    assert camp(table, 9) == 9 * DAY
    assert table.table.clock % DAY == 8 * HOUR


def test_a_named_wound_gets_the_treatment_that_it_waits_for_and_then_heals():
    table = table_of("custom", Ash={})
    play(table, "use_rules", text=RESTS)
    play(table, "correct", "Ash", body=1)
    play(table, "name_wound", "Ash", name="Burn", treatment="salve", heals_in=2 * DAY)
    camp(table, 3)
    assert state(table, "Ash", "wounds", "body") == ([], 5)


@pytest.mark.parametrize("game", REGISTRY)
def test_care_and_camp_come_out_the_same_when_they_are_played_again(game):
    for seed in range(4):
        luck = random.Random(seed)
        table = sawbones.sample_campaign(game, luck=luck)
        others = table.actions.keys() - {"hit", "peril", "camp_routine"}
        play_on(table, luck, 10, unless=others)
        play_on(table, luck, 1, unless=table.actions.keys() - {"end_fight"})
        play(table, "note", text="Dusk.")
        entries = len(table.log)
        play_on(table, luck, 3, unless=table.actions.keys() - {"treat_everyone", "make_camp"})
        was = table.table
        table.amend(len(table.log) - entries + 1, text="Night falls.")
        assert (table.question, table.left_out, table.table) == (None, (), was)


def test_its_result_says_who_gave_each_care_and_whether_it_helped():
    table = trail({"bandage": 2}, Ada=("wound", 2))
    camp(table, 1, answers=[0, 1])
    failed, worked = (line for line in table.last_entry.lines if line.headline and line.people)
    assert failed.people == worked.people == [table["Doc"].id]
    assert ("doesn't" in failed.text, "doesn't" in worked.text) == (True, False)


def test_it_stops_to_ask_which_attribute_is_lost_for_good():
    table = table_of("gamers", Wren={"endurance": 9, "strength": 6})
    play(table, "correct", "Wren", endurance=0, strength=0)
    camp(table, 2, answers=["strength"])
    assert state(table, "Wren", "full_endurance", "full_strength") == (9, 5)


def test_care_that_only_starts_a_cure_is_not_called_a_failure():
    table = sawbones.sample_campaign("blades", random.Random(1))
    table.habits.dice = "app"
    table.play("hit", "Arden", points=2)
    while table.question:
        table.let_app_answer()
    camp(table, 1)
    assert table.last_entry.inputs["played"] != "[]"
    assert "doesn't help" not in table.last_entry.summary
