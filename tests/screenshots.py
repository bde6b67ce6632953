"""Takes pictures of the built site, by playing an evening in each game.

With no argument, it takes those in docs/screenshots. `--every-stop FOLDER` writes each stop of the
tour into that folder instead, numbered in the order that they are reached.
"""

import argparse
import io
import tempfile
from itertools import chain
from pathlib import Path

from PIL import Image

from browser import tour
from browser.game_master import GameMaster
from browser.harness import PHONE, chromium, serving
from browser.phones import CLIPBOARD
from browser.positions import GAMES
from sawbones.site.build import build

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
# The stops on the tour that the manual shows, and in which theme.
WANTED = {
    "gamers": {
        **dict.fromkeys(["add-mooks", "hit", "fight", "victims-choice"], "dark"),
        **dict.fromkeys(["aftermath", "rest"], "light"),
    },
    "foregone": {"aftermath": "light", "cauterize": "dark"},
    "sirius": {"hit": "dark"},
}


def take(gm, theme, path):
    gm.page.emulate_media(color_scheme=theme)
    gm.wait_for_odds()
    # A palette makes the file a third of the size, and flat colours lose nothing by it.
    Image.open(io.BytesIO(gm.page.screenshot())).quantize().save(path, optimize=True)
    print(path.name)


def for_the_manual(gm):
    FOLDER.mkdir(exist_ok=True)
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
                **PHONE,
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
