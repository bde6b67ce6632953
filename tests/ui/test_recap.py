"""The Log and its recaps, through the app's own HTML."""

import json
import re
from pathlib import Path

import pytest

import sawbones
from browser.positions import library_of, party, play, storage_with
from sawbones.engine.limits import WEEK
from sawbones.saves.pages import PackedPage
from sawbones.ui.commands import recapping
from sawbones.ui.pages import recap as recap_page
from sawbones.ui.recap import LATEST_UNDATED, Recap, Span
from sawbones.ui.state import LogPage
from ui.fake_phone import FakeDevice, FakePhone

TONIGHT = FakeDevice().now()
OLD_SAVES = Path(__file__).parents[1] / "old_saves" / "format-1"


def phone_with(campaign):
    return FakePhone(library_of(storage_with(campaign)).store)


def hit(campaign, name, points):
    play(campaign, "hit", name, damage="fatal", points=points)


def two_evenings():
    campaign = party("sirius", mooks=2)
    campaign.habits.play_at(TONIGHT - WEEK)
    hit(campaign, "Tarn", 2)
    play(campaign, "end_fight")
    campaign.habits.play_at(TONIGHT)
    play(campaign, "edit_campaign", start_date="17 May 1880")
    play(campaign, "wait", amount=2, unit="days")
    play(campaign, "note", text="Guard 2 is the traitor.")
    play(campaign, "note", text="The lights go out.", shared=True)
    hit(campaign, "Kit", 3)
    hit(campaign, "Guard 1", 1)
    hit(campaign, "Guard 1", 1)
    return campaign


def written(campaign, span=None, **choices):
    recap = Recap(span or Span("everything"), **choices)
    list(recap.writing(campaign))
    return recap.text


def copied(phone):
    phone.tap("Copy recap")
    way, text, *_ = phone.device.sent[-1]
    assert way == "copy"
    return text


def open_recap(phone, arg=None):
    phone.tap("Log")
    phone.send("recap", json.dumps(arg) if arg else "")


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


def test_the_log_is_grouped_by_evening_and_fight_with_rounds_dates_and_notes():
    phone = phone_with(two_evenings())
    phone.tap("Log")
    assert in_order(
        phone.text,
        *("January 2027", "Fight 2", "Round 1 · Day 3 (19 May 1880), 08:00", "Kit takes 3"),
        *("Before that fight", "Note", "The lights go out.", "Private note", "the traitor"),
        *("January 2027", "Fight 1", "Tarn takes 2", "Earlier"),
    )


def test_a_note_is_written_from_the_log():
    phone = phone_with(party("sirius"))
    phone.tap("Log")
    phone.tap("Write a note")
    phone.send("submit", "", {"text": ["<b>Ask</b> about the key"]})
    assert "Private note <b>Ask</b> about the key" in phone.text


def test_a_recap_is_of_tonight_without_bookkeeping_and_ends_with_how_everyone_stands():
    phone = phone_with(two_evenings())
    open_recap(phone)
    assert "Tonight" in phone.text
    text = copied(phone)
    assert in_order(
        text,
        *("Day 3 (19 May 1880)", "2 days later.", "Private note: Guard 2 is the traitor."),
        *("A fight breaks out at 08:00.", "Kit takes 3", "Guard 1 takes 1"),
        *("How everyone stands", "Kit: Scratched.", "Guard 2: Unhurt."),
    )
    assert "Tarn takes" not in text
    assert "Date of day 1" not in text


def test_an_older_fight_and_an_older_evening_are_recapped_from_their_headings():
    phone = phone_with(two_evenings())
    phone.tap("Log")
    for heading in ("Recap of Fight 1", "Recap of Friday 8 January"):
        phone.tap(heading)
        assert "Tarn takes 2" in copied(phone)
        assert "Kit takes" not in copied(phone)
        phone.tap("Back")
        phone.tap("Log")


def test_the_players_get_no_enemys_number_no_private_note_and_nobody_off_stage():
    campaign = two_evenings()
    play(campaign, "add", name="Sniper", group="Roof", role="game_master")
    hit(campaign, "Sniper", 4)
    play(campaign, "send_off", group="Roof")
    phone = phone_with(campaign)
    open_recap(phone)
    phone.send("recap_readers", "players")
    text = copied(phone)
    assert in_order(text, "The lights go out.", "Kit takes 3", "Guard 1: Scratched.")
    assert [it for it in text.splitlines() if "Guard" in it] == [
        "Guard 1 is scratched.",
        "Guard 1: Scratched.",
        "Guard 2: Unhurt.",
    ]
    assert "Sniper" not in text
    assert "Roof" not in text


@pytest.mark.parametrize("game", ["sirius", "gamers", "foregone"])
def test_of_an_older_save_the_players_get_only_what_is_about_the_party(game):
    (campaign,) = sawbones.loads((OLD_SAVES / f"{game}.json").read_text("utf-8"))
    party_ids = {it.id for it in campaign.table.party}
    story = written(campaign, for_players=True).partition("How everyone stands")[0]
    lines = [line for entry in campaign.log for line in entry.lines if line.headline]
    theirs = {line.text for line in lines if line.who in party_ids}
    others = {line.text for line in lines if line.who not in party_ids}
    assert any(it in story for it in theirs)
    assert others
    assert not [it for it in others if it in story and not any(it in own for own in theirs)]


def test_a_recap_follows_the_logs_filter_and_an_undo():
    campaign = two_evenings()
    hit(campaign, "Kit", 2)
    phone = phone_with(campaign)
    phone.tap("Log")
    phone.send("filter_log", campaign["Kit"].id)
    phone.send("recap")
    assert "Guard" not in copied(phone)
    assert "Kit takes 2" in copied(phone)
    phone.tap("Undo")
    assert "Kit takes 2" not in copied(phone)


def long_campaign(dated=True):
    campaign = party("sirius")
    for n in range(600):
        if dated:
            campaign.habits.play_at(TONIGHT - WEEK * (5 - n // 100))
        play(campaign, "note", text=f"Note number {n}, " + "and so on, " * 5)
    return campaign


@pytest.fixture(scope="module")
def long_storage():
    return storage_with(long_campaign())


def test_tonights_recap_unpacks_no_page_beyond_the_first_older_entry(long_storage, monkeypatch):
    phone = FakePhone(library_of(dict(long_storage)).store)
    unpacked, unpack = [], PackedPage.results

    def counted(page):
        unpacked.append(entries := unpack(page))
        return entries

    monkeypatch.setattr(PackedPage, "results", counted)
    text = written(phone.campaign, Span("evening", TONIGHT))
    assert text.count("Note number") == 100
    assert 0 < len(unpacked) < len(phone.campaign.log.pages)
    assert all(page[0].evening == TONIGHT for page in unpacked[:-1])


def test_with_no_evening_on_record_a_recap_is_of_the_latest_entries():
    text = written(long_campaign(dated=False), Span("evening", 0))
    assert text.count("Note number") == LATEST_UNDATED
    assert "Note number 599" in text


def test_a_long_recap_shows_progress_and_is_offered_as_a_file(long_storage, monkeypatch):
    monkeypatch.setattr(recapping, "_AT_ONCE", 0)
    phone = FakePhone(library_of(dict(long_storage)).store)
    phone.tap("Log")
    frame = phone.app.handle("recap", json.dumps(Span("everything")))
    assert "<progress" in frame.parts["page"]
    phone.send("refresh")
    assert "Copy recap" not in phone.text
    phone.tap("Save as a file")
    way, text, filename, receipt = phone.device.sent[-1]
    assert (way, filename) == ("download", "warehouse-recap-the-whole-campaign.txt")
    assert text.count("Note number") == 600
    assert len(phone.text) < recap_page.LONGEST_SHOWN < len(text)
    phone.send("sent", receipt)
    assert "downloads" in phone.app.screen.message.text


def test_a_campaign_that_is_only_being_read_has_working_and_recaps_but_no_corrections():
    phone = FakePhone()
    phone.app.screen.pages.append(LogPage("log", reading=two_evenings()))
    phone.send("refresh")
    assert "Write a note" not in phone.text
    phone.send("working", ":2")
    assert in_order(phone.text, "What happened", "Kit takes 3")
    assert "Strike it out" not in phone.text
    phone.tap("Close")
    phone.tap("Recap of Fight 1")
    assert "Tarn takes 2" in copied(phone)
    assert phone.campaign is None


def test_rounds_are_named_once_the_table_counts_them():
    campaign = party("sirius")
    hit(campaign, "Kit", 1)
    assert "Round" not in written(campaign)
    play(campaign, "next_round")
    hit(campaign, "Kit", 2)
    assert in_order(written(campaign), "Round 1\nKit takes 1", "Round 2\nKit takes 2")
    phone = phone_with(campaign)
    phone.tap("Log")
    rows = [it for it in phone.reachable() if it.attributes.get("class") == "entry"]
    assert len(rows) == len(campaign.log) - 1
