"""What rules can say, part by part, and what they are refused for."""

import random
import re
from fractions import Fraction
from pathlib import Path

import icepool
import pytest

from games.test_custom import table_under
from sawbones.games.custom import upkeep
from sawbones.games.custom.interpreter.dice import handful
from sawbones.games.custom.model.nouns import KINDS
from sawbones.games.custom.model.text import Reading
from tables import play, refusal, state, table_of, treatments, wait

REFERENCE = Path(__file__).parents[2] / "docs" / "rules-language.md"
BODY = "[track body]\nheals when = never\n"


def under(*lines, **sheets):
    """Lines are joined, and a bar also starts a new one."""
    return table_under(BODY + "\n".join(lines).replace("|", "\n"), **sheets)


def chances(table, key, action="hit", **inputs):
    return table.odds(
        action, {"who": "Ash", "points": 1} | inputs, lambda end: end.states["Ash"][key]
    )


def exactly(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}


def test_the_references_example_plays():
    table = table_under(re.search(r"```ini\n(.*?)```", REFERENCE.read_text("utf-8"), re.DOTALL)[1])
    play(table, "hit", "Ash", points=12)
    assert table.chance_of_death("Ash") == Fraction(9, 10) ** 3


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("7 / 2 + 1 / 0", 3),
        ("Max Body − body", 4),
        ("damage on body × 2", 8),
        ("5 if body is 6 and not mook else 9", 5),
        ("min(body, 3, 4) + abs(-2)", 5),
        ("body before", 10),
        ("(points ≥ 4) + (size is large) + (size is not small) + (kin has elf)", 3),
    ],
)
def test_a_formula(formula, value):
    table = under(
        "[counter n] | size = 99 | [number size] | choices = small, large | usual = large",
        f"[list kin] | choices = elf, orc | [rule r] | do = set n to {formula}",
    )
    play(table, "hit", "Ash", points=4)
    assert state(table, "Ash", "n") == value


@pytest.mark.parametrize(
    ("settings", "die"),
    [
        ("dice = 4dF | plus = 4", 4 @ icepool.Die([-1, 0, 1]) + 4),
        ("dice = d100", icepool.d(100)),
        ("dice = 2d4!", 2 @ icepool.d(4).explode(depth=3)),
        ("dice = 3d6 | read = highest", icepool.d(6).highest(3, 1)),
        ("dice = 3d6 | read = lowest", icepool.d(6).lowest(3, 1)),
        ("dice = d6 | count = 0 | read = highest", icepool.d(6).lowest(2, 1)),
        (
            "dice = d10 | count = 2 + 3 | read = successes | succeeds on = 8",
            5 @ (icepool.d(10) >= 8),
        ),
    ],
)
def test_the_odds_of_each_kind_of_roll_match_icepool(settings, die):
    table = under(
        f"[counter n] | size = 999 | [rule r] | do = roll t | [table t] | {settings}",
        "otherwise = set n to total",
    )
    assert chances(table, "n") == exactly(die)


@pytest.mark.parametrize("way", ["exploding", "highest", "critical", "lowest", "successes", "fate"])
def test_thrown_dice_fall_as_their_weights_say(way):
    dice, luck = handful(3, 3, way, 3), random.Random(1)
    weights = dice.weights()
    mean = sum(result * ways for result, ways in weights.items()) / sum(weights.values())
    throws = [dice.throw(luck)[0] for _ in range(3000)]
    assert set(throws) <= weights.keys()
    assert sum(throws) / len(throws) == pytest.approx(
        mean, abs=0.02 * (max(weights) - min(weights))
    )


def test_naturals_and_criticals_come_before_margins():
    rolled = "[counter n] | size = 9 | [rule r] | do = roll t | [table t]"
    table = under(
        rolled,
        "dice = 1d20 | plus = 30 | against = 40 | 5+ = set n to 2",
        "pass = set n to 1 | natural 20 = set n to 3",
    )
    assert chances(table, "n") == {
        0: Fraction(9, 20),
        1: Fraction(5, 20),
        2: Fraction(5, 20),
        3: Fraction(1, 20),
    }
    table = under(rolled, "dice = 2d6 | read = highest | 6 = set n to 1 | critical = set n to 2")
    assert chances(table, "n") == {0: Fraction(25, 36), 1: Fraction(10, 36), 2: Fraction(1, 36)}


def test_a_table_with_no_dice_is_looked_up_and_a_scar_changes_the_sheet():
    table = under(
        "[rule r] | if = body == 0 and not left over | do = roll scars",
        "[table scars] | plus = lost",
        '1-2 = scar "Split lip" | 3 = scar 2 from body',
        Ash={"body": 3},
    )
    play(table, "hit", "Ash", points=3)
    assert state(table, "Ash", "full_body") == 1
    play(table, "correct", "Ash", scars=[])
    assert state(table, "Ash", "full_body") == 3


def test_the_victim_picks_where_damage_spills_and_any_two_at_zero_fell_them():
    table = table_under(
        "[track a]\nsize = 3\nspills into = their choice\namong = b, c\n[track b]\nsize = 3\n"
        "[track c]\nsize = 3\n[state felled]\nstanding = out\n"
        "[rule r]\nwhen = empty tracks\nat least = 2\ndo = put on felled"
    )
    play(table, "hit", "Ash", points=4, answers=["b"])
    assert state(table, "Ash", "a", "b", "c", "conscious") == (0, 2, 3, True)
    play(table, "hit", "Ash", points=4, answers=["c"])
    assert state(table, "Ash", "a", "b", "c", "conscious") == (0, 1, 0, False)


def test_healing_can_be_shared_evenly():
    table = under(
        "[track b] | [track c] | [rule r] | when = button | do = heal 7 evenly on body, b, c"
    )
    for track, points in (("body", 9), ("b", 1), ("c", 9)):
        play(table, "hit", "Ash", track=track, points=points)
    play(table, "button", "Ash")
    assert state(table, "Ash", "body", "b", "c") == (4, 10, 4)


def test_points_can_go_below_zero():
    table = under(
        "lowest = -con | [number con] | usual = 3",
        "[state gone] | while = body <= -con | standing = dead",
    )
    play(table, "hit", "Ash", points=12)
    assert state(table, "Ash", "body", "dead") == (-2, False)
    play(table, "hit", "Ash", points=5)
    assert state(table, "Ash", "body", "dead") == (-3, True)


def test_armor_can_be_dice():
    table = under("armor = yes", Ash={"armor": 1, "armor_dice": "1d4"})
    assert chances(table, "body", points=4) == {
        8: Fraction(1, 4),
        9: Fraction(1, 4),
        10: Fraction(1, 2),
    }


def test_a_player_picks_slots_and_boxes_and_names_them_with_no_fight():
    table = table_under(
        """
        [game]
        hits start a fight = no
        [counter stress]
        [slot mild]
        [state taken out]
        standing = out
        [rule absorbing]
        when = after armor
        do = choose absorb
        do = if damage > 0: put on taken out
        do = stop
        [choice absorb]
        while = damage > 0
        Boxes = if stress left: do marking
        Mild = if mild left: fill mild; take 2 from damage
        [rule marking]
        when = called
        do = ask boxes from 1 to min(damage, stress left)
        do = add boxes to stress; take boxes from damage
        """
    )
    play(table, "hit", "Ash", points=4, answers=["mild", "Black eye", 2])
    assert state(table, "Ash", "mild", "stress", "conscious") == (["Black eye"], 2, True)
    play(table, "hit", "Ash", points=2)
    assert (state(table, "Ash", "conscious"), table.round) == (False, 0)


def test_a_healers_number_counts_and_care_can_cost_them():
    table = under(
        "[number skill] | [counter strain]",
        "[treatment care] | dice = 1d6 | number = 6 | plus = healer's skill",
        "do = heal 1 + healer's skill | on failing = healer does add 1 to strain",
        Ash={},
        Bo={"skill": 1},
        Cy={"skill": 3},
    )
    play(table, "hit", "Ash", points=9)
    play(table, "treat", "Ash", answers=[2])
    play(table, "treat", "Ash", answers=[3])
    assert (state(table, "Ash", "body"), state(table, "Cy", "strain")) == (5, 1)


@pytest.mark.parametrize(
    ("when", "counts"),
    [
        ("hit", 3),
        ("big hit | at least = 5", 1),
        ("hit while down", 1),
        ("healing", 1),
        ("fight ends", 1),
        ("each round", 3),
        ("turn ends", 3),
        ("each period | every = 12 s", 1),
    ],
)
def test_each_occasion(when, counts):
    table = under(
        "[level felled] | starts at = 3 | state = out | [counter n] | size = 9",
        f"[rule r] | when = {when} | do = add 1 to n",
    )
    for points in (2, 5, 1):
        play(table, "hit", "Ash", points=points)
    play(table, "heal", "Ash", points=1)
    wait(table, 3, "rounds")
    play(table, "end_fight")
    assert state(table, "Ash", "n") == counts


@pytest.mark.parametrize("with_turns", [False, True])
def test_a_condition_deals_damage_and_heals_each_round(with_turns):
    table = under(Ash={}, Bo={})
    play(table, "hit", "Bo", points=9)
    if with_turns:
        play(table, "turn_order", who=["Ash", "Bo"])
    play(table, "condition", "Ash", name="Burning", amount=3, damage=2)
    play(table, "condition", "Bo", name="Blessed", amount=2, healing="3")
    for _ in range(10):
        play(table, "next_turn")
    assert [state(table, name, "body") for name in table.names] == [4, 7]


def test_a_condition_brings_its_state_which_a_creature_can_have_for_good():
    table = under(
        "[state aided] | raises = body | by = 5 | modifier = 1 | for good = yes",
        Ash={},
        Ox={"traits": ["aided"]},
    )
    play(table, "condition", "Ash", name="AIDED", amount=1, unit="hours")
    assert state(table, "Ash", "body", "modifier") == (15, 1)
    wait(table, 1, "hours")
    assert [state(table, name, "body") for name in table.names] == [10, 15]


def test_an_option_is_a_house_rule():
    table = under(
        "[option grit] | usual = no",
        "[rule r] | when = before armor | if = grit | do = take 1 from damage",
    )
    play(table, "house_rules", grit=True)
    play(table, "hit", "Ash", points=3)
    assert state(table, "Ash", "body") == 8
    assert "chosen = yes" in table.rules_text


def test_a_named_rest_can_be_repeated_until_healed():
    table = under("[rest night] | takes = 1 day | do = heal 2")
    play(table, "hit", "Ash", points=5)
    play(table, "take_rest", until="healed")
    assert (state(table, "Ash", "body"), table.table.clock // 86400) == (10, 3)


@pytest.mark.parametrize(
    ("steps", "key", "value"),
    [
        ("lose 3; set body to body - 1", "body", 5),
        ("add 5 to max body", "full_body", 15),
        ("add 200 to skill", "skill", 99),
        ("scar 1 from skill", "skill", 1),
        ("put on dazed; put on dazed", "modifier", -2),
        ("set dazed to 9; take 1 from dazed", "dazed", 2),
        ("put on dazed; end dazed", "dazed", 0),
        ('fill a with "Cut"; fill a with "Burn"; fill a with "More"', "a", ["Cut", "Burn"]),
        ('fill a with "Cut"; fill a with "Burn"; clear one a', "a", ["Burn"]),
        ('fill a with "Cut"; fill a with "Burn"; move a to b', "b", ["Cut"]),
        ("let x be 2; stop; lose x", "body", 9),
        ("if 0: lose 1 | do = otherwise if 1: lose 2 | do = otherwise: lose 4", "body", 7),
        ("die", "dead", True),
    ],
)
def test_a_step(steps, key, value):
    table = under(
        "[number skill] | usual = 2 | [state dazed] | levels = 3 | modifier = -dazed",
        f"[slot a] | size = 2 | [slot b] | [rule r] | do = {steps}",
    )
    play(table, "hit", "Ash", points=1)
    assert state(table, "Ash", key) == value


def test_sixteen_tracks_can_start_empty_and_be_drawn_each_way():
    ways = ["bar", "boxes", "dots", "clock"] * 4
    tracks = (f"[track t{n}]\ncounts = damage taken\ndrawn = {way}" for n, way in enumerate(ways))
    table = table_under("\n".join(tracks))
    drawn = table.game.view.tracks(table["Ash"], table.table.house_rules, True)
    assert [type(meter).__name__.lower() for meter in drawn] == ways
    assert state(table, "Ash", "taken_t15") == 0


def test_a_mooks_points_can_be_rolled():
    table = under("[creature rat] | body = 7 (2d6)")
    table.habits.dice = "app"
    play(table, "add_mooks", template="Rat", count=20, rolled=True)
    rolled = {state(table, name, "body") for name in table.names[1:]}
    assert rolled <= set(range(2, 13))
    assert len(rolled) > 1


def test_the_game_master_makes_a_choice_and_a_correction_changes_it():
    table = under(
        "[rule r] | do = choose fate | [choice fate] | made by = game master",
        "Spare them = nothing | Maim them = lose 5",
    )
    play(table, "hit", "Ash", points=1, answers=["spare_them"])
    table.amend(1, fate="maim_them")
    assert state(table, "Ash", "body") == 4


def test_turn_rules_go_by_the_order_and_rest_rules_only_by_rest():
    table = under(
        "[counter n] | size = 99 | [rule a] | when = turn starts | if = n < 20 | do = add 1 to n",
        "[rule b] | when = turn ends | if = n < 20 | do = add 10 to n",
        "[rule c] | when = each period of rest | every = 1 h | do = heal 2",
        Ash={},
        Bo={},
    )
    play(table, "hit", "Bo", points=6)
    play(table, "turn_order", who=["Ash", "Bo"])
    play(table, "next_turn")
    assert state(table, "Bo", "n") == 1
    play(table, "next_turn")
    assert state(table, "Bo", "n") == 11
    play(table, "end_fight")
    wait(table, 1, "hours")
    play(table, "rest", amount=2, unit="hours")
    assert state(table, "Bo", "body") == 8


LOOPS = "[rule a]|do = choose b|[choice b]|while = 1|Go = choose c|[choice c]|while = 1|"
DOUBLING = "".join(f"[rule r{n}]|when = called|do = do r{n + 1}; do r{n + 1}|" for n in range(30))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "[rule a]|when = damage|do = damage 1",
            "Line 3, “[rule a]”: this goes round in a circle: A → A",
        ),
        ("[rule a]|when = damage|do = heal 1|[rule b]|when = healing|do = damage 1", "A → B → A"),
        ("[table a]|dice = d6|1 = roll b|[table b]|dice = d6|1 = roll a", "A → B → A"),
        ("[state a]|while = b|[state b]|while = not a", "A → B → A"),
        ("[state a]|while = up|standing = out", "circle: A → A"),
        ("[state a]|while = body < 3|raises = body", "circle: Body → A → Body"),
        (DOUBLING + "[rule r30]|when = called|do = die", "more than Sawbones can play"),
        ("".join(f"[rule a{n}]|do = {'lose 1d6; ' * 10}|" for n in range(20)), "Line 3, "),
        (LOOPS + "Go = lose 1d6", "at once"),
        ("[rule a]|do = ask " + "a from b to " * 1300 + '"', "at most 600 letters"),
        ("[rule a]|do = " + "“" * 15_000, "at most 600 letters"),
        ("[rule a]|do = lose " + "was " * 6 + "before " * 6, "nothing called"),
        ("[table a]|dice = 21d2|1 = die", "Line 4"),
        ("[rule a]|do = heal __import__('os')", "Line 4"),
        ("[rule a]|do = heal 9 ** 9 ** 9", "Line 4"),
        ("[rule a]|do = heal body.real", "nothing called “body.real”"),
        ("[rule a]|do = heal " + "(" * 60 + "1" + ")" * 60, "brackets"),
        ("[rule a]|do = heal " + "-" * 90 + "1", "deep"),
        ("[rule a]|do = heal 999d99", "at most 600"),
        ("[rule a]|if = 1d6 > 3|do = die", "Line 4, “if = 1d6 > 3”: dice can't"),
        ("[state a]|while = damage > 3", "“damage” has a value only"),
        ("[rule a]|do = die|do = explode", "Line 5, “do = explode”"),
        ("[table a]|dice = d6|high = die", "Line 5"),
        ("[creature rat]|speed = 3", "Line 4"),
        ("[counter body]", "names a track already"),
    ],
    ids=lambda text: text[:30],
)
def test_rules_that_could_hang_or_mislead_are_refused_with_the_place_named(text, said):
    assert said in refusal(table_of("custom"), "use_rules", text=BODY + text.replace("|", "\n"))


def test_a_rule_that_never_rests_cant_hang_a_long_wait():
    table = under("[counter n] | [rule r] | when = each round | do = set n to 1")
    assert "shorter steps" in refusal(table, "wait", amount=500, unit="weeks")


def test_long_rules_get_fewer_plays_in_a_look_ahead(monkeypatch):
    busy = (
        f"[rule r{n}] | when = each period | every = {n} s | do = heal 1; lose 1"
        for n in range(1, 49)
    )
    table = under(*busy)
    play(table, "hit", "Ash", points=5)
    timers_played, run = [], upkeep.Run
    monkeypatch.setattr(upkeep, "Run", lambda *args: timers_played.append(1) or run(*args))
    assert table.status("Ash")
    assert 0 < len(timers_played) < 7000


def test_care_with_too_many_ways_for_odds_is_still_offered():
    table = under("[treatment tonic] | heals = 20d6 | do = heal 20d6", Ash={"body": 999})
    play(table, "hit", "Ash", points=900)
    tonic = treatments(table, "Ash")["Tonic"]
    assert (tonic.refusal, tonic.worth > 0) == ("", True)


@pytest.mark.parametrize("kind", [kind for kind in KINDS.values() if kind.most > 1])
def test_one_part_past_its_limit_is_refused_by_its_line(kind):
    text = "".join(f"[{kind.kind} p{n}]\n" for n in range(kind.most + 1))
    reason = f"a game can have at most {kind.most} {kind.kind}s, not {kind.most + 1}."
    assert (kind.most + 1, reason) in Reading(text).wrong
