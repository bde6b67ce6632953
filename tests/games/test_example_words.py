"""The player of worked examples must fail when an example is wrong, or it proves nothing."""

import pytest

import sawbones
from worked_examples import play_case

MARA = {"endurance": 8, "strength": 7, "reflexes": 9, "awareness": 6, "mind": 10, "grit": 5}
HIT = {"do": "hit", "track": "physical", "weapon": "medium", "attacker": 7}
ROLLS = {"damage": 9, "first_blood": "strength"}
FIRST_BLOOD = HIT | {"answers": ROLLS}
SECOND_ZERO = HIT | {"answers": {"damage": 8, "place": {"endurance": 8}}}
ODDS = HIT | {"do": "odds_first_blood"}


def play_steps(*steps, **more):
    play_case({"game": "gamers", "patient": MARA, "steps": steps, **more})


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        (FIRST_BLOOD | {"expect": {"strength": 1}}, "strength is 0, not 1"),
        (FIRST_BLOOD | {"expect": {"luck": 1}}, "nothing is known as luck"),
        (FIRST_BLOOD | {"expect": {"refused": True}}, "it was not refused"),
        (FIRST_BLOOD | {"weapon": "vast"}, "Weapon: pick"),
        (HIT | {"answers": {"damage": 9}}, "first_blood is asked for and not given"),
        (HIT | {"answers": ROLLS | {"roll": 7}}, "given and not used"),
        (ODDS | {"expect": {"new_zero": "1/2"}}, "new_zero is 23/54, not 1/2"),
        ({"do": "dance"}, "nothing is known as dance"),
        ({"do": "end_conflict"}, "No fight is on"),
    ],
)
def test_a_wrong_step_fails(step, complaint):
    with pytest.raises(AssertionError, match=complaint):
        play_steps(step)


def test_an_unknown_input_attribute_or_house_rule_fails():
    with pytest.raises(TypeError, match="range"):
        play_steps(FIRST_BLOOD | {"range": 3})
    with pytest.raises(sawbones.Refusal, match="charm"):
        play_steps(patient=MARA | {"charm": 7})
    with pytest.raises(AttributeError, match="gentle"):
        play_steps(options={"gentle": True})


def test_a_choice_with_one_legal_answer_may_be_left_out_or_given_but_not_got_wrong():
    def last_hit(**place):
        return HIT | {"answers": {"damage": 2} | place, "expect": {"reflexes": 7}}

    play_steps(FIRST_BLOOD, SECOND_ZERO, last_hit())
    play_steps(FIRST_BLOOD, SECOND_ZERO, last_hit(place={"reflexes": 2, "strength": 0}))
    with pytest.raises(AssertionError, match="place can't be"):
        play_steps(FIRST_BLOOD, SECOND_ZERO, last_hit(place={"strength": 2}))


def test_an_impossible_roll_is_a_refusal_that_changes_nothing():
    refused = {"answers": ROLLS | {"damage": 13}, "expect": {"refused": True, "strength": 7}}
    play_steps(HIT | refused, FIRST_BLOOD | {"expect": {"strength": 0}})
