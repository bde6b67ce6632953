"""What the table and its sheets draw, and where their buttons lead."""

import pytest

from browser.positions import aftermath, fight, party, play
from sawbones.engine.forms import Number
from sawbones.engine.game import Bar, Boxes, Clock, Counter, Dots, Slots
from sawbones.ui.parts.fields import FieldPainter
from sawbones.ui.parts.meters import meters
from sawbones.ui.state import Draft
from ui.fake_game_master import FakeGameMaster, Tree, text_of


def at(campaign):
    return FakeGameMaster().sit_down(campaign)


def styled(root, style):
    return [element for element in root.iter() if style in element.get("class", "").split()]


def on_screen(gm, style):
    return styled(Tree(gm.phone.source).root, style)


def test_the_dying_row_has_the_deadline_and_opens_the_best_help():
    gm = at(fight("sirius"))
    (rescue,) = on_screen(gm, "rescue")
    assert "45 min" in text_of(rescue)
    gm.tap("First Aid 94% by Juno for Kit")
    assert gm.phone.app.screen.sheet.action == "stabilize"


def test_the_best_help_follows_a_healer_who_falls():
    gm = at(fight("sirius"))
    juno = gm.phone.campaign["Juno"].id
    frame = gm.phone.app.handle("play", f'["correct", {{"who": "{juno}", "bashing": 0}}]')
    assert "Juno" not in frame.parts[f"row-{gm.phone.campaign['Kit'].id}"]


def test_the_strip_has_the_whole_order_and_marks_who_has_acted():
    campaign = party("sirius", mooks=2)
    play(campaign, "turn_order", who=["Tarn", "Guards", "Kit"])
    play(campaign, "next_turn")
    gm = at(campaign)
    assert text_of(on_screen(gm, "turns")[0]).endswith("Tarn Guards (now) Kit")
    assert [text_of(place) for place in on_screen(gm, "spent")] == ["Tarn"]


def test_a_fight_hides_what_is_not_about_it():
    at(aftermath("foregone")).expect_in("table-foot", "Supplies")
    at(fight("foregone")).expect_not_in("table-foot", "Supplies")


def test_the_last_result_draws_its_dice_and_what_changed_through_later_rounds():
    campaign = party("gamers", dice="app", mooks=1)
    campaign.play("hit", "Thug 1", weapon="medium")
    faces = campaign.last_entry.answers[0].faces
    left = max(0, 7 - sum(map(int, faces)))
    play(campaign, "next_round")
    (glance,) = on_screen(at(campaign), "glance")
    assert [die.text for die in styled(glance, "die")] == faces
    assert f"7 › {left}" in text_of(glance)


def test_ending_a_fight_has_a_line_for_each_whom_it_changes():
    gm = at(fight("foregone", mooks=3))
    gm.tap("End fight")
    (line,) = on_screen(gm, "changes")[0]
    assert text_of(line).startswith("Boone")
    assert [text_of(tag) for tag in styled(line, "tag")] == ["Wound 2, untreated"]


def test_a_blast_is_drawn_as_one_line_for_those_whom_it_hurt_alike():
    campaign = party("sirius", mooks=3)
    campaign.play("hit", ["Guard 1", "Guard 3"], damage="fatal", points=4)
    (line,) = on_screen(at(campaign), "moved")
    assert text_of(line) == "Guard 1 and 3 Fatal 18 › 14"


def test_the_rest_of_the_rolls_are_offered_only_once_there_has_been_one():
    gm = at(party("gamers"))
    gm.tap_row("Mara")
    gm.tap_value("medium")
    assert "Stop asking" not in text_of(on_screen(gm, "sheet")[0])
    gm.tap_value(9)
    gm.tap_card("Stop asking")
    assert gm.saved().question is None
    assert gm.saved().last_entry.action == "hit"


def test_an_entrys_rules_wait_behind_the_help_icon():
    gm = at(fight("sirius"))
    gm.open_result()
    assert not on_screen(gm, "printed")
    gm.tap("Help")
    assert on_screen(gm, "printed")


def test_a_rest_lists_the_mooks_once_they_are_asked_for():
    campaign = aftermath("gamers", mooks=2)
    gm = at(campaign)
    gm.tap("Time", "Rest")
    assert "Thug 1" not in text_of(on_screen(gm, "many")[0])
    gm.tap("2 mooks")
    assert "Thug 1" in text_of(on_screen(gm, "many")[0])


def test_an_armor_class_is_on_the_row_but_is_no_cost_of_the_fight():
    campaign = party("fifth_edition")
    play(campaign, "hit", "Pip", points=7)
    gm = at(campaign)
    assert [text_of(tag) for tag in styled(on_screen(gm, "row")[2], "tag")] == ["15"]
    gm.command("go", "aftermath")
    (cost,) = on_screen(gm, "name-and-tags")
    assert [text_of(tag) for tag in styled(cost, "tag")] == ["Hit points 21 › 14"]


def test_cards_are_drawn_and_their_odds_are_one_bar():
    gm = at(aftermath("foregone"))
    gm.command("open", ["cauterize", {"who": gm.phone.campaign["Boone"].id}])
    gm.tap("Deal")
    dealt = [answer.value for answer in gm.phone.campaign.so_far.answers]
    assert [card.text for card in on_screen(gm, "playing-card")] == [*dealt, None, None, None]
    widths = [float(part.get("width")[:-1]) for part in on_screen(gm, "odds")[0].iter("rect")]
    assert sum(widths) == pytest.approx(100, abs=0.05)


def test_the_keypad_enters_a_number_and_rubs_out_a_slip():
    gm = at(party("sirius", dice="app"))
    gm.tap_row("Kit")
    gm.tap("More: Points of damage", "Keypad", "2", "8", "Rub out", "3", "Use 23")
    assert gm.saved().last_entry.inputs["points"] == 23


def test_tens_and_units_make_one_number_in_either_order():
    gm = at(party("foregone"))
    gm.tap_row("Boone")
    gm.tap("4", "30", "20")
    gm.tap_value("normal")
    assert gm.saved().state("Boone")["blood"] == 50 - 24


def test_every_result_of_a_d100_is_two_taps_from_a_few_keys():
    d100, reached = Number("Roll", 1, 100, grid=range(1, 101), name="roll"), set()
    for ten in range(0, 101, 10):
        drawn = FieldPainter(Draft({"roll": str(ten)}), {}).trigger(d100)
        keys = list(Tree(str(drawn)).root.iter("button"))
        assert len(keys) <= 23
        assert f"{ten}+" in map(text_of, keys)
        reached |= {int(key.get("value")) for key in keys if key.get("value")}
    assert reached == set(range(1, 101))


def test_small_print_waits_behind_the_help_icon_and_opening_it_changes_nothing():
    gm = at(party("sirius"))
    gm.tap("Hit several")
    gm.tick("Kit")
    gm.expect_not_in("sheet", "our ruling")
    gm.tap("Help")
    gm.expect_in("help", "our ruling")
    gm.tap_value(3)
    assert gm.saved().state("Kit")["fatal"] == 15


@pytest.mark.parametrize("ways", [["New character"], ["Paste a party", "New character"]])
def test_off_stage_holds_through_every_way_of_adding(ways):
    gm = at(party("sirius"))
    gm.command("open", ["add_mooks", {"off_stage": True}])
    gm.tap(*ways)
    gm.type("Name", "The Baron")
    gm.tap("Add")
    assert not gm.saved()["The Baron"].on_stage


@pytest.mark.parametrize(
    ("meter", "said"),
    [
        (Bar("Blood", 24, 50, cap=30), "Blood 24/30"),
        (Bar("Hit points", -3, 9, extra=5), "Hit points −3/9 +5 temporary"),
        (Dots("Fatal", 3, (6, 4)), "Fatal 3"),
        (Boxes("Stress", (True, False, False), (1, 2, 3)), "Stress 1 of 3 ticked"),
        (Clock("Healing", 1, 4), "Healing 1/4"),
        (Counter("Failures", 2, 3), "Failures 2 of 3"),
        (Slots("Harm", (("Mild", "<b>Winded"), ("Severe", ""))), "Mild <b>Winded"),
    ],
)
def test_every_meter_is_in_words_too(meter, said):
    assert text_of(Tree(str(meters([meter]))).root) == said
