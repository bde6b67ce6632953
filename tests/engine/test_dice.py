"""The app's dice and cards are fair, and their weights are right."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from icepool import d

import sawbones
from chances import assert_agree, exact
from sawbones.engine.play import OneOf, Total
from sawbones.engine.table import Term
from sawbones.games.foregone.cards import RANKS, Hand, NextCard
from sawbones.games.sirius.house_rules import SiriusRules
from sawbones.games.sirius.pools import PassOrFail, Pool

THROWS = 12_000


def chances(dice):
    weights = dice.weights()
    return {it: Fraction(ways, sum(weights.values())) for it, ways in weights.items()}


def thrown(dice, times=THROWS):
    luck = random.Random(2)
    return [dice.throw(luck) for _ in range(times)]


@pytest.mark.parametrize(
    "dice",
    [
        Total(1, 6),
        Total(2, 6),
        Total(4, 6),
        Total(2, 8),
        OneOf(("endurance", "strength", "reflexes")),
        Pool(SiriusRules(), [Term("dice", 10)]),
        PassOrFail(SiriusRules(), [Term("dice", 2)]),
        NextCard(("A", "A", "A", "A", "K")),
        Hand(4, ("A",), ace=1),
    ],
    ids=lambda dice: f"{dice.kind} {dice.name}",
)
def test_throws_fall_as_their_weights_say(dice):
    assert_agree(chances(dice), Counter(result for result, _ in thrown(dice)))


def test_a_loaded_die_would_be_caught():
    class Loaded(Total):
        def throw(self, luck):
            return (6, []) if luck.randrange(25) == 0 else super().throw(luck)

    with pytest.raises(AssertionError):
        test_throws_fall_as_their_weights_say(Loaded(1, 6))


@pytest.mark.parametrize(("count", "sides"), [(1, 6), (2, 6), (3, 6), (4, 6), (2, 8), (2, 20)])
def test_totals_agree_with_icepool_and_with_the_faces_shown(count, sides):
    dice = Total(count, sides)
    assert chances(dice) == exact(count @ d(sides))
    assert all(total == sum(map(int, faces)) for total, faces in thrown(dice, 50))


def test_cards_come_from_one_deck_with_every_rank_alike():
    hands = [cards for _, cards in thrown(Hand(8, ("9", "9", "9"), ace=11), 2000)]
    assert max(hand.count("9") for hand in hands) == 4
    left = {rank: Fraction(1 if rank == "9" else 4, 49) for rank in RANKS}
    assert_agree(left, Counter(hand[-1] for hand in hands))


def test_seeding_pythons_own_dice_does_not_make_two_campaigns_roll_alike():
    def first_rolls():
        random.seed(1)
        return [Total(1, 6).throw(luck) for luck in [sawbones.new_campaign("gamers").luck] * 40]

    assert first_rolls() != first_rolls()
