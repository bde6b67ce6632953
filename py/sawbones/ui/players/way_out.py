"""The bar under the players' view, by which the game master takes the phone back."""

from htpy import div, nav, p

from sawbones.engine import words
from sawbones.ui.commands import showing
from sawbones.ui.parts.controls import does


def way_out(page: showing.ShowingPage) -> str:
    bar = nav("#way-out", aria_label="For the game master")
    if page.subject != showing.ASKING:
        ask = does(showing.ask_to_leave, "", "button quiet", id="way-out-button")
        return str(bar[ask["Game master: stop showing"]])
    # Out of order, so that tapping along the row doesn't do it.
    numbers = showing.WAY_OUT[1:] + showing.WAY_OUT[0]
    steps = [
        does(showing.step_out, step, aria_pressed=str(step in page.steps).lower())[step]
        for step in numbers
    ]
    return str(
        bar[
            p("#way-out-steps", tabindex=-1)[
                f"To go back to your own table, tap {words.listed(showing.WAY_OUT)} in that order."
            ],
            div("#way-out-keys.buttons")[steps, does(showing.step_out)["Keep showing"]],
        ]
    )
