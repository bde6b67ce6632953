"""A character goes from the game master's phone to a player's, through no server."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from browser.harness import wait_for
from browser.positions import party
from saves.samples import GAMES, PATIENT, in_play
from sawbones.saves import handoff

pytest_plugins = ["browser.phones"]


def hand_off(gm, game):
    campaign = in_play(game)
    campaign.cancel()
    campaign.play("edit", PATIENT, shared_notes="Swims well.")
    gm.sit_down(campaign).details(PATIENT)
    gm.tap("Hand off")
    return campaign


def copied(gm, button):
    gm.tap(button)
    expect(gm.notices).to_contain_text("Copied.")
    return gm.clipboard()


def expect_card(player, campaign):
    expect(player.pane.get_by_role("heading", name=PATIENT)).to_be_visible()
    expect(player.pane).to_contain_text(f"{campaign.table.name} · as of")
    expect(player.pane).to_contain_text("Swims well.")
    expect(player.pane).not_to_contain_text("Owes the ferryman.")


def expect_arrival(player, campaign):
    arrived, sent = player.saved()[PATIENT], campaign[PATIENT]
    assert (arrived.patient, arrived.timers) == (sent.patient, sent.timers)


@pytest.mark.parametrize("game", GAMES)
def test_the_qr_picture_holds_a_link_to_the_card(gm, game):
    campaign = hand_off(gm, game)
    gm.page.get_by_role("img", name="QR code").scroll_into_view_if_needed()
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(gm.page.screenshot())))
    assert code.text == copied(gm, "Copy link")
    assert code.text.startswith(f"{gm.url}#patient=")

    gm.sit_down().page.goto(code.text)
    expect_card(gm, campaign)
    expect_arrival(gm, campaign)
    assert gm.saved().table.house_rules == campaign.table.house_rules


def test_a_link_opens_on_a_new_phone_whose_card_can_be_pasted_into_the_installed_app(gm, new_gm):
    campaign = hand_off(gm, "sirius")
    player, requests = new_gm(permissions=["clipboard-read", "clipboard-write"]), []
    player.page.context.on("request", lambda request: requests.append(request.url))
    player.visit(copied(gm, "Copy link").removeprefix(gm.url))
    expect_card(player, campaign)
    assert requests
    assert [url for url in requests if "SAWBONES" in url] == []
    player.tap("Menu")
    player.tap_card("Copy my card")
    expect(player.notices).to_contain_text("Copied.")
    code = player.clipboard()

    mine = party("sirius")
    installed_app = gm.sit_down(mine)
    installed_app.menu("Backup and storage")
    installed_app.tap("Restore or import")
    installed_app.paste(f"Here she is: {code}")
    expect_card(installed_app, campaign)
    expect(installed_app.pane).to_contain_text("rules differ")
    installed_app.tap_card("Add to Warehouse")
    expect(installed_app.row(PATIENT)).to_contain_text("dies in 44 min", ignore_case=True)
    expect_arrival(installed_app, campaign)

    installed_app.tap("Undo")
    assert installed_app.saved().table == mine.table


def test_a_link_cut_short_says_so_and_changes_nothing(gm):
    hand_off(gm, "gamers")
    link, before = copied(gm, "Copy link"), gm.saves()
    gm.page.goto(link[:300])
    expect(gm.pane).to_contain_text("This hand-off can't be opened")
    assert gm.saves() == before


def test_a_card_outlasts_a_reload_until_it_is_closed(gm):
    campaign = hand_off(gm, "sirius")
    gm.page.goto(copied(gm, "Copy link"))
    expect_card(gm, campaign)
    gm.page.reload()
    wait_for(gm.page, python="ready")
    expect_card(gm, campaign)

    gm.tap("Back")
    gm.page.reload()
    wait_for(gm.page, python="ready")
    expect(gm.row(PATIENT)).to_be_visible()


def test_a_player_records_a_hit_and_the_phone_opens_on_their_card(gm):
    campaign = party("sirius")
    link = gm.url + handoff.FRAGMENT + handoff.code_for(campaign, campaign["Kit"].id)
    gm.sit_down().page.goto(link)
    gm.tap("Damage")
    gm.tap_value(3)
    gm.page.reload()
    wait_for(gm.page, python="ready")
    gm.tap("Send back")
    assert handoff.read_code(copied(gm, "Copy link")).state("Kit")["fatal"] == 15
