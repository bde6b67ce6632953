"""One visit is enough to play offline, and a new release never gets in the way."""

import pytest
from playwright.sync_api import expect

from browser.game_master import GameMaster
from browser.harness import run_python, wait_for
from checkouts import copy_of_checkout
from sawbones.site.build import build

EDITION = "import sawbones; vars(sawbones).get('EDITION', 1)"


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A release that differs only in our own code."""
    source = copy_of_checkout(tmp_path_factory.mktemp("checkout"))
    with (source.package / "__init__.py").open("a") as module:
        module.write("\nEDITION = 2\n")
    folder = tmp_path_factory.mktemp("next")
    build(folder, source)
    return folder


def visit(page, url):
    page.goto(url)
    wait_for(page, python="ready", offline="ready")


def lose_the_network(page, host):
    host.go_down()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def come_back_to_the_app(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def take_the_update(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Update", exact=True).tap()
    wait_for(page, python="ready", offline="ready")


def saves(page):
    stored = page.evaluate("({ ...localStorage })")
    return {key: text for key, text in stored.items() if key.startswith("sawbones:campaign:")}


def cached_releases(page):
    names = [name.split()[-1] for name in page.evaluate("caches.keys()")]
    return sorted(name for name in names if name.startswith("app-"))


def release_of(site):
    (folder,) = site.glob("app-*")
    return folder.name


def assert_installable(page, url):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == url
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).headers["content-type"] == "image/png"


def test_after_one_visit_to_an_awkward_host_every_address_opens_offline(new_page, host, site):
    host.vary = "Origin, Accept, User-Agent"
    host.untyped = ["*.wasm", "*.webmanifest"]
    host.blocked = ["*.toml", "*.py"]
    page, url = new_page(), host.deploy(site, "deep/in a/host").replace(" ", "%20")
    visit(page, url)
    assert_installable(page, url)
    lose_the_network(page, host)
    for address in ("?sample=gamers", "index.html?sample=fifth_edition", ""):
        visit(page, url + address)
        expect(page.locator("[data-character]").first).to_be_visible()

    gm = GameMaster(page, url)
    gm.tap("Add")
    gm.expect_in("field-template", "Aboleth")  # from the bestiary


def test_a_new_release_waits_for_one_tap_and_keeps_the_fight(new_page, host, site, next_site):
    page, url = new_page(), host.deploy(site)
    visit(page, f"{url}?sample=gamers")
    GameMaster(page, url).hit("Mara")
    page.evaluate("window.neverReloaded = true")
    before = saves(page)

    host.deploy(next_site)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.requests.clear()
    come_back_to_the_app(page)
    wait_for(page, update="ready")
    assert page.evaluate("window.neverReloaded")
    assert [path for path in host.requests if "/runtime-" in path or "/library-" in path] == []

    # Until that tap even a reload gets the old release, whole, though the host has lost it.
    visit(page, url)
    assert run_python(page, EDITION) == 1

    lose_the_network(page, host)
    take_the_update(page)
    assert run_python(page, EDITION) == 2
    assert saves(page) == before != {}
    expect(page.get_by_role("button", name="End fight")).to_be_visible()
    assert page.locator("html").get_attribute("data-update") is None
    assert cached_releases(page) == [release_of(next_site)]


def test_an_update_in_one_tab_leaves_the_other_on_its_own_release(new_page, host, site, next_site):
    older, url = new_page(), host.deploy(site)
    visit(older, f"{url}?sample=gamers")
    newer = older.context.new_page()
    visit(newer, url)

    host.deploy(next_site)
    come_back_to_the_app(newer)
    wait_for(newer, update="ready")
    with newer.expect_navigation():
        newer.evaluate("void sawbonesOffline.update()")
    wait_for(newer, python="ready", offline="ready")

    wait_for(older, update="ready")
    assert (run_python(older, EDITION), run_python(newer, EDITION)) == (1, 2)
    assert older.evaluate(f"fetch('{release_of(site)}/py/sawbones.zip').then(reply => reply.ok)")


def test_a_half_uploaded_release_is_not_offered(new_page, host, site, next_site):
    page, url = new_page(), host.deploy(site)
    visit(page, url)
    host.deploy(next_site)
    (host.folder / "sawbones/index.html").write_bytes((site / "index.html").read_bytes())

    outcome = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }""")
    assert outcome == "redundant"
    assert page.locator("html").get_attribute("data-update") is None
    lose_the_network(page, host)
    visit(page, url)
    assert run_python(page, EDITION) == 1


def test_two_copies_on_one_origin_keep_their_own_caches(new_page, host, site, next_site):
    page = new_page()
    copies = {1: host.deploy(site, "one"), 2: host.deploy(next_site, "one-more")}
    for url in copies.values():
        visit(page, url)
    lose_the_network(page, host)
    for edition, url in copies.items():
        visit(page, url)
        assert run_python(page, EDITION) == edition


@pytest.mark.parametrize(
    ("fault", "pattern", "python"),
    [
        ("cut_short", "*.wasm", "failed"),
        ("cut_short", "*/maskable-512.png", "ready"),
        ("garbled", "*/maskable-512.png", "ready"),
    ],
)
def test_a_spoilt_first_download_is_not_ready_and_recovers(
    new_page, host, site, fault, pattern, python
):
    page, url = new_page(expect_errors=True), host.deploy(site)
    setattr(host, fault, [pattern])
    page.goto(url)
    wait_for(page, python=python, offline="failed")

    setattr(host, fault, [])
    visit(page, url)
    lose_the_network(page, host)
    visit(page, f"{url}?sample=gamers")
    expect(page.locator("[data-character]").first).to_be_visible()


def test_an_evicted_cache_is_noticed_and_mended(new_page, host, site):
    page, url = new_page(), host.deploy(site)
    visit(page, url)
    page.evaluate("caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.go_down()
    come_back_to_the_app(page)
    wait_for(page, offline="failed")

    host.blocked = []
    come_back_to_the_app(page)
    wait_for(page, offline="ready")
    lose_the_network(page, host)
    visit(page, f"{url}?sample=gamers")
    expect(page.locator("[data-character]").first).to_be_visible()
