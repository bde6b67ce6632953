"""Basic Fantasy, fourth edition."""

import pytest

from sawbones.engine.odds import is_healing
from tables import play, refusal, state, table_of, wait


def table_with(at_zero=None, **sheet):
    rules = {"at_zero": at_zero} if at_zero else None
    return table_of("basic_fantasy", rules, Ana={"hit_points": 8, "armor_class": 17} | sheet)


def rounds(table, count):
    for _ in range(count):
        table.play("next_round")
        if table.question:
            table.answer("carry_on")


def test_armor_class_takes_nothing_off_and_zero_is_death():
    table = table_with()
    play(table, "hit", "Ana", points=7)
    assert state(table, "Ana", "hit_points", "conscious") == (1, True)
    play(table, "hit", "Ana", points=4)
    assert state(table, "Ana", "hit_points", "dying", "dead") == (0, False, True)


def test_the_dead_are_not_healing_though_a_wound_of_theirs_was():
    table = table_with()
    play(table, "name_wound", "Ana", name="Sprain", heals_in=3600)
    assert is_healing(table.position, table["Ana"])
    play(table, "hit", "Ana", points=8)
    assert not is_healing(table.position, table["Ana"])


def test_a_hit_does_at_least_one():
    table = table_with()
    play(table, "hit", "Ana", points="1d4-3", answers=[1])
    play(table, "hit", "Ana", points=1, blow="flat_of_the_blade")
    assert state(table, "Ana", "hit_points") == 6


def knocked_out():
    table = table_with()
    play(table, "hit", "Ana", points=5, blow="flat_of_the_blade")
    play(table, "hit", "Ana", points=6, answers=[2, 5])
    assert state(table, "Ana", "hit_points", "conscious", "dead") == (0, False, False)
    return table


def test_the_subdued_wake_with_one_point_in_some_turns():
    table = knocked_out()
    wait(table, 19, "minutes")
    assert not state(table, "Ana", "conscious")
    wait(table, 1, "minutes")
    assert state(table, "Ana", "hit_points", "conscious") == (1, True)


def test_the_subdued_can_be_roused_after_some_rounds():
    table = knocked_out()
    refusal(table, "treat", "Ana", treatment="rouse")
    wait(table, 5, "rounds")
    play(table, "treat", "Ana", treatment="rouse")
    assert state(table, "Ana", "hit_points", "conscious") == (1, True)


def test_more_damage_kills_the_subdued():
    table = knocked_out()
    play(table, "hit", "Ana", points=1, blow="punch_or_kick")
    assert state(table, "Ana", "dead")


def test_a_day_heals_one_and_a_day_in_bed_two():
    table = table_with()
    play(table, "hit", "Ana", points=7)
    wait(table, 2, "days")
    assert state(table, "Ana", "hit_points") == 3
    play(table, "rest", amount=2, unit="days")
    assert state(table, "Ana", "hit_points") == 7


@pytest.mark.parametrize(("constitution", "needed"), [(18, 3), (10, 6), (3, 9)])
def test_sleep_is_six_hours_less_the_constitution_bonus(constitution, needed):
    table = table_with(constitution=constitution)
    for penalty in (-1, -2):
        play(table, "short_night", hours=needed - 1)
        assert state(table, "Ana", "modifier") == penalty
    play(table, "short_night", hours=needed)
    assert state(table, "Ana", "modifier") == 0


def test_a_short_night_heals_nothing():
    table = table_with()
    play(table, "hit", "Ana", points=5)
    play(table, "short_night", hours=2)
    wait(table, 1, "days")
    assert state(table, "Ana", "hit_points") == 3
    wait(table, 1, "days")
    assert state(table, "Ana", "hit_points", "modifier") == (4, 0)


def test_constitution_from_sixteen_to_fifteen_costs_one_for_each_die():
    table = table_with(hit_points=20, constitution=16, level=3)
    play(table, "lose_constitution", "Ana", amount=1)
    assert state(table, "Ana", "constitution", "hit_points") == (15, 17)
    refusal(table, "heal", "Ana", points=1)
    wait(table, 1, "days")
    assert state(table, "Ana", "constitution", "hit_points") == (16, 17)
    play(table, "heal", "Ana", points=9)
    assert state(table, "Ana", "hit_points") == 20


@pytest.mark.parametrize(("roll", "constitution"), [(12, 12), (11, 11)])
def test_the_last_of_several_points_of_constitution_needs_a_save(roll, constitution):
    table = table_with(constitution=12)
    play(table, "lose_constitution", "Ana", amount=2)
    wait(table, 5, "days", answers=[roll])
    assert state(table, "Ana", "constitution") == constitution


def test_drains_of_six_five_and_two_come_back_as_four_five_and_four():
    table = table_with(hit_points=30)
    for points in (6, 5, 2):
        play(table, "energy_drain", "Ana", points=points)
    assert state(table, "Ana", "hit_points", "modifier") == (17, -3)
    for restored in (21, 26, 30):
        play(table, "treat", "Ana", treatment="restoration")
        assert state(table, "Ana", "hit_points") == restored


def saved_against_death():
    table = table_with("save_against_death")
    play(table, "hit", "Ana", points=9, answers=[12, 4])
    assert state(table, "Ana", "hit_points", "dying") == (0, True)
    return table


def test_a_failed_save_against_death_kills():
    table = table_with("save_against_death")
    play(table, "hit", "Ana", points=8, answers=[11])
    assert state(table, "Ana", "dead")


def test_a_passed_save_against_death_buys_some_rounds():
    table = saved_against_death()
    rounds(table, 3)
    assert not state(table, "Ana", "dead")
    rounds(table, 1)
    assert state(table, "Ana", "dead")


def test_the_bound_wake_when_the_rounds_are_up_and_their_first_point_takes_a_week():
    table = saved_against_death()
    play(table, "treat", "Ana", treatment="bind_wounds")
    assert not state(table, "Ana", "conscious")
    rounds(table, 4)
    wait(table, 6, "days")
    assert state(table, "Ana", "hit_points", "conscious") == (0, True)
    wait(table, 2, "days")
    assert state(table, "Ana", "hit_points") == 2


@pytest.mark.parametrize(
    ("rule", "floor"), [("negative_to_10", 10), ("negative_to_constitution", 14)]
)
def test_negative_points_fall_by_one_a_round_until_death(rule, floor):
    table = table_with(rule, constitution=14)
    play(table, "hit", "Ana", points=11)
    rounds(table, floor - 4)
    assert state(table, "Ana", "hit_points", "dying") == (1 - floor, True)
    rounds(table, 1)
    assert state(table, "Ana", "dead")


@pytest.mark.parametrize(
    ("action", "inputs", "left"),
    [("treat", {"treatment": "bind_wounds"}, -3), ("heal", {"points": 1}, -2)],
)
def test_binding_or_magic_stops_the_loss(action, inputs, left):
    table = table_with("negative_to_10")
    play(table, "hit", "Ana", points=11)
    play(table, action, "Ana", **inputs)
    rounds(table, 12)
    assert state(table, "Ana", "hit_points", "conscious", "dying") == (left, False, False)


@pytest.mark.parametrize(("amount", "dead"), [(4, False), (5, True), (9, True)])
def test_losing_all_constitution_kills(amount, dead):
    table = table_with(constitution=5)
    play(table, "lose_constitution", "Ana", amount=amount)
    assert state(table, "Ana", "dead") is dead


@pytest.mark.parametrize(
    ("creature", "armor_class", "death_ray"),
    [("Kobold", 13, 13), ("Orc", 14, 12), ("Wolf", 13, 11), ("Ogre", 15, 11)],
)
def test_a_creature_saves_as_its_entry_says(creature, armor_class, death_ray):
    table = table_of("basic_fantasy")
    play(table, "add_mooks", template=creature, count=1)
    assert state(table, table.names[0], "armor_class", "death_ray") == (armor_class, death_ray)
