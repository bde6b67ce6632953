"""What arrives is what was sent, and what comes back untouched changes nothing."""

import random

import pytest

import sawbones
from random_play import play_on
from saves.samples import stored
from sawbones.engine.campaign.handing_off import campaign_like, delivery_of
from sawbones.games.registry import REGISTRY
from sawbones.saves import handoff
from tables import play, state, table_of
from ui.fake_phone import FakePhone


def code_of(campaign, *names):
    return handoff.code_for(campaign, *(campaign[name].id for name in names))


def delivery(sender, receiver, *names):
    return delivery_of(handoff.read_code(code_of(sender, *names)), receiver)


def send(sender, receiver, *names, **how):
    receiver.admit(delivery(sender, receiver, *names)._replace(**how))


def copy_of(home, *names):
    away = campaign_like(handoff.read_code(code_of(home, *names)))
    send(home, away, *names)
    return away


def as_sent(campaign, name):
    character = campaign[name]
    return character.patient, character.timers, character.scars, campaign.status(name)


@pytest.mark.parametrize("game", REGISTRY)
def test_a_copy_follows_any_play_and_goes_home_with_no_news(game):
    keeps_the_party = ("remove", "dismiss", "edit", "send_off", "clear_defeated")
    for seed in range(5):
        luck = random.Random(seed)
        home = sawbones.sample_campaign(game, luck)
        names = home.names
        away = copy_of(home, *names)
        for _ in range(6):
            play_on(home, luck, 4, unless=keeps_the_party)
            if home.can_undo and luck.random() < 0.3:
                home.undo()
            assert not any(it.is_older for it in delivery(home, away, *names).arrivals)
            send(home, away, *names, takes_rules=True)
            assert [as_sent(away, it) for it in names] == [as_sent(home, it) for it in names]
            assert (away.round, away.table.clock) == (home.round, home.table.clock)
            table = home.table
            send(away, home, *names)
            assert home.table == table


def shot_twice():
    home = table_of("foregone", Jesse={"blood": 35})
    away = copy_of(home, "Jesse")
    for _ in range(2):
        play(home, "hit", "Jesse", damage="maximum", attack="shooting")
    return home, away


def test_someone_in_mid_fight_arrives_whole_at_a_table_with_people_of_its_own():
    home, _ = shot_twice()
    other = table_of("foregone", Sal={})
    send(home, other, "Jesse")
    assert other.state("Jesse") == home.state("Jesse")
    assert state(other, "Jesse", "conscious", "blood") == (True, 35)
    play(home, "end_fight")
    send(home, other, "Jesse")
    assert (other.round, other.state("Jesse")) == (0, home.state("Jesse"))


def test_a_stale_copy_that_comes_home_untouched_undoes_nothing():
    home, away = shot_twice()
    phone = FakePhone(stored(home).store, fragment=handoff.FRAGMENT + code_of(away, "Jesse"))
    assert "update_from_card" not in phone.source


def test_a_players_news_does_not_start_a_fight_that_has_ended():
    home, away = shot_twice()
    send(home, away, "Jesse")
    play(home, "end_fight")
    play(away, "edit", "Jesse", shared_notes="Limps")
    send(away, home, "Jesse")
    assert (home.round, home["Jesse"].shared_notes) == (0, "Limps")


def test_a_condition_keeps_its_turn_when_it_comes_home():
    home = table_of("sirius", Kit={}, Juno={})
    play(home, "turn_order", who=["Kit", "Juno"])
    play(home, "condition", "Kit", name="Prone", unit="turn_start", whose="Juno")
    away = copy_of(home, "Kit")
    play(away, "hit", "Kit", points=1)
    send(away, home, "Kit")
    play(home, "next_turn")
    assert state(home, "Kit", "conditions", "fatal") == ([], 17)


@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_someone_new_never_overwrites_someone_whose_id_they_got(way_back):
    home = table_of("sirius", Kit={})
    home.habits.identity = home.id
    backup = sawbones.dumps(home)
    play(home, "add", name="Vex")
    away = copy_of(home, "Vex")
    if way_back == "undo":
        home.undo()
    else:
        (home,) = sawbones.loads(backup)
    play(home, "add", name="Orla")
    send(home, away, "Orla")
    assert away.names == ["Vex", "Orla"]


@pytest.mark.parametrize(("button", "dots"), [("Update Kit", [1, 4, 4, 4]), ("Keep my", [4] * 4)])
def test_a_player_is_told_of_other_rules_and_takes_the_senders_unless_they_say_not(button, dots):
    home = table_of("sirius", Kit={})
    away = copy_of(home, "Kit")
    play(home, "house_rules", dots=[1, 4, 4, 4])
    play(home, "hit", "Kit", points=5)
    phone = FakePhone(stored(away).store, fragment=handoff.FRAGMENT + code_of(home, "Kit"))
    assert "rules differ" in phone.text
    phone.tap(button)
    assert phone.campaign.table.house_rules.dots == dots


def test_a_game_master_keeps_their_own_rules_unless_they_ask_for_the_senders():
    home = table_of("sirius", Kit={})
    away = copy_of(home, "Kit")
    play(away, "house_rules", target=5)
    play(away, "hit", "Kit", points=2)
    for button, target in (("Update Kit", 6), ("Take its rules", 5)):
        phone = FakePhone(stored(home).store, fragment=handoff.FRAGMENT + code_of(away, "Kit"))
        phone.tap(button)
        assert phone.campaign.table.house_rules.target == target


@pytest.mark.parametrize(("points", "is_down"), [(1, False), (8, True)])
def test_a_fall_on_a_players_phone_holds_only_if_the_corrected_damage_allows_it(points, is_down):
    home = table_of("sirius", Kit={})
    play(home, "hit", "Kit", points=9)
    away = copy_of(home, "Kit")
    play(away, "hit", "Kit", points=7, answers=["fail"])
    send(away, home, "Kit")
    home.amend(2, points=points)
    expected = 11 - points, is_down, not is_down
    assert state(home, "Kit", "fatal", "bleeding", "conscious") == expected
