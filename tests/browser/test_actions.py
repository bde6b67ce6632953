"""Each action runs once on the built site, whose trimmed standard library can break it there alone.

The games take turns at the actions that they share. `ui/test_every_action.py` plays every pair.
"""

from itertools import cycle

import pytest

from browser.plays import check_that_it_is_one_undo_step
from browser.positions import GAMES
from sawbones.engine.actions.catalogue import SHARED
from sawbones.games import find_game

pytest_plugins = ["browser.phones"]

OWN = [(game, action.id) for game in GAMES for action in find_game(game).actions]
IN_TURNS = [(game, action.id) for game, action in zip(cycle(GAMES), SHARED)]


@pytest.mark.parametrize(("game", "action"), OWN + IN_TURNS)
def test_an_action_is_played_through_its_form_as_one_undo_step(gm, game, action):
    check_that_it_is_one_undo_step(gm, game, action)
