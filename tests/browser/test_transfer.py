"""Backups on their way out of one browser and into another."""

import json
import re

import pytest
from playwright.sync_api import expect

import sawbones
from browser.pages import settings
from browser.positions import fight, library_of, party, play, storage_with
from saves.samples import GAMES, backup_of, in_play
from sawbones.saves import backup
from sawbones.saves.store import DELETED, PAGE
from ui.fake_phone import Html

pytest_plugins = ["browser.phones"]

SHARE_SHEET = """
navigator.canShare = ({ files }) => files.every((file) => file.name.endsWith(".txt"));
navigator.share = async ({ files: [file] }) => {
    if (window.shareFails) throw new DOMException("", window.shareFails);
    window.shared = await file.text();
};"""

HOME_SCREEN_APP = "navigator.standalone = true;"


def the_game(campaign):
    return campaign.table, campaign.earlier, campaign.unfinished, list(campaign.log)


def go_to_import(gm):
    gm.menu("Backup and storage")
    gm.tap("Restore or import")


def test_one_campaign_or_all_but_the_deleted_go_out_by_download_and_copy(gm):
    binned, first, second = party("foregone"), fight("gamers"), fight("sirius")
    settings(gm.sit_down(binned, first, second), "Delete campaign")
    gm.tap_card("Dockside")
    gm.menu("Backup and storage")
    expect(gm.pane).to_contain_text("Never backed up")

    with gm.page.expect_download() as download:
        gm.tap("Download: this campaign")
    assert re.fullmatch(
        r"sawbones-dockside-\d{4}-\d\d-\d\d\.json", download.value.suggested_filename
    )
    assert list(map(the_game, sawbones.loads(download.value.path().read_bytes()))) == [
        the_game(first)
    ]
    gm.tap("I have saved it")
    expect(gm.pane).to_contain_text("less than a day ago")
    assert not library_of(gm.storage()).load(second.id).habits.backed_up_at

    gm.tap("Copy as text: all campaigns")
    expect(gm.notices).to_contain_text("leaves out 1 campaign in the bin")
    for everything in (gm.clipboard(), gm.download("Download: all campaigns")):
        campaigns = sorted(sawbones.loads(everything), key=lambda it: it.game.id)
        assert list(map(the_game, campaigns)) == [the_game(first), the_game(second)]
    gm.tap("I have saved it")
    assert library_of(gm.storage()).load(second.id).habits.backed_up_at


def test_the_share_sheet_gets_a_text_file_and_only_a_finished_share_counts(new_gm):
    gm, campaign = new_gm(), fight("sirius")
    gm.page.add_init_script(SHARE_SHEET)
    gm.visit().sit_down(campaign).menu("Backup and storage")
    for failure in ("AbortError", "NotAllowedError"):
        gm.page.evaluate("(name) => (window.shareFails = name)", failure)
        gm.tap("Share: this campaign")
    expect(gm.notices).to_contain_text("refused to share")
    expect(gm.pane).to_contain_text("Never backed up")

    gm.page.evaluate("window.shareFails = null")
    gm.tap("Share: all campaigns")
    expect(gm.pane).to_contain_text("less than a day ago")
    assert the_game(*sawbones.loads(gm.page.evaluate("window.shared"))) == the_game(campaign)


def test_an_installed_app_shares_from_every_back_up_and_export_button(new_gm):
    gm, downloads = new_gm(), []
    gm.page.add_init_script(SHARE_SHEET + HOME_SCREEN_APP)
    gm.page.on("download", lambda download: downloads.append(download.suggested_filename))
    campaign, binned = party("sirius"), party("gamers")
    campaign.habits.actions_since_backup = 40

    def shared_by(button):
        gm.page.evaluate("window.shared = null")
        gm.tap(button)
        return gm.page.wait_for_function("window.shared").json_value()

    gm.visit().sit_down(campaign, binned)
    assert the_game(*sawbones.loads(shared_by("Back up"))) == the_game(campaign)
    expect(gm.notices).to_contain_text("was shared")
    gm.menu("Backup and storage")
    expect(gm.button("Share: this campaign")).to_be_visible()
    expect(gm.button("Download: this campaign")).to_have_count(0)

    gm.command("delete", binned.id)
    gm.tap("Erase")
    assert the_game(*sawbones.loads(shared_by("Back it up first"))) == the_game(binned)

    gm.page.evaluate("localStorage['sawbones:page:lost:0123456789'] = 'its log'")
    gm.tap("Back")
    assert "its log" in shared_by("Export it")

    gm.tap_card("Warehouse")
    gm.page.evaluate("() => void (Storage.prototype.setItem = () => { throw new Error('Full'); })")
    gm.hit("Kit")
    (unsaved,), _ = backup.read_backup(shared_by("Export"))
    assert unsaved.state("Kit")["fatal"] == 15
    assert downloads == []


def test_the_rescue_page_of_an_installed_app_shares_too(new_gm):
    gm, campaign, binned = new_gm(expect_errors=True), fight("sirius"), party("gamers")
    texts = storage_with(campaign, binned) | {DELETED + binned.id: "1", f"{PAGE}lost:0a": "its log"}
    gm.page.add_init_script(SHARE_SHEET + HOME_SCREEN_APP)
    gm.page.add_init_script(f"Object.assign(localStorage, {json.dumps(texts)})")
    gm.page.route("**/*.wasm", lambda route: route.abort())
    gm.page.goto(gm.url)
    detail = gm.page.locator("#boot-detail")

    gm.page.evaluate("window.shareFails = 'AbortError'")
    gm.button("Export").tap()
    expect(detail).to_contain_text("was not shared")
    gm.page.evaluate("window.shareFails = null")
    gm.button("Export").tap()
    expect(detail).to_contain_text(re.compile("was shared.*bin"))
    file = gm.page.evaluate("window.shared")
    assert the_game(*backup.read_backup(file)[0]) == the_game(campaign)
    assert "its log" in file


def test_copying_works_where_the_clipboard_api_is_denied(gm):
    campaign = party("sirius")
    gm.sit_down(campaign).menu("Backup and storage")
    gm.page.evaluate("""() => {
        const denial = new DOMException("", "NotAllowedError");
        navigator.clipboard.writeText = () => Promise.reject(denial);
    }""")
    try:
        gm.tap("Copy as text: this campaign")
        expect(gm.notices).to_contain_text("Copied.")
    finally:
        gm.page.evaluate("delete navigator.clipboard.writeText")
    assert the_game(*sawbones.loads(gm.clipboard())) == the_game(campaign)


def test_a_party_moves_to_another_profile_by_file_and_by_pasted_text(gm, new_gm):
    campaign = in_play("foregone")
    campaign.cancel()
    gm.sit_down(campaign).menu("Backup and storage")
    file = gm.download("Download: this campaign")
    gm.tap("Copy as text: this campaign")

    other = new_gm().visit()
    other.tap("Restore or import")
    assert ".txt" in other.pane.get_by_label("Choose a backup file").get_attribute("accept")
    other.pick_file(file, "backup.txt")
    expect(other.pane).to_contain_text("Dry Fork")
    expect(other.pane).to_contain_text("13 characters")
    assert other.saves() == {}
    other.tap("Add 1 campaign")
    assert the_game(other.saved()) == the_game(campaign)

    go_to_import(other)
    other.paste(gm.clipboard())
    other.tap("Add 1 campaign")
    shelf = library_of(other.storage()).shelf()
    assert [the_game(it.campaign) for it in shelf] == [the_game(campaign)] * 2


def test_an_import_is_previewed_can_be_cancelled_and_replaces_nothing(gm):
    campaign = party("gamers")
    older_backup = sawbones.dumps(campaign, *map(in_play, GAMES[1:]))
    gm.sit_down(campaign).hit("Mara")
    before = gm.saves()
    go_to_import(gm)
    gm.paste(older_backup)
    expect(gm.pane.get_by_text("Both will be kept")).to_have_count(1)
    expect(gm.pane).to_contain_text("Mara, Doc Ellery, Osei, Wren")
    expect(gm.pane).to_contain_text("and 7 more")
    gm.tap("Cancel")
    assert gm.saves() == before

    gm.tap("Restore or import")
    gm.paste(older_backup)
    gm.tap("Add 3 campaigns")
    assert gm.saves().items() > before.items()
    gm.tap_card("Warehouse")
    expect(gm.question).to_be_visible()


def test_a_bad_file_changes_nothing_and_its_cause_is_named(gm, tmp_path):
    good = backup_of("gamers").encode()
    before = gm.sit_down(fight("sirius")).saves()
    go_to_import(gm)
    for content, cause in [
        (b"", "it is empty"),
        (good[:5000], "cut off"),
        (b'{"name": "package"}', "not a Sawbones backup"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "isn't text"),
        (b"[" * 500_000, "nested more than 32 deep"),
        (good.replace(b'"clock":', b'"clock":-', 1), "clock: it should be from 0"),
        (good.replace(b'"format":', b'"format":9'), "newer release"),
    ]:
        gm.pick_file(content)
        expect(gm.pane.get_by_text("Nothing was imported")).to_contain_text(cause)

    with (film := tmp_path / "film.json").open("wb") as file:
        file.truncate(50_000_001)
    gm.pane.get_by_label("Choose a backup file").set_input_files(film)
    expect(gm.notices).to_contain_text("over 50 MB")
    assert gm.saves() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_again_by_an_editor_imports_as_it_is(gm, encoding):
    text = json.dumps(json.loads(backup_of("sirius")), indent=2, ensure_ascii=False)
    gm.tap("Restore or import")
    gm.pick_file(text.replace("\n", "\r\n").encode(encoding))
    gm.tap("Add 1 campaign")
    assert the_game(gm.saved()) == the_game(in_play("sirius"))


def test_a_refused_file_leaves_what_was_typed_in_the_box(gm):
    gm.tap("Restore or import")
    box = gm.pane.get_by_role("textbox")
    box.fill("Half of a hand-off")
    gm.pick_file(b'{"app": "sawbones", "campaigns": [{"save": 1}]}')
    expect(gm.pane).to_contain_text("Nothing was imported")
    expect(box).to_have_value("Half of a hand-off")


def test_a_20_mb_file_of_200_patients_imports(gm, tmp_path):
    campaign = party("sirius", mooks=96)
    play(campaign, "add_mooks", count=100)
    play(campaign, "wait", amount=3650, unit="days")
    file = tmp_path / "padded.json"
    lines = json.dumps(json.loads(sawbones.dumps(campaign)), indent=0).splitlines()
    assert file.write_text((" " * (20_000_000 // len(lines))).join(lines)) > 20e6
    gm.tap("Restore or import")
    gm.pane.get_by_label("Choose a backup file").set_input_files(file)
    gm.tap("Add 1 campaign")
    assert len(gm.names()) == 200
    assert the_game(gm.saved()) == the_game(campaign)


def test_markup_in_a_file_stays_text_on_every_screen(gm):
    markup = "\"'><marquee id=injected>"
    campaign = party("sirius")
    play(campaign, "edit_campaign", name=markup)
    play(campaign, "edit", "Kit", name=markup, group=markup, notes=f"</textarea>{markup}")
    play(campaign, "hit", markup, damage="fatal", points=3)

    def shows_it_as_text():
        expect(gm.page.locator("#app")).to_contain_text(markup)
        expect(gm.page.locator("marquee")).to_have_count(0)

    gm.tap("Restore or import")
    gm.paste(json.dumps({"app": "sawbones", "campaigns": [{markup: 1}]}))
    shows_it_as_text()
    gm.paste(sawbones.dumps(campaign))
    shows_it_as_text()
    for name in ("Add 1 campaign", "Log", "Back"):
        gm.tap(name)
        shows_it_as_text()
    gm.touch(gm.page.locator('#table [data-arg="c1"]'))
    for name in ("Details", "Hand off", "Copy code"):
        gm.tap(name)
        shows_it_as_text()
    gm.tap("Back to the table")
    go_to_import(gm)
    gm.paste(gm.clipboard())
    expect(gm.pane).to_contain_text("as of Day")
    shows_it_as_text()

    # The table that is painted before Python starts is stored as HTML.
    gm.tap("Back to the table")
    gm.page.wait_for_function("localStorage['sawbones:last-table']?.includes('marquee')")
    stored = Html(gm.storage()["sawbones:last-table"])
    assert markup in stored.texts
    assert "marquee" not in stored.tags
