"""Takes pictures of the built site, by playing an evening in each game.

With no argument, it takes those in docs/screenshots. `--every-stop FOLDER` writes each stop of the
tour into that folder instead, numbered in the order that they are reached.
"""

import argparse
import io
import tempfile
from itertools import chain
from pathlib import Path
from random import Random

from PIL import Image

import sawbones
from browser import tour
from browser.game_master import GameMaster
from browser.harness import PHONE, chromium, serving, wait_for
from browser.how_deadly import ANSWERED
from browser.phones import CLIPBOARD
from browser.positions import GAMES, aftermath, party, play
from sawbones.site.build import build

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
# The stops on the tour that the manual shows, and in which theme.
WANTED = {
    "gamers": {
        **dict.fromkeys(["add-mooks", "hit", "fight", "victims-choice"], "dark"),
        "aftermath": "light",
    },
}


def first_screen(gm):
    wait_for(gm.page, offline="ready")
    gm.sit_down()


def _firefight():
    """In turns, just after Kit has failed a roll that the app made."""
    for seed in range(100):
        campaign = sawbones.sample_campaign("sirius", Random(seed))
        campaign.habits.dice = "app"
        campaign.play("add_mooks", template="Guard", count=2)
        campaign.play("turn_order", who=["Kit", "Guards", "Juno", "Tarn", "Vesper"])
        for who, points in [("Guard 1", 6), ("Vesper", 3), ("Kit", 8)]:
            campaign.play("hit", who, damage="fatal", points=points)
        campaign.play("hit", "Tarn", damage="bashing", points=7)
        campaign.play("next_turn")
        campaign.play("hit", "Kit", damage="fatal", points=7)
        if "Bleeding" in campaign.status("Kit"):
            return campaign
    raise AssertionError("Kit passed every roll.")


def sirius_fight(gm):
    gm.sit_down(_firefight())


def sirius_hit(gm):
    gm.sit_down(_firefight()).tap_row("Vesper")


def _after_the_shootout():
    campaign = party("foregone", dice="app")
    play(campaign, "peril", "Little Sal", track="injury", levels=2)
    play(campaign, "hit", "Ada Quill", attack="shooting", damage="enhanced")
    play(campaign, "hit", "Boone", attack="shooting", damage="maximum")
    play(campaign, "name_wound", "Boone", name="Bullet", place="left thigh")
    play(campaign, "end_fight")
    return campaign


def foregone_aftermath(gm):
    gm.sit_down(_after_the_shootout()).tap("Aftermath")


def foregone_cauterize(gm):
    gm.sit_down(_after_the_shootout()).tap("Aftermath")
    gm.tap_treatment("Boone", "Cauterize")


def how_deadly(gm):
    gm.sit_down(party("fifth_edition")).tap("Menu", "How deadly is it?")
    gm.page.wait_for_selector(ANSWERED, timeout=120_000)


def gamers_rest(gm):
    gm.sit_down(aftermath("gamers")).choose_two_weeks_of_rest()
    gm.odds().evaluate("forecast => forecast.scrollIntoView()")


def players_card(gm):
    campaign = _after_the_shootout()
    play(campaign, "first_aid", "Boone", 1, track="wound", healer="Doc Harrow")
    play(campaign, "peril", "Boone", track="injury", levels=1)
    play(campaign, "name_wound", "Boone", harm="injury", name="Sprain", place="right arm")
    gm.sit_down(campaign).details("Boone")
    gm.tap("Hand off", "Copy code")
    code = gm.clipboard()
    gm.command("go", "import")
    gm.paste(code)
    gm.tap_card("Keep it as a player's card")


# These are set up for the camera, and each file is named after its function.
POSED = {
    "dark": [first_screen, sirius_fight, sirius_hit, how_deadly, foregone_cauterize],
    "light": [foregone_aftermath, players_card, gamers_rest],
}


def take(gm, theme, path):
    gm.page.emulate_media(color_scheme=theme)
    gm.wait_for_odds()
    # A palette makes the file a third of the size, and flat colours lose nothing by it.
    Image.open(io.BytesIO(gm.page.screenshot())).quantize().save(path, optimize=True)
    print(path.name)


def for_the_manual(gm):
    FOLDER.mkdir(exist_ok=True)
    for theme, poses in POSED.items():
        for pose in poses:
            pose(gm)
            take(gm, theme, FOLDER / f"{pose.__name__.replace('_', '-')}.png")
    for game, themes in WANTED.items():
        for screen in tour.evening(gm, game):
            if screen in themes:
                take(gm, themes[screen], FOLDER / f"{game}-{screen}.png")


def every_stop(gm, folder):
    folder.mkdir(parents=True, exist_ok=True)
    legs = {game: chain(tour.evening(gm, game), tour.paperwork(gm, game)) for game in GAMES}
    legs |= {leg.__name__: leg(gm) for leg in tour.ONCE}
    stops = (f"{leg}-{screen}" for leg, screens in legs.items() for screen in screens)
    for number, stop in enumerate(stops, start=1):
        take(gm, "dark", folder / f"{number:03}-{stop}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every-stop", type=Path, metavar="FOLDER")
    folder = parser.parse_args().every_stop
    with tempfile.TemporaryDirectory() as site:
        build(Path(site))
        with serving(Path(site)) as url, chromium() as browser:
            page = browser.new_page(
                **PHONE | {"viewport": {"width": 360, "height": 740}},
                device_scale_factor=1 if folder else 2,
                reduced_motion="reduce",
                permissions=CLIPBOARD,
            )
            gm = GameMaster(page, url).visit()
            if folder:
                every_stop(gm, folder)
            else:
                for_the_manual(gm)


if __name__ == "__main__":
    main()
