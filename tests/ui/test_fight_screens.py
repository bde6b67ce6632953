"""Folded fields, shortcuts, templates from other campaigns, and the result line in a fight."""

import json

from tables import play
from ui.fake_phone import FakePhone


def names_on(phone):
    return {it.attributes.get("name") for it in phone.reachable()}


def test_folded_fields_open_on_a_tap_and_stay_open():
    phone = FakePhone(sample="sirius")
    phone.tap("Add")
    assert "group" not in names_on(phone)
    phone.tap("More options")
    assert "group" in names_on(phone)

    phone.send("open", json.dumps(["add_mooks", {"name": "Lurker"}]))
    assert "group" in names_on(phone)
    phone.type("name", "Guard")
    assert "group" in names_on(phone)


def test_a_shortcut_ticks_a_group_and_a_peril_keeps_those_ticked():
    phone = FakePhone(sample="foregone")
    play(phone.campaign, "add_mooks", template="Bandit", count=2)
    play(phone.campaign, "add_mooks", template="Coyote", count=2, off_stage=True)
    phone.tap("Hit several")
    assert [it for it in phone.reachable() if "Coyote" in "".join(it.text)] == []
    for words in ("Bandits", "Peril", "2"):
        phone.tap(words)
    hurt = [it for it in phone.campaign.names if phone.campaign.state(it)["injury"]]
    assert hurt == ["Bandit 1", "Bandit 2"]


def test_a_hit_sheet_for_someone_off_stage_says_why_it_has_no_buttons():
    phone = FakePhone(sample="sirius")
    play(phone.campaign, "add_mooks", count=1, off_stage=True)
    phone.send("hit", phone.campaign["Guard 1"].id)
    assert "Guard 1 is off stage." in phone.text


def test_a_turn_leaves_the_last_result_in_view():
    phone = FakePhone(sample="sirius")
    assert "Try it: tap Kit" in phone.text
    play(phone.campaign, "turn_order", who=["Kit", "Juno"])
    play(phone.campaign, "hit", "Kit", points=3)
    phone.send("refresh")
    phone.tap("Next turn")
    assert phone.campaign.turn == "Juno"
    phone.tap("Kit Fatal 18 › 15")
    assert phone.html.texts.count("What happened") == 1
    assert "takes 3 Fatal" in "".join(phone.html.texts[phone.html.texts.index("What happened") :])


def test_a_new_group_does_not_inherit_the_fold_of_one_dismissed():
    phone = FakePhone(sample="sirius")
    for words in ("Add", "2", "Guards"):
        phone.tap(words)
    assert "2 of 2 standing" in phone.text
    for words in ("Options for Guards", "Dismiss", "Add", "2"):
        phone.tap(words)
    assert [it for it in phone.reachable() if it.attributes.get("data-character") == "Guard 2"]


def test_a_condition_is_removed_from_its_sheet():
    phone = FakePhone(sample="sirius")
    play(phone.campaign, "condition", "Kit", name="Cursed", unit="removed")
    phone.send("hit", phone.campaign["Kit"].id)
    phone.tap("Condition")
    phone.tap("Remove Cursed")
    assert phone.campaign.state("Kit")["conditions"] == []


def test_a_remembered_number_is_shown_and_stepped_from():
    phone = FakePhone(sample="gamers")
    campaign = phone.campaign
    campaign.habits.dice = "app"
    campaign.play("hit", "Wren", attacker="Osei", weapon="small", modifier=2)
    while campaign.question:
        campaign.let_app_answer(all_the_rest=True)
    phone.send("open", json.dumps(["hit", {"who": "c1", "attacker": campaign["Osei"].id}]))
    phone.tap("Raise Damage modifier")
    (box,) = [it for it in phone.reachable() if it.attributes.get("name") == "modifier"]
    assert box.attributes["value"] == "3"
