"""Work done between taps never stands in the way of one."""

from itertools import repeat
from unittest.mock import patch

import pytest

import sawbones
from saves.samples import stored
from sawbones.games import REGISTRY, find_game
from sawbones.saves.store import MemoryStore
from sawbones.ui.app import App
from ui.fake_phone import FakeDevice


def started(game):
    app = App(MemoryStore(), FakeDevice())
    app.start(sample=game)
    return app


def test_a_hit_is_recorded_though_its_odds_never_end():
    advice = find_game("sirius").advisor.before
    app = started("sirius")
    left_idle(app)
    with patch.dict(advice, {app.screen.campaign.actions["hit"]: lambda *_: repeat(None)}):
        frame = app.handle("hit", app.screen.campaign["Kit"].id)
        assert 'aria-busy="true"' in frame.parts["sheet"]
        assert app.has_idle_work
        app.handle("submit", "3")
        assert app.screen.campaign.state("Kit")["fatal"] == 15
        assert app.screen.sheet is None
        assert not app.has_idle_work


def left_idle(app):
    while app.has_idle_work:
        assert app.do_idle_work() is None
    return app.screen.device.laid_out


@pytest.mark.parametrize("game", REGISTRY)
def test_the_rehearsal_draws_a_sheet_but_paints_and_changes_nothing(game):
    app = started(game)
    before = dict(app.screen.library.store.texts), repr(app.screen.campaign.table)
    (sheet,) = left_idle(app)
    assert 'data-sheet="pad"' in sheet
    assert (app.screen.library.store.texts, repr(app.screen.campaign.table)) == before


@pytest.mark.parametrize("game", REGISTRY)
def test_the_rehearsal_gets_as_far_as_the_result_of_its_hit(game):
    """It swallows its errors, so only its last step shows that it met none."""
    app = started(game)
    with patch("sawbones.ui.table.result") as draw_result:
        left_idle(app)
    (spare,) = draw_result.call_args.args
    assert spare is not app.screen.campaign
    assert spare.last_entry.action == "hit"


def test_each_game_is_rehearsed_once_in_a_visit():
    app = started("gamers")
    rehearsed = []
    for game in ("gamers", "sirius", "gamers", "sirius"):
        app.handle("sample", game)
        rehearsed.append(len(left_idle(app)))
    assert rehearsed == [1, 2, 2, 2]


def test_the_rehearsal_waits_while_a_sheet_is_up_and_outlives_its_victim():
    app = started("gamers")
    app.do_idle_work()
    app.handle("open", '["add", {}]')
    assert left_idle(app) == []
    app.handle("play", '["remove", {"who": "c1"}]')
    app.handle("back")
    assert "c1" not in app.screen.campaign.table.characters
    assert len(left_idle(app)) == 1


def pasting_a_long_backup():
    campaign = sawbones.sample_campaign("sirius")
    for _ in range(130):
        campaign.play("wait", amount=1)
    backup = stored(campaign).export([campaign.id])
    app = App(MemoryStore(), FakeDevice())
    app.start()
    return app, app.handle("paste", "", {"text": [backup]})


def test_a_long_backup_shows_its_progress_and_then_its_preview():
    app, frame = pasting_a_long_backup()
    assert '<progress value="33"' in frame.parts["page"]
    assert "Add 1 campaign" not in frame.parts["page"]
    while app.has_idle_work:
        frame = app.do_idle_work()
    assert "Add 1 campaign" in frame.parts["page"]
    assert frame.announcement == "Ready to add. Check the preview."


def test_checking_a_long_backup_can_be_cancelled():
    app, _ = pasting_a_long_backup()
    app.handle("back")
    assert not app.has_idle_work
    assert app.screen.library.ids() == []
