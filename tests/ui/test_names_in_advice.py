"""Rows of advice are filled into patterns, where a name must still be only text."""

import pytest

from browser.positions import GAMES, VICTIM, play
from ui.fake_game_master import FakeGameMaster, text_of
from ui.wards import ward

NAME = '"><i>%s 5%</i>&lt;'


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("screen", ["aftermath", "healing", "several", "care"])
def test_a_name_stays_text(game, screen):
    campaign = ward(game, 5)
    who = campaign[VICTIM[game]].id
    play(campaign, "edit", VICTIM[game], name=NAME)
    gm = FakeGameMaster().sit_down(campaign)
    commands = {
        "aftermath": ("go", "aftermath"),
        "healing": ("open", ["rest" if "rest" in campaign.actions else "wait", {}]),
        "several": ("open", ["hit", {}]),
        "care": ("treat", who),
    }
    gm.command(*commands[screen])

    if screen == "aftermath":
        gm.expect_in("page", NAME)
    else:
        assert NAME in text_of(gm.sheet)
    assert "<i>" not in gm.phone.source
