"""Several campaigns on one phone: switching, sample links, the bin, and errors."""

from playwright.sync_api import expect

from browser.harness import run_python
from browser.pages import settings
from browser.positions import GAMES, VICTIM, fight, library_of, party

pytest_plugins = ["browser.phones"]


def test_campaigns_of_any_game_keep_to_themselves(gm):
    campaigns = {game: party(game) for game in GAMES}
    gm.sit_down(*campaigns.values())
    for game, campaign in campaigns.items():
        gm.menu("Campaigns")
        gm.tap_card(campaign.table.name)
        assert gm.names() == campaign.names
        gm.hit(VICTIM[game])
    gm.tap("Undo")

    library = library_of(gm.storage())
    assert [len(library.load(it.id).log) for it in campaigns.values()] == [1, 1, 1, 0]


def test_a_sample_link_harms_neither_a_campaign_nor_a_sample_in_play(new_gm):
    mine = fight("gamers")  # It even has the sample's name.
    gm = new_gm().visit().sit_down(mine)
    before = gm.saves()

    gm.visit("?sample=gamers")
    expect(gm.row("Mara")).to_contain_text("Unhurt")
    gm.hit("Wren")
    played = gm.saves()
    assert len(played) == 2
    assert played.items() > before.items()

    gm.visit("?sample=gamers")
    expect(gm.row("Wren")).to_contain_text("Hurt")
    assert gm.saves() == played

    gm.visit("?sample=chess")
    expect(gm.notices).to_contain_text("no game called “chess”")
    expect(gm.row("Wren")).to_contain_text("Hurt")
    assert gm.saves() == played


def test_a_game_is_found_as_its_name_is_typed_and_a_repaint_keeps_a_campaigns_name(gm):
    search = gm.pane.get_by_role("searchbox")
    search.press_sequentially("sirius gal")
    expect(search).to_have_value("sirius gal")
    expect(search).to_be_focused()
    expect(gm.pane.locator(".tile")).to_contain_text(["The Sirius Galaxy"])
    expect(gm.pane.locator(".tile")).to_have_count(1)

    gm.tap_card("The Sirius Galaxy")
    gm.type("Campaign name", "Friday night")
    gm.command("say", "Something else has happened.")
    gm.tap("Start")
    assert gm.saved().table.name == "Friday night"


def test_a_deleted_campaign_comes_back_from_the_bin(gm):
    campaign = fight("sirius")
    gm.sit_down(campaign)
    before = gm.saves()
    settings(gm, "Delete campaign")
    gm.tap("Undo")
    gm.tap_card("Warehouse")

    settings(gm, "Delete campaign")
    expect(gm.pane.get_by_role("button", name="Warehouse")).to_have_count(0)
    gm.tap("Bring back")
    gm.tap_card("Warehouse")
    expect(gm.row("Kit")).to_contain_text("Bleeding")
    assert gm.saves() == before


def test_erasing_from_the_bin_asks_first_and_spares_the_others(gm):
    doomed, kept = party("sirius"), party("gamers")
    gm.sit_down(doomed, kept)
    settings(gm, "Delete campaign")
    gm.tap("Erase")
    assert len(gm.saves()) == 2
    gm.tap("Erase for good")
    assert library_of(gm.storage()).ids() == [kept.id]


def test_an_unexpected_error_is_shown_and_loses_nothing(new_gm):
    gm = new_gm(expect_errors=True).visit().sit_down(fight("sirius"))
    before = gm.saves()
    # This runs after the hit has taken its points off, so there is something to roll back.
    run_python(gm.page, "from sawbones.games.sirius import harm; harm._critical = None")
    gm.tap_row("Juno")
    gm.tap_value(11)
    expect(gm.page.get_by_role("alert")).to_contain_text("Something went wrong")
    expect(gm.row("Juno")).to_contain_text("Unhurt")
    assert gm.saves() == before

    gm.tap_value(3)
    gm.tap("Dismiss")
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    assert gm.saved().state("Juno")["fatal"] == 15
