"""The page "How deadly is it?", by tapping."""

import csv
import random
from fractions import Fraction

import pytest

import sawbones
from browser.positions import GAMES
from sawbones.engine.deadliness import reports
from sawbones.engine.deadliness.hits import MOST_HITS, Hits
from sawbones.ui.deadliness.question import deadly_page
from sawbones.ui.pages.deadliness.chart import spans
from tables import table_of
from ui.fake_game_master import FakeGameMaster


def asking(campaign, subject=""):
    gm = FakeGameMaster().sit_down(campaign)
    gm.command("go", f"deadly:{subject}")
    return gm


def page_of(gm):
    return deadly_page(gm.phone.app.screen)


def chances(gm):
    """Those of the first victim: what is compared with, if anything, and then ours."""
    return [report.hits.chances for report in page_of(gm).rows[0].reports]


def copied(gm):
    gm.tap("Copy as a table")
    return list(csv.DictReader(gm.phone.device.sent[-1][1].splitlines(), delimiter="\t"))


@pytest.mark.parametrize("game", GAMES)
def test_every_game_answers_from_the_menu_and_changes_nothing(game):
    campaign = sawbones.sample_campaign(game)
    gm = FakeGameMaster().sit_down(campaign)
    stored = dict(gm.phone.store.texts)
    gm.tap("Menu", "How deadly is it?")
    page = page_of(gm)
    ((report, _),) = page.rows
    assert report.hits.chances == campaign.hits_to_drop(report.trial.victim.name, **page.attack)
    assert report.hits.usual
    assert report.aided.chance <= report.unaided.chance
    assert (report.refusal, gm.phone.app.screen.crash) == ("", "")
    assert gm._all("svg[@role='img']")
    assert gm.phone.store.texts == stored


def test_a_character_leads_here_and_is_taken_as_they_are_or_unhurt():
    campaign = sawbones.sample_campaign("sirius")
    unhurt = campaign.hits_to_drop("Tarn", points="1d4+2")
    campaign.play("hit", "Tarn", points=7)
    gm = FakeGameMaster().sit_down(campaign)
    gm.command("go", f"character:{campaign['Tarn'].id}")
    gm.tap_card("How deadly is it?")
    gm.command("deadly_dice", "1d4 + 2")
    assert chances(gm) == [campaign.hits_to_drop("Tarn", points="1d4+2")] != [unhurt]
    gm.tap("Unhurt")
    assert chances(gm) == [unhurt]


def test_a_template_fares_as_a_mook_made_from_it():
    campaign = sawbones.sample_campaign("sirius")
    gm = FakeGameMaster().sit_down(campaign)
    gm.command("go", "templates")
    gm.tap("How deadly is Marine?", "2d6+3")
    campaign.play("add_mooks", template="Marine", count=1)
    assert chances(gm) == [campaign.hits_to_drop(campaign.names[-1], points="2d6+3")]


def test_a_large_library_is_searched():
    campaign = sawbones.sample_campaign("sirius")
    gm = asking(campaign)
    lines = [f"Drone {number},{number % 5}" for number in range(40)]
    gm.phone.campaign.play("add_templates", text="\n".join(["Name,Brawn", *lines]))
    gm.tap_card_about("Who is hit")
    gm.command("deadly_search", "drone 3")
    gm.tap_card("Drone 34")
    assert page_of(gm).victims[0].victim.patient.brawn == 4


def test_by_the_book_stands_beside_the_house_rules():
    campaign = sawbones.sample_campaign("sirius")
    book = campaign.hits_to_drop("Kit", points="1d6")
    campaign.play("house_rules", dots=[2, 2, 2, 2])
    gm = asking(campaign)
    gm.tap("1d6", "Compare")
    gm.tap_card("By the book")
    assert chances(gm) == [book, campaign.hits_to_drop("Kit", points="1d6")]


def test_armor_is_taken_off_or_put_on():
    table = table_of("sirius", Kit={"brawn": 2, "armor": 3}, Bare={"brawn": 2})
    armored, bare = (table.hits_to_drop(name, points="1d10") for name in table.names)
    gm = asking(table)
    gm.tap("1d10", "Compare")
    gm.tap_card("With and without armor")
    assert chances(gm) == [armored, bare]
    gm.command("deadly_victim", table["Bare"].id)
    gm.tap("Raise Compare with armor")
    assert chances(gm) == [bare, armored]


@pytest.mark.parametrize("is_from_the_page", [True, False])
def test_a_rule_that_is_tried_changes_nothing_until_it_is_kept(is_from_the_page):
    campaign = sawbones.sample_campaign("sirius")
    gm = asking(campaign)
    stored = dict(gm.phone.store.texts)
    if is_from_the_page:
        gm.tap("Compare")
        gm.tap_card("House rules")
    else:
        gm.command("to_table")
        gm.command("open", ["house_rules", {}])
    gm.type("Target", "8")
    gm.tap("Try it" if is_from_the_page else "How deadly is it?", "1d6")
    now = campaign.hits_to_drop("Kit", points="1d6")
    campaign.play("house_rules", target=8)
    assert chances(gm) == [now, campaign.hits_to_drop("Kit", points="1d6")] != [now, now]
    assert gm.phone.store.texts == stored
    gm.tap("Keep this rule…", "Save")
    assert gm.saved().table.house_rules.target == 8
    assert chances(gm) == [campaign.hits_to_drop("Kit", points="1d6")]


def test_a_form_of_your_own_rules_leads_here_changed_or_not():
    campaign = sawbones.sample_campaign("custom")
    gm = FakeGameMaster().sit_down(campaign)
    armored, bare = (
        campaign.hits_to_drop("Ash", points="1d6", ignore_armor=ignores)
        for ignores in (False, True)
    )
    gm.command("open", ["edit_track", {"part": "hit_points"}])
    gm.tap("How deadly is it?", "1d6")
    assert chances(gm) == [armored]
    gm.command("open", ["edit_track", {"part": "hit_points"}])
    gm.tick("Armor comes off a hit")
    gm.tap("How deadly is it?")
    assert chances(gm) == [armored, bare]
    assert gm.saved().rules_text == campaign.rules_text


def test_a_game_on_the_shelf_has_a_book_to_compare_with():
    campaign = sawbones.sample_campaign("fifth_edition")
    book = campaign.hits_to_drop("Brakka", points="2d6+3")
    campaign.play(
        "use_rules",
        text=campaign.rules_text + "\n[rule grit]\nwhen = before armor\ndo = take 2 from damage\n",
    )
    gm = asking(campaign)
    gm.tap("2d6+3", "Compare")
    gm.tap_card("By the book")
    assert chances(gm) == [book, campaign.hits_to_drop("Brakka", points="2d6+3")] != [book, book]


def test_a_rule_that_is_refused_stays_in_its_form():
    gm = asking(sawbones.sample_campaign("sirius"))
    gm.tap("Compare")
    gm.tap_card("House rules")
    gm.type("Target", "12")
    gm.tap("Try it")
    assert gm.phone.app.screen.sheet.draft.errors
    assert not page_of(gm).rule


def test_the_party_is_listed_with_the_most_fragile_first():
    gm = asking(sawbones.sample_campaign("sirius"))
    gm.tap("1d6", "Whole party")
    names = [name.text for name in gm._all("*[@id='answer']//li//bdi")]
    assert names == ["Vesper", "Kit", "Juno", "Tarn"]  # by their Brawn


def test_the_copied_table_has_every_chance_and_keeps_names_as_text():
    table = table_of("sirius", **{"=Rex": {"brawn": 1}, "Kit": {"brawn": 2}})
    gm = asking(table, "party")
    gm.tap("1d6")
    rex, kit = copied(gm)
    assert rex["Who"] == "'=Rex"
    assert all(rex[column] or kit[column] for column in rex)
    for count, chance in table.hits_to_drop("Kit", points="1d6").items():
        assert kit[f"{count} hits"] == f"{float(chance):.2%}"


def test_an_estimate_is_labelled_on_the_page_and_in_the_table(monkeypatch):
    monkeypatch.setattr(reports, "_PLAYS_BEFORE_A_CHART", 50)
    monkeypatch.setattr(reports, "MOST_PLAYS", 50)
    gm = asking(sawbones.sample_campaign("sirius"))
    (line,) = copied(gm)
    assert line["Error"].startswith("±")
    gm.expect_in("answer", line["Error"])


def test_long_work_shows_its_progress_and_gives_way_to_a_tap():
    gm = FakeGameMaster().sit_down(table_of("foregone", Ox={"blood": 200}))
    app = gm.phone.app
    app.handle("go", "deadly")
    assert "<progress" in app.handle("deadly_dice", "10d6").parts["page"]
    app.handle("back")
    assert not app.screen.pages


def test_bad_dice_are_refused_and_mended():
    gm = asking(sawbones.sample_campaign("sirius"))
    gm.command("deadly_dice", "2d")
    assert gm._all("input[@aria-invalid='true']")
    assert not gm._all("svg[@role='img']")
    gm.command("deadly_dice", "2d4")
    assert gm._all("svg[@role='img']")


def test_the_page_follows_play_beside_it():
    campaign = sawbones.sample_campaign("sirius")
    gm = asking(campaign)
    gm.command("play", ["hit", {"who": [campaign["Kit"].id], "points": 18}])
    assert chances(gm) == [{0: 1}]
    gm.command("play", ["remove", {"who": campaign["Kit"].id}])
    assert page_of(gm).victims[0].victim.name == "Juno"


def test_a_charts_bars_leave_out_nothing():
    luck = random.Random(1)

    def any_case():
        low = luck.randint(1, MOST_HITS)
        counts = [*range(low, luck.randint(low, MOST_HITS) + 1), *[None] * luck.randrange(2)]
        weights = {count: luck.choice([1, 50]) for count in counts}
        return Hits({count: Fraction(weights[count], sum(weights.values())) for count in counts})

    for _ in range(100):
        cases = [any_case() for _ in range(luck.randint(1, 2))]
        bars = spans(cases, 6)
        assert len(bars) <= 6
        assert all(sum(bar.chance(hits) for bar in bars) == 1 for hits in cases)


def test_the_usual_number_of_hits_has_a_bar_apart_from_the_tail():
    hits = Hits({3: Fraction(450, 1000), 4: Fraction(545, 1000), 5: Fraction(5, 1000)})
    assert [bar.label for bar in spans([hits], 7)][-2:] == ["4", "5"]
