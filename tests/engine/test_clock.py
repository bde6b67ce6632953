"""One clock for everyone: what happens next, jumping to it, and stopping before a death."""

from sawbones.engine.limits import DAY, HOUR, MINUTE
from sawbones.engine.play import read_form
from tables import hints, notes, play, refusal, state, table_of, wait


def bleeding(**points_left):
    table = table_of("sirius", **{name: {} for name in points_left})
    for name, left in points_left.items():
        play(table, "correct", name, fatal=left, bleeding=True, passed_out=True)
    return table


def passed(table):
    return table.table.clock - table.last_entry.at


def test_it_says_what_happens_next_and_jumps_to_it():
    table = table_of("gamers", Mara={}, Osei={})
    play(table, "correct", "Mara", strength=0)
    wait(table, 4, "minutes")
    play(table, "correct", "Osei", grit=0)
    assert notes(table, "wait")[0] == "The next event is in 6 min: Mara wakes with Strength 3."
    play(table, "wait", until="next")
    assert passed(table) == 6 * MINUTE
    assert (state(table, "Mara", "physical"), table.status("Osei")) == (
        "up",
        "Unconscious (mental) · wakes in 4 min",
    )


def test_the_jump_goes_to_the_very_event_that_was_named():
    table = table_of("sirius", {"bashing_rate": HOUR}, Kit={})
    play(table, "correct", "Kit", bashing=9)
    assert (
        notes(table, "wait")[0]
        == "The next event is in 3 h: Kit regains 1 Bashing, and has 12 left (Bruised)."
    )
    play(table, "wait", until="next")
    assert (passed(table), state(table, "Kit", "bashing")) == (3 * HOUR, 12)


def test_with_nothing_due_there_is_nothing_to_jump_to():
    table = table_of("foregone", Ada={})
    assert notes(table, "wait") == ["Nothing is due to happen."]
    assert "Nothing is due" in refusal(table, "wait", until="next")
    assert "Nobody is healing" in refusal(table, "wait", until="healed")


def test_everyones_timers_fire_in_order_at_their_own_moments():
    table = bleeding(Kit=3)
    play(table, "add", name="Tarn")
    play(table, "correct", "Tarn", dazed="40 s", out="20 min")
    wait(table, 30, "minutes")
    start = table.last_entry.at
    assert [(line.at - start, line.text) for line in table.last_entry.lines[1:5]] == [
        (40, "Tarn's daze ends."),
        (15 * MINUTE, "Kit bleeds 1 Fatal, and has 2 left (Incapacitated)."),
        (20 * MINUTE, "Tarn wakes."),
        (30 * MINUTE, "Kit bleeds 1 Fatal, and has 1 left (Incapacitated)."),
    ]


def test_it_stops_a_minute_before_anyone_bleeds_to_death():
    table = bleeding(Kit=3, Tarn=2)
    table.play("wait", amount=2, unit="weeks")
    assert table.question.prompt == "Tarn bleeds to death in 30 min"
    table.answer("stop")
    assert passed(table) == 29 * MINUTE
    assert table.status("Tarn") == "Bleeding · dies in 1 min · Passed out"


def test_the_clock_can_be_stopped_again_in_the_last_minute():
    table = bleeding(Tarn=1)
    wait(table, 1, "hours", answers=["stop"])
    wait(table, 1, "hours", answers=["stop"])
    assert table.question is None
    assert table.status("Tarn") == "Bleeding · dies in 1 min · Passed out"
    assert table.last_entry.summary == (
        "No time passes. The clock stops just before Tarn bleeds to death."
    )


def test_it_warns_again_for_each_unless_told_to_carry_on_for_all():
    table = bleeding(Kit=3, Tarn=2)
    wait(table, 1, "hours", answers=["carry_on", "stop"])
    assert [state(table, it, "dead") for it in table.names] == [False, True]
    table.undo()
    wait(table, 1, "hours", answers=["carry_on_for_all"])
    assert [state(table, it, "dead") for it in table.names] == [True, True]


def test_the_app_never_answers_that_warning_even_for_a_mook():
    table = bleeding(Guard=1)
    play(table, "edit", "Guard", role="mook")
    table.habits.dice = "app"
    for until in ("next", "time"):
        table.play("wait", until=until, amount=1, unit="hours")
        assert table.question.prompt == "Guard bleeds to death in 15 min"
        table.cancel()


def test_before_a_wait_it_says_who_will_not_heal_and_why():
    table = bleeding(Kit=2)
    play(table, "add", name="Tarn")
    play(table, "correct", "Tarn", bashing=9)
    assert notes(table, "wait")[1:3] == [
        "Without help, Kit dies in 30 min.",
        "Waiting won't heal Bashing damage while it has no healing rate. That goes for Tarn.",
    ]
    assert hints(table, "wait", "until")["healed"] == ["nobody is healing"]


def test_until_healed_lasts_as_long_as_it_said_and_leaves_what_cannot_heal():
    table = table_of("foregone", Ada={})
    play(table, "correct", "Ada", illness_days=11, wound_days=4)
    assert "Waiting won't heal an injury or wound until it is treated. That goes for Ada." in notes(
        table, "wait"
    )
    assert hints(table, "wait", "until")["healed"] == ["11 days", "for those who can"]
    play(table, "wait", until="healed")
    assert (passed(table), state(table, "Ada", "illness", "wound")) == (11 * DAY, (0, 2))


def test_until_healed_stops_after_a_year_and_says_so():
    table = table_of("sirius", {"fatal_rate": "100 days"}, Kit={})
    play(table, "correct", "Kit", fatal=10)
    assert hints(table, "wait", "until")["healed"] == ["stops at a year"]
    play(table, "wait", until="healed")
    assert (passed(table), state(table, "Kit", "fatal")) == (365 * DAY, 13)
    assert "stops after a year" in table.last_entry.summary


def test_a_wait_runs_from_a_second_to_twenty_years():
    table = table_of("foregone")
    wait(table, 1, "seconds")
    wait(table, 243, "months")
    assert table.table.clock == 8 * HOUR + 1 + 243 * 30 * DAY
    assert "at most 20 years" in refusal(table, "wait", amount=244, unit="months")


def test_setting_the_clock_by_hand_harms_nobody():
    table = bleeding(Kit=1)
    play(table, "edit_campaign", day=40)
    assert table.table.clock == 39 * DAY + 8 * HOUR
    assert "dies in 15 min" in table.status("Kit")


def test_until_healed_waits_for_those_who_heal_and_not_for_a_bleeder():
    table = bleeding(Kit=2)
    play(table, "add", name="Tarn")
    play(table, "correct", "Tarn", out="6 min")
    assert hints(table, "wait", "until")["healed"] == ["6 min", "for those who can"]
    play(table, "wait", until="healed")
    assert passed(table) == 6 * MINUTE


def test_each_unit_remembers_its_own_amount():
    table = table_of("sirius")
    wait(table, 300, "seconds")
    form = read_form(
        table.action("wait"), table.position, {"unit": "days"}, table.habits.remembered
    )
    assert form.values["amount"] == 10
