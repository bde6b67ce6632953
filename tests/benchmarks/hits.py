"""From the tap on a hit to its painted, saved result, with the CPU slowed 4x."""

import random
from statistics import median

import sawbones
from benchmarks.bench import Row
from benchmarks.stopwatch import percentile_95, seated
from browser.positions import BLOWS, GAMES, party
from evenings import play_until, table_for
from sawbones.engine.campaign.handing_off import delivery_of

ROUNDS = 20  # With half as many, chance alone can move a 95th percentile by a tenth.


def measure(bench):
    tables = {
        game: {"fresh": _crowd(game, 10), "long": _long_log(game), "crowd": _crowd(game, 100)}
        for game in GAMES
    }
    for kinds in tables.values():
        for campaign in kinds.values():
            _turn_on_turns_and_conditions(campaign)
    times = {kind: {game: [] for game in GAMES} for kind in ("fresh", "long", "crowd")}
    with seated(bench, slowdown=4) as gm:
        for _ in range(ROUNDS):
            for game in GAMES:
                for kind, campaign in tables[game].items():
                    times[kind][game] += _hits(gm, campaign)

    for game in GAMES:
        fresh = times["fresh"][game]
        title = f"Hit, 10 characters, 95th percentile, slowed 4x: {game}"
        yield Row(title, percentile_95(fresh), "ms", 130, 60, f"median {median(fresh):.0f} ms")

    pooled = {kind: [it for game in GAMES for it in times[kind][game]] for kind in times}
    for title, kind, must, aim in (
        ("Hit with a 5,000-entry log, against a fresh campaign", "long", 1.1, 1.0),
        ("Hit with 100 characters, against 10", "crowd", 5, 2),
    ):
        slow, quick = percentile_95(pooled[kind]), percentile_95(pooled["fresh"])
        medians = f"medians {median(pooled[kind]):.0f} and {median(pooled['fresh']):.0f} ms"
        yield Row(title, slow / quick, "x", must, aim, f"{slow:.0f} of {quick:.0f} ms; {medians}")


def _crowd(game, size):
    campaign = party(game, dice="app")
    while missing := size - len(campaign.names):
        campaign.play("add_mooks", count=min(missing, 12))
    return campaign


def _long_log(game):
    """Years of play and a full undo history, with ten unhurt characters at the end of it."""
    luck = random.Random(1)
    campaign = table_for(game, luck)
    play_until(campaign, luck, 5000)
    for name in campaign.names:
        campaign.play("remove", name)
    crowd = _crowd(game, 10)
    campaign.admit(delivery_of(crowd, campaign))
    return sawbones.loads(sawbones.dumps(campaign))[0]


def _turn_on_turns_and_conditions(campaign):
    """The ten who will be hit each have a turn, and a condition that is counting down."""
    ten = list(campaign.table.characters)[:10]
    campaign.play("turn_order", who=ten)
    campaign.play("condition", who=ten, name="Stunned", unit="rounds", amount=3)


def _hits(gm, campaign):
    gm.sit_down(campaign)
    times = []
    for who in list(campaign.table.characters)[:10]:
        gm.command("hit", who)
        gm.tap_value(BLOWS[campaign.game.id])
        times.append(gm.painted)
        gm.answer_everything()
    assert len(gm.saved().log) == len(campaign.log) + len(times)
    return times
