"""Fields as people type them: what is clear is accepted, and the rest is told what is wrong."""

import pytest

import sawbones
from sawbones.engine import words
from sawbones.engine.forms import Duration
from sawbones.engine.limits import DAY, HOUR, MINUTE, YEAR
from tables import play, refusal, state, table_of

TIME = Duration("Time", 0, YEAR)


@pytest.mark.parametrize(
    ("typed", "value"),
    [(" 7 ", 7), ("+7", 7), ("07", 7), ("7.0", 7), ("7.00", 7), ("٧", 7), ("A", 10), (" c ", 12)],
)
def test_a_clear_attribute_is_accepted(typed, value):
    assert state(table_of("gamers", Mara={"strength": typed}), "Mara", "strength") == value


@pytest.mark.parametrize("cell", ["1.2E+01", "1,20E+01", "1.200000e+01"])
def test_a_number_is_read_as_a_spreadsheet_writes_it(cell):
    table = table_of("gamers")
    table.play("add_many", text=f"Name\tStrength\nMara\t{cell}")
    assert state(table, "Mara", "strength") == 12


@pytest.mark.parametrize("typed", ["", "  ", None, "2.5", "1e1", "seven", "D", "7 8", True, "nan"])
def test_an_unclear_attribute_is_refused_with_what_would_do(typed):
    reason = refusal(table_of("gamers"), "add", name="Mara", strength=typed)
    assert reason == "Strength: enter a whole number from 1 to 15."


@pytest.mark.parametrize(("typed", "read"), [("-1", "−1"), ("0", "0"), ("9999", "9999")])
def test_a_number_out_of_range_is_refused_with_the_range(typed, read):
    reason = refusal(table_of("gamers"), "add", name="Mara", strength=typed)
    assert reason == f"Strength: {read} is not from 1 to 15."


def test_a_letter_is_a_number_only_where_the_game_writes_one():
    assert "whole number" in refusal(table_of("sirius"), "add", name="Kit", brawn="A")


def test_any_minus_sign_will_do_and_a_row_says_which_part_is_wrong():
    table = table_of("sirius", {"modifiers": ["0", "-1", "−3", "–4"]})
    assert table.table.house_rules.modifiers == [0, -1, -3, -4]
    reason = refusal(table, "house_rules", dots=[4, "", 4, 4])
    assert reason == "Beaten / Hurt dots: enter a whole number from 1 to 20."


def test_a_roll_that_the_dice_cannot_make_leaves_the_question_open():
    table = table_of("gamers", Mara={})
    table.play("hit", "Mara", weapon="Medium")
    with pytest.raises(sawbones.Refusal, match="13 is not from 2 to 12"):
        table.answer("13")
    table.answer(" 5 ")
    table.answer("Strength")
    assert state(table, "Mara", "strength") == 2


def test_a_name_is_tidied_and_must_be_there_and_fit():
    table = table_of("gamers")
    play(table, "add", name="  Doc \n Ellery ")
    assert table.names == ["Doc Ellery"]
    assert refusal(table, "add", name="  ") == "Name: this can't be blank."
    assert "81 letters is more than the 80" in refusal(table, "add", name="x" * 81)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("10 min", 10 * MINUTE),
        (" 1H30M ", 90 * MINUTE),
        ("1 hour, 30 minutes", 90 * MINUTE),
        ("1 day and 2 hours", 26 * HOUR),
        ("1.5 h", 90 * MINUTE),
        ("1,5 h", 90 * MINUTE),
        ("1h30", 90 * MINUTE),
        ("2 min 30", 150),
        ("1,000 s", 1000),
        ("2 months", 60 * DAY),
        ("Off", 0),
    ],
)
def test_a_clear_time_is_accepted(typed, seconds):
    assert TIME.parse(typed) == seconds


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *(
            (it, "give a time with its unit")
            for it in ("", "90", "1:30", "2 days 3", "-1 h", "5 ms", "soon")
        ),
        ("2.5 s", "whole seconds"),
        ("2.000 s", "could mean 2 or 2000"),
        ("9999 days", "give from off to 365 days"),
    ],
)
def test_an_unclear_time_is_refused(typed, reason):
    with pytest.raises(sawbones.Refusal, match=reason):
        TIME.parse(typed)


@pytest.mark.parametrize("seconds", [1, 61, HOUR, DAY + 1, 3 * DAY + 2 * HOUR + 5, YEAR])
def test_a_time_reads_back_as_it_was_shown(seconds):
    assert TIME.parse(words.duration(seconds)) == seconds


@pytest.mark.parametrize(
    ("typed", "day"), [("1,000", 1000), ("1 000", 1000), ("1’000", 1000), ("2,0", 2)]
)
def test_a_number_in_thousands_is_accepted(typed, day):
    table = table_of("sirius")
    play(table, "edit_campaign", day=typed)
    assert table.table.clock // DAY + 1 == day


def test_a_number_that_reads_two_ways_is_refused():
    assert "could mean 1 or 1000" in refusal(table_of("foregone"), "add", name="Al", blood="1.000")
    assert "could mean 2 or 2000" in refusal(table_of("sirius"), "edit_campaign", day="2.000")


def test_a_number_from_any_keyboard_is_read_and_a_power_is_not():
    table = table_of("foregone", Al={"blood": "＋４２", "sweat": "٤٣"})
    assert state(table, "Al", "blood", "sweat") == (42, 43)
    assert TIME.parse("１０　ｍｉｎ") == 600
    assert "whole number" in refusal(table, "add", name="Bo", blood="4²")


@pytest.mark.parametrize("twin", ["Zoe\u0308", "ZOË", "\u202eZoë"])
def test_a_name_is_one_name_however_it_is_spelt(twin):
    table = table_of("sirius", Zoë={})
    assert "already someone" in refusal(table, "add", name=twin)
    play(table, "hit", twin, points=1)
    assert state(table, "Zoë", "fatal") == 17


def test_typed_text_cannot_reverse_what_follows_it():
    table = table_of("sirius")
    play(table, "add", name="\u202eKit\u2067", group="\u202bScouts")
    play(table, "edit", "Kit", notes="a\u202eb")
    assert (table["Kit"].group, table["Kit"].notes) == ("Scouts", "ab")


def test_a_name_given_twice_is_refused():
    table = table_of("sirius", Kit={}, Juno={})
    assert "Kit" in refusal(table, "turn_order", ["Kit", "Juno", "kit"])
    assert "more than once" in refusal(table, "hit", ["Kit", "Kit"], points=1)


@pytest.mark.parametrize("name", ["\u200b", "\u3164 \u2800", "\ufe0f\u200d"])
def test_a_name_must_have_something_to_see(name):
    assert "only invisible letters" in refusal(table_of("sirius"), "add", name=name)


def test_names_that_look_the_same_are_the_same():
    assert "already someone" in refusal(table_of("sirius", Kit={}), "add", name="K\u200bit")


def test_a_name_wins_over_any_id_or_special_value():
    table = table_of("sirius", C2={}, Kit={}, Other={"first_aid": 7})
    play(table, "hit", "C2", points=3)
    assert [state(table, name, "fatal") for name in ("C2", "Kit")] == [15, 18]
    table.begin("hit", {"who": [table["Kit"].id], "points": 1})
    assert [state(table, name, "fatal") for name in ("C2", "Kit")] == [15, 17]
    play(table, "correct", "Kit", fatal=2, bleeding=True)
    table.play("stabilize", "Kit", healer="other")
    assert table.question.dice.name == "7d8"


def test_only_a_real_dice_setting_is_taken():
    table = table_of("sirius")
    with pytest.raises(sawbones.Refusal, match="“players”, “app” or “table”"):
        table.habits.dice = "real"
    assert sawbones.loads(sawbones.dumps(table))[0].habits.dice == "table"
