"""The first screen, the Rules page, notices, and what must survive an error or another tab."""

import re

import pytest

import sawbones
from browser.positions import fight, library_of, long_campaign, party, storage_with
from sawbones.games.registry import OWN_GAME, REGISTRY
from sawbones.ui.naming import distinct_names
from sawbones.ui.pages.home import EXAMPLE
from ui.fake_phone import FakePhone

PRINTED = ("gamers", "foregone", "sirius")


def phone_with(*campaigns):
    return FakePhone(library_of(storage_with(*campaigns)).store)


def arguments_of(phone, command):
    controls = (control.attributes for control in phone.reachable())
    return [control.get("data-arg") for control in controls if control.get("data-do") == command]


def games_offered(phone):
    return re.findall(r'id="game-(\w+)"', phone.source)


def notices_on(phone):
    return re.findall(r'<div class="notice\b.*?<p>(.*?)</p>', phone.source)


def test_the_printed_games_come_first_and_every_game_is_within_two_taps():
    phone = FakePhone()
    assert games_offered(phone)[: len(PRINTED)] == list(PRINTED)
    phone.send("show_every_game")
    assert games_offered(phone) == [game for game in REGISTRY if game != OWN_GAME]


@pytest.mark.parametrize("game", sorted(REGISTRY.keys() - {OWN_GAME}))
def test_a_game_is_found_by_any_of_its_names_however_typed(game):
    phone, title = FakePhone(), REGISTRY[game]
    for name in (title.name, *title.also_called):
        for typed in (name.upper(), f" {name.lower()} ", name[:-1]):
            phone.send("find_game", typed)
            assert game in games_offered(phone)
    phone.send("find_game", "Tiddlywinks")
    assert games_offered(phone) == []
    assert f"new:{OWN_GAME}" in arguments_of(phone, "go")


def test_the_example_on_the_first_screen_is_true_to_its_game():
    campaign = fight(EXAMPLE["game"])
    game, patient = campaign.game, campaign[EXAMPLE["who"]]
    assert game.view.status(patient, campaign.table.house_rules).dying == EXAMPLE["dying"]
    first_aid, *_ = game.advisor.treatments(campaign.position, patient, {})
    chance, healer = EXAMPLE["chance"].split(" by ")
    assert chance in first_aid.gain
    assert first_aid.offer.action.inputs["healer"] == campaign[healer].id


def test_the_campaign_last_played_is_listed_first():
    older, newer = party("gamers"), party("sirius")
    older.habits.play_at(1_700_000_000)
    newer.habits.play_at(1_800_000_000)
    phone = phone_with(older, newer)
    phone.send("go", "home")
    assert arguments_of(phone, "resume") == [newer.id, older.id]


def rename(campaign):
    campaign.play("edit_campaign", name="Friday night")


def replace_the_party(campaign):
    for name in campaign.names:
        campaign.play("remove", name)
    campaign.play("add", name="Nell")


@pytest.mark.parametrize("adopt", [rename, replace_the_party])
def test_a_sample_that_became_a_real_campaign_is_not_opened_as_the_sample(adopt):
    adopted = sawbones.sample_campaign("sirius")
    adopt(adopted)
    phone = FakePhone(phone_with(adopted).store, sample="sirius")
    assert phone.campaign.id != adopted.id
    assert phone.campaign.table == sawbones.sample_campaign("sirius").table
    assert FakePhone(phone.store, sample="sirius").campaign.id == phone.campaign.id


@pytest.mark.parametrize("game", PRINTED)
def test_every_house_rule_stands_beside_its_text(game):
    phone = phone_with(party(game))
    phone.send("go", f"rules:{game}")
    settings = {field.name for field in phone.campaign.fields("house_rules")}
    assert set(arguments_of(phone, "change_rule")) == settings


def test_a_house_rule_is_changed_alone_and_leaves_the_others():
    campaign = party("gamers")
    campaign.play("house_rules", fatigue_floor=True)
    phone = phone_with(campaign)
    phone.send("go", "rules:gamers")
    phone.send("change_rule", "overflow")
    assert {control.attributes.get("name") for control in phone.reachable()} == {"overflow", None}
    phone.send("submit", "", {"overflow": ["spills"]})
    rules = phone.campaign.table.house_rules
    assert (rules.overflow, rules.fatigue_floor) == ("spills", True)


@pytest.mark.parametrize("typed", ["A shopping list", '{"app":"sawbones","campaigns":[{"sa'])
def test_a_refused_paste_stays_in_its_box_through_a_refused_file(typed):
    phone = FakePhone()
    phone.send("go", "import")
    phone.send("paste", "", {"text": [typed]})
    phone.app.open_file(4, b"nope")
    phone.send("refresh")
    (box,) = [control for control in phone.reachable() if control.tag == "textarea"]
    assert "".join(box.text) == typed
    assert phone.app.screen.page.problems


@pytest.mark.parametrize("other_tab_opens", ["", "gamers"])
def test_taking_over_from_another_tab_keeps_a_half_written_note(other_tab_opens):
    phone = FakePhone(sample="sirius")
    phone.send("open", '["note", {}]')
    phone.type("text", "The crates hol")
    FakePhone(phone.store, sample=other_tab_opens)
    phone.send("change", "", {"text": ["The crates hold"]})
    phone.tap("Use it here")
    assert phone.campaign.game.id == "sirius"
    phone.send("submit")
    assert FakePhone(phone.store).campaign.last_entry.summary == "The crates hold"


def test_a_half_written_note_waits_while_another_campaign_is_open():
    phone = FakePhone(sample="sirius")
    phone.send("open", '["note", {}]')
    phone.type("text", "The crates hold")
    phone.send("sample", "gamers")
    phone.send("open", '["note", {}]')
    assert "The crates hold" not in phone.source
    phone.send("sample", "sirius")
    phone.send("open", '["note", {}]')
    assert "The crates hold" in phone.source


def test_campaigns_of_one_name_are_told_apart():
    other_game = party("gamers")
    other_game.play("edit_campaign", name="warehouse")
    for namesakes in (
        [party("sirius"), other_game],
        [party("sirius"), fight("sirius")],
        [party("sirius"), party("sirius"), fight("sirius")],
    ):
        alone = party("foregone")
        phone = phone_with(*namesakes, alone)
        names = distinct_names(phone.app.screen.library)
        assert names.pop(alone.id) == alone.table.name
        assert len({name.casefold() for name in names.values()}) == len(namesakes)
        phone.send("go", "home")
        assert all(name in phone.text for name in names.values())


def test_full_storage_and_a_second_tab_give_one_warning_and_only_ways_that_free_room():
    saved = long_campaign()
    phone = phone_with(saved)
    phone.store.quota = phone.store.used()
    while not phone.app.screen.library.unsaved:
        phone.send("play", f'["note", {{"text": "{len(phone.campaign.log)} {"crates " * 200}"}}]')
    assert len(notices_on(phone)) == 1

    FakePhone(phone.store)
    phone.send("refresh")
    phone.tap("Use it here")
    phone.send("go", "backup")
    assert len(set(distinct_names(phone.app.screen.library).values())) == 2
    assert len(notices_on(phone)) == 1
    ways = [page for page in arguments_of(phone, "go") if page.startswith("put_away")]
    assert ways == [f"put_away:{saved.id}"]
