"""Saying where a rule comes from."""

from collections.abc import Iterable
from functools import cache

from htpy import Node, b, details, li, span, summary, ul
from markupsafe import Markup

from sawbones.engine import words
from sawbones.engine.campaign import Campaign
from sawbones.engine.rulebook import Origin


def tag(origin: Origin) -> Node:
    if not origin:
        return None
    return span(f".origin.{origin}")["house rule" if origin == "house" else origin]


@cache
def _listed(title: str, origin: Origin, text: str) -> Markup:
    return Markup(li[b[title], " ", tag(origin), " ", text])


def rule_list(campaign: Campaign, rule_ids: Iterable[str], title: str) -> Node:
    game, wanted = campaign.game, set(rule_ids)
    rules = [
        _listed(rule.title, game.origin(rule.id, campaign.table.options), rule.text)
        for rule in game.rules.values()
        if rule.id in wanted
    ]
    return details(".rules-used")[summary[title], ul[rules]] if rules else None


def rests_on(campaign: Campaign, rule_ids: Iterable[str]) -> Node:
    """Name the assumed rules and house rules behind some figures."""
    origins = {it: campaign.game.origin(it, campaign.table.options) for it in rule_ids}
    ours = {it: origin for it, origin in origins.items() if origin in ("assumed", "house")}
    counts = [
        words.plural(count, f"{origin} rule")
        for origin in ("assumed", "house")
        if (count := list(ours.values()).count(origin))
    ]
    return rule_list(campaign, ours, f"Rests on {words.listed(counts)}")
