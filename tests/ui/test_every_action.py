"""Each action of each game, played once through its form."""

import pytest

from browser.plays import check_that_it_is_one_undo_step
from browser.positions import GAMES
from sawbones.engine.actions.catalogue import actions_of
from sawbones.games import find_game
from ui.fake_game_master import FakeGameMaster


@pytest.mark.parametrize(
    ("game", "action"), [(game, action) for game in GAMES for action in actions_of(find_game(game))]
)
def test_an_action_is_played_through_its_form_as_one_undo_step(game, action):
    check_that_it_is_one_undo_step(FakeGameMaster(), game, action)
