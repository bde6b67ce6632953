"""The harm rules of The Sirius Galaxy, in our words."""

from functools import partial

from sawbones.engine.table import Rulebook
from sawbones.engine.words import duration, every, listed, number

from . import numbers
from .house_rules import SiriusRules

BOOK = Rulebook("wider", SiriusRules())

BOOK.chapter("Basics")
TRACKS = BOOK.rule("tracks", "printed", "Two tracks").says(
    "An avatar, as the game calls a character, loses Bashing and Fatal points on separate tracks "
    "of four levels each. The first level has one more dot for each point of Brawn. Only the "
    "worse track's modifier counts, and with no Fatal points an avatar is dead.",
    table=[("Bashing", "Fatal"), *zip(*numbers.LEVELS.values(), strict=True)],
)
DOTS = BOOK.setting("dots", "Dots in each level").varies(
    lambda house: (
        f"The levels have {listed(house.dots)} dots. The book gives only the first "
        "level's size, so check them against your character sheet. Tracks that shrink keep their "
        "damage, but never kill."
    )
)
MODIFIERS = BOOK.setting("modifiers", "The modifiers").varies(
    lambda house: (
        f"They are {listed(map(number, house.modifiers))}. The book gives only the last "
        "level's. A level begins when its first dot is lost. Someone who is Incapacitated and "
        "awake, on either track, takes that last modifier once and can't sprint."
    )
)
BRAWN_ROLL = BOOK.rule("brawn_roll", "wider", "Brawn rolls").says(
    f"Take {numbers.DICE_FOR_A_BRAWN_DOT} dice for each point of Brawn, or one die with none. "
    f"Modifiers add or remove dice. Roll from 1 to {numbers.MOST_DICE} of them. Each die beyond "
    "that adds a success if the roll has any."
)
DIE = BOOK.setting("die", "The die").varies(lambda house: f"It has {house.die} sides.")
TARGET = BOOK.setting("target", "Successes").varies(
    lambda house: (
        f"A die of {house.target} or more succeeds, and one success passes. "
        "The table may always just say pass or fail."
    )
)

BOOK.chapter("A hit")
ARMOR = BOOK.rule("armor", "assumed", "Armor").says(
    "An avatar's armor is a number that the table enters. It comes off each hit, and shock armor "
    "turns Fatal damage into Bashing, unless the table says that the hit ignores armor. "
    "A shot to the head is Fatal like any other, unless shock armor turns it."
)
CRITICAL = BOOK.rule("critical", "printed", "Critical hits").says(
    f"{numbers.CRITICAL} or more Fatal points in one blow call for a Brawn roll that ignores "
    "wounds, with one die less for each point past that. On a failure the game master picks death "
    "or the loss of an Aptitude dot. Upgrade Points can buy the dot back."
)
DAZE = BOOK.rule("daze", "printed", "Dazed").says(
    f"Passing that roll leaves the avatar dazed for one die times {numbers.DAZED_FOR_A_PIP} "
    f"seconds. They can only limp, and take {number(numbers.DAZE_MODIFIER)} as well."
)
SHOCK_ARMOR = BOOK.rule("shock_armor", "printed", "Head shots through shock armor").says(
    "The armor turns the damage to Bashing, but a critical to the head can still kill."
)
BASHING_CRITICAL = BOOK.rule("bashing_critical", "printed", "Bashing criticals").says(
    "Failing against any other Bashing critical only puts the avatar out, for up to about an hour."
)
CRITICAL_SCOPE = BOOK.rule("critical_scope", "assumed", "When the critical roll is made").says(
    "It comes after the points and before the incapacitation roll. It goes by the points dealt, "
    "even if fewer were left or the avatar is unconscious, and Bashing loses dice as Fatal does. "
    f"A Bashing failure lasts d6 times {duration(numbers.OUT_FOR_A_PIP)} and brings no new daze. "
    "Of two dazes or two timed knock-outs, the later end holds."
)
SPARED = BOOK.rule("spared", "assumed", "The spared").says(
    "They keep the damage, and are dazed as if they had passed. A lost Brawn dot shrinks both "
    "tracks. That can knock them out, but never kills. Buying it back gives each its point again."
)
DAZE_ON_ROLLS = BOOK.rule("daze_on_rolls", "assumed", "A daze hinders every roll").says(
    "That includes the two that ignore wounds. The dazed and unconscious can't sprint."
)
INCAPACITATION = BOOK.rule("incapacitation", "printed", "Incapacitation").says(
    "Reaching a track's last level calls for a Brawn roll that ignores wounds. Failing on Bashing "
    "is a knock-out until one Bashing point returns. Failing on Fatal means passing out, and "
    f"bleeding a Fatal point every {duration(numbers.BLEEDS_EVERY)}."
)
EVERY_HIT = BOOK.rule("every_hit", "assumed", "Rolling again").says(
    "Each further hit on that track calls for the roll again, even when unconscious, unless its "
    "failure is already in force. At 0 Bashing it fails without rolling. Passing wakes nobody."
)
BLEEDING = BOOK.setting("bleeding", "Who bleeds").either(
    "Only those who failed the roll bleed, counted from then.",
    "Those who pass the roll bleed too, awake.",
    "A new hit doesn't restart the count.",
)

BOOK.chapter("Recovery")
STABILIZING = BOOK.rule("stabilizing", "printed", "Stabilizing").says(
    "Two things stop the bleeding: regen, and passing a First Aid roll. Neither restores a point."
)
FIRST_AID_ROLL = BOOK.rule("first_aid_roll", "assumed", "The First Aid roll").says(
    "A conscious healer rolls the dice on their sheet, less their own modifier, and may try again."
)
WAKING = BOOK.rule("waking", "assumed", "Healing and waking").says(
    "Points can always be restored by hand, except to the dead. Healing Fatal out of Incapacitated "
    "ends the bleeding. Someone who has passed out wakes on regaining a Fatal point, once they are "
    "not bleeding. Nobody wakes until every cause has ended."
)


def _rate(track: numbers.Track, house: SiriusRules) -> str:
    if rate := house.rate(track):
        text = f"The book gives no rate. Here a point comes back {every(rate)}."
    else:
        text = "The book gives no rate, so there is none until the table sets one. "
        text += f"Sawbones suggests a point {every(numbers.SUGGESTED_RATES[track])}."
    text += " Time served carries over to the next wait, and to a changed rate."
    return text + (" The bleeding regain none." if track == "fatal" else "")


RATES = {
    track: BOOK.setting(f"{track}_rate", f"Regaining {track.capitalize()} with time").varies(
        partial(_rate, track)
    )
    for track in numbers.LEVELS
}

BOOK.chapter("Surprise knock-outs")
KNOCK_OUT = BOOK.rule("knock_out", "printed", "By surprise").says(
    "A blow to the head of someone wholly off their guard puts them out for two dice of minutes. "
    "From behind there is no roll to resist. From the front it never works on the watchful, and "
    "someone at ease stays up if their Brawn roll has at least as many successes as the attack."
)
SURPRISE_ROLL = BOOK.rule("surprise_roll", "assumed", "Resisting it").says(
    "That roll takes the victim's modifier. The blow's own damage is entered as a hit."
)
