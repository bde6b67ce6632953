"""The harm rules of GAMERS, in our words."""

from sawbones.engine.table import Rulebook
from sawbones.engine.words import duration, label, listed, signed

from . import numbers as n
from .house_rules import GamersHouseRules

BOOK = Rulebook(usual=GamersHouseRules())


BOOK.chapter("Basics")
ATTRIBUTES = BOOK.rule("attributes", "wider", "Attributes").says(
    f"Attributes usually lie between 2 and {n.LETTERS['C']}, and can reach {n.HIGHEST}. "
    f"{listed(n.LETTERS)} stand for {listed(n.LETTERS.values())}."
)
CHECKS = BOOK.rule("checks", "wider", "Checks").says(
    f"Roll {n.CHECK_DICE.name}, add skill and DMs, and succeed on {n.TARGET} or more."
)
_NATURALS = listed(f"a natural {roll} is a {outcome}" for roll, outcome in n.NATURALS.items())
NATURALS = BOOK.rule("naturals", "assumed", "Triumphs and balls-ups").says(
    f"Whatever is added, {_NATURALS}. Someone without a skill uses 0."
)
TRACKS = BOOK.rule("tracks", "assumed", "Two separate tracks").says(
    f"{listed(map(label, n.ATTRIBUTES['physical']))} make the physical track. "
    f"{listed(map(label, n.ATTRIBUTES['mental']))} make the mental one. "
    "Each has its own first blood, zeros, time to wake and care."
)

BOOK.chapter("Injury")
WEAPONS = BOOK.rule("weapons", "printed", "Weapon size").says(
    "The size of the weapon sets the dice of injury.",
    table=[("Weapon", "Injury"), *((label(size), dice.name) for size, dice in n.WEAPONS.items())],
)
BONUS = BOOK.rule("bonus", "printed", "The attacker's bonus").says(
    f"Attributes of {listed(n.LETTERS)} add {listed(map(n.bonus, n.LETTERS.values()))} to the "
    "injury. Which attribute counts depends on the attack.",
    table=[
        ("Attack", "Adds"),
        *((label(attack), label(adds)) for attack, (_, adds) in n.ATTACKS.items()),
    ],
)
_ABOVE_C = range(n.LETTERS["C"] + 1, n.HIGHEST + 1)
HIGH_BONUS = BOOK.rule("high_bonus", "assumed", "Bonuses above C").says(
    f"{listed(_ABOVE_C)} add {listed(map(n.bonus, _ABOVE_C))}. The attacker's current value "
    "counts, once for each hit. Bows and thrown weapons are ranged. The attacker rolls the injury, "
    "and rolls only once for several victims."
)
MODIFIER = BOOK.rule("modifier", "assumed", "A damage modifier").says(
    "The table may add any modifier to a hit. Armour is not one: in this game it makes someone "
    "harder to hit. A hit that comes to 0 or less does nothing, and is not first blood."
)
CONFLICT = BOOK.rule("conflict", "assumed", "Conflicts").says(
    "The first hit of a kind starts that kind of conflict, and only the table ends it. "
    "Injury falls only on attributes above 0, so a track with three zeros can't be hit."
)
FIRST_BLOOD = BOOK.rule("first_blood", "printed", "First blood").says(
    "A character's first injury in a conflict all lands on one attribute of the track, "
    "picked at random. Whatever would take that attribute past 0 is wasted."
)
VICTIMS_CHOICE = BOOK.rule("victims_choice", "printed", "The victim's choice").says(
    "After first blood, the victim decides which attributes of the track take the injury."
)
OVERFLOW = BOOK.setting("overflow", "Injury beyond zero").either(
    "What the victim puts on an attribute beyond 0 is wasted, so they may choose to fall rather "
    "than spread a hit.",
    "Injury spills over, so all of a hit must land while any attribute is above 0.",
    "They may split it freely. First blood never spills over.",
)
FATIGUE = BOOK.rule("fatigue", "printed", "Fatigue").says(
    f"When a conflict ends, everyone who was in it takes {n.FATIGUE} injury of its kind."
)
FATIGUE_FLOOR = BOOK.setting("fatigue_floor", "Who is fatigued, and how far").either(
    "Fatigue can take an attribute to 0.",
    "Fatigue goes only on an attribute above 1, if there is one.",
    "It falls on the unhurt too, where each chooses, and the game master may leave someone out.",
)

BOOK.chapter("Zeroing out")
_OUT_FOR = {zeros: duration(seconds) for zeros, seconds in n.OUT_FOR.items()}
ZEROS = BOOK.rule("zeros", "printed", "One, two and three zeros").says(
    "A character's state depends on how many attributes of a track are at 0.",
    table=[
        ("Zeros", "State", "Left alone"),
        *(
            (zeros, label(n.STATES[zeros]), left_alone)
            for zeros, left_alone in (
                (n.UNCONSCIOUS, f"Wakes in {_OUT_FOR[n.UNCONSCIOUS]}"),
                (n.SEVERELY_WOUNDED, f"Wakes in {_OUT_FOR[n.SEVERELY_WOUNDED]}, with both at 1"),
                (n.DEAD_OR_CRIPPLED, "Never recovers without trauma care"),
            )
        ),
    ],
)
WAKING = BOOK.setting("waking", "Waking from one zero", "printed").either(
    "The attribute comes back at half its full value, rounded down, even if it was lower "
    "before the blow.",
    "The attribute comes back at half its full value, rounded down, but never higher than it was.",
)
TIMERS = BOOK.rule("timers", "assumed", "The time to wake").says(
    "Each new zero starts the wait afresh. Nobody wakes with less than 1."
)
PERMANENT_LOSS = BOOK.rule("permanent_loss", "printed", "Permanent loss").says(
    f"Being severely wounded takes {n.PERMANENT_LOSS[n.SEVERELY_WOUNDED]} off an attribute for "
    f"good. Being dead or crippled takes {n.PERMANENT_LOSS[n.DEAD_OR_CRIPPLED]}."
)
SCAR = BOOK.rule("scar", "assumed", "Where the loss falls").says(
    "It comes once, on waking by time or by care. The game master picks one of the attributes "
    "that were at 0, and its full value falls, but not below 1."
)

BOOK.chapter("Care")
FIRST_AID = BOOK.rule("first_aid", "printed", "First aid").says(
    "This is a check of Physician, or of Psychology for mental injury. A success heals as many "
    f"points as the skill level, and at least 1. A balls-up does {n.BALLS_UP_INJURY} injury."
)
FIRST_AID_TRIUMPH = BOOK.setting("first_aid_triumph", "A first aid triumph").either(
    f"It heals {n.TRIUMPH_HEALING} more than a success.", f"It heals {n.TRIUMPH_HEALING} in all."
)
PLACING = BOOK.rule("placing", "assumed", "Placing healing").says(
    "The patient shares healing among the track's attributes, up to their full values. They "
    "place a balls-up's injury too, which can take one to 0. Left to the app, injury goes where "
    "it makes the fewest zeros, and healing goes to the lowest attribute. But the app leaves a "
    "zero alone if waking would give it more and the points fit elsewhere. Otherwise it raises "
    "the zero first."
)
WOKEN_EARLY = BOOK.rule("woken_early", "assumed", "First aid on the unconscious").says(
    "First aid is for a track with at most one zero, from a healer with none. A point on "
    "the zero wakes the patient at that value, which can be less than waiting would give."
)
TRAUMA_CARE = BOOK.rule("trauma_care", "printed", "Trauma care").says(
    "This is for someone with two or three zeros. "
    f"It is a check of Physician or Psychology at DM{signed(n.TRAUMA_DM)}."
)
TRAUMA_RESULT = BOOK.rule("trauma_result", "assumed", "What trauma care does").says(
    "A success or triumph raises each zero to 1 at once, with the permanent loss. "
    "Anything else changes nothing."
)
CARE_ATTEMPTS = BOOK.setting("care_attempts", "Tries at care").either(
    "Each track gets one try at first aid and one at trauma care until it is next hit. "
    "Fatigue and balls-ups aren't hits. So failing at three zeros is final.",
    "First aid and trauma care may be tried any number of times.",
)

BOOK.chapter("Recuperation")
RECUPERATION = BOOK.rule("recuperation", "printed", "A day of rest").says(
    "A resting patient rolls once a day, with what the game calls a quickie: on "
    f"{listed(f'{label(attribute)} for {kind} injury' for kind, attribute in n.QUICKIE.items())}.",
    table=[
        ("Result", "Points"),
        *((label(place), signed(gain)) for place, gain in n.RECOVERY.items()),
    ],
)
SURROUNDINGS = BOOK.rule("surroundings", "printed", "Surroundings").says(
    "Where the patient rests gives a DM. Sawbones calls a place Clinic if it has both comfort and "
    "equipment, and Home if it has one. Rough is dirty or bare, and Wilds is both.",
    table=[("Place", "DM"), *((place, signed(dm)) for dm, place in n.SURROUNDINGS.items())],
)
SEVERITY = BOOK.rule("severity", "printed", "Severity").says(
    "The worse the patient has been, the harder the roll.",
    table=[
        ("They were", "DM"),
        *((label(n.STATES[zeros]), signed(dm)) for zeros, dm in enumerate(n.SEVERITY_DM) if zeros),
    ],
)
QUICKIE = BOOK.rule("quickie", "assumed", "The quickie").says(
    "It is one check, adding the bonus of the attribute's full value. Severity follows the "
    "most zeros that the track has had since it was last unhurt."
)
CARER = BOOK.rule("carer", "assumed", "A carer").says(
    "The game makes an attending Physician or Psychologist a complementary trait. Here the carer "
    "makes one check first each day, for all their patients but themselves. When the party is "
    "split, a carer can be in only one place.",
    table=[
        ("Carer's check", "DM"),
        *((label(carer), signed(dm)) for carer, dm in n.CARER_DM.items()),
    ],
)
REST_DAY = BOOK.rule("rest_day", "assumed", "The order of a day").says(
    "The day passes first, with any waking. Then each hurt track of each resting patient "
    "rolls, unless they have three zeros on either. Time without rest gives no roll."
)
