"""Sets up a position in one line, and plays with every die given."""

import random
from contextlib import contextmanager

import pytest

import sawbones
from sawbones.engine.actions.catalogue import advice_before
from sawbones.engine.odds import Hint, Note
from sawbones.engine.play import read_form


def table_of(game, rules=None, **sheets):
    campaign = sawbones.new_campaign(game, luck=random.Random(1))
    campaign.habits.dice = "table"
    if rules:
        campaign.play("house_rules", **rules)
    for name, sheet in sheets.items():
        campaign.play("add", name=name, **sheet)
    return campaign


def play(campaign, action, who=None, /, answers=(), **inputs):
    """Play an action, giving exactly these answers in order."""
    campaign.play(action, who, **inputs)
    for answer in answers:
        campaign.answer(answer)
    assert campaign.question is None, f"still asking: {campaign.question.prompt}"


def wait(campaign, amount, unit, answers=()):
    play(campaign, "wait", amount=amount, unit=unit, answers=answers)


def advice(campaign, action_id, kind, **inputs):
    """Return the advice of one kind that an action's form would show."""
    position = campaign.position
    action = read_form(campaign.actions[action_id], position, inputs, by_name=inputs).action
    return [it for it in advice_before(campaign.game, position, action) if type(it) is kind]


def treatments(campaign, name):
    advisor = campaign.game.advisor
    found = advisor.treatments(campaign.position, campaign[name], campaign.habits.remembered)
    return {it.offer.label: it for it in sorted(found, key=lambda it: -it.worth)}


def refusal(campaign, action, who=None, /, **inputs):
    """Return why an action is refused, having checked that it changed nothing."""
    before = sawbones.dumps(campaign)
    with pytest.raises(sawbones.Refusal) as refused:
        campaign.play(action, who, **inputs)
    assert sawbones.dumps(campaign) == before
    return refused.value.reason


@contextmanager
def refusable(campaign):
    """Let one action be refused, as long as that changes nothing. The test counts the rest."""
    table, steps = campaign.table, (len(campaign.log), len(campaign.earlier), len(campaign.undone))
    try:
        yield
    except sawbones.Refusal:
        campaign.cancel()
        assert campaign.table is table, "A refusal changed the table."
        assert (len(campaign.log), len(campaign.earlier), len(campaign.undone)) == steps


def state(campaign, name, *keys):
    values = [campaign.state(name)[key] for key in keys]
    return values[0] if len(keys) == 1 else tuple(values)


def origin_of(campaign, text):
    """Return the origin of the last entry's one line that has this text."""
    (line,) = [it for it in campaign.last_entry.working if text in it.text]
    return campaign.last_entry.rules[line.rule]


def notes(campaign, action_id, **inputs):
    return [note.text for note in advice(campaign, action_id, Note, **inputs)]


def hints(campaign, action_id, field, **inputs):
    found = advice(campaign, action_id, Hint, **inputs)
    return {hint.value: list(hint.lines) for hint in found if hint.field == field}
