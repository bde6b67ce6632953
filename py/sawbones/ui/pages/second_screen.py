"""How to put the players' view on a TV."""

from htpy import Node, a, p

from sawbones.ui.page import Page, draws
from sawbones.ui.state import Screen


@draws("second_screen")
def second_screen(screen: Screen, _page: Page) -> tuple[Node, Node]:
    address = f"{screen.device.address()}?view=players"
    return "A second screen", [
        p[
            "The players' window shows the party, whose turn it is and the last result, and "
            "follows as you play. It leaves out enemies' numbers, your private notes and anyone "
            "off stage."
        ],
        a(".button.primary.whole", href=address, target="_blank", rel="noopener")[
            "Open the players' window"
        ],
        p["On a computer, drag that window to the TV, cast it, or share it in your video call."],
        p(".help")[
            "It works only in this browser, on this device, and needs no internet. To give players "
            "their characters on their own phones, hand off the party from the menu."
        ],
    ]
