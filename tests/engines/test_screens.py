"""One screen of each kind fits, as these engines lay it out.

Each is pictured in the test's folder, which `pytest --basetemp FOLDER` puts where you can find it.
"""

from browser.inspection import clipped_controls, sideways_scrollers, small_controls, small_text
from browser.positions import aftermath, fight, party, play
from engines.thumb import Thumb
from sawbones.saves import handoff

TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def screens(thumb):
    yield "first-screen"

    campaign = fight("sirius", mooks=3)
    play(campaign, "turn_order", who=campaign.names)
    thumb.sit_down(campaign)
    yield "dying"
    thumb.tap('[data-character="Juno"]')
    yield "hit"
    thumb.command("back")
    thumb.command("go", f"deadly:{campaign['Juno'].id}")
    yield "how-deadly"

    campaign = aftermath("foregone")
    play(campaign, "name_wound", "Boone", name="Bullet", place="left shoulder")
    boone = campaign["Boone"].id
    thumb.sit_down(campaign)
    for page in ("aftermath", "camp", f"character:{boone}", "rules:foregone"):
        thumb.command("go", page)
        thumb.find(f"[data-page={page.partition(':')[0]}]")
        yield page.partition(":")[0]
    thumb.command("open", ["name_wound", {"who": boone}])
    yield "name-a-wound"
    thumb.command("open", ["cauterize", {"who": boone}])
    thumb.tap("#sheet .sheet-foot .primary")
    thumb.find("[data-question] .playing-card")
    yield "cards"

    thumb.sit_down()
    thumb.command("link", handoff.code_for(campaign, boone))
    thumb.find("[data-page=my_card]")
    yield "players-card"

    thumb.sit_down(aftermath("gamers"))
    thumb.command("open", ["rest", {}])
    thumb.evaluate("(line) => line.scrollIntoView()", thumb.find(".forecast li"))
    yield "rest"

    thumb.sit_down(party("fifth_edition"))
    thumb.tap("#dock [aria-keyshortcuts=A]")
    thumb.find("#sheet input[type=search]").send_keys("gob")
    thumb.find("#sheet input[value*=Goblin]")
    yield "bestiary-search"


def test_each_kind_of_screen_fits(driver, host, site, tmp_path):
    thumb, found = Thumb(driver), {}
    thumb.visit(host.deploy(site))
    for screen in screens(thumb):
        thumb.wait_until("return !document.querySelector('[aria-busy=true]')")
        checks = (small_controls, small_text, sideways_scrollers, clipped_controls)
        if faults := [fault for check in checks for fault in check(thumb)]:
            found[screen] = faults
        thumb.evaluate(TWO_FRAMES)
        driver.save_screenshot(tmp_path / f"{driver.name}-{screen}.png")
        assert not thumb.all(".notice.bad"), screen
    assert found == {}
