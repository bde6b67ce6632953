"""The Foregone Trail's accounts, advice and defaults say what really happens."""

import random
from collections import Counter

import pytest

from random_play import play_on
from sawbones import Campaign, sample_campaign
from sawbones.engine.limits import DAY
from sawbones.engine.odds import Chances
from sawbones.engine.play import read_form
from sawbones.games.foregone.first_aid import FirstAid
from sawbones.games.foregone.patient import MOST_PENDING
from tables import advice, hints, notes, play, refusal, state, table_of, treatments, wait


def party(supplies=None, doc="expert", **levels):
    table = table_of("foregone", Ada={}, Doc={"tier": doc})
    play(table, "supplies", **supplies or {"bandage": 5, "gunpowder": 1})
    for track, level in levels.items():
        play(table, "peril", "Ada", track=track, levels=level)
    return table


def allowed(table, name):
    return {label: it for label, it in treatments(table, name).items() if not it.refusal}


def take(table, option, *answers):
    table.begin(option.offer.action.id, option.offer.action.inputs)
    for answer in answers:
        table.answer(answer)


def one_payment_from_death(table, name):
    play(table, "peril", name, track="injury", levels=5)
    play(table, "edit", name, tears=10)


def test_a_hit_takes_blood_at_once_and_its_wound_waits():
    table = party()
    play(table, "hit", ["Ada", "Doc"], damage="enhanced", blood=12)
    assert state(table, "Doc", "blood", "wound", "wound_pending") == (33, 0, 1)
    assert table.last_entry.summary_for(table["Ada"].id) == (
        "Ada loses 12 Blood, and now has 33. Ada now has 1 wound level due after the combat."
    )
    table.undo()
    assert state(table, "Ada", "blood", "wound_pending") == (45, 0)


@pytest.mark.parametrize(
    ("blood", "says", "conscious", "dead"),
    [
        (44, "reaches level\u00a02", True, False),
        (45, "passes out", False, False),
        (90, "dies", False, True),
    ],
)
def test_the_damage_buttons_follow_the_blood(blood, says, conscious, dead):
    table = party()
    assert hints(table, "hit", "damage", who=["Ada"], blood=blood)["maximum"] == [says]
    play(table, "hit", "Ada", damage="maximum", blood=blood)
    assert state(table, "Ada", "conscious", "dead") == (conscious, dead)
    assert state(table, "Ada", "wound_pending") == (0 if dead else 2)


def test_someone_who_is_already_out_is_not_said_to_pass_out():
    assert hints(party(wound=5), "hit", "damage", who=["Ada"])["normal"] == []


def test_harm_that_was_waiting_never_takes_effect_on_the_dead():
    table = party()
    play(table, "hit", "Ada", damage="maximum")
    play(table, "life_force", "Ada", points=90)
    play(table, "end_fight")
    assert "never takes effect" in table.last_entry.summary
    assert state(table, "Ada", "wound", "wound_pending") == (0, 0)
    assert "to heal" not in table.last_entry.text


@pytest.mark.parametrize(
    ("care", "answer"), [("first_aid", 3), ("cauterize", "bet")], ids=["first aid", "cauterize"]
)
def test_a_healer_who_dies_of_treating_themselves_is_not_treated(care, answer):
    table = party(wound=1)
    one_payment_from_death(table, "Ada")
    assert advice(table, care, Chances, who="Ada", healer="Ada") == []
    play(table, care, "Ada", healer="Ada", answers=[answer, "carry_on"])
    assert state(table, "Ada", "dead", "injury_treated", "wound_treated") == (True, False, False)
    assert table.last_entry.summary.startswith("Ada does not live to finish the treatment.")


def test_a_healer_who_dies_of_treating_another_still_treats_them():
    table = party(wound=2)
    one_payment_from_death(table, "Doc")
    play(table, "first_aid", "Ada", healer="Doc", answers=[1, "carry_on"])
    assert state(table, "Doc", "dead")
    assert state(table, "Ada", "wound_treated")


def test_the_result_of_a_deal_gives_its_cards_total_and_margin():
    table = party(wound=4)
    play(table, "cauterize", "Ada", answers=["bet"])
    dealt = table.last_entry.answers[-1]
    assert len(dealt.faces) == 6
    assert (
        f"The cards ({', '.join(dealt.faces)}) add up to {dealt.value}, which is "
        f"{dealt.value - 25} over the Break of 25."
    ) in table.last_entry.summary


def test_a_changed_house_rule_tells_of_the_level_and_the_points_that_it_changes():
    table = table_of("foregone", {"level_drops": "below"}, Ada={})
    play(table, "correct", "Ada", wound_days=5)
    play(table, "house_rules", level_drops="on_reaching")
    assert "Blood 30 → 25, Sweat 20 → 15" in table.last_entry.summary
    assert "Wound level 2 → 3" in table.last_entry.summary


def test_a_lowered_maximum_can_kill_and_the_form_says_so_first():
    table = party()
    play(table, "life_force", "Ada", points=65)
    assert "Ada dies." in notes(table, "edit", who="Ada", blood=20)[0]
    play(table, "edit", "Ada", blood=20)
    assert state(table, "Ada", "blood", "dead") == (-20, True)


def test_unticking_treated_allows_first_aid_again():
    table = party(injury=3)
    play(table, "first_aid", "Ada", answers=[1])
    play(table, "correct", "Ada", injury_treated=False)
    play(table, "first_aid", "Ada", answers=[1])
    assert state(table, "Ada", "injury_treated")


def test_waiting_names_only_what_it_leaves_and_nothing_of_the_dead():
    table = party(wound=5)
    play(table, "first_aid", "Ada", answers=[1])
    play(table, "peril", "Doc", track="injury", levels=2)
    play(table, "life_force", "Doc", points=90)
    assert [it for it in notes(table, "wait") if it.startswith("Waiting won't")] == [
        (
            "Waiting won't heal lost Blood, Sweat or Tears, which you give back by hand. "
            "That goes for Ada."
        )
    ]
    play(table, "wait", until="healed")
    assert state(table, "Ada", "wound", "conscious") == (0, False)


def test_the_cauterize_form_warns_that_a_burn_undoes_a_treated_injury():
    table = party(wound=4, injury=3)
    assert not any("untreated again" in it for it in notes(table, "cauterize", who="Ada"))
    play(table, "first_aid", "Ada", track="injury", answers=[1])
    assert "untreated again" in notes(table, "cauterize", who="Ada")[-1]


def test_triage_names_the_deal_that_its_odds_are_for():
    table = party(wound=4)
    play(table, "cauterize", "Ada", deal="river", answers=["no_bet"])
    option = treatments(table, "Ada")["Cauterize"]
    assert "river" in option.gain
    assert option.offer.action.deal == "river"


def test_regaining_starts_on_the_emptiest_pool():
    table = party()
    play(table, "life_force", "Ada", pool="blood", points=10)
    play(table, "life_force", "Ada", pool="tears", points=22)
    shown = hints(table, "life_force", "points", who="Ada", change="gain")
    assert "2" not in shown
    assert shown["3"] == ["comes round"]
    play(table, "life_force", "Ada", change="gain", points=3)
    assert state(table, "Ada", "blood", "tears", "conscious") == (35, 1, True)


def test_what_would_change_nothing_is_refused_with_the_reason():
    table = party(wound=5)
    regain = {"change": "gain", "points": 5}
    assert refusal(table, "life_force", "Doc", **regain) == "Doc's Blood is already full."
    assert "Sweat is capped at 0" in refusal(table, "life_force", "Ada", pool="sweat", **regain)
    assert refusal(table, "supplies", bandage=5) == "Nothing was changed."
    play(table, "peril", ["Ada", "Doc"], track="wound", levels=1)
    assert state(table, "Doc", "wound") == 1


def test_first_aid_is_not_advised_for_a_treated_wound_with_a_day_left():
    table = party(wound=1)
    play(table, "cauterize", "Ada", dealer="table", answers=["bet", 16])
    assert next(iter(allowed(table, "Ada"))) == "Wait 1 day"
    assert allowed(table, "Ada")["Wait 1 day"].gain == "That heals the wound."
    assert "can't make it heal sooner" in notes(table, "first_aid", who="Ada")[-1]


def test_a_healer_who_would_die_is_not_picked_over_one_who_can_pay():
    table = party(wound=3)
    one_payment_from_death(table, "Doc")
    table.habits.remembered["healer"] = table["Doc"].id
    for label in ("First aid on the wound", "Cauterize"):
        assert treatments(table, "Ada")[label].offer.action.healer == table["Ada"].id
    play(table, "first_aid", "Ada", answers=[1])
    assert not state(table, "Doc", "dead")


def test_triage_keeps_the_last_healer_and_says_who_would_do_better():
    table = party(injury=4)
    table.habits.remembered["healer"] = table["Ada"].id
    option = treatments(table, "Ada")["First aid on the injury"]
    assert option.offer.action.healer == table["Ada"].id
    assert option.risk.endswith("Doc (Expert) would do better.")


def test_triage_would_wake_a_better_healer_before_the_one_first_aid_is_used():
    table = party(injury=4)
    play(table, "life_force", "Doc", pool="sweat", points=35)
    label, option = next(iter(allowed(table, "Ada").items()))
    assert label == "Wake Doc first"
    table.begin("heal", option.offer.action.inputs | {"points": 5})
    assert next(iter(allowed(table, "Ada").values())).offer.action.healer == table["Doc"].id


def test_a_party_with_only_expert_items_is_told_so_and_offered_an_outside_healer():
    table = party({"sutures": 1}, doc="mid", wound=3)
    options = treatments(table, "Ada")
    label, needed = next(iter(options.items()))
    assert (label, needed.needed) == ("First aid on the wound", True)
    assert needed.refusal == "Doc (Mid) can't use the sutures: that takes Expert First Aid."
    take(table, options["Get outside help for the wound"], 1)
    assert state(table, "Ada", "wound_treated", "wound_days") == (True, 4)


def test_harm_that_is_still_waiting_is_the_care_that_is_needed():
    table = party()
    play(table, "hit", "Ada", damage="maximum", blood=5)
    options = treatments(table, "Ada")
    assert options["First aid on the wound"].needed
    assert options["First aid on the wound"].worth > options["Give back Blood"].worth


def test_an_item_above_the_healers_tier_is_refused_and_never_swapped():
    table = party({"bandage": 1, "sutures": 1}, wound=3)
    given = {"who": table["Ada"].id, "healer": table["Ada"].id, "item": "sutures"}
    on_screen = read_form(FirstAid, table.position, given, remembered={})
    assert on_screen.action.item == "sutures"
    assert "takes Expert" in refusal(table, "first_aid", "Ada", healer="Ada", item="sutures")


def test_gunpowder_is_never_picked_for_the_table():
    table = party(wound=4)
    play(table, "cauterize", "Ada", heat="gunpowder", answers=["no_bet"])
    assert "gunpowder" not in table.habits.remembered.values()


def test_a_mook_bets_unasked_only_when_the_app_deals():
    table = party(wound=4)
    play(table, "edit", "Doc", role="mook")
    table.play("cauterize", "Ada", healer="Doc", dealer="table")
    assert table.question.key == "bet"
    table.cancel()
    play(table, "cauterize", "Ada", healer="Doc", dealer="app")


def test_a_wait_stamps_each_thing_with_the_time_that_it_happened():
    table = party(illness=2)
    began = table.table.clock
    wait(table, 10, "days")
    eased, healed = [it for it in table.last_entry.lines if it.rule == "healing"]
    assert (eased.at - began, healed.at - began) == (3 * DAY, 4 * DAY)


def test_the_aftermath_looks_at_each_healer_once_however_many_are_hurt(monkeypatch):
    table = party({"bandage": 1, "splint": 1, "sutures": 1})
    play(table, "add_mooks", template="Bandit", count=30)
    for track in ("injury", "wound"):
        play(table, "peril", table.names, track=track, levels=3)
    skill_of, looked_at = FirstAid.skill_of, Counter()

    def watched(trail, traveller):
        looked_at[traveller.id] += 1
        return skill_of(trail, traveller)

    monkeypatch.setattr(FirstAid, "skill_of", staticmethod(watched))
    advisor, position = table.game.advisor, table.position
    for patient in table.table.on_stage:
        assert list(advisor.treatments(position, patient, {}))
    assert max(looked_at.values()) == 1


def test_those_off_stage_neither_heal_nor_come_first_for_a_scarce_item():
    table = party({"splint": 1}, injury=2)
    play(table, "add", name="Boone")
    play(table, "edit", "Doc", group="Away")
    play(table, "peril", "Boone", levels=3)
    play(table, "peril", "Doc", levels=4)
    play(table, "send_off", group="Away")
    table.habits.remembered["healer"] = table["Doc"].id
    option = treatments(table, "Ada")["First aid on the injury"]
    assert option.offer.action.healer != table["Doc"].id
    assert refusal(table, "first_aid", "Ada", healer="Doc") == "Doc is off stage."
    play(table, "treat_everyone", answers=[1])
    assert state(table, "Boone", "injury_treated")


def positions(count):
    for seed in range(count):
        luck = random.Random(seed)
        table = sample_campaign("foregone", luck)
        play_on(table, luck, 25, unless=("wait",))
        yield table, luck


def test_whatever_was_played_a_damage_button_says_what_the_hit_does():
    seen = set()
    for table, luck in positions(40):
        for victim in [it for it in table.table.on_stage if not it.patient.is_dead][:3]:
            name, blow = victim.name, {"blood": luck.choice([0, 0, 20, 70]), "attack": "shooting"}
            (said,) = hints(table, "hit", "damage", who=[name], **blow)["maximum"] or [""]
            was_up, trial = state(table, name, "conscious"), Campaign(table.game, table.table)
            was_doomed = victim.patient.wound.pending > 0  # a button tells only what is new
            if victim.patient.wound.pending < MOST_PENDING:
                play(trial, "hit", name, damage="maximum", **blow)
                is_up, is_dead = state(trial, name, "conscious", "dead")
                play(trial, "end_fight")
                stays_up, level = state(trial, name, "conscious", "wound")
                true = {
                    "dies": is_dead,
                    "passes out": was_up and not is_up and not is_dead,
                    "will pass out": is_up and not stays_up,
                    f"reaches level\u00a0{level}": not is_dead
                    and (was_up == stays_up or was_doomed),
                    "": level == 5 or not stays_up,
                }
                assert true[said]
                seen.add(said)
    assert len(seen) >= 6


def test_whatever_was_played_triages_first_aid_goes_as_it_says():
    checked = 0
    for table, _ in positions(40):
        for patient in table.table.on_stage[:6]:
            for option in allowed(table, patient.name).values():
                if isinstance(care := option.offer.action, FirstAid):
                    trial = Campaign(table.game, table.table)
                    warned = ["carry_on"] if care.given_by(table.position).left != "up" else []
                    take(trial, option, 1, *warned)
                    harm = trial[patient.name].patient.harm[care.track]
                    assert harm.treated
                    assert f"heals within {harm.days} day" in option.gain
                    assert bool(warned) == (", and will " in option.risk)
                    checked += 1
    assert checked > 20
