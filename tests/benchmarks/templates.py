"""A library of 2,000 templates: what it adds to a hit, and how quickly it is searched."""

from statistics import median

from benchmarks.bench import Row
from benchmarks.stopwatch import seated
from browser.positions import BLOWS, party

ROUNDS, GAME = 20, "sirius"
TYPE = """async (box, text) => {
    const start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
}"""


def measure(bench):
    plain, stocked = party(GAME, dice="app"), party(GAME, dice="app")
    rows = (f"Drone {number},{number % 6},{f'Zaps for {number}. ' * 40}" for number in range(2000))
    stocked.play("add_templates", text="\n".join(["Name,Brawn,Notes", *rows]))
    without, with_it, openings, letters = [], [], [], []
    with seated(bench, slowdown=4) as gm:
        for _ in range(ROUNDS):
            without += _hits(gm, plain)
            with_it += _hits(gm, stocked)
            gm.tap_action("add_mooks", gm.dock)
            openings.append(gm.painted)
            box = gm.sheet.get_by_role("searchbox")
            letters += [box.evaluate(TYPE, text) for text in ("d", "dr", "dr 1", "dr 19")]
    detail = f"medians {median(with_it):.0f} and {median(without):.0f} ms"
    ratio = median(with_it) / median(without)
    yield Row("Hit with 2,000 templates, against none", ratio, "x", 1.1, 1.0, detail)
    yield Row("First opening of Add with 2,000 templates, slowed 4x", median(openings), "ms")
    yield Row("One letter of a search in 2,000 templates, slowed 4x", median(letters), "ms")


def _hits(gm, campaign):
    gm.sit_down(campaign)
    times = []
    for who in campaign.table.characters:
        gm.command("hit", who)
        gm.tap_value(BLOWS[GAME])
        times.append(gm.painted)
        gm.answer_everything()
    return times
