"""What a player's phone shows in place of the table: their own character, and nothing else."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from htpy import Node, div, h3, li, ol, p, span

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.campaign.handing_off import copy_of
from sawbones.engine.deadliness.fates import Fate, Risk
from sawbones.engine.deadliness.trials import trial_of
from sawbones.engine.odds import Offer, Work, timeline
from sawbones.engine.odds.lookahead import as_is
from sawbones.engine.odds.prospects import danger
from sawbones.engine.play.action import HEAL
from sawbones.engine.refusal import Refusal
from sawbones.engine.table import AnyCharacter
from sawbones.saves import handoff
from sawbones.ui.commands import hand_offs, moving, play, transfer
from sawbones.ui.deadliness.wording import time_to_heal
from sawbones.ui.page import Page, View, draws
from sawbones.ui.parts.changes import status_tags
from sawbones.ui.parts.controls import buttons, does, icon_button, name_of, offers, opens
from sawbones.ui.parts.lists import LINE, card_of, line, line_to, segments
from sawbones.ui.parts.marks import face, icon, tags
from sawbones.ui.parts.meters import meters_of
from sawbones.ui.parts.patient import conditions_of
from sawbones.ui.parts.qr import qr_code
from sawbones.ui.parts.wounds import wounds_of
from sawbones.ui.state import Screen

_MOST_STEPS = 4


@dataclass(eq=False)
class CardPage(Page):
    forecast_of: AnyCharacter | None = None
    forecast: str = ""


def _mine(campaign: Campaign) -> AnyCharacter | None:
    characters = campaign.table.characters
    picked = characters.get(campaign.habits.remembered.get(hand_offs.MY_CHARACTER, ""))
    return picked or next(iter(characters.values()), None)


@draws("my_card", CardPage, alone=True)
def my_card(screen: Screen, page: CardPage) -> View:
    campaign = screen.playing
    table, menu = campaign.table, icon_button(icon("menu"), "Menu", moving.go, "my_menu")
    if not (me := _mine(campaign)):
        return View("Your card", p["Nobody is on this card."], tools=menu)
    everyone = [(who, character.name) for who, character in table.characters.items()]
    body = [
        segments(hand_offs.pick_mine, "Whose card", everyone, me.id) if len(everyone) > 1 else None,
        _how_i_am(campaign, me),
        wounds_of(campaign.position, me, can_change=True),
        _part("What it costs you", [p[cost] for cost in _costs(campaign, me)]),
        _future(campaign, me, page),
        _part("Notes", me.shared_notes and p(".notes", dir="auto")[me.shared_notes]),
        _my_last_change(campaign),
    ]
    as_of = [name_of(table.name), f" · as of {words.moment(table.clock, table.start_date)}"]
    foot = _foot(campaign, me)
    return View(name_of(me.name), div(".stack.my-card")[body], as_of, foot, menu, face(me))


def _part(title: str, content: Node) -> Node:
    return div(".card")[h3[title], content] if content else None


def _how_i_am(campaign: Campaign, me: AnyCharacter) -> Node:
    status = campaign.game.view.status(me, campaign.table.house_rules)
    state: Node = status.words
    if (shown := status_tags(status)) and not status.dying:
        state = [span(aria_hidden="true")[tags(shown)], span(".visually-hidden")[status.words]]
    return div(class_=["card stack vitals", {"dying": bool(status.dying)}])[
        p(class_=status.tone or None)[state], meters_of(campaign, me, in_full=True)
    ]


def _costs(campaign: Campaign, me: AnyCharacter) -> Iterator[str]:
    if campaign.position.standing(me) != "dead":
        yield from campaign.game.view.costs(me, campaign.table.house_rules)
    if conditions := conditions_of(campaign.table, me):
        yield f"{conditions}."


def _future(campaign: Campaign, me: AnyCharacter, page: CardPage) -> Node:
    position = campaign.position
    if position.standing(me) == "dead" or not (position.harms(me) or me.countdowns):
        return None
    ahead = timeline(position, me)
    steps: dict[int, list[str]] = {}
    for step in ahead.steps:
        steps.setdefault(step.at, []).append(step.words)
    lines = [
        li[span[f"In {words.duration(at)}"], span[" ".join(sentences)]]
        for at, sentences in steps.items()
    ]
    del lines[_MOST_STEPS - 1 : -1]  # The last says how it ends.
    drawn = ol(".steps")[lines] if lines else None
    if danger(position, me):
        return _part("If nobody helps", drawn)
    if ahead.rolls_in is None and not position.harms(ahead.character):
        return _part("When you heal", drawn)
    if page.forecast_of is not me:
        page.forecast_of, page.forecast = me, ""
        page.work = _forecasting(campaign, me, page)
    troubles = campaign.game.advisor.left_unhealed(ahead.character, position.house_rules)
    is_told = page.work or page.forecast or ahead.rolls_in is not None
    untended = "" if is_told else next(iter(troubles), "")
    return _part(
        "When you heal",
        [
            drawn,
            p[page.forecast] if page.forecast else None,
            p(".help")[f"Waiting won't heal {untended}."] if untended else None,
        ],
    )


def _forecasting(campaign: Campaign, me: AnyCharacter, page: CardPage) -> Iterator[float]:
    """Where healing takes rest or dice, the time that it is likely to take."""

    def work() -> Work[None]:
        trial = trial_of(campaign.game, campaign.position, me)
        fate = Fate(trial, campaign.table.fights, as_is(me), 0)
        with suppress(Refusal):
            healing = yield from fate.healing(None, Risk(Fraction(0)))
            if healing and healing.cure.is_last_resort:  # The card knows nothing of the healers.
                page.forecast = "It takes care and rest. How long depends on who treats you."
            elif healing and healing.seconds:
                time = time_to_heal(healing, healing.seconds)
                page.forecast = f"About {time.value} {time.words}."

    return (0 for _ in work())


def _my_last_change(campaign: Campaign) -> Node:
    entry = campaign.last_entry
    if not (entry and entry.replayable and campaign.can_undo):
        return None
    undo = does(play.undo)[icon("undo-2"), "Undo"]
    return div(".card.inline")[p(".grow")[entry.summary], undo]


def _foot(campaign: Campaign, me: AnyCharacter) -> Node:
    own: list[Offer] = list(campaign.game.view.row_offers(me, campaign.table.house_rules))
    heal = opens(HEAL, who=me.id)[icon("heart"), "Heal"] if HEAL in campaign.actions else None
    return div(".stack")[
        buttons([offers(offer)[offer.label] for offer in own]) if own else None,
        buttons(
            does(play.hit, me.id)[icon("swords"), "Damage"],
            heal or opens("correct", who=me.id)[icon("heart"), "Heal"],
            does(moving.go, "send_back", "button primary")["Send back"],
        ),
    ]


@draws("send_back", alone=True)
def send_back(screen: Screen, _page: Page) -> View:
    """Those whom this phone has changed go back, so a player never sends stale news of the rest."""
    campaign = screen.playing
    changed = [
        character for character in campaign.table.characters.values() if not character.as_received
    ]
    going = changed or list(filter(None, [_mine(campaign)]))
    code = hand_offs.code_to_send(screen, [character.id for character in going])
    link = screen.device.address() + handoff.FRAGMENT + code
    names = words.listed(character.name for character in going)
    ways = [("copy", "Copy link")]
    if screen.device.abilities().can_share:
        ways.append(("share", "Share"))
    foot = [
        does(transfer.send_text, f"{way}:{link}", f"button {'primary' * (way == ways[-1][0])}")[
            label
        ]
        for way, label in ways
    ]
    body = [
        p["Let the game master scan this, or send them the link."],
        div(".card.ticket")[qr_code(link, f"QR code of the link to {names}")],
        None if changed else p(".help")["You have changed nothing since it came."],
    ]
    return View(["Send back ", name_of(names)], body, foot=foot)


@draws("my_menu", alone=True)
def my_menu(screen: Screen, _page: Page) -> View:
    campaign = screen.playing
    run_it = does(hand_offs.open_as_a_campaign, "", LINE)
    body = [
        card_of(
            line_to("my_rules", icon("book-open"), "Rules"),
            _for_the_installed_app(screen),
            line_to("import", icon("download"), "Paste a newer hand-off"),
            line_to("device", icon("settings"), "Settings"),
        ),
        card_of(
            line_to("home", icon("library"), "Other cards and campaigns"),
            line(run_it, icon("dices"), "I am the game master", "Open this as a campaign"),
        ),
    ]
    return View("Menu", body, name_of(campaign.table.name))


def _for_the_installed_app(screen: Screen) -> Node:
    """An iPhone opens links outside the installed app, which has storage of its own."""
    if screen.device.abilities().installed:
        return None
    code = handoff.code_of(copy_of(screen.playing, screen.playing.table.characters))
    copy = does(transfer.send_text, f"copy:{screen.device.address()}{handoff.FRAGMENT}{code}", LINE)
    return line(copy, icon("copy"), "Copy my card", "To paste into the installed app")
