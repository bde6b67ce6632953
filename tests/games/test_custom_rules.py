"""Writing a table's own rules, as text and in forms, and changing them in mid-campaign."""

import json
import re

import pytest

import sawbones
from games.test_custom import STARTERS, table_under
from sawbones.games.custom.model.settings import key_for
from sawbones.games.custom.rules import read_text, starter
from sawbones.games.custom.model.text import is_rules_text
from tables import notes, play, refusal, state, table_of, wait

TWO_TRACKS = "[track a]\n[track b]\n"


@pytest.mark.parametrize("key", STARTERS)
@pytest.mark.parametrize(
    "saved_again",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r").replace(" = ", ": "),
        lambda text: "\n".join(" " * (n % 5) + it for n, it in enumerate(text.split("\n"))),
        lambda text: text.replace("\n\n", "\n").replace("−", "-").replace(" ", "\u00a0"),
        lambda text: re.sub(r"(size|track) = (.*)", r'\1 = "\2"  # checked', text),
        lambda text: text.replace("[track ", "[Track: ").replace("heals when", "Heals_When"),
    ],
)
def test_a_starters_text_reads_back_however_it_was_saved(key, saved_again):
    text = saved_again(starter(key).text)
    assert is_rules_text(text)
    assert read_text(text) == starter(key)


@pytest.mark.parametrize(
    ("typed", "place"),
    [("half", "1/2"), ("50 %", "1/2"), ("0,25", "1/4"), ("2/2", "all"), ("¾", "3/4"), ("03", "3")],
)
def test_a_level_starts_where_it_was_typed(typed, place):
    text = f"[track a]\n[level b]\ngoes by = Damage taken\nstarts at = {typed}"
    assert read_text(text).levels[0].starts_at == place


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "at least one track"),
        ("Here you go:\n[track a]", "Line 1, “Here you go:”, comes before any heading"),
        ("[track a]\nsize 9", "Line 2, “size 9”, should be"),
        ("[track a]\n[track a]", "Line 2, “[track a]”, repeats a heading"),
        ("[track a]\nsize = 1\nSize = 2", "Line 3, “Size = 2”, repeats a setting"),
        ("[track a]\n[Track A]", "Track “A”. Another track has this name"),
        ("[track a]\n[Track A]\nname = B", "Track “B”. Another track has the key “a”"),
        ("[track a]\n[DEFAULT]", "Under [DEFAULT], a heading starts with"),
        ("[track a]\n[dying]\n[dying 2]", "Under [dying 2], the rules can have only one"),
        ("[track a]\nsise = 9", "Under [track a], “sise” is no setting"),
        ("[track a]\nsize = 2.5", "Under [track a], “size = 2.5”: enter a whole number"),
        ("[track]", "Under [track], “name =”: this can't be blank"),
        ("[track a]\nheals = 1000d6", "Under [track a], “heals = 1000d6”: a roll can have"),
        ("[track a]\nheals = 2d100", "2d100 can come to 200"),
        ("[track a]\nheals = 1d6-1", "nothing can be taken off"),
        ("[track a]\nheals = 1d" + "9" * 5000, "999”: give a whole number"),
        ("[track a]\nheals every = 0 s", "“heals every = 0 s”: give from 1 s"),
        ("[track a]\nspills into = c", "Under [track a], “spills into = c”: pick"),
        ("[track a]\nspills into = a", "“spills into = a”: pick Nothing."),
        (
            "[track a]\nspills into = b\n[track b]\nspills into = c\n[track c]\nspills into = b",
            "Track “B”. Its damage would spill in a circle: B → C → B",
        ),
        ("[track a]\n[level x]\nstarts at = 10", "Level “X”. It would hold even when A"),
        (
            "[track a]\n[level x]\nstarts at = 3/2",
            "Under [level x], “starts at = 3/2”: 3/2 is more",
        ),
        ("[track a]\n[level x]\nstarts at = 1/0", "Under [level x], “starts at = 1/0”: give"),
        (
            "[track a]\n[level x]\ngoes by = damage taken\nstarts at = 11",
            "Level “X”. It starts at 11 damage, but A has a size of 10",
        ),
        (
            TWO_TRACKS + "[level x]\n[check y]\ntrack = b\nlevel = x",
            "Under [check y], “level = x”: pick",
        ),
        ("[track a]\n[treatment x]\ntrack = nothing", "Treatment “X”. It must treat a track"),
        ("".join(f"[track {n}]\n" for n in range(7)), "at most 6 tracks, not 7"),
        ("[track a]\n" + "#" * 20_000, "20,000"),
    ],
    ids=lambda it: it[:30],
)
def test_impossible_rules_are_refused_with_the_place_named(text, said):
    assert said in refusal(table_of("custom"), "use_rules", text=text)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("tracks", 0, "heals"), "1000d6"),
        (("tracks", 0, "key"), "Dead"),
        (("tracks", 1, "spills_into"), "light"),
        (("levels", 0, "track"), "nowhere"),
        (("dying", "every"), 0),
    ],
)
def test_a_save_cant_hold_impossible_rules_either(path, value):
    backup = json.loads(sawbones.dumps(table_under("health_levels")))
    holder = backup["campaigns"][0]["save"]["table"]["house_rules"]
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    with pytest.raises(sawbones.Refusal, match=r"Track|Level|Dying"):
        sawbones.loads(json.dumps(backup))


@pytest.mark.parametrize(
    "name", ["<b>Grit</b>", "{name} {0}", "# 100% [x] = y; z", "जीवन", "🩸", "Dead", "Full hp", "?"]
)
def test_any_name_stays_text_and_survives_every_trip(name):
    table = table_of("custom", Ash={})
    for action in ("edit_track", "edit_level", "edit_treatment"):
        play(table, action, name=name)
    play(table, "hit", "Ash", points=3, track=name)
    assert f"{name} 10 → 7" in table.last_entry.summary
    assert state(table, "Ash", key_for(name), "dead") == (7, False)
    assert read_text(table.rules_text) == table.table.house_rules
    assert sawbones.loads(sawbones.dumps(table))[0].table == table.table


def test_no_track_can_take_the_name_of_another_input_or_state():
    table = table_under("attributes")
    table.play("use_rules", text=table.rules_text.replace("= at rest", "= once treated"))
    play(table, "hit", "Ash", points=1)
    fields = [it for action in ("edit", "correct") for it in table.fields(action, who="Ash")]
    names = {it.name for it in [*fields, *table.fields("add")]} | table.state("Ash").keys()
    assert {it for it in names if key_for(it) == it} == {"stamina", "agility", "strength"}


def test_a_change_is_previewed_for_each_character_and_can_be_undone():
    table = table_of("custom", Ash={}, Brann={"hit_points": 20}, Cleo={})
    play(table, "hit", ["Ash", "Brann"], points=8)
    before = table.table
    (preview,) = notes(table, "edit_track", part="hit_points", size=8)
    for said in ("Ash is dying.", "Without help, Ash now dies in 10 min.", "Hit points 12 → 8"):
        assert said in preview
    assert "Brann" not in preview
    play(table, "edit_track", part="hit_points", size=8)
    assert [state(table, name, "hit_points") for name in table.names] == [0, 12, 8]
    table.undo()
    assert table.table == before


def test_a_renamed_track_keeps_its_key_and_its_damage():
    table = table_under("hit_points")
    play(table, "hit", "Ash", points=5)
    table.play("use_rules", text=table.rules_text.replace("name = Hit points", "name = Vigor"))
    play(table, "hit", "Ash", points=1, track="Vigor")
    assert state(table, "Ash", "hit_points") == 6


def test_a_changed_rate_starts_its_clock_afresh():
    table = table_under("[track body]")
    play(table, "hit", "Ash", points=3)
    wait(table, 20, "hours")
    play(table, "edit_track", part="body", heals_every="1 week")
    assert "Ash will be whole in 21 days." in table.last_entry.summary
    play(table, "edit_track", part="body", heals_when="at_rest")
    wait(table, 30, "days")
    assert state(table, "Ash", "body") == 7


def test_other_rules_drop_damage_and_say_so_and_keep_saved_templates():
    table = table_of("custom", Ash={"hit_points": 30, "armor": 3})
    play(table, "save_template", "Ash", name="Knight")
    play(table, "forget_template", template="Monster")
    play(table, "hit", "Ash", points=40)
    play(table, "use_rules", starter="health_levels")
    for said in ("30 on Hit points is dropped", "Light (size 6)", "Ash is back in action."):
        assert said in table.last_entry.summary
    assert [it.name for it in table.table.templates] == ["Minion", "Guard", "Veteran", "Knight"]
    play(table, "add_mooks", template="Knight", count=1)
    assert state(table, "Knight 1", "light", "armor") == (6, 3)
    assert sawbones.loads(sawbones.dumps(table))[0].tables == table.tables


def test_removing_a_track_takes_along_what_is_on_it():
    table = table_under("health_levels")
    assert "Dying goes by Grave." in refusal(table, "remove_rule", part="track_grave")
    play(table, "edit_dying", dies="after_a_time")
    assert "the treatment “Surgery”" in notes(table, "remove_rule", part="track_grave")[0]
    play(table, "remove_rule", part="track_grave")
    rules = table.table.house_rules
    assert [it.name for it in rules.levels] == ["Bruised", "Reeling"]
    assert rules.tracks[0].spills_into == "nothing"
    assert "at least one track" in refusal(table, "remove_rule", part="track_light")


def test_a_form_refuses_what_a_text_would():
    table = table_under("health_levels")
    circle = refusal(table, "edit_track", part="grave", spills_into="light")
    assert "Light → Grave → Light" in circle
    assert refusal(table, "edit_track", part="grave") == "Nothing was changed."
    assert "has this name already" in refusal(table, "edit_track", name="LIGHT")


def test_the_rules_page_is_written_from_the_rules():
    table = table_under("attributes")
    play(table, "edit_check", part="strength_save", dice="3D6 + 2", failing="dead")
    texts = {rule.title: rule.text for rule in table.position.rules.book}
    assert texts["Strength save"] == (
        "Whenever damage reaches Strength, the character rolls 3d6+2 and needs their present "
        "Strength or less. If they fail, they are dead."
    )
    assert texts["Dying"].endswith("so this is not in use.")
