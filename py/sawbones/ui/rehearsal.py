"""A hit played unseen. The browser compiles code and loads fonts as they are first used,
which would otherwise make the first hit of each visit the slowest."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from htpy import div

from sawbones.engine.campaign import Campaign
from sawbones.engine.forms import Number, Pick
from sawbones.saves.writing import Writer
from sawbones.ui import drafts, table
from sawbones.ui.commands import showing
from sawbones.ui.commands.play import odds_for
from sawbones.ui.device import Device
from sawbones.ui.sheets.form import form_sheet
from sawbones.ui.state import Draft, FormSheet, Screen


class Rehearsals:
    """One for each game in a visit, in steps so short that a tap hardly waits."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._begun: dict[str, Iterator[None]] = {}
        self._over: set[str] = set()

    @property
    def is_due(self) -> bool:
        screen, campaign = self._screen, self._screen.campaign
        if not campaign or screen.sheet or campaign.question or showing.shown_page(screen):
            return False
        return bool(campaign.table.characters) and campaign.game.id not in self._over

    def step(self) -> None:
        campaign = self._screen.playing
        game = campaign.game
        if game.id not in self._begun:
            # On a spare campaign, since play may go on between the steps.
            first = dict(islice(campaign.table.characters.items(), 1))
            spare = Campaign(game, replace(campaign.table, characters=first))
            self._begun[game.id] = _rehearse(spare, self._screen.device)
        try:
            next(self._begun[game.id])
        except Exception:
            self._over.add(game.id)  # It has ended, or has met what a real sheet will report.


def _rehearse(campaign: Campaign, device: Device) -> Iterator[None]:
    who = next(iter(campaign.table.characters))
    sheet = FormSheet("hit", Draft({"who": who}), who)
    for item in odds_for(campaign, sheet):
        sheet.advice.append(item)
        yield
    html = str(div[form_sheet(campaign, sheet)])
    yield
    device.lay_out_unseen(html)
    yield
    blows = drafts.fill(campaign, sheet).trigger
    assert isinstance(blows, Number | Pick)
    blow = blows.grid[0] if isinstance(blows, Number) else blows.choices[-1].value
    campaign.habits.dice = "app"
    campaign.begin("hit", {"who": who, blows.name: blow})
    while campaign.question:  # a player's choice
        yield
        campaign.let_app_answer()
    yield
    Writer(campaign).save()
    yield
    table.Rows().update(campaign)
    table.result(campaign)
