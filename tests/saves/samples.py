"""Real saves to test with, and ways to spoil them."""

import json
import random
from functools import cache

import sawbones
from evenings import play_until, table_for
from sawbones.saves import untrusted
from sawbones.saves.library import Library
from sawbones.saves.pages import LARGEST_PAGE, name_of
from sawbones.saves.store import MemoryStore
from tables import play

PATIENT = "Zoë"
HOUSE_RULES = {
    "gamers": {"fatigue_floor": True},
    "foregone": {"ace": 1},
    "sirius": {"bashing_rate": 3600},
    "custom": {"round_length": 10},
}
EVERY_GAME = list(HOUSE_RULES)
GAMES = EVERY_GAME[:3]  # those with printed rules


def _start_a_timer(campaign):
    if campaign.game.id == "gamers":
        play(campaign, "hit", PATIENT, weapon="medium", answers=[9, "endurance"])
    elif campaign.game.id == "foregone":
        play(campaign, "peril", PATIENT, track="illness", levels=2)
    elif campaign.game.id == "custom":
        play(campaign, "hit", PATIENT, points=12)
    else:
        play(campaign, "hit", PATIENT, damage="fatal", points=8)
        play(campaign, "hit", PATIENT, damage="fatal", points=7, answers=["fail"])


def _open_a_question(campaign):
    if campaign.game.id == "gamers":
        campaign.play("hit", "Late", weapon="large")
        campaign.answer(4)
    elif campaign.game.id == "foregone":
        campaign.play("first_aid", "Late", healer="Medic")
    elif campaign.game.id == "custom":
        campaign.play("treat", "Late", treatment="first_aid", healer="Medic")
    else:
        campaign.play("hit", "Late", damage="fatal", points=12)


def played(game, entries):
    luck = random.Random(1)
    campaign = table_for(game, luck)
    campaign.habits.sample = False
    play_until(campaign, luck, entries)
    return campaign


def stored(*campaigns, quota=None):
    """A library that has saved these campaigns, which packs their older log entries."""
    library = Library(MemoryStore(quota))
    library.become_writer()
    for campaign in reversed(campaigns):
        library.save(campaign)
        library.current = campaign.id
    return library


@cache
def backup_of(game, entries=45):
    """A backup with house rules, a packed page, undo and redo, timers and an open question."""
    campaign = played(game, entries)
    campaign.habits.dice = "table"
    play(campaign, "house_rules", **HOUSE_RULES[game])
    for name in (PATIENT, "Late", "Medic"):
        play(campaign, "add", name=name)
    if game == "foregone":
        play(campaign, "supplies", bandage=5)
        play(campaign, "peril", "Late", track="wound", levels=1)
    if game == "custom":
        play(campaign, "hit", "Late", points=12)
    play(campaign, "edit", PATIENT, notes="Owes the ferryman.\nAfraid of 🐍.")
    _start_a_timer(campaign)
    play(campaign, "wait", amount=1, unit="minutes")
    play(campaign, "remove", "Medic")
    campaign.undo()
    _open_a_question(campaign)
    text = stored(campaign).export([campaign.id])
    assert campaign.question
    assert campaign.log.pages
    assert campaign[PATIENT].timers
    return text


@cache
def long_backup():
    """A backup with a large page, packs of undo steps, and corrections made, undone and open."""
    campaign = played("sirius", 500)
    stored(campaign)
    play(campaign, "add", name=PATIENT)
    for points in (1, 2, 3):
        play(campaign, "hit", PATIENT, points=points)
        play(campaign, "next_round")
    campaign.amend(4, points=4)
    campaign.amend(2, points=1)
    campaign.undo()
    campaign.start_correction(6, strike=True)
    return stored(campaign).export([campaign.id])


def repacked(text, change):
    """Return the name and text of something packed, once its JSON has been through `change`."""
    content = json.loads(untrusted.unpack(text, LARGEST_PAGE))
    change(content)
    text = untrusted.pack(json.dumps(content))
    return name_of(text), text


def in_play(game, entries=45):
    return sawbones.loads(backup_of(game, entries))[0]


def loosened(save):
    """Return a save with its packed undo steps among the others, where they can be changed."""
    for _, minor, text in save["older_undo"]:
        save["undo"] += json.loads(untrusted.unpack(text, LARGEST_PAGE))[: len(minor)]
    save["older_undo"] = []
    return save


def spoilt(game, change):
    """A backup whose one save has been through `change`."""
    backup = json.loads(backup_of(game))
    change(loosened(backup["campaigns"][0]["save"]))
    return json.dumps(backup)


def everything(campaign):
    """All that a save must keep, to compare without going through the code under test."""
    return (
        campaign.game.id,
        campaign.table,
        list(campaign.table.characters),
        [[vars(it) for it in table.characters.values()] for table in campaign.tables],
        campaign.earlier,
        campaign.undone,
        campaign.corrections,
        campaign.correction and campaign.correction.plan,
        campaign.unfinished,
        campaign.habits,
        list(campaign.log),
    )
