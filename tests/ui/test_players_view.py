"""What the players see, and all that they don't."""

import random
import re
from dataclasses import replace
from unittest.mock import patch

import pytest

import sawbones
from browser.positions import VICTIM, fight, party, play
from random_play import play_on, share_of
from saves.samples import GAMES, stored
from sawbones.engine.campaign import Campaign
from sawbones.games import REGISTRY
from sawbones.saves import handoff
from sawbones.saves.store import CAMPAIGN, MemoryStore
from sawbones.ui.commands.tap import COMMANDS
from sawbones.ui.players.view import CANT_BE_SHOWN, NO_CAMPAIGN, players_view, view_of_the_save
from ui.fake_phone import FakePhone, Html

SECRETS = ("Lich", "Crypt", "traitor")


def with_secrets(game):
    campaign = fight(game)
    play(campaign, "add", name="Ogre", role="game_master", group="Foes")
    play(campaign, "add", name="Lich", role="game_master", group="Crypt")
    play(campaign, "send_off", group="Crypt")
    play(campaign, "edit", VICTIM[game], notes="A traitor", shared_notes="Swims well")
    play(campaign, "edit", "Ogre", notes="Knows the traitor")
    play(campaign, "note", text="The traitor strikes at dawn")
    return campaign


def words_of(html):
    return " ".join(" ".join(Html(html).texts).split())


def row_of(campaign, name):
    return re.search(rf'<li [^>]*data-character="{name}".*?</li>', players_view(campaign))[0]


def result_of(campaign):
    return words_of(
        re.search(r'<p id="players-result".*?</p>', players_view(campaign), re.DOTALL)[0]
    )


def showing(campaign):
    phone = FakePhone(stored(campaign).store)
    phone.send("go", "players")
    return phone


@pytest.mark.parametrize("game", GAMES)
def test_the_party_is_in_full_an_enemy_is_in_words_and_secrets_are_absent(game):
    campaign, victim = with_secrets(game), VICTIM[game]
    play(campaign, "condition", [victim], name="Prone", unit="rounds", amount=2)
    hero = words_of(row_of(campaign, victim))
    assert campaign.status(victim) in hero
    assert "Prone, 2 rounds left" in hero
    assert "Swims well" in hero
    assert words_of(row_of(campaign, "Ogre")) == "Ogre unhurt"
    assert "Round 1" in words_of(players_view(campaign))
    assert [it for it in SECRETS if it in showing(campaign).source] == []


@pytest.mark.parametrize("game", REGISTRY)
def test_after_any_play_the_view_depends_on_no_secret(game):
    luck = random.Random(3)
    campaign = party(game)
    play(campaign, "add_mooks", count=3)
    campaign.luck, enemies_seen = luck, 0
    for _ in range(share_of(150, game)):
        play_on(campaign, luck, 1)
        table = campaign.table
        known = {it.id: replace(it, notes="") for it in table.on_stage}
        bare = players_view(Campaign(campaign.game, replace(table, characters=known)))
        assert players_view(Campaign(campaign.game, table)) == bare
        result, party_ids = result_of(campaign), {it.id for it in table.party}
        for enemy in (it for it in table.on_stage if not it.in_party):
            enemies_seen += 1
            looks = campaign.game.view.status(enemy, table.house_rules).plain
            assert not re.search(r"\d", looks)
            lines = [it for entry in campaign.log.recent[-3:] for it in entry.lines]
            # One blow may bring the very same sentence for one of the party.
            shown = {it.text for it in lines if it.text in result and it.who == enemy.id}
            theirs = shown - {it.text for it in lines if it.who in party_ids}
            assert [it for it in theirs if re.search(r"\d", it.replace(enemy.name, ""))] == []
    assert enemies_seen


def test_the_last_result_gives_an_enemy_no_number_and_outlasts_bookkeeping():
    campaign = with_secrets("sirius")
    play(campaign, "hit", "Ogre", damage="bashing", points=6)
    play(campaign, "edit", "Ogre", notes="Will flee")
    assert re.fullmatch(r"Ogre is \D+\.", result_of(campaign))
    play(campaign, "hit", "Juno", damage="bashing", points=2)
    assert "Juno takes 2" in result_of(campaign)
    campaign.undo()
    assert result_of(campaign).startswith("Ogre is")


def test_someone_who_is_hidden_takes_their_last_result_with_them():
    campaign = party("sirius")
    play(campaign, "hit", "Juno", damage="bashing", points=2)
    play(campaign, "edit", "Juno", role="game_master")
    assert result_of(campaign) == ""
    assert not re.search(r"\d", words_of(row_of(campaign, "Juno")))


def test_the_turn_is_named_unless_it_is_that_of_someone_off_stage():
    campaign = with_secrets("sirius")
    order = [campaign["Juno"].id, campaign["Lich"].id, "group:Crypt"]
    views = [
        players_view(Campaign(campaign.game, replace(campaign.table, turn_order=order, turn=slot)))
        for slot in order
    ]
    assert "Turn: Juno" in words_of(views[0])
    assert 'data-character="Juno" aria-current="true"' in views[0]
    assert views[1] == views[2]
    assert "Turn" not in views[1]


def test_no_command_changes_or_reveals_anything_while_the_table_is_shown():
    campaign = with_secrets("sirius")
    phone = showing(campaign)
    shown, saved = phone.source, dict(phone.store.texts)
    link = handoff.FRAGMENT + handoff.code_for(campaign, "c1")
    for name in COMMANDS.keys() - {"ask_to_leave"}:
        for arg in ("", "c1", "log", "123", link):
            phone.send(name, arg)
            assert (phone.source, phone.store.texts) == (shown, saved), name
    assert phone.device.sent == []


@pytest.mark.parametrize(
    ("taps", "leaves"),
    [("123", True), ("231", False), ("113", False), ("122", False), ("12", False)],
)
def test_only_the_three_numbers_in_order_lead_back(taps, leaves):
    phone = showing(with_secrets("sirius"))
    phone.tap("Game master: stop showing")
    for number in taps:
        phone.send("step_out", number)
    assert ("Crypt" in phone.source) == leaves


def test_the_menu_opens_it_in_two_taps_and_the_way_out_leads_to_the_table():
    phone = FakePhone(sample="sirius")
    for words in ("Menu", "Show the table", "Game master", "1", "2", "3"):
        phone.tap(words)
    assert phone.app.screen.pages == []


def test_it_stays_shown_through_a_restart_with_a_question_open_or_a_link():
    campaign = with_secrets("gamers")
    campaign.play("hit", "Ogre", weapon="large")
    link = handoff.FRAGMENT + handoff.code_for(campaign, campaign["Lich"].id)
    for fragment in ("", link):
        phone = FakePhone(stored(campaign).store, fragment=fragment, was_showing=True)
        assert players_view(campaign) in phone.source
        assert [it.attributes["data-do"] for it in phone.html.controls] == ["ask_to_leave"]


def test_an_error_in_drawing_it_does_not_fall_back_to_the_game_masters_table():
    phone = showing(with_secrets("sirius"))
    with patch("sawbones.ui.frames.players_view", side_effect=KeyError("Lich")):
        phone.send("refresh")
    assert CANT_BE_SHOWN in phone.text
    assert "Lich" not in phone.source


def test_a_second_window_reads_the_save_and_writes_nothing():
    campaign = with_secrets("sirius")
    store = stored(campaign).store
    saved = dict(store.texts)
    assert view_of_the_save(store) == players_view(campaign)
    assert store.texts == saved
    store.texts[CAMPAIGN + campaign.id] = saved[CAMPAIGN + campaign.id].replace("role", "Lich")
    assert words_of(view_of_the_save(store)) == f"Sawbones {CANT_BE_SHOWN}"
    assert NO_CAMPAIGN in words_of(view_of_the_save(MemoryStore()))


def test_only_the_tab_that_writes_tells_the_second_window():
    first = FakePhone(sample="sirius")
    second = FakePhone(first.store)
    assert first.app.players_view() == ""
    assert second.app.players_view() == players_view(sawbones.sample_campaign("sirius"))


def test_print_has_only_the_party_and_their_shared_notes():
    phone = FakePhone(stored(with_secrets("sirius")).store)
    phone.send("go", "party")
    sheets = re.search(r'<div class="party-sheets">.*?</section>', phone.source, re.DOTALL)[0]
    assert "Swims well" in sheets
    assert [it for it in (*SECRETS, "Ogre") if it in sheets] == []
