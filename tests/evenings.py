"""Plays evenings as a table does: fights, care and rest among ten characters."""

import sawbones
from random_play import any_inputs
from tables import refusable

A_WEEK = {"amount": 7, "unit": "days"}


def table_for(game, luck, characters=10):
    campaign = sawbones.sample_campaign(game, luck)
    campaign.habits.dice = "app"
    campaign.play("add_mooks", count=characters - len(campaign.names))
    return campaign


def attempt(campaign, action, inputs):
    with refusable(campaign):
        campaign.begin(action, inputs)
        while question := campaign.question:
            field = question.field
            if question.asking != "always":
                campaign.let_app_answer(all_the_rest=True)
            elif hasattr(field, "choices"):
                campaign.answer(field.choices[-1 if question.key == "warning" else 0].value)
            else:
                campaign.answer(3)


def one_fight(campaign, luck):
    """Yield each action of a fight and its aftermath. The fallen are replaced afterwards."""
    game = campaign.game
    for _ in range(18):
        inputs = any_inputs(campaign, campaign.actions["hit"], luck)
        yield "hit", inputs | {"who": inputs["who"][: 1 if luck.random() < 0.9 else 2]}
    yield "end_fight", {}
    for character in luck.sample(list(campaign.table.characters.values()), 4):
        options = game.advisor.treatments(campaign.position, character, {})
        if allowed := [it for it in options if not it.refusal]:
            offer = max(allowed, key=lambda it: it.worth).offer
            yield offer.action.id, offer.action.inputs
    resting = "rest" if "rest" in campaign.actions else "wait"
    yield resting, {"days": 7} if game.id == "gamers" else A_WEEK
    for character in list(campaign.table.characters.values()):
        if campaign.position.standing(character) != "up":
            yield "remove", {"who": character.id}
            yield "add_mooks", {"count": 1}


def play_until(campaign, luck, entries, after_each=lambda: None):
    while len(campaign.log) < entries:
        for action, inputs in one_fight(campaign, luck):
            attempt(campaign, action, inputs)
            after_each()
