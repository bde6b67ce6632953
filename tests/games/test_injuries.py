"""Named wounds with rules of their own, and tables of them."""

import pytest

from games.test_custom import MANUAL, table_under
from tables import play, refusal, state, wait

LINES = "1-2 | Broken arm | -1 | Splint | 2 weeks\n3 | Black eye\n4-6 | Gash | −2 | Bandage"
AS_SAVED = [
    LINES,
    (
        "d6,Injury,Treatment,Heals in,Penalty\n1-2,Broken arm,splint,2 weeks,1\n3,Black eye,,,\n"
        '4–6,"Gash",bandage,none,-2\n'
    ),
    (
        "| d6 | Injury | Penalty | Treatment | Recovery |\n|---|:--|---|---|---|\n"
        "| 1 - 2 | **Broken arm** | -1 | Splint | 14 days |\n| 3 | Black eye | - | - | - |\n"
        "| 4 to 6 | Gash | -2 | Bandage | |"
    ),
    "\n1-2. Broken arm\t-1\tSplint\t2 weeks\r\n3. Black eye\r\n4-6. Gash\t-2\tBandage\r\n",
]


@pytest.mark.parametrize("text", AS_SAVED)
def test_a_pasted_table_gives_wounds_with_a_penalty_a_treatment_and_a_time(text):
    table = table_under("hit_points", Ash={"hit_points": 30})
    play(table, "paste_injuries", text=text, when="big_hit", at_least=8)
    play(table, "hit", "Ash", points=7)
    play(table, "hit", "Ash", points=8, answers=[2])
    play(table, "button", "Ash", answers=[5])
    assert state(table, "Ash", "wounds", "modifier") == (["Broken arm", "Gash"], -3)
    play(table, "heal", "Ash", points=15)
    wait(table, 3, "weeks")
    play(table, "treat", "Ash", treatment="bandage")
    play(table, "treat", "Ash", treatment="splint")
    wait(table, 13, "days")
    assert state(table, "Ash", "wounds", "modifier") == (["Broken arm"], -1)
    wait(table, 1, "days")
    assert state(table, "Ash", "wounds", "modifier") == ([], 0)
    assert "no wound that needs it" in refusal(table, "treat", "Ash", treatment="splint")


def test_a_list_with_no_numbers_is_rolled_evenly_when_a_track_runs_out():
    table = table_under("hit_points")
    play(table, "paste_injuries", text='Limp\nA "lucky" cut; #2\nCracked rib')
    play(table, "hit", "Ash", points=12, answers=[2])
    assert state(table, "Ash", "wounds") == ["A 'lucky' cut; #2"]
    play(table, "heal", "Ash", points=12)
    assert state(table, "Ash", "wounds") == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1 | Limp\n3 | Gash", "Line 2: its rolls should run upward from 2"),
        ("1 | Limp | 2 moons\n2 |", "Line 2"),
        ("3 | Limp\n4 | Gash", "No plain dice"),
        ("Limp", "at least two"),
    ],
)
def test_a_table_that_cant_be_read_says_why(text, said):
    assert said in refusal(table_under("hit_points"), "paste_injuries", text=text)


def test_a_wound_named_by_hand_can_have_its_own_rules():
    table = table_under("hit_points")
    play(table, "name_wound", "Ash", name="Sprain", penalty=2, heals_in="3 days")
    assert state(table, "Ash", "modifier") == -2
    wait(table, 3, "days")
    assert state(table, "Ash", "wounds", "modifier") == ([], 0)


def test_the_manuals_table_is_read():
    table = table_under("hit_points")
    play(
        table, "paste_injuries", text=MANUAL.read_text("utf-8").split("```")[1].removeprefix("text")
    )
    play(table, "hit", "Ash", points=12, answers=[1])
    (wound,) = table["Ash"].wounds
    assert (wound.name, wound.place, wound.penalty) == ("Broken arm", "left arm", 1)
    assert (wound.awaits, wound.heals_in) == ("splint", 14 * 86400)
