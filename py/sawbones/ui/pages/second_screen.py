"""How to put the players' view on a TV."""

from htpy import a, div, li, ol, p, span

from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.lists import titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen

_STEPS = {
    "Open": "the players' window. It works only in this browser, and needs no internet.",
    "Move": "it to the TV, cast it, or share it in your video call.",
    "Play": "here as usual, and it follows.",
}
_SEEN = "The party's wounds, whose turn it is, and the last result."
_UNSEEN = "Enemies' numbers, your private notes, and anyone off stage."


@draws("second_screen", apart=True)
def second_screen(screen: Screen, _page: Page) -> View:
    steps = [li[span[verb], " ", span[rest]] for verb, rest in _STEPS.items()]
    body = [
        div(".card")[ol(".steps.brief")[steps]],
        titled("They see", p(".card.inline")[icon("eye"), _SEEN]),
        titled("They never see", p(".card.inline")[icon("eye-off"), _UNSEEN]),
    ]
    address = f"{screen.device.address()}?view=players"
    window = a(".button.primary", href=address, target="_blank", rel="noopener")
    foot = window[icon("tv"), "Open the players' window"]
    return View("Second screen", body, "For a TV or a video call", foot)
