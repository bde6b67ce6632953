"""Correcting an entry, through the app's own HTML."""

import random
from pathlib import Path

import pytest

import sawbones
from browser.positions import GAMES, library_of, party, play, storage_with
from random_play import play_on
from sawbones.engine.limits import UNDO_STEPS
from tables import state
from ui.fake_phone import FakePhone

OLD_SAVE = Path(__file__).parents[1] / "old_saves" / "format-1" / "sirius.json"


def phone_with(campaign):
    return FakePhone(library_of(storage_with(campaign)).store)


def three_hits():
    campaign = party("sirius", mooks=2)
    for name, points in (("Guard 1", 3), ("Kit", 2), ("Tarn", 1)):
        play(campaign, "hit", name, damage="fatal", points=points)
    return campaign


def open_entry(phone, words):
    (row,) = [
        it
        for it in phone.reachable()
        if it.region == "page" and it.attributes.get("data-do") == "working"
        if words in "".join(it.text)
    ]
    phone.use(row)


def phone_at(campaign, words):
    phone = phone_with(campaign)
    phone.tap("Log")
    open_entry(phone, words)
    return phone


def fatal(phone, *names):
    return [state(phone.campaign, name, "fatal") for name in names]


def test_a_turn_order_of_one_is_changed_and_not_moved():
    campaign = three_hits()
    play(campaign, "turn_order", who=["Kit"])
    phone = phone_at(campaign, "The turn order is")
    assert "Change what was entered" in phone.text
    assert "Move it" not in phone.text


def test_the_result_bar_shows_the_correction_that_undo_would_take_back():
    phone = phone_at(three_hits(), "Guard 1 takes 3")
    for words in ("Move it", "Guard 2", "Make the correction"):
        phone.tap(words)
    assert "You corrected this: Guard 1 takes 3" in phone.text
    phone.tap("Undo")
    assert "You corrected this" not in phone.text


def test_a_moved_hit_is_previewed_then_marked_everywhere_and_is_one_undo_step():
    phone = phone_at(three_hits(), "Guard 1 takes 3")
    phone.tap("Move it")
    phone.tap("Guard 2")
    preview = phone.text.partition("What would change")[2]
    assert "15 → 18" in preview.partition("Guard 2Fatal")[0]
    assert "18 → 15" in preview
    assert "Kit" not in preview
    assert fatal(phone, "Guard 1", "Guard 2") == [15, 18]

    phone.tap("Make the correction")
    assert fatal(phone, "Guard 1", "Guard 2") == [18, 15]
    assert "Corrected Guard 2 takes 3" in phone.text
    phone.send("recap")
    assert "(Corrected.)" in phone.text
    phone.send("go", f"character:{phone.campaign['Guard 2'].id}")
    assert "Corrected Guard 2 takes 3" in phone.text
    phone.tap("Undo")
    assert fatal(phone, "Guard 1", "Guard 2") == [15, 18]


def test_an_entry_is_found_from_a_characters_history_and_changed_twice():
    phone = phone_with(three_hits())
    phone.send("go", f"character:{phone.campaign['Kit'].id}")
    for was, now in (("2", "4"), ("4", "1")):
        open_entry(phone, f"Kit takes {was}")
        phone.tap("Change what was entered")
        phone.send("put", f'["points", "{now}"]', {"who": [phone.campaign["Kit"].id]})
        phone.tap("Show what would change")
        phone.tap("Make the correction")
        assert fatal(phone, "Kit", "Tarn") == [18 - int(now), 19]


def test_a_form_left_as_it_was_says_so_and_cancelling_returns_to_what_was_entered():
    phone = phone_at(three_hits(), "Kit takes 2")
    before = sawbones.dumps(phone.campaign)
    phone.tap("Change what was entered")
    phone.tap("Show what would change")
    assert "Nothing was changed." in phone.text
    phone.tap("4")
    phone.tap("Show what would change")
    phone.tap("Cancel")
    assert phone.campaign.table == sawbones.loads(before)[0].table
    phone.tap("Show what would change")
    assert "16 → 14" in phone.text


def test_one_roll_is_changed_and_the_other_answers_stay():
    campaign = party("gamers")
    play(campaign, "hit", "Mara", 5, "endurance", weapon="medium")
    phone = phone_at(campaign, "Mara takes 5")
    phone.tap("Change a roll")
    phone.use(next(it for it in phone.reachable() if "It was: 5" in "".join(it.text)))
    phone.tap("3")
    phone.tap("Make the correction")
    assert [it.value for it in phone.campaign.last_entry.answers] == [3, "endurance"]


def test_striking_names_what_is_left_out_and_the_preview_survives_a_reload():
    campaign = three_hits()
    play(campaign, "heal", "Kit", track="fatal", points=1)
    phone = phone_at(campaign, "Kit takes 2")
    phone.tap("Strike it out")
    phone = FakePhone(phone.store)
    assert campaign.last_entry.summary in phone.text.partition("Left out")[2]
    phone.tap("Strike it out")
    assert len(phone.campaign.log) == len(campaign.log) - 2
    assert fatal(phone, "Kit") == [18]


def test_a_roll_that_was_never_made_is_asked_for_before_the_preview():
    phone = phone_at(three_hits(), "Kit takes 2")
    phone.tap("Change what was entered")
    phone.tap("11")
    phone.tap("Show what would change")
    assert "played again" in phone.text
    phone.send("submit", "pass")
    phone.tap("Roll for me")  # for how long the daze lasts
    assert fatal(phone, "Kit") == [16]
    phone.tap("Make the correction")
    assert fatal(phone, "Kit") == [7]


def test_an_entry_that_cant_be_corrected_says_why():
    (old,) = sawbones.loads(OLD_SAVE.read_text("utf-8"))
    old.cancel()  # It was saved with a question open.
    phone = phone_with(old)
    phone.send("working", ":0")
    assert "An older release" in phone.text
    assert "Strike it out" not in phone.text

    campaign = party("sirius")
    for n in range(UNDO_STEPS + 1):
        play(campaign, "note", text=f"Note {n}")
    phone = phone_with(campaign)
    phone.send("working", f":{UNDO_STEPS}")
    assert "further back than Undo can reach" in phone.text


@pytest.mark.parametrize("game", GAMES)
def test_every_way_to_correct_any_kind_of_entry_opens_and_changes_nothing_unconfirmed(game):
    luck = random.Random(4)
    campaign = sawbones.sample_campaign(game, luck)
    play_on(campaign, luck, 60)
    phone = phone_with(campaign)
    screen, table = phone.app.screen, phone.campaign.table
    kinds = {entry.action: n for n, entry in enumerate(campaign.log.newest_first())}
    previews, ways = 0, ("correct_part", "correct_answer", "move_entry", "strike_entry")
    for n in kinds.values():
        phone.send("working", f":{n}")
        for way in [it for it in phone.reachable() if it.attributes.get("data-do") in ways]:
            phone.app.handle("working", f":{n}")
            phone.use(way)
            for _ in range(2):
                if not phone.campaign.is_busy:
                    phone.use([it for it in phone.reachable() if it.tag == "button"][-1])
            previews += phone.campaign.is_busy
            assert not screen.crash
            assert phone.campaign.table is table
            phone.app.handle("cancel_correction")
    assert previews
