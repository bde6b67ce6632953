"""What was entered in a form outlasts closing it, and never undoes what has been played since."""

import json

import pytest

from ui.fake_phone import FakePhone


@pytest.fixture
def phone():
    return FakePhone(sample="sirius")


def open_form(phone, action, name=None):
    phone.send("open", json.dumps([action, {"who": phone.campaign[name].id} if name else {}]))


def play(phone, action, name, **inputs):
    phone.send("play", json.dumps([action, {"who": phone.campaign[name].id, **inputs}]))


def form_data(phone):
    return next(it.form["data"] for it in phone.reachable() if it.form)


def test_a_note_survives_closing_its_form(phone):
    open_form(phone, "edit", "Kit")
    phone.type("notes", "Owes gold")
    phone.send("back")
    open_form(phone, "edit", "Juno")
    assert "Owes gold" not in phone.text
    open_form(phone, "edit", "Kit")
    assert "Owes gold" in phone.text
    assert "Start again" in phone.text


def test_start_again_empties_the_form(phone):
    open_form(phone, "edit", "Kit")
    phone.type("notes", "Owes gold")
    open_form(phone, "edit", "Kit")
    phone.tap("Start again")
    assert "Owes gold" not in phone.text


def test_a_form_that_was_played_is_forgotten(phone):
    open_form(phone, "edit", "Kit")
    phone.type("name", "Kitty")
    phone.tap("Save")
    open_form(phone, "edit", "Kitty")
    assert "Start again" not in phone.text
    assert "Changed in play" not in phone.text


def test_rest_keeps_its_plan_across_wait():
    phone = FakePhone(sample="gamers")
    phone.tap("Time")
    phone.tap("Rest")
    phone.tap("14")
    phone.tap("Wait")
    phone.tap("Rest")
    pressed = [it for it in phone.reachable() if it.attributes.get("aria-pressed") == "true"]
    assert ["".join(it.text) for it in pressed] == ["14"]


def test_a_hit_starts_fresh(phone):
    phone.tap("Kit")
    fresh = form_data(phone)
    phone.use(next(it for it in phone.reachable() if it.attributes.get("value") == "bashing"))
    assert form_data(phone) != fresh
    phone.send("back")
    phone.tap("Kit")
    assert form_data(phone) == fresh


@pytest.mark.parametrize("stays_open", [False, True])
def test_a_draft_gives_way_to_a_number_that_play_has_changed(phone, stays_open):
    open_form(phone, "correct", "Kit")
    phone.type("fatal", "17")
    if not stays_open:
        phone.send("back")
    play(phone, "hit", "Kit", points=3)
    if not stays_open:
        open_form(phone, "correct", "Kit")
    assert form_data(phone)["fatal"] == ["15"]
    assert "Changed in play" in phone.text


def test_a_form_closes_when_its_character_is_removed_beside_it(phone):
    open_form(phone, "edit", "Kit")
    play(phone, "remove", "Kit")
    assert phone.app.screen.sheet is None


def test_the_log_shows_everyone_once_its_character_is_undone(phone):
    play(phone, "hit", "Kit", points=3)
    phone.send("play", json.dumps(["add", {"name": "Nell"}]))
    phone.tap("Log")
    phone.send("filter_log", phone.campaign["Nell"].id)
    phone.tap("Undo")
    assert any("Kit takes 3" in "".join(it.text) for it in phone.reachable() if it.region == "page")
