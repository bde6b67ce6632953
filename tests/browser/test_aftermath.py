"""From the end of a fight to the far side of a camp, on the built site."""

from playwright.sync_api import expect

from browser.positions import aftermath
from tables import state

pytest_plugins = ["browser.phones"]


def test_the_plan_is_changed_and_played_across_a_reload_and_camp_does_the_rest(new_gm):
    gm = new_gm().visit().sit_down(aftermath("foregone"))
    gm.tap("Treat the hurt")
    tick = gm.pane.get_by_role("checkbox", name="Boone")
    gm.touch(tick)
    expect(tick).not_to_be_checked()
    gm.tap("Treat Little Sal")
    gm.reopen()
    gm.tap_value(1)
    assert state(gm.saved(), "Little Sal", "injury_treated")
    assert not state(gm.saved(), "Boone", "wound_treated")

    gm.tap("Make camp", "9 nights")
    gm.tap_value(1)
    expect(gm.pane.locator("[data-casualty='Boone']")).to_be_visible()
    assert state(gm.saved(), "Boone", "wound_days") == 0
