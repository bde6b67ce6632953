"""Correcting an earlier entry, and keeping the dice."""

import pytest

import sawbones
from tables import play, state, table_of


def gangers():
    table = table_of("sirius", Kit={})
    play(table, "add_mooks", template="Ganger", count=2)
    return table


def three_hits():
    table = gangers()
    play(table, "hit", "Ganger 1", points=10, answers=["pass", 3])
    play(table, "hit", "Kit", points=11, answers=["pass", 5])
    play(table, "hit", "Ganger 2", points=2)
    return table


def fatal(table):
    return [state(table, name, "fatal") for name in table.names]


def reloaded(table):
    return sawbones.loads(sawbones.dumps(table))[0]


def test_a_moved_hit_takes_its_dice_along_and_later_dice_stay_put():
    table = three_hits()
    table.amend(3, who="Ganger 2")
    assert table.question is None
    assert fatal(table) == [7, 17, 5]
    assert [table[name].timers for name in table.names] == [{"dazed": 50}, {}, {"dazed": 30}]
    assert [entry.corrected for entry in table.log][-3:] == [True, False, False]


def test_it_is_one_step_to_undo_and_redo_even_after_more_play_and_a_reload():
    table = three_hits()
    before = list(table.log), table.table
    table.amend(3, who="Ganger 2")
    play(table, "hit", "Kit", points=1)
    after = list(table.log), table.table
    table = reloaded(table)
    table.undo()
    table.undo()
    assert (list(table.log), table.table) == before
    table.undo()
    assert fatal(table) == [7, 7, 17]
    table = reloaded(table)
    for _ in range(3):
        table.redo()
    assert (list(table.log), table.table) == after


def test_a_second_correction_works_before_or_after_the_first():
    table = three_hits()
    table.amend(2, points=3)
    table = reloaded(table)
    table.amend(1, points=4)
    table.strike(3)
    assert fatal(table) == [15, 17, 13]
    for expected in ([15, 7, 13], [15, 7, 15], [7, 7, 15]):
        table.undo()
        assert fatal(table) == expected


def test_a_roll_can_be_changed_and_what_was_never_asked_is_asked():
    table = three_hits()
    table.amend(2, critical="fail")
    assert (table.question.key, fatal(table)) == ("verdict", [7, 7, 15])
    table = reloaded(table)
    table.answer("death")
    assert state(table, "Kit", "dead")


def test_what_the_rules_now_refuse_is_left_out_and_named():
    table = three_hits()
    table.amend(3, who="Ganger 2", points=30)
    ((entry, reason, _),) = table.left_out
    assert (entry.inputs["points"], "Ganger 2 is dead" in reason) == (2, True)
    assert fatal(table) == [7, 17, 0]


def test_a_preview_changes_nothing_until_it_is_confirmed_and_outlives_a_reload():
    table = three_hits()
    before = sawbones.dumps(table)
    table.start_correction(1, {"who": [table["Ganger 1"].id]})
    preview = [(it.name, it.changes) for it in reloaded(table).correction.differences]
    assert preview == [("Ganger 1", ["Fatal points 7 → 5"]), ("Ganger 2", ["Fatal points 15 → 17"])]
    with pytest.raises(sawbones.Refusal, match="open correction"):
        table.play("wait")
    table.cancel()
    assert sawbones.dumps(table) == before


def test_striking_an_arrival_gives_nobody_else_their_hits():
    table = table_of("sirius", Kit={}, Juno={})
    play(table, "hit", "Kit", points=3)
    play(table, "hit", "Juno", points=5)
    table.strike(4)
    assert (table.names, fatal(table), len(table.left_out)) == (["Juno"], [13], 1)


def test_a_later_correction_by_hand_keeps_only_what_it_changed():
    table = table_of("sirius", Kit={})
    play(table, "hit", "Kit", points=3)
    play(table, "correct", "Kit", bashing=10)
    table.amend(2, points=5)
    assert state(table, "Kit", "fatal", "bashing") == (13, 10)


def test_a_choice_that_is_no_longer_legal_is_asked_again():
    table = table_of("gamers", Mara={})
    play(table, "hit", "Mara", weapon="medium", answers=[3, "strength"])
    play(table, "hit", "Mara", weapon="small", answers=[2, {"strength": 2}])
    table.amend(2, damage=9)
    assert table.question.key == "place"
    table.answer({"reflexes": 2})
    assert state(table, "Mara", "strength", "reflexes") == (0, 5)


def test_other_dice_are_another_roll():
    table = table_of("gamers", Mara={})
    play(table, "hit", "Mara", weapon="medium", answers=[3, "strength"])
    table.amend(1, weapon="large")
    table.answer(5)
    assert (table.question, state(table, "Mara", "strength")) == (None, 2)


@pytest.mark.parametrize(
    ("back", "inputs", "reason"),
    [
        (0, {"points": 1}, "1 is the last"),
        (99, {"points": 1}, "1 is the last"),
        (1, {"pionts": 1}, "no use for “pionts”"),
        (1, {"points": 2}, "Nothing was changed"),
        (1, {"who": "Nobody"}, "pick Kit"),
        (2, {"critical": "maybe"}, "pick Pass or Fail"),
    ],
)
def test_a_bad_correction_is_refused_and_changes_nothing(back, inputs, reason):
    table = three_hits()
    before = sawbones.dumps(table)
    with pytest.raises(sawbones.Refusal, match=reason):
        table.amend(back, **inputs)
    assert sawbones.dumps(table) == before


def test_a_correction_reaches_as_far_as_undo():
    table = three_hits()
    for _ in range(98):
        play(table, "wait", amount=1, unit="seconds")
    with pytest.raises(sawbones.Refusal, match="further back than Undo"):
        table.strike(101)
    table.strike(100)
    assert state(table, "Kit", "fatal") == 18
