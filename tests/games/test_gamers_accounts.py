"""What GAMERS says of play is all of it, and true."""

import pytest

from sawbones.engine.odds import Chances, Note
from tables import advice, notes, origin_of, play, state, table_of, treatments, wait

BODY = ("endurance", "strength", "reflexes")


def mara(rules=None, **now):
    sheet = {"endurance": 8, "strength": 7, "reflexes": 9}
    table = table_of("gamers", rules, Mara=sheet, Doc={"physician": 3}, Osei={"physician": 1})
    if now:
        play(table, "correct", "Mara", **now)
    return table


@pytest.mark.parametrize(
    ("action", "inputs"), [("wait", {"amount": 2, "unit": "weeks"}), ("rest", {"days": 14})]
)
def test_a_permanent_loss_is_in_the_result_of_a_long_stretch(action, inputs):
    table = mara(strength=0, reflexes=0)
    play(table, action, **inputs, answers=["reflexes"])
    result = table.last_entry.summary_for(table["Mara"].id)
    assert "Mara wakes with Strength 1 and Reflexes 1." in result
    assert "Mara's full Reflexes falls from 9 to 8 for good." in result


def test_nobody_is_said_to_wake_while_the_other_track_keeps_them_out():
    table = mara(strength=0, mind=0, grit=0)
    assert table.status("Mara") == "Severely wounded (mental) · unconscious · wakes in 3 h"
    wait(table, 10, "minutes")
    assert table.last_entry.summary == (
        "10 min later. Mara is back to Strength 3, but is still severely wounded (mental)."
    )


def test_the_other_tracks_wait_runs_on_for_the_dead_or_crippled():
    table = mara(endurance=0, strength=0, reflexes=0, mind=0)
    assert table.status("Mara") == "Dead or crippled · unconscious (mental)"
    wait(table, 10, "minutes")
    assert state(table, "Mara", "mind", "physical") == (3, "dead_or_crippled")
    assert "wakes" not in table.last_entry.text


def test_injury_that_spills_is_credited_to_the_house_rule_from_then_on():
    table = mara()
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    play(table, "house_rules", overflow="spills")
    play(table, "hit", "Mara", weapon="small", answers=[1, {"reflexes": 1}])
    assert origin_of(table, "Reflexes 9 → 8") == "printed"
    play(table, "hit", "Mara", weapon="huge", answers=[24])
    assert origin_of(table, "Endurance 8 → 0") == origin_of(table, "wastes 2 points") == "house"
    first_hit = next(it for it in table.log if it.action == "hit")
    assert "house" not in first_hit.rules.values()


def test_a_second_try_is_credited_to_the_house_rule_and_a_first_is_not():
    table = mara({"care_attempts": "unlimited"}, strength=2)
    play(table, "first_aid", "Mara", answers=[3])
    assert "house" not in table.last_entry.rules.values()
    play(table, "first_aid", "Mara", answers=[9])
    assert origin_of(table, "another try") == "house"


def test_injury_that_is_left_out_of_a_split_is_told_as_wasted():
    table = mara()
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    play(table, "hit", "Mara", weapon="medium", answers=[10, {"strength": 6}])
    assert "That wastes 4 points of the injury." in table.last_entry.summary


def test_a_characters_history_has_only_their_own_fatigue():
    table = mara()
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    play(table, "end_fight")
    assert table.last_entry.summary_for(table["Mara"].id) == "Mara is fatigued: Reflexes 9 → 8."


def test_the_warning_says_when_fatigue_would_kill():
    table = mara(endurance=0, strength=0, reflexes=1)
    play(table, "hit", "Osei", weapon="small", answers=[1, "strength"])
    (warning,) = notes(table, "end_fight")
    assert "Mara is dead or crippled" in warning
    play(table, "end_fight")
    assert "Mara is dead or crippled." in table.last_entry.summary


@pytest.mark.parametrize(("endurance", "proposed"), [(2, {"endurance": 3}), (7, {"reflexes": 3})])
def test_the_app_leaves_a_zero_to_wake_only_if_the_points_fit_elsewhere(endurance, proposed):
    table = mara(reflexes=0, endurance=endurance)
    table.play("first_aid", "Mara")
    table.answer(8)
    assert table.question.field.default == proposed
    assert "leaves a zero alone if waking would give it more" in table.question.rule.text


def test_the_fall_of_a_balls_up_and_the_waking_stay_in_the_result_of_a_rest():
    table = mara(endurance=1, strength=1, reflexes=1)
    play(table, "rest", days=2, daily="asked", answers=[2, {"endurance": 1}, 5])
    assert "Mara is unconscious. Mara wakes with Endurance 4." in table.last_entry.summary


@pytest.mark.parametrize(("doc_was_out", "proposed"), [(True, "Doc"), (False, "Osei")])
def test_triage_keeps_the_last_healer_only_if_the_table_chose_them(doc_was_out, proposed):
    table = mara({"care_attempts": "unlimited"}, strength=2)
    play(table, "correct", "Doc", strength=0 if doc_was_out else 1)
    play(table, "first_aid", "Mara", healer="Osei", answers=[4])
    play(table, "correct", "Doc", strength=2)
    assert treatments(table, "Mara")["First aid"].offer.action.healer == table[proposed].id


@pytest.mark.parametrize(
    ("hurt", "care"),
    [({"strength": 2}, "First aid"), (dict.fromkeys(BODY, 0), "Trauma care")],
)
def test_triage_keeps_the_one_try_for_a_better_healer_who_will_wake(hurt, care):
    table = mara(**hurt)
    play(table, "correct", "Doc", strength=0)
    first, second, *_ = treatments(table, "Mara").values()
    assert (first.offer.label, second.offer.label) == ("Wait 10 min for Doc", care)
    (note,) = advice(table, second.offer.action.id, Note, who="Mara")
    assert note.offers[0].action.inputs == first.offer.action.inputs
    play(table, "wait", **first.offer.action.inputs)
    assert first.gain.endswith(treatments(table, "Mara")[care].gain)


@pytest.mark.parametrize("tries", ["one", "unlimited"])
def test_the_chances_of_care_say_when_there_is_only_one_try(tries):
    table = mara({"care_attempts": tries} if tries != "one" else None, strength=0, reflexes=0)
    (chances,) = advice(table, "trauma_care", Chances, who="Mara")
    assert ("one try" in chances.title) == (tries == "one")


def test_nobody_is_told_to_wait_for_a_healer_when_tries_are_unlimited():
    table = mara({"care_attempts": "unlimited"}, strength=2)
    play(table, "correct", "Doc", strength=0)
    assert next(iter(treatments(table, "Mara"))) == "First aid"


def test_the_care_that_is_needed_and_refused_comes_before_the_other_tracks():
    table = mara(strength=0, reflexes=0, mind=3)
    play(table, "trauma_care", "Mara", answers=[3])
    first = next(iter(treatments(table, "Mara").values()))
    assert (first.offer.label, first.needed) == ("Trauma care", True)
    assert "has had the one try at trauma care" in first.refusal


def test_care_opens_on_the_track_that_it_can_help():
    table = mara(strength=3, mind=0, grit=0)
    play(table, "trauma_care", "Mara", answers=[12, "mind"])
    assert state(table, "Mara", "mental") == "up"


def test_rest_is_not_offered_to_someone_who_will_wake_unhurt():
    table = table_of("gamers", Wisp={"strength": 1})
    play(table, "correct", "Wisp", strength=0)
    assert "Rest" not in treatments(table, "Wisp")
