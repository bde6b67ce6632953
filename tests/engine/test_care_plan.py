"""The Aftermath's plan: what it proposes, how it is played, and how a correction replays it."""

import random

import pytest

import sawbones
from random_play import answer_somehow, play_on
from sawbones.engine.actions.care_plan import Need, Wish, Wishes, plan_care
from sawbones.engine.actions.care_record import read_played, write_changes
from sawbones.games.registry import PRINTED, REGISTRY
from tables import play, refusal, state, table_of


def plan(table, changes=None):
    return plan_care(table.game, table.position, Wishes(changes or {}))


def lines(table, changes=None):
    """Each ticked line as its patient, its care and its healer."""
    name = {character.id: character.name for character in table.table.characters.values()}
    return [
        (name[line.need.who], line.way.name, name.get(line.healer))
        for line in plan(table, changes).ticked
    ]


def played(entry):
    return [line.name for line in read_played(entry.inputs["played"])]


def trail(supplies, doc="expert", **harm):
    """Each keyword is a traveller, with the track and the levels of their harm."""
    table = table_of("foregone", Doc={"tier": doc}, **{name: {} for name in harm})
    if supplies:
        play(table, "supplies", **supplies)
    for name, (track, levels) in harm.items():
        play(table, "peril", name, track=track, levels=levels)
    return table


def three_hurt():
    supplies = {"bandage": 6, "splint": 1, "sutures": 2}
    return trail(supplies, Ada=("wound", 1), Boone=("wound", 3), Sal=("injury", 2))


def test_each_gets_the_item_that_helps_and_none_is_wasted():
    table = three_hurt()
    assert lines(table) == [
        ("Boone", "Sutures", "Doc"),
        ("Sal", "Splint", "Doc"),
        ("Ada", "Bandage", "Doc"),
    ]
    left = plan(table).after.table.shared
    assert (left.bandage, left.splint, left.sutures) == (5, 0, 1)


def test_it_is_one_entry_and_one_undo_step_with_each_check_asked_in_turn():
    table = three_hurt()
    before, entries, asked = table.table, len(table.log), []
    table.play("treat_everyone")
    while table.question:
        asked.append(table.table.characters[table.question.who].name)
        (table,) = sawbones.loads(sawbones.dumps(table))
        table.answer(1)
    assert asked == ["Boone", "Sal", "Ada"]
    assert state(table, "Boone", "wound_treated", "wound_days") == (True, 4)
    assert (len(table.log), table.table.shared.sutures) == (entries + 1, 1)
    table.undo()
    assert table.table == before


def test_the_last_splint_goes_to_the_worst_injury():
    table = trail({"bandage": 2, "splint": 1}, Ada=("injury", 2), Boone=("injury", 4))
    assert lines(table) == [("Boone", "Splint", "Doc"), ("Ada", "Bandage", "Doc")]


def test_a_splint_is_used_on_a_small_injury_if_the_only_bandage_is_needed_for_a_wound():
    table = trail({"bandage": 1, "splint": 1}, Ada=("injury", 1), Boone=("wound", 1))
    assert sorted(lines(table)) == [("Ada", "Splint", "Doc"), ("Boone", "Bandage", "Doc")]


def test_whoever_goes_without_is_shown_with_the_reason_and_a_bet_is_left_unticked():
    table = trail({"bandage": 1}, Ada=("injury", 1), Boone=("wound", 3), Sal=("wound", 2))
    boone, *rest = plan(table).lines
    assert (boone.way.name, boone.ticked) == ("Bandage", True)
    assert sorted((line.way.name, line.ticked) for line in rest) == [
        ("Cauterize", False),
        ("First aid", False),
    ]
    assert all("nothing to treat" in (line.way.refusal or line.shortage) for line in rest)


def test_a_healer_gives_way_before_the_cost_would_fell_them():
    table = trail({"bandage": 9}, doc="mid", Ada=("injury", 2), Boone=("injury", 1))
    play(table, "correct", "Doc", sweat=3)
    assert [healer for *_, healer in lines(table)] == ["Doc", "Ada"]
    play(table, "treat_everyone", answers=[1, 1])
    assert state(table, "Doc", "sweat", "conscious") == (1, True)


def test_a_failed_check_is_tried_again_only_with_what_the_others_leave():
    table = trail({"bandage": 3}, Ada=("injury", 1), Boone=("injury", 3))
    play(table, "treat_everyone", answers=[0, 1, 0])
    patients = [line.who for line in read_played(table.last_entry.inputs["played"])]
    assert patients == [table[name].id for name in ("Boone", "Ada", "Boone")]
    assert (state(table, "Ada", "injury_treated"), table.table.shared.bandage) == (True, 0)


def test_a_line_can_be_unticked_or_given_another_item_or_healer():
    table = trail({"bandage": 3, "splint": 1}, Ada=("injury", 2), Boone=("injury", 4))
    ada, boone = (Need(table[name].id, "injury") for name in ("Ada", "Boone"))
    assert lines(table, {boone: Wish(unticked=True)}) == [("Ada", "Splint", "Doc")]
    changes = {ada: Wish("Splint", healer=table["Boone"].id)}
    assert lines(table, changes) == [("Ada", "Splint", "Boone"), ("Boone", "Bandage", "Doc")]
    play(table, "treat_everyone", changes=write_changes(changes), answers=[1, 1])
    assert played(table.last_entry) == ["Splint", "Bandage"]


def test_a_program_leaves_people_out_by_name():
    table = three_hurt()
    play(table, "treat_everyone", left_out=["Boone", "Sal"], answers=[1])
    assert played(table.last_entry) == ["Bandage"]


def test_enemies_neither_give_nor_get_the_partys_care():
    table = trail({"bandage": 5, "sutures": 5}, doc="low", Ada=("wound", 3))
    play(table, "add", name="Villain", role="game_master", tier="expert")
    play(table, "peril", "Villain", track="wound", levels=2)
    assert lines(table) == [("Ada", "Bandage", "Doc")]


def test_with_nothing_to_do_it_is_refused_with_the_cause():
    assert "waiting for care" in refusal(trail({}), "treat_everyone")
    assert "nothing to treat" in refusal(trail({}, Ada=("injury", 1)), "treat_everyone")
    for name in ("changes", "played"):
        assert "Sawbones wrote" in refusal(three_hurt(), "treat_everyone", **{name: "[[1]]"})


def bleeding():
    table = table_of("sirius", Kit={}, Tarn={}, Juno={"first_aid": 6})
    play(table, "correct", "Kit", fatal=3, bleeding=True, passed_out=True)
    play(table, "correct", "Tarn", fatal=1, bleeding=True, passed_out=True)
    return table


def test_whoever_dies_first_is_treated_first_and_until_it_works():
    table = bleeding()
    assert lines(table) == [("Tarn", "First Aid", "Juno"), ("Kit", "First Aid", "Juno")]
    play(table, "treat_everyone", answers=["fail", "pass", "pass"])
    patients = [line.who for line in read_played(table.last_entry.inputs["played"])]
    assert patients == [table[name].id for name in ("Tarn", "Tarn", "Kit")]
    assert not any(state(table, name, "bleeding") for name in ("Kit", "Tarn"))


def test_no_outsider_is_made_up_when_the_whole_party_is_out():
    table = bleeding()
    play(table, "correct", "Juno", bashing=0)
    assert "Nobody is up" in refusal(table, "treat_everyone")


def dockside():
    table = table_of("gamers", Mara={}, Osei={}, Doc={"physician": 2})
    table.habits.dice = "table"
    for name in ("Mara", "Osei"):
        play(table, "correct", name, endurance=3)
    return table


@pytest.mark.parametrize(("roll", "then"), [(12, ["First aid"]), (4, [])])
def test_first_aid_follows_trauma_care_only_if_that_works(roll, then):
    table = table_of("gamers", Mara={}, Doc={"physician": 2})
    play(table, "correct", "Mara", endurance=0, strength=0)
    assert [line.is_a_sequel for line in plan(table).ticked] == [False, True]
    table.play("treat_everyone")
    table.answer(roll)
    while table.question:
        table.let_app_answer()
    assert played(table.last_entry) == ["Trauma care", *then]


@pytest.mark.parametrize(("roll", "treated"), [(10, 2), (4, 1)])
def test_the_one_try_is_kept_for_a_better_healer_who_is_out(roll, treated):
    table = table_of("gamers", Mara={}, Doc={"physician": 3})
    play(table, "correct", "Mara", endurance=3)
    play(table, "correct", "Doc", strength=0)
    assert lines(table) == [("Doc", "First aid", "Mara"), ("Mara", "First aid", "Doc")]
    table.play("treat_everyone")
    table.answer(roll)
    while table.question:
        table.let_app_answer()
    assert len(played(table.last_entry)) == treated


def test_a_correction_that_leaves_one_line_out_keeps_the_others_dice():
    table = dockside()
    play(table, "treat_everyone", answers=[4, 9])
    assert (state(table, "Mara", "endurance"), state(table, "Osei", "endurance")) == (3, 5)
    table.strike(3)  # Mara was never hurt
    assert (table.question, state(table, "Osei", "endurance")) == (None, 5)
    assert "left out" in table.last_entry.summary


def test_a_correction_keeps_the_people_though_a_better_healer_turns_up():
    table = dockside()
    play(table, "edit", "Osei", physician=1)
    play(table, "treat_everyone", left_out=["Osei"], answers=[9])
    table.amend(2, physician=5)
    assert "by Doc" in table.last_entry.summary
    assert (state(table, "Mara", "endurance"), state(table, "Osei", "endurance")) == (5, 3)


def test_a_roll_within_it_can_be_corrected():
    table = dockside()
    play(table, "treat_everyone", answers=[4, 9])
    table.amend(1, roll=8)
    assert (state(table, "Mara", "endurance"), state(table, "Osei", "endurance")) == (5, 5)


def test_the_fifth_edition_gives_one_try_and_spends_no_kit_unasked():
    table = table_of("fifth_edition", Pip={"hit_points": 9}, Ilsa={"medicine": 5}, Tor={})
    play(table, "hit", "Pip", points=9)
    play(table, "end_fight")
    (line,) = plan(table).lines
    assert lines(table) == [("Pip", "First aid", "Ilsa")]
    assert [way.held for way in line.ways] == [False, True]
    play(table, "treat_everyone", answers=[2])
    assert state(table, "Pip", "dying")
    play(table, "treat_everyone", answers=[5, 2])
    assert state(table, "Pip", "stable")


@pytest.mark.parametrize("game", REGISTRY)
def test_whatever_it_proposes_can_be_played_and_begins_as_shown(game):
    played = 0
    for seed in range(6):
        luck = random.Random(seed)
        table = sawbones.sample_campaign(game, luck=luck)
        for _ in range(3):
            play_on(table, luck, 8, unless=("treat_everyone", "make_camp"))
            if table.table.fights:
                table.play("end_fight")
            while table.question:
                answer_somehow(table, luck)
            if not (ticked := plan(table).ticked):
                refusal(table, "treat_everyone")
                continue
            table.play("treat_everyone")
            while table.question:
                answer_somehow(table, luck)
            first = read_played(table.last_entry.inputs["played"])[0]
            assert first.inputs == ticked[0].way.action.inputs
            played += 1
    assert played or game not in PRINTED  # some of the others have no care but rest


def test_each_named_wound_shows_its_own_healer():
    table = trail({"bandage": 2}, Ada=("injury", 1), Boone=("injury", 2))
    for name in ("Ada", "Boone"):
        play(table, "name_wound", name, name="Sprain")
    changes = {Need(table["Ada"].id, "injury"): Wish(healer=table["Boone"].id)}
    play(table, "treat_everyone", changes=write_changes(changes), answers=[1, 1])
    healers = [table[name].wounds[0].healer for name in ("Ada", "Boone")]
    assert healers == ["Boone", "Doc"]
