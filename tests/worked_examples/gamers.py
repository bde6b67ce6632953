from contextlib import ExitStack
from fractions import Fraction
from itertools import islice

from sawbones.games.gamers.forecast import outlook
from sawbones.games.gamers.rest import can_heal
from worked_examples.translator import PATIENT, Translator

ATTACK = {"physical": "muscle", "mental": "mental"}
SKILL = {"physical": "physician", "mental": "psychology"}
ATTRIBUTES = ("endurance", "strength", "reflexes", "awareness", "mind", "grit")


def recovery_odds(campaign, name, track, days, surroundings=0, carer_skill=None):
    """The forecast's chance that a GAMERS track is full after 0, 1, ... `days` days of rest."""
    person = campaign[name]
    if not can_heal(person):
        return [Fraction(not person.patient.track(track).is_hurt)] * (days + 1)
    ahead = outlook(campaign.position, person, track, surroundings, carer_skill)
    return list(islice(ahead.by_day, days + 1))


def attack(track, weapon, attacker):
    return {"attack": ATTACK[track], "weapon": weapon, "attacker": "entered", "level": attacker}


def zeros(state):
    return [state[attribute] for attribute in ATTRIBUTES].count(0)


class Gamers(Translator):
    def do_hit(self, **blow):
        self.play("hit", PATIENT, **attack(**blow))

    def do_end_conflict(self):
        # Fatigue is chosen on the form, where each track lists its legal answers and "left out".
        chosen = {}
        for field in self.campaign.fields("end_fight")[1:]:
            word = f"{field.name.partition('_')[0]}_fatigue"
            if word in self.answers:
                chosen[field.name] = self.answers.pop(word)
            else:
                assert len(field.choices) == 2, f"{word} is asked for and not given"
        self.play("end_fight", **chosen)

    def care(self, action, track, skill):
        with self.helper(**{SKILL[track]: skill}) as healer:
            self.play(action, PATIENT, track=track, healer=healer)

    def do_first_aid(self, track, skill):
        self.care("first_aid", track, skill)

    def do_trauma_care(self, track, skill):
        self.care("trauma_care", track, skill)

    def do_rest(self, surroundings, carer_skill=None):
        with ExitStack() as stack:
            carers = {}
            if carer_skill is not None:
                carer = stack.enter_context(
                    self.helper(**dict.fromkeys(SKILL.values(), carer_skill))
                )
                names = [field.name for field in self.campaign.fields("rest")]
                carers = {name: carer for name in names if name.endswith("_carer")}
            self.play("rest", days=1, surroundings=surroundings, daily="asked", **carers)

    def do_odds_first_blood(self, **blow):
        before = zeros(self.campaign.state(PATIENT))
        inputs = {"who": PATIENT, **attack(**blow)}
        self.seen["new_zero"] = self.chance(
            "hit", inputs, lambda end: zeros(end.states[PATIENT]) > before
        )

    def do_odds_first_aid(self, track, skill):
        inputs = {"who": PATIENT, "track": track, "healer": "other", "skill": skill}
        for outcome in ("triumph", "success", "failure", "balls-up"):
            self.seen[outcome.replace("-", "_")] = self.chance(
                "first_aid", inputs, lambda end, it=outcome: end.outcomes["roll"] == it
            )

    def do_odds_trauma_care(self, track, skill):
        inputs = {"who": PATIENT, "track": track, "healer": "other", "skill": skill}
        self.seen["comes_round"] = self.chance(
            "trauma_care", inputs, lambda end: end.states[PATIENT][track] == "up"
        )

    def do_odds_recovery(self, track, days, surroundings, carer_skill=None):
        by_day = recovery_odds(self.campaign, PATIENT, track, days, surroundings, carer_skill)
        self.seen["healed"] = by_day[days]
