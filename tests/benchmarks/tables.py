"""The tables that are timed. Each has ten unhurt characters in a turn order, who will be hit."""

import random

import sawbones
from benchmarks.bench import FIFTH_EDITION, PRINTED
from browser.positions import party
from evenings import play_until, table_for
from sawbones.engine.campaign.handing_off import delivery_of

TEN = 10
A_STAT = {PRINTED: "Brawn", FIFTH_EDITION: "Hit points"}


def crowd(game, size=TEN):
    campaign = party(game, dice="app")
    while missing := size - len(campaign.names):
        campaign.play("add_mooks", count=min(missing, 12))
    return _in_a_fight(campaign)


def long_log(game, entries):
    """Years of play, and a full undo history."""
    luck = random.Random(1)
    campaign = table_for(game, luck)
    play_until(campaign, luck, entries)
    for name in campaign.names:
        campaign.play("remove", name)
    newcomers = party(game)
    newcomers.play("add_mooks", count=TEN - len(newcomers.names))
    campaign.admit(delivery_of(newcomers, campaign))
    return sawbones.loads(sawbones.dumps(_in_a_fight(campaign)))[0]


def stocked(game, templates):
    campaign = crowd(game)
    rows = (f"Drone {n},{1 + n % 5},{f'Zaps for {n}. ' * 40}" for n in range(templates))
    campaign.play("add_templates", text="\n".join([f"Name,{A_STAT[game]},Notes", *rows]))
    return campaign


def _in_a_fight(campaign):
    ten = list(campaign.table.characters)[:TEN]
    campaign.play("turn_order", who=ten)
    campaign.play("condition", who=ten, name="Marked", unit="rounds", amount=3)
    return campaign
