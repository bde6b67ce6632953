"""Part of a GAMERS party rests, while the others travel."""

from playwright.sync_api import expect

from browser.positions import party, play
from sawbones.engine.limits import WEEK

pytest_plugins = ["browser.phones"]


def test_two_of_five_rest_a_week_in_a_clinic_in_eight_taps(gm):
    campaign = party("gamers")
    play(campaign, "add", name="Ines")
    for name in campaign.names:
        play(campaign, "correct", name, strength=1, reflexes=2)
    gm.sit_down(campaign)

    gm.tap("Time", "Rest", "None")
    gm.tick("Mara", "Osei", "Clinic")
    assert sorted(gm.odds().locator(".line-name").all_text_contents()) == ["Mara", "Osei"]
    gm.tap("7")
    gm.tap_value("days")
    expect(gm.result).to_contain_text("7 days of rest")
    assert gm.taps <= 8

    after = gm.saved()
    assert after.table.clock == campaign.table.clock + WEEK
    assert after.last_entry.inputs["surroundings"] == 2
    rolled = {answer.who for answer in after.last_entry.answers}
    assert rolled == {after["Mara"].id, after["Osei"].id}
    for name in ("Doc Ellery", "Wren", "Ines"):
        assert after.state(name) == campaign.state(name)
