"""A campaign outlasts a closed tab, full or damaged storage, and a second tab."""

import json
import time

import pytest
from playwright.sync_api import expect

import sawbones
from browser.game_master import GameMaster
from browser.harness import LAPTOP
from browser.positions import fight, party, play, storage_with
from saves.samples import played
from sawbones.engine.limits import DAY
from sawbones.saves.store import CAMPAIGN, PAGE

pytest_plugins = ["browser.phones"]

FILL_STORAGE = """() => {
    localStorage.removeItem("sawbones:last-table");
    let filler = localStorage.getItem("another-site") ?? "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("another-site", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""


def test_a_closed_tab_reopens_on_the_same_fight_question_dice_and_history(new_gm):
    campaign = fight("gamers")
    campaign.habits.dice = "players"
    gm = new_gm().visit().sit_down(campaign)
    gm.hit("Wren")
    after_the_hit = gm.row("Wren").text_content()
    gm.reopen()
    expect(gm.row("Wren")).to_have_text(after_the_hit)
    expect(gm.button("End fight")).to_be_visible()

    gm.tap_row("Mara")
    gm.tap_value("small")
    asked, (rolled,) = gm.sheet.text_content(), gm.saved().unfinished.answers
    assert rolled.faces
    gm.reopen()
    expect(gm.sheet).to_have_text(asked)
    gm.answer_everything()
    assert gm.saved().last_entry.answers[0] == rolled

    gm.tap("Undo", "Undo")
    assert gm.saved().table == campaign.table
    gm.tap("Undo", "Undo")
    assert gm.saved().table == party("gamers").table


def hit_while_full(gm, name):
    gm.tap_row(name)
    gm.page.evaluate(FILL_STORAGE)
    gm.tap_value(3)


def test_full_storage_sheds_undo_steps_then_warns_and_still_exports(new_gm):
    campaign = party("sirius")
    for notes in ("Limps.", "Limps badly.", "Walks again."):
        play(campaign, "edit", "Tarn", notes=notes)
    for _ in range(27):
        play(campaign, "wait", amount=1, unit="minutes")
    gm = new_gm().visit().sit_down(campaign)

    hit_while_full(gm, "Kit")
    expect(gm.notices).to_contain_text("older undo steps")
    shed = gm.saved()
    assert (shed.state("Kit")["fatal"], len(shed.log)) == (15, 31)
    assert 0 < len(shed.earlier) < 30

    for name in ("Juno", "Tarn", "Vesper"):
        last_save = gm.saves()
        hit_while_full(gm, name)
    expect(gm.page.get_by_role("alert")).to_contain_text("Not saved")
    assert gm.saves() == last_save
    gm.tap("Log", "Back")
    expect(gm.page.get_by_role("alert")).to_contain_text("Not saved")
    (exported,) = sawbones.loads(gm.download("Export"))
    assert (exported.state("Vesper")["fatal"], len(exported.earlier)) == (14, 34)

    gm.page.evaluate("localStorage.removeItem('another-site')")
    gm.hit("Kit")
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    assert len(gm.saved().log) == 35


def test_damaged_and_newer_saves_are_left_alone_and_offered_as_downloads(gm):
    cut, newer, gappy = fight("gamers"), fight("foregone"), played("sirius", 50)
    texts = storage_with(cut, newer, gappy)
    texts[CAMPAIGN + cut.id] = texts[CAMPAIGN + cut.id][:-200]
    texts[CAMPAIGN + newer.id] = texts[CAMPAIGN + newer.id].replace('"format":', '"format":9')
    (page,) = [key for key in texts if key.startswith(PAGE)]
    texts[page] = texts[page][:-9]
    spoilt = {key: texts[key] for key in (CAMPAIGN + cut.id, CAMPAIGN + newer.id, page)}

    gm.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    gm.visit()
    expect(gm.notices).to_contain_text("can't be opened")
    for cause, campaign in (("cut off", cut), ("newer release", newer)):
        with gm.page.expect_download() as download:
            note = gm.pane.locator(".card").filter(has_text=cause)
            gm.touch(note.get_by_role("button", name="Export it"))
        text, file = spoilt[CAMPAIGN + campaign.id], download.value.path().read_text()
        assert text in file or json.dumps(text) in file

    gm.tap_card("Warehouse")
    gap = f"{gappy.log.pages[0].size} log entries can't be read"
    expect(gm.notices).to_contain_text(gap)
    gm.tap("Add")
    gm.tap_value(1)
    gm.tap("Log", "Show older")
    expect(gm.pane).to_contain_text(gap)
    assert len(gm.saved().log) == len(gappy.log) + 1
    assert gm.storage().items() >= spoilt.items()


def test_an_older_tab_takes_no_input_until_it_takes_over(new_gm):
    older = new_gm().visit("?sample=sirius")
    older.tap_row("Juno")
    newer = GameMaster(older.page.context.new_page(), older.url).visit()
    newer.hit("Kit")
    expect(older.sheet).to_contain_text("open in another tab")
    before = newer.saves()
    older.row("Juno").dispatch_event("click")
    older.page.keyboard.press("u")
    assert older.saves() == before

    older.page.bring_to_front()
    older.tap("Use it here")
    older.hit("Juno")
    expect(newer.sheet).to_contain_text("open in another tab")
    assert [older.saved().state(name)["fatal"] for name in ("Kit", "Juno")] == [15, 15]


def test_a_wipe_is_guarded_against_and_restored_from(new_gm):
    gm = new_gm()
    gm.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    gm.visit("?sample=sirius").hit("Kit")
    assert gm.page.evaluate("window.asked")
    gm.menu("Backup and storage")
    expect(gm.pane).to_contain_text("has promised to keep")
    file, before = gm.download("Download: this campaign"), gm.saved()
    gm.tap("I have saved it", "Back")
    gm.tap_card("Campaigns")
    expect(gm.pane.get_by_text("Install Sawbones")).to_be_in_viewport()
    expect(gm.pane.get_by_text("less than a day ago")).to_be_in_viewport()

    gm.page.evaluate("localStorage.clear()")
    gm.visit()
    expect(gm.button("Restore or import")).to_be_in_viewport()
    gm.tap("Restore or import")
    gm.pick_file(file)
    gm.tap("Add 1 campaign")
    assert (gm.saved().table, gm.saved().earlier) == (before.table, before.earlier)


def test_old_evenings_leave_storage_once_their_file_is_chosen(new_gm):
    campaign, gm = played("sirius", 950), new_gm().visit()
    before = gm.sit_down(campaign).saves()
    gm.page.evaluate("localStorage.other = 'x'.repeat(3_300_000)")
    gm.command("take_over")
    gm.tap("Make room")
    file = gm.download("Save the file")
    assert gm.saves() == before
    with gm.page.expect_file_chooser() as chooser:
        gm.touch(gm.pane.get_by_text("Choose the saved file"))
    chooser.value.set_files({"name": "old.json", "mimeType": "application/json", "buffer": file})
    expect(gm.notices).to_contain_text("now only in that file")
    assert (gm.saved().table, len(gm.saved().log)) == (campaign.table, 301)


def test_storage_use_and_the_age_of_the_backup_are_shown(gm):
    campaign = played("gamers", 60)
    campaign.habits.backed_up_at = int(time.time()) - 9 * DAY - 60
    campaign.habits.actions_since_backup = 12
    gm.sit_down(campaign).page.evaluate("localStorage.other = 'x'.repeat(1024 * 1000)")
    gm.menu("Backup and storage")
    expect(gm.pane).to_contain_text("9 days ago")
    expect(gm.pane).to_contain_text("12 actions")
    used = sum(len(key) + len(text) for key, text in gm.storage().items())
    shown = int(gm.pane.get_by_role("progressbar").get_attribute("value"))
    # The picture of the last table may be stored a moment later.
    assert shown == pytest.approx(used, abs=30_000)
    expect(gm.pane).to_contain_text(f"{shown / 1024:,.0f} of about 5,120 KB")


def test_an_evening_with_no_backup_is_offered_one_once_the_fight_is_over(gm):
    campaign = fight("sirius")
    campaign.habits.actions_since_backup = 40
    gm.sit_down(campaign)
    expect(gm.notices).to_be_empty()
    gm.end_the_fight()
    expect(gm.notices).to_contain_text("41 actions")

    (backed_up,) = sawbones.loads(gm.download("Back up"))
    expect(gm.notices).to_contain_text("your downloads")
    assert gm.saved().habits.actions_since_backup == 41
    gm.tap("I have saved it")
    assert backed_up.table == gm.saved().table
    assert gm.saved().habits.actions_since_backup == 0


def test_with_storage_blocked_it_plays_in_memory_under_a_lasting_warning(new_gm):
    gm = new_gm()
    gm.page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    })""")
    gm.visit("?sample=sirius").hit("Kit")
    gm.menu("Backup and storage")
    expect(gm.page.get_by_role("alert")).to_contain_text("this browser blocks storage")
    (exported,) = sawbones.loads(gm.download("Export"))
    assert exported.state("Kit")["fatal"] == 15


def test_on_plain_http_it_saves_a_hit_copies_a_backup_and_names_https(new_gm, site_url):
    gm = new_gm(site_url.replace("127.0.0.1", LAPTOP)).visit("?sample=sirius")
    assert not gm.page.evaluate("isSecureContext")
    expect(gm.page.locator("#table")).to_contain_text("starts with https")
    gm.hit("Kit")
    assert gm.saved().state("Kit")["fatal"] == 15

    gm.menu("Backup and storage")
    gm.tap("Copy as text: this campaign", "Restore or import")
    gm.pane.get_by_role("textbox").press("ControlOrMeta+V")
    gm.tap("Check it")
    expect(gm.pane).to_contain_text("4 characters · 1 log entry")
