"""A new game is its own folder and one line in the registry."""

import pytest

from sawbones.saves import handoff
from ui.fake_phone import FakePhone

pytestmark = pytest.mark.usefixtures("duel")


def test_it_is_offered_played_saved_and_handed_off():
    phone = FakePhone()
    phone.send("find_game", "duel")
    phone.tap("Duel")
    phone.tap("Sample party")
    phone.tap("Percy")
    phone.tap("2")
    phone.tap("7")
    assert phone.campaign.status("Percy") == "Shaken"

    phone = FakePhone(phone.store)
    assert handoff.read_code(handoff.code_for(phone.campaign, "c1"))["Percy"].timers == {
        "shaken": 60
    }
    phone.tap("Time")
    assert "The next event is in 1 min: Percy rallies." in phone.text
    phone.tap("Next event")
    assert phone.campaign.state("Percy")["nerve"] == 1


def test_it_gets_a_rules_screen_and_odds():
    phone = FakePhone(sample="duel")
    odds = phone.campaign.odds(
        "hit", {"who": "Percy", "dice": 2}, lambda it: it.states["Percy"]["nerve"]
    )
    assert odds[0] * 16 == 6
    phone.tap("Menu")
    phone.tap("Rules")
    assert "A hit costs nerve." in phone.text
