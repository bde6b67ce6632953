"""What the page does before Python starts, and when it can't."""

import json
import re
import time

import pytest
from playwright.sync_api import Error, expect

import sawbones
from browser.harness import LAPTOP, PHONE, launch_options, serving, wait_for
from checkouts import ROOT

BY_ANOTHER_CALL = "instantiate(await (await n).arrayBuffer(),"
NOT_THE_APP = "LICENSE.txt"  # It shares the app's storage, and starts no Python.
HURRY_THE_WATCHDOG = "const every = setInterval; setInterval = (task) => every(task, 200)"


def open_sample(page, url):
    page.goto(f"{url}?sample=gamers")
    wait_for(page, python="ready")


def characters(page):
    return page.locator("[data-character]").evaluate_all("all => all.map(e => e.dataset.character)")


def row(page, name):
    return page.locator(f'[data-character="{name}"]')


def middle_of(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_a_hit_on(page, name):
    expect(page.locator("#sheet-title")).to_contain_text(name)


@pytest.fixture(scope="module")
def last_visit(browser, site_url):
    """What a visit stores, and who is at its table. It takes seconds, so the tests share it."""
    with browser.new_context(**PHONE, service_workers="block") as context:
        page = context.new_page()
        open_sample(page, site_url)
        party = characters(page)
        page.goto(site_url + NOT_THE_APP)
        return page.evaluate("({ ...localStorage })"), party


@pytest.fixture
def party(last_visit):
    return last_visit[1]


@pytest.fixture
def returning(new_page, host, site, last_visit):
    """A phone with a saved table, about to come back with nothing cached, and its address."""
    page = new_page(service_workers="block", expect_errors=True)
    url = host.deploy(site)
    page.goto(url + NOT_THE_APP)
    page.evaluate("stored => Object.assign(localStorage, stored)", last_visit[0])
    return page, url


def exported(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").tap()
    return download.value.path().read_text()


def test_a_first_visit_paints_the_real_first_screen_and_keeps_a_tap_on_a_game(new_page, host, site):
    host.held = ["*/python_stdlib.zip"]
    page = new_page()
    page.goto(host.deploy(site), wait_until="domcontentloaded")
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 0.8)
    expect(page.get_by_role("button", name="Export")).to_be_hidden()

    page.locator('[data-do="sample"][data-arg="sirius"]').tap()
    expect(page.get_by_text("No need to tap again")).to_be_visible()
    host.let_go()
    wait_for(page, python="ready", start="fast")
    expect(page.locator("#shell")).to_have_attribute("data-game", "sirius")
    expect(page.locator("#boot")).to_be_hidden()


def test_the_saved_table_and_theme_show_before_python(returning, party, host):
    page, url = returning
    page.evaluate("localStorage.setItem('sawbones:theme', 'light')")
    host.held = ["*.wasm"]

    page.goto(url, wait_until="domcontentloaded")
    expect(page.locator("[data-character]").first).to_be_in_viewport()
    assert characters(page) == party
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert page.locator("#boot").bounding_box()["height"] < 80

    for link in ("?sample=sirius", "#patient=x", "?view=players"):
        page.goto(url + link, wait_until="domcontentloaded")
        assert characters(page) == []


def test_the_players_window_shows_no_saved_table_even_when_python_fails(returning, host):
    page, url = returning
    host.blocked = ["*.wasm"]
    page.goto(f"{url}?view=players")
    wait_for(page, python="failed")
    assert characters(page) == []


def test_the_last_tap_before_python_is_carried_out(returning, party, host):
    page, url = returning
    first, second, *_ = party
    host.held = ["*.wasm"]
    page.goto(url, wait_until="domcontentloaded")
    row(page, first).tap()
    row(page, second).tap()
    page.touchscreen.tap(*middle_of(page.locator("#boot")))  # It hides the dock.
    host.let_go()
    expect_a_hit_on(page, second)


def test_a_kept_tap_whose_control_has_gone_is_refused_in_words(returning, party, host):
    page, url = returning
    name = party[0]
    host.held = ["*.wasm"]
    page.goto(url, wait_until="domcontentloaded")
    row(page, name).evaluate("row => row.dataset.arg = 'someone-since-removed'")
    row(page, name).tap()
    host.let_go()
    expect(page.get_by_text("came too early")).to_be_visible()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_tap_held_up_by_python_goes_to_the_row_that_was_under_the_finger(returning, party, host):
    page, url = returning
    name = party[0]
    host.held = ["*.wasm"]
    page.goto(url, wait_until="domcontentloaded")
    # Python's own screen will have this row higher up, and another in its place.
    page.locator("#table").evaluate("table => table.style.paddingTop = '100px'")
    box, made_at = row(page, name).bounding_box(), page.evaluate("Date.now() / 1000")
    host.let_go()
    wait_for(page, python="ready")

    tap = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    session = page.context.new_cdp_session(page)
    for kind in ("mousePressed", "mouseReleased"):
        session.send("Input.dispatchMouseEvent", {**tap, "type": kind, "timestamp": made_at})
    expect_a_hit_on(page, name)


@pytest.mark.parametrize(
    ("file", "private_part", "moved_to"),
    [
        # The fast start throws, hangs, or fails inside PyScript. The stock start minds none of it.
        ("pyodide/pyodide.*mjs", r"\bconfig\b", "moved"),
        ("pyodide/pyodide.mjs", r"instantiateStreaming\(n,", BY_ANOTHER_CALL),
        ("pyscript/core-*.js", r"getAllKeys\(\)", "getAll()"),
    ],
    ids=["throws", "hangs", "pyscript"],
)
def test_the_stock_start_takes_over_when_a_private_part_has_moved(
    returning, party, host, file, private_part, moved_to
):
    page, url = returning
    name = party[0]
    changes = 0
    for path in host.folder.glob(f"sawbones/runtime-*/{file}"):
        text, count = re.subn(private_part, moved_to, path.read_text("utf-8"))
        path.write_text(text, "utf-8")
        changes += count
    assert changes

    host.held = ["*.wasm"]
    warnings = []
    page.on("console", lambda message: warnings.append(message.text))
    if moved_to == BY_ANOTHER_CALL:
        page.add_init_script(HURRY_THE_WATCHDOG)
    page.goto(url, wait_until="domcontentloaded")
    row(page, name).tap()
    host.let_go()
    wait_for(page, python="ready", start="stock")
    assert page.url == url
    (warning,) = [text for text in warnings if "the stock start takes over" in text]
    assert ("never became ready" in warning) == (moved_to == BY_ANOTHER_CALL)
    expect_a_hit_on(page, name)


def test_too_old_a_browser_is_told_so_before_any_large_download(returning, host):
    page, url = returning
    page.add_init_script("CSS.supports = () => false")  # As Firefox 120 says of :has().
    host.requests.clear()
    page.goto(url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("Safari 16.4")).to_be_visible()
    assert len(sawbones.loads(exported(page))) == 1
    large = [path for path in host.requests if "/runtime-" in path or ".zip" in path]
    assert [path for path in large if "/fonts/" not in path] == []  # The words are set in these.


def test_whichever_file_is_blocked_the_page_says_so_and_exports_the_save(returning, party, host):
    page, url = returning
    session = page.context.new_cdp_session(page)
    runtime = ["*.wasm", "*/pyodide.mjs", "*.asm.mjs", "*-lock.json", "*/core.js"]
    ours = ["*_stdlib.zip", "*/sawbones.zip", "*/page.js", "*/app-*"]

    for pattern in runtime + ours:
        host.blocked = [pattern]
        session.send("Network.clearBrowserCache")
        with page.context.new_page() as tab:
            page.goto("about:blank")  # Two tabs at once would be another story.
            tab.goto(url)
            expect(tab.get_by_text("could not start"), pattern).to_be_visible()
            assert characters(tab) == party
            assert len(sawbones.loads(exported(tab))) == 1


def test_a_runtime_that_never_comes_is_admitted_and_export_is_offered(returning, host):
    page, url = returning
    host.held = ["*.wasm"]
    page.clock.install(time=time.time())
    page.goto(url, wait_until="domcontentloaded")
    page.clock.fast_forward(21_000)
    expect(page.get_by_text("Still loading")).to_be_visible()
    assert len(sawbones.loads(exported(page))) == 1


def test_a_crash_in_mid_fight_keeps_the_table_and_exports(returning, party):
    page, url = returning
    page.goto(url)
    wait_for(page, python="ready")
    page.locator("[data-character]").first.tap()
    page.evaluate("""async () => {
        const { release } = document.documentElement.dataset;
        const { python } = await import(`./${release}/static/js/runtime/interpreter.js`);
        const pyodide = await python;
        setTimeout(() => pyodide.runPython("import os; os.abort()"));
    }""")
    expect(page.get_by_text("Sawbones has stopped")).to_be_visible()
    assert characters(page) == party
    assert len(sawbones.loads(exported(page))) == 1


def test_the_rescue_export_keeps_pages_and_damaged_saves_but_not_deleted_ones(new_page, host, site):
    host.blocked = ["*.wasm"]
    page = new_page(expect_errors=True)
    page.goto(host.deploy(site))
    page.get_by_role("button", name="Export").tap()
    expect(page.get_by_text("No campaign is saved")).to_be_visible()

    stored = {
        "sawbones:campaign:a": '{"big": 9007199254740993}',
        "sawbones:page:a:0": "first",
        "sawbones:page:ab:0": "of the damaged one",
        "sawbones:campaign:ab": '{"cut',
        "sawbones:campaign:gone": "{}",
        "sawbones:deleted:gone": "1",
        "another-site": "private",
    }
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    assert json.loads(exported(page)) == {
        "app": "sawbones",
        "campaigns": [{"save": {"big": 9007199254740993}, "pages": {"0": "first"}}],
        "unreadable": {"sawbones:campaign:ab": '{"cut', "sawbones:page:ab:0": "of the damaged one"},
    }


def test_an_unbuilt_checkout_says_how_to_run_the_app(new_page):
    page = new_page()
    with serving(ROOT) as url:
        page.goto(url)
        expect(page.get_by_text("make run")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_page_opened_as_a_file_says_how_to_run_the_app(new_page, site):
    page = new_page()
    for folder in (ROOT, site):
        page.goto((folder / "index.html").as_uri())
        expect(page.get_by_text("make run")).to_be_visible()


def test_plain_http_plays_and_saves_but_needs_https_for_offline(new_page, site_url):
    url = site_url.replace("127.0.0.1", LAPTOP)
    page = new_page()
    open_sample(page, url)
    party = characters(page)
    page.goto(url)
    wait_for(page, python="ready", offline="needs-https")
    assert characters(page) == party != []


def test_a_browser_with_no_service_worker_says_that_offline_use_is_unavailable(new_page, site_url):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(site_url)
    wait_for(page, offline="unavailable")


def test_python_starts_in_a_browser_set_to_block_all_site_data(browser, site_url, tmp_path):
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(settings))
    with browser.browser_type.launch_persistent_context(tmp_path, **launch_options()) as profile:
        page = profile.new_page()
        open_sample(page, site_url)
        wait_for(page, offline="unavailable")
        assert characters(page) != []
        with pytest.raises(Error, match="Access is denied"):
            page.evaluate("localStorage.length")


def test_the_policy_refuses_any_other_origin(browser, site_url, host):
    # Not `new_page`, which would fail the test for trying.
    with browser.new_page() as page:
        page.goto(site_url)
        outcome = page.evaluate(
            "url => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')", host.url
        )
    assert (outcome, host.requests) == ("refused", [])
