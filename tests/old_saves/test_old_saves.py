"""Every format's saves still open and play on, and no shape changes without a new format."""

import json
import random
from dataclasses import field, make_dataclass, replace

import pytest

import sawbones
from old_saves.freeze import facts_of, folder_of, long_facts_of, shelf_facts_of
from old_saves.shape import shape_of
from random_play import answer_somehow, play_on
from saves.samples import EVERY_GAME, GAMES, PATIENT, everything, stored
from sawbones.engine.limits import DAY
from sawbones.engine.play.questions import CARRY_ON
from sawbones.games import find_game
from sawbones.saves import handoff
from sawbones.saves.library import Library
from sawbones.saves.migrations import current_format

FORMATS = range(1, current_format() + 1)
every_game = pytest.mark.parametrize("game", EVERY_GAME)
every_format = pytest.mark.parametrize(
    ("version", "game"),
    [(version, game) for version in FORMATS for game in (GAMES if version == 1 else EVERY_GAME)],
)


def frozen(version, name):
    return (folder_of(version) / name).read_text("ascii")


def opened(version, game):
    (campaign,) = sawbones.loads(frozen(version, f"{game}.json"))
    campaign.luck = random.Random(1)
    return campaign


@every_game
def test_the_shape_is_the_one_frozen_for_this_format(game):
    assert (
        shape_of(find_game(game)) == frozen(current_format(), f"{game}.shape.txt").splitlines()
    ), "The saved shape has changed. Add a migration, as docs/save-format.md describes."


@every_game
def test_a_new_field_changes_the_shape(game):
    real = find_game(game)
    luck = ("luck", int, field(default=0))
    patient = make_dataclass("Patient", [luck], bases=(real.rules.sheet.patient,))
    rules = replace(real.rules, sheet=replace(real.rules.sheet, patient=patient))
    added = set(shape_of(replace(real, rules=rules))) - set(shape_of(real))
    assert "table.characters.*.patient.luck: int" in added


@every_format
def test_an_old_save_opens_as_it_was_left(version, game):
    assert facts_of(opened(version, game)) == json.loads(frozen(version, f"{game}.facts.json"))


@pytest.mark.parametrize("game", EVERY_GAME)
@pytest.mark.parametrize("version", FORMATS[1:])
def test_the_inputs_in_an_old_log_still_fill_in_their_forms(version, game):
    campaign = opened(version, game)
    campaign.cancel()
    backs = [n for n, entry in enumerate(campaign.log.newest_first(), 1) if entry.replayable]
    assert len(backs) > 20
    for back in backs:
        form = campaign.form_of_entry(back, {})
        assert form.errors == {}
        assert form.values.keys() >= campaign.entry_to_correct(back).inputs.keys()


@every_format
def test_an_old_save_plays_on(version, game):
    campaign = opened(version, game)
    entries, before = len(campaign.log), campaign.state(PATIENT)
    luck = random.Random(1)
    while campaign.question:
        answer_somehow(campaign, luck)
    campaign.play("wait", amount=DAY if game == "foregone" else 900, unit="seconds")
    while campaign.question:
        campaign.answer(CARRY_ON)
    assert len(campaign.log) == entries + 2
    assert campaign.state(PATIENT) != before

    play_on(campaign, luck, 20)
    library = stored(campaign)
    assert everything(Library(library.store).load(campaign.id)) == everything(campaign)


@every_format
def test_an_old_save_undoes_to_its_start_and_redoes_to_its_end(version, game):
    campaign = opened(version, game)
    campaign.cancel()
    while campaign.earlier:
        campaign.undo()
    assert (len(campaign.log), len(campaign.names)) == (0, 4)
    while campaign.undone:
        campaign.redo()
    assert campaign.last_entry.summary == "Medic is removed."


@every_format
def test_an_old_hand_off_still_opens(version, game):
    card = handoff.read_code(frozen(version, f"{game}.hand-off.txt"))
    sent = opened(version, game)[PATIENT]
    assert card[PATIENT] == (sent if version == 1 else replace(sent, notes=""))  # they are private


@pytest.mark.parametrize("version", FORMATS[1:])
def test_a_long_save_opens_with_its_history_and_corrections(version):
    (campaign,) = sawbones.loads(frozen(version, "long.json"))
    assert long_facts_of(campaign) == json.loads(frozen(version, "long.facts.json"))
    campaign.cancel()
    oldest = campaign.earlier[0].table
    campaign.redo()
    while campaign.can_undo:
        campaign.undo()
    assert campaign.table == oldest


@pytest.mark.parametrize("version", FORMATS[2:])
def test_a_game_from_the_shelf_opens_with_its_library_and_plays_on(version):
    fifth, fate = sawbones.loads(frozen(version, "shelf.json"))
    facts = json.loads(frozen(version, "shelf.facts.json"))
    assert [shelf_facts_of(fifth), shelf_facts_of(fate)] == facts
    fifth.play("add_mooks", template="Bog Lurker", count=1)
    assert fifth.state(fifth.names[-1])["armor_class"] == 15


def test_an_open_correction_of_a_hit_keeps_its_meaning():
    """Each corrects a hit of 5: the first to ignore armor, and the second to be a head shot."""
    own, sirius = sawbones.loads(frozen(2, "correcting-hits.json"))
    own.confirm_correction()
    sirius.confirm_correction()
    assert own.state("Ash")["hit_points"] == 14 - 5
    assert (sirius.state("Kit")["bashing"], sirius.state("Kit")["fatal"]) == (13, 18)
