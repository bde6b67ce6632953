"""How much of the browser's storage a year's play takes."""

import sawbones
from benchmarks.bench import Row
from browser.harness import wait_for
from saves.full_year import letters_stored, year_of
from saves.samples import GAMES
from sawbones.saves.store import QUOTA

RUNS = 5  # Each times one import, and one alone can be half as long again as the next.
MILLION = 1_000_000
CHECK = """async (text) => {
    const start = performance.now();
    const detail = ["paste", "", { text: [text] }];
    document.getElementById("app").dispatchEvent(new CustomEvent("sawbones:command", { detail }));
    while (document.querySelector("#page progress")) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}"""


def measure(bench):
    campaigns = [year_of(game) for game in GAMES]
    for campaign in campaigns:
        letters = letters_stored(campaign) / MILLION
        detail = f"{len(campaign.log):,} log entries"
        yield Row(f"50 evenings of {campaign.game.title.name}", letters, "M letters", detail=detail)

    backup = sawbones.dumps(*campaigns)
    # A profile of its own, since the other benchmarks share the bench's storage.
    with bench.phone.browser.new_context() as profile:
        page = profile.new_page()
        page.goto(bench.site_url)
        wait_for(page, python="ready")
        checking = page.evaluate(CHECK, backup)
        page.get_by_role("button", name="Add 3 campaigns").click()
        page.get_by_text("Added 3 campaigns.").first.wait_for()
        used = page.evaluate("sawbonesPage.storageUsed()")
    yield Row("All three in the browser's storage", used / MILLION, "M letters", QUOTA / MILLION)
    yield Row(
        "Checking their backup on import", checking, "s", detail=f"{len(backup) / MILLION:.1f} MB"
    )
