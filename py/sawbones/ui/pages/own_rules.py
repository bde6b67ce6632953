"""Rules that a table can rewrite: their parts, sharing them, and taking in those of another."""

from htpy import Node, article, button, details, div, h4, label, p, small, span, summary, textarea

from sawbones.engine.campaign import Campaign
from sawbones.engine.game import Item, Section
from sawbones.saves.shared_rules import NEW_NAME
from sawbones.ui.commands import own_rules, transfer
from sawbones.ui.commands.campaigns import Arrived
from sawbones.ui.naming import distinct_names
from sawbones.ui.page import Page, View, draws
from sawbones.ui.pages.new_campaign import naming_form
from sawbones.ui.parts.controls import buttons, does, name_of, offers, small_lines
from sawbones.ui.parts.lists import LINE, card_of, line, line_to, titled
from sawbones.ui.parts.marks import icon
from sawbones.ui.state import Screen


def outline(campaign: Campaign) -> list[Section]:
    editor = campaign.game.editor
    return list(editor.outline(campaign.table.house_rules)) if editor else []


def parts_to_edit(sections: list[Section]) -> Node:
    share = line_to("share_rules", icon("share-2"), "Share these rules")
    more = [
        line(offers(item.change, LINE), icon("plus"), item.change.label, item.summary)
        for section in sections
        for item in section.more
    ]
    return [map(_section, sections), card_of(share), titled("More to add", card_of(*more))]


def _section(section: Section) -> Node:
    additions = [offers(offer)[offer.label] for offer in section.offers]
    return titled(
        section.title,
        p(".help")[section.about] if section.about and not section.items else None,
        card_of(*map(_item, section.items)),
        buttons(additions) if additions else None,
    )


def _item(item: Item) -> Node:
    name, remove = item.change.label, item.remove
    warning = small_lines([item.warning], small(".warn"))
    return div(".rule-item")[
        offers(item.change, LINE)[
            span(".grow")[span[name_of(name)], " ", small[item.summary], warning], icon("pencil")
        ],
        offers(remove, "plain", aria_label=f"{remove.label} {name}")[icon("trash-2")]
        if remove
        else None,
    ]


@draws("share_rules", apart=True)
def share(screen: Screen, _page: Page) -> View:
    link, able = own_rules.link_to(screen), screen.device.abilities()
    as_a_link = div(".card.stack")[
        p["Whoever opens it can start a campaign with these rules."],
        buttons(
            does(transfer.send_text, f"copy:{link}", "button primary")["Copy link"],
            does(transfer.send_text, f"share:{link}")["Share link"] if able.can_share else None,
        ),
    ]
    text = textarea(readonly=True, rows=12, aria_label="The text")[screen.playing.rules_text]
    as_a_file = div(".card.stack")[
        p["Anyone can read and edit it, and then use it under Restore or import."],
        buttons(
            does(own_rules.send_file, "download")["Download"] if able.can_download else None,
            does(own_rules.send_file, "share")["Share file"] if able.can_share else None,
            does(own_rules.send_file, "copy")["Copy text"],
        ),
        details[summary["Read the text"], label(".text")[text]],
    ]
    body = [titled("As a link", as_a_link), titled("As a text file", as_a_file)]
    return View("Share these rules", body, "No character or log goes with them")


@draws("rules_arriving", Arrived, arrival=True)
def arriving(screen: Screen, page: Arrived) -> View:
    here, use_here = screen.campaign, None
    if here and here.game.editor:
        name = distinct_names(screen.library).get(here.id, here.table.name)
        use_here = does(own_rules.use_here, "", "button whole")[span["Use them in ", name_of(name)]]
    start = button(".button.primary.whole")["Start a campaign with them"]
    *parts, whole = outline(page.campaign)  # the whole has their name, so it is read first
    body = [
        naming_form(page, own_rules.start, NEW_NAME, start, use_here),
        [
            titled(section.title, card_of(*map(_to_read, section.items)))
            for section in (whole, *parts)
        ],
    ]
    return View("Shared rules", body, "Nothing has been added yet")


def _to_read(item: Item) -> Node:
    return article(".rule")[h4[name_of(item.change.label)], p[item.summary]]
