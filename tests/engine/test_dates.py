"""A campaign's start date, as people type it and as it then shows."""

import datetime

import pytest

import sawbones
from sawbones.engine import words
from sawbones.engine.limits import DAY
from tables import refusal, table_of


@pytest.mark.parametrize(
    "typed",
    [
        "17 May 1880",
        "May 17, 1880",
        "may 17th 1880",
        "Monday, the 17th of May, 1880",
        " 17-MAY-1880\u200b",
        "17May1880",
        "1880-05-17",
        "1880/5/17",
        "1880 May 17",
        "17/5/1880",
        "17.05.1880",
        "5/17/1880",
        "17 May 1880 AD",
        datetime.date(1880, 5, 17),
    ],
)
def test_a_clear_date_is_read_however_it_is_written(typed):
    campaign = table_of("sirius")
    campaign.play("edit_campaign", start_date=typed)
    assert campaign.table.start_date == "1880-05-17"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("5/5/1880", "1880-05-05"),
        ("1880-05-06", "1880-05-06"),
        ("Sept. 3, 2417", "2417-09-03"),
        ("1 Mar 812", "0812-03-01"),
        ("24 August 0079", "0079-08-24"),
        ("29 Feb 1880", "1880-02-29"),
    ],
)
def test_a_date_with_one_meaning_is_kept_when_the_form_is_saved_again(typed, saved):
    campaign = table_of("sirius")
    campaign.play("edit_campaign", start_date=typed)
    campaign.play("edit_campaign", name="Renamed")
    assert sawbones.loads(sawbones.dumps(campaign))[0].table.start_date == saved


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5/6/1880", "could mean 5 June 1880 or 6 May 1880"),
        ("17/5/80", "80 could be a year of any century"),
        ("May 1880", "give a day, a month and a year"),
        ("17 Brumaire 1880", "give a day, a month and a year"),
        ("17 May 44 BC", "give a day, a month and a year"),
        ("May June July", "give a day, a month and a year"),
        ("29 Feb 1881", "no such day"),
        ("13/13/1880", "no such day"),
        ("1 May 40000", "from the year 1 to 9999"),
        ("9" * 5000, "more than the 80 that fit"),
    ],
    ids=lambda it: it[:20],
)
def test_an_unclear_date_is_refused_with_the_cause(typed, cause):
    assert cause in refusal(table_of("sirius"), "edit_campaign", start_date=typed)


def test_a_blank_date_takes_the_dates_away_again():
    campaign = table_of("sirius")
    campaign.play("edit_campaign", start_date="17 May 1880")
    campaign.play("edit_campaign", start_date=" ")
    assert campaign.table.start_date == ""


def test_a_day_shows_its_date_while_the_calendar_lasts():
    assert words.moment(2 * DAY + 60, "1880-02-28") == "Day 3 (1 March 1880), 00:01"
    assert words.day(DAY) == words.day(DAY, "9999-12-31") == "Day 2"
