"""What the three games' translations share. Each `do` is a method, so an unknown word fails."""

from contextlib import contextmanager
from fractions import Fraction

import sawbones
from sawbones.engine.refusal import NothingToChange

PATIENT, HELPER = "Patient", "Helper"


def snapshot(campaign):
    """All that a step could change. Saving the whole log at every step would slow a long case."""
    return repr(campaign.table), repr(campaign.habits), len(campaign.log), len(campaign.earlier)


def named(choice):
    """Return what a choice picks, or what it puts points on."""
    return {it for it in choice if choice[it]} if isinstance(choice, dict) else {choice}


class Translator:
    # What a step that asks for no such thing is seen to have done.
    UNASKED = ()

    def __init__(self, game, patient, options):
        self.campaign = sawbones.new_campaign(game)
        self.campaign.habits.dice = "table"
        self.set_rules(options)
        self.campaign.play("add", name=PATIENT, **patient)
        self.answers, self.seen = {}, {}

    def set_rules(self, options):
        # A rate that is off may be written as null.
        options = {name: 0 if value is None else value for name, value in options.items()}
        if any(getattr(self.campaign.table.house_rules, it) != options[it] for it in options):
            self.campaign.play("house_rules", **options)

    def step(self, do, answers=(), expect=(), refused=False, **inputs):
        self.answers, self.seen, expect = dict(answers), dict(self.UNASKED), dict(expect)
        assert hasattr(self, f"do_{do}"), f"nothing is known as {do}"
        reason = ""
        try:
            getattr(self, f"do_{do}")(**inputs)
        except NothingToChange as refusal:  # the rules allow it, and the state is checked below
            reason = refusal.reason if expect.get("refused", refused) else ""
        except sawbones.Refusal as refusal:
            reason = refusal.reason
        assert bool(reason) == expect.pop("refused", refused), reason or "it was not refused"
        assert not self.answers, f"given and not used: {self.answers}"
        found = self.campaign.state(PATIENT) | self.seen
        for word, wanted in expect.items():
            assert word in found, f"nothing is known as {word}"
            value = Fraction(wanted) if isinstance(found[word], Fraction) else wanted
            assert found[word] == value, f"{word} is {found[word]}, not {wanted}"

    @contextmanager
    def helper(self, **sheet):
        self.campaign.play("add", name=HELPER, **sheet)
        try:
            yield HELPER
        finally:
            self.campaign.play("remove", HELPER)

    def play(self, action, who=None, /, **inputs):
        campaign = self.campaign
        before = snapshot(campaign)
        try:
            campaign.play(action, who, **inputs)
            while campaign.question:
                campaign.answer(self.answer_to(campaign.question))
        except sawbones.Refusal:
            if campaign.question:  # an answer was refused, so those after it were never reached
                self.answers.clear()
            campaign.cancel()
            assert snapshot(campaign) == before, "a refusal changed something"
            raise
        for answer in campaign.last_entry.answers:
            assert answer.by != "app", f"the app answered {answer.key}"
            if answer.by == "rule" and answer.key in self.answers:  # it had one legal answer
                given = self.answers.pop(answer.key)
                assert named(given) >= named(answer.value), f"{answer.key} can't be {given}"

    def answer_to(self, question):
        if question.key == "warning":
            return "carry_on"
        assert question.key in self.answers, f"{question.key} is asked for and not given"
        return self.answers.pop(question.key)

    def chance(self, action, inputs, happens, given=None):
        before = snapshot(self.campaign)
        odds = self.campaign.odds(action, inputs, lambda end: bool(happens(end)), given)
        assert snapshot(self.campaign) == before, "asking the odds changed something"
        assert sum(odds.values()) == 1
        return odds.get(True, Fraction(0))

    def do_wait(self, seconds):
        self.play("wait", amount=seconds, unit="seconds")
