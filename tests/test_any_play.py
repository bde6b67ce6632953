"""What must hold in every game, whatever is played."""

import random
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import fourth_game
import sawbones
from random_play import answer_somehow, any_action, play_on
from sawbones.games import REGISTRY
from sawbones.saves.tables import TableReader

SEEDS = st.integers(0, 2**32)
SPANS = st.sampled_from([1, 10, 599, 600, 900, 3600, 10_799, 86_400, 600_000])


def reloaded(campaign):
    (copy,) = sawbones.loads(sawbones.dumps(campaign))
    return copy


def waited(campaign, *spans):
    copy = reloaded(campaign)
    for seconds in spans:
        copy.play("wait", amount=seconds, unit="seconds")
        while question := copy.question:
            copy.answer("carry_on" if question.key == "warning" else question.field.default)
    return copy.table


class AnyPlay(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.campaign = sawbones.sample_campaign(game)

    @initialize(seed=SEEDS, dice=st.sampled_from(["players", "app", "table"]))
    def sit_down(self, seed, dice):
        self.campaign.habits.dice = dice
        self.campaign.luck = random.Random(seed)
        play_on(self.campaign, random.Random(seed), 12)

    @rule(seed=SEEDS, steps=st.integers(1, 6))
    def a_refusal_changes_nothing_and_an_action_is_one_step(self, seed, steps):
        campaign, luck = self.campaign, random.Random(seed)
        for _ in range(steps):
            before, entries, table = sawbones.dumps(campaign), len(campaign.log), campaign.table
            frozen = repr(table)
            try:
                if campaign.question:
                    answer_somehow(campaign, luck)
                else:
                    campaign.begin(*any_action(campaign, luck))
            except sawbones.Refusal:
                assert sawbones.dumps(campaign) == before
            else:
                assert len(campaign.log) == entries + (campaign.question is None)
                assert (
                    campaign.table is table if campaign.question else campaign.earlier[-1] is table
                )
            assert repr(table) == frozen

    @precondition(lambda self: self.campaign.earlier and not self.campaign.question)
    @rule(steps=st.integers(1, 5))
    def undo_then_redo_changes_nothing(self, steps):
        before = sawbones.dumps(self.campaign)
        steps = min(steps, len(self.campaign.earlier))
        for _ in range(steps):
            self.campaign.undo()
        copy = reloaded(self.campaign)
        for _ in range(steps):
            self.campaign.redo()
            copy.redo()
        assert sawbones.dumps(self.campaign) == sawbones.dumps(copy) == before

    @precondition(lambda self: self.campaign.earlier)
    @rule()
    def take_one_back(self):
        self.campaign.undo()

    @precondition(lambda self: not self.campaign.question)
    @rule(first=SPANS, second=SPANS)
    def two_short_waits_equal_one_long_one(self, first, second):
        assert waited(self.campaign, first, second) == waited(self.campaign, first + second)

    @precondition(lambda self: self.campaign.question)
    @rule(seed=SEEDS)
    def a_reload_at_a_question_changes_nothing(self, seed):
        twins = (self.campaign, reloaded(self.campaign))
        assert twins[0].question[:5] == twins[1].question[:5]
        for twin in twins:
            twin.luck = random.Random(seed)
            play_on(twin, random.Random(seed), 1)
        assert sawbones.dumps(twins[0]) == sawbones.dumps(twins[1])

    @invariant()
    def a_save_round_trips(self):
        copy = reloaded(self.campaign)
        assert (copy.table, copy.earlier) == (self.campaign.table, self.campaign.earlier)
        assert list(copy.table.characters) == list(self.campaign.table.characters)
        assert list(copy.log) == list(self.campaign.log)
        assert sawbones.dumps(copy) == sawbones.dumps(self.campaign)

    @invariant()
    def values_stay_in_range(self):
        """The form for correcting a character knows each range, and must accept each value."""
        campaign = self.campaign
        for name in campaign.names:
            for field in campaign.fields("correct", who=campaign[name].id)[1:]:
                assert field.parse(field.default) == field.default
            TableReader(campaign.game).check_character(campaign[name], campaign.table)


@pytest.mark.parametrize("game", [*REGISTRY, "duel"])
def test_any_play(game):
    with patch.dict(REGISTRY, duel=fourth_game.TITLE):
        run_state_machine_as_test(
            lambda: AnyPlay(game), settings=settings(max_examples=25, stateful_step_count=20)
        )
