"""What holds in each printed game: edits can be taken back, and accounts and advice are whole."""

import random
from fractions import Fraction

import pytest

import sawbones
from sawbones.engine.limits import DAY
from sawbones.engine.odds import Cards, Chances
from sawbones.engine.play import read_form
from sawbones.engine.table import Term
from sawbones.games.sirius.harm import Hit
from sawbones.games.sirius.house_rules import SiriusRules
from sawbones.games.sirius.pools import PassOrFail
from sawbones.saves.format_3_printed import upgrade_inputs
from tables import advice, notes, play, refusal, state, table_of, treatments


def opened(table, action, **given):
    """Return the values that a form starts with on screen."""
    return read_form(table.actions[action], table.position, given, table.habits.remembered).values


@pytest.mark.parametrize(
    ("shock_armor", "ignored", "left"),
    [(False, False, (18, 14)), (True, True, (18, 14)), (True, False, (14, 18))],
)
def test_a_head_shot_is_fatal_unless_shock_armor_turns_it(shock_armor, ignored, left):
    table = table_of("sirius", Kit={"shock_armor": shock_armor})
    play(table, "hit", "Kit", damage="head", points=4, ignore_armor=ignored)
    assert state(table, "Kit", "bashing", "fatal") == left
    assert opened(table, "hit", who="c1")["damage"] == "fatal"


@pytest.mark.parametrize(("damage", "asked"), [("head", "verdict"), ("fatal", "out_roll")])
def test_only_a_critical_to_the_head_can_kill_through_shock_armor(damage, asked):
    table = table_of("sirius", Kit={"shock_armor": True})
    table.play("hit", "Kit", damage=damage, points=10)
    table.answer("fail")
    assert table.question.key == asked


@pytest.mark.parametrize("aptitude", ["Armor", "first_aid", "Shock_armor"])
def test_buying_back_an_aptitude_that_sounds_like_a_stat_changes_no_stat(aptitude):
    table = table_of("sirius", Kit={})
    play(table, "hit", "Kit", points=10, answers=["fail", "permanent_injury", aptitude, 1])
    before = table.state("Kit")
    play(table, "buy_back", "Kit", aptitude=aptitude)
    assert table.state("Kit") == before


def dots(count):
    return "house_rules", None, {"dots": [count] * 4}


def edit(**sheet):
    return "edit", "Ash", sheet


BLEEDING = {"fatal": 3, "bleeding": True, "passed_out": True}


@pytest.mark.parametrize(
    ("game", "hurt", "there", "back"),
    [
        ("sirius", BLEEDING, dots(2), dots(4)),
        ("sirius", {"fatal": 3, "passed_out": True}, dots(2), dots(4)),
        ("sirius", {"bashing": 3, "knocked_out": True}, dots(2), dots(4)),
        ("sirius", {"bashing": 6}, dots(1), dots(4)),
        ("sirius", {"fatal": 2, "bashing": 1}, edit(brawn=0), edit(brawn=2)),
        ("sirius", {"bashing": 2, "knocked_out": True}, edit(brawn=1), edit(brawn=2)),
        ("gamers", {"strength": 2}, edit(strength=3), edit(strength=7)),
        ("gamers", {"strength": 0}, edit(strength=1), edit(strength=7)),
        ("gamers", {"grit": 6}, edit(grit=1), edit(grit=7)),
        ("foregone", {"blood": 30}, edit(blood=4), edit(blood=45)),
        ("foregone", {"blood": 30}, edit(blood=30), edit(blood=45)),
        ("foregone", {"tears": -15}, edit(tears=10), edit(tears=20)),
        ("foregone", {"wound_days": 1}, edit(blood=8), edit(blood=45)),
        ("foregone", {"sweat": 9}, edit(blood=8), edit(blood=45)),
    ],
)
def test_changing_a_number_and_changing_it_back_leaves_them_as_they_were(game, hurt, there, back):
    table = table_of(game, Ash={})
    play(table, "correct", "Ash", **hurt)
    before = table.state("Ash")
    play(table, there[0], there[1], **there[2])
    (table,) = sawbones.loads(sawbones.dumps(table))
    play(table, back[0], back[1], **back[2])
    assert table.state("Ash") == before


def test_a_lowest_cap_that_is_set_and_set_back_costs_no_blood():
    table = table_of("foregone", {"cap_floor": 5}, Ash={"blood": 30})
    play(table, "peril", "Ash", track="wound", levels=5)
    for floor, left in ((0, (0, False)), (5, (5, True))):
        play(table, "house_rules", cap_floor=floor)
        assert state(table, "Ash", "blood", "conscious") == left


def test_points_that_play_has_changed_since_an_edit_are_the_ones_that_count():
    table = table_of("foregone", Ash={})
    play(table, "correct", "Ash", blood=30)
    play(table, "edit", "Ash", blood=20)
    play(table, "hit", "Ash", damage="normal", blood=5)
    play(table, "edit", "Ash", blood=45)
    assert state(table, "Ash", "blood") == 15


@pytest.mark.parametrize(
    ("result", "dice", "target", "holds"),
    [
        ("pass", 5, 6, True),
        ("pass", 3, 6, False),
        ("pass", 4, 5, True),
        ("pass", 5, 7, False),
        ("fail", 3, 6, True),
        ("fail", 5, 6, False),
        ("fail", 4, 5, False),
        ("fail", 4, 7, True),
    ],
)
def test_a_pass_or_fail_stands_only_for_dice_that_must_give_it(result, dice, target, holds):
    was = PassOrFail(SiriusRules(), [Term("", 4)])
    now = PassOrFail(SiriusRules(target=target), [Term("", dice)])
    assert now.still_holds(was.kind, result) is holds


def split_party():
    """Ash rests in a clinic with Doc, Bo travels through the wilds, and Cy is left out."""
    big = {"strength": 15}
    table = table_of("gamers", Ash=big, Bo=big, Cy=big, Doc={"physician": 2})
    for name in ("Ash", "Bo", "Cy"):
        play(table, "correct", name, strength=2)
    places = {"resting_2": ["Bo"], "surroundings": 2, "surroundings_2": -4, "physical_carer": "Doc"}
    play(table, "rest", resting=["Ash", "Bo"], split=True, **places)
    return table


def test_a_rest_says_who_rested_where_and_with_whom():
    entry = split_party().last_entry
    assert "Ash rests (Clinic), in the care of Doc. Bo rests (Wilds), with no" in entry.summary
    assert "Cy" not in entry.summary
    assert "place 3" not in entry.caption


def test_the_next_rest_starts_where_each_was_left():
    table = split_party()
    form = opened(table, "rest")
    assert (form["resting"], form["resting_2"]) == (["c1", "c2"], ["c2"])
    assert (form["surroundings"], form["surroundings_2"], form["physical_carer"]) == (2, -4, "c4")
    play(table, "correct", "Ash", strength=15)
    form = opened(table, "rest")
    assert (form["resting"], form["surroundings"], form["physical_carer"]) == (["c2"], -4, "none")


def test_a_new_hit_forgets_the_last_rest():
    table = split_party()
    play(table, "hit", "Cy", weapon="small", answers=[1, "reflexes"])
    assert "c3" in opened(table, "rest")["resting"]


def test_resting_warns_of_the_loss_that_waking_brings():
    table = table_of("gamers", Ash={})
    play(table, "correct", "Ash", strength=0, reflexes=0)
    assert "for good" in treatments(table, "Ash")["Rest"].risk
    assert any("for good" in note for note in notes(table, "rest"))


def test_nothing_asks_for_trauma_care_once_its_one_try_has_failed():
    table = table_of("gamers", Ash={}, Doc={})
    play(table, "correct", "Ash", strength=0, reflexes=0, endurance=0)
    assert any("need trauma care" in note for note in notes(table, "wait"))
    play(table, "trauma_care", "Ash", answers=[4])
    refusals = [option.refusal for option in treatments(table, "Ash").values()]
    assert not any("need" in text for text in [*notes(table, "wait"), *refusals])


def test_many_can_be_left_out_of_the_fatigue_at_once():
    table = table_of("gamers", Ash={}, Bo={}, Cy={})
    play(table, "hit", "Ash", weapon="small", answers=[1, "reflexes"])
    play(table, "end_fight", left_out=["Ash", "Cy"])
    assert [state(table, name, "endurance") for name in table.names] == [7, 6, 7]


def wounded():
    table = sawbones.sample_campaign("foregone", random.Random(1))
    play(table, "peril", "Boone", track="wound", levels=2)
    return table


@pytest.mark.parametrize("check", [0, 3])
def test_first_aid_names_its_healer_and_item_whatever_the_check(check):
    table = wounded()
    play(table, "first_aid", "Boone", healer="Doc Harrow", item="sutures", answers=[check])
    assert "by Doc Harrow uses 1 set of sutures" in table.last_entry.summary


def test_a_bet_shows_its_cards_and_its_whole_price():
    table = wounded()
    table.play("cauterize", "Boone", healer="Doc Harrow", heat="gunpowder")
    assert "gunpowder" in table.question.field.choices[0].hint
    cards, chances = table.question.details()
    assert [[bool(rank) for rank in ranks] for _, ranks in cards.hands] == [[True] * 3, [False] * 3]
    assert sum(share.chance for share in chances.plain) == 1
    assert len(chances.plain) < len(chances.rows)
    table.answer("bet")
    assert "by Doc Harrow with 1 charge of gunpowder" in table.last_entry.summary


def test_the_form_for_cauterizing_has_the_cards_face_down():
    (cards,) = advice(wounded(), "cauterize", Cards, who="Boone", healer="Ada Quill", deal="river")
    assert [ranks for _, ranks in cards.hands] == [[""] * 2, [""] * 5]


@pytest.mark.parametrize("action", ["first_aid", "trauma_care"])
def test_the_plain_outcomes_of_care_are_the_whole_of_it(action):
    table = table_of("gamers", Ash={}, Doc={"physician": 1})
    play(table, "correct", "Ash", strength=0, reflexes=0 if action == "trauma_care" else 3)
    (chances,) = advice(table, action, Chances, who="Ash")
    assert sum(share.chance for share in chances.plain) == 1
    assert chances.plain[0].chance == Fraction(21 if action == "first_aid" else 6, 36)


def test_lost_points_are_healed_up_to_the_cap():
    table = wounded()
    play(table, "correct", "Boone", blood=20)
    play(table, "heal", "Boone", points=99)
    assert state(table, "Boone", "blood") == 35
    assert "capped" in refusal(table, "heal", "Boone", points=1)


def test_time_warns_of_a_players_character_off_stage_who_will_not_heal():
    table = table_of("foregone", Ash={"group": "Away"})
    play(table, "peril", "Ash", track="wound", levels=2)
    play(table, "send_off", group="Away")
    assert any("until it is treated" in note and "Ash" in note for note in notes(table, "wait"))


@pytest.mark.parametrize(
    ("game", "setting", "value", "said"),
    [
        ("sirius", "die", 6, "It has 6 sides"),
        ("sirius", "target", 5, "A die of 5 or more"),
        ("sirius", "dots", [5, 3, 2, 1], "The levels have 5, 3, 2 and 1 dots"),
        ("sirius", "modifiers", [0, 0, -1, -3], "They are 0, 0, −1 and −3"),
        (
            "sirius",
            "fatal_rate",
            2 * DAY,
            "The book gives no rate. Here a point comes back every 2",
        ),
        ("sirius", "bleeding", "always", "Those who pass the roll bleed too"),
        ("gamers", "round_length", 10, "Each round moves the clock on by 10 s"),
        ("gamers", "first_aid_triumph", "replaces", "It heals 2 in all"),
        ("foregone", "cap_floor", 5, "A cap stops at 5"),
    ],
)
def test_a_rule_begins_with_what_this_campaign_plays(game, setting, value, said):
    position = table_of(game, {setting: value}).position
    (rule,) = [rule for rule in position.rules.book if rule.setting == setting]
    assert rule.text_under(position.house_rules).startswith(said)


@pytest.mark.parametrize(
    ("game", "blows"), [("sirius", [{"points": 15}]), ("gamers", [{"weapon": "medium"}] * 2)]
)
def test_a_hit_on_many_goes_on_from_each_answer_as_it_would_after_a_reload(game, blows):
    def played(reloads):
        table, luck = table_of(game, **{name: {} for name in "ABCDE"}), random.Random(3)
        for blow in blows:
            table.play("hit", table.names, **blow)
            while question := table.question:
                if reloads:
                    (table,) = sawbones.loads(sawbones.dumps(table))
                mercy = {"verdict": "permanent_injury", "aptitude": "Wits"}.get(question.key)
                rolled = question.dice.throw(luck)[0] if question.dice else question.field.default
                table.answer(mercy or rolled)
        return table.table.characters, table.last_entry.lines, table.last_entry.answers

    assert played(reloads=False) == played(reloads=True)


def test_each_answer_to_a_hit_on_many_plays_only_one_victim_again(monkeypatch):
    table, struck, strike = table_of("sirius"), [], Hit._strike
    play(table, "add_mooks", template="Guard", count=20)
    monkeypatch.setattr(Hit, "_strike", lambda *blow: struck.append(1) or strike(*blow))
    play(table, "hit", table.names, points=10, answers=["pass", 1] * 20)
    assert len(struck) == 3 * 20


def test_a_correction_keeps_the_cards_that_were_dealt():
    table = wounded()
    play(table, "cauterize", "Boone", healer="Doc Harrow", answers=["bet"])
    dealt = table.last_entry.answers[-1].faces
    table.amend(1, deal="river")
    more = table.last_entry.answers[-1].faces
    assert (more[:6], len(more)) == (dealt, 8)
    table.amend(1, deal="flop")
    assert table.last_entry.answers[-1].faces == dealt


def test_dealing_again_after_cancelling_gives_the_same_cards():
    table, hands = wounded(), []
    for _ in range(3):
        table.play("cauterize", "Boone", healer="Doc Harrow")
        hands.append(table.question.details()[0].hands)
        table.cancel()
    assert hands[0] == hands[1] == hands[2]


def test_a_rest_until_healed_keeps_its_length_when_an_earlier_hit_is_struck_out():
    table = table_of("gamers", Ash={})
    play(table, "hit", "Ash", weapon="small", answers=[3, "reflexes"])
    play(table, "rest", until="healed")
    clock = table.table.clock
    table.strike(2)
    assert (table.table.clock, table.left_out) == (clock, ())


def test_a_head_shot_from_an_older_save_stays_bashing_when_it_is_played_again():
    inputs = {"damage": "head", "points": 4}
    upgrade_inputs("hit", inputs)
    table = table_of("sirius", Kit={}, Juno={})
    play(table, "hit", "Juno", points=1)
    play(table, "hit", "Kit", **inputs)
    table.amend(2, points=2)
    assert state(table, "Kit", "bashing", "fatal") == (14, 18)
