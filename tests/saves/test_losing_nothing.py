"""Nothing is lost without need or without a word, and nothing is called safe that may not be."""

import json

import pytest

import sawbones
from saves.samples import backup_of, in_play, loosened, played, stored
from sawbones.saves import handoff
from sawbones.saves.library import Library
from sawbones.saves.store import CAMPAIGN, WRITER
from sawbones.ui.device import Abilities
from ui.fake_phone import FakePhone


def named(name, game="sirius", entries=20):
    campaign = played(game, entries)
    campaign.play("edit_campaign", name=name)
    return campaign


def add(phone, name):
    phone.send("play", json.dumps(["add", {"name": name}]))


def preview_with_no_room(arriving, *campaigns):
    phone = FakePhone(stored(*campaigns).store)
    phone.store.quota = phone.store.used() + 50
    phone.send("paste", "", {"text": [sawbones.dumps(arriving)]})
    return phone


def test_an_import_that_cannot_fit_costs_no_undo_step_and_is_marked_as_unsaved():
    phone = preview_with_no_room(named("Epic", "gamers", 150), named("Small", entries=3))
    before = {key: text for key, text in phone.store.texts.items() if key.startswith(CAMPAIGN)}
    assert "no room to save “Epic”" in phone.text
    phone.tap("Add 1 campaign")
    assert phone.store.texts.items() >= before.items()
    assert "Closing Sawbones will lose “Epic”" in phone.text
    assert "undo steps" not in phone.text
    phone.send("go", "home")
    assert phone.text.count("Not saved: closing Sawbones will lose it.") == 1


def test_room_is_made_from_as_few_campaigns_as_will_do_and_they_are_named_first():
    long, short = named("Long", "gamers", 100), named("Short", entries=3)
    arriving = sawbones.new_campaign("sirius", "New")
    phone = preview_with_no_room(arriving, long, short)
    assert "drops saved undo steps from “Long”." in phone.text
    assert Library(phone.store).load(long.id).earlier == long.earlier

    phone.tap("Add 1 campaign")
    assert "older undo steps of “Long” are no longer saved" in phone.text
    steps = {it.campaign.table.name: it.campaign.earlier for it in Library(phone.store).shelf()}
    assert steps == {"Long": [], "Short": short.earlier, "New": []}
    phone.tap("Dismiss")
    assert "undo steps" not in phone.text


@pytest.mark.parametrize("way", ["Download", "Copy as text"])
def test_a_backup_that_may_not_have_arrived_counts_only_when_the_user_says_so(way):
    phone = FakePhone(sample="gamers")
    add(phone, "Nell")
    phone.send("go", "backup")
    phone.tap(f"{way}: this campaign")
    phone.send("sent", phone.device.sent[-1][-1])
    assert "Never backed up" in phone.text
    assert FakePhone(phone.store).campaign.habits.actions_since_backup == 1
    phone.send("take_over")
    phone.send("sent", phone.device.sent[-1][-1])
    phone.tap("I have saved it")
    habits = FakePhone(phone.store).campaign.habits
    assert (habits.actions_since_backup, habits.backed_up_at) == (0, phone.device.now())


@pytest.mark.parametrize(
    ("installed", "can_share", "way"),
    [(True, True, "share"), (True, False, "download"), (False, True, "download")],
)
def test_back_up_shares_in_an_installed_app(installed, can_share, way):
    phone = FakePhone(stored(named("Long", entries=30)).store)
    phone.device.able = Abilities(installed=installed, can_share=can_share)
    phone.send("export", "save:")
    assert phone.device.sent[0][0] == way


def test_a_backup_of_all_campaigns_says_that_it_leaves_out_the_bin():
    kept, binned = named("Kept"), named("Binned")
    phone = FakePhone(stored(kept, binned).store)
    phone.send("go", "backup")
    assert "in the bin" not in phone.text
    phone.send("delete", binned.id)
    phone.send("go", "backup")
    assert "leaves out 1 campaign in the bin" in phone.text
    phone.tap("Share: all campaigns")
    phone.tap("Back")
    phone.send("sent", phone.device.sent[0][-1])
    assert "leaves out 1 campaign in the bin" in phone.text


def test_with_the_pen_gone_a_stale_tab_still_overwrites_nothing():
    stale = FakePhone(sample="gamers")
    newer = FakePhone(stale.store)
    add(newer, "Nell")
    del stale.store.texts[WRITER]
    add(stale, "Otto")
    assert "another tab" in stale.text
    add(newer, "Pia")
    assert FakePhone(stale.store).campaign.names[4:] == ["Nell", "Pia"]


@pytest.mark.parametrize("arrival", ["link", "paste", "file"])
def test_what_arrives_in_a_tab_without_the_pen_is_shown(arrival):
    stale = FakePhone(sample="gamers")
    add(FakePhone(stale.store), "Nell")
    guest = sawbones.sample_campaign("gamers")
    link = handoff.FRAGMENT + handoff.code_for(guest, "c1")
    if arrival == "file":
        stale.app.open_file(len(link), link.encode())
        stale.send("refresh")
    else:
        stale.send(arrival, link, {"text": [link]})
    assert "Add to a new campaign" in stale.text
    assert stale.campaign.names[-1] == "Nell"


def opened_after(change):
    campaign = in_play("sirius")
    store = stored(campaign).store
    save = loosened(json.loads(store.texts[CAMPAIGN + campaign.id]))
    change(save)
    store.texts[CAMPAIGN + campaign.id] = json.dumps(save)
    return campaign, FakePhone(store)


def test_a_bad_undo_step_costs_only_itself_and_older_steps():
    campaign, phone = opened_after(lambda save: save["undo"][30].update(clock=-5))
    assert "Undo can't go back as far" in phone.text
    assert phone.campaign.earlier == campaign.earlier[-30:]
    assert (phone.campaign.table, phone.campaign.undone) == (campaign.table, campaign.undone)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda save: save["redo"][0][1][0][1].update(clock=-5), "can't be redone"),
        (lambda save: save["redo"][0][1][0].__setitem__(0, 7), "can't be redone"),
        (lambda save: save.pop("habits"), "were reset"),
        (lambda save: save.update(older_undo=7), "Undo can't go back"),
        (lambda save: save.update(undo=None), "Undo can't go back"),
        (lambda save: save["habits"].update(dice="real"), "were reset"),
        (lambda save: save.update(unfinished=["hit"]), "unfinished action"),
        (lambda save: save["log"].__setitem__(-1, 7), "1 log entry can't be read"),
    ],
)
def test_damage_outside_the_table_never_locks_a_campaign(change, said):
    campaign, phone = opened_after(change)
    assert said in phone.text
    assert (phone.campaign.table, len(phone.campaign.log)) == (campaign.table, len(campaign.log))
    phone.campaign.cancel()
    add(phone, "Nell")
    reloaded = FakePhone(phone.store)
    assert reloaded.campaign.names[-1] == "Nell"
    assert reloaded.app.screen.message is None


def test_log_pages_without_a_record_are_reported_exported_and_erased():
    campaign = in_play("sirius")
    store = stored(campaign).store
    del store.texts[CAMPAIGN + campaign.id]
    phone = FakePhone(store)
    assert "Only part of its log is left" in phone.text
    phone.tap("Export it")
    assert campaign.log.pages[0].text in phone.device.sent[0][1]
    phone.tap("Erase")
    phone.tap("Erase for good")
    assert [key for key in store.texts if campaign.id in key] == []


def test_a_preview_counts_the_problems_that_it_does_not_list():
    file = json.loads(backup_of("sirius"))
    file["campaigns"] += [7] * 23
    phone = FakePhone()
    phone.send("paste", "", {"text": [json.dumps(file)]})
    assert "leaves out 3 more problems" in phone.text


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("हिन्दी अभियान", "हिन्दी-अभियान"),
        ("เรื่องที่", "เรื่องที่"),
        ("../Dry Fork: 2?", "dry-fork-2"),
        ("🐍", "backup"),
    ],
)
def test_a_file_is_named_after_its_campaign_in_any_script(name, stem):
    phone = FakePhone(stored(named(name, entries=0)).store)
    phone.send("export", f"download:{phone.campaign.id}")
    assert phone.device.sent[0][2].startswith(f"sawbones-{stem}-2027-")


def test_a_browser_without_offline_use_is_promised_no_retry():
    phone = FakePhone()
    phone.device.able = Abilities(offline="unavailable")
    phone.send("refresh")
    assert "doesn't let Sawbones work offline" in phone.text
