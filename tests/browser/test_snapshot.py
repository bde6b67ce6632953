"""The snapshot of Python's memory that speeds up return visits, and its traps."""

import pytest
from playwright.sync_api import expect

from browser.game_master import PATIENCE_MS
from browser.harness import IPHONE_AGENT, run_python, wait_for
from checkouts import copy_of_checkout
from sawbones.games import REGISTRY
from sawbones.site.build import build

OPEN_CACHE = """
    const { release } = document.documentElement.dataset;
    const cache = await caches.open(`sawbones ${new URL(".", location)} ${release}`);
    const key = `${release}/snapshot`;
"""
SOUND_LAYOUT = """
    const headers = (await cache.match(key))?.headers;
    return headers?.has("Damaged") ? null : headers?.get("Layout");
"""


def in_cache(page, script):
    return page.evaluate(f"async () => {{ {OPEN_CACHE} {script} }}")


def wait_for_snapshot(page, present=True, holding=""):
    for _ in range(PATIENCE_MS // 50):
        layout = in_cache(page, SOUND_LAYOUT)
        if (layout is not None and holding in layout) == present:
            return
        page.wait_for_timeout(50)
    pytest.fail("The snapshot never came" if present else "The snapshot never went")


def visit(page, url):
    """Returns a mark of the interpreter: a fresh one hashes text anew, a restored one doesn't."""
    page.goto(url)
    wait_for(page, python="ready", offline="ready")
    wait_for_snapshot(page)
    return run_python(page, "hash('sawbones')")


def games_imported(page):
    modules = run_python(page, "import sys; ' '.join(sys.modules)").split()
    return sorted(game for game in REGISTRY if f"sawbones.games.{game}" in modules)


@pytest.mark.parametrize("options", [{}, {"user_agent": IPHONE_AGENT}], ids=["chromium", "iphone"])
def test_return_visits_restore_it_and_still_roll_new_dice(new_page, site_url, options):
    page = new_page(**options)
    first = visit(page, f"{site_url}?sample=gamers")
    rolls = set()
    for _ in range(2):
        assert visit(page, site_url) == first
        rolls.add(run_python(page, "import random; random.random()"))
    assert len(rolls) == 2


def test_it_holds_the_games_that_have_been_played_and_no_other(new_page, site_url):
    page = new_page()
    first = visit(page, f"{site_url}?sample=sirius")
    assert games_imported(page) == ["sirius"]

    assert visit(page, f"{site_url}?sample=gamers") == first
    wait_for_snapshot(page, holding="gamers")
    assert visit(page, site_url) == first
    assert games_imported(page) == ["gamers", "sirius"]


def test_a_restored_python_tells_the_time_imports_late_and_is_dropped_if_it_fails(
    new_page, site_url
):
    page = new_page()
    assert visit(page, site_url) == visit(page, site_url)
    before = page.evaluate("Date.now()")
    now = run_python(page, "import time; time.time() * 1000")
    assert before - 1 <= now <= page.evaluate("Date.now()") + 1

    assert run_python(page, "import segno; segno.make('Ōkami 狼 🐺').svg_inline()").startswith(
        "<svg"
    )
    for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "latin-1"):
        assert run_python(page, f"'é'.encode('{codec}').decode('{codec}')") == "é"
    trace = "import traceback\ntry: str.uper\nexcept Exception: text = traceback.format_exc()\ntext"
    assert "has no attribute 'uper'" in run_python(page, trace)

    page.evaluate("sawbonesBoot.fail('Out of memory')")
    wait_for_snapshot(page, present=False)


def test_one_that_is_damaged_or_from_another_user_agent_costs_only_a_slower_start(
    new_page, site_url
):
    page = new_page()
    marks = [visit(page, f"{site_url}?sample=gamers")]
    for damage in ("bytes.fill(7)", "bytes.slice(0, -9)", "bytes.fill(7, 1e6)"):
        in_cache(
            page,
            f"""const good = await cache.match(key);
            const bytes = new Uint8Array(await good.arrayBuffer());
            const damaged = new Response({damage}, good);
            damaged.headers.set("Damaged", "yes");
            await cache.put(key, damaged);""",
        )
        marks.append(visit(page, site_url))
        expect(page.locator("[data-character]").first).to_be_visible()

    session = page.context.new_cdp_session(page)
    session.send("Emulation.setUserAgentOverride", {"userAgent": IPHONE_AGENT})
    marks.append(visit(page, site_url))
    assert len(set(marks)) == len(marks)


def test_an_app_that_outgrows_the_first_memory_and_keeps_its_own_dice(new_page, host, tmp_path):
    source = copy_of_checkout(tmp_path / "checkout")
    with (source.package / "__init__.py").open("a") as module:
        module.write("import sawbones.engine.large\n")
    (source.package / "engine/large.py").write_text(
        "import random\nDICE = random.Random()\nBALLAST = b'x' * 20_000_000\n"
    )
    build(tmp_path / "site", source)
    page, url = new_page(), host.deploy(tmp_path / "site")
    marks, rolls = set(), set()
    for _ in range(2):
        marks.add(visit(page, url))
        rolls.add(run_python(page, "from sawbones.engine.large import DICE; DICE.random()"))
    assert (len(marks), len(rolls)) == (1, 2)
    assert run_python(page, "from sawbones.engine.large import *; BALLAST.count(b'x')") == 2e7
