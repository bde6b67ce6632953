"""A hand-off on a player's phone."""

import re

import pytest

import sawbones
from saves.samples import stored
from sawbones.engine.campaign.handing_off import delivery_of
from sawbones.games.registry import REGISTRY
from sawbones.saves import handoff
from tables import play, state, table_of
from ui.fake_phone import FakePhone
from ui.test_secrets import recap

GAME_MASTERS_COMMANDS = {"treat", "working", "delete", "recap", "admit"}


def link_to(campaign, *names):
    return handoff.FRAGMENT + handoff.code_for(campaign, *(campaign[it].id for it in names))


def shot():
    home = table_of("foregone", Boone={}, Doc={})
    play(home, "supplies", bandage=3)
    play(home, "hit", "Boone", damage="enhanced", attack="shooting")
    play(home, "name_wound", "Boone", name="Bullet", place="left thigh")
    play(home, "hit", "Boone", damage="enhanced", attack="melee")
    play(home, "end_fight")
    play(home, "first_aid", "Boone", track="wound", healer="Doc", answers=[1])
    return home


@pytest.mark.parametrize("game", REGISTRY)
def test_a_link_opens_on_a_card_which_the_phone_keeps(game):
    home = sawbones.sample_campaign(game)
    name = home.names[0]
    player = FakePhone(FakePhone(fragment=link_to(home, name)).store)
    assert (player.app.screen.page.name, player.campaign.names) == ("my_card", [name])
    assert handoff.PREFIX not in player.text
    player.tap("Damage")
    assert not player.app.screen.crash
    commands = {control.attributes.get("data-do") for control in player.html.controls}
    assert not commands & GAME_MASTERS_COMMANDS


def test_it_tells_the_wound_its_cost_and_its_healing_and_nothing_of_supplies():
    text = FakePhone(fragment=link_to(shot(), "Boone")).text
    for fact in ("Bullet in the left thigh", "treated by Doc", "Each action costs", "In 1 day"):
        assert fact in text
    assert "supplies" not in text.lower()


def test_where_healing_takes_rest_it_says_how_long():
    home = table_of("gamers", Mara={})
    play(home, "hit", "Mara", weapon="small", answers=[4, "strength"])
    assert re.search(r"About \d+ days", FakePhone(fragment=link_to(home, "Mara")).text)


def test_a_payment_goes_back_in_two_taps():
    home = shot()
    player = FakePhone(fragment=link_to(home, "Boone"))
    player.tap("Pay")
    player.tap("Send back")
    player.tap("Copy link")
    game_master = FakePhone(stored(home).store)
    game_master.send("link", player.device.sent[0][1])
    game_master.tap("Update Boone")
    assert game_master.campaign.state("Boone") == player.campaign.state("Boone")
    assert state(game_master.campaign, "Boone", "tears") < state(home, "Boone", "tears")


def test_a_newer_hand_off_updates_the_card_with_no_question():
    home = shot()
    player = FakePhone(fragment=link_to(home, "Boone"))
    play(home, "wait", amount=30, unit="days")
    player.send("link", link_to(home, "Boone"))
    assert (player.app.screen.page.name, len(player.app.screen.library.ids())) == ("my_card", 1)
    assert "as of Day 31" in player.text
    assert state(player.campaign, "Boone", "wounds") == []


def test_opening_the_first_link_again_keeps_what_the_player_has_recorded():
    link = link_to(shot(), "Boone")
    player = FakePhone(fragment=link)
    player.tap("Pay")
    paid = player.campaign.state("Boone")
    player = FakePhone(player.store, fragment=link)
    assert (player.app.screen.page.name, player.campaign.state("Boone")) == ("my_card", paid)


def test_changes_on_both_phones_are_never_overwritten_unasked():
    home = shot()
    player = FakePhone(fragment=link_to(home, "Boone"))
    player.tap("Pay")
    paid = player.campaign.state("Boone")
    home.habits.play_at(player.device.time + 60)
    play(home, "life_force", "Boone", points=3)
    player.send("link", link_to(home, "Boone"))
    assert player.campaign.state("Boone") == paid
    assert "Update Boone" in player.text

    player.device.time += 120
    player.send("to_table")
    player.tap("Pay")
    game_master = FakePhone(stored(home).store, fragment=link_to(player.campaign, "Boone"))
    assert "Update Boone anyway" in game_master.text


def test_of_a_whole_party_only_the_one_who_was_changed_goes_back():
    home = table_of("sirius", Kit={}, Juno={})
    player = FakePhone(fragment=link_to(home, "Kit", "Juno"))
    for control in ("Juno", "Damage", "2", "Send back", "Copy link"):
        player.tap(control)
    sent = handoff.read_code(player.device.sent[0][1])
    assert (sent.names, state(sent, "Juno", "fatal")) == (["Juno"], 16)


@pytest.mark.parametrize("was_scanned", [True, False])
def test_what_was_sent_back_is_replaced_unasked_only_if_it_arrived(was_scanned):
    home = shot()
    player = FakePhone(fragment=link_to(home, "Boone"))
    for control in ("Pay", "Send back", "Copy link"):
        player.tap(control)
    paid = state(player.campaign, "Boone", "tears")
    home.habits.play_at(player.device.time + 60)
    if was_scanned:
        home.admit(delivery_of(handoff.read_code(player.device.sent[0][1]), home))
    play(home, "life_force", "Boone", points=3)
    player.send("link", link_to(home, "Boone"))
    assert state(player.campaign, "Boone", "tears") == paid
    assert (player.campaign.state("Boone") == home.state("Boone")) == was_scanned
    assert ("Update Boone anyway" in player.text) != was_scanned


def test_it_gives_the_levels_of_a_harm_that_has_no_name():
    home = table_of("foregone", Boone={})
    play(home, "hit", "Boone", damage="maximum")
    assert home.status("Boone") in FakePhone(fragment=link_to(home, "Boone")).text


def test_what_a_player_recorded_is_in_the_recap_and_its_casualty_report():
    home = table_of("sirius", Kit={})
    player = FakePhone(fragment=link_to(home, "Kit"))
    for control in ("Damage", "7", "Send back", "Copy link"):
        player.tap(control)
    home.admit(delivery_of(handoff.read_code(player.device.sent[0][1]), home))
    report, _, story = recap(home).partition("hand-off")
    assert home.status("Kit") in report
    assert "18 → 11" in story


def test_its_rules_are_its_own_tables_and_bring_no_game_masters_tools():
    home = table_of("sirius", {"dots": [2, 3, 5, 7]}, Kit={})
    player = FakePhone(fragment=link_to(home, "Kit"))
    player.tap("Menu")
    player.tap("Rules")
    assert "2, 3, 5 and 7" in player.text
    commands = {control.attributes["data-do"] for control in player.html.controls}
    assert commands <= {"back", "to_table"}


def test_it_gives_no_time_for_a_cure_that_depends_on_a_healer_whom_it_does_not_know():
    home = sawbones.sample_campaign("fate")
    home.habits.dice, name = "app", home.names[0]
    for _ in range(3):
        home.play("hit", name, points=3)
        while home.question:
            home.let_app_answer()
    text = FakePhone(fragment=link_to(home, name)).text
    assert "who treats you" in text
    assert not re.search(r"About \d", text)
