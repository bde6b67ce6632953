"""What must hold in every game, whatever is played."""

import random
import re
from collections import Counter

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

import sawbones
from random_play import EVERY_GAME, answer_somehow, any_action, play_on, share_of
from sawbones.engine.forms import Number
from sawbones.engine.library import LIBRARY_ACTIONS
from sawbones.engine.odds import is_healing, timeline
from sawbones.games.custom.care import Press, Treat
from sawbones.saves.tables import TableReader
from tables import refusable

SEEDS = st.integers(0, 2**32)
# A blow, a roll or a bet that came to nothing is worth its entry too.
WORTH_LOGGING_ANYWAY = ("hit", "peril", "note", "use_rules", *LIBRARY_ACTIONS)
SPANS = st.sampled_from([1, 10, 599, 600, 900, 3600, 10_799, 86_400, 600_000])


def reloaded(campaign):
    (copy,) = sawbones.loads(sawbones.dumps(campaign))
    return copy


def waited(campaign, *spans):
    copy = reloaded(campaign)
    copy.luck = random.Random(1)
    for seconds in spans:
        copy.play("wait", amount=seconds, unit="seconds")
        while question := copy.question:
            copy.answer("carry_on") if question.key == "warning" else copy.let_app_answer()
    return copy.table


class AnyPlay(RuleBasedStateMachine):
    def __init__(self, game, went_through):
        super().__init__()
        self.went_through = went_through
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
                self.went_through["actions"] += 1
                assert len(campaign.log) == entries + (campaign.question is None)
                assert table is (
                    campaign.table if campaign.question else campaign.earlier[-1].table
                )
                if not campaign.question and campaign.table == table:
                    entry = campaign.last_entry
                    only_says = issubclass(campaign.action(entry.action), Press | Treat)
                    is_worth_it = only_says or entry.action in WORTH_LOGGING_ANYWAY
                    assert entry.answers or is_worth_it, entry.text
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

    @precondition(lambda self: self.campaign.earlier and not self.campaign.question)
    @rule(seed=SEEDS)
    def a_correction_is_one_step(self, seed):
        campaign, luck = self.campaign, random.Random(seed)
        before, corrections = (campaign.table, list(campaign.log)), list(campaign.corrections)
        with refusable(campaign):
            campaign.strike(luck.randint(1, len(campaign.earlier)))
            while campaign.question:
                answer_somehow(campaign, luck)
        if campaign.corrections != corrections:
            self.went_through["corrections"] += 1
            copy = reloaded(campaign)
            copy.undo()
            assert (copy.table, list(copy.log)) == before
        else:
            assert (campaign.table, list(campaign.log)) == before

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
        assert twins[0].question[:4] == twins[1].question[:4]
        for twin in twins:
            twin.luck = random.Random(seed)
            play_on(twin, random.Random(seed), 1)
        assert sawbones.dumps(twins[0]) == sawbones.dumps(twins[1])

    @invariant()
    def a_save_round_trips(self):
        copy = reloaded(self.campaign)
        assert copy.tables == self.campaign.tables
        assert list(copy.table.characters) == list(self.campaign.table.characters)
        assert list(copy.log) == list(self.campaign.log)
        assert sawbones.dumps(copy) == sawbones.dumps(self.campaign)

    @invariant()
    def some_things_are_never_true(self):
        position, game = self.campaign.position, self.campaign.game
        table, rules, sheet = position.table, position.house_rules, position.rules.sheet
        assert bool(table.round) == bool(table.fights)
        for character in table.characters.values():
            if position.standing(character) == "dead":
                assert not is_healing(position, character), "dead but healing"
            fresh = sheet.new_character(rules, sheet.numbers_of(character, rules))
            now, unhurt = position.reported_values(character), position.reported_values(fresh)
            points = [it.key for it in sheet.of_kind("in_play") if isinstance(it.field, Number)]
            # Rules that are data can keep someone out by a state that only the table ends.
            if (
                not game.editor
                and all(now[key] == unhurt[key] for key in points)
                and position.standing(character) == "out" != position.standing(fresh)
            ):
                woken = timeline(position, character).character
                assert position.standing(woken) == "up", "whole but out for good"
            assert not re.search(r"\d", game.view.status(character, rules).plain), (
                "a number for the players"
            )

    @invariant()
    def values_stay_in_range(self):
        """The form for correcting a character knows each range, and must accept each value."""
        campaign = self.campaign
        for name in campaign.names:
            for field in campaign.fields("correct", who=campaign[name].id)[1:]:
                assert field.parse(field.default) == field.default
            TableReader(campaign.game).check_character(campaign[name], campaign.table)


@pytest.mark.usefixtures("duel")
@pytest.mark.parametrize("game", EVERY_GAME)
def test_any_play(game):
    examples, went_through = share_of(25, game), Counter()
    run_state_machine_as_test(
        lambda: AnyPlay(game, went_through),
        settings=settings(max_examples=examples, stateful_step_count=20),
    )
    assert went_through["actions"] >= examples
    assert went_through["corrections"] >= examples // 4
