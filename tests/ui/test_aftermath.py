"""The Aftermath and Camp pages, tapped on a fake phone."""

import pytest

from browser.positions import GAMES, VICTIM, aftermath, fight, party, play
from engine.test_care_plan import three_hurt, trail
from sawbones.engine.limits import DAY
from tables import state
from ui.fake_game_master import FakeGameMaster, name_of, text_of


def at(campaign, *taps):
    gm = FakeGameMaster().sit_down(campaign)
    gm.tap(*taps)
    return gm


def test_the_plan_stands_apart_from_the_result_bar_but_one_characters_care_does_not():
    gm = at(aftermath("foregone"), "Aftermath")
    assert gm._all("div[@class='page-body apart']")
    gm.command("care_of", gm.saved().table.party[2].id)
    assert gm._all("div[@class='page-body']")


def ticks(gm):
    boxes = gm._all("button[@role='checkbox']")
    return {name_of(box): box.get("aria-checked") == "true" for box in boxes}


def open_line(gm, line):
    gm._use(gm._all(f"li[@data-line='{line}']//button")[0])


def said_of(gm, name):
    return text_of(gm._one(f"*[@data-casualty='{name}']", name))


@pytest.mark.parametrize("game", ["gamers", "foregone", "sirius", "custom"])
def test_the_end_of_a_fight_leads_to_what_it_cost(game):
    gm = at(aftermath(game), "Treat the hurt")
    gm.expect_in("page", "What it cost")
    assert "›" in said_of(gm, VICTIM[game])


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_shows_neither_the_plan_nor_camp(game):
    campaign = party(game)
    play(campaign, "next_round")
    phone = at(campaign).phone
    assert not any(words in phone.text for words in ("Make camp", "Treat the hurt", "Aftermath"))


def test_an_unticked_line_keeps_its_place_and_is_not_played():
    gm = at(three_hurt(), "Aftermath", "Sutures for Boone")
    assert list(ticks(gm).items()) == [
        ("Sutures for Boone", False),
        ("Splint for Sal", True),
        ("Bandage for Ada", True),
    ]
    gm.tap("Treat these two")
    gm.tap_value(1, 1)
    assert [state(gm.saved(), name, "wound_treated") for name in ("Ada", "Boone")] == [True, False]
    assert ticks(gm) == {"Sutures for Boone": False}


def test_a_line_takes_another_item_and_healer_and_the_supplies_follow():
    campaign = three_hurt()
    gm = at(campaign, "Aftermath")
    gm.expect_in("page", "5 bandages")
    open_line(gm, "Sal: injury")
    gm._use(
        gm._one("button[@data-do='pick_way']", "Bandage", lambda way: "Bandage" in text_of(way))
    )
    gm.choose("By", campaign["Ada"].id)
    gm.expect_in("page", "4 bandages")
    gm.tap("Treat these three")
    gm.tap_value(1, 1, 1)
    assert (gm.saved().table.shared.splint, state(gm.saved(), "Ada", "sweat")) == (1, 23)


def test_the_result_has_its_own_undo():
    gm = at(aftermath("sirius"), "Aftermath", "Treat Kit")
    gm.tap_value("pass")
    assert "bleeding" in said_of(gm, "Kit")
    gm.tap_card("Undo")
    assert gm.saved().table == gm.arrived_at


def test_one_characters_page_says_why_care_is_refused_and_goes_back_to_the_plan():
    gm = at(trail({}, Ada=("injury", 2)), "Aftermath")
    gm._use(gm._one("*[@data-casualty='Ada']", "Ada"))
    gm.expect_in("page", "nothing to treat the injury with")
    gm.tap("Back")
    gm.expect_in("page", "Still to treat")


def test_enemies_are_folded_away_and_a_hundred_are_drawn_a_few_at_a_time():
    campaign = aftermath("sirius", mooks=96)
    play(campaign, "hit", campaign.names[4:], damage="bashing", points=3)
    gm = at(campaign)
    gm.command("go", "aftermath")
    assert len(gm._all("details//*[@data-casualty]")) == 20
    assert list(ticks(gm)) == ["First Aid for Kit"]


def test_nine_nights_take_three_taps_from_the_dock_and_end_with_a_report():
    campaign = aftermath("gamers")
    gm = at(campaign, "Aftermath")
    gm.tap_card("Make camp")
    gm.tap("9 nights")
    gm.expect_no_sheet()
    assert gm.saved().table.clock == campaign.table.clock + 9 * DAY
    assert "Endurance 3 ›" in said_of(gm, "Mara")


def test_camp_warns_of_who_will_go_untreated_and_marks_the_house_rule():
    gm = at(trail({}, Ada=("wound", 1)), "Make camp")
    gm.expect_in("page", "Ada will go untreated")
    assert gm._all("dt/span[@class='origin house']")


def test_camp_in_a_fight_offers_to_end_it():
    gm = at(fight("sirius"))
    gm.command("go", "camp")
    assert not gm._all("*[@id='page']//*[@class='grid']")
    gm.tap("End it", "End the fight")
    assert gm._all("*[@id='page']//*[@class='grid']")
