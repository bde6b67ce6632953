"""Adding, changing and removing characters."""

import pytest

from sawbones.games import REGISTRY
from tables import play, refusal, state, table_of, wait


def thugs(count):
    table = table_of("gamers")
    play(table, "add_mooks", template="Thug", count=count)
    return table


def test_new_thugs_get_new_numbers_and_nobody_is_renumbered():
    table = thugs(6)
    play(table, "correct", "Thug 3", strength=2)
    play(table, "remove", "Thug 2")
    play(table, "add_mooks", template="Thug", count=2)
    assert table.names == [f"Thug {n}" for n in (1, 3, 4, 5, 6, 7, 8)]
    assert [state(table, name, "strength") for name in table.names] == [7, 2, 7, 7, 7, 7, 7]


def test_no_two_characters_share_a_name():
    table = thugs(1)
    assert refusal(table, "add", name=" thug  1") == "There is already someone called Thug 1."
    play(table, "add", name="THUG 2")
    play(table, "add_mooks", template="Thug", count=1)
    assert table.names[-1] == "Thug 3"
    assert "already someone" in refusal(table, "edit", "Thug 3", name="Thug 1")


def test_a_renamed_character_keeps_their_timer_and_a_removed_one_takes_it_along():
    table = thugs(2)
    for name in table.names:
        play(table, "correct", name, strength=0)
    play(table, "edit", "Thug 1", name="Lefty")
    play(table, "remove", "Thug 2")
    wait(table, 10, "minutes")
    assert table.last_entry.summary == "10 min later. Lefty wakes with Strength 3."


def test_only_defeated_mooks_are_cleared_out():
    table = thugs(2)
    play(table, "add", name="Mara")
    assert refusal(table, "clear_defeated") == "No mook is out of the fight."
    for name in ("Thug 1", "Mara"):
        play(table, "correct", name, strength=0)
    play(table, "clear_defeated")
    assert table.names == ["Thug 2", "Mara"]


def test_a_template_is_the_character_unhurt():
    table = table_of("gamers", Ogre={"strength": 14})
    play(table, "correct", "Ogre", strength=0)
    play(table, "save_template", "Ogre")
    play(table, "add_mooks", template="Ogre", count=1)
    assert state(table, "Ogre 1", "strength", "physical") == (14, "up")


@pytest.mark.parametrize("game", REGISTRY)
@pytest.mark.parametrize("action", ["edit", "correct"])
def test_saving_a_form_untouched_is_not_a_step(game, action):
    assert refusal(table_of(game, Pat={}), action, "Pat") == "Nothing was changed."


def test_a_full_campaign_takes_none_of_a_group_that_would_not_fit():
    table = thugs(100)
    for count in (100, 100, 100, 99):
        play(table, "add_mooks", template="Thug", count=count)
    assert "at most 500" in refusal(table, "add_mooks", template="Thug", count=2)


def test_an_edit_says_that_it_is_the_full_value_that_changed():
    table = table_of("foregone", Boone={"blood": 50})
    play(table, "correct", "Boone", blood=20)
    play(table, "edit", "Boone", blood=60)
    assert table.last_entry.summary == "Boone, Full Blood: 50 → 60."
