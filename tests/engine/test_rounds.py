"""Rounds, turns and conditions."""

import pytest

import sawbones
from sawbones.engine.limits import UNDO_STEPS
from sawbones.engine.table import condition_words
from tables import play, refusal, state, table_of, wait

ROUND_LENGTHS = {"gamers": 6, "foregone": 6, "sirius": 3}


def skirmish():
    table = table_of("sirius", Kit={}, Juno={})
    play(table, "add_mooks", template="Guard", count=2)
    play(table, "turn_order", who=["Juno", "guards", "Kit"])
    return table


def turns(table, count):
    seen = []
    for _ in range(count):
        play(table, "next_turn")
        seen.append((table.round, table.turn))
    return seen


def on_the_row(table, name):
    return [condition_words(it, table.table.house_rules) for it in table[name].conditions]


@pytest.mark.parametrize(("game", "seconds"), ROUND_LENGTHS.items())
def test_the_first_round_starts_a_fight_and_each_next_one_moves_the_clock(game, seconds):
    table = table_of(game, Pat={})
    start = table.table.clock
    assert (table.round, table.turn) == (0, None)
    play(table, "next_round")
    assert (table.round, table.table.clock) == (1, start)
    play(table, "next_round")
    wait(table, 3, "rounds")
    assert (table.round, table.turn, table.table.clock) == (5, None, start + 4 * seconds)
    play(table, "end_fight")
    wait(table, 3, "rounds")
    assert table.round == 0


def test_a_fight_of_another_kind_can_be_started():
    table = table_of("gamers", Pat={})
    play(table, "next_round", fight="mental")
    assert table.table.fights == ["mental"]


def test_a_round_that_would_kill_asks_first():
    table = table_of("sirius", Kit={})
    play(table, "hit", "Kit", points=9)
    play(table, "hit", "Kit", points=8, answers=["fail"])
    wait(table, table["Kit"].timers["bleeding"] - 2, "seconds")
    play(table, "next_round", answers=["stop"])
    assert (table.round, state(table, "Kit", "dead")) == (1, False)
    play(table, "next_round", answers=["carry_on"])
    assert (table.round, state(table, "Kit", "dead")) == (2, True)


def test_turns_go_round_and_only_the_last_moves_the_clock():
    table = skirmish()
    start = table.table.clock
    assert (table.round, table.turn) == (1, "Juno")
    assert turns(table, 4) == [(1, "Guards"), (1, "Kit"), (2, "Juno"), (2, "Guards")]
    assert table.table.clock == start + 3
    play(table, "next_round")
    assert (table.round, table.turn) == (3, "Juno")
    play(table, "end_fight")
    assert (table.round, table.turn) == (0, None)
    assert turns(table, 1) == [(1, "Juno")]


def test_next_skips_those_who_are_out_and_a_group_acts_while_one_stands():
    table = skirmish()
    for name in ("Kit", "Guard 1"):
        play(table, "correct", name, dead=True)
    assert turns(table, 2) == [(1, "Guards"), (2, "Juno")]
    play(table, "send_off", group="Guards")
    assert turns(table, 1) == [(3, "Juno")]
    play(table, "correct", "Juno", dead=True)
    assert [round for round, _ in turns(table, 2)] == [4, 5]


def test_the_order_survives_departures_arrivals_and_a_reload():
    table = skirmish()
    play(table, "remove", "Juno")
    assert table.turn is None
    play(table, "add_mooks", template="Guard", count=1)
    play(table, "add_mooks", template="Marine", count=2, off_stage=True)
    play(table, "add", name="Tarn")
    play(table, "bring_on", group="Marines")
    play(table, "edit", "Kit", name="Kat")
    (table,) = sawbones.loads(sawbones.dumps(table))
    assert [whose for _, whose in turns(table, 5)] == ["Guards", "Kat", "Tarn", "Marines", "Guards"]


def test_a_new_order_keeps_the_turn_once_the_round_is_under_way():
    table = skirmish()
    play(table, "turn_order", who=["Kit", "Juno", "Guards"])
    assert table.turn == "Kit"
    play(table, "next_turn")
    play(table, "turn_order", who=["Guards", "Juno", "Kit"])
    assert table.turn == "Juno"
    assert "already" in refusal(table, "turn_order", who=["Guards", "Juno", "Kit"])
    play(table, "turn_order", who=[])
    assert turns(table, 1) == [(2, None)]


@pytest.mark.parametrize(("first", "order"), [("highest", "Guards Kit"), ("lowest", "Kit Guards")])
def test_the_order_can_come_from_numbers(first, order):
    table = skirmish()
    numbers = {table["Kit"].id: 4, "group:Guards": 11}
    play(table, "turn_order", by="numbers", first=first, **numbers)
    assert [table.turn, turns(table, 1)[0][1]] == order.split()
    assert len(table.table.turn_order) == 2


def test_turns_use_up_none_of_the_reach_of_undo():
    table = skirmish()
    play(table, "hit", "Kit", points=3)
    turns(table, 2 * UNDO_STEPS)
    for _ in range(2 * UNDO_STEPS + 1):
        table.undo()
    assert state(table, "Kit", "fatal") == 18


@pytest.mark.parametrize("game", ROUND_LENGTHS)
def test_a_condition_counts_down_and_says_when_it_ends(game):
    table = table_of(game, Pat={}, Sam={})
    play(table, "next_round")
    play(table, "condition", ["Pat", "Sam"], name="Prone", amount=2, unit="rounds")
    play(table, "next_round")
    assert on_the_row(table, "Sam") == ["Prone, 1 round left"]
    play(table, "next_round")
    assert table.last_entry.summary == "Prone ends for Pat. Prone ends for Sam."
    assert state(table, "Pat", "conditions") == []
    assert table.habits.conditions_used == ["Prone"]


def test_a_condition_lasts_a_time_the_fight_or_until_it_is_removed():
    table = skirmish()
    play(table, "condition", "Kit", name="Lit", amount=90, unit="seconds")
    play(table, "condition", "Kit", name="Marked", unit="fight")
    play(table, "condition", "Kit", name="Cursed", unit="removed")
    assert on_the_row(table, "Kit") == ["Lit, 1 min 30 s left", "Marked for this fight", "Cursed"]
    play(table, "end_fight")
    wait(table, 2, "minutes")
    assert state(table, "Kit", "conditions") == ["Cursed"]
    play(table, "end_condition", "Kit", name="cursed")
    assert state(table, "Kit", "conditions") == []


def test_the_same_condition_again_starts_afresh():
    table = skirmish()
    play(table, "condition", "Kit", name="Prone", amount=5)
    assert "already" in refusal(table, "condition", "Kit", name="Prone", amount=5)
    play(table, "condition", "Kit", name="PRONE", amount=2)
    assert on_the_row(table, "Kit") == ["PRONE, 2 rounds left"]


def test_conditions_past_a_limit_are_refused():
    table = skirmish()
    assert "20 years" in refusal(table, "condition", "Kit", name="Old", amount=9999, unit="days")
    for n in range(20):
        play(table, "condition", "Kit", name=f"Hex {n}", unit="removed")
    assert "20 conditions" in refusal(table, "condition", "Kit", name="More", unit="removed")


def conditions_by_turn(table, name, count):
    seen = []
    for _ in range(count):
        play(table, "next_turn")
        seen.append(bool(state(table, name, "conditions")))
    return seen


@pytest.mark.parametrize(
    ("how_long", "lasts"),
    [
        ({"amount": 1}, 2),
        ({"amount": 2}, 5),
        ({"unit": "round"}, 1),
        ({"unit": "turn_start"}, 1),
        ({"unit": "turn_end"}, 2),
        ({"unit": "turn_start", "whose": "Kit"}, 0),
        ({"unit": "turn_end", "whose": "Kit"}, 1),
        ({"unit": "turn_end", "whose": "Guard 1"}, 3),
    ],
)
def test_a_condition_ends_on_its_turn(how_long, lasts):
    table = skirmish()
    play(table, "next_turn")
    play(table, "condition", "Juno", name="Stunned", **how_long)
    (table,) = sawbones.loads(sawbones.dumps(table))
    assert conditions_by_turn(table, "Juno", lasts + 1) == [True] * lasts + [False]


@pytest.mark.parametrize("gone", ["send_off", "dismiss"])
def test_a_condition_ends_when_a_skipped_turn_would_have_come(gone):
    table = skirmish()
    play(table, "next_turn")
    play(table, "condition", "Juno", name="Stunned", amount=1)
    play(table, gone, group="Guards")
    assert conditions_by_turn(table, "Juno", 3) == [True, True, False]


@pytest.mark.parametrize(
    ("action", "inputs"),
    [("next_round", {}), ("end_fight", {}), ("wait", {"amount": 1}), ("turn_order", {"who": []})],
)
def test_a_condition_in_its_last_round_never_outlives_it(action, inputs):
    table = skirmish()
    play(table, "next_turn")
    play(table, "condition", "Juno", name="Stunned", amount=1)
    play(table, "next_round")
    assert on_the_row(table, "Juno") == ["Stunned, ends this round"]
    play(table, action, **inputs)
    assert state(table, "Juno", "conditions") == []


def order_of(table):
    return [table.table.characters[slot].name for slot in table.table.turn_order]


def test_initiative_may_be_0_or_less_and_is_remembered_for_a_newcomer():
    table = table_of("sirius", Kit={}, Juno={}, Tarn={})
    play(table, "turn_order", by="numbers", c1=-1, c2=0, c3=5)
    play(table, "add", name="Vex")
    play(table, "turn_order", by="numbers", c4=2)
    assert order_of(table) == ["Tarn", "Vex", "Juno", "Kit"]
    play(table, "turn_order", by="numbers", c2="")
    assert order_of(table) == ["Tarn", "Vex", "Kit"]


def test_a_new_order_goes_on_from_someone_who_was_removed_on_their_turn():
    table = table_of("sirius", Kit={}, Juno={}, Tarn={}, Vex={})
    play(table, "turn_order", who=["Kit", "Juno", "Tarn"])
    play(table, "next_turn")
    play(table, "remove", "Juno")
    play(table, "turn_order", who=["Kit", "Tarn", "Vex"])
    assert turns(table, 3) == [(1, "Tarn"), (1, "Vex"), (2, "Kit")]
