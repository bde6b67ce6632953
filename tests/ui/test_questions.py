"""A question that shows odds says what they rest on."""

import json

import pytest

from ui.fake_phone import FakePhone


def asking(game, *actions):
    phone = FakePhone(sample=game)
    phone.send("dice", "table")
    for action in actions:
        phone.send("play", json.dumps(action))
    return phone


def text_of(phone, rule):
    return next(it.text for it in phone.campaign.game.rules.book if it.id == rule)


@pytest.mark.parametrize(
    ("game", "actions", "rule"),
    [
        (
            "gamers",
            [("correct", {"who": "c1", "strength": 1}), ("first_aid", {"who": "c1"})],
            "naturals",
        ),
        ("sirius", [("hit", {"who": ["c1"], "points": 10})], "target"),
    ],
)
def test_a_roll_names_its_assumed_rules(game, actions, rule):
    phone = asking(game, *actions)
    assert phone.campaign.question.dice
    phone.tap("Help")
    assert text_of(phone, rule) in phone.text


def test_real_cards_are_added_up_not_rolled():
    wound = ("peril", {"who": ["c1"], "track": "wound", "levels": 3})
    phone = asking("foregone", wound, ("cauterize", {"who": "c1", "dealer": "table"}))
    phone.tap("Bet")
    assert "Add up all 6 cards" in phone.text
    phone.tap("Help")
    assert text_of(phone, "ace") in phone.text
