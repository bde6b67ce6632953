"""What a hit, a peril or a treatment would come to."""

from collections.abc import Iterator

from sawbones.engine import words
from sawbones.engine.action import Values
from sawbones.engine.advice import Advice, Hint, Note
from sawbones.engine.healers import OUTSIDER
from sawbones.engine.log import Term
from sawbones.engine.questions import propose
from sawbones.engine.scene import Scene
from sawbones.games.foregone import cauterize, first_aid, harm, tables, view
from sawbones.games.foregone.life_force import action_costs, cost_words, fate_on_paying
from sawbones.games.foregone.patient import TrailGame, TrailTable, Traveller

_LEVEL_RULES = frozenset({"days", "level_drops", "cap_floor"})


def once_in_effect(game: TrailGame, table: TrailTable, who: str, track: str, n: int) -> Traveller:
    """Return a character as they would be after `n` more levels, with the combat over."""
    scene = Scene(game, table, propose, quiet=True)
    scene.table.fights = []
    traveller = scene.character(who)
    if n:
        harm.suffer(scene, traveller, track, n, "")
    scene.finish()
    return traveller


def _span(numbers: list[int]) -> str:
    low, high = min(numbers), max(numbers)
    return str(low) if low == high else f"{low}–{high}"


def _passing_out(victims: list[Traveller]) -> list[str]:
    out = sum(victim.patient.is_out for victim in victims)
    if not out:
        return []
    return ["passed out" if len(victims) == 1 else f"{out} passed out"]


def before_hit(game: TrailGame, table: TrailTable, values: Values) -> Iterator[Advice]:
    victims = [table.characters[who] for who in values["who"]]
    if dead := [victim.name for victim in victims if victim.patient.is_dead]:
        yield Note(f"The dead can't be hit: {words.listed(dead)}.", "bad")
    if dead or not victims:
        return
    track = tables.HARM_FROM[values["attack"]]
    for damage, levels in tables.LEVELS_FROM.items():
        after = [once_in_effect(game, table, who, track, levels) for who in values["who"]]
        level = _span([it.patient.harm[track].level(table.options) for it in after])
        out = _passing_out(after)
        lines = [*([f"to level {level}"] if levels else []), *out]
        yield Hint("damage", damage, lines, "bad" if out else "warn" if levels else "")
    yield Note("No roll. It bites when the combat ends.", rests_on=_LEVEL_RULES)


def before_peril(game: TrailGame, table: TrailTable, values: Values) -> Iterator[Advice]:
    if not values["who"]:
        return
    track = values["track"]
    for levels in range(1, tables.WORST_LEVEL + 1):
        after = [once_in_effect(game, table, who, track, levels) for who in values["who"]]
        harms = [it.patient.harm[track] for it in after]
        level = _span([it.level(table.options) for it in harms])
        days = _span([it.days for it in harms])
        out = _passing_out(after)
        lines = [f"level {level}", "1 day" if days == "1" else f"{days} days", *out]
        yield Hint("levels", str(levels), lines, "bad" if out else "")
    when = "when the combat ends" if table.fights else "at once"
    yield Note(f"No roll. It bites {when}.", rests_on=_LEVEL_RULES)


def before_ending(game: TrailGame, table: TrailTable, _values: Values) -> Iterator[Advice]:
    waiting = [
        traveller
        for traveller in table.characters.values()
        if any(it.pending for it in traveller.patient.harm.values())
    ]
    if not waiting:
        yield Note("No harm is pending.")
    for traveller in waiting:
        status = view.status(once_in_effect(game, table, traveller.id, "", 0), table.options)
        yield Note(f"{traveller.name}: {status.words}", status.tone, rests_on=_LEVEL_RULES)


def price(table: TrailTable, healer: str, buy_in: int) -> str:
    if healer == OUTSIDER:
        return f"{buy_in} Sweat"
    patient = table.characters[healer].patient
    costs = action_costs(patient, table.options, Term("", buy_in, ""))
    fate = fate_on_paying(patient, costs)
    return cost_words(costs) + (f", and will {fate}" if fate else "")


def _undone_by_pending(traveller: Traveller, track: str) -> Iterator[Note]:
    if traveller.patient.harm[track].pending:
        yield Note(f"The pending {track} will undo this when the combat ends.", "warn")


def before_first_aid(_game: TrailGame, table: TrailTable, values: Values) -> Iterator[Advice]:
    tier = first_aid.tier_in(table, values)
    cost = price(table, values["healer"], tables.TIERS[tier].buy_in)
    rules = frozenset({"healers_costs", "first_aid_limits", "level_drops"})
    yield Note(f"Whatever the Check, the item is used and the healer pays {cost}.", rests_on=rules)
    yield from _undone_by_pending(table.characters[values["who"]], values["track"])


def before_cauterizing(game: TrailGame, table: TrailTable, values: Values) -> Iterator[Advice]:
    tier = first_aid.tier_in(table, values)
    if cauterize.cauterize_refusal(table.characters[values["who"]]):
        return
    hand = cauterize.hand_for(table, tier, values["deal"])
    yield cauterize.burn_chances(game, table, values["who"], tier, hand)
    cost = price(table, values["healer"], tables.TIERS[tier].cauterize_buy_in)
    yield Note(f"To bet, the healer pays {cost}.", rests_on=frozenset({"healers_costs"}))
    yield from _undone_by_pending(table.characters[values["who"]], "wound")
