"""Work done between taps never stands in the way of one."""

from itertools import repeat
from unittest.mock import patch

import sawbones
from saves.samples import stored
from sawbones.games import find_game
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
    with patch.dict(advice, {app.screen.campaign.actions["hit"]: lambda *_: repeat(None)}):
        frame = app.handle("hit", app.screen.campaign["Kit"].id)
        assert 'aria-busy="true"' in frame.parts["sheet"]
        assert app.has_idle_work
        app.handle("submit", "3")
        assert app.screen.campaign.state("Kit")["fatal"] == 15
        assert app.screen.sheet is None
        assert not app.has_idle_work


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
