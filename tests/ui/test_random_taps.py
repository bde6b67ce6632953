import random
from unittest.mock import patch

import pytest

import fourth_game
import sawbones
from random_play import share_of
from sawbones.engine.deadliness import fates, reports
from sawbones.games import REGISTRY
from sawbones.saves.library import Library
from ui.fake_phone import FakePhone

TYPED = [
    "",
    " 7 ",
    "2.5",
    "-1",
    "9999",
    "A",
    "3",
    "0",
    "10 min",
    "<marquee>",
    "Zoë",
    "\u202eevil",
    "²",
]


def weight(control):
    """Lean towards playing, or most taps would only wander between screens."""
    attributes = control.attributes
    if attributes.get("data-do") in ("erase", "delete", "back", "sample"):
        return 0.3
    if attributes.get("data-arg") == "players":
        return 0  # Random taps can't find their way back from the players' view.
    submits = control.tag == "button" and "data-do" not in attributes
    return 4 if submits or "data-character" in attributes else 0.3 if control.tag == "option" else 1


@pytest.fixture(autouse=True)
def _rough_odds(monkeypatch):
    """The fake phone waits for every figure of How deadly is it?, and estimates come sooner."""
    monkeypatch.setattr(fates, "_PLAYS", 300)
    monkeypatch.setattr(reports, "_PLAYS_BEFORE_A_CHART", 300)
    monkeypatch.setattr(reports, "MOST_PLAYS", 600)


@pytest.mark.parametrize("game", [*REGISTRY, "duel"])
def test_random_taps_raise_no_error_and_keep_the_save_current(game):
    luck = random.Random(0)
    # Campaigns get their ids from os.urandom, and ids can decide the order of a list.
    with patch.dict(REGISTRY, duel=fourth_game.TITLE), patch("os.urandom", luck.randbytes):
        phone = FakePhone(sample=game)
        played = 0
        for _ in range(share_of(400, game)):
            if phone.campaign:
                phone.campaign.luck = luck
                played = max(played, len(phone.campaign.log))
            controls = phone.reachable()
            (control,) = luck.choices(controls, list(map(weight, controls)))
            phone.use(control, luck.choice(TYPED))
            assert not phone.app.screen.crash
            assert not phone.app.screen.library.unsaved
            assert "marquee" not in phone.html.tags
        assert played > share_of(5, game)
        for held in phone.app.screen.library.shelf():
            stored = Library(phone.store).load(held.id)
            assert sawbones.dumps(stored) == sawbones.dumps(held.campaign)
