"""Campaigns in storage that fills up, is damaged, is wiped, or is shared with another tab."""

import json
import random
from dataclasses import replace

import pytest

import sawbones
from evenings import play_until
from saves.samples import GAMES, everything, in_play, played, stored
from sawbones import Refusal
from sawbones.saves import backup
from sawbones.saves.library import Library
from sawbones.saves.store import CAMPAIGN, PAGE, MemoryStore
from tables import wait
from ui.fake_phone import FakePhone


def reloaded(library, campaign):
    return Library(library.store).load(campaign.id)


def fill(store):
    store.quota = store.used()


def page_keys(store):
    return [key for key in store.texts if key.startswith(PAGE)]


@pytest.mark.parametrize("game", GAMES)
def test_storage_follows_play_and_undo_across_pages(game):
    campaign = played(game, 0)
    library = stored(campaign)
    play_until(campaign, random.Random(3), 125, lambda: library.save(campaign))
    assert len(page_keys(library.store)) == len(campaign.log.pages) >= 3
    at_the_end = everything(campaign)

    for step in (sawbones.Campaign.undo, sawbones.Campaign.redo):
        library = Library(library.store)
        campaign = library.load(campaign.id)
        for _ in range(100):
            step(campaign)
            library.save(campaign)
        assert everything(reloaded(library, campaign)) == everything(campaign)
        assert len(page_keys(library.store)) == len(campaign.log.pages)
    assert everything(campaign) == at_the_end


class DyingStore(MemoryStore):
    """Keeps every state that it passes through, since a tab can be killed between two writes."""

    def __init__(self):
        super().__init__()
        self.states = []

    def set(self, key, text):
        super().set(key, text)
        self.states.append(dict(self.texts))

    def remove(self, key):
        super().remove(key)
        self.states.append(dict(self.texts))


def test_a_tab_killed_between_any_two_writes_leaves_a_whole_campaign():
    campaign, store = played("sirius", 0), DyingStore()
    library = Library(store)
    library.save(campaign)
    play_until(campaign, random.Random(3), 45, lambda: library.save(campaign))
    while campaign.log.pages:
        campaign.undo()
        library.save(campaign)

    assert any(len(state) > 1 for state in store.states)
    for state in store.states:
        library = Library(MemoryStore())
        library.store.texts = state
        (shelved,) = library.shelf()
        assert (shelved.problem, library.flaws[campaign.id]) == ("", [])


def test_full_storage_sheds_the_oldest_undo_steps_and_no_log_entry():
    campaign = played("gamers", 110)
    library = stored(campaign)
    fill(library.store)
    campaign.play("add_mooks", count=2)
    library.save(campaign)

    copy = reloaded(library, campaign)
    assert (library.unsaved, library.undo_steps_shed) == ({}, {campaign.id: campaign.table.name})
    assert copy.earlier == campaign.earlier[-50:]
    assert (copy.table, list(copy.log)) == (campaign.table, list(campaign.log))

    library.store.quota = None
    library.save(campaign)
    assert not library.undo_steps_shed
    assert len(reloaded(library, campaign).earlier) == 100


def test_other_campaigns_give_up_their_undo_steps_but_a_newer_one_is_untouched():
    campaign, other, newer = played("gamers", 0), in_play("sirius"), in_play("foregone")
    store = stored(campaign, other, newer).store
    key = CAMPAIGN + newer.id
    store.texts[key] = untouched = store.texts[key].replace('"format":', '"format":9')
    fill(store)
    library = Library(store)
    campaign = library.load(campaign.id)
    campaign.play("add_mooks", count=3)
    library.save(campaign)

    assert library.unsaved == {}
    assert library.undo_steps_shed[other.id] == other.table.name
    assert reloaded(library, campaign).table == campaign.table
    lean = reloaded(library, other)
    assert lean.earlier == []
    assert (lean.table, lean.unfinished) == (other.table, other.unfinished)
    assert list(lean.log) == list(other.log)
    assert store.texts[key] == untouched


def test_what_does_not_fit_stays_in_memory_exports_and_is_saved_once_there_is_room():
    campaign, doomed = played("gamers", 0), played("gamers", 0)
    campaign.earlier = doomed.earlier = []
    library = stored(campaign, doomed)
    last_save = dict(library.store.texts)
    fill(library.store)
    play_until(campaign, random.Random(1), 90, lambda: library.save(campaign))

    assert library.unsaved == {campaign.id: campaign}
    (exported,) = sawbones.loads(library.export([campaign.id]))
    assert everything(exported) == everything(campaign)
    assert library.store.texts == last_save

    library.store.quota = None
    library.save(campaign)
    assert library.unsaved == {}
    assert everything(reloaded(library, campaign)) == everything(campaign)


@pytest.mark.parametrize("room", range(12_000, 45_000, 4_000))
def test_whatever_the_room_the_stored_log_is_the_start_of_the_real_one(room):
    campaign = played("sirius", 0)
    library = stored(campaign, quota=room)
    play_until(campaign, random.Random(room), 120, lambda: library.save(campaign))
    kept, log = list(reloaded(library, campaign).log), list(campaign.log)
    assert kept == log[: len(kept)]
    assert (len(kept) < len(log)) == bool(library.unsaved)


DAMAGE = {
    "cut off": lambda text: text[: len(text) // 2],
    "garbled": lambda _: "",
    "nested": lambda _: "[" * 31 + "]" * 31,
    "detail: table": lambda text: text.replace('"clock":', '"clock":-', 1),
    "newer release": lambda text: text.replace('"format":', '"format":9'),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_campaign_is_left_alone_and_exported_as_it_is(kind):
    damaged, sound = in_play("gamers"), played("sirius", 0)
    store = stored(damaged, sound).store
    key = CAMPAIGN + damaged.id
    store.texts[key] = DAMAGE[kind](store.texts[key])
    its_texts = {key: text for key, text in store.texts.items() if damaged.id in key}

    phone = FakePhone(store)
    assert "can't be opened" in phone.text
    assert kind in phone.text or kind == "nested"
    phone.tap("Warehouse")
    phone.send("play", json.dumps(["add_mooks", {"count": 1}]))
    phone.send("export", "download:")
    ((_, file, _, receipt),) = phone.device.sent
    phone.send("sent", receipt)
    phone.tap("I have saved it")

    assert store.texts.items() >= its_texts.items()
    assert all(text in file or json.dumps(text) in file for text in its_texts.values())
    (campaign,), (_problem,) = backup.read_backup(file)
    assert campaign.table == phone.campaign.table


@pytest.mark.parametrize("harm", ["changed", "missing", "misnamed"])
def test_a_damaged_log_page_is_a_gap_in_a_campaign_that_plays_on(harm):
    campaign = played("sirius", 125)
    store = stored(campaign).store
    log, (name, size, *_) = list(campaign.log), campaign.log.pages[1]
    first = campaign.log.pages[0].size
    after, said = first + size, f"{size} log entries can't be read."
    key, record = f"{PAGE}{campaign.id}:{name}", CAMPAIGN + campaign.id
    if harm == "changed":
        store.texts[key] = "é" + store.texts[key][1:]
    elif harm == "missing":
        del store.texts[key]
    else:
        store.texts[record] = store.texts[record].replace(name, "0" * len(name))
    as_found = store.texts.get(key, "")

    phone = FakePhone(store)
    assert said in phone.text
    gap = list(phone.campaign.log)[first]
    assert (gap.summary, gap.at) == (said, log[after].at)
    assert list(phone.campaign.log) == [*log[:first], gap, *log[after:]]

    for _ in range(100):
        phone.send("undo")
    assert "nothing to undo" in phone.text
    assert list(phone.campaign.log) == [*log[:first], gap, log[after]]
    assert store.texts.get(key, "") == as_found

    library = Library(store)
    (copy,), (problem,) = backup.read_backup(library.export(library.ids()))
    assert said in problem
    assert (copy.table, list(copy.log)) == (phone.campaign.table, list(phone.campaign.log))


def test_a_state_that_would_not_load_never_replaces_a_good_save():
    campaign = played("gamers", 0)
    library = stored(campaign)
    last_save = dict(library.store.texts)
    cursed = replace(campaign["Mara"], timers={"curse": 5})
    campaign.table = replace(campaign.table, characters={cursed.id: cursed})
    with pytest.raises(Refusal, match="no such timer"):
        library.save(campaign)
    assert library.store.texts == last_save


def add_a_mook(phone):
    phone.send("play", json.dumps(["add_mooks", {"count": 1}]))


def test_an_older_tab_writes_nothing_until_it_takes_over():
    older = FakePhone(sample="gamers")
    newer = FakePhone(older.store)
    add_a_mook(newer)
    before = dict(older.store.texts)
    add_a_mook(older)
    assert "open in another tab" in older.text
    assert older.store.texts == before

    older.tap("Use it here")
    add_a_mook(older)
    add_a_mook(newer)
    assert FakePhone(older.store).campaign.names[4:] == ["Thug 1", "Thug 2"]


def test_tabs_opened_with_no_room_for_the_pen_still_take_turns():
    store = MemoryStore(quota=0)
    first, second = FakePhone(store), FakePhone(store)
    store.quota = None
    first.send("sample", "gamers")
    second.send("sample", "gamers")
    assert "open in another tab" in second.text


def test_unsaved_play_in_an_older_tab_becomes_a_copy():
    older = FakePhone(sample="gamers")
    fill(older.store)
    add_a_mook(older)
    older.store.quota = None
    newer = FakePhone(older.store)
    newer.send("play", json.dumps(["add", {"name": "Newcomer"}]))
    older.send("refresh")
    older.tap("Use it here")

    last_names = {it.campaign.names[-1] for it in Library(older.store).shelf()}
    assert last_names == {"Thug 1", "Newcomer"}
    assert "now a second copy" in older.text


def test_storage_wiped_under_an_open_campaign_loses_none_of_it():
    phone = FakePhone(stored(played("gamers", 90)).store)
    phone.store.texts.clear()
    phone.send("export", "copy:")
    assert everything(*sawbones.loads(phone.device.sent[0][1])) == everything(phone.campaign)
    add_a_mook(phone)
    assert everything(FakePhone(phone.store).campaign) == everything(phone.campaign)


def test_the_bin_keeps_a_campaign_whole_and_erasing_takes_only_its_keys():
    campaign, other = in_play("gamers"), in_play("sirius")
    library = stored(other, campaign)
    before = dict(library.store.texts)
    library.delete(campaign.id)
    assert {it.id for it in Library(library.store).shelf() if it.deleted} == {campaign.id}
    library.bring_back(campaign.id)
    assert library.store.texts == before

    library.delete(campaign.id)
    library.erase(campaign.id)
    assert library.store.texts == {key: before[key] for key in before if campaign.id not in key}


def test_with_no_room_for_the_bin_erasing_is_offered_and_saves_what_was_waiting():
    campaign, doomed = played("gamers", 0), played("sirius", 0)
    campaign.earlier = doomed.earlier = []
    phone = FakePhone(stored(campaign, doomed).store)
    fill(phone.store)
    add_a_mook(phone)
    assert "Not saved" in phone.text
    phone.send("delete", doomed.id)
    phone.tap("Erase for good")
    assert "Not saved" not in phone.text
    assert len(FakePhone(phone.store).campaign.names) == 11


def test_an_import_that_does_not_fit_is_not_called_added():
    campaign = in_play("gamers")
    campaign.cancel()
    wait(campaign, 1, "minutes")
    phone = FakePhone(MemoryStore(quota=1000))
    phone.send("paste", "", {"text": [sawbones.dumps(campaign)]})
    phone.tap("Add 1 campaign")
    assert "no room to save 1 campaign" in phone.text
    assert "Added" not in phone.text


def test_an_empty_backup_is_never_made():
    phone = FakePhone(sample="gamers")
    phone.send("delete", phone.campaign.id)
    phone.send("export", "download:")
    assert "no campaign to export" in phone.text
    assert phone.device.sent == []
