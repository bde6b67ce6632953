"""The odds and timelines of The Foregone Trail, against icepool and seeded play."""

from collections import Counter
from fractions import Fraction

import pytest
from icepool import Deck

import sawbones
from chances import assert_agree, exact, played
from sawbones.engine.limits import DAY
from sawbones.engine.odds import Chances, Note, Timeline
from sawbones.games.foregone import rulebook as rules
from tables import advice, hints, play, state, table_of, treatments

ROWS = (16, 11, 6, 4, 0, -3, -99)  # the least margin of each row, best first


def ada(house=None, **levels):
    table = table_of("foregone", house, Ada={}, Doc={"tier": "mid"})
    play(table, "supplies", bandage=5, splint=1)
    for track, level in levels.items():
        play(table, "peril", "Ada", track=track, levels=level)
    return table


def rows_by_icepool(cards, against, ace=11, seen=()):
    deck = Counter(dict.fromkeys(range(2, 10), 4) | {10: 16, ace: 4}) - Counter(seen)
    margin = Deck(deck).deal(cards - len(seen)).sum() + sum(seen) - against
    chances = exact(margin.map(lambda it: next(row for row in ROWS if it >= row)))
    return [chances.get(row, 0) for row in ROWS]


def chances_of(shown):
    return [chance for _, chance in shown.rows]


@pytest.mark.parametrize("ace", [11, 1])
@pytest.mark.parametrize(
    ("tier", "deal", "level", "cards", "against"),
    [
        ("low", "flop", 1, 4, 16),
        ("mid", "turn", 5, 6, 35),
        ("high", "flop", 5, 5, 30),
        ("expert", "river", 1, 8, 16),
    ],
)
def test_each_rows_chance_before_the_deal(ace, tier, deal, level, cards, against):
    table = ada({"ace": 1} if ace == 1 else None, wound=level)
    (shown,) = advice(table, "cauterize", Chances, who="Ada", healer="other", tier=tier, deal=deal)
    assert chances_of(shown) == rows_by_icepool(cards, against, ace)
    assert sum(chances_of(shown)) == 1
    assert {rules.DECK, rules.BURN_GAPS} <= shown.rules_used


def test_each_real_card_seen_changes_the_odds():
    table = ada(wound=5)
    table.play("cauterize", "Ada", healer="Doc", dealer="table")
    seen = []
    for card, worth in [("A", 11), ("K", 10), ("A", 11), ("2", 2)]:
        table.answer(card)
        seen.append(worth)
        cards, shown = table.question.details()
        assert chances_of(shown) == rows_by_icepool(5, 35, seen=seen)
    assert [ranks for _, ranks in cards.hands] == [["A", "K"], ["A", "2", ""]]


def test_the_cards_that_the_app_deals_change_the_odds():
    table = ada(wound=5)
    table.play("cauterize", "Ada", healer="Doc")
    faces = {"J": 10, "Q": 10, "K": 10, "A": 11}
    seen = [faces.get(it.value) or int(it.value) for it in table.unfinished.answers]
    assert len(seen) == 2
    assert chances_of(table.question.details()[1]) == rows_by_icepool(5, 35, seen=seen)


def test_there_are_no_odds_for_a_wound_that_is_not_there():
    assert advice(ada(), "cauterize", Chances, who="Ada") == []


@pytest.mark.parametrize("house", [None, {"ace": 1, "level_drops": "below"}])
def test_the_cards_fall_as_the_odds_say(house):
    table, care = ada(house, wound=5), {"who": "Ada", "healer": "Doc"}
    keys = ("wound", "wound_treated", "injury")

    def result(end):
        return tuple(end.states["Ada"][key] for key in keys)

    odds = table.odds("cauterize", care | {"dealer": "table"}, result, {"bet": "bet"})
    seen = played(table, "cauterize", care, lambda it: state(it, "Ada", *keys), 800, {"bet": "bet"})
    assert len(seen) >= 6
    assert_agree(odds, seen)


def test_the_check_shows_what_each_value_would_do():
    table, care = ada(injury=3), {"who": "Ada", "healer": "Doc", "item": "splint"}
    table.play("first_aid", **care)
    field = table.question.field
    table.cancel()
    assert field.hint(0) == "no change"
    assert field.hint(2) == "level 2, 4\u00a0days\u00a0left"
    for check in field.grid[1:]:
        play(table, "first_aid", **care, answers=[check])
        level, days = state(table, "Ada", "injury", "injury_days")
        assert field.hint(check).startswith(f"level {level}, {days}\u00a0day")
        table.undo()


def test_no_odds_are_invented_for_the_check():
    table = ada(injury=3)
    assert advice(table, "first_aid", Chances, who="Ada") == []
    assert "%" not in treatments(table, "Ada")["First aid on the injury"].gain
    with pytest.raises(sawbones.Refusal, match="the table decides it"):
        table.odds("first_aid", {"who": "Ada"}, lambda end: end.states["Ada"]["injury"])
    assert table.odds(
        "first_aid", {"who": "Ada"}, lambda end: end.states["Ada"]["injury"], {"check": 6}
    ) == {2: Fraction(1)}


def test_the_hit_sheet_says_which_hit_will_drop_her_once_it_bites():
    table = ada(wound=2)
    play(table, "hit", "Ada", damage="enhanced")
    assert hints(table, "hit", "damage", who=["Ada"]) == {
        "normal": [],
        "enhanced": ["reaches level\u00a04"],
        "maximum": ["will pass out"],
    }


@pytest.mark.parametrize(
    ("house", "days"), [(None, [14, 21, 24, 25]), ({"level_drops": "below"}, [1, 15, 22, 25])]
)
def test_the_timeline_gives_the_day_on_which_each_level_drops(house, days):
    (ahead,) = advice(ada(house, illness=4), "wait", Timeline)
    assert [step.at / DAY for step in ahead.steps] == days
    assert ahead.steps[0].words == f"Ada's illness is level 3, with {25 - days[0]} days to heal."
    assert ahead.steps[-1].words == "Ada's illness has healed."


def test_triage_weighs_first_aid_against_the_hot_iron():
    options = treatments(ada(wound=5), "Ada")
    assert list(options)[:2] == ["First aid on the wound", "Cauterize"]
    rows = rows_by_icepool(5, 35)
    assert [round(100 * it) for it in (sum(rows[:5]), sum(rows[:4]))] == [63, 39]
    assert options["Cauterize"].gain == (
        "Doc (Mid), on the flop: 63% to treat it, and 39% to lower its level too."
    )
    burned = sum(rows[1:4]) + rows[6]
    assert options["Cauterize"].risk == f"{round(100 * burned)}% to injure Ada. Doc spends 3 Sweat."


def test_triage_prefers_the_iron_when_the_cards_can_hardly_miss():
    table = ada(wound=3)
    play(table, "edit", "Doc", tier="expert")
    assert next(iter(treatments(table, "Ada"))) == "Cauterize"


def test_triage_counts_the_treated_injury_that_a_burn_would_undo():
    table = ada(wound=4)
    play(table, "edit", "Doc", tier="expert")
    assert next(iter(treatments(table, "Ada"))) == "Cauterize"
    play(table, "correct", "Ada", injury_days=23, injury_treated=True)
    allowed = {label: it for label, it in treatments(table, "Ada").items() if not it.refusal}
    assert next(iter(allowed)) == "First aid on the wound"
    assert "treated injury untreated again" in allowed["Cauterize"].risk


def test_triage_turns_to_a_healer_who_can_use_what_is_left():
    table = ada(wound=3)
    play(table, "edit", "Doc", tier="expert")
    play(table, "supplies", bandage=0, sutures=2)
    table.habits.remembered["healer"] = table["Ada"].id
    option = treatments(table, "Ada")["First aid on the wound"]
    assert "Doc (Expert)" in option.gain
    play(table, option.offer.action.id, **option.offer.action.inputs, answers=[1])
    assert table.table.shared.sutures == 1


def test_care_says_beforehand_that_its_cost_will_fell_the_healer():
    table = ada(wound=3)
    play(table, "peril", "Doc", track="injury", levels=5)
    play(table, "life_force", "Ada", points=25)  # so that she can't treat herself
    options = treatments(table, "Ada")
    for label, action, spent in (
        ("First aid on the wound", "first_aid", "1 bandage, 2 Sweat"),
        ("Cauterize", "cauterize", "3 Sweat"),
    ):
        cost = f"spends {spent} and 20 Tears"
        (note,) = advice(table, action, Note, **options[label].offer.action.inputs)
        for text in (options[label].risk, note.text):
            assert cost in text
            assert text.endswith("and will pass out.")
        assert rules.HEALERS_COSTS in options[label].rules_used & note.rules_used


def test_a_peril_says_who_would_pass_out_and_names_its_rulings():
    table = ada()
    shown = hints(table, "peril", "levels", who=["Ada"], track="wound")
    assert shown["4"] == ["reaches level\u00a04"]
    assert shown["5"] == ["passes out"]
    assert rules.DAYS in advice(table, "peril", Note, who=["Ada"])[0].rules_used


def test_harm_to_several_shows_the_worst_among_them():
    table, both = ada(wound=3), ["Ada", "Doc"]
    assert hints(table, "hit", "damage", who=both)["maximum"] == ["will pass out"]
    shown = hints(table, "peril", "levels", who=both, track="wound")
    assert shown["1"] == ["reaches level\u00a04"]
