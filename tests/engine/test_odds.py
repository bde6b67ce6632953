"""What holds for odds in any game."""

from fractions import Fraction

import pytest

import sawbones
from sawbones.engine import words
from sawbones.engine.odds import walking, work
from tables import play, table_of


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (Fraction(0), "0%"),
        (Fraction(1, 10**400), "<1%"),
        (Fraction(1, 200), "<1%"),
        (Fraction(1, 100), "1%"),
        (Fraction(5, 12), "42%"),
        (Fraction(199, 200), ">99%"),
        (1 - Fraction(1, 10**400), ">99%"),
        (Fraction(1), "100%"),
    ],
)
def test_only_the_impossible_reads_0_and_only_the_certain_100(chance, shown):
    assert words.percent(chance) == shown


def test_asking_the_odds_changes_nothing_and_throws_no_dice():
    table = table_of("gamers", Mara={})
    before = sawbones.dumps(table), table.luck.getstate()
    blow = {"who": "Mara", "weapon": "medium"}
    chances = table.odds("hit", blow, lambda end: end.states["Mara"]["physical"])
    assert chances == {"up": Fraction(5, 12), "unconscious": Fraction(7, 12)}
    assert (sawbones.dumps(table), table.luck.getstate()) == before


def test_a_case_too_large_to_be_exact_says_so(monkeypatch):
    monkeypatch.setattr(walking, "Effort", lambda _plays: work.Effort(500))
    table = table_of("gamers")
    play(table, "add_mooks", template="Thug", count=6)
    with pytest.raises(sawbones.Refusal, match="too many ways for this to go"):
        table.odds("hit", {"who": table.names, "weapon": "huge"}, lambda end: None)


def test_a_misspelt_answer_is_refused_but_one_that_goes_unasked_is_not():
    table, blow = table_of("sirius", Kit={}), {"who": "Kit", "points": 1}
    assert table.odds("hit", blow, lambda _: True, {"verdict": "death"}) == {True: 1}
    with pytest.raises(sawbones.Refusal, match="never asks “verdit”"):
        table.odds("hit", blow, lambda _: True, {"verdit": "death"})


def test_the_odds_of_waiting_for_the_next_event_are_what_playing_it_gives():
    table = table_of("sirius", Kit={})
    play(table, "correct", "Kit", fatal=3, bleeding=True)
    assert table.odds("wait", {"until": "next"}, lambda end: end.states["Kit"]["fatal"]) == {2: 1}
