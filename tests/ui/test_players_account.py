"""What the players are told of play, as characters come, go and change sides."""

import pytest

from sawbones.ui.players.view import players_view
from sawbones.ui.recap import Recap, Span
from tables import play, table_of
from ui.fake_phone import Html


def recap(table, for_players=True):
    written = Recap(Span("everything"), for_players)
    list(written.writing(table))
    return written.text


def shown(table):
    return " ".join(" ".join(Html(players_view(table)).texts).split())


def mara_and_the_boss():
    table = table_of("gamers", Mara={}, Boss={"role": "game_master", "group": "Lair"})
    table.habits.dice = "app"
    return table


def play_out(table, action, who, **inputs):
    table.play(action, who, **inputs)
    while table.question:
        table.let_app_answer()


def test_an_attacker_and_a_healer_are_named_only_while_they_are_on_stage():
    table = mara_and_the_boss()
    play_out(table, "hit", "Mara", attacker="Boss", weapon="small")
    play_out(table, "first_aid", "Mara", healer="Boss")
    told = recap(table)
    assert "injury from Boss" in told
    assert "on Mara by Boss" in told
    play(table, "send_off", group="Lair")
    assert "Boss" not in recap(table) + shown(table)
    assert "→" in recap(table), "what the hit did to Mara is still told"
    assert "injury from Boss" in recap(table, for_players=False)
    play(table, "bring_on", group="Lair")
    assert recap(table) == told


def test_someone_who_becomes_the_game_masters_has_no_numbers_in_the_recap():
    table = table_of("sirius", Kit={}, Juno={})
    play(table, "hit", ["Kit", "Juno"], points=2)
    play(table, "edit", "Juno", role="game_master")
    assert "Kit takes 2" in recap(table)
    assert [it for it in recap(table).splitlines() if "Juno" in it] == ["Juno: Scratched."]


@pytest.mark.parametrize("game", ["sirius", "gamers", "foregone", "custom"])
def test_a_condition_says_nothing_of_how_an_enemy_looks(game):
    table = table_of(game, Spy={"role": "game_master"})
    play(table, "condition", "Spy", name="Prone", unit="minutes", amount=1)
    play(table, "wait", amount=2, unit="minutes")
    assert "Prone ends for Spy." in table.last_entry.summary
    assert "Spy is" not in recap(table) + shown(table)


def test_a_groups_turn_goes_by_its_members_and_not_by_its_name():
    table = table_of("sirius", Kit={})
    play(table, "add_mooks", template="Guard", count=2, group="Traitors in disguise")
    play(table, "turn_order", who=["Traitors in disguise", "Kit"])
    assert "Turn: Guard 1 and 2" in shown(table)
    assert "Traitors" not in players_view(table)
