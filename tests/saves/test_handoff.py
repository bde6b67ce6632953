"""A character's way to another table."""

import json
from dataclasses import replace

import pytest

from saves.samples import GAMES, PATIENT, in_play, stored
from sawbones import Refusal
from sawbones.engine import limits
from sawbones.saves import handoff, untrusted
from sawbones.saves.writing import Writer
from tables import play, table_of, wait
from ui.fake_phone import FakePhone


def code_of(campaign, name=PATIENT):
    return handoff.code_for(campaign, campaign[name].id)


def shown(code, *campaigns):
    return FakePhone(stored(*campaigns).store, fragment=handoff.FRAGMENT + code)


@pytest.mark.parametrize("game", GAMES)
def test_a_code_holds_one_character_with_timers_and_house_rules(game):
    campaign = in_play(game)
    card = handoff.read_code(code_of(campaign))
    assert list(card.table.characters.values()) == [replace(campaign[PATIENT], notes="")]
    assert card.table.house_rules == campaign.table.house_rules != campaign.game.rules.usual
    assert (len(card.log), card.table.templates) == (0, [])
    assert card.table.shared == campaign.game.rules.shared()


@pytest.mark.parametrize("game", GAMES)
def test_in_a_new_campaign_time_does_to_them_what_it_would_have_done(game):
    home = in_play(game)
    home.cancel()
    phone = shown(code_of(home))
    away = FakePhone(phone.store).campaign
    assert away.table.house_rules == home.table.house_rules

    before = away.state(PATIENT)
    for campaign in (home, away):
        wait(campaign, *((2, "days") if game == "foregone" else (20, "minutes")))
    assert away.state(PATIENT) == home.state(PATIENT) != before
    assert away[PATIENT].timers == home[PATIENT].timers


def test_joining_a_campaign_is_one_undo_step_and_replaces_nobody():
    home, mine = in_play("sirius"), table_of("sirius", **{PATIENT: {}})
    wait(mine, 40, "days")
    phone = shown(code_of(home), mine, table_of("gamers"))
    assert phone.text.count("Add to New campaign") == 1
    assert "rules differ" in phone.text

    phone.tap("Add to New campaign")
    assert phone.campaign.names == [PATIENT, f"{PATIENT} 1"]
    assert phone.campaign[f"{PATIENT} 1"].timers == {"bleeding": 14 * limits.MINUTE}
    phone.tap("Undo")
    assert phone.campaign.table == mine.table


@pytest.mark.parametrize(
    ("game", "theirs", "mine", "harm"),
    [
        (
            "sirius",
            {"dots": [20] * 4, "fatal_rate": 60},
            {"dots": [1] * 4},
            {"damage": "fatal", "points": 9},
        ),
        ("sirius", {"bashing_rate": 60}, None, {"damage": "bashing", "points": 9}),
        ("foregone", {"level_drops": "below"}, None, {"attack": "shooting", "damage": "enhanced"}),
    ],
)
def test_other_house_rules_leave_a_guest_who_saves_and_loads(game, theirs, mine, harm):
    home = table_of(game, theirs, **{PATIENT: {}})
    play(home, "hit", PATIENT, **harm)
    phone = shown(code_of(home), table_of(game, mine))
    phone.tap("Add to New campaign")
    assert FakePhone(phone.store).campaign[PATIENT] == phone.campaign[PATIENT]


def test_a_card_leaves_an_open_question_alone():
    mine = in_play("gamers")
    phone = shown(code_of(mine), mine)
    assert "as of Day" in phone.text
    phone.tap("Add to Dockside")
    assert "Answer or cancel the open question first" in phone.text
    phone.tap("Back")
    assert FakePhone(phone.store).campaign.unfinished == mine.unfinished


@pytest.mark.parametrize(
    "message",
    [
        lambda code: f"https://example.org/sawbones/#patient={code}",
        lambda code: f"Here she is: {code} see you on Friday!",
        lambda code: f"“{code}”.",
        lambda code: "[20:15] Sam: " + code,
        lambda code: "\r\n".join(code[n : n + 72] for n in range(0, len(code), 72)),
        lambda code: "\n> ".join(code[n : n + 72] for n in range(0, len(code), 72)),
        lambda code: "\u200b".join(code[n : n + 30] for n in range(0, len(code), 30)),
    ],
)
def test_a_code_is_found_in_a_link_or_a_message(message):
    campaign = in_play("gamers")
    text = message(code_of(campaign))
    assert handoff.is_code(text)
    assert handoff.read_code(text)[PATIENT].patient == campaign[PATIENT].patient


def test_a_backup_that_mentions_a_code_is_no_code():
    assert not handoff.is_code(json.dumps({"notes": code_of(in_play("gamers"))}))


def test_a_code_whose_two_hyphens_became_a_dash_still_opens():
    campaign = table_of("sirius", Kit={})
    while "--" not in (code := code_of(campaign, "Kit")):
        wait(campaign, 1, "seconds")
    assert handoff.read_code(code.replace("--", "\u2014")).table.clock == campaign.table.clock


@pytest.mark.parametrize(
    ("host", "warns"),
    [
        *(
            (it, True)
            for it in ("localhost:8000", "a.localhost", "127.0.0.1", "[::1]:80", "0.0.0.0")
        ),
        *((it, False) for it in ("192.168.1.5:8000", "localhost.example.org", "example.org")),
    ],
)
def test_a_link_to_a_loopback_address_comes_with_a_warning(host, warns):
    phone = FakePhone(sample="sirius")
    phone.device.url = f"http://{host}/"
    phone.send("go", "handoff:c1")
    assert ("open only on this device" in phone.text) == warns


def test_a_link_never_ends_in_punctuation():
    campaign = table_of("sirius", Kit={})
    for _ in range(200):
        wait(campaign, 1, "seconds")
        assert code_of(campaign, "Kit")[-1].isalnum()


def outcome(code):
    """Return the code of the card that it opens, or why it doesn't open."""
    try:
        return handoff.code_of(handoff.read_code(code))
    except Refusal as refusal:
        return refusal.reason


def test_a_code_cut_short_or_mistyped_is_refused():
    code = code_of(in_play("foregone"))
    for place in range(len(handoff.PREFIX), len(code) - 6, 5):
        typo = code[:place] + ("a" if code[place] != "a" else "b") + code[place + 1 :]
        assert "hand-off can't be opened" in outcome(code[:place])
        # Now and then a typo is only another way to pack the very same text.
        assert outcome(typo) == code or "hand-off can't be opened" in outcome(typo)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: " " * 2_000_000, "over 1 MB"),
        (lambda: "[" * 5000, "nested more than"),
        (lambda: Writer(table_of("gamers")).bundle(), "no character in it"),
    ],
)
def test_a_code_that_holds_something_else_is_refused(content, cause):
    packed = untrusted.pack(content()).replace("+", "-").replace("/", "_")
    with pytest.raises(Refusal, match=cause):
        handoff.read_code(handoff.PREFIX + packed)


def test_notes_too_long_for_a_qr_code_still_go_by_link():
    campaign = table_of("gamers", Mara={})
    notes = "".join(chr(0x4E00 + n**3 % 19_997) for n in range(limits.LONGEST_NOTES))
    play(campaign, "edit", "Mara", shared_notes=notes)
    phone = FakePhone(stored(campaign).store)
    phone.send("go", "handoff:c1")
    assert "too long for a QR code" in phone.text
    phone.tap("Copy link")
    assert handoff.read_code(phone.device.sent[0][1])["Mara"].shared_notes == notes
