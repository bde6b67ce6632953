"""To cancel and begin again is no way to get other cards from the app."""

import random

import sawbones
from saves.samples import stored
from sawbones.saves.library import Library
from tables import play, table_of


def deal(table):
    table.play("cauterize", "Ada", healer="Doc", dealer="app")
    cards = [answer.value for answer in table.unfinished.answers]
    table.cancel()
    return cards


def wounded():
    table = table_of("foregone", Ada={}, Doc={"tier": "expert"})
    play(table, "peril", "Ada", track="wound", levels=3)
    return table


def test_a_cancelled_deal_keeps_its_cards_through_a_reload_and_another_cancelled_action():
    table = wounded()
    cards = deal(table)
    table.play("cauterize", "Ada", healer="Doc", dealer="table")
    table.cancel()
    reloaded = Library(stored(table).store).load(table.id)
    reloaded.luck = random.Random(2)
    assert deal(reloaded) == cards


def test_once_something_has_been_played_the_cards_are_new():
    table = wounded()
    cards = deal(table)
    play(table, "cauterize", "Ada", healer="Doc", dealer="app", answers=["no_bet"])
    assert deal(table) != cards


def test_a_cancelled_deal_leaves_a_backup_as_it_was():
    table = wounded()
    before = sawbones.dumps(table)
    deal(table)
    assert sawbones.dumps(table) == before
