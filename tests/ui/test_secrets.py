"""Whatever is played, no secret reaches the players' view, their recap, print or a hand-off."""

import random
import re

import pytest

import sawbones
from random_play import answer_somehow, any_inputs, share_of
from saves.samples import stored
from sawbones.engine.play.events import ConditionEnded
from sawbones.games.registry import REGISTRY
from sawbones.saves import handoff
from sawbones.saves.writing import Writer
from sawbones.ui.players.view import players_view
from sawbones.ui.recap import Recap, Span
from tables import play, refusable, table_of
from ui.fake_phone import FakePhone

MARK = "Secret"


def recap(table):
    written = Recap(Span("everything"), for_players=True)
    list(written.writing(table))
    return written.text


def all_that_players_get(table):
    phone = FakePhone(stored(table).store)
    phone.send("go", "party")
    printed = re.search(
        r'<section id="page".*?</section><section id="recent"', phone.source, re.DOTALL
    )
    phone.send("go", "party_handoff")
    codes = re.findall(rf"{handoff.PREFIX}[\w-]+", phone.source)[:1]
    sent = [Writer(handoff.read_code(code)).bundle() for code in codes]
    return {"view": players_view(table), "recap": recap(table), "print": printed[0], "sent": sent}


def try_to(table, luck, action, **inputs):
    with refusable(table):
        table.begin(action, any_inputs(table, table.action(action), luck) | inputs)
        while table.question:
            answer_somehow(table, luck)


def with_marked_secrets(game, luck):
    """Those with marked names are on stage at first, to act and be hit, and are hidden later."""
    table = sawbones.sample_campaign(game, luck)
    for name in table.names[:2]:
        table.play("edit", name, notes=f"{MARK} note", group=f"{MARK} cult")
    table.play("add", name=f"{MARK} lich", role="game_master", group=f"{MARK} crypt")
    table.play("add", name=f"{MARK} twin", group=f"{MARK} cellar")
    table.play("add", name="Thug", role="mook", group=f"{MARK} gang")
    table.play("note", text=f"{MARK} plan")
    table.play("turn_order", who=[f"{MARK} gang", *table.names[:-1]])
    return table


def play_with_them(table, luck):
    entries = len(table.log)
    actions = [it for it in table.actions if it in ("first_aid", "treat", "stabilize", "cauterize")]
    for _ in range(25):
        marked = luck.choice([it.id for it in table.table.on_stage if MARK in it.name])
        action = luck.choice(["hit", "hit", "hit", "next_turn", "condition", *actions])
        names = {field.name for field in table.fields(action, who=table.names[0])}
        inputs = {role: marked for role in ("attacker", "healer") if role in names}
        if action == "condition":
            inputs = {"name": "Prone", "unit": "turn_end", "whose": marked}
            with refusable(table):
                table.begin(action, inputs | {"who": table.table.party[0].id})
        else:
            try_to(table, luck, action, **inputs)
    assert len(table.log) >= entries + 5, "Too much was refused to show anything."


def hide_them(table, luck):
    for group in (f"{MARK} crypt", f"{MARK} cellar"):
        table.play("send_off", group=group)
        if luck.random() < 0.4:
            table.play("dismiss", group=group)
    for name in [it for it in table.names if MARK in it and luck.random() < 0.4]:
        table.play("remove", name)


@pytest.mark.parametrize("game", REGISTRY)
def test_no_marked_secret_gets_out(game):
    for seed in range(share_of(4, game)):
        luck = random.Random(seed)
        table = with_marked_secrets(game, luck)
        play_with_them(table, luck)
        assert f"{MARK} twin" in recap(table), "They are no secret yet."
        hide_them(table, luck)
        assert [
            where for where, text in all_that_players_get(table).items() if MARK in str(text)
        ] == []

        hits = [n for n, entry in enumerate(table.log.newest_first(), 1) if entry.action == "hit"]
        for back in hits[-1:]:
            table.strike(back)
            while table.question:
                answer_somehow(table, luck)
        got = all_that_players_get(table)
        assert [where for where, text in got.items() if MARK in str(text)] == []
        assert all(table.names[0] in str(text) for text in got.values())


@pytest.mark.parametrize("leaving", ["remove", "dismiss"])
def test_numbers_that_were_hidden_stay_hidden_when_their_owner_leaves(leaving):
    table = table_of("sirius", Kit={}, Vex={"group": "Turncoats"})
    play(table, "hit", "Vex", points=7)
    play(table, "edit", "Vex", role="game_master")
    play(table, leaving, **({"who": "Vex"} if leaving == "remove" else {"group": "Turncoats"}))
    (table,) = sawbones.loads(sawbones.dumps(table))
    assert "Vex" not in recap(table) + players_view(table)


def test_someone_who_leaves_as_one_of_the_party_stays_in_the_recap():
    table = table_of("sirius", Kit={}, Vex={})
    play(table, "hit", "Vex", points=7)
    play(table, "edit", "Vex", role="game_master")
    play(table, "edit", "Vex", role="player")
    play(table, "remove", "Vex")
    assert "Vex takes 7" in recap(table)


def test_the_victim_and_the_damage_are_still_told_when_the_attacker_is_hidden():
    table = table_of("gamers", Mara={}, Boss={"role": "game_master", "group": "Lair"})
    play(table, "hit", "Mara", attacker="Boss", weapon="small", answers=[2, "reflexes"])
    play(table, "send_off", group="Lair")
    assert "Mara takes 2 injury from someone." in recap(table)


def test_an_event_is_frozen_data():
    with pytest.raises(TypeError):
        ConditionEnded("Prone", "Stunned")
    with pytest.raises(AttributeError):
        ConditionEnded("Prone").condition = "Stunned"
