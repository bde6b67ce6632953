"""Picking a starter, editing a table's own rules in forms, and sharing them."""

import pytest

from sawbones.games.custom.model.starters import STARTERS
from sawbones.games.custom.rules import starter
from sawbones.saves import handoff, shared_rules
from ui.fake_phone import FakePhone

HOSTILE = "<img src=x onerror=alert(1)>"


def started_from(label):
    phone = FakePhone()
    phone.tap("Your own rules")
    phone.tap(label)
    return phone


def on_the_rules_page(label):
    phone = started_from(label)
    phone.tap("Menu")
    phone.tap("Rules")
    phone.send("list_rules", "parts")
    return phone


def pick(phone, name, value):
    (control,) = [
        it
        for it in phone.reachable()
        if (it.attributes.get("name"), it.attributes.get("value")) == (name, value)
    ]
    phone.use(control)


@pytest.mark.parametrize("key", STARTERS)
def test_a_starter_is_ready_in_two_taps(key):
    phone = started_from(STARTERS[key].name)
    reopened = FakePhone(phone.store).campaign
    assert reopened.table.house_rules == starter(key)
    assert len(reopened.table.templates) == 4


def test_a_second_track_is_added_in_forms_and_its_name_stays_text():
    phone = on_the_rules_page("Hit points")
    phone.tap("Add a track")
    phone.tap("Save")
    assert "this can't be blank" in phone.text
    phone.type("name", HOSTILE)
    pick(phone, "spills_into", "hit_points")
    pick(phone, "heals_when", "fight_ends")
    phone.tap("all")
    phone.tap("Save")
    assert "spills into Hit points. It heals all its points when the fight ends." in phone.text

    phone.tap("Hit points It counts")
    pick(phone, "spills_into", list(phone.campaign.table.house_rules.program.tracks)[1])
    phone.tap("Save")
    assert f"in a circle: Hit points → {HOSTILE} → Hit points" in phone.text
    assert "img" not in phone.html.tags


def test_a_hit_opens_on_the_last_track_only_within_a_fight():
    phone = started_from("Health levels")
    phone.campaign.play("add", name="Ash")
    phone.campaign.play("hit", "Ash", points=1, track="grave")
    for expected in ((6, 6), (5, 6)):
        phone.send("hit", phone.campaign["Ash"].id)
        phone.send("submit", "1")
        now = phone.campaign.state("Ash")
        assert (now["light"], now["grave"]) == expected
        phone.campaign.play("end_fight")


def test_shared_rules_start_a_campaign_from_a_link_or_a_file():
    phone = on_the_rules_page("Stress")
    phone.tap("Share these rules")
    phone.tap("Copy link")
    phone.tap("Download")
    (_, link, _, _), (_, text, filename, receipt) = phone.device.sent
    assert filename == "sawbones-rules-our-campaign.txt"
    phone.send("sent", receipt)
    assert "downloads" in phone.text

    by_file, content = FakePhone(), text.encode("utf-16")
    by_file.app.open_file(len(content), content)
    by_file.send("refresh")
    for other in (FakePhone(fragment=link[link.index("#") :]), by_file):
        assert "spills into Harm" in other.text
        assert other.campaign is None
        other.tap("Start a campaign with them")
        assert FakePhone(other.store).campaign.table == phone.campaign.table


def test_shared_rules_from_the_shelf_stay_their_game():
    home = FakePhone(sample="fifth_edition").campaign
    home.play("edit_track", part="hit_points", size=15)
    link = shared_rules.fragment_for(home)
    phone = FakePhone(fragment=link)
    phone.tap("Start a campaign with them")
    assert (phone.campaign.game, phone.campaign.rules_text) == (home.game, home.rules_text)

    phone = FakePhone(sample="fifth_edition")
    phone.send("paste", "", {"text": [link]})
    phone.tap("Use them in")
    phone.send("submit")
    assert phone.campaign.rules_text == home.rules_text


def test_time_offers_the_rests_that_a_rewritten_shelf_game_has():
    phone = FakePhone(sample="fifth_edition")
    phone.campaign.play("remove_rule", part="rest_short_rest")
    phone.campaign.play("edit_part", kind="rest", name="Breather", takes="5 min", do="heal 1")
    phone.tap("Time")
    assert "Short rest" not in phone.text
    phone.tap("Other")
    pick(phone, "rest", "breather")
    phone.tap("Rest 5 min")
    assert phone.campaign.last_entry.inputs["rest"] == "breather"


def test_shared_rules_are_previewed_before_they_replace_a_campaigns_own():
    phone = FakePhone(sample="custom")
    phone.send("paste", "", {"text": [started_from("Stress").campaign.rules_text]})
    phone.tap("Use them in")
    assert "Everyone gets Stress (size 4)" in phone.text
    assert "stress" not in phone.campaign.state("Ash")
    phone.send("submit")
    assert phone.campaign.state("Ash")["stress"] == 4


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[track a]\nheals = 1000d6", "Line 2"),
        ("https://a.example/#rules=eJxT", "cut off"),
    ],
)
def test_rules_that_cant_be_used_say_why(text, said):
    phone = FakePhone()
    phone.send("paste", "", {"text": [text]})
    assert "These rules can't be used." in phone.text
    assert said in phone.text


def test_a_hand_off_brings_its_rules_to_a_new_campaign():
    home = started_from("Attributes").campaign
    home.play("add", name="Ash", stamina=5)
    phone = FakePhone(fragment=handoff.FRAGMENT + handoff.code_for(home, home["Ash"].id))
    reopened = FakePhone(phone.store).campaign
    assert reopened.rules_text == home.rules_text
    assert reopened.state("Ash") == home.state("Ash")


def test_a_hand_off_into_other_rules_says_what_it_drops():
    home = started_from("Stress").campaign
    home.play("add", name="Eve")
    home.play("hit", "Eve", points=5)
    phone = FakePhone(sample="custom")
    phone.send("link", handoff.code_for(home, home["Eve"].id))
    phone.tap("Add to The old mill")
    assert "Eve's damage of 4 on Stress and 1 on Harm is dropped." in phone.text
    assert "Eve gets Hit points (size 12)." in phone.text
    assert FakePhone(phone.store).campaign.status("Eve") == "Unhurt"
