"""Plays any game at random, knowing only what its fields declare."""

from sawbones.engine.forms import Number, Numbers, Pick, Several, Split, Text, Toggle
from sawbones.engine.play import read_form
from sawbones.games.registry import REGISTRY, SHELF
from tables import refusable

EVERY_GAME = [*REGISTRY, "duel"]  # use the `duel` fixture with it
NAMES = ["Mara", "Thug", "Thug 2", "<b>Zoë</b>", "محمد", "🐉", "Brawn", "x" * 80]
# Fighting, care and time are most of an evening.
WEIGHTS = {"hit": 8, "wait": 3, "end_fight": 2, "first_aid": 2, "remove": 0.3, "add_mooks": 0.3}


def share_of(count, game):
    """The games on the shelf have all their code in common, so each takes fewer random tries."""
    return -(-count // 4) if game in SHELF else count


def any_value(field, luck):
    if isinstance(field, Several):
        return [it.value for it in luck.sample(field.choices, min(len(field.choices), 2))]
    if isinstance(field, Pick):
        return luck.choice(field.choices).value if field.choices else ""
    if isinstance(field, Number):
        likely = field.grid or range(field.low, min(field.high, field.low + 60) + 1)
        return luck.choice(likely) if luck.random() < 0.9 else luck.choice([field.low, likely[-1]])
    if isinstance(field, Numbers):
        return [any_value(part, luck) for part in field.parts]
    if isinstance(field, Split):
        return luck.choice(field.quick_answers())
    if isinstance(field, Toggle):
        return luck.random() < 0.5
    assert isinstance(field, Text)
    return luck.choice(NAMES)


def any_inputs(campaign, action, luck):
    """Fill in one field at a time, since each may depend on those before it."""
    inputs, settled = {}, 0
    fields = read_form(action, campaign.position, inputs).fields
    while settled < len(fields):
        field, settled = fields[settled], settled + 1
        has_default = field.default not in (None, "", []) or field.follows_table
        if has_default and (
            field.place == "hidden" or luck.random() < (0.8 if field.follows_table else 0.6)
        ):
            continue
        inputs[field.name] = any_value(field, luck)
        form = read_form(action, campaign.position, inputs)
        if field.name in form.errors:
            break
        fields = form.fields
    return inputs


def any_action(campaign, luck, unless=()):
    if campaign.game.id in SHELF:
        unless = (*unless, "use_rules")  # a starter would take the place of the game under test
    actions = [it for it in campaign.actions.values() if it.id not in unless]
    (action,) = luck.choices(actions, [WEIGHTS.get(it.id, 1) for it in actions])
    return action.id, any_inputs(campaign, action, luck)


def answer_somehow(campaign, luck):
    if campaign.question.asking != "always" and luck.random() < 0.3:
        campaign.let_app_answer(all_the_rest=luck.random() < 0.5)
    else:
        campaign.answer(any_value(campaign.question.field, luck))


def play_on(campaign, luck, actions, unless=()):
    """Try this many actions, finishing each that isn't refused.

    `test_accounts.py` holds that in every game, enough of such tries go through.
    """
    for _ in range(actions):
        with refusable(campaign):
            if not campaign.question:
                campaign.begin(*any_action(campaign, luck, unless))
            while campaign.question:
                answer_somehow(campaign, luck)
