"""A seeded toddler with the phone. The `gm` fixture fails the test on any error in the page."""

import pytest

from browser.positions import GAMES, fight

pytest_plugins = ["browser.phones"]
TAPS = 150

TODDLER = """async ([seed, taps]) => {
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    // These would open a dialog of the browser's own.
    const outside = "[type=file], [data-do=print], [data-do=export], [data-do=update]";
    // The players' view is made so that stray taps can't leave it.
    const trap = '[data-arg="players"]';
    const tapped = new Set();
    for (let tap = 0; tap < taps; tap++) {
        const controls = [...document.querySelectorAll("#app :is(button, input, summary)")].filter(
            (it) =>
                it.checkVisibility({ visibilityProperty: true }) &&
                (document.querySelector(":modal") ?? document).contains(it) &&
                !it.matches(outside) &&
                !it.matches(trap),
        );
        const control = controls[random(controls.length)];
        tapped.add(control.dataset.do ?? control.localName);
        control.click();
        await new Promise((resume) => setTimeout(resume));
    }
    return [...tapped];
}"""


@pytest.mark.parametrize(("seed", "game"), list(enumerate(GAMES, start=1)))
def test_random_taps_raise_no_error(gm, seed, game):
    gm.sit_down(fight(game, mooks=2))
    kinds_tapped = gm.page.evaluate(TODDLER, [seed * 7919, TAPS])
    assert len(kinds_tapped) >= 5
    assert "Something went wrong" not in gm.notices.inner_text()
