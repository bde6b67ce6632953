"""The registry of games, and starting a campaign in one."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import Text
from sawbones.engine.game import AnyGame
from sawbones.engine.play import Luck
from sawbones.engine.refusal import Refusal
from sawbones.games.registry import REGISTRY
from sawbones.games.shelf import FILES


def find_game(game_id: str) -> AnyGame:
    if game_id not in REGISTRY:
        raise Refusal(f"This release of Sawbones has no game called “{game_id[:40]}”.")
    if f"{game_id}.ini" in FILES:
        return _from_the_shelf(game_id)
    game: AnyGame = import_module(REGISTRY[game_id].module).GAME
    return game


@cache
def _from_the_shelf(game_id: str) -> AnyGame:
    title, text = REGISTRY[game_id], FILES[f"{game_id}.ini"]
    make: Callable[..., AnyGame] = import_module(title.module).game_from
    return make(title, text, lambda: FILES.get(f"{game_id}.csv", ""))


def all_games() -> list[AnyGame]:
    return [find_game(game_id) for game_id in REGISTRY]


def new_campaign(game: str, name: str = "New campaign", luck: Luck | None = None) -> Campaign:
    found = find_game(game)
    return Campaign(found, found.new_table(Text("Campaign name", name="name").parse(name)), luck)


def sample_campaign(game: str, luck: Luck | None = None) -> Campaign:
    found = find_game(game)
    setting_up = new_campaign(game, found.samples.campaign)
    for name, numbers in found.samples.party.items():
        setting_up.play("add", name=name, **numbers)
    for action in found.samples.then:
        setting_up.begin(action.id, action.inputs)
    campaign = Campaign(found, setting_up.table, luck)
    campaign.habits.sample = True
    return campaign
