"""Fate Condensed."""

import pytest

from tables import hints, play, refusal, state, table_of, treatments


def table_with(rules=None, **sheet):
    return table_of("fate", rules, Charles=sheet, Doc={"academics": 3, "empathy": 1})


def with_a(consequence, shifts, **blow):
    table = table_with()
    play(table, "hit", "Charles", points=shifts, answers=[consequence, "Hurt"], **blow)
    return table


def offered(table):
    return [choice.value for choice in table.question.field.choices]


def test_charles_and_the_ghoul():
    table = table_with()
    play(table, "hit", "Charles", points=4 - 2, answers=["stress"])
    assert state(table, "Charles", "physical_stress") == 1
    play(table, "hit", "Charles", points=6 - 1, answers=["moderate", "Chest wound", "stress"])
    assert state(table, "Charles", "physical_stress", "moderate") == (0, ["Chest wound"])
    play(table, "hit", "Charles", points=8 + 1)
    assert state(table, "Charles", "defeated", "conscious", "dying", "dead") == (
        True,
        False,
        False,
        False,
    )
    assert state(table, "Charles", "mild", "moderate", "severe") == ([], ["Chest wound"], [])


def test_a_player_picks_how_many_boxes_when_they_cant_take_it_all():
    table = table_with()
    play(table, "hit", "Charles", points=5, answers=["stress", 1, "moderate", "Gashed"])
    assert state(table, "Charles", "physical_stress", "conscious") == (2, True)


def test_a_name_that_is_left_blank_is_the_slots_own():
    table = table_with()
    play(table, "hit", "Charles", points=2, answers=["mild", " "])
    assert state(table, "Charles", "mild") == ["Mild"]


def test_only_what_is_free_is_offered_and_being_taken_out_always_is():
    table = with_a("mild", 2)
    table.play("hit", "Charles", points=1)
    assert offered(table) == ["stress", "moderate", "severe", "taken_out"]
    assert "3" in table.question.field.choices[0].hint


@pytest.mark.parametrize(("skill", "boxes"), [(0, 3), (1, 4), (2, 4), (3, 6), (5, 6)])
def test_physique_and_will_set_the_boxes(skill, boxes):
    assert state(table_with(physique=skill), "Charles", "physical_stress", "mental_stress") == (
        boxes,
        3,
    )
    assert state(table_with(will=skill), "Charles", "physical_stress", "mental_stress") == (
        3,
        boxes,
    )


@pytest.mark.parametrize(("harm", "has_it"), [("physical", True), ("mental", False)])
def test_a_skill_of_five_gives_a_second_mild_slot_for_its_own_kind_of_harm(harm, has_it):
    table = table_with(physique=5)
    table.play("hit", "Charles", points=2, harm=harm)
    assert ("second_mild" in offered(table)) == has_it


def test_conceding_earns_a_point_and_one_for_each_consequence_from_this_conflict():
    table = with_a("mild", 2)
    play(table, "end_fight")
    play(table, "hit", "Charles", points=4, answers=["moderate", "Winded"])
    play(table, "concede", "Charles")
    assert "2" in table.last_entry.text
    assert not state(table, "Charles", "conscious")


@pytest.mark.parametrize("ending", ["end_fight", "end_scene", "end_session", "milestone"])
def test_stress_clears_with_the_scene_and_an_untreated_consequence_stays(ending):
    table = with_a("mild", 2)
    play(table, "hit", "Charles", points=2, harm="mental", answers=["stress"])
    play(table, ending)
    assert state(table, "Charles", "mental_stress", "mild") == (3, ["Hurt"])


@pytest.mark.parametrize(
    ("consequence", "shifts", "harm", "healer", "needed"),
    [
        ("mild", 2, "physical", "Doc", -1),
        ("mild", 2, "mental", "Doc", 1),
        ("mild", 2, "physical", "Charles", 4),
        ("moderate", 4, "physical", "Doc", 1),
        ("severe", 6, "physical", "Doc", 3),
    ],
)
def test_treatment_is_against_the_consequences_shifts(consequence, shifts, harm, healer, needed):
    table = with_a(consequence, shifts, harm=harm)
    care = {"treatment": f"treat_{consequence}", "healer": healer}
    for roll in (needed - 1, needed):
        play(table, "treat", "Charles", answers=[roll], **care)
        assert state(table, "Charles", f"{consequence}_healing") == (roll == needed)
    refusal(table, "treat", "Charles", **care)


@pytest.mark.parametrize(
    ("consequence", "shifts", "endings"),
    [
        ("mild", 2, ["end_scene", "end_scene"]),
        ("moderate", 4, ["end_session", "end_session"]),
        ("severe", 6, ["milestone"]),
    ],
)
def test_once_treated_a_consequence_takes_its_whole_time(consequence, shifts, endings):
    table = with_a(consequence, shifts)
    play(table, "treat", "Charles", treatment=f"treat_{consequence}", healer="Doc", answers=[4])
    for ending in endings:
        assert state(table, "Charles", consequence) == ["Hurt"]
        play(table, ending)
    assert state(table, "Charles", consequence) == []


def test_the_healer_who_is_likeliest_to_succeed_is_proposed():
    table = table_of("fate", Al={}, Charles={}, Doc={"academics": 3})
    play(table, "hit", "Charles", points=4, answers=["moderate", "Gash"])
    care = treatments(table, "Charles")["Treat moderate"]
    assert (care.offer.action.healer, care.gain) == (table["Doc"].id, "38%: starts it healing")


def test_the_pad_names_the_worst_consequence_that_a_hit_would_take():
    shown = hints(table_with(), "hit", "points", who="Charles")
    assert [shown[key] for key in ("4", "6", "10")] == [["Mild"], ["Moderate"], ["Severe"]]


def test_an_extreme_consequence_is_an_option_once_between_milestones():
    table = table_with({"extreme_consequences": True})
    play(table, "hit", "Charles", points=8, answers=["extreme", "One-eyed"])
    table.play("hit", "Charles", points=8)
    assert "extreme" not in offered(table)
    table.cancel()
    play(table, "milestone")
    assert state(table, "Charles", "extreme") == []
    assert table["Charles"].scars


def test_a_mook_marks_its_own_boxes_and_is_then_taken_out():
    table = table_with()
    table.habits.dice = "players"
    play(table, "add_mooks", template="Thug", count=2)
    play(table, "hit", "Thug 1", points=2)
    assert state(table, "Thug 1", "physical_stress", "conscious") == (0, True)
    play(table, "hit", "Thug 1", points=1)
    assert state(table, "Thug 1", "defeated")
