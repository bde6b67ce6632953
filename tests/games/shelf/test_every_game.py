"""What holds for every game on the shelf."""

import random
import re
from pathlib import Path

import pytest

import sawbones
from sawbones.engine.actions.catalogue import actions_of
from sawbones.games import find_game
from sawbones.games.registry import OWN_GAME, PRINTED, REGISTRY, SHELF
from sawbones.games.shelf import FILES
from tables import play, state, table_of
from ui.fake_phone import FakePhone

ROOT = Path(__file__).parents[3]
every_game = pytest.mark.parametrize("game", SHELF)


def test_the_printed_games_come_first():
    assert tuple(REGISTRY)[:3] == PRINTED
    assert len(SHELF) == 8


@every_game
def test_its_rules_page_is_all_notes_and_says_what_is_left_to_the_table(game):
    chapters = dict(find_game(game).rules.book.chapters)
    assert not [title for title in chapters if title.startswith("House rules")]
    assert chapters["Left to the table"][0].origin == "assumed"


@every_game
def test_no_button_or_rest_takes_the_place_of_a_shared_action(game):
    program = find_game(game).rules.usual.program
    own = {*program.rests, *(button.key for button in program.on.get("button", ()))}
    assert not own & actions_of(find_game(OWN_GAME)).keys()


@every_game
def test_its_enemies_can_be_dropped_and_the_campaign_opens_as_it_was_saved(game):
    table = sawbones.sample_campaign(game, random.Random(1))
    assert len(table.table.templates) > 3
    for template in table.table.templates:
        play(table, "add_mooks", template=template.name, count=1)
        name = table.names[-1]
        assert state(table, name, "conscious")
        for _ in range(40):
            if state(table, name, "conscious"):
                play(table, "hit", name, points=4 if game == "blades" else 15)
        assert not state(table, name, "conscious")
    (opened,) = sawbones.loads(sawbones.dumps(table))
    assert opened.table == table.table


@pytest.mark.parametrize("game", [it for it in SHELF if it not in ("fifth_edition", "cairn")])
def test_the_odds_of_dropping_someone_add_up(game):
    table = sawbones.sample_campaign(game)
    assert sum(table.hits_to_drop(table.names[-1], points=4).values()) == 1


@every_game
def test_a_file_under_its_own_licence_says_so_and_is_listed(game):
    credit, text = find_game(game).credit, FILES[f"{game}.ini"]
    is_its_own = "/by-sa/" in credit or "OPEN GAME LICENSE" in credit
    assert ("not Sawbones's own licence" in text.partition("[game]")[0]) == is_its_own
    assert (f"{game}.ini" in (ROOT / "LICENSE").read_text("utf-8")) == is_its_own


@pytest.mark.parametrize("game", ["cepheus", "mausritter"])
def test_small_print_is_on_the_first_screen_whenever_its_game_is(game):
    phone, title = FakePhone(), REGISTRY[game]
    words = title.small_print[:45]
    assert title.name not in " ".join(phone.html.texts)
    assert words not in " ".join(phone.html.texts)
    phone.send("find_game", title.name)
    assert words in " ".join(phone.html.texts)
    assert title.small_print in find_game(game).credit


@pytest.mark.parametrize(
    ("game", "text", "sheet"),
    [
        (
            "cairn",
            "# Bog Hag\n\n8 HP, 1 Armor, 13 STR, 11 DEX, 16 WIL, nails (d6+d6)",
            {"hit_protection": 8, "armor": 1, "strength": 13, "dexterity": 11, "willpower": 16},
        ),
        (
            "mausritter",
            "### Bog Hag\n7hp, STR 11, DEX 14, WIL 6, Armour 2  \nAttacks: d6 bite",
            {"hit_protection": 7, "armor": 2, "strength": 11, "dexterity": 14, "willpower": 6},
        ),
        (
            "basic_fantasy",
            "Bog Hag: AC 15, HD 3+1, #At 2 claws, Dam 1d6, Mv 30', Sv F3, ML 9",
            {"armor_class": 15, "hit_points_dice": "3d8+1"},
        ),
        (
            "basic_fantasy",
            "Bog Hag: AC 15, HD 3+1, #At 2 claws, Dam 1d6, Mv 30', Sv F3, ML 9, HP 21",
            {"armor_class": 15, "hit_points": 21},
        ),
    ],
)
def test_a_stat_line_as_the_game_writes_it_is_read(game, text, sheet):
    table = table_of(game)
    play(table, "add_many", text=text)
    assert table.state("Bog Hag").items() >= sheet.items()
    play(table, "add_templates", text=text)
    play(table, "add_mooks", template="Bog Hag", count=1, name="Hag")
    unrolled = {key: value for key, value in sheet.items() if not key.startswith("hit_points")}
    assert table.state(table.names[-1]).items() >= unrolled.items()


def test_the_game_in_the_manual_plays():
    page = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    table = table_of(OWN_GAME)
    play(table, "use_rules", text=re.search(r"```ini\n(.*?)```", page, re.DOTALL)[1])
    play(table, "add_mooks", template="Rat", count=2)
    play(table, "hit", "Rat 1", points=3)
    assert state(table, "Rat 1", "fallen_over", "conscious") == (True, False)
    play(table, "take_rest", rest="night")
    assert state(table, "Rat 1", "tin") == 3
