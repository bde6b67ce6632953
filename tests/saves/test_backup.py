"""Backup files: what goes in comes out, and anything else is refused with its cause."""

import json
import random
import re

import pytest

import sawbones
from random_play import play_on
from saves.samples import (
    EVERY_GAME,
    GAMES,
    PATIENT,
    backup_of,
    everything,
    in_play,
    played,
    spoilt,
    stored,
)
from sawbones import Refusal
from sawbones.engine import limits
from sawbones.saves import backup, handoff, untrusted
from sawbones.saves.pages import name_of
from tables import play, table_of, wait


def refusal_of(data):
    with pytest.raises(Refusal) as refused:
        backup.read_backup(data)
    return refused.value.reason


@pytest.mark.parametrize("game", EVERY_GAME)
def test_a_backup_keeps_everything_in_ascii(game):
    campaign = played(game, 130)
    play_on(campaign, random.Random(2), 30)
    campaign.undo()
    before = everything(campaign)
    text = stored(campaign).export([campaign.id])
    assert len(campaign.log.pages) >= 3
    assert text.isascii()
    assert everything(*sawbones.loads(text)) == before


def test_one_backup_holds_campaigns_of_every_game():
    campaigns = [in_play(game) for game in GAMES]
    copies = sawbones.loads(sawbones.dumps(*campaigns))
    assert list(map(everything, copies)) == list(map(everything, campaigns))
    assert not {it.id for it in copies} & {it.id for it in campaigns}


def as_an_editor_saves_it(text):
    return json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
def test_a_file_saved_again_imports_as_it_is(encoding):
    file = as_an_editor_saves_it(backup_of("gamers")).encode(encoding)
    assert sawbones.dumps(*sawbones.loads(file)) == backup_of("gamers")


@pytest.mark.parametrize("game", GAMES)
def test_a_file_with_its_keys_sorted_imports_as_it_is(game):
    (campaign,) = sawbones.loads(json.dumps(json.loads(backup_of(game)), sort_keys=True))
    original = in_play(game)
    assert everything(campaign) == everything(original)
    assert repr(campaign[PATIENT].patient) == repr(original[PATIENT].patient)


@pytest.mark.parametrize("around", ["\ufeff\n\n  {} \n", "```json\n{}\n```\n", "`{}`"])
def test_pasted_text_may_bring_blank_lines_or_a_code_fence(around):
    pasted = around.format(backup_of("sirius"))
    assert sawbones.dumps(*sawbones.loads(pasted)) == backup_of("sirius")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"\xef\xbb\xbf \r\n", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "isn't text"),
        ("name,hp\nMara,7", "not a Sawbones backup"),
        ('{"app": "other", "campaigns": []}', "some other app"),
        ("[1, 2]", "some other app"),
        ('{"app": "sawbones"}', "no list of campaigns"),
        ('{"app": "sawbones", "campaigns": []}', "no campaigns in it"),
        ('{"app": "sawbones", "campaigns": [7]}', "should be a record"),
        ('{"app": "sawbones",\n "campaigns": [,]}', "garbled at line 2, letter 16"),
        (f'{{"app": {"9" * 5000}}}', "a number far longer"),
    ],
    ids=lambda it: it[:20] if isinstance(it, str) else None,
)
def test_a_foreign_file_is_refused_with_its_cause(data, cause):
    assert cause in refusal_of(data)


@pytest.mark.parametrize(
    "around",
    [
        "Here is the backup: {}",
        '{}\n\n-- \nSam {{the "GM"\nSent from my phone',
        "[26/12, 20:14] Sam: “{}” :-}}",
        "{{hugs}} SAWBONES-backup:\n> {}",
    ],
)
def test_a_backup_is_found_inside_a_message(around):
    pasted = around.format(backup_of("sirius"))
    assert not handoff.is_code(pasted)
    assert sawbones.dumps(*sawbones.loads(pasted)) == backup_of("sirius")


def wrapped(text, line_break):
    return line_break.join(text[n : n + 72] for n in range(0, len(text), 72))


def curled(text):
    return re.sub(r'"([^"]*)"', r"“\1”", text)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (curled, "quotation marks curly."),
        (lambda text: text.replace('"clock"', "“clock”"), "quotation marks curly."),
        (lambda text: text.replace('"', "&quot;"), "rewritten its quotation marks"),
        (lambda text: wrapped(text, "\r\n"), "have broken it into lines"),
        (lambda text: wrapped(text, "\n> "), "have broken it into lines"),
        (lambda text: wrapped(curled(text), "\n"), "quotation marks curly."),
        (lambda text: text.replace(",", ",\u200b"), "invisible characters"),
    ],
)
def test_what_a_chat_app_did_to_a_backup_is_named(change, cause):
    refusal = refusal_of(f"Here: {change(backup_of('sirius'))}\nSam")
    assert cause in refusal
    assert "Send the backup as a file" in refusal


def test_a_message_with_half_a_backup_or_with_two_says_so():
    text = backup_of("sirius")
    assert "cut off" in refusal_of(f"Here: {text[:3000]}\nSam")
    assert "more than one backup" in refusal_of(f"{text}\nand\n{text}")


def test_a_file_cut_off_anywhere_says_so():
    text = backup_of("foregone")
    for end in (1, *range(7, len(text), 997), len(text) - 1):
        assert "cut off" in refusal_of(text[:end])


def patient(save):
    return next(it for it in save["table"]["characters"].values() if it["name"] == PATIENT)


SPOILS = [
    # Types
    ("gamers", lambda s: s["table"].update(clock="8"), "table › clock: it should be a whole"),
    ("gamers", lambda s: s["table"].update(clock=True), "clock: it should be a whole"),
    ("gamers", lambda s: s["table"].update(clock=8.0), "clock: it should be a whole"),
    ("gamers", lambda s: s["table"].update(clock=float("nan")), "clock: it should be a whole"),
    ("gamers", lambda s: patient(s).update(on_stage=0), "on_stage: it should be true or false"),
    ("gamers", lambda s: patient(s).pop("notes"), "notes: it is missing"),
    ("gamers", lambda s: patient(s).update(hp=3), "hp: this doesn't belong here"),
    ("gamers", lambda s: s["log"][0]["lines"][0].pop(), "should have 10 parts"),
    ("gamers", lambda s: s["log"][0]["inputs"].update(x=[None]), "not a value that an action"),
    ("foregone", lambda s: s["table"]["house_rules"].update(ace=True), "house_rules › ace"),
    ("sirius", lambda s: s.update(unfinished=["hit"]), "unfinished: it should have 4 parts"),
    # Ranges
    ("gamers", lambda s: s["table"].update(clock=-1), "clock: it should be from 0 to"),
    ("gamers", lambda s: s["table"].update(characters_added=10**12), "at most 1,000,000,000"),
    ("gamers", lambda s: patient(s).update(name=""), "its length should be from 1 to 80"),
    ("gamers", lambda s: patient(s)["patient"]["mental"]["now"].update(mind=8), "above its full"),
    ("foregone", lambda s: patient(s)["patient"]["blood"].update(now=199), "outside its limits"),
    ("sirius", lambda s: s["table"]["house_rules"].update(target=9), "No d8 can roll"),
    ("sirius", lambda s: s["undo"][30].update(clock=-5), "undo › 30 › clock"),
    ("sirius", lambda s: patient(s).update(name="\u200b"), "only invisible letters"),
    ("sirius", lambda s: patient(s).update(group=" "), "can't be blank"),
    # References
    ("gamers", lambda s: s.update(game="chess"), "no game called “chess”"),
    ("gamers", lambda s: s["table"].update(fights=["duel"]), "no such fight"),
    ("gamers", lambda s: patient(s).update(id="c1"), "the id doesn't match"),
    ("gamers", lambda s: patient(s).update(name="LATE"), "two have the same name"),
    ("gamers", lambda s: s["table"].update(characters_added=1), "above the number ever added"),
    ("gamers", lambda s: s["redo"][0][1].clear(), "history doesn't match the log"),
    ("gamers", lambda s: s["pages"].clear(), "history doesn't match the log"),
    ("gamers", lambda s: s["log"].clear(), "the latest entry is missing"),
    ("gamers", lambda s: s["pages"].append(["../other", 1, True]), "not a page's name"),
    ("gamers", lambda s: s["undo"].extend([{"characters": {}}] * 1000), "more than 1,000 steps"),
    ("gamers", lambda s: s["older_undo"].append(["0", "0", "A"]), "letters are wrong or missing"),
    # Timers
    ("gamers", lambda s: patient(s)["timers"].update(curse=5), "no such timer"),
    ("gamers", lambda s: patient(s)["timers"].clear(), "timer doesn't match the zeros"),
    ("foregone", lambda s: patient(s)["timers"].update(wound=5), "timer doesn't match the wound"),
    ("sirius", lambda s: patient(s)["timers"].update(bleeding=0), "should be from 1 to"),
    ("sirius", lambda s: patient(s)["timers"].update(fatal=60), "Fatal that can't heal"),
    # Versions
    ("gamers", lambda s: s.update(format=99), "newer release of Sawbones"),
    ("gamers", lambda s: s.update(format=0), "no such format"),
    ("gamers", lambda s: s.pop("format"), "format: it should be a whole number"),
]


@pytest.mark.parametrize(("game", "change", "cause"), SPOILS, ids=[it[2] for it in SPOILS])
def test_an_impossible_save_is_refused_with_its_cause(game, change, cause):
    with pytest.raises(Refusal) as refused:
        sawbones.loads(spoilt(game, change))
    assert cause in refused.value.reason


def test_imported_names_are_cleaned_as_typed_ones_are():
    def untidy(save):
        save["table"]["name"] = " Dry\tFork "
        patient(save).update(name="Zoë \n\u00a0Quill ", group=" Party")

    (campaign,) = sawbones.loads(spoilt("sirius", untidy))
    assert (campaign.table.name, campaign["Zoë Quill"].group) == ("Dry Fork", "Party")


def test_a_refusal_is_in_plain_words_before_it_says_where_the_damage_is():
    refusal = refusal_of(spoilt("sirius", lambda save: save["table"].update(clock="8")))
    assert refusal.startswith("Part of the save is damaged. (Technical detail: table › clock")


def test_a_question_that_the_rules_no_longer_ask_costs_only_itself():
    text = spoilt("sirius", lambda save: save["unfinished"][1].update(points=1))
    (campaign,), (problem,) = backup.read_backup(text)
    assert "unfinished action is lost" in problem
    assert campaign.question is None
    assert campaign.table == in_play("sirius").table
    with pytest.raises(Refusal, match="unfinished action"):
        sawbones.loads(text)


def test_one_bad_campaign_is_named_and_the_others_import():
    file = json.loads(sawbones.dumps(*map(in_play, GAMES)))
    file["campaigns"][1]["save"]["format"] = 99
    campaigns, (problem,) = backup.read_backup(json.dumps(file))
    assert [it.game.id for it in campaigns] == ["gamers", "sirius"]
    assert problem.startswith("Campaign 2 of 3 is left out. It was saved by a newer release")


def with_page(content, copies=1):
    """A backup with more log pages, whose checksums hold."""
    file, text = json.loads(backup_of("gamers")), untrusted.pack(content)
    (bundle,) = file["campaigns"]
    bundle["pages"][name_of(text)] = text
    bundle["save"]["pages"][:0] = [[name_of(text), 1, True]] * copies
    return json.dumps(file)


def test_packed_pages_are_checked_inside():
    assert "log › 0: it should be a record" in refusal_of(with_page("[7]"))
    assert "columns don't match" in refusal_of(with_page('{"entries": {"lines": [1]}}'))
    assert "wrong number of entries" in refusal_of(with_page("[]"))


def test_pages_that_unpack_to_too_much_are_refused():
    assert "over 32 MB" in refusal_of(with_page(" " * 33_000_000))
    assert "over 250 MB" in refusal_of(with_page(" " * 30_000_000, copies=9))


def test_deep_nesting_is_refused_but_brackets_in_text_are_not_nesting():
    assert "nested more than 32 deep" in refusal_of("[" * 1_000_000)
    assert "nested more than 32 deep" in refusal_of('{"a":' * 33 + "1" + "}" * 33)
    assert "nested more than 32 deep" in refusal_of(with_page("[" * 100_000))
    campaign = table_of("gamers", Mara={})
    play(campaign, "edit", "Mara", notes='\\"[{' * 400)
    assert sawbones.loads(sawbones.dumps(campaign))[0].table == campaign.table


def crowd(game, characters):
    campaign = table_of(game)
    for _ in range(characters // 100):
        play(campaign, "add_mooks", count=100)
    return campaign


def test_the_largest_campaign_imports_and_a_larger_is_refused():
    file = json.loads(sawbones.dumps(crowd("gamers", limits.MOST_CHARACTERS)))
    assert len(sawbones.loads(json.dumps(file))[0].names) == 500
    file["campaigns"][0]["save"]["table"]["characters"]["c501"] = {}
    assert "at most 500 characters" in refusal_of(json.dumps(file))


def test_200_patients_wait_ten_years_and_it_all_imports():
    campaign = crowd("sirius", 200)
    play(campaign, "house_rules", fatal_rate=limits.YEAR)
    play(campaign, "hit", campaign.names, damage="fatal", points=9)
    wait(campaign, 3650, "days")
    (copy,) = sawbones.loads(stored(campaign).export([campaign.id]))
    assert copy.table.clock > 10 * limits.YEAR
    assert {copy.state(name)["fatal"] for name in copy.names} == {18}
    assert everything(copy) == everything(campaign)


def test_a_20_mb_file_imports_and_one_over_the_limit_is_refused_unread():
    campaign = crowd("sirius", 100)
    for name in campaign.names:
        play(campaign, "edit", name, notes="🐍" * limits.LONGEST_NOTES)
    file = sawbones.dumps(*[campaign] * 5).encode()
    assert len(file) > 20_000_000
    assert [it.table for it in sawbones.loads(file)] == [campaign.table] * 5
    assert "over 50 MB" in refusal_of(b"\xff" * 50_000_001)


def test_an_export_too_large_to_import_sheds_undo_steps_and_nothing_else(monkeypatch):
    campaign = played("gamers", 110)
    monkeypatch.setattr(untrusted, "LARGEST_FILE", len(sawbones.dumps(campaign)) - 1)
    (copy,) = sawbones.loads(sawbones.dumps(campaign))
    assert copy.earlier == campaign.earlier[-50:]
    assert (copy.table, list(copy.log)) == (campaign.table, list(campaign.log))


def test_a_backup_too_large_to_import_is_not_written(monkeypatch):
    campaign = sawbones.sample_campaign("sirius")
    monkeypatch.setattr("sawbones.saves.untrusted.LARGEST_FILE", len(sawbones.dumps(campaign)) + 9)
    with pytest.raises(sawbones.Refusal, match="fewer campaigns"):
        sawbones.dumps(campaign, campaign)


def test_a_file_in_another_encoding_is_told_to_be_utf_8():
    assert "save it as UTF-8" in refusal_of("[track Santé]".encode("cp1252"))


def test_stored_names_that_could_no_longer_be_typed_open_as_they_are():
    campaign = sawbones.new_campaign("sirius")
    for name in ("One", "Two", "Three"):
        campaign.play("add", name=name, group="Scouts")
    campaign.play("turn_order", ["Scouts"])
    names = {"One": "Zoë", "Two": "Zoe\u0308", "Three": "\u202eKit", "Scouts": "\u202bScouts"}
    text = sawbones.dumps(campaign)
    for was, name in names.items():
        text = text.replace(was, json.dumps(name)[1:-1])
    (opened,) = sawbones.loads(text)
    assert (opened.names, opened.turn) == ([*names.values()][:3], "\u202bScouts")
    opened.play("edit", "Zoe\u0308", brawn=4)
    assert [opened.state(name)["brawn"] for name in opened.names] == [2, 4, 2]
    assert {member.group for member in opened.table.characters.values()} == {"\u202bScouts"}
