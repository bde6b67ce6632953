"""The bestiary, a picked file and the library, on the built site."""

import json

import sawbones
from browser.positions import storage_with

pytest_plugins = ["browser.phones", "browser.hosts"]


def test_a_file_joins_the_bestiary_and_both_are_searched_as_you_type(gm):
    gm.sit_down(sawbones.new_campaign("fifth_edition")).tap("Add", "Templates", "Import")
    content = json.dumps([{"name": "Bög Lurker", "hit_points": 30, "armor_class": 15}]).encode()
    file = {"name": "swamp.json", "mimeType": "application/json", "buffer": content}
    gm.sheet.get_by_label("Pick a file").set_input_files(file)
    gm.expect_in("party-preview", "Bög Lurker")
    gm.tap("Add to the library")
    gm.command("to_table")
    for typed in ("ogr", "bog l"):
        gm.tap("Add")
        gm.sheet.get_by_role("searchbox").press_sequentially(typed)
        gm.tap_value(1)
    saved = gm.saved()
    assert [saved.state(name)["hit_points"] for name in ("Ogre 1", "Bög Lurker 1")] == [68, 30]


def test_the_export_that_needs_no_python_holds_the_library(new_page, host, site):
    campaign = sawbones.new_campaign("sirius")
    campaign.play("add_templates", text="Ogre, 5")
    host.blocked = ["*.wasm"]
    page = new_page(expect_errors=True)
    page.goto(host.deploy(site))
    page.evaluate("stored => Object.assign(localStorage, stored)", storage_with(campaign))
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").tap()
    (rescued,) = sawbones.loads(download.value.path().read_bytes())
    assert list(rescued.library.creatures) == ["ogre"]
