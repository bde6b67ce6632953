"""Named wounds follow their harm, and change no number in the printed games."""

import random

import pytest

import sawbones
from sawbones.engine.campaign.handing_off import campaign_like, card_of, delivery_of
from sawbones.ui.recap import Recap, Span
from tables import play, refusal, state, table_of, wait

BULLET = {"name": "Bullet", "place": "left thigh"}
HITS = {
    "gamers": {"weapon": "small", "attack": "ranged", "answers": [2, "strength"]},
    "foregone": {"damage": "enhanced", "attack": "shooting"},
    "sirius": {"points": 3},
    "custom": {"points": 3},
}


def shot(game):
    table = table_of(game, Pat={}, Doc={})
    play(table, "hit", "Pat", **HITS[game])
    play(table, "name_wound", "Pat", **BULLET)
    return table


def titles(table, name="Pat"):
    return [wound.title for wound in table[name].wounds]


def recap(table):
    written = Recap(Span("everything"), for_players=True)
    list(written.writing(table))
    return written


@pytest.mark.parametrize("game", HITS)
def test_a_wound_is_named_in_one_step_and_changes_no_number(game):
    table = shot(game)
    (copy,) = sawbones.loads(sawbones.dumps(table))
    assert titles(copy) == ["Bullet in the left thigh"]
    copy.undo()
    assert table.state("Pat") == copy.state("Pat") | {"wounds": ["Bullet"]}
    assert "Bullet in the left thigh" in recap(table).report


@pytest.mark.parametrize("game", HITS)
def test_a_wound_goes_with_its_hit_when_that_is_moved_or_struck_out(game):
    table = shot(game)
    table.amend(2, who="Doc")
    assert (titles(table), state(table, "Doc", "wounds")) == ([], ["Bullet"])
    table.strike(2)
    assert titles(table, "Doc") == []


def test_a_wound_of_a_later_hit_stays_where_it_is():
    table = table_of("sirius", Pat={}, Doc={})
    play(table, "hit", "Pat", points=1)
    play(table, "hit", "Pat", points=2)
    play(table, "name_wound", "Pat", **BULLET)
    table.amend(3, who="Doc")
    assert state(table, "Pat", "wounds") == ["Bullet"]


def test_a_wound_follows_the_track_that_was_hit_last_and_goes_when_that_is_whole():
    table = shot("sirius")
    play(table, "hit", "Pat", damage="bashing", points=2)
    play(table, "name_wound", "Pat", name="Black eye")
    play(table, "heal", "Pat", track="fatal", points=2)
    assert state(table, "Pat", "wounds") == ["Bullet", "Black eye"]
    play(table, "heal", "Pat", track="fatal", points=1)
    assert state(table, "Pat", "wounds") == ["Black eye"]
    assert "Bullet in the left thigh" in table.last_entry.summary


def test_a_wound_shows_its_healer_heals_in_time_and_can_then_be_kept_as_a_scar():
    table = shot("foregone")
    play(table, "end_fight")
    play(table, "supplies", bandage=1)
    play(table, "first_aid", "Pat", track="wound", healer="Doc", answers=[4])
    assert table["Pat"].wounds[0].healer == "Doc"
    wait(table, 60, "days")
    assert state(table, "Pat", "wounds") == []
    play(table, "change_wound", "Pat", scar=True)
    (scar,) = table["Pat"].wounds
    assert (scar.is_scar, scar.fight, scar.at) == (True, 1, 8 * 3600)
    assert "Bullet in the left thigh" in recap(table).text.splitlines()[-2]


def test_care_that_fails_names_no_healer():
    table = shot("gamers")
    play(table, "first_aid", "Pat", healer="Doc", answers=[4])
    assert table["Pat"].wounds[0].healer == ""


def test_a_hand_off_carries_a_wound_but_not_a_healer_who_is_a_secret():
    table = shot("foregone")
    play(table, "end_fight")
    play(table, "supplies", bandage=1)
    play(table, "edit", "Doc", role="game_master", group="Spies")
    play(table, "first_aid", "Pat", track="wound", healer="Doc", answers=[4])
    play(table, "send_off", group="Spies")
    card = card_of(table, table["Pat"].id)
    away = campaign_like(card)
    away.admit(delivery_of(card, away))
    assert [(it.title, it.healer) for it in away["Pat"].wounds] == [(*titles(table), "someone")]
    play(away, "edit", "Pat", shared_notes="Limps")
    table.admit(delivery_of(card_of(away, away["Pat"].id), table))
    assert table["Pat"].wounds[0].healer == "Doc"


@pytest.mark.parametrize(
    ("name", "place", "title"),
    [
        ("Bullet", "The Left Thigh", "Bullet in the left thigh"),
        ("Bullet in the left thigh", "left thigh", "Bullet in the left thigh"),
        ("Owl scratch", "head", "Owl scratch (head)"),
        ("Bullet", "third tentacle", "Bullet (third tentacle)"),
        ("Fever", "", "Fever"),
    ],
)
def test_a_wounds_title_says_its_place_once(name, place, title):
    table = table_of("sirius", Pat={})
    play(table, "hit", "Pat", points=1)
    play(table, "name_wound", "Pat", name=name, place=place)
    assert titles(table) == [title]


def test_names_are_suggested_by_the_kind_of_hit():
    def suggested(attack):
        table = table_of("gamers", Pat={})
        table.habits.dice, table.luck = "app", random.Random(1)
        play(table, "hit", "Pat", weapon="small", attack=attack)
        return next(it for it in table.fields("name_wound", who="Pat") if it.name == "name")

    assert "Arrow" in suggested("ranged").suggestions
    assert "Arrow" not in suggested("muscle").suggestions


def test_someone_unhurt_has_no_wound_to_name_and_no_wound_is_named_twice():
    table = shot("sirius")
    assert "isn't hurt" in refusal(table, "name_wound", "Doc", **BULLET)
    assert "already" in refusal(table, "name_wound", "Pat", **BULLET)


def test_the_casualty_report_is_a_few_lines_whatever_the_party():
    table = table_of("sirius", **{f"Pat {n}": {} for n in range(20)})
    play(table, "add_mooks", template="Guard", count=3)
    play(table, "hit", table.names[1:15], points=2)
    play(table, "hit", ["Pat 0", "Guard 1"], points=30)
    lines = recap(table).report.splitlines()
    assert len(lines) <= 12
    assert (lines[2], lines[-1]) == ("Dead: Pat 0.", "Others down: 1 of 3.")
    assert recap(table).text.index(lines[1]) < recap(table).text.index("takes")


def test_a_name_goes_with_a_peril_that_is_moved():
    table = table_of("foregone", Pat={}, Doc={})
    play(table, "peril", "Pat", levels=2)
    play(table, "name_wound", "Pat", name="Sprain")
    table.amend(2, who="Doc")
    assert [state(table, name, "wounds") for name in table.names] == [[], ["Sprain"]]


@pytest.mark.parametrize(
    ("back", "change", "who", "title"),
    [
        (4, {"who": "Doc"}, "Doc", "Stab in the left thigh"),
        (3, {"place": "chest"}, "Pat", "Stab in the chest"),
        (2, {"name": "Arrow"}, "Pat", "Arrow in the left thigh"),
    ],
)
def test_later_changes_to_a_wound_follow_it_through_a_correction(back, change, who, title):
    table = shot("sirius")
    play(table, "change_wound", "Pat", name="Stab")
    play(table, "change_wound", "Pat", scar=True)
    table.amend(back, **change)
    assert [(wound.title, wound.leaves_a_scar) for wound in table[who].wounds] == [(title, True)]
    assert table.left_out == ()


@pytest.mark.parametrize(("name", "times"), [("Arrowhead", 2), ("Head wound", 1)])
def test_the_place_is_left_out_only_if_the_name_has_it_as_a_word(name, times):
    table = shot("sirius")
    play(table, "name_wound", "Pat", name=name, place="head")
    assert table["Pat"].wounds[-1].title.lower().count("head") == times
