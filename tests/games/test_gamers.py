"""Moments of GAMERS that the worked examples leave out."""

import itertools

import pytest

import sawbones
from sawbones.games.gamers.patient import Track
from sawbones.games.gamers.points import staying_up
from tables import notes, origin_of, play, refusal, state, table_of, wait

MARA = {"endurance": 8, "strength": 7, "reflexes": 9, "awareness": 6, "mind": 10, "grit": 5}
BODY = ("endurance", "strength", "reflexes")


def mara(rules=None, **now):
    table = table_of("gamers", rules, Mara=MARA, Doc={"physician": 2, "psychology": 1})
    if now:
        play(table, "correct", "Mara", **now)
    return table


def test_injury_beyond_zero_is_lost_and_the_log_says_so():
    table = mara()
    play(table, "hit", "Mara", weapon="medium", answers=[11, "strength"])
    assert state(table, "Mara", *BODY) == (8, 0, 9)
    assert "Strength 7 → 0.\nThat wastes 4 points of the injury." in table.last_entry.text
    assert table.status("Mara") == "Unconscious · wakes in 10 min"


@pytest.mark.parametrize(
    ("attack", "struck", "left"),
    [("muscle", "reflexes", 7), ("ranged", "reflexes", 6), ("mental", "mind", 6)],
)
def test_a_chosen_attacker_adds_the_attribute_that_the_attack_uses(attack, struck, left):
    table = mara()
    play(table, "add", name="Osei", strength="A", reflexes="B", awareness="C")
    play(table, "hit", "Mara", attack=attack, attacker="Osei", weapon="small", answers=[1, struck])
    assert state(table, "Mara", struck) == left


def test_a_hurt_attacker_has_lost_their_bonus():
    table = mara()
    play(table, "add", name="Osei", strength=12)
    play(table, "correct", "Osei", strength=9)
    play(table, "hit", "Mara", attacker="Osei", weapon="small", answers=[1, "strength"])
    assert state(table, "Mara", "strength") == 6


def test_first_blood_falls_only_on_what_is_standing():
    table = mara(strength=0)
    table.play("hit", "Mara", weapon="small")
    table.answer(3)
    assert [it.value for it in table.question.field.choices] == ["endurance", "reflexes"]


def test_each_victim_of_a_grenade_has_their_own_first_blood():
    table = mara()
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    play(table, "hit", ["Mara", "Doc"], weapon="small", answers=[4, {"reflexes": 4}, "endurance"])
    assert (state(table, "Mara", *BODY), state(table, "Doc", *BODY)) == ((8, 6, 5), (3, 7, 7))


def test_three_zeros_cannot_be_hit_but_the_other_track_can():
    table = mara(endurance=0, strength=0, reflexes=0)
    assert "no physical attribute left to hit" in refusal(table, "hit", "Mara", weapon="small")
    play(table, "hit", "Mara", attack="mental", weapon="small", answers=[2, "mind"])
    assert state(table, "Mara", "mind") == 8


@pytest.mark.parametrize(
    ("rules", "split", "reason"),
    [
        (None, {"strength": 3}, "7 more must go"),
        (None, {"strength": 11}, "only 10 to place"),
        (None, {"mind": 10}, "only on Endurance, Strength and Reflexes"),
        ({"overflow": "spills"}, {"strength": 10}, "4 more must go"),
    ],
)
def test_a_split_that_breaks_the_rules_is_asked_for_again(rules, split, reason):
    table = mara(rules)
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    table.play("hit", "Mara", weapon="medium")
    table.answer(10)
    with pytest.raises(sawbones.Refusal, match=reason):
        table.answer(split)
    table.answer({"strength": 5, "reflexes": 5})
    assert state(table, "Mara", *BODY) == (8, 1, 4)


def test_first_blood_loses_its_excess_even_when_injury_spills():
    table = mara({"overflow": "spills"})
    play(table, "hit", "Mara", weapon="huge", answers=[24, "strength"])
    assert state(table, "Mara", *BODY) == (8, 0, 9)


def test_a_mook_places_injury_to_stay_up_without_being_asked():
    table = mara()
    play(table, "add_mooks", template="Thug", count=1)
    play(table, "hit", "Thug 1", weapon="small", answers=[3, "strength"])
    play(table, "hit", "Thug 1", weapon="large", answers=[15])
    assert state(table, "Thug 1", *BODY) == (1, 1, 1)
    play(table, "hit", "Thug 1", weapon="huge", answers=[24])
    assert state(table, "Thug 1", "physical") == "unconscious"


@pytest.mark.parametrize("wasteful", [True, False])
def test_no_split_leaves_fewer_zeros_or_more_points_than_a_mooks(wasteful):
    def standing(levels, shares):
        left = [max(0, level - share) for level, share in zip(levels, shares, strict=True)]
        return -left.count(0), sum(left)

    for levels in itertools.product(range(1, 5), repeat=3):
        track = Track(dict(zip(BODY, levels, strict=True)), dict.fromkeys(BODY, 4))
        for points in range(1, 14):
            placed = points if wasteful else min(points, sum(levels))
            rooms = [range((points if wasteful else level) + 1) for level in levels]
            legal = [it for it in itertools.product(*rooms) if sum(it) == placed]
            chosen = tuple(staying_up(track, points, wasteful).get(it, 0) for it in BODY)
            assert chosen in legal
            assert standing(levels, chosen) == max(standing(levels, it) for it in legal)


def test_fatigue_falls_on_the_unhit_too_unless_they_are_left_out():
    table = mara()
    play(table, "add", name="Wren")
    play(table, "hit", "Mara", weapon="small", answers=[1, "strength"])
    play(table, "end_fight", physical_c3="Left out")
    assert [sum(state(table, it, *BODY)) for it in table.names] == [22, 20, 21]
    assert refusal(table, "end_fight") == "No fight is on."


def test_the_table_is_warned_before_fatigue_zeroes_an_attribute():
    table = mara()
    play(table, "hit", "Mara", weapon="small", answers=[6, "strength"])
    assert notes(table, "end_fight") == []
    (warning,) = notes(table, "end_fight", physical_c1="strength")
    assert warning.startswith("After this fatigue: Mara is unconscious.")


def test_with_a_floor_fatigue_cannot_go_on_a_1():
    table = mara({"fatigue_floor": True})
    play(table, "hit", "Mara", weapon="small", answers=[6, "strength"])
    assert refusal(table, "end_fight", physical_c1="strength") == "Mara: pick END, REF or Left out."


@pytest.mark.parametrize(
    ("rules", "woken", "origin"), [(None, 4, "printed"), ({"waking": "no_better"}, 2, "house")]
)
def test_waking_at_half_can_be_better_than_before_the_blow(rules, woken, origin):
    table = mara(rules, reflexes=2)
    play(table, "hit", "Mara", weapon="small", answers=[5, "reflexes"])
    wait(table, 10, "minutes")
    assert state(table, "Mara", "reflexes") == woken
    assert origin_of(table, "wakes with") == origin


def test_nobody_wakes_with_less_than_1():
    table = table_of("gamers", Wisp={"strength": 1})
    play(table, "hit", "Wisp", weapon="small", answers=[1, "strength"])
    wait(table, 10, "minutes")
    assert table.status("Wisp") == "Unhurt"


def test_only_a_new_zero_restarts_the_wait():
    table = mara()
    play(table, "hit", "Mara", weapon="medium", answers=[7, "strength"])
    wait(table, 9, "minutes")
    play(table, "hit", "Mara", weapon="small", answers=[1, {"reflexes": 1}])
    assert table.status("Mara") == "Unconscious · wakes in 1 min"
    play(table, "hit", "Mara", weapon="medium", answers=[8, {"reflexes": 8}])
    assert table.status("Mara") == "Severely wounded · wakes in 3 h"


def test_a_permanent_loss_stops_at_1():
    table = table_of("gamers", Wisp={"strength": 2})
    play(table, "correct", "Wisp", endurance=0, strength=0, reflexes=0)
    play(table, "trauma_care", "Wisp", healer="other", skill=0, answers=[12, "strength"])
    assert state(table, "Wisp", "full_strength", "strength", "physical") == (1, 1, "up")


def test_psychology_treats_the_mind_and_sets_how_much():
    table = mara(mind=4)
    play(table, "first_aid", "Mara", healer="Doc", answers=[7])
    assert state(table, "Mara", "mind") == 5


def test_a_balls_up_can_make_a_second_zero_and_is_not_a_hit():
    table = mara(strength=0, endurance=2)
    play(table, "first_aid", "Mara", healer="Doc", answers=[2, {"endurance": 2}])
    assert table.status("Mara") == "Severely wounded · wakes in 3 h"
    assert origin_of(table, "Endurance 2 → 0") == origin_of(table, "That natural roll") == "assumed"
    wait(table, 3, "hours", answers=["strength"])
    assert "has had the one try" in refusal(table, "first_aid", "Mara")


def test_first_aid_elsewhere_leaves_the_unconscious_to_wake_at_half():
    table = mara(reflexes=0, endurance=5)
    assert "Waiting gives Reflexes 4" in notes(mara(reflexes=0), "first_aid", who="Mara")[0]
    play(table, "first_aid", "Mara", healer="Doc", answers=[8, {"endurance": 2}])
    wait(table, 10, "minutes")
    assert state(table, "Mara", *BODY) == (7, 7, 4)


def test_an_unconscious_healer_cannot_help():
    table = mara(strength=3)
    play(table, "correct", "Doc", grit=0)
    assert refusal(table, "first_aid", "Mara", healer="Doc") == "Doc is unconscious (mental)."


def test_failed_trauma_care_at_three_zeros_is_final_unless_tries_are_unlimited():
    table = mara(awareness=0, mind=0, grit=0)
    play(table, "trauma_care", "Mara", healer="Doc", answers=[9])
    assert "has had the one try" in refusal(table, "trauma_care", "Mara")
    play(table, "house_rules", care_attempts="unlimited")
    play(table, "trauma_care", "Mara", healer="Doc", answers=[10, "mind"])
    assert state(table, "Mara", "mental", "full_mind") == ("up", 7)


def test_each_hurt_track_rolls_once_a_day_with_its_own_carer():
    table = mara(strength=3, mind=4)
    plan = {"daily": "asked", "physical_carer": "Doc", "mental_carer": "Doc"}
    play(table, "rest", **plan, answers=[12, 6, 2, 8])
    assert state(table, "Mara", "strength", "mind") == (4, 4)


def test_nobody_is_their_own_carer():
    table = mara(strength=3)
    play(table, "rest", daily="asked", physical_carer="Mara", answers=[8])
    assert state(table, "Mara", "strength") == 4


def test_three_zeros_on_one_track_stop_the_other_healing():
    table = mara(strength=3, awareness=0, mind=0, grit=0)
    assert notes(table, "rest") == ["Mara is dead or crippled (mental), which rest can't heal."]
    play(table, "rest", days=7, daily="asked")
    assert state(table, "Mara", "strength") == 3
    assert refusal(table, "rest", until="healed") == "Nobody who is resting can heal by it."


def test_only_those_who_rest_heal():
    table = mara(strength=3)
    assert notes(table, "rest", resting=[]) == ["Not resting, so no daily roll to heal: Mara."]
    assert "Waiting won't heal injury, which needs rest or first aid. That goes for Mara." in notes(
        table, "wait"
    )
    play(table, "rest", days=30, resting=[])
    wait(table, 2, "months")
    assert state(table, "Mara", "strength") == 3


def test_severity_is_forgotten_once_the_track_is_whole():
    table = mara(strength=6, physical_most_zeros=3)
    play(table, "rest", daily="asked", answers=[10])
    assert state(table, "Mara", "strength") == 6
    play(table, "rest", daily="asked", answers=[11])
    play(table, "correct", "Mara", strength=6)
    play(table, "rest", daily="asked", answers=[8])
    assert table.status("Mara") == "Unhurt"


def test_until_healed_ends_on_the_day_that_the_last_patient_is_whole():
    table = mara(strength=5)
    play(table, "rest", until="healed", daily="asked", answers=[8, 7, 8])
    assert (
        table.last_entry.summary
        == "3 days of rest. Mara rests (Home), with no carer. Mara: Strength 5 → 7."
    )


def test_until_healed_gives_up_after_a_year():
    class AlwaysThrees:
        def randrange(self, _sides):
            return 2

    table = mara(strength=5)
    table.luck = AlwaysThrees()
    play(table, "rest", until="healed")
    assert table.last_entry.summary.startswith(
        "365 days of rest. Mara rests (Home), with no carer. “Until"
    )


def test_correcting_zeros_by_hand_starts_and_stops_the_timer():
    table = mara(strength=0)
    play(table, "correct", "Mara", timer_physical="90 s")
    assert table.status("Mara") == "Unconscious · wakes in 1 min 30 s"
    play(table, "correct", "Mara", strength=2)
    assert table.last_entry.summary == "Mara, Strength: 0 → 2. Mara wakes."
    assert table["Mara"].timers == {}


def test_what_an_attribute_stood_at_can_be_corrected():
    table = mara({"waking": "no_better"}, reflexes=0)
    play(table, "correct", "Mara", physical_before_zero=3)
    wait(table, 10, "minutes")
    assert state(table, "Mara", "reflexes") == 3
