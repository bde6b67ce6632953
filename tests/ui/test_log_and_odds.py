"""What the page tells the table: the log and its recap, the odds, forecasts and triage."""

import random

import pytest

from browser.positions import aftermath, fight, party, play, two_zeros
from ui.fake_game_master import FakeGameMaster

PAGE, SHEET, ODDS = "*[@id='page']", "*[@data-sheet]", "*[@id='advice']"
FACE_DOWN = "*[@class='playing-card face-down']"


@pytest.fixture
def gm():
    return FakeGameMaster()


def assert_each_has(texts, *words):
    assert len(texts) == len(words), texts
    assert all(word in text for text, word in zip(texts, words, strict=True)), texts


def on_button(gm, value):
    (text,) = gm.texts(f"{SHEET}//button[@value='{value}']")
    return text


def test_the_log_filters_by_character_and_copies_as_a_recap(gm):
    campaign = fight("sirius")
    gm.sit_down(campaign)
    gm.tap("Log")
    assert len(gm.find_all(f"{PAGE}//li")) == len(campaign.log)
    gm.tap("Recap", "Copy recap")
    recap = gm.clipboard()
    assert recap.index("Tarn takes 6") < recap.index("Kit takes 8") < recap.index("Kit takes 7")
    assert "<" not in recap

    gm.tap("Back")
    gm.choose("Show", campaign["Kit"].id)
    assert len(gm.find_all(f"{PAGE}//li")) == 2
    gm.tap("Recap", "Copy recap")
    assert "Kit takes 8" in gm.clipboard()
    assert "Tarn" not in gm.clipboard()


def test_a_hit_three_entries_back_is_moved_in_at_most_six_taps(gm):
    campaign = party("sirius", mooks=2)
    for name, points in (("Guard 1", 3), ("Kit", 2), ("Tarn", 1)):
        play(campaign, "hit", name, damage="fatal", points=points)
    gm.sit_down(campaign)
    gm.tap("Log")
    gm.tap_card_about("Guard 1 takes 3")
    gm.tap("Move it to someone else", "Guard 2")
    assert gm.texts(f"{SHEET}//h4") == ["Guard 1", "Guard 2"]
    gm.tap("Make the correction")
    assert gm.taps <= 6
    (corrected,) = [it for it in gm.texts(f"{PAGE}//button") if "Guard 2 takes 3" in it]
    assert "Corrected" in corrected
    saved = gm.saved()
    assert [saved.state(it)["fatal"] for it in ("Guard 1", "Guard 2", "Kit")] == [18, 15, 16]


def test_a_character_page_has_their_scars_notes_and_history(gm):
    campaign = two_zeros()
    play(campaign, "trauma_care", "Wren", 9, "strength")
    play(campaign, "edit", "Wren", notes="Limps in the cold.")
    gm.sit_down(campaign)
    gm.details("Wren")
    assert "Strength −1" in gm.texts(f"{PAGE}//dd")[-1]
    gm.expect_in("page", "Limps in the cold.")
    assert "Wren" in gm.texts(f"{PAGE}//li")[0]
    gm.expect_not_in("page", "Mara takes")


def test_a_hit_sheet_gives_this_victims_chance_of_dropping(gm):
    gm.sit_down(party("gamers"))
    gm.tap_row("Mara")
    # First blood falls on 8, 7 or 9, which 2d6 reaches in 15, 21 and 10 throws of 36.
    assert "43%" in on_button(gm, "medium")
    gm.tap("Help")
    gm.expect_in("sheet", "our ruling")


def test_a_brawn_roll_shows_its_pool_and_its_chance(gm):
    gm.sit_down(party("sirius"))
    gm.tap_row("Kit")
    gm.tap_value(11)
    gm.expect_in("sheet", "3d8")
    assert "76%" in on_button(gm, "pass")


def test_care_shows_each_outcomes_chance(gm):
    gm.sit_down(aftermath("gamers"))
    gm.tap("Aftermath")
    gm.tap_treatment("Mara", "First aid")
    assert_each_has(gm.texts(f"{ODDS}//th"), "Triumph", "Success", "Failure", "Balls-up")
    assert gm.texts(f"{ODDS}//td") == ["3%", "69%", "25%", "3%"]


def test_cauterize_shows_its_rows_before_the_deal_and_again_after(gm):
    gm.sit_down(aftermath("foregone"))
    gm.tap("Aftermath")
    gm.tap_treatment("Boone", "Cauterize")
    gm.expect_in("advice", "16 from 6 cards")
    assert len(gm.find_all(f"{ODDS}//{FACE_DOWN}")) == 6
    assert len(gm.find_all(f"{ODDS}//tr")) == 7
    gm.phone.campaign.luck = random.Random(2)  # Some hands leave too few outcomes for a table.
    gm.tap("Deal")
    assert len(gm.find_all("*[@data-question]//tr")) == 7
    assert len(gm.find_all(f"*[@data-question]//{FACE_DOWN}")) == 3


def test_a_check_entered_by_the_table_shows_effects_and_no_odds(gm):
    gm.sit_down(aftermath("foregone"))
    gm.tap("Aftermath")
    gm.tap_treatment("Boone", "First aid on the wound")
    assert "no change" in on_button(gm, 0)
    assert "day" in on_button(gm, 1)
    gm.expect_not_in("sheet", "%")


def test_a_rest_is_forecast_as_a_chart_and_in_words(gm):
    gm.sit_down(aftermath("gamers"))
    gm.tap("Time", "Rest")
    assert len(gm.find_all(f"{ODDS}//figure//polyline")) == 4

    def likely_days():
        (line,) = [it for it in gm.texts(f"{ODDS}//figure//li") if "Mara" in it]
        assert "90% within" in line
        return int(line.split("about ")[1].split()[0])

    at_home = likely_days()
    gm.tick("Clinic")
    assert likely_days() < at_home


def test_certain_healing_is_a_timeline(gm):
    campaign = aftermath("foregone")
    play(campaign, "first_aid", "Little Sal", 1)
    gm.sit_down(campaign)
    gm.tap("Time")
    assert_each_has(gm.texts(f"{ODDS}//*[@class='timeline']//li"), "level 2", "level 1", "healed")
    gm.expect_in("advice", "Boone")
    gm.expect_in("advice", "until it is treated")


def test_triage_puts_the_worst_first_and_says_what_is_not_allowed(gm):
    gm.sit_down(two_zeros())
    gm.tap("Aftermath")
    wren, mara, *_ = gm.find_all("*[@data-casualty]")
    assert [it.get("data-casualty") for it in (wren, mara)] == ["Wren", "Mara"]
    gm.expect_in("page", "Doc Ellery")
    gm.touch(mara)
    gm.expect_in("page", "only for two or three physical")
    gm.tap("Back")
    gm.tap_treatment("Wren", "Trauma care")
    assert gm.find_all("form[@data-action='trauma_care']")


def test_triage_says_who_dies_first_and_who_needs_the_last_splint(gm):
    gm.sit_down(aftermath("sirius"))
    gm.tap("Aftermath")
    assert "Dies in 45 min" in gm.texts("*[@data-casualty]")[0]
    campaign = aftermath("foregone")
    play(campaign, "peril", "Ada Quill", track="injury", levels=2)
    gm.sit_down(campaign)
    gm.tap("Aftermath")
    gm.expect_in("page", "Little Sal: Splint")
    gm.expect_in("page", "the last splint")
