"""A long campaign is never a dead end, and no entry leaves storage unless a file holds it."""

import random
from functools import cache
from itertools import accumulate

import pytest

import sawbones
from evenings import play_until
from saves.samples import everything, played, stored
from sawbones.saves import room
from sawbones.saves.store import PAGE, MemoryStore
from ui.fake_phone import FakePhone

EVENING = 130  # entries


@cache
def long_storage():
    campaign = played("sirius", 1000)
    for n, entry in enumerate(campaign.log):
        entry.evening = 1 + n // EVENING
    campaign.play("wait", amount=1, unit="seconds")
    campaign.amend(1, amount=2)
    campaign.habits.actions_since_backup = 0
    return stored(campaign).store.texts


@pytest.fixture
def phone(monkeypatch):
    store = MemoryStore()
    store.texts = dict(long_storage())
    monkeypatch.setattr(room, "FILLING_UP", store.used() - 1000)
    return FakePhone(store)


def save_the_file(phone):
    phone.tap("Save the file")
    _, file, _, receipt = phone.device.sent[-1]
    phone.send("sent", receipt)
    return file


def choose(phone, file):
    phone.app.open_file(len(file), file.encode())
    phone.send("refresh")


def test_room_is_offered_only_when_storage_is_filling_up_and_no_fight_is_on(phone, monkeypatch):
    assert "Make room" in phone.text
    phone.campaign.play("hit", phone.campaign.names[-1], points=1)
    phone.send("refresh")
    assert "Make room" not in phone.text
    phone.send("undo")
    phone.tap("Later")
    assert "Make room" not in phone.text
    monkeypatch.undo()
    assert "Make room" not in FakePhone(phone.store).text


def test_old_evenings_go_only_once_the_file_is_read_back_and_play_goes_on(phone):
    campaign, before = phone.campaign, dict(phone.store.texts)
    table, earlier, log = campaign.table, list(campaign.earlier), list(campaign.log)
    phone.tap("Make room")
    file = save_the_file(phone)
    assert phone.store.texts == before
    choose(phone, file)

    assert "650 old log entries are now only in that file" in phone.text
    assert "Make room" not in phone.text
    assert phone.store.used() < room.FILLING_UP - 10_000
    assert list(sawbones.loads(file)[0].log) == log
    reloaded = FakePhone(phone.store)
    signpost, *kept = reloaded.campaign.log
    assert (signpost.summary[:40], kept) == ("A backup file holds 650 earlier entries.", log[650:])
    assert (reloaded.campaign.table, reloaded.campaign.earlier) == (table, earlier)
    assert reloaded.campaign.undo_is_a_correction
    while reloaded.campaign.can_undo:
        reloaded.campaign.undo()
    assert reloaded.campaign.table == earlier[0].table


def another_campaign(_file):
    return sawbones.dumps(played("sirius", 5))


def with_its_first_page_changed(file):
    text = sawbones.loads(file)[0].log.pages[0].text
    return file.replace(text, text[::-1])


@pytest.mark.parametrize(
    "spoil", [lambda file: file[:-5000], another_campaign, with_its_first_page_changed]
)
def test_a_file_that_does_not_hold_them_removes_nothing(phone, spoil):
    before = dict(phone.store.texts)
    phone.tap("Make room")
    choose(phone, spoil(save_the_file(phone)))
    assert "Nothing was removed" in phone.text
    assert phone.store.texts == before


def test_an_older_backup_frees_only_what_it_holds(phone):
    phone.tap("Make room")
    file, campaign = save_the_file(phone), phone.campaign
    play_until(campaign, random.Random(2), 1700)
    phone.app.screen.save()
    log = list(campaign.log)
    choose(phone, file)
    _, *kept = FakePhone(phone.store).campaign.log
    gone = len(log) - len(kept)
    assert gone > 300
    assert list(sawbones.loads(file)[0].log)[:gone] + kept == log


def test_full_storage_is_no_dead_end(phone):
    phone.store.quota = phone.store.used()
    play_until(phone.campaign, random.Random(2), 1150)
    phone.send("play", '["add_mooks", {"count": 1}]')
    assert "Not saved" in phone.text
    phone.tap("Make room")
    phone.tap("Put old evenings away")
    choose(phone, save_the_file(phone))
    assert "Not saved" not in phone.text
    saved, campaign = FakePhone(phone.store).campaign, phone.campaign
    assert (saved.table, list(saved.log)) == (campaign.table, list(campaign.log))
    # What came free may not hold every undo step, and then the phone says so.
    assert saved.earlier == campaign.earlier[-len(saved.earlier) :]
    assert everything(saved) == everything(campaign) or "older undo steps" in phone.text


def test_a_damaged_page_where_the_log_is_cut_stays_as_it_was_found(phone):
    log = phone.campaign.log
    ends = accumulate(page.size for page in log.pages)
    cut = next(page for page, end in zip(log.pages, ends, strict=True) if end > len(log) - 300)
    key = f"{PAGE}{phone.campaign.id}:{cut.name}"
    phone.store.texts[key] = spoilt = phone.store.texts[key][::-1]
    phone = FakePhone(phone.store)
    phone.tap("Make room")
    choose(phone, save_the_file(phone))
    assert "now only in that file" in phone.text
    assert phone.store.texts[key] == spoilt
    assert everything(FakePhone(phone.store).campaign) == everything(phone.campaign)


def test_a_file_is_read_without_being_stored(phone):
    phone.tap("Make room")
    file, other = save_the_file(phone), FakePhone()
    before = dict(other.store.texts)
    choose(other, file)
    other.tap("Read its log")
    assert phone.campaign.last_entry.summary in other.text
    other.tap("Show older")
    assert (other.store.texts, other.campaign) == (before, None)


@pytest.mark.parametrize("packed", [True, False])
def test_a_backup_too_large_to_keep_is_added_without_its_old_log(packed):
    campaign = played("sirius", 1000)
    if packed:
        stored(campaign)
    phone = FakePhone(MemoryStore(quota=stored(played("sirius", 1000)).store.used() - 15_000))
    choose(phone, sawbones.dumps(campaign))
    assert "no room to save" in phone.text
    phone.tap("Add without the old log")
    assert "Added 1 campaign. The old evenings are only in your backup" in phone.text
    copy = FakePhone(phone.store).campaign
    assert (copy.table, copy.earlier) == (campaign.table, campaign.earlier)
    assert list(copy.log)[1:] == list(campaign.log)[-300:]
