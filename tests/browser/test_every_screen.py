"""What must hold on every screen: accessibility, size, no keyboard, and a good fit."""

from itertools import chain

import pytest

from browser import tour
from browser.inspection import (
    axe_findings,
    clipped_controls,
    raised_keyboard,
    sideways_scrollers,
    small_controls,
    small_text,
    spilt_by_large_text,
)
from browser.positions import GAMES, VICTIM, aftermath
from sawbones.engine.actions.catalogue import SHARED
from sawbones.ui.page import KINDS

pytest_plugins = ["browser.phones"]
NARROW = {"width": 320, "height": 568}
SAME_IN_EVERY_GAME = {action.id for action in SHARED} - {"new_template", "house_rules"}


def faults_on(gm, screens, axe_source):
    gm.page.evaluate(axe_source)
    gm.page.set_viewport_size(NARROW)
    found = {}
    for screen in screens:
        gm.wait_for_odds()
        faults = small_controls(gm.page) + sideways_scrollers(gm.page) + clipped_controls(gm.page)
        faults += small_text(gm.page) + raised_keyboard(gm.page) + spilt_by_large_text(gm.page)
        gm.page.emulate_media(color_scheme="dark")
        faults += axe_findings(gm.page)
        gm.page.emulate_media(color_scheme="light")
        faults += axe_findings(gm.page, only="color-contrast")  # Only the colours differ.
        if faults:
            found[screen] = faults
    return found


def noting_forms(gm, screens, seen):
    for screen in screens:
        forms = gm.page.locator("[data-action]")
        seen.update(forms.evaluate_all("forms => forms.map((form) => form.dataset.action)"))
        yield screen


def other_forms(gm, game, seen):
    """Open each form that the evening had no need of."""
    unwanted = seen | (set() if game == GAMES[0] else SAME_IN_EVERY_GAME)
    campaign = aftermath(game)
    gm.sit_down(campaign)
    for action in sorted(campaign.actions.keys() - unwanted):
        about_one = any(field.name == "who" for field in campaign.fields(action))
        gm.command("open", [action, {"who": campaign[VICTIM[game]].id} if about_one else {}])
        gm.expect_form(action)
        yield action


@pytest.mark.parametrize("game", GAMES)
def test_each_screen_and_form_of_a_game(gm, axe_source, game):
    seen = set()
    evening = noting_forms(gm, chain(tour.evening(gm, game), tour.paperwork(gm, game)), seen)
    assert faults_on(gm, chain(evening, other_forms(gm, game, seen)), axe_source) == {}


def test_each_screen_that_the_games_share(gm, axe_source):
    seen = {"party", "players", "rules"}  # in the evenings, or with no page around it

    def screens():
        for screen in chain.from_iterable(leg(gm) for leg in tour.ONCE):
            pages = gm.page.locator(".page-body")
            seen.update(pages.evaluate_all("pages => pages.map((page) => page.dataset.page)"))
            yield screen

    assert faults_on(gm, screens(), axe_source) == {}
    assert seen >= KINDS.keys(), "A new page needs a stop on the tour."


def test_the_inspections_can_find_fault(gm, axe_source):
    def spoiled():
        gm.page.evaluate(
            """() => {
                const button = document.createElement("button");
                button.style.cssText = "width: 400px; height: 20px";
                const print = document.createElement("p");
                print.style.fontSize = "11px";
                print.textContent = "Small print";
                const box = document.createElement("textarea");
                document.querySelector(".page-body").append(button, print, box);
                box.focus();
            }"""
        )
        yield "spoiled"

    faults = " ".join(faults_on(gm, spoiled(), axe_source)["spoiled"])
    gm.sit_down(aftermath("gamers"))
    for kind in ("too small", "under 12 px", "sideways", "keyboard", "button-name", "200%"):
        assert kind in faults
