"""The hit, and each rest and button on the hit sheet, of every game on the shelf, by tapping."""

import random

import pytest

import sawbones
from sawbones.engine.actions.catalogue import actions_of
from sawbones.games import find_game
from sawbones.games.registry import OWN_GAME, SHELF
from ui.fake_game_master import FakeGameMaster

OWN = [
    (game, action)
    for game in SHELF
    for key, action in actions_of(find_game(game)).items()
    if key == "hit" or (action.about.offered and key not in actions_of(find_game(OWN_GAME)))
]


def with_someone_hurt(game):
    campaign = sawbones.sample_campaign(game, random.Random(1))
    campaign.play("hit", campaign.names[0], points=1 if game == "blades" else 4)
    if game == "blades":
        campaign.answer("armor")
    while campaign.question:
        campaign.let_app_answer()
    return campaign


def submits(phone):
    buttons = (it for it in phone.reachable() if it.tag == "button" and it.form)
    return [it for it in buttons if "data-do" not in it.attributes]


@pytest.mark.parametrize(("game", "action"), OWN, ids=lambda it: getattr(it, "id", it))
def test_it_is_played_through_its_form_as_one_undo_step(game, action):
    gm = FakeGameMaster().sit_down(campaign := with_someone_hurt(game))
    if action.about.offered == "time":
        gm.tap("Time")
    else:
        gm.tap_row(campaign.names[0])
    if action.id != "hit":
        gm.tap(action.about.title)
    by_value = {it.attributes.get("value"): it for it in submits(gm.phone)}
    gm.phone.use(by_value.get("time") or by_value.get("3") or submits(gm.phone)[-1])
    while gm.phone.campaign.question:
        gm.phone.use(submits(gm.phone)[0])
    assert gm.saved().last_entry.action == action.id
    gm.tap("Undo")
    assert gm.saved().table == gm.arrived_at
