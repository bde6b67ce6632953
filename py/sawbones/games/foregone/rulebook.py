"""The harm rules of The Foregone Trail, in our words."""

from sawbones.engine.table import Rulebook
from sawbones.engine.words import label, listed, plural, sentence, signed, span

from . import cards, tables
from .house_rules import TrailRules
from .tables import LEVELS, TEARS_COST, TIERS, WORST_LEVEL, days_at


def _caps(level: int, treated: bool) -> str:
    lost = {
        pool: off_by_level[treated][level] for pool, off_by_level in tables.OFF_THE_MAXIMUM.items()
    }
    return ", ".join(f"−{points} {label(pool)}" for pool, points in lost.items() if points)


def _night_in_camp(house: TrailRules) -> str:
    gains = zip(house.camp_recovery, tables.USUAL_POOLS, strict=True)
    if regained := listed(f"{points} {label(pool)}" for points, pool in gains if points):
        return f"Each night in camp gives back {regained}, up to any cap."
    return "A night in camp gives back no Blood, Sweat or Tears."


BOOK = Rulebook(usual=TrailRules())

BOOK.chapter("Basics")
LIFE_FORCE = BOOK.rule("life_force", "wider", "Blood, Sweat and Tears").says(
    "These three pools are what the game calls Life Force. A human in their twenties has "
    f"{listed(tables.USUAL_POOLS.values())}. A character passes out when any pool reaches 0, and "
    "dies when one reaches minus its maximum. The harm rules don't say how these points are lost "
    "or regained, so you enter them yourself."
)
CAMP_RECOVERY = BOOK.setting("camp_recovery", "A night in camp").varies(_night_in_camp)
TRACKS = BOOK.rule("tracks", "assumed", "One injury, one wound and one illness").says(
    f"Each of the three has a level from 0 to {WORST_LEVEL}, and days left to heal. Death goes by "
    "the full maximum, whatever a wound has capped it at. Someone who has passed out can't act, "
    "and the dead take no more harm and don't heal."
)
PENALTIES = BOOK.rule("penalties", "printed", "What harm does").says(
    "Injury makes actions cost Tears, and illness makes them cost Sweat. "
    "A wound lowers the Blood and Sweat maximums until it heals."
)

BOOK.chapter("Harm")
CAUSES = BOOK.rule("causes", "printed", "Hits").says(
    "Melee causes injury, and shooting causes wounds. Enhanced Damage adds "
    f"{tables.LEVELS_FROM['enhanced']} to the level, and Maximum Damage adds "
    f"{tables.LEVELS_FROM['maximum']}."
)
PERILS = BOOK.rule("perils", "printed", "Perils").says(
    "A trap or peril does what its description says."
)
PENDING = BOOK.rule("pending", "printed", "Harm waits for the end of the combat").says(
    "New injuries and wounds take effect only once the combat is over."
)
COMBAT = BOOK.rule("combat", "assumed", "During a combat").says(
    "Any hit starts a combat. Until you end it, all new levels wait, even those from perils and "
    "burns, and older penalties still apply. Outside a combat, harm takes effect at once."
)
INJURIES = BOOK.rule("injuries", "printed", "Injury levels").says(
    "Each action costs the Tears in the row of the current level.",
    table=[
        ("Level", "Untreated", "Treated", "Days added"),
        *((n, TEARS_COST[False][n], TEARS_COST[True][n], tables.ADDED_DAYS[n]) for n in LEVELS),
    ],
)
WOUNDS = BOOK.rule("wounds", "printed", "Wound levels").says(
    "The row of the current level comes off the maximums. Days are added as for injury.",
    table=[
        ("Level", "Untreated", "Treated"),
        *((n, _caps(n, treated=False), _caps(n, treated=True)) for n in LEVELS),
    ],
)
CAPS = BOOK.rule("caps", "printed", "Caps").says(
    "A lowered maximum is a cap. Points above it are lost, and don't come back when it rises."
)
CAP_FLOOR = BOOK.setting("cap_floor", "The lowest cap").either(
    f"A cap stops at {tables.CAP_FLOORS[0]}.",
    f"A cap stops at {tables.CAP_FLOORS[1]}, as in one version of the game, or at the full maximum "
    "if that is less.",
)
DAYS = BOOK.rule("days", "assumed", "Days add up").says(
    "Each level gained adds its days to those that are left, so fresh harm takes "
    f"{listed(tables.FRESH_DAYS[1:], 'or')} days to heal. It never takes more than "
    f"{tables.MOST_DAYS}, and harm that would pass level {WORST_LEVEL} takes just that. "
    "New harm makes the whole injury or wound untreated, and allows first aid again."
)
ILLNESS = BOOK.setting("illness_costs", "Illness").varies(
    lambda house: (
        "The game gives illness no table. Here each action costs "
        f"{listed(house.illness_costs, 'or')} Sweat, by its level. It takes as many days as "
        "other harm, can't be treated, and heals from the first day."
    )
)

BOOK.chapter("Healing")
HEALING = BOOK.rule("healing", "printed", "Healing with time").says(
    "An injury or wound heals only once it is treated. Its level falls as the days left pass the "
    f"thresholds of {listed(tables.FRESH_DAYS[-2:0:-1])}."
)
LEVEL_DROPS = BOOK.setting("level_drops", "When a level drops").varies(
    lambda house: (
        "The level follows the days left at once, whatever changed them, so that "
        f"{span(days_at(3, house.level_drops))} days is level 3. One day comes off for each full "
        "day since the healing began, with or without rest."
    ),
    table=[
        ("Level", "Days left, usually", "With the house rule"),
        *((n, span(days_at(n, "on_reaching")), span(days_at(n, "below"))) for n in LEVELS),
    ],
)

BOOK.chapter("First aid")
FIRST_AID = BOOK.rule("buy_in", "printed", "The buy-in for first aid").says(
    "First aid costs Sweat and a bandage, and works once on each injury or wound.",
    table=[
        ("Tier", "Sweat", "Action points for each point of the Check"),
        *((label(tier), tables.FIRST_AID_SWEAT[tier], TIERS[tier].multiplier) for tier in TIERS),
    ],
)
CHECK = BOOK.rule("check", "wider", "The Check").says(
    "The Check comes from the game's own casting dice, which Sawbones doesn't roll. You enter it, "
    "and no odds are given for it."
)
ACTION_POINTS = BOOK.rule("action_points", "printed", "Action points").says(
    "Round them down. The first treats the harm, and each further one takes off a day."
)
ITEMS = BOOK.rule("items", "printed", "Consumables").says(
    "Some items need a healer of at least a certain tier, and some take off more days.",
    table=[
        ("Item", "Treats", "Days off", "Tier"),
        *(
            (label(name), " or ".join(item.treats), item.days, label(item.needs))
            for name, item in tables.ITEMS.items()
        ),
    ],
)
FIRST_AID_LIMITS = BOOK.rule("first_aid_limits", "assumed", "What first aid can't do").says(
    "With no action points, the harm stays as it was and first aid may be tried again. First aid "
    f"never leaves less than {plural(tables.FEWEST_DAYS, 'day')}. It acts only on levels "
    "that are in effect, so harm that is waiting for the end of a combat will undo it."
)
HEALERS_COSTS = BOOK.rule("healers_costs", "assumed", "The healer's costs").says(
    "The healer pays whatever the result, and adds the Tears and Sweat that their own harm costs. "
    "Any item that they may use stands in for the bandage. They may empty a pool, after a warning. "
    "They may treat themselves, but if paying kills them, they get no treatment."
)
SUPPLIES = BOOK.setting("count_supplies", "Supplies").either(
    "Items come from one store for the whole party.", "Items aren't counted, and never run out."
)

BOOK.chapter("Cauterize")
CAUTERIZE = BOOK.rule("cauterize", "printed", "The buy-in for cauterizing").says(
    "Fire closes an untreated wound, at the risk of an injury. It takes Sweat, and a hot iron, a "
    "burning stick or gunpowder."
)
CARDS = BOOK.rule("cards", "printed", "The healer's cards").says(
    "A better healer pays less, and holds more cards.",
    table=[
        ("Tier", "Sweat", "Cards"),
        *((label(tier), tables.CAUTERIZE_SWEAT[tier], TIERS[tier].cards) for tier in TIERS),
    ],
)
BREAKS = BOOK.rule("breaks", "printed", "The Break").says(
    "The wound's level sets the total to reach. "
    f"{listed(label(name) for name, tier in TIERS.items() if tier.break_relief)} "
    "healers use the level below, where there is one.",
    table=[("Wound", "Break"), *((f"Level {n}", tables.BREAKS[n]) for n in LEVELS)],
)
SHOWDOWN = BOOK.rule("showdown", "wider", "The total").says(
    "Add the healer's cards to the shared ones. There are "
    f"{listed(f'{n} at the {deal}' for deal, n in tables.SHARED_CARDS.items())}, "
    "and the game master picks which."
)
DECK = BOOK.setting("ace", "The deck").varies(
    lambda house: (
        "To deal or give odds, Sawbones uses an ordinary deck with no jokers. A face "
        f"card is worth {cards.FACE_CARD}, and an ace {house.ace}. The healer sees their own cards "
        "before betting."
    )
)
BURNS = BOOK.rule("burns", "printed", "The result").says(
    "With no bet, nothing happens. Otherwise the margin decides, which is the total less the "
    "Break. Making the Break treats the wound. Falling well short burns the patient for nothing. "
    "Going well over lowers the wound's level, and the wider the margin, the less injury it adds."
)
BURN_GAPS = BOOK.rule("burn_gaps", "assumed", "The whole table").says(
    "The game lists no result for a margin of "
    f"{listed(map(signed, tables.UNLISTED_MARGINS), 'or')}, so these join their "
    "neighbours. A wound that drops is treated too, and has the days of a fresh wound of its new "
    "level. The injury comes even if the wound is gone. Cauterizing uses the First Aid tier, may "
    "be tried again, and doesn't use up the one first aid. A bet uses up a burning stick or "
    "gunpowder, but never the hot iron.",
    table=[
        ("Margin", "Result"),
        *((burn.reach(signed), sentence(str(burn))) for burn in tables.BURNS),
    ],
)
