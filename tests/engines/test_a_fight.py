"""A fight in each game, saved, and reloaded with the host gone."""

import pytest

from browser.positions import GAMES, VICTIM
from engines.thumb import Thumb


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_is_saved_and_goes_on_offline(driver, host, site, game):
    url, thumb, victim = host.deploy(site), Thumb(driver), VICTIM[game]
    thumb.visit(f"{url}?sample={game}")
    thumb.hit(game)
    hurt = thumb.row(victim)
    assert "Unhurt" not in hurt
    assert thumb.saved().status(victim) in hurt
    thumb.find("html[data-offline=ready]")

    host.go_down()
    driver.get("about:blank")
    thumb.visit(url)
    assert thumb.row(victim) == hurt

    thumb.hit(game)
    thumb.tap("#dock [aria-keyshortcuts=E]")
    thumb.tap("#sheet .primary.whole")
    thumb.answer_everything()
    actions = [entry.action for entry in thumb.saved().log.newest_first()]
    assert actions[:3] == ["end_fight", "hit", "hit"]

    thumb.tap("[data-do=undo]")
    thumb.tap("[data-do=undo]")
    assert thumb.row(victim) == hurt
    assert not thumb.all(".notice.bad")
