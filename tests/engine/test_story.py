"""A correction changes what was corrected, and leaves the rest of the story as it was."""

import random

import pytest

import sawbones
from random_play import answer_somehow, any_inputs
from sawbones.engine.campaign.handing_off import campaign_like, card_of, delivery_of
from sawbones.games.registry import REGISTRY
from tables import play, refusable, state, table_of, wait


def finish(table, luck):
    while table.question:
        if table.question.key == "warning":
            table.answer("carry_on")
        else:
            answer_somehow(table, luck)


def try_to(table, luck, action, inputs=None):
    with refusable(table):
        inputs = any_inputs(table, table.action(action), luck) if inputs is None else inputs
        table.begin(action, inputs)
        finish(table, luck)


def hit_someone(table, luck):
    inputs = any_inputs(table, table.action("hit"), luck)
    try_to(table, luck, "hit", inputs | {"who": [luck.choice(table.table.on_stage).id]})


def sent_and_returned(table, luck):
    card = card_of(table, luck.choice(table.table.party).id)
    away = campaign_like(card)
    away.admit(delivery_of(card, away))
    away.luck = luck
    hit_someone(away, luck)
    table.admit(delivery_of(card_of(away, *away.table.characters), table))


def an_evening(game, luck):
    table = sawbones.sample_campaign(game, luck)
    table.play("add_many", text="Ana\nBo\nCy")
    try_to(table, luck, "add_mooks", {"count": 2, "group": "Vanguard"})
    try_to(table, luck, "add_mooks", {"count": 2, "group": "Reserve", "off_stage": True})
    boss = {"name": "Boss", "role": "game_master", "group": "Reserve"}
    try_to(table, luck, "add", boss)
    hit_someone(table, luck)
    slots = [*(it.id for it in table.table.party[-3:]), "group:Vanguard"]
    try_to(table, luck, "turn_order", {"who": luck.sample(slots, len(slots))})
    moves = {
        "hit": 9,
        "next_turn": 14,
        "next_round": 1,
        "wait": 2,
        "condition": 2,
        "bring_on": 1,
        "send_off": 0.3,
        "add_mooks": 0.5,
        "clear_defeated": 1,
        "edit": 0.5,
        "house_rules": 0.3,
        "hand_off": 0.7,
    }
    for move in luck.choices(list(moves), list(moves.values()), k=30):
        if not (table.table.party and table.table.on_stage):
            break
        if move == "hit":
            hit_someone(table, luck)
        elif move == "hand_off":
            sent_and_returned(table, luck)
        elif move == "wait":
            until = luck.choice(["time", "next"])
            try_to(table, luck, move, {"amount": 2, "unit": "minutes", "until": until})
        else:
            try_to(table, luck, move)
    return table


def scenes(table, count):
    """Return how things stood after each of the last entries, which is all but who was hurt."""
    return [
        {
            "action": entry.action,
            "who": entry.inputs.get("who"),
            "clock": after.clock,
            "round": after.round,
            "turn": after.turn,
            "cast": {who: (it.name, it.on_stage) for who, it in after.characters.items()},
        }
        for entry, after in table.latest_steps(count)
    ]


def first_rolls(entry):
    rolls = (it for it in reversed(entry.answers) if it.dice and isinstance(it.value, int))
    return {(it.key, it.who, it.dice): it.value for it in rolls}


def make_a_correction(table, luck, back, entry):
    if entry.action == "add_many":
        table.amend(back, text=luck.choice(["Bo\nCy", "Cy\nAna\nBo", "Dee\nAna\nBo\nCy"]))
    elif entry.action == "hit" and luck.random() < 0.7:
        table.amend(back, who=luck.choice(table.position_before(back).table.on_stage).name)
    else:
        table.strike(back)
    finish(table, luck)


@pytest.mark.parametrize("game", REGISTRY)
def test_every_later_entry_keeps_its_people_round_turn_time_and_dice(game):
    compared = 0
    for seed in range(12):
        luck = random.Random(seed)
        table = an_evening(game, luck)
        log = list(table.log)
        slips = ("hit", "add_many", "add_mooks", "condition")
        places = [n for n, entry in enumerate(log[:-1]) if entry.action in slips]
        for place in luck.sample(places, 3):
            later = len(log) - place - 1
            was = scenes(table, later)
            with refusable(table):
                make_a_correction(table, luck, later + 1, log[place])
            if not table.undo_is_a_correction:
                continue
            dropped = [it.entry for it in table.left_out if not it.in_part]
            pairs = zip(log[place + 1 :], was, strict=True)
            kept = [pair for pair in pairs if all(pair[0] is not entry for entry in dropped)]
            assert_the_same_story(kept, table, cast_may_differ=log[place].action.startswith("add"))
            compared += len(kept)
            table.undo()
    assert compared > 200


def assert_the_same_story(kept, table, cast_may_differ):
    entries = list(table.log)[len(table.log) - len(kept) :]
    for (old, was), new, now in zip(kept, entries, scenes(table, len(kept)), strict=True):
        both = was["cast"].keys() & now["cast"].keys()
        assert cast_may_differ or table.left_out or both == was["cast"].keys() == now["cast"].keys()
        assert {who: now["cast"][who] for who in both} == {who: was["cast"][who] for who in both}
        if was["round"] > 1 or was["turn"]:
            assert (now["round"], now["turn"]) == (was["round"], was["turn"])
        assert (now["action"], now["clock"]) == (was["action"], was["clock"])
        assert now["who"] == was["who"] or set(now["who"]) < set(was["who"])
        rolls = first_rolls(old)
        assert all(rolls.get(key, value) == value for key, value in first_rolls(new).items())


def back_to(table, action):
    """Return how far back the first entry of this action is."""
    return len(table.log) - [entry.action for entry in table.log].index(action)


def test_a_group_that_no_longer_falls_takes_no_turn_from_anyone():
    table = table_of("sirius", Ana={}, Bo={})
    play(table, "add_mooks", template="Marine", count=1)
    play(table, "add_mooks", template="Ganger", count=2)
    play(table, "turn_order", who=["Ana", "Marines", "Bo", "Gangers"])
    play(table, "condition", "Bo", name="Blinded", amount=3)
    play(table, "hit", "Marine 1", points=30)
    while table.round < 4:
        play(table, "next_turn")
    table.amend(back_to(table, "hit"), who="Ganger 1")
    assert (table.round, table.turn, state(table, "Bo", "conditions")) == (4, "Ana", [])


def test_striking_out_the_hit_that_began_a_fight_keeps_its_rounds():
    table = table_of("sirius", Kit={})
    play(table, "hit", "Kit", points=1)
    play(table, "next_round")
    play(table, "next_round")
    table.strike(3)
    assert table.round == 3


def test_striking_out_a_turn_moves_the_later_turns():
    table = table_of("sirius", Kit={}, Juno={}, Tarn={})
    play(table, "turn_order", who=["Kit", "Juno", "Tarn"])
    for _ in range(3):
        play(table, "next_turn")
    table.strike(2)
    assert (table.round, table.turn) == (1, "Tarn")


def test_a_wait_until_healed_keeps_its_length():
    table = table_of("sirius", {"fatal_rate": "1 day"}, Kit={})
    play(table, "hit", "Kit", points=2)
    play(table, "wait", until="healed")
    clock = table.table.clock
    table.amend(2, points=5)
    assert (table.table.clock, state(table, "Kit", "fatal")) == (clock, 15)


@pytest.mark.parametrize(
    ("text", "hurt"),
    [
        ("Bo\nCy", "Bo"),
        ("Cy\nBo\nAna", "Bo"),
        ("Ana\nBob\nCy", "Bob"),
        ("Bob\nCy", "Bob"),
        ("Dee\nAna\nBo\nCy", "Bo"),
        ("Ana\nCy\nDee", None),
    ],
)
def test_a_wound_stays_with_its_character_when_the_paste_is_corrected(text, hurt):
    table = table_of("sirius")
    play(table, "add_many", text="Ana\nBo\nCy")
    play(table, "hit", "Bo", points=3)
    table.amend(2, text=text)
    assert [name for name in table.names if state(table, name, "fatal") < 18] == [hurt] * bool(hurt)


def failed_by_the_app(seed):
    table = table_of("sirius", Kit={"brawn": 1, "armor": 0})
    table.habits.dice, table.luck = "app", random.Random(seed)
    table.play("hit", "Kit", points=11, damage="bashing")
    return table, table.last_entry.answers[0]


def test_a_kept_roll_is_read_again_from_its_faces_and_missing_dice_are_rolled():
    tries = map(failed_by_the_app, range(20))
    table, was = next(it for it in tries if it[1].faces == ["5"] or it[1].faces == ["4"])
    table.amend(2, brawn=3)
    now = table.last_entry.answers[0]
    assert (len(now.faces), now.faces[0]) == (5, was.faces[0])
    assert now.value == ("pass" if max(map(int, now.faces)) >= 6 else "fail")


def test_a_kept_roll_is_read_against_a_corrected_target():
    table = table_of("sirius", {"target": 8}, Kit={"brawn": 1})
    table.habits.dice = "app"
    for seed in range(50):
        table.luck = random.Random(seed)
        table.play("hit", "Kit", points=11, damage="bashing")
        if table.last_entry.answers[0].faces == ["7"]:
            break
        table.undo()
    assert table.last_entry.answers[0].value == "fail"
    table.amend(3, target=5)
    assert table.last_entry.answers[0][1:4] == ("pass", "app", ["7"])


def test_a_failure_with_real_dice_is_asked_again_once_there_are_more_of_them():
    table = table_of("sirius", Kit={"brawn": 1})
    play(table, "hit", "Kit", points=11, damage="bashing", answers=["fail", 2])
    table.amend(2, brawn=3)
    assert table.question.key == "critical"


def test_a_new_roll_is_shown_in_the_preview_and_kept_through_a_reload():
    table, _ = failed_by_the_app(1)
    table.start_correction(2, {"brawn": 3})
    rolls = [answer for _, answer in table.correction.replay.new_rolls]
    (copy,) = sawbones.loads(sawbones.dumps(table))
    assert [answer for _, answer in copy.correction.replay.new_rolls] == rolls != []


@pytest.mark.parametrize("were_off_stage", [True, False])
def test_a_boss_stays_where_they_were_when_their_group_is_corrected(were_off_stage):
    table = table_of("sirius", Kit={})
    play(table, "add_mooks", template="Guard", count=2, off_stage=were_off_stage)
    play(table, "add", name="Boss", role="game_master", group="Guards")
    table.amend(2, off_stage=not were_off_stage)
    assert state(table, "Boss", "on_stage") != were_off_stage
    table.strike(2)
    assert state(table, "Boss", "on_stage") != were_off_stage


def test_another_template_renames_the_mooks_and_later_entries_follow_them():
    table = table_of("sirius", Kit={})
    play(table, "add_mooks", template="Guard", count=2, off_stage=True)
    play(table, "bring_on", group="Guards")
    play(table, "turn_order", who=["Kit", "Guards"])
    play(table, "next_turn")
    play(table, "hit", "Guard 2", points=2)
    table.amend(5, template="Marine")
    assert (table.names, table.left_out) == (["Kit", "Marine 1", "Marine 2"], ())
    assert (table.turn, state(table, "Marine 2", "fatal")) == ("Marines", 18)


def test_later_mooks_keep_their_numbers():
    table = table_of("sirius")
    play(table, "add_mooks", template="Guard", count=2)
    play(table, "add_mooks", template="Guard", count=2)
    table.strike(2)
    assert table.names == ["Guard 3", "Guard 4"]


def test_a_blow_to_several_still_reaches_those_who_live():
    table = table_of("sirius", Kit={}, Juno={})
    play(table, "hit", "Kit", points=1)
    play(table, "hit", ["Kit", "Juno"], points=2)
    table.amend(2, points=30)
    assert state(table, "Juno", "fatal") == 16


def test_a_correction_behind_a_hand_off_holds_and_so_does_the_hand_offs_news():
    table = table_of("sirius", Kit={})
    play(table, "hit", "Kit", points=4)
    card = card_of(table, table["Kit"].id)
    away = campaign_like(card)
    away.admit(delivery_of(card, away))
    play(away, "heal", "Kit", points=1)
    play(away, "hit", "Kit", damage="bashing", points=2)
    table.admit(delivery_of(card_of(away, away["Kit"].id), table))
    wait(table, 1, "minutes")
    table.amend(3, points=6)
    assert state(table, "Kit", "fatal", "bashing") == (13, 16)
