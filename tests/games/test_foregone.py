"""Moments of The Foregone Trail that the worked examples leave out."""

import pytest

from tables import notes, origin_of, play, refusal, state, table_of, wait

PACK = {"bandage": 2, "splint": 1, "burning_stick": 1, "gunpowder": 1}


def ada(rules=None, **levels):
    table = table_of("foregone", rules, Ada={}, Doc={"tier": "mid"})
    play(table, "supplies", **PACK)
    for track, level in levels.items():
        play(table, "peril", "Ada", track=track, levels=level)
    return table


def burn(table, *answers, **inputs):
    play(table, "cauterize", "Ada", healer="Doc", dealer="table", answers=answers, **inputs)


def test_pending_harm_is_shown_and_time_does_not_end_the_combat():
    table = ada()
    play(table, "hit", "Ada", attack="shooting", damage="maximum")
    assert notes(table, "wait")[0] == "Passing time doesn't end the combat."
    wait(table, 3, "days")
    assert table.status("Ada") == "2 wound levels due after the combat"
    play(table, "end_fight")
    assert "level 2 and untreated, with 4 days to heal" in table.last_entry.summary
    assert state(table, "Ada", "wound", "wound_days") == (2, 4)
    assert refusal(table, "end_fight") == "No fight is on."


def test_pending_harm_cannot_be_treated_and_undoes_care_for_older_harm():
    table = ada(wound=2)
    play(table, "hit", "Ada", attack="melee", damage="enhanced")
    play(table, "hit", "Ada", attack="shooting", damage="enhanced")
    assert "until the combat ends" in refusal(table, "first_aid", "Ada", track="injury")
    assert "will undo the treatment" in notes(table, "first_aid", who="Ada", track="wound")[-1]
    play(table, "first_aid", "Ada", track="wound", healer="Doc", answers=[2])
    play(table, "end_fight")
    assert state(table, "Ada", "wound", "wound_days", "wound_treated") == (3, 9, False)


def test_a_burn_in_a_combat_waits_too():
    table = ada(wound=4)
    play(table, "hit", "Doc", damage="normal")
    burn(table, "bet", 20)
    assert state(table, "Ada", "injury", "injury_pending") == (0, 2)


def test_one_tap_pays_for_an_action():
    table = ada(injury=3, illness=2)
    play(table, "pay", "Ada")
    assert state(table, "Ada", "sweat", "tears") == (32, 15)
    assert refusal(table, "pay", "Doc") == "Doc's actions cost nothing extra just now."


def test_the_tables_own_illness_costs():
    table = ada({"illness_costs": [1, 9, 9, 9, 9]}, illness=2)
    play(table, "pay", "Ada")
    assert state(table, "Ada", "sweat") == 26
    assert table.last_entry.rules[table.last_entry.lines[0].terms[-1].rule] == "house"


def test_a_cost_that_empties_a_pool_is_a_warning_not_a_refusal():
    table = ada(injury=5)
    table.play("pay", "Ada")
    assert table.question.prompt == "Ada will pass out from paying 20 Tears."
    table.answer("carry_on")
    assert state(table, "Ada", "tears", "conscious", "dead") == (0, False, False)
    assert refusal(table, "pay", "Ada") == "Ada has passed out, and can't act."


def test_the_warning_says_when_a_cost_would_kill():
    table = ada(injury=5, illness=5)
    play(table, "edit", "Ada", tears=10, sweat=10)
    table.play("pay", "Ada")
    assert table.question.prompt.startswith("Ada will die from paying")
    table.answer("carry_on")
    assert table.last_entry.text.count("Ada dies.") == 1


def test_death_is_at_minus_the_uncapped_maximum():
    table = ada(wound=4)
    play(table, "life_force", "Ada", points=59)
    assert state(table, "Ada", "blood", "blood_cap", "dead") == (-44, 15, False)
    play(table, "life_force", "Ada", points=1)
    assert table.status("Ada") == "Dead"
    assert refusal(table, "hit", "Ada", damage="maximum").startswith("Ada is dead.")
    assert refusal(table, "first_aid", "Ada", track="wound").startswith("Ada is dead.")


def test_life_force_comes_back_by_hand_and_only_to_the_cap():
    table = ada(wound=5)
    assert state(table, "Ada", "sweat", "conscious") == (0, False)
    play(table, "first_aid", "Ada", healer="Doc", answers=[1])
    assert state(table, "Ada", "sweat", "sweat_cap") == (0, 10)
    play(table, "life_force", "Ada", pool="sweat", change="gain", points=30)
    assert state(table, "Ada", "sweat", "conscious") == (10, True)


def test_a_floor_of_5_never_raises_a_maximum():
    table = table_of("foregone", {"cap_floor": 5}, Mouse={"blood": 3, "sweat": 8})
    play(table, "peril", "Mouse", track="wound", levels=1)
    assert state(table, "Mouse", "blood_cap", "sweat_cap") == (3, 5)


def test_changing_when_levels_drop_changes_them_at_once():
    table = ada()
    play(table, "correct", "Ada", wound_days=5)
    assert state(table, "Ada", "wound") == 3
    play(table, "house_rules", level_drops="below")
    assert state(table, "Ada", "wound") == 2


def test_a_hurt_healer_adds_their_own_costs_and_may_treat_themselves():
    table = ada(injury=2, illness=1)
    play(table, "first_aid", "Ada", healer="Ada", answers=[1])
    assert state(table, "Ada", "sweat", "tears", "injury_treated") == (31, 17, True)


def test_illness_cannot_be_treated():
    table = ada(illness=2)
    assert "heals by itself" in refusal(table, "first_aid", "Ada", track="illness")


def test_a_wasted_check_still_uses_the_last_splint():
    table = ada(injury=3)
    play(table, "first_aid", "Ada", healer="Doc", item="splint", answers=[0])
    assert refusal(table, "first_aid", "Ada", item="splint") == "The party has no splint left."


def test_a_party_that_does_not_count_supplies_always_has_them():
    table = ada({"count_supplies": False}, wound=3)
    play(table, "first_aid", "Ada", healer="other", tier="expert", item="sutures", answers=[1])
    assert state(table, "Ada", "wound_days") == 4


def test_a_bet_uses_up_a_stick_or_gunpowder_but_never_the_iron():
    table = ada(wound=4)
    burn(table, "no_bet", heat="gunpowder")
    for heat in ("gunpowder", "burning_stick", "hot_iron", "hot_iron"):
        burn(table, "bet", 29, heat=heat)
    assert state(table, "Doc", "sweat") == 35 - 4 * 3
    assert "no gunpowder left" in refusal(table, "cauterize", "Ada", heat="gunpowder")
    assert "no burning stick left" in refusal(table, "cauterize", "Ada", heat="burning_stick")


@pytest.mark.parametrize(
    ("total", "origin"),
    [(it, "printed") for it in (26, 29, 30)] + [(it, "assumed") for it in (28, 32, 46)],
)
def test_a_result_that_the_game_does_not_list_is_never_shown_as_printed(total, origin):
    table = ada(wound=4)
    burn(table, "bet", total)
    assert origin_of(table, "Ada's wound is") == origin


@pytest.mark.parametrize(("tier", "own"), [("low", 1), ("mid", 2), ("high", 2), ("expert", 3)])
@pytest.mark.parametrize(("deal", "shared"), [("flop", 3), ("turn", 4), ("river", 5)])
def test_the_app_shows_the_healers_cards_and_deals_the_rest_after_the_bet(tier, own, deal, shared):
    table = ada(wound=4)
    play(table, "cauterize", "Ada", healer="other", tier=tier, deal=deal, answers=["bet"])
    answers = table.last_entry.answers
    assert [it.key for it in answers] == ["card"] * own + ["bet", "cards"]
    assert answers[-1].faces[:own] == [it.value for it in answers[:own]]
    assert len(answers[-1].faces) == own + shared


def test_a_day_of_healing_is_counted_from_the_treatment():
    table = ada(injury=2)
    wait(table, 20, "hours")
    play(table, "first_aid", "Ada", healer="Doc", answers=[1])
    wait(table, 23, "hours")
    assert state(table, "Ada", "injury_days") == 4
    wait(table, 1, "hours")
    assert state(table, "Ada", "injury_days") == 3


def test_a_level_is_corrected_by_its_days():
    table = ada()
    play(table, "correct", "Ada", wound_days=11, wound_treated=True)
    assert state(table, "Ada", "wound", "blood", "sweat") == (3, 35, 20)
    wait(table, 11, "days")
    assert state(table, "Ada", "wound", "blood", "blood_cap") == (0, 35, 45)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"blood": 40}, "Blood: as things stand, the rules make this 30."),
        ({"injury_treated": True}, "Injury treated: as things stand, the rules make this no."),
        ({"timer_illness": "2 days"}, "the rules make this 1 day."),
    ],
)
def test_a_correction_that_could_not_hold_is_refused_rather_than_logged(change, reason):
    assert reason in refusal(ada(wound=2, illness=2), "correct", "Ada", **change)
