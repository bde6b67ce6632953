"""A hit sheet drawn unseen. The browser compiles code and loads fonts as they are first used,
which would otherwise make the first hit of each visit the slowest."""

from collections.abc import Iterator

from htpy import div

from sawbones.engine.campaign import Campaign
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
            self._begun[game.id] = _rehearse(Campaign(game, campaign.table), self._screen.device)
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
