"""A hand-off of someone whom a phone has already, in either direction."""

from dataclasses import replace

import pytest

import sawbones
from browser.positions import VICTIM, fight, party, play
from old_saves.freeze import folder_of
from saves.samples import GAMES, PATIENT, stored
from sawbones.saves import handoff
from sawbones.saves.library import Library
from sawbones.saves.writing import Writer
from tables import table_of, wait
from ui.fake_phone import FakePhone


def code_of(campaign, *names):
    return handoff.code_for(campaign, *(campaign[name].id for name in names))


def player_with(code):
    phone = FakePhone(fragment=handoff.FRAGMENT + code)
    phone.send("open_as_a_campaign")
    return phone


def hurt(campaign, name, points, at=0):
    campaign.habits.play_at(at)
    play(campaign, "hit", name, damage="bashing", points=points)


@pytest.mark.parametrize("game", GAMES)
def test_a_newer_hand_off_updates_in_place_and_is_one_undo_step(game):
    home, later, name = party(game), fight(game), VICTIM[game]
    home.table = replace(home.table, fights=later.table.fights, round=1)
    player = player_with(code_of(home, name))
    before = player.campaign.table
    later.id = home.id
    wait(later, 20, "seconds")
    player.send("link", code_of(later, name))
    assert f"Now: {home.status(name)}After updating: {later.status(name)}" in player.text
    assert "older" not in player.text
    assert "Only the name matches" not in player.text

    player.tap(f"Update {name}")
    saved = Library(player.store).load(player.campaign.id)
    assert saved.names == [name]
    assert (saved[name].patient, saved[name].timers) == (later[name].patient, later[name].timers)
    player.tap("Undo")
    assert player.campaign.table == before


def test_the_card_lists_what_would_change_and_changes_nothing():
    home = party("sirius")
    player = player_with(code_of(home, "Kit"))
    saved, left = dict(player.store.texts), home.state("Kit")["bashing"]
    hurt(home, "Kit", 4)
    play(home, "edit", "Kit", name="Captain Kit", shared_notes="Promoted")
    player.send("link", code_of(home, "Captain Kit"))
    for change in (f"{left} → {left - 4}", "Name Kit → Captain Kit", "none → “Promoted”"):
        assert change in player.text
    assert player.store.texts == saved
    player.tap("Update Captain Kit")
    assert player.campaign.names == ["Captain Kit"]


def test_an_older_hand_off_warns_and_the_same_one_has_nothing_to_offer():
    home = party("sirius")
    old = code_of(home, "Kit")
    hurt(home, "Kit", 4)
    player = player_with(code_of(home, "Kit"))
    player.send("link", code_of(home, "Kit"))
    assert "already up to date" in player.text
    player.send("link", old)
    assert "older than your copy of Kit" in player.text
    player.tap("Update Kit anyway")
    assert player.campaign.status("Kit") == "Unhurt"


def test_a_character_comes_home_renamed_to_a_restored_backup_which_keeps_its_secrets():
    game_master = FakePhone(stored(party("sirius")).store)
    game_master.send("play", '["edit", {"who": "c1", "notes": "A traitor", "group": "Crew"}]')
    away = player_with(code_of(game_master.campaign, "Kit")).campaign
    hurt(away, "Kit", 4, at=game_master.device.time - 3600)  # This phone's clock is behind.
    play(away, "edit", "Kit", name="Kitty", group="Mine")

    (restored,) = sawbones.loads(sawbones.dumps(game_master.campaign))
    phone = FakePhone(stored(restored).store, fragment=handoff.FRAGMENT + code_of(away, "Kitty"))
    assert "older" not in phone.text
    phone.tap("Update Kitty")
    kitty = phone.campaign["Kitty"]
    assert (kitty.id, kitty.notes, kitty.group) == ("c1", "A traitor", "Crew")
    assert kitty.patient == away["Kitty"].patient


def test_a_character_who_comes_home_after_play_has_moved_on_is_older():
    home = party("sirius")
    away = player_with(code_of(home, "Kit")).campaign
    for points in (1, 2, 3):
        hurt(away, "Kit", points, at=1000)
    hurt(home, "Kit", 1, at=2000)
    phone = FakePhone(stored(home).store, fragment=handoff.FRAGMENT + code_of(away, "Kit"))
    assert "older than your copy of Kit" in phone.text


def test_one_link_carries_the_party_and_no_secret_then_updates_some_and_adds_others():
    home = party("sirius", mooks=2)
    play(home, "edit", "Kit", notes="A traitor", shared_notes="Swims well")
    game_master = FakePhone(stored(home).store)
    game_master.send("go", "party_handoff")
    assert "img" in game_master.html.tags
    game_master.tap("Copy link")
    link = game_master.device.sent[0][1]
    packed = Writer(handoff.read_code(link)).bundle()
    assert [it for it in ("traitor", "Guard", "Swims well") if it in packed] == ["Swims well"]

    player = player_with(code_of(party("sirius"), "Kit"))
    player.send("link", link)
    assert "Only the name matches" in player.text
    player.tap("Update the party")
    assert player.campaign.names == [it.name for it in home.table.party]


def test_two_who_have_swapped_names_keep_their_own_wounds():
    home = party("sirius")
    player = player_with(code_of(home, "Kit", "Juno"))
    hurt(home, "Kit", 4)
    for old, new in (("Kit", "Spare"), ("Juno", "Kit"), ("Spare", "Juno")):
        play(home, "edit", old, name=new)
    player.send("link", code_of(home, "Juno", "Kit"))
    player.tap("Update the party")
    assert player.campaign.names == ["Juno", "Kit"]
    assert player.campaign["Juno"].patient == home["Juno"].patient


def test_a_second_copy_is_someone_new_and_a_new_name_never_clashes():
    home = party("sirius")
    player = player_with(code_of(home, "Kit"))
    player.send("link", code_of(home, "Kit"))
    player.send("admit", player.campaign.id)
    play(player.campaign, "edit", "Kit 1", name="Rook")
    play(home, "edit", "Kit", name="Rook")
    player.send("link", code_of(home, "Rook"))
    player.tap("Update Rook")
    assert player.campaign.names == ["Rook 1", "Rook"]


def test_an_update_into_fewer_dots_still_saves():
    home = table_of("sirius", {"dots": [20] * 4}, Kit={})
    play(home, "correct", "Kit", bashing=50)
    mine = table_of("sirius", {"dots": [1] * 4}, Kit={})
    phone = FakePhone(stored(mine).store, fragment=handoff.FRAGMENT + code_of(home, "Kit"))
    phone.tap("Update Kit")
    assert FakePhone(phone.store).campaign.state("Kit")["bashing"] == 0


@pytest.mark.parametrize("game", GAMES)
def test_the_notes_in_a_code_of_format_1_arrive_as_private(game):
    code = (folder_of(1) / f"{game}.hand-off.txt").read_text("ascii")
    notes = handoff.read_code(code)[PATIENT].notes
    assert "ferryman" in notes
    arrived = player_with(code).campaign[PATIENT]
    assert (arrived.notes, arrived.shared_notes) == (notes, "")

    mine = table_of(game, **{PATIENT: {}})
    play(mine, "edit", PATIENT, notes="Mine")
    phone = FakePhone(stored(mine).store, fragment=handoff.FRAGMENT + code)
    phone.tap(f"Update {PATIENT}")
    assert phone.campaign[PATIENT].notes == f"Mine\n\n{notes}"


@pytest.mark.parametrize("button", ["Update Ash", "Add to Mine", "Add to a new campaign"])
def test_someone_from_a_table_with_other_tracks_arrives_and_saves(button):
    home = party("custom")
    play(home, "use_rules", text=home.rules_text.replace("hit points", "vigour"))
    play(home, "hit", "Ash", points=5)
    mine = party("custom")
    play(mine, "edit_campaign", name="Mine")
    phone = FakePhone(stored(mine).store, fragment=handoff.FRAGMENT + code_of(home, "Ash"))
    phone.tap(button)
    assert not phone.app.screen.crash
    assert phone.campaign.last_entry.action == "admit"
    assert FakePhone(phone.store).campaign.table == phone.campaign.table
