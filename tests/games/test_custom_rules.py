"""Writing a table's own rules, as text and in forms, and changing them in mid-campaign."""

import json
import re

import pytest

import sawbones
from games.test_custom import STARTERS, table_under
from sawbones.games.custom.model.settings import key_for
from sawbones.games.custom.model.text import is_rules_text
from sawbones.games.custom.rules import read_text, starter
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
    assert read_text(text).program.written == starter(key).program.written


@pytest.mark.parametrize(
    ("typed", "place"),
    [("half", "1/2"), ("50 %", "1/2"), ("0,25", "1/4"), ("2/2", "all"), ("¾", "3/4"), ("03", "3")],
)
def test_a_level_starts_where_it_was_typed(typed, place):
    text = f"[track a]\n[level b]\ngoes by = Damage taken\nstarts at = {typed}"
    assert read_text(text).reading.known["level"][0].starts_at == place


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "at least one track"),
        ("Here you go:\n[track a]", "Line 1, “Here you go:”: this comes before any heading"),
        ("[track a]\nsize 9", "Line 2, “size 9”: this should be"),
        ("\n\n[track a]\n[track a]", "Line 4, “[track a]”: another track has this key"),
        ("[track a]\nsize = 1\nSize = 2", "Line 3, “Size = 2”: this repeats a setting"),
        ("[track a]\n[Track B]\nname = a", "Line 3, “name = a”: another track has this name"),
        ("[track a]\n[DEFAULT]", "Line 2, “[DEFAULT]”: a heading starts with"),
        ("[track a]\n[dying]\n[dying 2]", "Line 3, “[dying 2]”: a game can have at most one"),
        ("[track a]\nsise = 9", "Line 2, “sise = 9”: there is no such setting"),
        ("[track a]\nsize = 2.5", "Line 2, “size = 2.5”: enter a whole number"),
        ("[track]", "Line 1, “[track]”: its “name” is missing"),
        ("[track a]\nheals = 1000d6", "Line 2, “heals = 1000d6”: a roll can have"),
        ("[track a]\nheals = 2d100", "2d100 can come to 200"),
        ("[track a]\nheals = 1d6-1", "nothing can be taken off"),
        ("[track a]\nheals = 1d" + "9" * 5000, "999”: give a whole number"),
        ("[track a]\nheals every = 0 s", "“heals every = 0 s”: give from 1 s"),
        ("[track a]\nspills into = c", "Line 2, “spills into = c”: pick"),
        ("[track a]\nspills into = a", "“spills into = a”: pick Nothing."),
        (
            "[track a]\nspills into = b\n[track b]\nspills into = c\n[track c]\nspills into = b",
            "Line 4, “spills into = c”: its damage would spill in a circle: B → C → B",
        ),
        ("[track a]\n[level x]\nstarts at = 10", "Line 3, “starts at = 10”: it would hold even"),
        ("[track a]\n[level x]\nstarts at = 3/2", "Line 3, “starts at = 3/2”: 3/2 is more"),
        ("[track a]\n[level x]\nstarts at = 1/0", "Line 3, “starts at = 1/0”: give"),
        (
            "[track a]\n[level x]\ngoes by = damage taken\nstarts at = 11",
            "it starts at 11 damage, but A has a size of 10",
        ),
        (TWO_TRACKS + "[level x]\n[check y]\ntrack = b\nlevel = x", "Line 6, “level = x”: pick"),
        ("[track a]\n[treatment x]\ntrack = nothing", "it must treat a track"),
        ("".join(f"[track {n}]\n" for n in range(17)), "at most 16 tracks, not 17"),
        ("[track a]\n" + "#" * 40_000, "40,000"),
    ],
    ids=lambda it: it[:30],
)
def test_impossible_rules_are_refused_with_the_place_named(text, said):
    assert said in refusal(table_of("custom"), "use_rules", text=text)


def test_every_mistake_is_named_at_once_and_none_is_passed_over():
    text = """[track hp] size = 30
        [level rattled
        penalty = lots
        [dying]
        points = 2
        every = 1 min
        [treatment aid]
        number = 12
        [rule r]
        do = heal hp + luck
    """
    said = refusal(table_of("custom"), "use_rules", text=text)
    assert re.findall(r"(?m)^Line (\d+)", said) == ["1", "2", "3", "5", "6", "8", "10"]


def test_a_setting_that_another_plainly_overrules_is_accepted_with_a_word():
    table = table_under("[track a]\nheals when = never\nheals = 5")
    assert "“heals” with nothing to do" in next(iter(table.log)).summary


@pytest.mark.parametrize("change", [("= 8", "= 0"), ("into = nothing", "into = light")])
def test_a_save_cant_hold_impossible_rules_either(change):
    backup = json.loads(sawbones.dumps(table_under("health_levels")))
    rules = backup["campaigns"][0]["save"]["table"]["house_rules"]
    rules["text"] = rules["text"].replace(*change)
    with pytest.raises(sawbones.Refusal, match=r"Line \d+"):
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


@pytest.mark.parametrize("name", ["Armor", "Armor dice", "Wounds", "Stable", "States", "Type"])
def test_a_track_can_have_the_name_of_another_input_or_state(name):
    table = table_under(
        f"[track a]\narmor = yes\n[track {name}]", Ash={key_for(name): 7, "armor": 1}
    )
    play(table, "hit", "Ash", track=name, points=3)
    play(table, "correct", "Ash", **{key_for(name): 5})
    assert state(table, "Ash", key_for(name), "armor") == (5, 1)


def test_a_changed_usual_size_and_back_leaves_everyone_as_they_were():
    table = table_of("custom", Ash={}, Cleo={"hit_points": 10})
    play(table, "hit", "Ash", points=11)
    for size in (10, 12):
        play(table, "edit_track", part="hit_points", size=size)
    assert state(table, "Cleo", "full_hit_points") == 10
    assert state(table, "Ash", "full_hit_points", "hit_points") == (12, 1)


def test_what_spilled_into_a_removed_track_goes_on_and_the_table_is_told():
    table = table_under("attributes")
    assert (
        "Stamina now spills into Strength." in notes(table, "remove_rule", part="track_agility")[0]
    )
    play(table, "remove_rule", part="track_agility")
    play(table, "hit", "Ash", points=9, answers=[1])
    assert state(table, "Ash", "strength") == 7


@pytest.mark.parametrize(
    ("action", "inputs", "standing"),
    [
        ("edit_check", {"part": "strength_save", "failing": "out"}, (False, False, False)),
        ("edit_check", {"part": "strength_save", "failing": "dead"}, (False, False, True)),
        ("remove_rule", {"part": "check_strength_save"}, (True, False, False)),
    ],
)
def test_a_changed_check_reaches_those_who_failed_it(action, inputs, standing):
    table = table_under("attributes")
    play(table, "hit", "Ash", points=4, track="strength", answers=[10])
    play(table, action, **inputs)
    assert state(table, "Ash", "conscious", "dying", "dead") == standing


def test_a_trigger_is_built_from_picks_and_opens_on_them_again():
    table = table_under("# Ours\n[track body]\n# Keep it small\nsize = 10")
    play(table, "edit_part", kind="state", name="Reeling", modifier="-2", lasts="2 rounds")
    play(table, "edit_track", part="body", size=12)
    picks = {"if_what": "body", "if_test": "<=", "if_value": "6", "do_1": "Put on a state"}
    play(table, "edit_trigger", name="Shock", when="big_hit", at_least="5", **picks)
    play(table, "hit", "Ash", points=5)
    assert state(table, "Ash", "modifier") == 0
    play(table, "hit", "Ash", points=5)
    assert state(table, "Ash", "modifier") == -2
    opened = {field.name: field.default for field in table.fields("edit_trigger", part="shock")}
    assert (opened["if_value"], opened["do_1_part"], opened["do_2"]) == ("6", "reeling", "no_more")
    assert re.findall("# .*", table.rules_text) == ["# Ours", "# Keep it small"]
    assert "Shock" in refusal(table, "remove_rule", part="state_reeling")


def test_knocking_out_can_be_picked_with_no_state_made_first():
    table = table_under("hit_points")
    picks = {"do_1": "Knock them out", "do_1_time": "2 rounds"}
    play(table, "edit_trigger", name="Major wound", when="big_hit", at_least="6", **picks)
    play(table, "hit", "Ash", points=6)
    assert not state(table, "Ash", "conscious")
    play(table, "wait", amount=2, unit="rounds")
    assert state(table, "Ash", "conscious")
    opened = table.fields("edit_trigger", part="major_wound")
    assert {field.name: field.default for field in opened}["do_1_time"] == "2 rounds"


def test_a_change_is_previewed_for_each_character_and_can_be_undone():
    table = table_of("custom", Ash={}, Brann={"hit_points": 20}, Cleo={})
    play(table, "hit", ["Ash", "Brann"], points=8)
    before = table.table
    (preview,) = notes(table, "edit_track", part="hit_points", size=8)
    for said in ("Ash is dying.", "Dies in 10 min.", "Hit points 12 → 8"):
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
    assert "Body next heals in 7 days." in table.last_entry.summary
    play(table, "edit_track", part="body", heals_when="at_rest")
    wait(table, 30, "days")
    assert state(table, "Ash", "body") == 7


def test_other_rules_drop_damage_and_say_so():
    table = table_of("custom", Ash={"hit_points": 30, "armor": 3})
    play(table, "forget_template", template="Monster")
    play(table, "hit", "Ash", points=40)
    play(table, "use_rules", starter="health_levels")
    for said in ("30 on Hit points is dropped", "Light (size 6)", "Ash is back in action."):
        assert said in table.last_entry.summary
    assert [it.name for it in table.table.templates] == ["Minion", "Guard", "Veteran"]
    assert state(table, "Ash", "light", "armor") == (6, 3)
    assert sawbones.loads(sawbones.dumps(table))[0].tables == table.tables


def test_removing_a_track_takes_along_what_is_on_it():
    table = table_under("health_levels")
    assert "Dying goes by Grave." in refusal(table, "remove_rule", part="track_grave")
    play(table, "edit_dying", dies="after_a_time")
    assert "the treatment “Surgery”" in notes(table, "remove_rule", part="track_grave")[0]
    play(table, "remove_rule", part="track_grave")
    known = table.table.house_rules.reading.known
    assert [level.name for level in known["level"]] == ["Bruised", "Reeling"]
    assert known["track"][0].spills_into == "nothing"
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
