"""What the page tells the table: the log and its recap, the odds, forecasts and triage."""

from playwright.sync_api import expect

from browser.positions import aftermath, fight, party, play, two_zeros

pytest_plugins = ["browser.phones"]


def test_the_log_filters_by_character_and_copies_as_a_recap(gm):
    campaign = fight("sirius")
    gm.sit_down(campaign)
    gm.tap("Log")
    expect(gm.pane.get_by_role("listitem")).to_have_count(len(campaign.log))
    gm.tap("Recap", "Copy recap")
    recap = gm.clipboard()
    assert recap.index("Tarn takes 6") < recap.index("Kit takes 8") < recap.index("Kit takes 7")
    assert "<" not in recap

    gm.tap("Back")
    gm.choose("Show", campaign["Kit"].id)
    expect(gm.pane.get_by_role("listitem")).to_have_count(2)
    gm.tap("Recap", "Copy recap")
    assert "Kit takes 8" in gm.clipboard()
    assert "Tarn" not in gm.clipboard()


def test_a_hit_three_entries_back_is_moved_in_at_most_six_taps(gm):
    campaign = party("sirius", mooks=2)
    for name, points in (("Guard 1", 3), ("Kit", 2), ("Tarn", 1)):
        play(campaign, "hit", name, damage="fatal", points=points)
    gm.sit_down(campaign)
    gm.tap("Log")
    gm.touch(gm.pane.get_by_role("button", name="Guard 1 takes 3"))
    gm.tap("Move it to someone else", "Guard 2")
    expect(gm.sheet.get_by_role("heading", level=4)).to_have_text(["Guard 1", "Guard 2"])
    gm.tap("Make the correction")
    assert gm.taps <= 6
    expect(gm.pane.get_by_role("button", name="Guard 2 takes 3")).to_contain_text("Corrected")
    saved = gm.saved()
    assert [saved.state(it)["fatal"] for it in ("Guard 1", "Guard 2", "Kit")] == [18, 15, 16]


def test_a_character_page_has_their_scars_notes_and_history(gm):
    campaign = two_zeros()
    play(campaign, "trauma_care", "Wren", 9, "strength")
    play(campaign, "edit", "Wren", notes="Limps in the cold.")
    gm.sit_down(campaign)
    gm.details("Wren")
    expect(gm.pane.get_by_role("definition").last).to_contain_text("Strength −1")
    expect(gm.pane).to_contain_text("Limps in the cold.")
    expect(gm.pane.get_by_role("listitem").first).to_contain_text("Wren")
    expect(gm.pane).not_to_contain_text("Mara takes")


def test_a_hit_sheet_gives_this_victims_chance_of_dropping(gm):
    gm.sit_down(party("gamers"))
    gm.tap_row("Mara")
    # First blood falls on 8, 7 or 9, which 2d6 reaches in 15, 21 and 10 throws of 36.
    expect(gm.sheet.locator('button[value="medium"]')).to_contain_text("43%")
    gm.tap("Help")
    expect(gm.sheet).to_contain_text("our ruling")


def test_a_brawn_roll_shows_its_pool_and_its_chance(gm):
    gm.sit_down(party("sirius"))
    gm.tap_row("Kit")
    gm.tap_value(11)
    expect(gm.sheet).to_contain_text("3d8")
    expect(gm.sheet.locator('button[value="pass"]')).to_contain_text("76%")


def test_care_shows_each_outcomes_chance(gm):
    gm.sit_down(aftermath("gamers"))
    gm.tap("Aftermath")
    gm.tap_treatment("Mara", "First aid")
    rows = gm.odds().locator("tr")
    expect(rows).to_contain_text(["Triumph", "Success", "Failure", "Balls-up"])
    expect(rows).to_contain_text(["3%", "69%", "25%", "3%"])


def test_cauterize_shows_its_rows_before_the_deal_and_again_after(gm):
    gm.sit_down(aftermath("foregone"))
    gm.tap("Aftermath")
    gm.tap_treatment("Boone", "Cauterize")
    expect(gm.odds()).to_contain_text("Needs 16 from 6 cards")
    expect(gm.odds().locator(".face-down")).to_have_count(6)
    expect(gm.odds().locator("tr")).to_have_count(7)
    gm.tap("Deal")
    expect(gm.question.locator("tr")).to_have_count(7)
    expect(gm.question.locator(".face-down")).to_have_count(3)


def test_a_check_entered_by_the_table_shows_effects_and_no_odds(gm):
    gm.sit_down(aftermath("foregone"))
    gm.tap("Aftermath")
    gm.tap_treatment("Boone", "First aid on the wound")
    gm.wait_for_odds()
    expect(gm.sheet.locator('button[value="0"]')).to_contain_text("no change")
    expect(gm.sheet.locator('button[value="1"]')).to_contain_text("day")
    expect(gm.sheet).not_to_contain_text("%")


def test_a_rest_is_forecast_as_a_chart_and_in_words(gm):
    gm.sit_down(aftermath("gamers"))
    gm.tap("Time", "Rest")
    expect(gm.odds().get_by_role("figure", name="Chance of being fully healed")).to_be_visible()
    expect(gm.odds().locator("polyline")).to_have_count(4)

    def likely_days():
        line = gm.odds().locator(".forecast li").filter(has_text="Mara").first.inner_text()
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
    steps = gm.odds().locator(".timeline li")
    expect(steps).to_contain_text(["level 2", "level 1", "healed"])
    expect(gm.odds()).to_contain_text("until it is treated. That goes for Boone")


def test_triage_puts_the_worst_first_and_says_what_is_not_allowed(gm):
    gm.sit_down(two_zeros())
    gm.tap("Aftermath")
    patients = gm.pane.locator("[data-casualty]")
    expect(patients).to_contain_text(["Wren", "Mara"])
    expect(gm.pane).to_contain_text("Doc Ellery")
    gm.touch(patients.filter(has_text="Mara"))
    expect(gm.pane).to_contain_text("only for two or three physical")
    gm.tap("Back")
    gm.tap_treatment("Wren", "Trauma care")
    gm.expect_form("trauma_care")


def test_triage_says_who_dies_first_and_who_needs_the_last_splint(gm):
    gm.sit_down(aftermath("sirius"))
    gm.tap("Aftermath")
    expect(gm.pane.locator("[data-casualty]").first).to_contain_text("Dies in 45 min")
    campaign = aftermath("foregone")
    play(campaign, "peril", "Ada Quill", track="injury", levels=2)
    gm.sit_down(campaign)
    gm.tap("Aftermath")
    expect(gm.pane).to_contain_text("Little Sal: Splint")
    expect(gm.pane).to_contain_text("the last splint")
