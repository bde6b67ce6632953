"""Correcting an old entry, and tonight's recap, each from the tap to its painted result."""

import random
from statistics import median

from benchmarks.bench import Row
from benchmarks.stopwatch import seated
from browser.positions import GAMES
from evenings import play_until, table_for
from sawbones.engine.limits import WEEK

ROUNDS = 3
BACK = 50
EVENINGS, ACTIONS_AN_EVENING = 10, 100


def measure(bench):
    campaigns = {game: _campaign(game) for game in GAMES}
    with seated(bench, slowdown=4) as gm:
        for game, campaign in campaigns.items():
            times = [_correct(gm, campaign) for _ in range(ROUNDS)]
            title = f"Correcting {BACK} entries back among 10 characters, slowed 4x: {game}"
            yield Row(title, median(times), "ms", 1000, None, f"slowest {max(times):.0f} ms")
            times = [_recap(gm, campaign) for _ in range(ROUNDS)]
            title = f"Tonight's recap of {ACTIONS_AN_EVENING} actions, slowed 4x: {game}"
            yield Row(title, median(times), "ms", 300, None, f"slowest {max(times):.0f} ms")


def _campaign(game):
    luck = random.Random(1)
    campaign = table_for(game, luck, characters=10)
    for evening in range(1, EVENINGS + 1):
        campaign.habits.play_at(1_700_000_000 + evening * WEEK)
        play_until(campaign, luck, evening * ACTIONS_AN_EVENING)
    return campaign


def _correct(gm, campaign):
    """Strike out a hit. The time is that of the slowest step, and of confirming, together."""
    entries = enumerate(campaign.log.newest_first(), 1)
    back = next(n for n, entry in entries if n >= BACK and entry.action == "hit")
    gm.sit_down(campaign)
    gm.command("working", f":{back - 1}")
    gm.tap("Strike it out")
    steps = [gm.painted]
    while gm.question.count():
        gm.touch(gm.question.locator("button[value]:enabled").last)
        steps.append(gm.painted)
    gm.tap("Strike it out")
    assert len(gm.saved().log) < len(campaign.log)
    return max(steps) + gm.painted


def _recap(gm, campaign):
    gm.sit_down(campaign)
    gm.tap("Log", "Recap")
    assert "How everyone stands" in gm.pane.inner_text()
    return gm.painted
