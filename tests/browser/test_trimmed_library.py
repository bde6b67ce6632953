"""The features that no other test runs on the built site, whose standard library is trimmed."""

from playwright.sync_api import expect

from browser.positions import fight, long_campaign, party, play

pytest_plugins = ["browser.phones"]


def test_old_evenings_are_put_away_in_a_file(gm):
    campaign = long_campaign()
    gm.sit_down(campaign).menu("Backup and storage")
    gm.tap_card("Put old evenings away")
    gm.pick_file(gm.download("Save the file"), label="Choose the saved file")
    gm.expect_in("notices", "are now only in that file")
    assert len(list(gm.saved().log.newest_first())) < len(campaign.log)
    assert gm.saved().table.characters == campaign.table.characters


def test_a_roll_is_corrected_and_an_entry_is_struck_out(gm):
    gm.sit_down(fight("gamers")).tap("Log")
    gm.tap_card_about("Osei takes 4")
    gm.tap("Change a roll or choice")
    gm.touch(gm.sheet.get_by_role("button", name="It was: 4"))
    gm.tap_value(2)
    gm.tap("Make the correction")
    assert gm.saved().state("Osei")["strength"] == 9

    gm.tap_card_about("Mara takes 5")
    gm.tap("Strike it out", "Strike it out")
    assert gm.saved().status("Mara") == "Unhurt"


def test_a_recap_for_the_players_is_saved_as_a_file(gm):
    gm.sit_down(fight("sirius")).tap("Log", "Recap")
    gm.tap("For the players")
    assert "Tarn takes 6" in gm.download("Save as a file").decode()


def test_a_party_that_is_handed_off_again_updates_its_copy(gm):
    campaign, codes = party("sirius"), []
    for points in (1, 2):
        play(campaign, "hit", "Kit", damage="fatal", points=points)
        gm.sit_down(campaign).menu("Hand off the party")
        gm.tap("Copy code")
        codes.append(gm.clipboard())

    gm.sit_down()
    for code in codes:
        gm.command("go", "import")
        gm.paste(code)
        expect(gm.pane).to_contain_text("as of Day")
    assert gm.saved().names == campaign.names
    assert gm.saved().state("Kit")["fatal"] == 15


def test_a_template_is_borrowed_and_its_group_is_folded(gm):
    other = party("sirius")
    play(other, "new_template", name="Ogre", brawn=5)
    gm.sit_down(party("sirius"), other).tap("Add", "Templates")
    gm.tap_card("Ogre")
    gm.tap_value(2)
    gm.command("to_table")
    assert gm.saved().state("Ogre 2")["brawn"] == 5

    gm.touch(gm.page.get_by_role("button", name="Ogres", expanded=True))
    expect(gm.row("Ogre 2")).to_have_count(0)
    gm.expect_in("table", "2 of 2 standing")
