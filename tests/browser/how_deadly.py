"""The stops of the tour on "How deadly is it?"."""

import sawbones

ANSWERED = "#answer[aria-busy=false]"


def how_deadly(gm):
    def answered(name):
        if hasattr(gm, "page"):
            gm.page.wait_for_selector(ANSWERED)
        return name

    campaign = sawbones.sample_campaign("sirius")
    campaign.play("hit", "Kit", points=3)
    gm.sit_down(campaign).tap("Menu", "How deadly is it?")
    yield answered("how-deadly")
    gm.tap("Compare")
    yield "how-deadly-compare"
    gm.tap_card("With and without armor")
    yield answered("how-deadly-armor")
    gm.tap("Whole party")
    yield answered("how-deadly-party")
    gm.tap_card_about("Who is hit")
    yield "how-deadly-victims"
