"""Undo puts everything back, and passing time heals only what the rules heal."""

import pytest

from browser.pages import house_rule
from browser.positions import aftermath, fight, party, play, two_zeros
from sawbones.engine.limits import DAY
from ui.fake_game_master import FakeGameMaster


@pytest.fixture
def gm():
    return FakeGameMaster()


def undo_restores_everything(gm):
    """Check that one Undo takes back all that was done, and return the table before it."""
    done, earlier = gm.saved().table, len(gm.saved().earlier)
    assert done != gm.arrived_at
    gm.tap("Undo")
    assert (gm.saved().table, len(gm.saved().earlier)) == (gm.arrived_at, earlier - 1)
    return done


def find(table, name):
    return next(it for it in table.characters.values() if it.name == name)


def test_undoing_11_injury_on_an_attribute_at_3(gm):
    campaign = party("gamers")
    play(campaign, "correct", "Mara", endurance=3)
    before = gm.sit_down(campaign).texts("*[@data-character='Mara']")
    gm.tap_row("Mara")
    gm.tap_value("medium", 11, "endurance")
    mara = find(undo_restores_everything(gm), "Mara")
    assert mara.patient.physical.now["endurance"] == 0
    assert mara.patient.physical.first_blood
    assert mara.timers
    assert gm.texts("*[@data-character='Mara']") == before


def test_undoing_trauma_care_that_left_a_scar(gm):
    gm.sit_down(two_zeros()).tap("Aftermath")
    gm.tap_treatment("Wren", "Trauma care")
    gm.tap("Give trauma care")
    gm.tap_value(9, "strength")
    assert find(undo_restores_everything(gm), "Wren").scars


def test_undoing_a_splint(gm):
    gm.sit_down(aftermath("foregone")).tap("Aftermath")
    gm.tap_treatment("Little Sal", "First aid on the injury")
    gm.tick("Splint")
    gm.tap_value(3)
    gm.answer_everything()
    done = undo_restores_everything(gm)
    assert (done.shared.splint, gm.saved().table.shared.splint) == (0, 1)
    assert find(done, "Little Sal").timers


def test_undoing_two_weeks_of_rest(gm):
    gm.sit_down(aftermath("gamers")).tap("Time", "Rest", "14")
    gm.tap_value("days")
    gm.expect_in("head", "Day 15")
    assert undo_restores_everything(gm).clock == gm.arrived_at.clock + 14 * DAY
    gm.expect_in("head", "Day 1,")


def test_an_edit_a_removal_and_a_house_rule_are_one_undo_step_each(gm):
    gm.sit_down(fight("gamers")).details("Mara")
    gm.tap("Edit sheet")
    gm.type("Name", "Marra")
    gm.type("Private notes", "Limps.")
    gm.tap("Save")
    assert find(undo_restores_everything(gm), "Marra").notes == "Limps."

    gm.tap("Remove")
    assert len(undo_restores_everything(gm).characters) == 3
    assert gm.names()[0] == "Mara"

    house_rule(gm, "Is wasted")
    gm.tick("Spills over")
    gm.tap("Save")
    rules = undo_restores_everything(gm).house_rules
    assert rules.overflow == "spills"


def pass_60_days(gm):
    for _ in range(2):
        gm.tap("Time")
        gm.tick("Days")
        gm.tap("30")
        gm.tap_value("time")
    assert gm.saved().table.clock == gm.arrived_at.clock + 60 * DAY
    return gm.saved()


def test_in_gamers_60_days_heal_only_those_who_rest(gm):
    campaign = aftermath("gamers")
    assert pass_60_days(gm.sit_down(campaign)).table.characters == campaign.table.characters

    gm.tap("Undo", "Undo")
    gm.tap("Time", "Rest", "30")
    gm.tick("Osei")
    gm.tap_value("days")
    gm.tap("Time", "Rest", "30")  # It remembers who was left out.
    gm.tap_value("days")
    rested = gm.saved()
    assert rested.table.clock == campaign.table.clock + 60 * DAY
    assert not rested["Mara"].patient.hurt_tracks
    assert rested.state("Osei") == campaign.state("Osei")


def test_on_the_trail_60_days_heal_illness_but_no_untreated_harm(gm):
    campaign = aftermath("foregone")
    play(campaign, "peril", "Ada Quill", track="illness", levels=2)
    later = pass_60_days(gm.sit_down(campaign))
    assert later.state("Ada Quill")["illness"] == 0
    assert (later["Boone"], later["Little Sal"]) == (campaign["Boone"], campaign["Little Sal"])


def test_in_sirius_60_days_heal_only_the_track_that_has_a_rate(gm):
    campaign = party("sirius")
    play(campaign, "house_rules", bashing_rate=3600)
    play(campaign, "hit", "Kit", damage="bashing", points=6)
    play(campaign, "hit", "Kit", damage="fatal", points=6)
    kit = pass_60_days(gm.sit_down(campaign)).state("Kit")
    assert (kit["bashing"], kit["fatal"]) == (18, 12)
